"""What a squad may cost (B5-B7, B12)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.effects.data.keywords import UNIQUE
from kitchentable.games.berserk.rules.grid import FULL, GRIDS, MINI, OWN_ROWS
from kitchentable.games.berserk.rules.vocabulary import FLYING, TERRAIN

# Gold and silver, for the first player and then the second.
CRYSTALS = {FULL: ((24, 22), (25, 23)), MINI: ((12, 11), (12, 12))}
FLYER_CRYSTALS = {FULL: 15, MINI: 8}


class Purse(NamedTuple):
    """What is left to recruit with. It is the same in whatever order the cards were taken."""

    gold: int
    silver: int
    flyers: int
    room: int
    elements: frozenset[str] = frozenset()
    uniques: tuple[Card, ...] = ()
    terrains: int = 0

    def after(self, card: Card) -> Purse:
        """Silver is spent first where it will do. What cannot be paid goes below zero."""
        gold, silver, flyers, room, elements, uniques, terrains = self
        in_silver = 0 if card.elite else min(card.cost, silver)
        gold -= card.cost - in_silver
        if not elements.issuperset(card.elements):
            joined = elements.union(card.elements)
            gold -= len(joined) - (len(elements) or 1)  # B6
            elements = joined
        if FLYING in card.keywords:
            flyers -= card.cost
        if UNIQUE in card.keywords:
            uniques += (card,)
        terrains += card.kind == TERRAIN
        return Purse(gold, silver - in_silver, flyers, room - 1, elements, uniques, terrains)

    def after_all(self, cards: Iterable[Card]) -> Purse:
        purse = self
        for card in cards:
            purse = purse.after(card)
        return purse

    def fault(self) -> str:
        """Which limit has been broken, if any."""
        if self.room < 0:
            return "room"
        if len(self.uniques) > 1 and len(set(self.uniques)) < len(self.uniques):
            return "unique"
        if self.terrains > 1:
            return "terrain"
        if self.flyers < 0:
            return "flyers"
        return "crystals" if self.gold < 0 else ""

    def affords(self, card: Card) -> bool:
        return card.cost <= self.gold + self.silver and not self.after(card).fault()


def allowance(size: str, first: bool, redeals: int = 0) -> Purse:
    gold, silver = CRYSTALS[size][0 if first else 1]
    return Purse(gold - redeals, silver, FLYER_CRYSTALS[size], GRIDS[size].columns * OWN_ROWS)


def dearest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.cost, card.name))
