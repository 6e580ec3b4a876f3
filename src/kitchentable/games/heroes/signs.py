"""What `hard` and the coach read in a position. data/weights.json says what each is worth.

A seat's own hand is left to the rule of thumb. Any weight fitted to it makes a bot hoard its cards:
to wait one turn costs little, and so it waits every turn.
"""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from kitchentable.core.scales import THUMB, Signs, facing
from kitchentable.effects.pieces import Piece
from kitchentable.games.heroes import evaluation
from kitchentable.games.heroes.evaluation import URGENT_DECK, can_defend, unstoppable, worth
from kitchentable.games.heroes.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.heroes.state import Heroes


def signs(state: Heroes, seat: int) -> Signs:
    armies: tuple[list[Piece], list[Piece]] = [], []
    for piece in state.pieces.values():
        if piece.kind == CREATURE and not piece.hidden:
            armies[piece.seat].append(piece)
    own, foe = (_side(state, side, armies[side], armies[1 - side]) for side in (seat, 1 - seat))
    return facing(own, foe) | {THUMB: evaluation.lead(state, seat)}


def _side(state: Heroes, seat: int, army: list[Piece], foes: list[Piece]) -> Signs:
    player, hero = state.sides[seat], state.pieces[seat]
    life = max(hero.health - hero.poison, 1)
    guards = len(army) if seat == state.active else sum(map(can_defend, army))
    return {
        "closed": sum([worth(piece) for piece in army if piece.closed]) if foes else 0.0,
        "log of life": log(life + 2),
        "threat": min(unstoppable(foes, guards, hero) / life, 1.0),
        "short deck": max(URGENT_DECK - len(player.deck) + player.missed_draws, 0),
    }
