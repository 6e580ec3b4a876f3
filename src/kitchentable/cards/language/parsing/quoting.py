"""A refusal quotes standard wordings and examples, which for a Russian text are in Russian."""

from collections.abc import Mapping
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording, capital
from kitchentable.cards.language.grammar.sentences import worded
from kitchentable.cards.language.parsing.chart import Chart
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, NOMINATIVE, noun
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import split_words
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

QUOTING = ("words", "example", "cost", "one", "other", "leader", "group", "keyword", "keywords")
"""The values of a reason that may be some card text."""


def in_russian(reasons: list[Reason], text: t.Text, game: Vocabulary) -> list[Reason]:
    """What cannot be put into Russian stays as it is."""
    known = _wordings(text, game) if reasons else {}
    return [_translated(reason, known, game) for reason in reasons]


def _wordings(text: t.Text, game: Vocabulary) -> dict[str, str]:
    """Those of a card's own parts, which may be quoted too briefly to be read back."""
    english, russian = Wording(game), RussianWording(game)
    effects = (*text.statics, *text.effects, *(e for one in text.abilities for e in one.effects))
    pairs = [(english.ability(one), russian.ability(one)) for one in text.abilities]
    pairs += [(english.effects((one,)), russian.effects((one,))) for one in text.effects]
    pairs += [(one.english(english), one.russian(russian)) for one in walk(effects)]
    pairs += [(name, russian.keyword_name(name)) for name in game.keywords]
    return {excerpt(one): excerpt(other) for one, other in pairs}


def _translated(
    value: Any, known: Mapping[str, str], game: Vocabulary, quotes: bool = False
) -> Any:
    if isinstance(value, Reason):
        values = value.values.items()
        return Reason(
            value.code, **{k: _translated(v, known, game, k in QUOTING) for k, v in values}
        )
    if isinstance(value, list | tuple):
        return [_translated(one, known, game, quotes) for one in value]
    if plurals := [name for name in game.kinds if game.plural(name) == value]:
        return noun(game.term(plurals[0])).form(NOMINATIVE, plural=True)
    if not (quotes and isinstance(value, str) and value.isascii() and value.strip(".,:")):
        return value
    return known.get(value) or _reworded(value, game) or value


def _reworded(english: str, game: Vocabulary) -> str:
    bare, say = english.rstrip(".,:"), RussianWording(game)
    chart = Chart(grammar_of(game, "en"), split_words(bare))
    wordings: dict[str, Any] = {
        "trigger": say.trigger,
        "selector": lambda cards: say.selector(cards, ACCUSATIVE),
        "group": lambda cards: say.group(cards, NOMINATIVE),
        "sentence": lambda sentence: worded(sentence, say),
    }
    if english.endswith(":") or bare.startswith(("Pay", "Close", "Tap")):
        wordings = {"costs": say.costs, **wordings}
    for name, word in wordings.items():
        whole = [one for one in chart.read(name, 0) if one.end == len(chart.words)]
        best = min(whole, key=lambda one: one.penalty, default=None)
        if best and not isinstance(best.value, Mistake) and bare[0].isalpha():
            said = str(word(best.value))
            said = capital(said) if bare[0].isupper() else said[:1].lower() + said[1:]
            return said + english[len(bare) :]
    return ""
