"""Moves, jumps, flight and marks."""

import pytest

from kitchentable.games.berserk.rules.database import mend
from tests.games.berserk.board.printed import choose, counters, printed, reading, use
from tests.games.berserk.scenario import GUARD, KNIGHT, OGRE, PAGE, RUNNER, creature, position

FAR = [OGRE.at("E6")]
SHOVER = creature("Shover", "Close: Move target creature to an empty cell.")


def shove(table, piece, cell):
    table.use(SHOVER, piece)
    choose(table, cell, kind="cell")


def test_b42_each_cell_of_a_walk_is_a_move():
    warden = printed("При перемещении на соседнюю клетку получает {counter} .", moves=3)
    table = position([warden.at("A1"), SHOVER.at("E1")], FAR)

    table.move(warden, "A3")
    assert counters(table, warden) == {"": 2}
    shove(table, warden, "D3")
    assert counters(table, warden) == {"": 2}


def test_b42_a_walk_ends_where_the_walker_is_stopped():
    trap = creature("Trap", "Whenever an adjacent enemy changes cell, close it.")
    table = position([RUNNER.at("A1")], [trap.at("B4")])

    table.move(RUNNER, "A4")

    assert table[RUNNER].cell == table.cell("A3")


def test_b42_being_moved_is_not_moving_by_itself():
    warden = printed("При движении получает {counter} . При перемещении получает 2 {counter} .")
    table = position([warden.at("A1"), SHOVER.at("E1")], FAR)

    shove(table, warden, "A2")

    assert counters(table, warden) == {"": 2}


def test_b42_a_jump_takes_all_its_moves_though_it_has_none():
    warden = printed("Прыжок, дальность 2. При прыжке получает {counter} .", moves=0)
    table = position([warden.at("A1"), KNIGHT.at("A2"), PAGE.at("B1")], FAR)
    assert table.reach(warden) == {"A3", "B2", "C1"}

    table.move(warden, "B2")

    assert (counters(table, warden), table.reach(warden)) == ({"": 1}, set())


@pytest.mark.parametrize("jumps", [0, 1])
def test_b42_its_player_says_whether_it_walks_or_jumps_where_that_matters(jumps):
    warden = printed("Прыжок, дальность 2. При прыжке получает {counter} .", moves=2)
    table = position([warden.at("A1")], FAR)

    table.move(warden, "A2")
    table.do("way", "mode", jumps)

    assert (len(counters(table, warden)), table[warden].moves_left) == (jumps, 1 - jumps)


def test_b42_a_teleportation_is_known_by_where_it_begins_and_ends():
    warden = printed(
        "При телепортации вашего существа с вашей половины поля боя на половину поля боя "
        "противника Страж получает {counter} ."
    )
    imps = [printed("Телепортация.", name) for name in ("Imp", "Sprite")]
    table = position([warden.at("A1"), imps[0].at("B1"), imps[1].at("C1")], FAR)

    table.move(imps[0], "E3")
    table.move(imps[1], "A6")

    assert counters(table, warden) == {"": 1}


def test_b42_a_published_card_opens_a_creature_with_its_moves():
    warden = printed("{tap}: Открыть ваше существо.")
    table = position([warden.at("A1"), KNIGHT.at("C3")], [OGRE.at("C4", closed=True)])

    table.strike(KNIGHT, OGRE)
    table.use(warden, KNIGHT)

    assert table[KNIGHT].moves_left == 1


@pytest.mark.parametrize(("last", "gained"), [("A3", "Stamina"), ("B2", "Curse")])
def test_the_directions_of_a_turns_moves(last, gained):
    moved = "до конца хода, если переместился хотя бы на 2 клетки в"
    warden = printed(
        f"Получает {{stamina}} {moved} одном направлении в этот ход. "
        f"Получает проклятие {moved} разных направлениях в этот ход.",
        moves=2,
    )
    table = position([warden.at("A1")], FAR)

    table.move(warden, "A2")
    assert table[warden].keywords == {}
    table.move(warden, last)
    assert list(table[warden].keywords) == [gained]


def test_the_opponents_last_turn_is_remembered():
    warden = printed(
        "{tap}: Ранить на 3 каждое существо противника, которое не двигалось в прошлый ход "
        "противника."
    )
    table = position([warden.at("A1")], [*FAR, GUARD.at("A6")], active=1)

    table.move(GUARD, "A5")
    table.end_turn()
    table.use(warden)

    assert table.wounds(OGRE, GUARD) == (3, 0)


def test_a_creature_may_go_between_the_ends_of_a_row():
    text = "Can move between the ends of a row. Can strike between the ends of a row."
    rider = creature("Rider", text)
    table = position([rider.at("A3")], [GUARD.at("E4"), PAGE.at("D4")])
    assert table.reach(rider) == {"A2", "A4", "B3", "E3"}

    table.move(rider, "A4")

    assert table.targets("strike", rider) == {"Guard"}


def test_the_opponent_may_be_made_to_move_the_same_way():
    piper = creature(
        "Piper",
        "When this moves by itself, your opponent must move target enemy creature 1 cell "
        "the same way; if they can't or won't, put a counter on this.",
    )
    table = position([piper.at("A1", moved=0)], [*FAR, GUARD.at("A6")])

    table.move(piper, "B1")
    table.do("accept", "yes")

    assert (table[GUARD].cell, counters(table, piper)) == (table.cell("B6"), {})


def test_b48_a_dash_follows_an_attack_and_is_no_diagonal():
    warden = printed("Рывок. После рывка получает {counter} .")
    table = position([warden.at("C3"), KNIGHT.at("B3")], [OGRE.at("C4", closed=True)])

    table.strike(warden, OGRE)
    table.accept()
    assert [action[1] for action in table.game.actions()] == [table.cell("C2"), table.cell("D3")]
    choose(table, "C2", kind="cell")

    assert counters(table, warden) == {"": 1}


def test_b43_a_creature_held_to_its_cell_is_free_once_it_is_moved_off():
    gaze = creature("Gaze", "Close: Target creature can't move from its present cell.")
    table = position([gaze.at("A1"), SHOVER.at("E1"), KNIGHT.at("C2")], FAR)

    table.use(gaze, KNIGHT)
    assert table.reach(KNIGHT) == set()
    shove(table, KNIGHT, "A3")
    assert table.reach(KNIGHT) == {"A2", "A4", "B3"}


def test_b43_one_that_cannot_change_cell_is_not_moved():
    warden = printed("Не может перемещаться.")
    table = position([warden.at("A1"), SHOVER.at("E1")], FAR)

    table.use(SHOVER, warden)

    assert (table[warden].cell, table.reach(warden)) == (0, set())


def test_b43_only_the_first_to_move_may():
    frost = creature("Frost", "Close: Your opponent can move only 1 creature until your next turn.")
    table = position([frost.at("A1")], [RUNNER.at("A6"), GUARD.at("E6")])

    table.use(frost)
    table.end_turn()
    table.move(RUNNER, "A5")

    assert table.reach(RUNNER) and not table.reach(GUARD)


def test_b44_a_creature_takes_off_and_lands():
    warden = printed("{tap}: Получить полет и +2 к {strike} . {tap}: Приземлиться.")
    table = position([warden.at("A1")], FAR)

    use(table, warden)
    assert (table[warden].cell, table[warden].keywords) == (None, {"Flying": 1})
    table.end_turn(2)
    assert table.targets("strike", warden) == {"Ogre"}
    use(table, warden, 1)
    choose(table, "C4", kind="cell")
    assert (table[warden].cell, table[warden].keywords) == (table.cell("C4"), {})
    assert table[warden].strike[0] == 3


def test_b44_flight_is_not_given_for_a_time():
    assert reading("{tap}: Получить полет до конца хода.") is None


def test_b44_a_flyer_lands_where_another_stood():
    hawk = creature(
        "Hawk",
        "Flying. Close: Push target enemy 1 cell away, then land this on an empty cell "
        "on the cell that it left.",
    )
    table = position([hawk()], [GUARD.at("C4")])

    table.use(hawk, GUARD)

    assert (table[hawk].cell, table[GUARD].cell) == (table.cell("C4"), table.cell("C5"))


def test_b45_a_mark_is_no_counter():
    warden = printed(
        "{tap}: Страж получает маркер охоты . +2 к {strike} за каждую {counter} на Страже. "
        "Существа с маркером охоты получают +1 к {move} ."
    )
    table = position([warden.at("A1")], FAR)

    table.use(warden)

    assert counters(table, warden) == {"hunt mark": 1}
    assert (table[warden].strike[0], table[warden].moves) == (1, 2)


def marker(name, until=""):
    text = f"Close: Choose an empty cell, then put a {name} mark on the chosen cells{until}."
    return creature("Marker", text)


def marked(card, cell, *others, foes=FAR):
    table = position([card.at("A1"), *others], foes)
    table.use(card)
    choose(table, cell)
    return table


def test_b46_a_bonfire_takes_its_cell_while_it_lasts():
    table = marked(marker("bonfire", " until end of turn"), "C2", RUNNER.at("C1"))
    assert [(one["cell"], one["name"]) for one in table.seen("cell_marks")] == [(7, "bonfire")]
    assert table.reach(RUNNER).isdisjoint({"C2", "C3"})

    table.end_turn(2)

    assert table.reach(RUNNER) >= {"C2", "C3"} and table.seen("cell_marks") == []


def test_b46_rot_wounds_all_that_pass_but_the_dark():
    shade = creature("Shade", element="darkness")
    table = marked(marker("rot"), "C2", RUNNER.at("C1"), shade.at("D2"))

    table.move(RUNNER, "C3")
    table.move(shade, "C2")

    assert table.wounds(RUNNER, shade) == (2, 0)


def test_b46_a_firewall_burns_as_the_opponents_turn_starts():
    table = marked(marker("firewall"), "C2", KNIGHT.at("C1"))

    table.move(KNIGHT, "C2")
    table.end_turn(2)

    assert table.wounds(KNIGHT) == (2,)


def test_b46_a_whirlwind_throws_one_card_aside():
    table = marked(marker("whirlwind"), "E5")

    table.end_turn()
    table.move(OGRE, "E5")
    assert table.game.to_move == 0
    choose(table, "D4", kind="cell")

    assert (table[OGRE].cell, table.seen("cell_marks")) == (table.cell("D4"), [])


def test_b46_an_effect_waits_on_a_row_whoever_stands_there():
    warden = printed(
        "{tap}: Выберите ряд, затем в начале вашего следующего хода ранить на 3 все карты "
        "в выбранном ряду."
    )
    table = marked(warden, "C5", foes=[OGRE.at("E6"), GUARD.at("A5")])
    assert len(table.seen("cell_marks")) == 5

    table.end_turn()
    table.move(OGRE, "E5")
    table.move(GUARD, "A6")
    table.end_turn()

    assert table.wounds(OGRE, GUARD) == (3, 0)


def test_a_line_runs_from_its_card_in_any_of_eight_directions():
    text = (
        "Close: Choose a line of up to 2 cells from this, then close each creature on those cells."
    )
    lamp = creature("Lamp", text)
    table = position([lamp.at("A1"), KNIGHT.at("B2"), PAGE.at("A2")], [OGRE.at("C3")])

    table.use(lamp)
    assert len(table.game.actions()) == 6
    choose(table, "C3")

    assert [table[one].closed for one in (KNIGHT, PAGE, OGRE)] == [True, False, True]


def test_b46_a_bonfire_stops_a_strike_through_a_row():
    lancer = printed("{tap}: {uchr} на 3.", "Lancer")
    foes = [OGRE.at("C4"), GUARD.at("E2")]

    table = marked(marker("bonfire"), "C3", lancer.at("C2"), foes=foes)

    assert table.targets("use", lancer) == {"Guard"}


def test_b46_a_change_on_chosen_cells_is_for_whoever_stands_there():
    fog = creature(
        "Fog",
        "Close: Choose a row, then enemy creatures on the chosen cells cap their attacks at 1 "
        "until your next turn.",
    )
    table = marked(fog, "C4", KNIGHT.at("C3", closed=True), foes=[OGRE.at("C5")])

    table.end_turn()
    table.move(OGRE, "C4")
    table.strike(OGRE, KNIGHT)

    assert table.wounds(KNIGHT) == (1,)


def test_b46_a_card_may_stand_next_to_a_marked_cell():
    stoker = printed('+2 к {move}, пока на соседней клетке есть маркер "костра".', "Stoker")
    plain = marked(marker("rot"), "D2", stoker.at("C1"))[stoker].moves

    assert marked(marker("bonfire"), "D2", stoker.at("C1"))[stoker].moves == plain + 2
    assert marked(marker("bonfire"), "C3", stoker.at("C1"))[stoker].moves == plain


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('{tap}: положите маркер "смерча" на выбранную клетку.', "a whirlwind mark"),
        ("{tap}: закрыть каждое существо рядом с маркером гнили.", "next to a cell with a rot"),
        ("{tap}: существо без маркера зависти получает маркер зависти.", "зависти mark"),
        ("При выстреле переместить атакованного на клетку рядом с ним.", "next to the other"),
        ("При выстреле переместить атакованного на клетку рядом с собой.", "next to this"),
        ("При движении вашего существа с соседней клетки излечить его на 3.", "from a cell next"),
        ("При гибели летающего существа противника получить 2 {counter}.", "counters on this"),
    ],
)
def test_published_words_for_marks_and_places(text, meant):
    assert meant in reading(text)


def test_b46_a_mark_for_cells_is_not_put_on_a_card():
    assert reading("{tap}: выбранное существо получает маркер смерча.") is None


def test_b49_a_charge_builds_up_while_the_card_stands_still():
    coil = printed(mend("{zov}. Заряд."), "Coil")
    table = position([coil.at("A1")], FAR)

    table.end_turn(4)
    assert counters(table, coil) == {"": 2}
    table.move(coil, "A2")

    assert counters(table, coil) == {"": 1}
