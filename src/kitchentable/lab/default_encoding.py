"""The encoding of a game that has none of its own.

The view's type gives the layout. Some seeded random games give what a type cannot: the words in
use, and how long each list gets.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from random import Random
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

from kitchentable.core.asking import Asking
from kitchentable.core.game import Game
from kitchentable.games import new_game, spec_of
from kitchentable.games.encoding import ASKING, Encoding, Entries, Layout, Rows

SAMPLED_POSITIONS = 1000
HEADROOM = 2  # Play that is not random may well get further.
LEAST_ROOM = 4
SCALARS = (str, int, float, bool)


def default_encoding(game_id: str, options: Mapping[str, object]) -> Encoding:
    """It is the same on every run, for the same rules and options."""
    views, menus = [], []
    for game in islice(_random_positions(game_id, options), SAMPLED_POSITIONS):
        views += [game.view(seat) for seat in range(game.players)]
        menus.append(game.actions())
    layout = layout_of([spec_of(game_id).view_type], views, "view")
    words = {*_words_in(views), *_words_in(menus)}
    return Encoding(
        lambda state, cards: layout,
        lambda state: words,
        most_actions=_room_for(menus),
        longest_action=_room_for([action for menu in menus for action in menu]),
    )


def layout_of(types: Sequence[Any], samples: Sequence[Any], name: str) -> Layout:
    """For a part of a view that is of one of these types, and was seen to have these values."""
    samples = [sample for sample in samples if sample is not None]
    types = [member for each in types for member in _members(each, samples)]
    origins = {get_origin(each) or each for each in types}
    if origins <= {*SCALARS, Literal}:
        return None
    if origins == {Asking}:  # Its options only put the actions into words.
        return ASKING
    if all(map(is_typeddict, origins)):
        return _fields_of(types, samples, name)
    if origins <= {list, tuple, Sequence}:
        inner = [item for each in types for item in get_args(each) or [Any] if item is not ...]
        items = [item for sample in samples for item in sample]
        return Rows(_room_for(samples), layout_of(inner, items, name))
    if origins <= {dict, Mapping}:
        inner = [(get_args(each) or [Any])[-1] for each in types]
        values = [value for sample in samples for value in sample.values()]
        return Entries(_room_for(samples), layout_of(inner, values, name))
    raise TypeError(f"{name} has no one shape to lay out. Give the game's GameSpec an encoding.")


def _fields_of(types: Sequence[Any], samples: Sequence[Mapping[str, Any]], name: str) -> Layout:
    """A union has the fields of all of its members."""
    fields: dict[str, list[Any]] = {}
    for each in types:
        for key, hint in get_type_hints(each).items():
            fields.setdefault(key, []).append(hint)
    return {
        key: layout_of(hints, [sample.get(key) for sample in samples], f"{name}.{key}")
        for key, hints in fields.items()
    }


def _members(hint: Any, samples: Sequence[Any]) -> list[Any]:
    """What a value that is not null may be. Where the type does not say, the samples do."""
    if hint in (Any, object):
        return list(dict.fromkeys(map(type, samples)))
    if get_origin(hint) in (Union, UnionType):
        return [member for each in get_args(hint) for member in _members(each, samples)]
    return [] if hint is NoneType else [hint]


def _room_for(samples: Sequence[Any]) -> int:
    return max(HEADROOM * max(map(len, samples), default=0), LEAST_ROOM)


def _random_positions(game_id: str, options: Mapping[str, object]) -> Iterator[Game]:
    chance = Random(0)
    for seed in count():
        game = new_game(game_id, seed, **options)
        yield game
        while not game.over:
            game.apply(chance.choice(game.actions()))
            yield game


def _words_in(data: object) -> Iterator[str]:
    """With a mapping's keys, which `Entries` writes."""
    if isinstance(data, str) and data:
        yield data
    elif isinstance(data, Mapping):
        yield from _words_in(list(data.items()))
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _words_in(item)
