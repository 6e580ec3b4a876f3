"""Berserk: Heroes, a card duel for two. Comments cite docs/rules/heroes.md by number."""

from kitchentable.games.heroes.boosters import open_boosters
from kitchentable.games.heroes.decks import FORMATS, LIBRARY, SEALED
from kitchentable.games.heroes.encoding import ENCODING
from kitchentable.games.heroes.opening import HAND
from kitchentable.games.heroes.start import load, start
from kitchentable.games.heroes.view import HeroesView
from kitchentable.games.library import Boosters
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=HeroesView,
    encoding=ENCODING,
    choices={"format": FORMATS},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    uploads=("deck", "cards"),
    hand=HAND,
    boosters=Boosters(SEALED, open_boosters),
)
