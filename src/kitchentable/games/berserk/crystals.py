"""What a squad may cost (B5-B7, B12)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.effects.keywords import UNIQUE
from kitchentable.games.berserk.grid import FULL, GRIDS, OWN_ROWS
from kitchentable.games.berserk.vocabulary import FLYING

GOLD = 24
SILVER = 22
FLYER_CRYSTALS = 15


class Purse(NamedTuple):
    """What is left to recruit with. It is the same in whatever order the cards were taken."""

    gold: int
    silver: int
    flyers: int
    room: int
    elements: frozenset[str] = frozenset()
    uniques: tuple[Card, ...] = ()

    def after(self, card: Card) -> Purse:
        """Silver is spent first where it will do. What cannot be paid goes below zero."""
        gold, silver, flyers, room, elements, uniques = self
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
        return Purse(gold, silver - in_silver, flyers, room - 1, elements, uniques)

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
        if self.flyers < 0:
            return "flyers"
        return "crystals" if self.gold < 0 else ""

    def affords(self, card: Card) -> bool:
        return card.cost <= self.gold + self.silver and not self.after(card).fault()


def allowance(size: str, first: bool, redeals: int = 0) -> Purse:
    extra = 0 if first else 1
    gold, silver, flyers = (
        crystals if size == FULL else (crystals + 1) // 2
        for crystals in (GOLD + extra, SILVER + extra, FLYER_CRYSTALS)
    )
    return Purse(gold - redeals, silver, flyers, GRIDS[size].columns * OWN_ROWS)


def dearest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.cost, card.name))
