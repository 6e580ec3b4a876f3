"""Whom an attack can reach, and who can defend against it (B15, B16, B20, B21)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.tree import Missile
from kitchentable.effects.attacks.duties import acts_of
from kitchentable.effects.attacks.in_hand import UNANSWERED
from kitchentable.effects.attacks.reckoning import is_made
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.keywords import DIRECTED, MAGIC_PROOF, SHOT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, number_of, source_of, times_allowed
from kitchentable.effects.modifiers.attacks.tactic import DEFENDS_ANY
from kitchentable.games.berserk.rules.grid import OFF_GRID, Grid
from kitchentable.games.berserk.rules.vocabulary import CREATURE, DISCHARGE, SHOT_PROOF, THROW

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

MissileVerb = Literal["shoot", "throw", "discharge"]

STRIKE = "strike"
VERBS: dict[str, MissileVerb] = {SHOT: "shoot", THROW: "throw", DISCHARGE: "discharge"}
"""The action for each keyword of a missile."""
MAGIC = VERBS[DISCHARGE]
PROTECTION: dict[str, str] = {VERBS[SHOT]: SHOT_PROOF, MAGIC: MAGIC_PROOF}
KINDS: dict[str, str] = {
    STRIKE: attacks.SIMPLE,
    VERBS[SHOT]: attacks.SHOT,
    **{
        kind: kind
        for kind in (attacks.THROW, attacks.DISCHARGE, attacks.SPECIAL, attacks.MAGIC, attacks.LONG)
    },
}
"""For the word of each attack in actions and events, its kind in a card's text."""
VERB_OF = {kind: verb for verb, kind in KINDS.items()}

DEFENDED = "defend"
PREPARED = "prepared"
"""A piece's mark while it watches for flyers. It is among those `used` in its first turn."""


def missiles_of(piece: Piece) -> tuple[Missile, ...]:
    """With their ranges as effects have left them."""
    if not piece.modifiers:
        return piece.card.missiles
    return tuple(
        [
            replace(one, range=max(number_of(piece, f"{one.name.lower()} range", one.range), 1))
            if one.range
            else one
            for one in piece.card.missiles
        ]
    )


def strikes_afar(grid: Grid, piece: Piece, start: int, end: int) -> bool:
    """Whether some text lets its strike reach a cell that is no neighbour."""
    if grid.far_end[start] >> end & 1 and has_rule(piece, "can strike round"):
        return True
    reach = number_of(piece, "can strike", 0)
    if start // grid.columns == end // grid.columns or start % grid.columns == end % grid.columns:
        reach = number_of(piece, "can strike in line", reach)
    return grid.distance[start][end] <= reach


def missile_of(piece: Piece, verb: str) -> Missile | None:
    for missile in missiles_of(piece):
        if VERBS[missile.name] == verb:
            return missile
    return None


def is_protected(target: Piece, verb: str) -> bool:
    """What a face-down card is protected from is found out only by attacking it."""
    return PROTECTION.get(verb) in target.keywords and not target.hidden


def in_range(grid: Grid, start: int, end: int, missile: Missile) -> bool:
    if start == OFF_GRID or end == OFF_GRID:
        return True
    if start == end or grid.around[start] >> end & 1:
        return False
    return missile.range is None or grid.distance[start][end] <= missile.range


def is_prepared(piece: Piece) -> bool:
    return PREPARED in piece.marks and PREPARED not in piece.used


def has_only_flyers(state: Berserk, seat: int) -> bool:
    """Its artifacts do not count, once they are face up."""
    own = [p for p in state.pieces.values() if p.seat == seat and (p.kind == CREATURE or p.hidden)]
    return all(state.cells[p.id] == OFF_GRID for p in own)


def defenders(state: Berserk, attacker: Piece, start: int, target: Piece) -> list[Piece]:
    """Against a strike made from the cell `start`."""
    extended = state.catalogue.extended
    if DIRECTED in attacker.keywords or (extended and _admits_none(state, attacker, target)):
        return []
    cells, around = state.cells, state.grid.around
    end = cells[target.id]
    near = around[end] if start == OFF_GRID else around[end] & around[start]
    if state.modified and end != OFF_GRID:  # B51
        near |= (1 << end) * (start in (OFF_GRID, end) or state.grid.adjacent(start, end))
        near |= (1 << start) * state.grid.adjacent(start, end) if start != OFF_GRID else 0
    found = []
    for piece in state.pieces.values():
        if piece.seat != target.seat or piece.hidden or piece is target or piece.kind != CREATURE:
            continue
        if piece.closed and not (piece.modifiers and _may_defend_again(piece)):
            continue
        cell = cells[piece.id]
        if extended and acts_of(piece) and not _may_defend_again(piece):
            continue
        if (extended and _defends_from_afar(state, piece, start, target)) or (
            end == OFF_GRID and piece.card.mortal if cell == OFF_GRID else near >> cell & 1
        ):
            found.append(piece)
    return fighting.defenders_among(state, attacker, found) if state.modified else found


def _admits_none(state: Berserk, attacker: Piece, target: Piece) -> bool:
    made = [is_made(state, how, attacker, target) for how in (attacks.DIRECTED, UNANSWERED)]
    return any(made) or attacker.seat == target.seat


def _defends_from_afar(state: Berserk, piece: Piece, start: int, target: Piece) -> bool:
    """B37."""
    both_fly = start == OFF_GRID == state.cells[piece.id]
    return both_fly or source_of(state, piece, DEFENDS_ANY, target) is not None


def _may_defend_again(piece: Piece) -> bool:
    return 0 < piece.used.count(DEFENDED) < times_allowed(piece, "block")


def reaches_flyers(piece: Piece) -> bool:
    """From the ground."""
    return is_prepared(piece) or has_rule(piece, "can attack flyers")
