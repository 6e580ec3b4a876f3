"""Whether a battlefield can be fought on (F67)."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from kitchentable.cards.files.decks import at_line
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Problem
from kitchentable.core.saving import to_json
from kitchentable.games.battles.armies.layout_files import CAMP, Feature, Layout, read_layout
from kitchentable.games.battles.armies.lines import in_order
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.battlefield import (
    BUILT,
    CROSSINGS,
    FOREST,
    RIVER,
    STAIRS,
    Battlefield,
)
from kitchentable.games.battles.board.sheets import GUN_HEIGHT, GUN_RADIUS
from kitchentable.games.battles.components.setup import battlefield_from

ENEMIES_APART = 500  # F67
MOST_TREES = 120  # Every shot and every line of sight has to look at each.
SPACING = 2 * GUN_RADIUS + 2
LEAST_ROOM = 16  # For a small army.


def field_of(layout: Layout, terrain: bool = True) -> Battlefield:
    return battlefield_from(to_json(layout.data(terrain)))


@lru_cache(maxsize=32)
def layout_problems(text: str) -> list[Problem]:
    """Every reason that the battlefield in this text cannot be used."""
    layout = read_layout(text)
    if layout.problems and not layout.features:
        return list(layout.problems)
    problems = [*_overlaps(layout), *_woods(layout)]
    if len(layout.camps) == 2:
        problems += _camps(layout)
    else:
        line = layout.camps[2].line if layout.camps[2:] else None
        problems.append(at_line(line, Reason("battles.layout.two_camps", camps=len(layout.camps))))
    return in_order([*layout.problems, *problems])


@lru_cache(maxsize=64)
def room(field: Battlefield, seat: int) -> int:
    """How many pieces a camp is sure to hold on dry ground, be they warriors or guns."""
    spots = map(field.grounded, field.camps[seat].zone.grown(-GUN_RADIUS).lattice(SPACING))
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


def _overlaps(layout: Layout) -> Iterator[Problem]:
    pieces = [feature for feature in layout.features if feature.kind != CAMP]
    for first, second in combinations(pieces, 2):
        kinds = {first.kind, second.kind}
        if first.rect.meets(second.rect) and not (RIVER in kinds and kinds & set(CROSSINGS)):
            reason = Reason(
                "battles.layout.overlap", kind=second.noun, other=first.noun, line=first.line
            )
            yield at_line(second.line, reason)
    rivers = [feature.rect for feature in pieces if feature.kind == RIVER]
    for crossing in pieces:
        if crossing.kind in CROSSINGS and not any(map(crossing.rect.meets, rivers)):
            yield at_line(crossing.line, Reason("battles.layout.no_river", kind=crossing.noun))


def _woods(layout: Layout) -> Iterator[Problem]:
    count = 0
    for forest in layout.features:
        count += len(forest.solids()) if forest.kind == FOREST else 0
        if count > MOST_TREES:
            yield at_line(forest.line, Reason("battles.layout.too_many_trees", most=MOST_TREES))
            return


def _camps(layout: Layout) -> Iterator[Problem]:
    field, (first, second) = field_of(layout), layout.camps
    if (apart := int(first.rect.gap(second.rect))) < ENEMIES_APART:
        reason = Reason("battles.layout.camps_too_near", apart=apart, least=ENEMIES_APART)
        yield at_line(second.line, reason)
        return
    for seat, camp in enumerate(layout.camps):
        if (count := room(field, seat)) < LEAST_ROOM:
            reason = Reason("battles.layout.no_room", count=count, least=LEAST_ROOM)
            yield at_line(camp.line, reason)
    ours, theirs = (forts.built_in_camp(field, seat) for seat in range(2))
    if ours and theirs and (distance := forts.distance(ours, theirs)) not in forts.APART:
        built = [f for f in layout.features if f.kind in BUILT and f.solids()[0] in theirs]
        nearest = min(built, key=lambda feature: forts.distance(ours, feature.solids()))
        least, most = forts.APART[0], forts.APART[-1]
        reason = Reason("battles.layout.forts_apart", apart=distance, least=least, most=most)
        yield at_line(nearest.line, reason)
