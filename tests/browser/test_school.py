"""The guided first games and the puzzles, by touching what the tutor points at."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.games.school import school_of
from tests.browser.battles_driver import ASKED, General
from tests.browser.driver import PHONE
from tests.browser.kinds import KINDS
from tests.effort import THOROUGH, repeat

CONFIRM = "main p[aria-live] + div > button:last-child:is([data-tone=gold], [data-tone=red])"


def tutor(player):
    return player.page.get_by_role("region", name="Tutor")


def follow_the_rings(player, scene):
    """As a newcomer would: touch each ring, and then confirm whatever is asked."""
    page = player.page
    for target in scene.point:
        ring = page.locator(f'[data-points-at="{target}"]')
        page.wait_for_timeout(300)  # Rings follow what is still sliding into place.
        box = ring.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ways = page.locator(f"[data-standing=done], dialog[open] [data-tone=gold], {CONFIRM}:enabled")
    for _ in range(4):
        page.wait_for_timeout(300)
        way = ways.last
        way.wait_for()
        if page.locator("[data-standing=done]").count():
            return
        player.press(way)
    raise AssertionError(f"{scene.id} was not done")


def win_unaided(player, general):
    """The last step is a short game. Dice may lose it, and then it is tried again."""
    page, bot = player.page, kt.bot("medium", seed=1)
    ready = ASKED if general else 'main[data-question]:not([data-question=""])'
    for _ in range(60):
        page.wait_for_selector(f"{ready}, [data-standing=done], [data-standing=lost]")
        if page.locator("[data-standing=done]").count():
            return
        if page.locator("[data-standing=lost]").count():
            player.press(player.button("Try again"))
        elif general:
            general.answer(player.question)
        else:
            player.await_question()
            player.play(player.next_move(bot))
    raise AssertionError("the last step was not won")


@pytest.mark.parametrize(
    "game", ["heroes", "battles", *map(repeat, ("tragic", "berserk", "overworld"))]
)
def test_a_newcomer_on_a_phone_is_led_through_a_first_game(new_player, game):
    player = new_player(PHONE, KINDS[game])
    general = General(player)  # For the flat table, which is quick to draw.
    *steps, last = school_of(game).lessons
    player.open_school(f"{game}/start")

    for place, scene in enumerate(steps, 1):
        expect(tutor(player)).to_contain_text(f"{place} / {len(steps) + 1}")
        follow_the_rings(player, scene)
        assert player.fits_the_screen()
        if player.page.get_by_role("dialog").count():
            player.page.keyboard.press("Escape")
        player.press(player.button("Next"))

    player.page.wait_for_url(f"**/{last.id}")
    if THOROUGH or game == "heroes":  # Every last step is also won on the engine alone.
        win_unaided(player, general if game == "battles" else None)
        player.press(player.button("All lessons"))
        expect(player.page.locator("[data-done=true]")).to_have_count(len(steps) + 1)


def test_a_wrong_move_is_explained_and_not_played(player):
    player.go_home()
    player.button("Learn in five minutes").click()

    player.button("End turn").click()

    expect(tutor(player).get_by_role("alert")).to_contain_text("the Sellsword costs 3")
    expect(player.page.locator("main")).to_have_attribute("data-step", "1")


def test_a_puzzle_is_failed_tried_again_and_solved_and_leads_to_a_game(player):
    player.open_school("heroes/vespers")
    player.button("End turn").click()
    player.button("Try again").click()

    for action in (("use", 0, 0), ("use", 2, 0), ("attack", 3, 1), ("use", 0, 1, 1)):
        player.await_question()
        player.play(action)

    expect(tutor(player)).to_contain_text("Solved.")
    player.button("Play a real game").click()
    player.page.wait_for_url("**/table/*")


def test_the_rulebook_is_searched_and_offers_the_words_of_the_last_card_looked_at(player, server):
    player.page.goto(f"{server.url}/learn/heroes/falcon")
    player.piece(3).hover()
    expect(player.page.locator("main")).to_contain_text("is the wounds that it deals.")

    player.button("Rules").click()
    player.button("Directed strike").click()

    book = player.page.get_by_role("article")
    expect(book.get_by_text("Nobody can defend against its attack.")).to_be_visible()
    expect(book.get_by_text("Each booster has 15 cards")).to_be_hidden()
    player.page.get_by_role("searchbox").fill("boosters")
    expect(book.get_by_text("Each booster has 15 cards")).to_be_visible()
    expect(book.get_by_role("heading")).to_have_text(["Cards and decks"])
