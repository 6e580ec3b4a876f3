"""What a card is: a row of content/cards.toml."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitchentable.core.state import Json

WEAPON, ARMOUR, OFFHAND = SLOTS = ("weapon", "armour", "offhand")
SLOT_OF = {
    **dict.fromkeys(("sword", "bow", "crossbow", "trident"), WEAPON),
    "armour": ARMOUR,
    **dict.fromkeys(("shield", "totem"), OFFHAND),
}

# O16. These act, and run down, as a round ends. The others run down as their bearer's turn ends.
EACH_ROUND = ("poison", "burning", "regeneration")
EFFECTS = (
    *EACH_ROUND,
    *("slowness", "speed", "weakness", "strength", "resistance", "immunity", "webbed", "bad_omen"),
)


@dataclass(frozen=True, slots=True)
class TimedEffect:
    """An effect, with how long it is to last."""

    effect: str
    rounds: int


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    key: str
    name: str
    kind: str
    slot: str
    """Where it is equipped, if it can be."""
    recipe: Mapping[str, int]
    effects: tuple[TimedEffect, ...]
    on: tuple[str, ...]
    """The kinds of item that a book goes on."""
    copies: int = 0
    melee: int = 0
    ranged: int = 0
    range: int = 0
    durability: int = 0
    reduction: int = 0
    blocks: int = 0
    """The highest roll on which a shield holds."""
    bonus: int = 0
    against: str = ""
    """All that its bonus or reduction counts against, if not everything."""
    power: str = ""
    amount: int = 1
    """How much of its power it gives."""
    curse: bool = False
    push: int = 0
    blast: int = 0
    steals: bool = False
    hurts: int = 0
    heals: int = 0
    extra: int = 0
    projectile: bool = False
    loot: bool = False
    """O18: it is from the supply and not the deck, so it is held face up."""
    books: tuple[Card, ...] = ()
    """What it was found enchanted with."""

    @property
    def base(self) -> str:
        return self.key.partition("+")[0]

    def enchanted(self, book: Card) -> Card:
        key, name = f"{self.key}+{book.key}", f"{self.name} of {book.name}"
        return replace(self, key=key, name=name, copies=0, recipe={}, books=(book,))


def card_from(key: str, row: Json) -> Card:
    effects = sorted(row.get("effects", {}).items())
    converted = {
        "name": row["name"].strip(),
        "slot": SLOT_OF.get(row["kind"], ""),
        "recipe": dict(sorted(row.get("recipe", {}).items())),
        "effects": tuple(TimedEffect(effect, rounds) for effect, rounds in effects),
        "on": tuple(row.get("on", ())),
    }
    return Card(key, **(row | converted))
