"""Each way of touching the Heroes table."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.driver import PHONE
from tests.positions import position

HOT_SEAT = ["me", "me"]


def sit(player, you, foe, *seats):
    player.sit_at(position(you, foe), *seats)
    player.await_question()
    return player.log


def test_legal_cards_glow_and_the_others_say_why_not(player):
    sit(player, {"hand": ["Titan", "Pawn"], "creatures": [{"card": "Knight", "fresh": True}]}, {})

    expect(player.held("Pawn")).to_have_attribute("data-glow", "ready")
    expect(player.held("Titan")).not_to_have_attribute("data-glow", "ready")
    player.held("Titan").click()
    expect(player.prompt).to_contain_text("Titan costs 9, and you have 5 open coins")
    player.piece(2).click()
    expect(player.prompt).to_contain_text("Knight has only just arrived")


def test_an_attack_shows_its_outcomes_and_can_be_taken_back_until_confirmed(player):
    sit(player, {"creatures": ["Knight"]}, {"creatures": ["Pawn", {"card": "Spy", "hidden": True}]})

    player.piece(2).click()
    expect(player.page.locator("[data-glow=target]")).to_have_count(2)
    player.piece(1).click()

    forecast = player.page.get_by_role("status", name="What will happen")
    expect(forecast).to_contain_text("If nobody defends: Bea takes 3")
    expect(forecast).to_contain_text("If Pawn defends: Knight takes 1, Pawn dies")
    player.button("Cancel").click()
    expect(player.button("End turn")).to_be_visible()
    assert ("attack", 2, 1) in player.game.actions()


def test_dragging_plays_casts_and_attacks(player):
    log = sit(player, {"hand": ["Pawn", "Bolt"], "creatures": ["Knight"]}, {})

    for thing, place, told in [
        (player.held("Pawn"), player.prompt, "You played Pawn."),
        (player.held("Bolt"), player.piece(1), "You played Bolt on Bea."),
        (player.piece(2), player.piece(1), "Bea took 3 wounds."),
    ]:
        expect(thing).to_have_attribute("data-glow", "ready")
        thing.drag_to(place, steps=5)
        expect(log).to_contain_text(told)


def test_a_turn_can_be_played_by_keyboard_alone(player):
    log = sit(player, {"creatures": ["Knight"], "coins": 0}, {})
    keys = player.page.keyboard

    for key in ("ArrowRight", "Enter", "Escape", "Enter", "ArrowLeft", "Enter", "Enter"):
        keys.press(key)
    expect(log).to_contain_text("Knight attacked Bea.")
    player.await_question()
    keys.press("e")

    expect(log).to_contain_text("Turn 4")


def test_the_opening_hand_has_close_ups_and_its_marks_outlast_a_reload(player):
    game = kt.new_game("heroes", seed=1)
    game.apply(game.actions()[0])
    player.sit_at(game, HOT_SEAT)
    assert player.await_question() == "mulligan"
    name = game.view(game.to_move)["sides"][game.to_move]["hand"][0]["card"]
    card = player.button(f"Replace {name}").first

    card.click()
    expect(player.close_up).to_contain_text(name)
    player.page.reload()
    player.await_question()

    expect(card).to_have_attribute("aria-pressed", "true")
    player.button("Replace 1 card").click()
    player.button("Show my cards").click()
    expect(player.button("Keep this hand")).to_be_visible()


def test_every_kind_of_question_can_be_answered_by_touch(new_player):
    player = new_player(PHONE)
    you = {
        "hand": ["Sage", "Spy", "Pawn"],
        "creatures": ["Archer", "Jester"],
        "graveyard": ["Knight", "Titan"],
    }
    sit(player, you, {"creatures": ["Knight"]}, HOT_SEAT)

    asked = []
    for action in [
        *[("shoot", 2, 4), ("use", 0, 0), ("play", "Spy"), ("play", "Sage"), ("mode", 0)],
        *[("target", 4), ("end",), ("resolve", 0), ("yes",), ("recover", "Titan")],
        *[("discard", "Pawn"), ("attack", 4, 0), ("defend", 3), ("end",), ("reveal", 5)],
    ]:
        asked.append(player.await_question())
        player.play(action)

    assert {"mode", "target", "order", "may", "recover", "discard", "defend", "reveal"} < set(asked)
    view = player.game.view(0)
    assert view["sides"][1]["graveyard"] == ["Knight"]
    assert view["sides"][0]["prayers"] == 1
    assert [piece["hidden"] for piece in view["sides"][0]["creatures"]] == [False] * 3


def test_hot_seat_never_draws_one_players_secrets_for_the_other(player):
    you = {"hand": ["Titan"], "creatures": [{"card": "Spy", "hidden": True}, "Pawn"]}
    sit(player, you, {"hand": ["Sage"], "creatures": ["Knight"]}, HOT_SEAT)

    def drawn():
        return {name for name in ("Titan", "Spy", "Sage") if name in player.page.content()}

    assert drawn() == {"Titan", "Spy"}
    player.play(("end",))
    expect(player.page.get_by_role("dialog", name="Player 2")).to_be_visible()
    assert "Sage" not in drawn()
    player.await_question()
    assert drawn() == {"Sage"}
    player.play(("attack", 4, 0))
    assert player.await_question() == "defend"
    assert not drawn() & {"Titan", "Spy"}


@pytest.mark.parametrize("holds_it", [False, True])
def test_the_page_passes_for_a_player_with_no_ambush_or_no_wish_to_be_asked(player, holds_it):
    foe = {"hand": ["Trap" if holds_it else "Pawn"], "deck": ["Trap"]}
    log = sit(player, {"creatures": ["Knight", "Pawn"]}, foe, HOT_SEAT)

    player.play(("attack", 2, 1))
    if holds_it:
        assert player.await_question() == "ambush"
        player.button("Pass until my turn").click()
    assert player.await_question() == "main"
    player.play(("attack", 3, 1))

    expect(log).to_contain_text("Bea took 1 wound.")


def test_an_ambush_is_sprung_from_the_hand(player):
    log = sit(player, {"creatures": ["Knight"]}, {"hand": ["Trap"]}, HOT_SEAT)
    player.play(("attack", 2, 1))
    player.await_question()

    player.play(("ambush", "Trap", 2))

    expect(log).to_contain_text("The attack came to nothing.")


def test_a_card_grows_on_hover_and_its_name_stays_text(player):
    sit(player, {"creatures": ["<b>Bold</b>", "Archer"]}, {})

    player.piece(3).hover()

    expect(player.page.get_by_text("Nobody defends or strikes back")).to_be_visible()
    expect(player.piece(2)).to_contain_text("<b>Bold</b>")
