"""Which words describe which noun, in a phrase with several: "closed enemy creature or hero".

A word of state, a class, or any filter that stands before its noun describes that noun only. A
trait describes each noun that can have it. Every other word describes them all.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.vocabulary import Vocabulary


class Named(NamedTuple):
    noun: str
    states: Iterable[str] = ()
    adjectives: Iterable[Filter] = ()


def in_order(filters: Iterable[Filter]) -> tuple[Filter, ...]:
    """So that the order in which they were typed makes no difference to the tree."""
    return tuple(sorted(set(filters), key=repr))


def group_of(named: Iterable[Named], shared: Selector, vocabulary: Vocabulary) -> Selector:
    """Some nouns, with the side, element and traits of `shared`."""
    distinct = dict.fromkeys(
        (noun, tuple(sorted(set(states))), in_order(own)) for noun, states, own in named
    )
    kinds = frozenset().union(*(vocabulary.kinds_of(noun) for noun, _, _ in distinct))
    following = [one for one in shared.filters if not one.precedes]

    def member(noun: str, states: tuple[str, ...], adjectives: tuple[Filter, ...]) -> Selector:
        own, having = vocabulary.kinds_of(noun), vocabulary.having

        def describes(able: frozenset[str]) -> bool:
            return bool(own & able) or not kinds & able

        fitting = [one for one in following if describes(one.fitting(vocabulary))]
        return Selector(
            "each",
            (noun,),
            states=states,
            element=shared.element,
            bounds=tuple(pair for pair in shared.bounds if describes(having(pair[0]))),
            keywords=tuple(word for word in shared.keywords if describes(having(word))),
            filters=in_order([*adjectives, *fitting]),
            kinds=own,
        )

    # The traits are worded last, so the nouns that they describe go next to them.
    members = sorted((member(*one) for one in distinct), key=_traits)
    alike = len({(m.states, m.bounds, m.keywords, m.filters) for m in members}) == 1
    return replace(
        shared,
        nouns=tuple(m.nouns[0] for m in members),
        kinds=kinds,
        states=tuple(sorted({state for m in members for state in m.states})),
        filters=in_order(one for m in members for one in m.filters),
        members=() if alike else tuple(members),
    )


def _traits(member: Selector) -> int:
    return len(member.bounds + member.keywords) + len(member.filters) - len(member.adjectives)


def all_in_state(group: Selector, state: str, vocabulary: Vocabulary) -> Selector:
    named = [Named(one.nouns[0], (*one.states, state), one.adjectives) for one in group.by_noun()]
    return group_of(named, group, vocabulary)


def with_filter(group: Selector, extra: Filter, vocabulary: Vocabulary) -> Selector:
    """As if its words had followed the group's."""
    own = (extra,) * extra.precedes
    named = [Named(one.nouns[0], one.states, one.adjectives + own) for one in group.by_noun()]
    return group_of(named, replace(group, filters=(*group.filters, extra)), vocabulary)
