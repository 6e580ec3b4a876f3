"""What each piece can do in this phase, or why it cannot, for a page that knows no rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.battles.rules import artifacts, command, guns, moves
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.pieces import ABOARD, FIELD, RESERVE, Piece
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.shooting import Shooting
from kitchentable.games.battles.view.types import BattlesDeed

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles


def deeds_of(state: Battles, piece: Piece, question: object) -> Iterator[BattlesDeed]:
    if isinstance(question, Deploy) and piece.status in (RESERVE, FIELD):
        yield _deed(("place", piece.id), partial(question.check_free, state, piece))
    elif isinstance(question, Shooting) and piece.status == FIELD and piece.sheet.weapon:
        yield _deed(("fire", piece.id), partial(guns.check_ready, state, piece))
    elif isinstance(question, Manoeuvre) and piece.status == ABOARD:
        yield _deed(("alight", piece.id), partial(moves.carrier, state, piece))
    elif isinstance(question, Manoeuvre) and piece.status == FIELD:
        yield from _manoeuvres(state, piece)
    if isinstance(question, Manoeuvre) and piece.status in (FIELD, ABOARD) and not piece.die:
        yield from _gifts(state, piece)
    if isinstance(question, Manoeuvre | Shooting) and piece.sheet.artifact and piece.on_table:
        yield _deed((artifacts.USE, piece.id), partial(artifacts.check_use, state, piece))


def _gifts(state: Battles, piece: Piece) -> Iterator[BattlesDeed]:
    """F73, F74. Whether a troop may take a die is the same for each die."""
    if not state.dice or piece.sheet.kind == GUN:
        return
    for verb in (command.GIVE, command.MARCH)[: 1 + command.is_commanded(state, piece)]:
        check = partial(command.check_gift, state, verb, piece.id, state.dice[0])
        refusal = _deed((), check)["refusal"]
        for die in dict.fromkeys(state.dice):
            yield {"action": [verb, piece.id, die], "refusal": refusal}


def _manoeuvres(state: Battles, piece: Piece) -> Iterator[BattlesDeed]:
    rules = state.kit.rules
    starts: list[Action] = [("move", piece.id)]
    near = []
    if piece.sheet.kind == WARRIOR and not rules.pool:
        engines = state.fielded(piece.seat, GUN, MACHINE)
        near = [engine for engine in engines if state.within(rules.step, piece, engine)]
        aloft = piece.at.z not in state.kit.battlefield.contours
        starts += [(moves.CRAWL, piece.id)] if state.kit.terms.crawling else []
        starts += [("jump", piece.id)] if rules.jumps and aloft else []
        starts += [("tow", piece.id, gun.id) for gun in near if gun.sheet.kind == GUN]
    for start in starts:
        yield _deed(start, partial(moves.mover_of, state, start))
    for machine in near:
        if machine.sheet.berths:
            check = partial(moves.check_board, state, piece, machine)
            yield _deed(("board", piece.id, machine.id), check)


def _deed(action: Action, check: Callable[[], object]) -> BattlesDeed:
    try:
        check()
    except Refused as refused:
        return {"action": list(action), "refusal": refused.reason}
    return {"action": list(action), "refusal": None}
