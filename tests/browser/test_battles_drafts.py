"""Moves that are planned, or left to the page: what it says of them, and what they outlast."""

import re

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.battles_driver import BattlesPlayer, position
from tests.browser.driver import DESKTOP
from tests.browser.russian import RUSSIAN
from tests.effort import repeat

HOT_SEAT = ["me", "me"]
FALCONS = [("falcon.1", 200, 300), ("falcon.2", 200, 400)]
FOE = [("skeletons.1", 800, 300)]


@pytest.fixture
def general(player):
    return BattlesPlayer(player)


def test_the_pool_is_counted_down_as_moves_are_planned_and_they_outlast_a_reload(general):
    general.sit_at(position("classic", FALCONS, FOE, phase="manoeuvre", roll=4), HOT_SEAT)
    general.drag(general.centre(0), general.between(0, 2, 0.12))
    expect(general.prompt).to_contain_text("You have 2 steps left")
    general.page.keyboard.press("Escape")
    general.drag(general.centre(1), general.between(1, 2, 0.12))
    expect(general.prompt).to_contain_text("All your steps are shared out")

    general.page.reload()

    expect(general.prompt).to_contain_text("All your steps are shared out")
    general.press("Undo")
    general.page.reload()
    expect(general.prompt).to_contain_text("You have 2 steps left")
    general.confirm("Finish moving")
    assert [piece["at"][0] > 250 for piece in general.pieces()[:2]] == [True, False]


def test_a_kept_draft_is_not_shown_to_one_who_only_watches(general):
    general.sit_at(position("classic", FALCONS, FOE, phase="manoeuvre", roll=4), HOT_SEAT)
    unmoved = general.page.get_by_role("button", name="Falcon 1, Blue, 20 cm east")
    general.drag(general.centre(0), general.between(0, 2, 0.12))
    expect(unmoved).to_have_count(0)

    general.page.evaluate("localStorage['kitchentable.seats'] = '{}'")
    general.page.reload()

    expect(general.prompt).to_contain_text("Player 1")
    general.settle()
    expect(unmoved).to_have_count(1)


def test_an_undo_calls_off_deploying_for_me(general):
    general.sit_at(kt.new_game("battles", 1, rules="empire"), HOT_SEAT)
    general.confirm(general.chip("Deploy all for me"))
    general.await_question()

    general.confirm("Undo my last move")

    general.await_question()
    general.press("Deploy for me")
    expect(general.player.button("They are in position")).to_be_visible()
    assert [piece["at"] for piece in general.pieces() if piece["at"]] == []


def test_an_undo_calls_off_the_rest_of_a_dash_past_the_dragon(general):
    own = [(f"falcon.{n}", 470, 460 + 25 * n) for n in (1, 2, 3)]
    game = position("castle", own, [("skeletons.1", 700, 510)], phase="manoeuvre", roll=6)
    player, start, held = general.player, game.view(None)["pieces"], []
    general.sit_at(game, HOT_SEAT)
    general.touch_piece(3)
    player.ignore_errors("409")
    # The second warrior's move is still being looked at when the first is taken back.
    general.page.route("**/measure", lambda route: held.append(route))
    with general.page.expect_request("**/measure"):
        general.confirm("Run past the Dragon!")
    step = int(general.main.get_attribute("data-step"))
    player.server.call(f"/tables/{player.table}/undo", {"step": step}, player.token)
    expect(general.main).to_have_attribute("data-step", str(step + 1))

    general.page.unroute("**/measure")

    general.await_question()
    assert [piece["at"] for piece in general.pieces()] == [piece["at"] for piece in start]


@pytest.mark.parametrize(
    ("language", "first", "dice"),
    [
        ({}, "The first turn of the round went to you.", r"You rolled \d and \d"),
        repeat(RUSSIAN, "Раунд начинаете вы.", r"выпало \d и \d"),
    ],
    ids=["english", "russian"],
)
def test_the_log_speaks_to_its_reader_and_lists_the_dice(new_player, language, first, dice):
    general = BattlesPlayer(new_player(DESKTOP | language))
    game = kt.new_game("battles", 1, rules="empire")
    while game.view(None)["asking"]["kind"] != "initiative":
        game.apply(game.default_action())
    general.sit_at(game, ["me", "bot:easy"] if game.to_move == 0 else ["bot:easy", "me"])

    general.confirm("Play first")

    expect(general.log).to_contain_text(first)
    expect(general.log).to_contain_text(re.compile(dice))
