"""Which of the menu's spots a bot deploys a piece on."""

from math import fsum

from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import GUN_HEIGHT, MAGE
from kitchentable.games.battles.rules.deployment import starting_spots
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.shots.ballistics import MUZZLE_DROP
from kitchentable.games.battles.shots.estimate import chance_at
from kitchentable.games.battles.variants import camp

SPREAD = 200  # Guns and squads that are nearer each other than this are crowded.


def best_spot(state: Battles, piece: Piece) -> Spot | None:
    spots = starting_spots(state, piece)
    if len(spots) <= 1:
        return next(iter(spots.values()), None)
    if camp.emplacements(state, piece):
        return spots[max(spots, key=lambda spot: _field_of_fire(state, piece, spot))]
    drawback = _exposure if piece.sheet.rank == MAGE else _crowding
    return spots[min(spots, key=lambda spot: drawback(state, piece, spot))]


def _field_of_fire(state: Battles, gun: Piece, spot: Spot) -> float:
    """How clear a view it has of the enemy's front. Height and room count too."""
    field, weapon, enemy = state.setup.battlefield, gun.sheet.weapon, state.next_seat(gun.seat)
    assert weapon
    marks = [*camp.line_across(state, enemy, camp.FRONT), *camp.line_across(state, enemy, -SPREAD)]
    muzzle = spot._replace(z=spot.z + GUN_HEIGHT - MUZZLE_DROP)
    view = fsum(chance_at(field, weapon, muzzle, mark) for mark in marks) / len(marks)
    return view * (1 + spot.z / SPREAD) / (1 + _crowding(state, gun, spot))


def _crowding(state: Battles, piece: Piece, spot: Spot) -> float:
    others = [p for p in state.pieces if p.seat == piece.seat and p.on_table]
    return fsum(max(1 - spot.across(other.at) / SPREAD, 0.0) for other in others)


def _exposure(state: Battles, piece: Piece, spot: Spot) -> float:
    """To the enemy's guns, wherever along their front they may be put."""
    field, enemy = state.setup.battlefield, state.next_seat(piece.seat)
    weapons = [p.sheet.weapon for p in state.pieces if p.seat == enemy and p.sheet.weapon]
    muzzles = [
        at._replace(z=GUN_HEIGHT - MUZZLE_DROP)
        for at in camp.line_across(state, enemy, camp.FRONT)[:3]
    ]
    return fsum(chance_at(field, w, muzzle, spot) for w in weapons[:2] for muzzle in muzzles)
