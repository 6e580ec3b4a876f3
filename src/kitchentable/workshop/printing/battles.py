"""Fantasy Battles on paper: Armlists and Techlists, and the magic cards."""

from collections.abc import Iterable
from typing import Any

from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Problem
from kitchentable.games.battles.armies.army_files import read_army
from kitchentable.games.battles.armies.price_list import Item, price_list
from kitchentable.games.battles.armies.ready import fetch_army
from kitchentable.games.battles.board.sheets import GUN_TYPES, Sheet
from kitchentable.games.battles.components.bundled import bundled
from kitchentable.workshop.printing.typesetting import (
    Chart,
    Charts,
    Pack,
    Part,
    PrintedCard,
    Style,
    art,
    icon,
    labels,
    runs,
)

TINTS = {"fire": "#c8502c", "water": "#3a78c9", "air": "#4aa5a8", "earth": "#8a6a3a"}
SPIRIT = "#8a5fc0"


class Printer:
    def __init__(self, style: Style, _seed: int | None) -> None:
        self.labels, self.art = labels(style.language), art()["battles"]
        self.suffix = "_ru" * (style.language == "ru")

    def part(self, name: object) -> list[Part]:
        """Any other name is an army's, whose own sheets are printed."""
        if name == "magic":
            cards = [self.spell(card) for card in bundled("magic").values()]
            return [Pack(self.labels["game.battles"], self.art["emblem"], cards)]
        if name == "armlists":
            return [self.sheets(self.labels["armlists"], price_list().values())]
        file = fetch_army(name)
        army = read_army(file.text)
        if army.problems or not army.counts():
            raise BadFile(file.name, army.problems or [Problem(None, Reason("battles.army.empty"))])
        title = getattr(army, f"name{self.suffix}") or army.name or self.labels["armlists"]
        return [self.sheets(title, army.items)]

    def sheets(self, title: str, bought: Iterable[Item]) -> Charts:
        return Charts(title, [self.sheet(item) for item in bought if item.sheets])

    def sheet(self, item: Item) -> Chart:
        said, first = self.labels, item.sheets[0]
        rows = [self.engine(first)] if first.weapon else list(map(self.warrior, item.sheets))
        about = [said[f"unit.{item.kind}"]]
        about += [bundled("armies")[item.army][f"name{self.suffix}"]] if item.army else []
        artifacts = [
            said["artifact"].format(number, *self.words(bundled("artifacts")[sheet.artifact]))
            for number, sheet in enumerate(item.sheets, 1)
            if sheet.artifact
        ]
        table = [[said[f"column.{column}"] for column in rows[0]]]
        table += [[str(cell) for cell in row.values()] for row in rows]
        note = " · ".join([*about, said["cost"].format(item.cost)])
        return Chart(getattr(item, f"name{self.suffix}"), note, table, " ".join(artifacts))

    def warrior(self, sheet: Sheet) -> dict[str, object]:
        return {
            "number": sheet.key.partition(".")[2] or 1,
            "arms": self.labels[f"arms.{sheet.arms}"],
            "manoeuvre": sheet.manoeuvre,
            "melee": sheet.melee,
            "serves": self.labels["any_gun"]
            if {*sheet.serves} == {*GUN_TYPES}
            else self.some("gun", sheet.serves),
            "protection": self.some("school", sheet.protection),
            "cost": sheet.cost,
        }

    def engine(self, sheet: Sheet) -> dict[str, object]:
        weapon = sheet.weapon
        assert weapon is not None
        row: dict[str, object] = {
            "type": self.some("gun", [weapon.type]),
            "barrels": weapon.barrels,
            "range": f"{weapon.least_range}–{weapon.range}",
            "points": f"{sheet.half_points / 2:g}",
        }
        if not sheet.gait:
            return row | {"mobility": sheet.mobility, "crew": sheet.crew}
        gait = self.labels[f"gait.{sheet.gait}"]
        return row | {
            "gait": gait,
            "melee": sheet.melee,
            "hits": sheet.hits,
            "berths": sheet.berths,
        }

    def spell(self, card: dict[str, Any]) -> PrintedCard:
        name, text = self.words(card)
        tint = TINTS.get(card["school"], SPIRIT)
        return PrintedCard(
            name,
            f"{self.labels['magic']} · {self.some('school', [card['school']])}",
            [runs(text), runs(f"({self.some('rules', card['rules'])})")],
            tint,
            icon(self.art["schools"][card["school"]], tint),
        )

    def words(self, card: dict[str, Any]) -> tuple[str, str]:
        return card[f"name{self.suffix}"], card[f"text{self.suffix}"]

    def some(self, kind: str, keys: Iterable[str]) -> str:
        return ", ".join(self.labels[f"{kind}.{key}"] for key in keys) or "–"
