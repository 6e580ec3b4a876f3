"""Who knows each game's gestures. Battles' are a `General`'s, since its table is pointed at."""

from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import Player
from tests.browser.heroes import HeroesPlayer
from tests.browser.overworld import OverworldPlayer
from tests.browser.tragic import TragicPlayer

KINDS = {
    "heroes": HeroesPlayer,
    "tragic": TragicPlayer,
    "berserk": BerserkPlayer,
    "overworld": OverworldPlayer,
    "battles": Player,
}
