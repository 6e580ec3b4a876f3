"""Which rules this computer can play. MuJoCo, which fires the guns, is not made for them all."""

from importlib.util import find_spec

from kitchentable.core.errors import Unavailable
from kitchentable.games.battles.rules.rule_sets import RULE_SETS, SHOOTING, RuleSet
from kitchentable.games.spec import Choice


def barred() -> dict[str, list[Choice]]:
    keys: list[Choice] = [key for key, rules in RULE_SETS.items() if not _can_play(rules)]
    return {"rules": keys} if keys else {}


def check_playable(rules: RuleSet) -> None:
    """Before the battle, and not at its first shot."""
    if not _can_play(rules):
        raise Unavailable(
            "Guns in Fantasy Battles need MuJoCo (the package mujoco-core), which is not "
            "installed, and is not made for Intel Macs, Windows on ARM or Alpine. "
            "The Castle rules have no guns, and can be played."
        )


def _can_play(rules: RuleSet) -> bool:
    return SHOOTING not in rules.phases or find_spec("mujoco") is not None
