"""Fantasy Battles, a toy-soldier wargame. Comments cite docs/rules/battles.md by number."""

from kitchentable.games.battles.ai.encoding import ENCODING
from kitchentable.games.battles.ai.game_ai import AI
from kitchentable.games.battles.muster.barracks import Barracks
from kitchentable.games.battles.rules import terms
from kitchentable.games.battles.rules.kit import BATTLEFIELDS, LAYOUTS, bundled
from kitchentable.games.battles.rules.platforms import barred
from kitchentable.games.battles.rules.rule_sets import RULE_SETS
from kitchentable.games.battles.rules.saving import save, save_setup
from kitchentable.games.battles.rules.start import load, start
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
        "rules": tuple(RULE_SETS),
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
    armies=Barracks(),
    uploads=("deck", "layout"),
    unavailable=barred,
    slow=True,
)
