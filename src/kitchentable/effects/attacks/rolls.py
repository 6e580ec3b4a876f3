"""Dice that have been thrown and may still be changed (B36)."""

from __future__ import annotations

from typing import Any, Final

from kitchentable.cards.language.timing import attacks
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question
from kitchentable.effects.attacks.in_hand import (
    ROLLED,
    Die,
    Rolling,
    fighter_of,
    in_hand,
    put_in_hand,
)
from kitchentable.effects.attacks.reckoning import die_bonus, rolled
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.rule_changes import number_of
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.state import CardState

FACES: Final = 6


def throw(state: CardState) -> int:
    return state.chance.below(FACES) + 1


def change_die(state: CardState, roller: int, face: int = 0, by: int = 0) -> Die | None:
    """That of some card, among those in hand."""
    step = in_hand(state, Rolling)
    for die in step.dice if step else ():
        if step and die.roller == roller:
            new = Die(roller, face or die.face, die.bonus + by)
            dice = tuple([new if one is die else one for one in step.dice])
            put_in_hand(state, step, step.with_dice(dice))
            return new
    return None


def roll_for(state: CardState, context: Context) -> None:
    """The effect in hand goes on in its `after_roll`, which is given the total."""
    roller = dealer_of(state, context)
    kind = attacks.SPELL if context.memory.spell else attacks.IMPACT
    bonus = number_of(roller, "effect rolls", die_bonus(state, roller, kind, None))
    die = rolled(state, roller, Die(roller.id, throw(state), bonus), kind, None)
    state.pending.append(EffectRoll((die,), context))
    field_of(state).offer_priority(ROLLED)


class EffectRoll(Rolling):
    tag = "effect's roll"
    midway = True

    def __init__(self, dice: tuple[Die, ...], context: Context) -> None:
        self.dice = dice
        self.context = context

    def with_dice(self, dice: tuple[Die, ...]) -> Rolling:
        return EffectRoll(dice, self.context)

    def run(self, state: CardState) -> None:
        total, effect = self.dice[0].total, self.context.effects[0]
        state.emit_reveal("die_roll", surprise=True, card=self.context.card.name, number=total)
        asker: Any = effect.amounts()[0] if effect.amounts() else effect
        asker.after_roll(state, self.context, total)


class ChooseDie(Question["CardState"]):
    """For a card that has rolled twice."""

    tag = "die"

    def __init__(self, seat: int, roller: int, faces: tuple[int, ...]) -> None:
        self.seat = seat
        self.roller = roller
        self.faces = faces

    def actions(self, state: CardState) -> list[Action]:
        return [("number", face) for face in self.faces]

    def answer(self, state: CardState, action: Action) -> None:
        change_die(state, self.roller, face=int(action[1]))

    def prompt(self, state: CardState) -> Message:
        return message("ask.die", card=fighter_of(state, self.roller).card.name, dice=told(state))

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.number", number=action[1])


def told(state: CardState) -> str:
    """The totals in hand, the attacker's first."""
    step = in_hand(state, Rolling)
    return " : ".join([str(die.total) for die in step.dice]) if step else ""


RECORDS = (
    Record(EffectRoll, dice=tuple[Die, ...], context=Context),
    Record(ChooseDie, seat=int, roller=int, faces=tuple[int, ...]),
)
