"""T16-T20, and how cards are read."""

import pytest

from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    CELL,
    FOURTH,
    MAYOR,
    PLATE,
    RAT,
    SCOUT,
    THIRD,
    WALL,
    ZAP,
    Card,
    dose,
    drug,
    position,
    side,
    technology,
    unit,
)

KNIFE = Card("Knife", "weapon", "Attached unit gets +1 ST.")
CANNON = Card("Cannon", "weapon", "Attached unit gets +2 ST and -1 AG.")
BOOTS = Card("Boots", "equipment", "Attached unit gets +1 AG.")
TONIC = drug("Target unit gets +3 EN until end of turn.", "Tonic")
SNACK = drug("Heal your Commander for 4.", "Snack")


def leadership(text):
    return Card("Speech", "leadership", text)


def test_t16_upgrades_change_their_unit_alone(players):
    table = position(side(SCOUT, MAYOR, hand=[CANNON, PLATE, BOOTS, BOOTS]), players=players)

    for upgrade in (CANNON, PLATE, BOOTS, BOOTS):
        table.play(upgrade, SCOUT)

    assert (table[SCOUT].size, table[MAYOR].size) == ("4/3/4", "1/1/2")


def test_t16_an_upgrade_needs_a_unit():
    with refused("nothing to target"):
        position(side(CELL, hand=[KNIFE])).play(KNIFE)


@pytest.mark.parametrize(
    "text", ["Destroy target unit.", "Return target unit to its owner's hand."]
)
def test_t16_upgrades_go_to_their_own_owners_morgue_when_the_unit_leaves(text, players):
    table = position(side(hand=[KNIFE, drug(text)]), [SCOUT(upgrades=[PLATE])], players=players)

    table.play(KNIFE, SCOUT)
    table.no_answer(YOU)
    assert table[SCOUT].size == "3/2/4"
    table.play("Drug", SCOUT)

    assert (table.you.morgue, table.foe.morgue[-1]) == (["Drug", "Knife"], "Plate")


def test_t16_a_new_weapon_replaces_the_old_whoever_owns_it(players):
    table = position(side(hand=[KNIFE]), [SCOUT(upgrades=[CANNON, PLATE])], players=players)

    table.play(KNIFE, SCOUT)

    assert (table[SCOUT].upgrades, table.foe.morgue) == (["Plate", "Knife"], ["Cannon"])


def test_t16_a_damaged_unit_lives_through_a_change_of_armour():
    table = position(side(SCOUT(damage=3, upgrades=[PLATE]), hand=[PLATE]))

    table.play(PLATE, SCOUT)

    assert (table[SCOUT].size, table.you.morgue) == ("2/2/4", ["Plate"])


def test_t16_a_damaged_unit_dies_when_its_armour_goes():
    table = dose("Destroy target upgrade.", PLATE, [], [SCOUT(damage=3, upgrades=[PLATE])])

    assert table.foe.morgue == ["Plate", "Scout"]


def test_t16_an_upgrade_sees_its_unit_die():
    vest = Card("Vest", "equipment", "When attached unit dies, revive it.")
    table = dose("Destroy target unit.", SCOUT, [], [SCOUT(upgrades=[vest])])

    assert (table.foe.in_play, table.foe.morgue) == (["Scout"], ["Vest"])


@pytest.mark.parametrize("upgrade", [KNIFE, PLATE, BOOTS], ids=lambda card: card.type)
def test_t17_a_critter_takes_no_upgrade(upgrade, players):
    table = position(side(RAT, SCOUT, hand=[upgrade]), players=players)

    with refused("Rat is a critter"):
        table.play(upgrade, RAT)


def test_t17_drugs_and_technology_for_a_group_improve_critters(players):
    lab = technology("All critters get +1 ST.")

    assert dose(TONIC.text, RAT, [RAT], [lab], players=players)[RAT].size == "2/3/4"


@pytest.mark.parametrize(
    "card",
    [
        unit("Boss", "1/1/1", "Other friendly units get +1 ST."),
        Card("Farm", "powersource", "Your units get +1 ST."),
        technology("Whenever a unit arrives, it gets +1 ST."),
    ],
    ids=lambda card: card.type,
)
def test_t17_nothing_else_improves_them(card):
    table = position(side(card, hand=[RAT, SCOUT]))

    table.play(RAT)
    table.play(SCOUT)

    assert (table[RAT].size, table[SCOUT].size) == ("1/3/1", "3/2/2")


def test_t17_technology_cannot_single_a_critter_out():
    needle = technology("Tap: Target unit gets +1 ST.")

    with refused("Rat is a critter"):
        position([needle, RAT, SCOUT]).use(needle, RAT)


def test_t17_a_critter_can_be_weakened_and_can_improve_itself():
    beast = unit("Beast", "1/1/1", "This gets +2 ST.", type="critter")

    assert (
        position([beast], [unit("Pest", "1/1/1", "Enemy units get -1 AG.")])[beast].size == "3/0/1"
    )


def test_t18_a_drug_wears_off_with_the_turn_whether_or_not_it_says_so(players):
    table = dose("Target unit gets +1 ST and Sneak.", SCOUT, [SCOUT], players=players)

    assert (table[SCOUT].size, table[SCOUT].keywords) == ("3/2/2", ["Sneak"])
    table.end_turn()

    assert (table[SCOUT].size, table[SCOUT].keywords) == ("2/2/2", [])


@pytest.mark.parametrize(("lasting", "left"), [(False, ["Scout"]), (True, [])])
def test_t18_it_wears_off_as_damage_clears(lasting, left):
    table = dose(TONIC.text, SCOUT, side(SCOUT, hand=[ZAP]), lasting_wounds=lasting)
    table.no_answer(YOU)

    table.play(ZAP, SCOUT)
    table.end_turn()

    assert table.you.in_play == left


def test_t18_a_drug_may_follow_a_card_attackers_blockers_and_the_end_of_a_turn(players):
    table = position(
        side(BRUTE, hand=[CELL, RAT]), side(WALL, hand=[SNACK] * 4, hp=1), players=players
    )

    table.play(CELL)
    table.play(RAT)
    table.answer(SNACK)
    table.no_answer(FOE, FOE)
    table.attack(BRUTE)
    table.answer(SNACK)
    table.no_answer(FOE, FOE)
    table.block()
    table.answer(SNACK)
    table.no_answer(FOE, FOE)
    table.end_turn()
    table.answer(SNACK)

    assert table.foe.hp == 1 + 4 * 4 - 3


def test_t18_the_chance_goes_round_from_the_active_commander_again_after_each_card():
    ready = side(hand=[SNACK, SNACK])
    table = position(ready, ready, side(hand=[SCOUT, SNACK]), ready, active=THIRD)

    table.play(SCOUT)
    table.no_answer(THIRD, FOURTH)
    table.answer(SNACK)
    table.no_answer(THIRD, FOURTH, YOU, FOE)
    assert table.asked == (THIRD, "answer")
    assert [played["card"] for played in table.view.pile] == ["Scout"]
    table.no_answer(THIRD, FOURTH, YOU, FOE)

    assert table.side(THIRD).in_play == ["Scout"]


def test_t18_the_last_answer_takes_effect_first(players):
    table = position(side(hand=[ZAP]), side(SCOUT, hand=[TONIC]), players=players)

    table.play(ZAP, SCOUT)
    table.answer(TONIC, SCOUT)

    assert (table.story("resolve"), table[SCOUT].damage) == (["Tonic", "Zap"], 2)


@pytest.mark.parametrize("card", [KNIFE, drug("Untap target unit, then draw a card.")])
def test_t18_a_card_whose_target_has_gone_does_nothing_at_all(card, players):
    table = position(side(SCOUT, WALL, hand=[card]), side(hand=[ZAP]), players=players)

    table.play(card, SCOUT)
    table.answer(ZAP, SCOUT)

    assert (table.you.morgue, table.you.hand) == (["Scout", card.name], [])


def test_t18_nor_does_one_whose_target_no_longer_fits():
    table = dose("Destroy target unit with EN 2 or less.", SCOUT, [], side(SCOUT, hand=[TONIC]))

    table.answer(TONIC, SCOUT)

    assert (table.story("fizzle"), table.foe.in_play) == (["Drug"], ["Scout"])


def test_t18_a_watcher_goes_off_when_the_card_takes_effect():
    spy = technology("Whenever an opponent plays a card, draw a card.")
    table = position(side(hand=[SCOUT]), side(spy, hand=[SNACK]))

    table.play(SCOUT)
    assert (table.asked, table.foe.hand) == ((FOE, "answer"), ["Snack"])
    table.no_answer(FOE)

    assert table.foe.hand == ["Snack", "Filler"]


@pytest.mark.parametrize(
    ("target", "reason"), [(FOE, "cannot target"), (CELL, "cannot target"), (99, "No card in play")]
)
def test_t18_an_illegal_target_says_why(target, reason):
    with refused(reason):
        position(side(SCOUT, CELL, hand=[ZAP])).play(ZAP, target)


@pytest.mark.parametrize(("whose", "sizes"), [("All", ["3/2/2"] * 2), ("Your", ["3/2/2", "2/2/2"])])
@pytest.mark.parametrize("type", ["technology", "leadership"])
def test_t19_technology_and_leadership_stay_and_work_on_all_or_one_side(
    type, whose, sizes, players
):
    card = Card("Beacon", type, f"{whose} units get +1 ST.")
    table = position(side(SCOUT, hand=[card]), [SCOUT], players=players)

    table.play(card)
    table.end_turn(players)

    assert [table.you.units[0].size, table.foe.units[0].size] == sizes


def test_t19_technology_may_heal(players):
    clinic = technology("At the start of your turn, heal your Commander for 2.")
    table = position(side(clinic, hp=10), players=players)

    table.end_turn(players)

    assert table.you.hp == 12


@pytest.mark.parametrize(
    ("text", "strengths"),
    [
        ("Your recruits and characters get +1 ST.", [3, 2, 1]),
        ("All units get +1 ST.", [3, 2, 1]),
        ("All units get -1 ST.", [1, 0, 1]),
        ("Your critters get +1 ST.", [2, 1, 2]),
    ],
)
def test_t20_leadership_passes_over_critters_unless_it_is_for_them_alone(text, strengths, players):
    table = position([SCOUT, MAYOR, RAT, leadership(text)], players=players)

    assert [unit.stats[0] for unit in table.you.units] == strengths


def test_t20_leadership_cannot_target_a_critter():
    speech = leadership("Tap: Tap target unit.")

    with refused("heeds no leadership"):
        position([speech], [RAT, SCOUT]).use(speech, RAT)


@pytest.mark.parametrize(("noun", "costs"), [("units", [1, 2]), ("critters", [2, 1])])
def test_t20_that_goes_for_prices_too(noun, costs):
    hand = [unit("Man", "1/1/1", cost=2), unit("Dog", "1/1/1", type="critter", cost=2)]
    table = position(side(leadership(f"Your {noun} cost 1 less."), hand=hand))

    assert list(table.you.costs.values()) == costs


@pytest.mark.parametrize(
    "text",
    ["revive it", "revive all units from your morgue"],
)
def test_t20_and_for_the_morgue(text):
    you = [RAT, SCOUT, leadership(f"Whenever a unit dies, {text}.")]

    critter, recruit = (dose("Destroy target unit.", victim, you) for victim in (RAT, SCOUT))

    assert (critter.you.morgue, recruit.you.morgue) == (["Drug", "Rat"], ["Drug"])


def test_your_opponent_means_them_all():
    table = dose("Deal 2 damage to the enemy Commander. Your opponent draws a card.", players=4)

    assert table.hp == [20, 18, 18, 18]
    assert [table.side(seat).hand_size for seat in range(4)] == [0, 1, 1, 1]


def test_opponents_are_counted_together():
    text = "If your opponents have 2 or more units, draw a card."

    assert dose(text, None, [], [SCOUT], [], [RAT]).you.hand == ["Filler"]


def test_the_ap_that_you_have_is_what_your_sources_give_tapped_or_not():
    robot = unit("Robot", "0/0/1", "This gets +1 ST for each AP you have.")

    assert position([robot, CELL, CELL(tapped=True)], [CELL])[robot].size == "2/0/1"


def test_abilities_go_off_unanswered_and_the_active_commanders_last():
    bells = [unit(f"Bell {seat}", "0/0/1", "When this dies, draw a card.") for seat in range(4)]
    table = dose("Destroy each unit.", None, *[[bell] for bell in bells])

    assert table.story("trigger") == ["Bell 1", "Bell 2", "Bell 3", "Bell 0"]


def test_each_commander_picks_the_order_of_their_own_abilities():
    first, second = (unit(name, "0/0/1", "When this dies, draw a card.") for name in "AB")
    table = dose("Destroy each unit.", None, [], [first, second])

    assert table.asked == (FOE, "order")
    table.resolve_first(second)

    assert table.story("trigger") == ["B", "A"]


def test_a_summoned_unit_costs_nothing_and_vanishes():
    table = dose("Summon a 1/1/1 Ant critter. Destroy each unit with cost 0.")

    assert (table.story("dies"), table.you.morgue) == (["Ant"], ["Drug"])


def test_summoning_stops_at_fifty_units():
    assert len(dose("Summon 99 1/1/1 Ant critters.", you=[SCOUT, CELL]).you.units) == 50
