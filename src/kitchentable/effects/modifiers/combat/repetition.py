"""This can attack twice a turn, or block an additional creature."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.messages import plural_class
from kitchentable.effects.data.rule_changes import MOST_TIMES, RuleChange
from kitchentable.effects.modifiers.combat.restriction import words_for
from kitchentable.effects.modifiers.combat.words import attackers, can, fighters, follows_can
from kitchentable.effects.verbs.pieces.change import Change, bonus_of

Repeated: TypeAlias = Literal["attack", "block"]


@dataclass(frozen=True)
class Repetition(RuleChange):
    deed: Repeated
    times: int
    more: bool = False
    """They are added to the times that it has. Otherwise the highest number counts."""

    def english(self, say: Wording, plural: bool) -> str:
        times = f"{self.times} {'more ' * self.more}time{'s' * (self.times != 1)}"
        times = "twice" if times == "2 times" else times
        return f"can {words_for(self.deed, say.vocabulary).english} {times} a turn"

    def russian(self, say: RussianWording, plural: bool) -> str:
        times = f"{'ещё ' * self.more}{self.times} раз{'а' * (plural_class(self.times) == 'few')}"
        return f"{can(plural)} {words_for(self.deed, say.vocabulary).russian} {times} за ход"

    def check(self, checker: Checker, words: str) -> None:
        if self.counted(1) < 2:
            checker.does_nothing(words)
        elif self.counted(1) > MOST_TIMES:
            checker.refuse(Reason("repetition.too_often", most=MOST_TIMES))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return attackers(vocabulary) if self.deed == "attack" else fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def adds(self) -> bool:
        return self.more

    @property
    def has_a_number(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == f"times to {self.deed}"

    def counted(self, usual: int) -> int:
        return usual + self.times if self.more else max(usual, self.times)


def _more(game: Vocabulary, deed: Repeated = "block", times: int = 1) -> Repetition:
    return Repetition(deed, times, more=True)


def _again(game: Vocabulary, target: Selector) -> Change:
    return replace(bonus_of(game, _more(game, "attack")), target=target).lasting(True)


SPEC = NodeSpec(
    node=Repetition,
    tag="can repeat",
    fields={"deed": Repeated, "times": Natural, "more": bool},
    grammar=[
        Rule(
            "modifier",
            Repetition,
            en=[
                "<_can> <deed:repeated_deed> [up to] <times> [<_each_turn>|in (a|one) turn]",
            ],
            ru=[
                "<_can> <deed:repeated_deed> <times> [<_each_turn>]",
                "<_can> <times> [<_each_turn>] <deed:repeated_deed>",
            ],
            penalty=-1,  # "Twice a turn" is no limit on an ability that lets something attack.
        ),
        Rule(
            "modifier",
            lambda game, span, **said: None if follows_can(span) else Repetition(**said),
            en="<deed:repeated_deed> <times> [<_each_turn>]",
            ru="<deed:repeated_deed> <times> [<_each_turn>]",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "modifier",
            _more,
            en=[
                "<_can> <deed:repeated_deed> <times:count> "
                "(more|additional|extra) times [<_each_turn>]",
                "<_can> <_block> [up to] <times:count> (more|additional|extra) <_foes> "
                "[<_each_turn>]",
            ],
            ru=[
                "<_can> <deed:repeated_deed> ещё <times:count> раз [<_each_turn>]",
                "<_can> <_block> (ещё <times:count>|[<times:count>] дополнительный) <_foes> "
                "[<_each_turn>]",
            ],
        ),
        Rule(
            "modifier",
            lambda game, times: Repetition("block", times),
            en="<_can> <_block> [up to] <times:NUMBER> <_foes> [at once|at a time|<_each_turn>]",
            ru="<_can> <_block> [сразу|до] <times:NUMBER> <_foes> "
            "[сразу|одновременно|<_each_turn>]",
            borrowed=True,
        ),
        Rule(
            "_foes",
            en="creatures|units|minions|attackers",
            ru="существо|боец|юнит|атакующий",
            borrowed=True,
        ),
        Rule(
            "modifier",
            lambda game, deed: Repetition(deed, MOST_TIMES),
            en="<_can> <deed:repeated_deed> any number of (times|<_foes>) [<_each_turn>]",
            ru="<_can> <deed:repeated_deed> любое (число|количество) (раз|<_foes>) [<_each_turn>]",
            borrowed=True,
        ),
        Rule("_each_turn", en="(each|per|a) (turn|combat)", ru="каждый (ход|бой)|(за|в) (ход|бой)"),
        Rule("repeated_deed", "attack", en="attack", ru="атаковать"),
        Rule("repeated_deed", "block", en="block|defend", ru="блокировать|защищать"),
        Rule(
            "change",
            _again,
            en="<target:subject> <_can> attack (again|a second time|once more) [this turn]",
            ru=[
                "<target:subject> <_can> атаковать <_attack_again> [(в|на) этом ходу]",
                "<target:subject> <_can> <_attack_again> атаковать [(в|на) этом ходу]",
            ],
            borrowed=True,
        ),
        Rule("_attack_again", ru="снова|ещё раз|повторно|второй раз", borrowed=True),
        Rule(
            "change",
            lambda game, span: _again(game, THIS) if follows_a_trigger_for_this(span) else None,
            ru="<_can> (атаковать|бить|ударить) <_attack_again>",
            penalty=-1,
            with_span=True,
        ),
    ],
    examples=[
        "Target creature can attack twice a turn.",
        "Target creature can block an additional creature each combat.",
        "Open target creature. It may attack again.",
    ],
)
