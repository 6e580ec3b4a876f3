"""Time: each person's own clock, and the time agreed for a whole battle."""

import time

from kitchentable.core.game import state_of
from kitchentable.server.table import Table


def readings(table: Table, sound_since: float) -> list[float] | None:
    """The seconds that each seat has left. A bot's clock stands still."""
    clock, now = table.heading.clock, table.now
    if clock is None:
        return None
    left = list(now.clocks if now and now.clocks else [float(clock.seconds)] * len(table.seats))
    if now and (seat := running_for(table)) is not None:
        spent = max(time.time() - max(now.created, sound_since), 0)
        left[seat] = max(left[seat] - spent, 0)
    return left


def after_a_move(table: Table, sound_since: float) -> list[float] | None:
    left, clock = readings(table, sound_since), table.heading.clock
    if left and clock and (seat := running_for(table)) is not None:
        left[seat] += clock.increment
    return left


def running_for(table: Table) -> int | None:
    if table.heading.clock is None or table.now is None or table.over:
        return None
    seat = table.now.game.to_move
    return None if table.seats[seat].bot else seat


def battle_time_left(table: Table) -> float | None:
    """It runs from the first step, whether or not the server does."""
    limit = state_of(table.now.game).time_limit if table.now and not table.over else 0
    return max(limit - (time.time() - table.began), 0) if limit else None


def until_time_is_up(table: Table, sound_since: float) -> float | None:
    """None while no clock runs."""
    left, seat = readings(table, sound_since), running_for(table)
    return left[seat] if left and seat is not None else battle_time_left(table)
