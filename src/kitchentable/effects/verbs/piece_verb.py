"""What the verbs that act on cards in play share: finding those cards, and asking for targets."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, OnPieces
from kitchentable.cards.language.grammar.damage import ABILITY, SPELL
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.tree import TARGETED
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import AboutEffect, Resolve, record, remember, tag_of
from kitchentable.effects.selectors import in_play, matching, select
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class PieceVerb(OnPieces):
    @abstractmethod
    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        """Do it to the pieces that were picked, of which there may be none."""

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        """Whether it would do anything to these, which its text picks with no choice."""
        return bool(pieces)

    def changes(self, pieces: list[Piece]) -> bool:
        """B33. Whether it succeeds on these, where it is worth offering even if it does not."""
        return True

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, target=picking_more(self.target, times))

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        """Those that could still be named."""
        card = context.card
        selector = self.narrowed(card.reach(self))
        options = matching(state, selector, context.seat, context.source, card.instant, context)
        return [piece for piece in options if piece.id not in context.chosen]

    def can_begin(self, state: CardState, context: Context) -> bool:
        selector = context.card.reach(self)
        if selector.pick == "target":
            return bool(self.targets(state, context))
        pieces = select(state, self.narrowed(selector), context)
        return self.could_affect(state, context, pieces)

    def can_pay(self, state: CardState, context: Context) -> bool:
        if self.target.pick != "target":
            return self.can_begin(state, context)
        return len(self.targets(state, context)) >= self.target.count

    def run(self, state: CardState, context: Context) -> None:
        self.run_with(state, context, self)

    def run_with(self, state: CardState, context: Context, doer: Any) -> None:
        """Pick its pieces, and leave it to `doer` to `affect` them."""
        card, chosen = context.card, context.chosen
        selector = card.reach(self) if card.has_exemptions else self.target
        if selector.pick == "target":
            if len(chosen) < selector.count:
                options = self.targets(state, context)
                if len(options) > selector.count - len(chosen):
                    state.pending.append(ChooseTarget(context.seat, context))
                    return
                chosen += tuple([piece.id for piece in options])
            pieces, chosen = in_play(state, chosen), ()
            for piece in pieces if TARGETED in state.catalogue.heard else ():
                notice(
                    state, TARGETED, piece, context.source, 0, SPELL if card.instant else ABILITY
                )
        else:
            pieces = select(state, self.narrowed(selector), context)
            if selector.pick == "random" and len(pieces) > selector.count:
                pieces = state.chance.shuffled(pieces)[: selector.count]
                state.emit_reveal("luck", surprise=True, card=card.name)
        if rest := context.effects[1:]:
            named = self.names_its_target or (selector.pick == "attached" and not context.it)
            it = tuple([piece.id for piece in pieces]) if named else context.it
            state.pending.append(Resolve(context.with_all(rest, chosen, it)))
        if not pieces:
            self.miss(state, context)
            if rest and state.catalogue.looks_back:
                self.record(state, context, pieces, {})
            if state.catalogue.extended:
                remember(state, context, failed=True)
            return
        if card.has_exemptions:
            exempt = card.exempt(self)
            pieces = [p for p in pieces if p.kind not in exempt or p.id == context.source]
        if state.modified:
            pieces = [piece for piece in pieces if not _is_immune(state, context, piece)]
        if state.catalogue.extended:
            reached = [piece for piece in pieces if not state.shields(piece, context, self)]
            in_full = reached == pieces and self.could_affect(state, context, pieces)
            remember(state, context, failed=not in_full or not self.changes(pieces))
            pieces = reached
        if rest and state.catalogue.looks_back:
            wounds = {piece: piece.wounds for piece in state.pieces.values()}
            doer.affect(state, context, pieces)
            self.record(state, context, pieces, wounds)
        else:
            doer.affect(state, context, pieces)

    def record(
        self, state: CardState, context: Context, pieces: list[Piece], wounds: dict[Piece, int]
    ) -> None:
        """Note how much it did, given the wounds that there were before it."""
        tag, total = tag_of(self, context), len(pieces)
        for amount in self.amounts():
            total *= amount.evaluate(state, context)
        changes = {piece: abs(piece.wounds - before) for piece, before in wounds.items()}
        # A question may hold wounds up, and life that is gained need not heal any.
        known = not state.pending[-1].asks and not self.gives_life
        if known and tag in ("wound", "heal", "lose life"):
            total = sum(changes.values())
        excess = sum([max(0, min(by, -piece.health)) for piece, by in changes.items()])
        outcomes = {tag: total, "excess": excess} if tag == "wound" else {tag: total}
        several = picks_several(self.target, context.card.vocabulary)
        counts = several or self.amounts() or tag in ("wound", "heal")
        record(state, context, total if counts else None, **outcomes)

    @property
    def gives_life(self) -> bool:
        return False

    def miss(self, state: CardState, context: Context) -> None:
        """What it does if it finds nothing in play."""


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class MeasuredPieceVerb(PieceVerb):
    """One that says how much, which is then what "for each" multiplies."""

    amount: Amount

    @abstractmethod
    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        """The amount is 1 or more."""

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if self.amount.needs_a_die:
            ids = tuple([piece.id for piece in pieces])
            self.amount.roll(state, context.with_all((replace(self, target=IT),), (), ids))
            return
        amount = self.amount.evaluate(state, context)
        if amount > 0:
            self.affect_by(state, context, pieces, amount)

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def check(self, checker: Checker, words: str) -> None:
        """It could as well befall the leader that a trigger names, so an "it" must be clear."""
        checker.target(self, words)
        if self.target == IT and checker.it.or_leader:
            checker.refuse(Reason("pronoun.or_leader", words=excerpt(words)))


def picks_several(target: Selector, vocabulary: Vocabulary) -> bool:
    """Whether it makes sense to ask how many."""
    crowd = target.pick in ("each", "all") and target.nouns != (vocabulary.leader,)
    return crowd or target.count != 1


def _is_immune(state: CardState, context: Context, piece: Piece) -> bool:
    if not piece.modifiers or piece.id == context.source:
        return False
    source = state.pieces.get(context.source) or Piece(context.source, context.card, context.seat)
    return any(one.shuts_out(state, whose, source) for one, whose in piece.modifiers)


def narrowed_by(selector: Selector, one: Filter) -> Selector:
    """For a verb's `narrowed`. A card that is already known is left alone."""
    members = tuple([replace(part, filters=(*part.filters, one)) for part in selector.members])
    return (
        replace(selector, members=members, filters=(*selector.filters, one))
        if selector.nouns
        else selector
    )


def picking_more(selector: Selector, times: int) -> Selector:
    if selector.pick not in ("target", "random"):
        return selector
    return replace(selector, count=min(selector.count * times, MOST_AMOUNT))


@mypyc_attr(allow_interpreted_subclasses=True)
class ChooseTarget(AboutEffect):
    tag = "target"

    def actions(self, state: CardState) -> list[Action]:
        return [("target", piece.id) for piece in self.effect.targets(state, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        chosen = (*self.context.chosen, int(action[1]))
        state.pending.append(Resolve(self.context.with_pieces(chosen, self.context.it)))

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.target", card=state.pieces[int(action[1])].card.name)
