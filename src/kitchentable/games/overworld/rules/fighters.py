"""Players and monsters, what they carry, and the fight that they may be in.

Their parts are never changed, only replaced, so a shallow copy of a fighter is a full one.
"""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.games.overworld.rules.tables.cards import ARMOUR, OFFHAND, WEAPON, Card
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site

NOBODY = NOWHERE = -1
FIRST_MONSTER = 10  # A player's id is their seat.

HEALTH = 20  # O2
STEPS = 2  # O4
BREATH = 10  # O7
DROWNING = 2
POISON, BURNING, REGENERATION = 3, 2, 3  # O16
UNCHARGED, DRAWING, READY = CHARGES = ("none", "drawing", "ready")  # O12

ROWS, FURTHEST_ROW, ENTRY_ROW = 5, 3, 4  # O22
AT_A_TIME = 2
MOST_FIGHT_ROUNDS = 60  # O24


@dataclass(slots=True)
class Effect:
    name: str
    left: int
    source: int


@dataclass(slots=True)
class Item:
    """An equipped card."""

    card: Card
    durability: int
    books: tuple[Card, ...]

    @classmethod
    def new(cls, card: Card) -> Item:
        item = cls(card, 0, card.books)
        item.durability = item.most_durability
        return item

    @property
    def most_durability(self) -> int:
        return self.card.durability + self.power("unbreaking")

    def power(self, name: str) -> int:
        """How much of a power its books give it."""
        total = 0
        for book in self.books:
            if book.power == name:
                total += book.amount
        return total

    def takes(self, book: Card) -> bool:
        """O14."""
        return self.card.kind in book.on and all(own.key != book.key for own in self.books)


class Fighter:
    """A player or a monster. They are no dataclasses, which mypyc cannot slot under a base."""

    __slots__ = ("effects", "health", "id")

    id: int
    health: int
    effects: tuple[Effect, ...]

    @property
    def name(self) -> str:
        return f"Player {self.id + 1}"

    def has(self, name: str) -> bool:
        return bool(self.effects) and any(effect.name == name for effect in self.effects)

    def has_trait(self, trait: str) -> bool:
        return False


class Player(Fighter):
    __slots__ = (
        "armour",
        "cell",
        "charge",
        "explored",
        "extra",
        "fate",
        "hand",
        "killer",
        "loot",
        "offhand",
        "out",
        "submerged",
        "triumphs",
        "weapon",
    )

    def __init__(
        self,
        id: int,
        health: int,
        effects: tuple[Effect, ...],
        cell: int = NOWHERE,
        extra: int = 0,
        submerged: int = 0,
        hand: tuple[Card, ...] = (),
        loot: tuple[Card, ...] = (),
        weapon: Item | None = None,
        armour: Item | None = None,
        offhand: Item | None = None,
        charge: str = UNCHARGED,
        explored: int = 0,
        triumphs: int = 0,
        fate: str = "",
        killer: int = NOBODY,
        out: bool = False,
    ) -> None:
        self.id = id
        self.health = health
        self.effects = effects
        self.cell = cell
        self.extra = extra
        self.submerged = submerged  # O7: the rounds for which their breath has been held.
        self.hand = hand  # Cards of the deck, which are hidden.
        self.loot = loot  # Cards of the supply, which are face up.
        self.weapon = weapon
        self.armour = armour
        self.offhand = offhand
        self.charge = charge
        self.explored = explored
        self.triumphs = triumphs  # The fights that they have won.
        self.fate = fate  # What defeated them, if anything has.
        self.killer = killer
        self.out = out

    def clone(self) -> Player:
        return Player(
            self.id,
            self.health,
            self.effects,
            self.cell,
            self.extra,
            self.submerged,
            self.hand,
            self.loot,
            self.weapon,
            self.armour,
            self.offhand,
            self.charge,
            self.explored,
            self.triumphs,
            self.fate,
            self.killer,
            self.out,
        )

    @property
    def life(self) -> int:
        """Health and extra health together."""
        return self.health + self.extra

    @property
    def most_breath(self) -> int:
        return (self.armour and self.armour.power("breath")) or BREATH

    @property
    def ranged_weapon(self) -> Card | None:
        return self.weapon.card if self.weapon and self.weapon.card.ranged else None

    def item(self, slot: str) -> Item | None:
        item: Item | None = getattr(self, slot)
        return item

    def items(self) -> list[tuple[str, Item]]:
        """By slot. Every menu asks, so it is written out."""
        items = []
        if self.weapon:
            items.append((WEAPON, self.weapon))
        if self.armour:
            items.append((ARMOUR, self.armour))
        if self.offhand:
            items.append((OFFHAND, self.offhand))
        return items

    def cards(self) -> dict[str, Card]:
        """One of each card held. Where there is a face-up one, it is that."""
        return {card.key: card for card in self.hand + self.loot}

    def count(self, key: str) -> int:
        return [card.key for card in self.hand + self.loot].count(key)

    @property
    def has_arrow(self) -> bool:
        return any(card.kind == "arrow" for card in self.hand + self.loot)

    def gain(self, card: Card) -> None:
        if card.loot:
            self.loot += (card,)
        else:
            self.hand += (card,)

    def give_up(self, card: Card) -> None:
        cards = self.loot if card.loot else self.hand
        place = cards.index(card)
        rest = cards[:place] + cards[place + 1 :]
        if card.loot:
            self.loot = rest
        else:
            self.hand = rest


class Monster(Fighter):
    __slots__ = ("breed", "leapt", "row", "summoned")

    def __init__(
        self,
        id: int,
        health: int,
        effects: tuple[Effect, ...],
        breed: MonsterKind,
        row: int,
        summoned: bool = False,
        leapt: bool = False,
    ) -> None:
        self.id = id
        self.health = health
        self.effects = effects
        self.breed = breed  # Its kind. Saves know it by this name.
        self.row = row
        self.summoned = summoned
        self.leapt = leapt

    def clone(self) -> Monster:
        return Monster(
            self.id, self.health, self.effects, self.breed, self.row, self.summoned, self.leapt
        )

    @property
    def name(self) -> str:
        return self.breed.name

    def has_trait(self, trait: str) -> bool:
        return trait in self.breed.traits


@dataclass(slots=True)
class Fight:
    """O22. The explorer is the active player."""

    site: Site
    monsters: list[Monster]
    waiting: tuple[MonsterKind, ...]
    drops: tuple[Card, ...] = ()
    next_id: int = FIRST_MONSTER
    round: int = 1
    row: int = 1
    walked: int = 0
    guards: int = 0
    """The Defence cards that are raised (O23)."""
    noisy: bool = False
    """The explorer has moved or attacked in this round."""
    brought: str = UNCHARGED
    """O24: the charge that they came with, until it is released or lost."""

    def clone(self) -> Fight:
        return Fight(
            self.site,
            [monster.clone() for monster in self.monsters],
            self.waiting,
            self.drops,
            self.next_id,
            self.round,
            self.row,
            self.walked,
            self.guards,
            self.noisy,
            self.brought,
        )
