"""Setting up any situation from plain data. docs/python.md gives the format."""

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.keywords import STEALTH
from kitchentable.effects.pieces import Piece
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.turns import MOST_TURNS
from kitchentable.effects.zones import new_piece
from kitchentable.games.fields import Fields
from kitchentable.games.heroes.rules.state import Heroes
from kitchentable.games.heroes.rules.turn import FATAL_MISSED_DRAWS, MOST_COINS, MainStage
from kitchentable.games.heroes.rules.vocabulary import CREATURES, GEAR, HERO, SPELL
from kitchentable.games.layout import MOST_COUNT, card_at, entry_at, fill_piles
from kitchentable.games.library import LegalDeck

DEFAULT_HERO = "Hrothgar"
HEROES = frozenset([HERO])
PILES = ("hand", "deck", "graveyard")
SIDE_KEYS = ("hero", "creatures", "gear", *PILES, "coins", "open_coins", "prayers", "missed_draws")
PIECE_KEYS = ("card", "wounds", "poison", "closed", "hidden", "fresh")


def read_position(
    data: object, cards: CardSet, chance: Chance, format: str
) -> tuple[Heroes, tuple[LegalDeck, ...]]:
    """The game in the active seat's main stage, and the cards that each seat has in it."""
    position = Fields(data, "position", ("sides", "active", "turn"))
    if len(position.items("sides")) != 2:
        raise ValueError("position.sides should list two sides.")
    sides = [
        Fields(side, f"position.sides[{seat}]", SIDE_KEYS)
        for seat, side in enumerate(position.items("sides"))
    ]
    heroes = [entry_at(s.data.get("hero", {}), f"{s.where}.hero", PIECE_KEYS) for s in sides]
    leaders = [card_at(h.get("card", DEFAULT_HERO), h.where, cards, HEROES) for h in heroes]
    state = Heroes(chance, Catalogue([], True), format, leaders, [[], []])
    state.active = position.number("active", 0, 0, 1)
    state.turn = position.number("turn", 3, 1, MOST_TURNS)
    state.pending.append(MainStage(state.active))
    for seat, side in enumerate(sides):
        _mark(state.pieces[seat], heroes[seat])
        _fill_side(state, seat, side, cards)
    return state, tuple(LegalDeck((leaders[s],), tuple(deck_list(state, s))) for s in (0, 1))


def _fill_side(state: Heroes, seat: int, side: Fields, cards: CardSet) -> None:
    player = state.sides[seat]
    player.coins = side.number("coins", 0, 0, MOST_COINS)
    player.open_coins = side.number("open_coins", player.coins, 0, player.coins)
    player.prayers = side.number("prayers", 0, 0, MOST_COUNT)
    player.missed_draws = side.number("missed_draws", 0, 0, FATAL_MISSED_DRAWS - 1)
    fill_piles(player, side, PILES, cards, CREATURES | GEAR | {SPELL})
    for key, kinds in (("creatures", CREATURES), ("gear", GEAR)):
        for item in side.items(key):
            entry = entry_at(item, f"{side.where}.{key}", PIECE_KEYS)
            piece = new_piece(
                state, card_at(entry.get("card", ""), entry.where, cards, kinds), seat
            )
            _mark(piece, entry)
            state.pieces[piece.id] = piece


def _mark(piece: Piece, entry: Fields) -> None:
    most = MOST_COUNT if piece.card.mortal else 0
    piece.wounds = entry.number("wounds", 0, 0, most)
    piece.poison = entry.number("poison", 0, 0, most)
    piece.closed = entry.get("closed", False)
    piece.hidden = entry.get("hidden", False)
    piece.fresh = entry.get("fresh", False) and piece.card.kind in CREATURES
    touched = piece.wounds or piece.poison or piece.closed
    if piece.hidden and (touched or STEALTH not in piece.card.keywords):
        hideable = "an open, unharmed creature with Stealth"
        raise ValueError(f"{entry.where}: only {hideable} can be hidden.")
