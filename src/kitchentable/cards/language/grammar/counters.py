"""Naming counters, and the card that they are on: "two charge counters on it"."""

import re

from kitchentable.cards.language import morphology
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    counted_noun,
    dictionary,
    noun,
)
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.tree import PLAIN, Counter
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.problems import Mistake, excerpt

MOST_LETTERS = 40
STEPS = re.compile("[+-]?[0-9]+")


def label(counter: Counter, game: Vocabulary) -> str:
    """What stands before the word "counter"."""
    stats, named = counter.stats, dict(zip(game.stats, counter.stats, strict=False))
    if not stats:
        return counter.name + " mark" * counter.is_a_mark
    pair = game.dialect.pair or (game.stats[0], game.stats[-1])
    if _stats(game, *(named[stat] for stat in pair)) == stats:
        zero = "-0" if max(stats) <= 0 else "+0"
        return "/".join([f"{named[stat]:+}" if named[stat] else zero for stat in pair])
    changed = [(by, stat) for stat, by in named.items() if by]
    if len(changed) == 1:
        return f"{changed[0][0]:+} {game.term(changed[0][1])}"
    return "/".join([f"{by:+}" for by in stats])


def russian_label(counter: Counter, game: Vocabulary) -> str:
    """What stands after the word "жетон"."""
    if counter.is_a_mark:
        return f"метки {russian_mark(counter.name)}"
    if not counter.stats:
        usual = dictionary()["counters"].get(counter.name)
        return str(usual or (counter.name and f"«{counter.name}»"))
    changed = [(by, stat) for by, stat in zip(counter.stats, game.stats, strict=True) if by]
    if "/" in (english := label(counter, game)):
        return english
    return f"{changed[0][0]:+} {dictionary()['stats'][changed[0][1]][1]}"


def russian_mark(name: str) -> str:
    return str(dictionary()["marks"].get(name) or f"«{name}»")


def mark_named(game: Vocabulary, word: str) -> Counter | None:
    word = morphology.folded(word)
    fits = word.isalpha() and len(word) <= MOST_LETTERS and word not in ("a", "an", "all", "no")
    return Counter(word, is_a_mark=True) if fits else None


def event_of(counter: Counter, game: Vocabulary) -> str:
    """That of a card's getting one."""
    return f"gets {counted(1, english_counters(counter, Wording(game), 1))}"


def english_counters(counter: Counter, say: Wording, number: int | None) -> str:
    return f"{label(counter, say.vocabulary)} {'counter' if number == 1 else 'counters'}".strip()


def russian_counters(counter: Counter, game: Vocabulary, number: int | None) -> str:
    """In the accusative after a number, or with None in the genitive plural."""
    return f"{counted_noun('counter', number)} {russian_label(counter, game)}".strip()


def all_russian_counters(counter: Counter, game: Vocabulary) -> str:
    counters = noun("counter").form(ACCUSATIVE, plural=True)
    return f"все {counters} {russian_label(counter, game)}".strip()


def _stats(game: Vocabulary, first: int, last: int) -> tuple[int, ...]:
    """Of a "+1/+1" counter."""
    firsts = game.strengths or (game.dialect.pair or game.stats)[:1]
    return (*(first * (stat in firsts) for stat in game.stats[:-1]), last)


def _of_stats(game: Vocabulary, typed: str) -> Counter | None:
    numbers = tuple(map(int, STEPS.findall(typed.replace(" ", ""))))
    if "X" in typed or not any(numbers):
        return None
    if len(numbers) == 2:
        return Counter(stats=_stats(game, *numbers))
    if len(numbers) != len(game.stats) or game.strengths:
        wanted = "/".join([game.term(stat) for stat in game.stats])
        raise Mistake("change.all_stats", numbers=excerpt(typed), stats=wanted)
    return Counter(stats=numbers)


def _of_one_stat(game: Vocabulary, by: str, stat: str) -> Counter | None:
    if "X" in by or not int(by) or stat == "cost":
        return None
    named = (stat, *game.strengths) if stat == STRIKE else (stat,)
    return Counter(stats=tuple([int(by) * (one in named) for one in game.stats]))


def named(game: Vocabulary, word: str) -> Counter | None:
    """A usual name is the same counter in both languages, and any other in all its forms."""
    word = word.casefold()
    if not word.isalpha() or len(word) > MOST_LETTERS:
        return None
    if word.isascii():
        return Counter(word)
    for name, russian in dictionary()["counters"].items():
        if set(morphology.lemmas(russian)) & set(morphology.lemmas(word)):
            return Counter(name)
    lemmas = morphology.lemmas(word)
    own = morphology.folded(word) in lemmas or not morphology.is_in_the_dictionary(word)
    return Counter(morphology.folded(word) if own else lemmas[0])


def _bearer_it(game: Vocabulary, span: Span) -> Selector:
    """As in "This gets +1/+1 for each charge counter on it"."""
    of_this = span.earlier("this") or (span.earlier("_get") and not span.earlier("it"))
    return THIS if of_this and not names_another(span) else IT


RULES = [
    Rule("_counters", en="counters|markers", ru="жетоны|фишки|маркеры|счётчики"),
    Rule("counter", PLAIN, en="<_counters>", ru="<_counters>"),
    Rule(
        "counter",
        en="<counter_kind> (<_counters>|tokens)",
        ru=["<_counters> <counter_kind>", "<counter_kind:counter_stats> <_counters>"],
    ),
    Rule("counter", Counter("charge"), en="charges", ru="заряды", penalty=2),
    Rule("counter", Counter("ammo"), en="ammo", ru="патроны", penalty=2),
    Rule("counter_kind", en="<counter_stats>", ru="<counter_stats>"),
    Rule("counter_kind", named, en="<word:COUNTER_NAME>", ru="<word:COUNTER_NAME>|<word:QUOTED>"),
    Rule("counter_stats", _of_stats, en="<typed:CHANGES>", ru="<typed:CHANGES>"),
    Rule("counter_stats", _of_one_stat, en="<by:SIGNED> <STAT>", ru="<by:SIGNED> [к] <STAT>"),
    # One card that needs no choice, or a player.
    Rule("bearer", en="<known>", ru="<known>", penalty=1),
    Rule("bearer", _bearer_it, en="it", ru="он|она|оно", with_span=True),
    Rule(
        "bearer",
        lambda game: game.leader_of("friendly"),
        en="you|your <_leader>",
        ru="вы|ваш <_:LEADER>",
        needs=lambda game: game.has_life(game.leader),
    ),
    Rule(
        "bearer",
        lambda game: game.leader_of("enemy"),
        en="the enemy <_leader>",
        ru="вражеский <_:LEADER>",
        needs=lambda game: game.has_life(game.leader),
    ),
]
