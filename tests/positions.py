"""Positions for tests of the server and the page, with cards that no rebalancing will change."""

from pathlib import Path

import kitchentable as kt

CARDS = Path(__file__).with_name("cards.csv")


def position(you, foe, active=0):
    sides = [
        {"hero": hero, "coins": 5, "deck": ["Pawn"] * 8, **side}
        for hero, side in (("Ada", you), ("Bea", foe))
    ]
    return kt.new_game("heroes", seed=1, cards=CARDS, position={"sides": sides, "active": active})
