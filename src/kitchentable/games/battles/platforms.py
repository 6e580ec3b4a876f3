"""Which rules this computer can play. MuJoCo, which fires the guns, is not made for them all."""

from importlib.util import find_spec

from kitchentable.core.errors import Unavailable
from kitchentable.games.battles.rules.variant import SHOOTING, Variant
from kitchentable.games.battles.variants import VARIANTS
from kitchentable.games.spec import Choice


def unavailable() -> dict[str, list[Choice]]:
    keys: list[Choice] = [key for key, variant in VARIANTS.items() if not _can_play(variant)]
    return {"rules": keys} if keys else {}


def check_playable(variant: Variant) -> None:
    """Before the battle, and not at its first shot."""
    if not _can_play(variant):
        raise Unavailable("battles.no_mujoco")


def _can_play(variant: Variant) -> bool:
    return SHOOTING not in variant.phases or find_spec("mujoco") is not None
