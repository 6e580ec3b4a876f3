"""All that leaves the server about a table is built here, from one seat's view."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Any

from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.messages import Message
from kitchentable.games import spec_of
from kitchentable.server import clocks
from kitchentable.server.model import Moment
from kitchentable.server.schemas import ALL, LiveStep, RoomState, SeatInfo, TableState, Viewpoint
from kitchentable.server.table import Table


def table_state(
    table: Table, moment: Moment | None, seats: Sequence[int], sound_since: float
) -> TableState:
    state: TableState = {
        "id": table.id,
        "game": table.heading.game,
        "options": _options(table, seats),
        "seats": _seats(table, seats),
        "step": moment.step if moment else table.step,
        "back_to": moment.back_to if moment else None,
        "to_move": None,
        "view": None,
        "actions": [],
        "result": None,
        "seconds_left": clocks.battle_time_left(table),
        "clocks": clocks.readings(table, sound_since),
    }
    if moment:
        game = moment.game
        deciding = game.to_move in seats
        state["view"] = _view(game, game.to_move if deciding else seats[0] if seats else None)
        if deciding and not table.seats[game.to_move].stand_in:
            state["actions"] = [list(action) for action in game.actions()]
        if game.result:
            state["result"] = {"winners": list(game.result.winners), "reason": game.result.reason}
        else:
            state["to_move"] = game.to_move
    return state


def live_step(table: Table, moment: Moment, seats: Sequence[int], sound_since: float) -> LiveStep:
    state = table_state(table, moment, seats, sound_since)
    return {**state, "events": heard(moment.events, listener(seats))}


def past_step(
    table: Table, moment: Moment, seats: Sequence[int], viewpoint: Viewpoint | None
) -> LiveStep:
    """A step of a replay. Whether its viewpoint may be shown is for the caller to check."""
    step = live_step(table, moment, seats, 0)
    step["actions"], step["seconds_left"] = [], None
    step["clocks"] = list(moment.clocks) if moment.clocks else None
    if viewpoint is not None:
        game = moment.game
        step["view"] = game.view(viewpoint) if isinstance(viewpoint, int) else _all_revealed(game)
        step["events"] = heard(moment.events, viewpoint)
    return step


def room_state(table: Table, seats: Sequence[int], sound_since: float, after: int = 0) -> RoomState:
    """The chat is for players alone, and is given from `after` on."""
    crowd, request = table.presence.everyone, table.request
    people = [seat.seat for seat in table.seats if seat.token_hash and not seat.bot]
    chat = [remark for remark in table.room.chat if seats and remark.number > after]
    return {
        "step": table.step,
        "seats": _seats(table, seats),
        "connected": crowd.seats,
        "gone": [seat for seat in people if table.presence.has_left(seat)],
        "spectators": crowd.spectators,
        "chat": [{"number": number, "seat": seat, "text": text} for number, seat, text in chat],
        "undo": {"seat": request.seat, "waiting": request.waiting} if request else None,
        "rematch": table.room.rematch,
        "hints": {
            "on": table.hints_are_on,
            "agreed": [seat.seat for seat in table.seats if seat.allows_hints],
        },
        "clocks": clocks.readings(table, sound_since),
        "ticking": clocks.running_for(table),
    }


def listener(seats: Sequence[int]) -> int | None:
    """Players who share a screen share its log, so it tells them only what all may hear."""
    return seats[0] if len(seats) == 1 else None


def heard(events: Sequence[Event], viewpoint: Viewpoint | None) -> list[Message]:
    return [
        {"key": event.key, "values": event.values}
        for event in events
        if (event.tells_all if viewpoint == ALL else event.seen_by(viewpoint))
    ]


@lru_cache(maxsize=64)
def _view(game: Game, seat: int | None) -> dict[str, Any]:
    """Spectators and a player's tabs share a view. A step's game never changes."""
    return game.view(seat)


def _options(table: Table, seats: Sequence[int]) -> dict[str, Any]:
    """An uploaded deck may be sealed, and whoever has its id can deal it, so others get null."""
    options, spec = table.heading.options, spec_of(table.heading.game)
    if not (spec.library and options.get("decks")):
        return options
    decks = enumerate(options["decks"])
    return options | {
        "decks": [d if seat in seats or d in spec.decks else None for seat, d in decks]
    }


def _seats(table: Table, seats: Sequence[int]) -> list[SeatInfo]:
    return [
        {
            "player": seat.player,
            "name": seat.name,
            "mine": seat.seat in seats,
            "taken": seat.taken,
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
