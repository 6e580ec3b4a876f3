"""What the bots make of counters, jumps and Formation."""

import kitchentable as kt
from tests.games.berserk.board.printed import counters, printed
from tests.games.berserk.scenario import GUARD, KNIGHT, MOUSE, OGRE, creature, position


def play_the_turn(table):
    bot, seat, played = kt.bot("medium", seed=1), table.game.to_move, []
    while not table.game.over and table.seen("active") == seat:
        played.append(bot.choose(table.game))
        table.game.apply(played[-1])
    return played


def test_a_bot_saves_a_counter_and_then_spends_it():
    warden = printed("{counter}{tap}: Ранить существо противника на 8.", moves=0)
    table = position([warden.at("A1")], [OGRE.at("E6")])

    play_the_turn(table)
    assert counters(table, warden) == {"": 1}
    table.end_turn()
    play_the_turn(table)

    assert table.wounds(OGRE) == (8,)


def test_a_bot_jumps_to_finish_an_enemy():
    warden = printed("Прыжок, дальность 4.")
    table = position([warden.at("A2")], [MOUSE.at("C5", closed=True), GUARD.at("E1", closed=True)])

    play_the_turn(table)

    assert table.foe.graveyard == ["Mouse"]


def test_a_bot_steps_into_formation_before_it_strikes():
    warden = printed("Строй: +3 к {strike} .")
    post = creature("Post", "Formation. This can't attack.", moves=0)
    table = position([warden.at("C3"), post.at("A3")], [KNIGHT.at("C4", closed=True)])

    play_the_turn(table)

    assert table[warden].cell == table.cell("B3") and table.wounds(KNIGHT) >= (4,)
