"""What every effect must provide, and what can be asked of some effects together.

The effects themselves are in effects/verbs/. docs/adding-a-verb.md shows how to write one.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING, Any, TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import X, has_variable
from kitchentable.cards.language.parts import Condition, Node
from kitchentable.cards.language.selectors import Selector, Who

if TYPE_CHECKING:
    from kitchentable.cards.language.amount import Amount
    from kitchentable.cards.language.checks import Checker
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.pronouns import Fight
    from kitchentable.cards.language.russian import RussianWording
    from kitchentable.cards.language.statics import StaticAbility
    from kitchentable.cards.language.vocabulary import Vocabulary


class Scope(IntEnum):
    """How far an effect's words reach, and so where they need brackets."""

    CLAUSE = 0
    MODE = 1
    """They take in a "then" that follows, as those of "if" and "you may" do."""
    CHOICE = 2
    """They take in a "; or" too."""
    BRANCHES = 3
    """They have an "otherwise" or the like."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Node):
    """Something that a card does. Each kind is a frozen dataclass.

    `state` is a `CardState` and `context` a `Context`, which belong to the layer above this one.
    """

    @abstractmethod
    def english(self, say: Wording) -> str:
        """Its standard wording, with no capital and no full stop. That must parse back to it."""

    @abstractmethod
    def russian(self, say: RussianWording) -> str: ...

    @abstractmethod
    def check(self, checker: Checker, words: str) -> None:
        """Refuse it where it could never work. `words` are its English, to quote."""

    @abstractmethod
    def can_begin(self, state: Any, context: Any) -> bool:
        """Whether it is worth offering after "you may" or in a choice, by public facts alone."""

    @abstractmethod
    def run(self, state: Any, context: Any) -> None:
        """Do it, or ask what it needs to know. It is the first of the context's effects."""

    @abstractmethod
    def multiplied(self, state: Any, context: Any, times: int) -> Effect:
        """What "for each" makes of it."""

    # What it is made of.

    def children(self) -> Effects:
        return ()

    def with_children(self, children: Effects) -> Effect:
        return self

    def amounts(self) -> tuple[Amount, ...]:
        return ()

    @property
    def scope(self) -> Scope:
        return Scope.CLAUSE

    @property
    def ends_with_child(self) -> bool:
        """Its words end with those of its last child, which a later sentence may then amend."""
        return self.scope > Scope.CLAUSE

    # Few effects override any of the rest.

    def english_after_may(self, say: Wording) -> str:
        """One with a subject of its own reads "you may have your opponent draw a card"."""
        return self.english(say)

    def russian_as_static(self, say: RussianWording) -> str:
        return self.russian(say)

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        """The Russian for any part of it that its events quote."""
        return {}

    def static_clauses(self, after_ability: bool) -> Effects:
        """Its parts, if it is a sentence that holds while its card is in play."""
        return ()

    def as_static(self, reach: Reach) -> StaticAbility:
        """For one of those parts."""
        raise NotImplementedError

    def on_host(self, after_ability: bool) -> Effects:
        """As a sentence with no trigger, on a card that is played on another: what then holds,
        and after it any limit on what the card is played on."""
        return ()

    @property
    def host(self) -> Selector | None:
        """What it lets its card be played on."""
        return None

    def done_by(self, player: Who) -> Effect:
        """For a `player_action`, which its rule builds for "you"."""
        raise NotImplementedError

    @property
    def is_about_playing(self) -> bool:
        """Its sentence is one of its card's `costs`, whatever the card's type."""
        return False

    @property
    def changes_prices(self) -> bool:
        """It does so otherwise than as a static ability."""
        return False

    def surcharge_on(self, state: Any, context: Any, card: Any) -> int:
        """For the effect of a `Lasting` on a leader: what it adds to their player's price."""
        return 0

    @property
    def lasts_one_card(self) -> bool:
        """Such a change ends with the first card that it applies to."""
        return False

    @property
    def waives_price(self) -> bool:
        """Such a change makes a card free, so a second one is kept for another card."""
        return False

    @property
    def checks_amounts(self) -> bool:
        """Its `check` sees to its amounts, which are otherwise checked before it."""
        return False

    @property
    def is_a_cost(self) -> bool:
        """It may stand before an ability's colon."""
        return False

    @property
    def is_secret(self) -> bool:
        """Only its player knows whether they `can_pay` it."""
        return False

    @property
    def picks_cards(self) -> bool:
        """It picks some with no target, which a later "it" then means."""
        return False

    @property
    def chooses_cells(self) -> bool:
        """Later words may then speak of "the chosen cells"."""
        return False

    @property
    def cell_mark(self) -> str:
        """For the effect of a `Lasting` on a leader: the mark that it is on its cells."""
        return ""

    @property
    def counters(self) -> Condition | None:
        """For one that counters a card: that there is such a card, as its `group` describes."""
        return None

    @property
    def way(self) -> str:
        """What a later "this way" calls it, if not by its tag."""
        return ""

    def can_pay(self, state: Any, context: Any) -> bool:
        """Whether all of it could be done, as a cost must be."""
        return self.can_begin(state, context)

    def made_temporary(self) -> Effect:
        """With every change in it lasting until end of turn."""
        return self

    def with_sequel(self, sequel: Effect) -> Effect | None:
        """With the effect after it, if it only prepares for that ("Choose target creature"), or
        if that only says more of what it makes."""
        return None

    @property
    def asks_what_it_is(self) -> bool:
        """It begins by testing what is printed on "it"."""
        return False

    def face_up(self, vocabulary: Vocabulary) -> Effect:
        """With the one card that it draws or discards shown, for "it" to mean."""
        return self

    def with_object_named(self) -> Effect:
        """As the first of an ability: "If you control a Beast, give it +1/+1"."""
        return self

    def with_subject_named(self) -> Effect:
        """As a sentence that stands alone, where "it" can only be the card of its condition."""
        return self

    def with_fighter_named(self, fight: Fight) -> Effect:
        """With a name for each "it" that could be either fighter."""
        return self

    @property
    def counts_on_arrival(self) -> bool:
        """All that it says is with how many of something this card arrives."""
        return False

    @property
    def saves(self) -> bool:
        """It can keep a dying card in play."""
        return False

    @property
    def shoots(self) -> bool:
        return False

    @property
    def brings(self) -> bool:
        """It summons a card, or takes one from a graveyard."""
        return self.summons

    @property
    def summons(self) -> bool:
        """It brings new cards into play, which a later "it" then means."""
        return False

    @property
    def reads_the_deck(self) -> bool:
        """It may look into a deck, or add to one, so the deck's order matters."""
        return False

    @property
    def precedes_deaths(self) -> bool:
        """It is done before the deaths that the effect before it has caused."""
        return False

    @property
    def resource_gained(self) -> str:
        return ""

    @property
    def output(self) -> int:
        """What it pays towards a cost, if that is all that it does."""
        return 0

    @property
    def commutes(self) -> bool:
        """Copies of it end the same in any order, though each means another card by "this"."""
        return False


Effects: TypeAlias = tuple[Effect, ...]


@mypyc_attr(allow_interpreted_subclasses=True)
class Compound(Effect):
    """An effect that decides which others happen."""

    @abstractmethod
    def children(self) -> Effects:
        """In the order in which they are written."""

    @abstractmethod
    def with_children(self, children: Effects) -> Effect: ...

    @property
    @abstractmethod
    def is_optional(self) -> bool:
        """A child may be passed over, so its target is not named as the card is played."""

    def multiplied(self, state: Any, context: Any, times: int) -> Effect:
        return self._mapped(lambda child: child.multiplied(state, context, times))

    def made_temporary(self) -> Effect:
        return self._mapped(lambda child: child.made_temporary())

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self._mapped(lambda child: child.with_fighter_named(fight))

    def with_sequel(self, sequel: Effect) -> Effect | None:
        only = self.children()
        joined = only[0].with_sequel(sequel) if len(only) == 1 and only[0].summons else None
        return self.with_children((joined,)) if joined else None

    def on_host(self, after_ability: bool) -> Effects:
        parts = [child.on_host(after_ability) for child in self.children()]
        if not all(parts):
            return ()
        whole = self.with_children(tuple([part[0] for part in parts])).static_clauses(False)
        return whole and whole + tuple([limit for part in parts for limit in part[1:]])

    def _mapped(self, change: Callable[[Effect], Effect]) -> Effect:
        return self.with_children(tuple([change(child) for child in self.children()]))


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class OnCards(Effect):
    """An effect on some cards, in play or not. A game's rules may exempt some types from it."""

    target: Selector

    def selectors(self) -> tuple[Selector, ...]:
        return (self.target,)

    @property
    def improves(self) -> bool:
        """It raises a stat or gives a keyword."""
        return False


Reach: TypeAlias = Callable[[OnCards], Selector]
"""Gives what one of a card's effects can pick."""


class HarmLevel(IntEnum):
    """What an effect does to the card that it befalls."""

    NONE = 0
    RETURNS = 1
    HINDERS = 2
    """It destroys, closes or only lowers numbers."""
    POISONS = 3
    WOUNDS = 4


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class OnPieces(OnCards):
    """An effect on cards in play."""

    @abstractmethod
    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        """The card types that it can work on."""

    @property
    @abstractmethod
    def harm(self) -> HarmLevel:
        """After "When this attacks," an "it" that is harmed may be meant for the other fighter."""

    def narrowed(self, selector: Selector) -> Selector:
        """What it can pick, with whatever the rules ask of its targets besides."""
        return selector

    @property
    def is_neutral(self) -> bool:
        """It does no harm, and yet could as well be meant for a foe."""
        return False

    @property
    def names_its_target(self) -> bool:
        """A later "it" means what it picked. After "you lose 2 life", that is not you."""
        return bool(self.target.nouns)

    @property
    def finds_dead(self) -> bool:
        """It can follow a "this" or an "it" to the graveyard. Otherwise such a text is refused."""
        return False

    def with_fighter_named(self, fight: Fight) -> Effect:
        return replace(self, target=fight.fighter) if fight.is_ambiguous(self) else self


def walk(effects: Effects) -> Iterator[Effect]:
    """The effects and all that is inside them, in the order that they are written."""
    for effect in effects:
        yield effect
        if children := effect.children():
            yield from walk(children)


def selectors_in(effects: Effects) -> Iterator[Selector]:
    """Every selector that some effects act on, count or test."""
    for effect in walk(effects):
        yield from effect.selectors()
        for amount in effect.amounts():
            yield from amount.selectors()


def saves(effects: Effects) -> bool:
    return any(effect.saves for effect in walk(effects))


def counters(effects: Effects) -> bool:
    return any(effect.counters for effect in walk(effects))


def picks_a_piece(effect: Effect) -> bool:
    """Whether it picks a card by its type, which a later "it" then means."""
    parts = walk((effect,))
    return any(p.picks_cards or (isinstance(p, OnPieces) and p.names_its_target) for p in parts)


def leaves_it_alone(option: Effect, options: Effects, sure: bool) -> bool:
    """Whether an "it" after some options is still the earlier card, though this one brings one.

    It is if there might be none for it to mean, and the option has not spoken of its own.
    """
    parts = list(walk((option,)))
    leaves = [part for part in parts if not (part.brings or part.children())]
    if not any(part.brings for part in parts) or any(map(picks_a_piece, leaves)):
        return False
    always = sure and all(any(part.brings for part in walk((one,))) for one in options)
    return not always and not any(one.pick == "it" for one in selectors_in((option,)))


def first_targeted(effects: Effects) -> OnPieces | None:
    """The first with a target, if it is sure to be needed: that is named as the card is played."""
    for effect in effects:
        if isinstance(effect, OnPieces) and effect.target.pick == "target":
            return None if _waits_for_x(effect.target) else effect
        if isinstance(effect, Compound) and any(map(_has_target, walk(effect.children()))):
            return None if effect.is_optional else first_targeted(effect.children())
    return None


def _has_target(effect: Effect) -> bool:
    return isinstance(effect, OnPieces) and effect.target.pick == "target"


def _waits_for_x(target: Selector) -> bool:
    """What it can pick is not known until X is."""
    return target.count == X or (target.has_filters and has_variable(target, X))
