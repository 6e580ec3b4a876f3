"""Deck lists that the bots know, and that other people do not."""

from collections.abc import Iterable, Sequence

from kitchentable.cards.card import Card
from kitchentable.core.game import Game, state_of
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.table import Table


def keep_lists_secret(game: Game, seats: Sequence[int], pool: Iterable[Card]) -> None:
    """From now on, the rules ask these seats as if they might hold any answer in the pool."""
    table = state_of(game)
    if isinstance(table, Table) and table.catalogue.open_lists:
        answers = [card for card in pool if card.instant or card.text.ambushes]
        table.catalogue = _widened(table, seats, answers)
        table.rederive()


def has_secret_lists(game: Game) -> bool:
    table = state_of(game)
    return isinstance(table, Table) and bool(table.catalogue.secret)


def forget_secret_lists(game: Game, pool: Iterable[Card]) -> Game:
    """A copy that knows what a person does: a secret list might hold any card of the pool."""
    table = state_of(game).clone()
    assert isinstance(table, Table)
    table.catalogue = _widened(table, table.catalogue.secret, pool)
    table.catalogue.guessed = [not listed for listed in table.catalogue.listed]
    return Game(table)


def _widened(table: Table, seats: Sequence[int], pool: Iterable[Card]) -> Catalogue:
    pool = [table.catalogue.cards.get(card.name, card) for card in pool]
    suspects = [
        [*cards, *(card for card in pool if seat in seats and table.could_bring(seat, card))]
        for seat, cards in enumerate(table.catalogue.suspects)
    ]
    return Catalogue(suspects, open_lists=True, secret=seats)
