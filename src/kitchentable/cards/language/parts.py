"""The kinds of node that are neither effects nor amounts, and what all nodes have in common.

Each is a frozen dataclass with a module and a `NodeSpec` of its own, under effects/. As there,
`state` is a `CardState`, `context` a `Context` and `piece` a `Piece`, which belong to the layer
above this one. `say` is a `Wording` or a `RussianWording`, and `checker` a `Checker`.
"""

from __future__ import annotations

from abc import ABCMeta, abstractmethod
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, Final

from mypy_extensions import mypyc_attr

# How often a static ability must be worked out again, from least to most.
REFRESH_NEVER: Final = 0  # It holds, whatever happens.
REFRESH_ON_BOARD: Final = 1  # When a card enters or leaves play.
REFRESH_ON_COUNTERS: Final = 2  # Also when its own card's wounds or a resource change.
REFRESH_ALWAYS: Final = 3  # After anything at all.


@mypyc_attr(allow_interpreted_subclasses=True)
class Node(metaclass=ABCMeta):  # noqa: B024
    def selectors(self) -> tuple[Any, ...]:
        """Those that it acts on, counts or tests, apart from those of any effect inside it."""
        return ()

    def tokens(self) -> tuple[Any, ...]:
        """Each `Token` that it makes, or turns a card into."""
        return ()

    def awaited(self) -> tuple[Any, ...]:
        """Each `Trigger` that it waits for, though no card in play may have that."""
        return ()

    @property
    def refresh_level(self) -> int:
        """How often a static ability that depends on it must be worked out again."""
        return REFRESH_ALWAYS

    @property
    def acts_from(self) -> str:
        """The pile that its own card must be in, if it speaks of that card as being in one."""
        return ""

    @property
    def looks_back(self) -> bool:
        """It asks about a card that may have left play, or about what happened earlier."""
        return bool(self.recalls)

    @property
    def recalls(self) -> tuple[str, ...]:
        """The events that the turn's history must hold for it."""
        return ()

    @property
    def is_extended(self) -> bool:
        """It needs Berserk's attacks and abilities to take all of their steps (B30)."""
        return False

    @property
    def stage(self) -> str:
        """That of such an attack at which alone it can work, as attacks/in_hand.py names it."""
        return ""

    @property
    def has_strengths(self) -> bool:
        """Its amount is worked out for each strength of a blow."""
        return False

    @property
    def binds(self) -> int:
        """The variable of amount.py to which it gives a value, if any."""
        return 0

    @property
    def class_named(self) -> str:
        """That which a filter asks for, or which a modifier adds to a piece's own."""
        return ""


@mypyc_attr(allow_interpreted_subclasses=True)
class Part(Node):
    @abstractmethod
    def english(self, say: Any) -> str: ...

    @abstractmethod
    def russian(self, say: Any) -> str: ...

    @abstractmethod
    def check(self, checker: Any, words: str) -> None:
        """Refuse it where it can mean nothing. `words` are those of its effect, to quote."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Part):
    """What follows "if"."""

    @abstractmethod
    def holds(self, state: Any, context: Any) -> bool: ...

    def shares_target(self, later: Any) -> bool:
        """Whether some later effects need its own effect's target, even if it does not hold."""
        return False

    def opposite(self) -> Condition | None:
        """Its denial, if that has words of its own. conditions/not_.py denies any other."""
        return None

    @property
    def needs_an_answer(self) -> bool:
        """It never holds as its player chooses a move of their own turn."""
        return False

    def english_denied(self, say: Any) -> str:
        return f"it is not true that {self.english(say)}"

    def russian_denied(self, say: Any) -> str:
        return f"неверно, что {self.russian(say)}"

    @property
    def is_secret(self) -> bool:
        """Only its player can tell whether it holds, until `show` proves it."""
        return False

    def show(self, state: Any, context: Any) -> None:
        """Let the other players see what they need to, as an effect tests it."""

    def with_fighter_named(self, fight: Any) -> Condition:
        """With a name for an "it" that could be either fighter of a `Fight`."""
        return self


@mypyc_attr(allow_interpreted_subclasses=True)
class Duration(Part):
    """How long a change lasts, if neither for good nor until end of turn."""

    @abstractmethod
    def is_over(self, state: Any, lasting: Any, piece: Any, turn_ends: bool) -> bool:
        """It is asked of a piece's `Lasting` as each turn begins and ends, and after each step."""

    @property
    def endless(self) -> bool:
        return False

    @property
    def is_polled(self) -> bool:
        """It can end though nothing has died, entered or been changed."""
        return False

    def begun(self, lasting: Any) -> Any:
        """What a piece is given in place of a new `Lasting`."""
        return lasting

    def following(self, lasting: Any) -> Any:
        """The `Lasting` that takes the place of one that is over, or None."""
        return lasting.later

    def as_condition(self, change: Any) -> Any:
        """The static ability that says the same as a change without this duration, or None."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Filter(Node):
    """Something more that a selector asks of a card, in play or not."""

    @abstractmethod
    def english(self, say: Any, plural: bool) -> str: ...

    @abstractmethod
    def russian(self, say: Any, plural: bool) -> str:
        """It follows the noun, and does not change with that noun's case."""

    @abstractmethod
    def check(self, checker: Any, words: str, group: Any) -> None: ...

    @abstractmethod
    def admits(self, state: Any, context: Any, piece: Any) -> bool:
        """A card that is not in play comes as a piece whose id is NOWHERE."""

    @property
    def counted_from(self) -> str:
        """The event whose cards a count goes through, where those may not be in play."""
        return ""

    @property
    def precedes(self) -> bool:
        """Its English stands before the noun. It then describes that noun alone, like a state."""
        return False

    def fitting(self, vocabulary: Any) -> frozenset[str]:
        """After several nouns, it describes those of these types."""
        return frozenset(vocabulary.kinds)

    def russian_adjective(self, say: Any) -> str:
        """The masculine of one that stands before the noun, in place of `russian`."""
        return ""

    @property
    def can_be_denied(self) -> bool:
        """Its words still parse after "non-" or "not"."""
        return False

    @property
    def needs_play(self) -> bool:
        """It means nothing for a card that is not in play."""
        return False

    def admits_among(self, state: Any, context: Any, piece: Any, group: Any) -> bool:
        """For one that compares a piece with the others that its selector describes."""
        return self.admits(state, context, piece)


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Node):
    """What a `Change` can say of a card besides its numbers and keywords: "can't attack".

    It holds for as long as that change does. The rule that it bends finds it in `piece.modifiers`.
    What is said of a player is said of their leader.
    """

    @abstractmethod
    def english(self, say: Any, plural: bool) -> str:
        """A verb, and all that follows it."""

    @abstractmethod
    def russian(self, say: Any, plural: bool) -> str: ...

    @abstractmethod
    def check(self, checker: Any, words: str) -> None: ...

    @abstractmethod
    def fitting(self, vocabulary: Any) -> frozenset[str]:
        """The card types that it can be said of."""

    @property
    @abstractmethod
    def hinders(self) -> bool:
        """Whether the card's player would rather be without it."""

    # Few override any of the rest.

    @property
    def of_a_player(self) -> bool:
        """Its subject is worded as the player, and `plural` then means "you"."""
        return False

    def resolved(self, state: Any, context: Any) -> Modifier:
        """With what it refers to fixed, as an effect makes it begin."""
        return self

    @property
    def has_a_number(self) -> bool:
        """One for `multiplied` to work on."""
        return False

    @property
    def is_nothing(self) -> bool:
        """That number is 0."""
        return False

    def multiplied(self, state: Any, context: Any, times: int) -> Modifier:
        """What "for each" makes of it."""
        return self

    @property
    def ongoing(self) -> bool:
        """Said of a whole group for a time, it covers the cards that join that group meanwhile."""
        return False

    def is_ongoing_for(self, group: Any) -> bool:
        return self.ongoing

    @property
    def follows_the_board(self) -> bool:
        """In a static ability, it is `resolved` anew after anything at all."""
        return False

    def english_alone(self, say: Any, target: Any, until: str) -> str:
        """The whole of a change that has nothing else, if it is not subject and predicate."""
        return ""

    def russian_alone(self, say: Any, target: Any, until: str) -> str:
        return ""

    @property
    def death_order(self) -> int:
        """Unless this is 0 it is asked whether it `spares` its piece, the lowest first."""
        return 0

    def spares(self, state: Any, context: Any, piece: Any, destroyed: bool) -> bool:
        """Keep a piece from dying, if it can. One that is sacrificed is not `destroyed`."""
        return False

    def shuts_out(self, state: Any, context: Any, source: Any) -> bool:
        """Whether it keeps the effects of some card from its piece."""
        return False

    def form(self, card: Any, vocabulary: Any) -> Any:
        """The `Card` that it makes a piece into, given that which the piece would be."""
        return card

    def granted(self) -> Any:
        """A `Text` that it adds to the piece's own, or None."""
        return None

    def alter(self, piece: Any) -> None:
        """Change the stats or keywords that all of a piece's bonuses have come to."""

    def begun(self, state: Any, context: Any, piece: Any, for_good: bool) -> Modifier:
        """Do what it does to one piece as it begins, and give what is to last on that piece."""
        return self

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """The picks of which it can be said while a card is in play, given the usual ones."""
        return picks

    @property
    def endures(self) -> bool:
        """A silence does not end it, nor does it wear off with a drug."""
        return False

    @property
    def overrides(self) -> bool:
        """It has `base_stats` or an `override`, so the order of a piece's changes matters."""
        return False

    def base_stats(self, stats: tuple[int, ...]) -> tuple[int, ...]:
        """What stands for the numbers of a piece's card, beneath all changes."""
        return stats

    def override(self, piece: Any) -> None:
        """Change the stats or keywords that a piece's earlier changes have come to."""

    @property
    def blanks(self) -> bool:
        """It takes away a piece's text, and any that it was given earlier."""
        return False

    @property
    def keeps_gains(self) -> bool:
        """For one that `blanks`: it leaves the texts that the piece was given."""
        return False

    @property
    def lost(self) -> tuple[str, ...]:
        """The keywords that no static ability can give a piece meanwhile."""
        return ()

    def controller(self, context: Any) -> int | None:
        """The seat that it puts a piece under."""
        return None

    def classes(self, keys: frozenset[str]) -> frozenset[str]:
        """The keys of a piece's classes, given those that it would have."""
        return keys

    @property
    def counts_on_arrival(self) -> bool:
        """It acts once, as its card arrives, by a number that X or "for each" may give."""
        return False

    def on_arrival(self, state: Any, context: Any, piece: Any) -> None:
        """Change a piece as it comes into play."""


def descendants(node: object) -> Iterator[object]:
    """Any part of a tree and all that is inside it, down to its numbers and strings."""
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part
        else:
            yield part
            kind: Any = type(part)
            if names := _field_names(kind):
                waiting += [getattr(part, name) for name in names]


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple([one.name for one in fields(kind) if one.compare]) if is_dataclass(kind) else ()
