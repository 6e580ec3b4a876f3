"""What the army builder and the battlefield editor are told about a draft."""

from collections import Counter
from collections.abc import Iterable

from typing_extensions import TypedDict

from kitchentable.core.chance import Chance
from kitchentable.core.problems import FileProblem, Problem
from kitchentable.games.battles.armies.army_files import Army, army_problems, idle_guns, read_army
from kitchentable.games.battles.armies.buying import buy_army
from kitchentable.games.battles.armies.layout_checks import (
    blind_stairs,
    field_of,
    layout_problems,
    room,
)
from kitchentable.games.battles.armies.layout_files import read_layout
from kitchentable.games.battles.armies.lines import comment_of, split_lines
from kitchentable.games.battles.armies.options import allowance
from kitchentable.games.battles.armies.price_list import FORT, Item
from kitchentable.games.battles.armies.ready import usual_budget
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.components.terms import BOUGHT, FREE, Terms
from kitchentable.games.battles.view.seat import field_view
from kitchentable.games.battles.view.types import BattlesField


class BattlesPurchase(TypedDict):
    line: int
    copies: int
    key: str


class BattlesArmyReport(TypedDict):
    text: str
    """The army's, with whatever was bought for it."""
    budget: int
    dice: int
    cost: int
    ground: int
    """What the fortifications in its camp cost besides."""
    purchases: list[BattlesPurchase]
    problems: list[FileProblem]
    idle: list[str]
    """The guns that it has no crew for."""


class BattlesFeature(TypedDict):
    line: int
    kind: str
    rect: list[int]
    height: int
    rises: str


class BattlesFortification(TypedDict):
    """One fortification: built pieces that touch."""

    seat: int | None
    rect: list[int]
    size: list[int]
    price: int


class BattlesLayoutReport(TypedDict):
    field: BattlesField
    features: list[BattlesFeature]
    works: list[BattlesFortification]
    room: list[int]
    """How many pieces each camp holds."""
    problems: list[FileProblem]
    blind: list[int]
    """The lines of stairs that lead nowhere."""


def report_army(
    text: str,
    *,
    budget: int | None,
    fortifications: str | None,
    seat: int,
    against: str,
    layout: str,
    fill: bool,
) -> BattlesArmyReport:
    army = read_army(text)
    fortified = any(item.kind == FORT for item in army.items)
    fortifications = fortifications or (BOUGHT if fortified else FREE)
    terms = Terms(budget or usual_budget(army), fortifications=fortifications)
    field = field_of(read_layout(layout)) if layout else None
    limit = allowance(fortifications, terms.budget, field, seat)
    limit = limit._replace(barred=frozenset(read_army(against).allegiances))
    if fill and (added := buy_army(army.items, limit, Chance.from_seed(None))):
        text = _with_more(text, army, added)
        army = read_army(text)
    return {
        "text": text,
        "budget": terms.budget,
        "dice": terms.dice,
        "cost": army.cost,
        "ground": limit.ground,
        "purchases": [
            {"line": line or 0, "copies": copies, "key": item.key}
            for line, copies, item in army.purchases
        ],
        "problems": _faults(army_problems(army, limit)),
        "idle": [gun.key for gun in idle_guns(army.items)],
    }


def report_layout(text: str) -> BattlesLayoutReport:
    layout = read_layout(text)
    field = field_of(layout)
    return {
        "field": field_view(field),
        "features": [
            {"line": line, "kind": kind, "rect": _whole(rect), "height": height, "rises": rises}
            for line, kind, rect, height, rises in layout.features
        ],
        "works": [
            {
                "seat": seat,
                "rect": _whole(forts.footprint(solids)),
                "size": list(forts.size(solids)),
                "price": forts.price(solids),
            }
            for seat, solids in forts.fortifications(field)
        ],
        "room": [room(field, seat) for seat in range(len(field.camps))],
        "problems": _faults(layout_problems(text)),
        "blind": [stairs.line for stairs in blind_stairs(layout)],
    }


def _with_more(text: str, army: Army, added: list[Item]) -> str:
    """More of what the army has already goes on the line that it has."""
    lines = split_lines(text.rstrip()) if text.strip() else []
    if lines and not army.purchases:
        lines.append("")
    listed = {item.name: (line, copies) for line, copies, item in army.purchases}
    for name, more in Counter(item.name for item in added).items():
        line, copies = listed.get(name, (None, 0))
        if line:
            lines[line - 1] = f"{copies + more} {name}{comment_of(lines[line - 1])}"
        else:
            lines.append(f"{more} {name}")
    return "\n".join([*lines, ""])


def _whole(lengths: Iterable[float]) -> list[int]:
    return [round(length) for length in lengths]


def _faults(problems: Iterable[Problem]) -> list[FileProblem]:
    return [problem.as_json() for problem in problems]
