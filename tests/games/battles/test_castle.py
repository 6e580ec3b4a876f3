"""F50-F54."""

from functools import partial
from itertools import pairwise

import pytest

import kitchentable as kt
from kitchentable.games.battles.board.geometry import Line, Spot
from kitchentable.games.battles.board.routes import Gait, RouteFinder, terrain_of
from kitchentable.games.battles.rules import moves
from tests.games.battles import scenario
from tests.games.battles.scenario import at, started

moving = partial(scenario.moving, rules="castle")
THICKET = {"kind": "thicket", "rect": [560, 0, 900, 1000]}
SIGHT = {"kind": "sight", "rect": [560, 400, 615, 600]}


def test_f50_two_castles_face_each_other_with_only_moves_and_attacks():
    table = started(rules="castle")
    view = table.game.view(0)

    assert (view["phases"], view["deck_size"]) == (["manoeuvre", "melee"], 0)
    assert (view["phase"], view["step"]) == ("manoeuvre", 30)
    assert view["sides"][0]["zone"][:2] == [0, 0]
    assert view["sides"][1]["zone"][2:] == [view["battlefield"][key] for key in ("width", "depth")]
    assert all(table.state.zone(p.seat).holds(*p.at[:2]) for p in table.state.pieces)
    assert {piece["kind"] for piece in view["pieces"]} == {"warrior"}


def test_f50_each_warrior_has_the_whole_roll_and_fights_by_strength():
    table = moving(
        [at("falcon.1", 500, 500), at("falcon.2", 500, 600)], [at("hawk.1", 583, 500)], 2
    )

    table.do("move", "falcon.1", 560, 500, 0)
    table.do("move", "falcon.2", 560, 600, 0)
    table.do("done")
    table.do("fight", "falcon.1", dice=[4, 3])

    assert table["hawk.1"].status == "destroyed"


def test_f51_the_dragons_road_is_shortest_then_the_thicket_then_the_safe_one():
    state = started(rules="castle").state
    field = state.setup.battlefield
    terrain = terrain_of(field, Gait(11, 50, climbs=True))
    thicket = field.grounds[0].rect

    def road(y):
        stops = [state.zone(0).centre, Spot(550, y), state.zone(1).centre]
        halves = [RouteFinder(terrain, start).route_to(end) for start, end in pairwise(stops)]
        legs = [Line.between(*leg) for half in halves for leg in pairwise(half.points)]
        dragon = any(any(moves.sightings(state, half)) for half in halves)
        return sum(h.cost for h in halves), dragon, any(leg.through_rect(thicket) for leg in legs)

    dragon, forest, safe = road(470), road(380), road(thicket.y0 - 2)

    assert (dragon[1:], forest[1:], safe[1:]) == ((True, False), (False, True), (False, False))
    assert dragon[0] + 60 < forest[0] < safe[0] - 60
    assert thicket.holds(*field.table.centre[:2])


def test_f52_of_six_steps_two_in_the_open_leave_two_in_the_thicket():
    table = moving([at("falcon.1", 500, 500)], grounds=[THICKET])

    table.refuses("move", "falcon.1", 621, 500, 0, because="too far")
    table.do("move", "falcon.1", 500 + 60 + 60, 500, 0)

    assert table["falcon.1"].spent == 180


@pytest.mark.parametrize(
    ("die", "status", "x"),
    [(1, "destroyed", 0), (2, "field", 560), (3, "field", 560), (4, "field", 650)],
)
def test_f53_the_dragon_kills_stops_or_misses(die, status, x):
    table = moving([at("falcon.1", 500, 500)], grounds=[SIGHT])

    table.do("move", "falcon.1", 650, 500, 0, dice=[die])

    assert (table["falcon.1"].status, table["falcon.1"].at.x) == (status, x)
    assert table.game.view(0)["pieces"][0]["reach"] == (30 if die == 4 else 0)


def test_f53_only_entering_its_sight_is_attacked():
    you = [at("falcon.1", 560, 500), at("falcon.2", 500, 550), at("falcon.3", 500, 610)]
    table = moving(you, grounds=[SIGHT])

    for move in (("falcon.1", 700, 500), ("falcon.2", 559, 550), ("falcon.3", 650, 610)):
        table.do("move", *move, 0)
        assert [event.key for event in table.events] == ["move"]
    table.do("move", "falcon.2", 560, 550, 0, dice=[6])
    assert table.told("dragon_misses")


def test_f53_a_warrior_stopped_where_a_friend_stands_finds_room():
    table = moving([at("falcon.1", 500, 500), at("falcon.2", 560, 500)], grounds=[SIGHT])

    table.do("move", "falcon.1", 650, 500, 0, dice=[2])

    assert 22 <= table["falcon.1"].at.across(table["falcon.2"].at) < 30
    assert table["falcon.1"].at.x <= 560
    assert table.told("move")[-1]["route"].endswith(",".join(map(str, table["falcon.1"].at)))


def test_f53_the_corridor_is_fifty_five_millimetres_wide():
    grounds = kt.new_game("battles", rules="castle").view(0)["battlefield"]["grounds"]

    assert [g["rect"][2] - g["rect"][0] for g in grounds if g["kind"] == "sight"] == [55]


def raid(defender_x):
    you, foe = [at("falcon.1", 1350, 500)], [at("hawk.1", defender_x, 200)]
    table = moving(you, foe, lookouts=False)
    table.do("move", "falcon.1", 1450, 500, 0)
    table.do("done")
    assert not table.game.over
    return table


def test_f54_a_turn_begun_in_an_undefended_castle_wins():
    table = raid(defender_x=1000)

    table.do("done")

    assert table.game.result == ((0,), "castle taken")


def test_f54_a_defender_who_gets_back_in_time_saves_it():
    table = raid(defender_x=1380)

    table.do("move", "hawk.1", 1410, 200, 0)
    table.do("done")

    assert (table.game.over, table.game.to_move) == (False, 0)


def test_f54_destroying_every_enemy_wins_too():
    you, foe = [at("falcon.1", 500, 500)], [at("hawk.1", 523, 500)]
    table = scenario.position(you, foe, rules="castle", phase="melee", lookouts=False)

    table.do("fight", "falcon.1", dice=[6, 1])

    assert table.game.result == ((0,), "army destroyed")
