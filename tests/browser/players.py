"""Who knows each game's gestures. Battles' are in `BattlesPlayer`, which wraps a `Player`."""

from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import Player
from tests.browser.heroes import HeroesPlayer
from tests.browser.overworld import OverworldPlayer
from tests.browser.tragic import TragicPlayer

PLAYERS = {
    "heroes": HeroesPlayer,
    "tragic": TragicPlayer,
    "berserk": BerserkPlayer,
    "overworld": OverworldPlayer,
    "battles": Player,
}
