"""A strike or a shot of Heroes as it lands: its strength, and what it sets off (H33, H34)."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.parts import Modifier
from kitchentable.effects.damage.dealing import deal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import close, notice

SUPPRESSES: Final = "suppresses"


@mypyc_attr(allow_interpreted_subclasses=True)
class StrengthChange(Modifier):
    """It changes how strong a blow is, before anything changes the wounds."""

    @property
    @abstractmethod
    def order(self) -> int:
        """The lowest applies first."""

    @abstractmethod
    def changed(self, state: CardState, context: Context, blow: Blow, dealt: bool) -> int:
        """The blow's new strength. `dealt` says whether its card deals the blow or takes it."""


class Blow(NamedTuple):
    dealer: Piece
    victim: Piece
    kind: str
    strength: int


def deliver(state: CardState, dealer: Piece, victim: Piece, strength: int, kind: str) -> int:
    """Says how many wounds the victim took."""
    if state.modified:
        strength = _strength(state, Blow(dealer, victim, kind, max(strength, 0)))
    if state.catalogue.hears_deliveries:
        event = t.DELIVERS_A_SHOT if kind == damage.SHOT else t.DELIVERS_A_STRIKE
        notice(state, event, dealer, victim.id, strength, kind)
        if kind != damage.STRIKE_BACK:
            notice(state, t.DELIVERS_AN_ATTACK, dealer, victim.id, strength, kind)
            notice(state, t.RECEIVES_AN_ATTACK, victim, dealer.id, strength, kind)
    return deal(state, victim, strength, kind, dealer)


def _strength(state: CardState, blow: Blow) -> int:
    changes = [
        (one, context, dealt)
        for piece, dealt in ((blow.dealer, True), (blow.victim, False))
        for one, context in piece.modifiers
        if isinstance(one, StrengthChange)
    ]
    for change, context, dealt in sorted(changes, key=lambda held: held[0].order):
        strength = min(change.changed(state, context, blow, dealt), MOST_AMOUNT)
        blow = Blow(blow.dealer, blow.victim, blow.kind, strength)
    return max(blow.strength, 0)


def suppress(state: CardState, attacker: Piece, target: Piece | None) -> None:
    """After an attack, given the card that it was first aimed at."""
    if not target or target.id < state.players or not has_rule(attacker, SUPPRESSES):
        return
    if not target.closed and target.health > 0:
        state.note("close", target)
        close(state, target)
