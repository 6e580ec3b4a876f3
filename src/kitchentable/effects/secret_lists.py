"""Deck lists that the bots know, and that other people do not."""

from collections.abc import Iterable, Sequence
from copy import copy

from kitchentable.cards.card import Card
from kitchentable.core.game import Game, state_of
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.table import Table


def keep_lists_secret(game: Game, seats: Sequence[int], pool: Iterable[Card]) -> None:
    """From now on, the rules ask these seats as if they might hold any card of the pool."""
    table = state_of(game)
    if not (isinstance(table, Table) and table.catalogue.open_lists):
        return
    pool = [table.catalogue.cards.get(card.name, card) for card in pool]
    suspects = [
        [*cards, *(card for card in pool if seat in seats and table.could_bring(seat, card))]
        for seat, cards in enumerate(table.catalogue.suspects)
    ]
    table.catalogue = Catalogue(suspects, open_lists=True, secret=seats)
    table.rederive()


def forget_secret_lists(game: Game) -> Game:
    """A copy that resamples as a person would have to: from the pool, where a list is secret."""
    table = state_of(game)
    if not (isinstance(table, Table) and table.catalogue.secret):
        return game
    table = table.clone()
    table.catalogue = copy(table.catalogue)
    table.catalogue.guessed = [not listed for listed in table.catalogue.listed]
    return Game(table)
