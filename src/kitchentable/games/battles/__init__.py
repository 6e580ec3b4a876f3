"""Fantasy Battles, a toy-soldier wargame. Comments cite docs/rules/battles.md by number."""

from kitchentable.games.battles import terms
from kitchentable.games.battles.encoding import ENCODING
from kitchentable.games.battles.kit import BATTLEFIELDS, LAYOUTS, bundled
from kitchentable.games.battles.muster.barracks import Barracks
from kitchentable.games.battles.platforms import barred
from kitchentable.games.battles.rule_sets import RULE_SETS
from kitchentable.games.battles.start import load, start
from kitchentable.games.battles.view_types import BattlesView
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=BattlesView,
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
    barred=barred,
    slow=True,
)
