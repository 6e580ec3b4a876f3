"""The bundled armies and battlefields, and checking an army from the command line."""

from collections.abc import Mapping
from functools import cache

from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import BadFile, Problem
from kitchentable.games.battles.armies.army_files import Allowance, Army, army_problems, read_army
from kitchentable.games.battles.armies.layout_files import read_layout
from kitchentable.games.battles.components.bundled import DATA, LAYOUTS
from kitchentable.games.battles.components.terms import BUDGETS, USUAL_BUDGETS
from kitchentable.games.inputs import ArmyCheck, BundledDeck, InputFile, fetch


def fetch_army(source: object) -> InputFile:
    """A ready one by its name, or else a file or an upload."""
    return fetch(source, ready_armies(), Reason("battles.file.army"))


def fetch_layout(source: object) -> InputFile:
    return fetch(source, ready_layouts(), Reason("battles.file.battlefield"))


@cache
def ready_armies() -> dict[str, BundledDeck]:
    found = []
    for path in sorted((DATA / "armies").glob("*.txt")):
        army = read_army(text := path.read_text(encoding="utf-8"))
        found.append(BundledDeck(path.stem, army.name, str(army.budget), army.about, text))
    return {deck.name: deck for deck in sorted(found, key=lambda deck: int(deck.format))}


@cache
def ready_layouts() -> dict[str, BundledDeck]:
    found = {}
    for key in LAYOUTS:
        text = (DATA / "layouts" / f"{key}.txt").read_text(encoding="utf-8")
        titles = read_layout(text).titles
        found[key] = BundledDeck(key, titles["name"], "", titles["about"], text)
    return found


def usual_budget(*armies: Army) -> int:
    """With none agreed, the largest that an army was made for."""
    return max((army.budget for army in armies if army.budget), default=USUAL_BUDGETS[0])


class ArmyLibrary:
    @property
    def decks(self) -> Mapping[str, BundledDeck]:
        return ready_armies()

    def check(self, source: str, budget: int | None, rival: str | None, forts: bool) -> ArmyCheck:
        if budget is not None and budget not in BUDGETS:
            raise CodedError(
                "battles.bad_budget", least=BUDGETS[0], most=BUDGETS[-1], budget=budget
            )
        try:
            army = read_army(fetch_army(source).text)
        except BadFile as error:
            return ArmyCheck(error.problems, {}, "")
        enemy, faults = self._rival(rival) if rival else (Army(), [])
        budget = budget or usual_budget(army)
        problems = army_problems(
            army, Allowance(budget, forts, barred=frozenset(enemy.allegiances))
        )
        summary = f"A legal army of {army.cost} points, for a budget of {budget}."
        return ArmyCheck(problems + faults, army.counts(), summary)

    def _rival(self, source: str) -> tuple[Army, list[Problem]]:
        """The lines of its faults are not lines of the army that is being checked."""
        try:
            army = read_army(fetch_army(source).text)
        except BadFile as error:
            army = Army(problems=tuple(error.problems))
        return army, [Problem(None, _reason_of(fault).at(source)) for fault in army.problems]


def _reason_of(problem: Problem) -> Reason:
    return Reason(problem.reason) if isinstance(problem.reason, str) else problem.reason
