"""From a database's file to its cards' numbers, icons and names."""

import json

import pytest

from kitchentable.cards.files.published.records import NO_NUMBER, NO_TEXT
from kitchentable.core.problems import BadFile
from kitchentable.games import library_of

from .databases import as_file, berserk, card_of, hero, heroes, pool_of, run_part, spell

LATER = {"name": "Второй выпуск", "ordinal": 2}


def test_a_record_of_heroes_gives_its_numbers_and_classes():
    card = card_of(heroes(elements=["Тьма", "Горы"], firstClass="Зверь", rarity="Редкая"))

    assert card.row() == {
        "name": "Хорёк",
        "type": "creature",
        "class": "Зверь",
        "element": "mountains/darkness",
        "cost": "2",
        "strike": "2",
        "life": "3",
        "rarity": "rare",
    }
    assert card.enforced


def test_a_record_of_berserk_gives_its_numbers_and_icons_but_not_its_search_tags():
    icons = {"regen": 2, "sht": 0, "direct": 0}
    card = card_of(berserk(type=1, move=None, elite=True, uniq=True, horde=True, icons=icons))

    assert (card.stats, card.elite, card.elements) == ((1, 2, 4, 0, 7), True, ("forest",))
    assert card.keywords == {
        "Flying": 1,
        "Unique": 1,
        "Horde": 1,
        "Regeneration": 2,
        "Directed strike": 1,
    }
    assert card.enforced


@pytest.mark.parametrize(
    ("record", "unread"),
    [
        (hero(), NO_TEXT),
        (spell(""), NO_TEXT),
        (heroes(text=None), NO_TEXT),
        ({key: value for key, value in berserk().items() if key != "text"}, NO_TEXT),
        (berserk(type=4, life=None, move=None, hit=None), NO_NUMBER),
        (berserk(hit=None), NO_NUMBER),
        (heroes(attack="много"), NO_NUMBER),
        (berserk(icons={"wings": 1}), "{wings}"),
        (berserk(icons={"armor": 0}), "Броня ?"),
        (berserk(type=9), "Тип карты: 9."),
        (heroes(text="Орда.", type="Задание"), "Тип карты: Задание."),
    ],
)
def test_what_a_record_lacks_or_the_rules_lack_is_unread(record, unread):
    assert card_of(record).unread == (unread,)


def test_a_spell_with_a_free_x_and_no_cost_costs_x():
    assert card_of(spell("Излечить вашего героя на Х.", cost=0)).printed_cost == "X"
    counted = spell("Излечить вашего героя на Х, где Х - число ваших существ.", cost=0)
    assert card_of(counted).printed_cost == "0"


def test_control_characters_and_the_date_of_an_erratum_are_no_part_of_a_text():
    card = card_of(berserk(text="[Эррата 2031. 01. 02]Орда\x01 ."))

    assert (card.enforced, run_part(card)) == (True, "Horde.")


def test_an_erratum_that_the_text_does_not_yet_hold_leaves_its_abilities_to_the_players():
    text = "Рывок. Найм: Возьмите две карты."
    applied = card_of(heroes(text=text, errata=f"Эррата от 2031 года\n«{text}»"))
    pending = card_of(heroes(text=text, errata="Теперь карта одна."))

    assert applied.enforced
    assert run_part(pending) == "Dash."
    assert pending.unread == ("Найм: Возьмите две карты.", "Теперь карта одна.")


def test_reprints_are_one_card_with_all_their_ids_sets_and_classes():
    first = heroes(text="Рывок", cardClasses=["Зверь"])
    pool = pool_of(first, heroes("ХОРЕК", "Рывок.", setInfo=LATER))
    [record], [card] = pool.database.records, pool

    assert (record.sets, card.classes) == (("Второй выпуск", "Первый выпуск"), ("Зверь",))
    assert pool.with_id(str(first["id"])) is card


def test_the_latest_of_two_texts_takes_the_name_and_the_other_keeps_its_id():
    first = heroes(text="Рывок.")
    pool = pool_of(heroes(text="Орда.", setInfo=LATER), first)
    earlier = pool.with_id(str(first["id"]))

    assert run_part(pool.find("хорек")) == "Horde."
    assert (earlier.name, run_part(earlier)) == ("Хорёк [Первый выпуск]", "Dash.")
    assert pool.find(earlier.name) is earlier


def test_a_printing_with_no_text_takes_that_of_another():
    [card] = pool_of(spell("Возьмите две карты."), spell("", setInfo=LATER))

    assert run_part(card) == "Draw 2 cards."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_database_may_have_been_saved_again(encoding):
    data = as_file([heroes()]).decode().encode(encoding)

    assert library_of("heroes").database("", data).records[0].name == "Хорёк"


@pytest.mark.parametrize(
    ("game", "data", "code"),
    [
        ("heroes", as_file([heroes()])[:-30], "database.damaged"),
        ("heroes", b"[]", "database.not_a_list"),
        ("heroes", b"[" * 100_000, "database.not_a_list"),
        ("heroes", b'[{"name": "\xff"}]', "database.not_a_list"),
        ("heroes", as_file([berserk()]), "database.of_another_game"),
        ("berserk", as_file([heroes()]), "database.of_another_game"),
        ("tragic", as_file([heroes()]), "database.none_for_the_game"),
        ("heroes", as_file([heroes(), heroes(name=None)]), "database.bad_record"),
        ("heroes", as_file([heroes(), 5]), "database.bad_record"),
        ("heroes", json.dumps([{}] * 10_001), "database.too_many_records"),
        ("heroes", b"[{}" + b" " * 10 * 2**20 + b"]", "file.too_large"),
    ],
    ids=lambda value: value if len(value) < 30 and isinstance(value, str) else "",
)
def test_a_file_that_is_no_database_of_the_game_is_refused(game, data, code):
    with pytest.raises(BadFile) as refusal:
        library_of(game).database("cards.json", data)

    assert [problem.reason.code for problem in refusal.value.problems] == [code]


@pytest.mark.parametrize("make", [heroes, berserk])
@pytest.mark.parametrize("value", [None, -1, 1e99, "\ud800", [[], 3], {"a": None}, "я" * 2000])
def test_a_card_loads_whatever_any_field_but_its_name_holds(make, value):
    fields = [field for field in make() if field != "name"]
    records = [make(f"Хорёк {number}") | {field: value} for number, field in enumerate(fields)]
    library = library_of(make.__name__)

    assert len(list(library.pool(library.database("", json.dumps(records))))) == len(fields)
