"""Searching, looking, sorting and milling, and the cards in hands."""

from kitchentable.core.game import state_of
from tests.effects.zones.tables import AXE, ELK, OWL, SPARK, choose, done, known_deck, offered
from tests.games.heroes.scenario import BEAR, FILLER, WOLF, cast, creature, position, side, spell
from tests.games.scenario import FOE, YOU
from tests.games.tragic import scenario as tragic

DECK = [ELK, AXE, OWL, SPARK, WOLF]


def deck_of(table, seat=YOU):
    return [card.name for card in reversed(state_of(table.game).sides[seat].deck)]


def from_deck(text, **more):
    return cast(text, you=side(deck=DECK, **more))


def test_milling_stops_at_an_empty_deck_and_counts_what_fits():
    table = from_deck("Mill 9 cards. Gain 1 prayer for each creature milled this way.")

    assert (table.you.graveyard[1:], table.you.prayers) == (
        ["Elk", "Axe", "Owl", "Spark", "Wolf"],
        3,
    )


def test_a_search_offers_what_fits_and_may_find_nothing():
    table = from_deck(
        "Search your deck for a creature with cost 1 or more, put it into your hand, then shuffle."
    )
    assert offered(table) == ["Elk", "Owl", "done"]
    done(table)

    assert (table.you.hand, table.you.deck_size) == ([], 5)


def test_a_card_that_is_found_stays_on_top_through_the_shuffle():
    table = from_deck("Search your deck for a weapon, reveal it, then shuffle and put it on top.")
    choose(table, AXE)

    assert deck_of(table)[0] == "Axe"
    assert known_deck(table, YOU, FOE) == {0: "Axe"}


def test_found_cards_go_to_different_places():
    table = from_deck(
        "Search your deck for two creatures, put one into play closed and the other into your hand."
    )
    choose(table, WOLF, ELK, ELK)

    assert (table.you.in_play, table[ELK].closed, table.you.hand) == (["Elk"], True, ["Wolf"])


def test_drawing_a_kind_of_card_takes_what_there_is_and_counts_as_drawing():
    scribe = creature("Scribe", 1, 1, "Whenever you draw a card, gain 1 prayer.")
    table = cast("Draw 2 weapons.", you=side(scribe, deck=DECK))

    assert (table.you.hand, table.you.prayers) == (["Axe"], 1)


def test_the_rest_go_to_the_bottom_in_their_players_order():
    table = from_deck(
        "Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom."
    )
    choose(table, AXE, OWL)

    assert (table.you.hand, deck_of(table)) == (["Axe"], ["Spark", "Wolf", "Owl", "Elk"])
    assert known_deck(table, YOU, YOU) == {2: "Owl", 3: "Elk"}


def test_them_is_all_the_cards_that_were_looked_at():
    table = from_deck("Look at the top 3 cards of your deck, then put them back in any order.")
    choose(table, OWL)
    choose(table, AXE)
    exiling = from_deck("Reveal the top 2 cards of your deck. Exile them.")

    assert deck_of(table) == ["Owl", "Axe", "Elk", "Spark", "Wolf"]
    assert exiling.you.exile == ["Elk", "Axe"]


def test_scrying_keeps_or_buries_each_card():
    table = from_deck("Scry 3.")
    choose(table, AXE)
    done(table)
    choose(table, OWL)

    assert deck_of(table) == ["Owl", "Elk", "Spark", "Wolf", "Axe"]


def test_a_revealed_card_is_tested_and_followed():
    test = "If it's a creature, put it into play. Otherwise, exile it."
    table = from_deck(f"Reveal the top card of your deck. {test} " * 2)

    assert (table.you.in_play, table.you.exile) == (["Elk"], ["Axe"])


def test_revealing_until_a_card_fits():
    table = from_deck(
        "Reveal cards from the top of your deck until you reveal a spell. Put it into "
        "your hand and the rest into your graveyard."
    )

    assert (table.you.hand, table.you.graveyard[1:]) == (["Spark"], ["Elk", "Axe", "Owl"])


def test_a_look_that_is_declined_leaves_it_meaning_nothing():
    seer = creature(
        "Seer",
        1,
        1,
        "When this arrives, you may look at the top card of your deck. Put it on the bottom.",
    )
    table = position(side(hand=[seer], deck=DECK))
    table.play(seer)
    table.decline()

    assert (table.you.in_play, deck_of(table)[0]) == (["Seer"], "Elk")


def test_a_drawn_card_that_is_asked_about_is_not_the_card_with_the_text():
    seer = creature(
        "Seer", 1, 1, "When this arrives, draw a card. If it's a creature, gain 1 prayer."
    )
    table = position(side(hand=[seer], deck=[AXE]))
    table.play(seer)

    assert (table.you.hand, table.you.prayers) == (["Axe"], 0)


def test_discovering_offers_three_cards_of_the_deck():
    table = cast("Discover a creature.", you=side(deck=[*DECK, BEAR]))
    names = offered(table)
    choose(table, names[0])

    assert len(names) == 3
    assert set(names) < {"Elk", "Owl", "Wolf", "Bear"}
    assert (table.you.hand, known_deck(table, YOU, YOU)) == (names[:1], {})


def test_choosing_a_card_for_the_opponent_to_discard():
    text = "Look at your opponent's hand and choose a card. They discard it."
    table = cast(text, foe=side(BEAR, hand=[ELK, SPARK, ELK]))
    assert offered(table) == ["Elk", "Spark"]
    choose(table, SPARK)

    assert (table.foe.hand, table.foe.graveyard) == (["Elk", "Elk"], ["Spark"])


def test_a_hand_is_discarded_and_counted():
    table = from_deck("Discard your hand, then draw that many cards.", hand=[BEAR, BEAR])

    assert (table.you.hand, table.you.graveyard[1:]) == (["Elk", "Axe"], ["Bear", "Bear"])


def test_a_player_who_cannot_discard_the_right_card_is_asked_but_cannot_agree():
    table = cast("You may discard a weapon. If you do, gain 1 prayer.", you=side(hand=[ELK]))

    assert (table.asked, offered(table)) == ((YOU, "may"), ["no"])


def test_any_graveyard_pools_them_all():
    text = "Put a creature from any graveyard into play under your control."
    table = cast(text, you=side(graveyard=[ELK]), foe=side(graveyard=[ELK, AXE]))
    table._answer("cards", "choose", "Elk", FOE)

    assert (table.you.in_play, table.you.graveyard[0], table.foe.graveyard) == (
        ["Elk"],
        "Elk",
        ["Axe"],
    )


def test_it_is_what_was_revived():
    table = cast("Revive two creatures. Close them.", you=side(graveyard=[ELK, OWL, WOLF]))
    table.recover(ELK, WOLF)

    assert [(piece.card, piece.closed) for piece in table.you.creatures] == [
        ("Elk", True),
        ("Wolf", True),
    ]


def test_a_character_is_put_into_play_only_once():
    you = tragic.side(deck=[tragic.MAYOR, tragic.MAYOR, tragic.PLATE])
    table = tragic.dose("Put the top 3 cards of your deck into play.", None, you)

    assert (table.you.in_play, table.you.deck_size) == (["Mayor"], 2)


def test_the_maximum_hand_size_can_change():
    archive = tragic.technology("Your maximum hand size is increased by 1.")
    table = tragic.position(tragic.side(archive, hand=[tragic.FILLER] * 9))
    table.end_turn()
    table.discard(tragic.FILLER)

    assert (table.asked, table.you.hand_size) == ((FOE, "main"), 8)


def test_a_bot_keeps_the_card_that_it_can_use():
    text = "Look at the top 2 cards of your deck. Put one of them into your hand."
    table = position(side(hand=[spell(text)], deck=[FILLER, ELK], coins=2))
    table.play("Spell")

    assert table.game.default_action() == ("choose", "Elk")
