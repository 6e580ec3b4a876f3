"""The tables of cards, monsters and sites that one game is played with."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache

from kitchentable.core.errors import CodedError
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.cards import Card, card_from
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind, monster_from
from kitchentable.games.overworld.rules.tables.sites import Site, site_from

TABLES = ("cards", "monsters", "sites")


@dataclass(frozen=True, eq=False)
class DataTables:
    source: str
    """The rows that all the rest is built from, as JSON. A save holds them."""
    cards: dict[str, Card]
    """As they come from the deck."""
    supply: dict[str, Card]
    """As they come as loot, with those that are found enchanted."""
    monsters: dict[str, MonsterKind]
    sites: dict[str, Site]
    deck: tuple[Card, ...]
    craftable: tuple[Card, ...]
    ingredients: frozenset[str]
    enchanted: dict[str, list[Card]]
    """For an item that is found enchanted, the forms that it may take."""
    common: dict[str, list[MonsterKind]]
    """For each biome, the monsters of its mines."""


@lru_cache(maxsize=8)
def build(source: str) -> DataTables:
    """From rows that validation.py accepts."""
    rows = json.loads(source)
    cards = {key: card_from(key, row) for key, row in rows["cards"].items()}
    supply = {key: replace(card, loot=True) for key, card in cards.items()}
    monsters = {key: monster_from(key, row, supply) for key, row in rows["monsters"].items()}
    sites = {key: site_from(key, row, monsters, supply) for key, row in rows["sites"].items()}
    enchanted = _enchanted_loot(sites, supply)
    tables = DataTables(
        source=source,
        cards=cards,
        supply=supply | {form.key: form for forms in enchanted.values() for form in forms},
        monsters=monsters,
        sites=sites,
        deck=tuple(card for card in cards.values() for _ in range(card.copies)),
        craftable=tuple(card for card in supply.values() if card.recipe),
        ingredients=frozenset(key for card in cards.values() for key in card.recipe),
        enchanted=enchanted,
        common={biome: [m for m in monsters.values() if biome in m.common_in] for biome in BIOMES},
    )
    _check_for_loops(tables)
    return tables


def _enchanted_loot(sites: dict[str, Site], supply: dict[str, Card]) -> dict[str, list[Card]]:
    rewards = [reward for site in sites.values() for reward in site.rewards if reward.enchanted]
    books = [card for card in supply.values() if not card.curse]
    return {
        item.key: [item.enchanted(book) for book in books if item.kind in book.on]
        for reward in rewards
        for item in reward.pool
    }


def _check_for_loops(tables: DataTables) -> None:
    """A turn must end, so nothing may be crafted for ever, and no place may lead to itself."""
    for card in tables.craftable:
        if card.key in tables.ingredients:
            raise CodedError("overworld.crafted_ingredient", row=f"cards.{card.key}")
    for site in tables.sites.values():
        for key in filter(None, (*site.places, site.beside)):
            if tables.sites[key].places:
                raise CodedError("overworld.place_with_places", row=f"sites.{key}")
    for kind in tables.monsters.values():
        for key in kind.summons:
            if tables.monsters[key].summons:
                raise CodedError("overworld.summoned_summoner", row=f"monsters.{key}")
