"""Hills, forests and rivers (F79)."""

import pytest

from kitchentable.games.battles.armies.layout_files import read_layout
from tests.games.battles.scenario import at, battery, empire


def on(*lines, you, foe=(), phase="manoeuvre"):
    data = read_layout("\n".join(lines)).data()
    table = empire(you, foe, phase, dice=[6, 6], solids=data["solids"], grounds=data["grounds"])
    if phase == "manoeuvre":
        table.do("give", you[-1]["sheet"], 6)
    return table


def test_f79_uphill_costs_double_and_downhill_does_not():
    up = on("hill 400 300 800 700", you=[at("hawk.1", 380, 500)])
    down = on("hill 400 300 800 700", you=[at("hawk.1", 500, 500, 24)])

    assert up.cost("move", "hawk.1", 500, 500, 24) == 240
    assert down.cost("move", "hawk.1", 380, 500, 0) == 120


def test_f79_guns_and_machines_go_up_hills_too():
    table = on("hill 400 300 800 700", you=[at("strider", 370, 500)])

    table.do("move", "strider", 420, 500, 8)

    assert table["strider"].spent == 90


@pytest.mark.parametrize(("ground", "cost"), [("forest", 60), ("river", 65)])
def test_f79_a_forest_costs_double_and_a_river_triple(ground, cost):
    table = on(f"{ground} 400 0 500 1000", you=[at("hawk.1", 350, 500)])

    assert table.cost("move", "hawk.1", 405, 500, 0) == cost


def test_f79_a_flyer_takes_no_notice():
    table = on("river 400 0 440 1000", you=[at("dragonfly", 350, 500)])

    assert table.cost("move", "dragonfly", 500, 500, 0) == 150


def test_f79_trees_stop_shells():
    forest, you, foe = (
        "forest 500 200 850 800",
        battery(crew="falcon.4"),
        [at("skeletons.1", 900, 500)],
    )

    def chance(*lines):
        table = on(*lines, you=you, foe=foe, phase="shooting")
        return table.measure("try", "fire", "bulldog", "skeletons.1")["aim"]["chance"]

    assert chance(forest) < chance() / 2
    table = on(forest, you=you, foe=foe, phase="shooting")
    tree = min(table.state.setup.battlefield.solids, key=lambda s: abs(s.rect.centre.y - 500))
    x, y, _ = tree.rect.centre
    behind = at("skeletons.1", x + 40, round(500 + (y - 500) * (x - 260) / (x - 300)))
    table = on(forest, you=you, foe=[behind], phase="shooting")
    table.do("aim", "bulldog", -1, *behind["at"], 30)
    assert table.told("miss")


@pytest.mark.parametrize("crossing", ["ford", "bridge"])
def test_f79_a_gun_crosses_a_river_only_at_a_ford_or_a_bridge(crossing):
    river, you = "river 330 0 360 1000", battery(crew="falcon.4")
    closed = on(river, you=you)
    closed.refuses("tow", "falcon.4", "bulldog", 345, 500, 0, because="only at a ford or a bridge")
    closed.refuses("tow", "falcon.4", "bulldog", 385, 500, 0, because="blocked")

    table = on(river, f"{crossing} 330 450 360 550", you=you)

    assert table.cost("tow", "falcon.4", "bulldog", 385, 500, 0) == 85
