"""For 2 turns: until your second turn from now begins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import wording
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.durations.turn import UntilNextTurn
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class ForTurns(Duration):
    turns: int

    def english(self, say: Wording) -> str:
        return f"for {self.turns} turns"

    def russian(self, say: RussianWording) -> str:
        return f"на {wording.russian_turns(self.turns)}"

    def check(self, checker: Checker, words: str) -> None:
        if not self.turns:
            checker.does_nothing(words)

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        return UntilNextTurn().is_over(state, lasting, piece, turn_ends)

    def following(self, lasting: Lasting) -> Lasting | None:
        return replace(lasting, until=_for_turns(self.turns - 1))


def _for_turns(turns: int) -> Duration:
    return UntilNextTurn() if turns == 1 else ForTurns(turns)


SPEC = NodeSpec(
    node=ForTurns,
    tag="for turns",
    fields={"turns": Natural},
    grammar=[
        Rule(
            "duration",
            lambda game, turns=1: _for_turns(turns),
            en="for [the next] <turns:count> (turns|rounds)",
            ru="[на|в течение] [следующие] <turns:NUMBER> (хода|раунда)|на (ход|раунд)",
        )
    ],
    examples=["Target creature gets +1/+1 for 2 turns."],
)
