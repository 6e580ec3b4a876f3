"""Saves that an earlier version made, brought to the present format one format at a time.

To change the format, raise `FORMAT` in core/saving.py and add a step to `STEPS`. A set-up and a
state have a format each: a table stores its set-up once, and may play on under later versions.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from kitchentable.cards.language.migrations import effects_from_1, text_from_1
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

    def reworded(data: Any) -> Any:
        """Each effect under way, in whatever step it waits."""
        if isinstance(data, list):
            return list(map(reworded, data))
        if not isinstance(data, dict):
            return data
        if "effects" not in data:
            return {key: reworded(value) for key, value in data.items()}
        return data | {"effects": effects_from_1(data["effects"], cards[data["card"]], words)}

    migrated: Json = reworded(state)
    return migrated


STEPS = {1: Migration(_setup_from_1, _state_from_1)}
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
