"""A second tap in the same place never answers the next question."""

import pytest
from playwright.sync_api import expect

from tests.browser import battles_driver, tragic
from tests.browser.driver import DESKTOP, KEYBOARD, PHONE
from tests.browser.second_tap import tap_twice
from tests.effort import repeat
from tests.positions import position


@pytest.mark.parametrize("screen", [DESKTOP, repeat(PHONE)], ids=["desktop", "phone"])
def test_not_blocking_does_not_also_pass(new_player, screen):
    you = {"units": ["Runner"], "hand": ["Rage"]}
    game = tragic.position(you, {"units": ["Grunt"]}, active=1, after=[("combat",)])
    while game.view(0)["asking"]["kind"] != "block":
        game.apply(next(action for action in game.actions() if action[0] in ("attack", "pass")))
    player = tragic.seated(new_player, game, screen)

    assert tap_twice(player, player.button("Do not block")) == 1
    expect(player.button("Pass")).to_be_visible()


def test_ending_a_move_does_not_skip_the_other_players(player):
    game = battles_driver.position("tradition", [("falcon.1", 100, 100)], [("falcon.2", 800, 500)])
    battles_driver.BattlesPlayer(player).sit_at(game, ["me", "me"])

    assert tap_twice(player, player.last_answer) == 1


@pytest.mark.parametrize("screen", [DESKTOP, KEYBOARD], ids=["mouse", "keyboard"])
def test_a_double_click_takes_back_one_move(new_player, screen):
    player = new_player(screen)
    player.sit_at(position({"hand": ["Pawn", "Knight"]}, {}))
    player.await_question()
    for card in ("Pawn", "Knight"):
        player.send_from_elsewhere([["play", card]])

    assert tap_twice(player, player.button("Undo my last move")) == 1
