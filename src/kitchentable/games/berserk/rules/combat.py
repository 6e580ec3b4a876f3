"""An attack, from its declaration to its dice (B15-B23)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from kitchentable.cards.language.tree import ATTACKED, ATTACKS, BLOCKED, UNBLOCKED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.berserk.rules import abilities, blows, refusals
from kitchentable.games.berserk.rules.dice import ROLLS, TABLES, Blows, faces, row_of
from kitchentable.games.berserk.rules.field import HAS_ACTED, reveal
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.targets import DEFENDED, STRIKE, defenders, is_protected
from kitchentable.games.berserk.rules.vocabulary import CREATURE, DEFENDS

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

ALLOW: Action = ("allow",)
FULL: Action = ("full",)
WEAKEN: Action = ("weaken",)


@dataclass(slots=True)
class Attack:
    """It is never changed once made."""

    kind: str
    attacker: int
    target: int
    defender: int = NOWHERE

    @property
    def fighter(self) -> int:
        """The one that the blow is for."""
        return self.target if self.defender == NOWHERE else self.defender

    def stands(self, state: Berserk) -> bool:
        """B23."""
        pieces = state.pieces
        if self.attacker not in pieces or self.target not in pieces or self.fighter not in pieces:
            return False
        seat = pieces[self.attacker].seat
        return not state.modified or (seat == state.active and pieces[self.fighter].seat != seat)

    def names(self, state: Berserk) -> dict[str, str]:
        attacker, fighter = state.pieces[self.attacker], state.pieces[self.fighter]
        return {"card": attacker.card.name, "target": fighter.card.name}


def declare(state: Berserk, kind: str, attacker: Piece, target: Piece) -> None:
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
            return
    if state.log is not None:
        state.note(kind, attacker, 0, target)
    fire(state, ATTACKS, attacker, target.id)
    if state.catalogue.hears_fights:
        notice(state, ATTACKED, target, attacker.id)
    state.proceed(OfferDefence(Attack(kind, attacker.id, target.id)))


def defenders_against(state: Berserk, attack: Attack) -> list[Piece]:
    attacker, target = state.pieces[attack.attacker], state.pieces[attack.target]
    return defenders(state, attacker, state.cells[attacker.id], target)


def _end(state: Berserk, attack: Attack) -> None:
    """B16."""
    defender = state.pieces.get(attack.defender)
    if defender and not has_rule(defender, "can defend and stay open"):
        close(state, defender)
    _notice_the_end(state, attack)


def _notice_the_end(state: Berserk, attack: Attack) -> None:
    if state.catalogue.hears_fights:
        notice_fought(state, attack.attacker, attack.fighter, attack.defender != NOWHERE)
        notice_end_of_combat(state)


def redirect(state: Berserk, piece: Piece) -> bool:
    """The new target need not be within reach."""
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
        if isinstance(step, OfferDefence | OfferSudden):
            attack = step.attack
            if piece.id in (attack.attacker, attack.fighter) and attack.stands(state):
                _end(state, attack)
                state.pending[place] = Spent()
                return True
    return False


class Spent(Step["Berserk"]):
    tag = "spent"

    def run(self, state: Berserk) -> None:
        state.emit("spent")


class OfferDefence(Step["Berserk"]):
    tag = "approach"

    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def run(self, state: Berserk) -> None:
        attack, attacked = self.attack, 1 - state.active
        if attack.kind == STRIKE and attack.stands(state) and defenders_against(state, attack):
            state.pending.append(NameDefender(attacked, attack))
        elif state.catalogue.hears_fights and attack.stands(state):
            notice(state, UNBLOCKED, state.pieces[attack.attacker], attack.target)
            state.proceed(OfferSudden(attacked, attack))
        else:
            OfferSudden(attacked, attack).run(state)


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
            attack = Attack(attack.kind, attack.attacker, attack.target, defender.id)
            if state.catalogue.looks_back:
                defender.used += (DEFENDED,)
            state.note("defend", defender, 0, state.pieces[attack.target])
            fire(state, DEFENDS, defender, attack.attacker)
            notice(state, BLOCKED, state.pieces[attack.attacker], defender.id)
        else:
            notice(state, UNBLOCKED, state.pieces[attack.attacker], attack.target)
        state.proceed(OfferSudden(self.seat, attack))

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
            _end(state, attack)
        elif sudden_actions(state, seat):
            state.pending.append(Sudden(seat, attack, self.passed))
        elif not self.passed and sudden_actions(state, 1 - seat):
            state.pending.append(Sudden(1 - seat, attack, True))
        else:
            _roll(state, attack)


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
            _roll(state, self.attack)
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


def _defends_again(attack: Attack, fighter: Piece) -> bool:
    """It fights as if its first defence had not closed it."""
    return attack.defender == fighter.id and fighter.used.count(DEFENDED) > 1


def _roll(state: Berserk, attack: Attack) -> None:
    attacker, fighter = state.pieces[attack.attacker], state.pieces[attack.fighter]
    if is_protected(fighter, attack.kind):
        state.note("protected", fighter)
        _notice_the_end(state, attack)
        return
    die, other_die = faces(state.chance.below(ROLLS))
    passive = fighter.kind != CREATURE or (fighter.closed and not _defends_again(attack, fighter))
    if attack.kind != STRIKE or passive:
        blows.land(state, attack.kind, attacker, fighter, die)  # B17
        _notice_the_end(state, attack)
        return
    bonus, other_bonus = blows.bonuses(attacker, fighter)
    number = row_of(die + bonus, other_die + other_bonus)
    if state.log is not None:
        state.emit_reveal(
            "dice",
            surprise=True,
            **blows.between(attacker, fighter),
            die=die,
            bonus=bonus,
            total=die + bonus,
            other_die=other_die,
            other_bonus=other_bonus,
            other_total=other_die + other_bonus,
            row=number,
        )
    row = TABLES[state.options.dice][number]
    if row.weakened:
        chooser = attacker if row.attackers_choice else fighter
        state.pending.append(Weaken(chooser.seat, attack, die, other_die, number))
    else:
        blows.exchange(state, attacker, fighter, number, weakened=False)
        _end(state, attack)


class Weaken(Question["Berserk"]):
    """B19."""

    tag = "weaken"
    midway = True

    def __init__(self, seat: int, attack: Attack, die: int, other_die: int, row: int) -> None:
        self.seat = seat
        self.attack = attack
        self.die = die
        self.other_die = other_die
        self.row = row

    def actions(self, state: Berserk) -> list[Action]:
        return [FULL, WEAKEN]

    def answer(self, state: Berserk, action: Action) -> None:
        attacker, fighter = state.pieces[self.attack.attacker], state.pieces[self.attack.fighter]
        if action == WEAKEN:
            state.note("weaken", attacker if attacker.seat == self.seat else fighter)
        blows.exchange(state, attacker, fighter, self.row, weakened=action == WEAKEN)
        _end(state, self.attack)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.weaken", **self.attack.names(state))

    def describe(self, state: Berserk, action: Action) -> Message:
        attacker, fighter = state.pieces[self.attack.attacker], state.pieces[self.attack.fighter]
        deals, takes = self.blows_of(state, action)
        own, other = (
            blows.wounds(state, attacker, deals, fighter),
            blows.wounds(state, fighter, takes, attacker),
        )
        if attacker.seat != self.seat:
            own, other = other, own
        return message(f"do.{action[0]}", own=own, other=other)

    def blows_of(self, state: Berserk, action: Action) -> Blows:
        return TABLES[state.options.dice][self.row].result(action == WEAKEN)


AttackStep: TypeAlias = OfferDefence | NameDefender | OfferSudden | Sudden | Weaken
