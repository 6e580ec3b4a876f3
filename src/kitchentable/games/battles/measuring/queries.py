"""The tape measure and the gun sights: what a page that knows no rules may ask before it moves.

A query is a flat list, like an action:

    ["look"]                       nothing but the view after the draft
    ["reach", *start]              where the start of an action, from the view, could take its piece
    ["reach", "build"]             where the middle of a fortification might go
    ["try", *action]               an action's route or odds, or why it is refused
    ["group", x, y, z, *pieces]    moves that bring these pieces towards a spot, in formation
    ["charge", enemy, *pieces]     moves that bring them into contact with an enemy, or nearer
    ["advise"]                     what a bot would do with the pieces that have not moved
"""

from collections.abc import Sequence

from typing_extensions import TypedDict

from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game, state_of, well_formed
from kitchentable.core.messages import Message, message
from kitchentable.core.preview import apply_run
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import ABOARD, Piece
from kitchentable.games.battles.measuring.group_moves import GroupMove, ends_battle
from kitchentable.games.battles.rules import moves, shooting
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.shots.ballistics import Flight, Shot, first_contact
from kitchentable.games.battles.shots.estimate import typical_errors
from kitchentable.games.battles.variants.fortifying import SPACING, Build, sites
from kitchentable.games.battles.view.seat import view
from kitchentable.games.battles.view.types import BattlesView

SAMPLES = 256
SCATTER_POINTS = 48
ARC_POINTS = 24


class BattlesRegion(TypedDict):
    z: int
    rings: list[list[list[int]]]
    """Each a list of [x, y]: the edge, and then any holes."""


class BattlesRoute(TypedDict):
    points: list[list[int]]
    cost: int
    """In millimetres, with climbs and slow going."""
    steps: int
    hauler_to: list[int] | None
    haulers_to: list[list[int]]
    """Where each of a gun's crew ends up. The first is `hauler_to`."""
    jump_dice: int
    """F17: any 1 among them kills."""
    dragon: bool
    ends: bool
    """It would end the battle."""


class BattlesRisk(TypedDict):
    piece: int
    chance: float


class BattlesAim(TypedDict):
    point: list[int]
    arc: list[list[int]]
    """A true shell's flight, up to the first thing that it meets."""
    blocked: bool
    """That is something else, short of the point of aim."""
    scatter: list[list[int]]
    """Where typical shells are as they pass the point of aim, or where they strike before it."""
    chance: float
    """To hit the target. With none named, the likeliest enemy."""
    risks: list[BattlesRisk]
    """Every piece that may be hit, the likeliest first."""


class BattlesMeasure(TypedDict):
    refusal: Message | None
    regions: list[BattlesRegion]
    route: BattlesRoute | None
    aim: BattlesAim | None
    actions: list[list[str | int]]
    """Of group, charge or advise: moves that roll no dice, and so can join the draft."""
    risky: list[list[str | int]]
    """And those that roll dice or end the battle, each to be sent alone."""
    view: BattlesView | None
    """For those and look: how the table would stand after the draft and `actions`."""


def measure(game: Game, draft: Sequence[Sequence[str | int]], query: object) -> BattlesMeasure:
    """Answer the deciding seat's query, as if the draft had been played. Nothing is changed."""
    seat, asked = game.to_move, well_formed(query)
    world = game.resample(seat, 0)
    state = state_of(world)
    if not isinstance(state, Battles):
        raise IllegalAction("battles.nothing_to_measure")
    question = state.question.tag
    events: list[Event] = []
    apply_run(world, draft, events)
    rolled = any(event.surprise for event in events)
    if rolled or world.over or (world.to_move, state.question.tag) != (seat, question):
        raise IllegalAction("battles.draft_too_long")
    answer = BattlesMeasure(
        refusal=None, regions=[], route=None, aim=None, actions=[], risky=[], view=None
    )
    try:
        match asked:
            case ("look",):
                answer["view"] = view(state, seat)
            case ("reach", *start):
                answer["regions"] = _regions(state, tuple(start))
            case ("try", str(), *_):
                _try(world, state, asked[1:], answer)
            case _:
                group = _group_move(world, asked)
                answer["actions"] = [list(action) for action in group.safe]
                answer["risky"] = [list(action) for action in group.risky]
                answer["view"] = view(state, seat)
    except Refused as refused:
        answer["refusal"] = refused.reason
    return answer


def _group_move(world: Game, query: Action) -> GroupMove:
    numbers = [part for part in query[1:] if isinstance(part, int)]
    match query[0] if len(numbers) == len(query) - 1 else None, numbers:
        case "group", [x, y, z, *ids]:
            (group := GroupMove(world)).march(ids, Spot(x, y, z))
        case "charge", [enemy, *ids]:
            (group := GroupMove(world)).charge(ids, enemy)
        case "advise", []:
            (group := GroupMove(world)).advise()
        case _:
            raise IllegalAction("battles.unknown_query")
    return group


def _try(world: Game, state: Battles, action: Action, answer: BattlesMeasure) -> None:
    question = state.question
    if not question.admits(state, action):
        answer["refusal"] = question.refusal(state, action) or message("refuse.not_now")
    elif move := moves.planned(state, action):
        answer["route"] = {
            "points": [list(point) for point in move.route.points],
            "cost": move.spending,
            "steps": state.variant.steps_charged(move.mover.piece, move.spending),
            "hauler_to": list(move.haulers_to[0]) if move.haulers_to else None,
            "haulers_to": [list(spot) for spot in move.haulers_to],
            "jump_dice": move.jump_dice,
            "dragon": any(moves.sightings(state, move.route)),
            "ends": ends_battle(world, action),
        }
    elif shot := shooting.aimed(state, action):
        answer["aim"] = _aim(state, shot)


def _aim(state: Battles, shot: Shot) -> BattlesAim:
    gun, target, solution = shot
    blocks, pieces = state.setup.battlefield.blocks, shooting.bystanders(state, gun)
    radius, true = solution.weapon.shell_radius, solution.flight()

    def point(flight: Flight, time: float) -> list[int]:
        return [round(part) for part in flight.after(time)[:3]]

    def arrival(flight: Flight) -> list[int]:
        level = (flight.vx * true.vx + flight.vy * true.vy) / (true.vx**2 + true.vy**2)
        return point(
            flight, min(first_contact(flight, radius, blocks, ()).time, solution.time / level)
        )

    chances = shooting.chances(state, shot, SAMPLES)
    enemies = [chance for id, chance in chances.items() if state.pieces[id].side != gun.seat]
    end = first_contact(true, radius, blocks, pieces)
    meant = end.piece is not None and (target is None or end.piece is target)
    return {
        "point": list(solution.aim),
        "arc": [point(true, end.time * index / ARC_POINTS) for index in range(ARC_POINTS + 1)],
        "blocked": not meant and end.time < 0.97 * solution.time,
        "scatter": [arrival(solution.flight(error)) for error in typical_errors(SCATTER_POINTS)],
        "chance": chances.get(target.id, 0.0) if target else max(enemies, default=0.0),
        "risks": [
            {"piece": id, "chance": chances[id]}
            for id in sorted(chances, key=lambda i: -chances[i])
        ],
    }


def _regions(state: Battles, start: Action) -> list[BattlesRegion]:
    # Shapely brings NumPy with it, and only a page ever asks for this.
    from kitchentable.games.battles.measuring import regions

    levels = state.setup.battlefield.levels
    haulers: tuple[Piece, ...] = ()
    match start, state.question:
        case ("build",), Build(seat=seat):
            plots = regions.around(list(sites(state, seat, state.zone(seat).centre)), SPACING)
            return [{"z": 0, "rings": rings} for rings in plots]
        case ("place", int(id)), Deploy(seat=seat) as deploying:
            piece = deploying.placeable(state, id)
            areas = dict.fromkeys(levels, regions.box(state.zone(seat).grown(-piece.sheet.radius)))
        case ("alight", int(id)), Manoeuvre():
            piece = state.own(id, ABOARD)
            machine = moves.carrier(state, piece)
            apart = machine.sheet.radius + piece.sheet.radius + state.variant.step
            areas = {machine.at.z: regions.disc(machine.at, apart)}
        case _, Manoeuvre() if mover := moves.mover_of(state, start):
            piece, haulers = mover.piece, mover.haulers
            areas = regions.in_reach(moves.routes_of(state, mover, mover.reach), levels)
            for hauler in haulers:  # F15: the gun goes only where he can keep up with it.
                walks = regions.in_reach(moves.hauler_routes(state, hauler, piece), levels)
                apart = piece.sheet.radius + hauler.sheet.radius + state.variant.step
                near = regions.beside(walks, apart)
                areas = {z: area & near for z, area in areas.items()}
        case _:
            raise Refused("not_now")
    outlines = {z: regions.standing_room(state, piece, z, areas[z], haulers) for z in sorted(areas)}
    return [{"z": z, "rings": rings} for z, polygons in outlines.items() for rings in polygons]
