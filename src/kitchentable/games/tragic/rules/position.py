"""Setting up any situation from plain data. docs/python.md gives the format."""

from typing import Annotated

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.core.validation import Model, between, validated
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.turns import MOST_TURNS
from kitchentable.effects.zones import new_piece
from kitchentable.games.positions import (
    Count,
    PieceEntry,
    SideEntry,
    add_counters,
    card_at,
    fill_piles,
    within,
)
from kitchentable.games.tragic.rules.phases import MAIN
from kitchentable.games.tragic.rules.state import STARTING_HP, Options, Tragic
from kitchentable.games.tragic.rules.turn import MainPhase
from kitchentable.games.tragic.rules.vocabulary import (
    CRITTER,
    DRUG,
    LASTING,
    SOURCES,
    SUPPORTS,
    UNITS,
    UPGRADES,
)


class Entry(PieceEntry):
    tapped: bool = False


class UnitEntry(Entry):
    damage: Count = 0
    fresh: bool = False
    upgrades: list[Entry] = []


class CommanderEntry(SideEntry):
    hp: int | None = None
    units: list[UnitEntry] = []
    sources: list[Entry] = []
    supports: list[Entry] = []
    morgue: list[str] = []
    turns: Annotated[int, between(0, MOST_TURNS)] = 1


class Position(Model):
    sides: list[CommanderEntry] = []
    active: int = 0
    turn: int | None = None


def read_position(
    data: object, cards: CardSet, chance: Chance, players: int, options: Options
) -> Tragic:
    """The game in the active seat's first main phase."""
    position = validated(Position, data, "position")
    if len(position.sides) != players:
        raise ValueError(f"position.sides should list {players} sides, one for each of players=.")
    state = Tragic(chance, Catalogue([], True), options, [[] for _ in position.sides])
    state.active = within(position.active, 0, 0, players - 1, "position.active")
    state.turn = within(position.turn, players + 1, 1, MOST_TURNS, "position.turn")
    state.phase = MAIN
    state.pending.append(MainPhase(state.active))
    for seat, side in enumerate(position.sides):
        _fill_side(state, seat, side, cards)
    state.catalogue = Catalogue([deck_list(state, seat) for seat in range(players)], True)
    state.rederive()
    for seat, side in enumerate(position.sides):
        most = state.sides[seat].most_hp = state.pieces[seat].stats[2]
        hp = within(side.hp, min(STARTING_HP, most), 1, most, f"position.sides[{seat}].hp")
        state.pieces[seat].wounds = most - hp
    state.rederive()
    return state


def _fill_side(state: Tragic, seat: int, side: CommanderEntry, cards: CardSet) -> None:
    where = f"position.sides[{seat}]"

    def place(entry: Entry, zone: str, kinds: frozenset[str]) -> Piece:
        card = card_at(entry.card, f"{where}.{zone}", cards, kinds)
        if not state.admits(card):
            raise ValueError(f"{where}.{zone}: there can be only one {card.name} in play (T3).")
        piece = new_piece(state, card, seat)
        state.pieces[piece.id] = piece
        piece.closed = entry.tapped
        add_counters(piece, entry, f"{where}.{zone}")
        return piece

    state.sides[seat].turns = side.turns
    fill_piles(state.sides[seat], side, where, cards, LASTING | {DRUG}, "morgue")
    for entry in side.units:
        unit = place(entry, "units", UNITS)
        unit.fresh, unit.wounds = entry.fresh, entry.damage
        name = f"{where}.units: {unit.card.name}"
        if entry.upgrades and unit.kind == CRITTER:
            raise ValueError(f"{name} is a critter, and takes no upgrades (T17).")
        for held in entry.upgrades:
            upgrade = place(held, "units.upgrades", UPGRADES)
            upgrade.host = unit.id
            if state.displaced_by(upgrade):
                raise ValueError(f"{name} can hold only one {upgrade.kind} (T16).")
    for source in side.sources:
        place(source, "sources", SOURCES)
    for support in side.supports:
        place(support, "supports", SUPPORTS)
