"""Until the end of your turn: this one if it is yours, and else the next."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.durations.permanently import Permanently
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class UntilPlayersTurnEnds(Duration):
    yours: bool | None
    """With None, it is a turn of the changed card's own player."""

    def english(self, say: Wording) -> str:
        whose = {True: "your", False: "your opponent's", None: "its controller's"}[self.yours]
        return f"until the end of {whose} turn"

    def russian(self, say: RussianWording) -> str:
        whose = {True: "вашего хода", False: "хода противника", None: "хода её игрока"}
        return f"до конца {whose[self.yours]}"

    def check(self, checker: Checker, words: str) -> None:
        """Each player's turn comes."""

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        if self.yours is None:
            return turn_ends and state.active == piece.seat
        return turn_ends and (state.active == lasting.context.seat) is self.yours


def _has_it(game: Vocabulary) -> bool:
    return game.has_grid or game.has_glossary


SPEC = NodeSpec(
    node=UntilPlayersTurnEnds,
    tag="until a player's turn ends",
    fields={"yours": bool | None},
    grammar=[
        Rule(
            "duration",
            UntilPlayersTurnEnds(True),
            en="until the end of your turn",
            ru="до конца вашего хода",
            needs=_has_it,
        ),
        Rule(
            "duration",
            UntilPlayersTurnEnds(False),
            en="until the end of your opponent <_of> turn",
            ru="до конца хода <_opponents/gent>",
            needs=_has_it,
        ),
        Rule(
            "duration",
            UntilPlayersTurnEnds(None),
            en="until the end of =its controller <_of> turn",
            ru="до конца хода =её игрока",
            needs=has_grid,
        ),
        *published(
            [
                Rule(
                    "duration", UntilPlayersTurnEnds(None), ru="до конца =своего хода", penalty=-2
                ),
                # There a "бой" is the whole battle.
                Rule("duration", Permanently, ru="до конца (=боя|=игры)", penalty=-3),
                Rule("until", ru=r"\( <until> \)"),
            ]
        ),
    ],
    examples=[
        "This gets +1 strike until the end of your turn.",
        "This gets +1 strike until the end of your opponent's turn.",
        "Target creature gets +1 strike until the end of its controller's turn.",
    ],
)
