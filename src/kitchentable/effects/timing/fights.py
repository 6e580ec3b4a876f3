"""What the end of a fight sets off. Ask `catalogue.hears_fights` first."""

from __future__ import annotations

from kitchentable.cards.language import tree as t
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice


def notice_fought(state: CardState, attacker: int, foe: int, defended: bool) -> None:
    """Either may have left play, or have wounds that are about to kill it."""
    for id, other, event in (
        (attacker, foe, t.HAS_ATTACKED),
        (foe, attacker, t.HAS_DEFENDED if defended else t.WAS_ATTACKED),
    ):
        if piece := state.pieces.get(id):
            notice(state, event, piece, other)
            if piece.health > 0 and (id == attacker or id >= state.players):
                notice(state, t.SURVIVES_A_FIGHT, piece, other)


def notice_end_of_combat(state: CardState) -> None:
    if state.active in state.pieces:
        notice(state, t.COMBAT_ENDS, state.pieces[state.active])
