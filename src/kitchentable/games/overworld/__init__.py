"""Overworld, a card and board game. Comments cite docs/rules/overworld.md by number."""

from kitchentable.games.overworld.encoding import ENCODING
from kitchentable.games.overworld.start import load, start
from kitchentable.games.overworld.turn import DRAWS
from kitchentable.games.overworld.view import OverworldView
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=OverworldView,
    encoding=ENCODING,
    choices={"players": (2, 3, 4), "pace": tuple(DRAWS)},
    inputs=("position", "tables"),
)
