"""Whom an attack that an effect makes can reach (B20, B27, B31)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.timing import attacks
from kitchentable.effects.attacks import duties
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, number_of, source_of
from kitchentable.effects.grid.field import OFF_GRID, Unspoken, cell_of, field_of, offset
from kitchentable.effects.grid.marks import BONFIRE, marked
from kitchentable.effects.modifiers.attacks.tactic import AIMS_NEAR, tactics_of
from kitchentable.effects.selectors import targetable
from kitchentable.effects.state import CardState

Attack: TypeAlias = Literal[
    "Shot", "Throw", "Discharge", "Long strike", "Special strike", "Magic strike"
]
LONG_STRIKE: Final = "Long strike"


def kind_of(attack: Attack) -> str:
    """As timing/attacks.py names it."""
    return attack.split()[0].casefold()


@dataclass(frozen=True)
class InReach(Unspoken):
    """B20."""

    attack: Attack
    range: int | None
    anywhere: bool
    """The text says where its target stands."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        attacker = dealer_of(state, context)
        if not _is_open_to(state, self.attack, attacker, piece):
            return False
        start, end = cell_of(state, attacker.id), cell_of(state, piece.id)
        kind = kind_of(self.attack)
        if kind in attacks.MELEE:
            return reaches_in_melee(state, attacker, piece)
        if OFF_GRID in (start, end):
            return self.attack != LONG_STRIKE
        rows, columns = (abs(one) for one in offset(state, start, end))
        if self.attack == LONG_STRIKE:
            foes = [one for one in state.pieces.values() if one.seat != attacker.seat]
            barred = any(cell_of(state, one.id) == (start + end) // 2 for one in foes)
            barred = barred or (start + end) // 2 in marked(state, BONFIRE)  # B46
            return sorted([rows, columns]) == [0, 2] and not barred
        if max(rows, columns) < 2 and not (self.anywhere or tactics_of(attacker, AIMS_NEAR, kind)):
            return False
        if piece.modifiers and piece in duties.lures(state, attacker, kind):
            return True
        rule = f"{self.attack.lower()} range"
        return self.range is None or rows + columns <= number_of(attacker, rule, self.range)


def reaches_in_melee(state: CardState, attacker: Piece, target: Piece) -> bool:
    """B15, B21."""
    return cell_of(state, attacker.id) == OFF_GRID or state.adjacent(attacker.id, target.id)


def _is_open_to(state: CardState, attack: Attack, attacker: Piece, target: Piece) -> bool:
    if not target.card.mortal or (
        state.catalogue.extended and duties.ban_on(state, attacker, kind_of(attack), target)
    ):
        return False
    if state.modified and (
        source_of(state, attacker, "can't attack", target)
        or source_of(state, target, "can't be attacked", attacker)
        or (kind_of(attack) in attacks.MISSILES and has_rule(attacker, "can't shoot"))
        or not targetable(state, [target], attacker, attack.casefold())
    ):
        return False
    return target.id != attacker.id and field_of(state).can_hit(attack, target)
