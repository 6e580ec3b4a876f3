"""Which units may block whom, and which must, as cards have changed T10 (T23).

Units are decided one by one, so a choice is offered only if the later ones can make it legal.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import (
    NO_LIMIT,
    has_rule,
    number_of,
    source_of,
    times_allowed,
)
from kitchentable.games.tragic.rules.fighters import attackers_of, blockable, blocks, can_block

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

HOLD = NOWHERE
"""In place of the attacker that a unit blocks."""


def catchable(state: Tragic, unit: Piece) -> list[Piece]:
    """The attackers that it could block, whatever the other units do."""
    attackers = blockable(unit, attackers_of(state, unit.seat))
    if not state.modified:
        return attackers
    return [one for one in attackers if not against_block(state, unit, one)]


def against_block(state: Tragic, unit: Piece, attacker: Piece) -> Message | None:
    fewest = fighting.fewest_blockers(attacker)
    reason = fighting.against_block(state, unit, attacker)
    if reason or fewest < 2:
        return reason
    able = [
        other
        for other in state.pieces.values()
        if other.seat == unit.seat
        and can_block(other)
        and blockable(other, [attacker])
        and not fighting.against_block(state, other, attacker)
    ]
    return None if fewest <= min(len(able), _most_blockers(attacker)) else _too_few(attacker)


def can_block_more(state: Tragic, unit: Piece) -> bool:
    blocked = [attacker for blocker, attacker in blocks(state) if blocker == unit.id]
    others = [one for one in catchable(state, unit) if one.id not in blocked]
    return bool(others) and len(blocked) < times_allowed(unit, "block")


class Declaration:
    """One Commander's blocks so far, and the units that have yet to be decided."""

    def __init__(self, state: Tragic, waiting: list[Piece]) -> None:
        self.state = state
        self.unit = waiting[0]
        self.later = waiting[1:]
        self.attackers = attackers_of(state, self.unit.seat)
        ids = [attacker.id for attacker in self.attackers]
        self.made = [block for block in blocks(state) if block[1] in ids]
        self._able: dict[int, list[int]] = {}

    def choices(self) -> list[int]:
        """The attackers that the first unit may block, after HOLD if it need not."""
        unit, pieces = self.unit, self.state.pieces
        options = [
            id
            for id in self._catchable(unit)
            if (unit.id, id) not in self.made and _gang(self.made, id) < _most_blockers(pieces[id])
        ]
        legal = [id for id in (HOLD, *options) if not self._unmet(id, wishes=False)]
        legal = [id for id in legal if id != HOLD and self._is_due(unit, id)] or legal
        unmet = {id: self._unmet(id, wishes=True) for id in legal}
        return [id for id in legal if unmet[id] == min(unmet.values())] or [HOLD]

    def may_end(self) -> bool:
        """Whether all the waiting units may hold back."""
        if HOLD not in self.choices() or self._places(self.made, wishes=False):
            return False
        if self._filled(self._places(self.made, wishes=True), self.made):
            return False
        return not any(
            self._is_due(unit, id) for unit in self.later for id in self._catchable(unit)
        )

    def refusal(self, choice: int) -> Message:
        """Of one that is not among `choices`, or of holding back with all."""
        state, unit = self.state, self.unit
        attacker = state.pieces.get(choice)
        if attacker and _gang(self.made, choice) >= _most_blockers(attacker):
            return message(
                "why.most_blockers", card=attacker.card.name, most=_most_blockers(attacker)
            )
        made = self._with(choice)
        for one in self.attackers:
            if 0 < _gang(made, one.id) < fighting.fewest_blockers(one):
                return _too_few(one)
        for blocker in (unit, *self.later):
            for id in self._catchable(blocker):
                foe = state.pieces[id]
                unblocked = None if _gang(made, id) else source_of(state, foe, "must be blocked")
                source = fighting.duty_to_block(state, blocker, foe) or unblocked
                if id != choice and (
                    reason := fighting.because("must_block", source, blocker, foe)
                ):
                    return reason
        lone = state.pieces.get(made[0][0], unit) if made else unit
        return message("why.blocks_alone", card=lone.card.name)

    def _catchable(self, unit: Piece) -> list[int]:
        if unit.id not in self._able:
            self._able[unit.id] = [attacker.id for attacker in catchable(self.state, unit)]
        return self._able[unit.id]

    def _is_due(self, unit: Piece, attacker: int) -> bool:
        """One block meets "must block", but not the duty to block some attacker in particular."""
        state, foe = self.state, self.state.pieces[attacker]
        if unit.id in state.fights and source_of(state, unit, "must block"):
            return has_rule(foe, "must be blocked by all")
        return fighting.duty_to_block(state, unit, foe) is not None

    def _with(self, choice: int) -> list[tuple[int, int]]:
        return self.made if choice == HOLD else [*self.made, (self.unit.id, choice)]

    def _unmet(self, choice: int, wishes: bool) -> int:
        made = self._with(choice)
        places = self._places(made, wishes)
        return len(places) - self._filled(places, made)

    def _places(self, made: list[tuple[int, int]], wishes: bool) -> list[int]:
        """An attacker's id for each blocker that it still needs, or HOLD if any block would do.

        With `wishes`, those of the attackers that must be blocked if that is possible count too.
        """
        places: list[int] = []
        for attacker in self.attackers:
            gang = _gang(made, attacker.id)
            if attacker.modifiers and (gang or (wishes and has_rule(attacker, "must be blocked"))):
                places += [attacker.id] * (fighting.fewest_blockers(attacker) - gang)
        blockers = [self.state.pieces.get(id) for id in {blocker for blocker, _ in made}]
        lone = blockers[0] if len(blockers) == 1 else None
        if lone and has_rule(lone, "can't block alone") and not places:
            places.append(HOLD)
        return places

    def _filled(self, places: list[int], made: list[tuple[int, int]]) -> int:
        """How many the later units could fill: a maximum matching, by augmenting paths."""
        taken: dict[int, int] = {}
        return sum([self._fill(place, made, taken, set()) for place in places])

    def _fill(
        self, place: int, made: list[tuple[int, int]], taken: dict[int, int], tried: set[int]
    ) -> bool:
        for unit in self.later:
            if unit.id not in tried and self._could_fill(unit, place, made):
                tried.add(unit.id)
                if unit.id not in taken or self._fill(taken[unit.id], made, taken, tried):
                    taken[unit.id] = place
                    return True
        return False

    def _could_fill(self, unit: Piece, place: int, made: list[tuple[int, int]]) -> bool:
        if place != HOLD:
            return place in self._catchable(unit)
        for id in self._catchable(unit):
            attacker = self.state.pieces[id]
            if (
                fighting.fewest_blockers(attacker)
                <= _gang(made, id) + 1
                <= _most_blockers(attacker)
            ):
                return True
        return False


def drop_illegal(state: Tragic) -> None:
    """Only a unit that leaves while blocks are declared can leave one short of company."""
    made = [
        block for block in blocks(state) if block[0] in state.pieces and block[1] in state.pieces
    ]
    short = [id for _, id in made if _gang(made, id) < fighting.fewest_blockers(state.pieces[id])]
    if short:
        kept = [block for block in made if block[1] not in short]
        first = dict(reversed(kept))
        state.fights = {id: foe for id, foe in state.fights.items() if foe < state.players} | first
        state.further_blocks = tuple([block for block in kept if first[block[0]] != block[1]])


def _gang(made: list[tuple[int, int]], attacker: int) -> int:
    return sum([blocked == attacker for _, blocked in made])


def _most_blockers(attacker: Piece) -> int:
    return number_of(attacker, "most blockers", NO_LIMIT)


def _too_few(attacker: Piece) -> Message:
    fewest = fighting.fewest_blockers(attacker)
    return message("why.fewest_blockers", card=attacker.card.name, fewest=fewest)
