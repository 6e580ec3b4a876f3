"""What the effects that hold others share: brackets, and finding what a later sentence is about."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import Resolve, skip
from kitchentable.effects.state import CardState


def nested(effect: Effect, say: Wording | RussianWording, most: Scope = Scope.MODE) -> str:
    """Its words, in brackets if they would reach further than their place allows."""
    words = effect.english(say) if isinstance(say, Wording) else effect.russian(say)
    return f"({words})" if effect.scope > most else words


def opening(effect: Effect) -> Scope:
    """That of some words that go before an effect, and bracket it if it has branches."""
    return Scope.CHOICE if effect.scope is Scope.CHOICE else Scope.MODE


def at_end(effect: Effect, change: Callable[[Effect], Effect | None]) -> Effect | None:
    """With a change to the outermost effect that takes it, of those with which the words end."""
    if changed := change(effect):
        return changed
    children = effect.children()
    if not effect.ends_with_child:
        return None
    last = at_end(children[-1], change)
    return effect.with_children((*children[:-1], last)) if last else None


def players_named(game: Vocabulary, effect: Effect) -> Who | None:
    """Whether it befalls each player or each opponent, whom "they" then means one at a time."""
    found = {who for part in descendants(effect) if (who := _several(game, part))}
    return found.pop() if len(found) == 1 else None


def for_that_player(game: Vocabulary, effect: Effect) -> Effect:
    """What it does to one of the players that it names."""

    def one(part: object) -> object:
        if not _several(game, part):
            return None
        return leader_of(game, "that player") if isinstance(part, Selector) else "that player"

    singly: Effect = rewritten(effect, one)
    return singly


def _several(game: Vocabulary, part: object) -> Who | None:
    if isinstance(part, Selector) and part.nouns == (game.leader,) and not part.has_filters:
        if part.pick in ("each", "all") and part.side != "friendly":
            return "opponent" if part.side else "everyone"
    elif part == "opponent":
        return "opponent"
    elif part == "everyone":
        return "everyone"
    return None


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Loop(Compound):
    """An effect that is done once for each of several players or cards, one after another."""

    effect: Effect

    @abstractmethod
    def rounds(self, state: CardState, context: Context) -> list[Context]:
        """What the effect's words mean each time. They are settled before the first."""

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return replace(self, effect=children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return max(Scope.MODE, self.effect.scope)

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CHOICE)

    def check_effect(self, checker: Checker, words: str) -> None:
        if any(type(one) is type(self) for one in walk(self.children())):
            checker.refuse(Reason("nesting.loop_in_loop", words=excerpt(words)))
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return any(self.effect.can_begin(state, one) for one in self.rounds(state, context))

    def run(self, state: CardState, context: Context) -> None:
        skip(state, context)
        rounds = self.rounds(state, context)[::-1]
        state.pending += [Resolve(one.with_effects(self.children())) for one in rounds]


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Outcomes(Compound):
    """An effect that may go undone, with what follows if it is done and if it is not."""

    effect: Effect
    then: Effect | None
    otherwise: Effect | None

    def children(self) -> Effects:
        return tuple([one for one in (self.effect, self.then, self.otherwise) if one])

    def with_children(self, children: Effects) -> Effect:
        then = children[1] if self.then else None
        otherwise = children[-1] if self.otherwise else None
        return replace(self, effect=children[0], then=then, otherwise=otherwise)

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return Scope.BRANCHES if self.then or self.otherwise else Scope.MODE

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CLAUSE)

    def outcomes(self, say: Wording | RussianWording, done: str, undone: str) -> str:
        pairs = ((done, self.then), (undone, self.otherwise))
        return "".join([f"; {words}, {nested(one, say)}" for words, one in pairs if one])


def only_its_player_knows(effect: Effect) -> bool:
    """Whether it takes a look at a hidden pile to tell if an effect can begin."""
    return any(one.is_secret for one in walk((effect,)))
