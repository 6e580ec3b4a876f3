"""What the page may ask before it moves."""

import random
from collections import Counter

import pytest
import shapely

import kitchentable as kt
from kitchentable.core.preview import apply_run
from kitchentable.games.battles.board.pieces import gap
from tests.games.battles.scenario import Table, at, battery, moving, off, shooting, started, wall
from tests.games.battles.test_castle import SIGHT, THICKET
from tests.games.battles.test_table import GATEWAY
from tests.games.battles.test_tradition import STAIRS, TOWER

CROWD = [at("skeletons.1", 480, 560), at("skeletons.2", 400, 450)]
LOW_WALLS = [wall(500, 540, 30, 400, 540), wall(380, 500, 60, 580, 610)]
SCENES = {
    "walls": (("move", "falcon.1"), [at("falcon.1", 460, 500)], {"solids": LOW_WALLS}),
    "gate": (("move", "falcon.1"), [at("falcon.1", 440, 500)], {"solids": GATEWAY}),
    "jump": (("jump", "falcon.1"), [at("falcon.1", 520, 440, 90)], {"solids": GATEWAY}),
    "thicket": (("move", "falcon.1"), [at("falcon.1", 520, 500)], {"grounds": [THICKET]}),
    "stairs": (("move", "strider"), [at("strider", 390, 500)], {"solids": [TOWER, STAIRS]}),
    "flyer": (("move", "dragonfly"), [at("dragonfly", 390, 500)], {"solids": [TOWER, STAIRS]}),
    "tow": (("tow", "falcon.1", "bulldog"), battery(x=380, y=560), {"solids": LOW_WALLS}),
    "tow from a thicket": (
        ("tow", "falcon.1", "bulldog"),
        [at("bulldog", 400, 650), at("falcon.1", 345, 650)],
        {"grounds": [{"kind": "thicket", "rect": [0, 0, 390, 1000]}]},
    ),
    "alight": (
        ("alight", "falcon.1"),
        [at("tortoise", 450, 500), off("falcon.1", "aboard", host=0)],
        {"solids": LOW_WALLS},
    ),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_region_shown_is_where_the_piece_may_go(scene):
    deed, you, field = SCENES[scene]
    table, chance = moving(you, CROWD, **field), random.Random(1)
    regions = table.measure("reach", *deed)["regions"]
    verdicts = []

    for z in table.state.setup.battlefield.levels:
        shapes = [shapely.Polygon(r["rings"][0], r["rings"][1:]) for r in regions if r["z"] == z]
        shown = shapely.MultiPolygon(shapes)
        for _ in range(500):
            point = shapely.Point(chance.randint(250, 680), chance.randint(300, 700))
            if not shapes or shown.boundary.distance(point) > 3:
                action = table.action(*deed, int(point.x), int(point.y), z)
                verdicts.append(table.state.question.admits(table.state, action))
                assert verdicts[-1] == any(shape.contains(point) for shape in shapes), action

    assert sum(verdicts) > 5


def test_the_region_for_deployment_is_the_zone_on_each_level():
    table = Table(kt.new_game("battles", seed=1, rules="classic"))
    while table.game.to_move != 0:
        table.game.apply(table.game.default_action())

    regions = table.measure("reach", "place", "sheriffs.1")["regions"]

    assert {region["z"] for region in regions} == {0, 70, 110}
    assert max(x for region in regions for x, _ in region["rings"][0]) == 220 - 11


def test_a_route_comes_with_its_climbs_its_cost_and_its_risks():
    table = moving([at("falcon.1", 480, 500)], solids=[wall(500, 530, 60)], grounds=[SIGHT])

    route = table.measure("try", "jump", "falcon.1", 570, 500, 0)["route"]

    assert [z for _, _, z in route["points"]] == [0, 0, 60, 60, 0, 0]
    assert (route["cost"], route["steps"], route["jump_dice"], route["dragon"]) == (150, 5, 1, True)


def test_a_refusal_is_a_message_for_the_page_to_word():
    table = moving([at("falcon.1", 500, 500)])

    assert table.measure("try", "move", "falcon.1", 700, 500, 0)["refusal"] == {
        "key": "refuse.too_far",
        "values": {"name": "Falcon 1", "cost": 200, "reach": 180},
    }
    for query in (("try", "research"), ("reach", "place", 0), ("reach", "fire", 0)):
        assert table.measure(*query)["refusal"]["key"] == "refuse.not_now"


def test_a_draft_is_taken_as_played_and_changes_nothing():
    table = moving([at("falcon.1", 500, 500)], [at("skeletons.1", 623, 500)])
    before = kt.dumps(table.game)

    view = table.measure("look", draft=[("move", "falcon.1", 600, 500, 0)])["view"]

    assert (view["pieces"][0]["at"], view["pieces"][0]["reach"]) == ([600, 500, 0], 80)
    assert view["fights"][0]["attackers"] == [0]
    assert kt.dumps(table.game) == before


@pytest.mark.parametrize("draft", [[("done",)], [("move", "falcon.1", 600, 500, 0)]])
def test_a_draft_cannot_be_used_to_see_a_roll(draft):
    table = moving([at("falcon.1", 500, 500)], grounds=[SIGHT])

    with pytest.raises(kt.IllegalAction, match="short of any roll"):
        table.measure("look", draft=draft)


@pytest.mark.parametrize("query", [("peek",), ("try",), ("group", 1, 2), ("group", 1, 2, 0, "x")])
def test_an_unknown_query_is_refused(query):
    with pytest.raises(kt.IllegalAction, match="A query is"):
        moving().measure(*query)


def squad():
    return [
        at(f"falcon.{number}", 470 + 24 * (number % 2), 440 + 24 * number) for number in (1, 2, 3)
    ]


def march(table, *goal):
    answer = table.measure("group", *goal, "falcon.1", "falcon.2", "falcon.3")
    apply_run(table.game, answer["actions"], [])
    assert table.game.view(0)["pieces"] == answer["view"]["pieces"]
    return answer, [table[f"falcon.{number}"] for number in (1, 2, 3)]


def test_a_group_keeps_its_formation():
    _, pieces = march(moving(squad()), 586, 488, 0)

    assert [piece.at[:2] for piece in pieces] == [(594, 464), (570, 488), (594, 512)]


def test_a_group_goes_as_far_as_it_can_and_squeezes_through_a_gate():
    you = [at(f"falcon.{number}", 440, 440 + 30 * number) for number in (1, 2, 3)]

    _, pieces = march(moving(you, solids=GATEWAY), 900, 500, 0)

    assert all(piece.at.x > 580 and piece.spent > 150 for piece in pieces)


def test_a_group_shares_a_pool_evenly():
    _, pieces = march(moving(squad(), rules="classic"), 1200, 488, 0)

    assert all(95 <= piece.spent <= 100 for piece in pieces)


def test_a_groups_moves_past_the_dragon_are_kept_apart():
    table = moving(squad(), grounds=[{"kind": "sight", "rect": [520, 480, 575, 600]}])

    answer, _ = march(table, 606, 488, 0)
    for action in answer["risky"]:
        table.do(*action, dice=[6])

    assert (len(answer["actions"]), len(answer["risky"])) == (1, 2)


def test_a_group_deploys_round_a_point():
    table = Table(kt.new_game("battles", seed=1))
    while table.game.to_move != 0:
        table.game.apply(table.game.default_action())

    _, pieces = march(table, 200, 400, 0)

    assert all(abs(piece.at.x - 200) < 60 and piece.at.y < 90 for piece in pieces)


@pytest.mark.parametrize(("rules", "near"), [("tradition", 2), ("classic", 50)])
def test_a_charge_brings_each_piece_that_can_get_there_into_contact(rules, near):
    you = [*squad(), at("falcon.4", 100, 500)]
    table = moving(you, [at("skeletons.1", 610, 490)], rules=rules, roll=7)

    answer = table.measure("charge", "skeletons.1", 0, 1, 2, 3)
    apply_run(table.game, answer["actions"], [])

    gaps = [gap(table[f"falcon.{n}"], table["skeletons.1"]) for n in (1, 2, 3, 4)]
    assert all(near - 2 <= apart <= near for apart in gaps[:3])
    assert table["falcon.4"].at.x > 140
    assert table.measure("charge", "skeletons.1", 0)["actions"] == []


def test_a_charge_takes_a_gun_climbs_to_an_enemy_and_is_never_at_a_friend():
    foe = [at("bulldog", 400, 400), at("skeletons.1", 560, 500, 60)]
    table = moving(squad(), foe, solids=[wall(540, 580, 60)])

    taken = table.measure("charge", "bulldog", "falcon.1")["view"]
    climbed = table.measure("charge", "skeletons.1", "falcon.3")["view"]

    assert taken["pieces"][table["bulldog"].id]["seat"] == 0
    assert climbed["fights"][0]["attackers"] == [table["falcon.3"].id]
    assert table.measure("charge", "falcon.2", "falcon.1")["refusal"]["key"] == "refuse.no_target"


@pytest.mark.parametrize("rules", ["tradition", "classic", "castle"])
def test_a_whole_army_can_be_led_by_advice(rules):
    table, given = Table(kt.new_game("battles", seed=1, rules=rules)), Counter()

    while table.state.round < 5:
        if table.asking not in ("deploy", "manoeuvre"):
            table.game.apply(table.game.actions()[-1])
            continue
        answer = table.measure("advise")
        apply_run(table.game, answer["actions"], [])
        assert table.game.view(table.game.to_move)["pieces"] == answer["view"]["pieces"]
        for action in answer["risky"]:
            table.do(*action)
        given.update(action[0] for action in answer["actions"])
        given["risky"] += len(answer["risky"])
        table.do("done")

    assert given["move"] >= 6
    assert (given["place"] > 0, given["risky"] > 0) == (rules != "castle", rules == "castle")


def test_an_aim_shows_its_arc_its_scatter_and_who_is_at_risk():
    you = [*battery("bedbug"), at("falcon.2", 900, 530)]
    table = shooting(you, [at("skeletons.1", 900, 500)], solids=[wall(600, 630, 90)])

    aim = table.measure("try", "fire", "bedbug", "skeletons.1")["aim"]

    assert (aim["arc"][0], aim["point"], aim["blocked"]) == ([300, 500, 25], [900, 500, 50], False)
    assert aim["arc"][-1][0] == pytest.approx(890, abs=10)
    assert 50 < max(y for _, y, _ in aim["scatter"]) - min(y for _, y, _ in aim["scatter"]) < 100
    assert [risk["piece"] for risk in aim["risks"]] == [table["skeletons.1"].id, 2]
    assert aim["chance"] == aim["risks"][0]["chance"]


def test_an_aim_at_a_wall_is_shown_as_blocked():
    table = shooting(battery(), [at("skeletons.1", 900, 500)], solids=[wall(800, 830, 90)])

    aim = table.measure("try", "fire", "bulldog", "skeletons.1")["aim"]

    assert (aim["blocked"], aim["chance"], aim["arc"][-1][0]) == (True, 0, 796)


def test_a_piece_lists_its_actions_for_its_own_seat_and_says_why_not():
    table = moving([*battery(), at("tortoise", 265, 450)])
    gun, warrior, *_ = table.game.view(0)["pieces"]

    assert [deed["action"] for deed in warrior["deeds"]] == [
        ["move", 1],
        ["tow", 1, 0],
        ["board", 1, 2],
    ]
    assert gun["deeds"][0]["refusal"]["key"] == "refuse.needs_towing"
    assert not any(piece["deeds"] for piece in table.game.view(1)["pieces"])


def test_measuring_tells_nothing_that_is_hidden():
    table = started()
    twin = Table(table.game.resample(table.game.to_move, 5))

    assert twin.measure("look") == table.measure("look")
