"""Berserk: Heroes, a card duel for two. Comments cite docs/rules/heroes.md by number.

rules/    the state, and a module for each chapter of the rulebook; effects/ runs card text
view/     what a seat may see, and previews of moves
ai/       the bots' evaluator, priors, search and weights, and the learning encoding
content/  data files: cards, decks, lessons and phrases
"""

from kitchentable.effects.by_hand.acts import CardActs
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
    acts=CardActs(),
    uploads=("deck", "cards"),
    hand=HAND,
    boosters=Boosters(SEALED, open_boosters),
)
