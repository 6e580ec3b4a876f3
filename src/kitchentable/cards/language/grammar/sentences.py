"""The kinds of sentence: keywords, abilities, effects, and what goes on from the one before."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.limits import Limit, PlayOnly
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Rule, has_grid
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

OF_A_FIGHT = (t.ATTACKS, "blocks", "defends", t.ATTACKED, t.BLOCKED, t.ATTACKS_ALONE, t.STRIKES)
OF_A_STATE = (t.WOUNDED, t.CLOSES, t.OPENS)


@dataclass(frozen=True)
class Keywords:
    keywords: tuple[t.Keyword, ...]
    statics: tuple[Effect, ...] = ()
    """What is listed with them as if it were one: "protection from Orcs"."""
    action: t.Activated | None = None
    """For "Close: Shot 1-2-2", the ability that it is if the next sentence goes on from it."""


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
            text = t.Text(keywords=sentence.keywords, statics=sentence.statics)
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
    if game.keywords[name].may_be_numbered:
        return t.Keyword(name, None if number == 1 else number)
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


def _triggered(
    game: Vocabulary, trigger: t.Trigger, effect: Effect, span: Span
) -> t.Triggered | None:
    (_, said), (_, done) = span.parts
    after = span.sentence.words[said.end].text
    if span.sentence.language == "ru" and said.end == done.start:
        if _lacks_its_object(said, done) or _begins_with_an_owner(span, done):
            return None
        if game.published and _begins_with_whose(span, said):
            return None
        if _shares_a_noun(said, done):
            raise Mistake("text.needs_a_comma", words=span.quoted)
    is_a_state = after != ":" and trigger.event in OF_A_FIGHT and _is_an_occasion(said)
    if is_a_state and effect.static_clauses(after_ability=False):
        raise Mistake("timing.for_the_fight", words=span.quoted)
    return t.Triggered(trigger, (effect,))


def _amended(game: Vocabulary, effect: Effect, amendment: Amendment, span: Span) -> Effect | None:
    """After the last mode of a choice, it belongs to that mode."""
    modes = [one for one in span.parts[0][1].walk() if one.name == "modes"]
    if any(one.end == span.parts[0][1].end for one in modes):
        return None
    return amendment.applied(effect)


def _is_an_occasion(trigger: Reading) -> bool:
    """As "при атаке" is, which may also mean "while it attacks"."""
    return any(one.name == "occasion" for one in trigger.walk())


def _lacks_its_object(trigger: Reading, effect: Reading) -> bool:
    """As "когда убивает" does, if "существо получает +1/+1" is taken for the effect."""
    first = [one.name for one in effect.walk() if one.start == effect.start]
    takes_one = event_of(trigger.value.event).passive and not trigger.value.other
    return bool(takes_one) and "described" in first and "adjective" not in first


def _begins_with_an_owner(span: Span, effect: Reading) -> bool:
    """In "при выходе существа противника получают…", the opponent is no subject."""
    players = (one for one in effect.walk() if one.name == "player" and one.start == effect.start)
    return any(span.agrees_at(one, "gent") and not span.agrees_at(one, "nomn") for one in players)


def _begins_with_whose(span: Span, trigger: Reading) -> bool:
    """In "при гибели существа получает…", the creature is the one that dies."""
    for one in span.sentence.before("opening", span.end):
        is_longer = one.start == trigger.start and trigger.end < one.end < span.end
        if is_longer and type(one.value) is t.Trigger and one.value.subject != THIS:
            verb = Reading("", one.end, one.end + 1, None)
            whose = Reading("", trigger.end, trigger.end + 1, None)
            is_one = span.agrees_at(verb, "sing") or span.agrees_at(verb, "INFN")
            if is_one and span.agrees_at(whose, "gent") and trigger.value.subject == THIS:
                return True
    return False


def _shares_a_noun(trigger: Reading, effect: Reading) -> bool:
    """In "когда умирает существо получает +1/+1", the creature may go with either verb."""
    first = {one.name: one for one in effect.walk() if one.start == effect.start}
    names = {one.name for one in trigger.walk()}
    if "watched" in names or "deeds" not in names or "pick" in first or "described" not in first:
        return False
    return "subject" in first and first["subject"].value.pick == "target"


def _trigger_last(
    game: Vocabulary, effect: Effect, trigger: t.Trigger, span: Span
) -> t.Triggered | None:
    """ "Gets +2/+0 when it attacks" may mean while it does, and "it" may be a card just named."""
    said = span.parts[1][1]
    if effect.static_clauses(after_ability=False) and trigger.event in (*OF_A_FIGHT, *OF_A_STATE):
        raise Mistake("timing.for_the_fight", words=span.quoted)
    by_name = any(one.name in ("this", "noun", "attached") for one in said.walk())
    if not by_name and trigger.subject == THIS:
        is_plural = any(word.stem == "they" for word in span.sentence.words[said.start : said.end])
        picked = [one for one in selectors_in((effect,)) if one.pick == "target"]
        if is_plural or (picked and trigger.event != t.ARRIVES):
            raise Mistake("text.it_after_another", words=span.quoted)
    return t.Triggered(trigger, (effect,))


def _secret(game: Vocabulary, **parts: object) -> None:
    raise Mistake("timing.secret" if game.has_ambushes else "timing.secret_without_ambush")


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
            "<trigger> [,|:|-|[,] =то] <effect>",
            "<trigger:named_trigger> (:|-) <effect>",
        ],
        with_span=True,
    ),
    Rule("sentence", _triggered, en="<trigger> <effect>", penalty=1, with_span=True),
    Rule("sentence", en="<trigger_last>", ru="<trigger_last>", penalty=1),
    Rule(
        "trigger_last",
        _trigger_last,
        en="<effect:mode> [,] <trigger>",
        ru="<effect:mode> [,] <trigger>",
        borrowed=True,
        with_span=True,
    ),
    # Magic puts these before a trigger, and they add nothing to it.
    Rule(
        "sentence",
        lambda game, sentence: sentence if isinstance(sentence, t.Triggered) else None,
        en="(landfall|heroic|constellation|magecraft|enrage|inspired|alliance|valiant) "
        "(-|:) <sentence>",
        borrowed=True,
    ),
    Rule("sentence", _secret, en="secret : <sentence>", ru="секрет : <sentence>", borrowed=True),
    Rule(
        "sentence",
        lambda game, costs, effect: t.Activated(costs, (effect,)),
        en="<costs> : <effect>",
        ru="<costs> : <effect>",
    ),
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
        "keyword",
        _plus,
        en="<name:KEYWORD> <SIGNED>",
        ru=["<name:KEYWORD> [:] <SIGNED>", "<SIGNED> [к] <name:KEYWORD>"],
        borrowed=True,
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
