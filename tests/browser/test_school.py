"""The guided first games and the puzzles, by touching what the tutor points at."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.games.school import school_of, staged
from tests.browser.battles_driver import ASKED, BattlesPlayer
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.players import PLAYERS
from tests.effort import THOROUGH, repeat

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
"""What is left of a phone's screen by its browser's bars."""
# Whether a touch at the middle of a ring would reach what it is round.
REACHES = """ring => {
  const { x, y, width, height } = ring.getBoundingClientRect();
  const under = document.elementFromPoint(x + width / 2, y + height / 2);
  return Boolean(under?.closest("main"));
}"""
# The odds and the questions that lie under a ring or its number, or under a card's close-up.
COVERED = """() => {
  const rings = "[data-points-at^=piece], [data-points-at] > b";
  const covers = document.querySelectorAll(`${rings}, main [aria-hidden] > :has(p)`);
  const boxes = [...covers].map((cover) => cover.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [range, found] = [new Range(), []];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.includes("%") && !text.parentElement.closest("p[aria-live]")) continue;
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    if (lines.some((line) => boxes.some((box) => meet(line, box)))) found.push(text.data);
  }
  return found;
}"""


def tutor(player):
    return player.page.get_by_role("region", name="Tutor")


def standing(player, *names):
    return player.page.locator(", ".join(f"[data-standing={name}]" for name in names))


def lesson(game, id):
    return next(scene for scene in school_of(game).lessons if scene.id == id)


def touch_the_rings(player, scene):
    """And nothing else. A mouse needs fewer clicks than a finger, and so may not see them all."""
    page = player.page
    for target in scene.point:
        ring = page.locator(f'[data-points-at="{target}"]')
        ring.or_(standing(player, "done", "finish")).wait_for()
        page.wait_for_timeout(300)  # Rings follow what is still sliding into place.
        if target == "answer" and not player.touch and not ring.count():
            return
        assert ring.evaluate(REACHES), f"{target} of {scene.id} is out of reach"
        assert page.evaluate(COVERED) == [], scene.id
        box = ring.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.touchscreen.tap(*middle) if player.touch else page.mouse.click(*middle)


def follow_the_rings(player, scene):
    """As a newcomer would: touch each ring, and answer whatever that leads to."""
    touch_the_rings(player, scene)
    if scene.point[-1].startswith("deed:"):
        player.press(player.page.locator("dialog[open] [data-tone=gold]"))
    standing(player, "done", "finish").wait_for()
    if standing(player, "finish").count():
        player.press(player.page.get_by_role("button", name="Weaken"))
    standing(player, "done").wait_for()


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
    "size", [SHORT_PHONE, repeat(PHONE), repeat(DESKTOP)], ids=["short", "phone", "desktop"]
)
@pytest.mark.parametrize(
    "game", ["heroes", "battles", *map(repeat, ("tragic", "berserk", "overworld"))]
)
def test_a_newcomer_is_led_through_a_first_game_by_its_rings(new_player, game, size):
    player = new_player(size, PLAYERS[game])
    general = BattlesPlayer(player)  # For the flat table, which is quick to draw.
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


def test_overworlds_defence_is_played_by_touching_its_card(new_player):
    player = new_player(SHORT_PHONE, PLAYERS["overworld"])
    player.open_school("overworld/defend")
    card = player.page.locator("[data-card=defence]")
    expect(card).to_be_in_viewport(ratio=0.9)

    card.tap()
    card.tap()

    expect(standing(player, "done")).to_be_visible()


def strike_that_may_be_weakened():
    """Berserk's lesson, with dice that will ask the learner."""
    scene = lesson("berserk", "strike")
    for seed in range(100):
        game = staged("berserk", scene).resample(0, seed)
        after = game.clone()
        after.apply(scene.answer[0])
        if after.to_move == 0 and not after.settled:
            return game
    raise AssertionError("no roll lets the learner weaken")


def test_a_lesson_waits_for_its_blow_to_land_and_is_asked_again_after_an_undo(new_player, server):
    player = new_player(PHONE, PLAYERS["berserk"])
    id, token = server.create_table(strike_that_may_be_weakened(), ["me", "bot:easy"])
    laid = {"id": id, "token": token}
    player.page.route("**/api/school/berserk/strike", lambda route: route.fulfill(json=laid))
    player.open_school("berserk/strike")
    undo = player.button("Undo my last move")

    touch_the_rings(player, lesson("berserk", "strike"))
    expect(tutor(player)).to_contain_text("You may weaken your blow")
    player.press(player.page.get_by_role("button", name="Strike in full"))
    expect(standing(player, "done")).to_be_visible()
    assert server.game(id).settled

    player.press(undo)
    expect(standing(player, "finish")).to_be_visible()
    player.press(undo)
    expect(standing(player, "ask")).to_be_visible()
    follow_the_rings(player, lesson("berserk", "strike"))


def test_a_move_that_never_arrived_does_not_finish_a_lesson(player):
    player.open_school("heroes/play")
    player.await_question()
    player.ignore_errors("ERR_FAILED")
    player.page.route("**/moves", lambda route: route.abort())
    player.held("Sellsword").click()
    expect(player.prompt).to_have_attribute("data-alarm", "true")

    player.button("Menu").click()
    # The table has no address of its own, and the coach would name moves that the tutor refuses.
    expect(player.button("Replay").or_(player.page.locator("[data-panel=hint]"))).to_have_count(0)
    player.button("Concede").click()
    player.button("Concede").click()

    expect(standing(player, "lost")).to_be_visible()


def test_patience_is_solved_with_the_stops_off_and_a_rematch_sets_it_again(new_player):
    player = new_player(DESKTOP, PLAYERS["tragic"])
    player.remember("tragic.stops", {"blockers": False})
    player.open_school("tragic/patience")

    player.press(player.page.get_by_role("button", name="Attack with all"))
    player.page.wait_for_selector("main[data-question=answer]")
    unblocked = next(fight for fight in player.game.view(0)["fights"] if not fight["blocked"])
    player.pick_from_hand("Psycho")
    player.aim_and_confirm([unblocked["unit"]])
    expect(tutor(player)).to_contain_text("Solved.")

    player.button("Show the result").click()
    player.button("Rematch").click()
    expect(tutor(player)).to_contain_text("Win this turn.")
    assert player.await_question() == "main"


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
