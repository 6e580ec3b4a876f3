"""Laying a table from what a request may name: never a file, a module or a seed."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import replace

from kitchentable.bots import bot
from kitchentable.cards.problems import listed, quoted
from kitchentable.core.game import Game
from kitchentable.core.state import Json
from kitchentable.games import new_game, spec_of
from kitchentable.server.store import Seat


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def lay_seats(players: Sequence[str], options: Json, host_hash: str) -> list[Seat]:
    decks = options.get("decks") or [None] * len(players)
    if not isinstance(decks, list) or len(decks) != len(players):
        raise ValueError("The option decks lists one deck, or null, for each seat.")
    seats = []
    for number, (player, deck) in enumerate(zip(players, decks, strict=True)):
        seat = Seat(number, player, deck=deck)
        if seat.bot is not None:
            bot(seat.bot)
        elif player == "me":
            seat = replace(seat, token_hash=host_hash)
        elif player != "friend":
            raise ValueError(f'A seat is "me", "friend" or "bot:NAME", not {quoted(player)}.')
        seats.append(seat)
    return seats


def deal(game_id: str, options: Json, seats: Sequence[Seat]) -> Game:
    """A new game, with a chance key that nobody can guess."""
    spec = spec_of(game_id)
    chosen = {name: value for name, value in options.items() if name != "decks"}
    for name in chosen.keys() - spec.choices.keys():
        known = listed([*spec.choices, *["decks"] * bool(spec.library)], "and")
        raise ValueError(f"There is no option {quoted(name)} here. The options are {known}.")
    bundled = list(spec.library.decks) if spec.library else []
    for seat in seats:
        if seat.deck is not None and seat.deck not in bundled:
            known = ", ".join(bundled) or "none"
            raise ValueError(f"There is no deck {quoted(str(seat.deck))}. The decks are: {known}.")
    game = new_game(game_id, None, **chosen)
    if game.players != len(seats):
        raise ValueError(f"This game has {game.players} seats, and {len(seats)} were named.")
    if any(seat.deck for seat in seats):
        return new_game(game_id, None, decks=[seat.deck for seat in seats], **chosen)
    return game
