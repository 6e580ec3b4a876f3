"""The original Berserk: two squads on a grid. Comments cite docs/rules/berserk.md by number."""

from kitchentable.games.berserk.decks import LIBRARY
from kitchentable.games.berserk.dice import DICE_RULES
from kitchentable.games.berserk.encoding import ENCODING
from kitchentable.games.berserk.grid import SIZES
from kitchentable.games.berserk.recruiting import HAND
from kitchentable.games.berserk.start import load, start
from kitchentable.games.berserk.view import BerserkView
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=BerserkView,
    encoding=ENCODING,
    choices={"size": SIZES, "dice": DICE_RULES, "draft": (False, True)},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    uploads=("deck", "cards"),
    hand=HAND,
)
