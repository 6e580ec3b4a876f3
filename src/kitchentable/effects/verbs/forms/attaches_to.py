"""Attach this only to an enemy unit. It says what a card is played on."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker, a_type
from kitchentable.cards.language.effect import Effect, Effects, Reach
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class AttachesTo(Effect):
    group: Selector

    def english(self, say: Wording) -> str:
        return f"attach this only to {say.one(self.group)}"

    def russian(self, say: RussianWording) -> str:
        return f"прикрепляйте эту карту только к {say.group(self.group, DATIVE)}"

    def check(self, checker: Checker, words: str) -> None:
        check_attaches(checker)
        checker.selector(self.group, frozenset(checker.vocabulary.hosts), words)
        if not checker.static:
            checker.refuse(Reason("arrives_closed.not_static", words=excerpt(words)))

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    @property
    def host(self) -> Selector:
        return self.group

    def static_clauses(self, after_ability: bool) -> Effects:
        return (self,)

    def on_host(self, after_ability: bool) -> Effects:
        return (self,)

    def as_static(self, reach: Reach) -> StaticAbility:
        """It changes nothing while its card is in play."""
        return StaticAbility(replace(self.group, kinds=frozenset()))

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return False

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)


def check_attaches(checker: Checker) -> None:
    able = checker.vocabulary.attaching | checker.vocabulary.may_attach
    if checker.kind not in able:
        card = a_type(checker.kind)
        checker.refuse(Reason("check.not_attached", card=card, types=checker.named(able)))


def _build(game: Vocabulary, group: Selector) -> AttachesTo:
    return AttachesTo(replace(group, pick="target"))


SPEC = NodeSpec(
    node=AttachesTo,
    tag="attaches to",
    fields={"group": Selector},
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "(attach|equip) [<_:this>] only to <group:any_host>",
                "[<_:this>] (can|may) (only be|be) (attached|equipped|given) [only] to "
                "<group:any_host>",
                "(attach|equip) [<_:this>] to <group:any_host> only",
                "play [<_:this>] [only] on <group:any_host>",
                "(enchant|curse|equip) <group:any_host>",
                "only for <group:any_host>|for <group:any_host> only",
                "only <group:any_host> can (equip|use|carry|wield|wear) <_:this>",
            ],
            ru=[
                "<_attach> [<_:this>] только (к|на) <group:any_host>",
                "(можно|может быть) <_attach> только (к|на) <group:any_host>",
                "(зачаруйте|зачаровывает|прокляните) <group:any_host>",
                "(разыграйте|разыгрывается|играется) [только] на <group:any_host>",
                "только для <group:any_host>",
            ],
            needs=lambda game: game.hosts,
        ),
        Rule("any_host", en="[a|target] <group>", ru="[выбранный|любой] <group>"),
        Rule(
            "_attach",
            ru="прикрепляйте|прикрепите|прикрепляется|прикреплено|присоедините|присоединяется"
            "|наденьте|надевается|переместите|перенесите",
        ),
    ],
    examples=["Attach this only to an enemy creature."],
)
