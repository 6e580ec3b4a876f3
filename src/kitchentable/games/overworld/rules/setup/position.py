"""Setting up any situation from plain data."""

from random import Random

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Reason
from kitchentable.games.overworld.rules.fighters import NOBODY, UNCHARGED, Effect, Item, Player
from kitchentable.games.overworld.rules.flow import PlayableOverworld
from kitchentable.games.overworld.rules.map.generation import generate, make_building
from kitchentable.games.overworld.rules.map.grid import CELLS
from kitchentable.games.overworld.rules.map.world import Building, World
from kitchentable.games.overworld.rules.setup.position_model import (
    DEFAULT_CELLS,
    ItemEntry,
    PlayerEntry,
    Position,
    validated_position,
)
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import SLOTS, Card
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.field_types import check_range
from kitchentable.games.overworld.rules.turns import turn


def read_position(data: object, tables: DataTables, pace: str, chance: Chance) -> Overworld:
    """The game as the active seat's turn begins."""
    position = validated_position(data, tables)
    world = _world(position, tables, chance)
    state = PlayableOverworld(len(position.players), chance, tables, world, pace)
    state.explored = tuple(entry.cell for entry in position.buildings if entry.explored)
    state.deck = list(tables.deck)
    top = _from_deck(state, position.deck, "position.deck")
    state.discards = _from_deck(state, position.discards, "position.discards")
    # Hands come first, since equipment may come from the supply once the deck has no copy.
    for player, entry in zip(state.seats, position.players, strict=True):
        player.hand = tuple(_from_deck(state, entry.hand, f"position.players[{player.id}].hand"))
    for player, entry in zip(state.seats, position.players, strict=True):
        _set_up_player(state, player, entry)
    if len({player.cell for player in state.seats}) < state.players:
        raise CodedError(Reason("overworld.shared_cell").at("position"))
    state.deck = chance.shuffled(state.deck) + top[::-1]
    state.round = position.round
    turn.begin_turn(state, check_range(position.active, 0, state.players - 1, "position.active"))
    return state


def _world(position: Position, tables: DataTables, chance: Chance) -> World:
    if position.biomes is None:
        world = generate(tables, chance)
    else:
        listed = {cell: biome for biome, cells in position.biomes.items() for cell in cells}
        world = World([listed.get(cell, "plains") for cell in CELLS], ())
    buildings, dice = dict(world.buildings), Random(chance.below(2**64))
    for entry in position.buildings:
        cell, site = entry.cell, tables.sites[entry.site]
        buildings[cell] = make_building(tables, site, cell, world.biomes[cell], dice)
        if entry.monsters is not None:
            monsters = tuple(tables.monsters[key] for key in entry.monsters)
            buildings[cell] = Building(cell, site, monsters)
    return World(world.biomes, buildings.values())


def _from_deck(state: Overworld, keys: list[str], where: str) -> list[Card]:
    cards = [state.tables.cards[key] for key in keys]
    for card in cards:
        if card not in state.deck:
            reason = Reason("overworld.too_few_copies", copies=card.copies, card=card.name)
            raise CodedError(reason.at(where))
        state.deck.remove(card)
    return cards


def _from_anywhere(state: Overworld, key: str) -> Card:
    """From the deck while it has a copy, and then from the supply."""
    card = state.tables.cards.get(key)
    if card and card in state.deck:
        state.deck.remove(card)
        return card
    return state.tables.supply[key]


def _set_up_player(state: Overworld, player: Player, entry: PlayerEntry) -> None:
    where = f"position.players[{player.id}]"
    player.cell = DEFAULT_CELLS[player.id] if entry.cell is None else entry.cell
    player.health, player.extra, player.charge = entry.health, entry.extra, entry.charge
    player.loot = tuple(state.tables.supply[key] for key in entry.loot)
    player.effects = tuple(Effect(name, n, NOBODY) for name, n in sorted(entry.effects.items()))
    for slot in SLOTS:
        if item := getattr(entry, slot):
            setattr(player, slot, _item(state, item, slot, f"{where}.{slot}"))
    if entry.breath is not None:
        most = player.most_breath
        player.submerged = most - check_range(entry.breath, 0, most, f"{where}.breath")
    if player.charge != UNCHARGED and not player.ranged_weapon:
        raise CodedError(Reason("overworld.charge_without_weapon").at(f"{where}.charge"))


def _item(state: Overworld, entry: ItemEntry, slot: str, where: str) -> Item:
    card = _from_anywhere(state, entry.card)
    if card.slot != slot:
        raise CodedError(Reason("overworld.wrong_slot", card=card.name).at(where))
    item = Item.new(card)
    for key in entry.books:
        book = _from_anywhere(state, key)
        if not item.takes(book):
            reason = Reason("overworld.wrong_book", card=card.name, book=book.name)
            raise CodedError(reason.at(where))
        item.books += (book,)
    item.durability = most = item.most_durability
    if entry.durability is not None:
        item.durability = check_range(entry.durability, min(1, most), most, f"{where}.durability")
    return item
