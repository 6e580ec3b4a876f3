"""Berserk in the browser: marks on cells, chosen rows, and the other types of card."""

import re

from playwright.sync_api import expect

from tests.browser.berserk import BerserkPlayer
from tests.games.berserk.scenario import GUARD, OGRE, creature, game_of
from tests.games.berserk.test_card_types import FERRET, MARSH, TICK, TOWER

TORCH = creature(
    "Torch",
    "Formation: Shield against shots. "
    "Action: Choose an empty cell, then put a bonfire mark on the chosen cells.",
)
STORM = creature(
    "Storm",
    "Formation. Action: Choose a row. "
    "At the start of your next turn, deal 2 wounds to each card on the chosen cells.",
)
FROG = creature(
    "Frog", "Can jump up to 2 cells instead of moving. When this jumps, put a prey mark on this."
)


def test_cells_are_chosen_by_touch_and_show_what_lies_on_them(new_player, screen):
    yours = [
        TORCH.at("B2"),
        STORM.at("C2"),
        FROG.at("E2"),
        TOWER.at("A1"),
        MARSH(),
        FERRET.at("B2"),
    ]
    foes = [OGRE.at("C5"), GUARD.at("A5"), TICK.at("C2")]
    player = new_player(screen, BerserkPlayer)
    player.sit_at(game_of([{"creatures": yours}, {"creatures": foes}]), ("me", "bot:easy"))
    id = {piece["card"]: piece["id"] for piece in player.game.view(0)["pieces"]}

    for action in (
        *(("use", id["Torch"], 0), ("cell", 11)),
        *(("use", id["Storm"], 0), ("cell", 22)),
        *(("move", id["Frog"], 14), ("mode", 1)),
        ("use", id["Marsh"], 0, id["Tick"]),
    ):
        player.await_question()
        player.play(action)
    player.await_question()

    expect(player.piece(-1 - 11)).to_have_attribute("title", "A bonfire mark. (Torch)")
    expect(player.piece(id["Ogre"])).to_have_accessible_name(re.compile(r"\(Storm\)"))
    expect(player.piece(id["Frog"])).to_have_accessible_name(re.compile("prey mark"))
    assert player.fits_the_screen() and player.raw_words() == []
