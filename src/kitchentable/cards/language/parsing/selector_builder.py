"""From parsed selectors, quantities and conditions to the tree."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, Literal, TypeAlias, TypeVar

from lark import Token, Transformer, v_args

from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    SIDE_OF,
    THIS,
    Allegiance,
    Bound,
    Cards,
    Has,
    Is,
    Quantity,
    Selector,
    Stock,
    TheirCards,
    Who,
    Zone,
    on_side,
)
from kitchentable.cards.language.vocabulary import ANY_CARD, STRIKE, Group, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

T = TypeVar("T")

Adjective: TypeAlias = tuple[Literal["side", "other", "state", "element", "adjacent"], str]
Place: TypeAlias = tuple[Zone, Allegiance]


def constant(value: T) -> Callable[..., T]:
    return lambda *_: value


@v_args(inline=True)
class SelectorBuilder(Transformer[Token, T], Generic[T]):
    """One method for each alias in selectors.lark."""

    once = constant(1)
    twice = constant(2)
    it = constant(IT)
    you = constant("you")
    opponent = constant("opponent")
    everyone = constant("everyone")
    friendly_adjective = constant(("side", "friendly"))
    enemy_adjective = constant(("side", "enemy"))
    other = constant(("other", ""))
    adjacent = constant(("adjacent", ""))
    open_state = constant("open")
    your_hand = constant(("hand", "friendly"))
    their_hand = constant(("hand", "enemy"))
    hand = constant(("hand", ""))
    your_graveyard = constant(("graveyard", "friendly"))
    their_graveyard = constant(("graveyard", "enemy"))
    graveyard = constant(("graveyard", ""))
    some = constant(Bound(1, "more"))
    some_other = constant(None)
    none = constant(Bound(0))

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(visit_tokens=False)
        self.vocabulary = vocabulary

    def number(self, number: Token) -> int:
        return int(number)

    def attached(self, noun: Token) -> Selector:
        if not self.vocabulary.kinds_of(noun) >= set(self.vocabulary.hosts):
            raise Mistake("text.attached_type", example=self.vocabulary.speak("attached creature"))
        return ATTACHED

    def exactly(self, number: Token) -> Bound:
        return Bound(int(number))

    def or_more(self, number: Token) -> Bound:
        return Bound(int(number), "more")

    def or_less(self, number: Token) -> Bound:
        return Bound(int(number), "less")

    def more_than(self, number: Token) -> Bound:
        return Bound(int(number) + 1, "more")

    def less_than(self, number: Token) -> Bound:
        if int(number) == 0:
            raise Mistake("text.less_than_zero")
        return Bound(int(number) - 1, "less")

    def vague(self, number: Token) -> Bound:
        """Having 4 prayers is having 3 to some readers, and not to others."""
        if int(number):
            raise Mistake("text.vague_number", number=str(number))
        return Bound(0)

    def this(self, noun: Token | None = None) -> Selector:
        """It equals `this` alone. The types are kept only to check that they are the card's."""
        if noun is None or noun == ANY_CARD:
            return THIS
        return replace(THIS, kinds=self.vocabulary.kinds_of(noun))

    def that(self, noun: Token) -> Selector:
        """It equals `it`. The types are kept only to check what it refers to."""
        return replace(IT, kinds=self.vocabulary.kinds_of(noun))

    def role(self, role: Token) -> Selector:
        return replace(IT, role=str(role))

    def state(self, state: Token) -> str:
        return str(state)

    def state_adjective(self, state: str) -> Adjective:
        return "state", state

    def element(self, element: Token) -> Adjective:
        return "element", str(element)

    def noun(self, adjectives: Selector, noun: Token) -> Selector:
        group = self.vocabulary.dialect.groups.get(noun) or Group((str(noun),))
        other = adjectives.other or (group.other and not adjectives.adjacent)
        described = replace(adjectives, nouns=group.nouns, other=other, keywords=group.keywords)
        return on_side(described, group.side)

    def nouns(self, first: Selector, *later: Selector) -> tuple[Selector, ...]:
        for one in later:
            if stray := sorted(_shared_words(one) - _shared_words(first)):
                raise Mistake("text.word_for_all_types", word=stray[0])
        return first, *later

    def stat_trait(self, stat: Token, bound: Bound) -> tuple[str, Bound]:
        if stat == STRIKE and self.vocabulary.strengths:
            terms = map(self.vocabulary.term, self.vocabulary.strengths)
            named = [Reason("hint.words", words=term) for term in terms]
            raise Mistake("text.which_strength", strengths=named)
        return str(stat), bound

    def trait_stat(self, bound: Bound, stat: Token) -> tuple[str, Bound]:
        return self.stat_trait(stat, bound)

    def costing(self, bound: Bound) -> Selector:
        return self.traits(("cost", bound))

    def keyword_trait(self, keyword: Token) -> str:
        return str(keyword)

    def traits(self, *traits: str | tuple[str, Bound]) -> Selector:
        bounds = tuple(trait for trait in traits if isinstance(trait, tuple))
        keywords = tuple(trait for trait in traits if isinstance(trait, str))
        return Selector("each", bounds=bounds, keywords=keywords)

    def adjectives(self, *adjectives: Adjective) -> Selector:
        group = Selector("each")
        for kind, word in adjectives:
            if kind == "side":
                group = on_side(group, "friendly" if word == "friendly" else "enemy")
            elif kind == "other":
                group = replace(group, other=True)
            elif kind == "adjacent":
                group = replace(group, adjacent=True)
            elif kind == "state":
                group = replace(group, states=tuple(sorted({*group.states, word})))
            elif group.element not in ("", word):
                raise Mistake("text.two_elements", one=group.element, other=word)
            else:
                group = replace(group, element=word)
        return group

    def group(
        self, nouns: tuple[Selector, ...], controller: Who | None, traits: Selector | None
    ) -> Selector:
        shared = on_side(nouns[0], SIDE_OF[controller or "everyone"])
        if traits:
            keywords = shared.keywords + traits.keywords
            shared = replace(shared, bounds=traits.bounds, keywords=keywords)
        named = (Named(noun, one.states) for one in nouns for noun in one.nouns)
        return group_of(named, shared, self.vocabulary)

    def controller_last(
        self, nouns: tuple[Selector, ...], traits: Selector, controller: Who
    ) -> Selector:
        return self.group(nouns, controller, traits)

    def each(self, group: Selector) -> Selector:
        return group

    def all(self, group: Selector) -> Selector:
        return replace(group, pick="all")

    def target(self, group: Selector) -> Selector:
        return replace(group, pick="target")

    def other_target(self, group: Selector) -> Selector:
        return replace(group, pick="target", other=True)

    def targets(self, count: int, group: Selector) -> Selector:
        return replace(group, pick="target", count=count)

    def your_targets(self, count: int, group: Selector) -> Selector:
        return on_side(self.targets(count, group), "friendly")

    def any_target(self) -> Selector:
        """Whatever can be wounded."""
        words = self.vocabulary
        nouns = [words.term("creature"), *[words.leader] * words.has_life(words.leader)]
        return group_of(map(Named, nouns), Selector("target"), words)

    def random(self, count: int, group: Selector) -> Selector:
        return replace(group, pick="random", count=count)

    def other_random(self, group: Selector) -> Selector:
        return replace(group, pick="random", other=True)

    def any_one(self, group: Selector) -> Selector:
        return self.all(group)

    def any_other(self, group: Selector) -> Selector:
        return replace(group, pick="all", other=True)

    def yours(self, group: Selector) -> Selector:
        return on_side(self.all(group), "friendly")

    def theirs(self, group: Selector) -> Selector:
        return on_side(self.all(group), "enemy")

    def their_leader(self, leader: Token) -> Selector:
        return self.vocabulary.leader_of("enemy")

    def stock(self, resource: Token) -> Stock:
        return Stock(str(resource), "")

    def stock_of(self, resource: Token, who: Who) -> Stock:
        return Stock(str(resource), _one_side(who))

    def in_play(self, group: Selector) -> Cards:
        return Cards(group)

    def in_zone(self, group: Selector, place: Place) -> Cards:
        zone, side = place
        if zone == "hand" and (group.has_filters or group.nouns != (ANY_CARD,)):
            raise Mistake("text.secret_hand")
        return Cards(on_side(group, side), zone)

    def in_their_zone(self, group: Selector, place: Place) -> TheirCards:
        return TheirCards(self.in_zone(group, place))

    def has(self, who: Who, bound: Bound | None, quantity: Quantity | TheirCards) -> Has:
        side = _one_side(who)
        if isinstance(quantity, TheirCards):
            quantity = replace(quantity.cards, group=on_side(quantity.cards.group, "enemy"))
        if (quantity if isinstance(quantity, Stock) else quantity.group).side not in ("", side):
            raise Mistake("text.condition_on_both_players")
        if isinstance(quantity, Stock):
            quantity = replace(quantity, side=side)
        else:
            group = replace(quantity.group, other=quantity.group.other or bound is None)
            quantity = replace(quantity, group=on_side(group, side))
        return Has(quantity, bound or Bound(1, "more"))

    def is_(self, subject: Selector, state: str) -> Is:
        return Is(subject, state)


def _shared_words(one: Selector) -> set[str]:
    words = {one.side, one.element, "other" * one.other, "adjacent" * one.adjacent, *one.keywords}
    return words - {""}


def _one_side(who: Who) -> Allegiance:
    if who == "everyone":
        raise Mistake("text.count_for_one_player")
    return SIDE_OF[who]
