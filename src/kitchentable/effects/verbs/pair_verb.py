"""What the verbs that name two sets of cards share. Either of them may need choosing."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb

CHOSEN = ("target", "random")


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class PairVerb(PieceVerb):
    """Its `target` is what is picked first. The second that its words name is one card."""

    other: Selector
    swapped: bool
    """Its words name `other` first."""

    @abstractmethod
    def join(self, state: CardState, context: Context, firsts: list[Piece], second: Piece) -> None:
        """The second is not among the firsts."""

    @abstractmethod
    def fitting_other(self, vocabulary: Vocabulary) -> frozenset[str]: ...

    @property
    def first(self) -> Selector:
        return self.other if self.swapped else self.target

    @property
    def second(self) -> Selector:
        return self.target if self.swapped else self.other

    def selectors(self) -> tuple[Selector, ...]:
        return self.target, self.other

    def check(self, checker: Checker, words: str) -> None:
        first, second = self.first, self.second
        if is_several(second) or (first == second and not first.nouns):
            checker.refuse(Reason("pair.one_other_card", words=excerpt(words)))
        dead = checker.it.dead if self.other == IT else self.other == THIS and checker.this_is_dead
        if dead and (self.swapped or not self.looks_back):
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))
        checker.selector(self.other, self.fitting_other(checker.vocabulary), words)
        checker.target(self, words)
        if self.other.nouns:
            checker.forget_it("pronoun.either_card")

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        """Done again, it would come to the same."""
        return self

    def others(self, state: CardState, context: Context) -> list[Piece]:
        """What `other` means, once it needs no choice."""
        return select(state, self.other, context)

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        options = super().targets(state, context)
        known = (
            []
            if self.other.pick in CHOSEN or is_several(self.other)
            else self.others(state, context)
        )
        return [piece for piece in options if piece not in known]

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if self.other.pick in CHOSEN:
            # Here "another" is one other than the first, and those are left out anyway.
            later = replace(self, target=replace(self.other, other=False), other=IT, swapped=True)
            ids = tuple([piece.id for piece in pieces])
            state.pending.append(Resolve(context.with_all((later,), (), ids)))
            return
        others = self.others(state, context)
        firsts, seconds = (others, pieces) if self.swapped else (pieces, others)
        if seconds and (firsts := [piece for piece in firsts if piece is not seconds[0]]):
            self.join(state, context, firsts, seconds[0])


def is_several(selector: Selector) -> bool:
    return selector.count != 1 or selector.pick in ("each", "all")


def in_order(first: Selector, second: Selector) -> tuple[Selector, Selector, bool]:
    """The fields of a `PairVerb`, so that the first target is named as its card is played."""
    swapped = first.pick not in CHOSEN and second.pick in CHOSEN
    return (second, first, True) if swapped else (first, second, False)
