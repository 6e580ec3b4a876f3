"""The verbs that change cards in play."""

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import PLENTY, Trait, aimed, estimate, piece_row
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.control import Controlled
from kitchentable.effects.modifiers.turns_into import TurnsInto
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.attacks.restore_armour import RestoreArmour
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.pieces import (
    change,
    close,
    cure,
    destroy,
    heal,
    open,
    poison,
    save,
    wound,
)

VICTORY = 500.0  # In leaders.
WEIGHTS: dict[type, int] = {Controlled: 10, TurnsInto: 5}
"""The modifiers that matter more than two points of a stat."""


def _harm_share(effect: MeasuredPieceVerb, piece: Piece) -> float:
    amount, health = estimate(effect.amount), max(piece.health, 1)
    return -1.0 if amount >= health else -0.4 * amount / health


def wound_share(effect: MeasuredPieceVerb, piece: Piece) -> float:
    wins = piece.id == piece.seat and estimate(effect.amount) >= piece.health
    return -VICTORY if wins else _harm_share(effect, piece)


def _change_size(effect: change.Change) -> int:
    modifiers = sum(
        (-1 if one.hinders else 1) * WEIGHTS.get(type(one), 2) for one in effect.modifiers
    )
    return sum(effect.stats) + len(effect.keywords) + modifiers


def _new_form(effect: change.Change) -> TurnsInto | None:
    return next((one for one in effect.modifiers if isinstance(one, TurnsInto)), None)


def _change_worth(prices: Prices, effect: change.Change) -> float:
    points = aimed(effect, (0.5 if effect.temporary else 0.9) * _change_size(effect))
    # Whatever the new form, some card is the better or the worse for it.
    return abs(points) if _new_form(effect) and effect.target.pick == "target" else points


def _change_share(effect: change.Change, piece: Piece) -> float:
    if max(piece.health, 1) + effect.stats[-1] <= 0:
        return -1.0
    if form := _new_form(effect):
        was, becomes = max(piece.stats[0] + piece.health, 1), form.stats[0] + form.stats[-1]
        return min(becomes / was - 1, 1.0) * (0.3 if effect.temporary else 1.0)
    idle = effect.temporary and (piece.closed or piece.fresh)
    return _change_size(effect) * (0.01 if idle else 0.1)


def _change_traits(effect: change.Change) -> Trait:
    blocks = Trait.CHANGES_BLOCKS if effect.keywords or effect.modifiers else Trait.NONE
    return Trait.COMBAT_TRICK | blocks | (Trait.THIS_TURN if effect.temporary else Trait.NONE)


def _enough_changes(state: CardState, seat: int, effect: change.Change, repeated: bool) -> bool:
    return not effect.temporary and any(
        more > 0 and added >= PLENTY
        for piece in state.pieces.values()
        if piece.permanent and piece.seat == seat
        for more, added in zip(effect.stats, piece.permanent.stats, strict=True)
    )


ROWS = [
    piece_row(
        wound.Wound,
        worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
        share=wound_share,
        traits=Trait.NONE,
    ),
    piece_row(
        heal.Heal,
        worth=lambda prices, e: aimed(e, 0.5 * estimate(e.amount)),
        share=lambda e, piece: (
            0.4 * min(estimate(e.amount), piece.wounds) / max(piece.stats[-1], 1)
        ),
        traits=Trait.ATTRITION,
    ),
    piece_row(
        poison.Poison,
        worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
        share=_harm_share,
        traits=Trait.ATTRITION,
    ),
    piece_row(
        cure.Cure,
        worth=lambda prices, e: aimed(e, 0.7),
        share=lambda e, piece: 0.3 * bool(piece.poison),
        traits=Trait.NONE,
    ),
    piece_row(
        RestoreArmour,
        worth=lambda prices, e: aimed(e, 0.5),
        share=lambda e, piece: 0.1 * bool(piece.absorbed),
        traits=Trait.NONE,
    ),
    piece_row(
        destroy.Destroy,
        worth=lambda prices, e: aimed(e, -6.0),
        share=lambda e, piece: -1.0,
        traits=Trait.NONE,
    ),
    piece_row(
        close.Close,
        worth=lambda prices, e: aimed(e, -1.0),
        share=lambda e, piece: 0.0 if piece.closed else -0.2,
        traits=Trait.CHANGES_BLOCKS | Trait.THIS_TURN,
    ),
    piece_row(
        open.Open,
        worth=lambda prices, e: aimed(e, 0.7),
        share=lambda e, piece: 0.2 if piece.closed else 0.0,
        traits=Trait.CHANGES_BLOCKS | Trait.THIS_TURN | Trait.ATTRITION,
    ),
    piece_row(
        save.Save,
        worth=lambda prices, e: 3.0,
        share=lambda e, piece: 1.0,
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        change.Change,
        worth=_change_worth,
        share=_change_share,
        traits=_change_traits,
        enough=_enough_changes,
    ),
]
