"""Tragic's rule tests: state a position, make each choice, see the outcome."""

from dataclasses import dataclass
from types import SimpleNamespace

import kitchentable as kt
from kitchentable.games.tragic.rules.vocabulary import SOURCES, SUPPORTS, UNITS
from tests.games.scenario import (
    FOE,
    Row,
    StrictTable,
    deck_file,
    name_of,
    position_options,
    set_file,
)

THIRD, FOURTH = 2, 3
OPTIONS = ("turn_limit", "lasting_wounds")


@dataclass(frozen=True)
class Card(Row):
    text: str = ""
    cost: int = 0
    st: int | str = ""
    ag: int | str = ""
    en: int | str = ""
    legendary: str = ""


def unit(name, size, text="", type="recruit", **columns):
    """The size is ST/AG/EN, as in "3/2/2"."""
    st, ag, en = size.split("/")
    return Card(name, type, text, st=st, ag=ag, en=en, **columns)


def drug(text, name="Drug", **columns):
    return Card(name, "drug", text, **columns)


def technology(text, name="Machine", **columns):
    return Card(name, "technology", text, **columns)


FILLER = unit("Filler", "1/1/1", cost=99)
CELL = Card("Cell", "powersource")
SCOUT = unit("Scout", "2/2/2")
BRUTE = unit("Brute", "3/1/4")
WALL = unit("Wall", "0/0/9")
RAT = unit("Rat", "1/3/1", type="critter")
GUARD = unit("Guard", "0/0/3", "Living shield.")
ZAP = drug("Deal 2 damage to target unit.", "Zap")
STIM = drug("Save a dying friendly unit.", "Stim")
PLATE = Card("Plate", "armour", "Attached unit gets +2 EN.")
BUNKER = technology("Your maximum HP is 5 higher.", "Bunker")
MAYOR = unit("Mayor", "1/1/2", type="character")
VAULT = Card("Vault", "powersource", legendary="yes")
SINGLES = [unit(f"Card {number}", "1/1/1") for number in range(40)]
NAMES = [card.name for card in SINGLES]


def side(*in_play, **fields):
    """The cards in play, then any other key of a side."""
    zones = {"units": UNITS, "sources": SOURCES, "supports": SUPPORTS}
    placed = {zone: [c for c in in_play if c.type in kinds] for zone, kinds in zones.items()}
    assert sum(map(len, placed.values())) == len(in_play), "an upgrade goes on its unit"
    return {**placed, "deck": [FILLER] * 8, **fields}


def position(*sides, players=2, seed=0, **fields):
    """A game in your main phase. A side is a `side(...)`, or just a list of cards in play."""
    sides = [given if isinstance(given, dict) else side(*given) for given in sides]
    sides += [side()] * (players - len(sides))
    options = {key: fields.pop(key) for key in OPTIONS if key in fields}
    options |= position_options(sides, **fields)
    return Table(kt.new_game("tragic", seed=seed, players=len(sides), **options))


def new_table(players=2, seed=1, lines=NAMES):
    """A game before the mulligans. By default no deck has two cards alike."""
    options = {"decks": [deck_file(*lines)] * players, "players": players, "seed": seed}
    return Table(kt.new_game("tragic", cards=set_file(*SINGLES, MAYOR, VAULT, CELL), **options))


def keep_all(table):
    for _ in range(table.game.players):
        table.do("mulligan", "keep")


def dose(text, target=None, you=(), *others, **options):
    """The table just after you have played a drug with this text."""
    you = you if isinstance(you, dict) else side(*you)
    table = position({**you, "hand": [drug(text), *you.get("hand", [])]}, *others, **options)
    table.play("Drug", target)
    return table


class Table(StrictTable):
    """A Commander is given as its seat. With no drug or ability, a seat is not asked to answer."""

    def play(self, card, target=None):
        self._move("main", "play", name_of(card), target=target)

    def answer(self, card, target=None):
        self._move("answer", "play", name_of(card), target=target)

    def save(self, card, target=None):
        self._move("save", "play", name_of(card), target=target)

    def use(self, piece, target=None, ability=0, when="main"):
        self._move(when, "use", *self._ids(piece), ability, target=target)

    def aim(self, target):
        kind = "aim ability" if self._question[1] == "aim ability" else "aim"
        self._answer(kind, "target", *self._ids(target))

    def no_answer(self, *seats):
        for seat in seats:
            assert self._question == (seat, "answer")
            self._answer("answer", "pass")

    def no_save(self, *seats):
        for seat in seats:
            assert self._question == (seat, "save")
            self._answer("save", "pass")

    def combat(self):
        self._answer("main", "combat")

    def attack(self, *attackers, at=FOE):
        """Go to combat with these and no others. `at` is one Commander, or one for each."""
        foes = at if isinstance(at, list) else [at] * len(attackers)
        self.combat()
        self._declare("attack", dict(zip(self._ids(*attackers), foes, strict=True)))

    def block(self, *pairs):
        """All of one Commander's blocks, each as (blocker, attacker). With none, they hold back."""
        self._declare("block", dict(self._ids(*pair) for pair in pairs))

    def do(self, kind, verb, *pieces):
        """One action that names pieces."""
        self._answer(kind, verb, *self._ids(*pieces))

    def deal(self, blocker, share):
        self._answer("divide", "deal", *self._ids(blocker), share)

    def shield(self, unit):
        self.do("shield", "shield", unit)

    def tap(self, source):
        self.do("tap", "tap", source)

    def bottom(self, card):
        self._answer("bottom", "bottom", name_of(card))

    def concede(self, seat):
        self.game.concede(seat, self._events)
        self._question_noticed = False
        self.reload()

    def side(self, seat):
        self._be_strict()
        return self._side(seat)

    @property
    def hp(self):
        return [self.side(seat).hp for seat in range(self.game.players)]

    @property
    def view(self):
        self._be_strict()
        return SimpleNamespace(**self.game.view(None))

    def offered(self):
        """The pieces that the open question offers."""
        names = {piece.id: piece.card for piece in self._pieces()}
        return [names.get(action[1], action[1]) for action in self.game.actions()]

    def _move(self, kind, *action, target):
        self._answer(kind, *action)
        if target is not None:
            self.aim(target)

    def _declare(self, kind, foes):
        waiting = [choice["unit"] for choice in self.game.view(self.game.to_move)["declaring"]]
        assert foes.keys() <= set(waiting), f"some of them cannot {kind}"
        assert waiting, f"nobody is asked to {kind}"
        for id in waiting:
            self._answer(kind, *((kind, id, foes[id]) if id in foes else ("hold", id)))

    def _side(self, seat):
        seen = SimpleNamespace(**self.game.view(seat)["sides"][seat])
        for zone in ("units", "sources", "supports"):
            setattr(seen, zone, [SimpleNamespace(**piece) for piece in getattr(seen, zone)])
        seen.pieces = seen.units + seen.sources + seen.supports
        seen.in_play = [piece.card for piece in seen.pieces]
        for unit in seen.units:
            unit.size = "/".join(map(str, unit.stats))
            seen.pieces += [SimpleNamespace(**piece) for piece in unit.upgrades]
            unit.upgrades = [piece["card"] for piece in unit.upgrades]
        seen.costs = {held["card"]: held["cost"] for held in seen.hand}
        seen.hand = [held["card"] for held in seen.hand]
        return seen

    def _pieces(self):
        return [piece for seat in range(self.game.players) for piece in self._side(seat).pieces]

    def _ids(self, *pieces):
        return [piece if isinstance(piece, int) else self._find(piece).id for piece in pieces]
