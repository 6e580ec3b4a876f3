"""Hints during a game, and its review afterwards. Both are worked out as jobs."""

import time
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from weakref import WeakKeyDictionary

from kitchentable.ai.coach import Coach
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.game import state_of
from kitchentable.core.saving import encoded, save_setup, save_state
from kitchentable.effects.secret_lists import forget_secret_lists
from kitchentable.games import loads
from kitchentable.replays.review import Judged, review
from kitchentable.server import schemas
from kitchentable.server.hosting import reseat
from kitchentable.server.model import line_of_play
from kitchentable.server.refusal import Refusal
from kitchentable.server.table import Table
from kitchentable.server.tables import Tables

HINT_SECONDS = 1.5

_reviews: WeakKeyDictionary[Table, dict[int, schemas.Review]] = WeakKeyDictionary()


async def agree(tables: Tables, table: Table, seats: Sequence[int], agrees: bool) -> None:
    """One refusal undoes everyone's leave, so that nobody is left waiting for an answer."""

    async def work() -> None:
        table.live_game()
        changed = [seat for seat in table.seats if seat.seat in seats or not agrees]
        await reseat(tables, table, [replace(seat, allows_hints=agrees) for seat in changed])

    await tables.change(table, work)


async def hint(tables: Tables, table: Table, seats: Sequence[int]) -> schemas.Hint:
    step = table.step
    game = table.decision_of(seats, step)
    if not table.hints_are_on:
        raise Refusal(HTTPStatus.FORBIDDEN, "Between people, hints are off until all agree.")
    saved = encoded(save_setup(game) | save_state(game))
    pool = await tables.pool_of(table, game)
    return {"step": step, "moves": await tables.jobs.run(_advise, saved, step, pool)}


async def reviewed(tables: Tables, table: Table, seat: int) -> schemas.Review:
    if known := _reviews.get(table, {}).get(seat):
        return known
    record = await tables.clerk.read(tables.store.read_record, table.id, table.seats)
    line = line_of_play(await tables.clerk.read(tables.store.read_deeds, table.id))
    chances, turning_points = await tables.jobs.run(review, record, seat)
    found: schemas.Review = {
        "seat": seat,
        "chances": [
            {"step": line[place].step, "turn": turn, "chance": chance}
            for place, turn, chance in chances
        ],
        "turning_points": [
            {
                "step": line[place].step,
                "turn": turn,
                "played": _move(played),
                "better": _move(better) if better else None,
            }
            for place, turn, played, better in turning_points
        ],
    }
    return _reviews.setdefault(table, {}).setdefault(seat, found)


def _move(move: Judged) -> schemas.JudgedMove:
    return {"action": list(move.action), "label": move.label, "chance": move.chance}


def _advise(saved: bytes, seed: int, pool: CardSet | None) -> list[schemas.JudgedMove]:
    game = forget_secret_lists(loads(saved), pool) if pool else loads(saved)
    state = state_of(game)
    advice = Coach(seed).advise(game, time.monotonic() + HINT_SECONDS)
    return [_move(Judged(a, state.question.describe(state, a), chance)) for a, chance in advice]
