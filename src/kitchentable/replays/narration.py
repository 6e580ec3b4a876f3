"""A recorded game, in words."""

from collections.abc import Iterator

from kitchentable.core.errors import listed
from kitchentable.core.game import state_of
from kitchentable.core.problems import excerpt
from kitchentable.replays.record import BadRecord, Player, Record

TURN = "turn"


def narrate(record: Record, seat: int | None = None) -> Iterator[str]:
    """As one seat saw it, or with none, with all revealed."""
    end = record.game_at(-1)
    state = state_of(end)
    names = [_name(number, player) for number, player in enumerate(record.players)]
    yield f"A game of {state.game_id} between {listed(names, 'and')}."
    for entry in record.entries:
        for event in entry.events:
            if not (event.tells_all if seat is None else event.seen_by(seat)):
                continue
            values = state.with_names(event.values, names)
            try:
                words = state.phrasebook.say({"key": f"event.{event.key}", "values": values})
            except KeyError:
                raise BadRecord("replay.damaged_event", event=excerpt(event.key)) from None
            yield f"\n{words}" if event.key == TURN else f"  {words}"
    assert end.result is not None
    winners = [name for number, name in enumerate(names) if number in end.result.winners]
    verdict = f"{listed(winners, 'and')} won" if winners else "A draw"
    yield f"\n{verdict}: {end.result.reason}."


def _name(number: int, player: Player) -> str:
    if player.player.startswith("bot:"):
        return f"Bot {number + 1} ({player.player.removeprefix('bot:')})"
    return player.name or f"Player {number + 1}"
