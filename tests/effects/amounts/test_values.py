"""Amounts that are worked out: "equal to", "where X is", "that much", halves and sums."""

import pytest

from tests.cards.designer import BERSERK, mistakes_in, standard
from tests.effects.amounts import codes_of
from tests.games.heroes.scenario import (
    BEAR,
    FILLER,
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


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("the number of creatures you control", 2),
        ("the number of cards in your hand", 1),
        ("the number of prayers you have plus 2", 5),
        ("twice the number of enemy creatures", 2),
        ("the total strike of your creatures", 5),
        ("the greatest life among your creatures", 4),
        ("half your life, rounded up", 8),
        ("half your life, rounded down", 7),
        ("the wounds on your hero", 5),
        ("1 minus the number of creatures", 0),
    ],
)
def test_a_value(value, number):
    you = side(WOLF, BEAR, hand=[FILLER], prayers=3, hero=YOUR_HERO(wounds=5))
    table = cast(f"Deal X damage to the enemy hero, where X is {value}.", you=you, foe=[OX])

    assert table.foe.hero.wounds == number


def test_a_card_that_has_left_play_counts_as_it_last_was():
    chief = creature("Chief", 1, 1, "Other friendly creatures get +2/+0.")
    text = "Destroy a friendly creature. Deal damage equal to its attack to the enemy hero."

    assert cast(text, BEAR, you=[BEAR, chief]).foe.hero.wounds == 5


def test_its_after_the_target_is_each_target_s_own():
    table = cast("Deal damage to each creature equal to its strike.", you=[BEAR], foe=[OX, WOLF])

    assert (table[BEAR].wounds, table[OX].wounds, table.foe.graveyard) == (3, 1, ["Wolf"])


def test_a_dealer_deals_its_own_strike():
    text = "Each friendly creature deals damage equal to its strike to target enemy creature."

    assert cast(text, you=[WOLF, BEAR], foe=[OX])[OX].wounds == 5


def test_each_opponent_has_a_hand_of_their_own():
    text = "Each opponent loses life equal to the number of cards in their hand."
    hands = [tragic.side(hand=[tragic.FILLER] * size) for size in (1, 3)]

    assert tragic.dose(text, None, [], *hands, players=3).hp == [20, 19, 17]


def test_half_of_a_life_is_that_of_whoever_loses_it():
    foe = side(hero=FOE_HERO(wounds=9))
    table = cast("Each player loses half their life, rounded up.", foe=foe)

    assert (table.you.hero.wounds, table.foe.hero.wounds) == (10, 15)


def test_one_x_serves_the_whole_sentence_and_the_next():
    text = "Draw X cards and gain X prayers, where X is the number of cards in your hand. "
    table = cast(text + "Deal X damage to the enemy hero.", you=side(hand=[WOLF, BEAR]))

    assert (len(table.you.hand), table.you.prayers, table.foe.hero.wounds) == (4, 2, 2)


def test_x_picks_the_target_and_sizes_a_token():
    where = ", where X is the number of prayers you have."
    cheap, dear = creature("Cheap", 1, 1, cost=2), creature("Dear", 1, 1, cost=3)
    text = f"Destroy target creature with cost X or less{where} Summon an X/X Ooze creature."
    table = cast(text, you=side(prayers=2), foe=[cheap, dear])

    assert (table.foe.in_play, table["Ooze"].size) == (["Dear"], (2, 2))


def test_a_static_x_follows_its_value():
    text = "This gets +X/+0, where X is the number of cards in your hand."
    table = position(side(creature("Sage", 1, 5, text), hand=[WOLF, FILLER]))
    assert table["Sage"].strike == 3

    table.play(WOLF)
    assert table["Sage"].strike == 2


@pytest.mark.parametrize(
    ("text", "prayers"),
    [
        ("Heal your hero for 9. Gain that many prayers.", 4),
        ("Discard 3 cards, then gain that many prayers.", 1),
        ("Deal 2 damage to each enemy creature. Gain prayers equal to the damage dealt.", 4),
        ("Deal 5 damage to each enemy creature. Gain prayers equal to the excess damage.", 3),
        ("Destroy each enemy creature. Gain 2 prayers for each creature destroyed this way.", 4),
        ("Discard a card at random. Gain prayers equal to its life.", 4),
        ("Mill 3 cards. Gain that many prayers plus one.", 4),
        ("Draw cards until you have 4 cards in hand. Gain that many prayers.", 3),
        ("Mill 6 cards. Heal your hero for that much. Gain that many prayers.", 6),
        (
            "Put 2 doom counters on each creature. Remove all doom counters from each creature. "
            "Gain that many prayers.",
            4,
        ),
        ("Destroy each enemy weapon. Gain that many prayers.", 0),
        ("Deal 3 damage to the enemy hero. Close your hero. Gain that many prayers.", 3),
        ("Discard a card. Gain prayers equal to the discarded card's life.", 4),
    ],
)
def test_that_much_is_what_really_happened(text, prayers):
    you = side(hand=[BEAR], hero=YOUR_HERO(wounds=4))

    assert cast(text, you=you, foe=[WOLF, OX]).you.prayers == prayers


def test_that_much_after_a_trigger_is_the_trigger_s():
    martyr = creature(
        "Martyr", 1, 9, "When this is wounded, draw a card and gain that many prayers."
    )

    assert cast("Deal 3 damage to a creature.", martyr, you=[martyr]).you.prayers == 3


def test_a_spell_that_was_played_has_a_cost():
    charm = gear("amulet", "Charm", "Whenever you play a spell, gain prayers equal to its cost.")
    table = position(side(charm, hand=[spell("Draw a card.", cost=2)], coins=2))
    table.play("Spell")

    assert table.you.prayers == 2


def test_berserk_names_a_strength():
    text = "Close: Deal wounds equal to this card's {} to target enemy creature."

    assert not mistakes_in(text.format("strong strike"), vocabulary=BERSERK)
    assert mistakes_in(text.format("strike"), vocabulary=BERSERK)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "Draw as many cards as you have creatures.",
            "Draw cards equal to the number of your creatures.",
        ),
        (
            "Возьмите столько карт, сколько у вас существ.",
            "Draw as many cards as you control creatures.",
        ),
        (
            "Уничтожьте существо. Нанесите вашему герою урон, равный его атаке.",
            "Destroy a creature. Deal damage equal to its attack to your hero.",
        ),
    ],
)
def test_other_words(typed, meant):
    assert standard(typed, "spell") == standard(meant, "spell")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Close: Draw X cards.", "x.unknown"),
        ("Close: Draw that many cards.", "amount.nothing_counted"),
        (
            "Close: Heal this for 2, then draw a card. Gain that much life.",
            "amount.nothing_counted",
        ),
        ("When this is wounded, discard your hand and draw that many.", "amount.nothing_counted"),
        (
            "Close: Close a creature and heal your hero for 1. Heal this for its life.",
            "amount.its_after_leader",
        ),
        ("Close: Draw a card, where X is your life.", "x.unused"),
        ("Close: Heal this for half your life.", "amount.not_rounded"),
        ("When this arrives, deal damage to a creature equal to its strike.", "x.whose"),
        ("When this arrives, draw a card and heal this for its cost.", "amount.it_is_in_hand"),
        ("This gets +X/+1, where X is your life.", "x.not_static"),
        ("X: This gets +X/+0 and +1/+1.", "x.in_a_sum"),
        ("Whenever a creature with cost X dies, draw a card.", "x.before_effect"),
        ("Close: Draw 1000000 cards.", "check.number_too_large"),
    ],
)
def test_refusals(text, code):
    assert codes_of(text) == [code]


def test_a_target_that_gives_the_number_is_chosen_first():
    text = "Deal damage equal to a friendly creature's strike to the enemy hero."

    assert cast(text, BEAR, you=[WOLF, BEAR]).foe.hero.wounds == 3


def test_a_bonus_for_each_wound():
    brawler = creature("Brawler", 1, 9, "This has +1 attack for each wound on it.")

    assert cast("Deal 3 damage to a creature.", brawler, you=[brawler])[brawler].strike == 4
