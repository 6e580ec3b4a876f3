"""The verbs that copy cards, or move them from one card or player to another."""

from kitchentable.ai.cards.rows.base import Trait, estimate, piece_row, row
from kitchentable.ai.cards.rows.zones import for_whom
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.forms import (
    attach,
    attaches_to,
    become_copy,
    come_back,
    exchange_control,
    summon_copy,
)

BODY = 5.0  # What a creature usually is worth.


def _can_be_copied(piece: Piece) -> float:
    return float(not piece.card.legendary and piece.kind not in piece.card.vocabulary.unique)


ROWS = [
    piece_row(
        summon_copy.SummonCopy,
        worth=lambda prices, e: BODY * estimate(e.amount) * for_whom(e.who),
        share=lambda e, piece: _can_be_copied(piece) * for_whom(e.who),
        traits=Trait.CHANGES_BLOCKS | Trait.ANY_SIDE,
    ),
    piece_row(
        become_copy.BecomeCopy,
        worth=lambda prices, e: 3.0,
        share=lambda e, piece: _can_be_copied(piece) if e.swapped else -0.3,
        traits=lambda e: Trait.ANY_SIDE if e.swapped else Trait.NONE,
    ),
    piece_row(
        come_back.ComeBack,
        worth=lambda prices, e: BODY if e.life is None else 3.0,
        share=lambda e, piece: 1.0,
        traits=Trait.NONE,
    ),
    piece_row(
        exchange_control.ExchangeControl,
        worth=lambda prices, e: 3.0,
        share=lambda e, piece: -1.0,
        traits=Trait.CHANGES_BLOCKS,
    ),
    piece_row(
        attach.Attach,
        worth=lambda prices, e: -1.0 if e.second.side == "enemy" else 1.0,
        share=lambda e, piece: 0.2 if e.swapped else -0.2,
        traits=Trait.NONE,
    ),
    row(attaches_to.AttachesTo, worth=lambda prices, e: 0.0, traits=Trait.NONE),
]
