"""How a published card's words are read, on cards of our own."""

import pytest

from tests.cards.files.published.databases import heroes, pool_of, run_part

READINGS = [
    (
        "Найм: Выстрел на 5.",
        "When this arrives, fire a shot of 5 at target enemy creature or hero.",
    ),
    ("{TAP}: Выстрел на 4.", "Shot 4."),
    (
        "При атаке отравить атакованное существо или героя на 3.",
        "When this delivers an attack, poison the other fighter for 3.",
    ),
    ("При ударе получите 2 {PRAY}.", "When this delivers a strike, gain 2 prayers."),
    (
        "Скрытность. Защита от заклинаний. Защита от отравления.",
        "Stealth on arrival. This can't be targeted by spells. This takes no damage from poison.",
    ),
    (
        "2{COIN}{TAP}: Существо получает +3 к атаке до конца хода.",
        "Pay 2, close: Target creature adds 3 to the strength of its declared attacks "
        "until end of turn.",
    ),
    (
        "Гибель: Поиск - Сорока.",
        "When this dies, search your deck for a card named “Сорока”, then reveal it, "
        "then put it into your hand.",
    ),
    (
        "Гибель: Жизни выбранного существа сокращаются до 3.",
        "When this dies, adjust the life of target creature to 3.",
    ),
    (
        "Гибель: Существо противника теряет особенности.",
        "When this dies, target enemy creature loses all printed abilities.",
    ),
    (
        "3{PRAY}: Сразиться с существом противника.",
        "Pay 3 prayers: This exchanges strikes with target enemy creature.",
    ),
    (
        "В начале хода излечить Хорька на 2.",
        "At the start of each turn, heal 2 wounds from this.",
    ),
]
UNREAD = [
    "Отравление 2.",
    "Провокация.",
    "Найм: Закройте атакованное существо.",
    "Найм: Уничтожьте существо с наибольшими жизнями.",
]


def read(text):
    return pool_of(heroes("Хорёк", text), heroes("Сорока")).find("Хорёк")


@pytest.mark.parametrize(("printed", "standard"), READINGS)
def test_printed_words_have_the_meaning_of_the_glossary(printed, standard):
    card = read(printed)

    assert (card.enforced, run_part(card)) == (True, standard)


@pytest.mark.parametrize("printed", UNREAD)
def test_words_that_the_glossary_would_take_otherwise_are_left_unread(printed):
    assert not read(printed).enforced
