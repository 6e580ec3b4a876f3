"""Setting up any situation from plain data. docs/python.md gives the format."""

from typing import Annotated

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.core.validation import Model, between, validated
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.keywords import STEALTH
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.turns import MOST_TURNS
from kitchentable.effects.zones import new_piece
from kitchentable.games.heroes.rules.state import Heroes
from kitchentable.games.heroes.rules.turn import FATAL_MISSED_DRAWS, MOST_COINS, MainStage
from kitchentable.games.heroes.rules.vocabulary import CREATURES, GEAR, HERO, SPELL
from kitchentable.games.library import LegalDeck
from kitchentable.games.positions import (
    MOST_COUNT,
    Count,
    PieceEntry,
    SideEntry,
    add_counters,
    card_at,
    fill_piles,
    within,
)

DEFAULT_HERO = "Hrothgar"
HEROES = frozenset([HERO])


class Entry(PieceEntry):
    wounds: Count = 0
    poison: Count = 0
    closed: bool = False
    hidden: bool = False
    fresh: bool = False


class PlayerEntry(SideEntry):
    hero: Entry = Entry()
    creatures: list[Entry] = []
    gear: list[Entry] = []
    graveyard: list[str] = []
    coins: Annotated[int, between(0, MOST_COINS)] = 0
    open_coins: int | None = None
    prayers: Count = 0
    missed_draws: Annotated[int, between(0, FATAL_MISSED_DRAWS - 1)] = 0


class Position(Model):
    sides: list[PlayerEntry] = []
    active: Annotated[int, between(0, 1)] = 0
    turn: Annotated[int, between(1, MOST_TURNS)] = 3


def read_position(
    data: object, cards: CardSet, chance: Chance, format: str
) -> tuple[Heroes, tuple[LegalDeck, ...]]:
    """The game in the active seat's main stage, and the cards that each seat has in it."""
    position = validated(Position, data, "position")
    if len(position.sides) != 2:
        raise ValueError("position.sides should list two sides.")
    leaders = [
        card_at(side.hero.card or DEFAULT_HERO, f"position.sides[{seat}].hero", cards, HEROES)
        for seat, side in enumerate(position.sides)
    ]
    state = Heroes(chance, Catalogue([], True), format, leaders, [[], []])
    state.active, state.turn = position.active, position.turn
    state.pending.append(MainStage(state.active))
    for seat, side in enumerate(position.sides):
        _fill_side(state, seat, side, cards)
    return state, tuple(LegalDeck((leaders[s],), tuple(deck_list(state, s))) for s in (0, 1))


def _fill_side(state: Heroes, seat: int, side: PlayerEntry, cards: CardSet) -> None:
    player, where = state.sides[seat], f"position.sides[{seat}]"
    _mark(state.pieces[seat], side.hero, f"{where}.hero")
    player.coins, player.prayers, player.missed_draws = side.coins, side.prayers, side.missed_draws
    player.open_coins = within(side.open_coins, side.coins, 0, side.coins, f"{where}.open_coins")
    fill_piles(player, side, where, cards, CREATURES | GEAR | {SPELL})
    for key, entries, kinds in ("creatures", side.creatures, CREATURES), ("gear", side.gear, GEAR):
        for entry in entries:
            piece = new_piece(state, card_at(entry.card, f"{where}.{key}", cards, kinds), seat)
            _mark(piece, entry, f"{where}.{key}")
            state.pieces[piece.id] = piece


def _mark(piece: Piece, entry: Entry, where: str) -> None:
    most = MOST_COUNT if piece.card.mortal else 0
    piece.wounds = within(entry.wounds, 0, 0, most, f"{where}.wounds")
    piece.poison = within(entry.poison, 0, 0, most, f"{where}.poison")
    piece.closed, piece.hidden = entry.closed, entry.hidden
    piece.fresh = entry.fresh and piece.card.kind in CREATURES
    add_counters(piece, entry, where)
    touched = piece.counters or piece.wounds or piece.poison or piece.closed
    if piece.hidden and (touched or STEALTH not in piece.card.keywords):
        raise ValueError(f"{where}: only an open, unharmed creature with Stealth can be hidden.")
