"""H25-H29."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    OX,
    WOLF,
    YOU,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

KINDS = ["weapon", "armour", "amulet", "event"]


def at_dusk(name, effect="gain 1 prayer"):
    return creature(name, 1, 1, f"At the end of each turn, {effect}.")


def test_h25_a_spell_takes_effect_once_and_ends_in_the_graveyard():
    table = cast("Gain 1 prayer.")

    table.end_turn(2)

    assert (table.you.prayers, table.you.graveyard, table.you.in_play) == (1, ["Spell"], [])


def test_h25_a_spell_is_in_the_graveyard_before_it_takes_effect():
    table = cast("Gain 1 prayer for each spell in your graveyard.")

    assert table.you.prayers == 1


def test_h25_cave_echo_needs_a_creature_as_its_target():
    table = position(side(hand=["Cave Echo"], coins=1))

    with refused("nothing to target"):
        table.play("Cave Echo")


def test_h25_an_ability_needs_its_first_target_too():
    wand = gear("weapon", "Wand", "Close: Draw a card, then close target creature.")

    with refused("nothing to target"):
        position(you=[wand]).use(wand)


def test_h25_later_targets_do_what_they_can():
    text = "Destroy target creature. Destroy target weapon. Draw a card."
    table = cast(text, WOLF, foe=[WOLF])

    assert (table.foe.graveyard, table.you.hand_size) == (["Wolf"], 1)


def test_h25_a_target_behind_a_condition_is_not_needed():
    table = cast("If you have no prayers, destroy target creature. Draw a card.")

    assert table.you.hand_size == 1


@pytest.mark.parametrize("kind", KINDS)
def test_h26_a_newcomer_replaces_only_its_players_card_of_that_kind(kind):
    old = [gear(each, f"Old {each}") for each in KINDS]
    table = position(side(*old, hand=[gear(kind, "New")]), foe=old)

    table.play("New")

    assert table.you.graveyard == [f"Old {kind}"]
    assert (len(table.you.gear), table.you.in_play[-1]) == (4, "New")
    assert len(table.foe.gear) == 4


def test_h26_a_second_copy_replaces_the_first():
    wand = gear("weapon", "Wand", "Close: Gain 1 prayer.")
    table = position(side(wand(closed=True), hand=[wand]))

    table.play(wand)
    table.use(wand)

    assert (table.you.graveyard, table.you.prayers) == (["Wand"], 1)


def test_h26_being_replaced_is_a_death():
    old = gear("amulet", "Old", "When this dies, gain 1 prayer.")
    table = position(side(old, hand=[gear("amulet", "New")]))

    table.play("New")

    assert table.you.prayers == 1


def test_h27_prayers_are_granted_and_pay_for_abilities():
    altar = gear("amulet", "Altar", "Spend 3 prayers: Draw a card.")
    table = position(side(altar, hand=[spell("Gain 2 prayers.")], prayers=2, coins=10))
    with refused("H27"):
        table.use(altar)

    table.play("Spell")
    table.use(altar)

    assert (table.you.prayers, table.you.hand_size, table.you.open_coins) == (1, 1, 10)


def test_h27_prayers_carry_over():
    table = cast("Gain 2 prayers.")

    table.end_turn(4)

    assert (table.you.prayers, table.foe.prayers) == (2, 0)


def test_h28_a_cards_text_overrides_the_rules():
    text = "Your creatures cost 2 less. Friendly creatures get Dash and Attack experience."
    boar = creature("Boar", 3, 3, cost=2)
    table = position(side(gear("event", "Charge", text), hand=[boar]))

    table.play(boar)
    table.attack(boar)

    assert (table.foe.hero.wounds, table[boar].closed) == (3, False)


def test_h28_bonuses_do_not_see_one_another():
    haste = creature("Haste", 1, 1, "Friendly creatures get Dash.")
    rally = creature("Rally", 1, 1, "Friendly creatures with Dash get +5/+0.")

    for cards in ([haste, rally, WOLF], [rally, haste, WOLF]):
        wolf = position(you=cards)[WOLF]
        assert (wolf.strike, wolf.keywords) == (2, {"Dash": 1})


@pytest.mark.parametrize(("active", "waiting"), [(YOU, FOE), (FOE, YOU)])
def test_h29_each_player_orders_their_own_and_the_waiting_player_goes_first(active, waiting):
    sides = {active: [at_dusk("Ann"), at_dusk("Abe")], waiting: [at_dusk("Wes"), at_dusk("Wyn")]}
    table = position(sides[YOU], sides[FOE], active=active)

    table.end_turn()
    assert table.asked == (waiting, "order")
    table.resolve_first("Wyn")
    assert table.asked == (active, "order")
    table.resolve_first("Abe")

    assert table.story("trigger") == ["Wyn", "Wes", "Abe", "Ann"]


def test_h29_a_waiting_ability_says_which_creature_it_is_about():
    watch = creature("Watch", 0, 9, "Whenever an enemy creature is wounded, close it.")
    rain = spell("Deal 1 wound to each enemy creature.")
    table = position(side(watch, hand=[rain]), foe=[BEAR, OX])

    table.play(rain)

    assert [table.game.describe(action) for action in table.game.actions()] == [
        "Watch, for Bear: Close it.",
        "Watch, for Ox: Close it.",
    ]


def test_h29_copies_of_one_ability_need_no_ordering():
    table = position(you=[at_dusk("Ann")] * 3)

    table.end_turn()

    assert table.you.prayers == 3


def test_h29_copies_are_ordered_when_it_can_matter_which_is_this():
    bully = creature("Bully", 1, 1, "At the end of your turn, deal 1 wound to each other creature.")
    table = position(you=[bully] * 2)

    table.end_turn()

    assert table.game.actions() == [("resolve", 0), ("resolve", 1)]


def test_h29_deaths_are_checked_after_each_instruction():
    table = cast("Deal 2 wounds to target creature, then heal 2 wounds from it.", WOLF, foe=[WOLF])

    assert table.foe.graveyard == ["Wolf"]


def test_h29_so_is_the_fall_of_a_hero():
    table = cast("Deal 20 wounds to your hero. Deal 20 wounds to the enemy hero.")

    assert (table.result.winners, table.foe.hero.wounds) == ((FOE,), 0)


def test_h29_triggers_wait_until_the_cards_whole_text_is_done():
    seed = creature("Seed", 1, 1, "When this dies, summon a 1/1 Shoot creature.")
    table = cast("Destroy each creature. Destroy each creature.", foe=[seed])

    assert table.foe.in_play == ["Shoot"]


def test_h29_new_triggers_wait_for_the_current_batch():
    killer = at_dusk("Killer", "destroy each enemy creature with strike 0")
    victim = creature("Victim", 0, 1, "When this dies, draw a card.")
    table = position(you=[at_dusk("Ann"), victim], foe=[killer])

    table.end_turn()

    assert table.story("trigger") == ["Killer", "Ann", "Victim"]


def test_h29_a_trigger_resolves_even_if_its_card_has_left():
    table = position(you=[at_dusk("Ann")], foe=[at_dusk("Killer", "destroy each enemy creature")])

    table.end_turn()

    assert (table.you.graveyard, table.you.prayers) == (["Ann"], 1)


def chain(length):
    """A creature that sets itself off that many times."""
    text = "When this is wounded, heal 1 wound from this, then deal 1 wound to this."
    return creature("Echo", 1, 9, f"{text} {length} times a turn.")


def test_h29_500_triggers_from_one_action_draw_the_game():
    table = cast("Deal 1 wound to each creature.", you=[chain(500)])

    assert table.result == ((), "endless chain")


def test_h29_499_do_not_and_the_count_starts_again_with_each_action():
    prick = spell("Deal 1 wound to target creature.")
    table = position(side(chain(499), chain(499), hand=[prick, prick]))

    for echo in table.you.creatures:
        table.play(prick, echo)

    assert table.result is None
    assert len(table.story("trigger")) == 998


def test_h29_you_may_is_offered_only_when_its_first_part_can_be_done():
    text = "You may destroy target creature, then draw a card."

    assert cast(text).asked == (YOU, "main")
    assert cast(text, foe=[BEAR, OX]).asked == (YOU, "may")
