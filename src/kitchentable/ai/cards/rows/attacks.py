"""Berserk's attacks, and the verbs that change one."""

from kitchentable.ai.cards.rows.base import Trait, effect_worth, row
from kitchentable.effects.verbs.attacks.spell import AsSpell

ROWS = [
    row(AsSpell, worth=lambda prices, e: effect_worth(prices, e.effect), traits=Trait.NONE),
]
