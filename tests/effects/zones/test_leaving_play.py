"""Sacrificing, exiling, and the other ways out of play."""

import pytest

from tests.cards.designer import mistakes_in
from tests.effects.zones.tables import ELK, OWL, SPARK, choose, known_deck, sacrifice
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import BEAR, WOLF, cast, creature, position, side, spell
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic import scenario as tragic

JAILER = creature(
    "Jailer", 1, 1, "When this arrives, exile target enemy creature until this leaves play."
)


def test_a_sacrifice_is_paid_first_and_can_be_asked_about():
    ghoul = creature(
        "Ghoul",
        1,
        1,
        "Sacrifice another creature: Deal X wounds to the enemy hero, "
        "where X is the sacrificed creature's strike.",
    )
    table = position([ghoul, WOLF, BEAR])
    table.use(ghoul)
    sacrifice(table, BEAR)

    assert (table.you.graveyard, table.foe.hero.wounds) == (["Bear"], 3)


def test_a_cost_that_cannot_be_paid_in_full_is_not_offered():
    idol = creature("Idol", 1, 1, "Sacrifice two other creatures: Draw a card.")
    table = position([idol, WOLF], [BEAR])

    with refused("cannot pay"):
        table.use(idol)


def test_a_sacrificed_card_dies_and_is_sacrificed():
    martyr = creature("Martyr", 1, 1, "When this dies, gain 1 prayer.")
    priest = creature("Priest", 1, 1, "Whenever you sacrifice a creature, gain 1 prayer.")
    table = cast("Sacrifice a creature.", you=[martyr, priest])
    sacrifice(table, martyr)
    table.resolve_first(martyr)

    assert table.you.prayers == 2


def test_each_opponent_chooses_in_turn_and_nothing_can_save_the_cards():
    foe = tragic.side(tragic.SCOUT, tragic.BRUTE, hand=[tragic.STIM])
    table = tragic.dose(
        "Each opponent sacrifices a unit.", None, [], foe, [tragic.WALL, tragic.RAT]
    )
    assert table.asked == (FOE, "sacrifice")
    sacrifice(table, tragic.SCOUT)
    assert table.asked == (tragic.THIRD, "sacrifice")
    assert table.foe.morgue == []
    sacrifice(table, tragic.RAT)

    assert (table.foe.morgue, table.side(tragic.THIRD).morgue) == (["Scout"], ["Rat"])


@pytest.mark.parametrize("text", ["Sacrifice this: Cure this.", "Close: Exile this."])
def test_a_squad_that_removes_its_last_creature_loses(text):
    last = berserk.creature("Last", text.replace("Cure this", "Cure each creature"))
    table = berserk.position([last.at("B3")], [berserk.PAGE.at("D4")])
    table.game.apply(next(action for action in table.game.actions() if action[0] == "use"))

    assert table.game.result.winners == (FOE,)


def test_closing_another_card_is_a_cost_that_its_own_closing_cannot_pay():
    smith = creature("Smith", 1, 1, "Close, close a creature: Gain 1 prayer.")
    with refused("cannot pay"):
        position([smith, WOLF(closed=True)], [BEAR]).use(smith)
    table = position([smith, WOLF], [BEAR])
    table.use(smith)

    assert (table[WOLF].closed, table[BEAR].closed, table.you.prayers) == (True, False, 1)


def test_an_exiled_card_does_not_die_and_a_token_vanishes():
    martyr = creature("Martyr", 1, 1, "When this dies, gain 1 prayer.")
    table = cast("Summon a 1/1 Rat creature. Exile each creature.", foe=[martyr])

    assert (table.foe.exile, table.foe.graveyard, table.foe.prayers) == (["Martyr"], [], 0)
    assert table.you.exile == table.you.in_play == []


def test_a_card_that_comes_back_is_new_and_is_what_it_means():
    table = cast(
        "Exile target creature, then return it to play. Close it.", BEAR, foe=[BEAR(wounds=2)]
    )

    assert (table.foe.in_play, table.foe.exile) == (["Bear"], [])
    assert (table[BEAR].wounds, table[BEAR].closed) == (0, True)


def test_a_card_is_exiled_until_its_jailer_leaves():
    table = position(side(hand=[JAILER, spell("Destroy target creature.")]), [BEAR])
    table.play(JAILER)
    assert (table.foe.in_play, table.foe.exile) == ([], ["Bear"])
    table.play("Spell", JAILER)

    assert (table.foe.in_play, table.foe.exile) == (["Bear"], [])


def test_the_exiled_card_is_the_one_that_this_card_exiled():
    release = "When this dies, return the exiled card to its owner's hand."
    warden = creature("Warden", 1, 1, f"Close: Exile target enemy creature. {release}")
    table = position(
        side(warden, hand=[spell("Destroy target creature.")]), side(BEAR, exile=[OWL])
    )
    table.use(warden, BEAR)
    table.play("Spell", warden)

    assert (table.foe.hand, table.foe.exile) == (["Bear"], ["Owl"])


def test_a_destroyed_card_can_be_taken_over_and_goes_back_to_its_owner():
    steal = "Destroy target creature. Return it to play under your control."
    table = cast(steal, BEAR, side(hand=[spell("Destroy each creature.", "Ruin")]), [BEAR])
    assert (table.you.in_play, table.foe.graveyard) == (["Bear"], [])
    table.play("Ruin")

    assert table.foe.graveyard == ["Bear"]


def test_everyone_knows_a_card_that_went_from_play_to_a_deck():
    table = cast("Put target creature on top of its owner's deck.", BEAR, foe=[BEAR])

    assert known_deck(table, FOE, YOU) == known_deck(table, FOE, None) == {0: "Bear"}


def test_a_spell_exiles_itself_and_is_not_among_the_cards_of_its_graveyard():
    table = cast("Exile a card from your graveyard. Exile this.", you=side(graveyard=[ELK, SPARK]))
    choose(table, ELK)

    assert (table.you.exile, table.you.graveyard) == (["Elk", "Spell"], ["Spark"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Sacrifice target enemy creature.", "only their own"),
        ("Put target creature into play.", "does not say where"),
        ("Put target creature into your hand.", "its owner's"),
        ("Put a spell from your deck into play.", "can be put into play"),
        ("Put the rest on the bottom.", "no cards were looked at"),
        ("Look at the top card of your deck. Heal your hero for its cost.", "reveal it"),
        ("Shuffle target creature into its owner's deck, then exile it.", "lost in the deck"),
        ("Your opponent exiles a card from your graveyard.", "another player takes"),
    ],
)
def test_what_could_never_work_is_refused(text, said):
    assert said in str(mistakes_in(text, "spell")[0])


def test_the_strongest_that_is_sacrificed_is_among_its_players_own():
    text = "Your opponent sacrifices a creature with the highest strike."
    table = cast(text, you=[BEAR], foe=[WOLF, ELK])

    assert table.foe.graveyard == ["Wolf"]
