"""The tables as a player reads them. The words are made from the numbers, so the two agree."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from json import dumps, loads
from math import comb, fsum

from typing_extensions import TypedDict

from kitchentable.core.messages import Message, message
from kitchentable.games.overworld.rules.fighters import BURNING, HEALTH, POISON, REGENERATION
from kitchentable.games.overworld.rules.map.world import CLIMB
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.tables.cards import EFFECTS, Card
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Reward, Site

KINDS_WITH_TEXT = ("bow", "crossbow", "trident", "totem", "attack", "defence", "arrow")


class OverworldCard(TypedDict):
    name: str
    kind: str
    base: str
    """Its id, without any enchantment that it was found with."""
    books: list[str]
    slot: str | None
    copies: int
    text: list[Message]


class OverworldMonsterKind(TypedDict):
    name: str
    health: int
    melee: int
    ranged: int
    speed: int
    boss: bool
    drop: str | None
    text: list[Message]


class OverworldFind(TypedDict):
    card: str
    count: int
    chance: float
    """Of getting at least one."""


class OverworldReward(TypedDict):
    text: Message
    cards: list[OverworldFind]


class OverworldSite(TypedDict):
    name: str
    text: list[Message]
    one_in: int
    places: list[str]
    rewards: list[OverworldReward]


class Descriptions(TypedDict):
    cards: dict[str, OverworldCard]
    sites: dict[str, OverworldSite]
    monsters: dict[str, OverworldMonsterKind]
    meanings: dict[str, Message]
    """What each effect does."""
    climb: int
    """The cost of a step into or out of the mountains."""


def descriptions(tables: DataTables) -> Descriptions:
    """A fresh copy, since whoever is given a view may change it."""
    copy: Descriptions = loads(_written(tables))
    return copy


@lru_cache(maxsize=8)
def _written(tables: DataTables) -> str:
    return dumps(
        Descriptions(
            cards={key: _card(tables, card) for key, card in tables.supply.items()},
            sites={key: _site(tables, site) for key, site in tables.sites.items()},
            monsters={key: _monster(tables, kind) for key, kind in tables.monsters.items()},
            meanings={effect: _meaning(effect) for effect in EFFECTS},
            climb=CLIMB,
        )
    )


def _meaning(effect: str) -> Message:
    amounts = {"poison": POISON, "burning": BURNING, "regeneration": REGENERATION}
    numbers = {"amount": amounts[effect]} if effect in amounts else {}
    return message(f"meaning.{effect}", **numbers)


def _card(tables: DataTables, card: Card) -> OverworldCard:
    text = list(_card_text(tables, card))
    for book in card.books:
        text += list(_card_text(tables, book))[1:]
    return {
        "name": card.name,
        "kind": card.kind,
        "base": card.base,
        "books": [book.key for book in card.books],
        "slot": card.slot or None,
        "copies": card.copies,
        "text": text,
    }


def _card_text(tables: DataTables, card: Card) -> Iterator[Message]:
    if card.on:
        yield _goes_on(card)
    if card.kind == "tool":
        yield message("text.range", range=card.range) if card.range else message("text.any_range")
    against = f"_{card.against}" if card.against else ""
    numbers = {
        "melee": card.melee,
        "ranged": card.ranged,
        f"reduction{against}": card.reduction,
        f"bonus{against}": card.bonus,
        "blocks": card.blocks,
        "push_on_damage" if card.on else "push": card.push,
        "blast": card.blast,
        "steals": card.steals,
        "jump": card.kind == "pearl" and card.range,
        "hurts": card.hurts,
        "heals_all" if card.heals >= HEALTH else "heals": card.heals,
        "extra": card.extra,
        f"power.{card.power}": card.power and card.amount,
        card.kind: card.kind in KINDS_WITH_TEXT,
    }
    for key, amount in numbers.items():
        if amount:
            reach = {"range": card.range} if key == "ranged" else {}
            yield message(f"text.{key}", amount=int(amount), **reach)
    if card.on and card.effects:
        yield message("text.if_damaged")
    for timed in card.effects:
        yield message(f"text.dose.{timed.effect}", count=timed.rounds)
    if card.durability:
        yield message("text.durability", amount=card.durability)
    if card.key in tables.ingredients:
        yield message("text.ingredient")
    for site in tables.sites.values():
        if site.needs and site.needs.key == card.key:
            yield message_about("text.opens", site=site)


def _goes_on(book: Card) -> Message:
    kind = book.on[0] if len(book.on) == 1 else "any" if "totem" in book.on else "durable"
    return message(f"text.{'curse_on' if book.curse else 'on'}.{kind}")


def _monster(tables: DataTables, kind: MonsterKind) -> OverworldMonsterKind:
    text = [message(f"text.trait.{trait}") for trait in kind.traits]
    if kind.attacks > 1:
        text.append(message("text.attacks", amount=kind.attacks))
    text += [
        message_about("text.summons", monster=tables.monsters[k], amount=n)
        for k, n in kind.summons.items()
    ]
    return {
        "name": kind.name,
        "health": kind.health,
        "melee": kind.melee,
        "ranged": kind.ranged,
        "speed": kind.speed,
        "boss": "boss" in kind.traits,
        "drop": kind.drop.key if kind.drop else None,
        "text": text,
    }


def _site(tables: DataTables, site: Site) -> OverworldSite:
    places = [key for place in site.places for key in (place, tables.sites[place].beside) if key]
    beside = [other for other in tables.sites.values() if other.beside == site.key]
    return {
        "name": site.name,
        "text": list(_site_text(site)),
        "one_in": (beside[0] if beside else site).one_in,
        "places": places,
        "rewards": [_reward(site, reward) for reward in site.rewards],
    }


def _site_text(site: Site) -> Iterator[Message]:
    if site.needs:
        yield message_about("text.needs", card=site.needs)
    if site.trap_damage:
        yield message("text.trap", one_in=site.trap_one_in, damage=site.trap_damage)
    if count := len(site.monsters) + site.common_monsters:
        yield message("text.monsters", count=count)
    if site.toll:
        yield message("text.toll", amount=site.toll)
    specials = {
        "underwater": site.underwater,
        "frenzy": site.frenzy,
        "village": site.village,
        "places": site.places,
        "unguarded": site.open and not site.trap_damage,
    }
    yield from (message(f"text.{key}") for key, holds in specials.items() if holds)


def _reward(site: Site, reward: Reward) -> OverworldReward:
    if reward.choose or not reward.pool:
        how, amount = ("choose", reward.choose) if reward.choose else ("draw", reward.draw)
    elif reward.take == len(reward.pool):
        how, amount = "all", reward.take
    else:
        how = "span" if reward.up_to > reward.take else "enchanted" if reward.enchanted else "take"
        amount = reward.take
    when = "rare" if reward.one_in > 1 else "unhurt" if reward.unhurt else "sure"
    counts = Counter(reward.pool)
    return {
        "text": message(
            f"text.reward.{when}.{how}", amount=amount, most=reward.up_to, one_in=reward.one_in
        ),
        "cards": [
            {"card": card.key, "count": counts[card], "chance": round(chance, 4)}
            for card, chance in _odds(site, reward).items()
        ],
    }


def _odds(site: Site, reward: Reward) -> dict[Card, float]:
    """For each of its cards, the chance of getting one or more once the monsters are beaten."""
    given = 1 / reward.one_in
    if reward.unhurt and site.trap_damage:
        given *= 1 - 1 / site.trap_one_in
    size, takes = len(reward.pool), range(reward.take, reward.up_to + 1)
    chances = {}
    for card, count in Counter(reward.pool).items():
        missed = fsum(comb(size - count, take) / comb(size, take) for take in takes) / len(takes)
        chances[card] = given if reward.choose else given * (1 - missed)
    return chances
