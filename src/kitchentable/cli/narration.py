"""A recorded game, in words."""

from collections.abc import Iterator, Mapping

from kitchentable.cli.glossary import Glossary, glossary_of, report_word
from kitchentable.cli.language import say
from kitchentable.cli.wording import GameWording
from kitchentable.core.errors import listed
from kitchentable.core.game import Game, state_of
from kitchentable.core.messages import Value
from kitchentable.core.problems import excerpt
from kitchentable.core.state import State
from kitchentable.effects.state import CardState
from kitchentable.effects.view.faces import faces
from kitchentable.replays.record import BadRecord, Player, Record

TURN = "turn"


def narrate(record: Record, seat: int | None = None) -> Iterator[str]:
    """As one seat saw it, or with none, with all revealed."""
    end = record.game_at(-1)
    state = state_of(end)
    names = [_name(number, player) for number, player in enumerate(record.players)]
    wording, glossary = GameWording(state.phrasebook), _glossary_for(state)
    sought = set(names)

    def localize(value: str) -> str:
        return value if value in names else glossary(value)

    title = report_word("game", state.game_id)
    yield say("log.start", game=title, players=listed(names, say("list.and")))
    for place, entry in enumerate(record.entries):
        for event in entry.events:
            if not (event.tells_all if seat is None else event.seen_by(seat)):
                continue
            glossary.learn(event.values)
            values = state.with_names(event.values, names)
            if unknown := _unknown(values, glossary) - sought:
                sought |= unknown
                for near in (max(place - 1, 0), place):
                    _learn(record.game_at(near), glossary)
            try:
                words = wording.say({"key": f"event.{event.key}", "values": values}, localize)
            except KeyError:
                raise BadRecord("replay.damaged_event", event=excerpt(event.key)) from None
            yield f"\n{words}" if event.key == TURN else f"  {words}"
    assert end.result is not None
    winners = [name for number, name in enumerate(names) if number in end.result.winners]
    ending = report_word("ending", end.result.reason)
    if winners:
        yield "\n" + say("log.won", players=listed(winners, say("list.and")), ending=ending)
    else:
        yield "\n" + say("log.draw", ending=ending)


class ActionNarrator:
    """Words the actions of one game as they are played again."""

    def __init__(self) -> None:
        self._words: tuple[GameWording, Glossary] | None = None

    def __call__(self, game: Game, action: list[str | int]) -> str:
        english, state = game.describe(action), state_of(game)  # It refuses an illegal action.
        self._words = self._words or (GameWording(state.phrasebook), _glossary_for(state))
        wording, glossary = self._words
        if not glossary.needed:
            return english
        said = state.question.describe(state, tuple(action))
        if _unknown(said["values"], glossary):
            _learn(game, glossary)
        return wording.say(said, glossary)


def _glossary_for(state: State) -> Glossary:
    """With the cards in use, which may be a user's own, their tokens and their text."""
    glossary = glossary_of(state.game_id)
    if glossary.needed and isinstance(state, CardState):
        glossary.learn(faces(state.catalogue))
    return glossary


def _unknown(values: Mapping[str, Value], glossary: Glossary) -> set[str]:
    return {value for value in values.values() if isinstance(value, str) and glossary.lacks(value)}


def _learn(game: Game, glossary: Glossary) -> None:
    """Some names, such as a numbered warrior's, have their Russian only in the views."""
    for seat in range(game.players):
        glossary.learn(game.view(seat))


def _name(number: int, player: Player) -> str:
    if player.player.startswith("bot:"):
        return say("log.bot", number=number + 1, level=player.player.removeprefix("bot:"))
    return player.name or say("log.player", number=number + 1)
