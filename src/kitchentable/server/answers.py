"""All that leaves the server about a table is built here, from one seat's view."""

from collections.abc import Sequence

from kitchentable.bots import BOTS
from kitchentable.core.events import Event
from kitchentable.core.messages import Message
from kitchentable.effects.faces import face
from kitchentable.games import spec_of
from kitchentable.server.schemas import DeckInfo, GameInfo, LiveStep, TableState
from kitchentable.server.store import Moment
from kitchentable.server.tables import Table


def table_state(table: Table, moment: Moment | None, seats: Sequence[int]) -> TableState:
    state: TableState = {
        "id": table.heading.id,
        "game": table.heading.game,
        "options": table.heading.options,
        "seats": [
            {"player": s.player, "name": s.name, "mine": s.seat in seats, "taken": not s.free}
            for s in table.seats
        ],
        "step": moment.step if moment else table.step,
        "to_move": None,
        "view": None,
        "actions": [],
        "result": None,
        "seconds_left": table.seconds_left,
    }
    if moment:
        game = moment.game
        deciding = game.to_move in seats
        state["view"] = game.view(game.to_move if deciding else seats[0] if seats else None)
        state["actions"] = [list(action) for action in game.actions()] if deciding else []
        if game.result:
            state["result"] = {"winners": list(game.result.winners), "reason": game.result.reason}
        else:
            state["to_move"] = game.to_move
    return state


def live_step(table: Table, moment: Moment, seats: Sequence[int]) -> LiveStep:
    return {**table_state(table, moment, seats), "events": heard(moment.events, seats)}


def heard(events: Sequence[Event], seats: Sequence[int]) -> list[Message]:
    """Players who share a screen share its log, so it tells them only what all may hear."""
    seat = seats[0] if len(seats) == 1 else None
    return [{"key": event.key, "values": event.values} for event in events if event.seen_by(seat)]


def game_info(game: str) -> GameInfo:
    spec = spec_of(game)
    decks: list[DeckInfo] = []
    if library := spec.library:
        for name, title, format, about, _ in library.decks.values():
            deck = library.read(name, library.bundled)
            cover = face((deck.leaders + deck.main)[0].card)
            decks.append(DeckInfo(name=name, title=title, format=format, about=about, cover=cover))
    options = {name: list(values) for name, values in spec.choices.items()}
    return {"id": game, "options": options, "decks": decks, "bots": list(BOTS)}
