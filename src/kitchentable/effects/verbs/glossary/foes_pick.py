"""Your opponent names an enemy creature, then… As it is no target of yours, nothing protects it."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.core.codec import Record
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import ChooseTarget


@dataclass(frozen=True)
class FoesPick(Effect):
    cards: Selector

    def english(self, say: Wording) -> str:
        return f"your opponent names {say.one(self.cards)}"

    def english_after_may(self, say: Wording) -> str:
        return f"have your opponent name {say.one(self.cards)}"

    def russian(self, say: RussianWording) -> str:
        return f"противник указывает на {say.group(self.cards, ACCUSATIVE)}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,)

    @property
    def picks_cards(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.cards, checker.in_play, words)
        checker.it, checker.role = Referent(self.cards.kinds & checker.in_play), ""

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(select(state, self.cards, context))

    def run(self, state: CardState, context: Context) -> None:
        ids = tuple([piece.id for piece in select(state, self.cards, context)])
        if len(ids) > 1:
            state.pending.append(NameCard(1 - context.seat, context))
        else:
            _go_on(state, context, ids)


def _go_on(state: CardState, context: Context, ids: tuple[int, ...]) -> None:
    for id in ids:
        state.note("named", state.pieces[id])
    queue_rest(state, context.with_pieces(context.chosen, ids))


class NameCard(ChooseTarget):
    tag = "naming"

    def actions(self, state: CardState) -> list[Action]:
        return [("target", piece.id) for piece in select(state, self.effect.cards, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        _go_on(state, self.context, (int(action[1]),))


SPEC = NodeSpec(
    node=FoesPick,
    tag="foe's pick",
    fields={"cards": Selector},
    grammar=[
        Rule(
            "clause",
            FoesPick,
            en="your opponent names a <cards:group>",
            ru="противник указывает на <cards:group>",
            needs=has_glossary,
        )
    ],
    examples=["Your opponent names an enemy creature, then destroy it."],
    steps=[Record(NameCard, seat=int, context=Context)],
)
