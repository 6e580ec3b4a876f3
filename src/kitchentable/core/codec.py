"""Values as JSON data and back, by types that a game states, and checked on the way in.

The types are stated in `Record`s and never read from annotations, which compiling erases.
"""

from collections.abc import Callable, Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from kitchentable.core.chance import KEY_BYTES, Chance
from kitchentable.core.state import Json, Result, State
from kitchentable.core.steps import Step

T = TypeVar("T")

PLAIN = (int, bool, str, float)


class Default(NamedTuple):
    """The type of a field that older saves lack. It is left out while it has this value."""

    kind: object
    value: object


class Record:
    """A class that is saved field by field. Each is an attribute, and a keyword of `__init__`.

    The names are part of the save format. A field that is added needs a default.
    """

    def __init__(self, saved_class: Any, **fields: object) -> None:
        self.kind = saved_class
        self.fields = fields


class Converter(NamedTuple):
    """For a type that is saved some other way, as a card is by its name."""

    write: Callable[[Any], object]
    read: Callable[[Any], object]


class Codec:
    """A type is a plain one, a record's, a converter's, a list or tuple of one, or `one | None`."""

    def __init__(
        self, records: Iterable[Record], converters: Mapping[object, Converter] | None = None
    ) -> None:
        self.records = {record.kind: record.fields for record in records}
        self.steps = {kind.tag: kind for kind in self.records if issubclass(kind, Step)}
        self.converters = converters or {}

    def write(self, value: Any, kind: Any) -> Any:
        if kind in PLAIN:
            return value
        if converter := self.converters.get(kind):
            return converter.write(value)
        if value is None:
            return None
        if isinstance(kind, UnionType):
            return self.write(value, kind.__args__[0])
        if getattr(kind, "__origin__", None) in (tuple, list):
            inner = kind.__args__[0]
            if converter := self.converters.get(inner):
                return list(map(converter.write, value))
            return [self.write(item, inner) for item in value]
        return self.write_fields(value, self.records[kind])

    def read(self, data: Any, kind: Any) -> Any:
        if isinstance(kind, Default):
            kind = kind.kind
        if kind in self.converters:
            return self.converters[kind].read(data)
        if isinstance(kind, UnionType):
            inner, nothing = get_args(kind)
            assert nothing is NoneType
            return None if data is None else self.read(data, inner)
        if (container := get_origin(kind)) in (tuple, list):
            return container(self.read(item, get_args(kind)[0]) for item in expect(data, list))
        if (fields := self.records.get(kind)) is not None:
            return kind(
                **{name: self.read(data[name], fields[name]) for name in expect(data, dict)}
            )
        return expect(data, kind)

    def write_fields(self, holder: object, fields: Mapping[str, object]) -> Json:
        data = {}
        for name, kind in fields.items():
            value = getattr(holder, name)
            if not isinstance(kind, Default):
                data[name] = self.write(value, kind)
            elif value != kind.value:
                data[name] = self.write(value, kind.kind)
        return data

    def read_fields(self, data: Json, holder: object, fields: Mapping[str, object]) -> None:
        for name, kind in fields.items():
            if isinstance(kind, Default) and name not in data:
                setattr(holder, name, kind.value)
            else:
                setattr(holder, name, self.read(data[name], kind))

    def write_kernel(self, state: State) -> Json:
        """What every state has."""
        return {
            "chance": {"key": state.chance.key.hex(), "counter": state.chance.counter},
            "pending": [[step.tag, self.write(step, type(step))] for step in state.pending],
            "result": _write_result(state.result) if state.result else None,
            "to_move": state.to_move,
            "active": state.active,
        }

    def read_kernel(self, data: Json, state: State) -> None:
        key = bytes.fromhex(data["chance"]["key"])
        if len(key) != KEY_BYTES:
            raise ValueError("the chance key has the wrong length")
        state.chance = Chance(key, expect(data["chance"]["counter"], int))
        state.pending = [self.read(record, self.steps[tag]) for tag, record in data["pending"]]
        state.to_move = expect(data["to_move"], int)
        state.active = expect(data["active"], int)
        if result := data["result"]:
            winners = tuple(expect(seat, int) for seat in expect(result["winners"], list))
            state.result = Result(winners, expect(result["reason"], str))


def _write_result(result: Result) -> Json:
    return {"winners": list(result.winners), "reason": result.reason}


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value
