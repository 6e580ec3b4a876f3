"""From parsed selectors, quantities and conditions to the tree."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from lark import Token, Transformer, v_args

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.vocabulary import ANY_CARD, STRIKE, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake, quoted

T = TypeVar("T")

Adjective: TypeAlias = tuple[Literal["side", "other", "state", "element", "adjacent"], str]
Place: TypeAlias = tuple[t.Zone, t.Allegiance]

SIDE_OF: dict[t.Who, t.Allegiance] = {"you": "friendly", "opponent": "enemy", "everyone": ""}


class Theirs(NamedTuple):
    """`cards in their hand`, before it is known who they are."""

    cards: t.Cards


def constant(value: T) -> Callable[..., T]:
    return lambda *_: value


@v_args(inline=True)
class SelectorBuilder(Transformer[Token, T], Generic[T]):
    """One method for each alias in grammar.lark."""

    once = constant(1)
    twice = constant(2)
    it = constant(t.IT)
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
    some = constant(t.Bound(1, "more"))
    some_other = constant(None)
    none = constant(t.Bound(0))

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(visit_tokens=False)
        self.vocabulary = vocabulary

    def number(self, number: Token) -> int:
        return int(number)

    def negative(self, number: Token) -> int:
        return -int(number)

    def attached(self, noun: Token) -> t.Selector:
        if not self.vocabulary.kinds_of(noun) >= set(self.vocabulary.hosts):
            raise Mistake(self.vocabulary.speak('Write "attached creature", whatever its type.'))
        return t.ATTACHED

    def exactly(self, number: Token) -> t.Bound:
        return t.Bound(int(number))

    def or_more(self, number: Token) -> t.Bound:
        return t.Bound(int(number), "more")

    def or_less(self, number: Token) -> t.Bound:
        return t.Bound(int(number), "less")

    def more_than(self, number: Token) -> t.Bound:
        return t.Bound(int(number) + 1, "more")

    def less_than(self, number: Token) -> t.Bound:
        if int(number) == 0:
            raise Mistake('Nothing is "less than 0". Use 1 or more.')
        return t.Bound(int(number) - 1, "less")

    def vague(self, number: Token) -> t.Bound:
        """Having 4 prayers is having 3 to some readers, and not to others."""
        if int(number):
            raise Mistake(
                f'Does having {number} include having more? Write "{number} or more" '
                f'or "exactly {number}".'
            )
        return t.Bound(0)

    def this(self, noun: Token | None = None) -> t.Selector:
        """It equals `this` alone. The types are kept only to check that they are the card's."""
        if noun is None or noun == ANY_CARD:
            return t.THIS
        return replace(t.THIS, kinds=self.vocabulary.kinds_of(noun))

    def that(self, noun: Token) -> t.Selector:
        """It equals `it`. The types are kept only to check what it refers to."""
        return replace(t.IT, kinds=self.vocabulary.kinds_of(noun))

    def role(self, role: Token) -> t.Selector:
        return replace(t.IT, role=str(role))

    def state(self, state: Token) -> str:
        return str(state)

    def state_adjective(self, state: str) -> Adjective:
        return "state", state

    def element(self, element: Token) -> Adjective:
        return "element", str(element)

    def noun(self, adjectives: t.Selector, noun: Token) -> t.Selector:
        return replace(adjectives, nouns=(str(noun),))

    def nouns(self, first: t.Selector, *later: t.Selector) -> tuple[t.Selector, ...]:
        for one in later:
            if stray := sorted(_shared_words(one) - _shared_words(first)):
                raise Mistake(
                    f'"{stray[0]}" describes every type in a list. Put it before the first, '
                    "or give each type its own sentence."
                )
        return first, *later

    def stat_trait(self, stat: Token, bound: t.Bound) -> tuple[str, t.Bound]:
        if stat == STRIKE and self.vocabulary.strengths:
            named = listed(quoted(self.vocabulary.term(s)) for s in self.vocabulary.strengths)
            raise Mistake(f"A strike has several strengths. Say which: {named}.")
        return str(stat), bound

    def trait_stat(self, bound: t.Bound, stat: Token) -> tuple[str, t.Bound]:
        return self.stat_trait(stat, bound)

    def keyword_trait(self, keyword: Token) -> str:
        return str(keyword)

    def traits(self, *traits: str | tuple[str, t.Bound]) -> t.Selector:
        bounds = tuple(trait for trait in traits if isinstance(trait, tuple))
        keywords = tuple(trait for trait in traits if isinstance(trait, str))
        return t.Selector("each", bounds=bounds, keywords=keywords)

    def adjectives(self, *adjectives: Adjective) -> t.Selector:
        group = t.Selector("each")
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
                raise Mistake(f'Name one element, not "{group.element}" and "{word}".')
            else:
                group = replace(group, element=word)
        return group

    def group(
        self, nouns: tuple[t.Selector, ...], controller: t.Who | None, traits: t.Selector | None
    ) -> t.Selector:
        shared = on_side(nouns[0], SIDE_OF[controller or "everyone"])
        if traits:
            shared = replace(shared, bounds=traits.bounds, keywords=traits.keywords)
        return group_of((Named(one.nouns[0], one.states) for one in nouns), shared, self.vocabulary)

    def each(self, group: t.Selector) -> t.Selector:
        return group

    def all(self, group: t.Selector) -> t.Selector:
        return replace(group, pick="all")

    def target(self, group: t.Selector) -> t.Selector:
        return replace(group, pick="target")

    def other_target(self, group: t.Selector) -> t.Selector:
        return replace(group, pick="target", other=True)

    def targets(self, count: int, group: t.Selector) -> t.Selector:
        return replace(group, pick="target", count=count)

    def random(self, count: int, group: t.Selector) -> t.Selector:
        return replace(group, pick="random", count=count)

    def other_random(self, group: t.Selector) -> t.Selector:
        return replace(group, pick="random", other=True)

    def any_one(self, group: t.Selector) -> t.Selector:
        return self.all(group)

    def any_other(self, group: t.Selector) -> t.Selector:
        return replace(group, pick="all", other=True)

    def yours(self, group: t.Selector) -> t.Selector:
        return on_side(self.all(group), "friendly")

    def theirs(self, group: t.Selector) -> t.Selector:
        return on_side(self.all(group), "enemy")

    def their_leader(self, leader: Token) -> t.Selector:
        return leader_of("enemy", self.vocabulary)

    def stock(self, resource: Token) -> t.Stock:
        return t.Stock(str(resource), "")

    def stock_of(self, resource: Token, who: t.Who) -> t.Stock:
        return t.Stock(str(resource), one_side(who))

    def in_play(self, group: t.Selector) -> t.Cards:
        return t.Cards(group)

    def in_zone(self, group: t.Selector, place: Place) -> t.Cards:
        zone, side = place
        if zone == "hand" and (group.picky or group.nouns != (ANY_CARD,)):
            raise Mistake('A hand is secret, so only its size counts. Write "cards in hand".')
        return t.Cards(on_side(group, side), zone)

    def in_their_zone(self, group: t.Selector, place: Place) -> Theirs:
        return Theirs(self.in_zone(group, place))

    def has(self, who: t.Who, bound: t.Bound | None, quantity: t.Quantity | Theirs) -> t.Has:
        side = one_side(who)
        if isinstance(quantity, Theirs):
            quantity = replace(quantity.cards, group=on_side(quantity.cards.group, "enemy"))
        if (quantity if isinstance(quantity, t.Stock) else quantity.group).side not in ("", side):
            raise Mistake(
                'The condition is about both players. Begin it with "If you have" for what is '
                'yours, or "If your opponent has" for what is theirs.'
            )
        if isinstance(quantity, t.Stock):
            quantity = replace(quantity, side=side)
        else:
            group = replace(quantity.group, other=quantity.group.other or bound is None)
            quantity = replace(quantity, group=on_side(group, side))
        return t.Has(quantity, bound or t.Bound(1, "more"))

    def is_(self, subject: t.Selector, state: str) -> t.Is:
        return t.Is(subject, state)


def _shared_words(one: t.Selector) -> set[str]:
    return {one.side, one.element, "other" * one.other, "adjacent" * one.adjacent} - {""}


def leader_of(side: t.Allegiance, vocabulary: Vocabulary) -> t.Selector:
    return t.Selector("all", (vocabulary.leader,), side, kinds=frozenset([vocabulary.leader]))


def on_side(group: t.Selector, side: t.Allegiance) -> t.Selector:
    if side and group.side not in ("", side):
        raise Mistake('Nothing is both "friendly" and "enemy". Keep one of them.')
    return replace(group, side=side or group.side)


def one_side(who: t.Who) -> t.Allegiance:
    if who == "everyone":
        raise Mistake('Count for one player: write "you have" or "your opponent has".')
    return SIDE_OF[who]
