"""The kinds of sentence: keywords, abilities, effects, and what goes on from the one before."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.limits import Limit, PlayOnly
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake


@dataclass(frozen=True)
class Keywords:
    keywords: tuple[t.Keyword, ...]


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Amendment:
    """`If you do, …`, `Otherwise, …` or `… instead`, which changes the effect before it."""

    def applied(self, previous: Effect | None) -> Effect:
        """It raises a `Mistake` if it cannot follow that."""
        raise NotImplementedError

    def quoted(self) -> tuple[Effect, ...]:
        """What it adds, for a refusal."""
        return ()


@dataclass(frozen=True)
class AsPlayed:
    """`Combo: …`, which happens as a spell is cast or as any other card arrives."""

    sentence: Effect | Amendment


@dataclass(frozen=True)
class Sequel:
    """`Then …`, which goes on from the sentence before it, whatever it says."""

    effect: Effect


Sentence: TypeAlias = (
    Keywords | Limit | PlayOnly | Amendment | AsPlayed | Sequel | t.Ambush | t.Ability | Effect
)


def worded(sentence: Sentence, say: Wording | RussianWording) -> str:
    """For a refusal to quote."""
    match sentence:
        case Keywords():
            text = t.Text(keywords=sentence.keywords)
        case t.Ambush():
            text = t.Text(ambushes=(sentence,))
        case t.Triggered() | t.Activated():
            text = t.Text(abilities=(sentence,))
        case AsPlayed():
            return worded(sentence.sentence, say)
        case Amendment():
            text = t.Text(effects=sentence.quoted())
        case Sequel():
            text = t.Text(effects=(sentence.effect,))
        case _:
            text = t.Text(effects=(sentence,) if isinstance(sentence, Effect) else ())
    return " ".join(say.paragraphs(text)).removesuffix(".")


def _keyword(game: Vocabulary, name: str, number: int | None = None) -> t.Keyword:
    numbered = game.keywords[name].numbered
    if numbered and number is None:
        raise Mistake("text.keyword_needs_number", keyword=name)
    if number is not None and not numbered:
        raise Mistake("text.keyword_takes_no_number", keyword=name)
    return t.Keyword(name, number)


def _plus(game: Vocabulary, name: str, signed: str) -> t.Keyword | None:
    """As in "Spell Damage +1". The game's own keywords do not add up, so they have no sign."""
    adds = name in game.defined and game.keywords[name].numbered and signed[1:].isdigit()
    return t.Keyword(name, int(signed)) if adds and signed[0] == "+" else None


def _missile(game: Vocabulary, name: str, figures: str, reach: int | None = None) -> t.Keyword:
    strengths = tuple(map(int, re.findall("[0-9]+", figures)))
    if len(strengths) != len(game.strengths):
        raise Mistake("text.keyword_needs_strengths", keyword=name)
    return t.Missile(name, None, strengths, reach)


def _paid_missile(game: Vocabulary, costs: t.Costs, missile: t.Keyword) -> Keywords:
    """The printed cards say that a shot closes its creature, as every shot does."""
    if costs != t.Costs(close=True):
        raise Mistake("text.missile_cost", keyword=missile.name)
    return Keywords((missile,))


def _triggered(game: Vocabulary, trigger: t.Trigger, effect: Effect) -> t.Triggered:
    return t.Triggered(trigger, (effect,))


def _amended(game: Vocabulary, effect: Effect, amendment: Amendment, span: Span) -> Effect | None:
    """After the last mode of a choice, it belongs to that mode."""
    modes = [one for one in span.parts[0][1].walk() if one.name == "modes"]
    if any(one.end == span.parts[0][1].end for one in modes):
        return None
    return amendment.applied(effect)


RULES = [
    Rule("sentence", Keywords, en="<keywords>", ru="<keywords>"),
    Rule(
        "sentence",
        t.Ambush,
        en="ambush <cost:NUMBER> <trigger>",
        ru="засада <cost:NUMBER> [:] <trigger>",
        needs=lambda game: game.has_ambushes,
    ),
    Rule(
        "sentence",
        _triggered,
        en=[
            "<trigger> (,|:|-) <effect>",
            "<trigger:named_trigger> (:|-|,) <effect>",
        ],
        ru=[
            "<trigger> [,|:|-] <effect>",
            "<trigger:named_trigger> (:|-) <effect>",
        ],
    ),
    Rule("sentence", _triggered, en="<trigger> <effect>", penalty=1),
    Rule(
        "sentence",
        lambda game, costs, effect: t.Activated(costs, (effect,)),
        en="<costs> : <effect>",
        ru="<costs> : <effect>",
    ),
    Rule("sentence", _paid_missile, en="<costs> : <missile>", ru="<costs> : <missile>"),
    Rule("sentence", en="[but|and] <amendment>", ru="[но|а] <amendment>"),
    Rule("sentence", Sequel, en="<_then> <effect>", ru="<_then> <effect>"),
    Rule("sentence", en="<effect>", ru="<effect>"),
    Rule("effect", en="<mode>|<choice>", ru="<mode>|<choice>"),
    Rule(
        "effect",
        _amended,
        en="<effect> <_but> <amendment>",
        ru="<effect> <_but> <amendment>",
        with_span=True,
    ),
    Rule("_but", en=";|,|-|[,|;] (and|but)", ru=";|,|-|[,|;] (и|а|но)"),
    Rule("consequence", en="<mode>|<choice>", ru="<mode>|<choice>"),
    Rule("part", en=r"\( <effect> \)", ru=r"\( <effect> \)"),
    Rule("mode", en="<part>", ru="<part>"),
    Rule("clause", en="<action>", ru="<action>"),
    # Keywords.
    Rule("keywords", lambda game, keyword: (keyword,), en="<keyword>", ru="<keyword>"),
    Rule(
        "keywords",
        lambda game, keywords, keyword: (*keywords, keyword),
        en="<keywords> (,|<_and>) <keyword>",
        ru="<keywords> (,|и) <keyword>",
    ),
    Rule("keyword", _keyword, en="<name:KEYWORD> [<NUMBER>]", ru="<name:KEYWORD> [<NUMBER>]"),
    Rule(
        "keyword", _plus, en="<name:KEYWORD> <SIGNED>", ru="<name:KEYWORD> <SIGNED>", borrowed=True
    ),
    Rule("keyword", en="<missile>", ru="<missile>"),
    Rule("keyword", lambda game, span: span.in_quotes("keyword"), ru="<_:QUOTED>", with_span=True),
    Rule("keyword_name", ru="<KEYWORD>|<MISSILE>"),
    Rule(
        "keyword_name",
        lambda game, span: span.in_quotes("keyword_name"),
        ru="<_:QUOTED>",
        with_span=True,
    ),
    Rule(
        "missile",
        _missile,
        en="<name:MISSILE> [for] <figures> [[,|[,] at|with] range <reach:NUMBER>]",
        ru="<name:MISSILE> [на] <figures> [[,] дальность <reach:NUMBER>]",
        needs=has_grid,
    ),
    Rule("figures", en="<STRENGTHS>|<SIZE>", ru="<STRENGTHS>|<SIZE>"),
]
