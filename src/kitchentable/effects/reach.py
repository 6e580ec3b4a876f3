"""What an effect under way can find to work on. It looks at public facts only."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards import tree as t
from kitchentable.cards.card import Card
from kitchentable.effects.pieces import Piece
from kitchentable.effects.selectors import card_fits, count, holds, matching, select
from kitchentable.effects.work import Work

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def targets(table: Table, work: Work, effect: t.OnPieces) -> list[Piece]:
    options = matching(table, work.card.reach(effect), work.seat, work.source, work.card.instant)
    return [piece for piece in options if piece.id not in work.chosen]


def grave_of(table: Table, work: Work, effect: t.Return) -> tuple[int, Card] | None:
    """The owner and card of a `this` or `it` that lies in the graveyard."""
    selector = effect.target
    meant = (work.source,) if selector == t.THIS else work.it if selector.pick == "it" else ()
    if work.fallen and work.fallen.id in meant:
        seat, card = work.fallen.seat, table.catalogue.cards[work.fallen.name]
        others = work.fallen.beneath
    elif selector == t.THIS and work.card.instant:
        seat, card, others = work.seat, work.card, 0
    else:
        return None
    if work.card.choosy and card.kind in work.card.exempt(effect):
        return None
    return (seat, card) if table.sides[seat].graveyard.count(card) > others else None


def recoverable(table: Table, work: Work, effect: t.Recover) -> list[Card]:
    wanted = work.card.reach(effect)
    cards = [card for card in table.sides[work.seat].graveyard if card_fits(card, wanted)]
    if effect.cards.other and _gone(table, work) in cards:
        cards.remove(work.card)
    return cards if effect.to == "hand" else [card for card in cards if table.admits(card)]


def tally(table: Table, work: Work, quantity: t.Quantity) -> int:
    return count(table, quantity, work.seat, work.source, _gone(table, work))


def is_met(table: Table, work: Work, condition: t.Condition) -> bool:
    return holds(table, condition, work.seat, work.source, work.it, _gone(table, work))


def _gone(table: Table, work: Work) -> Card | None:
    """The effect's own card, unless it is in play."""
    return None if work.source in table.pieces else work.card


def can_begin(table: Table, work: Work, effect: t.Effect) -> bool:
    """Whether the first thing that an option asks for can be done."""
    match effect:
        case t.Then():
            return can_begin(table, work, effect.first)
        case t.ForEach():
            return tally(table, work, effect.quantity) > 0 and can_begin(table, work, effect.effect)
        case t.If():
            return is_met(table, work, effect.condition) and can_begin(table, work, effect.effect)
        case t.Choose():
            return any(can_begin(table, work, mode) for mode in effect.modes)
        case t.OnPieces():
            return _finds_a_piece(table, work, effect)
        case t.Recover():
            return bool(recoverable(table, work, effect))
        case t.Discard(who="you"):
            return len(table.sides[work.seat].hand) >= effect.amount
        case t.Draw(who="you"):
            return bool(table.sides[work.seat].deck)
    return True


def _finds_a_piece(table: Table, work: Work, effect: t.OnPieces) -> bool:
    selector = work.card.reach(effect)
    if selector.pick == "target":
        return bool(targets(table, work, effect))
    pieces = select(table, selector, work.seat, work.source, work.it)
    if isinstance(effect, t.Close | t.Open):
        return any(piece.closed is isinstance(effect, t.Open) for piece in pieces)
    if isinstance(effect, t.Save):
        return any(t.DYING in piece.marks for piece in pieces)
    if isinstance(effect, t.Return):
        return bool((pieces and effect.to != "play") or grave_of(table, work, effect))
    return bool(pieces)
