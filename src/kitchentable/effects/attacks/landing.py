"""Blows whose strength is known: their last changes, their wounds and what they set off (B34)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.timing import attacks
from kitchentable.core.codec import Record
from kitchentable.core.steps import Step
from kitchentable.effects.attacks.in_hand import (
    AFTER_DEATH,
    IGNORING,
    LANDING,
    REDIRECTED,
    SHIELDED,
    Blow,
    Landing,
    fighter_of,
)
from kitchentable.effects.attacks.reckoning import armour_stopping, reckoned, sort_of_blow
from kitchentable.effects.combat.fighting import USUAL, moments_of
from kitchentable.effects.damage.dealing import deal, deal_regardless, expected
from kitchentable.effects.damage.life import poison
from kitchentable.effects.data.keywords import POISON
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire

DAMAGE: Final = {
    attacks.SPECIAL: damage.SPECIAL_STRIKE,
    attacks.MAGIC: damage.MAGIC_STRIKE,
    attacks.LONG: damage.LONG_STRIKE,
    attacks.SHOT: damage.SHOT,
    attacks.THROW: damage.THROW,
    attacks.DISCHARGE: damage.DISCHARGE,
}
HURT: Final = "hurt "
"""What begins a mark in `Piece.used` for each attack that has wounded it in this turn."""


def land(state: CardState, blows: tuple[Blow, ...]) -> None:
    """The step that ends their attack must be on top."""
    if blows:
        state.pending.append(Blows(blows))
        field_of(state).offer_priority(LANDING)


def wounds_expected(state: CardState, blow: Blow) -> int:
    """If nothing more is done about it."""
    blow = reckoned(state, blow, spend=False)
    value = 0 if SHIELDED in blow.traits else blow.value - armour_stopping(state, blow)
    if IGNORING in blow.traits:
        return value
    striker, victim = fighter_of(state, blow.striker), fighter_of(state, blow.victim)
    return expected(state, victim, value, _damage(blow), striker)


def _damage(blow: Blow) -> str:
    return DAMAGE.get(blow.kind) or damage.STRENGTHS[blow.strength]


def _stands(state: CardState, blow: Blow) -> bool:
    has_a_source = blow.striker in state.pieces or AFTER_DEATH in blow.traits
    return has_a_source and blow.victim in state.pieces and not blow.blocked


class Blows(Landing):
    tag = "blows"

    def __init__(self, blows: tuple[Blow, ...], warned: bool = False) -> None:
        self.blows = blows
        self.warned = warned
        """What waits for a blow to be about to land has had its turn."""

    def with_blows(self, blows: tuple[Blow, ...]) -> Landing:
        return Blows(blows, self.warned)

    def run(self, state: CardState) -> None:
        standing = [blow for blow in self.blows if _stands(state, blow)]
        if t.THREATENED in state.catalogue.heard and not self.warned:
            state.pending.append(Blows(self.blows, warned=True))
            for blow in [reckoned(state, one, spend=False) for one in standing]:
                _tell(state, t.THREATENED, blow, own=IGNORING not in blow.traits)
            return
        landed = _deliver(state, [reckoned(state, blow, spend=True) for blow in standing])
        for blow in landed:
            if blow.kind != attacks.RETURN and SHIELDED not in blow.traits:
                _note_success(state, blow)
        state.pending.append(Landed(landed))


def _deliver(state: CardState, blows: list[Blow]) -> tuple[Blow, ...]:
    """B18, B26. Those of one moment land together."""
    moments = [
        moments_of(fighter_of(state, blow.striker), blow.kind == attacks.SIMPLE)
        if blow.kind in attacks.SIMPLE_STRIKES
        else (USUAL,)
        for blow in blows
    ]
    landed: list[Blow] = []
    for moment in sorted({one for own in moments for one in own}):
        if any(state.pieces[blow.victim].health <= 0 for blow in landed):
            break
        for blow, own in zip(blows, moments, strict=True):
            if moment in own:
                _wound(state, blow)
                landed.append(blow)
    return tuple(landed)


def _wound(state: CardState, blow: Blow) -> None:
    striker, victim = fighter_of(state, blow.striker), state.pieces[blow.victim]
    if SHIELDED in blow.traits:
        state.note("protected", victim)
        return
    if stopped := armour_stopping(state, blow):
        victim.absorbed += stopped
        state.note("absorb", victim, stopped)
    dealing = deal_regardless if IGNORING in blow.traits else deal
    if dealing(state, victim, blow.value - stopped, _damage(blow), striker):
        victim.used += (f"{HURT}{blow.kind} {striker.id}",)
        is_venomous = blow.kind in attacks.SIMPLE_STRIKES or blow.kind == attacks.LONG
        if is_venomous and POISON in striker.keywords and victim.health > 0:
            poison(state, victim, striker.keywords[POISON])


def _note_success(state: CardState, blow: Blow) -> None:
    """For what is left of the ability that made the attack, whose "it" is the card that was hit."""
    step = state.pending[-2] if len(state.pending) > 1 else None
    if type(step) is Resolve and step.context.memory.failed:
        context = step.context.with_memory(replace(step.context.memory, failed=False))
        is_redirected = len(context.it) == 1 and REDIRECTED in blow.traits
        it = (blow.victim,) if is_redirected else context.it
        state.pending[-2] = Resolve(context.with_pieces(context.chosen, it))


class Landed(Step["CardState"]):
    """The dead have been buried, and their own abilities do not go off."""

    tag = "landed"
    midway = True  # B34: what the deaths set off waits to be ordered with these.

    def __init__(self, blows: tuple[Blow, ...]) -> None:
        self.blows = blows

    def run(self, state: CardState) -> None:
        for blow in self.blows:
            if t.SUCCEEDS in state.catalogue.heard:
                striker, sort = fighter_of(state, blow.striker), sort_of_blow(state, blow)
                lives = blow.striker in state.pieces
                fire(state, t.SUCCEEDS, striker, blow.victim, blow.value, sort, own=lives)
            if t.SUFFERS in state.catalogue.heard:
                _tell(state, t.SUFFERS, blow, own=blow.victim in state.pieces)


def _tell(state: CardState, event: str, blow: Blow, own: bool) -> None:
    victim = fighter_of(state, blow.victim)
    fire(state, event, victim, blow.striker, blow.value, sort_of_blow(state, blow), own=own)


RECORDS = (
    Record(Blows, blows=tuple[Blow, ...], warned=bool),
    Record(Landed, blows=tuple[Blow, ...]),
)
