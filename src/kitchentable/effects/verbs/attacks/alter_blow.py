"""Cap a melee attack against target creature at 1: a change to a blow that is about to land."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    HarmLevel,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, includes, kinds_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.in_hand import (
    LANDING,
    Alteration,
    Blow,
    Landing,
    fighter_of,
    in_hand,
    put_in_hand,
)
from kitchentable.effects.attacks.reckoning import reckoned, sort_of_blow
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import Unspoken, on_a_grid
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb

Change: TypeAlias = Literal["weak", "medium", "strong", "raise", "lower", "at most", "block"]
WORDS: Final[dict[Change, tuple[str, str]]] = {
    "weak": ("turn {blow} weak", "сведите {blow} к слабому"),
    "medium": ("turn {blow} medium", "сведите {blow} к среднему"),
    "strong": ("turn {blow} strong", "сведите {blow} к сильному"),
    "raise": ("raise {blow} by {number}", "увеличьте {blow} на {number}"),
    "lower": ("lower {blow} by {number}", "уменьшите {blow} на {number}"),
    "at most": ("lower {blow} to {number}", "сведите {blow} к {number}"),
    "block": ("block {blow}", "заблокируйте {blow}"),
}


@dataclass(frozen=True)
class Exchanging(Unspoken):
    sort: Sort
    incoming: bool

    def blows(self, state: CardState, piece: Piece) -> list[Blow]:
        step = in_hand(state, Landing)
        return [
            blow
            for blow in (step.blows if step else ())
            if piece.id == (blow.victim if self.incoming else blow.striker)
            and not blow.blocked
            and includes(self.sort, sort_of_blow(state, reckoned(state, blow, spend=False)))
        ]

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return bool(self.blows(state, piece))


@dataclass(frozen=True)
class AlterBlow(PieceVerb):
    """B35."""

    how: Change
    sort: Sort
    incoming: bool
    """Its target is the card that the blow is for, and not the one that deals it."""
    number: int = 0

    def english(self, say: Wording) -> str:
        way = "against" if self.incoming else "from"
        blow = f"{attacks.in_english(self.sort, plural=False)} {way} {say.selector(self.target)}"
        return WORDS[self.how][0].format(blow=blow, number=self.number)

    def russian(self, say: RussianWording) -> str:
        way, case = ("по", DATIVE) if self.incoming else ("со стороны", GENITIVE)
        sort = attacks.in_russian(self.sort, ACCUSATIVE, plural=False)
        blow = f"{sort} {way} {say.selector(self.target, case)}"
        return WORDS[self.how][1].format(blow=blow, number=self.number)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def helps(self) -> bool:
        """Its target."""
        return (self.how in ("strong", "raise")) is not self.incoming

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE if self.helps else HarmLevel.HINDERS

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def stage(self) -> str:
        return LANDING

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        is_too_late = checker.event not in ("", t.THREATENED)
        changes_nothing = self.how in ("raise", "lower") and not self.number
        if is_too_late or changes_nothing or not kinds_of(self.sort) <= attacks.ATTACKS:
            checker.does_nothing(words)

    def narrowed(self, selector: Selector) -> Selector:
        return (
            Exchanging(self.sort, self.incoming).added_to(selector) if selector.nouns else selector
        )

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(Exchanging(self.sort, self.incoming).blows(state, piece) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        step, meant = in_hand(state, Landing), Exchanging(self.sort, self.incoming)
        chosen = [blow for piece in pieces for blow in meant.blows(state, piece)]
        if step is None:
            return
        blows = [self._altered(one, context.source) if one in chosen else one for one in step.blows]
        put_in_hand(state, step, step.with_blows(tuple(blows)))
        for blow in chosen:
            striker, victim = fighter_of(state, blow.striker), fighter_of(state, blow.victim)
            if self.how == "block":
                state.note("blocked", victim)
            else:
                state.note("altered_blow", striker, 0, victim)

    def _altered(self, blow: Blow, source: int) -> Blow:
        if self.how == "block":
            return replace(blow, blocked=True)
        how = "plus" if self.how in ("raise", "lower") else self.how
        made = Alteration(source, how, -self.number if self.how == "lower" else self.number)
        return replace(blow, alterations=(*blow.alterations, made))


def _build(
    how: Change, game: Vocabulary, sort: Sort, target: Selector, way: bool, number: int = 0
) -> AlterBlow:
    return AlterBlow(target, how, sort, way, number)


SPEC = NodeSpec(
    node=AlterBlow,
    tag="alter a blow",
    fields={"target": Selector, "how": Change, "sort": str, "incoming": bool, "number": Natural},
    grammar=on_a_grid(
        [
            Rule("blows_way", True, en="against", ru="по"),
            Rule("blows_way", False, en="from", ru="со стороны"),
            *(
                Rule(
                    "action",
                    partial(_build, how),
                    en=en.format(
                        blow="<sort> <way:blows_way> <target:selector>", number="<NUMBER>"
                    ),
                    ru=ru.format(
                        blow="<sort> <way:blows_way> <target:recipient>", number="<NUMBER>"
                    ),
                )
                for how, (en, ru) in WORDS.items()
            ),
        ]
    ),
    examples=[
        "Raise a simple strike from target friendly creature by 2.",
        "Lower a melee attack against target friendly creature to 1.",
        "Block a shot against this.",
    ],
)
