"""Cards of our own, worded as those of the later sets are."""

import pytest

from kitchentable.games.berserk.rules.database import mend, record_of
from tests.games.berserk.board.printed import choose, counters, printed, reading, use
from tests.games.berserk.scenario import (
    GUARD,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    Card,
    creature,
    load_dice,
    position,
    recruiting,
)

FAR = OGRE.at("E6")
TOAD = creature("Toad", element="swamps")
READINGS = {
    "Бестелесный: -3 от метаний.": "Incorporeal. This subtracts 3 from incoming throws.",
    '{first}: "Рывок. - 2 от выстрелов".': (
        "If you went first, this gets Dash. "
        "If you went first, this subtracts 2 from incoming shots."
    ),
    "{tap}: Закрытое существо получает благословление и отравление на 3.": (
        "Action: Target closed creature gets Blessing, then poison it for 3."
    ),
    "{tap}: Существо получает проклятие, затем другое существо теряет отравление.": (
        "Action: Target creature gets Curse, then cure target creature other than it."
    ),
    "При прыжке - получить +2 к {move} до конца хода (максимум +6).": (
        "When this jumps, this gets +2 moves until end of turn. 3 times a turn."
    ),
    "3 {token} {tap} :Разрядна 5.": (
        "Action, remove three counters from this: Discharge at target card of either side for 5. "
        "Action: Put a counter on this."
    ),
    "Отпор: {counter}{tap}: Излечиться на 5.": (
        "Action, remove a counter from this: Heal 5 wounds from this. "
        "Use only if you were outnumbered as this turn began. "
        "Action: Put a counter on this. Use only if you were outnumbered as this turn began."
    ),
    "В конце хода противника - закрыть его стоящее рядом существо.": (
        "At the end of your opponent's turn, close target adjacent enemy creature."
    ),
    "При атаке по себе - атаковавший получает -1 к {move} до конца своего следующего хода.": (
        "When this suffers an attack, the other fighter gets -1 move until the end of its "
        "controller's next turn."
    ),
    "При {strike} - атакованный получает отравление на 2 и получить +1 к {strike}.": (
        "When this succeeds with a simple strike, poison the other fighter for 2, "
        "then this gets +1 strike."
    ),
}


@pytest.mark.parametrize("text", READINGS)
def test_a_later_text_is_read(text):
    assert reading(mend(text)).replace("\n", " ") == READINGS[text]


@pytest.mark.parametrize(
    "text",
    [
        "При {strike} по вашему закрытому существу - излечиться на 4.",
        "Когда получает раны от удара - излечиться на 4.",
        "Когда ваше существо получает раны в первый раз за ход - излечить его на 4.",
        '{tap}: Существо получает маркер "туман".',
        '{tap}: Свободная клетка получает маркер "туман".',
        "При прыжке - получить +2 к {move} до конца хода (максимум +3).",
        '{tap}: Ваше существо получает "{wolf}: {zov}".',
        "При {strike} по существу - переместить ваше существо на клетку рядом с ним.",
        "При прыжке - существо противника может получить проклятие.",
        "Когда выступает защитником вашему летающему существу получает {armor} 3 до конца хода.",
        "После выстрела в начале своего следующего хода не открывается, если имеет раны.",
    ],
)
def test_a_text_that_could_mean_something_else_is_refused(text):
    assert reading(text) is None


@pytest.mark.parametrize(
    ("text", "target", "wounds"),
    [
        ("{ova} 3 по болотным и горным.", TOAD, 2),
        ("{ova} 3 по болотным и горным.", PAGE, 1),
        ("{ova} 2. {ova} 3 по болотным.", TOAD, 2),
    ],
)
def test_b36_experience_against_some_cards_does_not_add_to_other_experience(text, target, wounds):
    warden = printed(text)
    table = position([warden.at("C3")], [target.at("C4", closed=True)])

    table.strike(warden, target, (1, 1))

    assert table.wounds(target) == (wounds,)


def test_defence_experience_may_be_against_some_cards():
    warden = printed("{ovz} 2, пока сражается с болотным существом.")
    table = position([TOAD.at("C3"), KNIGHT.at("B3")], [warden.at("C4")])

    table.strike(TOAD, warden, (2, 2))
    assert table.wounds(warden) == (0,)
    table.strike(KNIGHT, warden, (2, 2))
    assert table.wounds(warden) == (1,)


def test_b48_a_werewolf_has_the_text_of_the_form_last_chosen():
    warden = printed("{wolf}: +3 к {strike}. {human}: {regen} 2.")
    table = position([warden.at("A1", wounds=5)], [FAR])

    table.end_turn(2)
    table.do("mode", "mode", 1)
    assert (table.wounds(warden), counters(table, warden)) == ((3,), {"human mark": 1})
    table.end_turn(2)
    table.do("mode", "mode", 0)
    assert (table.wounds(warden), counters(table, warden)) == ((3,), {"wolf mark": 1})


def test_b33_a_bonus_to_finishing_reaches_a_stronger_victim():
    text = "{tap}: Добивание на 1."
    plain, warden = printed(text, "Plain"), printed(f"+3 к добиванию. {text}")
    table = position([plain.at("B3"), warden.at("C3")], [PAGE.at("C4", wounds=16), FAR])

    assert (table.targets("use", plain), table.targets("use", warden)) == (set(), {"Page"})


def test_restored_armour_stops_wounds_again():
    warden = printed("{armor} 3. {tap}: Восстановить {armor} карты противника.")
    shell = printed("{armor} 1.", "Shell")
    yours = [warden.at("A1"), KNIGHT.at("B3"), PAGE.at("C3")]
    table = position(yours, [shell.at("C4", closed=True)])

    table.strike(KNIGHT, shell)
    use(table, warden, 0, shell)
    table.strike(PAGE, shell)

    assert table.wounds(shell) == (0,)


def test_the_armour_that_is_left_can_be_counted():
    warden = printed(
        "{armor} 5. В конце хода противника - получить Х {counter}, "
        "где Х - число оставшихся единиц {armor}. 9 {counter}: Излечиться на 1."
    )
    table = position([KNIGHT.at("C3")], [warden.at("C4", closed=True)])

    table.strike(KNIGHT, warden, (4, 1))
    table.end_turn()

    assert counters(table, warden) == {"": 3}


def test_b55_extra_lives_can_be_counted():
    warden = printed(
        "{tap}: Получить 3 дополнительные {health}, затем ранить существо противника на Х, "
        "где Х - число своих дополнительных {health}."
    )
    table = position([warden.at("A1")], [FAR])

    use(table, warden, 0, OGRE)

    assert table.wounds(OGRE) == (3,)


def test_b46_the_cell_of_a_card_that_has_died_can_be_marked():
    warden = printed("При гибели существа противника - его клетка получает маркер «гнили».")
    table = position([warden.at("C3"), PAGE.at("B4")], [MOUSE.at("C4", closed=True), FAR])

    table.strike(warden, MOUSE)
    table.move(PAGE, "C4")

    assert table.wounds(PAGE) == (2,)


def test_a_death_in_front_of_a_card_is_told_from_others():
    warden = printed("При гибели карты на клетке напротив - излечиться на 4.")
    rat = creature("Rat", life=1)
    foes = [MOUSE.at("C4", closed=True), rat.at("B4", closed=True), FAR]
    table = position([warden.at("C3", wounds=9), KNIGHT.at("B3"), PAGE.at("D3")], foes)

    table.strike(KNIGHT, rat)
    table.strike(PAGE, MOUSE)

    assert table.wounds(warden) == (5,)


def test_an_adjacent_cell_is_one_beside_the_card_that_is_moved():
    warden = printed("В конце вашего хода - переместить существо противника на соседнюю клетку.")
    table = position([warden.at("A1")], [FAR])

    table.end_turn()
    choose(table, "D5", kind="cell")

    assert table[OGRE].cell == table.cell("D5")


def test_a_card_that_an_effect_moved_has_changed_cell_in_that_turn():
    warden = printed("+5 к {strike} по существам, перемещавшимся в этот ход.")
    mover = printed("{tap}: Переместить существо противника на соседнюю клетку.", "Mover")
    table = position([warden.at("C3"), mover.at("A1")], [PAGE.at("C5", closed=True)])

    use(table, mover, 0, PAGE)
    choose(table, "C4", kind="cell")
    table.strike(warden, PAGE)

    assert table.wounds(PAGE) == (6,)


@pytest.mark.parametrize(("answer", "wounds"), [("yes", (1, 3)), ("no", (0, 0))])
def test_what_follows_meanness_happens_only_if_it_is_done(answer, wounds):
    warden = printed("{tap}: Подлость 1; ранить все карты противника на 3.")
    table = position([warden.at("A1"), PAGE.at("A2")], [FAR])

    use(table, warden)
    table.do("may", answer)

    assert table.wounds(PAGE, OGRE) == wounds


def test_b34_a_strike_that_an_ability_declares_is_unanswered_and_closes_nobody():
    warden = printed(
        "При движении - объявить простой безответный удар по существу противника (не закрываясь)."
    )
    thorn = printed("При нападении на Стража - ранить атакующего на 5.", "Thorn")
    table = position([warden.at("C2")], [thorn.at("C4"), GUARD.at("B4")])

    load_dice(table.game, 1, 6)
    table.move(warden, "C3")
    table.target(thorn)

    assert (table.wounds(warden, thorn), table[warden].closed) == ((5, 1), False)


def test_one_of_your_creatures_can_be_made_to_strike_its_own_neighbour():
    warden = printed("{tap}: Ваше существо наносит {strike} по стоящей рядом карте противника.")
    table = position([warden.at("A1"), KNIGHT.at("C3")], [PAGE.at("C4"), GUARD.at("A2")])

    load_dice(table.game, 6)
    use(table, warden, 0, KNIGHT)

    assert table.wounds(PAGE, GUARD) == (4, 0)


def test_b59_a_card_may_refuse_some_company():
    warden = printed("Не может быть взят в отряд с болотными существами.")
    table = recruiting([warden, TOAD, PAGE])

    table.recruit(warden, PAGE)

    assert ("recruit", "Toad") not in table.game.actions()


@pytest.mark.parametrize(("words", "lacks"), [("пес существ +1 прост удар", True), ("пес", False)])
def test_an_empty_text_is_lacking_if_the_words_for_searching_tell_of_one(words, lacks):
    assert record_of({"name": "Пёс", "text": "", "tokens": words}).lacks_text is lacks


def test_the_symbol_for_life_is_what_is_left_of_it():
    warden = printed("+5 к {strike} по существам с 7 или менее {health}.")
    table = position([warden.at("C3")], [PAGE.at("C4", closed=True, wounds=13)])

    table.strike(warden, PAGE)

    assert table.wounds(PAGE) == (19,)


@pytest.mark.parametrize(("before", "after"), [(10, 14), (9, 10)])
def test_b48_bloodthirst_is_for_a_creature_that_has_lost_half_of_its_life(before, after):
    warden = printed("Кровожадность: +3 к {strike}.")
    table = position([warden.at("C3")], [PAGE.at("C4", closed=True, wounds=before)])

    table.strike(warden, PAGE)

    assert table.wounds(PAGE) == (after,)


def test_a_cards_own_turn_is_that_of_its_player():
    warden = printed("{tap}: Существо получает +3 к {move} до конца своего хода.")
    table = position([warden.at("A1")], [FAR])

    use(table, warden, 0, OGRE)
    table.end_turn()
    assert table[OGRE].moves == 4
    table.end_turn()
    assert table[OGRE].moves == 1


def test_unhealing_wounds_stop_healing_and_extra_lives():
    warden = printed(
        "Незаживающие раны. {tap}: Излечиться на 2, затем получить 3 дополнительные {health}, "
        "затем ранить все карты противника на Х, где Х - {health} Стража."
    )
    table = position([warden.at("A1", wounds=15)], [FAR])

    use(table, warden)

    assert table.wounds(warden, OGRE) == (15, 5)


@pytest.mark.parametrize(("sort", "wounds"), [("ближней", 7), ("дальней", 0)])
def test_b31_a_death_may_be_told_by_its_kind_of_attack(sort, wounds):
    warden = printed(f"При гибели от {sort} атаки - ранить атаковавшего на 7.", life=1)
    table = position([KNIGHT.at("C3")], [warden.at("C4", closed=True), FAR])

    table.strike(KNIGHT, warden)

    assert table.wounds(KNIGHT) == (wounds,)


def test_x_may_be_the_size_of_the_blow_that_sets_an_ability_off():
    warden = printed(
        "Когда получает Х ран от атаки - получить защиту от атак величиной Х или более."
    )
    yours = [KNIGHT.at("B3"), PAGE.at("C3"), GUARD.at("D3")]
    table = position(yours, [warden.at("C4", closed=True)])

    for striker, die in ((KNIGHT, 4), (PAGE, 6), (GUARD, 1)):
        table.strike(striker, warden, (die, 1))

    assert table.wounds(warden) == (3,)


def test_a_bonus_may_be_for_the_attack_that_is_being_declared():
    warden = printed("При нападении {strike} - получить +5 к этому удару.")
    table = position([warden.at("C3")], [PAGE.at("C4", closed=True)])

    table.strike(warden, PAGE)

    assert table.wounds(PAGE) == (6,)


def test_b50_an_effect_can_move_an_artifact():
    warden = printed("{tap}: Переместить карту противника на соседнюю клетку.")
    cart = Card("Cart", "artifact", moves="", weak="", medium="", strong="")
    table = position([warden.at("A1")], [cart.at("C5"), FAR])

    use(table, warden, 0, cart)
    choose(table, "C4", kind="cell")

    assert table[cart].cell == table.cell("C4")
