"""The verbs of the published glossary of Heroes."""

from __future__ import annotations

from kitchentable.ai.cards.rows.base import Trait, aimed, estimate, piece_row, row
from kitchentable.ai.cards.rows.pieces import wound_share
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.glossary import (
    adjust,
    capture,
    dispel,
    exchange,
    foes_pick,
    hide,
    mechanize,
    name_x,
    permit,
    ready,
    serves,
    shoot,
    slake,
    suffer,
)

USUAL_STAT = 3


def _adjusting_share(effect: adjust.Adjust, piece: Piece) -> float:
    now = piece.health if effect.stat == "life" else piece.stats[0]
    return max(-1.0, min(0.1 * (estimate(effect.amount) - now), 1.0))


def _dispelling_share(effect: dispel.Dispel, piece: Piece) -> float:
    gained = sum(piece.stats) - sum(piece.card.stats) - 2 * piece.poison
    return max(-1.0, min(-0.1 * gained, 1.0))


def _exchanging_share(effect: exchange.Exchanges, piece: Piece) -> float:
    """The attacker had best be strong, and its foe near death."""
    return -1.0 / max(piece.health, 1) if effect.dealers else 0.05 * piece.stats[0]


ROWS = [
    piece_row(
        shoot.Shoot,
        worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
        share=wound_share,
        traits=Trait.NONE,
    ),
    piece_row(
        exchange.Exchanges, worth=lambda prices, e: 2.0, share=_exchanging_share, traits=Trait.NONE
    ),
    piece_row(
        ready.Ready,
        worth=lambda prices, e: aimed(e, 1.2),
        share=lambda e, piece: 0.3 if piece.closed or piece.used else 0.0,
        traits=Trait.THIS_TURN,
    ),
    piece_row(
        adjust.Adjust,
        worth=lambda prices, e: aimed(e, 0.7 * (estimate(e.amount) - USUAL_STAT)),
        share=_adjusting_share,
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        dispel.Dispel, worth=lambda prices, e: 0.7, share=_dispelling_share, traits=Trait.NONE
    ),
    piece_row(
        hide.Hide,
        worth=lambda prices, e: aimed(e, -0.3),
        share=lambda e, piece: -0.05,
        traits=Trait.NONE,
    ),
    piece_row(
        capture.Capture,
        worth=lambda prices, e: aimed(e, -4.0),
        share=lambda e, piece: -0.7,
        traits=Trait.NONE,
    ),
    piece_row(
        mechanize.Mechanize,
        worth=lambda prices, e: aimed(e, 0.3),
        share=lambda e, piece: 0.02,
        traits=Trait.NONE,
    ),
    piece_row(
        suffer.SufferPoison,
        worth=lambda prices, e: aimed(e, -1.0),
        share=lambda e, piece: -0.1 * piece.poison,
        traits=Trait.NONE,
    ),
    row(slake.Slake, worth=lambda prices, e: -0.5 * estimate(e.amount), traits=Trait.NONE),
    row(name_x.NameX, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(foes_pick.FoesPick, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(permit.Permit, worth=lambda prices, e: 0.5 * (e.less or 4), traits=Trait.THIS_TURN),
    row(serves.Serves, worth=lambda prices, e: 0.0, traits=Trait.NONE),
]
