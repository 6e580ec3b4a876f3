"""What sets a trigger off, and what does not."""

import pytest

from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    cast,
    creature,
    gear,
    hero,
    position,
    side,
    spell,
)
from tests.games.tragic import scenario as tragic
from tests.games.tragic.scenario import BRUTE, SCOUT, WALL, technology, unit

PRAY = "gain 1 prayer."


def shrine(trigger):
    return gear("event", "Shrine", f"{trigger}, {PRAY}")


def monk(trigger, strike=2, life=5):
    return creature("Monk", strike, life, f"{trigger}, {PRAY}")


@pytest.mark.parametrize(
    ("trigger", "at_a_wolf", "at_the_hero"),
    [
        ("When this deals damage", 1, 1),
        ("When this deals combat damage to a player", 0, 1),
        ("When this deals shot damage", 0, 0),
        ("When this attacks a creature", 1, 0),
        ("When this is struck", 1, 0),
        ("When this is dealt combat damage by a creature", 1, 0),
        ("When this survives damage", 1, 0),
        ("When this kills a creature in combat", 1, 0),
        ("When this deals exactly lethal damage", 1, 0),
        ("When this deals excess damage", 0, 0),
        ("When this attacks and isn't blocked", 1, 1),
        ("When this attacks or is wounded", 2, 1),
        ("When this attacks or is wounded for the second time each turn", 1, 0),
        ("When this becomes closed", 1, 1),
        ("After this attacks a hero", 0, 1),
        ("At the end of combat", 1, 1),
    ],
)
def test_an_attack_in_heroes(trigger, at_a_wolf, at_the_hero):
    for target, times in ((WOLF, at_a_wolf), (FOE_HERO, at_the_hero)):
        table = position([monk(trigger)], [WOLF] if target == WOLF else [])

        table.attack("Monk", target)

        assert table.you.prayers == times, target.name


def test_after_an_attack_is_after_its_blows():
    text = "{} this attacks, it gets +3/+0."
    for word, wounds in (("When", 5), ("After", 2)):
        table = position([creature("Duellist", 2, 5, text.format(word))])

        table.attack("Duellist")

        assert (table.foe.hero.wounds, table["Duellist"].strike) == (wounds, 5)


def test_being_unblocked_comes_before_the_blows_and_survives_a_save():
    text = "When this attacks and isn't blocked, you may have this get +3/+0."
    table = position([creature("Sneak", 1, 5, text)], [OX])

    table.attack("Sneak")
    table.allow()
    table.reload()
    table.accept()

    assert (table.foe.hero.wounds, table[OX].closed) == (4, False)


def test_a_strike_counts_though_armour_stops_it():
    plated = creature("Plated", 0, 5, "Armour 3.")
    for trigger, times in (("When this strikes", 1), ("When this deals damage", 0)):
        table = position([monk(trigger)], [plated])

        table.attack("Monk", plated)

        assert table.you.prayers == times


@pytest.mark.parametrize(
    ("trigger", "text", "times"),
    [
        ("Whenever you draw a card", "Draw 2 cards.", 2),
        ("Whenever you draw your second card each turn", "Draw 3 cards.", 1),
        ("Whenever your opponent draws a card", "Draw 2 cards.", 0),
        ("Whenever you discard a card", "Draw a card, then discard a card.", 1),
        ("Whenever you summon a creature", "Summon two 1/1 Rats.", 2),
        ("Whenever one or more creatures die", "Destroy each creature.", 1),
        ("Whenever a creature leaves play", "Return each creature to its owner's hand.", 2),
        ("Whenever a creature leaves play", "Destroy each creature.", 2),
        ("Whenever you sacrifice a creature", "Sacrifice all creatures.", 2),
        ("Whenever you sacrifice a creature", "Destroy each creature.", 0),
        ("Whenever a creature is healed", "Heal 1 wound from each creature.", 1),
        ("Whenever a creature becomes the target of a spell", "Close two target creatures.", 2),
        ("Whenever a creature dies during your opponent's turn", "Destroy each creature.", 0),
    ],
)
def test_a_spell_in_heroes(trigger, text, times):
    table = position(side(shrine(trigger), WOLF, BEAR(wounds=1), hand=[spell(text)]))

    table.play("Spell", WOLF if "target" in text else None)

    assert table.you.prayers == times


def test_a_second_card_counts_one_played_before_its_watcher():
    watcher = shrine("Whenever you play your second spell each turn")
    table = cast("Gain 1 coin.", you=side(hand=[watcher, spell("Gain 1 coin.", "Another")]))

    table.play(watcher)
    table.play("Another")

    assert table.you.prayers == 1


def test_opening_as_a_turn_begins_counts_only_for_a_closed_card():
    table = position([shrine("Whenever a creature becomes open"), WOLF(closed=True), BEAR])

    table.end_turn(2)

    assert table.you.prayers == 1


def test_inspire_hears_the_hero_alone():
    own = hero("Your Hero", "Pay 0: Draw a card.")
    inspired = creature("Squire", 1, 1, f"Pay 0: Draw a card. Inspire: {PRAY}")
    table = position(side(inspired, hero=own))

    table.use(inspired)
    table.use(own)

    assert table.you.prayers == 1


def test_a_condition_that_stays_true_goes_off_once():
    watcher = shrine("As soon as you have 2 or more creatures")
    table = position(side(watcher, WOLF, hand=[BEAR, OX, spell("Destroy each creature."), WOLF]))
    assert table.you.prayers == 0

    table.play(BEAR)
    table.reload()
    table.end_turn(2)
    assert table.you.prayers == 1

    table.play("Spell")
    table.play(OX)
    table.play(WOLF)
    assert table.you.prayers == 2


def test_a_chain_with_no_end_draws_the_game():
    mend = "deal 1 wound to your hero, then heal 1 wound from your hero."
    table = cast(mend, you=[gear("event", "Echo", f"Whenever you gain life, {mend}")])

    assert table.result.reason == "endless chain"


def test_two_blockers_block_once_unless_each_is_named():
    once = unit("Ram", "0/1/9", "Bushido 1.")
    each = unit("Ram", "0/1/9", "When this becomes blocked, the blocker gets -1 ST.")
    for ram, sizes in ((once, (1, 2, 3)), (each, (0, 1, 2))):
        table = tragic.position([ram], [SCOUT, BRUTE])
        table.attack(ram)
        table.block((SCOUT, ram), (BRUTE, ram))
        while table.asked[1] != "main":
            table.game.apply(table.game.actions()[0])

        assert tuple(table[one].stats[0] for one in (ram, SCOUT, BRUTE)) == sizes


@pytest.mark.parametrize(("attackers", "damage"), [([SCOUT], 3), ([SCOUT, BRUTE], 5)])
def test_exalted_is_for_a_lone_attacker(attackers, damage):
    table = tragic.position([SCOUT, BRUTE, unit("Priest", "0/0/1", "Exalted. Immobile.")])

    table.attack(*attackers)

    assert table.hp == [20, 20 - damage]


def test_one_or_more_means_them_all():
    banner = technology("Whenever one or more friendly units attack, they get +1 ST.")
    table = tragic.position([banner, SCOUT, BRUTE, WALL])

    table.attack(SCOUT, BRUTE)

    assert (table.hp, table[WALL].size) == ([20, 13], "0/0/9")


def test_an_attack_on_another_player_is_none_on_you():
    fence = technology("Whenever a unit attacks you, deal 2 damage to it.")
    for victim, units in ((1, []), (2, ["Scout"])):
        table = tragic.position([SCOUT], [fence], [], players=3)

        table.attack(SCOUT, at=victim)

        assert [piece.card for piece in table.you.units] == units


def test_the_start_of_combat_comes_in_time_to_add_an_attacker():
    rouser = technology("At the start of combat on your turn, untap each friendly unit.")
    table = tragic.position([rouser, SCOUT, BRUTE(tapped=True)])

    table.attack(SCOUT, BRUTE)

    assert table.hp == [20, 15]


def test_prowess_passes_over_units():
    adept = unit("Adept", "1/1/1", "Prowess.")
    table = tragic.dose("Gain 1 AP.", None, tragic.side(adept, hand=[WALL]))

    table.play(WALL)

    assert table[adept].size == "2/1/2"


@pytest.mark.parametrize(("die", "poison"), [(1, 0), (6, 2)])
def test_a_strong_strike_in_berserk(die, poison):
    asp = berserk.creature("Asp", "При сильном ударе отравляет противника на 2.")
    table = berserk.duel(asp, closed=True)

    table.strike(asp, berserk.OGRE, (die, 1))

    assert table[berserk.OGRE].poison == poison


def test_moving_next_to_a_creature():
    lynx = berserk.creature(
        "Lynx", "Whenever an enemy creature moves next to this, it takes 1 damage."
    )
    table = berserk.position([berserk.RUNNER.at("C1")], [lynx.at("C4")])

    table.move(berserk.RUNNER, "C2")
    assert table.wounds(berserk.RUNNER) == (0,)

    table.move(berserk.RUNNER, "C3")
    assert table.wounds(berserk.RUNNER) == (1,)
