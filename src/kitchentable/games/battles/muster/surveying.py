"""Whether a battlefield can be fought on (F67)."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from kitchentable.cards.files.decks import at_line
from kitchentable.core.problems import Problem
from kitchentable.core.saving import to_json
from kitchentable.games.battles.muster.layouts import CAMP, Feature, Layout, read_layout
from kitchentable.games.battles.muster.lines import in_order
from kitchentable.games.battles.rules import forts
from kitchentable.games.battles.rules.battlefield import (
    BUILT,
    CROSSINGS,
    FOREST,
    RIVER,
    STAIRS,
    Battlefield,
)
from kitchentable.games.battles.rules.kit import battlefield_from
from kitchentable.games.battles.rules.sheets import GUN_HEIGHT, GUN_RADIUS

Reasons = Iterator[tuple[int | None, str]]

ENEMIES_APART = 500  # F67
MOST_TREES = 120  # Every shot and every line of sight has to look at each.
BERTH = 2 * GUN_RADIUS + 2
LEAST_ROOM = 16  # For a small army.


def field_of(layout: Layout, terrain: bool = True) -> Battlefield:
    return battlefield_from(to_json(layout.data(terrain)))


@lru_cache(maxsize=32)
def survey(text: str) -> list[Problem]:
    """Every reason that the battlefield in this text cannot be used."""
    layout = read_layout(text)
    if layout.problems and not layout.features:
        return list(layout.problems)
    reasons = [*_overlaps(layout), *_woods(layout)]
    if len(layout.camps) == 2:
        reasons += _camps(layout)
    else:
        line = layout.camps[2].line if layout.camps[2:] else None
        reasons.append((line, f"A battlefield has two camps, and this has {len(layout.camps)}."))
    return in_order([*layout.problems, *(at_line(line, reason) for line, reason in reasons)])


@lru_cache(maxsize=64)
def room(field: Battlefield, seat: int) -> int:
    """How many pieces a camp is sure to hold on dry ground, be they warriors or guns."""
    spots = map(field.grounded, field.camps[seat].zone.grown(-GUN_RADIUS).lattice(BERTH))
    return sum(
        field.bears(spot, GUN_RADIUS)
        and not field.obstacle(spot, GUN_RADIUS, GUN_HEIGHT)
        and not any(water.holds(spot.x, spot.y) for water in field.waters)
        for spot in spots
    )


def blind_stairs(layout: Layout) -> list[Feature]:
    """Those with nothing of their own height at their head. They are legal, but of no use."""
    field = field_of(layout)
    flights = [feature for feature in layout.features if feature.kind == STAIRS]
    return [f for f in flights if not field.bears(f.solids()[0].landings(GUN_RADIUS)[1], 0)]


def _overlaps(layout: Layout) -> Reasons:
    pieces = [feature for feature in layout.features if feature.kind != CAMP]
    for first, second in combinations(pieces, 2):
        kinds = {first.kind, second.kind}
        if first.rect.meets(second.rect) and not (RIVER in kinds and kinds & set(CROSSINGS)):
            yield second.line, f"The {second.kind} overlaps the {first.kind} of line {first.line}."
    rivers = [feature.rect for feature in pieces if feature.kind == RIVER]
    for crossing in pieces:
        if crossing.kind in CROSSINGS and not any(map(crossing.rect.meets, rivers)):
            yield crossing.line, f"The {crossing.kind} is not on a river."


def _woods(layout: Layout) -> Reasons:
    count = 0
    for forest in layout.features:
        count += len(forest.solids()) if forest.kind == FOREST else 0
        if count > MOST_TREES:
            yield forest.line, f"That is too much forest: a table takes {MOST_TREES} trees."
            return


def _camps(layout: Layout) -> Reasons:
    field, (first, second) = field_of(layout), layout.camps
    if (apart := int(first.rect.gap(second.rect))) < ENEMIES_APART:
        least = f"and enemies start at least {ENEMIES_APART} mm apart (F67)"
        yield second.line, f"The camps are {apart} mm apart, {least}."
        return
    for seat, camp in enumerate(layout.camps):
        if (count := room(field, seat)) < LEAST_ROOM:
            holds = f"it holds {count} pieces, and should hold {LEAST_ROOM}"
            yield camp.line, f"This camp leaves no room to deploy: {holds}."
    ours, theirs = (forts.works_of(field, seat) for seat in range(2))
    if ours and theirs and (distance := forts.distance(ours, theirs)) not in forts.APART:
        built = [f for f in layout.features if f.kind in BUILT and f.solids()[0] in theirs]
        nearest = min(built, key=lambda feature: forts.distance(ours, feature.solids()))
        span = f"{forts.APART[0]} to {forts.APART[-1]} (F67)"
        yield nearest.line, f"The two sides' fortifications are {distance} mm apart, not {span}."
