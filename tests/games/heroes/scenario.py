"""Rule tests that read like the rulebook: state a position, make each choice, see the outcome."""

from dataclasses import dataclass
from types import SimpleNamespace

import kitchentable as kt
from tests.games.scenario import (
    FOE,
    YOU,
    Row,
    StrictTable,
    deck_file,
    name_of,
    position_options,
    refused,  # noqa: F401 - the tests take all of their words from here
    set_file,
)


@dataclass(frozen=True)
class Card(Row):
    element: str = ""
    cost: int | str = ""
    strike: int | str = ""
    life: int | str = ""
    text: str = ""
    rarity: str = ""


def creature(name, strike, life, text="", cost=0, **columns):
    return Card(name, "creature", cost=cost, strike=strike, life=life, text=text, **columns)


def spell(text, name="Spell", cost=0, **columns):
    return Card(name, "spell", cost=cost, text=text, **columns)


def gear(type, name, text="", cost=0, **columns):
    return Card(name, type, cost=cost, text=text, **columns)


def hero(name, text="", life=20, **columns):
    return Card(name, "hero", life=life, text=text, **columns)


YOUR_HERO, FOE_HERO = hero("Your Hero"), hero("Foe Hero")
FILLER = creature("Filler", 1, 1, cost=99)
WOLF = creature("Wolf", 2, 2)
BEAR = creature("Bear", 3, 4)
OX = creature("Ox", 1, 9)


def side(*in_play, **fields):
    """The cards in play, then any other key of a side. A plain name means a bundled card."""
    return {
        "creatures": [card for card in in_play if getattr(card, "type", "creature") == "creature"],
        "gear": [card for card in in_play if getattr(card, "type", "creature") != "creature"],
        **fields,
    }


def position(you=(), foe=(), seed=0, format="standard", **fields):
    """A game in your main stage. Each side is a `side(...)`, or just a list of cards in play."""
    sides = []
    for given, leader in ((you, YOUR_HERO), (foe, FOE_HERO)):
        given = given if isinstance(given, dict) else side(*given)
        sides.append({"hero": leader, "deck": [FILLER] * 8, **given})
    options = position_options(sides, **fields)
    return Table(kt.new_game("heroes", seed=seed, format=format, **options))


def new_table(seed=1):
    """A game before the toss, in which no deck has two cards alike."""
    singles = [creature(f"Card {number}", 1, 1) for number in range(20)]
    deck = deck_file(YOUR_HERO.name, *(card.name for card in singles))
    options = {"format": "training", "decks": [deck, deck], "cards": set_file(YOUR_HERO, *singles)}
    return Table(kt.new_game("heroes", seed=seed, **options))


def cast(text, target=None, you=(), foe=(), **options):
    """The table just after you have played a spell with this text."""
    you = you if isinstance(you, dict) else side(*you)
    table = position({**you, "hand": [spell(text), *you.get("hand", [])]}, foe, **options)
    table.play("Spell", target)
    return table


class Table(StrictTable):
    # Moves. A piece is given as its card, its name, or something taken from `table.you.creatures`.

    def play(self, card, target=None):
        self._answer("main", "play", name_of(card), *self._ids(target))

    def attack(self, attacker, target=FOE_HERO):
        self._answer("main", "attack", *self._ids(attacker, target))

    def shoot(self, shooter, target=FOE_HERO):
        self._answer("main", "shoot", *self._ids(shooter, target))

    def use(self, piece, target=None, ability=0):
        self._answer("main", "use", *self._ids(piece), ability, *self._ids(target))

    # Answers.

    def go_first(self, seat):
        self._answer("first", "first", seat)

    def mulligan(self, *cards):
        for card in cards:
            self._answer("mulligan", "replace", name_of(card))
        self._answer("mulligan", "keep")

    def reveal(self, *pieces):
        for id in self._ids(*pieces):
            self._answer("reveal", "reveal", id)
        self._answer("reveal", "done")

    def defend(self, defender):
        self._answer("defend", "defend", *self._ids(defender))

    def allow(self):
        self._answer("defend", "allow")

    def ambush(self, card, target=None):
        self._answer("ambush", "ambush", name_of(card), *self._ids(target))

    def point_at(self, piece):
        """For a choice that is no target: a card to name, or a victim of Thirst."""
        self._answer(self.asked[1], "target", *self._ids(piece))

    def no_ambush(self):
        self._answer("ambush", "pass")

    # Looking.

    def targets(self, card="Spell"):
        """What a card in hand could be played on."""
        self._be_strict()
        names = {piece.id: piece.card for piece in self._pieces()}
        ways = [action for action in self.game.actions() if action[:2] == ("play", name_of(card))]
        return [names[id] for _, _, id in ways]

    def _side(self, seat):
        seen = SimpleNamespace(**self.game.view(seat)["sides"][seat])
        seen.hero = SimpleNamespace(**seen.hero)
        seen.creatures = [SimpleNamespace(**piece) for piece in seen.creatures]
        seen.gear = [SimpleNamespace(**piece) for piece in seen.gear]
        seen.in_play = [piece.card for piece in seen.creatures + seen.gear]
        seen.costs = {held["card"]: held["cost"] for held in seen.hand}
        seen.hand = [held["card"] for held in seen.hand]
        for piece in seen.creatures:
            piece.size = piece.strike, piece.life
        return seen

    def _pieces(self):
        sides = self._side(YOU), self._side(FOE)
        return [piece for seen in sides for piece in (seen.hero, *seen.creatures, *seen.gear)]
