"""Which words describe which noun, in a phrase with several: "closed enemy creature or hero".

A word of state describes its own noun only. A trait describes each noun that can have it. Every
other word describes them all.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.vocabulary import Vocabulary


class Named(NamedTuple):
    noun: str
    states: Iterable[str] = ()


def group_of(named: Iterable[Named], shared: Selector, vocabulary: Vocabulary) -> Selector:
    """Some nouns, with the side, element and traits of `shared`."""
    distinct = dict.fromkeys((noun, tuple(sorted(set(states)))) for noun, states in named)
    kinds = frozenset().union(*(vocabulary.kinds_of(noun) for noun, _ in distinct))

    def describes(trait: str, own: frozenset[str]) -> bool:
        having = vocabulary.having(trait)
        return bool(own & having) or not kinds & having

    def member(noun: str, states: tuple[str, ...]) -> Selector:
        own = vocabulary.kinds_of(noun)
        return Selector(
            "each",
            (noun,),
            states=states,
            element=shared.element,
            bounds=tuple(pair for pair in shared.bounds if describes(pair[0], own)),
            keywords=tuple(word for word in shared.keywords if describes(word, own)),
            kinds=own,
        )

    # The traits are worded last, so the nouns that they describe go next to them.
    members = sorted((member(*one) for one in distinct), key=lambda m: len(m.bounds + m.keywords))
    alike = len({(m.states, m.bounds, m.keywords) for m in members}) == 1
    return replace(
        shared,
        nouns=tuple(m.nouns[0] for m in members),
        kinds=kinds,
        states=tuple(sorted({state for m in members for state in m.states})),
        members=() if alike else tuple(members),
    )


def all_in_state(group: Selector, state: str, vocabulary: Vocabulary) -> Selector:
    named = [Named(one.nouns[0], (*one.states, state)) for one in group.by_noun()]
    return group_of(named, group, vocabulary)
