"""Wounds, and the deaths that follow them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.standing import ENTANGLED, ON_COUNTERS
from kitchentable.cards.tree import DIES, WOUNDED
from kitchentable.effects.bonuses import refresh, set_sources
from kitchentable.effects.keywords import ARMOUR
from kitchentable.effects.pieces import Piece
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def wound(table: Table, piece: Piece, amount: int) -> None:
    piece.wounds += amount
    if piece.wounds >= piece.stats[-1]:
        table.unsettled = True
    if piece.card.vigilance == ON_COUNTERS:
        table.stale = table.unsettled = True
    if table.log is not None:
        table.note("wound", piece, amount)
    if piece.card.reflexes or WOUNDED in table.watchers:
        fire(table, WOUNDED, piece)


def hit(table: Table, piece: Piece, amount: int) -> bool:
    """A strike or a shot, which Armour can stop. Says whether it wounded."""
    if ARMOUR in piece.keywords:
        stopped = min(amount, piece.keywords[ARMOUR] - piece.absorbed)
        if stopped > 0:
            piece.absorbed += stopped
            amount -= stopped
            table.note("absorb", piece, stopped)
    if amount > 0:
        wound(table, piece, amount)
    return amount > 0


def heal(table: Table, piece: Piece, amount: int) -> int:
    """Returns what was left over."""
    healed = min(amount, piece.wounds)
    if healed:
        piece.wounds -= healed
        if piece.card.vigilance == ON_COUNTERS:
            table.stale = table.unsettled = True
        table.note("heal", piece, healed)
    return amount - healed


def poison(table: Table, piece: Piece, amount: int) -> None:
    if amount > piece.poison:
        piece.poison = amount
        table.note("poison", piece, amount)


def settle(table: Table) -> None:
    """Bring bonuses up to date and bury the dead, until nothing more dies."""
    while table.result is None:
        if table.stale or table.vigilance == ENTANGLED:
            refresh(table)
        table.unsettled = False
        table.review()
        dead, defeated = [], []
        for piece in table.pieces.values():
            if piece.wounds >= piece.stats[-1] and piece.card.mortal:
                if piece.id < table.players:
                    defeated.append(piece.seat)
                else:
                    dead.append(piece)
        if dead:
            table.doom(dead)
        if defeated:
            table.leaders_fall(defeated)
        if not table.stale:
            return


def bury(table: Table, pieces: list[Piece]) -> None:
    """Send pieces to the graveyard together, so that each sees the others die."""
    for piece in pieces:
        table.note("dies", piece)
        fire(table, DIES, piece)
    for piece in pieces:
        remove(table, piece)
        if not piece.card.token:
            table.sides[piece.seat].graveyard.append(piece.card)


def remove(table: Table, piece: Piece) -> None:
    del table.pieces[piece.id]
    if piece.card.standing:
        set_sources(table, tuple([id for id in table.sources if id != piece.id]))
    elif table.vigilance:
        table.stale = table.unsettled = True
    for event in piece.card.watches:
        ids = tuple([id for id in table.watchers[event] if id != piece.id])
        table.watchers = {**table.watchers, event: ids}
        if not ids and event not in table.catalogue.ambushes:
            del table.watchers[event]
