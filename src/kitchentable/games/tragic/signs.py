"""What `hard` and the coach read in a position. data/weights.json says what each is worth.

A seat's own hand is left to the rule of thumb, since any weight fitted to it makes a bot hoard.
"""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from kitchentable.core.scales import THUMB, Signs, facing
from kitchentable.effects.pieces import Piece
from kitchentable.games.tragic import evaluation
from kitchentable.games.tragic.evaluation import unstoppable, worth
from kitchentable.games.tragic.vocabulary import UNITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.state import Tragic


def signs(state: Tragic, seat: int) -> Signs:
    armies: list[list[Piece]] = [[] for _ in range(state.players)]
    for piece in state.pieces.values():
        if piece.kind in UNITS:
            armies[piece.seat].append(piece)
    sides = [_side(state, side, armies) for side in state.seats_from(seat)]
    return facing(*sides) | {THUMB: evaluation.lead(state, seat)}


def _side(state: Tragic, seat: int, armies: list[list[Piece]]) -> Signs:
    army, hp = armies[seat], max(state.pieces[seat].health, 1)
    guards = army if seat == state.active else [unit for unit in army if not unit.closed]
    through = max([unstoppable(foes, guards) for foes in armies if foes is not army])
    return {
        "units": len(army),
        "EN": sum([unit.health for unit in army]),
        "best unit": max(map(worth, army), default=0.0),
        "log of HP": log(hp + 2),
        "threat": min(through / hp, 1.0),
    }
