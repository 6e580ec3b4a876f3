"""The save format: a versioned envelope, and plain records of dataclasses such as steps."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import orjson

from kitchentable.core.chance import KEY_BYTES, Chance
from kitchentable.core.game import Game, state_of
from kitchentable.core.state import Json, Result, State
from kitchentable.core.steps import Step

T = TypeVar("T")

FORMAT = 2
"""Earlier formats are read through games/migrations.py."""
PLAIN = (int, bool, str, float)


def dumps(game: Game) -> str:
    """A game as JSON. Equal games give equal text."""
    return to_json(save_setup(game) | save_state(game))


def save_setup(game: Game) -> Json:
    state = state_of(game)
    return {"game": state.game_id, "setup_format": FORMAT, "setup": state.save_setup()}


def save_state(game: Game) -> Json:
    return {"format": FORMAT, "state": state_of(game).save()}


def to_json(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def encoded(data: object) -> bytes:
    """As `to_json`, but quicker. Sorted keys can tell nothing of the order of a hidden pile."""
    try:
        return orjson.dumps(data, option=orjson.OPT_SORT_KEYS)
    except TypeError:  # It takes no number beyond 64 bits, and no half of a surrogate pair.
        return to_json(data).encode()


def packed(data: Json) -> bytes:
    return zlib.compress(encoded(data), level=1)


def unpacked(blob: bytes) -> Json:
    data: Json = json.loads(zlib.decompress(blob))
    return data


def check_envelope(data: object) -> Json:
    if not isinstance(data, dict) or not {"format", "game", "setup", "state"} <= data.keys():
        raise ValueError("This is not a saved kitchentable game.")
    for format in formats_of(data):
        if type(format) is not int or not 1 <= format <= FORMAT:
            raise ValueError(
                f"This game was saved in format {format!r}, and this version reads formats up to "
                f"{FORMAT}. Upgrade kitchentable to open it."
            )
    return data


def formats_of(saved: Json) -> tuple[int, int]:
    """Those of its set-up and of its state. A set-up of the first format names none."""
    return saved.get("setup_format", 1), saved["format"]


class Form(NamedTuple):
    """How values of one type are written and read."""

    write: Callable[[Any], object]
    read: Callable[[Any], object]


class Records:
    """Writes and reads values by their type annotations, checking each on the way in."""

    def __init__(self, steps: Iterable[type[Step[Any]]], forms: Mapping[object, Form]) -> None:
        self.steps = {step.tag: step for step in steps}
        self.forms = forms

    def write(self, value: Any, kind: Any) -> Any:
        if kind in PLAIN:
            return value
        if form := self.forms.get(kind):
            return form.write(value)
        if value is None:
            return None
        if isinstance(kind, UnionType):
            return self.write(value, kind.__args__[0])
        if getattr(kind, "__origin__", None) in (tuple, list):
            inner = kind.__args__[0]
            if form := self.forms.get(inner):
                return list(map(form.write, value))
            return [self.write(item, inner) for item in value]
        if is_dataclass(value):
            hints = field_types(kind)
            return {name: self.write(getattr(value, name), hint) for name, hint in hints.items()}
        return value

    def read(self, data: Any, kind: Any) -> Any:
        if kind in self.forms:
            return self.forms[kind].read(data)
        if isinstance(kind, UnionType):
            inner, nothing = get_args(kind)
            assert nothing is NoneType
            return None if data is None else self.read(data, inner)
        if (container := get_origin(kind)) in (tuple, list):
            return container(self.read(item, get_args(kind)[0]) for item in expect(data, list))
        if isinstance(kind, type) and is_dataclass(kind):
            # A field added since the save was made is missing from it, and takes its default.
            hints = field_types(kind)
            return kind(**{name: self.read(data[name], hints[name]) for name in expect(data, dict)})
        return expect(data, kind)

    def write_kernel(self, state: State) -> Json:
        return {
            "chance": {"key": state.chance.key.hex(), "counter": state.chance.counter},
            "pending": [[step.tag, self.write(step, type(step))] for step in state.pending],
            "result": state.result and state.result._asdict(),
            "to_move": state.to_move,
        }

    def read_kernel(self, data: Json, state: State) -> None:
        key = bytes.fromhex(data["chance"]["key"])
        if len(key) != KEY_BYTES:
            raise ValueError("the chance key has the wrong length")
        state.chance = Chance(key, expect(data["chance"]["counter"], int))
        state.pending = [self.read(record, self.steps[tag]) for tag, record in data["pending"]]
        state.to_move = expect(data["to_move"], int)
        if result := data["result"]:
            winners = self.read(result["winners"], tuple[int, ...])
            state.result = Result(winners, expect(result["reason"], str))


@cache
def field_types(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value
