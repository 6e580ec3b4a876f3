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
        "При ударе вы можете взять карту (2 раза за ход).",
        "When this delivers a strike, you may draw a card. Twice a turn, counting only uses.",
    ),
    (
        "При атаке отравить атакованное существо или героя на 3.",
        "When this delivers an attack, poison the other fighter for 3.",
    ),
    ("При атаке выстрелом - Мор 5.", "When this delivers a shot, target player mills 5 cards."),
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
        "Spend 3 prayers: This exchanges strikes with target enemy creature.",
    ),
    (
        "В начале хода излечить Хорька на 2.",
        "At the start of each turn, heal 2 wounds from this.",
    ),
    ("Гибель: Получите\nчетыре {PRAY} (жетона молитвы).", "When this dies, gain 4 prayers."),
    (
        "(Т): Выберите одно из: - Мор 3. - Оглушите существо.",
        "Close: Choose one: target player mills 3 cards; or stun target creature.",
    ),
    (
        "4{PRAY}: Возродите Хорька (эта особенность действует на кладбище).",
        "Spend 4 prayers: Revive this.",
    ),
    (
        "Гибель: Выберите существо. Поиск - карта с таким же названием.",
        "When this dies, choose target creature, then search your deck for a card with the same "
        "name as it, then reveal it, then put it into your hand.",
    ),
    (
        "Ваш герой имеет: «{TAP}: Выстрел на 3».",
        'Your hero gains "Close: Fire a shot of 3 at target enemy creature or hero".',
    ),
    (
        "Первое заклинание, которое вы разыгрываете за ход, стоит на 3 {COIN} дешевле.",
        "If you played no spells this turn, your spells cost 3 less.",
    ),
]
UNREAD = [
    "Медитация 2. Медитация 2.",
    "В конце хода возьмите карту (эта особенность работает на кладбище).",
    "Найм: Выберите одно из: - Мор 3. - Мор 4. Возьмите карту.",
    "Найм: Мор 3 (но не больше, чем у вас карт в руке).",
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
def test_words_whose_meaning_is_in_doubt_are_left_unread(printed):
    assert not read(printed).enforced


def test_an_erratum_can_add_a_class_and_leave_the_text_alone():
    erratum = "Эррата от 01.02.2030\nДобавлен подтип «Зверь»."
    card = pool_of(heroes("Хорёк", "Рывок.", errata=erratum)).find("Хорёк")

    assert (card.enforced, len(card.classes)) == (True, 1)
