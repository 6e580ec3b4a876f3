import re

import pytest

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.parsing.editing import completions
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.russian import RussianWording
from kitchentable.games import library_of
from tests.cards.designer import GAMES, row_of


def russian(game, kind, english):
    words = library_of(game).vocabulary
    text, mistakes = parse_text(english, kind, words)
    assert mistakes == []
    return " ".join(RussianWording(words).paragraphs(text))


@pytest.mark.parametrize(
    ("english", "expected"),
    [
        ("Deal 1 wound to the enemy hero.", "Нанесите 1 рану вражескому герою."),
        ("Deal 22 wounds to each creature.", "Нанесите 22 раны каждому существу."),
        ("Deal 11 wounds to two target creatures.", "Нанесите 11 ран 2 выбранным существам."),
        ("Destroy another target amulet.", "Уничтожьте другой выбранный амулет."),
        ("Destroy three random enemy amulets.", "Уничтожьте 3 случайных вражеских амулета."),
        ("Heal 2 wounds from your hero.", "Излечите вашего героя на 2."),
        ("Each player draws 5 cards.", "Каждый игрок берёт 5 карт."),
        ("If your hero is wounded, gain 1 prayer.", "Если ваш герой ранен, получите 1 молитву."),
        (
            "If you have no cards in hand, draw a card for each forest creature.",
            "Если у вас в руке нет карт, возьмите карту за каждое существо лесов.",
        ),
    ],
)
def test_cases_and_numbers_agree(english, expected):
    assert russian("heroes", "spell", english) == expected


def test_each_game_has_its_own_terms():
    assert russian("tragic", "recruit", "Tap: Deal 2 damage to target tapped critter.") == (
        "Поверните: Нанесите 2 урона выбранной повёрнутой твари."
    )
    assert russian(
        "berserk", "creature", "Horde. At the end of your turn, this gets +1 strike."
    ) == ("Орда. В конце вашего хода эта карта получает +1 к удару.")


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_no_bundled_card_has_an_english_word_left(game):
    library = library_of(game)
    wording = RussianWording(library.vocabulary)

    worded = [" ".join(wording.paragraphs(card.text)) for card in library.bundled]

    assert [text for text in worded if re.search("[a-z]|  ", text)] == []


def standard(game, kind, source, name="Карта"):
    card, mistakes = read_card(row_of(source, kind) | {"name": name}, GAMES[game])
    assert mistakes == []
    return card.text


@pytest.mark.parametrize(
    ("source", "english"),
    [
        ("когда заходит хилит тебя на 3", "When this arrives, heal 3 wounds from your hero."),
        ("все твои мобы +1/+1!", "Your creatures get +1/+1."),
        ("каждый ход +1 монета", "At the start of your turn, gain 1 coin."),
        ("тап - 1 дмг вражескому герою", "Close: Deal 1 wound to the enemy hero."),
        ("при выходе спавнит 2-х волков 1/1", "When this arrives, summon two 1/1 Wolves."),
        ("Получив ур\x6fн, берёте карту.", "When this is wounded, draw a card."),
        ("В конце хода открывается.", "At the end of your turn, open this."),
        ("Когда его атакуют, возьмите карту.", "When this is attacked, draw a card."),
        (
            "Когда его атакует существо, возьмите карту.",
            "When this is attacked by a creature, draw a card.",
        ),
        (
            "Когда враг берёт карту, он теряет 1 хп.",
            "When your opponent draws a card, that player loses 1 life.",
        ),
        ("Пока у вас есть Эльф, это существо имеет +1/+1.", "If you have an Elf, this gets +1/+1."),
        (
            "При гибели наносит 1 урон всем противникам.",
            "When this dies, deal 1 wound to all enemies.",
        ),
        (
            "При гибели наносит 1 урон каждому оппоненту.",
            "When this dies, deal 1 wound to the enemy hero.",
        ),
        (
            "При гибели наносит 1 урон летающим.",
            "When this dies, deal 1 wound to all creatures with Flying.",
        ),
        (
            "В конце вашего хода, если это существо не атаковало, оно погибает.",
            "At the end of your turn, if this did not attack this turn, destroy it.",
        ),
        (
            "При выходе существа противника получают 1 урон.",
            "When this arrives, deal 1 wound to all enemy creatures.",
        ),
        (
            "При гибели существо получает 2 урона и не может атаковать.",
            "When this dies, deal 2 wounds to target creature, then it can't attack.",
        ),
        (
            "таунт, при выходе убей врага",
            "Taunt. When this arrives, destroy target enemy creature.",
        ),
        ("Урон по нему меньше на 1.", "This takes 1 less damage."),
    ],
)
def test_loose_russian_means_what_the_english_does(source, english):
    assert standard("heroes", "creature", source) == standard("heroes", "creature", english)


def test_one_word_of_its_name_is_the_card():
    text = standard("heroes", "creature", "Когда Улагай атакует, возьмите карту.", "Хан Улагай")
    assert text == standard("heroes", "creature", "When this attacks, draw a card.")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("Имеет +1/+0. Если у вас нет карт в руке, то +2/+0.", "Опишите оба случая"),
        ("При гибели нанесите 2 урона сушествам.", 'Может быть, "существам"?'),
        ("Когда умирает существо получает +1/+1", "нужна запятая"),
        ("При гибели съешьте карту.", '"возьмите карту"'),
        ("Закройте: уничтожьте её.", '"уничтожьте ту же карту"'),
    ],
)
def test_a_refusal_of_russian_quotes_russian(source, said):
    [mistake] = read_card(row_of(source, "creature"), GAMES["heroes"])[1]
    assert said in mistake.worded("ru")
    assert not re.search("[A-Za-z]", mistake.worded("ru"))


def test_completions_agree_with_the_adjective_before_them():
    offered = {one.words for one in completions("Нанесите 2 раны выбранному ", GAMES["heroes"])}
    assert {"существу", "вражескому", "герою"} <= offered
    assert not {"существо", "карта", "карте"} & offered
