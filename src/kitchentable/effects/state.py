"""The state that the card games have in common, and the order in which its work is done."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, Self

from mypy_extensions import mypyc_attr
from typing_extensions import TypeVar

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.parts import REFRESH_ALWAYS
from kitchentable.core.chance import Chance
from kitchentable.core.events import Event
from kitchentable.core.state import ENDLESS, State
from kitchentable.core.steps import Step
from kitchentable.effects.abilities import register, update_abilities
from kitchentable.effects.answers import offer_answers
from kitchentable.effects.batches import start_batch
from kitchentable.effects.bonuses import catch_up, derive, least_refresh_level, refresh
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.knowledge import shuffle
from kitchentable.effects.data.pieces import Piece, Side
from kitchentable.effects.deaths import bury, settle
from kitchentable.effects.playing import Announced, TakeEffect
from kitchentable.effects.secrets import redeal
from kitchentable.effects.triggers import poll

if TYPE_CHECKING:
    from kitchentable.effects.bonuses import Grant
    from kitchentable.effects.data.context import AmbushWindow, Context, PastEvent

PHRASES = Path(__file__).parent / "phrases" / "en.json"
MOST_STEPS: Final = 20_000
"""Between two decisions. Loops inside one another could take millions."""


# Covariant, so that what takes any card game's state can say just `CardState`.
SideT = TypeVar("SideT", bound=Side, covariant=True, default=Side)


@mypyc_attr(allow_interpreted_subclasses=True)
class CardState(State, Generic[SideT]):
    __slots__ = (
        *("catalogue", "pieces", "sides", "next_id", "turn", "taken", "by_hand"),
        *("triggered", "ambush_windows", "fired", "gone", "history", "killers", "modified"),
        *("unsettled", "stale", "sources", "refresh_level", "grants", "surcharges", "watchers"),
    )

    most_summoned: ClassVar[int] = 50
    armour_stops: ClassVar[frozenset[str]] = frozenset(
        [damage.STRIKE, damage.STRIKE_BACK, damage.SHOT]
    )

    def __init__(
        self, chance: Chance, catalogue: Catalogue, leaders: Sequence[Card], sides: list[SideT]
    ) -> None:
        super().__init__(len(sides), chance)
        self.catalogue = catalogue
        self.sides = sides
        self.pieces = {seat: Piece(seat, card, seat) for seat, card in enumerate(leaders)}
        self.next_id = len(leaders)
        self.turn = 0
        self.by_hand = False  # The players may act by hand, and the game pauses for that.
        # For each piece whose control an effect has taken, whose it was. It is never changed.
        self.taken: dict[int, int] = {}
        self.triggered: tuple[Context, ...] = ()  # Waiting for the next batch.
        self.ambush_windows: tuple[AmbushWindow, ...] = ()  # Waiting to be offered.
        self.fired = 0  # Triggers and ambushes since the last move of a main stage.
        # The pieces that left play in this turn, if any card looks back. It is never changed.
        self.gone: dict[int, Piece] = {}
        # For each piece that is about to die, that which killed it. It is never changed.
        self.killers: dict[int, int] = {}
        self.history: tuple[PastEvent, ...] = ()  # Of this turn, and only what a card recalls.
        # The rest is derived, and never saved. Its lists and dicts are replaced, never changed.
        self.unsettled = False  # Something may have to die.
        self.stale = False  # Bonuses must be looked at again.
        self.modified = False  # Some piece has had a modifier or a duration, or gained a text.
        self.sources: tuple[int, ...] = ()  # The pieces that give bonuses.
        self.refresh_level = least_refresh_level(self)  # The most that any of them needs.
        self.grants: list[Grant] = []
        self.surcharges: list[Grant] = []
        # By event. An event that is not here matters to no card but the one that it befalls.
        self.watchers: dict[str, tuple[int, ...]] = dict.fromkeys(catalogue.watched, ())
        for leader in self.pieces.values():
            register(self, leader)

    def rederive(self) -> None:
        """Work out all that is derived, for pieces that were loaded or placed and not played."""
        self.sources, self.refresh_level = (), least_refresh_level(self)
        self.watchers = dict.fromkeys(self.catalogue.watched, ())
        self.grants = self.surcharges = []
        for piece in self.pieces.values():
            piece.card = piece.card.printed
            piece.kind = piece.card.kind
            derive(self, piece)
            if not piece.hidden:
                register(self, piece)
        refresh(self)
        update_abilities(self)
        self.unsettled = True

    def clone(self) -> Self:
        """A copy but for `sides`, which the game's own `clone` fills in."""
        twin = type(self).__new__(type(self))
        twin.players = self.players
        twin.chance = self.chance.clone()
        twin.pending = self.pending.copy()
        twin.result = self.result
        twin.to_move = self.to_move
        twin.log = None
        twin.catalogue = self.catalogue
        twin.pieces = {id: piece.clone() for id, piece in self.pieces.items()}
        twin.next_id = self.next_id
        twin.turn = self.turn
        twin.by_hand = self.by_hand
        twin.taken = self.taken
        twin.active = self.active
        twin.triggered = self.triggered
        twin.ambush_windows = self.ambush_windows
        twin.fired = self.fired
        twin.gone = self.gone
        twin.history = self.history
        twin.killers = self.killers
        twin.modified = self.modified
        twin.unsettled = self.unsettled
        twin.stale = self.stale
        twin.sources = self.sources
        twin.refresh_level = self.refresh_level
        twin.grants = self.grants
        twin.watchers = self.watchers
        twin.surcharges = self.surcharges
        return twin

    def advance(self) -> None:
        pending, polls = self.pending, self.catalogue.polls
        steps = 0
        while True:
            if polls and self.result is None:
                settle(self)
                poll(self)
            if (self.unsettled or self.refresh_level == REFRESH_ALWAYS) and self.result is None:
                settle(self)
            if self.result is not None:
                break
            step = pending[-1]
            # Triggers wait for the effect or batch in hand, and answers wait for triggers.
            if (self.triggered or self.ambush_windows) and not step.midway:
                (start_batch if self.triggered else offer_answers)(self)
            elif step.asks:
                self.to_move = step.seat
                return
            elif steps < MOST_STEPS:
                steps += 1
                pending.pop().run(self)
            else:
                self.finish((), ENDLESS)
        for step in pending:
            if isinstance(step, TakeEffect):
                self.sides[step.seat].graveyard.append(step.card)
        pending.clear()
        self.triggered = self.ambush_windows = ()
        catch_up(self)  # The final position is looked at too.

    def proceed(self, step: Step[Any]) -> None:
        """Go on to a step: at once, unless a death, a trigger or an answer must come first."""
        if (
            self.unsettled
            or self.triggered
            or self.ambush_windows
            or self.refresh_level == REFRESH_ALWAYS
        ):
            self.pending.append(step)
        else:
            step.run(self)

    def redeal(self, seat: int | None) -> None:
        redeal(self, seat)

    def stop_pausing(self) -> None:
        self.by_hand = False

    def could_bring(self, seat: int, card: Card) -> bool:
        """Whether a card might be in a seat's deck, for all that the table shows."""
        return True

    def reshuffle(self) -> None:
        for side in self.sides:
            shuffle(side, self.chance)

    @property
    def turn_number(self) -> int:
        return self.turn

    def hand(self, seat: int) -> list[str]:
        return [card.name for card in self.sides[seat].hand]

    def note(self, key: str, piece: Piece, count: int = 0, other: Piece | None = None) -> None:
        """Log something that befalls a face-up piece."""
        if self.log is not None:
            event = Event(key, {"seat": piece.seat, "piece": piece.id, "card": piece.card.name})
            if count:
                event.values["count"] = count
            if other:
                event.values.update(other=other.id, other_card=other.card.name)
            self.log.append(event)

    def seats_from(self, first: int) -> list[int]:
        """Those still in the game, in order of play."""
        return [s for s in (*range(first, self.players), *range(first)) if s in self.pieces]

    def review(self) -> None:
        """Apply the game's own state-based rules, with bonuses up to date and before any death."""

    def doom(self, pieces: list[Piece]) -> None:
        """Some pieces are to die together."""
        bury(self, pieces)

    def divert(self, pieces: list[Piece], amount: int, dealer: Piece) -> bool:
        """Take over the wounding of these by an effect, if the game's rules call for that."""
        return False

    def shields(self, piece: Piece, context: Context, effect: Effect) -> bool:
        """Whether the rules keep an effect from a piece. It is asked if `catalogue.extended`."""
        return False

    def wounds_by(self, piece: Piece, context: Context, amount: int) -> int:
        """What the rules make of an effect's wounds. Likewise."""
        return amount

    def against_use(self, piece: Piece, power: Power) -> str:
        """Which of the game's own rules stops an ability from being used now, if any. Likewise."""
        return ""

    def reopened(self, piece: Piece) -> bool:
        """An effect opens a piece. Says whether it was as good as closed. Likewise."""
        return False

    def changed_sides(self, pieces: list[Piece]) -> None:
        """Some pieces have just come under other players' control."""

    def count_losses(self) -> None:
        """Some pieces have just been sacrificed or put away, which `doom` has no part in."""

    def end_if_lost(self) -> None:
        """Look again at a defeat that has waited for a `LastPause`."""
        settle(self)

    def redirect_attack(self, piece: Piece) -> bool:
        """Turn an attack on another piece, and say whether there was one with no defender yet."""
        return False

    def exchange_strikes(self, attacker: Piece, foe: Piece) -> None:
        """This and the next are for a game whose effects can start an attack."""
        raise NotImplementedError

    def attack_now(self, attacker: Piece, target: Piece) -> None:
        raise NotImplementedError

    def withdraw(self, piece: Piece) -> bool:
        """Take a piece out of the fight, and say whether it was in one."""
        return False

    def decks_fail(self, seats: list[int]) -> None:
        """An effect has asked for more cards than these seats could draw."""

    def players_lose(self, seats: list[int], reason: str) -> None:
        self.finish(tuple([seat for seat in range(self.players) if seat not in seats]), reason)

    def adjacent(self, one: int, other: int) -> bool:
        """Whether two pieces are neighbours. One that has left play is where it last stood."""
        return False

    def has_room_for(self, dead: Piece) -> bool:
        """Whether a piece that has died could come back where it stood."""
        return True

    def take_place(self, piece: Piece, dead: Piece) -> None:
        """It is about to do so, as this new piece."""

    def admits(self, card: Card) -> bool:
        """Whether a card may come into play now."""
        return True

    def is_unique(self, card: Card) -> bool:
        """Whether it would keep any other of its name from coming into play."""
        return False

    def output(self, piece: Piece) -> int:
        """What closing a piece would pay towards a cost now."""
        return 0

    def elsewhere(self, seat: int) -> list[Card]:
        """A seat's cards that are not in its deck, hand or graveyard, or in play. All know them."""
        played = [s.card for s in self.pending if isinstance(s, TakeEffect) and s.seat == seat]
        return [one.card for one in self.sides[seat].exile] + played

    def answered(self) -> Piece | None:
        """The last card played of those that wait for answers."""
        for step in self.pending[::-1]:
            if isinstance(step, Announced):
                return Piece(NOWHERE, step.card, step.seat)
        return None

    def cancel_play(self) -> None:
        """Keep that card from taking effect. It is the caller's to put somewhere."""
        self.pending.remove([step for step in self.pending if isinstance(step, Announced)][-1])

    def costs_paid(self, context: Context) -> None:
        """Keep how the further costs of the card being played ended, until it takes effect."""
        for step in self.pending[::-1]:
            if type(step) is TakeEffect:
                paid = TakeEffect(step.seat, step.card, step.targets, context)
                self.pending[self.pending.index(step)] = paid
                return

    @abstractmethod
    def in_combat(self) -> bool:
        """Whether an attack is under way, so that its preview should see past any ability."""

    def in_main_phase(self) -> bool:
        """Whether the active player could play any card now."""
        return not self.in_combat()

    def stock(self, seat: int, resource: str) -> int:
        """This and the next three are for a game whose vocabulary has resources."""
        raise NotImplementedError

    def gain(self, seat: int, resource: str, amount: int) -> None:
        """A negative amount spends it."""
        raise NotImplementedError

    def funds(self, seat: int) -> int:
        """The most that a seat could pay now."""
        raise NotImplementedError

    def pay(self, seat: int, amount: int) -> None:
        raise NotImplementedError

    def displaced_by(self, piece: Piece) -> list[Piece]:
        """The cards in play that must make way for a newcomer."""
        return []

    def leaders_fall(self, seats: list[int]) -> None:
        """For a game whose leaders have life."""
        raise NotImplementedError
