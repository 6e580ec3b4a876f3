"""Stand a few players on open plains, load the dice, play, and look at what happened.

Unless a test says otherwise, seat 0 is on cell 44 and seat 1 is to its right, on 45.
"""

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.core.game import state_of

FIRST, SECOND, THIRD = 10, 11, 12  # The monsters of a fight.
FAR = {"cell": 99}


class LoadedDice(Chance):
    def __init__(self, key, dice):
        super().__init__(key)
        self.dice = list(dice)

    def below(self, limit):
        return self.dice.pop(0) - 1 if limit == 6 and self.dice else super().below(limit)


class Table:
    def __init__(self, game):
        self.game = game
        self.state = state_of(game)
        self.you, self.foe, *self.others = self.state.seats
        self.events = []

    def do(self, *action, dice=()):
        """Whoever may answer with a Defence and holds none lets it pass."""
        if dice:
            self.state.chance = LoadedDice(self.state.chance.key, dice)
        self.events = []
        self.game.apply(action, self.events)
        while self.game.actions() == [("pass",)]:
            self.game.apply(("pass",), self.events)
        assert not dice or self.state.chance.dice == []
        return self

    def refuses(self, *action, because):
        before = kt.dumps(self.game)
        with pytest.raises(kt.IllegalAction, match=because):
            self.game.apply(action)
        assert kt.dumps(self.game) == before

    def offers(self, *action):
        return action in self.game.actions()

    def rounds(self, count=1):
        """End turns until seat 0's comes round so many times."""
        for _ in range(count):
            self.do("end")
            while not self.game.over and self.game.to_move != 0:
                self.do("end")
        return self

    def told(self, key):
        return [event.values for event in self.events if event.key == key]

    def monster(self, id=FIRST):
        return self.state.fighter(id)

    def win_fight(self):
        """Whatever it takes: it is the reward that is being tested."""
        heard = []
        while self.state.fight:
            self.state.fight.monsters, self.state.fight.waiting = [], ()
            heard += self.do("wait").events
        self.events = heard
        return self

    @property
    def asking(self):
        return self.state.question.tag


def position(you=None, foe=None, *others, seed=1, pace="printed", **layout):
    data = {"players": [you or {}, foe or {}, *others], **layout}
    return Table(kt.new_game("overworld", seed, pace=pace, position=data))


def worn(card, *books, **more):
    return {"card": card, "books": list(books), **more}


def keys(cards):
    return sorted(card.key for card in cards)


def swing(weapon=None, foe=None, *others, dice=(), **you):
    """Seat 0 strikes seat 1."""
    you = {"hand": ["attack"], **you} | ({"weapon": weapon} if weapon else {})
    return position(you, foe, *others).do("attack", 1, dice=dice)


def shot(weapon="bow", foe=None, *others, arrow="arrow"):
    """Seat 0 shoots seat 1, who is three cells away."""
    you = {"weapon": weapon, "charge": "ready", "hand": [arrow]}
    return position(you, {"cell": 47, **(foe or {})}, *others).do("shoot", arrow, 1)


def explored(site, you=None, seed=1, **layout):
    return position(you, FAR, buildings=[{"site": site}], seed=seed, **layout).do("explore")


def fight(*monsters, site="outpost", row=1, **you):
    """A fight with these monsters, with the explorer already in that row."""
    building = {"site": site, "monsters": list(monsters)}
    table = position(you, FAR, buildings=[building]).do("explore")
    return table.do("step", row) if row > 1 else table
