"""The game of docs/adding-a-game.md has no table of its own, and is played at the plain one."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Player
from tests.games.sixth import with_the_docs_game
from tests.serving import COMMAND, Server, wait_for


def watch(server, table):
    return server.call(f"/tables/{table}").json()


def after_the_bot(server, table):
    state = watch(server, table)
    return state if state["result"] or state["to_move"] == 0 else None


def test_a_game_with_rules_and_a_view_alone_is_played_from_the_home_page(tabs, tmp_path):
    with_the_docs_game(tmp_path)  # Python looks first in the folder that it is run in.
    with Server(tmp_path, COMMAND) as server:
        player = Player(tabs, server, PHONE)
        page = player.page
        player.go_home()
        page.get_by_role("radio", name="Matches").click()
        expect(page.get_by_role("main")).to_contain_text("It sees only what a player would.")
        page.get_by_role("button", name="Play", exact=True).click()
        position, moves = (page.get_by_role("region", name=n) for n in ("Position", "Your move"))
        expect(position).to_have_text("Heap10")
        players = page.get_by_role("list", name="Players").get_by_role("listitem")
        expect(players).to_have_text(["You", "Medium bot"])

        moves.get_by_role("button", name="Take 2").click()
        expect(page.get_by_role("log")).to_contain_text("You took 2.")
        page.reload()
        # The bot's answers are its own, so the rest is played as the server asks for it.
        table = page.url.rstrip("/").rsplit("/", 1)[1]
        while heap := wait_for(lambda: after_the_bot(server, table), "the bot")["view"]["heap"]:
            expect(position).to_have_text(re.compile(rf"\D{heap}$"))
            moves.get_by_role("button", name="Take 1").click()
            wait_for(lambda heap=heap: watch(server, table)["view"]["heap"] < heap, "the move")

        expect(page.get_by_role("dialog")).to_contain_text("Last match")
        errors = player.errors
        tabs.give_back(player.tab, server.url)
    assert errors == []
