"""Hints during a game, and its review afterwards. Both are worked out as jobs."""

import time
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kitchentable.ai.coach import Coach
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.game import state_of
from kitchentable.core.saving import encoded, save_setup, save_state
from kitchentable.effects.secret_lists import forget_secret_lists
from kitchentable.games import loads
from kitchentable.replays.review import Judged, Review, review
from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import line_of_play
from kitchentable.server.tables.lifecycle import update_seats
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.tables.table import Table

HINT_SECONDS = 1.5


class TableReview(NamedTuple):
    review: Review
    steps: list[int]
    """The table's step for each of the review's places, which leave out what was undone."""


_reviews: WeakKeyDictionary[Table, dict[int, TableReview]] = WeakKeyDictionary()


async def allow_hints(
    tables: TableRegistry, table: Table, seats: Sequence[int], allowed: bool
) -> None:
    """One refusal withdraws everyone's consent, so that nobody is left waiting for an answer."""

    async def work() -> None:
        table.live_game()
        changed = [seat for seat in table.seats if seat.seat in seats or not allowed]
        await update_seats(tables, table, [replace(seat, allows_hints=allowed) for seat in changed])

    await tables.change(table, work)


async def hint(
    tables: TableRegistry, table: Table, seats: Sequence[int], step: int
) -> list[Judged]:
    game = table.decision_of(seats, step)
    if not table.hints_are_on:
        raise Refusal(HTTPStatus.FORBIDDEN, "table.hints_off")
    saved = encoded(save_setup(game) | save_state(game))
    pool = await tables.card_pool(table, game, [game.to_move])
    return await tables.jobs.run(_advise, saved, step, pool)


async def review_of(tables: TableRegistry, table: Table, seat: int) -> TableReview:
    if cached := _reviews.get(table, {}).get(seat):
        return cached
    record = await tables.db.read(tables.store.read_record, table.id, table.seats)
    line = line_of_play(await tables.db.read(tables.store.read_log, table.id))
    found = TableReview(await tables.jobs.run(review, record, seat), [entry.step for entry in line])
    return _reviews.setdefault(table, {}).setdefault(seat, found)


def _advise(saved: bytes, seed: int, pool: CardSet | None) -> list[Judged]:
    game = forget_secret_lists(loads(saved), pool) if pool else loads(saved)
    state = state_of(game)
    advice = Coach(seed).advise(game, time.monotonic() + HINT_SECONDS)
    return [Judged(a, state.question.describe(state, a), chance) for a, chance in advice]
