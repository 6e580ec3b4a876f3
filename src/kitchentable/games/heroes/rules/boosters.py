"""Boosters, and building a sealed deck from them (H8)."""

from collections.abc import Iterable, Sequence
from math import fsum

from kitchentable.cards.card import Card
from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError
from kitchentable.games.heroes.rules.decks import LEAST_CARDS, SEALED, serves
from kitchentable.games.heroes.rules.vocabulary import CREATURE, GEAR, HERO, VOCABULARY
from kitchentable.games.library import LegalDeck

COMMON, UNCOMMON, RARE, ULTRA_RARE = VOCABULARY.rarities
BOOSTERS = 6
ULTRA_RARE_ONE_IN = 6
SLOTS = {COMMON: 11, UNCOMMON: 3}
# What a deck-builder adds to a card's score for its rarity, and takes off for each of its role.
RARITY_SCORE = {COMMON: 0.0, UNCOMMON: 0.5, RARE: 1.0, ULTRA_RARE: 1.5}
REPEAT_PENALTY = {"gear": 1.2, "spell": 0.3, "cheap": 0.25, "middle": 0.25, "costly": 0.6}


def open_booster(cards: Iterable[Card], chance: Chance) -> list[Card]:
    """Heroes are in no booster: a sealed player takes any."""
    printed = [card for card in cards if card.kind != HERO and card.enforced]
    last = ULTRA_RARE if chance.below(ULTRA_RARE_ONE_IN) == 0 else RARE
    booster = []
    for rarity, count in {**SLOTS, last: 1}.items():
        sheet = [card for card in printed if card.rarity == rarity] or printed
        booster += (chance.shuffled(sheet) * count)[:count]
    return booster


def open_boosters(cards: Sequence[Card], chance: Chance) -> list[list[Card]]:
    return [open_booster(cards, chance) for _ in range(BOOSTERS)]


def sealed_deck(cards: Sequence[Card], chance: Chance) -> LegalDeck:
    pool = [card for booster in open_boosters(cards, chance) for card in booster]
    heroes = [card for card in cards if card.kind == HERO and card.enforced]
    return build(pool, chance.shuffled(heroes))


def build(pool: Sequence[Card], heroes: Sequence[Card]) -> LegalDeck:
    """The best deck of the least size, with the first hero who can lead it."""
    size = LEAST_CARDS[SEALED]
    best: tuple[float, LegalDeck] | None = None
    for hero in {hero.elements: hero for hero in reversed(heroes)}.values():
        usable = [card for card in pool if serves(card, hero)]
        if len(usable) >= size:
            score, picks = _best_picks(usable, size)
            # A hero of many elements pays for it in play, as Higarth does.
            score -= 6.0 * max(len(hero.elements) - 1, 0)
            if best is None or score > best[0]:
                best = score, LegalDeck((hero,), tuple(sorted(picks, key=lambda card: card.name)))
    if best is None:
        raise CodedError("deck.boosters_suit_no_hero", size=size)
    return best[1]


def _best_picks(cards: list[Card], size: int) -> tuple[float, list[Card]]:
    taken = dict.fromkeys(REPEAT_PENALTY, 0)
    scored = []
    for card in sorted(cards, key=lambda card: -RARITY_SCORE[card.rarity]):
        role = _role(card)
        scored.append((3.0 + RARITY_SCORE[card.rarity] - REPEAT_PENALTY[role] * taken[role], card))
        taken[role] += 1
    picks = sorted(scored, key=lambda pick: -pick[0])[:size]
    return fsum(score for score, _ in picks), [card for _, card in picks]


def _role(card: Card) -> str:
    if card.kind != CREATURE:
        return "gear" if card.kind in GEAR else "spell"
    return "cheap" if card.cost <= 2 else "middle" if card.cost <= 4 else "costly"
