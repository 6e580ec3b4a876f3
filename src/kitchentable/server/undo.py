"""Taking a move back. If another person could lose by it, all must agree."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from kitchentable.core.events import Event
from kitchentable.server import clocks
from kitchentable.server.model import Deed, Moment, UndoRefusal, UndoRequest, line_of_play
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables


async def ask(tables: Tables, table: Table, seats: Sequence[int], step: int) -> None:
    """Go back to before these seats' last own move, or ask the other people to."""

    async def work() -> None:
        table.game_at(step)
        if table.request:
            raise Refusal(HTTPStatus.CONFLICT, "A request to undo is waiting for an answer.")
        if any(table.seats[seat].stand_in for seat in seats):
            raise Refusal(HTTPStatus.FORBIDDEN, "A bot is playing your seat. Take it back first.")
        if any(refusal.seat in seats for refusal in table.refusals):
            raise Refusal(HTTPStatus.CONFLICT, "You have asked to undo this already. Play on.")
        line = line_of_play(await tables.clerk.read(tables.store.read_deeds, table.id))
        place = _last_choice(line, seats)
        back_to, seat, undone = line[place - 1].step, line[place].seat, line[place:]
        assert seat is not None
        if others := _must_agree(table, seats, undone):
            moves = [
                sum(d.seat == each.seat and not d.unasked for d in undone) for each in table.seats
            ]
            request = UndoRequest(step, back_to, seat, others, moves)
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
        if not agree:
            by = request.seat if request.seat in seats else seats[0]
            refusals = (*table.refusals, UndoRefusal(step, request.seat, by))
            await tables.amend(table, replace(table.room, request=None, refusals=refusals))
        elif waiting := [seat for seat in request.waiting if seat not in seats]:
            await tables.amend(
                table, replace(table.room, request=request._replace(waiting=waiting))
            )
        else:
            await _go_back(tables, table, request.back_to, request.seat)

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


def _must_agree(table: Table, seats: Sequence[int], undone: Sequence[Deed]) -> list[int]:
    """Whoever would lose a move of their own, and all who play on if something was given away."""
    asked = {deed.seat for deed in undone if deed.seat is not None and not deed.unasked}
    if any(table.seats[seat].stand_in for seat in asked):
        raise Refusal(
            HTTPStatus.FORBIDDEN,
            "That would take back a move of a player who is not here to agree.",
        )
    if any(_gives_away(deed, seats) for deed in undone):
        asked.update(table.playing_in_person)
    return sorted(asked - set(seats))


def _gives_away(deed: Deed, seats: Sequence[int]) -> bool:
    """Another seat's answer tells something too, even if it is only a pass."""
    return deed.seat not in seats or any(event.reveals or event.surprise for event in deed.events)


async def _go_back(tables: Tables, table: Table, back_to: int, seat: int) -> None:
    restored = await tables.moment(table, back_to)
    reading = clocks.after_an_undo(table, restored, seat)
    if reading and reading.left and not reading.left[seat] and not table.request:
        raise Refusal(HTTPStatus.FORBIDDEN, "Without that move's increment, your time would be up.")
    told = [Event("undo", {"seat": seat})]
    undo = Moment(table.step + 1, restored.game, told, seat, (), False, back_to, reading)
    await tables.commit(table, undo)
