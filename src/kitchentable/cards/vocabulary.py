"""The words that one game brings to the card language."""

from collections.abc import Mapping
from dataclasses import dataclass

ANY_CARD = "card"
NEUTRAL = "neutral"


@dataclass(frozen=True, slots=True)
class KeywordRule:
    printed_on: frozenset[str]
    """The card types that may have it in their text."""
    granted_to: frozenset[str] = frozenset()
    """The card types that an effect may give it to."""
    numbered: bool = False
    lent: bool = False
    """On a card that has no life, it serves the leader."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    kinds: Mapping[str, tuple[str, ...]]
    """Each card type, and the stats that it has."""
    stats: tuple[str, ...]
    """In printed order. The last is the one that wounds are measured against."""
    leader: str
    """The type that stands for a player."""
    summoned: str
    """The type that `summon` makes."""
    instants: frozenset[str]
    """The types that take effect once and never come into play."""
    nouns: Mapping[str, frozenset[str]]
    """Words for several types at once. Each type is a noun as well."""
    plurals: Mapping[str, str]
    """Those that do not just add an s."""
    elements: tuple[str, ...]
    rarities: tuple[str, ...]
    keywords: Mapping[str, KeywordRule]
    events: Mapping[str, frozenset[str]]
    """What can befall a card in play, and which types it can befall."""
    resources: tuple[str, ...]
    """The first is the one that cards are paid with."""

    def all_nouns(self) -> list[str]:
        return [*self.kinds, *self.nouns, ANY_CARD]

    def kinds_of(self, noun: str) -> frozenset[str]:
        if noun == ANY_CARD:
            return frozenset(self.kinds) - {self.leader}
        return self.nouns.get(noun) or frozenset([noun])

    def plural(self, noun: str) -> str:
        return self.plurals.get(noun, f"{noun}s")

    def has_life(self, kind: str) -> bool:
        return self.stats[-1] in self.kinds[kind]
