"""What a blow and its wounds set off, beyond being dealt. Ask `catalogue.hears_blows` first."""

from __future__ import annotations

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar import damage
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice


def notice_blow(state: CardState, dealer: Piece, victim: Piece, amount: int, kind: str) -> None:
    """A strike or a shot is one whether or not it wounds."""
    if damage.is_of(kind, damage.STRIKE):
        notice(state, t.STRIKES, dealer, victim.id, amount, kind)
        notice(state, t.STRUCK, victim, dealer.id, amount, kind)
    elif kind == damage.SHOT:
        notice(state, t.SHOOTS, dealer, victim.id, amount, kind)
        notice(state, t.SHOT, victim, dealer.id, amount, kind)


def notice_wound(
    state: CardState, dealer: Piece | None, victim: Piece, amount: int, kind: str
) -> None:
    """The victim has just taken it."""
    left = victim.health
    if left > 0:
        notice(state, t.SURVIVES, victim, dealer.id if dealer else NOWHERE, amount, kind)
    elif left + amount > 0 and victim.id >= state.players:
        uses.fell(victim, kind)
        if dealer is not None and (dealer.id in state.pieces or kind == damage.SPELL):
            event = t.OVERKILLS if left else t.KILLS_EXACTLY
            notice(state, event, dealer, victim.id, -left or amount, kind)
