"""What a card's whole text means, as an immutable tree. Its effects are in effect.py."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import X
from kitchentable.cards.language.effect import Compound, Effect, Effects, walk
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.timing.trigger import Trigger as Trigger

ARRIVES = "arrives"
ATTACKS = "attacks"
DIES = "dies"
WOUNDED = "is wounded"
DEALS = "deals damage"
KILLS = "kills"
HEALED = "is healed"
GAINS_LIFE = "gains life"
LOSES_LIFE = "loses life"
PLAYED = "is played"
TURN_STARTS = "start"
TURN_ENDS = "end"
DYING = "dying"
GETS_A_COUNTER = "gets a counter"
ANNOUNCED = "is announced"
"""A card is played, and has yet to take effect. Only what could counter it hears of that."""
# The other events of timing/events.toml.
ATTACKS_ALONE = "attacks alone"
ATTACKED = "is attacked"
BLOCKED = "is blocked"
UNBLOCKED = "is unblocked"
HAS_ATTACKED = "has attacked"
WAS_ATTACKED = "has been attacked"
HAS_DEFENDED = "has defended"
SURVIVES_A_FIGHT = "survives a fight"
HITS = "hits a Commander"
STRIKES = "strikes"
STRUCK = "is struck"
MISSES = "misses"
DELIVERS_AN_ATTACK = "delivers an attack"
DELIVERS_A_STRIKE = "delivers a strike"
DELIVERS_A_SHOT = "delivers a shot"
PREPARED = "is prepared"
POISONED = "gets poisoned"
MECHANIZED = "is mechanized"
RECEIVES_AN_ATTACK = "receives an attack"
SHOOTS = "shoots"
SHOT = "is shot"
SURVIVES = "survives damage"
OVERKILLS = "deals excess damage"
KILLS_EXACTLY = "deals lethal damage"
LEAVES = "leaves play"
SACRIFICED = "is sacrificed"
CLOSES = "closes"
OPENS = "opens"
IS_ATTACHED = "is attached"
TARGETED = "is targeted"
USED = "uses an ability"
MOVED = "moves"
CHANGES_CELL = "changes cell"
MOVES_ITSELF = "moves by itself"
DASHES = "dashes"
JUMPS = "jumps"
TELEPORTS = "teleports"
BEFORE_TURN = "before the turn"
DRAWS = "draws"
DISCARDS = "discards"
DRAWN = "is drawn"
DISCARDED = "is discarded"
BATTLE_BEGINS = "begins the battle"
IN_VALHALLA = "is in Valhalla"
GETS_A_TOKEN = "gets an incarnation token"
INCARNATES = "incarnates"
PROPHESIES = "prophesies"
FORETOLD = "is shown by a prophecy"
EATS = "eats a corpse"
ABOUT_TO_HEAL = "would be healed"
COMES_TRUE = "comes true"
DECLARES = "declares"
AIMED_AT = "is aimed at"
THREATENED = "is about to suffer"
SUCCEEDS = "succeeds"
SUFFERS = "suffers"
COMPLETES = "completes"
ROLLS = "rolls for"
FAILS_TO_ANSWER = "fails to strike back"
MAIN_STARTS = "main phase"
COMBAT_STARTS = "start of combat"
COMBAT_ENDS = "end of combat"
GAME_STARTS = "start of the game"

USUAL_TIMES = -1
MOST_USES = 30
"""In a turn, of an ability that has no limit."""


@dataclass(frozen=True, slots=True)
class Keyword:
    name: str
    value: int | None = None


@dataclass(frozen=True, slots=True)
class Missile(Keyword):
    """A keyword with three strengths, such as `Shot 1-2-2, range 3`."""

    strengths: tuple[int, ...] = ()
    range: int | None = None


@dataclass(frozen=True, slots=True)
class Counter:
    """A kind of counter: one with a name, or one that changes its card's stats."""

    name: str = ""
    stats: tuple[int, ...] = ()
    is_a_mark: bool = False
    """It is counted, spent and removed only by its name."""


SYMBIOTES = ("Companion", "Parasite")
PLAIN = Counter()
"""One with neither. Where counters are counted or removed, it stands for any kind."""


class Token(NamedTuple):
    """A card that an effect makes."""

    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...]
    text: Text | None = None
    """Its other abilities."""


@dataclass(frozen=True, slots=True)
class Triggered:
    trigger: Trigger
    effects: Effects
    times: int | None = None
    """The most times a turn."""
    per_game: int | None = None
    counts_uses: bool = False
    """A time that its "if" fails, or its "you may" is declined, is not one of `times`."""

    @property
    def steps(self) -> Effects:
        return self.effects


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Delayed(Compound):
    """An effect that leaves a trigger behind it. That waits as a `Lasting` on a player's leader."""

    trigger: Trigger
    effect: Effect
    repeats: bool = False
    """It goes off each time, and not just the next."""

    def awaited(self) -> tuple[Trigger, ...]:
        return (self.trigger,)

    @abstractmethod
    def as_ability(self) -> Triggered | None:
        """What it means by itself on a card that stays in play, if anything."""

    @abstractmethod
    def is_due(self, state: Any, lasting: Any) -> bool:
        """Whether its event would count now."""

    @abstractmethod
    def is_in_vain(self, state: Any, context: Any) -> bool:
        """Whether the cards that it watches have all left play."""


@dataclass(frozen=True, slots=True)
class Costs:
    pay: int = 0
    close: bool = False
    spend: tuple[tuple[str, int], ...] = ()
    discard: int = 0
    sudden: bool = False
    """It may be used during an attack too. It always closes its card."""
    effects: Effects = ()
    """Any others, which are done before the ability's own: "sacrifice a creature"."""
    action: bool = False
    """It closes its card, and may be used again each time that the card is opened."""
    instant: bool = False
    """It may be used whenever its player has priority, in either turn."""

    @property
    def usual_times(self) -> int:
        """In a turn, unless the text says."""
        return MOST_USES if self.action or self.instant else 1

    @property
    def can_answer(self) -> bool:
        return self.sudden or self.instant


@dataclass(frozen=True, slots=True)
class Activated:
    costs: Costs
    effects: Effects
    times: int = USUAL_TIMES
    per_game: int | None = None
    only: tuple[Condition, ...] = ()
    """What must hold for it to be used."""

    def __post_init__(self) -> None:
        if self.times == USUAL_TIMES:
            object.__setattr__(self, "times", self.costs.usual_times)

    @property
    def steps(self) -> Effects:
        """All that is done as it resolves, beginning with those of its costs that are effects."""
        return self.costs.effects + self.effects


@dataclass(frozen=True, slots=True)
class Ambush:
    cost: int
    trigger: Trigger


Ability: TypeAlias = Triggered | Activated


@dataclass(frozen=True, slots=True)
class Text:
    keywords: tuple[Keyword, ...] = ()
    ambushes: tuple[Ambush, ...] = ()
    statics: Effects = ()
    """What holds while the card is in play."""
    abilities: tuple[Ability, ...] = ()
    effects: Effects = ()
    """What a spell does."""
    costs: Effects = ()
    """What it takes to play the card, beyond the number that is printed."""
    only: tuple[Condition, ...] = ()
    """What must hold for it to be played."""
    by_hand: tuple[str, ...] = ()
    """Sentences that are not run, each one line of any words. The players carry them out."""

    @property
    def binds(self) -> int:
        """An X in quotes is not that of the sentence around them."""
        return X

    def walk(self) -> Iterator[Effect]:
        """Every effect on the card, however deep."""
        inner = [effect for ability in self.abilities for effect in ability.steps]
        return walk((*self.costs, *self.statics, *inner, *self.effects))

    def plus(self, other: Text) -> Text:
        return Text(
            self.keywords + other.keywords,
            self.ambushes + other.ambushes,
            self.statics + other.statics,
            self.abilities + other.abilities,
            self.effects + other.effects,
            self.costs + other.costs,
            only=self.only + other.only,
            by_hand=self.by_hand + other.by_hand,
        )
