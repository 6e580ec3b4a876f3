"""Target creature with a roll of 1: that of a die which is in hand (B36)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, limit
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.attacks.in_hand import (
    ROLLED,
    Rolling,
    in_hand,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class JustRolled(Filter):
    bound: Bound

    def english(self, say: Wording, plural: bool) -> str:
        return f"with a roll of {limit(self.bound)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"с броском {self.bound.number}{BOUNDS[self.bound.direction]}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if checker.static or checker.event not in ("", t.ROLLS):
            checker.does_nothing(words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        event = context.event
        if event and event.kind == t.ROLLS:
            return event.subject == piece.id and self.bound.admits(event.amount)
        step = in_hand(state, Rolling)
        dice = [die for die in step.dice if die.roller == piece.id] if step else []
        return any(self.bound.admits(die.total) for die in dice)

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def stage(self) -> str:
        return ROLLED


SPEC = NodeSpec(
    node=JustRolled,
    tag="just rolled",
    fields={"bound": Bound},
    grammar=on_a_grid(
        [
            Rule(
                "trait",
                JustRolled,
                en="a roll of <bound:any_bound>",
                ru="броском <bound:any_bound>",
            )
        ]
    ),
    examples=["Close this. Close each creature with a roll of 1."],
)
