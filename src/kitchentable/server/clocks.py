"""Time: each person's own clock, and the time agreed for a whole battle."""

from kitchentable.core.game import Game, state_of
from kitchentable.server.model import Moment, Reading
from kitchentable.server.table import Table

# The page passes for a player who cannot answer, which takes it a moment and is not thinking.
SECONDS_TO_PASS = 2.0
# An undo that the others have allowed does not lose the game on the spot.
LAST_SECONDS = 3.0


def read(table: Table) -> Reading | None:
    """The clocks as they stand, at a table that has any."""
    if not (table.heading.clock or _time_limit(table)):
        return None
    at, last = _last_read(table)
    if not running(table):
        return last
    spent, left = table.uptime.since(at), list(last.left)
    if (seat := _payer(table)) is not None:
        left[seat] = max(left[seat] - spent, 0)
    return Reading(left, last.earned, last.played + spent, [])


def running(table: Table) -> bool:
    """Time starts once each person has made a move, and so is known to have seen the game."""
    if table.now is None or table.over or not (table.heading.clock or _time_limit(table)):
        return False
    unmoved = _last_read(table)[1].unmoved
    return not any(seat in unmoved for seat in table.playing_in_person)


def running_for(table: Table) -> int | None:
    """The seat that could run out of time. None can while a bot plays it."""
    seat = _payer(table)
    return None if seat is None or table.seats[seat].bot else seat


def battle_time_left(table: Table) -> float | None:
    limit = 0 if table.over else _time_limit(table)
    return max(limit - reading.played, 0) if limit and (reading := read(table)) else None


def until_time_is_up(table: Table) -> float | None:
    """None while no clock runs."""
    if not running(table) or (reading := read(table)) is None:
        return None
    seat = running_for(table)
    return battle_time_left(table) if seat is None else reading.left[seat]


def after_a_move(table: Table, reading: Reading | None, after: Game) -> Reading | None:
    """`reading` was taken as the move arrived, so the time that the rules take is free."""
    if reading is None or table.now is None:
        return reading
    before, clock = table.now.game, table.heading.clock
    seat = before.to_move
    if table.seats[seat].bot:
        # What ran while a bot stood in is owed only if its person takes this decision back.
        left = list(reading.left)
        left[seat : seat + 1] = _at(table, table.now).left[seat : seat + 1]
        return reading._replace(left=left)
    if clock is None or not running(table):
        return reading._replace(unmoved=[other for other in reading.unmoved if other != seat])
    # All see the clocks, so what a move earns may depend only on what all can see.
    if state_of(before).question.hides_timing:
        spent = _at(table, table.now).left[seat] - reading.left[seat]
        gain = min(spent, max(clock.increment, SECONDS_TO_PASS))
    else:
        # A move that keeps the decision may be one that can be repeated for ever.
        gain = clock.increment if after.to_move != seat else 0
    left, earned = list(reading.left), list(reading.earned)
    left[seat] += gain
    earned[seat] += gain
    return reading._replace(left=left, earned=earned)


def after_an_undo(table: Table, restored: Moment, asker: int) -> Reading | None:
    """Whoever asked has spent their time, and gives back their increments. Others lose nothing."""
    if (reading := read(table)) is None or table.heading.clock is None:
        return reading
    then = _at(table, restored)
    left = list(then.left)
    unearned = reading.left[asker] - (reading.earned[asker] - then.earned[asker])
    least = min(LAST_SECONDS, reading.left[asker], then.left[asker]) if table.request else 0
    left[asker] = max(unearned, least)
    return reading._replace(left=left, earned=then.earned)


def _payer(table: Table) -> int | None:
    """Whoever asks to undo pays for the wait."""
    if table.heading.clock is None or table.now is None or not running(table):
        return None
    seat = table.request.seat if table.request else table.now.game.to_move
    return seat if table.seats[seat].person else None


def _last_read(table: Table) -> tuple[float, Reading]:
    stamp = table.room.stamp
    if stamp and stamp.step == table.step:
        return stamp.at, stamp.reading
    return table.now.created if table.now else 0, _at(table, table.now)


def _at(table: Table, moment: Moment | None) -> Reading:
    if moment and moment.clocks:
        return moment.clocks
    clock, seats = table.heading.clock, range(len(table.seats))
    left = [float(clock.seconds) for _ in seats] if clock else []
    return Reading(left, [0.0] * len(left), 0.0, list(seats))


def _time_limit(table: Table) -> int:
    return state_of(table.now.game).time_limit if table.now else 0
