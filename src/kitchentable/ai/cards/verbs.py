"""What the bots know of effects, from the rows of every verb and amount."""

from kitchentable.ai.cards.rows import (
    amounts,
    attacks,
    combat,
    control,
    counters,
    forms,
    glossary,
    graves,
    grid,
    life,
    numbers,
    pieces,
    players,
    time,
    zones,
)
from kitchentable.ai.cards.rows.base import (
    ESTIMATES,
    ROWS,
    Trait,
    effect_worth,
    effects_worth,
    estimate,
    has_trait,
    traits_of,
)

__all__ = [
    "ESTIMATES",
    "ROWS",
    "Trait",
    "effect_worth",
    "effects_worth",
    "estimate",
    "has_trait",
    "traits_of",
]

ESTIMATES.update(amounts.ESTIMATES)
for family in (
    combat,
    control,
    counters,
    forms,
    glossary,
    graves,
    grid,
    numbers,
    life,
    pieces,
    players,
    time,
    zones,
):
    ROWS.update(family.ROWS)
ROWS.update(attacks.ROWS)
