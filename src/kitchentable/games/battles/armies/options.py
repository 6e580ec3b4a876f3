"""From a game's options to its terms, its battlefield and its two armies (F61-F68)."""

import reprlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError
from kitchentable.core.problems import BadFile
from kitchentable.core.state import Json
from kitchentable.games.battles.armies.army_files import (
    Allowance,
    Army,
    Purchase,
    army_problems,
    read_army,
)
from kitchentable.games.battles.armies.buying import buy_army
from kitchentable.games.battles.armies.layout_checks import field_of, layout_problems
from kitchentable.games.battles.armies.layout_files import Layout, read_layout
from kitchentable.games.battles.armies.price_list import FORT, army_name
from kitchentable.games.battles.armies.ready import (
    fetch_army,
    fetch_layout,
    ready_armies,
    usual_budget,
)
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.components.bundled import LAYOUTS, bundled
from kitchentable.games.battles.components.setup import Setup, copy_key, make_setup
from kitchentable.games.battles.components.terms import (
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

SEATS = range(2)
USUAL_TURNS = 6
USUAL_MINUTES = 30
SIEGE_FIELD = "citadel"


class Options(NamedTuple):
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

    def given(self) -> list[str]:
        return [name for name, value in self._asdict().items() if value != getattr(Options(), name)]

    def optional_rules(self) -> list[str]:
        """F68: those that are asked for."""
        switched = [name for name in ("command", "crawling", "terrain") if getattr(self, name)]
        return switched if self.fortifications == FREE else [*switched, "fortifications"]


def terms_of(options: Options) -> Terms:
    """With command, crawling and terrain off, and the usual budget if none is named."""
    usual: Json = {TURNS: {"task": DAMAGE, "turns": USUAL_TURNS}, TIME: {"task": DAMAGE}, ROUT: {}}
    aim: Json = dict((usual | bundled("scenarios"))[options.victory])
    aim.pop("battlefield", None)
    if options.turns and "turns" not in aim:
        raise CodedError("battles.takes_no_turns", victory=options.victory)
    if options.minutes and options.victory != TIME:
        raise CodedError("battles.takes_no_minutes", victory=options.victory)
    aim["turns"] = options.turns or aim.get("turns", 0)
    return Terms(
        **aim,
        budget=options.budget or usual_budget(),
        victory=options.victory,
        minutes=(options.minutes or USUAL_MINUTES) if options.victory == TIME else 0,
        deployment=options.deployment,
        fortifications=options.fortifications,
    )


def choose_layout(rules: str, battlefield: str, usual: str, options: Options) -> Layout:
    if options.layout is not None and battlefield != USUAL:
        raise CodedError("battles.battlefield_and_layout")
    if battlefield not in (USUAL, *LAYOUTS):
        raise CodedError("battles.unsuited", name=battlefield, rules=rules, known=LAYOUTS)
    usual = bundled("scenarios").get(options.victory, {}).get("battlefield", usual)
    if battlefield == USUAL:
        battlefield = SIEGE_FIELD if options.fortifications == SIEGE else usual
    source = battlefield if options.layout is None else options.layout
    file = fetch_layout(source)
    if problems := layout_problems(file.text):
        raise BadFile(file.name, problems)
    return read_layout(file.text)


def allowance(fortifications: str, budget: int, field: Battlefield | None, seat: int) -> Allowance:
    """F64."""
    buys = fortifications != FREE and (fortifications != SIEGE or seat == DEFENDER)
    return Allowance(budget, buys, forts.ground_cost(field, seat) if field and buys else 0)


def choose_armies(
    rules: str, terms: Terms, layout: Layout, options: Options, chance: Chance, builds: bool
) -> tuple[Setup, list[list[str]]]:
    """The set-up, and each side's units. `builds`: a random army may bring a fortification."""
    field = field_of(layout, terms.terrain)
    if terms.fortifications == SIEGE and forts.built_in_camp(field, 1 - DEFENDER):
        raise CodedError("battles.attacker_fortified", name=field.titles.name)
    files = {
        seat: fetch_army(source)
        for seat, source in enumerate(_sources(options.decks))
        if source is not None
    }
    armies = {seat: read_army(file.text) for seat, file in files.items()}
    terms = replace(terms, budget=options.budget or usual_budget(*armies.values()))
    earlier: set[str] = set()
    for seat in sorted(SEATS, key=lambda seat: seat not in files):
        limit = allowance(terms.fortifications, terms.budget, field, seat)
        limit = limit._replace(barred=frozenset(earlier))
        if seat not in files:
            armies[seat] = _any_army(limit._replace(forts=limit.forts and builds), chance)
        elif problems := army_problems(armies[seat], limit):
            raise BadFile(files[seat].name, problems)
        earlier |= armies[seat].allegiances
    units = [_units(armies[seat]) for seat in SEATS]
    details = [_details(armies[seat]) for seat in SEATS]
    return make_setup(
        rules, layout.data(terms.terrain), [*units[0], *units[1]], terms, details
    ), units


def _sources(decks: object) -> Sequence[object]:
    if decks is None:
        return [None for _ in SEATS]
    if isinstance(decks, str) or not isinstance(decks, Sequence) or len(decks) != len(SEATS):
        raise CodedError("battles.bad_decks", value=reprlib.repr(decks))
    return decks


def _any_army(limit: Allowance, chance: Chance) -> Army:
    """A ready army that was made for this very budget, or else one bought on the spot."""
    ready = [read_army(deck.text) for deck in ready_armies().values()]
    fitting = [
        army for army in ready if army.budget == limit.budget and not army_problems(army, limit)
    ]
    if fitting and not limit.forts:
        return chance.choice(fitting)
    army = Army(purchases=tuple(Purchase(None, 1, item) for item in buy_army([], limit, chance)))
    if army_problems(army, limit):
        raise CodedError("battles.budget_spent", forts=limit.ground, budget=limit.budget)
    return army


def _units(army: Army) -> list[str]:
    seen = Counter[str]()
    units = []
    for item in army.items:
        if item.kind != FORT:
            seen[item.key] += 1
            units.append(copy_key(item.key, seen[item.key]))
    return units


def _details(army: Army) -> Json:
    first = next(item.army for item in army.items if item.army)
    fort = next((bundled("fortifications")[w.key] for w in army.items if w.kind == FORT), None)
    return {
        "name": army.name or army_name(first),
        "name_ru": army.name_ru or bundled("armies")[first]["name_ru"],
        "fort": fort,
    }
