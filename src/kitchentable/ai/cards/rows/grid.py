"""The verbs of a game that is played on a grid."""

from statistics import fmean

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import ROWS as ALL_ROWS
from kitchentable.ai.cards.rows.base import Trait, estimate, piece_row, row
from kitchentable.ai.cards.rows.pieces import wound_share
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.verbs.grid import (
    choose_cells,
    land,
    launch,
    mark_cells,
    move,
    opponent_moves,
    push,
    raise_,
    summon,
    swap,
)
from kitchentable.effects.verbs.pieces.wound import Wound

REPOSITIONING = 0.5  # In points.


def _as_wound(effect: launch.Launch) -> Wound:
    return Wound(effect.target, effect.amount or Number(round(fmean(effect.strengths)) or 1))


def _token_worth(prices: Prices, effect: summon.SummonOnCell) -> float:
    *strike, _, life = effect.stats
    return estimate(effect.amount) * (0.5 * fmean(strike) + 0.3 * life)


ROWS = [
    (
        launch.Launch,
        piece_row(
            launch.Launch,
            worth=lambda prices, e: 0.0,
            share=lambda e, piece: wound_share(_as_wound(e), piece),
            traits=Trait.COMBAT_TRICK,
        )[1]._replace(worth=lambda prices, e: ALL_ROWS[Wound].worth(prices, _as_wound(e))),
    ),
    # Where a creature stands shows in the attacks that can still be made.
    *(
        piece_row(
            verb,
            worth=lambda prices, e: REPOSITIONING,
            share=lambda e, piece: -0.02 if isinstance(e, push.Push) else 0.02,
            traits=Trait.THIS_TURN,
        )
        for verb in (move.Move, push.Push, swap.Swap, land.Land)
    ),
    row(opponent_moves.OpponentMoves, worth=lambda prices, e: REPOSITIONING, traits=Trait.NONE),
    row(choose_cells.ChooseCells, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(mark_cells.MarkCells, worth=lambda prices, e: REPOSITIONING, traits=Trait.NONE),
    row(summon.SummonOnCell, worth=_token_worth, traits=Trait.ATTRITION),
    row(raise_.Raise, worth=lambda prices, e: 4.0, traits=Trait.ATTRITION),
]
