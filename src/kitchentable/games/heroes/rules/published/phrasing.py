"""What the rules for the publisher's Russian are made with."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kitchentable.cards.language.grammar.paraphrases import paraphrase
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.spec import Rule

PREFERRED = -2
"""The penalty of a rule that goes before a designer's reading of the same words."""


def rule(
    name: str, build: object, pattern: str | list[str], penalty: int = 0, with_span: bool = False
) -> Rule:
    return Rule(name, build, ru=pattern, penalty=penalty, borrowed=True, with_span=with_span)


def means(
    name: str,
    pattern: str | list[str],
    meaning: str,
    penalty: int = 1,
    only: Callable[[Span], object] | None = None,
) -> Rule:
    """The words mean what others do, with those of each slot where its label is in braces."""
    return replace(paraphrase(name, "", meaning, only, penalty=penalty), en=(), ru=pattern)


def opens(span: Span) -> bool:
    return span.words[0].starts_line


def ends(span: Span) -> bool:
    after = span.sentence.words[span.end : span.end + 1]
    return not after or after[0].starts_line
