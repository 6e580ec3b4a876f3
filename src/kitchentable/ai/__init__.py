"""Bots and the coach. They know a game only by its evaluator and its priors."""

import re

from kitchentable.ai.bots import Bot, EasyBot, GreedyBot, RandomBot, SearchBot
from kitchentable.core.errors import CodedError

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "medium": GreedyBot,
    "hard": SearchBot,
}

__all__ = ["BOTS", "Bot", "bot"]


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name. With one seed and the same knowledge, it makes the same choices."""
    if isinstance(name, str) and name in BOTS:
        return BOTS[name](seed)
    if found := re.fullmatch(r"hard:([1-9][0-9]{0,8})", str(name)):
        return SearchBot(seed, int(found[1]))
    raise CodedError("game.unknown_bot", name=str(name)[:100], bots=list(BOTS))
