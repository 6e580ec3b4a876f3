import re
from collections import Counter

import pytest

from kitchentable.cards.files.decks import parse_deck
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.games import library_of, spec_of
from kitchentable.workshop.autocomplete import complete_deck
from kitchentable.workshop.decks import as_text, cannot_add, report

HEROES = library_of("heroes")
FORMATS = [(g, f) for g in ("heroes", "tragic", "berserk") for f in library_of(g).formats]


def completed(library, text, format, pool=None):
    return complete_deck(
        library, parse_deck("", text, library.bundled), library.bundled, format, pool
    )


@pytest.mark.parametrize(("game", "format"), FORMATS)
def test_an_empty_deck_becomes_a_legal_one_that_reads_back_from_its_text(game, format):
    library = library_of(game)

    deck = completed(library, "", format)

    again = parse_deck("", as_text(deck), library.bundled)
    assert (library.problems(again, format), again.counts()) == ([], deck.counts())


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_it_keeps_whatever_card_it_begins_with(game):
    library = library_of(game)
    for card in list(library.bundled)[::23]:
        deck = completed(library, f"1 {card.name}", library.formats[0])

        assert card in [entry.card for entry in (*deck.leaders, *deck.main)]
        assert library.problems(deck, library.formats[0]) == []


def test_a_deck_of_tragic_gets_its_powersources_and_one_of_berserk_few_elements():
    tragic = Counter(
        card.kind for card in completed(library_of("tragic"), "4 Jet", "standard").cards()
    )
    squad = completed(library_of("berserk"), "2 Honey Bear", "full").cards()

    assert 11 <= tragic["powersource"] <= 17
    assert len({element for card in squad for element in card.elements}) <= 2


@pytest.mark.parametrize("seed", range(4))
def test_a_sealed_deck_holds_only_what_was_opened(seed):
    packs = spec_of("heroes").boosters.open(list(HEROES.bundled), Chance.from_seed(seed))
    pool = [card for pack in packs for card in pack]

    deck = completed(HEROES, "", "sealed", pool)

    assert len(deck.cards()) == 30 and not Counter(deck.cards()) - Counter(pool)
    assert report(HEROES, deck, HEROES.bundled, "sealed", pool)["problems"] == []
    [fault, *_] = report(HEROES, deck, HEROES.bundled, "sealed", [])["problems"]
    assert "Your boosters held 0" in fault["message"]
    assert (fault["code"], fault["values"]["opened"]) == ("workshop.not_in_pool", 0)


def test_a_deck_that_more_cards_cannot_mend_is_refused():
    with pytest.raises(ValueError, match="Take out what does not fit"):
        completed(HEROES, "Hrothgar\n9 Pif", "standard")


def test_a_card_does_not_fit_past_its_limit_or_outside_its_heros_elements():
    deck = parse_deck("", "Hrothgar\n3 Pif\n2 Puf", HEROES.bundled)

    excluded = {card.name for card in cannot_add(HEROES, deck, HEROES.bundled, "standard", None)}

    assert {"Pif", "Pack Wolf"} <= excluded and not {"Puf", "Cave Echo"} & excluded


@pytest.mark.parametrize("seed", [0, 2])  # Pools that fall short for some hero.
def test_a_pool_shows_which_heroes_can_be_finished_and_the_others_get_true_advice(seed):
    packs = spec_of("heroes").boosters.open(list(HEROES.bundled), Chance.from_seed(seed))
    pool = [card for pack in packs for card in pack]

    def judged(text):
        return report(HEROES, parse_deck("", text, HEROES.bundled), HEROES.bundled, "sealed", pool)

    heroes = judged("")["prospects"]

    assert {hero["enough"] for hero in heroes} == {True, False}
    for hero in heroes[::2]:
        if hero["enough"]:
            assert len(completed(HEROES, hero["name"], "sealed", pool).cards()) == 30
            continue
        advice = f"can use only {hero['cards']} of your cards.*Choose another hero: .*Higarth"
        assert hero["cards"] < 30 and re.search(
            advice, judged(hero["name"])["problems"][0]["message"]
        )
        with pytest.raises(ValueError, match=advice):
            completed(HEROES, hero["name"], "sealed", pool)


def test_taking_cards_out_is_not_advised_where_it_cannot_help():
    with pytest.raises(ValueError, match="No hero can make a deck"):
        completed(HEROES, "", "sealed", [HEROES.bundled.find("Pif")] * 29)
    few = CardSet(map(HEROES.bundled.find, ("Hrothgar", "Pif")))
    with pytest.raises(ValueError, match="Too few cards on offer"):
        complete_deck(HEROES, parse_deck("", "Hrothgar", few), few, "standard")
