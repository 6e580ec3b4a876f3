"""Attacks in the wording of the published cards."""

import pytest

from tests.games.berserk.board.printed import reading

READINGS = {
    "{tap}: Особый удар копытом на 2-3-5 (+1 к особому удару по лесным)": (
        "This adds 1 to its special strikes against forest creatures. "
        "Action: Make a special strike at target card of either side for 2-3-5."
    ),
    "{instant}{tap}: Заклинание тихий шорох свести выстрел по вашему существу к 2.": (
        "Instant, action: As a spell, lower a shot against target friendly creature to 2."
    ),
    "-3 от метаний, пока в отряде противника нет летающих существ.": (
        "If your opponent has no creatures with Flying, this subtracts 3 from incoming throws."
    ),
    "При среднем {strike} по закрытому существу оно получает проклятие (2 раза за бой)": (
        "When this succeeds with a medium simple strike against a closed creature, "
        "the other fighter gets Curse. Twice a game."
    ),
    "При метании по Стражу атаковавший не открывается в начале своего следующего хода.": (
        "When this suffers a throw, the other fighter doesn't open as usual "
        "throughout its controller's next turn."
    ),
    "Когда существо противника закрывается в свой ход - излечиться на 2.": (
        "Whenever an enemy creature becomes closed during your opponent's turn, "
        "heal 2 wounds from this."
    ),
    "Блокирует первые три выстрела по себе за бой.": (
        "When this is about to suffer a shot, block a shot against this. 3 times a game."
    ),
    "+X к {strike} , где X значение {strike} атакованной карты.": (
        "This adds the matching strike of that card to its simple strikes."
    ),
}


@pytest.mark.parametrize("text", READINGS)
def test_a_printed_text_is_read(text):
    assert reading(text) == READINGS[text]


@pytest.mark.parametrize(
    "text",
    [
        "При разряде по существу - излечиться на 1.",
        "+2 к {strike}, пока в вашем отряде нет леса.",
        "{tap}: Выстрел на 1 (+1 к выстрелу по лесным) {counter}{tap}: Выстрел на 3.",
    ],
)
def test_a_text_that_could_mean_something_else_is_refused(text):
    assert reading(text) is None
