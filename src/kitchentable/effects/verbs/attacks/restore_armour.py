"""Restore the Armour of target creature, so that it stops as many wounds again in this turn."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class RestoreArmour(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"restore the Armour of {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"восстановите броню {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def changes(self, pieces: list[Piece]) -> bool:
        return any(piece.absorbed for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.absorbed:
                piece.absorbed = 0
                state.note("armour_restored", piece)


RESTORE = "[полностью] восстановите"
SPEC = NodeSpec(
    node=RestoreArmour,
    tag="restore armour",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            RestoreArmour,
            en="restore the Armour of <target:selector>",
            ru=f"{RESTORE} броню (<target:known>|<target:chosen>)",
            needs=has_grid,
        ),
        *published(
            [
                Rule(
                    "action",
                    RestoreArmour,
                    ru=f"{RESTORE} {{armor}} (<target:known>|<target:chosen>)",
                ),
                Rule(
                    "action",
                    lambda game, group: RestoreArmour(replace(group, pick="target")),
                    ru=f"{RESTORE} {{armor}} <group/sing,gent>",
                ),
                Rule("action", RestoreArmour(IT), ru=f"{RESTORE} (=его|=её) {{armor}}"),
            ]
        ),
    ],
    examples=["Restore the Armour of target creature."],
)
