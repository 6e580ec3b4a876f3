"""Players that know only the protocol. They look at resampled copies, so none can cheat."""

import re

from kitchentable.bots.base import Bot
from kitchentable.bots.chancer import RandomBot
from kitchentable.bots.greedy import EasyBot, GreedyBot
from kitchentable.bots.search import SearchBot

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
    raise ValueError(
        f"There is no bot {name!r}. The bots are {', '.join(BOTS)} and hard:N, "
        "for N iterations of search."
    )
