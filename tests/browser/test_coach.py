"""Hints at the table, and the coach in a replay."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, THINKING
from tests.positions import position

LETHAL = {"creatures": ["Titan"]}, {"hero": {"card": "Bea", "wounds": 12}}


def test_a_hint_shows_chances_and_plays_the_move_that_is_picked(new_player):
    player = new_player(PHONE)
    player.sit_at(position(*LETHAL))
    player.await_question()

    player.press(player.button("Hint"))
    best = player.page.get_by_role("dialog").get_by_role("listitem").first
    expect(best).to_contain_text("100%", timeout=THINKING)
    player.press(best.get_by_role("button"))

    expect(player.page.locator("[data-verdict=victory]")).to_be_visible()


def test_a_friend_is_asked_before_there_are_hints(new_player, server):
    id, tokens = server.lay_for_friends(position(*LETHAL))
    host, friend = new_player(), new_player()
    for player, token in zip((host, friend), tokens, strict=True):
        player.take_seat(id, token)

    host.button("Hint").click()
    host.button("Ask for hints").click()
    friend.button("Refuse").click()
    host.button("Ask for hints").click()
    friend.button("Allow").click()

    expect(host.page.get_by_role("dialog")).to_contain_text("100%", timeout=THINKING)


def test_after_a_game_a_turning_point_leads_to_its_step_of_the_replay(player, server):
    player.sit_at(position({**LETHAL[0], "hand": ["Pawn"]}, LETHAL[1]), ["me", "bot:easy"])
    player.await_question()
    player.send_from_elsewhere([["play", "Pawn"]])
    player.send_from_elsewhere([["end"]])
    server.call(f"/tables/{player.table}/concede", {}, player.token)

    player.button("Ask the coach").click()
    expect(player.page.get_by_role("img", name="The chance to win")).to_be_visible(timeout=THINKING)
    point = player.page.get_by_role("link", name="Turn 1")
    expect(point).to_contain_text("End")
    expect(point).to_contain_text("100%")
    link = point.get_attribute("href")
    point.click()

    player.page.wait_for_selector('main[data-step="2"]')
    player.page.goto(server.url + link)
    player.page.wait_for_selector('main[data-step="2"]')
