"""The tables of cards, monsters and sites that one game is played with.

A save holds them as the data files gave them, so it opens whatever later becomes of those files.
"""

import json
import os
import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from kitchentable.cards.files.encodings import decode
from kitchentable.cards.files.reading import read_bytes
from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.games.fields import Fields
from kitchentable.games.overworld.rules.cards import Card, read_card
from kitchentable.games.overworld.rules.grid import BIOMES
from kitchentable.games.overworld.rules.monsters import Breed, read_breed
from kitchentable.games.overworld.rules.sites import Site, read_site

DATA = Path(__file__).parents[1] / "content"
TABLES = ("cards", "monsters", "sites")
MOST_ROWS = 300


@dataclass(frozen=True, eq=False)
class Kit:
    source: str
    """All the rest, as JSON."""
    cards: dict[str, Card]
    """As they come from the deck."""
    supply: dict[str, Card]
    """As they come as loot, with those that are found enchanted."""
    breeds: dict[str, Breed]
    sites: dict[str, Site]
    deck: tuple[Card, ...]
    craftable: tuple[Card, ...]
    ingredients: frozenset[str]
    enchanted: dict[str, list[Card]]
    """For an item that is found enchanted, the forms that it may take."""
    common: dict[str, list[Breed]]
    """For each biome, the monsters of its mines."""


@cache
def bundled() -> Kit:
    files = (DATA / f"{table}.toml" for table in TABLES)
    return unpack(tomllib.loads("\n".join(file.read_text(encoding="utf-8") for file in files)))


def with_changes(path: object) -> Kit:
    """The bundled tables, with each row of a player's file added or put in another's place."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"tables= takes the path of a TOML file, not {path!r}.")
    tables = json.loads(bundled().source)
    try:
        changes = Fields(tomllib.loads(decode(read_bytes(path))), "the file", TABLES)
        for table in TABLES:
            tables[table] |= changes.get(table, dict[str, object]())
        _read(tables)  # Before JSON is made of it, which has no dates, for one.
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{os.fsdecode(path)}: {error}") from None
    return unpack(tables)


def unpack(tables: Json) -> Kit:
    return _shared(to_json(tables))


@lru_cache(maxsize=8)
def _shared(source: str) -> Kit:
    return replace(_read(json.loads(source)), source=source)


def _read(tables: Json) -> Kit:
    card_rows, breed_rows, site_rows = (_checked(table, tables[table]) for table in TABLES)
    cards = {key: read_card(key, row, card_rows) for key, row in card_rows.items()}
    supply = {key: replace(card, loot=True) for key, card in cards.items()}
    breeds = {key: read_breed(key, row, breed_rows, supply) for key, row in breed_rows.items()}
    sites = {key: read_site(key, row, site_rows, breeds, supply) for key, row in site_rows.items()}
    enchanted = _enchanted_loot(sites, supply)
    kit = Kit(
        source="",
        cards=cards,
        supply=supply | {form.key: form for forms in enchanted.values() for form in forms},
        breeds=breeds,
        sites=sites,
        deck=tuple(card for card in cards.values() for _ in range(card.copies)),
        craftable=tuple(card for card in supply.values() if card.recipe),
        ingredients=frozenset(key for card in cards.values() for key in card.recipe),
        enchanted=enchanted,
        common={biome: [b for b in breeds.values() if biome in b.common_in] for biome in BIOMES},
    )
    _check_for_loops(kit)
    return kit


def _checked(table: str, rows: Json) -> Json:
    if len(rows) > MOST_ROWS:
        raise ValueError(f"There are more than {MOST_ROWS} {table}.")
    for key in rows:
        if not re.fullmatch("[a-z0-9_]+", key):
            raise ValueError(f"{table}: an id has small letters, digits and _ only, not {key!r}.")
    return rows


def _enchanted_loot(sites: dict[str, Site], supply: dict[str, Card]) -> dict[str, list[Card]]:
    rewards = [reward for site in sites.values() for reward in site.rewards if reward.enchanted]
    books = [card for card in supply.values() if not card.curse]
    return {
        item.key: [item.enchanted(book) for book in books if item.kind in book.on]
        for reward in rewards
        for item in reward.pool
    }


def _check_for_loops(kit: Kit) -> None:
    """A turn must end, so nothing may be crafted for ever, and no place may lead to itself."""
    for card in kit.craftable:
        if card.key in kit.ingredients:
            raise ValueError(f"cards.{card.key} has a recipe, so it cannot be part of one.")
    for site in kit.sites.values():
        for key in filter(None, (*site.places, site.beside)):
            if kit.sites[key].places:
                raise ValueError(f"sites.{key} is inside another site, so it can hold no places.")
    for breed in kit.breeds.values():
        for key in breed.summons:
            if kit.breeds[key].summons:
                raise ValueError(f"monsters.{key} is summoned, so it cannot summon.")
