"""Berserk's rule tests: state a position, load the dice, make each choice, see the outcome.

You have rows 1 to 3, and the foe rows 4 to 6.
"""

from dataclasses import dataclass
from types import SimpleNamespace

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.berserk.rules.dice import ROLLS, faces
from tests.games.scenario import Row, StrictTable, name_of, position_options


@dataclass(frozen=True)
class Card(Row):
    text: str = ""
    cost: int = 3
    element: str = ""
    elite: str = ""
    life: int = 20
    moves: int = 1
    weak: int = 1
    medium: int = 2
    strong: int = 4

    def at(self, cell, **marks):
        return self(cell=cell, **marks)


def creature(name, text="", **columns):
    return Card(name, "creature", text, **columns)


KNIGHT = creature("Knight")
OGRE = creature("Ogre", weak=3, medium=5, strong=7)
GUARD = creature("Guard")
PAGE = creature("Page")
MOUSE = creature("Mouse", life=1)
RUNNER = creature("Runner", moves=3)
ARCHER = creature("Archer", "Shot 2-3-5.")
HURLER = creature("Hurler", "Throw 2-3-5, range 3.")
WIZARD = creature("Wizard", "Discharge 2-3-5.")
HAWK = creature("Hawk", "Flying.")
CROW = creature("Crow", "Flying.")
BAT = creature("Bat", "Flying.")
STINGER = creature("Stinger", "Sudden: Deal 1 wound to target enemy creature.")
VERBS = [(ARCHER, "shoot"), (HURLER, "throw"), (WIZARD, "discharge")]


def game_of(sides, seed=0, size="full", dice="old", **fields):
    return kt.new_game("berserk", seed, size=size, dice=dice, **position_options(sides, **fields))


def position(yours, foes, **fields):
    """A battle, in your turn."""
    return Table(game_of([{"creatures": yours}, {"creatures": foes}], **fields))


def duel(attacker=KNIGHT, target=OGRE, **marks):
    """Two creatures face to face. The marks are the target's."""
    return position([attacker.at("C3")], [target.at("C4", **marks)])


def recruiting(yours, foes=(PAGE,), deck=(), **fields):
    """You are the first player, unless `active` says otherwise."""
    sides = [{"hand": list(yours), "deck": list(deck)}, {"hand": list(foes)}]
    return Table(game_of(sides, **fields))


def load_dice(game, die, other_die=1):
    """Wind chance on to where these come up next, so that a saved copy rolls them too."""
    chance = state_of(game).chance
    while faces(chance.clone().below(ROLLS)) != (die, other_die):
        chance.counter += 1


class Table(StrictTable):
    def cell(self, name):
        return state_of(self.game).grid.names.index(name)

    def move(self, piece, cell):
        self._answer("main", "move", *self._ids(piece), self.cell(cell))

    def attack(self, verb, piece, target, dice=(1, 1)):
        load_dice(self.game, *dice)
        self._answer("main", verb, *self._ids(piece, target))

    def strike(self, piece, target, dice=(1, 1)):
        self.attack("strike", piece, target, dice)

    def prepare(self, piece):
        self._answer("main", "prepare", *self._ids(piece))

    def use(self, piece, target=None, when="main"):
        self._answer(when, "use", *self._ids(piece), 0, *self._ids(target))

    def defend(self, piece):
        self._answer("defend", "defend", *self._ids(piece))

    def do(self, kind, *action):
        self._answer(kind, *action)

    def recruit(self, *cards):
        for card in cards:
            self._answer("recruit", "recruit", name_of(card))

    def recruit_squad(self, *cards):
        self.recruit(*cards)
        self.do("recruit", "done")

    def deploy(self, card, *cells):
        for cell in cells:
            self._answer("deploy", "deploy", name_of(card), self.cell(cell))

    def seen(self, part, seat=None):
        """A part of the view of a seat, by default the one to decide."""
        return self.game.view(self.game.to_move if seat is None else seat)[part]

    def free_cells(self):
        names = state_of(self.game).grid.names
        return {names[cell] for cell in self.seen("deploying")["cells"]}

    def reach(self, piece):
        names, start = state_of(self.game).grid.names, ("move", *self._ids(piece))
        return {names[action[2]] for action in self.game.actions() if action[:2] == start}

    def targets(self, verb, piece):
        cards, start = {p.id: p.card for p in self._pieces()}, (verb, *self._ids(piece))
        return {cards[action[-1]] for action in self.game.actions() if action[:2] == start}

    def defenders(self):
        cards = {piece.id: piece.card for piece in self._pieces()}
        return {cards[action[1]] for action in self.game.actions() if action[0] == "defend"}

    def wounds(self, *pieces):
        return tuple(self[piece].wounds for piece in pieces)

    def _side(self, seat):
        return SimpleNamespace(**self.game.view(seat)["sides"][seat])

    def _pieces(self):
        return [
            SimpleNamespace(**piece)
            for seat in (0, 1)
            for piece in self.game.view(seat)["pieces"]
            if piece["seat"] == seat
        ]
