"""The rules for continuous effects in docs/effect-order.md, each by its number."""

from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, creature, gear, position, side, spell
from tests.games.tragic import scenario as tragic
from tests.games.tragic.scenario import BRUTE, PLATE, SCOUT, THIRD, dose, drug

STEAL = "Gain control of target creature"
BANNER = gear("event", "Banner", "Your creatures get +1/+1 and Dash.")
HOUND = creature("Hound", 2, 3, "Dash. When this dies, draw a card.")


def after(*texts, you=(), foe=(), target=HOUND):
    """You have cast each spell in turn at one piece."""
    spells = [spell(text, f"Spell {number}") for number, text in enumerate(texts)]
    table = position(side(*you, hand=spells), foe)
    piece = table[target]
    for one in spells:
        table.play(one, piece)
    return table


def test_c1_the_latest_change_of_control_counts_until_it_ends():
    gift = "Your opponent gains control of target creature until end of turn."
    table = after(f"{STEAL}.", gift, foe=[HOUND])
    assert table.foe.in_play == ["Hound"]

    table.end_turn()

    assert table.you.in_play == ["Hound"]
    assert table[HOUND].altered["owner"] == 1


def test_c1_a_stolen_card_serves_its_controller_and_is_buried_by_its_owner():
    table = after(f"{STEAL}.", "Destroy target creature.", foe=[HOUND])

    assert (table.you.hand, table.foe.graveyard) == (["Filler"], ["Hound"])


def test_c1_when_a_player_leaves_their_cards_go_and_what_they_took_returns():
    swap = "Exchange control of target friendly unit and target enemy unit."
    table = dose(swap, SCOUT, [SCOUT], [BRUTE], players=3)
    assert (table.you.in_play, table.foe.in_play) == (["Brute"], ["Scout"])

    table.concede(1)

    assert table.you.in_play == ["Scout"]
    assert table.side(THIRD).in_play == []


def test_c2_a_stolen_creature_waits_a_turn_and_has_its_new_sides_bonuses():
    table = cast(f"{STEAL}.", BEAR, foe=[BEAR(wounds=1), BANNER])

    assert (table[BEAR].size, table[BEAR].wounds, table[BEAR].fresh) == ((3, 4), 1, True)
    assert not [action for action in table.game.actions() if action[0] == "attack"]


def test_c2_an_attacker_that_changes_sides_strikes_nobody():
    siren = creature("Siren", 0, 1, "Whenever an enemy creature attacks, gain control of it.")
    table = position([BEAR], [siren])

    table.attack(BEAR)

    assert (table.foe.in_play, table.foe.hero.wounds) == (["Bear", "Siren"], 0)


def test_c2_in_tragic_it_leaves_the_fight_with_its_upgrades():
    lure = drug("Gain control of target attacking unit.")
    table = tragic.position([BRUTE(upgrades=(PLATE,))], tragic.side(hand=[lure]))
    table.attack(BRUTE)

    table.answer(lure, BRUTE)

    assert table.hp == [20, 20]
    assert (table.foe.in_play, table[BRUTE].size) == (["Brute"], "3/1/6")


def test_c2_it_displaces_a_unique_creature_or_equipment():
    axe, mace = gear("weapon", "Axe"), gear("weapon", "Mace")
    table = cast("Gain control of target enemy weapon.", mace, [axe], [mace])

    assert (table.you.in_play, table.you.graveyard) == (["Mace"], ["Spell", "Axe"])


def test_c2_in_berserk_taking_the_last_creature_wins():
    witch = berserk.creature("Witch", "Close: Gain control of target enemy creature.")
    table = berserk.position([witch.at("C3")], [berserk.OGRE.at("C4")])

    table.use(witch, berserk.OGRE)

    assert table.result.winners == (0,)


def test_c3_a_transformation_for_good_is_a_fresh_start():
    sheep = "Transform target creature into a 1/1 Sheep."
    table = after("Target creature gets +2/+2.", sheep, foe=[HOUND(wounds=2, poison=1)])

    seen = table["Sheep"]
    assert (seen.size, seen.wounds, seen.poison, seen.keywords) == ((1, 1), 0, 0, {})
    assert (seen.altered["printed"], seen.token) == ("Hound", False)


def test_c3_one_for_a_time_keeps_changes_and_gives_way_to_the_form_before_it():
    frog = "Target creature becomes a 0/1 Frog until end of turn."
    table = after(
        "Turn target creature into a 4/4 Ogre.", "Target creature gets +1/+1.", frog, you=[HOUND]
    )
    assert table["Frog"].size == (1, 2)

    table.end_turn()

    assert table["Ogre"].size == (5, 5)


def test_c4_base_numbers_lie_beneath_earlier_changes():
    base = "Target creature has base strike and life 1/1."
    table = after("Target creature gets +2/+2.", base, you=[HOUND, BANNER])

    assert table[HOUND].size == (4, 4)


def test_c4_a_static_number_follows_what_it_counts():
    swarm = creature(
        "Swarm", 9, 3, "This creature's strike is equal to the number of enemy creatures."
    )
    table = after("Target creature gets +1/+0.", you=[swarm], foe=[WOLF], target=swarm)
    assert table[swarm].size == (2, 3)

    table.attack(swarm, WOLF)

    assert table[swarm].size == (1, 3)


def test_c5_setting_overrides_earlier_changes_and_not_later_ones():
    pump, weaken = "Target creature gets +3/+0", "Set target creature's strike to 1."
    table = after(f"{pump} until end of turn.", weaken, f"{pump}.", f"{pump}.", you=[HOUND])
    assert table[HOUND].strike == 7

    table.end_turn()

    assert table[HOUND].strike == 7


def test_c5_setting_life_removes_wounds():
    table = cast("Set the life of each creature to 1.", foe=[OX(wounds=5)])

    assert (table[OX].life, table[OX].wounds) == (1, 0)


def test_c5_only_abilities_given_afterwards_are_kept():
    gift = 'Target creature gains {} and "Close: {}".'
    before, later = gift.format("First strike", "Cure this"), gift.format("Armour 1", "Draw a card")
    table = after(before, "Target creature loses all abilities.", later, you=[HOUND])

    assert table[HOUND].keywords == {"Armour": 1}
    assert [one["text"] for one in table[HOUND].altered["abilities"]] == ["Close: Draw a card."]


def test_c6_a_silence_ends_changes_and_does_not_kill():
    hurt = "Deal 6 wounds to target creature."
    table = after("Target creature gets +4/+4.", hurt, "Silence target creature.", you=[HOUND])

    seen = table[HOUND]
    assert (seen.size, seen.wounds, seen.keywords, seen.altered["blank"]) == ((2, 3), 2, {}, True)


def test_c6_a_silenced_creature_stays_stolen_and_its_triggers_are_gone():
    table = after(f"{STEAL}.", "Silence target creature.", foe=[HOUND])
    assert table.you.in_play == ["Hound"]

    table = cast("Silence target creature, then destroy it.", HOUND, [HOUND])

    assert table.you.hand == []


def test_c7_a_silenced_card_has_what_others_give_but_not_a_keyword_lost_by_name():
    silenced = after("Silence target creature.", you=[HOUND, BANNER])[HOUND]
    slowed = after("Target creature loses Dash.", you=[HOUND, BANNER])[HOUND]
    again = after("Target creature loses Dash.", "Target creature gains Dash.", you=[HOUND])[HOUND]

    assert (silenced.size, silenced.keywords) == ((3, 4), {"Dash": 1})
    assert (slowed.keywords, again.keywords) == ({}, {"Dash": 1})


def test_c8_cards_that_take_away_all_abilities_spare_each_other():
    hush = creature("Hush", 1, 1, "Dash. Creatures with Dash lose all abilities.")
    mute = creature("Mute", 1, 1, "Dash. Other creatures lose all abilities.")
    table = cast("Destroy target creature.", mute, [hush, HOUND], [mute])

    assert (table[hush].keywords, table[HOUND].keywords) == ({"Dash": 1}, {})
