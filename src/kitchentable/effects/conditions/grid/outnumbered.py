"""If you began this turn with fewer cards in play than your opponent."""

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import NOWHERE, Context, PastEvent
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState

OUTNUMBERED = "is outnumbered"


def count_squads(state: CardState) -> None:
    """B48. As a turn begins."""
    seats = [piece.seat for piece in state.pieces.values()]
    for seat in range(state.players):
        if 2 * seats.count(seat) < len(seats):
            state.history += (PastEvent(OUTNUMBERED, seat, seat, NOWHERE, 0, None),)


@dataclass(frozen=True)
class Outnumbered(Condition):
    def english(self, say: Wording) -> str:
        return "you were outnumbered as this turn began"

    def russian(self, say: RussianWording) -> str:
        return "вы начали этот ход в меньшинстве"

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def holds(self, state: CardState, context: Context) -> bool:
        return any((one.kind, one.seat) == (OUTNUMBERED, context.seat) for one in state.history)

    @property
    def recalls(self) -> tuple[str, ...]:
        return (OUTNUMBERED,)


SPEC = NodeSpec(
    node=Outnumbered,
    tag="outnumbered",
    fields={},
    grammar=on_a_grid(
        [
            Rule(
                "condition",
                Outnumbered(),
                en="you were outnumbered as this turn began",
                ru="вы начали этот ход в меньшинстве",
            ),
            Rule("heading", Outnumbered(), en="rebuff", ru="=отпор"),
        ]
    ),
    examples=["If you were outnumbered as this turn began, open this; otherwise close this."],
)
