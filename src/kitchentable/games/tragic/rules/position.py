"""Setting up any situation from plain data. docs/python.md gives the format."""

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.pieces import Piece
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.turns import MOST_TURNS
from kitchentable.effects.zones import new_piece
from kitchentable.games.fields import Fields
from kitchentable.games.layout import MOST_COUNT, card_at, entry_at, fill_piles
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

PILES = ("hand", "deck", "morgue")
ZONES = {"units": UNITS, "sources": SOURCES, "supports": SUPPORTS}
SIDE_KEYS = ("hp", *ZONES, *PILES, "turns")
PIECE_KEYS = ("card", "tapped")
UNIT_KEYS = (*PIECE_KEYS, "damage", "fresh", "upgrades")


def read_position(
    data: object, cards: CardSet, chance: Chance, players: int, options: Options
) -> Tragic:
    """The game in the active seat's first main phase."""
    position = Fields(data, "position", ("sides", "active", "turn"))
    if len(position.items("sides")) != players:
        raise ValueError(f"position.sides should list {players} sides, one for each of players=.")
    sides = [
        Fields(side, f"position.sides[{seat}]", SIDE_KEYS)
        for seat, side in enumerate(position.items("sides"))
    ]
    state = Tragic(chance, Catalogue([], True), options, [[] for _ in sides])
    state.active = position.number("active", 0, 0, players - 1)
    state.turn = position.number("turn", players + 1, 1, MOST_TURNS)
    state.phase = MAIN
    state.pending.append(MainPhase(state.active))
    for seat, side in enumerate(sides):
        state.sides[seat].turns = side.number("turns", 1, 0, MOST_TURNS)
        fill_piles(state.sides[seat], side, PILES, cards, LASTING | {DRUG})
        for zone, kinds in ZONES.items():
            for item in side.items(zone):
                _place(state, seat, item, f"{side.where}.{zone}", cards, kinds)
    state.catalogue = Catalogue([deck_list(state, seat) for seat in range(players)], True)
    state.rederive()
    for seat, side in enumerate(sides):
        most = state.sides[seat].most_hp = state.pieces[seat].stats[2]
        state.pieces[seat].wounds = most - side.number("hp", min(STARTING_HP, most), 1, most)
    state.rederive()
    return state


def _place(
    state: Tragic, seat: int, item: object, where: str, cards: CardSet, kinds: frozenset[str]
) -> Piece:
    entry = entry_at(item, where, UNIT_KEYS if kinds == UNITS else PIECE_KEYS)
    card = card_at(entry.get("card", ""), where, cards, kinds)
    if not state.admits(card):
        raise ValueError(f"{where}: there can be only one {card.name} in play (T3).")
    piece = new_piece(state, card, seat)
    state.pieces[piece.id] = piece
    piece.closed = entry.get("tapped", False)
    piece.fresh = entry.get("fresh", False)
    piece.wounds = entry.number("damage", 0, 0, MOST_COUNT)
    for name in entry.items("upgrades"):
        if card.kind == CRITTER:
            raise ValueError(f"{where}: {card.name} is a critter, and takes no upgrades (T17).")
        upgrade = _place(state, seat, name, f"{where}.upgrades", cards, UPGRADES)
        upgrade.host = piece.id
        if state.displaced_by(upgrade)[1:]:
            raise ValueError(f"{where}: {card.name} can hold only one {upgrade.kind} (T16).")
    return piece
