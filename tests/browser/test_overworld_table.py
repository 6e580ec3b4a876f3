"""Overworld in the browser: each way of touching its table, an opening, and whole games."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.overworld import OverworldPlayer, position, seated
from tests.effort import repeat

VERDICT = "dialog[open] [data-verdict]"
FAR = {"cell": 99}


def from_home(new_player, screen, *choices):
    player = new_player(screen, OverworldPlayer)
    player.go_home()
    for choice in ("Overworld", *choices):
        player.choose(choice)
    player.press(player.button("Play"))
    return player


def played(player, *actions):
    for action in actions:
        player.await_question()
        player.play(action)


@pytest.mark.parametrize(
    ("screen", "players"), [repeat(DESKTOP, "2"), (PHONE, "4")], ids=["two", "four"]
)
def test_an_opening_is_played_and_outlasts_a_reload(new_player, screen, players):
    player, bot = from_home(new_player, screen, players), kt.bot("medium", seed=1)
    for _ in range(5):
        player.await_question()
        player.play(player.next_move(bot))
    question, told = player.await_question(), player.log.text_content()

    player.page.reload()

    assert player.await_question() == question
    expect(player.log).to_have_text(told)
    assert player.fits_the_screen() and player.raw_words() == []


def test_gear_is_crafted_equipped_and_enchanted_and_a_hit_is_explained(new_player, screen):
    you = {"cell": 43, "loot": ["diamond"] * 2, "hand": ["sharpness", "attack"]}
    player = seated(new_player, position(you, {"health": 8, "armour": "iron_armour"}), screen)

    played(player, ("craft", "diamond_sword"), ("equip", "diamond_sword"))
    played(player, ("enchant", "sharpness", "weapon", 0), ("move", 44))
    player.await_question()
    player.press(player.cell(45))
    sums = player.page.get_by_role("status", name="How the hit adds up")
    expect(sums).to_contain_text("Sharpness")
    expect(sums).to_contain_text("Enough to defeat")
    player.press(player.last_answer)

    expect(player.page.locator(VERDICT)).to_have_attribute("data-verdict", "victory")
    expect(player.log).to_contain_text("9 Diamond Sword + 2 Sharpness − 3 Iron Armour = 8")


def test_a_building_shows_its_challenge_is_fought_out_and_gives_its_chest(new_player, screen):
    you = {"weapon": "diamond_sword", "armour": "diamond_armour"}
    player = seated(new_player, position(you, FAR, buildings=[{"site": "outpost"}]), screen)

    player.press(player.deed("explore"))
    expect(player.dialog("Pillager Outpost")).to_contain_text("3 monsters guard it")
    expect(player.dialog("Pillager Outpost")).to_contain_text("Crossbow")
    player.press(player.button("Go in"))
    player.page.wait_for_selector('main[data-question="fight"]')
    played(player, ("step", 3), ("attack", 10))
    player.press(player.button("Fight it out for me"))

    expect(player.button("Take it all")).to_be_visible()
    assert player.state(0)["explored"] == 1 and len(player.state(0)["loot"]) == 6


def long_fight(new_player, screen, **how):
    """One of 48 rounds, in which nothing can go wrong."""
    buildings = [{"site": "outpost", "monsters": ["slime", "spider", "spider"]}]
    game = position({"effects": {"immunity": 1}}, FAR, buildings=buildings)
    game.apply(("explore",))
    return seated(new_player, game, screen, **how)


def handed_over(player):
    step = player.page.locator("main").get_attribute("data-step")
    player.press(player.button("Fight it out for me"))
    player.page.wait_for_selector(f'main:not([data-step="{step}"])')


def is_handed_back(player):
    """The fight is the player's again, and stays as it is for longer than a move would take."""
    expect(player.button("Fight it out for me")).to_be_visible()
    before = kt.dumps(player.game)
    player.page.wait_for_timeout(700)
    return kt.dumps(player.game) == before and player.question == "fight"


@pytest.mark.parametrize("speed", ["instant", repeat("normal")])
def test_fighting_it_out_is_stopped_by_touch_by_key_and_by_a_reload(new_player, speed):
    player = long_fight(new_player, PHONE, speed=speed)

    for stop in (
        lambda: player.press(player.button("Stop")),
        lambda: player.page.keyboard.press("f"),
        lambda: player.page.keyboard.press("Escape"),
        player.page.reload,
    ):
        handed_over(player)
        stop()
        assert is_handed_back(player)


def test_fighting_it_out_does_not_go_on_after_an_undo(new_player):
    player = long_fight(new_player, DESKTOP)
    player.ignore_errors("409")  # A move may overtake it.
    handed_over(player)

    player.press(player.page.locator('[data-panel="undo"]'))

    assert is_handed_back(player)


def test_a_lost_fight_is_left_at_once_and_a_loss_is_said_before_it_is_suffered(new_player, screen):
    you = {"weapon": "trident", "armour": "iron_armour", "hand": ["bread", "bow", "defence"]}
    player = seated(new_player, position(you, FAR, buildings=[{"site": "mansion"}]), screen)
    before, costs = player.state(0), player.named("status", "What it costs you")

    player.press(player.held("Bow"))
    expect(costs).to_have_text("You will lose Trident.")
    played(player, ("explore",))
    expect(player.prompt).to_contain_text("This fight looks lost")
    handed_over(player)

    expect(player.log).to_contain_text("You fled.")
    assert player.state(0) == before

    played(player, ("end",), ("explore",), ("guard",))
    expect(player.log).to_contain_text("Round 2: your turn")
    player.press(player.button("Flee"))
    expect(costs).to_have_text("Raised Defences lost: 1.")
    player.press(player.button("Flee"))
    player.page.wait_for_selector('main[data-question="turn"]')


def test_tools_shots_and_trades_are_made_by_touch_and_what_is_grey_says_why(new_player):
    hand = ["wind_charge", "poison_arrow", "rotten_flesh", "bread"]
    you = {"weapon": "crossbow", "charge": "ready", "hand": hand, "loot": ["ender_pearl"]}
    game = position(you, {"cell": 55}, buildings=[{"site": "village", "explored": True}])
    player = seated(new_player, game)

    player.press(player.held("Bread"))
    expect(player.prompt).to_contain_text("full health")
    played(player, ("trade", "rotten_flesh"), ("play", "wind_charge", 1), ("push", 58))
    played(player, ("shoot", "poison_arrow", 1), ("jump", "ender_pearl", 4), ("discard", "weapon"))

    own, foe = player.state(0), player.state(1)
    assert (own["cell"], own["weapon"], foe["cell"], foe["health"]) == (4, None, 58, 16)


def test_an_attack_is_shown_before_it_is_answered(new_player):
    game = position({"hand": ["defence"]}, {"weapon": "iron_sword", "hand": ["attack"]}, active=1)
    player = seated(new_player, game)

    expect(player.prompt).to_contain_text("attacks for 6")
    player.play(("defend",))

    assert player.state(0)["health"] == 20
    expect(player.log).to_contain_text("Medium bot attacked you.You stopped it")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("screen", "choices"), [(DESKTOP, ["2"]), (PHONE, ["4", "Brisk"])], ids=["two", "four"]
)
def test_a_whole_game(new_player, screen, choices):
    player = from_home(new_player, screen, *choices)

    def look():
        assert player.fits_the_screen() and player.raw_words() == []

    assert player.play_to_the_end(kt.bot("medium", seed=1), look) > 20
    expect(player.page.locator(VERDICT)).to_be_visible()
