"""My games, and going over one of them."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.battles_driver import NO_WEBGL
from tests.browser.driver import PHONE
from tests.browser.russian import RUSSIAN
from tests.effort import repeat
from tests.positions import position


def at_step(player, step):
    player.page.wait_for_selector(f'main[data-step="{step}"]')


def test_a_game_is_found_replayed_exported_imported_and_played_on(player, server):
    player.sit_at(position({"hand": ["Pawn"]}, {"hand": ["Titan"]}), ["me", "bot:random"])
    at_step(player, 1)
    player.send_from_elsewhere([["play", "Pawn"]])
    viewpoints = player.page.get_by_label("Whose view")

    player.button("Menu").click()
    player.button("Replay").click()
    expect(viewpoints.locator("option")).to_have_text(["Your view"])
    server.call(f"/tables/{player.table}/concede", {}, player.token)
    player.go_home()
    player.page.get_by_role("link", name="My games").click()
    expect(player.page.get_by_role("listitem")).to_contain_text("Lost")
    player.page.get_by_role("link", name="Replay").click()

    expect(player.held("Pawn")).to_be_visible()
    player.button("Step forward").click()
    expect(player.log).to_contain_text("You played Pawn.")
    viewpoints.select_option("1")
    expect(player.held("Titan")).to_be_visible()
    viewpoints.select_option("all")
    player.page.get_by_role("slider").fill("0")
    expect(player.page.get_by_role("definition")).to_have_text(["Pawn", "Titan"])
    expect(player.log).not_to_contain_text("played")
    expect(player.prompt).to_have_text("Your decision")

    with player.page.expect_download() as download:
        player.button("Export").click()
    player.page.goto(f"{server.url}/games")
    picker = player.page.locator("input[type=file]")
    picker.set_input_files({"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Milk"})
    expect(player.page.get_by_role("alert")).to_contain_text("not a replay")
    player.ignore_errors("422")
    picker.set_input_files(download.value.path())
    player.button("Play on from here").click()
    player.button("Play").click()

    player.await_question()
    player.play(("play", "Pawn"))
    assert player.table not in player.page.url


def test_a_reload_keeps_the_step_and_the_view_and_the_reader_is_spoken_to(new_player, server):
    player = new_player(PHONE | RUSSIAN)
    sides = [{"coins": 3, "hand": ["Sellsword"] * 2}, {}]
    player.sit_at(kt.new_game("heroes", position={"sides": sides}), ["me", "bot:random"])
    at_step(player, 1)
    player.send_from_elsewhere([["play", "Sellsword"]])
    server.call(f"/tables/{player.table}/concede", {}, player.token)
    player.page.goto(f"{server.url}/replay/{player.table}?step=x&seat=7")
    viewpoints = player.page.get_by_role("combobox")
    expect(viewpoints).to_have_value("0")

    player.button("Step forward").tap()
    viewpoints.select_option("all")
    player.page.wait_for_url("**?step=2&seat=all")
    player.page.reload()

    at_step(player, 2)
    expect(viewpoints).to_have_value("all")
    expect(player.prompt).to_have_text("Решаете вы")
    expect(player.page.get_by_role("definition").first).to_have_text("Наёмный меч")
    player.button("Play on from here").tap()
    expect(player.page.get_by_role("dialog")).to_contain_text("Ваше место")


@pytest.mark.parametrize("game", [repeat("tragic"), repeat("berserk"), "overworld", "battles"])
def test_each_other_game_is_undone_and_then_scrubbed_from_each_side(new_player, server, game):
    player = new_player()
    player.tab.run_on_load(NO_WEBGL)
    id, token = server.create_table(kt.new_game(game, seed=5), ["me", "me"])
    path = f"/tables/{id}"
    for _ in range(30):
        server.call(f"{path}/moves", server.call(f"{path}/suggestion", token=token).json(), token)
    server.call(f"{path}/undo", {"step": 31}, token)
    server.call(f"{path}/concede", {}, token)

    player.page.goto(f"{server.url}/replay/{id}")
    for viewpoint, place in (("0", 29), ("all", 3), ("1", 12), ("all", 20)):
        player.page.get_by_label("Whose view").select_option(viewpoint)
        player.page.get_by_role("slider").fill(str(place))
        at_step(player, place + 1)
        assert player.raw_words() == []
    player.button("Play through").click()

    at_step(player, 33)
    expect(player.page.get_by_role("status").last).to_have_text("30 / 30")
