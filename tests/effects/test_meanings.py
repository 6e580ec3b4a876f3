"""Texts whose words could be read so that the card did nothing, or did it to the wrong card."""

import pytest

from tests.cards.designer import TRAGIC, mistakes_in, standard
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, creature, gear, position, side
from tests.games.tragic import scenario as tragic
from tests.games.tragic.scenario import BRUTE, SCOUT, WALL, Card


@pytest.mark.parametrize("typed", ["You add 2 hit points.", "Add 2 life."])
def test_to_add_life_is_to_gain_it(typed):
    assert standard(typed, "drug", TRAGIC) == "Heal your Commander for 2."


@pytest.mark.parametrize(
    ("summoning", "answer"),
    [
        ("You may summon a 1/1 Imp.", lambda table: table.accept()),
        ("If you have a creature, summon a 1/1 Imp.", lambda table: None),
        ("Choose one: summon a 1/1 Imp; or draw a card.", lambda table: table.mode(0)),
    ],
)
def test_after_a_summoning_that_may_not_happen_it_is_the_earlier_card(summoning, answer):
    table = cast(f"Close target creature. {summoning} It gets +1/+1.", WOLF, [WOLF])
    answer(table)
    assert (table[WOLF].size, table["Imp"].size) == ((3, 3), (1, 1))


def test_where_the_earlier_card_is_only_this_one_it_is_the_token():
    witch = creature("Witch", 1, 1, "When this arrives, you may summon a 1/1 Imp. It gets +1/+1.")
    table = position(side(hand=[witch, witch]))
    table.play(witch)
    table.accept()
    table.play(witch)
    table.decline()
    assert [piece.size for piece in table.you.creatures] == [(1, 1), (2, 2), (1, 1)]


def test_other_creatures_on_an_event_leaves_out_the_one_that_set_it_off():
    text = "Whenever a creature arrives, other friendly creatures get +1/+0."
    table = position(side(OX, gear("event", "Feast", text), hand=[WOLF]))
    table.play(WOLF)
    assert (table[OX].size, table[WOLF].size) == ((2, 9), (2, 2))


def test_other_units_on_an_upgrade_leaves_out_its_own_unit():
    flag = Card("Flag", "equipment", "Other units you control get +1 ST.")
    table = tragic.position(tragic.side(SCOUT, BRUTE, hand=[flag]))
    table.play(flag, SCOUT)
    assert (table[SCOUT].size, table[BRUTE].size) == ("2/2/2", "4/1/4")


def test_all_other_creatures_spares_the_one_just_chosen():
    judge = creature("Judge", 1, 1, "Close: Choose a creature. Destroy all other creatures.")
    table = position([judge, WOLF], [BEAR])
    table.use(judge, WOLF)
    assert (table.you.in_play, table.foe.in_play) == (["Wolf"], [])


def test_a_heros_weapon_kills_through_the_hero_even_with_its_last_blow():
    axe = gear("weapon", "Axe", "Attack 2, Durability 1. When this kills a creature, draw a card.")
    table = position([axe], [WOLF])
    table.attack("Your Hero", WOLF)
    assert (table.foe.in_play, table.you.hand) == ([], ["Filler"])


@pytest.mark.parametrize("text", ["Deathtouch.", "When this damages a unit, destroy that unit."])
def test_an_upgrade_deals_damage_through_its_unit(text):
    table = tragic.position([SCOUT(upgrades=[Card("Knife", "weapon", text)])], [WALL])
    table.attack(SCOUT)
    table.block((WALL, SCOUT))
    assert table.foe.in_play == []


def test_a_weapon_that_deals_damage_itself_means_that():
    text = "Close: Deal 1 wound to target creature. When this kills a creature, draw a card."
    assert standard(text, "weapon") == text


@pytest.mark.parametrize(
    ("text", "kind", "why"),
    [
        ("Destroy target attacking creature.", "spell", "between attacks"),
        ("Close: Deal 1 wound to target defending creature.", "creature", "between attacks"),
        ("Target creature gains Cycling 1.", "spell", "cannot be given"),
        ('Your creatures have "When you discard this, draw a card".', "event", "cannot be given"),
    ],
)
def test_what_could_never_happen_is_refused(text, kind, why):
    assert why in mistakes_in(text, kind)[0]


def test_no_unit_is_ever_attacked():
    [mistake] = mistakes_in("When this is attacked, draw a card.", "recruit", TRAGIC)
    assert "only for Commanders" in mistake


@pytest.mark.parametrize(
    "option", ["revive a creature", "return a creature from your graveyard to your hand"]
)
def test_it_is_still_the_earlier_card_after_one_that_may_come_from_the_graveyard(option):
    text = f"Close target enemy creature. You may {option}. Destroy it."
    table = cast(text, OX, side(graveyard=[WOLF]), [OX])

    table.accept()

    assert table.story("dies") == ["Ox"]


@pytest.mark.parametrize("subject", ["", "Bog Witch "])
def test_in_russian_a_card_s_own_number_is_that_of_the_one_that_acts(subject):
    typed = f"Поверните: {subject}наносит целевому юниту урон, равный своей ловкости."

    assert standard(typed, "recruit", TRAGIC).endswith("where X is this card's AG.")


def test_a_russian_reflexive_after_another_subject_is_not_this_card():
    own_number = "Закройте: выбранное существо получает урон, равный своему удару."

    assert standard(own_number, "creature").endswith("where X is its strike.")
    assert mistakes_in("Закройте: выбранное существо ранит себя на 2.")
