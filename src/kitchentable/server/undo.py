"""Taking a move back. If another person could lose by it, all must agree."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.core.events import Event
from kitchentable.core.game import state_of
from kitchentable.server import clocks
from kitchentable.server.model import Deed, Moment, UndoRequest, line_of_play
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables


async def ask(tables: Tables, table: Table, seats: Sequence[int], step: int) -> None:
    """Go back to before these seats' last own move, or ask the other people to."""

    async def work() -> None:
        state = state_of(table.game_at(step))
        if table.request:
            raise Refusal(HTTPStatus.CONFLICT, "A request to undo is waiting for an answer.")
        if any(table.seats[seat].stand_in for seat in seats):
            raise Refusal(HTTPStatus.FORBIDDEN, "A bot is playing your seat. Take it back first.")
        line = line_of_play(await tables.clerk.read(tables.store.read_deeds, table.id))
        place = _last_choice(line, seats)
        back_to, seat = line[place - 1].step, line[place].seat
        assert seat is not None
        others = [
            other.seat
            for other in table.seats
            if other.seat not in seats and not other.bot and not state.is_out(other.seat)
        ]
        if others and any(_gives_away(deed, seats) for deed in line[place:]):
            request = UndoRequest(step, back_to, seat, others)
            await tables.amend(table, replace(table.room, request=request))
        else:
            await _go_back(tables, table, back_to, seat)

    await tables.change(table, work)


async def answer(
    tables: Tables, table: Table, seats: Sequence[int], step: int, agree: bool
) -> None:
    """Any player's refusal ends a request, even that of whoever made it."""

    async def work() -> None:
        table.game_at(step)
        if (request := table.request) is None:
            raise Refusal(HTTPStatus.CONFLICT, "Nobody is asking to undo.")
        waiting = [seat for seat in request.waiting if seat not in seats]
        if agree and not waiting:
            await _go_back(tables, table, request.back_to, request.seat)
        else:
            left = request._replace(waiting=waiting) if agree else None
            await tables.amend(table, replace(table.room, request=left))

    await tables.change(table, work)


def _last_choice(line: Sequence[Deed], seats: Sequence[int]) -> int:
    for place in reversed(range(1, len(line))):
        deed = line[place]
        if not deed.actions:
            raise Refusal(
                HTTPStatus.UNPROCESSABLE_ENTITY, "No undo goes back past a player's leaving."
            )
        if deed.seat in seats and not deed.unasked:
            return place
    raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "You have no move to take back.")


def _gives_away(deed: Deed, seats: Sequence[int]) -> bool:
    """Another seat's answer tells something too, even if it is only a pass."""
    return deed.seat not in seats or any(event.reveals or event.surprise for event in deed.events)


async def _go_back(tables: Tables, table: Table, back_to: int, seat: int) -> None:
    game = (await tables.moment(table, back_to)).game
    left = clocks.readings(table, tables.clerk.sound_since)
    told = [Event("undo", {"seat": seat})]
    await tables.commit(table, Moment(table.step + 1, game, told, seat, (), False, back_to, left))
