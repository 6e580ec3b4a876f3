"""Fantasy Battles, a toy-soldier wargame. Comments cite docs/rules/battles.md by number.

Each folder imports only from those below it:

    measuring/   reach, routes, odds and group moves, for the page
    view/, ai/   what a seat may see; the bots' evaluator, priors and weights
    variants/    the five rule sets, an object each
    armies/      army files, battlefield files and options, for Empire and Ultra
    rules/       the state, and the rules that the rule sets share
    components/  the units, cards and battlefields of one game, which its save includes
    shots/       ballistics, simulated in MuJoCo or estimated
    board/       geometry, terrain, pieces and pathfinding
    content/     data files: units, armies, battlefields, magic cards, lessons and phrases
"""

from kitchentable.games.battles.ai.encoding import ENCODING
from kitchentable.games.battles.ai.game_ai import AI
from kitchentable.games.battles.armies.ready import ArmyLibrary
from kitchentable.games.battles.components import terms
from kitchentable.games.battles.components.bundled import BATTLEFIELDS, LAYOUTS, bundled
from kitchentable.games.battles.platforms import unavailable
from kitchentable.games.battles.saving import load, save, save_setup
from kitchentable.games.battles.start import start
from kitchentable.games.battles.variants import VARIANTS
from kitchentable.games.battles.view.preview import BattlesPreviewer
from kitchentable.games.battles.view.seat import view
from kitchentable.games.battles.view.types import BattlesView
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    id="battles",
    start=start,
    load=load,
    save=save,
    save_setup=save_setup,
    view=view,
    view_type=BattlesView,
    previewer=BattlesPreviewer(),
    ai=AI,
    encoding=ENCODING,
    choices={
        "rules": tuple(VARIANTS),
        "players": (2, 3, 4),
        "battlefield": (terms.USUAL, *BATTLEFIELDS, *LAYOUTS),
        "budget": (None, *terms.USUAL_BUDGETS),
        "victory": (terms.ROUT, terms.TURNS, terms.TIME, *bundled("scenarios")),
        "turns": (None,),
        "minutes": (None,),
        "deployment": terms.DEPLOYMENTS,
        "fortifications": terms.FORTIFICATIONS,
        **dict.fromkeys(("command", "crawling", "terrain"), (None, True, False)),
    },
    numbers={"budget": terms.BUDGETS, "turns": terms.TURN_COUNTS, "minutes": terms.MINUTES},
    inputs=("position", "decks", "layout"),
    armies=ArmyLibrary(),
    uploads=("deck", "layout"),
    unavailable=unavailable,
    slow=True,
)
