"""Berserk's attacks, and the verbs that change one."""

from kitchentable.ai.cards.rows.base import Trait, aimed, effect_worth, estimate, piece_row, row
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow
from kitchentable.effects.verbs.attacks.alter_die import AlterDie
from kitchentable.effects.verbs.attacks.choose_x import ChooseX
from kitchentable.effects.verbs.attacks.deflect import Deflect
from kitchentable.effects.verbs.attacks.finish import Finish
from kitchentable.effects.verbs.attacks.spell import AsSpell
from kitchentable.effects.verbs.attacks.strike import Strike
from kitchentable.effects.verbs.life.share_blow import ShareBlow

TRICK = 0.6  # In points, for a change to one attack.
STRIKE = 2.0

ROWS = [
    *(
        row(verb, worth=lambda prices, e: effect_worth(prices, e.children()[0]), traits=Trait.NONE)
        for verb in (AsSpell, ChooseX)
    ),
    piece_row(
        Finish,
        worth=lambda prices, e: aimed(e, -0.4 * estimate(e.amount)),
        share=lambda e, piece: -1.0,
        traits=Trait.NONE,
    ),
    piece_row(
        Strike,
        worth=lambda prices, e: aimed(e, -STRIKE),
        share=lambda e, piece: -min(STRIKE / max(piece.health, 1), 1.0),
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        Deflect,
        worth=lambda prices, e: TRICK,
        share=lambda e, piece: -min(STRIKE / max(piece.health, 1), 1.0),
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        ShareBlow,
        worth=lambda prices, e: TRICK,
        share=lambda e, piece: 0.1,
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        AlterBlow,
        worth=lambda prices, e: aimed(e, TRICK if e.helps else -TRICK),
        share=lambda e, piece: 0.1 if e.helps else -0.1,
        traits=Trait.COMBAT_TRICK,
    ),
    piece_row(
        AlterDie,
        worth=lambda prices, e: TRICK,
        share=lambda e, piece: 0.05 if e.by > 0 else -0.05,
        traits=Trait.COMBAT_TRICK,
    ),
]
