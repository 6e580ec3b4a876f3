"""Playing a card from the hand, and using an ability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards import tree as t
from kitchentable.cards.card import Card, Power
from kitchentable.core.steps import Action
from kitchentable.effects.keywords import STEALTH
from kitchentable.effects.pieces import Piece
from kitchentable.effects.resolution import Resolve, Shed
from kitchentable.effects.selectors import matching
from kitchentable.effects.triggers import fire
from kitchentable.effects.work import NOWHERE, Work
from kitchentable.effects.zones import arrive, new_piece

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def ways_to_play(table: Table, verb: str, seat: int, card: Card) -> list[Action]:
    """One action, or one for each lead target. A card whose lead has no target has none."""
    if card.lead is None:
        return [(verb, card.name)]
    return [(verb, card.name, p.id) for p in matching(table, card.lead, seat, NOWHERE, True)]


def play(table: Table, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    """Play a card that has been paid for."""
    table.sides[seat].hand.remove(card)
    if table.log is not None:
        log_play(table, seat, card, targets)
    take_effect(table, seat, card, targets)


def take_effect(table: Table, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    heard = t.PLAYED in table.watchers
    if card.instant:
        if heard:
            fire(table, t.PLAYED, Piece(NOWHERE, card, seat))
        table.sides[seat].graveyard.append(card)
        table.pending.append(Resolve(Work(seat, card, NOWHERE, card.text.effects, targets)))
        return
    piece = new_piece(table, card, seat)
    piece.hidden = STEALTH in card.keywords
    if targets:
        piece.host = targets[0]
    if heard:
        fire(table, t.PLAYED, piece)
    if piece.hidden:
        table.pieces[piece.id] = piece
    else:
        arrive(table, [piece])


def log_play(table: Table, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    name = card.name
    if STEALTH in card.keywords:
        table.confide(seat, "hide", name)
    elif targets:
        other = table.pieces[targets[0]]
        table.show("play_at", seat=seat, card=name, other=other.id, other_card=other.card.name)
    else:
        table.show("play", seat=seat, card=name)


def obstacle(table: Table, piece: Piece, power: Power) -> str:
    """Which limit or cost stops an ability from being used now, if any."""
    costs = power.ability.costs
    if piece.used and piece.used.count(power.mark) >= power.ability.times:
        return "used"
    if costs.close and piece.closed:
        return "closed"
    if costs.pay:
        own = table.output(piece) if costs.close and piece.card.output else 0
        if costs.pay > table.funds(piece.seat) - own:
            return "funds"
    for resource, amount in costs.spend:
        if amount > table.stock(piece.seat, resource):
            return resource
    if costs.discard and costs.discard > len(table.sides[piece.seat].hand):
        return "hand"
    return ""


def ways_to_use(table: Table, piece: Piece, power: Power) -> list[Action]:
    if power.lead is None:
        return [("use", piece.id, power.number)]
    options = matching(table, power.lead, piece.seat, piece.id)
    return [("use", piece.id, power.number, option.id) for option in options]


def use(table: Table, piece: Piece, power: Power, targets: tuple[int, ...]) -> None:
    ability, seat = power.ability, piece.seat
    if table.log is not None:
        table.note("use", piece, 0, table.pieces[targets[0]] if targets else None)
    costs = ability.costs
    piece.used += (power.mark,)
    piece.closed |= costs.close
    for resource, amount in costs.spend:
        table.gain(seat, resource, -amount)
    table.pending.append(Resolve(Work(seat, piece.card, piece.id, ability.effects, targets)))
    if costs.discard:
        table.pending.append(Shed(seat, costs.discard))
    table.pay(seat, costs.pay)
