"""Every fall of the dice (B17-B19). The Knight strikes 1-2-4, and the Ogre 3-5-7."""

from collections import Counter
from itertools import product

import pytest

from kitchentable.core.game import state_of
from kitchentable.core.preview import preview
from kitchentable.games.berserk import SPEC
from tests.games.berserk.scenario import (
    GUARD,
    KNIGHT,
    MOUSE,
    OGRE,
    VERBS,
    creature,
    duel,
    load_dice,
    position,
)
from tests.games.scenario import FOE, YOU

FACES = range(1, 7)
# A row for each of the attacker's faces, a column for each of the defender's. Each cell is the
# wounds dealt and taken; after a slash, those if the blow is weakened.
RESULTS = """
    10     10     00     03     15/03  05
    10     10     10     00     03     15/03
    23/10  10     10     10     00     03
    20     23/10  10     10     10     00
    43/20  20     23/10  10     03     10
    40     43/20  20     23/10  10     03
"""
CELLS = [line.split() for line in RESULTS.strip().splitlines()]


def results(die, other_die):
    return [tuple(map(int, pair)) for pair in CELLS[die - 1][other_die - 1].split("/")]


def struck(dice, rules="old", attacker=KNIGHT, target=OGRE):
    table = position([attacker.at("C3")], [target.at("C4")], dice=rules)
    table.strike(attacker, target, dice)
    return table


@pytest.mark.parametrize("die", FACES)
def test_b18_every_pair_of_dice_under_the_old_rules(die):
    for other_die in FACES:
        expected = results(die, other_die)
        for choice, wounds in zip(("full", "weaken"), expected, strict=False):
            table = struck((die, other_die))
            if len(expected) == 2:
                assert table.asked == (YOU if die > other_die else FOE, "weaken")
                table.do("weaken", choice)
            assert table.wounds(OGRE, KNIGHT) == wounds
            assert table[KNIGHT].closed and not table[OGRE].closed


@pytest.mark.parametrize("die", FACES)
def test_b19_every_pair_of_dice_under_the_new_rules_is_the_weakened_result(die):
    for other_die in FACES:
        wounds = struck((die, other_die), "new").wounds(OGRE, KNIGHT)
        assert wounds == results(die, other_die)[-1] and 0 in wounds


def test_b18_blows_land_together():
    rat = creature("Rat", life=1)
    table = position([MOUSE.at("C3"), KNIGHT.at("A1")], [rat.at("C4"), OGRE.at("A6")])

    table.strike(MOUSE, rat, (3, 1))
    table.do("weaken", "full")

    assert (table.you.graveyard, table.foe.graveyard) == (["Mouse"], ["Rat"])


def test_b17_a_strike_on_a_closed_creature_always_lands_and_gets_no_answer():
    for die, wounds in zip(FACES, (1, 1, 1, 2, 2, 4), strict=True):
        table = duel(closed=True)
        table.strike(KNIGHT, OGRE, (die, 6))
        assert table.wounds(OGRE, KNIGHT) == (wounds, 0)


@pytest.mark.parametrize(("card", "verb"), VERBS)
def test_b17_a_missile_always_lands_with_its_own_strengths(card, verb):
    for die, wounds in zip(FACES, (2, 2, 2, 3, 3, 5), strict=True):
        table = position([card.at("C2")], [OGRE.at("C4")])
        table.attack(verb, card, OGRE, (die, 6))
        assert table.wounds(OGRE, card) == (wounds, 0)


def test_keyword_attack_experience_adds_one_to_its_strikes_alone():
    veteran = creature("Veteran", "Attack experience. Shot 2-3-5.")
    assert struck((6, 1), attacker=veteran).wounds(OGRE) == (4,)
    assert struck((3, 1), attacker=veteran).wounds(OGRE, veteran) == (2, 0)
    assert struck((1, 3), attacker=OGRE, target=veteran).wounds(veteran, OGRE) == (0, 0)

    table = duel(veteran, closed=True)
    table.strike(veteran, OGRE, (3, 1))
    assert table.wounds(OGRE) == (2,)
    table = position([veteran.at("C1")], [OGRE.at("C4")])
    table.attack("shoot", veteran, OGRE, (3, 1))
    assert table.wounds(OGRE) == (2,)


def test_keyword_defence_experience_adds_one_when_it_meets_a_strike():
    veteran = creature("Veteran", "Defence experience.")

    assert struck((1, 2), target=veteran).wounds(veteran, KNIGHT) == (0, 0)
    assert struck((1, 6), target=veteran).wounds(veteran, KNIGHT) == (0, 2)
    assert struck((1, 2), attacker=veteran).wounds(OGRE) == (1,)


def test_b18_a_tie_on_seven_is_a_high_tie():
    one, other = creature("One", "Attack experience."), creature("Other", "Defence experience.")

    assert struck((6, 6), attacker=one, target=other).wounds(other, one) == (0, 1)
    assert struck((4, 4), attacker=one, target=other).wounds(other, one) == (0, 1)
    assert struck((3, 3), attacker=one, target=other).wounds(other, one) == (1, 0)


def test_keyword_shooting_experience_adds_one_to_a_missile():
    marksman = creature("Marksman", "Shot 2-3-5, Shooting experience.")
    for die, wounds in ((2, 2), (3, 3), (5, 5), (6, 5)):
        table = position([marksman.at("C1")], [OGRE.at("C4")])
        table.attack("shoot", marksman, OGRE, (die, 1))
        assert table.wounds(OGRE) == (wounds,)


def test_the_preview_of_a_strike_gives_the_exact_odds_with_and_without_a_defender():
    table = position([KNIGHT.at("C3")], [OGRE.at("C4"), GUARD.at("B4")], dice="new")
    knight, ogre, guard = (table[card].id for card in (KNIGHT, OGRE, GUARD))

    outcomes = preview(SPEC.previewer, table.game, [("strike", knight, ogre)])

    odds = Counter()
    for outcome in outcomes:
        if outcome["answer"] == ["allow"]:
            wounds = {harm["piece"]: harm["wounds"] for harm in outcome["harm"]}
            odds[wounds.get(ogre, 0), wounds.get(knight, 0)] += outcome["chance"] * 36
    assert odds == pytest.approx(Counter(results(*dice)[-1] for dice in product(FACES, FACES)))
    assert {tuple(outcome["answer"]) for outcome in outcomes} == {("allow",), ("defend", guard)}


@pytest.mark.parametrize("choice", ["full", "weaken"])
@pytest.mark.parametrize("dice", [(5, 1), (3, 1), (1, 5)], ids=str)
def test_b19_each_choice_names_the_wounds_that_get_through_armour(dice, choice):
    mailed = creature("Mailed", "Armour 1.")
    plated = creature("Plated", "Armour 2.", weak=3, medium=5, strong=7)
    table = struck(dice, attacker=mailed, target=plated)
    own, other = (mailed, plated) if table.game.to_move == YOU else (plated, mailed)
    label = table.game.describe((choice,))

    table.do("weaken", choice)

    assert label.endswith(f"deal {table[other].wounds}, take {table[own].wounds}")


def test_b19_armour_that_an_earlier_blow_used_up_is_not_counted_again():
    plated = creature("Plated", "Armour 3.")
    table = position([KNIGHT.at("C3"), GUARD.at("B3")], [plated.at("C4")])
    table.strike(GUARD, plated, (4, 1))

    table.strike(KNIGHT, plated, (5, 1))

    assert table.game.describe(("full",)) == "Strike in full: deal 3, take 1"


@pytest.mark.parametrize(
    ("text", "closed", "told"),
    [
        ("", False, "One rolled 6 + 1 = 7 against Other's 2."),
        ("Defence experience.", False, "One rolled 6 + 1 = 7 against Other's 2 + 1 = 3."),
        ("", True, "One rolled 6 + 1 = 7."),
    ],
)
def test_a_roll_is_told_as_its_die_and_its_bonus(text, closed, told):
    one, other = creature("One", "Attack experience."), creature("Other", text)
    table, events = duel(one, other, closed=closed), []
    load_dice(table.game, 6, 2)

    table.game.apply(("strike", table[one].id, table[other].id), events)

    state, roll = state_of(table.game), next(e for e in events if e.key in ("die", "dice"))
    values = state.with_names(roll.values, ["Ann", "Bea"])
    assert state.phrasebook.say({"key": f"event.{roll.key}", "values": values}) == told
