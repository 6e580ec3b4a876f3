"""What each line of an army or a battlefield says, for a page that edits them and reads neither.

A line means the same wherever it stands, so the page may keep what it was told. Whether it is
allowed there is for the reports to say.
"""

from contextlib import suppress
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kitchentable.core.problems import Mistake
from kitchentable.games.battles.armies.army_files import read_budget, read_purchase
from kitchentable.games.battles.armies.layout_files import read_feature, read_size
from kitchentable.games.battles.armies.lines import (
    TITLES,
    comment_of,
    content_of,
    heading_of,
    is_too_long,
    ready_english,
    split_lines,
)

Subject = Literal["armies", "fields"]


class BattlesHeading(TypedDict):
    title: str
    value: str
    numbers: list[int]
    """A budget, or a table's width and depth."""
    translates: str
    """If this is the Russian of a ready army or battlefield, its English."""


class BattlesBought(TypedDict):
    key: str
    copies: int


class BattlesLaid(TypedDict):
    kind: str
    rect: list[int]
    height: int
    rises: str


class BattlesLine(TypedDict):
    text: str
    comment: str
    heading: NotRequired[BattlesHeading]
    purchase: NotRequired[BattlesBought]
    feature: NotRequired[BattlesLaid]


def outline(subject: Subject, text: str) -> list[BattlesLine]:
    return [_line(subject, line) for line in split_lines(text)]


def _line(subject: Subject, text: str) -> BattlesLine:
    line, content = BattlesLine(text=text, comment=comment_of(text)), content_of(text)
    titles = (*TITLES, "Budget" if subject == "armies" else "Table")
    if heading := heading_of(content, titles):
        line["heading"] = _heading(*heading)
    elif content and not is_too_long(content):
        with suppress(Mistake):
            if subject == "armies":
                _, copies, item = read_purchase(0, content)
                line["purchase"] = {"key": item.key, "copies": copies}
            else:
                _, kind, rect, height, rises = read_feature(0, content)
                sides = [round(side) for side in rect]
                line["feature"] = {"kind": kind, "rect": sides, "height": height, "rises": rises}
    return line


def _heading(title: str, value: str) -> BattlesHeading:
    numbers: list[int] = []
    if title == "Table":
        numbers += read_size(value) or ()
    elif title == "Budget" and (budget := read_budget(value)) is not None:
        numbers.append(budget)
    translates = ready_english().get(value, "")
    return {"title": title, "value": value, "numbers": numbers, "translates": translates}
