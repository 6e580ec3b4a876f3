"""Time: each person's own clock, and the time agreed for a whole battle."""

from kitchentable.core.game import Game, state_of
from kitchentable.server.storage.records import ClockState, Snapshot
from kitchentable.server.tables.table import Table

# The page passes for a player who cannot answer, which takes it a moment and is not thinking.
SECONDS_TO_PASS = 2.0
# An undo that the others have allowed does not lose the game on the spot.
LAST_SECONDS = 3.0


def read(table: Table) -> ClockState | None:
    """The clocks as they stand, at a table that has any."""
    if not (table.config.clock or _time_limit(table)):
        return None
    at, last = _last_read(table)
    if not running(table):
        return last
    spent, left = table.uptime.since(at), list(last.left)
    if (seat := _seat_on_the_clock(table)) is not None:
        left[seat] = max(left[seat] - spent, 0)
    return ClockState(left, last.earned, last.played + spent, [])


def running(table: Table) -> bool:
    """Time starts once each person has made a move, and so is known to have seen the game."""
    if table.current is None or table.over or not (table.config.clock or _time_limit(table)):
        return False
    unmoved = _last_read(table)[1].unmoved
    return not any(seat in unmoved for seat in table.playing_in_person)


def running_for(table: Table) -> int | None:
    """The seat that could run out of time. None can while a bot plays it."""
    seat = _seat_on_the_clock(table)
    return None if seat is None or table.seats[seat].bot else seat


def battle_time_left(table: Table) -> float | None:
    limit = 0 if table.over else _time_limit(table)
    return max(limit - clocks.played, 0) if limit and (clocks := read(table)) else None


def until_time_is_up(table: Table) -> float | None:
    """None while no clock runs."""
    if not running(table) or (clocks := read(table)) is None:
        return None
    seat = running_for(table)
    return battle_time_left(table) if seat is None else clocks.left[seat]


def after_a_move(table: Table, clocks: ClockState | None, after: Game) -> ClockState | None:
    """`clocks` were read as the move arrived, so the time that the rules take is free."""
    if clocks is None or table.current is None:
        return clocks
    before, clock = table.current.game, table.config.clock
    seat = before.to_move
    if table.seats[seat].bot:
        # What ran while a bot stood in is owed only if its person takes this decision back.
        left = list(clocks.left)
        left[seat : seat + 1] = _at(table, table.current).left[seat : seat + 1]
        return clocks._replace(left=left)
    if clock is None or not running(table):
        return clocks._replace(unmoved=[other for other in clocks.unmoved if other != seat])
    # All see the clocks, so what a move earns may depend only on what all can see.
    if state_of(before).question.hides_timing:
        spent = _at(table, table.current).left[seat] - clocks.left[seat]
        gain = min(spent, max(clock.increment, SECONDS_TO_PASS))
    else:
        # A move that keeps the decision may be one that can be repeated for ever.
        gain = clock.increment if after.to_move != seat else 0
    left, earned = list(clocks.left), list(clocks.earned)
    left[seat] += gain
    earned[seat] += gain
    return clocks._replace(left=left, earned=earned)


def after_an_undo(table: Table, restored: Snapshot, asker: int) -> ClockState | None:
    """Whoever asked has spent their time, and gives back their increments. Others lose nothing."""
    if (clocks := read(table)) is None or table.config.clock is None:
        return clocks
    then = _at(table, restored)
    left = list(then.left)
    unearned = clocks.left[asker] - (clocks.earned[asker] - then.earned[asker])
    least = min(LAST_SECONDS, clocks.left[asker], then.left[asker]) if table.undo_request else 0
    left[asker] = max(unearned, least)
    return clocks._replace(left=left, earned=then.earned)


def _seat_on_the_clock(table: Table) -> int | None:
    """While an undo waits for an answer, it is the seat that asked."""
    if table.config.clock is None or table.current is None or not running(table):
        return None
    seat = table.undo_request.seat if table.undo_request else table.current.game.to_move
    return seat if table.seats[seat].person else None


def _last_read(table: Table) -> tuple[float, ClockState]:
    stamp = table.room.stamp
    if stamp and stamp.step == table.step:
        return stamp.at, stamp.clocks
    return table.current.created if table.current else 0, _at(table, table.current)


def _at(table: Table, snapshot: Snapshot | None) -> ClockState:
    if snapshot and snapshot.clocks:
        return snapshot.clocks
    clock, seats = table.config.clock, range(len(table.seats))
    left = [float(clock.seconds) for _ in seats] if clock else []
    return ClockState(left, [0.0] * len(left), 0.0, list(seats))


def _time_limit(table: Table) -> int:
    return state_of(table.current.game).time_limit if table.current else 0
