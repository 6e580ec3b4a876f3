"""Building the fortification that an army has brought (F67)."""

from collections.abc import Iterator, Sequence

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.battlefield import Solid
from kitchentable.games.battles.board.forts import APART, JOINED, Site
from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.components.setup import fortified
from kitchentable.games.battles.rules.question import BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.tasks import CLEARING

SPACING = 20  # Between the sites that are looked at.


def unbuilt(state: Battles, seat: int, x: int = 0, y: int = 0) -> tuple[Solid, ...]:
    """The fortification that a side has still to build, as it would stand there."""
    fort = state.setup.army(seat).fort
    if fort is None or any(site.seat == seat for site in state.sites):
        return ()
    return fort.at(x, y, state.setup.battlefield.camps[seat].edge)


def plot(state: Battles, seat: int) -> Rect:
    """Where its centre may be, as far as the starting position goes."""
    zone, (x0, y0, x1, y1) = state.zone(seat), forts.footprint(unbuilt(state, seat))
    return Rect(zone.x0 - x0, zone.y0 - y0, zone.x1 - x1, zone.y1 - y1)


def check_site(state: Battles, seat: int, x: int, y: int) -> None:
    solids, enemy = unbuilt(state, seat, x, y), state.next_seat(seat)
    _check_ground(state, seat, x, y)
    ours = [*solids, *forts.built_in_camp(state.setup.battlefield, seat)]
    theirs = forts.built_in_camp(state.setup.battlefield, enemy)
    if theirs and (distance := forts.distance(ours, theirs)) not in APART:
        raise Refused("forts_apart", distance=distance, least=APART[0], most=APART[-1])
    if unbuilt(state, enemy) and not any(
        forts.distance(ours, [*other, *theirs]) in APART for other in _choices(state, enemy)
    ):
        raise Refused("no_site_left", least=APART[0], most=APART[-1])


def is_site(state: Battles, seat: int, spot: Spot) -> bool:
    try:
        check_site(state, seat, spot.x, spot.y)
    except Refused:
        return False
    return True


def sites(state: Battles, seat: int, wanted: Spot) -> Iterator[Spot]:
    """Those nearest to the wanted spot first."""
    spots = sorted(plot(state, seat).lattice(SPACING), key=wanted.across)
    return (spot for spot in spots if is_site(state, seat, spot))


def _check_ground(state: Battles, seat: int, x: int, y: int) -> None:
    field, area = state.setup.battlefield, forts.footprint(unbuilt(state, seat, x, y))
    if not plot(state, seat).holds(x, y):
        raise Refused("outside_zone")
    taken = [solid.rect.grown(JOINED + 1) for solid in field.solids]
    taken += [ground.rect for ground in field.grounds]
    if any(area.meets(rect) for rect in taken):
        raise Refused("site_taken")
    for flag in state.goal.flags:
        if any(s.rect.grown(CLEARING).holds(flag.x, flag.y) for s in unbuilt(state, seat, x, y)):
            raise Refused("site_taken")


def _choices(state: Battles, seat: int) -> Sequence[tuple[Solid, ...]]:
    """A side's fortification on each site that has room for it."""

    def look() -> Iterator[tuple[Solid, ...]]:
        for x, y, _ in plot(state, seat).lattice(SPACING):
            try:
                _check_ground(state, seat, x, y)
            except Refused:
                continue
            yield unbuilt(state, seat, x, y)

    return state.cached(("sites", seat), lambda: list(look()))


class Build(BattlesQuestion):
    tag = "build"

    def actions(self, state: Battles) -> list[Action]:
        return state.cached(self.tag, lambda: self._menu(state))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("build", int(x), int(y)):
                check_site(state, self.seat, x, y)
                return True
        return False

    def answer(self, state: Battles, action: Action) -> None:
        state.emit("built", seat=self.seat, name=self._name(state))
        state.sites += (Site(self.seat, int(action[1]), int(action[2])),)
        state.setup = fortified(state.setup.source, state.sites)

    def prompt(self, state: Battles) -> Message:
        return message("ask.build", name=self._name(state))

    def describe(self, state: Battles, action: Action) -> Message:
        return message("do.build", name=self._name(state), x=action[1], y=action[2])

    def _name(self, state: Battles) -> str:
        fort = state.setup.army(self.seat).fort
        assert fort
        return fort.name

    def _menu(self, state: Battles) -> list[Action]:
        """As near to the enemy as it may stand, or on either flank."""
        zone, enemy = state.zone(self.seat), state.zone(state.next_seat(self.seat))
        wanted_spots = (zone.nearest(enemy.centre), *zone.corners()[::3])
        spots = dict.fromkeys(next(sites(state, self.seat, wanted)) for wanted in wanted_spots)
        return [("build", spot.x, spot.y) for spot in spots]
