"""The game stops for a card that is played by hand, and before a defeat."""

import kitchentable as kt
from tests.by_hand.tables import (
    DRUMMER,
    PIPER,
    SINGER,
    SONG,
    asked,
    berserk_game,
    by_hand,
    game_at,
    go_on,
    heroes_game,
)
from tests.games.berserk.scenario import KNIGHT
from tests.games.heroes.scenario import BEAR, FOE_HERO, OX, WOLF, side
from tests.games.scenario import FOE, YOU


def moments(game):
    return [(one["card"], one["moment"]) for one in game.view(None)["by_hand"]["moments"]]


def test_for_a_spell_that_has_no_other_text_and_for_an_arrival():
    game = heroes_game(side(hand=[SONG, SINGER, WOLF]), side())

    for name, moment in (("Song", "played"), ("Singer", "arrived")):
        game.apply(("play", name))
        assert (asked(game), moments(game)) == ((YOU, "pause"), [(name, moment)])
        go_on(game)
    game.apply(("play", "Wolf"))

    assert asked(game) == (YOU, "main")


def test_in_the_opponents_turn_before_the_blow_and_after_a_death():
    game = heroes_game(side(BEAR), side(SINGER))

    game.apply(("attack", 2, 3))
    assert (asked(game), moments(game)) == ((FOE, "pause"), [("Singer", "fights")])
    by_hand(game, FOE, "card", 3, "bonus", "strike", 2, "this turn")
    go_on(game)

    assert moments(game) == [("Singer", "died")]
    assert game.view(None)["sides"][YOU]["graveyard"] == ["Bear"]


def test_for_a_wound_only_in_another_players_turn():
    game = heroes_game(side(SINGER), side(SINGER))

    by_hand(game, YOU, "card", 2, "wound", 1)
    assert asked(game) == (YOU, "main")
    by_hand(game, YOU, "card", 3, "wound", 1)
    assert (asked(game), moments(game)) == ((FOE, "pause"), [("Singer", "wounded")])


def test_before_a_hero_falls_and_healing_it_averts_that():
    game = heroes_game(side(BEAR), side(hero=FOE_HERO(wounds=18)))
    game.apply(("attack", 2, FOE))
    assert asked(game) == (FOE, "last pause")
    saved = game.clone()

    go_on(game)
    by_hand(saved, FOE, "card", FOE, "heal", 2)
    go_on(saved)

    assert game.result == ((YOU,), "hero defeated")
    assert asked(saved) == (YOU, "main")


def test_as_the_last_creature_of_a_squad_dies_and_it_may_come_back():
    game = berserk_game([KNIGHT.at("C3")], [PIPER.at("C4")])
    by_hand(game, YOU, "card", 3, "wound", 1)
    assert (asked(game), moments(game)) == ((FOE, "last pause"), [("Piper", "died")])
    saved = kt.loads(kt.dumps(game))

    go_on(game)
    by_hand(saved, FOE, "player", FOE, "take", "graveyard", "Piper", "play", 0)
    go_on(saved)

    assert game.result == ((YOU,), "squad destroyed")
    assert (saved.over, moments(saved)) == (False, [("Piper", "arrived")])


def test_a_commander_of_three_goes_out_after_the_pause():
    game = game_at("tragic", [{"units": [DRUMMER]}, {"hp": 1}, {}], players=3)
    by_hand(game, YOU, "card", FOE, "wound", 1)
    assert asked(game) == (FOE, "last pause")

    go_on(game)

    assert asked(game) == (YOU, "main")
    assert game.by_hand_choices(YOU, ["card"]) == [0, 2, 3]


def test_a_bot_sees_past_the_pauses_to_a_win():
    game = heroes_game(side(BEAR, deck=[OX]), side(SINGER(closed=True), hero=FOE_HERO(wounds=17)))

    assert kt.bot("medium", seed=1).choose(game) == ("attack", 2, FOE)
    assert kt.bot("hard:30", seed=1).choose(game) == ("attack", 2, FOE)
