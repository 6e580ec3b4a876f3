"""Berserk: Heroes, a card duel for two. Comments cite docs/rules/heroes.md by number."""

from kitchentable.games.heroes.ai.encoding import ENCODING
from kitchentable.games.heroes.ai.game_ai import AI
from kitchentable.games.heroes.rules.boosters import open_boosters
from kitchentable.games.heroes.rules.decks import FORMATS, LIBRARY, SEALED
from kitchentable.games.heroes.rules.opening import HAND
from kitchentable.games.heroes.rules.saving import save, save_setup
from kitchentable.games.heroes.rules.start import load, start
from kitchentable.games.heroes.view.preview import HeroesPreviewer
from kitchentable.games.heroes.view.seat import HeroesView, view
from kitchentable.games.library import Boosters
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    id="heroes",
    start=start,
    load=load,
    save=save,
    save_setup=save_setup,
    view=view,
    view_type=HeroesView,
    previewer=HeroesPreviewer(),
    ai=AI,
    encoding=ENCODING,
    choices={"format": FORMATS},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    uploads=("deck", "cards"),
    hand=HAND,
    boosters=Boosters(SEALED, open_boosters),
)
