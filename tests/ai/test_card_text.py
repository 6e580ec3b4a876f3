"""`medium` makes the plainly right use of each family of effects, with the bundled cards."""

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of

GIANT, PIF, SHADOW = "Hill Giant", "Pif", "Piranha"  # 6/7, 1/3 and 2/1


def resting(*names):
    return [{"card": name, "fresh": True} for name in names]


def heroes(you, foe=(), **more):
    """The heroes have nothing to add, being closed."""
    usual = {"hero": {"card": "Hrothgar", "closed": True}, "deck": [PIF] * 9}
    sides = [usual | you, usual | {"creatures": list(foe)} | more]
    return kt.new_game("heroes", seed=0, position={"sides": sides, "turn": 9})


def tragic(you, power, foe=(), **more):
    usual = {"deck": ["Dirt Farmer"] * 20}
    sides = [
        usual | you | {"sources": ["Scrap Generator"] * power},
        usual | {"units": list(foe)} | more,
    ]
    return kt.new_game("tragic", seed=0, position={"sides": sides, "turn": 9})


def berserk(yours, foes):
    sides = [[{"card": name, "cell": cell} for cell, name in s.items()] for s in (yours, foes)]
    return kt.new_game("berserk", seed=0, position={"sides": [{"creatures": s} for s in sides]})


def play_turn(game):
    """What the bot does in its turn, against a foe who does nothing that it need not."""
    bot, state, moves = kt.bot("medium", seed=0), state_of(game), []
    while not game.over and state.active == 0:
        if game.to_move == 0:
            moves.append(bot.choose(game))
            game.apply(moves[-1])
        else:
            game.apply(game.default_action())
    return moves


def in_play(game, seat):
    pieces = state_of(game).pieces.values()
    return sorted(p.card.name for p in pieces if p.seat == seat != p.id and p.card.mortal)


@pytest.mark.parametrize(
    ("card", "coins", "own", "foes", "yours_after", "theirs_after"),
    [
        ("Wrath of the Peaks", 8, [], [PIF, GIANT], [], [PIF]),
        ("Fan of Arrows", 3, [], [GIANT, PIF, SHADOW], [], [GIANT]),
        ("Frog Skin", 4, [GIANT], [PIF, GIANT], [GIANT], ["Frog", PIF]),
        ("Travelling Mummer", 4, [PIF], ["Bridge Troll"], ["Bridge Troll", PIF], ["Bridge Troll"]),
        ("Horse Thief", 5, [], [SHADOW, "Brown Bear"], ["Brown Bear", "Horse Thief"], [SHADOW]),
        ("Locked Antlers", 2, [PIF, GIANT], ["Sellsword"], [GIANT, PIF], []),
        ("Black Offering", 1, ["Bridge Troll", SHADOW], ["Pack Leader"], ["Bridge Troll"], []),
    ],
    ids=["X", "dividing", "transforming", "copying", "control", "fighting", "sacrificing"],
)
def test_it_aims_a_card_where_it_does_most(card, coins, own, foes, yours_after, theirs_after):
    game = heroes({"hand": [card], "coins": coins, "creatures": resting(*own)}, foes)

    play_turn(game)

    assert (in_play(game, 0), in_play(game, 1)) == (yours_after, theirs_after)


def test_it_marks_the_best_enemy_for_a_later_death_and_only_once():
    you = {"hand": ["Measured for a Coffin"] * 2, "coins": 8, "creatures": resting(GIANT)}

    moves = play_turn(heroes(you, [GIANT]))

    assert [move for move in moves if move[0] == "play"] == [("play", "Measured for a Coffin", 3)]


def test_it_silences_the_card_whose_text_matters():
    game = heroes({"hand": ["Sealed Lips"], "coins": 2}, [GIANT, "Wild Hive", PIF])

    assert play_turn(game)[0] == ("play", "Sealed Lips", 3)


@pytest.mark.parametrize(("power", "chosen"), [(1, []), (5, [("number", 4)])])
def test_it_keeps_a_creature_that_costs_x_until_it_can_be_large(power, chosen):
    moves = play_turn(tragic({"hand": ["Junk Colossus"]}, power))

    assert [move for move in moves if move[0] in ("play", "number")][-1:] == chosen


def test_it_plays_a_creature_that_has_a_drawback():
    game = tragic({"hand": ["Mad Dog Maddie", "Cave Leech"]}, 5)

    play_turn(game)

    assert in_play(game, 0) == ["Cave Leech", "Mad Dog Maddie"]


def test_it_searches_for_the_best_card_that_it_can_soon_play():
    deck = [PIF, "The Last Dragon", "Brown Bear", *[PIF] * 9]
    game = heroes({"hand": ["Send for Help"], "coins": 3, "deck": deck})

    play_turn(game)

    assert [card.name for card in state_of(game).sides[0].hand] == ["Brown Bear"]


def test_it_scries_away_what_it_cannot_afford():
    deck = ["The Last Dragon", "Sellsword", *[PIF] * 9]
    game = heroes({"hand": ["Roadside Soothsayer"], "coins": 2, "deck": deck})

    play_turn(game)
    while state_of(game).active == 1:
        game.apply(game.default_action())

    assert [card.name for card in state_of(game).sides[0].hand] == ["Sellsword"]


def test_it_spends_a_counter_on_a_kill():
    mortar = {"card": "Mortar Pit", "counters": {"charge": 1}}
    game = tragic({"supports": [mortar]}, 0, ["Deathclaw", "Khan Bruiser"])

    play_turn(game)

    assert in_play(game, 1) == ["Deathclaw"]


def test_it_attacks_with_a_flyer_past_a_blocker_that_would_kill_it():
    game = tragic({"units": ["Courier Drone"]}, 0, ["Gun Turret"])

    play_turn(game)

    assert state_of(game).pieces[1].health == 18


def test_it_counters_a_drug_that_would_kill_its_best_unit():
    foe = {"hand": ["Smelling Salts"], "sources": ["Scrap Generator"]}
    game, bot = tragic({"hand": ["Bad Batch"]}, 4, ["Deathclaw"], **foe), kt.bot("medium", seed=0)

    game.apply(("play", "Bad Batch"))
    while not game.settled:
        game.apply(bot.choose(game))

    assert in_play(game, 1) == ["Deathclaw"]


def test_it_takes_the_best_neighbour_that_it_can_in_berserk():
    game = berserk({"C3": "Puppet Master"}, {"B4": "Crypt Rat", "C4": "Toll Guard"})

    play_turn(game)

    assert in_play(game, 0) == ["Puppet Master", "Toll Guard"]


def test_it_lights_a_fuse_under_a_creature_too_strong_to_strike():
    game = berserk({"C3": "Fuse Lighter"}, {"C4": "Furnace Ifrit"})

    assert ("use", 2, 0, 3) in play_turn(game)
