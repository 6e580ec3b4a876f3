"""What holds while a card is in play comes and goes with its source and its condition."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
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

LORD = creature("Lord", 1, 3, "Other friendly creatures get +1/+0.")
# Bonuses are kept up to date in different ways, by the most watchful card on the table.
BYSTANDERS = {
    "alone": "",
    "board": "This gets +1/+0 for each weapon.",
    "counters": "This gets +1/+0 for each prayer you have.",
    "after anything": "If this is closed, this gets +1/+0.",
}


@pytest.fixture(params=BYSTANDERS.values(), ids=BYSTANDERS)
def bystander(request):
    return creature("Bystander", 0, 50, request.param)(closed=True)


def test_a_bonus_reaches_only_its_group():
    table = position(you=[LORD, WOLF], foe=[BEAR])

    assert [table[card].strike for card in (LORD, WOLF, BEAR)] == [1, 3, 3]


def test_bonuses_add_up_and_reach_later_arrivals_and_tokens(bystander):
    hand = [LORD, WOLF, spell("Summon a 1/1 Ant creature.")]
    table = position(side(LORD, hand=hand), foe=[bystander])

    for card in hand:
        table.play(card)

    assert [piece.strike for piece in table.you.creatures] == [2, 2, 4, 3]


@pytest.mark.parametrize(
    "exit",
    [
        "Destroy target creature.",
        "Deal 3 wounds to target creature.",
        "Return target creature to its owner's hand.",
        "Return target creature to its owner's deck.",
    ],
)
def test_a_bonus_leaves_with_its_source(exit, bystander):
    table = cast(exit, LORD, you=[LORD, WOLF], foe=[bystander])

    assert table[WOLF].strike == 2


def test_a_bonus_leaves_with_the_card_that_is_replaced(bystander):
    old = gear("event", "Old", "Friendly creatures get +1/+0 and Dash. Your spells cost 1 more.")
    new = gear("event", "New", "Friendly creatures get +0/+1.")
    table = position(side(old, WOLF, hand=[new, spell("Draw a card.")]), foe=[bystander])

    table.play(new)

    assert (table[WOLF].size, table[WOLF].keywords, table.you.costs) == ((2, 3), {}, {"Spell": 0})


@pytest.mark.parametrize("kind", ["event", "unique"])
def test_nothing_dies_in_the_moment_that_one_life_bonus_replaces_another(kind, bystander):
    text = "Unique. Friendly creatures get +0/+2."
    source = gear("event", "Source", text) if kind == "event" else creature("Source", 1, 1, text)
    table = position(side(source, WOLF(wounds=3), hand=[source]), foe=[bystander])

    table.play(source)

    assert table.you.graveyard == ["Source"]


def test_a_bonus_begins_when_its_source_is_revealed(bystander):
    plotter = creature("Plotter", 1, 1, "Stealth. Enemy creatures get -0/-2.")
    table = position(you=[WOLF, bystander], foe=[plotter(hidden=True)])

    table.end_turn()
    table.reveal(plotter)

    assert table.you.graveyard == ["Wolf"]


def test_a_creature_that_arrives_with_no_life_dies_but_has_arrived(bystander):
    herald = creature("Herald", 1, 1, "When this arrives, gain 1 prayer.")
    blight = gear("event", "Blight", "Enemy creatures get -1/-1.")
    table = position(side(hand=[herald]), foe=[blight, bystander])

    table.play(herald)

    assert (table.you.graveyard, table.you.prayers) == (["Herald"], 1)


def test_a_bonus_outlasts_the_end_of_a_passing_change(bystander):
    text = "Target creature gets +5/+0 until end of turn."
    table = cast(text, WOLF, you=[LORD, WOLF], foe=[bystander])
    assert table[WOLF].strike == 8

    table.end_turn()

    assert table[WOLF].strike == 3


@pytest.mark.parametrize(
    ("text", "on", "off"),
    [
        ("If this is wounded", "Deal 1 wound to each creature", "Heal each creature for 1"),
        ("If this is closed", "Close each creature", "Open each creature"),
        ("If this is poisoned", "Poison each creature for 1", "Cure each creature"),
        ("If your hero is wounded", "Deal 1 wound to your hero", "Heal your hero for 1"),
        ("If you have a prayer", "Gain 1 prayer", None),
        ("If your opponent has a coin", "Your opponent gains 1 coin", None),
        ("If you have 2 or more cards in hand", "Draw 2 cards", "Discard 9 cards"),
        (
            "If you have a spell in your graveyard",
            "Draw a card",
            "Return each spell from your graveyard to your hand",
        ),
        (
            "If you have another creature",
            "Summon a 1/1 Ant creature",
            "Destroy each creature with life 1",
        ),
        ("If you have a creature with Dash", "Each creature gets Dash", None),
        (
            "If you have a creature with life 6",
            "Each creature gets +0/+1",
            "Each creature gets -0/-1",
        ),
    ],
)
def test_a_bonus_follows_its_condition(text, on, off, bystander):
    imp = creature("Imp", 1, 5, f"{text}, this gets +2/+0.")
    wand = gear("weapon", "Wand", f"Close: {off or 'Draw a card'}.")
    table = position(side(imp, wand, hand=[spell(on)]), foe=[bystander])
    assert table[imp].strike == 1

    table.play("Spell")
    assert table[imp].strike == 3
    table.use(wand)

    assert table[imp].strike == (1 if off else 3)


def test_a_bonus_follows_spent_prayers(bystander):
    text = "This gets +1/+0 for each prayer you have. Spend 2 prayers: Draw a card."
    table = position(side(creature("Saint", 0, 1, text), prayers=3), foe=[bystander])

    table.use("Saint")

    assert table["Saint"].strike == 1


@pytest.mark.parametrize("quantity", ["coin you have", "card in your hand", "open friendly weapon"])
def test_a_bonus_follows_the_start_of_a_turn(quantity, bystander):
    imp = creature("Imp", 0, 1, f"This gets +1/+0 for each {quantity}.")
    table = position(you=[bystander], foe=[imp, gear("weapon", "Club")(closed=True)])
    assert table[imp].strike == 0

    table.end_turn()

    assert table[imp].strike == 1


def test_a_bonus_follows_regeneration(bystander):
    troll = creature("Troll", 1, 5, "Regeneration 1. If this is wounded, this gets +2/+0.")
    table = position(you=[troll(wounds=1)], foe=[bystander])

    table.end_turn()

    assert table[troll].strike == 1


def test_a_group_is_joined_and_left_as_creatures_close_and_open():
    camp = gear("event", "Camp", "Closed friendly creatures get Armour 2.")
    table = position(you=[camp, WOLF, OX])

    table.attack(WOLF)
    assert (table[WOLF].keywords, table[OX].keywords) == ({"Armour": 2}, {})
    table.end_turn(2)

    assert table[WOLF].keywords == {}


def test_a_bonus_cannot_keep_itself_going_or_switch_itself_off():
    text = "Creatures with strike 2 or less get +1/+0. Creatures with strike 3 or more get +0/+1."

    table = position(you=[gear("event", "Rite", text), WOLF, BEAR])

    assert (table[WOLF].size, table[BEAR].size) == ((3, 2), (3, 5))


def test_a_bonus_leaves_a_creature_that_it_lifted_out_of_its_own_group():
    rite = gear("event", "Rite", "Creatures with strike 2 or less get +1/+0.")

    assert cast("Destroy target event.", rite, you=[rite, WOLF])[WOLF].strike == 2


def test_a_bonus_that_regeneration_ends_kills_before_the_next_turn_begins():
    troll = creature("Troll", 1, 5, "Regeneration 1.")
    text = "If you have another wounded creature, this gets +0/+2."
    table = position(you=[troll(wounds=1), creature("Flea", 1, 1, text)(wounds=1)])

    table.end_turn()

    assert [event.key for event in table.events(None)][:3] == ["heal", "dies", "turn"]


def test_a_bonus_is_up_to_date_between_two_instructions(bystander):
    boar = creature("Boar", 1, 5, "If this is wounded, this gets +3/+0.")
    text = "Deal 1 wound to each creature. Destroy each creature with strike 4 or more."

    assert cast(text, foe=[boar, bystander]).foe.graveyard == ["Boar"]


def test_a_bonus_is_up_to_date_for_the_answer_to_a_first_strike(bystander):
    boar = creature("Boar", 1, 5, "If this is wounded, this gets +3/+0.")
    table = position(you=[creature("Duellist", 1, 9, "First strike.")], foe=[boar, bystander])

    table.attack("Duellist", boar)

    assert table["Duellist"].wounds == 4


def test_lost_life_bonuses_kill_in_a_chain(bystander):
    text = "This gets +0/+1 for each other friendly creature."
    flock = [creature(f"Sheep {wounds}", 1, 1, text)(wounds=wounds) for wounds in (1, 2, 3)]

    table = cast("Destroy target creature.", WOLF, you=[bystander], foe=[WOLF, *flock])

    assert table.foe.graveyard == ["Wolf", "Sheep 3", "Sheep 2", "Sheep 1"]


def test_a_hero_can_be_the_source():
    table = position(side(WOLF, hero=hero("Khan", "Friendly creatures get +1/+0.")))

    assert table[WOLF].strike == 3


@pytest.mark.parametrize(
    ("text", "yours", "theirs"),
    [
        ("Your spells cost 1 less.", (2, 3), (3, 3)),
        ("Your spells cost 5 less.", (0, 3), (3, 3)),
        ("Your spells cost 5 less. Your cards cost 3 more.", (1, 6), (3, 3)),
        ("Your opponent's creatures cost 2 more.", (3, 3), (3, 5)),
        ("All spells cost 1 more.", (4, 3), (4, 3)),
        ("Your forest cards cost 1 less.", (3, 2), (3, 3)),
        ("Your creatures with Dash cost 1 less.", (3, 2), (3, 3)),
        ("Your spells cost 1 less for each prayer you have.", (1, 3), (3, 3)),
        ("If you have no prayers, your spells cost 1 less.", (3, 3), (3, 3)),
    ],
)
def test_a_change_of_cost(text, yours, theirs):
    hand = [spell("Draw a card.", cost=3), creature("Elk", 1, 1, "Dash.", 3, element="forest")]
    table = position(
        side(gear("event", "Law", text), hand=hand, coins=9, prayers=2), side(hand=hand)
    )
    assert (tuple(table.you.costs.values()), tuple(table.foe.costs.values())) == (yours, theirs)

    table.play("Spell")

    assert table.you.open_coins == 9 - yours[0]
