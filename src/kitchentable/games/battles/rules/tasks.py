"""The tasks of scenarios: a line to hold, a leader to fell, a flag or a prize to take (F66)."""

from dataclasses import replace

from kitchentable.core.errors import CodedError
from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, RESERVE, Piece, gap
from kitchentable.games.battles.board.sheets import (
    FIGURE_HEIGHT,
    FIGURE_RADIUS,
    HERO,
    MAGE,
    WARRIOR,
)
from kitchentable.games.battles.components.terms import (
    ATTACKER,
    DEFENDER,
    FLAG,
    LEADER,
    LINE,
    PRIZE,
)
from kitchentable.games.battles.rules.state import Battles, Goal

LINE_HELD = "line held"
LINE_CROSSED = "line crossed"
LEADER_FELLED = "leader felled"
FLAG_TAKEN = "flag taken"
PRIZE_WON = "prize won"

CLEARING = 2 * FIGURE_RADIUS  # Round a flag or a prize.
SEARCH_SPACING = 10
APPROACHES = 600  # How far from a flag or a line the menu looks for those who are attacking it.
INSIDE = 25  # How far over a camp's edge a destination lies.


def set_goal(state: Battles) -> None:
    field, task, seats = state.setup.battlefield, state.setup.terms.task, range(state.players)
    if task == FLAG:
        state.goal = Goal(flags=tuple(_clearing(field, state.zone(seat)) for seat in seats))
    elif task == LEADER:
        state.goal = Goal(leaders=tuple(_leader(state, seat).id for seat in seats))
    elif task == PRIZE:
        one, other = (state.zone(seat).centre for seat in seats)
        between = Spot((one.x + other.x) // 2, (one.y + other.y) // 2)
        state.goal = Goal(prize=_clearing(field, field.table, between))


def settle(state: Battles) -> None:
    """After anything moves or falls."""
    goal = state.goal
    if goal.leaders:
        unhurt = (FIELD, ABOARD, RESERVE)
        left = [s for s, id in enumerate(goal.leaders) if state.pieces[id].status in unhurt]
        if len(left) < len(goal.leaders):
            state.finish(tuple(left), LEADER_FELLED)
    for seat, flag in enumerate(goal.flags):
        taker = _alone_at(state, flag)
        if taker and taker.seat != seat and not state.result:
            state.emit_about("flag_taken", taker)
            state.finish((taker.seat,), FLAG_TAKEN)
    if goal.prize:
        _follow_prize(state, goal.prize)


def has_crossed(state: Battles, seat: int) -> bool:
    """Whether the attacker has a warrior over the line."""
    if state.setup.terms.task != LINE or seat != ATTACKER:
        return False
    return any(state.zone(DEFENDER).holds(w.at.x, w.at.y) for w in state.fielded(seat, WARRIOR))


def bodyguard(state: Battles, piece: Piece) -> Piece | None:
    """For a leader, the nearest of his warriors within a step."""
    if piece.id not in state.goal.leaders:
        return None
    friends = [warrior for warrior in state.fielded(piece.seat, WARRIOR) if warrior.id != piece.id]
    near = [warrior for warrior in friends if state.within(state.variant.step, warrior, piece)]
    return min(near, key=lambda warrior: gap(warrior, piece), default=None)


def places(state: Battles, piece: Piece) -> list[Spot]:
    """Where the scenario's task can be furthered or hindered by a warrior.

    The first is where it is done. Any other is the enemy who is nearest to doing theirs.
    """
    goal, seat = state.goal, piece.seat
    if piece.sheet.kind != WARRIOR:
        return []
    if piece.id == goal.bearer:
        return [_inside(state, seat, piece.at)]
    if goal.prize and (goal.bearer is None or state.pieces[goal.bearer].seat != seat):
        return [goal.prize]
    if goal.flags:
        own, theirs = goal.flags[seat], goal.flags[1 - seat]
        first = min(
            (enemy.at for enemy in state.enemies(seat, WARRIOR)), key=own.across, default=None
        )
        return [theirs, first] if first and own.across(first) < APPROACHES else [theirs]
    if state.setup.terms.task != LINE:
        return []
    if seat == ATTACKER:
        return [_inside(state, DEFENDER, piece.at)]
    enemies = [enemy.at for enemy in state.enemies(seat, WARRIOR)]
    first = min(enemies, key=lambda at: distance_to_line(state, at), default=piece.at)
    facing = _inside(state, DEFENDER, first)
    return [facing, first] if distance_to_line(state, first) < APPROACHES else [facing]


def distance_to_line(state: Battles, spot: Spot) -> float:
    """To well inside it."""
    return spot.across(state.zone(DEFENDER).grown(-INSIDE).nearest(spot))


def _inside(state: Battles, camp: int, near: Spot) -> Spot:
    spot = state.zone(camp).grown(-INSIDE).nearest(near)
    return state.setup.battlefield.grounded(spot._replace(z=0))


def is_key_figure(state: Battles, piece: Piece) -> bool:
    """With him a side may lose its magic (F77), or the battle."""
    return piece.sheet.rank == MAGE or piece.id in state.goal.leaders


def refuge(state: Battles, piece: Piece) -> Spot:
    """The destination of one who keeps out of the fighting: his flag, or where he stands."""
    return state.goal.flags[piece.seat] if state.goal.flags else piece.at


def drop_prize(state: Battles, piece: Piece) -> None:
    """It stays where its bearer last stood."""
    if state.goal.bearer == piece.id and (prize := state.goal.prize):
        state.goal = replace(state.goal, bearer=None)
        state.emit_about("prize_dropped", piece, x=prize.x, y=prize.y, z=prize.z)


def _follow_prize(state: Battles, prize: Spot) -> None:
    if state.goal.bearer is not None and state.pieces[state.goal.bearer].status != FIELD:
        drop_prize(state, state.pieces[state.goal.bearer])
    if state.goal.bearer is None and (finder := _alone_at(state, prize)):
        state.goal = replace(state.goal, bearer=finder.id)
        state.emit_about("prize_taken", finder)
    if state.goal.bearer is not None:
        bearer = state.pieces[state.goal.bearer]
        state.goal = replace(state.goal, prize=bearer.at)
        if state.zone(bearer.seat).holds(bearer.at.x, bearer.at.y):
            state.finish((bearer.seat,), PRIZE_WON)


def _alone_at(state: Battles, marker: Spot) -> Piece | None:
    """The warrior nearest to a marker, if all who are within a step of it are of one side."""
    field, step = state.setup.battlefield, state.variant.step
    near = [
        piece
        for piece in state.pieces
        if marker.across(piece.at) <= step + piece.sheet.radius
        and piece.status == FIELD
        and piece.sheet.kind == WARRIOR
        and abs(piece.at.z - marker.z) <= step
        and not field.divides(marker, piece.at)
    ]
    if len({piece.seat for piece in near}) != 1:
        return None
    return min(near, key=lambda piece: marker.across(piece.at))


def _leader(state: Battles, seat: int) -> Piece:
    """An army's first hero, or else its mage, or else the commander of its first squad."""
    warriors = [p for p in state.pieces if p.seat == seat and p.sheet.kind == WARRIOR]
    if not warriors:
        raise CodedError("battles.no_leader", seat=seat)
    return min(warriors, key=lambda w: (w.sheet.rank != HERO, w.sheet.rank != MAGE))


def _clearing(field: Battlefield, area: Rect, wanted: Spot | None = None) -> Spot:
    """The open spot that is nearest to the wanted one, or to the middle of the area."""
    wanted = wanted or area.centre
    for spot in sorted([wanted, *area.lattice(SEARCH_SPACING)], key=wanted.across):
        for z in sorted(field.contours):
            standing = spot._replace(z=z)
            if field.bears(standing, CLEARING) and not field.obstacle(
                standing, CLEARING, FIGURE_HEIGHT
            ):
                return standing
    return wanted
