"""What a squad may cost (B5-B7, B12, B59)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.effects.data.keywords import UNIQUE
from kitchentable.effects.recruiting.bargain import Bargain
from kitchentable.effects.recruiting.bounty import Bounty
from kitchentable.effects.recruiting.squad_limit import SquadLimit
from kitchentable.effects.recruiting.term import terms_of
from kitchentable.games.berserk.rules.grid import FULL, GRIDS, MINI, OWN_ROWS
from kitchentable.games.berserk.rules.vocabulary import FLYING, TERRAIN

# Gold and silver, for the first player and then the second.
CRYSTALS = {FULL: ((24, 22), (25, 23)), MINI: ((12, 11), (12, 12))}
FLYER_CRYSTALS = {FULL: 15, MINI: 8}


class Shown(NamedTuple):
    """A card that its player showed before recruiting, and took on special terms."""

    card: Card
    less: int = 0
    ordinary: bool = False
    patron: Card | None = None
    """It dies when a card of that name leaves its squad."""


class Purse(NamedTuple):
    """What is left to recruit with. It is the same in whatever order the cards were taken."""

    gold: int
    silver: int
    flyers: int
    room: int
    elements: frozenset[str] = frozenset()
    cards: tuple[Card, ...] = ()
    empty: Purse | None = None
    """As it was before any card."""
    has_terms: bool = False
    """Some card changes what the squad costs, so each new one means counting it all again."""
    shown: tuple[Shown, ...] = ()

    def showing(self, shown: tuple[Shown, ...]) -> Purse:
        return self._replace(shown=shown, has_terms=True) if shown else self

    def after(self, card: Card) -> Purse:
        if self.has_terms or terms_of(card):
            return (self.empty or self)._on_terms((*self.cards, card))
        return self._buying(card, card.cost)

    def after_all(self, cards: Iterable[Card]) -> Purse:
        purse = self
        for card in cards:
            purse = purse.after(card)
        return purse

    def paying(self, crystals: int, card: Card) -> Purse:
        """Some more for a card that is in the squad."""
        return self._buying(card, crystals)._replace(room=self.room, cards=self.cards)

    def _buying(self, card: Card, price: int, ordinary: bool = False) -> Purse:
        """Silver is spent first where it will do. What cannot be paid goes below zero."""
        in_silver = 0 if card.elite and not ordinary else min(price, self.silver)
        gold, elements = self.gold - price + in_silver, self.elements
        if not elements.issuperset(card.elements):
            elements = elements.union(card.elements)
            gold -= len(elements) - (len(self.elements) or 1)  # B6
        return Purse(
            gold,
            self.silver - in_silver,
            self.flyers - price * (FLYING in card.keywords),
            self.room - 1,
            elements,
            (*self.cards, card),
            self.empty or self,
            self.has_terms,
            self.shown,
        )

    def _on_terms(self, cards: tuple[Card, ...]) -> Purse:
        """In the best order: crystals are gained first, and the bargains are taken last."""
        bounties = [one for card in cards for one in _bounties(card) if one.is_open_to(cards)]
        purse = self._replace(
            gold=self.gold + sum([one.crystals for one in bounties if one.gold]),
            silver=self.silver + sum([one.crystals for one in bounties if not one.gold]),
            empty=self,
            has_terms=True,
        )
        shown = list(self.shown)
        for card in sorted(cards, key=lambda card: (bool(_bargains(card)), card.cost, card.name)):
            terms = next((one for one in shown if one.card == card), Shown(card))
            if terms in shown:
                shown.remove(terms)
            price = max(card.cost - terms.less, 0)
            for bargain in _bargains(card):
                price = bargain.price(price, purse.cards)
            purse = purse._buying(card, price, terms.ordinary)
        return purse

    def binding(self) -> list[Card]:
        """The cards whose offer of crystals, and so whose limit, the squad cannot do without."""
        found, spare = [], self
        for card in self.cards:
            for one in _bounties(card):
                if one.limit and one.is_open_to(self.cards):
                    without = spare._replace(gold=spare.gold - one.crystals)
                    if not one.gold:
                        short = max(one.crystals - spare.silver, 0)
                        silver = spare.silver - one.crystals + short
                        without = spare._replace(gold=spare.gold - short, silver=silver)
                    found += [card] * (without.gold < 0)
                    spare = spare if without.gold < 0 else without
        return found

    def fault(self) -> str:
        """Which limit has been broken, if any."""
        if self.room < 0:
            return "room"
        uniques = [card for card in self.cards if UNIQUE in card.keywords]
        if len(set(uniques)) < len(uniques):
            return "unique"
        if sum([card.kind == TERRAIN for card in self.cards]) > 1:
            return "terrain"
        if self.has_terms and self.limiting():
            return "limit"
        if self.flyers < 0:
            return "flyers"
        return "crystals" if self.gold < 0 else ""

    def limiting(self) -> Card | None:
        """One whose text forbids this squad."""
        for card in self.cards:
            limits = [one for one in terms_of(card) if isinstance(one, SquadLimit)]
            if not all(limit.allows(self.cards) for limit in limits):
                return card
        return None

    def affords(self, card: Card) -> bool:
        if self.has_terms or terms_of(card) or UNIQUE in card.keywords or card.kind == TERRAIN:
            return not self.after(card).fault()
        if self.room < 1 or card.cost > self.gold + (0 if card.elite else self.silver):
            return False
        if FLYING not in card.keywords and self.elements.issuperset(card.elements):
            return self.gold >= 0
        left = self._buying(card, card.cost)
        return left.gold >= 0 and left.flyers >= 0


def _bounties(card: Card) -> list[Bounty]:
    return [one for one in terms_of(card) if isinstance(one, Bounty)]


def _bargains(card: Card) -> list[Bargain]:
    return [one for one in terms_of(card) if isinstance(one, Bargain)]


def allowance(size: str, first: bool, redeals: int = 0) -> Purse:
    gold, silver = CRYSTALS[size][0 if first else 1]
    return Purse(gold - redeals, silver, FLYER_CRYSTALS[size], GRIDS[size].columns * OWN_ROWS)


def dearest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.cost, card.name))
