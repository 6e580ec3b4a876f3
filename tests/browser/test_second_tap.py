"""A second tap in the same place never answers the next question."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import battles_driver, tragic
from tests.browser.driver import DESKTOP, KEYBOARD, PHONE
from tests.effort import repeat
from tests.positions import position

# However slow the machine, the second tap then comes within the time of a double click.
SLOW_MOTION = """{
  const later = setTimeout, now = performance.now.bind(performance);
  window.setTimeout = (work, ms, ...rest) =>
    later(work, document.documentElement.hasAttribute("data-slow") ? ms * 1000 : ms, ...rest);
  window.slowDown = () => {
    const at = now();
    performance.now = () => at;
    document.documentElement.dataset.slow = "";
  };
}"""


def step_of(player):
    return player.server.store.read_version(player.table)[1]


def tap_twice(player, button):
    """The second comes once the page shows what the first has done. Gives the steps made."""
    expect(button).to_be_enabled()
    before, box = step_of(player), button.bounding_box()
    spot = box["x"] + box["width"] - 12, box["y"] + box["height"] / 2
    player.page.evaluate(SLOW_MOTION)
    player.page.evaluate("slowDown()")
    if player.keys:
        button.focus()
    hand = player.page.touchscreen.tap if player.touch else player.page.mouse.click

    def tap():
        return player.page.keyboard.press("Enter") if player.keys else hand(*spot)

    tap()
    player.page.wait_for_selector(f'main[data-step="{before + 1}"]')
    tap()
    time.sleep(0.3)
    return step_of(player) - before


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
