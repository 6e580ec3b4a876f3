"""Naming things in events and messages: each by its id, with its name in words beside it."""

from collections.abc import Mapping
from typing import TypeAlias

from kitchentable.core.messages import Message, Value
from kitchentable.games.overworld.rules.fighters import NOBODY, Fighter
from kitchentable.games.overworld.rules.map.grid import name_of
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site

Argument: TypeAlias = Value | Card | Site | MonsterKind | Fighter | tuple[Card, ...] | None


def message_values(arguments: Mapping[str, Argument]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for role, thing in arguments.items():
        if isinstance(thing, Card | Site | MonsterKind):
            values |= {role: thing.key, "name": thing.name}
        elif isinstance(thing, Fighter):
            values |= {role: thing.id, f"{role}_name": thing.name}
        elif thing is None:
            values |= {role: NOBODY, f"{role}_name": ""}
        elif isinstance(thing, tuple):
            values |= {role: " ".join(card.key for card in thing), "names": _listed(thing)}
        elif role == "cell":
            values |= {role: thing, "where": name_of(int(thing))}
        else:
            values[role.removesuffix("_")] = thing
    return values


def message_about(key: str, /, **arguments: Argument) -> Message:
    return {"key": key, "values": message_values(arguments)}


def _listed(cards: tuple[Card, ...]) -> str:
    names = [card.name for card in cards]
    counted = ((name, names.count(name)) for name in dict.fromkeys(names))
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counted)
