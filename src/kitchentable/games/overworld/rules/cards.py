"""What a card is, and reading one from its row in content/cards.toml."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from kitchentable.games.overworld.rules.rows import Row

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
POWERS = (
    *("thorns", "stride", "breath", "binding", "looting", "sweeping", "infinity", "piercing"),
    *("multishot", "unbreaking", "mending", "vanishing"),
)
HAZARDS = ("fire", "explosion", "ranged")
QUARRIES = ("undead", "arthropod")

WEAPON_KEYS = ("melee", "ranged", "range", "durability")
KEYS_OF_KIND: dict[str, tuple[str, ...]] = {
    "sword": ("melee", "durability"),
    "bow": WEAPON_KEYS,
    "crossbow": WEAPON_KEYS,
    "trident": WEAPON_KEYS,
    "armour": ("reduction", "durability"),
    "shield": ("blocks", "durability"),
    "totem": ("effects",),
    "book": ("on", "bonus", "reduction", "against", "push", "effects", "power", "amount", "curse"),
    "attack": (),
    "defence": (),
    "arrow": ("effects", "projectile"),
    "tool": ("range", "push", "blast", "steals", "effects", "projectile"),
    "drink": ("effects",),
    "pearl": ("range", "hurts", "projectile"),
    "food": ("heals", "extra", "effects"),
    "material": (),
}
COMMON_KEYS = ("name", "kind", "copies", "recipe")


@dataclass(frozen=True, slots=True)
class Dose:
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
    copies: int
    recipe: Mapping[str, int]
    melee: int
    ranged: int
    range: int
    durability: int
    reduction: int
    blocks: int
    """The highest roll on which a shield holds."""
    on: tuple[str, ...]
    bonus: int
    against: str
    """All that its bonus or reduction counts against, if not everything."""
    power: str
    amount: int
    curse: bool
    push: int
    blast: int
    steals: bool
    hurts: int
    heals: int
    extra: int
    effects: tuple[Dose, ...]
    projectile: bool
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


def read_card(key: str, data: object, cards: Collection[str]) -> Card:
    where = f"cards.{key}"
    any_key = (*COMMON_KEYS, *sorted({key for keys in KEYS_OF_KIND.values() for key in keys}))
    own_keys = Row(data, where, any_key).find("kind", KEYS_OF_KIND)
    row = Row(data, where, COMMON_KEYS + own_keys)
    kind = row.id("kind", KEYS_OF_KIND)
    if (kind in ("attack", "defence") or key in ("attack", "defence")) and kind != key:
        raise ValueError(f"{where}: the kinds attack and defence belong to the cards of those ids.")
    card = Card(
        key=key,
        name=row.name(),
        kind=kind,
        slot=SLOT_OF.get(kind, ""),
        copies=row.amount("copies"),
        recipe=row.counts("recipe", cards),
        melee=row.amount("melee"),
        ranged=row.amount("ranged", least=int("ranged" in own_keys)),
        range=row.amount("range", least=int("range" in own_keys and kind != "tool")),
        durability=row.amount("durability", least=int("durability" in own_keys)),
        reduction=row.amount("reduction"),
        blocks=row.number("blocks", 0, 0, 6),
        on=row.ids("on", SLOT_OF),
        bonus=row.amount("bonus"),
        against=row.id("against", QUARRIES if "bonus" in row.data else HAZARDS),
        power=row.id("power", POWERS),
        amount=row.amount("amount", 1, least=1),
        curse=row.flag("curse"),
        push=row.amount("push"),
        blast=row.amount("blast"),
        steals=row.flag("steals"),
        hurts=row.amount("hurts"),
        heals=row.amount("heals"),
        extra=row.amount("extra"),
        effects=tuple(Dose(*dose) for dose in row.counts("effects", EFFECTS).items()),
        projectile=row.flag("projectile"),
    )
    if card.bonus and card.reduction:
        raise ValueError(f"{where} takes a bonus or a reduction, not both.")
    if kind == "book" and not card.on:
        raise ValueError(f"{where}.on should list the kinds of item that the book goes on.")
    return card
