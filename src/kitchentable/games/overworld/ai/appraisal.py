"""What cards, equipment and buildings are worth to a bot, in points of health."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, tanh
from typing import TYPE_CHECKING

from kitchentable.games.overworld.rules import danger, equipment
from kitchentable.games.overworld.rules.cards import ARMOUR, WEAPON, Card
from kitchentable.games.overworld.rules.fighters import HEALTH, Item, Player
from kitchentable.games.overworld.rules.kit import Kit
from kitchentable.games.overworld.rules.monsters import Breed
from kitchentable.games.overworld.rules.sites import Site

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

SCALE = 80.0
HORIZON = 12  # The blows that equipment is reckoned to see.
UNSEEN_CARD = 4.0
PLAIN_WORTH = {"attack": 5.0, "defence": 5.0, "material": 4.0, "tool": 3.0, "book": 3.0}
TOTEM = 12.0
TRIFLE = 1.0
SHOT = 0.45  # A shot takes two turns, and an arrow.


def evaluate(state: Overworld, seat: int) -> float:
    player = state.seats[seat]
    if player.fate:
        return 0.0
    rivals = state.rivals(player)
    lead = might(player) - max(map(might, rivals), default=0.0)
    return (1 + tanh(lead / SCALE)) / max(len(rivals) + 1, 2)


def might(player: Player) -> float:
    worn = fsum(use(item) for _, item in player.items())
    return player.life + worn + fsum(map(worth, player.hand + player.loot))


def use(item: Item | None) -> float:
    """What it will add to its owner's blows, or take from those of others."""
    if item is None:
        return 0.0
    card, books = item.card, [book for book in item.books if not book.against]
    if card.slot == WEAPON:
        bonus = sum(book.bonus + bool(book.effects) for book in books)
        each = card.melee + bonus - 1 if card.melee else SHOT * (card.ranged + bonus)
    elif card.slot == ARMOUR:
        each = card.reduction + sum(book.reduction for book in books) + item.power("thorns")
    else:
        return card.blocks * item.durability / 2 if card.blocks else TOTEM
    return each * (min(item.durability, HORIZON) + HORIZON) / 2


def gain(player: Player, card: Card) -> float:
    """How much better off they would be for equipping it."""
    if not card.slot or equipment.is_bound(player, card.slot):
        return 0.0
    return use(Item.new(card)) - use(player.item(card.slot))


@lru_cache(maxsize=1024)
def worth(card: Card) -> float:
    """In a hand."""
    if card.slot:
        return use(Item.new(card)) / 4
    if card.kind == "food":
        return min(card.heals, HEALTH - 5) + card.extra + 3 * len(card.effects)
    return TRIFLE if card.curse else PLAIN_WORTH.get(card.kind, 2 * TRIFLE)


def use_of(state: Overworld, material: Card) -> float:
    """To the active player: the most that it brings a better piece of equipment nearer."""
    player = state.player
    held, best = equipment.stock(player), 0.0
    for card in state.kit.craftable:
        lacking = equipment.missing(card, held)
        if material.key in lacking:
            best = max(best, (gain(player, card) + worth(card)) / sum(lacking.values()))
    return best


def prospect(
    state: Overworld, site: Site, monsters: Sequence[Breed], player: Player | None = None
) -> float:
    """What a player, or the active one, stands to gain there. Not above 0 means keep out."""
    player = player or state.player
    if site.needs and not player.count(site.needs.key):
        return 0.0
    loss, trap = danger.estimate(player, site, monsters), danger.trap(player, site)
    stamina = player.life + (danger.larder(player) // 2 if monsters else 0) - state.temper["margin"]
    if (monsters and loss > stamina) or trap >= player.life:
        return 0.0
    spoils = _spoils(state.kit, site, tuple(monsters))
    return spoils - state.temper["pain"] * (loss + trap / site.trap_one_in)


@lru_cache(maxsize=1024)
def _spoils(kit: Kit, site: Site, monsters: tuple[Breed, ...]) -> float:
    inside = [kit.sites[place] for place in site.places]
    further = fsum(_treasure(place) / place.one_in for place in inside if not place.monsters)
    return _treasure(site) + further + fsum(worth(breed.drop) for breed in monsters if breed.drop)


def _treasure(site: Site) -> float:
    found = 0.0
    for reward in site.rewards:
        each = fsum(map(worth, reward.pool)) / len(reward.pool) if reward.pool else 0.0
        count = 2 * reward.choose or (reward.take + reward.up_to) / 2
        found += (each * count + UNSEEN_CARD * reward.draw) / reward.one_in
    return found
