"""An attack, from its declaration to its dice (B15-B23)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from kitchentable.cards.language.tree import ATTACKED, ATTACKS, BLOCKED, UNBLOCKED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.berserk.rules import abilities, blows, refusals
from kitchentable.games.berserk.rules.dice import ROLLS, TABLES, Blows, faces, row_of
from kitchentable.games.berserk.rules.field import HAS_ACTED, reveal
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.targets import STRIKE, defenders, is_protected
from kitchentable.games.berserk.rules.vocabulary import DEFENDS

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
    if target.hidden:
        reveal(state, [target])  # B11
        if kind == STRIKE and state.cells[target.id] == OFF_GRID != state.cells[attacker.id]:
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
    if attack.defender in state.pieces:
        close(state, state.pieces[attack.defender])
    _notice_the_end(state, attack)


def _notice_the_end(state: Berserk, attack: Attack) -> None:
    if state.catalogue.hears_fights:
        notice_fought(state, attack.attacker, attack.fighter, attack.defender != NOWHERE)
        notice_end_of_combat(state)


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
        return [ALLOW, *[("defend", piece.id) for piece in defenders_against(state, self.attack)]]

    def answer(self, state: Berserk, action: Action) -> None:
        attack = self.attack
        if action != ALLOW:
            defender = state.pieces[int(action[1])]
            attack = Attack(attack.kind, attack.attacker, attack.target, defender.id)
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
        if action[0] != "defend":
            return None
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


def _roll(state: Berserk, attack: Attack) -> None:
    attacker, fighter = state.pieces[attack.attacker], state.pieces[attack.fighter]
    if is_protected(fighter, attack.kind):
        state.note("protected", fighter)
        _notice_the_end(state, attack)
        return
    die, other_die = faces(state.chance.below(ROLLS))
    if attack.kind != STRIKE or fighter.closed:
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
        own, other = blows.wounds(attacker, deals, fighter), blows.wounds(fighter, takes, attacker)
        if attacker.seat != self.seat:
            own, other = other, own
        return message(f"do.{action[0]}", own=own, other=other)

    def blows_of(self, state: Berserk, action: Action) -> Blows:
        return TABLES[state.options.dice][self.row].result(action == WEAKEN)


AttackStep: TypeAlias = OfferDefence | NameDefender | OfferSudden | Sudden | Weaken
