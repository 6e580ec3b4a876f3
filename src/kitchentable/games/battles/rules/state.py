"""The state of a game of Fantasy Battles. It is data, and imports no chapter of the rules."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from kitchentable.core.chance import Chance
from kitchentable.core.errors import listed
from kitchentable.core.messages import Message, Phrasebook, Value
from kitchentable.core.state import State
from kitchentable.games.battles.board.forts import Site
from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.board.grid import PieceGrid
from kitchentable.games.battles.board.pieces import FIELD, Piece, gap
from kitchentable.games.battles.components.bundled import DATA
from kitchentable.games.battles.components.magic_cards import MagicCard, Spell
from kitchentable.games.battles.components.setup import Setup
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.variant import DEPLOYMENT, Variant

T = TypeVar("T")


class DicePhrasebook(Phrasebook):
    """An event holds a roll of several dice as "6 5", which a sentence gives as a list."""

    def say(self, said: Message) -> str:
        values = said["values"]
        if said["key"].startswith("event.") and "dice" in values:
            values = values | {"dice": listed(str(values["dice"]).split(" "), "and")}
        return super().say({"key": said["key"], "values": values})


@dataclass(frozen=True, slots=True)
class Side:
    supply: tuple[MagicCard, ...] = ()
    omen: int = 0
    """F39: what its next manoeuvre roll gains or loses."""
    out: bool = False
    used: tuple[str, ...] = ()
    """F78: the squads whose artifacts are spent."""


@dataclass(frozen=True, slots=True)
class Goal:
    """What a scenario is played for. Flags and leaders are by seat."""

    flags: tuple[Spot, ...] = ()
    leaders: tuple[int, ...] = ()
    prize: Spot | None = None
    bearer: int | None = None


class Battles(State):
    __slots__ = (
        "_cache", "_grid", "deck", "dice", "estimates_shots", "first", "goal", "half_points",
        "last_casualty", "phase", "pieces", "round", "setup", "shots", "sides", "sites", "spells",
        "steps", "turn", "variant",
    )  # fmt: skip

    game_id = "battles"
    phrasebook = DicePhrasebook(DATA / "phrases" / "en.json")

    def __init__(self, players: int, chance: Chance, variant: Variant, setup: Setup) -> None:
        super().__init__(players, chance)
        self.variant = variant
        self.setup = setup
        self.pieces: list[Piece] = []  # By id. A fallen piece keeps its place.
        self.sides = [Side()] * players
        self.deck: tuple[MagicCard, ...] = ()  # The top card first.
        self.spells: tuple[Spell, ...] = ()
        self.first = self.active = 0
        self.turn = self.round = 0
        self.last_casualty = 0  # The round in which it fell.
        self.phase = DEPLOYMENT
        self.steps = 0  # This turn's manoeuvre roll.
        self.shots = 0  # F36: those still to be fired.
        self.half_points = 0  # F72: the shooting points that are left, in halves.
        self.dice: tuple[int, ...] = ()  # F73: those still to be given, the highest first.
        self.sites: tuple[Site, ...] = ()
        self.goal = Goal()
        self.estimates_shots = False  # A resampled copy runs no physics.
        self._cache: dict[Hashable, Any] = {}
        self._grid = PieceGrid(setup.battlefield)

    def clone(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.players, twin.to_move, twin.result = self.players, self.to_move, self.result
        twin.chance, twin.pending, twin.log = self.chance.clone(), self.pending.copy(), None
        twin.pieces, twin.sides = self.pieces.copy(), self.sides.copy()
        twin.setup, twin.deck, twin.spells = self.setup, self.deck, self.spells
        twin.first, twin.active, twin.phase = self.first, self.active, self.phase
        twin.turn, twin.round, twin.last_casualty = self.turn, self.round, self.last_casualty
        twin.steps, twin.shots = self.steps, self.shots
        twin.half_points, twin.dice = self.half_points, self.dice
        twin.sites, twin.goal = self.sites, self.goal
        twin.estimates_shots, twin._cache = self.estimates_shots, self._cache
        twin.variant, twin._grid = self.variant, self._grid
        return twin

    def advance(self) -> None:
        pending = self.pending
        while not self.result:
            self._cache = {}
            step = pending[-1]
            if not step.asks:
                pending.pop().run(self)
            elif self.sides[step.seat].out or step.is_skipped(self):
                pending.pop()
            else:
                self.to_move = step.seat
                break

    def cached(self, key: Hashable, work: Callable[[], T]) -> T:
        """Work something out once for this decision. Copies share it, so it must be public."""
        if key not in self._cache:
            self._cache[key] = work()
        found: T = self._cache[key]
        return found

    def roll(self) -> int:
        return self.chance.below(6) + 1

    def roll_dice(self) -> list[int]:
        """F65: the game's dice, the highest first."""
        return sorted((self.roll() for _ in range(self.setup.terms.dice)), reverse=True)

    def emit_roll(self, key: str, *dice: int, **values: Value) -> None:
        self.emit_reveal(key, surprise=True, dice=" ".join(map(str, dice)), **values)

    def emit_about(self, key: str, piece: Piece, /, **values: Value) -> None:
        self.emit(key, **piece.event_values | values)

    def change(self, piece: Piece, **changes: Any) -> Piece:
        changed = self.pieces[piece.id] = replace(self.pieces[piece.id], **changes)
        return changed

    def change_side(self, seat: int, **changes: Any) -> None:
        self.sides[seat] = replace(self.sides[seat], **changes)

    def piece(self, id: int) -> Piece:
        """The piece that an action names."""
        if not 0 <= id < len(self.pieces):
            raise Refused("no_piece")
        return self.pieces[id]

    def own(self, id: int, status: str = FIELD) -> Piece:
        """The piece that an action names, which must be the deciding seat's."""
        piece = self.piece(id)
        if piece.seat != self.to_move:
            raise Refused("not_yours", name=piece.sheet.name)
        if piece.status != status:
            raise Refused(f"not_{status}", name=piece.sheet.name)
        return piece

    def fielded(self, seat: int, *kinds: str) -> list[Piece]:
        return [
            p for p in self.pieces if p.seat == seat and p.status == FIELD and p.sheet.kind in kinds
        ]

    def with_status(self, seat: int, *statuses: str) -> list[Piece]:
        return [p for p in self.pieces if p.seat == seat and p.status in statuses]

    def enemies(self, seat: int, *kinds: str) -> list[Piece]:
        return [
            p for p in self.pieces if p.seat != seat and p.status == FIELD and p.sheet.kind in kinds
        ]

    @property
    def grid(self) -> PieceGrid:
        grid = self._grid = self._grid.after(self.setup.battlefield, self.pieces)
        return grid

    def within(self, distance: int, one: Piece, other: Piece) -> bool:
        """F1. The same either way round, and never through a wall."""
        return gap(one, other) <= distance and not self.setup.battlefield.divides(one.at, other.at)

    def zone(self, seat: int) -> Rect:
        """A side's starting position."""
        return self.variant.zone(self.setup.battlefield, seat)

    def spell_bonus(self, seat: int, effect: str, gun: str = "") -> int:
        """What the spells in force add up to, for one side and perhaps one type of gun."""
        total = 0
        for spell in self.spells:
            card = spell.card
            if (
                card.effect == effect
                and spell.touches(seat)
                and (not card.guns or gun in card.guns)
            ):
                total += card.amount
        return total

    def spell_bonus_on(self, piece: Piece, effect: str) -> int:
        """The same for one piece, which some of them may pass over (F77, F78)."""
        return sum(
            spell.card.amount
            for spell in self.spells
            if spell.card.effect == effect
            and spell.touches(piece.seat)
            and not spell.spares(piece.seat, piece.sheet)
        )

    def next_seat(self, seat: int) -> int:
        later = [(seat + offset) % self.players for offset in range(1, self.players + 1)]
        return next(other for other in later if not self.sides[other].out)

    def turn_order(self, seat: int) -> int:
        """Where a seat comes in the round."""
        return (seat - self.first) % self.players

    def is_out(self, seat: int) -> bool:
        return self.sides[seat].out

    def retire(self, seat: int, reason: str) -> None:
        self.variant.retire(self, seat, reason)

    @property
    def turn_number(self) -> int:
        return self.round

    @property
    def time_limit(self) -> int:
        return 60 * self.setup.terms.minutes

    def redeal(self, seat: int | None) -> None:
        self.estimates_shots = True
        others = [other for other in range(self.players) if other != seat]
        hidden = [*self.deck, *(card for other in others for card in self.sides[other].supply)]
        cards = self.chance.shuffled(sorted(hidden, key=lambda card: card.key))
        for other in others:
            self.change_side(other, supply=tuple(cards.pop() for _ in self.sides[other].supply))
        self.deck = tuple(cards)

    def reshuffle(self) -> None:
        self.deck = tuple(self.chance.shuffled(self.deck))

    def settled(self) -> bool:
        return bool(self.pending[-1].settled)

    def hand(self, seat: int) -> list[str]:
        return [card.name for card in self.sides[seat].supply]
