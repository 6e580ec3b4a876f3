"""The questions that a card's text raises. The three card games answer them by the same code."""

import re
from pathlib import Path

from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.effects.resolution import AboutEffect
from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import KEYBOARD, PHONE
from tests.browser.russian import RUSSIAN
from tests.browser.second_tap import tap_twice
from tests.test_languages import ROOT

CARDS = Path(__file__).with_name("questions.csv")


def sit(player, you, foe=None):
    sides = [
        {"hero": hero, "coins": 5, "deck": ["Pawn"] * 4, **side}
        for hero, side in (("Ada", you), ("Bea", foe or {}))
    ]
    player.sit_at(kt.new_game("heroes", seed=1, cards=CARDS, position={"sides": sides}))
    player.await_question()


def asked(player, question):
    expect(player.page.locator("main[data-question]")).to_have_attribute("data-question", question)


def own_side(player):
    return player.game.view(0)["sides"][0]


def test_a_deck_is_sorted_and_searched_in_russian_on_a_phone(new_player):
    player = new_player(PHONE | RUSSIAN)
    sit(player, {"hand": ["Omen", "Muster"], "deck": ["Grunt", "Pawn", "Titan"]})
    sheet = player.named("region", "Ваш выбор")

    def play(card):
        player.press(player.page.locator(f"[data-card={card}]"), position={"x": 14, "y": 60})
        player.press(player.button("Разыграть"))

    play("Omen")
    assert tap_twice(player, sheet.get_by_role("button", name="Титан")) == 1
    expect(sheet.locator("[data-look=picked]")).to_contain_text("1-я")
    player.page.reload()
    expect(sheet).to_contain_text("лягут на верх колоды")
    expect(sheet.locator("[data-look=picked]")).to_contain_text("Титан")
    player.press(sheet.get_by_role("button", name="Пешка"))
    asked(player, "main")
    assert [one["card"] for one in own_side(player)["known_deck"]] == ["Titan", "Pawn", "Grunt"]
    expect(player.button("Известно карт: 3")).to_be_visible()

    play("Muster")
    expect(sheet.locator("[data-look=unfit]")).to_have_count(2)
    assert player.fits_the_screen()
    player.press(sheet.get_by_role("button", name="Рубака"))
    expect(player.page.locator("[data-card=Grunt]")).to_be_visible()


def test_x_is_chosen_and_divided_by_keyboard(new_player):
    player = new_player(KEYBOARD)
    sit(player, {"hand": ["Blaze"]}, {"creatures": ["Grunt", "Titan"]})
    expect(player.held("Blaze")).to_contain_text("X+1")

    player.play(("play", "Blaze"))
    expect(player.prompt).to_contain_text("X = 4")
    player.press(player.button("Less"))
    expect(player.prompt).to_contain_text("X = 3. Pay X coins.")
    player.press(player.button("Confirm"))
    asked(player, "sharer")
    player.play(("target", 2))
    player.press(player.button("More"))
    expect(player.piece(2)).to_have_attribute("data-share", "2")
    player.press(player.button("Confirm"))

    asked(player, "main")
    assert [one["wounds"] for one in player.game.view(0)["sides"][1]["creatures"]] == [2, 1]
    assert own_side(player)["open_coins"] == 1


def test_targets_stop_short_and_a_card_is_used_from_the_graveyard(player):
    sit(player, {"hand": ["Brand"], "creatures": ["Grunt", "Pawn"], "graveyard": ["Ghost"]})

    player.play(("play", "Brand"))
    player.play(("target", 2))
    expect(player.piece(2)).to_have_attribute("data-share", "✓")
    player.press(player.button("No more targets"))
    asked(player, "main")
    player.piece(2).hover()
    expect(player.close_up).to_contain_text("Counters, +1/+1: 1.")
    expect(player.close_up).to_contain_text("Grumpy. When this attacks, gain 1 prayer. Not a")

    player.press(player.button("Abilities in your hand and graveyard: 1"))
    player.press(player.page.get_by_role("dialog").get_by_role("button", name="Pay 1"))
    expect(player.held("Ghost")).to_be_visible()


def test_x_is_forecast_as_it_is_set_and_can_be_undone(player):
    sit(player, {"hand": ["Bolt"]}, {"creatures": ["Titan"]})
    player.play(("play", "Bolt", 2))
    player.press(player.button("Less"))
    expect(player.page.locator("main")).to_contain_text("Titan takes 4")
    player.play(("number", 2))
    asked(player, "main")

    player.press(player.button("Undo my last move"))

    expect(player.prompt).to_contain_text("X = 5")


def test_the_dead_are_revived_on_a_chosen_cell_in_berserk(new_player, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text(
        "name,element,cost,elite,life,moves,weak,medium,strong,text\n"
        "Waker,,4,,8,1,1,2,3,Close: Revive a dead ally next to this.\n"
        "Sleeper,,4,,8,1,1,2,3,\n"
    )
    sides = [
        {"creatures": [{"card": "Waker", "cell": cell}], "graveyard": ["Waker", "Sleeper"]}
        for cell in ("C3", "C5")
    ]
    game = kt.new_game("berserk", 1, cards=cards, position={"sides": sides})
    game.apply(next(action for action in game.actions() if action[0] == "use"))
    player = new_player(PHONE, BerserkPlayer)
    player.sit_at(game)
    asked(player, "dead")

    player.play(("recover", "Sleeper"))
    asked(player, "cell")
    cells = player.game.actions()
    expect(player.page.locator("[data-glow=target]")).to_have_count(len(cells))
    player.play(cells[-1])

    [revived] = [one for one in player.game.view(0)["pieces"] if one["card"] == "Sleeper"]
    assert revived["cell"] == cells[-1][1]


def test_the_page_knows_every_question_that_an_effect_can_raise():
    def tags(kind):
        return {tag for one in kind.__subclasses__() for tag in (one.tag, *tags(one))}

    kt.new_game("berserk")
    listed = re.findall(r'(\w+)[":]', (ROOT / "web/src/table/cards/input/questions.ts").read_text())
    # These are answered by the verbs of their actions, whatever the question.
    by_verb = {"cell", "deflect", "grave", "number", "place", "search", "share", "under"}
    assert tags(AboutEffect) - set(listed) <= by_verb


def test_a_game_that_a_card_ends_says_so(player):
    sit(player, {"hand": ["Triumph"]})
    player.play(("play", "Triumph"))
    expect(player.page.get_by_role("dialog")).to_contain_text("A card's text decided the game.")
