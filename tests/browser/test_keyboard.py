"""Playing by keyboard alone, and following the game as a screen reader does.

Battles has its own test of this, since its table is pointed at and not pressed.
"""

import pytest

import kitchentable as kt
from tests.browser.driver import KEYBOARD, PHONE
from tests.browser.players import PLAYERS
from tests.effort import rounds

MOVES = len(rounds(8))


def well_under_way(game, decisions):
    game, bot = kt.new_game(game, seed=4), kt.bot("medium", seed=4)
    while decisions > 0 or game.to_move or not game.settled:
        game.apply(bot.choose(game))
        decisions -= 1
    return game


@pytest.mark.parametrize("game", [game for game in PLAYERS if game != "battles"])
def test_a_few_moves_are_made_by_keyboard_and_told_in_the_log(new_player, game):
    player, bot = new_player(KEYBOARD, PLAYERS[game]), kt.bot("medium", seed=1)
    player.sit_at(well_under_way(game, 60 if game == "berserk" else 30))

    for _ in range(MOVES):
        assert player.await_question()
        assert player.prompt.inner_text().strip()
        player.play(player.next_move(bot))

    # A phone has no room for the log, but one that is not displayed is not read out either.
    player.page.set_viewport_size(PHONE["viewport"])
    assert player.page.get_by_role("log").locator("p").count() > MOVES / 2
