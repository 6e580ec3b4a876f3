"""Ultra (F80): bought armies, agreed terms and the game's dice. Empire adds to it."""

from itertools import product
from typing import ClassVar

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.state import OUT_OF_TIME, Json
from kitchentable.core.steps import Step
from kitchentable.games.battles.armies.layout_checks import room
from kitchentable.games.battles.armies.layout_files import Layout
from kitchentable.games.battles.armies.options import (
    Options,
    choose_armies,
    choose_layout,
    terms_of,
)
from kitchentable.games.battles.board.directions import Destination
from kitchentable.games.battles.board.forts import APART, Site
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, MAGE, WARRIOR
from kitchentable.games.battles.components.magic_cards import STEPS, VOLLEYS
from kitchentable.games.battles.components.setup import fortified
from kitchentable.games.battles.components.terms import ALTERNATE, Terms
from kitchentable.games.battles.rules import command, guns, tasks, victory
from kitchentable.games.battles.rules.casualties import destroy, hurt
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.magic import Magic
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MAGIC, MANOEUVRE, MELEE, SHOOTING
from kitchentable.games.battles.shots.ballistics import Shot
from kitchentable.games.battles.variants import camp
from kitchentable.games.battles.variants.common import CommonRules
from kitchentable.games.battles.variants.fortifying import Build, sites

TRIAL_SEED = 0
NARROW_MARGIN = 2  # F76
MACHINE_ROOM = 4  # A machine may be half as wide again as a gun.


class Ultra(CommonRules):
    key = "ultra"
    phases: ClassVar[tuple[str, ...]] = (SHOOTING, MANOEUVRE, MELEE, MAGIC)  # F80
    battlefields: ClassVar[dict[int, str]] = {2: "heath"}

    # F60-F68: the players agree on terms, and buy their armies.

    def check_options(self, options: Options) -> None:
        return

    def terms(self, options: Options) -> Terms:
        if optional := options.optional_rules():
            raise CodedError("battles.no_optional_rules", options=optional)
        return terms_of(options)

    def battlefield(self, players: int, name: str, options: Options) -> tuple[Json, Terms | None]:
        terms = self.terms(options)
        return self._layout(name, options).data(terms.terrain), terms

    def _layout(self, name: str, options: Options) -> Layout:
        return choose_layout(self.key, name, self.battlefields[2], options)

    def new_state(
        self, chance: Chance, players: int, battlefield: str, options: Options
    ) -> Battles:
        """A random army that its camp cannot hold is bought again, without a fortification.

        The last tries are those of `TRIAL_SEED`, so options that start with it start with any seed.
        """
        terms, layout = self.terms(options), self._layout(battlefield, options)
        for luck, builds in product((chance, Chance.from_seed(TRIAL_SEED)), (True, False)):
            buying = luck.clone()
            try:
                setup, armies = choose_armies(self.key, terms, layout, options, buying, builds)
                # The dice are the game's own, whichever luck bought the armies.
                state = self.with_armies(
                    setup, armies, buying if luck is chance else chance.clone()
                )
                tasks.set_goal(state)
                for seat in range(state.players):
                    _check_camp(state, seat)
            except ValueError as error:
                refusal = error
            else:
                return state
        raise refusal

    def preparations(self, state: Battles) -> list[Step[Battles]]:
        """F67. The loser of the roll-off begins."""
        seats = (state.next_seat(state.first), state.first)
        builds = {seat: [Build(seat)] if state.setup.army(seat).fort else [] for seat in seats}
        if state.setup.terms.deployment == ALTERNATE:
            return [*builds[seats[0]], *builds[seats[1]], Deploy(seats[0], by_turns=True)]
        return [step for seat in seats for step in (*builds[seat], Deploy(seat))]

    def due_to_deploy(
        self, state: Battles, waiting: list[Piece], gun_placed: bool, troop_placed: bool
    ) -> list[Piece]:
        """F67: a gun, and then a whole squad."""
        own_guns = [piece for piece in waiting if piece.sheet.kind == GUN]
        others = [piece for piece in waiting if piece.sheet.kind != GUN]
        if own_guns and not gun_placed:
            return own_guns[:1]
        if not others:
            return []
        placed = {warrior.sheet.unit for warrior in state.fielded(others[0].seat, WARRIOR)}
        begun = [piece for piece in others if piece.sheet.unit in placed]
        return begun if begun or troop_placed else camp.next_troop(state, others)

    def starting_spots(self, state: Battles, piece: Piece) -> dict[Spot, Spot]:
        return camp.starting_spots(state, piece)

    def phases_with_roll(self) -> tuple[str, ...]:
        return ()

    def phases_with_dice(self) -> tuple[str, ...]:
        return (MANOEUVRE, SHOOTING)

    # F72: the dice are shooting points, which pay for shots.

    def roll_shooting(self, state: Battles, seat: int) -> None:
        if any(guns.is_working(state, gun) for gun in state.fielded(seat, GUN, MACHINE)):
            dice = state.roll_dice()
            state.half_points = 2 * max(sum(dice) + state.spell_bonus(seat, VOLLEYS), 0)
            state.emit_roll("points", *dice, seat=seat, points=_points(state.half_points))

    def short_of_crew(self, gun: Piece) -> Refused:
        return Refused("short_crew", name=gun.sheet.name, count=gun.sheet.crew)

    def check_can_pay(self, state: Battles, gun: Piece) -> None:
        if gun.sheet.half_points > state.half_points:
            cost, left = _points(gun.sheet.half_points), _points(state.half_points)
            raise Refused("no_points", name=gun.sheet.name, cost=cost, left=left)

    def pay_for_shot(self, state: Battles, shot: Shot) -> None:
        state.half_points -= shot.gun.sheet.half_points

    def reward_kill(self, state: Battles, gun: Piece) -> None:
        state.half_points += 2
        state.emit("bonus_point", seat=gun.seat)

    def shooting_prompt(self, state: Battles) -> Message:
        return message("ask.points", points=_points(state.half_points))

    # F73: each die is given to one troop.

    def roll_manoeuvre(self, state: Battles, seat: int) -> None:
        state.dice = tuple(state.roll_dice())
        state.emit_roll("orders", *state.dice, seat=seat)

    def check_give(self, state: Battles, verb: str, piece: Piece, die: int) -> None:
        command.check_give(state, verb, piece, die)

    def reach(self, state: Battles, piece: Piece) -> int:
        if piece.sheet.kind == GUN:
            steps = piece.sheet.mobility
        else:
            steps = piece.die and piece.steps + state.spell_bonus_on(piece, STEPS)
        return max(steps * self.step - piece.spent, 0)

    def manoeuvre_prompt(self, state: Battles) -> Message:
        if state.phase != MANOEUVRE:
            return message("ask.mage")
        if not state.dice or not command.troops_without_die(state, state.active):
            return message("ask.ordered")
        return message("ask.orders", dice=", ".join(map(str, state.dice)), count=len(state.dice))

    # F76

    def lose_fight(self, state: Battles, loser: Piece, margin: int) -> None:
        (hurt if margin <= NARROW_MARGIN else destroy)(state, loser)

    # F77: magic needs a mage, who may move afterwards.

    def open_magic(self, state: Battles, seat: int) -> None:
        if mages(state, seat):
            super().open_magic(state, seat)

    def work_magic(self, state: Battles, seat: int) -> None:
        state.pending += [MageWalk(seat), Magic(seat)]

    # F66: the agreed victory.

    def destinations(self, state: Battles, piece: Piece) -> list[Destination]:
        found = [Destination(spot) for spot in dict.fromkeys(tasks.places(state, piece))]
        found = found or super().destinations(state, piece)
        if tasks.is_key_figure(state, piece):
            found.append(Destination(tasks.refuge(state, piece)))
        return found

    def win_as_turn_begins(self, state: Battles, seat: int) -> str | None:
        return tasks.LINE_CROSSED if tasks.has_crossed(state, seat) else None

    def retire(self, state: Battles, seat: int, reason: str) -> None:
        if reason == OUT_OF_TIME and state.time_limit:
            victory.count_damage(state)
        else:
            super().retire(state, seat, reason)


def mages(state: Battles, seat: int) -> list[Piece]:
    return [warrior for warrior in state.fielded(seat, WARRIOR) if warrior.sheet.rank == MAGE]


class MageWalk(Step[Battles]):
    tag = "mage walk"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        for piece in state.pieces:
            if piece.die:
                state.change(piece, die=0, steps=0)
        if walkers := mages(state, self.seat):
            state.pending.append(Manoeuvre(self.seat))
        for mage in walkers:
            die = state.roll()
            reach = state.variant.reach(state, state.change(mage, die=die, steps=die, spent=0))
            state.emit_roll(
                "mage_steps", die, **mage.event_values, count=reach // state.variant.step
            )


def _points(halves: int) -> str:
    return f"{halves / 2:g}"


def _check_camp(state: Battles, seat: int) -> None:
    """F67: there must be a site for its fortification, and then room for its army."""
    field, fort = state.setup.battlefield, state.setup.army(seat).fort
    which = Reason(("battles.first_camp", "battles.second_camp")[seat], name=field.titles.name)
    if fort:
        site = next(sites(state, seat, state.zone(seat).centre), None)
        if site is None:
            raise CodedError(
                "battles.no_site", camp=which, fort=fort.name, least=APART[0], most=APART[-1]
            )
        field = fortified(state.setup.source, (Site(seat, site.x, site.y),)).battlefield
    own = [piece for piece in state.pieces if piece.seat == seat]
    needed = sum(MACHINE_ROOM if piece.sheet.kind == MACHINE else 1 for piece in own)
    if needed > room(field, seat):
        raise CodedError("battles.no_room", camp=which, count=room(field, seat), needed=needed)
