"""What an effect under way can find to work on. It looks at public facts only."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.effects.pieces import Piece
from kitchentable.effects.selectors import card_fits, count, holds, matching, select
from kitchentable.effects.work import Work

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def targets(state: CardState, work: Work, effect: t.OnPieces) -> list[Piece]:
    options = matching(state, work.card.reach(effect), work.seat, work.source, work.card.instant)
    return [piece for piece in options if piece.id not in work.chosen]


def grave_of(state: CardState, work: Work, effect: t.Return) -> tuple[int, Card] | None:
    """The owner and card of a `this` or `it` that lies in the graveyard."""
    selector = effect.target
    meant = (work.source,) if selector == t.THIS else work.it if selector.pick == "it" else ()
    if work.fallen and work.fallen.id in meant:
        seat, card = work.fallen.seat, state.catalogue.cards[work.fallen.name]
        others = work.fallen.beneath
    elif selector == t.THIS and work.card.instant:
        seat, card, others = work.seat, work.card, 0
    else:
        return None
    if work.card.choosy and card.kind in work.card.exempt(effect):
        return None
    return (seat, card) if state.sides[seat].graveyard.count(card) > others else None


def recoverable(state: CardState, work: Work, effect: t.Recover) -> list[Card]:
    wanted = work.card.reach(effect)
    cards = [card for card in state.sides[work.seat].graveyard if card_fits(card, wanted)]
    if effect.cards.other and _gone(state, work) in cards:
        cards.remove(work.card)
    return cards if effect.to == "hand" else [card for card in cards if state.admits(card)]


def tally(state: CardState, work: Work, quantity: t.Quantity) -> int:
    return count(state, quantity, work.seat, work.source, _gone(state, work))


def is_met(state: CardState, work: Work, condition: t.Condition) -> bool:
    return holds(state, condition, work.seat, work.source, work.it, _gone(state, work))


def _gone(state: CardState, work: Work) -> Card | None:
    """The effect's own card, unless it is in play."""
    return None if work.source in state.pieces else work.card


def can_begin(state: CardState, work: Work, effect: t.Effect) -> bool:
    """Whether the first thing that an option asks for can be done."""
    match effect:
        case t.Then():
            return can_begin(state, work, effect.first)
        case t.ForEach():
            return tally(state, work, effect.quantity) > 0 and can_begin(state, work, effect.effect)
        case t.If():
            return is_met(state, work, effect.condition) and can_begin(state, work, effect.effect)
        case t.Choose():
            return any(can_begin(state, work, mode) for mode in effect.modes)
        case t.OnPieces():
            return _finds_a_piece(state, work, effect)
        case t.Recover():
            return bool(recoverable(state, work, effect))
        case t.Discard(who="you"):
            return len(state.sides[work.seat].hand) >= effect.amount
        case t.Draw(who="you"):
            return bool(state.sides[work.seat].deck)
    return True


def _finds_a_piece(state: CardState, work: Work, effect: t.OnPieces) -> bool:
    selector = work.card.reach(effect)
    if selector.pick == "target":
        return bool(targets(state, work, effect))
    pieces = select(state, selector, work.seat, work.source, work.it)
    if isinstance(effect, t.Close | t.Open):
        return any(piece.closed is isinstance(effect, t.Open) for piece in pieces)
    if isinstance(effect, t.Save):
        return any(t.DYING in piece.marks for piece in pieces)
    if isinstance(effect, t.Return):
        return bool((pieces and effect.to != "play") or grave_of(state, work, effect))
    return bool(pieces)
