"""The rules of docs/effect-order.md for replacements, each by its number."""

import pytest

from kitchentable.core.state import ENDLESS
from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)
from tests.games.tragic import scenario as tragic

BOLT = "Deal 3 wounds to target creature."


def bolted(text, you=(), bolt=BOLT):
    """The wounds of a creature with some text, after a spell for 3."""
    wall = creature("Wall", 0, 30, text)
    return cast(bolt, wall, you, [wall])[wall].wounds


def test_r1_no_damage_is_not_increased():
    lamb = creature("Lamb", 0, 1, "This deals 2 more damage.")
    table = position([lamb])
    table.attack(lamb)

    assert table.foe.hero.wounds == 0


def test_r1_a_living_shield_takes_damage_before_anything_changes_it():
    bunker = tragic.technology("Your Commander takes 1 less damage.")
    table = tragic.dose("Deal 2 damage to each opponent.", None, (), [bunker, tragic.GUARD])

    assert (table.hp, table[tragic.GUARD].damage) == ([20, 20], 2)


def test_r2_damage_is_redirected_once_and_then_meets_the_new_victims_changes():
    text = "All damage that would be dealt to other creatures is dealt to this instead."
    one = creature("One", 0, 9, text + " This takes 1 less damage.")
    other = creature("Other", 0, 9, text)
    table = cast(BOLT, other, foe=[one, other])

    assert (table[one].wounds, table[other].wounds) == (2, 0)


def test_r3_damage_is_added_to_and_then_multiplied():
    sage = creature("Sage", 1, 1, "Spell Damage +1.")

    assert bolted("This takes double damage.", [sage]) == 8


def test_r4_it_is_then_halved_lessened_and_capped():
    assert (
        bolted("This takes 1 less damage. This takes triple damage. This takes half damage.") == 3
    )
    assert bolted("This can't take more than 2 damage at a time. This takes double damage.") == 2


def test_r5_armour_comes_after_what_is_never_used_up():
    knight = creature("Knight", 0, 9, "Armour 2. This takes 2 less damage.")
    table = position([WOLF, BEAR], [knight(closed=True)])
    table.attack(WOLF, knight)
    table.attack(BEAR, knight)

    assert table[knight].wounds == 0


def test_r6_a_shield_is_used_last_and_only_as_far_as_it_is_needed():
    plate = gear("armour", "Plate", "Armour 1. When this arrives, gain 3 Armor.")
    table = position(side(hand=[plate]), [WOLF, BEAR])
    table.play(plate)
    table.end_turn()
    table.attack(WOLF, YOUR_HERO)
    [left] = table[YOUR_HERO].altered["changes"]
    table.attack(BEAR, YOUR_HERO)

    assert "next 2 damage" in left["text"]
    assert table[YOUR_HERO].wounds == 1


def test_r7_damage_that_cannot_be_prevented_is_only_increased():
    rule = gear("event", "Rule", "Damage can't be prevented.")

    assert (
        bolted("Divine Shield. Protection from abilities. This takes 1 less damage.", [rule]) == 3
    )
    assert bolted("This takes 1 more damage.", [rule]) == 4


def test_r7_ignoring_armour_passes_armour_and_shields_alone():
    lance = creature("Lance", 4, 1, "This ignores armour.")
    text = "Armour 2. This takes 1 less damage. Prevent the next 5 damage dealt to this."
    knight = creature("Knight", 0, 9, text)
    table = position([lance], [knight(closed=True)])
    table.attack(lance, knight)

    assert table[knight].wounds == 3


def test_r8_what_is_done_instead_knows_how_much_was_prevented():
    text = "If this would take damage, prevent it and you gain that much life."
    monk = creature("Monk", 0, 1, text)
    table = cast(BOLT, monk, foe=[monk])

    assert (table[monk].wounds, table.foe.hero.life) == (0, 23)


def test_r8_a_price_must_be_paid():
    lich = creature("Lich", 0, 1, "If this would die, discard a card instead.")
    rich, poor = (cast(BOLT, lich, foe=side(lich, hand=hand)) for hand in ([OX], []))

    assert (rich.foe.in_play, rich.foe.hand, poor.foe.in_play) == (["Lich"], [], [])


def test_r8_replacements_that_feed_each_other_draw_the_game():
    loop = creature("Loop", 0, 1, "If this would take damage, prevent it and deal 1 wound to this.")
    table = cast(BOLT, loop, foe=[loop])

    assert table.result.reason == ENDLESS


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("All healing is doubled. Your hero is healed for 1 more.", 4),
        ("All healing is doubled. You can't gain life.", 10),
    ],
)
def test_r9_healing_is_added_to_and_then_doubled_unless_it_is_forbidden(text, left):
    table = cast(
        "You gain 2 life.", you=side(gear("event", "Law", text), hero=YOUR_HERO(wounds=10))
    )

    assert (table.you.hero.wounds, table.you.hero.life) == (left, 20)


def test_r10_what_cannot_be_destroyed_keeps_its_last_life():
    idol = creature("Idol", 0, 2, "Indestructible. If this would die, draw a card instead.")
    table = cast("Deal 5 wounds to target creature. Destroy it.", idol, foe=[idol])
    shrunk = cast("Target creature gets -0/-2.", idol, foe=[idol])

    assert (table[idol].wounds, table.foe.hand, shrunk.foe.in_play) == (1, [], [])


def test_r11_a_card_whose_death_is_replaced_does_not_die():
    text = "If this would die, return it to its owner's hand instead. When this dies, draw a card."
    ghost = creature("Ghost", 1, 1, text)

    for kill in (BOLT, "Destroy target creature.", "Target creature gets -1/-1."):
        assert cast(kill, ghost, foe=[ghost]).foe.hand == ["Ghost"]


def test_r11_a_hero_can_be_kept_from_dying():
    charm = gear(
        "amulet", "Charm", "If your hero would die, instead set its life to 5 and destroy this."
    )
    blast = spell("Deal 30 wounds to the enemy hero.", "Blast")
    table = position(side(hand=[blast, blast]), [charm])
    table.play(blast)
    saved = table[FOE_HERO].wounds, table.foe.in_play
    table.play(blast)

    assert saved == (15, [])
    assert table.result.winners == (0,)


def test_r11_in_tragic_it_loses_its_damage_and_is_never_dying():
    suit = tragic.Card(
        "Suit",
        "armour",
        "Attached unit gets +2 EN. If attached unit would die, destroy this instead.",
    )
    brute = tragic.BRUTE(upgrades=(suit,))
    table = tragic.dose("Deal 9 damage to target unit.", tragic.BRUTE, (), [brute])

    assert (table[tragic.BRUTE].damage, table[tragic.BRUTE].size) == (0, "3/1/4")


def test_r12_it_is_in_time_for_the_effect_just_before_it():
    text = BOLT + " If it would die this turn, return it to its owner's hand instead."
    table = cast(text, WOLF, foe=[WOLF, OX])

    assert table.foe.hand == ["Wolf"]
