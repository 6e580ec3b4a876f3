"""Each way of touching the table of Tragic."""

from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.russian import RUSSIAN
from tests.browser.tragic import TragicPlayer, position, seated

GANG = {"units": ["Runner", "Grunt", "Grunt"]}


def forecast(player):
    return player.page.get_by_role("status", name="What will happen")


def test_what_cannot_be_used_says_why_and_a_unit_shows_how_it_stands(new_player):
    units = [{"card": "Grunt", "fresh": True, "damage": 1, "upgrades": ["Club"]}]
    you = {"hand": ["Giant", "Club"], "units": [*units, "Rat"]}
    player = seated(new_player, position(you, {}))

    expect(player.held("Club")).to_have_attribute("data-glow", "ready")
    player.held("Club").click()
    player.find(0, "Rat").click()
    expect(player.prompt).to_contain_text("Rat is a critter")
    player.held("Giant").click()
    expect(player.prompt).to_contain_text("Giant costs 9 AP, and you have 3")
    grunt = player.button("Grunt, ST 4, AG 2, EN 2, damage 1, just arrived")
    grunt.click()
    expect(player.prompt).to_contain_text("Grunt has only just arrived")
    expect(grunt.locator('[data-better="1"]')).to_have_text("ST4")
    player.button("Club, on Grunt").hover(position={"x": 9, "y": 5})
    expect(player.page.get_by_text("Attached unit gets +2 ST.", exact=True)).to_have_count(2)


def test_attack_with_all_shows_its_forecast_and_is_one_click(new_player):
    player = seated(new_player, position({"units": ["Grunt", "Brute"]}, {}))

    player.button("Attack with all · 7 ST").hover()
    expect(forecast(player)).to_have_text("Medium bot takes 7")
    player.button("Attack with all · 7 ST").click()

    expect(player.log).to_contain_text("Brute attacked Medium bot.")
    # Nothing is left to do after combat, so the turn ends by itself.
    expect(player.log).to_contain_text("Turn 4")
    assert player.side(1)["hp"] == 13


def test_dragging_plays_aims_and_picks_attackers_and_the_keyboard_confirms(new_player):
    you = {"hand": ["Runner", "Rage", "Tonic"], "units": ["Grunt", "Brute"]}
    player = seated(new_player, position(you, {}, {}))
    grunt, brute, keys = player.find(0, "Grunt"), player.find(0, "Brute"), player.page.keyboard

    for thing, place, told in [
        (player.held("Runner"), player.prompt, "You played Runner."),
        (player.held("Rage"), grunt, "Grunt got +3 ST"),
    ]:
        expect(thing).to_have_attribute("data-glow", "ready")
        thing.drag_to(place, steps=3)
        expect(player.log).to_contain_text(told)
    expect(grunt).to_have_attribute("data-glow", "ready")
    grunt.drag_to(player.piece(2), steps=3)
    expect(grunt).to_have_attribute("aria-pressed", "true")
    keys.press("ArrowRight")
    expect(brute).to_be_focused()
    for key in ("3", "Enter", "Enter", "2", "Enter"):
        keys.press(key)
    expect(forecast(player)).to_have_text("Bot 2 takes 5, Bot 3 takes 5")
    keys.press("c")

    expect(player.log).to_contain_text("Grunt attacked Bot 3.")
    expect(player.log).to_contain_text("Brute attacked Bot 2.")


def test_blocks_met_half_way_survive_a_reload_and_show_the_order_of_strikes(new_player):
    begun = [("combat",), ("all", 0), ("block", (0, "Runner"), (1, "Grunt"))]
    game = position(
        {"units": ["Runner", "Grunt", "Brute"]},
        {"units": ["Grunt", "Brute", "Runner"]},
        active=1,
        after=begun,
    )
    player = seated(new_player, game)
    player.page.reload()
    assert player.await_question() == "block"
    expect(player.page.get_by_role("button", name="blocking Grunt")).to_have_count(1)

    for where in [(0, "Grunt"), (1, "Runner"), (0, "Grunt"), (0, "Brute"), (1, "Brute")]:
        player.find(*where).click()

    expect(forecast(player)).to_have_text("You take 2 · you lose 1 · they lose 2")
    strikes = player.page.get_by_role("list", name="Order of strikes").get_by_role("img")
    assert strikes.evaluate_all("all => all.map(strike => strike.ariaLabel)") == [
        "Runner strikes you for 2",
        "Runner kills Grunt with 2",
        "Brute kills Brute with 5",
        "Brute kills Brute with 5",
    ]
    player.button("Block with 1").click()
    expect(player.log).to_contain_text("You took 2 damage.")
    expect(player.log).to_contain_text("Brute blocked Brute.")


def test_unconfirmed_attackers_blocks_and_shares_outlast_a_reload_for_their_own_player(new_player):
    player = seated(new_player, position({"units": ["Giant"]}, GANG), hot_seat=True)
    blocking = player.page.get_by_role("img", name="blocking Giant", include_hidden=True)

    def reload(question):
        player.page.reload()
        player.button("Show my cards").wait_for()
        assert blocking.count() == 0 or question == "divide"
        assert player.await_question() == question

    player.find(0, "Giant").click()
    reload("main")
    player.button("Attack with 1 · 9 ST").click()
    assert player.await_question() == "block"
    for name in ("Runner", "Grunt"):
        player.find(1, name).click()
    expect(blocking).to_have_count(2)
    reload("block")
    player.button("Block with 2").click()
    assert player.await_question() == "divide"
    player.button("Enough to kill Runner").click()
    expect(player.close_up).to_contain_text("Runner")
    reload("divide")

    expect(player.button("8 still to share")).to_be_visible()


def test_an_undo_goes_back_past_the_automatic_moves_and_stays_there(new_player):
    player = seated(new_player, position({"units": ["Grunt"]}, {"deck": ["Dynamo"] * 8}))
    player.ignore_errors("409")  # An automatic move may cross with the undo.
    player.button("Attack with all · 2 ST").click()
    expect(player.log).to_contain_text("Turn 5")
    player.await_question()

    player.button("Undo my last move").click()

    expect(player.log).not_to_contain_text("Turn 5")
    player.find(0, "Grunt").click()
    expect(player.button("Attack with 1 · 2 ST")).to_be_visible()
    assert player.side(1)["hp"] == 20


def test_the_opening_hand_has_close_ups(new_player):
    player = seated(new_player, kt.new_game("tragic", seed=1))
    name = player.side(0)["hand"][0]["card"]

    player.named("region", "Your choice").get_by_role("button", name=name).first.hover()

    expect(player.close_up).to_contain_text(name)


def test_what_befalls_your_commander_is_told_in_good_russian(new_player):
    you = {"hand": ["Tonic"], "hp": 9}
    game = position(you, {"units": ["Grunt"], "sources": []}, active=1)
    player = new_player(DESKTOP | RUSSIAN, TragicPlayer)
    player.sit_at(game, ["me", "bot:medium"])
    player.await_question()

    player.send_from_elsewhere([("play", "Tonic")])

    for told in ("атакует, цель — вы.", "Вы: излечено", "Вы: получено 2 очка урона."):
        expect(player.log).to_contain_text(told)


def test_suggested_attackers_and_shares_can_be_changed_until_confirmed(new_player):
    you = {"units": ["Giant"], "hand": ["Grunt"]}
    player = seated(new_player, position(you, GANG), hot_seat=True)

    player.button("Suggest").click()
    player.button("Attack with 1 · 9 ST").click()
    assert player.await_question() == "block"
    giant = player.id(0, "Giant")
    player.play([("block", unit["id"], giant) for unit in player.side(1)["units"]])
    assert player.await_question() == "divide"
    player.button("Enough to kill Runner").click()
    expect(player.button("8 still to share")).to_be_disabled()
    player.button("Choose for me").click()
    expect(player.button("Strike")).to_be_visible()
    player.button("Less for Runner").click()
    player.button("More for Grunt").last.click()
    player.button("Strike").click()

    assert player.await_question() == "main"
    assert [unit["card"] for unit in player.side(1)["units"]] == ["Runner"]


def test_questions_about_cards_can_be_answered_by_touch(new_player):
    you = {
        "hand": ["Tinker", "Acid", "Giant"],
        "units": [{"card": "Sexton", "upgrades": ["Dart Gun"]}],
        "sources": ["Mast", "Pump", "Dynamo", "Dynamo"],
        "morgue": ["Brute", "Runner"],
    }
    game = position(you, {"units": [{"card": "Brute", "upgrades": ["Club"]}]})
    player = seated(new_player, game, PHONE)
    brute, club = player.id(1, "Brute"), player.id(1, "Club")

    asked = set()
    for move in [
        [("use", player.id(0, "Dart Gun"), 0), ("target", brute)],
        [("play", "Acid"), ("target", club)],
        [("play", "Tinker")],
        *[[action] for action in [("tap", player.id(0, "Pump")), ("mode", 0), ("target", brute)]],
        *[[action] for action in [("end",), ("resolve", 0), ("yes",), ("recover", "Runner")]],
        [("discard", "Giant")],
    ]:
        asked.add(player.await_question())
        if player.question == "recover":
            player.button("Take back Brute").hover()
            expect(player.close_up).to_contain_text("Brute")
        player.play(move)

    assert asked == {"main", "tap", "mode", "target", "order", "may", "recover", "discard"}
    assert player.side(0)["morgue"] == ["Brute", "Acid", "Giant"]
    assert player.side(1)["morgue"] == ["Club"]


def test_questions_left_half_way_by_another_client_can_be_finished(new_player):
    you = {"hand": ["Rage", "Tonic"], "units": ["Sniper", "Grunt", "Brute"]}
    shields = {"units": ["Bodyguard", "Bodyguard"], "sources": []}
    player = seated(new_player, position(you, shields, after=[("play", "Rage")]), hot_seat=True)
    sniper, grunt, brute = (player.id(0, name) for name in you["units"])
    first, second = (player.id(1, "Bodyguard", copy) for copy in (0, 1))

    asked = []
    for elsewhere, move in [
        ([], [("target", brute)]),
        ([("use", sniper, 0)], [("target", first)]),
        ([("combat",), ("hold", grunt)], [("attack", brute, 1)]),
        ([], [("hold", first)]),
        ([], [("pass",)]),
        ([], [("shield", second)]),
    ]:
        if elsewhere:
            player.await_question()
            player.send_from_elsewhere(elsewhere)
        asked.append(player.await_question())
        player.play(move)

    assert asked == ["aim", "aim ability", "attack", "block", "answer", "shield"]
    assert player.side(1)["morgue"] == ["Bodyguard"]


def test_six_commanders_with_fifteen_units_each_fit_and_can_be_aimed_at(new_player, screen):
    side = {"units": [{"card": "Brute", "upgrades": ["Club"]}, *["Grunt"] * 14]}
    player = seated(new_player, position({**side, "hand": ["Rage"]}, *[side] * 5), screen)

    player.play([("play", "Rage"), ("target", player.id(4, "Grunt", 13))])

    assert player.await_question() == "main"
    assert player.side(4)["units"][-1]["stats"][0] == 5
    expect(player.button("Attack Bot 5 with all · 35 ST")).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_role("button", name="units 15")).to_have_count(6)
    units = player.page.get_by_role("button", name=", ST ")
    boxes = units.evaluate_all("all => all.map(unit => unit.getBoundingClientRect().toJSON())")
    assert len(boxes) == 30
    assert min(box["width"] for box in boxes) >= 44
    assert player.page.locator("[data-crowded=true]").count() == 0
    assert player.fits_the_screen()
    assert player.raw_words() == []
