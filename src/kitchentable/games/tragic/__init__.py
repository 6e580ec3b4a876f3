"""Tragic: The Garnering, for two to six. Comments cite docs/rules/tragic.md by number.

rules/    the state, and a module for each chapter of the rulebook; effects/ runs card text
view/     what a seat may see, and previews of moves
ai/       the bots' evaluator, priors, combat tactics and weights, and the learning encoding
content/  data files: cards, decks, lessons, phrases, and errors about card text
"""

from kitchentable.effects.by_hand.acts import CardActs
from kitchentable.effects.turns import MOST_TURNS
from kitchentable.games.spec import GameSpec
from kitchentable.games.tragic.ai.encoding import ENCODING
from kitchentable.games.tragic.ai.game_ai import AI
from kitchentable.games.tragic.rules.decks import LIBRARY
from kitchentable.games.tragic.rules.saving import save, save_setup
from kitchentable.games.tragic.rules.start import load, start
from kitchentable.games.tragic.rules.turn import HAND
from kitchentable.games.tragic.view.preview import TragicPreviewer
from kitchentable.games.tragic.view.seat import TragicView, view

SPEC = GameSpec(
    id="tragic",
    start=start,
    load=load,
    save=save,
    save_setup=save_setup,
    view=view,
    view_type=TragicView,
    previewer=TragicPreviewer(),
    ai=AI,
    encoding=ENCODING,
    choices={
        "players": (2, 3, 4, 5, 6),
        "turn_limit": (None, 10, 20),
        "lasting_wounds": (False, True),
    },
    numbers={"turn_limit": range(1, MOST_TURNS + 1)},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    acts=CardActs(),
    uploads=("deck", "cards"),
    hand=HAND,
)
