"""An army as a text file, and whether it may take the field (F61, F63, F64)."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.cards.files.decks import at_line
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, Problem, excerpt, nearest
from kitchentable.games.battles.armies.lines import cells_of, in_order, read_lines
from kitchentable.games.battles.armies.price_list import (
    FORT,
    Item,
    army_name,
    find_item,
    price_list,
)
from kitchentable.games.battles.board.crews import crews_of
from kitchentable.games.battles.board.sheets import GUN, SQUAD
from kitchentable.games.battles.components.bundled import bundled
from kitchentable.games.battles.components.terms import BUDGETS

BUDGET = re.compile(r"([0-9]{1,9}|[0-9][ ,][0-9]{3})(?: ?(?:points|pts|очков))?", re.IGNORECASE)
# A deck's other ways to write a count would be read here as a warrior's number.
COUNT_FIRST = re.compile(r"(?P<count>-?[0-9]+)\s*[xх×]?\s+(?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(?P<name>.+?)\s[xх×] ?(?P<count>[0-9]+)", re.IGNORECASE)
# In a column of its own a number can only be a count.
COUNT_CELL = re.compile(r"[xх×]?(-?[0-9]+)(?:\.0+)?[xх×]?", re.IGNORECASE)
COLUMN_TITLES = frozenset(
    (
        *("name", "unit", "squad", "count", "copies", "quantity", "qty", "amount"),
        *("название", "имя", "отряд", "количество", "кол-во"),
    )
)
# "Falcon 2", "Falcon 1-3", "3 of Falcon" and "0.5 Falcon" are each a part of a squad.
PARTS = (
    re.compile(r"(?:[0-9]+ )?(?P<name>.+?) ?[(.]?[0-9][0-9 ,–-]*\)?"),
    re.compile(r"[0-9]+ (?:warriors? )?(?:of|from) (?:the )?(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?:[0-9]*[.,/][0-9]+|half|½) ?[xх×]? (?P<name>.+)", re.IGNORECASE),
)


class Purchase(NamedTuple):
    line: int | None
    copies: int
    item: Item


@dataclass(frozen=True)
class Army:
    name: str = ""
    name_ru: str = ""
    about: str = ""
    about_ru: str = ""
    budget: int | None = None
    """The one that it was made for, if it says."""
    purchases: tuple[Purchase, ...] = ()
    problems: tuple[Problem, ...] = ()
    """What could not be read."""

    @property
    def items(self) -> list[Item]:
        return [item for _, copies, item in self.purchases for _ in range(copies)]

    @property
    def cost(self) -> int:
        return sum(copies * item.cost for _, copies, item in self.purchases)

    @property
    def allegiances(self) -> set[str]:
        """F61: which of the four armies it draws on."""
        return {purchase.item.army for purchase in self.purchases} - {""}

    def counts(self) -> dict[str, int]:
        return dict(Counter(item.name for item in self.items))


class Allowance(NamedTuple):
    """What one side may spend, and on what."""

    budget: int
    forts: bool = False
    ground: int = 0
    """F64: what the fortifications in its camp take from the budget."""
    barred: frozenset[str] = frozenset()
    """F61: the armies that stand on the other side."""


@lru_cache(maxsize=64)
def read_army(text: str) -> Army:
    purchases: list[Purchase] = []

    def read(number: int, content: str) -> None:
        if not COLUMN_TITLES.issuperset(map(name_key, cells_of(content))):
            purchases.append(_checked(read_purchase(number, content)))

    document = read_lines(text, "Budget", read)
    line, stated = document.heading("Budget")
    budget = read_budget(stated)
    if line and budget not in BUDGETS:
        reason = Reason(
            "battles.army.bad_budget", least=BUDGETS[0], most=BUDGETS[-1], stated=excerpt(stated)
        )
        document.problems.append(at_line(line, reason))
        budget = None
    problems = tuple(document.problems)
    return Army(**document.titles(""), budget=budget, purchases=tuple(purchases), problems=problems)


def army_problems(army: Army, allowance: Allowance) -> list[Problem]:
    """Every reason that it is not legal."""
    if army.problems and not army.purchases:
        return list(army.problems)
    problems = [*_surplus(army), *_forbidden(army, allowance), *_overspending(army, allowance)]
    if not any(item.warriors for item in army.items):
        problems.append(Problem(None, Reason("battles.army.no_warriors")))
    if not any(item.kind == GUN for item in army.items):
        problems.append(Problem(None, Reason("battles.army.no_gun")))
    if len(army.allegiances) == len(bundled("armies")):
        problems.append(Problem(None, Reason("battles.army.all_armies")))
    return in_order([*army.problems, *problems])


def idle_guns(bought: list[Item]) -> list[Item]:
    """Those that would have no crew, if each warrior served one. They are legal, but of no use."""
    sheets = [sheet for item in bought for sheet in item.sheets]
    return [price_list()[sheets[gun].key] for gun, crew in crews_of(sheets).items() if not crew]


def read_budget(stated: str) -> int | None:
    found = BUDGET.fullmatch(stated)
    return int(re.sub("[ ,]", "", found[1])) if found else None


def read_purchase(number: int, content: str) -> Purchase:
    """What a line buys, whether or not an army may have so many."""
    cells = cells_of(content)
    if len(cells) == 2:
        for name, count in (cells, cells[::-1]):
            if (item := find_item(name)) and (found := COUNT_CELL.fullmatch(count)):
                return Purchase(number, int(found[1]), item)
    content = " ".join(content.split())
    counted = (
        None
        if find_item(content)
        else COUNT_FIRST.fullmatch(content) or COUNT_LAST.fullmatch(content)
    )
    copies, name = (int(counted["count"]), counted["name"]) if counted else (1, content)
    item = find_item(name)
    if item is None:
        raise Mistake(_part(content) or _misplaced(cells) or _unknown(name))
    return Purchase(number, copies, item)


def _checked(purchase: Purchase) -> Purchase:
    _, copies, item = purchase
    if copies < 1:
        raise Mistake("battles.army.no_copies", name=item.name)
    if copies > item.most:
        raise Mistake(_too_many(item, copies))
    return purchase


def _part(content: str) -> Reason | None:
    for pattern in PARTS:
        if (found := pattern.fullmatch(content)) and (item := find_item(found["name"])):
            if item.kind != SQUAD:
                return _misplaced([item.name])
            return Reason("battles.army.part_of_squad", name=item.name, count=len(item.sheets))
    return None


def _misplaced(cells: list[str]) -> Reason | None:
    """A known name, beside something that is no count."""
    for item in filter(None, map(find_item, cells)):
        return Reason("battles.army.bad_count", name=item.name)
    return None


def _unknown(name: str) -> Reason:
    names = (each for item in price_list().values() for each in (item.name, item.name_ru))
    reason, guess = Reason("battles.army.unknown_name", name=excerpt(name)), nearest(name, names)
    return reason.hinting(Reason("word.did_you_mean", guess=guess)) if guess else reason


def _too_many(item: Item, copies: int) -> Reason:
    if item.most == 1:
        return Reason("battles.army.only_once", name=item.name)
    return Reason("battles.army.too_many_copies", name=item.name, most=item.most, copies=copies)


def _surplus(army: Army) -> Iterator[Problem]:
    totals, seen = Counter(item.key for item in army.items), Counter[str]()
    for line, copies, item in army.purchases:
        if seen[item.key] <= item.most < seen[item.key] + copies:
            yield at_line(line, _too_many(item, totals[item.key]))
        seen[item.key] += copies


def _forbidden(army: Army, allowance: Allowance) -> Iterator[Problem]:
    forts: list[str] = []
    for line, _, item in army.purchases:
        if item.army in allowance.barred:
            yield at_line(
                line, Reason("battles.army.both_sides", name=item.name, army=army_name(item.army))
            )
        elif item.kind == FORT and not allowance.forts:
            yield at_line(line, Reason("battles.army.no_forts", name=item.name))
        elif item.kind == FORT and item.name not in forts:
            forts.append(item.name)
            if len(forts) > 1:
                yield at_line(line, Reason("battles.army.several_forts", names=tuple(forts)))


def _overspending(army: Army, allowance: Allowance) -> Iterator[Problem]:
    """At the line that takes it past its budget."""
    budget, ground = allowance.budget, allowance.ground
    spent, cost = ground, ground + army.cost
    code = "battles.army.over_budget_with_forts" if ground else "battles.army.over_budget"
    for line, copies, item in army.purchases:
        spent += copies * item.cost
        if spent > budget:
            yield at_line(
                line, Reason(code, cost=cost, forts=ground, over=cost - budget, budget=budget)
            )
            return
