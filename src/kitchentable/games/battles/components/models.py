"""The shape of each entry in the data files, and reading one into what the rules use.

A save and a position hold such entries too, so they are checked by the same models.
"""

import reprlib
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from kitchentable.core.errors import CodedError
from kitchentable.core.state import Json
from kitchentable.core.validation import Model, between, one_of, validated
from kitchentable.games.battles.board.battlefield import (
    COMPASS,
    GROUND_COSTS,
    SOLIDS,
    STAIRS,
    USUAL_TABLE,
    Battlefield,
    Camp,
    CampUnit,
    Ground,
    Solid,
    Titles,
)
from kitchentable.games.battles.board.forts import Fort, footprint
from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.board.sheets import (
    ARMS,
    CHARACTERS,
    COMMANDER,
    GAITS,
    GUN,
    GUN_HEIGHT,
    GUN_RADIUS,
    GUN_TYPES,
    MACHINE,
    SCHOOLS,
    SQUAD,
    WARRIOR,
    Sheet,
    Weapon,
)
from kitchentable.games.battles.components.magic_cards import (
    ALL,
    ENEMY,
    INSTANT,
    LASTING,
    OWN,
    MagicCard,
)
from kitchentable.games.battles.components.terms import RULE_SETS

LONGEST = 10_000  # Millimetres: more than any kitchen table.


def _lengths(value: object, *counts: int) -> list[int]:
    if (
        not isinstance(value, list)
        or len(value) not in counts
        or not all(type(item) is int and 0 <= item <= LONGEST for item in value)
    ):
        raise CodedError(
            "battles.bad_lengths", counts=counts, most=LONGEST, value=reprlib.repr(value)
        )
    return value


def _rect(value: object) -> Rect:
    rect = Rect(*_lengths(value, 4))
    if rect.breadth <= 0:
        raise CodedError("battles.bad_corners")
    return rect


SpotField = Annotated[Spot, PlainValidator(lambda value: Spot(*_lengths(value, 2, 3)))]
RectField = Annotated[Rect, PlainValidator(_rect)]
Size = Annotated[Sequence[int], PlainValidator(lambda value: _lengths(value, 2))]
Length = Annotated[int, between(0, LONGEST)]
Number = Annotated[int, between(0, 999)]
Positive = Annotated[int, between(1, 999)]
GunType = Annotated[str, one_of(GUN_TYPES)]
School = Annotated[str, one_of(SCHOOLS)]
RuleSetName = Annotated[str, one_of(RULE_SETS)]


class Named(Model):
    name: str = ""
    name_ru: str = ""

    def names(self, key: str) -> tuple[str, str]:
        return self.name or key, self.name_ru or key


class SolidEntry(Model):
    kind: Annotated[str, one_of(SOLIDS)] = "wall"
    rect: RectField
    bottom: Length = 0
    top: Length
    rises: str = ""

    @model_validator(mode="after")
    def _stands(self) -> Self:
        if self.top <= self.bottom:
            raise CodedError("battles.top_too_low", top=self.top, bottom=self.bottom)
        if self.kind == STAIRS and self.rises not in COMPASS:
            raise CodedError("battles.stairs_need_direction", known=list(COMPASS))
        return self

    def solid(self) -> Solid:
        rises = self.rises if self.kind == STAIRS else ""
        return Solid(self.kind, self.rect, self.bottom, self.top, rises)


class GroundEntry(Model):
    kind: Annotated[str, one_of(GROUND_COSTS)]
    rect: RectField


class CampUnitEntry(Model):
    key: str = ""
    at: SpotField


class CampEntry(Model):
    edge: Annotated[str, one_of(COMPASS)]
    zone: RectField
    army: list[CampUnitEntry] = Field(default_factory=list)

    def camp(self) -> Camp:
        return Camp(self.edge, self.zone, tuple(CampUnit(unit.key, unit.at) for unit in self.army))


class BattlefieldEntry(Named):
    name: str = "Bare table"
    about: str = ""
    about_ru: str = ""
    rules: list[RuleSetName] = Field(default_factory=list)
    size: Size = USUAL_TABLE
    solids: list[SolidEntry] = Field(default_factory=list)
    grounds: list[GroundEntry] = Field(default_factory=list)
    camps: list[CampEntry] = Field(default_factory=list)


def read_battlefield(data: object) -> Battlefield:
    entry = validated(BattlefieldEntry, data, "battlefield")
    width, depth = entry.size
    return Battlefield(
        Titles(*entry.names(entry.name), entry.about, entry.about_ru),
        Rect(0, 0, width, depth),
        tuple(solid.solid() for solid in entry.solids),
        tuple(Ground(ground.kind, ground.rect) for ground in entry.grounds),
        tuple(camp.camp() for camp in entry.camps),
    )


class FortEntry(Named):
    solids: list[SolidEntry]


def read_fort(key: str, data: object) -> Fort:
    entry = validated(FortEntry, data, key)
    solids = [solid.solid() for solid in entry.solids]
    x, y, _ = footprint(solids).centre
    centred = tuple(solid._replace(rect=solid.rect.moved(-x, -y)) for solid in solids)
    return Fort(key, *entry.names(key), centred)


class WarriorEntry(Model):
    arms: Annotated[str, one_of(ARMS)]
    melee: Number = 0
    cost: Number = 0
    manoeuvre: Number = 0
    serves: list[GunType] = Field(default_factory=list)
    protection: list[School] = Field(default_factory=list)


class UnitEntry(Named):
    kind: Annotated[str, one_of((SQUAD, *CHARACTERS, GUN, MACHINE))]


class SquadEntry(UnitEntry):
    """A single character is written as a squad of one."""

    look: str = ""
    warriors: list[WarriorEntry] = Field(default_factory=list)
    army: str = ""
    artifact: str = ""
    keeper: int = 1

    def sheet(self, key: str, number: int) -> Sheet:
        warrior, (name, name_ru) = self.warriors[number - 1], self.names(key)
        in_squad = self.kind == SQUAD
        suffix = f" {number}" if in_squad else ""
        squad_rank = COMMANDER if self.army and number == 1 else ""
        return Sheet(
            key=f"{key}.{number}" if in_squad else key,
            unit=key,
            kind=WARRIOR,
            name=name + suffix,
            name_ru=name_ru + suffix,
            cost=warrior.cost,
            look=self.look,
            arms=warrior.arms,
            melee=warrior.melee,
            army=self.army,
            rank=squad_rank if in_squad else self.kind,
            manoeuvre=warrior.manoeuvre,
            serves=tuple(warrior.serves) if self.army else GUN_TYPES,
            protection=tuple(warrior.protection),
            artifact=self.artifact if self.keeper == number else "",
        )


class WeaponEntry(Model):
    type: GunType
    barrels: Annotated[int, between(1, 9)] = 1
    least_range: Length = 0
    range: Annotated[int, between(1, LONGEST)]
    speed: Annotated[int, between(1000, LONGEST)] = 5000
    elevation: Annotated[int, between(30, 80)] = 45
    shell_radius: Annotated[int, between(2, 10)] = 4
    shell_grams: float = 0.4
    yaw_scatter: float = 1.5
    pitch_scatter: float = 1.2
    speed_scatter: float = 3.0


class ArmedEntry(UnitEntry):
    cost: Number = 0
    weapon: WeaponEntry
    points: float = 0.0

    def sheet(self, key: str, look: str) -> Sheet:
        """A field that a gun or a machine adds has the same name on its `Sheet`."""
        own = self.model_dump(exclude=set(ArmedEntry.model_fields))
        return Sheet(
            key,
            key,
            self.kind,
            *self.names(key),
            self.cost,
            look,
            weapon=Weapon(**self.weapon.model_dump()),
            half_points=round(2 * self.points),
            **{"radius": GUN_RADIUS, "height": GUN_HEIGHT, **own},
        )


class GunEntry(ArmedEntry):
    mobility: Number = 0
    crew: Annotated[int, between(1, 9)] = 1


class MachineEntry(ArmedEntry):
    gait: Annotated[str, one_of(GAITS)]
    melee: Number = 0
    hits: Positive = 1
    berths: Number = 0
    radius: Positive = GUN_RADIUS
    height: Positive = GUN_HEIGHT


def read_unit(key: str, data: Json) -> tuple[Sheet, ...]:
    """A sheet for each piece of a squad, a single character, a gun or a machine."""
    if data.get("kind") == GUN:
        gun = validated(GunEntry, data, key)
        return (gun.sheet(key, gun.weapon.type),)
    if data.get("kind") == MACHINE:
        machine = validated(MachineEntry, data, key)
        return (machine.sheet(key, machine.gait),)
    squad = validated(SquadEntry, data, key)
    return tuple(squad.sheet(key, number) for number, _ in enumerate(squad.warriors, 1))


class CardEntry(Named):
    text: str = ""
    text_ru: str = ""
    school: School
    rules: list[RuleSetName] = Field(default_factory=list)
    effect: Annotated[str, one_of((*LASTING, *INSTANT))]
    amount: Annotated[int, between(-90, 900)] = 1
    whom: Annotated[str, one_of((OWN, ENEMY, ALL))] = OWN
    guns: list[GunType] = Field(default_factory=list)


def read_card(key: str, data: object) -> MagicCard:
    card = validated(CardEntry, data, key)
    return MagicCard(
        key,
        *card.names(key),
        text=card.text,
        text_ru=card.text_ru,
        school=card.school,
        rules=tuple(card.rules),
        effect=card.effect,
        amount=card.amount,
        whom=card.whom,
        guns=tuple(card.guns),
    )
