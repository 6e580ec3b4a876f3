"""Abilities as they are said without a colon or a trigger: "tap to…", "…every turn"."""

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.groups import Described
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import picked
from kitchentable.cards.language.grammar.sentences import Keywords
from kitchentable.cards.language.grammar.triggers import either
from kitchentable.cards.language.selectors import THIS, Pick, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary

COUNTED_BY_THE_TURN = ("modifier", "damage_command", "quota", "cost_change", "keyword", "_may")
"""With one of these, "each turn" says how often something holds or may be done."""


def _every_turn(game: Vocabulary, effect: Effect, span: Span) -> t.Triggered | None:
    if any(map(span.has, (*COUNTED_BY_THE_TURN, "trigger", "moment_ahead"))):
        return None
    return t.Triggered(at(game, "friendly"), (effect,))


def _different(
    game: Vocabulary, count: int, described: Described, span: Span, pick: Pick = "target"
) -> Selector | None:
    """Those picked together always are. "A different creature" is not the same as "a creature"."""
    several = count != 1 or span.has("up_to")
    return picked(game, span, described, pick, count) if several else None


def _while_in_play(game: Vocabulary, effect: Effect) -> Effect | None:
    return effect if effect.static_clauses(after_ability=False) else None


def _labelled(game: Vocabulary, sentence: object) -> object:
    holds = isinstance(sentence, Effect) and sentence.static_clauses(after_ability=False)
    return sentence if holds or isinstance(sentence, t.Triggered | Keywords) else None


def _person(game: Vocabulary, span: Span) -> Selector | None:
    """In "Whenever you draw a card, he gets +1/+1" there is nobody else for "he" to be."""
    nouns = (*span.earlier("NOUN"), *span.earlier("class"))
    things = all(noun in (ANY_CARD, *game.instants) for noun in nouns)
    others = span.earlier("attached") or span.earlier("token")
    return THIS if set(span.earlier("doer")) == {"you"} and things and not others else None


RULES = [
    Rule(
        "sentence",
        _labelled,
        en="(passive|ongoing|constant|continuous|static) [effect|ability] (:|-) <sentence>",
        borrowed=True,
    ),
    Rule("named_trigger", lambda game: at(game, "friendly"), en="upkeep|turn start", borrowed=True),
    Rule(
        "named_trigger",
        either,
        en="<first:named_trigger> (and|or|/) <second:named_trigger>",
        borrowed=True,
    ),
    Rule("known", _person, en="=he|=she|=him", penalty=-1, borrowed=True, with_span=True),
    Rule(
        "sentence",
        lambda game, costs, effect: t.Activated(costs, (effect,)),
        en="[<_can_use>] <costs> <_in_order_to> <effect>",
        penalty=1,
        borrowed=True,
    ),
    Rule(
        "sentence",
        lambda game, costs, effect: t.Activated(costs, (effect,)) if costs.close else None,
        en="<costs> (-|- >|=) <effect>",
        penalty=2,
        borrowed=True,
    ),
    Rule("_can_use", en="(you|<_:this>|it|he|she) (can|may)", borrowed=True),
    Rule("_in_order_to", en="[in order] to", borrowed=True),
    Rule(
        "cost",
        lambda game, span: (
            None
            if span.earlier("NOUN")
            else span.sentence.whole("cost", f"{span.words[0].text} this")
        ),
        en="(close|sacrifice) (it|him|her|me)",
        penalty=-1,
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "sentence",
        _every_turn,
        en=["<_every_turn> [,|:] <effect>", "<effect:mode> <_every_turn>"],
        penalty=6,
        borrowed=True,
        with_span=True,
    ),
    Rule("_every_turn", en="(each|per) (turn|round)|[on] each of your turns", borrowed=True),
    Rule(
        "chosen",
        _different,
        en="<count> (different|separate) [<pick>] <described>",
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "sentence",
        _while_in_play,
        en=["<_while_in_play> [,] <effect>", "<effect> <_while_in_play>"],
        penalty=-1,
        borrowed=True,
    ),
    Rule(
        "_while_in_play",
        en="(while|as long as) (<_:this> (is|remains) (<_in_play>|alive|out)|<_in_play>)",
        borrowed=True,
    ),
]
