"""All that leaves the server about a table is built here, from one seat's view."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Any

from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.messages import Message
from kitchentable.games import spec_of
from kitchentable.server.http.schemas import (
    ALL,
    CreatedTable,
    LiveStep,
    RoomState,
    SeatInfo,
    TableState,
    Timing,
    UndoAsked,
    Viewpoint,
)
from kitchentable.server.storage.records import Snapshot, UndoRequest
from kitchentable.server.tables import clocks
from kitchentable.server.tables.lifecycle import Credentials
from kitchentable.server.tables.table import Table


def new_table(credentials: Credentials) -> CreatedTable:
    return {"id": credentials.id, "token": credentials.token, "invite": credentials.invite}


def table_state(table: Table, snapshot: Snapshot | None, seats: Sequence[int]) -> TableState:
    state: TableState = {
        "id": table.id,
        "game": table.config.game,
        "options": _options(table, seats),
        "seats": _seats(table, seats),
        "step": snapshot.step if snapshot else table.step,
        "back_to": snapshot.back_to if snapshot else None,
        "to_move": None,
        "view": None,
        "actions": [],
        "result": None,
        "open_lists": table.config.open_lists,
        "cancelled": table.room.cancelled,
        "rematch": table.room.rematch,
        **_timing(table),
    }
    if snapshot:
        game = snapshot.game
        deciding = game.to_move in seats
        state["view"] = _view(game, game.to_move if deciding else seats[0] if seats else None)
        if deciding and not table.seats[game.to_move].stand_in:
            state["actions"] = [list(action) for action in game.actions()]
        if game.result:
            state["result"] = {"winners": list(game.result.winners), "reason": game.result.reason}
        else:
            state["to_move"] = game.to_move
    return state


def live_step(table: Table, snapshot: Snapshot, seats: Sequence[int]) -> LiveStep:
    state = table_state(table, snapshot, seats)
    return {**state, "events": events_for(snapshot.events, log_viewpoint(seats))}


def past_step(
    table: Table, snapshot: Snapshot, seats: Sequence[int], viewpoint: Viewpoint | None
) -> LiveStep:
    """A step of a replay. Whether its viewpoint may be shown is for the caller to check."""
    step = live_step(table, snapshot, seats)
    step.update({"actions": [], "seconds_left": None, "time_runs": False, "ticking": None})
    step["clocks"] = snapshot.clocks.left or None if snapshot.clocks else None
    if viewpoint is not None:
        game = snapshot.game
        step["view"] = game.view(viewpoint) if isinstance(viewpoint, int) else _all_revealed(game)
        step["events"] = events_for(snapshot.events, viewpoint)
    return step


def room_state(table: Table, seats: Sequence[int], after: int = 0) -> RoomState:
    """The chat is for players alone, and is given from `after` on."""
    connected = table.presence.everyone
    people = [seat.seat for seat in table.seats if seat.token_hash and not seat.bot]
    chat = [line for line in table.room.chat if seats and line.number > after]
    return {
        "step": table.step,
        "seats": _seats(table, seats),
        "connected": connected.seats,
        "gone": [seat for seat in people if table.presence.has_left(seat)],
        "spectators": connected.spectators,
        "chat": [{"number": number, "seat": seat, "text": text} for number, seat, text in chat],
        "undo": _undo_asked(table.undo_request) if table.undo_request else None,
        "undos_refused": [{"seat": seat, "by": by} for _, seat, by in table.undo_refusals],
        "rematch": table.room.rematch,
        "cancelled": table.room.cancelled,
        "hints": {
            "on": table.hints_are_on,
            "agreed": [seat.seat for seat in table.seats if seat.allows_hints],
        },
        **_timing(table),
    }


def log_viewpoint(seats: Sequence[int]) -> int | None:
    """Players who share a screen share its log, so it shows them only public events."""
    return seats[0] if len(seats) == 1 else None


def events_for(events: Sequence[Event], viewpoint: Viewpoint | None) -> list[Message]:
    return [
        {"key": event.key, "values": event.values}
        for event in events
        if (event.tells_all if viewpoint == ALL else event.seen_by(viewpoint))
    ]


@lru_cache(maxsize=64)
def _view(game: Game, seat: int | None) -> dict[str, Any]:
    """Spectators and a player's tabs share a view. A step's game never changes."""
    return game.view(seat)


def _timing(table: Table) -> Timing:
    times = clocks.read(table)
    return {
        "clocks": times.left if times and times.left else None,
        "seconds_left": clocks.battle_time_left(table),
        "time_runs": clocks.running(table),
        "ticking": clocks.running_for(table),
    }


def _undo_asked(request: UndoRequest) -> UndoAsked:
    _, back_to, seat, waiting, moves = request
    return {"seat": seat, "waiting": waiting, "back_to": back_to, "moves": list(moves)}


def _options(table: Table, seats: Sequence[int]) -> dict[str, Any]:
    """A bundled deck's name tells its list, and whoever has an upload's id can deal it."""
    options, spec = table.config.options, spec_of(table.config.game)
    if not (spec.library and options.get("decks")):
        return options

    def shown(seat: int, deck: str | None) -> str | None:
        listed = table.config.open_lists or table.over or not table.seats[seat].person
        return deck if seat in seats or (listed and deck in spec.decks) else None

    return options | {"decks": [shown(*each) for each in enumerate(options["decks"])]}


def _seats(table: Table, seats: Sequence[int]) -> list[SeatInfo]:
    return [
        {
            "player": seat.player,
            "name": seat.name,
            "mine": seat.seat in seats,
            "taken": seat.taken,
            "free": seat.free,
            "stand_in": seat.stand_in,
        }
        for seat in table.seats
    ]


def _all_revealed(game: Game) -> dict[str, Any]:
    view: dict[str, Any] = reduce(_overlaid, map(game.view, range(game.players)))
    return view


def _overlaid(one: Any, other: Any) -> Any:
    """Two seats' views have one shape, and what a seat may not see is null or is left out."""
    if isinstance(one, dict) and isinstance(other, dict):
        return {key: _overlaid(one.get(key), other.get(key)) for key in one | other}
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return list(map(_overlaid, one, other))
    return other if one is None else one
