"""What cards usually say, by which the hints and completions are ranked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from kitchentable.cards.language.parsing.expected import Phrase
from kitchentable.cards.language.parsing.languages import keys_of
from kitchentable.cards.language.parsing.trie import Grammar
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import Word, split_words

COMMONEST = (
    "when deal draw this at target your creature wounds card to close pay destroy heal summon "
    "gets arrives dies attacks each all enemy friendly a if you other until with or and then"
)
BEGINNING_WITH_A_VERB = ("action", "player_action", "taking", "_put", "_summon", "_give", "clause")


def _keys(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(min(keys_of(word.text, word.stem, "en")) for word in words)


@lru_cache(maxsize=8192)
def _keys_in(text: str) -> tuple[str, ...]:
    return _keys(split_words(text))


@lru_cache(maxsize=32)
def _examples(game: Vocabulary) -> list[str]:
    """Those of one sentence, without its full stop."""
    texts = (text.removesuffix(".") for spec in game.nodes for text in spec.examples)
    return [text for text in texts if text.isascii() and "." not in text]


@lru_cache(maxsize=32)
def _counts(game: Vocabulary) -> Counter[tuple[str, ...]]:
    """Of each word in the examples, and each pair of words."""
    counts: Counter[tuple[str, ...]] = Counter()
    for keys in map(_keys_in, _examples(game)):
        counts.update([*pairwise(keys), *zip(keys)])
    return counts


def rarity(phrase: Phrase, before: Sequence[Word], game: Vocabulary) -> tuple[int, ...]:
    """It sorts the likeliest first. A Russian phrase is as likely as the English of its rule."""
    words = phrase.words if phrase.words.isascii() else "".join(phrase.rule.patterns("en")[:1])
    key = next((key for key in _keys_in(words) if key.isalpha()), "")
    counts, commonest = _counts(game), _keys_in(COMMONEST)
    place = commonest.index(key) if key in commonest else len(commonest)
    if phrase.rule.name == "KEYWORD" and phrase.words == next(iter(game.printed_keywords)):
        place = len(commonest) // 2
    is_keyword = phrase.rule.name == "KEYWORD" and phrase.words in game.printed_keywords
    follows = counts[(*_keys(before[-1:]), key)] if before else 0
    return (
        -min(follows, 3),
        place,
        not is_keyword,
        not phrase.plain,
        -counts[key,],
        len(phrase.words),
    )


def examples_like(words: Sequence[Word], fault: int, grammar: Grammar) -> Iterator[str]:
    """Those of the last verb up to the word at fault, with the most words in common first."""
    keys, game = _keys(words), grammar.vocabulary
    verbs = {key for name in BEGINNING_WITH_A_VERB for key in grammar.root(name).node.keys}
    verbs -= {*_keys_in("a all the this you your for only")}
    for verb in reversed(keys[: fault + 1]):
        found = [text for text in _examples(game) if _keys_in(text)[0] == verb]
        if found and verb in verbs:
            shared = {text: len({*_keys_in(text)} & {*keys}) for text in found}
            yield from sorted(found, key=lambda text: len(_keys_in(text)) - 3 * shared[text])
            return
