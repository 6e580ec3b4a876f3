"""The state of a game of Tragic."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card
from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.tree import Text
from kitchentable.core.chance import Chance
from kitchentable.core.messages import Phrasebook, Value
from kitchentable.core.state import ENDLESS
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece, Side
from kitchentable.effects.deaths import bury_loose
from kitchentable.effects.state import PHRASES, CardState
from kitchentable.effects.triggers import MOST_TRIGGERS
from kitchentable.effects.turns import OUT_OF_CARDS
from kitchentable.games.tragic.rules import power, rescue, strikes
from kitchentable.games.tragic.rules.leaving import DEFEATED, drop_out
from kitchentable.games.tragic.rules.phases import MAIN, OPENING, SECOND_MAIN
from kitchentable.games.tragic.rules.pile import Played, cancel_top
from kitchentable.games.tragic.rules.turn import MainPhase
from kitchentable.games.tragic.rules.vocabulary import (
    ATTACKING,
    BLOCKING,
    CHARACTER,
    COMMANDER,
    HELD_SINGLY,
    VOCABULARY,
)

STARTING_HP = 20
MOST_PLAYERS = 6
# T1. A Commander is a piece whose EN is the maximum HP, and whose damage is what is missing.
COMMANDERS = [
    Card(VOCABULARY, f"Commander {seat + 1}", COMMANDER, (0, 0, STARTING_HP), Text(), token=True)
    for seat in range(MOST_PLAYERS)
]


class Options(NamedTuple):
    turn_limit: int | None
    lasting_wounds: bool


@mypyc_attr(allow_interpreted_subclasses=True)
class Commander(Side):
    __slots__ = ("most_hp", "removed", "source_played", "spare_ap", "turns")

    def __init__(self, deck: list[Card]) -> None:
        super().__init__(deck)
        self.most_hp = STARTING_HP  # What the piece's damage was last measured against.
        self.spare_ap = 0  # Given by an effect this turn.
        self.source_played = False
        self.turns = 0
        self.removed: tuple[Card, ...] = ()  # All of them, once the Commander is out.

    def clone(self) -> Commander:
        twin = Commander.__new__(Commander)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.graveyard = self.graveyard.copy()
        twin.exile = self.exile
        twin.seen = self.seen
        twin.most_hp = self.most_hp
        twin.spare_ap = self.spare_ap
        twin.source_played = self.source_played
        twin.turns = self.turns
        twin.removed = self.removed
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Tragic(CardState[Commander]):
    __slots__ = ("fights", "further_blocks", "moves", "options", "phase", "pile")

    game_id = "tragic"
    armour_stops = frozenset()  # Its Armour is a keyword that stands for a text.
    phrasebook = Phrasebook(PHRASES, Path(__file__).parents[1] / "content" / "phrases" / "en.json")

    def __init__(
        self, chance: Chance, catalogue: Catalogue, options: Options, decks: Sequence[list[Card]]
    ) -> None:
        sides = [Commander(deck) for deck in decks]
        super().__init__(chance, catalogue, COMMANDERS[: len(sides)], sides)
        self.options = options
        self.phase = OPENING
        self.moves = 0  # In this turn.
        self.pile: tuple[Played, ...] = ()  # Cards that wait for answers. The last goes first.
        # Each attacker's Commander, and each blocker's attacker. It is replaced, never changed.
        self.fights: dict[int, int] = {}
        # A blocker and an attacker, for each block after that blocker's first.
        self.further_blocks: tuple[tuple[int, int], ...] = ()

    def clone(self) -> Self:
        twin = super().clone()
        twin.sides = [side.clone() for side in self.sides]
        twin.options = self.options
        twin.phase = self.phase
        twin.moves = self.moves
        twin.pile = self.pile
        twin.fights = self.fights
        twin.further_blocks = self.further_blocks
        return twin

    def in_combat(self) -> bool:
        return bool(self.fights)

    def in_main_phase(self) -> bool:
        return self.phase in (MAIN, SECOND_MAIN) and not self.pile

    def withdraw(self, piece: Piece) -> bool:
        fights = ATTACKING in piece.marks or BLOCKING in piece.marks
        piece.marks = tuple([mark for mark in piece.marks if mark not in (ATTACKING, BLOCKING)])
        return fights

    def stock(self, seat: int, resource: str) -> int:
        """What a seat's sources give in a turn, tapped or not."""
        return sum([piece.card.output for piece in self.pieces.values() if piece.seat == seat])

    def gain(self, seat: int, resource: str, amount: int) -> None:
        side = self.sides[seat]
        side.spare_ap = min(side.spare_ap + amount, MOST_AMOUNT)
        self.emit("gain_ap", seat=seat, count=amount)

    def output(self, piece: Piece) -> int:
        return power.output(piece)

    def funds(self, seat: int) -> int:
        return power.funds(self, seat)

    def pay(self, seat: int, amount: int) -> None:
        power.pay(self, seat, amount)

    def admits(self, card: Card) -> bool:
        """T3."""
        if card.legendary or card.kind == CHARACTER:
            for piece in self.pieces.values():
                if piece.card.name == card.name and self.is_unique(piece.card):
                    return False
        return True

    def is_unique(self, card: Card) -> bool:
        return card.legendary or card.kind == CHARACTER

    def displaced_by(self, piece: Piece) -> list[Piece]:
        """T16."""
        if piece.kind not in HELD_SINGLY:
            return []
        held = [p for p in self.pieces.values() if p.host == piece.host and p.kind == piece.kind]
        return [other for other in held if other is not piece]

    def review(self) -> None:
        pieces = self.pieces
        for seat, side in enumerate(self.sides):
            if seat in pieces and (most := pieces[seat].stats[2]) != side.most_hp:
                # T1: a higher maximum heals nothing, and HP drops to fit a lower one.
                hp = min(side.most_hp - pieces[seat].wounds, most)
                pieces[seat].wounds, side.most_hp = most - hp, most
                self.stale = True
                self.emit("most_hp", seat=seat, most=max(most, 0))
                # T21: a maximum that depends on being damaged can rise and fall for ever.
                self.fired += 1
                if self.fired >= MOST_TRIGGERS:
                    self.finish((), ENDLESS)
                    return
        bury_loose(self)  # T16, T17

    def changed_sides(self, pieces: list[Piece]) -> None:
        """C2. An attacker stays blocked though its blocker leaves the fight."""
        for piece in pieces:
            if piece.id in self.fights and not piece.marks:
                self.fights = {id: foe for id, foe in self.fights.items() if id != piece.id}
            piece.marks = tuple([mark for mark in piece.marks if mark not in (ATTACKING, BLOCKING)])

    def doom(self, pieces: list[Piece]) -> None:
        rescue.doom(self, pieces)

    def divert(self, pieces: list[Piece], amount: int, dealer: Piece) -> bool:
        return strikes.divert(self, pieces, amount, dealer)

    def leaders_fall(self, seats: list[int]) -> None:
        drop_out(self, seats, DEFEATED)

    def decks_fail(self, seats: list[int]) -> None:
        drop_out(self, seats, OUT_OF_CARDS)

    def players_lose(self, seats: list[int], reason: str) -> None:
        drop_out(self, seats, reason)

    def retire(self, seat: int, reason: str) -> None:
        drop_out(self, [seat], reason)

    def is_out(self, seat: int) -> bool:
        return seat not in self.pieces

    def with_names(self, values: Mapping[str, Value], names: Sequence[str]) -> dict[str, Value]:
        commanders: dict[Value, str] = {f"Commander {n}": name for n, name in enumerate(names, 1)}
        named = {slot: commanders.get(value, value) for slot, value in values.items()}
        return super().with_names(named, names)

    def elsewhere(self, seat: int) -> list[Card]:
        waiting = [played.card for played in self.pile if played.seat == seat]
        return [*super().elsewhere(seat), *self.sides[seat].removed, *waiting]

    def answered(self) -> Piece | None:
        return Piece(NOWHERE, self.pile[-1].card, self.pile[-1].seat) if self.pile else None

    def cancel_play(self) -> None:
        cancel_top(self)

    def costs_paid(self, context: Context) -> None:
        self.pile = (*self.pile[:-1], replace(self.pile[-1], paid=context))

    def settled(self) -> bool:
        return type(self.pending[-1]) is MainPhase
