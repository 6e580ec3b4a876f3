"""How a battle ends (F8, F24, F43, F66)."""

from collections.abc import Callable
from math import fsum

from kitchentable.games.battles.board.pieces import ABOARD, DESTROYED, FIELD, NOWHERE, WOUNDED
from kitchentable.games.battles.board.sheets import GUN, WARRIOR
from kitchentable.games.battles.components.terms import DAMAGE, DEFENDER, LINE
from kitchentable.games.battles.rules import tasks
from kitchentable.games.battles.rules.guns import settle_captures
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.state import Battles

QUIET_ROUNDS = 15
MOST_ROUNDS = 80

ARMY_DESTROYED = "army destroyed"
STALEMATE = "stalemate"
ROUND_LIMIT = "round limit"
MOST_DAMAGE = "most damage"


def warriors(state: Battles, seat: int) -> int:
    return sum(p.sheet.kind == WARRIOR for p in state.with_status(seat, FIELD, ABOARD))


def damage(state: Battles, seat: int) -> float:
    """F66: what a side has done to the enemy's warriors."""
    shares = {DESTROYED: 1.0, WOUNDED: 0.5}
    enemies = [p for p in state.pieces if p.seat != seat and p.sheet.kind == WARRIOR]
    return fsum(shares.get(piece.status, 0.0) * piece.sheet.cost for piece in enemies)


def standing(state: Battles) -> list[int]:
    return [seat for seat, side in enumerate(state.sides) if not side.out]


def check_captures_and_victory(state: Battles) -> None:
    """After anything moves or falls: guns change hands, and a side with no warriors is out."""
    settle_captures(state)
    tasks.settle(state)
    beaten = [seat for seat in standing(state) if not warriors(state, seat)]
    if beaten and not state.result:
        knock_out(state, beaten, ARMY_DESTROYED)


def knock_out(state: Battles, seats: list[int], reason: str) -> None:
    for seat in seats:
        state.change_side(seat, out=True)
    if len(standing(state)) <= 1:
        state.finish(tuple(standing(state)), reason)
        return
    # The others fight on. Guns that were in play stay, for whoever reaches them.
    for seat in seats:
        state.emit("out", seat=seat)
    state.spells = tuple(spell for spell in state.spells if spell.seat not in seats)
    for piece in state.pieces:
        if piece.seat in seats and (piece.sheet.kind != GUN or piece.status != FIELD):
            state.change(piece, status=DESTROYED, at=NOWHERE, captor=None, host=None)
    for piece in state.pieces:
        if piece.captor in seats:
            send_home(state, piece, "freed")
    settle_captures(state)


def last_round(state: Battles) -> int:
    """F8, unless the players have agreed on a limit. Under a clock a battle still has to end."""
    terms = state.setup.terms
    if terms.turns or terms.minutes:
        return terms.turns or MOST_ROUNDS
    return min(state.last_casualty + QUIET_ROUNDS, MOST_ROUNDS)


def check_round_limit(state: Battles) -> None:
    """As a round ends."""
    if state.round < last_round(state):
        return
    if state.setup.terms.task == LINE:
        state.finish((DEFENDER,), tasks.LINE_HELD)
    elif state.setup.terms.task == DAMAGE:
        count_damage(state)
    else:
        quiet = state.round - state.last_casualty >= QUIET_ROUNDS
        _award(state, state.variant.strength, STALEMATE if quiet else ROUND_LIMIT)


def count_damage(state: Battles) -> None:
    _award(state, damage, MOST_DAMAGE)


def _award(state: Battles, score: Callable[[Battles, int], float], reason: str) -> None:
    scores = {seat: score(state, seat) for seat in standing(state)}
    best = tuple(seat for seat in scores if scores[seat] == max(scores.values()))
    state.finish(best if len(best) == 1 else (), reason)
