"""Counters, Formation and places."""

import pytest

from kitchentable.effects.amounts.grid.classes import whole_classes
from tests.games.berserk.board.printed import counters, printed, reading, use
from tests.games.berserk.scenario import GUARD, KNIGHT, OGRE, PAGE, STINGER, creature, position
from tests.games.scenario import refused

FAR = [OGRE.at("E6")]
PIKEMAN = creature("Pikeman", "Formation.")


def test_b40_a_card_that_pays_with_counters_can_close_to_get_one():
    warden = printed("{ovz} 1. 2 {counter}{tap}: Излечить существо на 5.")
    table = position([warden.at("A1"), KNIGHT.at("B1", wounds=7)], FAR)

    for _ in range(2):
        with refused("Warden"):
            use(table, warden)
        use(table, warden, 1)
        table.end_turn(2)
    use(table, warden)
    table.target(KNIGHT)

    assert (table.wounds(KNIGHT), counters(table, warden)) == ((2,), {})


def test_b40_a_designers_card_has_only_what_it_says():
    miser = creature("Miser", "Close, remove a counter from this: Heal this for 1.")

    assert "use" not in {action[0] for action in position([miser.at("A1")], FAR).game.actions()}


def test_b40_counters_beyond_a_limit_are_lost_and_others_may_give_none():
    warden = printed(
        "{tap}: Получить 3 {counter} . "
        "Не может иметь больше 2 {counter} и получать {counter} от других существ."
    )
    donor = creature("Donor", "Close: Put a counter on target ally.")
    table = position([warden.at("A1"), donor.at("B1")], FAR)

    use(table, donor, 0, warden)
    assert counters(table, warden) == {}
    use(table, warden)
    assert counters(table, warden) == {"": 2}


def test_a_text_for_one_player_holds_only_for_them():
    warden, twin = (printed("{second}: +2 к {strike} .", name) for name in ("Warden", "Twin"))
    table = position([warden.at("A1")], [twin.at("E6")])

    assert (table[warden].strike, table[twin].strike) == ([1, 2, 4], [3, 4, 6])


@pytest.mark.parametrize(
    ("neighbour", "cell", "formed"),
    [(PIKEMAN, "B2", True), (PIKEMAN, "C1", True), (PIKEMAN, "B1", False), (GUARD, "B2", False)],
)
def test_b41_formation_needs_an_ally_with_it_and_no_diagonal(neighbour, cell, formed):
    warden = printed("Строй: +2 к {strike} .")
    table = position(
        [warden.at("C2"), neighbour.at(cell)], [creature("Foe", "Formation.").at("C3")]
    )

    assert table[warden].strike[0] == 1 + 2 * formed


def test_keyword_formation_ends_as_the_other_steps_away():
    warden = printed("Строй: {ovz} 3. Существа в строю со Стражем получают +2 к {strike} .")
    table = position([warden.at("C2"), PIKEMAN.at("B2"), GUARD.at("D2")], FAR)
    assert (table[PIKEMAN].strike[0], table[GUARD].strike[0]) == (3, 1)
    assert table[warden].keywords["Defence experience"] == 3

    table.move(PIKEMAN, "B1")

    assert table[PIKEMAN].strike[0] == 1
    assert list(table[warden].keywords) == ["Formation"]


def test_b41_a_heading_governs_an_ability_too():
    warden = printed("Строй: в конце вашего хода Страж получает {counter} .")
    alone = printed("Строй: в конце вашего хода Страж получает {counter} .", "Alone")
    table = position([warden.at("C2"), PIKEMAN.at("B2"), alone.at("E1")], FAR)

    table.end_turn()

    assert (counters(table, warden), counters(table, alone)) == ({"": 1}, {})


def test_a_condition_in_brackets_is_no_reminder():
    assert "elite" in reading("Строй: {ova} 3 (пока в строю с элитным существом)")
    assert reading("{direct} (по четвергам)") is None


def test_b47_left_and_right_are_as_the_cards_player_sits():
    text = "Creatures to the left of this get +1 strike."
    mine, theirs = creature("Mine", text), creature("Theirs", text)
    table = position(
        [mine.at("C2"), KNIGHT.at("B2"), PAGE.at("D2")],
        [theirs.at("C5"), GUARD.at("D5"), OGRE.at("B5")],
    )

    assert [table[one].strike[0] for one in (KNIGHT, PAGE, GUARD, OGRE)] == [2, 1, 2, 3]


@pytest.mark.parametrize(("cell", "strike", "moves"), [("B2", 3, 1), ("A2", 1, 2), ("C1", 1, 2)])
def test_b47_the_surface_is_the_edge_and_the_deep_is_the_rest(cell, strike, moves):
    warden = printed("На глубине: +2 к {strike} . На поверхности: +1 к {move} .")
    table = position([warden.at(cell)], FAR)

    assert (table[warden].strike[0], table[warden].moves) == (strike, moves)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("стоит рядом с двумя вашими существами", True),
        ("рядом со Стражем стоят хотя бы три ваших существа", False),
        ("рядом со Стражем больше ваших существ, чем существ противника", True),
        ("рядом со Стражем меньше ваших существ, чем существ противника", False),
        ("стоит в крайнем левом или правом столбце", True),
        ("стоит в вашем 2-м ряду", False),
        ("во втором ряду противника нет его карт", True),
        ("в первом ряду противника нет его карт", False),
        ("в каждом ряду поля боя есть ваше существо", False),
        ("рядом со Стражем стоят существа минимум 2 разных классов", False),
    ],
)
def test_a_published_condition_on_places(condition, holds):
    warden = printed(f"Получает +2 к {{strike}} , пока {condition}.")
    table = position([warden.at("A3"), KNIGHT.at("A2"), PAGE.at("B3")], [OGRE.at("A4")])

    assert table[warden].strike[0] == 1 + 2 * holds


def test_while_they_stand_is_about_each_of_them():
    warden = printed("Существа противника имеют -2 к {strike} , пока стоят напротив Стража.")
    other = creature("Other", weak=3)
    table = position([warden.at("C3")], [OGRE.at("C4"), other.at("D4")])

    assert (table[OGRE].strike[0], table[other].strike[0]) == (1, 3)


@pytest.mark.parametrize("stung", [False, True])
def test_b48_concentration_needs_a_turn_with_no_wounds(stung):
    warden = printed("Концентрация: получить {counter} .")
    table = position([warden.at("A1")], [STINGER.at("E6")], active=1)

    if stung:
        table.use(STINGER, warden)
    table.end_turn()

    assert counters(table, warden) == ({} if stung else {"": 1})


def test_b48_rebuff_is_settled_as_the_turn_begins():
    warden, mouse = printed("Отпор: +2 к {strike} ."), creature("Mouse", life=1)
    table = position([warden.at("C3")], [mouse.at("C4", closed=True), *FAR])

    table.end_turn(2)
    table.strike(warden, mouse)
    assert (table.foe.graveyard, table[warden].strike[0]) == (["Mouse"], 3)
    table.end_turn()
    assert table[warden].strike[0] == 1


def test_b48_just_before_a_turn_comes_ahead_of_regeneration():
    warden = printed("До начала вашего хода Страж получает {regen} 3 до конца хода.")
    table = position([warden.at("A1", wounds=5)], FAR, active=1)

    table.end_turn()

    assert table.wounds(warden) == (2,)


def test_a_change_for_the_opponents_turns_skips_yours():
    ward = creature("Ward", "Close: This gets +1 strike in your opponent's next 2 turns.")
    table, seen = position([ward.at("A1")], FAR), []

    table.use(ward)
    for _ in range(6):
        seen.append(table[ward].strike[0])
        table.end_turn()

    assert seen == [1, 2, 1, 2, 1, 1]


def test_b41_a_card_borrows_formation_abilities_while_their_cards_are_there():
    text = "Formation: This borrows the Formation abilities of creatures in formation with this."
    mimic = creature("Mimic", text)
    brute = creature("Brute", "Formation: +2 strike. This gets +3 life.")
    table = position([mimic.at("C2"), brute.at("B2"), PIKEMAN.at("D2")], FAR)
    assert (table[mimic].strike[0], table[mimic].life) == (3, 20)

    table.move(brute, "A2")

    assert table[mimic].strike[0] == 1


def test_a_class_of_two_words_is_one():
    words = ("Лесная", "ведьма", "Сын", "Ветра", "Орк")

    assert whole_classes(words) == ["лесная ведьма", "сын ветра", "орк"]


def test_x_is_read_with_no_dash_and_keeps_to_its_maximum():
    warden = printed("+X к {strike} (максимум +3) где X число свободных клеток рядом со Стражем.")
    table = position([warden.at("A1"), KNIGHT.at("A2"), PAGE.at("B1")], FAR)
    assert table[warden].strike[0] == 2

    table.move(KNIGHT, "A3")
    table.move(PAGE, "C1")
    table.move(warden, "A2")

    assert table[warden].strike[0] == 4


def test_the_target_is_the_card_just_picked():
    warden = printed(
        "{tap}: Ранить себя или стоящее рядом существо на 3, при этом цель получает +2 к {move} ."
    )
    table = position([warden.at("A1"), KNIGHT.at("B2"), PAGE.at("C1")], FAR)
    assert table.targets("use", warden) == {"Warden", "Knight"}

    table.use(warden, KNIGHT)

    assert (table.wounds(KNIGHT), table[KNIGHT].moves) == ((3,), 3)


def test_a_card_chosen_as_a_turn_starts_is_it():
    text = "At the start of your turn, deal 1 wound to target enemy creature, or 3 if it is closed."
    heat = creature("Heat", text)
    table = position([heat.at("A1")], [OGRE.at("E6", closed=True)], active=1)

    table.end_turn()

    assert table.wounds(heat, OGRE) == (0, 3)
