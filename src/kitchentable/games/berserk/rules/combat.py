"""An attack, from its declaration until its dice are thrown (B15-B23, B34)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.tree import ATTACKED, ATTACKS, BLOCKED, UNBLOCKED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.attacks import duties, in_hand
from kitchentable.effects.attacks.in_hand import Aim, Aiming
from kitchentable.effects.attacks.reckoning import is_made
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.data.uses import CLOSING
from kitchentable.effects.modifiers.attacks import tactic
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.berserk.rules import abilities, refusals, rolling
from kitchentable.games.berserk.rules.field import HAS_ACTED, reveal
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.rolling import Attack, Conclude, Rolled, Weaken
from kitchentable.games.berserk.rules.targets import (
    DEFENDED,
    KINDS,
    STRIKE,
    defenders,
)
from kitchentable.games.berserk.rules.vocabulary import DEFENDS

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

ALLOW: Action = ("allow",)


def declare(state: Berserk, kind: str, attacker: Piece, target: Piece) -> None:
    attack, extended = Attack(kind, attacker.id, target.id), state.catalogue.extended
    if extended:
        duties.note_act(state, attacker, KINDS[kind], target.id)
        attacker.used += (CLOSING,)
    else:
        close(state, attacker)
    state.moved[attacker.id] = HAS_ACTED
    if state.catalogue.looks_back:
        fighting.note_attack(state, attacker)
    if target.hidden:
        reveal(state, [target])  # B11
        flown = state.cells[target.id] == OFF_GRID != state.cells[attacker.id]
        out_of_reach = kind == STRIKE and flown and not has_rule(attacker, "can attack flyers")
        if out_of_reach or not target.card.mortal:
            state.note(kind, attacker, 0, target)
            state.emit("spent")
            if extended:
                rolling.end(state, attack)
            return
    if state.log is not None:
        state.note(kind, attacker, 0, target)
    fire(state, ATTACKS, attacker, target.id)
    if state.catalogue.hears_fights:
        notice(state, ATTACKED, target, attacker.id)
    if extended:
        _announce(state, attack)
    else:
        state.proceed(OfferDefence(attack))


def _announce(state: Berserk, attack: Attack) -> None:
    """B34."""
    attacker, target = in_hand.fighter_of(state, attack.attacker), state.pieces[attack.target]
    if has_rule(attacker, tactic.IGNORES_ABILITIES):
        attack = replace(attack, traits=(*attack.traits, in_hand.IGNORING))
    if in_hand.FORCED not in attack.traits:
        if attacker.id in state.pieces:
            notice(state, t.DECLARES, attacker, target.id, 0, attack.sort)
        own = in_hand.IGNORING not in attack.traits
        fire(state, t.AIMED_AT, target, attacker.id, 0, attack.sort, own=own)
    state.pending.append(OfferDefence(attack))


class Launched(Step["Berserk"]):
    """B27. An attack that an effect makes, which waits for any that it made before."""

    tag = "launched"

    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def run(self, state: Berserk) -> None:
        attack = self.attack
        if attack.stands(state):
            attacker = in_hand.fighter_of(state, attack.attacker)
            state.note(attack.kind, attacker, 0, state.pieces[attack.target])
            _announce(state, attack)


def defenders_against(state: Berserk, attack: Attack) -> list[Piece]:
    attacker, target = state.pieces[attack.attacker], state.pieces[attack.target]
    return defenders(state, attacker, state.cells[attacker.id], target)


def redirect(state: Berserk, piece: Piece) -> bool:
    """The new target need not be within reach."""
    if aiming := in_hand.in_hand(state, Aiming) if state.catalogue.extended else None:
        if can_turn := aiming.aim().can_turn:
            in_hand.put_in_hand(state, aiming, aiming.turned_on(piece.id))
        return can_turn
    for place, step in enumerate(state.pending):
        if isinstance(step, OfferDefence | OfferSudden) and step.attack.defender == NOWHERE:
            attack = Attack(step.attack.kind, step.attack.attacker, piece.id)
            if isinstance(step, OfferSudden):
                state.pending[place] = OfferSudden(step.seat, attack, step.passed)
            else:
                state.pending[place] = OfferDefence(attack)
            return True
    return False


def withdraw(state: Berserk, piece: Piece) -> bool:
    """The attack is then spent, as if its target had gone."""
    for place, step in enumerate(state.pending):
        if isinstance(step, OfferDefence | OfferSudden | Aimed):
            attack = step.attack
            if piece.id in (attack.attacker, attack.fighter) and attack.stands(state):
                rolling.end(state, attack)
                state.pending[place] = Spent()
                return True
    return False


class Spent(Step["Berserk"]):
    tag = "spent"

    def run(self, state: Berserk) -> None:
        state.emit("spent")


class Aimed(Aiming):
    """B34. It waits for the instants that could redirect it."""

    tag = "aimed"

    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def aim(self) -> Aim:
        attack = self.attack
        is_fixed = in_hand.FORCED in attack.traits or in_hand.REDIRECTED in attack.traits
        can_turn = attack.defender == NOWHERE and not is_fixed
        return Aim(attack.attacker, attack.fighter, attack.sort, can_turn)

    def turned_on(self, target: int) -> Aiming:
        traits = (*self.attack.traits, in_hand.REDIRECTED)
        return type(self)(replace(self.attack, target=target, traits=traits))

    def run(self, state: Berserk) -> None:
        attack = self.attack
        if not attack.stands(state):
            state.emit("spent")
            rolling.end(state, attack)
            return
        attacker, fighter = in_hand.fighter_of(state, attack.attacker), state.pieces[attack.fighter]
        if attack.kind == STRIKE and is_made(state, in_hand.UNANSWERED, attacker, fighter, True):
            attack = replace(attack, traits=(*attack.traits, in_hand.UNANSWERED))
        rolling.roll(state, attack)


class OfferDefence(Aimed):
    tag = "approach"

    def run(self, state: Berserk) -> None:
        attack, attacked = self.attack, 1 - state.active
        is_own_act = in_hand.BY_EFFECT not in attack.traits and attack.stands(state)
        can_be_met = (
            is_own_act and attack.kind == STRIKE and in_hand.REDIRECTED not in attack.traits
        )
        if can_be_met and defenders_against(state, attack):
            state.pending.append(NameDefender(attacked, attack))
            return
        if is_own_act and state.catalogue.hears_fights:
            notice(state, UNBLOCKED, state.pieces[attack.attacker], attack.target)
        _go_on(state, attacked, attack)


def _go_on(state: Berserk, attacked: int, attack: Attack) -> None:
    if state.catalogue.extended:
        state.pending += (Aimed(attack), abilities.OfferPriority(attacked, in_hand.AIMED))
    else:
        state.proceed(OfferSudden(attacked, attack))


class NameDefender(Question["Berserk"]):
    tag = "defend"

    def __init__(self, seat: int, attack: Attack) -> None:
        self.seat = seat
        self.attack = attack

    def actions(self, state: Berserk) -> list[Action]:
        able = defenders_against(state, self.attack)
        named: list[Action] = [("defend", piece.id) for piece in able]
        attacker = state.pieces[self.attack.attacker]
        if state.modified and fighting.against_allowing(state, attacker, able):
            return named
        return [ALLOW, *named]

    def answer(self, state: Berserk, action: Action) -> None:
        attack = self.attack
        if action != ALLOW:
            defender = state.pieces[int(action[1])]
            attack = replace(attack, defender=defender.id)
            if state.catalogue.extended:
                defender.used += (in_hand.DEFENDING,)
                state.pieces[attack.target].used += (in_hand.COVERED,)
            if state.catalogue.looks_back:
                defender.used += (DEFENDED,)
            state.note("defend", defender, 0, state.pieces[attack.target])
            fire(state, DEFENDS, defender, attack.attacker)
            notice(state, BLOCKED, state.pieces[attack.attacker], defender.id)
        else:
            notice(state, UNBLOCKED, state.pieces[attack.attacker], attack.target)
        _go_on(state, self.seat, attack)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.defend", **self.attack.names(state))

    def describe(self, state: Berserk, action: Action) -> Message:
        if action == ALLOW:
            return message("do.allow")
        return message("do.defend", card=state.pieces[int(action[1])].card.name)

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        attacker, able = state.pieces[self.attack.attacker], defenders_against(state, self.attack)
        if action[0] != "defend":
            return fighting.against_allowing(state, attacker, able) if action == ALLOW else None
        if reason := fighting.against_defender(state, attacker, action[-1], able):
            return reason
        if state.cells[self.attack.target] == OFF_GRID:
            return message("why.defend_flyer")
        flies = state.cells[self.attack.attacker] == OFF_GRID
        return message("why.defend_from_flyer" if flies else "why.cannot_defend")


def sudden_actions(state: Berserk, seat: int) -> list[Action]:
    """Face-down cards have none, so being asked tells nothing."""
    actions: list[Action] = []
    for id in state.sudden_users[seat]:
        piece = state.pieces.get(id)
        if piece and not piece.closed:
            for power in piece.card.powers:
                if power.ability.costs.sudden and not obstacle(state, piece, power):
                    actions += ways_to_use(state, piece, power)
    return actions


class OfferSudden(Step["Berserk"]):
    """B23. Before the dice, the players may use sudden actions in turn until both have passed."""

    tag = "lull"

    def __init__(self, seat: int, attack: Attack, passed: bool = False) -> None:
        self.seat = seat
        self.attack = attack
        self.passed = passed
        """The other seat has just passed."""

    def run(self, state: Berserk) -> None:
        seat, attack = self.seat, self.attack
        if not attack.stands(state):
            state.emit("spent")
            rolling.end(state, attack)
        elif sudden_actions(state, seat):
            state.pending.append(Sudden(seat, attack, self.passed))
        elif not self.passed and sudden_actions(state, 1 - seat):
            state.pending.append(Sudden(1 - seat, attack, True))
        else:
            rolling.roll(state, attack)


class Sudden(Question["Berserk"]):
    tag = "sudden"

    def __init__(self, seat: int, attack: Attack, passed: bool) -> None:
        self.seat = seat
        self.attack = attack
        self.passed = passed

    def actions(self, state: Berserk) -> list[Action]:
        return [PASS, *sudden_actions(state, self.seat)]

    def answer(self, state: Berserk, action: Action) -> None:
        if action != PASS:
            state.pending.append(OfferSudden(1 - self.seat, self.attack))
            state.note("sudden", state.pieces[int(action[1])])
            abilities.use_ability(state, action)
        elif self.passed:
            rolling.roll(state, self.attack)
        else:
            OfferSudden(1 - self.seat, self.attack, passed=True).run(state)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.sudden", **self.attack.names(state))

    def describe(self, state: Berserk, action: Action) -> Message:
        return message("do.pass") if action == PASS else abilities.describe(state, action)

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        if action[0] != "use":
            return None
        return refusals.against_action(state, self.seat, action, during_attack=True)


AttackStep: TypeAlias = Aimed | NameDefender | OfferSudden | Sudden | Rolled | Weaken | Conclude
