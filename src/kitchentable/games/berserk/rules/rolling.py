"""An attack, from its dice to its end (B17-B19, B34)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.timing import attacks
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.attacks import duties, in_hand
from kitchentable.effects.attacks.in_hand import Die, Rolling, fighter_of
from kitchentable.effects.attacks.landing import land
from kitchentable.effects.attacks.reckoning import rolled
from kitchentable.effects.attacks.rolls import ChooseDie, throw
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.data.uses import CLOSING
from kitchentable.effects.modifiers.attacks import tactic
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, notice
from kitchentable.games.berserk.rules import blows
from kitchentable.games.berserk.rules.dice import MISS, ROLLS, TABLES, Blows, faces, row_of
from kitchentable.games.berserk.rules.targets import DEFENDED, KINDS, STRIKE, is_protected
from kitchentable.games.berserk.rules.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

FULL: Action = ("full",)
WEAKEN: Action = ("weaken",)
OF_THE_FIGHT = (CLOSING, in_hand.DEFENDING, in_hand.COVERED)


@dataclass(slots=True)
class Attack:
    """It is never changed once made."""

    kind: str
    attacker: int
    target: int
    defender: int = NOWHERE
    forces: tuple[int, ...] = ()
    """For each strength, if an ability gives them."""
    traits: tuple[str, ...] = ()
    """Those of attacks/in_hand.py."""

    @property
    def sort(self) -> str:
        return attacks.sort_of([KINDS[self.kind]], self.traits)

    @property
    def fighter(self) -> int:
        """The one that the blow is for."""
        return self.target if self.defender == NOWHERE else self.defender

    def stands(self, state: Berserk) -> bool:
        """B23."""
        pieces, fighter = state.pieces, self.fighter
        if state.catalogue.extended:
            has_a_source = self.attacker in pieces or in_hand.AFTER_DEATH in self.traits
            return has_a_source and fighter in pieces
        if self.attacker not in pieces or self.target not in pieces or fighter not in pieces:
            return False
        if not state.modified:
            return True
        return pieces[self.attacker].seat == state.active != pieces[fighter].seat

    def names(self, state: Berserk) -> dict[str, str]:
        attacker, fighter = fighter_of(state, self.attacker), fighter_of(state, self.fighter)
        return {"card": attacker.card.name, "target": fighter.card.name}


def end(state: Berserk, attack: Attack) -> None:
    """B16."""
    if state.catalogue.extended:
        state.pending.append(Conclude(attack))
        return
    defender = state.pieces.get(attack.defender)
    if defender and not has_rule(defender, "can defend and stay open"):
        close(state, defender)
    _notice_the_end(state, attack)


def _notice_the_end(state: Berserk, attack: Attack) -> None:
    if state.catalogue.hears_fights:
        notice_fought(state, attack.attacker, attack.fighter, attack.defender != NOWHERE)
        notice_end_of_combat(state)


class Conclude(Step["Berserk"]):
    """B34. The attacker and its defender pay for what they did."""

    tag = "conclude"

    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def run(self, state: Berserk) -> None:
        attack = self.attack
        attacker, defender = state.pieces.get(attack.attacker), state.pieces.get(attack.defender)
        if attacker and in_hand.FORCED not in attack.traits:
            notice(state, t.COMPLETES, attacker, attack.fighter, 0, attack.sort)
        if in_hand.BY_EFFECT in attack.traits:
            return
        if attacker and CLOSING in attacker.used and not duties.stays_open(state, attacker):
            close(state, attacker)
        if defender and has_rule(defender, tactic.DEFENDS_OPEN):
            duties.note_act(state, defender, duties.NO_ATTACK, NOWHERE)
        elif defender and not has_rule(defender, "can defend and stay open"):
            close(state, defender)
        for piece in state.pieces.values():
            piece.used = tuple([mark for mark in piece.used if mark not in OF_THE_FIGHT])
        _notice_the_end(state, attack)


def _meets(attack: Attack, attacker: Piece, fighter: Piece) -> bool:
    """B17, B18. Whether both roll."""
    if attack.kind != STRIKE or fighter.kind != CREATURE or in_hand.UNANSWERED in attack.traits:
        return False
    if fighter.seat == attacker.seat or not fighter.closed:
        return fighter.seat != attacker.seat
    as_if_open = in_hand.AS_IF_OPEN in attack.traits or (
        has_rule(fighter, tactic.MEETS_AS_OPEN) and in_hand.IGNORING not in attack.traits
    )
    return as_if_open or _defends_again(attack, fighter)


def _defends_again(attack: Attack, fighter: Piece) -> bool:
    """It fights as if its first defence had not closed it."""
    return attack.defender == fighter.id and fighter.used.count(DEFENDED) > 1


def roll(state: Berserk, attack: Attack) -> None:
    attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    extended = state.catalogue.extended
    if is_protected(fighter, attack.kind) and in_hand.IGNORING not in attack.traits:
        state.note("protected", fighter)
        (end if extended else _notice_the_end)(state, attack)
        return
    die, other_die = faces(state.chance.below(ROLLS))
    meets = _meets(attack, attacker, fighter)
    if extended:
        _put_up(state, attack, (die, other_die) if meets else (die,))
    elif meets:
        _compare(state, attack, die, other_die, blows.bonuses(state, attacker, fighter))
    else:
        blows.land(state, attack.kind, attacker, fighter, die)  # B17
        _notice_the_end(state, attack)


def _put_up(state: Berserk, attack: Attack, shown: tuple[int, ...]) -> None:
    """B36. The dice wait for whatever may change them."""
    attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    bonuses = blows.bonuses(state, attacker, fighter, attack.kind, attack.traits)
    sides = ((attacker, KINDS[attack.kind], fighter), (fighter, attacks.RETURN, attacker))
    dice = [
        rolled(state, roller, Die(roller.id, face, bonus), kind, other)
        for (roller, kind, other), face, bonus in zip(sides, shown, bonuses, strict=False)
    ]
    state.pending.append(Rolled(attack, tuple(dice)))
    state.offer_priority(in_hand.ROLLED)
    for (roller, _, _), die in reversed(list(zip(sides, dice, strict=False))):
        is_ignored = roller is fighter and in_hand.IGNORING in attack.traits
        if has_rule(roller, tactic.ROLLS_TWICE) and not is_ignored:
            both = sorted({die.face, throw(state)}, reverse=True)
            if len(both) > 1:
                state.emit_reveal(
                    "two_dice", surprise=True, card=roller.card.name, high=both[0], low=both[1]
                )
                state.pending.append(ChooseDie(roller.seat, roller.id, tuple(both)))


class Rolled(Rolling):
    tag = "rolled"

    def __init__(self, attack: Attack, dice: tuple[Die, ...]) -> None:
        self.attack = attack
        self.dice = dice

    def with_dice(self, dice: tuple[Die, ...]) -> Rolling:
        return Rolled(self.attack, dice)

    def run(self, state: Berserk) -> None:
        attack, die = self.attack, self.dice[0]
        if not attack.stands(state):
            state.emit("spent")
            end(state, attack)
            return
        attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
        if attacker.id in state.pieces:
            notice(state, t.ROLLS, attacker, fighter.id, die.total, attack.sort)
        if len(self.dice) > 1:
            other = self.dice[1]
            _compare(state, attack, die.face, other.face, (die.bonus, other.bonus))
            return
        strength = blows.strength_by(state, attacker, fighter, die.face, die.bonus)
        end(state, attack)
        land(
            state,
            (
                blows.blow_of(
                    state, attack.kind, attacker, fighter, strength, attack.forces, attack.traits
                ),
            ),
        )


def _compare(
    state: Berserk, attack: Attack, die: int, other_die: int, bonuses: tuple[int, int]
) -> None:
    """B18."""
    attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    bonus, other_bonus = bonuses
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
        state.pending.append(Weaken(chooser.seat, attack, die, other_die, number, bonuses))
    else:
        _exchange(state, attack, number, weakened=False)


def _exchange(state: Berserk, attack: Attack, row: int, weakened: bool) -> None:
    attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    deals, takes = blows.by_the_table(state, attacker, fighter, row, weakened)
    if not state.catalogue.extended:
        blows.exchange(state, attacker, deals, fighter, takes)
        end(state, attack)
        return
    if takes == MISS:
        notice(state, t.FAILS_TO_ANSWER, fighter, attacker.id)
    end(state, attack)
    land(state, blows.both_of(state, attacker, deals, fighter, takes, attack.traits))


class Weaken(Question["Berserk"]):
    """B19."""

    tag = "weaken"
    midway = True

    def __init__(
        self,
        seat: int,
        attack: Attack,
        die: int,
        other_die: int,
        row: int,
        bonuses: tuple[int, ...] = (),
    ) -> None:
        self.seat = seat
        self.attack = attack
        self.die = die
        self.other_die = other_die
        self.row = row
        self.bonuses = bonuses
        """Older saves lack them."""

    def actions(self, state: Berserk) -> list[Action]:
        return [FULL, WEAKEN]

    def answer(self, state: Berserk, action: Action) -> None:
        attacker, fighter = self.fighters(state)
        if action == WEAKEN:
            state.note("weaken", attacker if attacker.seat == self.seat else fighter)
        _exchange(state, self.attack, self.row, weakened=action == WEAKEN)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.weaken", **self.attack.names(state))

    def describe(self, state: Berserk, action: Action) -> Message:
        attacker, fighter = self.fighters(state)
        deals, takes = self.blows_of(state, action)
        own, other = (
            blows.wounds(state, attacker, deals, fighter),
            blows.wounds(state, fighter, takes, attacker, answering=True),
        )
        if attacker.seat != self.seat:
            own, other = other, own
        return message(f"do.{action[0]}", own=own, other=other)

    def fighters(self, state: Berserk) -> tuple[Piece, Piece]:
        return state.pieces[self.attack.attacker], state.pieces[self.attack.fighter]

    def blows_of(self, state: Berserk, action: Action) -> Blows:
        return TABLES[state.options.dice][self.row].result(action == WEAKEN)
