"""Fantasy Battles, a toy-soldier wargame. Comments cite docs/rules/battles.md by number."""

from kitchentable.games.battles.kit import BATTLEFIELDS
from kitchentable.games.battles.rule_sets import RULE_SETS
from kitchentable.games.battles.start import USUAL, load, start
from kitchentable.games.battles.view import BattlesView
from kitchentable.games.spec import GameSpec

SPEC = GameSpec(
    start=start,
    load=load,
    view_type=BattlesView,
    choices={
        "rules": tuple(RULE_SETS),
        "players": (2, 3, 4),
        "battlefield": (USUAL, *BATTLEFIELDS),
    },
    inputs=("position",),
)
