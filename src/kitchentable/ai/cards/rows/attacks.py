"""Berserk's attacks, and the verbs that change one."""

from kitchentable.ai.cards.rows.base import Trait, aimed, effect_worth, estimate, piece_row, row
from kitchentable.effects.verbs.attacks.finish import Finish
from kitchentable.effects.verbs.attacks.spell import AsSpell

ROWS = [
    row(AsSpell, worth=lambda prices, e: effect_worth(prices, e.effect), traits=Trait.NONE),
    piece_row(
        Finish,
        worth=lambda prices, e: aimed(e, -0.7 * estimate(e.amount)),
        share=lambda e, piece: -1.0,
        traits=Trait.NONE,
    ),
]
