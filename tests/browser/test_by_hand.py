"""Cards that are played by hand, in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import KEYBOARD, PHONE
from tests.browser.russian import RUSSIAN
from tests.by_hand.tables import PIPER, berserk_game, heroes_game
from tests.games.berserk.scenario import KNIGHT
from tests.games.heroes.scenario import FOE_HERO, spell

WORDS = "Wound the enemy hero once for each <b>verse</b>."
BALLAD = spell(f"By hand: {WORDS}", "Ballad")


def wound_the_enemy_hero(player, times):
    player.touch_piece(1)
    player.press(player.button("Wound"))
    for _ in range(times - 1):
        player.press(player.button("More"))
    player.press(player.button("Do it"))


def test_two_people_finish_a_game_in_which_a_card_is_played_by_hand(new_player, server):
    game = heroes_game({"hand": [BALLAD]}, {"hero": FOE_HERO(wounds=18)})
    id, tokens = server.create_table_with_friends(game)
    ada, bob = new_player(PHONE), new_player(KEYBOARD)
    for player, token in zip((ada, bob), tokens, strict=True):
        player.take_seat(id, token)

    assert ada.await_question() == "main"
    ada.play(("play", "Ballad"))
    expect(ada.page.get_by_role("dialog")).to_contain_text(WORDS)
    ada.press(ada.button("A card in play"))
    wound_the_enemy_hero(ada, 3)
    expect(bob.log).to_contain_text("Foe Hero took 3 wounds.")
    bob.press(bob.page.get_by_role("dialog").get_by_role("button", name="Contest"))
    expect(ada.log).to_contain_text("contested an act by hand")
    ada.press(ada.button("A card in play"))
    wound_the_enemy_hero(ada, 2)
    bob.press(bob.page.get_by_role("dialog").get_by_role("button", name="Go on"))

    expect(ada.page.locator("dialog[open] [data-verdict]")).to_be_visible()
    assert ada.game.result.winners == (0,)
    assert ada.game.view(None)["sides"][1]["hero"]["wounds"] == 20


def test_a_creature_is_moved_by_touching_it_and_a_cell_in_russian(new_player):
    player = new_player(PHONE | RUSSIAN, BerserkPlayer)
    player.sit_at(berserk_game([PIPER.at("A1")], [KNIGHT.at("C5")]))

    expect(player.piece(2)).to_have_accessible_name(re.compile("разыгрывается вручную"))
    player.press(player.button("Вручную"))
    player.touch_piece(3)
    player.press(player.button("Переместить"))
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press(player.button("Отмена"))
    player.touch_piece(3)
    player.press(player.button("Переместить"))
    player.press(player.button("B2"))

    expect(player.log).to_contain_text("действие вручную")
    assert player.game.view(None)["pieces"][1]["cell"] == 6
    assert player.hidden_buttons() == []
