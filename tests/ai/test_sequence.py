import kitchentable as kt
from kitchentable.ai.lines import win_chance
from kitchentable.core.game import state_of


def standing_after_its_manoeuvre(name):
    game, medium = kt.new_game("battles", seed=3), kt.bot("medium", seed=1)
    while state_of(game).question.tag != "manoeuvre":
        game.apply(medium.choose(game))
    bot = kt.bot(name, seed=1)
    while (action := bot.choose(game)) != ("done",):
        game.apply(action)
    return win_chance(game, game.to_move)


def test_hard_ends_a_manoeuvre_with_a_better_chance_than_medium():
    assert standing_after_its_manoeuvre("hard:100") > standing_after_its_manoeuvre("medium")
