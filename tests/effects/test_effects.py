"""What each kind of effect does in play."""

import pytest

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

CLUB = gear("weapon", "Club")


@pytest.mark.parametrize("target", [BEAR, OX, FOE_HERO, YOUR_HERO])
def test_deal_wounds(target):
    table = cast("Deal 2 wounds to target creature or hero.", target, you=[OX], foe=[BEAR])

    assert table[target].wounds == 2
    assert table.story("wound") == [target.name]


@pytest.mark.parametrize("text", ["Heal 3 wounds from your hero.", "Heal your hero for 3."])
@pytest.mark.parametrize(("before", "after"), [(5, 2), (1, 0)])
def test_heal_never_adds_life(text, before, after):
    table = cast(text, you=side(hero=YOUR_HERO(wounds=before)))

    assert (table.you.hero.wounds, table.you.hero.life) == (after, 20)


def test_destroy_ignores_life_and_armour():
    knight = creature("Knight", 1, 99, "Armour 9.")
    table = cast("Destroy target closed creature.", knight, foe=[knight(closed=True)])

    assert table.foe.graveyard == ["Knight"]


def test_destroying_every_card_spares_the_heroes():
    table = cast("Destroy each card.", foe=[WOLF, CLUB])

    assert (table.foe.graveyard, table.result) == (["Wolf", "Club"], None)


def test_wounds_and_poison_pass_over_cards_that_have_no_life():
    table = cast("Deal 1 wound to each card. Poison each card for 1.", foe=[OX, CLUB])

    assert (table[OX].wounds, table[CLUB].wounds, table[CLUB].poison) == (1, 0, 0)


def test_poison_and_cure():
    text = "Poison each creature for 2. Cure each friendly creature."
    table = cast(text, you=[WOLF], foe=[OX])

    assert (table[WOLF].poison, table[OX].poison) == (0, 2)


def test_draw_then_discard_may_discard_what_was_drawn():
    table = cast("Draw 2 cards, then discard a card.", you=side(deck=[WOLF, BEAR, OX]))

    table.discard(BEAR)

    assert (table.you.hand, table.you.graveyard) == (["Wolf"], ["Spell", "Bear"])


def test_the_opponent_chooses_their_own_discards():
    table = cast("Your opponent discards 2 cards.", foe=side(hand=[WOLF, BEAR, OX]))

    assert table.asked == (FOE, "discard")
    table.discard(OX, WOLF)

    assert table.foe.hand == ["Bear"]


def test_a_hand_with_nothing_to_spare_is_discarded_unasked():
    table = cast("Your opponent discards a card.", foe=side(hand=[WOLF]))

    assert table.foe.graveyard == ["Wolf"]


def test_a_random_discard_is_not_chosen():
    text, foe = "Your opponent discards a card at random.", side(hand=[WOLF, BEAR])

    lost = {tuple(cast(text, foe=foe, seed=seed).foe.graveyard) for seed in range(10)}

    assert lost == {("Wolf",), ("Bear",)}


def test_each_player_acts_from_the_active_one():
    text = "Each player draws 2 cards. Each player discards a card. Each player gains 1 prayer."
    table = cast(text)

    for seat in (YOU, FOE):
        assert table.asked == (seat, "discard")
        table.discard("Filler")

    assert [(seen.hand_size, seen.prayers) for seen in (table.you, table.foe)] == [(1, 1), (1, 1)]


@pytest.mark.parametrize("card", [WOLF, CLUB])
def test_return_to_the_owners_hand(card):
    table = cast("Return target creature or weapon to its owner's hand.", card, foe=[card])

    assert (table.foe.in_play, table.foe.hand, table.you.hand) == ([], [card.name], [])


def test_return_to_the_owners_deck():
    table = cast("Return target creature to its owner's deck.", WOLF, foe=side(WOLF, deck=[]))

    assert (table.foe.in_play, table.foe.deck_size) == ([], 1)


def test_return_a_chosen_card_from_your_own_graveyard():
    you, foe = side(graveyard=[WOLF, CLUB, BEAR]), side(graveyard=[OX])
    table = cast("Return a creature from your graveyard to your hand.", you=you, foe=foe)
    assert table.game.actions() == [("recover", "Wolf"), ("recover", "Bear")]

    table.recover(BEAR)

    assert (table.you.hand, table.you.graveyard) == (["Bear"], ["Wolf", "Club", "Spell"])


def test_return_two_cards_from_the_graveyard_one_by_one():
    you = side(graveyard=[WOLF, BEAR, OX])
    table = cast("Return two creatures from your graveyard to your hand.", you=you)

    table.recover(OX, WOLF)

    assert table.you.hand == ["Ox", "Wolf"]


@pytest.mark.parametrize(
    ("cards", "count"),
    [("each creature", 3), ("a random creature", 1), ("five creatures", 3), ("another spell", 0)],
)
def test_a_return_from_the_graveyard_that_needs_no_choice(cards, count):
    you = side(graveyard=[WOLF, BEAR, OX])

    table = cast(f"Return {cards} from your graveyard to your hand.", you=you)

    assert table.you.hand_size == count


def test_a_spell_can_return_itself():
    table = cast("Gain 1 prayer. Return this to its owner's hand.")

    assert (table.you.hand, table.you.graveyard) == (["Spell"], [])


def test_a_dead_creature_can_return_itself():
    ghost = creature("Ghost", 1, 1, "When this dies, return this to its owner's hand.")

    table = cast("Destroy each creature.", foe=side(ghost, ghost, graveyard=[ghost]))

    assert (table.foe.hand, table.foe.graveyard) == (["Ghost", "Ghost"], ["Ghost"])


def test_a_dead_creature_returned_twice_does_not_bring_an_older_copy_with_it():
    nurse = creature("Nurse", 1, 1, "Whenever a creature dies, return it to its owner's hand.")

    table = cast("Destroy target creature.", WOLF, [nurse, nurse], side(WOLF, graveyard=[WOLF]))

    assert (table.foe.hand, table.foe.graveyard) == (["Wolf"], ["Wolf"])


def test_close_and_open():
    text = "Close target enemy creature. Open target friendly creature."
    table = cast(text, BEAR, you=[WOLF(closed=True)], foe=[BEAR])

    assert (table[BEAR].closed, table[WOLF].closed) == (True, False)


def test_closing_the_closed_and_opening_the_open_change_nothing():
    text = "Close each enemy creature. Open each friendly creature."
    table = cast(text, you=[WOLF], foe=[BEAR(closed=True)])

    assert (table[BEAR].closed, table[WOLF].closed) == (True, False)
    assert table.story("close", "open") == []


def test_summon():
    table = cast("Summon two 1/1 Wolf creatures.")

    assert [(c.card, c.size, c.token) for c in table.you.creatures] == [("Wolf", (1, 1), True)] * 2


def test_summon_with_keywords():
    table = cast("Summon a 3/1 Hawk creature with Dash and Poison 1.")

    table.attack("Hawk")

    assert (table.foe.hero.wounds, table.foe.hero.poison) == (3, 1)


def test_gain():
    table = cast("Gain 2 prayers. Your opponent gains 1 coin.")

    assert (table.you.prayers, table.you.coins, table.foe.open_coins) == (2, 0, 1)


def test_lasting_changes_add_up():
    imp = creature("Imp", 1, 1, "Pay 0: This gets +1/+1.")
    table = position(you=[imp])

    for _ in range(2):
        table.use(imp)
        table.end_turn(2)

    assert table[imp].size == (3, 3)


def test_a_passing_change_of_stats_and_keywords():
    text = "Target creature gets +2/+0 and First strike until end of turn."
    table = cast(text, WOLF, you=[WOLF], foe=[BEAR])

    table.attack(WOLF, BEAR)
    table.end_turn()

    assert (table.foe.graveyard, table[WOLF].size, table[WOLF].keywords) == (["Bear"], (2, 2), {})


def test_a_change_to_each_creature_misses_later_arrivals():
    table = position(side(WOLF, hand=[spell("Friendly creatures get +1/+1."), BEAR]))

    table.play("Spell")
    table.play(BEAR)

    assert (table[WOLF].size, table[BEAR].size) == ((3, 3), (3, 4))


def test_lowering_life_to_the_wounds_kills():
    table = cast("Target creature gets -0/-2 until end of turn.", BEAR, foe=[BEAR(wounds=2)])

    assert table.foe.graveyard == ["Bear"]
