"""Until the start, or the end, of some player's next turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.state import CardState

Moment: TypeAlias = Literal["start", "end"]
Turn: TypeAlias = Literal["your", "your opponent's", "its controller's"]
"""The last is that of whoever has the card that is changed."""
RUSSIAN = {
    "your": "вашего следующего хода",
    "your opponent's": "следующего хода противника",
    "its controller's": "следующего хода своего хозяина",
}


@dataclass(frozen=True)
class UntilNextTurn(Duration):
    moment: Moment = "start"
    whose: Turn = "your"

    def english(self, say: Wording) -> str:
        return f"until the {self.moment} of {self.whose} next turn"

    def russian(self, say: RussianWording) -> str:
        return f"до {'начала' if self.moment == 'start' else 'конца'} {RUSSIAN[self.whose]}"

    def check(self, checker: Checker, words: str) -> None:
        """Every player has a next turn."""

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        if state.turn == lasting.turn or (self.moment == "end" and not turn_ends):
            return False
        seat = piece.seat if self.whose == "its controller's" else lasting.context.seat
        if self.whose == "your opponent's":
            return state.active != seat
        return state.active == seat or state.is_out(seat)


SPEC = NodeSpec(
    node=UntilNextTurn,
    tag="until next turn",
    fields={"moment": Moment, "whose": Turn},
    grammar=[
        Rule(
            "duration",
            UntilNextTurn,
            en="until [[the] <moment> of] <whose:next_turn>",
            ru="до [<moment>] <whose:next_turn>",
        ),
        Rule("next_turn", "your", en="your next turn", ru="вашего следующего хода"),
        Rule(
            "next_turn",
            "your opponent's",
            en="your opponent <_of> next turn",
            ru="следующего хода <_opponents/gent>",
        ),
        Rule(
            "next_turn",
            "its controller's",
            en="(its|their) [(controller|owner) <_of>] next turn",
            ru="следующего хода (своего|его|её) (хозяина|владельца)",
        ),
    ],
    examples=[
        "This gets +1/+1 until your next turn.",
        "This gets +1/+1 until the end of your opponent's next turn.",
        "Target creature gets -1/-0 until the end of its controller's next turn.",
    ],
)
