"""What cards, equipment and buildings are worth to a bot, in points of health."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, tanh

from kitchentable.ai.evaluator import Parameters
from kitchentable.games.overworld import danger
from kitchentable.games.overworld.rules.fighters import HEALTH, Item, Player
from kitchentable.games.overworld.rules.players import equipment
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import ARMOUR, WEAPON, Card
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site

SCALE = 80.0
HORIZON = 12  # The blows that equipment is expected to see.
UNSEEN_CARD = 4.0
VALUE_OF_KIND = {"attack": 5.0, "defence": 5.0, "material": 4.0, "tool": 3.0, "book": 3.0}
TOTEM = 12.0
LEAST_VALUE = 1.0
SHOT = 0.45  # A shot takes two turns, and an arrow.


def evaluate(state: Overworld, seat: int) -> float:
    player = state.seats[seat]
    if player.fate:
        return 0.0
    rivals = state.rivals(player)
    lead = player_value(player) - max(map(player_value, rivals), default=0.0)
    return (1 + tanh(lead / SCALE)) / max(len(rivals) + 1, 2)


def player_value(player: Player) -> float:
    worn = fsum(item_value(item) for _, item in player.items())
    return player.life + worn + fsum(map(card_value, player.hand + player.loot))


def item_value(item: Item | None) -> float:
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


def upgrade_value(player: Player, card: Card) -> float:
    """How much better off they would be for equipping it."""
    if not card.slot or equipment.is_bound(player, card.slot):
        return 0.0
    return item_value(Item.new(card)) - item_value(player.item(card.slot))


@lru_cache(maxsize=1024)
def card_value(card: Card) -> float:
    """In a hand."""
    if card.slot:
        return item_value(Item.new(card)) / 4
    if card.kind == "food":
        return min(card.heals, HEALTH - 5) + card.extra + 3 * len(card.effects)
    return LEAST_VALUE if card.curse else VALUE_OF_KIND.get(card.kind, 2 * LEAST_VALUE)


def material_value(state: Overworld, material: Card) -> float:
    """To the active player: the most that it brings a better piece of equipment nearer."""
    player = state.player
    held, best = equipment.card_counts(player), 0.0
    for card in state.tables.craftable:
        lacking = equipment.missing(card, held)
        if material.key in lacking:
            best = max(
                best, (upgrade_value(player, card) + card_value(card)) / sum(lacking.values())
            )
    return best


def site_value(
    state: Overworld,
    player: Player,
    site: Site,
    monsters: Sequence[MonsterKind],
    parameters: Parameters,
) -> float:
    """What a player stands to gain there. Not above 0 means keep out."""
    if site.needs and not player.count(site.needs.key):
        return 0.0
    loss, trap = danger.estimate(player, site, monsters), danger.trap_damage(player, site)
    too_costly = monsters and loss > (
        player.life + danger.healing_in_hand(player) // 2 - parameters["health margin"]
    )
    if too_costly or trap >= player.life:
        return 0.0
    loot = _loot_value(state.tables, site, tuple(monsters))
    return loot - parameters["damage cost"] * (loss + trap / site.trap_one_in)


@lru_cache(maxsize=1024)
def _loot_value(tables: DataTables, site: Site, monsters: tuple[MonsterKind, ...]) -> float:
    inside = [tables.sites[place] for place in site.places]
    further = fsum(_reward_value(place) / place.one_in for place in inside if not place.monsters)
    return (
        _reward_value(site)
        + further
        + fsum(card_value(kind.drop) for kind in monsters if kind.drop)
    )


def _reward_value(site: Site) -> float:
    found = 0.0
    for reward in site.rewards:
        each = fsum(map(card_value, reward.pool)) / len(reward.pool) if reward.pool else 0.0
        count = 2 * reward.choose or (reward.take + reward.up_to) / 2
        found += (each * count + UNSEEN_CARD * reward.draw) / reward.one_in
    return found
