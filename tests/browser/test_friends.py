"""Two browsers at one table."""

import json
import re

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.effects.secrets import deck_list
from tests.browser.driver import PHONE
from tests.effort import THOROUGH
from tests.positions import position
from tests.serving import wait_for

# The page's own files, and the cards and decks on offer, are the same whatever has been dealt.
DEALT = re.compile(r"/api/(?!.*/(cards|decks)$)")
CUT_OFF = ("WebSocket", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED")


class TrafficLog:
    """All that a page is sent, each with the step that the table had reached."""

    def __init__(self, player, id):
        self.heard = []
        self.reached = lambda: player.server.store.read_version(id)[1]
        player.tab.listen("websocket", lambda socket: socket.on("framereceived", self.keep))
        player.page.route(DEALT, self.pass_on)

    def keep(self, text):
        self.heard.append((self.reached(), text))

    def pass_on(self, route):
        response = route.fetch()
        self.keep(response.text())
        route.fulfill(response=response)

    def by_step(self):
        for reached, text in self.heard:
            data = json.loads(text) if text[:1] in ("{", "[") else text
            step = data.get("step", reached) if isinstance(data, dict) else reached
            yield step, json.dumps(data, ensure_ascii=False)


def never_shown(server, id, seat):
    """By the database: for each step, the cards of one seat that nobody else could yet have met."""
    first = state_of(server.store.read_step(id, 1).game)
    own, other = ({card.name for card in deck_list(first, s)} for s in (seat, 1 - seat))
    secret = own - other
    steps = {0: secret}
    for step in range(1, server.store.read_version(id)[1] + 1):
        moment = server.store.read_step(id, step)
        state = state_of(moment.game)
        face_down = {piece.card.name for piece in state.pieces.values() if piece.hidden}
        played = {action[1] for action in moment.actions if action[0] in ("play", "ambush")}
        face_up = [piece.card for piece in state.pieces.values() if not piece.hidden]
        met = {card.name for card in face_up + state.sides[seat].graveyard} | (played - face_down)
        secret = steps[step] = set() if moment.game.over else secret - met
    return steps


def await_step_after(player, id, step):
    def passed():
        player.page.wait_for_timeout(30)  # The traffic log passes requests on only while this runs.
        return player.server.store.read_version(id)[1] > step

    wait_for(passed, "the page to pass")


def invite_link(host):
    return host.page.get_by_label("Invitation").input_value()


def friends(new_player, server, game, **how):
    id, tokens = server.create_table_with_friends(game, **how)
    players = [new_player(), new_player(PHONE)]
    for player, token in zip(players, tokens, strict=True):
        player.take_seat(id, token)
    return players


@pytest.mark.parametrize("clicked", [9, pytest.param(10_000, marks=pytest.mark.soak)])
def test_a_game_outlasts_a_reload_and_a_restart_and_no_hidden_card_is_sent(
    new_player, server, clicked
):
    players = host, friend = new_player(), new_player(PHONE)
    host.go_home()
    host.choose("A friend")
    host.choose("The Stone Watch")
    host.button("Play").click()
    host.page.get_by_label("Your name").fill("Anna")
    id = (link := invite_link(host)).split("/")[-1].split("#")[0]
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    tap = TrafficLog(friend, id)
    friend.page.goto(link)
    friend.page.get_by_label("Your name").fill("Boris")
    friend.choose(server.call(f"/tables/{id}/decks").json()[0]["title"])
    friend.press(friend.button("Sit down"))
    expect(host.page.get_by_role("region", name="Players")).to_contain_text("Boris")
    for player in players:
        player.page.wait_for_selector("main[data-step]")
        player.note_seat()

    bot, moves = kt.bot("medium", seed=1), 0
    while not (game := server.game(id)).over:
        player, step = players[game.to_move], server.store.read_version(id)[1]
        if game.actions() == [("pass",)]:  # Its page passes.
            await_step_after(player, id, step)
        elif moves < clicked:
            player.page.wait_for_selector(f'main[data-step="{step}"]')
            player.await_question()
            player.play(bot.choose(game))
        elif moves > 30 and not THOROUGH:
            server.call(f"/tables/{id}/concede", {}, player.token)
        else:
            move = {"step": step, "action": bot.choose(game)}
            server.call(f"/tables/{id}/moves", move, player.token)
        moves += 1
        if moves == 4:
            friend.page.reload()
        if moves == 7:
            server.kill()
            expect(friend.prompt).to_contain_text("not answering")
            server.start()

    verdicts = [p.page.locator("[data-verdict]").get_attribute("data-verdict") for p in players]
    assert verdicts == ["victory" if s in game.result.winners else "defeat" for s in (0, 1)]
    secrets, heard = never_shown(server, id, 0), list(tap.by_step())
    assert len(heard) > moves and len(secrets[10]) > 5
    leaks = [(step, name) for step, text in heard for name in secrets[step] if f'"{name}"' in text]
    assert leaks == []
    key = state_of(game).chance.key.hex()
    assert not any(key in text or host.token in text for _, text in heard)
    for player in players:
        # A script's move may overtake the preview that a page has asked for.
        player.ignore_errors(*CUT_OFF, *["409"] * (moves > clicked))


def test_friends_chat_agree_on_an_undo_and_have_a_rematch(new_player, server):
    host, friend = friends(new_player, server, position({"hand": ["Pawn"]}, {}))
    words = "<img src=x onerror=alert(1)> {{name}} $t(name)"
    server.call(f"/tables/{host.table}/name", {"name": "<i>Bo</i>"}, friend.token)

    friend.press(friend.button("Chat"))
    friend.page.get_by_label("Say something").fill(words)
    friend.press(friend.button("Send"))
    friend.press(friend.button("Close"))
    expect(host.page.get_by_role("region", name="Players")).to_contain_text(f"<i>Bo</i>: {words}")

    expect(host.page).to_have_title(re.compile("Your move"))
    expect(friend.page).to_have_title("Kitchen Table")
    host.await_question()
    host.play(("play", "Pawn"))
    host.button("Undo my last move").click()
    asked = friend.page.get_by_role("dialog")
    expect(asked).to_contain_text(re.compile("takes back 1 move by Player 1.*played Pawn"))
    friend.press(friend.button("Allow"))
    expect(host.held("Pawn")).to_be_visible()
    expect(host.log).to_have_text(re.compile("begins.?You took a move back.$"))

    server.call(f"/tables/{host.table}/concede", {}, host.token)
    host.button("Rematch").click()
    expect(host.page.get_by_role("listitem").last).to_contain_text("Not here yet")
    friend.press(friend.page.get_by_role("dialog").get_by_text("Join the rematch"))
    for player in (host, friend):
        player.page.wait_for_selector('main[data-step="1"]')
    assert host.page.url == friend.page.url and host.table not in host.page.url


def test_a_seat_moves_to_a_phone_which_comes_back_from_a_lost_network(new_player, server):
    host, phone = new_player(), new_player(PHONE)
    host.sit_at(position({"hand": ["Pawn", "Knight"]}, {}))
    host.button("Menu").click()
    host.button("Move my seat").click()

    phone.page.goto(host.page.get_by_label("Your private link").input_value())
    phone.await_question()
    assert "#" not in phone.page.url
    phone.context.set_offline(True)
    host.send_from_elsewhere([["play", "Pawn"]])
    phone.context.set_offline(False)

    expect(phone.log).to_have_count(1)
    phone.page.wait_for_selector('main[data-step="2"]')
    phone.await_question()
    phone.play(("play", "Knight"))
    phone.ignore_errors(*CUT_OFF)


def test_a_latecomer_may_watch_and_a_bot_stands_in_until_its_seat_is_taken_back(new_player, server):
    seats = {"game": "heroes", "seats": ["me", "friend"], "clock": {"seconds": 600}}
    laid = server.call("/tables", seats).json()
    server.call(f"/tables/{laid['id']}/join", {"invite": laid["invite"]})
    host, late = new_player(), new_player()
    host.take_seat(laid["id"], laid["token"])

    late.page.goto(f"{host.page.url}#invite={laid['invite']}")
    expect(late.page.get_by_role("heading")).to_have_text("Every seat is taken")
    late.button("Just watch").click()

    expect(late.page.get_by_role("region", name="Players")).to_contain_text("You are watching")
    assert late.page.get_by_role("region", name="Your hand").count() == 0
    expect(host.page.get_by_role("timer")).to_have_count(2)
    host.button("1 spectator").click()
    host.button("Let a bot play").click()
    host.button("Take my seat back").click()
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    assert server.call(f"/tables/{laid['id']}").json()["seats"][0]["stand_in"] is None
