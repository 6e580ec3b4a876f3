"""Coming and going: the home page, a reload, a restart, the end of a game."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.positions import position


def test_one_click_starts_a_game_whose_opening_can_be_played(new_player, screen):
    player, bot = new_player(screen), kt.bot("medium", seed=1)
    player.go_home()

    player.press(player.button("Play"))
    while player.await_question() and player.game.view(0)["turn"] < 5:
        player.play(bot.choose(player.game))

    assert player.game.view(0)["turn"] >= 5
    assert player.fits_the_screen()
    assert player.raw_words() == []


def test_the_home_page_chooses_decks_and_format_and_offers_to_continue(player):
    player.go_home()
    player.choose("The Stone Watch")
    player.choose("Easy")
    player.page.get_by_label("Opponent's deck").select_option("mountains")
    player.button("Play").click()
    player.await_question()
    table = player.page.url

    player.go_home()
    player.choose("Sealed")
    player.button("Play").click()
    player.await_question()
    assert player.game.view(0)["format"] == "sealed"

    player.go_home()
    player.page.get_by_role("link", name="Hrothgar against Hrothgar").filter(
        has_text="Easy"
    ).click()
    assert player.await_question()
    assert player.page.url == table


def test_several_cards_are_replaced_at_once(player):
    game = kt.new_game("heroes", seed=1)
    game.apply(("first", 0))
    player.sit_at(game)
    cards = player.page.get_by_role("region", name="Your choice").locator("[aria-pressed]")

    for place in (0, 1, 2, 1):
        cards.nth(place).click()
    player.button("Replace 2 cards").click()

    expect(player.page.get_by_role("log")).to_contain_text("You replaced 2 cards.")


def test_a_reload_in_the_middle_of_an_attack_keeps_the_question_and_the_log(player):
    player.sit_at(position({"creatures": ["Pawn"]}, {"creatures": ["Titan"]}), ["me", "me"])
    player.await_question()
    player.play(("attack", 2, 1))

    player.page.reload()

    assert player.await_question() == "defend"
    expect(player.prompt).to_contain_text("Pawn attacks Bea")
    expect(player.page.get_by_role("log")).to_contain_text("Pawn attacked Bea.")


def test_the_page_waits_out_a_restart_and_a_second_tab_keeps_up(player, server):
    player.sit_at(position({"hand": ["Pawn"]}, {}))
    player.await_question()
    other_tab = player.context.new_page()
    other_tab.goto(player.page.url)
    other_tab.get_by_role("button", name="End turn").wait_for()

    server.kill()
    expect(player.prompt).to_contain_text("not answering")
    server.start()
    player.await_question()
    player.play(("play", "Pawn"))

    expect(other_tab.get_by_role("log")).to_contain_text("You played Pawn.")
    player.ignore_errors("WebSocket")


def test_the_last_blow_brings_the_result_and_a_rematch(new_player, screen):
    player = new_player(screen, speed="fast")
    player.sit_at(position({"creatures": ["Knight"]}, {"hero": {"card": "Bea", "wounds": 18}}))
    player.await_question()
    finished = player.page.url

    player.play(("attack", 2, 1))

    expect(player.page.get_by_role("dialog", name="Victory")).to_contain_text("Bea has fallen.")
    player.press(player.button("Rematch"))
    player.page.wait_for_url(lambda url: url != finished)
    assert player.await_question() in ("first", "mulligan")


def test_conceding_asks_first(player):
    player.sit_at(position({}, {}))
    player.button("Menu").click()
    player.button("Concede").click()
    player.button("Play on").click()
    assert not player.game.over

    player.button("Menu").click()
    player.button("Concede").click()
    player.page.get_by_role("dialog", name="Give up").get_by_text("Concede").click()

    expect(player.page.get_by_role("dialog", name="Defeat")).to_contain_text("You conceded.")


def test_the_rulebook_marks_house_rulings(player):
    player.go_home()

    player.page.get_by_role("link", name="Read the rules").click()

    expect(player.page.locator("li:has(#H22) mark").first).to_have_text("house ruling")


def test_a_table_that_is_not_there_says_so(player, server):
    player.page.goto(f"{server.url}/table/nowhere")

    expect(player.page.get_by_role("alert")).to_have_text("There is no such table.")
    player.ignore_errors("404")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("opponent", "format"), [("Medium", "Standard"), ("Easy", "Sealed"), ("Hot-seat", "Training")]
)
def test_a_whole_game_from_the_home_page(new_player, screen, opponent, format):
    player = new_player(screen)
    player.go_home()
    player.choose(opponent)
    player.choose(format)
    player.press(player.button("Play"))

    moves = player.play_to_the_end(kt.bot("medium"))

    assert moves > 5
    assert player.game.result.reason in ("hero defeated", "out of cards")
