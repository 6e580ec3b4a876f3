"""What Empire adds to the table: dice to give, artifacts, fortifications, tasks and a clock."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.battles_driver import RESULT, BattlesPlayer, position
from tests.games.battles.scenario import written

HOT_SEAT = ["me", "me"]
FALCONS = [("falcon.1", 200, 300), ("falcon.2", 200, 350)]
FOE = [("skeletons.1", 700, 100)]


@pytest.fixture
def general(player):
    return BattlesPlayer(player)


def orders(own, foe=FOE, **rest):
    return position("empire", own, foe, phase="manoeuvre", dice=[5, 2], **rest)


def choose(general, *chips):
    for chip in chips:
        general.player.press(general.chip(chip).first)
        general.settle()


def test_a_die_is_given_taken_back_and_given_for_a_forced_march(general):
    general.sit_at(orders([*FALCONS, ("oriel", 200, 500)]), HOT_SEAT)

    choose(general, "Falcon", "The die 2")
    expect(general.prompt).to_contain_text("your last die, the 5")
    choose(general, "Take back the die", "Forced march", "The die 5", "Dame Oriel")
    expect(general.prompt).to_contain_text("Only a squad can force-march")
    choose(general, "Falcon")
    x, y = general.centre(0)
    general.touch((x + 400, y))
    general.confirm("Finish moving")

    expect(general.log).to_contain_text("took the 5 for a forced march")
    assert general.pieces()[0]["at"][0] > 200 + 6 * 30


def test_a_warrior_crawls_and_an_artifact_is_read_before_it_is_used(general):
    general.sit_at(orders(FALCONS), HOT_SEAT)
    choose(general, "The die 5", "Falcon")
    general.touch_piece(0)
    choose(general, "Crawl")
    general.touch(general.between(0, 2, 0.1))
    general.page.keyboard.press("Escape")

    choose(general, "Dawn Banner")
    expect(general.page.get_by_role("dialog")).to_contain_text("2 more strength")
    general.confirm("Use it now")

    assert [(p["prone"], p["melee"]) for p in general.pieces()[:2]] == [(True, 6), (False, 5)]
    expect(general.chip("Dawn Banner")).to_have_count(0)


def test_a_fortification_is_sited_by_touch_and_the_clock_runs(general, tmp_path):
    decks = [written(tmp_path, "Hawk", "Wasp", "Palisade"), "legion_watch"]
    terms = {"fortifications": "siege", "victory": "time", "minutes": 10, "battlefield": "ford"}
    general.sit_at(kt.new_game("battles", 1, rules="empire", decks=decks, **terms), HOT_SEAT)
    ghost = general.page.locator("[data-ghost]")
    box = ghost.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    general.touch((x + 350, y - 150))
    expect(general.prompt).to_contain_text("outside your starting position")
    general.touch((x + 60, y + 30))
    expect(ghost).to_have_attribute("data-ghost", "allowed")
    general.confirm("Build here")

    wall = general.player.game.view(None)["battlefield"]["solids"][-1]
    assert wall["top"] == 40 and wall["rect"][3] < 560
    expect(general.page.get_by_role("timer")).to_have_text("10:00")
    general.answer(general.await_question())
    general.answer(general.await_question())
    expect(general.page.get_by_role("timer")).to_contain_text("9:")


@pytest.mark.parametrize("webgl", [False, True], ids=["2D", "3D"])
def test_a_battle_ends_when_the_flag_is_taken(new_player, screen, webgl):
    general = BattlesPlayer(new_player(screen), webgl)
    general.sit_at(orders([("hawk.1", 700, 300)], terms={"victory": "capture_the_flag"}))
    expect(general.page.get_by_role("button", name="Capture the Flag")).to_be_visible()

    general.press("Move for me")
    expect(general.prompt).to_contain_text("This move ends the battle")
    general.confirm("Make the move!")

    expect(general.page.locator(RESULT)).to_have_attribute("data-verdict", "victory")
    expect(general.page.get_by_role("dialog")).to_contain_text("The flag has been taken")
    assert general.player.raw_words() == []
