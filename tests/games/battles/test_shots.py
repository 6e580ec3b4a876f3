"""Shots as physics (F3-F6)."""

import json
import random
from math import hypot

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.games.battles.measuring.queries import measure
from kitchentable.games.battles.rules.shooting import aimed, volley_of
from kitchentable.games.battles.shots import physics
from kitchentable.games.battles.shots.ballistics import Flight, Volley, VolleyResult, first_contact
from tests.games.battles.scenario import Table, at, battery, shooting, wall


def volleys(table, *action, count):
    """What so many real shots do, each with a scatter of its own."""
    table.state.chance = Chance.from_seed(1)
    shot = aimed(table.state, table.action(*action))
    return [physics.simulate(volley_of(table.state, shot)) for _ in range(count)]


def hits(table, gun, target, count):
    (id,) = table.action(target)
    return sum(id in result.hit(id) for result in volleys(table, "fire", gun, target, count=count))


def film(table):
    (shot,) = table.told("shot")
    return json.loads(shot["film"])


def frames(track, size=4):
    return [track[start : start + size] for start in range(0, len(track), size)]


@pytest.mark.parametrize(
    ("gun", "shells", "lobs"),
    [("bedbug", 1, True), ("wasp", 1, False), ("bulldog", 1, False), ("hydra", 3, False)],
)
def test_f3_each_type_of_gun_shoots_in_its_own_way(gun, shells, lobs):
    table = shooting(battery(gun), [at("skeletons.1", 900, 500)])

    table.do("fire", gun, "skeletons.1")

    tracks = film(table)["shells"]
    assert len(tracks) == shells
    for track in tracks:
        assert track[:4] == [0, 300, 500, 25]
        assert (max(z for _, x, _, z in frames(track) if x < 880) > 150) == lobs
    assert not table.told("miss")


def test_f4_a_true_shot_topples_its_target_on_film():
    table = shooting(battery(), [at("skeletons.1", 700, 500)])

    table.do("fire", "bulldog", "skeletons.1")

    assert [event.key for event in table.events][:3] == ["shot", "toppled", "destroyed"]
    first, *_, last = frames(film(table)["figures"][str(table["skeletons.1"].id)], 8)
    assert first[1:] == [700, 500, 0, 0, 0, 0, 1000]
    assert hypot(*last[4:6]) > 383  # The sine of half of 45°.


def test_f4_a_shot_may_miss_or_leave_its_target_standing_and_less_often_hits_from_afar():
    near = shooting(battery(), [at("skeletons.1", 600, 500)])
    far = shooting(battery(), [at("skeletons.1", 1300, 500)])
    id = near["skeletons.1"].id

    results = volleys(near, "fire", "bulldog", "skeletons.1", count=40)

    fates = {(id in result.touched, id in result.toppled) for result in results}
    assert fates == {(False, False), (True, False), (True, True)}
    assert sum(id in r.touched for r in results) > 1.5 * hits(far, "bulldog", "skeletons.1", 40) > 0


def test_f4_a_wall_stops_a_cannon_and_a_catapult_lobs_over_it():
    def sheltered(gun):
        return shooting(battery(gun), [at("skeletons.1", 900, 500)], solids=[wall(830, 860, 60)])

    assert hits(sheltered("bulldog"), "bulldog", "skeletons.1", 40) == 0
    assert hits(sheltered("bedbug"), "bedbug", "skeletons.1", 40) >= 6


def test_f4_a_gun_aims_at_the_head_that_shows_over_a_low_wall():
    table = shooting(battery(), [at("skeletons.1", 600, 500)], solids=[wall(555, 585, 35)])

    table.do("fire", "bulldog", "skeletons.1")

    assert table["skeletons.1"].status == "destroyed"


def test_f4_a_figure_is_shot_off_a_wall():
    table = shooting(battery(), [at("skeletons.1", 720, 500, 70)], solids=[wall(705, 735, 70)])

    table.do("fire", "bulldog", "skeletons.1")

    assert table["skeletons.1"].status == "destroyed"
    assert frames(film(table)["figures"]["3"], 8)[-1][3] < 40


def test_f4_one_shell_topples_two_that_stand_close():
    pair = [at("skeletons.1", 600, 488), at("skeletons.2", 600, 511)]
    table = shooting(battery("thunderer"), pair, spells=["leaden_shot"])

    table.do("aim", "thunderer", -1, 600, 500, 38)

    assert len(table.told("toppled")) == 2


def test_f4_your_own_warrior_in_the_way_is_hit():
    table = shooting([*battery(), at("falcon.2", 400, 500)], [at("skeletons.1", 900, 500)])

    table.do("fire", "bulldog", "skeletons.1")

    assert table.statuses("falcon.2", "skeletons.1") == ["destroyed", "field"]


def test_no_shell_passes_through_a_figure():
    """Fast, small shells, at every part of a figure and every phase of the time step."""
    table, chance = shooting(battery("wasp"), [at("skeletons.1", 700, 500)]), random.Random(1)
    field, weapon = table.state.setup.battlefield, table["wasp"].sheet.weapon
    figure, met = [table["skeletons.1"]], 0
    for _ in range(60):
        start = chance.uniform(550, 650), chance.uniform(491, 509), chance.uniform(8, 50)
        flight = Flight(*start, chance.uniform(3000, 10_000), 0, 0)
        if first_contact(flight, weapon.shell_radius - 0.5, (), figure).piece:
            assert physics.simulate(Volley(field, figure, weapon, [flight])).touched == {3}
            met += 1
    assert met > 40


def test_no_shell_passes_through_a_figure_on_the_rebound():
    table = shooting(battery("wasp"), [at("skeletons.1", 700, 500)])
    field, weapon = table.state.setup.battlefield, table["wasp"].sheet.weapon

    for x in range(560, 640, 7):
        volley = Volley(field, [table["skeletons.1"]], weapon, [Flight(x, 500, 6, 9000, 0, -900)])
        assert physics.simulate(volley).touched == {3}


def test_f5_a_figure_is_toppled_by_a_falling_neighbour():
    file = [at("skeletons.1", 600, 500), at("skeletons.2", 624, 500)]
    table = shooting(battery("thunderer"), file, spells=["leaden_shot"])

    result = physics.simulate(volley_of(table.state, aimed(table.state, ("fire", 0, 3))))

    assert 4 not in result.first_touched
    assert result.toppled == {3, 4}


def test_f5_one_left_standing_is_hit_only_as_the_target_or_the_first_touched():
    result = VolleyResult(frozenset([1, 2, 3]), frozenset([1]), frozenset([7]))

    assert result.hit(target=2) == [1, 2, 7]
    assert result.hit(target=None) == result.hit(target=9) == [1, 7]


def test_f5_one_left_standing_is_put_back():
    table = shooting(battery(), [at("skeletons.1", 600, 500)])

    table.do("aim", "bulldog", "skeletons.1", 600, 500, 13, dice=[1])

    assert frames(film(table)["figures"]["3"], 8)[-1][1] > 600
    assert (table["skeletons.1"].status, table["skeletons.1"].at) == ("field", (600, 500, 0))


def test_f6_a_figure_shot_over_the_edge_is_destroyed():
    table = shooting(battery("thunderer", x=1300), [at("skeletons.1", 1589, 500)])

    table.do("aim", "thunderer", "skeletons.1", 1589, 500, 14)

    assert frames(film(table)["figures"]["3"], 8)[-1][3] < -25
    assert table["skeletons.1"].status == "destroyed"


def test_a_volley_into_a_packed_crowd_of_a_hundred_and_twenty_comes_to_rest():
    crowd = [at("skeletons.1", 600 + 23 * (n // 12), 374 + 23 * (n % 12)) for n in range(120)]
    table = shooting(battery("hydra"), crowd, spells=["leaden_shot"])

    table.do("aim", "hydra", -1, 600, 490, 35)

    assert 3 < len(film(table)["figures"]) < 120
    assert len(table.told("destroyed")) < 20


def test_the_chance_shown_is_near_what_real_shots_give():
    table = shooting(battery(), [at("skeletons.1", 900, 500)])

    shown = table.measure("try", "fire", "bulldog", "skeletons.1")["aim"]["chance"]

    assert hits(table, "bulldog", "skeletons.1", 120) / 120 == pytest.approx(shown, abs=0.1)


def test_a_shot_comes_out_the_same_after_saving():
    table = shooting(battery("hydra"), [at("skeletons.1", 600, 500), at("skeletons.2", 620, 520)])
    twins = [Table(kt.loads(kt.dumps(table.game))) for _ in range(2)]

    for twin in twins:
        twin.do("fire", "hydra", "skeletons.1")

    assert twins[0].events == twins[1].events
    assert film(twins[0])["figures"]


def test_a_resampled_copy_never_runs_the_physics(monkeypatch):
    table = shooting(battery(), [at("skeletons.1", 500, 500)])
    monkeypatch.delattr(physics, "simulate")
    worlds = [Table(table.game.resample(0, seed)) for seed in range(40)]

    for world in worlds:
        world.do("fire", "bulldog", "skeletons.1")

    assert 20 < sum(world["skeletons.1"].status == "destroyed" for world in worlds) < 40


def test_figures_that_touch_each_other_a_wall_or_a_gun_stand_until_they_are_struck():
    corner = [at("hawk.1", 11, 11), at("hawk.2", 33, 11), at("wasp", 62, 18), at("hawk.3", 62, 47)]
    leaning = [at("skeletons.1", 789, 300), at("skeletons.2", 805, 300, 60)]
    solids = [wall(800, 830, 60, 200, 400)]
    table = shooting(battery("bedbug"), corner + leaning, solids=solids, lookouts=False)

    table.do("aim", "bedbug", -1, 900, 800, 0)

    assert (film(table)["figures"], len(table.told("miss"))) == ({}, 1)


def test_the_chance_shown_is_true_beside_a_gun_that_shells_bounce_off():
    foe = [at("skeletons.1", 900, 500), at("toad", 931, 512)]
    table = shooting(battery("bedbug"), foe)

    shown = measure(table.game, [], table.action("try", "fire", "bedbug", "skeletons.1"))

    real = hits(table, "bedbug", "skeletons.1", 200) / 200
    assert shown["aim"]["chance"] == pytest.approx(real, abs=0.08)
