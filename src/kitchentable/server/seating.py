"""Laying a table from what a request may name: never a file, a module or a seed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kitchentable.ai import bot
from kitchentable.core.chance import Chance
from kitchentable.core.errors import listed
from kitchentable.core.game import Game, state_of, with_state
from kitchentable.core.problems import quoted
from kitchentable.core.saving import unpacked
from kitchentable.core.state import Json
from kitchentable.effects.secret_lists import keep_lists_secret
from kitchentable.games import new_game, restore, spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.model import Seat

DECK = "deck"
Reader = Callable[[str, str, object], str | None]
"""Gives an upload's text, from its game, its kind and its id."""


def lay_seats(
    players: Sequence[str], options: Json, host_hash: str, name: str | None = None
) -> list[Seat]:
    decks = options.get("decks") or [None] * len(players)
    if not isinstance(decks, list) or len(decks) != len(players):
        raise ValueError("The option decks lists one deck, or null, for each seat.")
    seats = []
    for number, (player, deck) in enumerate(zip(players, decks, strict=True)):
        seat = Seat(number, player, deck=deck)
        if player.startswith("bot:"):
            bot(player.removeprefix("bot:"))
        elif player == "me":
            seat = replace(seat, name=name, token_hash=host_hash)
            name = None
        elif player != "friend":
            raise ValueError(f'A seat is "me", "friend" or "bot:NAME", not {quoted(player)}.')
        seats.append(seat)
    return seats


def resolve(game_id: str, options: Json, seats: Sequence[Seat], read: Reader) -> Json:
    """The options to start a game with: each id gives way to the text that was uploaded."""
    spec = spec_of(game_id)
    chosen = {name: value for name, value in options.items() if name != "decks"}
    papers = [kind for kind in spec.uploads if kind != DECK]
    for name in chosen.keys() - {*spec.choices, *papers}:
        known = listed([*spec.choices, *["decks"] * bool(spec.decks), *papers], "and")
        raise ValueError(f"There is no option {quoted(name)} here. The options are {known}.")
    for kind in papers:
        if (id := chosen.get(kind)) is not None:
            if (text := read(game_id, kind, id)) is None:
                what = "set" if kind == "cards" else kind
                raise ValueError(f"No {what} has been uploaded with the id {quoted(str(id))}.")
            chosen[kind] = InputFile(f"The {kind}", text)
    decks = [_deck(game_id, seat, read) for seat in seats]
    return chosen | {"decks": decks} if any(decks) else chosen


def deal(game_id: str, options: Json, seats: int, secret: Sequence[int] = ()) -> Game:
    """A new game, with a chance key that nobody can guess, and some seats' lists `secret`."""
    choices = spec_of(game_id).choices
    players = options.get("players", choices.get("players", (2,))[0])
    if players != seats and players in choices.get("players", (2,)):
        raise ValueError(f"This game has {players} seats, and {seats} were named.")
    game, library = new_game(game_id, None, **options), spec_of(game_id).library
    if library and secret:
        keep_lists_secret(game, secret, library.cards(options.get("cards")))
    return game


def resume(opening: bytes, seats: int) -> Game:
    """A game from part-way, in which nothing that was still to come can be foreseen."""
    game = restore(unpacked(opening))
    state = state_of(game)
    if state.players != seats:
        raise ValueError(f"This game has {state.players} seats, and {seats} were named.")
    state.chance = Chance.from_seed(None)
    state.reshuffle()
    keep_lists_secret(game, (), ())
    return with_state(game, state)


def _deck(game_id: str, seat: Seat, read: Reader) -> str | InputFile | None:
    bundled = list(spec_of(game_id).decks)
    if seat.deck is None or seat.deck in bundled:
        return seat.deck
    if (text := read(game_id, DECK, seat.deck)) is None:
        known = ", ".join(bundled) or "none"
        raise ValueError(f"There is no deck {quoted(str(seat.deck))}. The decks are: {known}.")
    return InputFile(f"The list of seat {seat.seat}", text)
