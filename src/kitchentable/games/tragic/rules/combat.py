"""Declaring attackers and blockers (T9, T10).

Each unit is asked about in turn, so a menu grows with the number of foes and not with its square.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import (
    ATTACKED,
    ATTACKS,
    ATTACKS_ALONE,
    BLOCKED,
    COMBAT_STARTS,
    UNBLOCKED,
)
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.tragic.rules import attackers, blockers, phases, refusals
from kitchentable.games.tragic.rules.blockers import HOLD, Declaration, catchable
from kitchentable.games.tragic.rules.fighters import (
    attackers_of,
    blockable,
    blocks,
    can_attack,
    can_block,
    is_blocked,
)
from kitchentable.games.tragic.rules.pile import ANSWER_ROUND
from kitchentable.games.tragic.rules.strikes import STRIKES
from kitchentable.games.tragic.rules.vocabulary import ATTACKING, BLOCKING, BLOCKS, SENTRY, UNITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

DONE: Action = ("done",)


def ready_attackers(state: Tragic) -> tuple[int, ...]:
    if state.modified:
        return attackers.able_attackers(
            state, [p.id for p in state.pieces.values() if p.kind in UNITS]
        )
    return tuple([p.id for p in state.pieces.values() if p.seat == state.active and can_attack(p)])


def foes_of(state: Tragic, seat: int) -> list[int]:
    return state.seats_from(seat)[1:]


def begin(state: Tragic) -> None:
    state.phase = phases.ATTACKERS
    state.fired = 0
    if COMBAT_STARTS in state.watchers:
        fire(state, COMBAT_STARTS, state.pieces[state.active])
        own = [piece.id for piece in state.pieces.values() if piece.seat == state.active]
        state.pending.append(NextAttacker(tuple(own)))
    else:
        state.pending.append(Attack(state.active, ready_attackers(state)))


def pass_by(state: Tragic) -> None:
    """A turn has a combat for its cards to notice, though no unit fights."""
    notice(state, COMBAT_STARTS, state.pieces[state.active])
    notice_end_of_combat(state)


def notice_the_end(state: Tragic) -> None:
    for id, foe in (*state.fights.items(), *state.further_blocks):
        if foe >= state.players:
            notice_fought(state, foe, id, defended=True)
        elif not is_blocked(state, id):
            notice_fought(state, id, foe, defended=False)
    notice_end_of_combat(state)


def finish(state: Tragic) -> None:
    for id in state.fights:
        if id in state.pieces:
            state.pieces[id].marks = ()
    state.fights, state.further_blocks = {}, ()


def _declared(state: Tragic, fights: list[tuple[int, int]]) -> list[tuple[Piece, Piece]]:
    """Each attacker or blocker that is still there, with its foe."""
    pieces = state.pieces
    return [(pieces[id], pieces[foe]) for id, foe in fights if id in pieces and foe in pieces]


class NextAttacker(Step["Tragic"]):
    tag = "next attacker"

    def __init__(self, waiting: tuple[int, ...]) -> None:
        self.waiting = waiting

    def run(self, state: Tragic) -> None:
        pieces = state.pieces
        if state.modified:
            waiting = attackers.able_attackers(state, list(self.waiting))
            if not waiting and attackers.against_being_alone(state):
                state.fights = {}
        else:
            waiting = tuple([id for id in self.waiting if id in pieces and can_attack(pieces[id])])
        if waiting:
            state.pending.append(Attack(state.active, waiting))
        elif attacks := _declared(state, list(state.fights.items())):
            for unit, commander in attacks:
                if state.catalogue.looks_back:
                    fighting.note_attack(state, unit)
                if SENTRY not in unit.keywords:
                    close(state, unit)
                unit.marks = (ATTACKING,)
                state.note("attack", unit, 0, commander)
            for unit, commander in attacks:
                fire(state, ATTACKS, unit, commander.id)
                if state.catalogue.hears_fights:
                    notice(state, ATTACKED, commander, unit.id)
                    if len(attacks) == 1:
                        notice(state, ATTACKS_ALONE, unit, commander.id)
            state.pending += (BLOCKS_STEP, ANSWER_ROUND)


class Attack(Question["Tragic"]):
    tag = "attack"

    def __init__(self, seat: int, waiting: tuple[int, ...]) -> None:
        self.seat = seat
        self.waiting = waiting
        """The unit to decide about, and those after it."""

    def actions(self, state: Tragic) -> list[Action]:
        if state.modified:
            return self._with_changed_rules(state)
        unit, foes = self.waiting[0], foes_of(state, self.seat)
        actions: list[Action] = [("hold", unit), *[("attack", unit, foe) for foe in foes]]
        if len(self.waiting) > 1:
            actions += [*[("all", foe) for foe in foes], DONE]
        return actions

    def _with_changed_rules(self, state: Tragic) -> list[Action]:
        unit, waiting = self.waiting[0], self.waiting
        foes = attackers.foes_for(state, state.pieces[unit])
        actions: list[Action] = [("attack", unit, foe) for foe in foes]
        if not attackers.against_holding(state, waiting[:1], len(waiting) == 1):
            actions.insert(0, ("hold", unit))
        if len(waiting) == 1:
            return actions
        for id in waiting[1:]:
            foes = [foe for foe in foes if foe in attackers.foes_for(state, state.pieces[id])]
        if len(waiting) <= attackers.room_left(state):
            actions += [("all", foe) for foe in foes]
        return actions if attackers.against_holding(state, waiting, True) else [*actions, DONE]

    def answer(self, state: Tragic, action: Action) -> None:
        verb = action[0]
        if verb in ("attack", "all"):
            units = self.waiting if verb == "all" else self.waiting[:1]
            state.fights = state.fights | dict.fromkeys(units, int(action[-1]))
        NextAttacker(self.waiting[1:] if verb in ("attack", "hold") else ()).run(state)

    def again(self) -> Step[Tragic]:
        return NextAttacker(self.waiting)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.attack", card=state.pieces[self.waiting[0]].card.name)

    def describe(self, state: Tragic, action: Action) -> Message:
        if action == DONE:
            return message("do.no_more_attacks")
        unit, foe = state.pieces[self.waiting[0]], state.pieces[int(action[-1])]
        return message(f"do.{action[0]}", card=unit.card.name, target=foe.card.name)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        waiting = self.waiting
        if action in (DONE, ("hold", waiting[0])):
            held = waiting if action == DONE else waiting[:1]
            return attackers.against_holding(state, held, held == waiting)
        return refusals.against_declaring(state, self.seat, waiting[0], action, "attack")


class Blocks(Step["Tragic"]):
    tag = "blocks"

    def run(self, state: Tragic) -> None:
        state.phase = phases.BLOCKERS
        state.pending += (STRIKES, ANSWER_ROUND)
        waiting: list[int] = []
        for seat in foes_of(state, state.active):
            if coming := attackers_of(state, seat):
                units = [p for p in state.pieces.values() if p.seat == seat and can_block(p)]
                waiting += [unit.id for unit in units if blockable(unit, coming)]
        if state.modified:
            waiting = [id for id in waiting if catchable(state, state.pieces[id])]
        _ask_next_blocker(state, tuple(waiting))


BLOCKS_STEP = Blocks()


class NextBlocker(Step["Tragic"]):
    tag = "next blocker"

    def __init__(self, waiting: tuple[int, ...]) -> None:
        self.waiting = waiting

    def run(self, state: Tragic) -> None:
        pieces = state.pieces
        units = [pieces[id] for id in self.waiting if id in pieces and can_block(pieces[id])]
        able = [unit.id for unit in units if catchable(state, unit)]
        _ask_next_blocker(state, tuple(able))


def _ask_next_blocker(state: Tragic, waiting: tuple[int, ...]) -> None:
    if waiting:
        state.pending.append(Block(state.pieces[waiting[0]].seat, waiting))
        return
    if state.modified:
        blockers.drop_illegal(state)
    made = _declared(state, blocks(state))
    for unit, attacker in made:
        unit.marks = (BLOCKING,)
        state.note("block", unit, 0, attacker)
    for unit, attacker in made:
        fire(state, BLOCKS, unit, attacker.id)
    if state.catalogue.hears_fights:
        for unit, attacker in made:
            notice(state, BLOCKED, attacker, unit.id)
        for unit, commander in _declared(state, list(state.fights.items())):
            if commander.id < state.players and not is_blocked(state, unit.id):
                notice(state, UNBLOCKED, unit, commander.id)


class Block(Question["Tragic"]):
    tag = "block"

    def __init__(self, seat: int, waiting: tuple[int, ...]) -> None:
        self.seat = seat
        self.waiting = waiting
        """The unit to decide about, and those after it, this Commander's and then the others'."""

    def own(self, state: Tragic) -> list[Piece]:
        return [state.pieces[id] for id in self.waiting if state.pieces[id].seat == self.seat]

    def actions(self, state: Tragic) -> list[Action]:
        unit, *later = self.own(state)
        if state.modified:
            declaration = Declaration(state, self.own(state))
            choices, may_end = declaration.choices(), bool(later) and declaration.may_end()
        else:
            choices, may_end = [HOLD, *[foe.id for foe in catchable(state, unit)]], bool(later)
        actions: list[Action] = [
            ("hold", unit.id) if id == HOLD else ("block", unit.id, id) for id in choices
        ]
        return [*actions, DONE] if may_end else actions

    def answer(self, state: Tragic, action: Action) -> None:
        if action[0] == "block":
            unit = state.pieces[self.waiting[0]]
            if unit.id in state.fights:
                state.further_blocks += ((unit.id, int(action[2])),)
            else:
                state.fights = state.fights | {unit.id: int(action[2])}
            if unit.modifiers and blockers.can_block_more(state, unit):
                state.pending.append(self)
                return
        _ask_next_blocker(state, self.waiting[len(self.own(state)) if action == DONE else 1 :])

    def again(self) -> Step[Tragic]:
        return NextBlocker(self.waiting)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.block", card=state.pieces[self.waiting[0]].card.name)

    def describe(self, state: Tragic, action: Action) -> Message:
        if action == DONE:
            return message("do.no_more_blocks")
        unit, foe = state.pieces[self.waiting[0]], state.pieces[int(action[-1])]
        return message(f"do.{action[0]}", card=unit.card.name, target=foe.card.name)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        unit = self.waiting[0]
        reason = refusals.against_declaring(state, self.seat, unit, action, "block")
        if reason or not state.modified or action in self.actions(state):
            return reason
        if action == ("hold", unit) or (action == DONE and len(self.own(state)) > 1):
            return Declaration(state, self.own(state)).refusal(HOLD)
        if len(action) == 3 and action[:2] == ("block", unit):
            return Declaration(state, self.own(state)).refusal(int(action[2]))
        return None
