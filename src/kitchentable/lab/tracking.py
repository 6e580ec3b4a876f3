"""What a balance report needs to know of one game."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action
from kitchentable.effects.state import CardState
from kitchentable.games import spec_of

# The verbs by which a card leaves a hand unplayed. After the first kind, it was never really drawn.
MULLIGAN_VERBS = frozenset({"replace", "mulligan", "bottom", "redeal"})
DISCARD_VERBS = frozenset({"discard", "choose", "trade", "end", "done"})
EARLY = 8


class SeatStats(NamedTuple):
    """One seat's deck and result, and what became of its cards."""

    deck: str
    won: bool
    drawn: frozenset[str]
    played: frozenset[str]
    early: frozenset[str] = frozenset()
    """Those that the shuffle put first. Unlike those drawn, they owe nothing to the play."""


class GameStats(NamedTuple):
    first: int | None
    """The seat that had the first turn."""
    turns: int
    seats: tuple[SeatStats, ...]


class Tracker:
    def __init__(self, game: Game, decks: list[str]) -> None:
        self.game, self.state = game, state_of(game)
        self.decks = decks or [_bundled_deck(game, seat) for seat in range(game.players)]
        self.drawn: list[set[str]] = [set() for _ in self.decks]
        self.played: list[set[str]] = [set() for _ in self.decks]
        self.early = [early_cards(game, seat) for seat in range(game.players)]
        self.first: int | None = None
        self.active: int | None = None
        self.turns = 0

    def apply(self, action: Action) -> None:
        game, state, seat = self.game, self.state, self.game.to_move
        if game.settled and state.active != self.active:
            self.active, self.turns = state.active, self.turns + 1
            self.first = state.active if self.first is None else self.first
        before = Counter(state.hand(seat))
        game.apply(action)
        after = Counter(state.hand(seat))
        self.drawn[seat] |= before.keys()
        gone = (before - after).keys()
        if action[0] in MULLIGAN_VERBS:
            self.drawn[seat] -= gone - after.keys()
        elif len(action) > 1 and action[1] in before and action[0] not in DISCARD_VERBS:
            self.played[seat].add(str(action[1]))
        elif action[0] not in DISCARD_VERBS and not state.is_out(seat):
            self.played[seat] |= gone

    def stats(self, winners: tuple[int, ...]) -> GameStats:
        cards = zip(self.decks, self.drawn, self.played, self.early, strict=True)
        seats = [
            SeatStats(deck, seat in winners, frozenset(drawn), frozenset(played), early)
            for seat, (deck, drawn, played, early) in enumerate(cards)
        ]
        return GameStats(self.first, self.turns, tuple(seats))


def early_cards(game: Game, seat: int) -> frozenset[str]:
    """Of a game that has just been dealt: the hand, filled up from the top of the deck."""
    table = state_of(game)
    if not isinstance(table, CardState):
        return frozenset()
    side = table.sides[seat]
    cards = [*side.hand, *reversed(side.deck)][: max(EARLY, len(side.hand))]
    return frozenset(card.name for card in cards)


def _bundled_deck(game: Game, seat: int) -> str:
    """The name of the one that the game chose, if it did."""
    state = state_of(game)
    if not isinstance(state, CardState):
        return ""
    cards = frozenset(card.name for card in state.catalogue.possible_cards[seat])
    return _bundled_by_cards(state.game_id).get(cards, "")


@cache
def _bundled_by_cards(game: str) -> dict[frozenset[str], str]:
    library = spec_of(game).library
    assert library is not None
    decks = [library.read(name, library.bundled) for name in library.decks]
    return {frozenset(e.card.name for e in deck.leaders + deck.main): deck.name for deck in decks}
