"""A battlefield as a text file: a table, two camps, and a line for each piece (F2, F79)."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.files.decks import at_line
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, Problem, excerpt, unknown_word
from kitchentable.core.state import Json
from kitchentable.games.battles.armies.lines import cells_of, read_lines
from kitchentable.games.battles.board.battlefield import (
    BUILT,
    COMPASS,
    CROSSINGS,
    FOREST,
    HILL,
    RIVER,
    STAIRS,
    USUAL_TABLE,
    Solid,
)
from kitchentable.games.battles.board.geometry import Rect
from kitchentable.games.battles.board.landscape import TREE_SPACING, terraces, trees

CAMP = "camp"
KINDS = (CAMP, *BUILT, HILL, FOREST, RIVER, *CROSSINGS)
WIDTHS = range(800, 3001)
DEPTHS = range(500, 2001)
MOST_FEATURES = 60
HEADROOM = 65  # Under a gate.
FLOOR_THICKNESS = 10
HEIGHTS = dict.fromkeys(BUILT, range(20, 301)) | dict.fromkeys(("gate", "floor"), range(75, 301))
USUAL_HEIGHTS = {"wall": 60, "tower": 90, "floor": 90, "gate": 80, STAIRS: 90}
LEAST_BREADTHS = dict.fromkeys(KINDS, 20) | {CAMP: 100, HILL: 60, FOREST: TREE_SPACING, STAIRS: 40}

SIZE = re.compile(r"([0-9]{1,6}) ?[xх×] ?([0-9]{1,6})(?: ?mm)?", re.IGNORECASE)
FEATURE = re.compile(
    r"\S+ (?P<rect>(?:-?[0-9]{1,6} ){3}-?[0-9]{1,6})"
    r"(?: height (?P<height>-?[0-9]{1,6}))?(?: rises (?P<rises>\S+))?"
)


class Feature(NamedTuple):
    """One line of the file."""

    line: int
    kind: str
    rect: Rect
    height: int = 0
    rises: str = ""

    @property
    def noun(self) -> Reason:
        """Its kind, as a problem names it."""
        return Reason(f"battles.layout.kind.{self.kind}")

    def solids(self) -> list[Solid]:
        if self.kind in BUILT:
            bottom = {"gate": HEADROOM, "floor": self.height - FLOOR_THICKNESS}.get(self.kind, 0)
            return [Solid(self.kind, self.rect, bottom, self.height, self.rises)]
        if self.kind == HILL:
            return terraces(self.rect)
        return trees(self.rect) if self.kind == FOREST else []


@dataclass(frozen=True)
class Layout:
    titles: dict[str, str]
    table: Rect
    features: tuple[Feature, ...]
    problems: tuple[Problem, ...]
    """What could not be read."""

    @property
    def camps(self) -> list[Feature]:
        return [feature for feature in self.features if feature.kind == CAMP]

    def data(self, terrain: bool = True) -> Json:
        """As `read_battlefield` takes it. With F79 off, the landscape is left in the box."""
        laid = [f for f in self.features if f.kind in BUILT or (terrain and f.kind != CAMP)]
        solids = [solid for feature in laid for solid in feature.solids()]
        zones = [camp.rect for camp in self.camps[:2]]
        return {
            **self.titles,
            "rules": ["ultra", "empire"],
            "size": list(self.table[2:]),
            "solids": [s._asdict() | {"rect": [round(side) for side in s.rect]} for s in solids],
            "grounds": [
                {"kind": f.kind, "rect": list(f.rect)} for f in laid if f.kind not in (*BUILT, HILL)
            ],
            "camps": [
                {"edge": _edge(zone, other), "zone": list(zone)}
                for zone, other in zip(zones, reversed(zones), strict=True)
            ],
        }


@lru_cache(maxsize=32)
def read_layout(text: str) -> Layout:
    features: list[Feature] = []

    def read(number: int, content: str) -> None:
        if len(features) == MOST_FEATURES:
            raise Mistake("battles.layout.too_many_pieces", most=MOST_FEATURES)
        features.append(_checked(read_feature(number, content)))

    document = read_lines(text, "Table", read)
    line, stated = document.heading("Table")
    found = read_size(stated)
    width, depth = found or USUAL_TABLE
    if line and not (found and width in WIDTHS and depth in DEPTHS):
        reason = Reason(
            "battles.layout.bad_size",
            least_width=WIDTHS[0],
            least_depth=DEPTHS[0],
            most_width=WIDTHS[-1],
            most_depth=DEPTHS[-1],
            stated=excerpt(stated),
        )
        document.problems.append(at_line(line, reason))
        width, depth = USUAL_TABLE
    table = Rect(0, 0, width, depth)
    off = [feature for feature in features if not table.covers(feature.rect)]
    for feature in off:
        reason = Reason("battles.layout.off_table", kind=feature.noun, width=width, depth=depth)
        document.problems.append(at_line(feature.line, reason))
    laid = tuple(feature for feature in features if feature not in off)
    return Layout(document.titles("Battlefield"), table, laid, tuple(document.problems))


def read_size(stated: str) -> tuple[int, int] | None:
    found = SIZE.fullmatch(stated)
    return (int(found[1]), int(found[2])) if found else None


def read_feature(number: int, content: str) -> Feature:
    """The piece that a line lays, whether or not there may be one of that size."""
    words = " ".join(cells_of(content)).lower().split()
    kind = words[0] if words else content
    if kind not in KINDS:
        raise Mistake(unknown_word(Reason("battles.layout.piece"), kind, KINDS))
    found = FEATURE.fullmatch(" ".join(words))
    extras = (" height 90" if kind in BUILT else "") + (" rises east" if kind == STAIRS else "")
    if (
        not found
        or (found["height"] and kind not in BUILT)
        or bool(found["rises"]) != (kind == STAIRS)
    ):
        raise Mistake("battles.layout.bad_corners", example=f"{kind} 100 200 300 400{extras}")
    x0, y0, x1, y1 = map(int, found["rect"].split())
    rect = Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
    height = int(found["height"] or USUAL_HEIGHTS.get(kind, 0))
    return Feature(number, kind, rect, height, found["rises"] or "")


def _checked(feature: Feature) -> Feature:
    _, kind, rect, height, rises = feature
    if rect.breadth < LEAST_BREADTHS[kind]:
        raise Mistake("battles.layout.too_small", kind=feature.noun, least=LEAST_BREADTHS[kind])
    if (heights := HEIGHTS.get(kind)) and height not in heights:
        raise Mistake(
            "battles.layout.bad_height",
            kind=feature.noun,
            least=heights[0],
            most=heights[-1],
            height=height,
        )
    if rises and rises not in COMPASS:
        raise Mistake(unknown_word(Reason("battles.layout.direction"), rises, list(COMPASS)))
    return feature


def _edge(zone: Rect, other: Rect) -> str:
    """The edge of the table that a camp has at its back."""
    across = max(zone.x0 - other.x1, other.x0 - zone.x1)
    along = max(zone.y0 - other.y1, other.y0 - zone.y1)
    if across >= along:
        return "west" if zone.x0 <= other.x0 else "east"
    return "south" if zone.y0 <= other.y0 else "north"
