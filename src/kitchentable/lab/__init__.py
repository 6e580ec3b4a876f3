"""Experiments with many games. `env` is public, and the modules are internal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.games.encoding import Overflow

if TYPE_CHECKING:
    from kitchentable.lab.environment import Environment

__all__ = ["Overflow", "env"]


def env(
    game: str, *, most_actions: int | None = None, render_mode: str | None = None, **options: object
) -> Environment:
    """A PettingZoo AEC environment. The options are those of `new_game`."""
    try:
        import pettingzoo  # noqa: F401
    except ImportError:
        raise ImportError(
            "env needs PettingZoo. In a checkout: pip install '.[learning]'"
        ) from None
    from kitchentable.lab.environment import Environment

    return Environment(game, options, most_actions, render_mode)
