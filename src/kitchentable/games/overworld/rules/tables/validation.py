"""What a row of each table may hold. The models only check: the tables are built from the rows."""

# pydantic copies a mutable default for each instance.
# ruff: noqa: RUF012

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import excerpt
from kitchentable.core.state import Json
from kitchentable.core.validation import Model, between, validated
from kitchentable.games.overworld.rules.tables.biomes import BIOMES, COAST
from kitchentable.games.overworld.rules.tables.cards import SLOT_OF
from kitchentable.games.overworld.rules.tables.data_tables import TABLES
from kitchentable.games.overworld.rules.tables.field_types import (
    MOST,
    Amount,
    CardId,
    Effects,
    Positive,
    SiteId,
    check_id,
    check_range,
    known,
    known_keys,
)

MOST_ROWS = 300
MOST_TOLL = 3
POWERS = (
    *("thorns", "stride", "breath", "binding", "looting", "sweeping", "infinity", "piercing"),
    *("multishot", "unbreaking", "mending", "vanishing"),
)
TRAITS = (
    *("boss", "undead", "arthropod", "explodes", "teleports", "flies", "elusive", "gusts"),
    *("leaps", "listens"),
)
BONUS_AGAINST = ("undead", "arthropod")
REDUCTION_AGAINST = ("fire", "explosion", "ranged")
RULE_CARDS = ("attack", "defence")  # The rules name these by id.


def _not_blank(name: str) -> str:
    if not name.strip():
        raise CodedError("data.missing")
    return name


Name = Annotated[str, AfterValidator(_not_blank)]
CardCounts = Annotated[Mapping[str, Positive], known_keys(table="cards")]
MonsterCounts = Annotated[Mapping[str, Positive], known_keys(table="monsters")]


class CardRow(Model):
    name: Name
    kind: str
    copies: Amount = 0
    recipe: CardCounts = {}


class SwordRow(CardRow):
    melee: Amount = 0
    durability: Positive


class RangedWeaponRow(SwordRow):
    ranged: Positive
    range: Positive


class ArmourRow(CardRow):
    reduction: Amount = 0
    durability: Positive


class ShieldRow(CardRow):
    blocks: Annotated[int, between(0, 6)] = 0
    durability: Positive


class EffectsRow(CardRow):
    effects: Effects = {}


class BookRow(EffectsRow):
    on: list[Annotated[str, known(SLOT_OF)]]
    bonus: Amount = 0
    reduction: Amount = 0
    against: Annotated[str, known(REDUCTION_AGAINST)] = ""
    push: Amount = 0
    power: Annotated[str, known(POWERS)] = ""
    amount: Positive = 1
    curse: bool = False

    @field_validator("on")
    @classmethod
    def _goes_on_something(cls, kinds: list[str]) -> list[str]:
        if not kinds:
            raise CodedError("overworld.book_goes_on_nothing")
        return kinds

    @model_validator(mode="after")
    def _does_one_or_the_other(self) -> Self:
        if self.bonus and self.reduction:
            raise CodedError("overworld.bonus_and_reduction")
        return self


class BonusBookRow(BookRow):
    against: Annotated[str, known(BONUS_AGAINST)] = ""


class ArrowRow(EffectsRow):
    projectile: bool = False


class ToolRow(ArrowRow):
    range: Amount = 0
    push: Amount = 0
    blast: Amount = 0
    steals: bool = False


class PearlRow(CardRow):
    range: Positive
    hurts: Amount = 0
    projectile: bool = False


class FoodRow(EffectsRow):
    heals: Amount = 0
    extra: Amount = 0


ROW_OF_KIND: dict[str, type[CardRow]] = {
    "sword": SwordRow,
    "bow": RangedWeaponRow,
    "crossbow": RangedWeaponRow,
    "trident": RangedWeaponRow,
    "armour": ArmourRow,
    "shield": ShieldRow,
    "totem": EffectsRow,
    "book": BookRow,
    "attack": CardRow,
    "defence": CardRow,
    "arrow": ArrowRow,
    "tool": ToolRow,
    "drink": EffectsRow,
    "pearl": PearlRow,
    "food": FoodRow,
    "material": CardRow,
}


class CardKind(Model):
    """A card's kind alone, which says what other keys it may have."""

    kind: Annotated[str, known(ROW_OF_KIND)]

    @classmethod
    def expanded(cls, data: object) -> object:
        return {k: v for k, v in data.items() if k == "kind"} if isinstance(data, dict) else data


class MonsterRow(Model):
    name: Name
    health: Positive
    melee: Amount = 0
    ranged: Amount = 0
    speed: Positive
    attacks: Positive = 1
    common: bool = False
    common_in: list[str] = []
    traits: list[Annotated[str, known(TRAITS)]] = []
    drop: CardId = ""
    summons: MonsterCounts = {}
    most: Amount = 0

    @field_validator("common_in")
    @classmethod
    def _are_biomes(cls, biomes: list[str], info: ValidationInfo) -> list[str]:
        """They are not read for a monster that is common everywhere."""
        for biome in () if info.data.get("common") else biomes:
            check_id(biome, BIOMES)
        return biomes


class RewardRow(Model):
    cards: CardCounts = {}
    take: int = 0
    up_to: int = 0
    choose: int = 0
    draw: Amount = 0
    one_in: Positive = 1
    unhurt: bool = False
    enchanted: bool = False

    def check_amounts(self, where: str) -> None:
        """It can give no more cards than it lists."""
        size, given = sum(self.cards.values()), self.model_fields_set
        check_range(self.choose, 0, MOST if size else 0, f"{where}.choose")
        take = self.take if "take" in given or self.choose else size
        check_range(take, 0, size, f"{where}.take")
        if "up_to" in given:
            check_range(self.up_to, take, size, f"{where}.up_to")


class TrapRow(Model):
    one_in: Positive = 1
    damage: Amount = 0


class SiteRow(Model):
    name: Name
    biomes: list[Annotated[str, known((*BIOMES, COAST))]] = []
    share: Positive = 1
    one_in: Positive = 1
    village: bool = False
    underwater: bool = False
    needs: CardId = ""
    toll: Annotated[int, between(0, MOST_TOLL)] = 0
    trap: TrapRow = Field(default_factory=TrapRow)
    monsters: list[MonsterCounts] = []
    common_monsters: Amount = 0
    frenzy: bool = False
    rewards: list[RewardRow] = []
    places: list[SiteId] = []
    beside: SiteId = ""


class TablesFile(Model):
    cards: dict[str, object] = {}
    monsters: dict[str, object] = {}
    sites: dict[str, object] = {}


def validated_rows(data: object, base: Json) -> Json:
    """By table, the rows of `base`, which are trusted, and then those of `data`."""
    added = validated(TablesFile, data, "tables")
    rows = {table: base.get(table, {}) | getattr(added, table) for table in TABLES}
    for table in TABLES:
        _check_ids(table, rows[table])
    for key, row in added.cards.items():
        _check_card(key, row, rows)
    for key, row in added.monsters.items():
        validated(MonsterRow, row, f"monsters.{key}", rows)
    for key, row in added.sites.items():
        for number, reward in enumerate(validated(SiteRow, row, f"sites.{key}", rows).rewards):
            reward.check_amounts(f"sites.{key}.rewards[{number}]")
    return rows


def _check_ids(table: str, rows: Json) -> None:
    if len(rows) > MOST_ROWS:
        raise CodedError(Reason("overworld.too_many_rows", most=MOST_ROWS).at(table))
    for key in rows:
        if not re.fullmatch("[a-z0-9_]+", key):
            raise CodedError(Reason("overworld.bad_id", id=excerpt(key)).at(table))


def _check_card(key: str, row: object, rows: Json) -> None:
    where = f"cards.{key}"
    kind = validated(CardKind, row, where).kind
    if (kind in RULE_CARDS or key in RULE_CARDS) and kind != key:
        raise CodedError(Reason("overworld.reserved_kind").at(where))
    has_bonus = kind == "book" and isinstance(row, dict) and "bonus" in row
    validated(BonusBookRow if has_bonus else ROW_OF_KIND[kind], row, where, rows)
