"""Hide this: it turns face down, though everyone has seen what it is (H39)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.abilities import register, unregister, update_abilities
from kitchentable.effects.bonuses import catch_up, derive
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.secrets import SEEN
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Hide(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"hide {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"скройте {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.kind in fighters(context.card.vocabulary):
                state.withdraw(piece)
                state.note("turn_down", piece)
                unregister(state, piece)
                piece.hidden, piece.card = True, piece.card.printed
                piece.marks += (SEEN,)
                derive(state, piece)
                state.stale = state.unsettled = True


def turn_up(state: CardState, piece: Piece) -> None:
    """It has arrived once already."""
    piece.hidden = False
    piece.marks = tuple([mark for mark in piece.marks if mark != SEEN])
    register(state, piece)
    derive(state, piece)
    state.stale = state.unsettled = True
    catch_up(state)
    update_abilities(state)


SPEC = NodeSpec(
    node=Hide,
    tag="hide",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Hide,
            en="hide <target:selector>",
            ru=["скройте <target:selector>", "<target:subject> скрывается"],
            needs=has_glossary,
        )
    ],
    examples=["Hide target friendly creature."],
)
