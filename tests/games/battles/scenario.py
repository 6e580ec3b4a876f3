"""Set out a few pieces, load the dice, play, and look at what happened."""

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.core.game import state_of
from kitchentable.games.battles.measuring.queries import measure
from kitchentable.games.battles.shots.ballistics import RESOLUTION


def at(sheet, *spot, **more):
    return {"sheet": sheet, "at": list(spot), **more}


def off(sheet, status, **more):
    return {"sheet": sheet, "status": status, **more}


def wall(x0, x1, top, y0=0, y1=1000, **more):
    return {"rect": [x0, y0, x1, y1], "top": top, **more}


# Each side gets one of these in a far corner, so that a test's casualties do not end the game.
LOOKOUTS = (at("hurons.4", 20, 20), at("bog_goblins.6", 1580, 980))


class LoadedDice(Chance):
    """Gives the dice that a test names, and after those only 2s. Every shell flies true."""

    def __init__(self, key):
        super().__init__(key)
        self.dice = []
        self.rolls = 0

    def below(self, limit):
        if limit == RESOLUTION:
            return limit // 2
        if limit == 6:
            self.rolls += 1
            assert self.rolls < 10_000, "with only 2s, a tie is never broken"
            return (self.dice.pop(0) if self.dice else 2) - 1
        return super().below(limit)


class Table:
    """Pieces are named by their sheets, as in `table.do("move", "falcon.1", 500, 500, 0)`."""

    def __init__(self, game):
        self.game = game
        self.state = state_of(game)
        self.events = []

    def load_dice(self):
        self.state.chance = LoadedDice(self.state.chance.key)
        return self

    def __getitem__(self, sheet):
        (piece,) = [piece for piece in self.state.pieces if piece.sheet.key == sheet]
        return piece

    def action(self, *parts):
        sheets = self.state.setup.sheets
        return tuple(self[part].id if part in sheets else part for part in parts)

    def do(self, *parts, dice=()):
        """Every die that is named must be rolled."""
        if dice:
            self.state.chance.dice = list(dice)
        self.events = []
        self.game.apply(self.action(*parts), self.events)
        assert not dice or self.state.chance.dice == []

    def refuses(self, *parts, because):
        before = kt.dumps(self.game)
        with pytest.raises(kt.IllegalAction, match=because):
            self.game.apply(self.action(*parts))
        assert kt.dumps(self.game) == before

    def offers(self, *parts):
        return self.action(*parts) in self.game.actions()

    def measure(self, *query, draft=()):
        return measure(self.game, [self.action(*a) for a in draft], self.action(*query))

    def cost(self, *parts):
        return self.measure("try", *parts)["route"]["cost"]

    def skip_to(self, seat, asking, dice=()):
        """End phases until a seat is asked that. At least one is ended."""
        self.state.chance.dice = list(dice)
        for _ in range(20):
            self.do("done")
            if self.game.over or (self.game.to_move, self.asking) == (seat, asking):
                return
        raise AssertionError(f"seat {seat} was never asked about {asking}")

    def told(self, key):
        return [event.values for event in self.events if event.key == key]

    def statuses(self, *sheets):
        return [self[sheet].status for sheet in sheets]

    @property
    def asking(self):
        return self.state.question.tag


def position(you=(), foe=(), *, rules="tradition", solids=(), grounds=(), lookouts=True, **more):
    """`supply`, `spells` and `omen` are yours, and `foe_supply` and `foe_spells` the foe's."""
    terms = more.pop("terms", {})
    sides = []
    for prefix, pieces, lookout in zip(("", "foe_"), (you, foe), LOOKOUTS, strict=True):
        keys = [key for key in ("supply", "spells", "omen") if prefix + key in more]
        side = {key: more.pop(prefix + key) for key in keys}
        sides.append({"pieces": [*pieces, *[lookout] * lookouts], **side})
    field = {"solids": list(solids), "grounds": list(grounds)}
    data = {"sides": sides, "battlefield": field, **more}
    return Table(kt.new_game("battles", seed=1, rules=rules, position=data, **terms)).load_dice()


def moving(you=(), foe=(), roll=6, **more):
    return position(you, foe, phase="manoeuvre", roll=roll, **more)


def shooting(you=(), foe=(), **more):
    return position(you, foe, phase="shooting", **more)


def empire(you=(), foe=(), phase="manoeuvre", dice=(4, 2), rules="empire", **more):
    rolled = {"dice": list(dice)} if phase in ("manoeuvre", "shooting") else {}
    return position(you, foe, rules=rules, phase=phase, **rolled, **more)


def written(folder, *lines, name="army.txt"):
    (folder / name).write_text("\n".join(lines), encoding="utf-8")
    return folder / name


def battery(gun="bulldog", x=300, y=500, z=0, crew="falcon.1", **more):
    """A gun, with a warrior behind it."""
    return [at(gun, x, y, z, **more), at(crew, x - 35, y, z)]


def started(seed=1, **options):
    """A new game, with each army in its usual places."""
    table = Table(kt.new_game("battles", seed=seed, **options))
    while table.asking in ("build", "deploy"):
        table.game.apply(table.game.default_action())
    return table
