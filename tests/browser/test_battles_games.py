"""Fantasy Battles from the home page: its options, its openings and whole games."""

import itertools

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.games import spec_of
from tests.browser.battles_driver import RESULT, UNDRAWN, BattlesPlayer
from tests.browser.driver import DESKTOP, PHONE
from tests.effort import repeat


def starts(**options):
    try:
        kt.new_game("battles", seed=1, **options)
    except ValueError:
        return False
    return True


def test_the_home_page_offers_every_game_that_starts_and_no_other(player):
    scripts = []
    player.tab.listen("request", lambda request: scripts.append(request.url))
    player.go_home()
    player.choose("Fantasy Battles")
    choices = [spec_of("battles").choices[name] for name in ("rules", "players", "battlefield")]

    def radios(name):
        group = player.page.get_by_role("group", name=name, exact=True)
        group.wait_for()
        for radio in group.locator("label").all():
            radio.click()
            yield radio.inner_text().lower().replace(" ", "_")

    offered = {
        (rules, {"two": 2, "three": 3, "four": 4}[players], battlefield)
        for rules in radios("Rules")
        for players in radios("Players")
        for battlefield in radios("Battlefield")
    }

    assert offered == {
        (rules, players, battlefield)
        for rules, players, battlefield in itertools.product(*choices)
        if battlefield != "usual" and starts(rules=rules, players=players, battlefield=battlefield)
    }
    assert not any("SolidTable" in url for url in scripts)


@pytest.mark.parametrize(
    ("choices", "screen"),
    [
        (["Tradition"], DESKTOP),
        repeat(["Classic", "Three"], DESKTOP),
        repeat(["Castle"], PHONE),
        (["Ultra"], PHONE),
    ],
    ids=["tradition", "classic", "castle", "ultra"],
)
def test_an_opening_is_played_and_outlasts_a_reload(new_player, choices, screen):
    general = BattlesPlayer(new_player(screen))
    general.start_from_home(*choices, "Hot-seat")

    general.play_until("manoeuvre")
    general.answer("manoeuvre")
    question = general.await_question()
    told = general.log.text_content()
    general.page.reload()

    assert general.await_question() == question
    expect(general.log).to_have_text(told)
    expect(general.page.locator("[data-table=flat]")).to_be_visible()
    assert general.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("choices", "screen"),
    [
        (["Tradition"], DESKTOP),
        (["Classic"], PHONE),
        (["Classic", "Four"], DESKTOP),
        (["Castle"], PHONE),
        (["Ultra"], PHONE),
        (["Empire", "Ford"], DESKTOP),
    ],
    ids=["tradition", "classic", "classic for four", "castle", "ultra", "empire"],
)
def test_a_whole_game(new_player, choices, screen):
    general = BattlesPlayer(new_player(screen))
    general.start_from_home(*choices)

    answered = general.play_until()

    assert "manoeuvre" in answered
    assert general.player.game.over
    expect(general.page.locator(RESULT)).to_be_visible()


@pytest.mark.soak
def test_a_whole_game_on_the_3d_table(new_player, screen):
    general = BattlesPlayer(new_player(screen), webgl=True)
    general.player.tab.run_on_load(UNDRAWN)
    general.start_from_home("Tradition")

    answered = general.play_until()

    assert "shooting" in answered and general.player.game.over
    expect(general.page.locator("canvas[data-engine^=three]")).to_be_attached()
