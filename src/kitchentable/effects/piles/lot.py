"""An effect on cards out of play, as data: who does what to which of them, and from where."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.verbs.zones.destination import GRAVEYARD, HAND, Destination

Deed: TypeAlias = Literal["put", "look", "reveal", "choose", "search", "discard", "mill", "draw"]
Source: TypeAlias = Literal[
    "hand", "graveyard", "exile", "deck", "top", "bottom", "until", "exiled", "", "among", "rest"
]
"""`until` is from the top of the deck down to the first card that fits, and `exiled` is what this
card has exiled. The last three are what earlier words took: "it", "one of them", "the rest"."""
Owner: TypeAlias = Literal[Who, "anyone", "any opponent"]
"""The last two pool their piles. "You" is whoever does it."""

FOLLOWED = ("", "among", "rest")
POOLED = ("anyone", "any opponent")


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Lot(Effect):
    who: Who
    deed: Deed
    cards: Selector
    """Its `pick` says how they are picked, and `amount` how many."""
    amount: Amount
    optional: bool
    """Fewer may be picked: "up to 2", or of them all "any number"."""
    source: Source
    whose: Owner
    to: Destination | None

    @property
    def destination(self) -> Destination | None:
        return self.to or {"discard": GRAVEYARD, "mill": GRAVEYARD, "draw": HAND}.get(self.deed)

    @property
    def zone(self) -> str:
        """That which the cards are in, unless earlier words say."""
        if self.source in ("top", "bottom", "until"):
            return "deck"
        return "exile" if self.source == "exiled" else self.source

    @property
    def reads_the_deck(self) -> bool:
        return self.zone == "deck" or bool(self.to and self.to.zone in ("top", "bottom", "deck"))

    @property
    def is_own(self) -> bool:
        """The pile is that of whoever does it."""
        return self.whose == "you" and self.source not in {*FOLLOWED, "exiled"}

    @property
    def is_plain(self) -> bool:
        """Any card will do."""
        cards = self.cards
        return cards.nouns in ((), (ANY_CARD,)) and not cards.has_filters and not cards.other

    @property
    def is_whole(self) -> bool:
        return self.cards.pick == "all" and not self.optional

    @property
    def way(self) -> str:
        ways = {"exile": "exile", "hand": "return", "play": "return"}
        return ways.get(self.to.zone, "put") if self.to else self.deed

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,)

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)


def any_card(game: Vocabulary) -> Selector:
    return Selector("target", (ANY_CARD,), kinds=game.kinds_of(ANY_CARD))
