"""Picking creatures by where they stand."""

import pytest

from tests.cards.designer import BERSERK, card_of, mistakes_in
from tests.games.berserk.scenario import HAWK, KNIGHT, OGRE, PAGE, creature, position

CELLS = ("A1", "C2", "B3", "E3", "C4", "D4", "C5", "A6")
"""The first four are yours, and the card with the text is on C3."""


@pytest.mark.parametrize(
    ("words", "cells"),
    [
        ("each creature within 2 cells", "C2 B3 E3 C4 D4 C5"),
        ("each creature exactly 2 cells away", "E3 D4 C5"),
        ("each creature next to it", "C2 B3 C4 D4"),
        ("each creature diagonally adjacent to this", "D4"),
        ("each creature in the same row as this", "B3 E3"),
        ("each enemy in its column", "C4 C5"),
        ("the creature in front of this", "C4"),
        ("the creature behind this", "C2"),
        ("each enemy in the front row", "C4 D4"),
        ("each creature in your back row", "A1"),
        ("each creature on the enemy half", "C4 D4 C5 A6"),
        ("each creature on the edge", "A1 E3 A6"),
        ("each enemy nearest to this", "C4"),
    ],
)
def test_b28_a_place_picks_those_who_stand_there_and_no_flyer(words, cells):
    caster = creature("Caster", f"Close: Deal 1 wound to {words}.")
    cards = {cell: creature(f"On {cell}") for cell in CELLS}
    placed = [card.at(cell) for cell, card in cards.items()]
    table = position([caster.at("C3"), *placed[:4]], [*placed[4:], HAWK])

    table.use(caster)

    assert {cell for cell, card in cards.items() if table[card].wounds} == set(cells.split())
    assert table.wounds(caster, HAWK) == (0, 0)


def test_a_place_can_be_reckoned_from_the_target_of_a_strike():
    brute = creature("Brute", "When this strikes, deal 2 wounds to the creature behind the target.")
    table = position([brute.at("C3"), KNIGHT.at("C2")], [OGRE.at("C4", closed=True), PAGE.at("C5")])

    table.strike(brute, OGRE)

    assert table.wounds(KNIGHT, OGRE, PAGE) == (0, 1, 2)


def test_a_chosen_row_is_that_of_any_creature():
    drake = creature("Drake", "Flying. Close: Deal 2 wounds to each creature in a chosen row.")
    table = position([drake], [OGRE.at("A4"), PAGE.at("E4"), KNIGHT.at("A5")])

    table.use(drake, OGRE)

    assert table.wounds(OGRE, PAGE, KNIGHT) == (2, 2, 0)


@pytest.mark.parametrize(
    "text",
    [
        "While in your front row, this gets +2 strike.",
        "While there are no allies next to it, gets +2 strike.",
        "If this moved 2 or more cells this turn, this gets +2 strike.",
        "This gets +1 strike for each cell it moved this turn.",
        "Если рядом с ним нет союзников, получает +2 к удару.",
    ],
)
def test_a_bonus_follows_its_creature_as_that_moves(text):
    rider = creature("Rider", text, moves=2)
    table = position([rider.at("C1"), KNIGHT.at("B1")], [OGRE.at("C6")])
    assert table[rider].strike == [1, 2, 4]

    table.move(rider, "C3")

    assert table[rider].strike == [3, 4, 6]


def test_next_to_this_is_adjacent():
    texts = ("Allies next to him get +1 strike.", "Adjacent allies get +1 strike.")

    assert len({card_of(text, vocabulary=BERSERK).text for text in texts}) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Your creatures get +1 strike for each ally next to them.", "refers to nothing"),
        ("Flying. Close: Close target enemy within 2 cells.", "off the grid"),
        ("Flying. Close: Move 1 cell.", "off the grid"),
        ("Close: Summon a Rat with 2 life.", "its life and its strike"),
        ("When this dies, throw for 2, range 1.", "can hit nothing"),
    ],
)
def test_what_could_never_work_is_refused(text, said):
    assert said in str(mistakes_in(text, vocabulary=BERSERK)[0])
