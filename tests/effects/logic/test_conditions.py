"""What a condition can ask: of the table, of one card, of a hand, and of the turn so far."""

import pytest

from kitchentable.core.game import state_of
from kitchentable.effects.data.knowledge import known_hand
from tests.cards.designer import mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    FOE_HERO,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)
from tests.games.tragic import scenario as tragic

AXE = gear("weapon", "Axe")
HARE = creature("Hare", 1, 1, "Dash.")


def drew(table):
    return table.you.hand.count("Filler")


@pytest.mark.parametrize(
    ("condition", "met", "unmet"),
    [
        ("there are no creatures", {}, {"foe": [WOLF]}),
        ("you don't control a weapon", {"foe": [AXE]}, {"you": [AXE]}),
        ("your hand is empty", {}, {"you": side(hand=[WOLF])}),
        ("you have a weapon and a creature", {"you": [AXE, OX]}, {"you": [AXE]}),
        ("you have a weapon or your hero is wounded", {"you": [AXE]}, {"you": [OX]}),
        ("you have 10 or less life", {"you": side(hero=YOUR_HERO(wounds=10))}, {}),
        ("your opponent has more life than you", {"you": side(hero=YOUR_HERO(wounds=1))}, {}),
        ("you have more creatures than your opponent", {"you": [OX]}, {"you": [OX], "foe": [OX]}),
        ("your opponent has 2 or fewer cards in their deck", {"foe": side(deck=[OX] * 2)}, {}),
        (
            "you're holding a creature with Dash",
            {"you": side(hand=[HARE])},
            {"you": side(hand=[OX])},
        ),
        ("the total strike of your creatures is 5 or more", {"you": [WOLF, BEAR]}, {"you": [BEAR]}),
    ],
)
def test_a_condition_and_its_denial(condition, met, unmet):
    for sides, holds in ((met, True), (unmet, False)):
        assert drew(cast(f"If {condition}, draw a card.", **sides)) == holds
        assert drew(cast(f"Draw a card unless {condition}.", **sides)) != holds


@pytest.mark.parametrize(
    ("test", "cards"),
    [
        ("it dies", [HARE]),
        ("it survives", [BEAR]),
        ("it had Dash", [HARE]),
        ("it doesn't have Dash", [BEAR]),
        ("its strike is 3 or more", [BEAR]),
        ("it has 3 or less life", [HARE, BEAR]),
        ("it was a wounded creature", [HARE, BEAR]),
    ],
)
def test_a_card_is_tested_as_it_last_was(test, cards):
    for card in (HARE, BEAR):
        table = cast(f"Deal 1 wound to target creature. If {test}, draw a card.", card, foe=[card])

        assert drew(table) == (card in cards)


def test_only_a_death_by_the_effect_is_this_way():
    text = "Deal 1 wound to each enemy creature. If a creature dies this way, draw a card."
    table = position(side(WOLF, hand=[spell("Destroy a creature.", "Doom"), spell(text)]), [BEAR])
    table.play("Doom", WOLF)
    table.play("Spell")

    assert drew(table) == 0
    assert drew(cast(text, foe=[BEAR, HARE])) == 1


@pytest.mark.parametrize("saved", [True, False])
def test_a_unit_that_is_saved_has_not_died(saved):
    foe = tragic.side(tragic.SCOUT, hand=[tragic.STIM])
    table = tragic.dose("Destroy target unit. If it dies, draw a card.", tragic.SCOUT, [], foe)
    table.reload()
    if saved:
        table.save(tragic.STIM, tragic.SCOUT)
    else:
        table.no_save(FOE)

    assert drew(table) == (not saved)


def test_the_card_that_is_held_is_shown_and_remembered():
    table = cast("If you're holding a creature with Dash, draw a card.", you=side(hand=[OX, HARE]))

    assert table.story("holds") == ["Hare"]
    assert known_hand(state_of(table.game).sides[YOU], FOE) == ["Hare"]


def test_a_card_that_is_drawn_and_tested_is_shown():
    text = "Draw a card. If it's a creature, deal 1 wound to the enemy hero."
    for top, wounds in ((OX, 1), (AXE, 0)):
        table = cast(text, you=side(deck=[top]))

        assert table[FOE_HERO].wounds == wounds
        assert known_hand(state_of(table.game).sides[YOU], FOE) == [top.name]


def test_a_spell_that_sets_off_a_trigger_can_be_tested():
    sage = creature("Sage", 1, 1, "Whenever you play a card, if it is a spell, draw a card.")
    table = position(side(sage, hand=[OX, spell("Gain 1 coin.")]))
    table.play(OX)
    assert drew(table) == 0
    table.play("Spell")
    assert drew(table) == 1


def test_an_opponent_is_any_one_of_them():
    text = "If an opponent has 2 or more units, draw a card."
    one, two = [tragic.SCOUT], [tragic.SCOUT, tragic.BRUTE]

    assert drew(tragic.dose(text, None, [], one, one)) == 0
    assert drew(tragic.dose(text, None, [], one, two)) == 1


def test_a_static_ability_follows_the_turn():
    guard = creature("Guard", 1, 1, "During your turn, this has +2/+0. Otherwise, it gets +0/+3.")
    table = position([guard])
    assert table[guard].size == (3, 1)
    table.end_turn()
    assert table[guard].size == (1, 4)


def test_the_history_is_saved_and_ends_with_the_turn():
    tally = spell("Draw a card for each creature that died this turn.", "Tally")
    table = cast("Destroy each creature.", you=side(WOLF, hand=[tally, tally]), foe=[BEAR])
    table.reload()
    table.play(tally)
    assert drew(table) == 2
    table.end_turn(2)
    before = drew(table)
    table.play(tally)
    assert drew(table) == before


def test_no_history_is_kept_unless_a_card_asks():
    assert state_of(cast("Destroy each creature.", foe=[BEAR]).game).history == ()


def test_combo_counts_another_copy_and_not_itself():
    jab = spell("Deal 1 wound to target creature. Combo: Deal 3 instead.", "Jab")
    table = position(side(hand=[jab, jab]), [OX])
    table.play(jab, OX)
    assert table[OX].wounds == 1
    table.play(jab, OX)
    assert table[OX].wounds == 4


def test_cards_are_picked_by_what_befell_them():
    finish = spell("Destroy target creature that was dealt damage this turn.", "Finish")
    table = cast("Deal 1 wound to target creature.", OX, side(hand=[finish]), [OX, BEAR(wounds=1)])

    assert table.targets("Finish") == ["Ox"]


@pytest.mark.parametrize("attacks", [True, False])
def test_a_creature_knows_whether_it_attacked(attacks):
    imp = creature("Imp", 1, 1, "At the end of your turn, if this didn't attack, destroy this.")
    table = position([imp])
    if attacks:
        table.attack(imp)
    table.end_turn()

    assert table.you.in_play == ["Imp"] * attacks


def test_a_creature_on_the_grid_knows_that_it_moved():
    rider = berserk.creature("Rider", "While this has moved this turn, it gets +1 strong strike.")
    table = berserk.position([rider.at("B2")], [berserk.OGRE.at("B5")])
    [piece] = [one for one in state_of(table.game).pieces.values() if one.card.name == "Rider"]
    before = piece.stats[2]
    table.move(rider, "B3")

    assert state_of(table.game).pieces[piece.id].stats[2] == before + 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("While you're holding a spell, this gets +1/+1.", "has to show a card"),
        ("When this arrives, draw a card. If it dies, draw a card.", "could kill the card"),
        ("When this arrives, if you played a creature this turn, draw a card.", "would count too"),
        ("Close: Destroy target creature that died this turn.", "can only be counted"),
        ("Close: If this is wounded and this is open or you have an amulet, cure this.", "both"),
        ("Close: Draw a card during your opponent's turn.", "tested only once"),
        ("Close: If you have a creature in your deck, draw a card.", "A deck is secret"),
        ("Close: Close a creature. If a creature dies, draw a card.", "an ability of its own"),
    ],
)
def test_a_condition_that_could_not_work_is_refused(text, said):
    assert said in " ".join(mistakes_in(text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Landfall — Whenever a creature dies, cure this.", "Whenever a creature dies, cure this."),
        ("Grim Vigil — When this dies, draw a card.", "When this dies, draw a card."),
        ("Enrage: +2 Attack", "If this is wounded, this gets +2/+0."),
        ("Пока у вас нет оружия, получает +1/+0.", "If you have no weapons, this gets +1/+0."),
    ],
)
def test_labels_and_left_out_subjects(typed, meant):
    assert standard(typed) == meant


@pytest.mark.parametrize(
    "text", ["Landfall — Draw a card.", "Secret — When this dies, draw a card."]
)
def test_a_label_that_would_be_a_rule_is_not_dropped(text):
    assert mistakes_in(text, "spell" if "Landfall" in text else "creature")
