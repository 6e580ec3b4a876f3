"""Setting up any situation from plain data. docs/python.md gives the format."""

from kitchentable.cards.card import Card
from kitchentable.cards.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.keywords import STEALTH
from kitchentable.effects.pieces import Piece
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.zones import new_piece
from kitchentable.games.fields import Fields
from kitchentable.games.heroes.state import Heroes
from kitchentable.games.heroes.turn import FATAL_MISSED_DRAWS, MOST_COINS, MOST_TURNS, MainStage
from kitchentable.games.heroes.vocabulary import CREATURES, GEAR, HERO, SPELL
from kitchentable.games.library import LegalDeck

DEFAULT_HERO = "Hrothgar"
HEROES = frozenset([HERO])
PILES = ("hand", "deck", "graveyard")
SIDE_KEYS = ("hero", "creatures", "gear", *PILES, "coins", "open_coins", "prayers", "missed_draws")
PIECE_KEYS = ("card", "wounds", "poison", "closed", "hidden", "fresh")
MOST_COUNT = 999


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
    heroes = [_entry(s.data.get("hero", {}), f"{s.where}.hero") for s in sides]
    leaders = [_card(h.get("card", DEFAULT_HERO), h.where, cards, HEROES) for h in heroes]
    state = Heroes(chance, Catalogue([], True), format, leaders, [[], []])
    state.active = position.number("active", 0, 0, 1)
    state.turn = position.number("turn", 3, 1, MOST_TURNS)
    state.pending.append(MainStage(state.active))
    for seat, side in enumerate(sides):
        _mark(state.pieces[seat], heroes[seat])
        _fill_side(state, seat, side, cards)
    return state, tuple(LegalDeck(leaders[s], tuple(deck_list(state, s))) for s in (0, 1))


def _fill_side(state: Heroes, seat: int, side: Fields, cards: CardSet) -> None:
    player = state.sides[seat]
    player.coins = side.number("coins", 0, 0, MOST_COINS)
    player.open_coins = side.number("open_coins", player.coins, 0, player.coins)
    player.prayers = side.number("prayers", 0, 0, MOST_COUNT)
    player.missed_draws = side.number("missed_draws", 0, 0, FATAL_MISSED_DRAWS - 1)
    playable = CREATURES | GEAR | {SPELL}
    player.hand, player.deck, player.graveyard = (
        [_card(name, f"{side.where}.{pile}", cards, playable) for name in side.items(pile)]
        for pile in PILES
    )
    player.deck.reverse()
    for key, kinds in (("creatures", CREATURES), ("gear", GEAR)):
        for item in side.items(key):
            entry = _entry(item, f"{side.where}.{key}")
            piece = new_piece(state, _card(entry.get("card", ""), entry.where, cards, kinds), seat)
            _mark(piece, entry)
            state.pieces[piece.id] = piece


def _entry(data: object, where: str) -> Fields:
    return Fields({"card": data} if isinstance(data, str) else data, where, PIECE_KEYS)


def _card(name: object, where: str, cards: CardSet, kinds: frozenset[str]) -> Card:
    if name == "":
        raise ValueError(f"{where}: an entry names no card.")
    card = cards.find(str(name))
    if card is None:
        raise ValueError(f"{where}: {cards.not_found(str(name))}")
    if card.kind not in kinds:
        raise ValueError(f"{where}: {card.name} is of the type {card.kind}, which cannot be there.")
    return card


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
