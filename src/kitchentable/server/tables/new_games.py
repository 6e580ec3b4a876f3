"""Starting a game from what a request may name: never a file, a module or a seed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kitchentable.cards.files.published.pool import Pool
from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.game import Game, state_of, with_state
from kitchentable.core.problems import excerpt
from kitchentable.core.saving import unpacked
from kitchentable.core.state import Json
from kitchentable.effects.by_hand.acts import cards_by_hand
from kitchentable.effects.secret_lists import keep_lists_secret
from kitchentable.effects.state import CardState
from kitchentable.games import new_game, restore, spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.refusal import Label
from kitchentable.server.storage.records import Seat
from kitchentable.server.storage.uploads import DECK, UploadReader, uploaded_file


def new_seats(
    players: Sequence[str], options: Json, host_hash: str, name: str | None = None
) -> list[Seat]:
    """Each `me` has the host's token, and the first of them the host's name."""
    decks = options.get("decks") or [None] * len(players)
    if not isinstance(decks, list) or len(decks) != len(players):
        raise CodedError("new_table.deck_for_each_seat")
    seats = []
    for number, (player, deck) in enumerate(zip(players, decks, strict=True)):
        seat = Seat(number, player, deck=deck)
        if player == "me":
            seat = replace(seat, name=name, token_hash=host_hash)
            name = None
        seats.append(seat)
    return seats


def resolve_options(game_id: str, options: Json, seats: Sequence[Seat], read: UploadReader) -> Json:
    """The options to start a game with: each upload's id is replaced by its text."""
    spec = spec_of(game_id)
    chosen = {name: value for name, value in options.items() if name != "decks"}
    kinds = [kind for kind in spec.uploads if kind != DECK]
    for name in chosen.keys() - {*spec.options, *kinds}:
        if known := [*spec.options, *["decks"] * bool(spec.decks), *kinds]:
            raise CodedError("new_table.unknown_option", option=excerpt(name), known=known)
        raise CodedError("new_table.no_options", option=excerpt(name))
    for kind in kinds:
        if (id := chosen.get(kind)) is not None:
            chosen[kind] = uploaded_file(read, game_id, kind, id)
    decks = [_deck(game_id, seat, read) for seat in seats]
    return chosen | {"decks": decks} if any(decks) else chosen


def start(game_id: str, options: Json, seats: int, secret: Sequence[int] = ()) -> Game:
    """A new game, with a chance key that nobody can guess, and some seats' lists `secret`."""
    # Checked first too, or the game would complain of the number of decks instead.
    _check_seats(seat_count(game_id, options) or seats, seats)
    game, library = new_game(game_id, None, **options), spec_of(game_id).library
    _check_seats(game.players, seats)
    if library and secret:
        cards = library.cards(options.get("cards"))
        # Against a bot, nobody could learn from an ambush, and the game need not carry any others.
        alone = isinstance(cards, Pool) and len(secret) == 1
        keep_lists_secret(game, secret, () if alone else cards.possible_answers())
    return game


def resume(opening: bytes, seats: int) -> Game:
    """A game from part-way, in which nothing that was still to come can be foreseen."""
    game = restore(unpacked(opening))
    _check_seats(game.players, seats)
    state = state_of(game)
    state.chance = Chance.from_seed(None)
    state.reshuffle()
    keep_lists_secret(game, (), ())
    return with_state(game, state)


def seat_count(game_id: str, options: Json) -> int | None:
    """None if the option `players` is not one of the game's choices."""
    if "players" not in options:
        return sample_game(game_id).players
    players = options["players"]
    return int(players) if players in spec_of(game_id).choices.get("players", ()) else None


@cache
def sample_game(game_id: str) -> Game:
    """A game with the first options that this computer can play, for what its spec does not say."""
    spec = spec_of(game_id)
    options = {
        name: next(value for value in spec.choices[name] if value not in barred)
        for name, barred in spec.unavailable().items()
    }
    return new_game(game_id, 0, **options)


def check_bots_decks(game: Game, seats: Sequence[Seat]) -> None:
    """A bot that stands in for a person may hold such cards, and does nothing by hand."""
    state = state_of(game)
    if isinstance(state, CardState):
        for seat in (seat.seat for seat in seats if not seat.person):
            if names := [card.name for card in cards_by_hand(state, seat)]:
                raise CodedError("new_table.bot_by_hand", cards=names)


def _check_seats(players: int, named: int) -> None:
    if players != named:
        raise CodedError("new_table.wrong_seat_count", seats=players, named=named)


def _deck(game_id: str, seat: Seat, read: UploadReader) -> str | InputFile | None:
    bundled = list(spec_of(game_id).decks)
    if seat.deck is None or seat.deck in bundled:
        return seat.deck
    if (text := read(game_id, DECK, seat.deck)) is None:
        code = "new_table.unknown_deck" if bundled else "new_table.no_decks"
        raise CodedError(code, deck=excerpt(str(seat.deck)), known=bundled)
    return InputFile(Label.of(Reason("upload.list_of_seat", seat=seat.seat)), text)
