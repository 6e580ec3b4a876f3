"""Noticing events: the abilities that they set off, and the ambushes that they allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards import tree as t
from kitchentable.effects.pieces import Piece
from kitchentable.effects.selectors import fits
from kitchentable.effects.work import NOWHERE, Fallen, Opening, Work

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def fire(table: Table, event: str, subject: Piece) -> None:
    """Something befalls a piece. The start or end of a turn befalls its player's leader."""
    if event in subject.card.reflexes:
        for number, ability in subject.card.reflexes[event]:
            _queue(table, subject, number, ability, subject)
    if event not in table.watchers:
        return
    for id in table.watchers[event]:
        piece = table.pieces[id]
        for number, ability in piece.card.watches[event]:
            if fits(subject, ability.trigger.subject, piece.seat, id):
                _queue(table, piece, number, ability, subject)
    if event in table.catalogue.ambushes:
        for seat, card, ambush in table.catalogue.ambushes[event]:
            # Most openings are for a seat that could not pay, and is not going to.
            affordable = ambush.cost <= table.funds(seat) or table.catalogue.mints
            if affordable and fits(subject, ambush.trigger.subject, seat, NOWHERE):
                table.openings += (Opening(seat, card, ambush.cost),)


def _queue(table: Table, piece: Piece, number: int, ability: t.Triggered, subject: Piece) -> None:
    if ability.times is not None:
        if piece.used.count(str(number)) >= ability.times:
            return
        piece.used += (str(number),)
    fallen = None
    if ability.trigger.event == t.DIES and not subject.card.token:
        fallen = Fallen(subject.id, subject.seat, subject.card.name)
    work = Work(piece.seat, piece.card, piece.id, ability.effects, (), (subject.id,), fallen)
    table.triggered += (work,)
