"""An army as a text file, and whether it may take the field (F61, F63, F64)."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.cards.files.decks import at_line
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake, Problem, nearest, quoted
from kitchentable.games.battles.muster.lines import cells_of, in_order, read_lines
from kitchentable.games.battles.muster.wares import FORT, Ware, army_name, find_ware, wares
from kitchentable.games.battles.rules.crewing import crews_of
from kitchentable.games.battles.rules.kit import bundled
from kitchentable.games.battles.rules.rule_sets import GUN
from kitchentable.games.battles.rules.sheets import SQUAD
from kitchentable.games.battles.rules.terms import BUDGETS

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
    ware: Ware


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
    def wares(self) -> list[Ware]:
        return [ware for _, copies, ware in self.purchases for _ in range(copies)]

    @property
    def cost(self) -> int:
        return sum(copies * ware.cost for _, copies, ware in self.purchases)

    @property
    def allegiances(self) -> set[str]:
        """F61: which of the four armies it draws on."""
        return {purchase.ware.army for purchase in self.purchases} - {""}

    def counts(self) -> dict[str, int]:
        return dict(Counter(ware.name for ware in self.wares))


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

    def read(number: int, gist: str) -> None:
        if not COLUMN_TITLES.issuperset(map(name_key, cells_of(gist))):
            purchases.append(_checked(read_purchase(number, gist)))

    document = read_lines(text, "Budget", read)
    line, stated = document.heading("Budget")
    budget = read_budget(stated)
    if line and budget not in BUDGETS:
        span = f"a whole number from {BUDGETS[0]} to {BUDGETS[-1]}"
        document.problems.append(at_line(line, f"A budget is {span}, not {quoted(stated)}."))
        budget = None
    problems = tuple(document.problems)
    return Army(**document.titles(""), budget=budget, purchases=tuple(purchases), problems=problems)


def judge(army: Army, allowance: Allowance) -> list[Problem]:
    """Every reason that it is not legal."""
    if army.problems and not army.purchases:
        return list(army.problems)
    reasons = [*_surplus(army), *_forbidden(army, allowance), *_overspending(army, allowance)]
    if not any(ware.warriors for ware in army.wares):
        reasons.append((None, "An army needs a squad, a mage or a hero (F63)."))
    if not any(ware.kind == GUN for ware in army.wares):
        reasons.append((None, "Every army includes artillery, and this one has no gun (F63)."))
    if len(army.allegiances) == len(bundled("armies")):
        reason = "One side draws on all four armies, which leaves none for the other (F61)."
        reasons.append((None, reason))
    return in_order([*army.problems, *(at_line(line, text) for line, text in reasons)])


def idle_guns(bought: list[Ware]) -> list[Ware]:
    """Those that would have no crew, if each warrior served one. They are legal, but of no use."""
    sheets = [sheet for ware in bought for sheet in ware.sheets]
    return [wares()[sheets[gun].key] for gun, crew in crews_of(sheets).items() if not crew]


def read_budget(stated: str) -> int | None:
    found = BUDGET.fullmatch(stated)
    return int(re.sub("[ ,]", "", found[1])) if found else None


def read_purchase(number: int, gist: str) -> Purchase:
    """What a line buys, whether or not an army may have so many."""
    cells = cells_of(gist)
    if len(cells) == 2:
        for name, count in (cells, cells[::-1]):
            if (ware := find_ware(name)) and (found := COUNT_CELL.fullmatch(count)):
                return Purchase(number, int(found[1]), ware)
    gist = " ".join(gist.split())
    counted = None if find_ware(gist) else COUNT_FIRST.fullmatch(gist) or COUNT_LAST.fullmatch(gist)
    copies, name = (int(counted["count"]), counted["name"]) if counted else (1, gist)
    ware = find_ware(name)
    if ware is None:
        raise Mistake(_part(gist) or _misplaced(cells) or _unknown(name))
    return Purchase(number, copies, ware)


def _checked(purchase: Purchase) -> Purchase:
    _, copies, ware = purchase
    if not 1 <= copies <= ware.most:
        raise Mistake(_too_many(ware, copies) if copies > 0 else f"Buy 1 or more of {ware.name}.")
    return purchase


def _part(gist: str) -> str | None:
    for pattern in PARTS:
        if (found := pattern.fullmatch(gist)) and (ware := find_ware(found["name"])):
            if ware.kind != SQUAD:
                return _misplaced([ware.name])
            whole = f'Write "1 {ware.name}"'
            rule = "That is part of a squad, and squads are bought whole (F63)."
            return f"{rule} {whole} for all {len(ware.sheets)} warriors."
    return None


def _misplaced(cells: list[str]) -> str | None:
    """A known name, beside something that is no count."""
    for ware in filter(None, map(find_ware, cells)):
        whole = f'Write "1 {ware.name}"'
        return f"A line is a whole number and then a name. {whole}."
    return None


def _unknown(name: str) -> str:
    guess = nearest(name, (each for w in wares().values() for each in (w.name, w.name_ru)))
    advice = f" Did you mean {quoted(guess)}?" if guess else ""
    return f"No Armlist or Techlist has the name {quoted(name)}.{advice}"


def _too_many(ware: Ware, copies: int) -> str:
    if ware.most == 1:
        return f"An army may have {ware.name} only once (F63)."
    return f"An army may have at most {ware.most} of {ware.name}, and this has {copies:,} (F63)."


def _surplus(army: Army) -> Iterator[tuple[int | None, str]]:
    totals, seen = Counter(ware.key for ware in army.wares), Counter[str]()
    for line, copies, ware in army.purchases:
        if seen[ware.key] <= ware.most < seen[ware.key] + copies:
            yield line, _too_many(ware, totals[ware.key])
        seen[ware.key] += copies


def _forbidden(army: Army, allowance: Allowance) -> Iterator[tuple[int | None, str]]:
    forts: list[str] = []
    for line, _, ware in army.purchases:
        if ware.army in allowance.barred:
            both = "is on the other side, and one army never stands on both"
            yield line, f"{ware.name} belongs to {army_name(ware.army)}, which {both} (F61)."
        elif ware.kind == FORT and not allowance.forts:
            yield line, f"This side buys no fortifications, so it cannot have a {ware.name} (F64)."
        elif ware.kind == FORT and ware.name not in forts:
            forts.append(ware.name)
            if len(forts) > 1:
                yield line, f"An army brings one fortification, not {listed(forts, 'and')} (F64)."


def _overspending(army: Army, allowance: Allowance) -> Iterator[tuple[int | None, str]]:
    """At the line that takes it past its budget."""
    budget, spent = allowance.budget, allowance.ground
    total = spent + army.cost
    works = f", with {spent} for the fortifications in its camp" if spent else ""
    for line, copies, ware in army.purchases:
        spent += copies * ware.cost
        if spent > budget:
            over = f"{total - budget:,} over the budget of {budget} (F63)"
            yield line, f"The army costs {total:,}{works}. That is {over}."
            return
