"""The bundled armies and battlefields, and checking an army from the command line."""

from collections.abc import Mapping
from functools import cache

from kitchentable.core.problems import BadFile, Problem
from kitchentable.games.battles.muster.armies import Allowance, Army, judge, read_army
from kitchentable.games.battles.muster.layouts import read_layout
from kitchentable.games.battles.rules.kit import DATA, LAYOUTS
from kitchentable.games.battles.rules.terms import BUDGETS, USUAL_BUDGETS
from kitchentable.games.inputs import ArmyCheck, BundledDeck, fetch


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


class Barracks:
    @property
    def decks(self) -> Mapping[str, BundledDeck]:
        return ready_armies()

    def check(self, source: str, budget: int | None, rival: str | None, forts: bool) -> ArmyCheck:
        if budget is not None and budget not in BUDGETS:
            raise ValueError(f"A budget is from {BUDGETS[0]} to {BUDGETS[-1]}, not {budget}.")
        try:
            army = read_army(fetch(source, self.decks, "army").text)
        except BadFile as error:
            return ArmyCheck(error.problems, {}, "")
        enemy, faults = self._rival(rival) if rival else (Army(), [])
        budget = budget or usual_budget(army)
        problems = judge(army, Allowance(budget, forts, barred=frozenset(enemy.allegiances)))
        summary = f"A legal army of {army.cost} points, for a budget of {budget}."
        return ArmyCheck(problems + faults, army.counts(), summary)

    def _rival(self, source: str) -> tuple[Army, list[Problem]]:
        """The lines of its faults are not lines of the army that is being checked."""
        try:
            army = read_army(fetch(source, self.decks, "army").text)
        except BadFile as error:
            army = Army(problems=tuple(error.problems))
        return army, [Problem(None, f"{source}: {fault.message}") for fault in army.problems]
