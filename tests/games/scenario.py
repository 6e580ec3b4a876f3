"""What the card games' rule tests share: invented cards, and a table that is strict.

While a question is open, moving on or looking fails the test, unless the test has read
`table.asked`. Every action is also played on a saved and reloaded copy, which must agree.
"""

import csv
import tempfile
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

import kitchentable as kt

YOU, FOE = 0, 1
FOLDER = tempfile.TemporaryDirectory(prefix="kitchentable-sets-")


@dataclass(frozen=True)
class Row:
    """An invented row of a set file. Call it to mark it in play: `WOLF(wounds=1, closed=True)`."""

    name: str
    type: str
    marks: tuple = field(default=(), kw_only=True)

    def __call__(self, **marks):
        return replace(self, marks=tuple(marks.items()))


@cache
def set_file(*cards):
    rows = {card.name: asdict(card()) for card in cards}
    assert len(rows) == len({card() for card in cards}), "two different cards share a name"
    columns = [column for column in rows[cards[0].name] if column != "marks"]
    path = Path(tempfile.mkdtemp(dir=FOLDER.name)) / "cards.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows.values())
    return path


def deck_file(*lines):
    path = Path(tempfile.mkdtemp(dir=FOLDER.name)) / "deck.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def position_options(sides, **fields):
    """The options that start a game from these sides, with the cards that they invent."""
    invented = {}

    def plain(value):
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if not isinstance(value, Row):
            return value
        invented[value()] = None
        return {"card": value.name, **plain(dict(value.marks))} if value.marks else value.name

    return {"position": {"sides": plain(sides), **fields}, "cards": set_file(*invented)}


def refused(reason):
    return pytest.raises(kt.IllegalAction, match=reason)


def name_of(card):
    return card.name if isinstance(card, Row) else card


class StrictTable:
    """A game's own table adds its moves, and says how a side looks and what pieces there are."""

    def __init__(self, game):
        self.game = game
        self._events = []
        self._question_noticed = False

    # Moves and answers. A piece is given as its card, its name, or something seen on a side.

    def end_turn(self, times=1):
        for _ in range(times):
            self._answer("main", "end")

    def target(self, *pieces):
        for id in self._ids(*pieces):
            self._answer("target", "target", id)

    def discard(self, *cards):
        for card in cards:
            self._answer("discard", "discard", name_of(card))

    def recover(self, *cards):
        for card in cards:
            self._answer("recover", "recover", name_of(card))

    def number(self, number):
        self._answer("number", "number", number)

    def another(self, piece):
        self._answer("targets", "target", *self._ids(piece))

    def no_more(self):
        self._answer("targets", "done")

    def share(self, piece, number=None):
        self._answer("sharer", "target", *self._ids(piece))
        if number:
            self._answer("share", "number", number)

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
        before = kt.dumps(self.game)
        loaded = kt.loads(before)
        try:
            self.game.apply(action, self._events)
        except kt.IllegalAction:
            assert kt.dumps(self.game) == before, "a refusal changed the game"
            raise
        self._question_noticed = False
        loaded.apply(action)
        saved = kt.dumps(self.game)
        assert kt.dumps(loaded) == saved, "a reloaded game played on differently"
        assert kt.loads(saved).view(None) == self.game.view(None), "a bonus is out of date"

    def _find(self, wanted):
        if isinstance(wanted, SimpleNamespace):
            found = [piece for piece in self._pieces() if piece.id == wanted.id]
        else:
            found = [piece for piece in self._pieces() if piece.card == name_of(wanted)]
        assert len(found) == 1, f"{len(found)} cards in play are {wanted}"
        return found[0]

    def _ids(self, *pieces):
        return [self._find(piece).id for piece in pieces if piece is not None]
