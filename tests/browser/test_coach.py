"""Hints at the table, and the coach in a replay."""

from playwright.sync_api import expect

import kitchentable as kt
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
    id, tokens = server.create_table_with_friends(position(*LETHAL))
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
    point = player.page.get_by_role("link", name="Turn 3")
    expect(point).to_contain_text("End")
    expect(point).to_contain_text("100%")
    link = point.get_attribute("href")
    point.click()

    player.page.wait_for_selector('main[data-step="2"]')
    player.page.goto(server.url + link)
    player.page.wait_for_selector('main[data-step="2"]')


def test_with_all_revealed_the_winner_of_an_unbegun_game_sees_a_level_line(player, server):
    id, (host, friend) = server.create_table_with_friends(kt.new_game("heroes", seed=1))
    server.call(f"/tables/{id}/concede", {}, host)
    player.remember("seats", {id: {"token": friend, "seen": 0}})
    player.page.goto(f"{server.url}/replay/{id}?step=2")
    player.button("Show the result").click()
    expect(player.page.locator("[data-verdict=victory]")).to_be_visible()
    player.page.keyboard.press("Escape")

    player.page.get_by_label("Whose view").select_option("all")
    player.button("Coach").click()

    coach = player.page.get_by_role("dialog", name="Your chance to win")
    area = coach.locator("polygon")
    expect(area).to_have_attribute("points", "0,100 0,0 100,0 100,100", timeout=THINKING)
    player.choose("Player 1")
    player.page.wait_for_url("**?step=2&seat=0&coach")
    expect(player.page.get_by_role("img", name="began: 0%")).to_be_visible(timeout=THINKING)
