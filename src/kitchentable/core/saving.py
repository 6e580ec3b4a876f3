"""The envelope of a save: its format, its set-up and its state."""

import json
import zlib

import orjson

from kitchentable.core.errors import CodedError
from kitchentable.core.game import Game, state_of, type_of
from kitchentable.core.state import Json

FORMAT = 3
"""Earlier formats are read through games/migrations.py."""


def dumps(game: Game) -> str:
    """A game as JSON. Equal games give equal text."""
    return to_json(save_setup(game) | save_state(game))


def save_setup(game: Game) -> Json:
    state = state_of(game)
    return {"game": state.game_id, "setup_format": FORMAT, "setup": type_of(game).save_setup(state)}


def save_state(game: Game) -> Json:
    return {"format": FORMAT, "state": type_of(game).save(state_of(game))}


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
        raise CodedError("save.not_a_save")
    for format in formats_of(data):
        if type(format) is not int or not 1 <= format <= FORMAT:
            raise CodedError("save.too_new", format=repr(format), most=FORMAT)
    return data


def formats_of(saved: Json) -> tuple[int, int]:
    """Those of its set-up and of its state. A set-up of the first format names none."""
    return saved.get("setup_format", 1), saved["format"]
