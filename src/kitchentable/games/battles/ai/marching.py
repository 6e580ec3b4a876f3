"""Where a bot's pieces are heading, and how far it is by the ways that they can go."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from kitchentable.games.battles.ai import missions
from kitchentable.games.battles.rules.battlefield import Battlefield
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.guns import crew
from kitchentable.games.battles.rules.pieces import Piece
from kitchentable.games.battles.rules.routes import Gait, Route, Survey, terrain_of
from kitchentable.games.battles.rules.rule_sets import GUN, WARRIOR
from kitchentable.games.battles.rules.sheets import FLIES

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

SPARE = 4  # With so many warriors, one can be risked.
INTRUSION = 250  # An enemy nearer than this to a castle must be met.


def quarry(state: Battles, seat: int) -> list[Piece]:
    """What a side makes for. An unguarded gun with a stock of shells comes before any warrior."""
    stocked = [gun for gun in state.enemies(seat, GUN) if gun.shells + gun.salvage]
    return [gun for gun in stocked if not crew(state, gun)] or state.enemies(seat, WARRIOR)


def objective(state: Battles, piece: Piece, enemies: list[Piece]) -> Spot | None:
    """The nearest of its quarry. In Castle, their castle unless one's own is at risk."""
    x, y, _ = piece.at
    if state.kit.rules.armlists and (post := missions.post_of(state, piece, enemies)):
        return post
    if state.kit.rules.castles:
        home, prize = state.zone(piece.seat), state.zone(state.next_seat(piece.seat))
        if piece.at.across(home.centre) < piece.at.across(prize.centre):
            enemies = [e for e in enemies if home.grown(INTRUSION).holds(e.at.x, e.at.y)]
        else:
            enemies = [e for e in enemies if prize.holds(e.at.x, e.at.y)]
        if not enemies:
            return prize.centre
    places = (enemy.at for enemy in enemies)
    return min(places, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2, default=None)


def is_wary(state: Battles, piece: Piece) -> bool:
    """F53. A side that is not behind sends one warrior past the Dragon, and no other."""
    if not state.kit.rules.castles:
        return False
    own = state.fielded(piece.seat, WARRIOR)
    if len(own) < max(len(state.enemies(piece.seat, WARRIOR)), SPARE):
        return True
    return piece.id != own[-2].id  # The last is left to guard the castle.


def way_to(state: Battles, piece: Piece, goal: Spot, wary: bool = False) -> Route:
    """A piece's way to a goal, heedless of other pieces. Where there is none, a straight line."""
    sheet = piece.sheet
    climbs, flies = sheet.kind == WARRIOR, sheet.gait == FLIES
    gait = Gait(sheet.radius, sheet.height, climbs, flies=flies, wary=wary, wades=sheet.kind != GUN)
    return _way(state.kit.battlefield, gait, piece.at, goal)


@lru_cache(maxsize=8192)
def _way(field: Battlefield, gait: Gait, start: Spot, goal: Spot) -> Route:
    # Many pieces make for one goal, so the survey is made from that end.
    back = _survey(field, gait, goal).route_to(start)
    return Route(back.cost, back.points[::-1]) if back else Route(start.across(goal), (start, goal))


@lru_cache(maxsize=256)
def _survey(field: Battlefield, gait: Gait, goal: Spot) -> Survey:
    return Survey(terrain_of(field, gait), goal)
