"""The original Berserk: two squads on a grid. Comments cite docs/rules/berserk.md by number.

rules/    the state, the grid, and a module for each chapter of the rulebook
view/     what a seat may see, and previews of attacks
ai/       the bots' evaluator, priors and weights, and the learning encoding
content/  data files: cards, decks, lessons, phrases, and errors about card text
"""

from kitchentable.effects.by_hand.acts import CardActs
from kitchentable.games.berserk.ai.encoding import ENCODING
from kitchentable.games.berserk.ai.game_ai import AI
from kitchentable.games.berserk.rules.decks import LIBRARY
from kitchentable.games.berserk.rules.dice import DICE_RULES
from kitchentable.games.berserk.rules.grid import SIZES
from kitchentable.games.berserk.rules.saving import save, save_setup
from kitchentable.games.berserk.rules.squads.recruiting import HAND
from kitchentable.games.berserk.rules.start import load, start
from kitchentable.games.berserk.view.preview import BerserkPreviewer
from kitchentable.games.berserk.view.seat import BerserkView, view
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    id="berserk",
    start=start,
    load=load,
    save=save,
    save_setup=save_setup,
    view=view,
    view_type=BerserkView,
    previewer=BerserkPreviewer(),
    ai=AI,
    encoding=ENCODING,
    choices={"size": SIZES, "dice": DICE_RULES, "draft": (False, True)},
    inputs=("decks", "cards", "position"),
    library=LIBRARY,
    acts=CardActs(),
    uploads=("deck", "cards"),
    hand=HAND,
)
