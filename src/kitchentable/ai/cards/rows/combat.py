"""The verbs that change a fight under way, or the order of turns."""

from kitchentable.ai.cards.rows.base import Trait, aimed, for_players, piece_row, row
from kitchentable.ai.cards.rule_changes import OWED
from kitchentable.effects.verbs.combat import intercept, turn_order, wield, withdraw

ROWS = [
    piece_row(
        intercept.Intercept,
        worth=lambda prices, e: 0.7,
        share=lambda e, piece: 0.01,
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        withdraw.Withdraw,
        worth=lambda prices, e: aimed(e, -1.0),
        share=lambda e, piece: -0.2 if piece.marks else -0.01,
        traits=Trait.COMBAT_TRICK,
    ),
    row(
        wield.Wield,
        worth=lambda prices, e: 0.7 * e.strike * min(e.durability, 4),
        traits=Trait.NONE,
    ),
    row(
        turn_order.TurnOrder,
        worth=lambda prices, e: for_players(e, OWED[e.owed]),
        traits=Trait.NONE,
    ),
]
