"""This attacks each turn if able. It must block, must be blocked, or must be attacked first."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat import words as shared
from kitchentable.effects.modifiers.combat.restriction import Restriction, words_for
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of

Duty: TypeAlias = Literal["attack", "block", "be blocked", "be blocked by all", "be attacked first"]
# In the present tense, since "должен" would have to agree with the subject in gender.
RUSSIAN = {
    "attack": "атаку{ет}",
    "block": "блокиру{ет}",
    "defend": "защища{ет}",
    "be blocked": "блокиру{ет}ся",
    "be blocked by all": "блокиру{ет}ся всеми",
}


@dataclass(frozen=True)
class Requirement(RuleChange):
    duty: Duty
    whom: Selector | None = None
    """What it must block."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.duty == "be attacked first":
            return "must be attacked first"
        if self.duty == "be blocked by all":
            return "must be blocked by all that are able"
        said = words_for(self.duty, say.vocabulary)
        whom = [said.preposition, shared.in_english(say, self.whom)] if self.whom else []
        return " ".join(filter(None, ["must", said.english, *whom, "if able"]))

    def russian(self, say: RussianWording, plural: bool) -> str:
        ending = {"ет": "ют" if plural else "ет"}
        if self.duty == "be attacked first":
            return "атаку{ет}ся в первую очередь".format_map(ending)
        said = words_for("block", say.vocabulary)
        verb = RUSSIAN[said.english if self.duty == "block" else self.duty].format_map(ending)
        parts = ["по возможности", verb]
        if self.whom:
            parts += [said.russian_preposition, shared.in_russian(say, self.whom, said.case)]
        return " ".join(filter(None, parts))

    def check(self, checker: Checker, words: str) -> None:
        if self.whom is not None:
            checker.selector(self.whom, shared.fighters(checker.vocabulary), words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        if self.duty == "be attacked first":
            return shared.attacked(vocabulary)
        return shared.fighters(vocabulary)

    def selectors(self) -> tuple[Selector, ...]:
        return () if self.whom is None else (self.whom,)

    @property
    def hinders(self) -> bool:
        return self.duty in ("attack", "block")

    def says(self, rule: str) -> bool:
        return rule == f"must {self.duty}"

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        if self.whom is None or other is None:
            return self.whom is None
        return shared.is_among(state, context, other, self.whom)


def _for_a_time(
    game: Vocabulary, target: Selector, duty: Requirement, until: Until = False
) -> Change:
    return replace(bonus_of(game, duty), target=target).lasting(until)


def _lure(game: Vocabulary, target: Selector, until: Until = False) -> Change:
    return _for_a_time(game, target, Requirement("be blocked by all"), until)


def _taunt(
    game: Vocabulary, enemies: Selector, this: Selector, until: Until = False
) -> Change | None:
    """Neighbours can always reach it, so they attack nothing else."""
    plain = Selector(enemies.pick, enemies.nouns, "enemy", adjacent=enemies.adjacent)
    if enemies != plain or enemies.pick not in ("each", "all") or this != THIS:
        return None
    if not enemies.adjacent:
        return _for_a_time(game, THIS, Requirement("be attacked first"), until)
    only_this = bonus_of(game, Restriction(("attack",), THIS, only=True))
    return replace(only_this, target=enemies).lasting(until)


SPEC = NodeSpec(
    node=Requirement,
    tag="must",
    fields={"duty": Duty, "whom": Selector | None},
    grammar=[
        Rule(
            "modifier",
            lambda game, duty, span: None if shared.follows_can(span) else duty,
            en=[
                "<_must> <duty> [<_each_turn>] [<_if_able>]",
                "[always] <duty> [<_each_turn>] <_if_able>",
                "<duty> <_each_turn>",
            ],
            ru=[
                "по возможности <duty> [<_each_turn>]",
                "<_must> [<_each_turn>] <duty> [<_each_turn>] [<_if_able>]",
                "[всегда] <duty> [<_each_turn>] <_if_able>",
                "<duty> каждый ход",
            ],
            with_span=True,
        ),
        Rule(
            "change",
            _for_a_time,
            en="<target:subject> [<_must>] <duty> <until> <_if_able>",
            ru="<target:subject> [<_must>] <duty> <until> <_if_able>",
            borrowed=True,
        ),
        Rule("_must", en="must [always]|has to", ru="(должен|обязан) [всегда]"),
        Rule(
            "_if_able",
            en="[,] (if|when) (able|possible|it can|they can)",
            ru="[,] (если (может|возможно|это возможно)|по возможности|при возможности)",
        ),
        Rule("duty", Requirement("attack"), en="attack", ru="атаковать"),
        Rule("duty", Requirement("block"), en="block|defend", ru="блокировать|защищать"),
        Rule(
            "duty",
            lambda game, whom: Requirement("block", whom),
            en="<_block> <whom:opposing>",
            ru="(блокировать|защищать от) <whom:opposing>",
        ),
        Rule(
            "duty", Requirement("be blocked"), en="<_blocked>", ru="блокируется|быть заблокирован"
        ),
        Rule(
            "modifier",
            Requirement("be blocked by all"),
            en="<_must> <_blocked> by all [creatures|units] [that are] able [to block it]",
            ru="по возможности блокируется всеми",
        ),
        Rule(
            "change",
            _lure,
            en="all (creatures|units) able to <_block> <target:selector> [<until>] [must] do so",
            ru="все (существа|бойцы) , способные <_block> <target:selector> [<until>] , "
            "(делают это|должны это сделать)",
            borrowed=True,
        ),
        Rule(
            "modifier",
            Requirement("be attacked first"),
            en="<_must> be attacked first",
            ru="(атакуется|<_must> быть атакован) (в первую очередь|первым)",
        ),
        Rule(
            "change",
            _taunt,
            en="<enemies:subject> <_must> attack <this> [first] [<until>] [<_if_able>]",
            ru="<enemies:subject> <_must> [сначала] (атаковать|бить) <this:opposing> "
            "[в первую очередь|первым] [<until>] [<_if_able>]",
            needs=shared.attacks_singly,
            borrowed=True,
        ),
    ],
    examples=[
        "Target creature attacks this turn if able.",
        "Target creature must block if able.",
        "Target creature must block this if able.",
        "Target creature must be blocked if able.",
        "Target creature must be attacked first.",
        "All creatures able to block target creature this turn do so.",
    ],
)
