"""What is run of a published text, what is forgiven, and what is left to the players."""

import pytest

from kitchentable.cards.files.published.records import letters_of
from kitchentable.cards.files.rows import read_card, saved_card

from .databases import berserk, card_of, heroes, run_part, spell

HIRE = "Найм: Возьмите две карты."
HIRE_READ = "When this arrives, draw 2 cards."


@pytest.mark.parametrize(
    ("record", "run"),
    [
        (heroes(text=f"Рывок. Гибель: Спойте песню. {HIRE}"), f"Dash. {HIRE_READ}"),
        (heroes(text=f"Пение. Первый удар. {HIRE}"), f"First strike. {HIRE_READ}"),
        (heroes(text=f"Рывок. {HIRE} Спойте о них песню."), "Dash."),
        (heroes(text=f"{HIRE} В конце хода спойте о них песню."), ""),
        (heroes(text=f"{HIRE} Пока вы поёте, Найм не звучит."), ""),
        (heroes(text=f"{HIRE} Когда вы поёте, способности молчат."), ""),
        (heroes(text=f"Ваш герой получает Гибель: Спойте. {HIRE}"), ""),
        (heroes(text="Орда. Первый удар. Если вы поёте."), "Horde."),
        (spell("Орда. Возьмите две карты. Спойте песню."), "Horde."),
        (berserk(text="{wolf}: Спойте. Орда.", uniq=True), "Unique."),
        (berserk(text="Строй: спойте песню."), "Formation."),
    ],
)
def test_a_card_runs_only_what_no_unread_sentence_could_change(record, run):
    card = card_of(record)

    assert (run_part(card), card.enforced) == (run, False)
    assert saved_card(card.row(), card.vocabulary).text == card.text


def test_no_word_of_an_unread_text_is_lost():
    text = "Спойте (громко. И долго) «Песню. Любую»!\nЗатем\nспляшите 1.5 раза... Всё"

    assert letters_of("".join(card_of(spell(text)).unread)) == letters_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "Песня - когда Хорёк атакует, возьмите карту.",
        "Выстрел на 3 (лишь по поющим).",
        "Рывок (пока вы громко поёте).",
        "Найм: Получает Рывок (вы при этом поёте песню).",
    ],
)
def test_an_unknown_label_or_a_remark_in_brackets_is_not_passed_over(text):
    assert card_of(heroes(text=text)).unread == (text,)


@pytest.mark.parametrize(
    "words", ["каждое сущетсво", "кждое существо", "каждоесущество", "каждо есущество"]
)
def test_a_typo_is_forgiven_in_a_database_and_not_in_a_set(words):
    text = f"Закройте {words}."
    card = card_of(spell(text))

    assert card.row()["text"] == "Close each creature."
    assert read_card(card.row() | {"text": text}, card.vocabulary)[1]


@pytest.mark.parametrize("text", ["Оакройте каждое существо.", "Заройте каждое существо."])
def test_a_typo_with_two_readings_or_a_word_of_its_own_is_not_corrected(text):
    assert card_of(spell(text)).unread


@pytest.mark.parametrize(
    ("name", "said"),
    [("Зырг", "Зырга"), ("Хмурый бурундук", "Хмурого бурунудка"), ("Брумбель", "Брумбля")],
)
def test_a_card_knows_its_own_name_in_any_case_and_with_a_typo(name, said):
    card = card_of(heroes(name, f"Найм: Закройте {said}."))

    assert card.row()["text"] == "When this arrives, close this."


def test_a_cards_name_in_the_plural_is_not_the_card():
    assert card_of(heroes("Зырг", "Зырг получает +2 к удару.")).enforced
    assert "This gets" not in run_part(card_of(heroes("Зырг", "Зырги получают +2 к удару.")))


def test_a_noun_is_a_class_only_if_some_card_has_it():
    record = spell("Закройте каждого пасечника.")

    assert not card_of(record).enforced
    assert card_of(record, heroes(cardClasses=["Пасечник"])).enforced


def test_a_class_of_two_words_is_known_by_its_noun():
    record, keeper = spell("Закройте каждого ночного сторожа."), ["Ночной сторож"]

    assert run_part(card_of(record, heroes(cardClasses=keeper))) == "Close each Сторож creature."
    assert not card_of(record, heroes(cardClasses=[*keeper, "Дневной сторож"])).enforced


def test_a_class_of_two_words_may_have_an_irregular_plural():
    card = card_of(spell("Закройте всех детей тумана."), heroes(cardClasses=["Дитя тумана"]))

    assert run_part(card) == "Close all Child creatures."


@pytest.mark.parametrize(
    ("lost", "whole"),
    [
        ("Рывок. : Возьмите две карты.", "Рывок. {TAP}: Возьмите две карты."),
        ("3 : Возьмите две карты.", "3{COIN}: Возьмите две карты."),
        ("Найм: Получите 3 до конца хода.", "Найм: Получите 3{COIN} до конца хода."),
    ],
)
def test_a_symbol_that_the_database_of_heroes_has_lost_is_put_back(lost, whole):
    card = card_of(heroes(text=lost))

    assert (card.enforced, card.text) == (True, card_of(heroes(text=whole)).text)
