"""This takes off: it has Flying from then on."""

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import FLYING
from kitchentable.cards.language.parts import Modifier, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import OFF_GRID, field_of, on_a_grid
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class Flight(Modifier):
    """B44. Of several, the latest holds. One that has landed was given it by verbs/grid/land.py."""

    flies: bool = True

    def english(self, say: Wording, plural: bool) -> str:
        return f"take{'s' * (not plural)} off" if self.flies else "has landed"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return ("взлетают" if plural else "взлетает") if self.flies else "больше не летает"

    def check(self, checker: Checker, words: str) -> None:
        """Any creature can."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    @property
    def endures(self) -> bool:
        return True

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ()

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        field_of(state).set_down(piece, OFF_GRID)
        return self

    def alter(self, piece: Piece) -> None:
        if self.flies:
            piece.keywords = {**piece.keywords, FLYING: 1}
        else:
            piece.lose([FLYING])


def _for_good(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    """Nothing would say where it lands."""
    for part in descendants(text) if game.has_grid else ():
        if not isinstance(part, Change) or Flight() not in part.modifiers:
            continue
        if part.temporary or (part.until and not part.until.endless):
            raise Mistake("grid.flight_ends")
    return text


SPEC = NodeSpec(
    node=Flight,
    tag="flight",
    fields={"flies": bool},
    grammar=on_a_grid(
        [
            Rule("modifier", Flight(), en="takes off", ru="взлетает|взлететь"),
            Rule("bonus", Flight(), ru="полёт", needs=is_published, penalty=-1),
        ]
    ),
    examples=["Target creature takes off."],
    revise=_for_good,
)
