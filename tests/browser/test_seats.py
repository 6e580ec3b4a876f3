"""Keeping a seat and finding the way back to it, when the network or the browser fails."""

import re

from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.server.storage.records import Clock
from tests.browser.driver import PHONE
from tests.browser.russian import RUSSIAN
from tests.browser.test_friends import friends
from tests.positions import position
from tests.server.clients import WaitingTable

FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def invitation(table):
    return f"{table.server.url}/table/{table.id}#invite={table.invite['invite']}"


def test_a_join_whose_answer_was_lost_is_finished_by_a_reload(player, server):
    table = WaitingTable(server)
    player.ignore_errors("ERR_FAILED")
    player.page.route("**/join", lambda route: (route.fetch(), route.abort()), times=1)
    player.page.goto(invitation(table))
    player.button("Sit down").click()
    expect(player.page.get_by_role("alert")).to_contain_text("not answering")
    assert table.seats("taken") == [True, True]

    player.page.reload()

    expect(player.page.get_by_role("region", name="Players")).to_contain_text("You")
    expect(player.button("Chat")).to_be_attached()


def test_two_tabs_take_one_seat_which_a_guest_can_give_up(player, server):
    table, other = WaitingTable(server, ["me", "friend", "friend"]), player.context.new_page()
    for page in (player.page, other):
        page.goto(invitation(table))
        expect(page.get_by_role("button", name="Sit down")).to_be_visible()

    player.button("Sit down").click()

    expect(other.get_by_role("button", name="Give up my seat")).to_be_visible()
    assert table.seats("taken") == [True, True, False]
    other.close()
    player.button("Give up my seat").click()
    expect(player.button("Play")).to_be_visible()
    assert table.seats("taken") == [True, False, False]


def test_with_its_storage_full_a_browser_says_so_and_the_address_keeps_the_seat(player, server):
    table = WaitingTable(server, ["me", "friend", "friend"])
    player.page.goto(invitation(table))
    player.tab.run_on_load(FULL_STORAGE)
    player.page.evaluate(f"void ({FULL_STORAGE})")

    player.button("Sit down").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("cannot remember your seat")
    player.page.reload()
    player.button("Close").click()

    expect(player.button("Give up my seat")).to_be_visible()


def test_the_host_cancels_a_waiting_table_and_its_invitation_says_so(new_player, server):
    table, host, guest = WaitingTable(server), new_player(), new_player(PHONE)
    host.take_seat(table.id, table.tokens[0])

    host.button("Cancel this table").click()

    expect(host.button("Play")).to_be_visible()
    assert host.page.get_by_text("Continue").count() == 0
    guest.page.goto(invitation(table))
    expect(guest.page.get_by_role("alert")).to_have_text("This table has been cancelled.")


def test_a_rematch_is_offered_wherever_the_other_player_is(new_player, server):
    host, friend = friends(new_player, server, position({}, {}))
    server.call(f"/tables/{host.table}/concede", {}, host.token)
    friend.press(friend.button("Replay"))
    host.button("Rematch").click()
    expect(host.page.get_by_role("status")).to_contain_text("offered a rematch")
    assert host.page.get_by_label("Invitation").count() == 0

    expect(friend.button("Join the rematch")).to_be_visible()
    for path in ("/games", "/"):
        friend.page.goto(server.url + path)
        expect(friend.button("Join the rematch")).to_be_visible()
    host.button("Seat a bot").click()
    host.page.wait_for_selector("main[data-step]")
    friend.press(friend.button("Join the rematch"))

    friend.page.wait_for_selector("main[data-step]")
    assert friend.page.url == host.page.url
    assert server.store.read_table(host.page.url.rsplit("/")[-1]).room.seats[1].bot is None


def test_a_refusal_is_told_and_read_chat_stays_read(new_player, server):
    host, friend = friends(new_player, server, position({"hand": ["Pawn"]}, {}))
    server.call(f"/tables/{host.table}/chat", {"text": "Hello"}, friend.token)
    expect(host.button("Chat")).to_have_text("1")
    host.button("Chat").click()
    host.button("Close").click()
    host.await_question()
    host.play(("play", "Pawn"))

    host.button("Undo my last move").click()
    friend.press(friend.button("Refuse"))

    expect(host.page.get_by_role("alert")).to_have_text("Player 2 refused the undo.")
    host.page.reload()
    expect(host.page.get_by_role("region", name="Players")).to_contain_text("Hello")
    expect(host.button("Chat")).to_have_text("Chat")


def test_a_request_for_hints_does_not_stop_play(new_player, server):
    host, friend = friends(new_player, server, position({"hand": ["Pawn"]}, {}))
    server.call(f"/tables/{host.table}/hints", {"agree": True}, friend.token)
    expect(host.page.get_by_role("alert")).to_contain_text("asks for hints")

    host.await_question()
    host.play(("play", "Pawn"))
    host.button("Allow").click()

    expect(host.page.get_by_role("alert")).to_have_count(0)


def test_my_games_says_when_the_server_cannot_be_reached(player):
    player.sit_at(position({}, {}))
    player.ignore_errors("ERR_FAILED")
    player.page.route("**/api/tables/*", lambda route: route.abort())
    player.page.goto(f"{player.server.url}/games")
    expect(player.page.get_by_role("alert")).to_contain_text("not answering")

    player.page.unroute("**/api/tables/*")
    player.button("Try again").click()

    expect(player.page.get_by_role("listitem")).to_contain_text("Your move")


def test_ones_own_clock_is_on_a_phones_screen_at_a_full_table(new_player, server):
    player = new_player(PHONE | RUSSIAN)
    for players in (3, 6):
        game = kt.new_game("tragic", seed=1, players=players)
        id, tokens = server.create_table_with_friends(game, clock=Clock(3600, 0))
        for token in tokens:
            server.call(f"/tables/{id}/name", {"name": "Александра Македонская"}, token)
        player.page.goto(f"{server.url}/table/{id}#seat={tokens[-1]}")

        clocks = player.page.get_by_role("timer", include_hidden=True)
        expect(clocks).to_have_text([re.compile("60:00")] * players)
        for clock in clocks.all()[-1 if players > 3 else 0 :]:
            row = clock.locator("../..").bounding_box()
            box = clock.bounding_box()
            assert box["x"] + box["width"] <= row["x"] + row["width"] <= 390
