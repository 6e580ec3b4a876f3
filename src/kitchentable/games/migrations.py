"""Saves that an earlier version made, brought to the present format one format at a time.

To change the format, raise `FORMAT` in core/saving.py and add a step to `STEPS`. A set-up and a
state have a format each: a table stores its set-up once, and may play on under later versions.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.parsing.text import parse_effects
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.migrations import effects_from_1, text_from_1
from kitchentable.core.saving import FORMAT, formats_of
from kitchentable.core.state import Json
from kitchentable.games.spec import GameSpec


class Migration(NamedTuple):
    """Neither part changes what it is given."""

    setup: Callable[[GameSpec, Json], Json]
    state: Callable[[GameSpec, Json, Json], Json]
    """Takes the set-up in the same format, and then the state."""


def _setup_from_1(spec: GameSpec, setup: Json) -> Json:
    if not spec.library:
        return setup
    words = spec.library.vocabulary
    cards = [
        row | {"text": text_from_1(row["text"], row["type"], words)} if "text" in row else row
        for row in setup["cards"]
    ]
    return setup | {"cards": cards}


def _state_from_1(spec: GameSpec, setup: Json, state: Json) -> Json:
    if not spec.library:
        return state
    words, cards = spec.library.vocabulary, {row["name"]: row for row in setup["cards"]}

    def reworded(record: Json) -> Json:
        if "effects" not in record:
            return record
        return record | {"effects": effects_from_1(record["effects"], cards[record["card"]], words)}

    migrated: Json = _each_record(state, reworded)
    return migrated


FIELDS_OF_2 = {
    "work": "context",
    "fallen": "dead",
    "openings": "ambush_windows",
    "lasting": "permanent",
    "passing": "temporary",
}
TAGS_OF_2 = {"shed": "discard cards"}


def effects_from_2(source: str, vocabulary: Vocabulary) -> object:
    """Format 2 holds what is left of an effect in standard English, and format 3 as tagged data.

    This uses today's parser and codec, and must still give format 3, however those grow.
    tests/fixtures/effects-2 holds it to that. Where a change breaks that test, undo the change
    here: reword the text before it is parsed, or the data after it is written.
    """
    return tree_codec(vocabulary).write(parse_effects(source, vocabulary))


def _state_from_2(spec: GameSpec, setup: Json, state: Json) -> Json:
    """No text of format 2 can ask what set off its trigger, so that is left unknown."""
    if not spec.library:
        return state
    words = spec.library.vocabulary

    def converted(record: Json) -> Json:
        if "effects" in record:
            record = record | {"effects": effects_from_2(record["effects"], words), "event": None}
        return {FIELDS_OF_2.get(name, name): value for name, value in record.items()}

    migrated: Json = _each_record(state, converted)
    migrated["pending"] = [[TAGS_OF_2.get(tag, tag), step] for tag, step in migrated["pending"]]
    return migrated


def _each_record(data: Any, change: Callable[[Json], Json]) -> Any:
    """A copy of some JSON in which each object is changed, the innermost first."""
    if isinstance(data, list):
        return [_each_record(item, change) for item in data]
    if isinstance(data, dict):
        return change({key: _each_record(value, change) for key, value in data.items()})
    return data


STEPS = {
    1: Migration(_setup_from_1, _state_from_1),
    2: Migration(lambda spec, setup: setup, _state_from_2),
}
"""By the format that each reads."""


def migrated(spec: GameSpec, saved: Json) -> tuple[Json, Json]:
    """A save's set-up and state, in the present format."""
    setup, state = saved["setup"], saved["state"]
    setup_format, state_format = formats_of(saved)
    for format in range(min(setup_format, state_format), FORMAT):
        if state_format <= format:
            state = STEPS[format].state(spec, setup, state)
        if setup_format <= format:
            setup = STEPS[format].setup(spec, setup)
    return setup, state
