"""If, you may, for each, and choose one."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    position,
    refused,
    side,
    spell,
)

FORK = "Choose one: draw 2 cards; or heal 4 wounds from your hero."


def used(effect):
    """Use an ability in a position where every count is different."""
    imp = creature("Imp", 1, 5, f"Pay 0: {effect}.")
    you = side(imp(wounds=1), WOLF, hand=[OX] * 4, graveyard=[OX, spell("Draw a card.")])
    foe = side(BEAR, hand=[OX] * 7, graveyard=[OX] * 5, prayers=8, coins=9)
    table = position({**you, "prayers": 3, "coins": 6, "open_coins": 0}, foe)
    table.use(imp)
    return table


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you have 3 or more prayers", True),
        ("you have 4 or more prayers", False),
        ("you have 3 or less prayers", True),
        ("you have exactly 2 prayers", False),
        ("you have no prayers", False),
        ("you have exactly 6 coins", True),
        ("your opponent has exactly 8 prayers", True),
        ("you have another creature", True),
        ("you have 2 or more other creatures", False),
        ("your opponent has a wounded creature", False),
        ("your opponent has no weapons", True),
        ("you have exactly 4 cards in hand", True),
        ("your opponent has 6 or less cards in hand", False),
        ("you have a spell in your graveyard", True),
        ("this is wounded", True),
        ("this is open", True),
        ("this is closed", False),
        ("this is poisoned", False),
        ("your hero is wounded", False),
        ("the enemy hero is open", True),
    ],
)
def test_if(condition, holds):
    assert used(f"If {condition}, deal 1 wound to the enemy hero").foe.hero.wounds == holds


def test_if_is_judged_when_it_is_reached_and_covers_its_sentence_alone():
    text = (
        "If you have a prayer, draw a card, then draw a card. Gain 1 prayer. "
        "If you have a prayer, gain 1 coin."
    )
    table = cast(text)

    assert (table.you.hand_size, table.you.prayers, table.you.coins) == (0, 1, 1)


@pytest.mark.parametrize(("wounds", "graveyard"), [(0, []), (1, ["Ox"])])
def test_if_it_is(wounds, graveyard):
    text = "Close target creature. If it is wounded, destroy it."

    assert cast(text, OX, foe=[OX(wounds=wounds)]).foe.graveyard == graveyard


@pytest.mark.parametrize(
    ("quantity", "count"),
    [
        ("friendly creature", 2),
        ("other friendly creature", 1),
        ("weapon", 0),
        ("prayer", 3),
        ("prayer your opponent has", 8),
        ("coin you have", 6),
        ("card in your hand", 4),
        ("card in your opponent's hand", 7),
        ("creature in your graveyard", 1),
        ("card in your opponent's graveyard", 5),
    ],
)
def test_for_each_multiplies_the_number(quantity, count):
    table = used(f"Deal 2 wounds to the enemy hero for each {quantity}")

    assert table.foe.hero.wounds == 2 * count
    assert len(table.story("wound")) == bool(count)


def test_for_each_multiplies_draws_summons_and_changes():
    text = (
        "Draw a card for each prayer. Summon a 1/1 Ant creature for each prayer. "
        "Each creature gets +1/+2 for each prayer."
    )
    table = cast(text, you=side(prayers=2))

    assert table.you.hand_size == 2
    assert [piece.size for piece in table.you.creatures] == [(3, 5), (3, 5)]


def test_for_each_picks_more_cards_where_there_is_no_number():
    text = "Destroy target creature for each prayer."
    table = cast(text, WOLF, you=side(prayers=2), foe=[WOLF, BEAR, OX])

    table.target(OX)

    assert table.foe.in_play == ["Bear"]


def test_for_each_of_none_does_not_pass_its_target_on():
    text = "Destroy target creature for each prayer. Close target creature."
    table = cast(text, WOLF, foe=[WOLF, BEAR])

    table.target(BEAR)

    assert (table.foe.graveyard, table.story("close")) == ([], ["Bear"])


@pytest.mark.parametrize(
    "text",
    [
        "Gain 1 prayer for each other spell in your graveyard.",
        "If you have another spell in your graveyard, gain 1 prayer.",
    ],
)
@pytest.mark.parametrize("others", [0, 1])
def test_other_cards_in_the_graveyard_leave_out_the_spell_itself(text, others):
    table = cast(text, you=side(graveyard=[spell(text)] * others))

    assert table.you.prayers == others


@pytest.mark.parametrize("wording", [", then draw 2 cards", ". If you do, draw 2 cards"])
def test_you_may_covers_what_follows_from_it(wording):
    text = f"You may discard a card{wording}. Gain 1 prayer."
    taken, left = (cast(text, you=side(hand=[WOLF])) for _ in range(2))

    taken.accept()
    left.decline()

    assert (taken.you.hand, taken.you.prayers) == (["Filler", "Filler"], 1)
    assert (left.you.hand, left.you.prayers) == (["Wolf"], 1)


def test_the_cards_owner_decides_even_in_the_opponents_turn():
    imp = creature("Imp", 1, 1, "When this dies, you may draw a card.")

    assert cast("Destroy each creature.", foe=[imp]).asked == (FOE, "may")


@pytest.mark.parametrize(
    "first",
    [
        "discard a card",
        "draw a card",
        "destroy target creature",
        "destroy a random creature",
        "destroy this",
        "close your hero",
        "open the enemy hero",
        "return a weapon from your graveyard to your hand",
        "gain 1 coin for each creature",
        "choose one: discard a card; or destroy target creature",
    ],
)
def test_you_may_is_not_offered_when_its_first_part_cannot_be_done(first):
    imp = creature("Imp", 1, 1, f"When this dies, you may {first}, then gain 1 prayer.")

    table = cast("Destroy each creature.", you=side(imp, deck=[], hero=YOUR_HERO(closed=True)))

    assert (table.asked, table.you.prayers) == ((YOU, "main"), 0)


def test_a_dead_creature_may_still_return_itself():
    ghost = creature("Ghost", 1, 1, "When this dies, you may return this to its owner's hand.")
    table = cast("Destroy each creature.", you=[ghost])

    table.accept()

    assert table.you.hand == ["Ghost"]


@pytest.mark.parametrize(("mode", "outcome"), [(0, (2, 5)), (1, (0, 1))])
def test_choose_one(mode, outcome):
    table = cast(FORK, you=side(hero=YOUR_HERO(wounds=5)))

    table.mode(mode)

    assert (table.you.hand_size, table.you.hero.wounds) == outcome


def test_a_mode_that_cannot_be_done_is_not_offered():
    table = cast("Choose one: destroy target creature; or draw a card; or gain 1 prayer.")

    assert table.game.actions() == [("mode", 1), ("mode", 2)]
    with refused("choose one"):
        table.mode(0)


def test_the_only_mode_that_can_be_done_is_taken_unasked():
    assert cast("Choose one: destroy target creature; or gain 1 prayer.").you.prayers == 1


def test_a_modes_target_is_chosen_after_the_mode():
    table = cast("Choose one: destroy target creature; or draw a card.", foe=[WOLF, BEAR])

    table.mode(0)
    table.target(BEAR)

    assert table.foe.graveyard == ["Bear"]
