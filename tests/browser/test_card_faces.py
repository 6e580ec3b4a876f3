"""Type is sized by counting letters, so each card is measured in the browser."""

import pytest

import kitchentable as kt
from kitchentable.games import spec_of
from tests.browser.driver import DESKTOP
from tests.browser.russian import RUSSIAN
from tests.effort import repeat


def with_every_card(game):
    """Gives a game with them all in one pile, and their number."""
    cards = [card.name for card in spec_of(game).library.bundled if card.kind != "hero"]
    if game == "berserk":
        sides = [{"creatures": [{"card": "Pack Mule", "cell": cell}]} for cell in ("C3", "C6")]
        sides[0]["graveyard"] = cards
    else:
        sides = [{"deck": cards}, {}]
    return kt.new_game(game, position={"sides": sides}), len(cards)


@pytest.mark.parametrize("language", [RUSSIAN, repeat({})], ids=["russian", "english"])
@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_every_bundled_cards_name_and_text_fit_its_frame(new_player, game, language):
    player, (table, count) = new_player(DESKTOP | language), with_every_card(game)
    player.sit_at(table)

    player.page.locator(f'button[aria-label*="{count}"]').first.click()

    player.page.locator("dialog li").nth(count - 1).wait_for(state="attached")
    boxes, spilling = player.spilling_text()
    assert boxes.count() >= count
    assert spilling == []
