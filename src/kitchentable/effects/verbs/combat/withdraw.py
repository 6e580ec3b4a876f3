"""Remove target creature from combat."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Withdraw(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"remove {say.selector(self.target)} from combat"

    def russian(self, say: RussianWording) -> str:
        return f"выведите {say.selector(self.target, ACCUSATIVE)} из боя"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces) and state.in_combat()

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            state.note("withdraw" if state.withdraw(piece) else "not_fighting", piece)


SPEC = NodeSpec(
    node=Withdraw,
    tag="remove from combat",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Withdraw,
            en="remove <target:selector> from (combat|the fight)",
            ru="(выведите|выводит|уберите|удалите) <target:selector> из боя",
        )
    ],
    examples=["Remove target creature from combat."],
)
