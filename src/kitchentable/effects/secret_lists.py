"""Deck lists that the bots know, and that other people do not."""

from collections.abc import Iterable, Sequence

from kitchentable.cards.card import Card
from kitchentable.core.game import Game, state_of, with_state
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.state import CardState


def keep_lists_secret(game: Game, seats: Sequence[int], pool: Iterable[Card]) -> None:
    """From now on, the rules ask these seats as if they might hold any answer in the pool."""
    state = state_of(game)
    if isinstance(state, CardState) and state.catalogue.open_lists:
        answers = [card for card in pool if card.instant or card.rules.ambushes]
        state.catalogue = _widened(state, seats, answers)
        state.rederive()


def has_secret_lists(game: Game, own: Sequence[int] = ()) -> bool:
    """Those of some seats do not count."""
    state = state_of(game)
    return isinstance(state, CardState) and any(seat not in own for seat in state.catalogue.secret)


def forget_secret_lists(game: Game, pool: Iterable[Card]) -> Game:
    """A copy that knows what a person does: a secret list might hold any card of the pool."""
    state = state_of(game).clone()
    assert isinstance(state, CardState)
    state.catalogue = _widened(state, state.catalogue.secret, pool)
    state.catalogue.guessed = [not listed for listed in state.catalogue.listed]
    return with_state(game, state)


def _widened(state: CardState, seats: Sequence[int], pool: Iterable[Card]) -> Catalogue:
    allowed = [card for card in pool if card.enforced or state.by_hand]
    pool = [state.catalogue.cards.get(card.name, card) for card in allowed]
    possible_cards = [
        [*cards, *(card for card in pool if seat in seats and state.could_bring(seat, card))]
        for seat, cards in enumerate(state.catalogue.possible_cards)
    ]
    return Catalogue(possible_cards, open_lists=True, secret=seats)
