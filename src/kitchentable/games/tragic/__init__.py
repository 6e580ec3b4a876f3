"""Tragic: The Garnering, for two to six. Comments cite docs/rules/tragic.md by number."""

from kitchentable.games.spec import GameSpec
from kitchentable.games.tragic.decks import LIBRARY
from kitchentable.games.tragic.encoding import ENCODING
from kitchentable.games.tragic.start import load, start
from kitchentable.games.tragic.turn import HAND, LONGEST_LIMIT
from kitchentable.games.tragic.view import TragicView

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=TragicView,
    encoding=ENCODING,
    choices={
        "players": (2, 3, 4, 5, 6),
        "turn_limit": (None, 10, 20),
        "lasting_wounds": (False, True),
    },
    numbers={"turn_limit": range(1, LONGEST_LIMIT + 1)},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    uploads=("deck", "cards"),
    hand=HAND,
)
