"""Starting and ending a game of Tragic, waiting for a turn, and sharing a screen."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.tragic import TragicPlayer, position, seated


def from_the_home_page(new_player, screen, *choices):
    player = new_player(screen, TragicPlayer)
    player.go_home()
    for choice in ("Tragic: The Garnering", *choices):
        player.choose(choice)
    assert player.fits_the_screen()
    player.press(player.button("Play"))
    return player


def test_an_opening_from_the_home_page(new_player, screen):
    player = from_the_home_page(new_player, screen, "3", "10", "Lasts", "Easy")

    for move in ("mulligan", "keep"):
        assert player.await_question() == "mulligan"
        player.play([(move,)])
    assert player.await_question() == "bottom"
    player.play([("bottom", player.side(0)["hand"][0]["card"])])
    player.await_question()

    view = player.game.view(0)
    assert (len(view["sides"]), view["turn_limit"], view["lasting_wounds"]) == (3, 10, True)
    expect(player.page.get_by_role("region", name="Phase")).to_contain_text("Round 1 of 10")
    expect(player.log).to_contain_text("You kept a hand of 6.")
    assert player.raw_words() == []


def test_the_table_stops_where_it_is_told_to_and_shows_one_hand_at_a_time(new_player):
    you = {"hand": ["Runner", "Rage", "Tinker", "Giant"], "units": ["Grunt"]}
    player = seated(new_player, position(you, {"hand": ["Tonic"]}), hot_seat=True)
    player.page.evaluate("""() => {
        window.seen = new Set();
        const note = () => seen.add(["Giant", "Tonic"]
            .filter((name) => document.querySelector(`[aria-label^="${name}, costs"]`))
            .concat([...document.querySelectorAll("dialog h2")].map((h) => h.textContent)).join());
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    }""")

    player.play([("play", "Runner")])
    assert player.await_question() == "main"
    assert set(player.page.evaluate("[...seen]")) <= {"Giant", ""}

    player.play([("play", "Rage"), ("target", player.id(0, "Grunt"))])
    assert player.await_question() == "answer"
    pile = player.page.get_by_role("region", name="Waiting for answers")
    expect(pile).to_contain_text("Player 1 → Grunt")
    player.play([("pass",)])
    assert player.await_question() == "main"
    assert set(player.page.evaluate("[...seen]")) <= {"Giant", "", "Player 2", "Tonic", "Player 1"}

    player.button("Menu").click()
    player.page.get_by_label("An opponent's other cards").check()
    player.page.reload()
    player.await_question()
    player.play([("play", "Tinker")])
    assert player.await_question() == "answer"
    expect(player.prompt).to_contain_text("Player 2: Tinker is about to take effect.")


def test_passing_until_my_turn_still_stops_for_a_unit_that_can_be_saved(new_player):
    you = {"hand": ["Rage", "Giant"], "units": ["Sniper"]}
    foe = {"hand": ["Tonic", "Salve"], "units": ["Runner"]}
    game = position(you, foe, after=[("play", "Rage"), ("target", (0, "Sniper"))])
    player = seated(new_player, game, hot_seat=True)
    runner = player.id(1, "Runner")

    assert player.await_question() == "answer"
    player.button("Pass until my turn").click()
    assert player.await_question() == "main"
    player.play([("use", player.id(0, "Sniper"), 0), ("target", runner)])
    assert player.await_question() == "save"
    player.play([("play", "Salve"), ("target", runner)])
    assert player.await_question() == "main"
    player.play([("end",)])

    assert player.await_question() == "main"
    assert player.game.to_move == 1
    expect(player.log).to_contain_text("Runner was saved.")


def test_the_last_blow_brings_the_result(new_player):
    player = seated(new_player, position({"units": ["Brute"]}, {"hp": 5}), speed="fast")

    player.page.keyboard.press("a")

    result = player.page.get_by_role("dialog", name="Victory")
    expect(result).to_contain_text("You are the last Commander standing.")
    expect(result.get_by_role("listitem")).to_have_text(
        ["You: 20 of 20 HP", "Medium bot fell to 0 HP."]
    )


def test_the_result_tells_a_tie_at_the_turn_limit(new_player):
    player = seated(new_player, position({}, {"hp": 9}, {}, {"hp": 12}, turn_limit=1))
    player.play([("end",)])
    result = player.page.get_by_role("dialog", name="Victory")
    expect(result).to_contain_text("You and Bot 3 tie for the largest share of HP.")
    expect(result.get_by_role("listitem").last).to_have_text("Bot 2: 9 of 20 HP")


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ([("play", "Blast")], "The last Commanders went out together."),
        ([("use", 2, 0), ("target", 3)], "The game would never have ended."),
    ],
    ids=["together", "endless"],
)
def test_the_result_tells_why_it_is_a_draw(new_player, move, told):
    player = seated(new_player, position({"hand": ["Blast"], "units": ["Sniper", "Dervish"]}, {}))

    player.play(move)

    expect(player.page.get_by_role("dialog", name="A draw")).to_contain_text(told)


def test_friends_play_on_without_one_who_is_out_and_the_result_tells_each_fate(new_player):
    game = position({}, {}, {"deck": []}, {})
    player = new_player(kind=TragicPlayer)
    player.sit_at(game, ["me", "me", "bot:easy", "me"])
    player.await_question()

    for seat, offered in [(1, (1, 2, 4)), (2, (2, 4))]:
        player.button("Menu").click()
        player.button("Concede").click()
        choices = player.page.get_by_role("button", name="Concede as")
        expect(choices).to_have_text([f"Concede as Player {number}" for number in offered])
        choices.first.click()
        if seat == 1:
            expect(player.page.get_by_role("dialog", name="Player 1 is out")).to_be_visible()
            player.button("Play on").click()
            player.await_question()

    result = player.page.get_by_role("dialog", name="Player 4 wins")
    expect(result.get_by_role("listitem")).to_have_text(
        [
            "Player 4: 20 of 20 HP",
            "Easy bot had no card to draw, and lost.",
            "Player 2 conceded.",
            "Player 1 conceded.",
        ]
    )


def test_a_player_who_is_out_may_watch_and_cannot_concede(new_player):
    game = position({}, {}, {})
    game.time_up()
    player = new_player(kind=TragicPlayer)
    # Nobody takes the other seats' turns, so the game goes on for as long as the test needs.
    player.sit_at(game, ["me", "friend", "friend"])

    expect(player.page.get_by_role("dialog", name="You are out")).to_be_visible()
    player.button("Watch").click()
    expect(player.button("You, out of the game")).to_be_disabled()
    player.button("Menu").click()
    expect(player.button("Back to the games")).to_be_visible()
    expect(player.button("Concede")).to_have_count(0)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("players", "opponent"), [("2", "Medium"), ("4", "Easy"), ("2", "Hot-seat")]
)
def test_a_whole_game_from_the_home_page(new_player, screen, players, opponent):
    player = from_the_home_page(new_player, screen, players, opponent)

    moves = player.play_to_the_end(kt.bot("medium"))
    if player.button("Watch").count():
        player.press(player.button("Watch"))

    expect(player.page.locator("dialog [data-verdict]")).to_be_visible(timeout=600_000)
    assert moves > 5
    assert player.game.result.reason in ("commander defeated", "out of cards")
