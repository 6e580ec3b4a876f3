"""Each game by hand, from the home page to its end, on each screen and in each language."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.battles_driver import RESULT, BattlesPlayer
from tests.browser.driver import DESKTOP, KEYBOARD, PHONE
from tests.browser.players import PLAYERS
from tests.browser.russian import RUSSIAN, english_words
from tests.games.large import LARGE_GAMES

pytestmark = pytest.mark.soak

WAYS = {
    "desktop": DESKTOP,
    "phone": PHONE,
    "desktop-russian": DESKTOP | RUSSIAN,
    "phone-russian": PHONE | RUSSIAN,
    "keyboard": KEYBOARD,
}


def faults(player):
    words = english_words(player) if player.russian else player.raw_words()
    words += [f"hidden: {name}" for name in player.hidden_buttons()]
    return {*words, *([] if player.fits_the_screen() else [f"too wide at {player.question}"])}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", LARGE_GAMES)
def test_a_whole_game(new_player, game, way):
    player, found = new_player(WAYS[way], PLAYERS[game]), set()
    general = BattlesPlayer(player)
    player.remember("home", {"game": game})
    player.go_home()
    player.press(player.button("Play"))

    def look():
        found.update(faults(player))

    if game == "battles":
        moves = len(general.play_until(each=look))
    else:
        moves = player.play_to_the_end(kt.bot("medium", seed=1), look)

    expect(player.page.locator(RESULT)).to_be_visible()
    assert moves > 5 and player.game.over
    assert found | faults(player) == set()
