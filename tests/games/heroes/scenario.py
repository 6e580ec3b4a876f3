"""Rule tests that read like the rulebook: state a position, make every choice, look at the outcome.

A table is strict. While a question is open, moving on or looking fails the test, unless the test
has read `table.asked`. Every action is also played on a saved and reloaded copy, which must agree.
"""

import csv
import tempfile
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

import kitchentable as kt

YOU, FOE = 0, 1
COLUMNS = ("name", "type", "element", "cost", "strike", "life", "text", "rarity")
FOLDER = tempfile.TemporaryDirectory(prefix="kitchentable-sets-")


@dataclass(frozen=True)
class Card:
    """An invented row of a set file. Call it to mark it in play: `WOLF(wounds=1, closed=True)`."""

    name: str
    type: str
    element: str = ""
    cost: int | str = ""
    strike: int | str = ""
    life: int | str = ""
    text: str = ""
    rarity: str = ""
    marks: tuple = ()

    def __call__(self, **marks):
        return replace(self, marks=tuple(marks.items()))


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


@cache
def set_file(*cards):
    rows = {card.name: card() for card in cards}
    assert len(rows) == len({card() for card in cards}), "two different cards share a name"
    path = Path(tempfile.mkdtemp(dir=FOLDER.name)) / "cards.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        lines = [[getattr(card, column) for column in COLUMNS] for card in rows.values()]
        csv.writer(file).writerows([COLUMNS, *lines])
    return path


def deck_file(*lines):
    path = Path(tempfile.mkdtemp(dir=FOLDER.name)) / "deck.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def side(*in_play, **fields):
    """The cards in play, then any other key of a side. A plain name means a bundled card."""
    return {
        "creatures": [card for card in in_play if getattr(card, "type", "creature") == "creature"],
        "gear": [card for card in in_play if getattr(card, "type", "creature") != "creature"],
        **fields,
    }


def position(you=(), foe=(), seed=0, format="standard", **fields):
    """A game in your main stage. Each side is a `side(...)`, or just a list of cards in play."""
    invented = []

    def plain(value):
        if isinstance(value, list):
            return [plain(item) for item in value]
        if not isinstance(value, Card):
            return value
        invented.append(value)
        return {"card": value.name, **dict(value.marks)} if value.marks else value.name

    sides = []
    for given, leader in ((you, YOUR_HERO), (foe, FOE_HERO)):
        given = given if isinstance(given, dict) else side(*given)
        whole = {"hero": leader, "deck": [FILLER] * 8, **given}
        sides.append({key: plain(value) for key, value in whole.items()})
    options = {"position": {"sides": sides, **fields}, "cards": set_file(*invented)}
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


def refused(reason):
    return pytest.raises(kt.IllegalAction, match=reason)


def name_of(card):
    return card.name if isinstance(card, Card) else card


class Table:
    def __init__(self, game):
        self.game = game
        self._events = []
        self._question_noticed = False

    # Moves. A piece is given as its card, its name, or something taken from `table.you.creatures`.

    def play(self, card, target=None):
        self._answer("main", "play", name_of(card), *self._ids(target))

    def attack(self, attacker, target=FOE_HERO):
        self._answer("main", "attack", *self._ids(attacker, target))

    def shoot(self, shooter, target=FOE_HERO):
        self._answer("main", "shoot", *self._ids(shooter, target))

    def use(self, piece, target=None, ability=0):
        self._answer("main", "use", *self._ids(piece), ability, *self._ids(target))

    def end_turn(self, times=1):
        for _ in range(times):
            self._answer("main", "end")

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

    def no_ambush(self):
        self._answer("ambush", "pass")

    def target(self, *pieces):
        for id in self._ids(*pieces):
            self._answer("target", "target", id)

    def discard(self, *cards):
        for card in cards:
            self._answer("discard", "discard", name_of(card))

    def recover(self, *cards):
        for card in cards:
            self._answer("recover", "recover", name_of(card))

    def accept(self):
        self._answer("may", "yes")

    def decline(self):
        self._answer("may", "no")

    def mode(self, number):
        self._answer("mode", "mode", number)

    def resolve_first(self, card):
        options = self.game.view(self.game.to_move)["asking"]["options"]
        named = [o["action"] for o in options if o["label"]["values"].get("card") == name_of(card)]
        assert named, f"{name_of(card)} has no ability waiting; the question is {self._question}"
        self._answer("order", *named[0])

    def reload(self):
        self.game = kt.loads(kt.dumps(self.game))

    # Looking.

    @property
    def asked(self):
        """The seat to decide, and the kind of question. Reading it allows a look mid-question."""
        self._question_noticed = True
        return self._question

    @property
    def you(self):
        self._be_strict()
        return self._side(YOU)

    @property
    def foe(self):
        self._be_strict()
        return self._side(FOE)

    @property
    def result(self):
        self._be_strict()
        return self.game.result

    def __getitem__(self, piece):
        self._be_strict()
        return self._find(piece)

    def targets(self, card="Spell"):
        """What a card in hand could be played on."""
        self._be_strict()
        names = {piece.id: piece.card for piece in self._pieces()}
        ways = [action for action in self.game.actions() if action[:2] == ("play", name_of(card))]
        return [names[id] for _, _, id in ways]

    def events(self, seat):
        self._be_strict()
        return [event for event in self._events if event.seen_by(seat)]

    def story(self, *keys):
        """The cards named by public events of these kinds, in order."""
        return [event.values["card"] for event in self.events(None) if event.key in keys]

    @property
    def _question(self):
        asking = self.game.view(None)["asking"]
        return asking and (asking["seat"], asking["kind"])

    def _be_strict(self):
        question = self._question
        if question and question[1] != "main" and not self._question_noticed:
            pytest.fail(f"Nobody answered the question {question}.")

    def _answer(self, kind, *action):
        if not self.game.over and self._question[1] != kind:
            pytest.fail(f"{action} answers {kind!r}, but the question is {self._question}.")
        loaded = kt.loads(kt.dumps(self.game))
        self.game.apply(action, self._events)
        self._question_noticed = False
        loaded.apply(action)
        saved = kt.dumps(self.game)
        assert kt.dumps(loaded) == saved, "a reloaded game played on differently"
        assert kt.loads(saved).view(None) == self.game.view(None), "a bonus is out of date"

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

    def _find(self, wanted):
        if isinstance(wanted, SimpleNamespace):
            found = [piece for piece in self._pieces() if piece.id == wanted.id]
        else:
            found = [piece for piece in self._pieces() if piece.card == name_of(wanted)]
        assert len(found) == 1, f"{len(found)} cards in play are {wanted}"
        return found[0]

    def _ids(self, *pieces):
        return [self._find(piece).id for piece in pieces if piece is not None]
