"""The state of a game of Berserk."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.tree import Text
from kitchentable.core.chance import Chance
from kitchentable.core.messages import Phrasebook, Value
from kitchentable.effects.attacks import duties, shields
from kitchentable.effects.attacks.in_hand import AFTER_DEATH, BY_EFFECT
from kitchentable.effects.data.attack_keywords import POISON_SHIELD
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.context import NOWHERE, Context, PastEvent
from kitchentable.effects.data.pieces import Piece, Side
from kitchentable.effects.data.uses import CLOSING
from kitchentable.effects.graves.records import Grave
from kitchentable.effects.grid.field import Stride, Way
from kitchentable.effects.pauses import delay_defeat
from kitchentable.effects.state import PHRASES, CardState
from kitchentable.games.berserk.rules import abilities, blows, field, secrets
from kitchentable.games.berserk.rules.combat import AttackStep, Launched, redirect, withdraw
from kitchentable.games.berserk.rules.grid import GRIDS, OFF_GRID
from kitchentable.games.berserk.rules.phases import RECRUIT, Phase
from kitchentable.games.berserk.rules.rolling import Attack
from kitchentable.games.berserk.rules.squads.card_types import (
    bereft,
    can_walk,
    share_a_cell,
    stranded,
)
from kitchentable.games.berserk.rules.squads.crystals import Purse, Shown, allowance
from kitchentable.games.berserk.rules.squads.graveyard import bury_all
from kitchentable.games.berserk.rules.targets import VERB_OF, VERBS, is_protected
from kitchentable.games.berserk.rules.turn import Main
from kitchentable.games.berserk.rules.vocabulary import CREATURE, PLAYER, STATS, VOCABULARY

DESTROYED = "squad destroyed"
MOST_QUIET_ROUNDS = 20

# The players are not on the field. They are pieces only so that turns have someone to befall.
PLAYERS = [
    Card(VOCABULARY, f"Player {seat + 1}", PLAYER, (0,) * len(STATS), Text(), token=True)
    for seat in (0, 1)
]


class Options(NamedTuple):
    size: str
    dice: str
    draft: bool


@mypyc_attr(allow_interpreted_subclasses=True)
class Player(Side):
    """The hand is the cards that could still be recruited."""

    __slots__ = (
        *("binding", "bonds", "graves", "incarnated", "overpaid", "shown"),
        *("kept", "pack", "redeals", "squad"),
    )

    def __init__(self, deck: list[Card]) -> None:
        super().__init__(deck)
        self.pack: list[Card] = []
        self.squad: list[Card] = []  # Until it is deployed.
        self.redeals = 0
        self.kept = False  # It has given up its redeals.
        self.binding: tuple[Card, ...] = ()  # Those whose limit it took for more crystals.
        self.overpaid: tuple[Card, ...] = ()  # Once for each crystal.
        self.shown: tuple[Shown, ...] = ()
        self.bonds: tuple[tuple[int, int], ...] = ()  # A piece, and one that it dies with.
        self.graves: tuple[Grave, ...] = ()  # effects/graves/records.py keeps it.
        self.incarnated: tuple[int, ...] = ()  # The pieces that came back so.

    def clone(self) -> Player:
        twin = Player.__new__(Player)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.graveyard = self.graveyard.copy()
        twin.exile = self.exile
        twin.seen = self.seen
        twin.pack = self.pack.copy()
        twin.squad = self.squad.copy()
        twin.redeals = self.redeals
        twin.binding = self.binding
        twin.overpaid = self.overpaid
        twin.kept = self.kept
        twin.shown = self.shown
        twin.bonds = self.bonds
        twin.graves = self.graves
        twin.incarnated = self.incarnated
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Berserk(CardState[Player]):
    __slots__ = (
        *("options", "grid", "phase", "first", "cells", "moved", "actions_taken", "last_death"),
        *("strides", "last_turns"),
        "sudden_users",
    )

    game_id = "berserk"
    most_summoned = 15  # B29. A squad's other creatures count too.
    # All but magic.
    armour_stops = frozenset(
        [*damage.STRENGTHS, damage.SPECIAL_STRIKE, damage.LONG_STRIKE, damage.SHOT, damage.THROW]
    ) | frozenset([damage.ABILITY, damage.FIGHT, damage.POISON])
    phrasebook = Phrasebook(PHRASES, Path(__file__).parents[1] / "content" / "phrases" / "en.json")

    def __init__(
        self, chance: Chance, catalogue: Catalogue, options: Options, decks: list[list[Card]]
    ) -> None:
        super().__init__(chance, catalogue, PLAYERS, [Player(deck) for deck in decks])
        self.options = options
        self.grid = GRIDS[options.size]
        self.phase: Phase = RECRUIT
        self.first = 0
        self.modified = catalogue.extended
        # By the piece's id. A dead one keeps its last cell, for what it does as it dies.
        self.cells = [OFF_GRID] * self.players
        self.moved = [0] * self.players  # In this turn.
        self.actions_taken = 0  # Likewise.
        self.strides: tuple[Stride, ...] = ()
        self.last_turns: tuple[tuple[PastEvent, ...], ...] = ()
        self.last_death = 0  # Its round.
        self.sudden_users: list[list[int]] = [[], []]
        """Derived: the ids of each seat's face-up creatures with a sudden action, dead or alive."""

    def clone(self) -> Self:
        twin = super().clone()
        twin.sides = [self.sides[0].clone(), self.sides[1].clone()]
        twin.options = self.options
        twin.grid = self.grid
        twin.phase = self.phase
        twin.first = self.first
        twin.cells = self.cells.copy()
        twin.moved = self.moved.copy()
        twin.actions_taken = self.actions_taken
        twin.strides = self.strides
        twin.last_turns = self.last_turns
        twin.last_death = self.last_death
        twin.sudden_users = self.sudden_users
        return twin

    def rederive(self) -> None:
        super().rederive()
        self.find_sudden_users()
        self.modified |= self.catalogue.extended or any(side.bonds for side in self.sides)
        self.modified = self.modified or not all(can_walk(p.card) for p in self.creatures())

    def find_sudden_users(self) -> None:
        quick = [
            piece
            for piece in self.pieces.values()
            if not piece.hidden
            and any(power.ability.costs.can_answer for power in piece.card.powers)
        ]
        self.sudden_users = [[piece.id for piece in quick if piece.seat == seat] for seat in (0, 1)]

    def creatures(self) -> list[Piece]:
        """With any artifacts and terrain."""
        return [piece for piece in self.pieces.values() if piece.id >= self.players]

    def allowance(self, seat: int) -> Purse:
        """What a seat has for its whole squad."""
        player = self.sides[seat]
        return allowance(self.options.size, seat == self.first, player.redeals).showing(
            player.shown
        )

    def purse(self, seat: int) -> Purse:
        return self.allowance(seat).after_all(self.sides[seat].squad)

    def spent(self, seat: int) -> Purse:
        """What it has left, as the battle begins."""
        player = self.sides[seat]
        own = [piece.card.printed for piece in self.creatures() if piece.owner == seat]
        purse = self.allowance(seat).after_all(own + player.graveyard)
        for card in player.overpaid:
            purse = purse.paying(1, card)
        return purse

    def can_overpay(self, seat: int, card: Card, crystals: int) -> bool:
        """B59."""
        return not self.spent(seat).paying(crystals, card).fault()

    def squad_cost(self, seat: int) -> int:
        return sum(piece.card.cost for piece in self.pieces.values() if piece.seat == seat)

    def rounds_left(self, turns_played: int) -> int:
        """B25."""
        return MOST_QUIET_ROUNDS - max(turns_played // 2 - self.last_death, 0)

    def adjacent(self, one: int, other: int) -> bool:
        if self.modified and share_a_cell(self, one, other):
            return True
        return self.grid.adjacent(self.cells[one], self.cells[other])

    def empty_cells(self) -> list[int]:
        """This and the next seven are what effects ask of a `Field`."""
        taken = field.occupied(self)
        return [cell for cell in self.grid.cells if not taken >> cell & 1]

    def walks(self, piece: Piece, steps: int) -> list[int]:
        return sorted(field.ways(self, piece, steps))

    def relocate(self, piece: Piece, cell: int, way: Way = "shift") -> None:
        field.shift(self, piece, [cell], self.grid.distance[self.cells[piece.id]][cell], way)

    def set_down(self, piece: Piece, cell: int) -> None:
        field.set_down(self, piece, cell)

    def swap(self, one: Piece, other: Piece) -> None:
        start, end = self.cells[one.id], self.cells[other.id]
        self.relocate(one, end)
        self.relocate(other, start)

    def put_on(self, piece: Piece, cell: int) -> None:
        piece.fresh = False
        self.cells.append(cell)
        self.moved.append(0)
        self.modified = self.unsettled = self.stale = True  # It may have a sudden action.

    def can_hit(self, missile: str, target: Piece) -> bool:
        return missile not in VERBS or not is_protected(target, VERBS[missile])

    def launch(
        self, kind: str, forces: tuple[int, ...], by: Piece, at: Piece, traits: tuple[str, ...] = ()
    ) -> None:
        if not self.catalogue.extended:
            blows.launch(self, kind, forces, by, at)
        elif by.id in self.pieces or by.id in self.gone:
            traits += (BY_EFFECT, *[AFTER_DEATH] * (by.id not in self.pieces))
            self.pending.append(
                Launched(Attack(VERB_OF[kind], by.id, at.id, NOWHERE, forces, traits))
            )

    def offer_priority(self, stage: str) -> None:
        if any(self.sudden_users):
            self.pending.append(abilities.OfferPriority(self.active, stage))

    def shields(self, piece: Piece, context: Context, effect: Effect) -> bool:
        if shielded := shields.is_shielded(self, piece, context, effect):
            self.note("protected", piece)
        return shielded

    def wounds_by(self, piece: Piece, context: Context, amount: int) -> int:
        return shields.wounds_by(self, piece, context, amount)

    def against_use(self, piece: Piece, power: Power) -> str:
        return abilities.against_use(self, piece, power)

    def reopened(self, piece: Piece) -> bool:
        """B37."""
        if not (piece.closed or CLOSING in piece.used):
            return False
        duties.forget_acts(piece)
        return True

    def has_room_for(self, dead: Piece) -> bool:
        cell, squad = self.cells[dead.id], [p for p in self.creatures() if p.seat == dead.owner]
        return len(squad) < self.most_summoned and (cell == OFF_GRID or cell in self.empty_cells())

    def take_place(self, piece: Piece, dead: Piece) -> None:
        self.put_on(piece, self.cells[dead.id])

    def doom(self, pieces: list[Piece]) -> None:
        """B24."""
        if not pieces:
            return
        bury_all(self, pieces)
        if all(piece.card.token for piece in pieces):  # B29
            self.end_if_a_squad_is_gone()
        else:
            self.count_losses()

    def count_losses(self) -> None:
        self.last_death = (self.turn + 1) // 2
        self.end_if_a_squad_is_gone()

    def changed_sides(self, pieces: list[Piece]) -> None:
        self.end_if_a_squad_is_gone()

    def review(self) -> None:
        if self.modified:
            self.find_sudden_users()
            for piece in self.pieces.values():
                if piece.poison and POISON_SHIELD in piece.keywords:
                    piece.poison = 0
                    self.note("cure", piece)
            self.doom(stranded(self))
            self.doom(bereft(self))

    def end_if_a_squad_is_gone(self) -> None:
        standing = {piece.seat for piece in self.creatures() if piece.card.kind == CREATURE}
        if len(standing) < self.players and self.by_hand:
            delay_defeat(self, [seat for seat in (0, 1) if seat not in standing])
        elif len(standing) < self.players:
            self.finish(tuple(standing), DESTROYED)

    def end_if_lost(self) -> None:
        self.end_if_a_squad_is_gone()

    def with_names(self, values: Mapping[str, Value], names: Sequence[str]) -> dict[str, Value]:
        """A roll with a bonus is told as its sum, since no die shows a 7."""
        told = super().with_names(values, names)
        for side in ("", "other_"):
            die, bonus, total = (values.get(side + part) for part in ("die", "bonus", "total"))
            if bonus:
                told[f"{side}total"] = f"{die} + {bonus} = {total}".replace("+ -", "− ")
        return told

    def elsewhere(self, seat: int) -> list[Card]:
        return super().elsewhere(seat) + self.sides[seat].squad

    def redirect_attack(self, piece: Piece) -> bool:
        return redirect(self, piece)

    def withdraw(self, piece: Piece) -> bool:
        return withdraw(self, piece)

    def in_combat(self) -> bool:
        return any(isinstance(step, AttackStep) for step in self.pending)

    def redeal(self, seat: int | None) -> None:
        secrets.redeal(self, seat)

    def reshuffle(self) -> None:
        """Until its order can matter, a deck is kept sorted, and shuffled at each deal."""
        if secrets.is_shuffled(self):
            super().reshuffle()

    def settled(self) -> bool:
        return isinstance(self.pending[-1], Main)
