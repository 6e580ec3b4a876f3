"""Which words describe which noun, in a phrase with several."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)
from tests.games.tragic import scenario as tragic

YOURS = [WOLF(closed=True), gear("weapon", "Club", cost=2)]
THEIRS = [
    creature("Newt", 5, 5, "Dash.", cost=4, element="swamps")(wounds=1),
    OX(closed=True),
    gear("amulet", "Charm", cost=5),
]
HEROES = ["Your Hero", "Foe Hero"]
GROUPS = {
    "closed creature or hero": [*HEROES, "Wolf", "Ox"],
    "closed creature or closed hero": ["Wolf", "Ox"],
    "hero or closed creature": [*HEROES, "Wolf", "Ox"],
    "closed hero or creature": ["Wolf", "Newt", "Ox"],
    "closed enemy creature or hero": ["Foe Hero", "Ox"],
    "wounded creature or weapon": ["Club", "Newt"],
    "wounded creature or closed creature": ["Wolf", "Newt", "Ox"],
    "swamps creature or hero": ["Newt"],
    "hero or creature with strike 4 or more": [*HEROES, "Newt"],
    "creature or hero with Dash": [*HEROES, "Newt"],
    "hero or creature with cost 4 and life 5": ["Newt"],
    "weapon or amulet with cost 3 or more": ["Charm"],
}


@pytest.mark.parametrize(("group", "names"), GROUPS.items())
def test_a_target_is_any_that_fits_its_own_noun(group, names):
    table = position(side(*YOURS, hand=[spell(f"Close target {group}.")]), THEIRS)

    assert table.targets() == names


@pytest.mark.parametrize(("group", "names"), GROUPS.items())
def test_for_each_and_a_condition_count_the_same(group, names):
    counting = f"Gain 1 prayer for each {group.replace(' or ', ' and ', 1)}."
    theirs = len({"Foe Hero", "Newt", "Ox", "Charm"} & set(names))
    asking = f"If your opponent has exactly {theirs} {group}, gain 10 prayers."

    assert cast(f"{counting} {asking}", you=YOURS, foe=THEIRS).you.prayers == len(names) + 10


def test_pass_yeti_may_hit_an_open_hero_and_is_not_forced_on_its_own():
    table = position(side(hand=["Pass Yeti"], coins=6), [BEAR])

    table.play("Pass Yeti")
    table.target(FOE_HERO)

    assert (table["Your Hero"].wounds, table["Foe Hero"].wounds) == (0, 3)


def test_the_blowpipe_still_needs_its_target_poisoned():
    table = position({"gear": ["Blowpipe"]}, [OX(poison=1), BEAR])

    aims = [action[-1] for action in table.game.actions() if action[0] == "use"]

    assert aims == [table["Ox"].id]


def test_a_trigger_watches_a_hero_in_any_state():
    watch = gear("event", "Watch", "Whenever a closed creature or hero is wounded, gain 1 prayer.")

    table = cast("Deal 1 wound to each enemy creature and hero.", you=[watch], foe=THEIRS)

    assert table.you.prayers == 2


def test_a_trigger_sees_a_face_down_creature_of_which_it_asks_nothing():
    watch = gear("event", "Watch", "When you play an open weapon or creature, gain 1 prayer.")
    table = position(side(watch, hand=[creature("Spy", 1, 1, "Stealth.")]))

    table.play("Spy")

    assert table.you.prayers == 1


def test_a_bonus_follows_each_nouns_own_state():
    drill = tragic.technology("Your tapped recruits and characters get +1 ST.")
    mayor = tragic.unit("Mayor", "2/2/2", type="character")

    table = tragic.position([drill, tragic.SCOUT, tragic.BRUTE(tapped=True), mayor])

    assert [table[name].stats[0] for name in ("Scout", "Brute", "Mayor")] == [2, 4, 3]
