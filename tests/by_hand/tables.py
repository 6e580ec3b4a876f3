"""Games that allow cards by hand, and acts picked at random."""

from functools import cache

import kitchentable as kt
from kitchentable.cards.files.rows import saved_card
from kitchentable.cards.files.sets import CardSet
from kitchentable.effects.pauses import GO_ON
from kitchentable.games import library_of
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.scenario import position_options
from tests.games.tragic import scenario as tragic

SINGER = heroes.creature("Singer", 2, 3, "By hand: Sing.")
SONG = heroes.spell("By hand: Wound each enemy that hums.", "Song")
PIPER = berserk.creature("Piper", "By hand: Pipe.", life=1)
DRUMMER = tragic.unit("Drummer", "2/2/2", "By hand: Drum.")


@cache
def half_by_hand(game_id):
    library = library_of(game_id)
    rows = [card.row() for card in library.bundled]
    for row in rows[::2]:
        row["text"] = row.get("text", "") + "\nBy hand: Sing."
    return CardSet([saved_card(row, library.vocabulary) for row in rows])


def game_at(game_id, sides, by_hand=True, **options):
    return kt.new_game(game_id, 0, by_hand=by_hand, **position_options(sides), **options)


def heroes_game(you, foe, **options):
    sides = [{"hero": heroes.YOUR_HERO, **you}, {"hero": heroes.FOE_HERO, **foe}]
    return game_at("heroes", sides, **options)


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
