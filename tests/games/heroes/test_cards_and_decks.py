"""H1-H9."""

from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.games.heroes.rules import boosters
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.games.heroes.scenario import (
    WOLF,
    YOU,
    Card,
    creature,
    deck_file,
    gear,
    hero,
    position,
    set_file,
    side,
    spell,
)

ELEMENTS = ["steppes", "mountains", "forest", "swamps", "darkness"]
PLAIN = [creature(f"Plain {letter}", 1, 1) for letter in "ABCDEFGHIJKLMNO"]
CARDS = (
    hero("Ranger", element="forest"),
    hero("Hermit"),
    creature("Deer", 1, 1, element="forest"),
    creature("Newt", 1, 1, element="swamps"),
    creature("Otter", 1, 1, element="forest/swamps"),
    creature("Rat", 1, 1, "Horde."),
    *(creature(f"Sprite of {element}", 1, 1, element=element) for element in ELEMENTS),
    *PLAIN,
)


def plain(count):
    """The lines of that many neutral cards, three to a name."""
    return [PLAIN[number // 3].name for number in range(count)]


def start(*lines, format="standard"):
    deck = deck_file(*lines)
    return kt.new_game("heroes", seed=1, format=format, decks=[deck, deck], cards=set_file(*CARDS))


def deck_size(game):
    return game.view(YOU)["sides"][YOU]["deck_size"]


def test_h1_every_type_but_the_hero_is_played_for_its_cost():
    lasting = [gear(kind, kind.title(), cost=1) for kind in ("weapon", "armour", "amulet", "event")]
    hand = [creature("Boar", 3, 2, cost=2), spell("Gain 1 prayer.", cost=3), *lasting]
    table = position(side(hand=hand, coins=10))

    for card in hand:
        table.play(card)

    assert table.you.in_play == ["Boar", "Weapon", "Armour", "Amulet", "Event"]
    assert table["Boar"].size == (3, 2)
    assert table.you.open_coins == 1


def test_h1_a_hero_has_a_life_and_an_ability():
    monk = hero("Monk", "Close: Gain 1 prayer.", life=28)
    table = position(side(hero=monk))

    table.use(monk)

    assert (table.you.hero.life, table.you.prayers) == (28, 1)


@pytest.mark.parametrize(
    ("card", "problem"),
    [
        (Card("Odd", "trap", cost=1), "trap"),
        (Card("Odd", "hero", cost=1, life=20), "has no cost"),
        (Card("Odd", "hero"), "needs a life"),
        (Card("Odd", "creature", strike=1, life=1), "needs a cost"),
        (Card("Odd", "creature", cost=1, life=1), "needs a strike"),
    ],
)
def test_h1_a_card_has_what_its_type_needs(card, problem):
    with pytest.raises(ValueError, match=problem):
        kt.new_game("heroes", cards=set_file(card))


def test_h2_a_card_has_one_element_or_several_or_none():
    cards = LIBRARY.cards(set_file(*CARDS))

    assert cards.find("Deer").elements == ("forest",)
    assert cards.find("Otter").elements == ("forest", "swamps")
    assert cards.find("Rat").elements == ()


def test_h2_there_are_five_elements_and_four_rarities():
    assert list(LIBRARY.vocabulary.elements) == ELEMENTS
    assert LIBRARY.vocabulary.rarities == ("common", "uncommon", "rare", "ultra rare")


@pytest.mark.parametrize("size", [40, 45])
def test_h3_a_deck_is_a_hero_and_40_or_more_cards(size):
    assert deck_size(start("Ranger", *plain(size))) == size


def test_h3_39_cards_are_too_few():
    with pytest.raises(ValueError, match=r"has 39 \(H3\)"):
        start("Ranger", *plain(39))


@pytest.mark.parametrize("heroes", [[], ["Ranger", "Hermit"], ["2 Ranger"]])
def test_h3_a_deck_has_exactly_one_hero(heroes):
    with pytest.raises(ValueError, match="one hero"):
        start(*heroes, *plain(40))


def test_h3_one_shared_element_is_enough():
    assert deck_size(start("Ranger", "Deer", "Otter", *plain(38))) == 40


@pytest.mark.parametrize("leader", ["Ranger", "Hermit"])
def test_h3_a_card_of_another_element_is_refused_by_its_line(leader):
    with pytest.raises(ValueError, match=r"line 2: Newt .*H3"):
        start(leader, "Newt", *plain(39))


def test_h42_a_card_can_go_by_the_class_of_its_hero():
    cards = set_file(
        Card("Witch", "hero — Mage", "forest", life=20),
        hero("Ranger", element="swamps"),
        spell("This can be in the deck of any Mage hero. Draw a card.", "Hex", element="swamps"),
        creature("Imp", 1, 1, "This can only be in the deck of any Mage hero."),
        *PLAIN,
    )

    def play(*lines):
        deck = deck_file(*lines, *plain(40))
        return kt.new_game("heroes", seed=1, decks=[deck, deck], cards=cards)

    play("Witch", "Hex", "Imp")
    play("Ranger", "Hex")
    with pytest.raises(ValueError, match=r"line 2: .*Imp.*H42"):
        play("Ranger", "Imp")


def test_h4_three_copies_or_five_with_horde():
    assert deck_size(start("Ranger", "3 Deer", "5 Rat", *plain(32))) == 40


@pytest.mark.parametrize("lines", [["4 Deer"], ["2 Deer", "2 Deer"], ["6 Rat"]])
def test_h4_one_copy_more_is_refused(lines):
    with pytest.raises(ValueError, match="H4"):
        start("Ranger", *lines, *plain(40))


def test_keyword_horde_allows_five_piranhas():
    assert deck_size(start("Ranger", "5 Piranha", *plain(35))) == 40


def test_h5_both_players_may_bring_the_same_hero():
    sides = start("Ranger", *plain(40)).view(None)["sides"]

    assert [seen["hero"]["card"] for seen in sides] == ["Ranger", "Ranger"]


def test_h6_higarth_takes_every_element():
    sprites = [f"Sprite of {element}" for element in ELEMENTS]

    assert deck_size(start("Higarth", *sprites, *plain(35))) == 40


def test_h6_only_higarths_own_spells_cost_one_more():
    hand = [spell("Gain 1 prayer.", cost=2), WOLF]
    table = position(side(hero="Higarth", hand=hand, coins=3), side(hand=hand))
    assert table.you.costs == {"Spell": 3, "Wolf": 0}
    assert table.foe.costs == {"Spell": 2, "Wolf": 0}

    table.play("Spell")

    assert table.you.open_coins == 0


def bundled(format):
    names = [name for name, deck in LIBRARY.decks.items() if deck.format == format]
    names = [name for name in names if name not in LIBRARY.by_name_only]
    return [LIBRARY.legal(name, LIBRARY.bundled, format) for name in names]


def test_h7_each_element_has_a_starter_deck_of_40():
    decks = bundled("standard")

    assert sorted(deck.leaders[0].elements for deck in decks) == sorted(
        (name,) for name in ELEMENTS
    )
    assert {len(deck.cards) for deck in decks} == {40}


def test_h7_the_training_decks_are_20_neutral_cards():
    decks = bundled("training")

    assert {len(deck.cards) for deck in decks} == {20}
    assert not any(card.elements for deck in decks for card in deck.cards)


@pytest.mark.parametrize("lines", [plain(19), plain(21), ["Deer", *plain(19)]])
def test_h7_any_other_training_deck_is_refused(lines):
    with pytest.raises(ValueError, match="H7"):
        start("Ranger", *lines, format="training")


def test_h7_training_cards_are_legal_in_a_standard_deck():
    assert deck_size(start("Ranger", *plain(20), format="training")) == 20
    assert deck_size(start("Ranger", *plain(40))) == 40


def test_h7_training_uses_the_normal_rules():
    views = []
    for format in ("standard", "training"):
        table = position(you=[WOLF], format=format)
        table.attack(WOLF)
        table.end_turn()
        views.append(table.game.view(YOU)["sides"])

    assert views[0] == views[1]


@pytest.fixture(scope="module")
def packs():
    chance = Chance.from_seed(1)
    return [boosters.open_booster(LIBRARY.bundled, chance) for _ in range(600)]


def test_h8_a_booster_is_11_commons_3_uncommons_and_a_rare_or_ultra_rare(packs):
    for pack in packs:
        held = Counter(card.rarity for card in pack)
        assert (held["common"], held["uncommon"], held["rare"] + held["ultra rare"]) == (11, 3, 1)


def test_h8_one_booster_in_six_has_the_ultra_rare(packs):
    assert 70 < sum(card.rarity == "ultra rare" for pack in packs for card in pack) < 130


def test_h8_heroes_are_in_no_booster(packs):
    assert not any(card.kind == "hero" for pack in packs for card in pack)


@pytest.mark.parametrize("seed", range(5))
def test_h8_a_sealed_deck_is_30_usable_cards_from_six_boosters(seed):
    cards, chance = list(LIBRARY.bundled), Chance.from_seed(seed)
    pool = Counter(card for _ in range(6) for card in boosters.open_booster(cards, chance))

    deck = boosters.sealed_deck(cards, Chance.from_seed(seed))

    assert len(deck.cards) == 30
    assert Counter(deck.cards) <= pool
    assert all(
        not c.elements or set(c.elements) & set(deck.leaders[0].elements) for c in deck.cards
    )


def test_h8_a_sealed_game_deals_each_seat_its_own_secret_deck():
    game = kt.new_game("heroes", seed=3, format="sealed")
    lists = [game.view(seat)["sides"][seat]["deck_list"] for seat in (0, 1)]

    assert [sum(cards.values()) for cards in lists] == [30, 30]
    assert lists[0] != lists[1]
    assert game.view(0)["sides"][1]["deck_list"] is None


def test_h8_sealed_needs_30_cards_and_has_no_limit_on_copies():
    assert deck_size(start("Ranger", "30 Deer", format="sealed")) == 30
    with pytest.raises(ValueError, match="H8"):
        start("Ranger", "29 Deer", format="sealed")


def test_h8_a_pool_that_no_hero_can_use_is_refused():
    cards = LIBRARY.cards(set_file(*CARDS))

    with pytest.raises(ValueError, match="No hero"):
        boosters.build([cards.find("Newt")] * 90, [cards.find("Ranger")])


def test_h8_a_neutral_hero_is_not_picked_over_one_with_better_cards():
    cards = LIBRARY.cards(set_file(*CARDS, creature("Elk", 1, 1, element="forest", rarity="rare")))
    pool = [cards.find("Rat")] * 30 + [cards.find("Elk")] * 2

    deck = boosters.build(pool, [cards.find("Hermit"), cards.find("Ranger")])

    assert deck.leaders[0].name == "Ranger"


def test_h9_a_sideboard_of_ten_takes_no_part():
    game = start("Ranger", *plain(40), "Sideboard", "3 Deer", "3 Otter", "4 Rat")

    assert deck_size(game) == 40
    assert "Deer" not in kt.dumps(game)


def test_h9_a_sideboard_of_eleven_is_refused():
    with pytest.raises(ValueError, match="H9"):
        start("Ranger", *plain(40), "Sideboard", "3 Deer", "3 Otter", "5 Rat")
