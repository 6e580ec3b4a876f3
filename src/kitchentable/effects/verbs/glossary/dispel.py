"""Remove all effects from target creature: all that it has gained, but for its player (H38)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import HarmLevel, selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import end_changes
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.referents import meant_by
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Dispel(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"remove all effects from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"снимите все эффекты с {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return True

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.id >= state.players:
                wounds = piece.wounds
                end_changes(state, piece)
                piece.wounds, piece.poison = wounds, 0
                _spare(state, piece)
                state.note("dispel", piece)


def _spare(state: CardState, piece: Piece) -> None:
    """From the delayed effects that were put on it."""
    for seat in range(state.players):
        leader, left = state.pieces[seat], []
        for lasting in leader.lasting:
            context, effect = lasting.context, lasting.context.effects[0]
            waits = isinstance(effect, t.Delayed)
            pronouns = [one for one in selectors_in((effect,)) if waits and one.pick == "it"]
            if not any(piece.id in meant_by(one, context) for one in pronouns):
                left.append(lasting)
            elif piece.id in context.it and len(context.it) > 1:
                others = tuple([id for id in context.it if id != piece.id])
                left.append(replace(lasting, context=context.with_pieces((), others)))
        leader.lasting = tuple(left)


SPEC = NodeSpec(
    node=Dispel,
    tag="dispel",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Dispel,
            en="remove all effects from <target:selector>",
            ru=[
                "снимите все эффекты с <target:genitive>",
                "снимите с <target:genitive> все эффекты",
            ],
            needs=has_glossary,
        )
    ],
    examples=["Poison target creature for 1, then remove all effects from it."],
)
