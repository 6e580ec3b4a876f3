"""From a game's options to its terms, its battlefield and its two armies (F61-F68)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitchentable.core.chance import Chance
from kitchentable.core.errors import listed
from kitchentable.core.problems import BadFile
from kitchentable.core.state import Json
from kitchentable.games.battles.muster.armies import Allowance, Army, Purchase, judge, read_army
from kitchentable.games.battles.muster.barracks import ready_armies, ready_layouts, usual_budget
from kitchentable.games.battles.muster.layouts import Layout, read_layout
from kitchentable.games.battles.muster.recruiting import recruit
from kitchentable.games.battles.muster.surveying import field_of, survey
from kitchentable.games.battles.muster.wares import FORT, army_name
from kitchentable.games.battles.rules import forts
from kitchentable.games.battles.rules.battlefield import Battlefield
from kitchentable.games.battles.rules.kit import LAYOUTS, Kit, bundled, copy_key, pack
from kitchentable.games.battles.rules.rule_sets import RuleSet
from kitchentable.games.battles.rules.terms import (
    ALTERNATE,
    DAMAGE,
    DEFENDER,
    FREE,
    ROUT,
    SIEGE,
    TIME,
    TURNS,
    USUAL,
    Terms,
)
from kitchentable.games.inputs import fetch

SEATS = range(2)
SWITCHES = ("command", "crawling", "terrain")
USUAL_TURNS = 6
USUAL_MINUTES = 30
SIEGE_FIELD = "citadel"


class Wishes(NamedTuple):
    """The options that only the rules with Armlists take. None leaves one as it usually is."""

    budget: int | None = None
    victory: str = ROUT
    turns: int | None = None
    minutes: int | None = None
    deployment: str = ALTERNATE
    fortifications: str = FREE
    command: bool | None = None
    crawling: bool | None = None
    terrain: bool | None = None
    decks: object = None
    layout: object = None

    def made(self) -> list[str]:
        return [name for name, value in self._asdict().items() if value != getattr(Wishes(), name)]


def agree(rules: RuleSet, wishes: Wishes) -> Terms:
    """All but the budget, if that is left to the armies."""
    switches: Json = {name: getattr(wishes, name) for name in SWITCHES}
    optional = [name for name, on in switches.items() if on]
    optional += ["fortifications"] * (wishes.fortifications != FREE)
    if optional and not rules.extras:
        raise ValueError(f"Ultra has no optional rules (F80). Leave out {listed(optional, 'and')}.")
    usual: Json = {TURNS: {"task": DAMAGE, "turns": USUAL_TURNS}, TIME: {"task": DAMAGE}, ROUT: {}}
    aim: Json = dict((usual | bundled("scenarios"))[wishes.victory])
    aim.pop("battlefield", None)
    if wishes.turns and "turns" not in aim:
        raise ValueError(f"The victory {wishes.victory} has no set number of turns.")
    if wishes.minutes and wishes.victory != TIME:
        raise ValueError(f"Only the victory {TIME} takes minutes, and {wishes.victory} does not.")
    aim["turns"] = wishes.turns or aim.get("turns", 0)
    aim |= {name: rules.extras and on is not False for name, on in switches.items()}
    return Terms(
        **aim,
        budget=wishes.budget or usual_budget(),
        victory=wishes.victory,
        minutes=(wishes.minutes or USUAL_MINUTES) if wishes.victory == TIME else 0,
        deployment=wishes.deployment,
        fortifications=wishes.fortifications,
    )


def choose_layout(rules: RuleSet, battlefield: str, wishes: Wishes) -> Layout:
    if wishes.layout is not None and battlefield != USUAL:
        raise ValueError("Give a battlefield or a layout, not both.")
    if battlefield not in (USUAL, *LAYOUTS):
        raise ValueError(
            f"The battlefield {battlefield} does not suit {rules.key}. Choose {listed(LAYOUTS)}."
        )
    usual = bundled("scenarios").get(wishes.victory, {}).get("battlefield", rules.battlefields[2])
    if battlefield == USUAL:
        battlefield = SIEGE_FIELD if wishes.fortifications == SIEGE else usual
    source = battlefield if wishes.layout is None else wishes.layout
    paper = fetch(source, ready_layouts(), "battlefield")
    if problems := survey(paper.text):
        raise BadFile(paper.name, problems)
    return read_layout(paper.text)


def allowance(fortifications: str, budget: int, field: Battlefield | None, seat: int) -> Allowance:
    """F64."""
    buys = fortifications != FREE and (fortifications != SIEGE or seat == DEFENDER)
    return Allowance(budget, buys, forts.ground_cost(field, seat) if field and buys else 0)


def raise_armies(
    rules: RuleSet, battlefield: str, wishes: Wishes, chance: Chance, builds: bool
) -> tuple[Kit, list[list[str]]]:
    """The kit, and each side's units in it. `builds`: a random army may bring a fortification."""
    terms, layout = agree(rules, wishes), choose_layout(rules, battlefield, wishes)
    field = field_of(layout, terms.terrain)
    if terms.fortifications == SIEGE and forts.works_of(field, 1 - DEFENDER):
        raise ValueError(
            f"In a siege only the first side has fortifications (F64), and on {field.name} "
            "there are some in the second camp."
        )
    papers = {
        seat: fetch(source, ready_armies(), "army")
        for seat, source in enumerate(_sources(wishes.decks))
        if source is not None
    }
    armies = {seat: read_army(paper.text) for seat, paper in papers.items()}
    terms = replace(terms, budget=wishes.budget or usual_budget(*armies.values()))
    earlier: set[str] = set()
    for seat in sorted(SEATS, key=lambda seat: seat not in papers):
        limit = allowance(terms.fortifications, terms.budget, field, seat)
        limit = limit._replace(barred=frozenset(earlier))
        if seat not in papers:
            armies[seat] = _any_army(limit._replace(forts=limit.forts and builds), chance)
        elif problems := judge(armies[seat], limit):
            raise BadFile(papers[seat].name, problems)
        earlier |= armies[seat].allegiances
    units = [_units(armies[seat]) for seat in SEATS]
    hosts = [_host(armies[seat]) for seat in SEATS]
    return pack(rules, layout.data(terms.terrain), [*units[0], *units[1]], terms, hosts), units


def _sources(decks: object) -> Sequence[object]:
    if decks is None:
        return [None for _ in SEATS]
    if isinstance(decks, str) or not isinstance(decks, Sequence) or len(decks) != len(SEATS):
        raise ValueError(f"decks= takes a list of 2 armies, one for each seat, not {decks!r}.")
    return decks


def _any_army(limit: Allowance, chance: Chance) -> Army:
    """A ready army that was made for this very budget, or else one bought on the spot."""
    ready = [read_army(deck.text) for deck in ready_armies().values()]
    fitting = [army for army in ready if army.budget == limit.budget and not judge(army, limit)]
    if fitting and not limit.forts:
        return chance.choice(fitting)
    army = Army(purchases=tuple(Purchase(None, 1, ware) for ware in recruit([], limit, chance)))
    if judge(army, limit):
        raise ValueError(
            f"The fortifications in a camp take {limit.ground} of the budget of {limit.budget}, "
            "which leaves too little for an army (F64)."
        )
    return army


def _units(army: Army) -> list[str]:
    seen = Counter[str]()
    units = []
    for ware in army.wares:
        if ware.kind != FORT:
            seen[ware.key] += 1
            units.append(copy_key(ware.key, seen[ware.key]))
    return units


def _host(army: Army) -> Json:
    first = next(ware.army for ware in army.wares if ware.army)
    fort = next((bundled("fortifications")[w.key] for w in army.wares if w.kind == FORT), None)
    return {
        "name": army.name or army_name(first),
        "name_ru": army.name_ru or bundled("armies")[first]["name_ru"],
        "fort": fort,
    }
