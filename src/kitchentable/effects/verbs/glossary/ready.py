"""Prepare target creature: it opens, and can do again all that it has done in this turn (H38)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.pieces.open import Open

ATTACKS = ("attack", "shot")
"""The marks that a piece's attacks leave."""


@dataclass(frozen=True)
class Ready(Open):
    only_attack: bool = False
    """It does not open, and has just its attack back."""

    def english(self, say: Wording) -> str:
        verb = "restore the attack of" if self.only_attack else "prepare"
        return f"{verb} {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        if self.only_attack:
            return f"возобновите атаку {say.selector(self.target, GENITIVE)}"
        return f"подготовьте {say.selector(self.target, ACCUSATIVE)}"

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if not self.only_attack:
            super().affect(state, context, pieces)
        for piece in pieces:
            spent = set(ATTACKS) if self.only_attack else {*ATTACKS, "defend"}
            for power in piece.card.powers:
                if not self.only_attack or any(one.shoots for one in walk(power.ability.effects)):
                    spent.add(power.mark)
            piece.used = tuple([mark for mark in piece.used if mark not in spent])
            state.note("attack_restored" if self.only_attack else "ready", piece)
            if not self.only_attack:
                notice(state, t.PREPARED, piece)


SPEC = NodeSpec(
    node=Ready,
    tag="ready",
    fields={"target": Selector, "afresh": bool, "only_attack": bool},
    grammar=[
        Rule(
            "action",
            Ready,
            en="prepare <target:selector>",
            ru="(подготовьте|подготавливает) <target:selector>",
            needs=has_glossary,
        ),
        Rule(
            "action",
            lambda game, target: Ready(target, only_attack=True),
            en="restore the attack of <target:selector>",
            ru="возобновите атаку <target:genitive>",
            needs=has_glossary,
        ),
    ],
    examples=["Prepare each creature.", "Open this, then restore the attack of this."],
)
