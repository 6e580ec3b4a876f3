"""Describing a token: "1/1 Wolf creature with Dash", "Волка 1/1"."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from kitchentable.cards.language import morphology
from kitchentable.cards.language.checks import MOST_NAME, Checker
from kitchentable.cards.language.english import Wording, keyword
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.tree import Keyword, Text, Token
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import singular, split_words, stem
from kitchentable.core.errors import Reason, listed
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.verbs.pieces.change import stats_of

NAMELESS = "Token"
# A name that ran into one of these would swallow the rest of its sentence.
NEVER_IN_A_NAME = {
    *("and", "then", "with", "for", "or", "if", "when", "to", "from", "a", "an", "each", "all"),
    *("target", "random", "another", "other", "your", "friendly", "enemy", "open", "closed"),
    *("tapped", "untapped", "attacking", "blocking", "legendary", "creature", "character"),
    *("creatures", "characters", "whenever", "token", "tokens"),
}
NEVER_IN_A_RUSSIAN_NAME = {"копия", "фишка", "токен", "жетон", "карта", "существо", "юнит", "ход"}
COLOURS = ("white", "blue", "black", "red", "green", "colorless", "colourless")


class Described(NamedTuple):
    """A token, before it is known whether its name is a plural."""

    size: str
    words: tuple[str, ...] = ()
    kind: str | None = None
    """Without one, an English name has nothing to end it."""
    abilities: Text = Text()
    closed: bool = False
    called: tuple[str, ...] = ()


def token_of(game: Vocabulary, described: Described, plural: bool = False) -> Token:
    words, (keywords, text) = described.words, split(described.abilities)
    if words and described.kind is None:
        words = _name_alone(game, words, plural)
    name = " ".join([word.capitalize() for word in (*described.called, *words)]) or NAMELESS
    stats = stats_of(game, described.size, 1)
    if game.strengths:  # It has one move.
        stats = (*stats[:-2], 1, stats[-1])
    return Token(name, described.kind or game.summoned[0], stats, keywords, text)


def split(abilities: Text) -> tuple[tuple[Keyword, ...], Text | None]:
    text = replace(abilities, keywords=())
    return abilities.keywords, None if text == Text() else text


def size_of(game: Vocabulary, stats: tuple[int, ...]) -> str:
    return "/".join(map(str, (stats[0], stats[-1]) if game.strengths else stats))


def in_english(say: Wording, token: Token, number: int | None) -> str:
    name = "" if token.name == NAMELESS else f" {token.name}"
    words = f"{size_of(say.vocabulary, token.stats)}{name} {say.noun(token.kind, number)}"
    return words + english_abilities(say, token.keywords, token.text)


def english_abilities(say: Wording, keywords: tuple[Keyword, ...], text: Text | None) -> str:
    parts = [keyword(word) for word in keywords]
    if text:
        parts.append(f'"{say.text(text).removesuffix(".")}"')
    return f" with {listed(parts, 'and')}" if parts else ""


def in_russian(say: RussianWording, token: Token) -> str:
    """What follows its type."""
    name = say.words["summoned"].get(token.name, token.name)
    words = f"«{name}» " * (token.name != NAMELESS) + size_of(say.vocabulary, token.stats)
    return words + russian_abilities(say, token.keywords, token.text)


def russian_abilities(say: RussianWording, keywords: tuple[Keyword, ...], text: Text | None) -> str:
    parts = [say.keyword(word) for word in keywords]
    if text:
        parts.append(" ".join(say.paragraphs(text)).removesuffix("."))
    return f" {say.having(parts)}" if parts else ""


def check_token(checker: Checker, token: Token, words: str) -> None:
    name, game = excerpt(token.name), checker.vocabulary
    checker.given_keywords(token.keywords)
    if token.stats[-1] == 0:
        checker.refuse(Reason("summon.no_life", name=name, stat=game.term(game.stats[-1])))
    if len(token.name) > MOST_NAME:
        checker.refuse(Reason("summon.long_name", name=name, most=MOST_NAME))
    if token.text:
        picked, checker.picked = checker.picked, frozenset([token.kind])
        checker.quoted(token.text, words)
        checker.picked = picked


def _name_word(game: Vocabulary, name: str, words: tuple[str, ...] = ()) -> object:
    is_a_type = stem(name) in game.summoned
    if words and name in ("u", "ur", "my", "every", "each", "per", "til", "till"):
        return None
    if name.casefold() in NEVER_IN_A_NAME or is_a_type:
        if words or is_a_type:
            return None
        raise Mistake("summon.unclear_name", name=name, type=game.summoned[0])
    return (*words, name)


def _two_colours(game: Vocabulary, words: tuple[str, ...], name: str) -> object:
    return (*words, name) if words[-1] in COLOURS and name in COLOURS else None


def _quoted_name(game: Vocabulary, quoted: str) -> tuple[str, ...] | None:
    words = split_words(quoted)
    if not words or any(word.shape != "NAME" and word.stem != "'" for word in words):
        return None
    return _translated(quoted)


def _translated(name: str) -> tuple[str, ...]:
    pairs = dictionary()["summoned"].items()
    english = {morphology.folded(russian): word for word, russian in pairs}
    return tuple(english.get(morphology.folded(name), name).split())


def _russian_name(game: Vocabulary, span: Span) -> tuple[str, ...] | None:
    """With no quotes round it, a name must not hold a word of the rules: "закрытого Волка"."""
    *before, last = span.words
    if any(word.text.isascii() for word in span.words):
        return None
    words = morphology.as_a_name([word.text for word in span.words])
    if not words or any(span.sentence.knows(word) and word.text.islower() for word in before):
        return None
    lemmas = {lemma for word in span.words for lemma in morphology.lemmas(word.text)}
    of_a_type = span.sentence.whole("SUMMONED", last.text)
    if of_a_type or lemmas & NEVER_IN_A_RUSSIAN_NAME:
        return None
    return _translated(" ".join(words))


def _name_alone(game: Vocabulary, words: tuple[str, ...], plural: bool) -> tuple[str, ...]:
    """With no type to end it, a name could swallow rules: "a 1/1 Wolf until end of turn"."""
    noun = game.term("creature")
    nouns = [noun, *game.dialect.synonyms.get(noun, ())]
    if len(words) > 1 and stem(words[-1]) in nouns:
        words, plural = words[:-1], False
    typed, own = " ".join(words), [word for word in words if word not in COLOURS]
    signs = "|".join([FOREIGN_KEYWORDS, "cop(y|ies)", *game.keywords])
    in_small_letters = len(own) > 1 and not all(word[0].isupper() for word in own)
    if in_small_letters or re.search(rf"(?i)\b({signs})\b", typed):
        raise Mistake("summon.unclear_name", name=excerpt(typed), type=game.summoned[0])
    return (*words[:-1], singular(words[-1])) if plural else words


def _in_russian(
    game: Vocabulary, size: str, words: tuple[str, ...] = (), kind: str = ""
) -> Described:
    return Described(size, words, kind or game.summoned[0])


def _size(game: Vocabulary, numbers: tuple[tuple[str, int], ...]) -> str | None:
    """From "2 ST / 1 AG / 2 EN", or "2 attack and 3 health"."""
    named = dict(numbers)
    for stats in (game.stats, game.dialect.pair, ("strike", "life")):
        if len(numbers) == len(stats) and named.keys() == set(stats):
            return "/".join([str(named[stat]) for stat in stats])
    return None


def _with(game: Vocabulary, token: Described, abilities: Text) -> Described | None:
    return token._replace(abilities=token.abilities.plus(abilities))


def _quoted_abilities(game: Vocabulary, quoted: str) -> Text:
    return parse_quoted(quoted, game)


RULES = [
    Rule("token", Described, en="<size:token_size> [<words:token_name>] <kind:SUMMONED>"),
    Rule(
        "token",
        Described,
        en=[
            "<size:token_size> [<words:token_name>]",
            "<words:token_name> [<kind:SUMMONED>] [with] <size:token_size>",
            "<kind:SUMMONED> [with] <size:token_size>",
        ],
        penalty=1,
    ),
    Rule(
        "token",
        _in_russian,
        ru=[
            "<kind:token_kind> [<words:token_name>] <size:token_size>",
            "<words:token_name> [<kind:token_kind>] <size:token_size>",
            "[<kind:token_kind>] <size:token_size> <words:token_name>",
            "<size:token_size> [<kind:token_kind> [<words:token_name>]]",
        ],
    ),
    Rule("token_kind", ru="[фишку|токен|жетон] <SUMMONED>"),
    Rule("token_kind", lambda game: game.summoned[0], ru="фишку|токен|жетон|<_:any_creature>"),
    Rule("any_creature", ru="[фишку|токен] (существо|юнит|боец)", borrowed=True),
    Rule(
        "token",
        lambda game, token: token._replace(closed=True),
        en=["<_comes_closed> <token>", "<token> [that (enters|is) [play]] <_comes_closed>"],
        ru=["<token> <_comes_closed>", "<_comes_closed> <token>"],
    ),
    Rule(
        "token",
        lambda game, size, words, kind=None: Described(size, words, kind, closed=True),
        en="<size:token_size> <_comes_closed> <words:token_name> [<kind:SUMMONED>]",
        borrowed=True,
    ),
    Rule(
        "token",
        _with,
        en="<token> (with|that has|which has|having) <abilities:token_abilities>",
        ru="<token> с [способностью|особенностью|текстом] <abilities:token_abilities>",
    ),
    Rule(
        "token",
        en="<token> (with no|without) abilities",
        ru="<token> без (способностей|особенностей|свойств)",
        borrowed=True,
    ),
    Rule(
        "token",
        lambda game, token, called: token._replace(called=called),
        en="<token> (named|called) <called:token_name>",
        ru="<token> (с именем|по имени|под названием) <called:token_name>",
        borrowed=True,
    ),
    Rule("token_abilities", en="<token_ability>", ru="<token_ability>"),
    Rule(
        "token_abilities",
        lambda game, first, second: first.plus(second),
        en="<first:token_abilities> (,|<_and>) <second:token_ability>",
        ru="<first:token_abilities> (,|и) <second:token_ability>",
    ),
    Rule("token_ability", lambda game, keyword: Text((keyword,)), en="<keyword>", ru="<keyword>"),
    Rule("token_ability", _quoted_abilities, en="<QUOTED>", ru="<QUOTED>", penalty=1),
    Rule("token_size", en="<SIZE>", ru="<SIZE>"),
    Rule(
        "token_size",
        _size,
        en="<numbers:token_stats>",
        ru="[с] <numbers:token_stats>",
        borrowed=True,
    ),
    Rule(
        "token_stats",
        lambda game, number, stat, numbers=(): (*numbers, (stat, number)),
        en="[<numbers:token_stats> [/|,|<_and>]] <NUMBER> <STAT>",
        ru="[<numbers:token_stats> [/|,|и]] (<NUMBER> <STAT>|<STAT> <NUMBER>)",
        borrowed=True,
    ),
    Rule("token_name", _name_word, en="[<words:token_name>] <NAME>"),
    Rule("token_name", _two_colours, en="<words:token_name> and <NAME>", borrowed=True),
    Rule(
        "token_name",
        lambda game, words: (*words[:-1], f"{words[-1]}'s"),
        en="<words:token_name> 's",
        borrowed=True,
    ),
    Rule("token_name", _quoted_name, ru="<QUOTED>"),
    Rule(
        "token_name",
        _russian_name,
        ru="<_:NAME> [<_:NAME> [<_:NAME>]]",
        penalty=1,
        with_span=True,
    ),
]
