"""Taking a move back. If another person could lose by it, all must agree."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.core.events import Event
from kitchentable.effects.pauses import GO_ON
from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import (
    LogEntry,
    Snapshot,
    UndoRefusal,
    UndoRequest,
    line_of_play,
)
from kitchentable.server.tables import clocks
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table


async def ask(
    tables: TableRegistry, table: Table, seats: Sequence[int], step: int, contest: bool = False
) -> None:
    """Go back to before these seats' last own move, or ask the other people to.

    To `contest` is to go back instead to before another seat's last act by hand.
    """

    async def work() -> None:
        table.game_at(step)
        if table.undo_request:
            raise Refusal(HTTPStatus.CONFLICT, "undo.already_asked")
        if any(table.seats[seat].stand_in for seat in seats):
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.played_by_bot")
        if any(refusal.seat in seats for refusal in table.undo_refusals):
            raise Refusal(HTTPStatus.CONFLICT, "undo.already_refused")
        line = line_of_play(await tables.db.read(tables.store.read_log, table.id))
        place = _last_choice(line, seats, contest)
        back_to, undone = line[place - 1].step, line[place:]
        seat = seats[0] if contest else line[place].seat
        assert seat is not None
        at_stake = [entry for entry in undone if not (contest and _is_forfeit(entry, seats))]
        if others := _must_agree(table, seats, at_stake):
            moves = [
                sum(e.seat == each.seat and not e.unasked for e in undone) for each in table.seats
            ]
            request = UndoRequest(step, back_to, seat, others, moves)
            await tables.update_room(table, replace(table.room, request=request))
        else:
            await _go_back(tables, table, back_to, seat, "contest" if contest else "undo")

    await tables.change(table, work)


async def answer(
    tables: TableRegistry, table: Table, seats: Sequence[int], step: int, agree: bool
) -> None:
    """Any player's refusal ends a request, even that of whoever made it."""

    async def work() -> None:
        table.game_at(step)
        if (request := table.undo_request) is None:
            raise Refusal(HTTPStatus.CONFLICT, "undo.not_asked")
        if not agree:
            by = request.seat if request.seat in seats else seats[0]
            refusals = (*table.undo_refusals, UndoRefusal(step, request.seat, by))
            await tables.update_room(table, replace(table.room, request=None, refusals=refusals))
        elif waiting := [seat for seat in request.waiting if seat not in seats]:
            await tables.update_room(
                table, replace(table.room, request=request._replace(waiting=waiting))
            )
        else:
            await _go_back(tables, table, request.back_to, request.seat)

    await tables.change(table, work)


def _last_choice(line: Sequence[LogEntry], seats: Sequence[int], contest: bool) -> int:
    for place in reversed(range(1, len(line))):
        entry = line[place]
        if not entry.actions:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "undo.past_a_leaving")
        own = entry.seat in seats
        if (entry.by_hand and not own) if contest else (own and not entry.unasked):
            return place
    raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "undo.no_act" if contest else "undo.no_move")


def _is_forfeit(entry: LogEntry, seats: Sequence[int]) -> bool:
    """Whether a contest takes it back unasked. Whoever acts by hand does so at that risk."""
    if entry.by_hand and entry.seat not in seats:
        return True
    return entry.actions == [list(GO_ON)] and not _reveals(entry)


def _must_agree(table: Table, seats: Sequence[int], undone: Sequence[LogEntry]) -> list[int]:
    """Whoever would lose a move of their own, and all who play on if something was given away."""
    asked = {entry.seat for entry in undone if entry.seat is not None and not entry.unasked}
    if any(table.seats[seat].stand_in for seat in asked):
        raise Refusal(HTTPStatus.FORBIDDEN, "undo.player_absent")
    if any(_gives_away(entry, seats) for entry in undone):
        asked.update(table.playing_in_person)
    return sorted(asked - set(seats))


def _gives_away(entry: LogEntry, seats: Sequence[int]) -> bool:
    """Another seat's answer tells something too, even if it is only a pass."""
    return entry.seat not in seats or _reveals(entry)


def _reveals(entry: LogEntry) -> bool:
    return any(event.reveals or event.surprise for event in entry.events)


async def _go_back(
    tables: TableRegistry, table: Table, back_to: int, seat: int, event: str = "undo"
) -> None:
    restored = await tables.snapshot(table, back_to)
    times = clocks.after_an_undo(table, restored, seat)
    if times and times.left and not times.left[seat] and not table.undo_request:
        raise Refusal(HTTPStatus.FORBIDDEN, "undo.no_time_left")
    events = [Event(event, {"seat": seat})]
    undo = Snapshot(table.step + 1, restored.game, events, seat, (), False, back_to, times)
    await tables.commit(table, undo)
