"""Reroll the die of target creature, or raise or lower it (B36)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    HarmLevel,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.in_hand import (
    ROLLED,
    Rolling,
    in_hand,
)
from kitchentable.effects.attacks.rolls import change_die, throw
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import Unspoken, on_a_grid
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class AlterDie(PieceVerb):
    by: int = 0
    """With none, it is thrown again."""

    def english(self, say: Wording) -> str:
        die = f"the die of {say.selector(self.target)}"
        if not self.by:
            return f"reroll {die}"
        return f"{'raise' if self.by > 0 else 'lower'} {die} by {abs(self.by)}"

    def russian(self, say: RussianWording) -> str:
        die = f"кубик {say.selector(self.target, GENITIVE)}"
        if not self.by:
            return f"перебросьте {die}"
        return f"{'увеличьте' if self.by > 0 else 'уменьшите'} {die} на {abs(self.by)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS if self.by < 0 else HarmLevel.NONE

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def stage(self) -> str:
        return ROLLED

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        if checker.event:
            checker.does_nothing(words)

    def narrowed(self, selector: Selector) -> Selector:
        return Rolled().added_to(selector) if selector.nouns else selector

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(Rolled().admits(state, context, piece) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if Rolled().admits(state, context, piece):
                die = change_die(state, piece.id, 0 if self.by else throw(state), self.by)
                name, total = piece.card.name, die.total if die else 0
                state.emit_reveal("die_changed", surprise=not self.by, card=name, number=total)


class Rolled(Unspoken):
    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        step = in_hand(state, Rolling)
        return step is not None and any(die.roller == piece.id for die in step.dice)


def _by(game: Vocabulary, target: Selector, sign: int, number: int) -> AlterDie | None:
    return AlterDie(target, sign * number) if number else None


SPEC = NodeSpec(
    node=AlterDie,
    tag="alter a die",
    fields={"target": Selector, "by": int},
    grammar=on_a_grid(
        [
            Rule(
                "action",
                AlterDie,
                en="reroll the die of <target:selector>",
                ru="перебросьте кубик <target:one_of_whom>",
            ),
            Rule("dies_way", 1, en="raise", ru="увеличьте"),
            Rule("dies_way", -1, en="lower", ru="уменьшите"),
            Rule(
                "action",
                _by,
                en="<sign:dies_way> the die of <target:selector> by <NUMBER>",
                ru="<sign:dies_way> кубик <target:one_of_whom> на <NUMBER>",
            ),
            Rule("one_of_whom", ru="<known>|<chosen>"),
        ]
    ),
    examples=["Reroll the die of target creature.", "Lower the die of target creature by 1."],
)
