"""The questions that a card's text raises. The three card games answer them by the same code."""

from pathlib import Path

from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import KEYBOARD, PHONE
from tests.browser.russian import RUSSIAN

CARDS = Path(__file__).with_name("questions.csv")


def sit(player, you, foe=None):
    sides = [
        {"hero": hero, "coins": 5, "deck": ["Pawn"] * 4, **side}
        for hero, side in (("Ada", you), ("Bea", foe or {}))
    ]
    player.sit_at(kt.new_game("heroes", seed=1, cards=CARDS, position={"sides": sides}))
    player.await_question()


def asked(player, question):
    expect(player.page.locator("main")).to_have_attribute("data-question", question)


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
    player.press(sheet.get_by_role("button", name="Титан"))
    expect(sheet.locator("[data-look=picked]")).to_contain_text("1-я")
    player.page.reload()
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


def test_a_creature_is_moved_to_a_chosen_cell_in_berserk(new_player, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text(
        "name,element,cost,elite,life,moves,weak,medium,strong,text\n"
        "Herder,,4,,8,1,1,2,3,Close: Move target enemy creature to an adjacent empty cell.\n"
    )
    sides = [{"creatures": [{"card": "Herder", "cell": cell}]} for cell in ("C3", "C5")]
    game = kt.new_game("berserk", 1, cards=cards, position={"sides": sides})
    game.apply(next(action for action in game.actions() if action[0] == "use"))
    player, answer = new_player(PHONE, BerserkPlayer), game.actions()[-1]
    player.sit_at(game)
    asked(player, "cell")

    expect(player.page.locator("[data-glow=target]")).to_have_count(len(game.actions()))
    player.play(answer)

    assert player.game.view(0)["pieces"][1]["cell"] == answer[1]
