"""Setting up any situation from plain data. docs/python.md gives the format."""

from random import Random

from kitchentable.core.chance import Chance
from kitchentable.games.overworld.rules import turn
from kitchentable.games.overworld.rules.cards import EFFECTS, SLOTS, Card
from kitchentable.games.overworld.rules.fighters import (
    CHARGES,
    HEALTH,
    NOBODY,
    UNCHARGED,
    Effect,
    Item,
    Player,
)
from kitchentable.games.overworld.rules.generation import generate, raise_building
from kitchentable.games.overworld.rules.grid import BIOMES, CELLS
from kitchentable.games.overworld.rules.kit import Kit
from kitchentable.games.overworld.rules.rows import Row
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.world import Building, World

KEYS = ("players", "biomes", "buildings", "deck", "discards", "round", "active")
PLAYER_KEYS = ("cell", "health", "extra", "breath", "hand", "loot", *SLOTS, "charge", "effects")
BUILDING_KEYS = ("site", "cell", "monsters", "explored")
ITEM_KEYS = ("card", "durability", "books")
USUAL_CELLS = (44, 45, 55, 54)


def read_position(data: object, kit: Kit, pace: str, chance: Chance) -> Overworld:
    """The game as the active seat's turn begins."""
    position = Row(data, "position", KEYS)
    players = position.rows("players", PLAYER_KEYS)
    if not 2 <= len(players) <= len(USUAL_CELLS):
        raise ValueError(f"position.players should list 2 to 4 players, not {len(players)}.")
    buildings = position.rows("buildings", BUILDING_KEYS)
    state = Overworld(len(players), chance, kit, _world(position, buildings, kit, chance), pace)
    state.explored = tuple(_cell(row) for row in buildings if row.flag("explored"))
    state.deck = list(kit.deck)
    top = _from_deck(state, position, "deck")
    state.discards = _from_deck(state, position, "discards")
    for player, row in zip(state.seats, players, strict=True):
        player.hand = tuple(_from_deck(state, row, "hand"))
    for player, row in zip(state.seats, players, strict=True):
        _fit_out(state, player, row)
    if len({player.cell for player in state.seats}) < state.players:
        raise ValueError("position: two players share a cell.")
    state.deck = chance.shuffled(state.deck) + top[::-1]
    state.round = position.amount("round", 1, least=1)
    turn.begin_turn(state, position.number("active", 0, 0, state.players - 1))
    return state


def _cell(row: Row, usual: int = USUAL_CELLS[0]) -> int:
    return row.number("cell", usual, CELLS[0], CELLS[-1])


def _world(position: Row, rows: list[Row], kit: Kit, chance: Chance) -> World:
    if position.data.get("biomes") == "generated":
        world = generate(kit, chance)
    else:
        world = World(_biomes(Row(position.data.get("biomes", {}), "position.biomes", BIOMES)), ())
    buildings, dice = dict(world.buildings), Random(chance.below(2**64))
    for row in rows:
        cell = _cell(row)
        site = row.find("site", kit.sites)
        buildings[cell] = raise_building(kit, site, cell, world.biomes[cell], dice)
        if "monsters" in row.data:
            monsters = tuple(kit.breeds[key] for key in row.ids("monsters", kit.breeds))
            buildings[cell] = Building(cell, site, monsters)
    return World(world.biomes, buildings.values())


def _biomes(row: Row) -> list[str]:
    biomes = ["plains"] * len(CELLS)
    for biome in row.data:
        for cell in row.items(biome):
            if type(cell) is not int or cell not in CELLS:
                raise ValueError(f"{row.where}.{biome} should list cells, 0 to 99, not {cell!r}.")
            biomes[cell] = biome
    return biomes


def _from_deck(state: Overworld, row: Row, key: str) -> list[Card]:
    cards = [state.kit.cards[id] for id in row.ids(key, state.kit.cards)]
    for card in cards:
        if card not in state.deck:
            raise ValueError(f"{row.where}.{key}: the deck has only {card.copies} of {card.name}.")
        state.deck.remove(card)
    return cards


def _from_anywhere(state: Overworld, key: str) -> Card:
    """From the deck while it has a copy, and then from the supply."""
    card = state.kit.cards.get(key)
    if card and card in state.deck:
        state.deck.remove(card)
        return card
    return state.kit.supply[key]


def _fit_out(state: Overworld, player: Player, row: Row) -> None:
    supply = state.kit.supply
    player.cell = _cell(row, USUAL_CELLS[player.id])
    player.health = row.number("health", HEALTH, 1, HEALTH)
    player.extra = row.amount("extra")
    player.loot = tuple(supply[key] for key in row.ids("loot", supply))
    effects = row.counts("effects", EFFECTS)
    player.effects = tuple(Effect(name, left, NOBODY) for name, left in effects.items())
    for slot in SLOTS:
        if slot in row.data:
            setattr(player, slot, _item(state, row.data[slot], f"{row.where}.{slot}", slot))
    most = player.most_breath
    player.submerged = most - row.number("breath", most, 0, most)
    player.charge = row.id("charge", CHARGES) or UNCHARGED
    if player.charge != UNCHARGED and not (player.weapon and player.weapon.card.ranged):
        raise ValueError(f"{row.where}.charge needs a ranged weapon.")


def _item(state: Overworld, data: object, where: str, slot: str) -> Item:
    row = Row({"card": data} if isinstance(data, str) else data, where, ITEM_KEYS)
    card = row.find("card", state.kit.supply)
    if card.slot != slot:
        raise ValueError(f"{where}: {card.name} does not go in that slot.")
    item = Item.new(_from_anywhere(state, card.key))
    for key in row.ids("books", state.kit.cards):
        book = _from_anywhere(state, key)
        if not item.takes(book):
            raise ValueError(f"{where}: {card.name} cannot take {book.name}.")
        item.books += (book,)
    most = item.most_durability
    item.durability = row.number("durability", most, min(1, most), most)
    return item
