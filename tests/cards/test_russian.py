import re

import pytest

from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.russian import RussianWording
from kitchentable.games import library_of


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
