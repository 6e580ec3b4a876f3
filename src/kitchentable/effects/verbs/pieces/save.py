"""Save a dying unit: it stays in play, with no wounds."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.groups import all_in_state
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import DYING
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Save(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"save {say.in_pile(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"спасите {say.in_pile(self.target)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states[DYING]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def saves(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        if self.target.pick == "it":
            checker.refuse(Reason("save_verb.needs_a_name"))

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(DYING in piece.marks for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if DYING in piece.marks:
                piece.marks, piece.wounds = (), 0
                state.stale = state.unsettled = True
                state.note("save", piece)


def _build(game: Vocabulary, target: Selector) -> Save:
    """Only a dying card can be saved, whether or not the text says so."""
    return Save(all_in_state(target, DYING, game) if target.nouns else target)


SPEC = NodeSpec(
    node=Save,
    tag="save",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            _build,
            en="save <target:selector>",
            ru="спасите <target:selector>",
            needs=lambda game: DYING in game.states,
        ),
    ],
    examples=["Save a dying creature."],
)
