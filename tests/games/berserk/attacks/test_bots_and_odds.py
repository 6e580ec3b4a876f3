"""The bots and the preview of odds, in a game by the Extended Rules."""

from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.preview import preview
from kitchentable.games.berserk import SPEC
from tests.games.berserk.scenario import ARCHER, GUARD, KNIGHT, OGRE, PAGE, creature, position


def choice(table):
    return kt.bot("medium", seed=0).choose(table.game)


def test_a_bot_does_not_shoot_at_a_shield_or_at_its_own_side():
    warded = creature("Warded", "Shield against shots.", life=1)
    table = position(
        [ARCHER.at("C1"), PAGE.at("A3", closed=True)], [warded.at("C6"), OGRE.at("A6")]
    )
    assert choice(table) == ("shoot", table[ARCHER].id, table[OGRE].id)


@pytest.mark.parametrize(("verb", "saves"), [("Lower", True), ("Raise", False)])
def test_a_bot_uses_an_instant_only_to_its_gain(verb, saves):
    aide = creature("Aide", f"Instant, action: {verb} a simple strike against target ally by 3.")
    table = position([OGRE.at("C3")], [GUARD.at("C4", closed=True, wounds=17), aide.at("A6")])
    table.strike(OGRE, GUARD)
    assert (choice(table)[0] == "use") is saves


def test_a_bot_redirects_a_blow_from_a_card_that_it_would_kill():
    text = "When this declares an attack, let your opponent deflect an attack to target enemy."
    giant = creature("Giant", text)
    foes = [KNIGHT.at("C4", closed=True, wounds=19), PAGE.at("A6", closed=True)]
    table = position([giant.at("C3")], foes)
    table.strike(giant, KNIGHT)
    assert table.asked[1] == "deflect"
    assert choice(table) == ("target", table[PAGE].id)


def test_the_odds_of_an_ability_count_every_modifier():
    text = "This adds 1 to its dice. Action: Make a special strike at target enemy for 1-2-4."
    mauler = creature("Mauler", text)
    wall = creature("Wall", "This subtracts 1 from incoming melee attacks.")
    aide = creature("Aide", "Instant, action: Block an attack against target ally.")
    table = position([mauler.at("C3")], [wall.at("C4"), aide.at("A6")])
    use = ("use", table[mauler].id, 0, table[wall].id)

    odds = Counter()
    for outcome in preview(SPEC.previewer, table.game, [use]):
        odds[sum(harm["wounds"] for harm in outcome["harm"])] += outcome["chance"] * 6
    assert odds == pytest.approx({0: 2, 1: 2, 3: 2})
