"""Overworld, a card and board game. Comments cite docs/rules/overworld.md by number.

    rules/     the state and the rules, in layers
    view/      what a seat may see, previews, and the text of cards
    ai/        the bots' policies, evaluator and weights, and the learning encoding
    danger.py  the estimated cost of a fight, for the view and the bots
    content/   data files: cards, monsters, sites, lessons and phrases

No rule names a particular card or monster: each is a row of numbers and traits in content/. The
page's sprites are text files in web/src/games/overworld/art/, with a letter for each pixel.
"""

from functools import partial

from kitchentable.games.overworld.ai.encoding import ENCODING
from kitchentable.games.overworld.ai.game_ai import AI
from kitchentable.games.overworld.rules.saving import save, save_setup
from kitchentable.games.overworld.rules.setup.start import load, start
from kitchentable.games.overworld.rules.turns.turn import DRAWS
from kitchentable.games.overworld.view.preview import OverworldPreviewer
from kitchentable.games.overworld.view.seat import OverworldView, view
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    id="overworld",
    start=start,
    load=load,
    save=save,
    save_setup=save_setup,
    # In a fight, a player is shown what `medium` would do.
    view=partial(view, advice=AI.default),
    view_type=OverworldView,
    previewer=OverworldPreviewer(),
    ai=AI,
    encoding=ENCODING,
    choices={"players": (2, 3, 4), "pace": tuple(DRAWS)},
    inputs=("position", "tables"),
)
