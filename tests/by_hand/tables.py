"""Games that allow cards by hand, and acts picked at random."""

import kitchentable as kt
from kitchentable.effects.pauses import GO_ON
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.scenario import position_options
from tests.games.tragic import scenario as tragic

SINGER = heroes.creature("Singer", 2, 3, "By hand: Sing.")
SONG = heroes.spell("By hand: Wound each enemy that hums.", "Song")
PIPER = berserk.creature("Piper", "By hand: Pipe.", life=1)
DRUMMER = tragic.unit("Drummer", "2/2/2", "By hand: Drum.")


def game_at(game_id, sides, by_hand=True, seed=0, **fields):
    return kt.new_game(game_id, seed, by_hand=by_hand, **position_options(sides, **fields))


def heroes_game(you, foe, **fields):
    sides = [{"hero": heroes.YOUR_HERO, **you}, {"hero": heroes.FOE_HERO, **foe}]
    return game_at("heroes", sides, **fields)


def berserk_game(yours, foes, **more):
    return game_at("berserk", [{"creatures": yours, **more}, {"creatures": foes}])


def asked(game):
    asking = game.view(None)["asking"]
    return asking["seat"], asking["kind"]


def go_on(game):
    game.apply(GO_ON)


def by_hand(game, seat, *act):
    """Gives the keys of the events that a spectator hears."""
    events = []
    game.by_hand(seat, act, events)
    return [event.key for event in events if event.seen_by(None)]


def random_act(game, seat, chance):
    act = []
    while parts := game.by_hand_choices(seat, act):
        small = [part for part in parts if type(part) is int and abs(part) < 4]
        act.append(chance.choice(small if small and len(act) > 2 else parts))
    return act
