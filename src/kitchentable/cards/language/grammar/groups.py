"""Describing cards: "closed enemy creature or hero with cost 3 or less"."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import Named, group_of, in_order
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.selectors import Bound, Selector, Who, on_side, owned_by
from kitchentable.cards.language.spec import Rule, has_grid
from kitchentable.cards.language.vocabulary import STRIKE, Group, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

Trait: TypeAlias = Selector | Filter
"""What some words say of a card. A selector here has no nouns."""
ANY = Selector("each")


class Described(NamedTuple):
    """A group, before it is known which of its words describe which noun."""

    nouns: tuple[Selector, ...]
    """Each with the words before it."""
    traits: tuple[Trait, ...] = ()
    """What follows them all."""
    listed: bool = False
    """The first two nouns are joined by "and"."""


def merged(group: Selector, trait: Trait) -> Selector:
    if isinstance(trait, Filter):
        trait = Selector("each", filters=(trait,))
    if group.element and trait.element not in ("", group.element):
        raise Mistake("text.two_elements", one=group.element, other=trait.element)
    return replace(
        on_side(group, trait.side) if trait.side else group,
        other=group.other or trait.other,
        adjacent=group.adjacent or trait.adjacent,
        element=group.element or trait.element,
        states=tuple(sorted({*group.states, *trait.states})),
        bounds=group.bounds + trait.bounds,
        keywords=group.keywords + trait.keywords,
        player=group.player or trait.player,
        filters=in_order(group.filters + trait.filters),
    )


@lru_cache(maxsize=4096)
def group(game: Vocabulary, described: Described) -> Selector:
    first, *later = described.nouns
    for one in later:
        if stray := sorted(_shared_words(one) - _shared_words(first)):
            raise Mistake("text.word_for_all_types", word=stray[0])
    after = ANY
    for trait in described.traits:
        after = merged(after, trait)
    shared = merged(first, after) if described.traits else first
    if first.nouns[0] in game.dialect.groups:
        meant = game.dialect.groups[first.nouns[0]]
        shared = replace(shared, other=shared.other or (meant.other and not first.adjacent))
    named = (
        Named(noun, one.states + after.states, one.adjectives + after.adjectives)
        for one in described.nouns
        for noun in _meaning(game, one.nouns[0]).nouns
    )
    return group_of(named, shared, game)


def _meaning(game: Vocabulary, noun: str) -> Group:
    return game.dialect.groups.get(noun) or Group((noun,))


def _shared_words(one: Selector) -> set[str]:
    words = {one.side, one.element, "other" * one.other, "adjacent" * one.adjacent, *one.keywords}
    return (words | {one.player or ""}) - {""}


def runs_on(span: Span) -> bool:
    """Whether the next word is on the same line, as a noun must be with its adjective."""
    return not any(word.starts_line for word in span.sentence.words[span.end : span.end + 1])


def _either(
    game: Vocabulary,
    one: Trait,
    listed: bool,
    other: Trait,
    noun: Selector,
    before: Trait = ANY,
) -> Described | None:
    """As in "attacking or blocking unit", for words that describe their own noun alone."""
    if any(_shared_words(merged(ANY, trait)) for trait in (one, other)):
        return None
    noun = merged(noun, before)
    return Described((merged(noun, one), merged(noun, other)), (), listed)


@lru_cache(maxsize=1024)
def _noun(game: Vocabulary, noun: str) -> Selector:
    meant = _meaning(game, noun)
    return Selector("each", (noun,), meant.side, keywords=meant.keywords)


@lru_cache(maxsize=4096)
def _with_adjective(game: Vocabulary, adjective: Trait, noun: Selector) -> Selector:
    return merged(noun, adjective)


def _another_noun(game: Vocabulary, nouns: Described, noun: Selector, listed: bool) -> Described:
    return Described((*nouns.nouns, noun), (), nouns.listed if nouns.nouns[1:] else listed)


def _qualified(game: Vocabulary, described: Described, qualifier: Trait) -> Described:
    return described._replace(traits=(*described.traits, qualifier))


def _stat(game: Vocabulary, stat: str, bound: Bound) -> Selector:
    if stat == STRIKE and game.strengths:
        named = [Reason("hint.words", words=game.term(strength)) for strength in game.strengths]
        raise Mistake("text.which_strength", strengths=named)
    return Selector("each", bounds=((stat, bound),))


def _controlled(game: Vocabulary, player: Who) -> Selector:
    return owned_by(ANY, player)


def _played(game: Vocabulary, player: Who, span: Span) -> Selector:
    """Only of a cost is "creatures you play" the same as "creatures you control"."""
    if not {"les", "more"}.intersection(word.stem for word in span.sentence.words[span.end :]):
        raise Mistake("unsupported.history")
    return owned_by(ANY, player)


def _less_than(game: Vocabulary, number: int) -> Bound:
    if number == 0:
        raise Mistake("text.less_than_zero")
    return Bound(number - 1, "less")


RULES = [
    Rule("group", group, en="<described>", ru="<described>"),
    Rule("described", en="<nouns>", ru="<nouns>"),
    Rule("described", _qualified, en="<described> <qualifier>", ru="<described> <qualifier>"),
    Rule("nouns", lambda game, noun: Described((noun,)), en="<noun>", ru="<noun>"),
    Rule(
        "nouns",
        _another_noun,
        en="<nouns> <listed:joiner> <noun>",
        ru="<nouns> <listed:joiner> [любой] <noun>",
    ),
    Rule(
        "nouns",
        _either,
        en="[<before:adjective>] <one:adjective> <listed:joiner> <other:adjective> <noun>",
        ru="[<before:adjective>] <one:adjective> <listed:joiner> <other:adjective> <noun>",
        borrowed=True,
        penalty=-1,  # In "Fire or Ice spell", the first class is no noun.
    ),
    Rule("joiner", False, en="or", ru="или|либо"),
    Rule("joiner", True, en="<_and>", ru="и"),
    Rule("noun", _noun, en="<NOUN>", ru="<NOUN>"),
    Rule("noun", _with_adjective, en="<adjective> <noun>", ru="<adjective> <noun>"),
    Rule(
        "noun",
        _with_adjective,
        en="<noun> <adjective:attribute>",
        ru="<noun> <adjective:attribute>",
    ),
    # Before the noun.
    Rule("adjective", replace(ANY, side="friendly"), en="friendly", ru=["дружественный", "ваш"]),
    Rule("adjective", replace(ANY, side="enemy"), en="enemy", ru="вражеский"),
    Rule("adjective", replace(ANY, other=True), en="other", ru="другой"),
    Rule(
        "adjective",
        replace(ANY, adjacent=True),
        en="adjacent|neighbouring|neighboring",
        ru="соседний|стоящий рядом|рядом стоящий",
        needs=has_grid,
    ),
    Rule(
        "adjective",
        lambda game, state: Selector("each", states=(state,)),
        en="<STATE>",
        ru="<STATE>",
    ),
    Rule(
        "adjective",
        lambda game, element: Selector("each", element=element),
        en="<ELEMENT>",
        ru="<ELEMENT>",
    ),
    # After it.
    Rule("qualifier", lambda game, element: Selector("each", element=element), ru="<ELEMENT/gent>"),
    Rule("qualifier", _controlled, en="<player:controller> controls", ru="<player:owner>"),
    Rule("qualifier", replace(ANY, side="enemy"), en="you don't control", borrowed=True),
    Rule("qualifier", _played, en="<player:controller> plays", borrowed=True, with_span=True),
    Rule("qualifier", en="with <traits>", ru="<traits>"),
    Rule(
        "qualifier",
        lambda game, bound: _stat(game, "cost", bound),
        en="(that costs|costing) <bound:any_bound>",
        ru="=стоимостью <bound:any_bound>",
        borrowed=True,
    ),
    Rule("traits", lambda game, trait: merged(ANY, trait), en="<trait>", ru="с <trait>"),
    Rule(
        "traits",
        lambda game, traits, trait: merged(traits, trait),
        en="<traits> <_and> <trait>",
        ru="<traits> (и [с]|,) <trait>",
    ),
    Rule(
        "trait",
        _stat,
        en=["<STAT> <bound:any_bound>", "<bound:any_bound> <STAT>"],
        ru=["[запасом] <STAT> <bound:any_bound>", "<bound:any_bound> <STAT>"],
    ),
    Rule(
        "trait",
        lambda game, keyword: Selector("each", keywords=(keyword,)),
        en=["<KEYWORD>", "<keyword:MISSILE>"],
        ru="[способностью] <keyword:keyword_name>",
    ),
    Rule("any_bound", en="<bound>", ru="<bound>"),
    Rule("any_bound", Bound, en="<NUMBER>", ru="<NUMBER>"),
    Rule("bound", Bound, en="exactly <NUMBER>", ru="ровно <NUMBER>"),
    Rule(
        "bound",
        lambda game, number: Bound(number, "more"),
        en=["<NUMBER> or (more|greater|higher)", "at least <NUMBER>"],
        ru=[
            "<NUMBER> (или|и) (больше|более|выше)",
            "(не (меньше|менее|ниже)|хотя бы|как минимум) <NUMBER>",
        ],
    ),
    Rule(
        "bound",
        lambda game, number: Bound(number, "less"),
        en=["<NUMBER> or (less|lower)", "at most <NUMBER>"],
        ru=["<NUMBER> (или|и) (меньше|менее|ниже)", "не (больше|более|выше) [чем] <NUMBER>"],
    ),
    Rule(
        "bound",
        lambda game, number: Bound(number + 1, "more"),
        en="more than <NUMBER>",
        ru="(больше|более|выше) [чем] <NUMBER>",
    ),
    Rule("bound", _less_than, en="less than <NUMBER>", ru="(меньше|менее|ниже) [чем] <NUMBER>"),
]
