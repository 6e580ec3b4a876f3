"""How a bot plays for the agreed victory: where each warrior is wanted, and who matters (F66)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import FIELD, Piece
from kitchentable.games.battles.rules.rule_sets import WARRIOR
from kitchentable.games.battles.rules.sheets import MAGE
from kitchentable.games.battles.rules.tasks import bodyguard
from kitchentable.games.battles.rules.terms import ATTACKER, DEFENDER, FLAG, LINE, PRIZE

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

# Beyond a plain warrior's worth.
MAGE_WORTH = 0.6
LEADER_WORTH = 6.0
BEARER_WORTH = 3.0
OVER_THE_LINE = 4.0
RAIDER = 1.5
GUARDED = 0.5

ALARM = 300  # An enemy nearer than this to what is guarded must be met.
INSIDE = 25  # How far over a line to aim for.
HASTES = {"bearer": 8.0, LINE: 3.0, FLAG: 2.0, PRIZE: 3.0}


def weight(state: Battles, piece: Piece) -> float:
    """What a warrior is worth for his part in the battle, whatever his sword arm."""
    goal, extra = state.goal, MAGE_WORTH * (piece.sheet.rank == MAGE)
    if piece.id in goal.leaders:
        return extra + LEADER_WORTH
    if piece.id == goal.bearer:
        return extra + BEARER_WORTH
    if piece.status != FIELD:
        return extra
    if goal.flags:
        return extra + RAIDER * _nearness(piece.at.across(goal.flags[1 - piece.seat]))
    if state.kit.terms.task == LINE and piece.seat == ATTACKER:
        distance = piece.at.across(state.zone(DEFENDER).nearest(piece.at))
        return extra + (RAIDER * _nearness(distance) if distance else OVER_THE_LINE)
    return extra


def standing(state: Battles, seat: int) -> float:
    """Whether what must not be lost has someone beside it."""
    goal, step = state.goal, state.kit.rules.step
    if goal.leaders and (leader := state.pieces[goal.leaders[seat]]).status == FIELD:
        return GUARDED * (bodyguard(state, leader) is not None)
    if goal.flags:
        return GUARDED * any(
            w.at.across(goal.flags[seat]) <= step for w in state.fielded(seat, WARRIOR)
        )
    return 0.0


def haste(state: Battles, piece: Piece) -> float:
    """How much more its pace matters than in a plain battle."""
    task = state.kit.terms.task
    if piece.id == state.goal.bearer:
        return HASTES["bearer"]
    if piece.sheet.kind != WARRIOR or (task == LINE and piece.seat == DEFENDER):
        return 1.0
    return HASTES.get(task, 1.0)


def stays_back(state: Battles, piece: Piece) -> bool:
    """A mage or a leader, for as long as anyone else is left to fight."""
    if piece.sheet.rank != MAGE and piece.id not in state.goal.leaders:
        return False
    others = (w for w in state.fielded(piece.seat, WARRIOR) if w.id not in state.goal.leaders)
    return any(warrior.sheet.rank != MAGE for warrior in others)


def post_of(state: Battles, piece: Piece, enemies: list[Piece]) -> Spot | None:
    """Where the task wants a piece, if not simply at the nearest enemy."""
    goal, seat, task = state.goal, piece.seat, state.kit.terms.task
    field, home = state.kit.battlefield, state.zone(seat).grown(-INSIDE)
    if piece.id == goal.bearer:
        return field.grounded(home.nearest(piece.at)._replace(z=0))
    if stays_back(state, piece):
        return goal.flags[seat] if goal.flags else piece.at
    if piece.sheet.kind != WARRIOR:
        return None
    if goal.prize and (goal.bearer is None or state.pieces[goal.bearer].seat != seat):
        return goal.prize
    if goal.flags:
        own, theirs = goal.flags[seat], goal.flags[1 - seat]
        raider = min(enemies, key=lambda enemy: enemy.at.across(own), default=None)
        at_home = piece.at.across(own) < piece.at.across(theirs)
        return raider.at if raider and at_home and raider.at.across(own) < 2 * ALARM else theirs
    if task == LINE:
        line = state.zone(DEFENDER).grown(-INSIDE)
        first = min(enemies, key=lambda e: e.at.across(line.nearest(e.at)), default=piece)
        if seat == DEFENDER and first.at.across(line.nearest(first.at)) < ALARM:
            return first.at
        facing = piece.at if seat == ATTACKER else first.at
        return field.grounded(line.nearest(facing)._replace(z=0))
    return None


def _nearness(distance: float) -> float:
    return max(1 - distance / ALARM, 0.0)
