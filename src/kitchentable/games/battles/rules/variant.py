"""Every point at which the rule sets differ.

The shared rules ask `state.variant`, and each rule set in variants/ overrides what it does its own
way. The usual rule is here, or if it needs a chapter of the rules, in variants/common.py.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from mypy_extensions import mypyc_attr

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.board.directions import Destination, nearest_spot
from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, TOUCHING, Piece
from kitchentable.games.battles.board.sheets import GUN, WARRIOR, Weapon
from kitchentable.games.battles.components.magic_cards import VOLLEYS, MagicCard, Spell
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.shots.ballistics import Shot

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

DEPLOYMENT = "deployment"
INITIATIVE = "initiative"
RESUSCITATION = "resuscitation"
MAGIC = "magic"
MANOEUVRE = "manoeuvre"
MELEE = "melee"
SHOOTING = "shooting"


class Engagement(NamedTuple):
    """A fight or a duel that the active seat could begin."""

    action: Action
    attackers: tuple[Piece, ...]
    defenders: tuple[Piece, ...]
    odds: float
    """The chance that the attackers win."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Variant(ABC):
    key: ClassVar[str]
    phases: ClassVar[tuple[str, ...]]
    step: ClassVar[int] = 30
    """F14, in millimetres."""
    melee_range: ClassVar[int] = TOUCHING
    shells: ClassVar[int] = 0
    """F38: what each side starts with, if shells are counted."""
    has_hospital: ClassVar[bool] = False

    # Deployment

    def zone(self, field: Battlefield, seat: int) -> Rect:
        """A side's starting position."""
        return field.camps[seat].zone

    def due_to_deploy(
        self, state: Battles, waiting: list[Piece], gun_placed: bool, troop_placed: bool
    ) -> list[Piece]:
        """Which of the waiting pieces must be placed next. F67: one go may place only so much."""
        return waiting

    @abstractmethod
    def starting_spots(self, state: Battles, piece: Piece) -> dict[Spot, Spot]:
        """For the menu: each usual place for a piece, and the free spot that is nearest to it."""

    # The turn

    @abstractmethod
    def next_turn(self, state: Battles) -> Step[Battles]:
        """What follows the active seat's last phase."""

    def begins_round(self, state: Battles, seat: int) -> bool:
        """Whether a round is to be begun before this seat's turn."""
        return not state.turn or state.turn_order(seat) <= state.turn_order(state.active)

    @abstractmethod
    def open_phase(self, state: Battles, phase: str) -> None:
        """Make the phase's rolls, and put its questions."""

    # Magic

    def cards_out_of_deck(self, spells: Sequence[Spell]) -> list[MagicCard]:
        """F12: the cards that lie on the table while these spells hold."""
        return [spell.card for spell in spells if not spell.unit]

    # Manoeuvre

    def steps_left(self, state: Battles) -> int:
        """Of the side's manoeuvre roll. F14: every piece may use all of it."""
        return state.steps

    def reach(self, state: Battles, piece: Piece) -> int:
        """The millimetres that are left to a piece in this phase."""
        return max(state.steps * self.step - piece.spent, 0)

    def shared_reach(self, state: Battles, pieces: Sequence[Piece]) -> int:
        """The farthest that any of these may go, if they all move."""
        return max((self.reach(state, piece) for piece in pieces), default=0)

    def steps_charged(self, piece: Piece, distance: int) -> int:
        return ceil(distance / self.step)

    def moves_unaided(self, piece: Piece) -> bool:
        """F15."""
        return piece.sheet.kind != GUN

    def climbs(self, piece: Piece) -> bool:
        """F16, F18."""
        return piece.sheet.kind == WARRIOR

    def jumps(self, piece: Piece) -> bool:
        """F17, F18."""
        return piece.sheet.kind == WARRIOR

    def check_gun_move(self, state: Battles, gun: Piece) -> None:
        """Whether a gun may move without being towed (F15)."""
        raise Refused("needs_towing", name=gun.sheet.name)

    def check_towing(self) -> None:
        """Whether guns are towed at all."""
        return

    def check_give(self, state: Battles, verb: str, piece: Piece, die: int) -> None:
        """Whether a die may be given to a piece's troop (F73)."""
        raise Refused("not_now")

    def manoeuvre_prompt(self, state: Battles) -> Message:
        return message("ask.manoeuvre", count=state.steps)

    # The menu of moves

    def pieces_on_menu(self, unmoved: list[Piece]) -> list[Piece]:
        """Where each has steps of its own, the menu takes them one at a time."""
        return unmoved[:1]

    def pass_over(self, piece: Piece) -> Action:
        """The listed action that leaves the menu's first piece where it is."""
        return ("hold", piece.id)

    def lists_sidesteps(self, piece: Piece) -> bool:
        return True

    def destinations(self, state: Battles, piece: Piece) -> list[Destination]:
        """The places where a piece could do something towards a victory. F24: at the enemy."""
        enemy = nearest_spot(piece, state.enemies(piece.seat, WARRIOR))
        return [Destination(enemy)] if enemy else []

    # Melee

    @abstractmethod
    def engagements(self, state: Battles) -> list[Engagement]: ...

    @abstractmethod
    def lose_fight(self, state: Battles, loser: Piece, margin: int) -> None: ...

    # Shooting

    def short_of_crew(self, gun: Piece) -> Refused:
        return Refused("no_crew", name=gun.sheet.name)

    @abstractmethod
    def check_enemy_near(self, state: Battles, gun: Piece) -> None:
        """Whether an enemy warrior beside a gun keeps it from firing."""

    def check_can_pay(self, state: Battles, gun: Piece) -> None:
        """Whether a gun in working order may fire one more shot. F21: one volley a turn."""
        if gun.volleys > state.spell_bonus(gun.seat, VOLLEYS):
            raise Refused("fired", name=gun.sheet.name)

    def loaded(self, gun: Piece, weapon: Weapon) -> Weapon:
        """The weapon, with as many barrels as there are shells for."""
        return weapon

    def pay_for_shot(self, state: Battles, shot: Shot) -> None:
        return

    def reward_kill(self, state: Battles, gun: Piece) -> None:
        """When its shot has killed an enemy."""
        return

    def has_shots(self, state: Battles) -> bool:
        """Whether the phase goes on, so long as some gun can fire."""
        return True

    def check_cease_fire(self, state: Battles) -> None:
        """Whether the phase may be ended by choice (F11)."""
        return

    def shooting_prompt(self, state: Battles) -> Message:
        return message("ask.shooting")

    # Victory

    def strength(self, state: Battles, seat: int) -> int:
        """F8: what decides a battle that has gone on too long."""
        return sum(piece.sheet.cost for piece in state.with_status(seat, FIELD, ABOARD))

    def win_as_turn_begins(self, state: Battles, seat: int) -> str | None:
        """Why the seat has won, if it has."""
        return None

    @abstractmethod
    def retire(self, state: Battles, seat: int, reason: str) -> None:
        """A seat concedes, or its time is up."""
