"""Describing cards: "closed enemy creature or hero with cost 3 or less"."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import Named, group_of, in_order
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.selectors import Bound, Selector, Who, on_side, owned_by
from kitchentable.cards.language.spec import Rule, has_grid, has_life
from kitchentable.cards.language.vocabulary import STRIKE, Group, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

Trait: TypeAlias = Selector | Filter
"""What some words say of a card. A selector here has no nouns."""
ANY = Selector("each")
FLYING = "Flying"


class Described(NamedTuple):
    """A group, before it is known which of its words describe which noun."""

    nouns: tuple[Selector, ...]
    """Each with the words before it."""
    traits: tuple[Trait, ...] = ()
    """What follows them all."""
    listed: bool = False
    """The first two nouns are joined by "and"."""
    closed: bool = False
    """Nothing that follows could be said to describe them all."""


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
        if stray := [f.english(Wording(game), False) for f in _following(one) - _following(first)]:
            raise Mistake("text.word_for_all_types", word=min(stray))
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
    words |= {f"{stat} {bound.number}" for stat, bound in one.bounds}
    return (words | {one.player or ""}) - {""}


def _following(one: Selector) -> set[Filter]:
    return {trait for trait in one.filters if not trait.precedes}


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


def _with_an_article(game: Vocabulary, nouns: Described, noun: Selector) -> Described | None:
    """In "an enemy creature or a hero", the hero may be anyone's."""
    first = nouns.nouns[0]
    if _shared_words(first) - ({first.side} if noun.side else set()) - _shared_words(noun):
        return None
    return _another_noun(game, nouns, noun, listed=False)


def _several_nouns(
    game: Vocabulary,
    nouns: Described,
    second: Selector,
    listed: bool,
    noun: Selector,
    third: Selector | None = None,
) -> Described:
    return Described((*nouns.nouns, second, *filter(None, [third]), noun), (), listed)


def _keyword_before(game: Vocabulary, keyword: str, span: Span) -> Selector | None:
    """As in "flying creatures" and "a Taunt minion"."""
    adjectival = span.sentence.language == "en" or span.begins_with("PRTF")
    plain = all(word.shape == "NAME" and "'" not in word.text for word in span.words)
    return Selector("each", keywords=(keyword,)) if adjectival and plain and runs_on(span) else None


def _qualified(game: Vocabulary, described: Described, qualifier: Trait) -> Described | None:
    if described.closed:
        return None
    return described._replace(traits=(*described.traits, qualifier))


def check_stat(game: Vocabulary, stat: str) -> None:
    """For one that cards are picked by."""
    if stat == STRIKE and game.strengths:
        named = [Reason("hint.words", words=game.term(strength)) for strength in game.strengths]
        raise Mistake("text.which_strength", strengths=named)


def with_stat(game: Vocabulary, stat: str, bound: Bound) -> Selector:
    check_stat(game, stat)
    return Selector("each", bounds=((stat, bound),))


def _owned(game: Vocabulary, player: Who, span: Span) -> Selector | None:
    """On a published card, "в ряду противника" says whose the row is."""
    return None if game.published and span.follows("ряду") else _controlled(game, player)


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
    Rule(
        "nouns",
        _with_an_article,
        en=["<nouns> or <_article> <noun>", "<nouns> or <noun:one_leader>"],
        ru="<nouns> (или|либо) <_article> <noun>",
        borrowed=True,
    ),
    Rule("_article", en="a|target", ru="выбранный", borrowed=True),
    Rule(
        "one_leader",
        lambda game, side: Selector("each", (game.leader,), side),
        en=["<side:leaders_side> <_leader>", "<side:an_opponent>"],
        needs=has_life,
        borrowed=True,
    ),
    Rule("leaders_side", "friendly", en="your", borrowed=True),
    Rule("leaders_side", "enemy", en="the enemy|your opponent <_of>", borrowed=True),
    Rule("an_opponent", "enemy", en="[a|target|your] opponent", borrowed=True),
    Rule(
        "nouns",
        _several_nouns,
        en="<nouns> , <second:noun> [, <third:noun>] [,] <listed:joiner> <noun>",
        ru="<nouns> , <second:noun> [, <third:noun>] <listed:joiner> <noun>",
        penalty=1,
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
    Rule("NOUN", lambda game: game.term("creature"), en="guy|dude", borrowed=True),
    # Before the noun.
    Rule("adjective", replace(ANY, side="friendly"), en="friendly", ru=["дружественный", "ваш"]),
    Rule("adjective", replace(ANY, side="enemy"), en="enemy", ru="вражеский"),
    Rule("adjective", replace(ANY, other=True), en="<_other>", ru="<_other>"),
    Rule("_other", en="other", ru="другой|остальной|прочий"),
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
    Rule("adjective", _keyword_before, en="<KEYWORD>", ru="<KEYWORD>", with_span=True, penalty=1),
    Rule(
        "adjective",
        Selector("each", keywords=(FLYING,)),
        ru="летающий|летучий",
        needs=lambda game: FLYING in game.keywords,
        borrowed=True,
    ),
    Rule(
        "adjective",
        replace(ANY, side="enemy"),
        en="opposing|hostile",
        ru="чужой|неприятельский",
        borrowed=True,
    ),
    Rule(
        "adjective",
        lambda game, number: with_stat(game, "cost", Bound(number)),
        en="<NUMBER> - cost",
        borrowed=True,
    ),
    # After it.
    Rule("qualifier", lambda game, element: Selector("each", element=element), ru="<ELEMENT/gent>"),
    Rule("qualifier", _controlled, en="<player:controller> controls"),
    Rule("qualifier", _owned, ru="<player:owner>", with_span=True),
    Rule("qualifier", replace(ANY, side="enemy"), en="you don't control", borrowed=True),
    Rule("qualifier", _played, en="<player:controller> plays", borrowed=True, with_span=True),
    Rule("qualifier", en="with <traits>", ru="<traits>"),
    Rule(
        "qualifier",
        lambda game, bound: with_stat(game, "cost", bound),
        en="(that costs|costing) <bound:any_bound>",
        ru="=стоимостью <bound:any_bound>",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        en="((that|which|who) has|having) <traits>",
        ru="[,] (имеющий|обладающий|у которых [есть]) <traits:trait> [,]",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        with_stat,
        en="whose <STAT> is <bound:any_bound>",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        lambda game, state: Selector("each", states=(state,)),
        en="(that|which|who) (is|'s) [already] <STATE>",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        _controlled,
        en=["(that|which) <player:controller> controls", "under <player:whose> control"],
        ru=", которых <player:controller> контролируете [,]",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        ANY,
        en="in play|on the (battlefield|board)",
        ru="в =игре|на =столе",
        penalty=3,
    ),
    Rule("qualifier", replace(ANY, side="enemy"), ru="=врага|=неприятеля", penalty=1),
    Rule("traits", lambda game, trait: merged(ANY, trait), en="<trait>", ru="с <trait>"),
    Rule(
        "traits",
        lambda game, traits, trait: merged(traits, trait),
        en="<traits> <_and> <trait>",
        ru="<traits> (и [с]|,) <trait>",
    ),
    Rule(
        "trait",
        with_stat,
        en=[
            "<STAT> <bound:any_bound>",
            "[a] <STAT> of <bound:any_bound>",
            "<bound:any_bound> <STAT>",
        ],
        ru=["[запасом] <STAT> <bound:any_bound>", "<bound:any_bound> <STAT>"],
    ),
    Rule(
        "trait",
        lambda game, keyword: Selector("each", keywords=(keyword,)),
        en=["<KEYWORD>", "<keyword:MISSILE>"],
        ru="[способностью] <keyword:keyword_name>",
    ),
    Rule(
        "trait",
        lambda game, stat, number, way: with_stat(game, stat, Bound(number, way)),
        en="<NUMBER> <STAT> <way:or_beyond>",
        ru="<NUMBER> <STAT> <way:or_beyond>",
        borrowed=True,
    ),
    Rule(
        "qualifier",
        lambda game, number, way="": with_stat(game, "cost", Bound(number, way)),
        en="(that costs|costing|with cost|with a cost of) <NUMBER> <_:RESOURCE> [<way:or_beyond>]",
        ru="[с] =стоимостью <NUMBER> <_:RESOURCE> [<way:or_beyond>]",
        borrowed=True,
    ),
    Rule(
        "or_beyond",
        "more",
        en="or (more|greater|higher)",
        ru="(или|и) (больше|более|выше)",
        borrowed=True,
    ),
    Rule(
        "or_beyond", "less", en="or (less|lower)", ru="(или|и) (меньше|менее|ниже)", borrowed=True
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
