"""Sentences that mislead only beside the card's earlier ones, or on a card of its type."""

from collections.abc import Sequence
from itertools import pairwise

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Reading
from kitchentable.cards.language.grammar.sentences import Amendment, Keywords, Sentence
from kitchentable.cards.language.parsing.parser import Parsed
from kitchentable.core.problems import Mistake

WHILE = ("while", "as long as", "so long as", "пока", "до тех пор пока", "до тех пор , пока")
IF_FOR_WHEN = {("_when", "if"), ("_when", "если")}
AS_PLAYED = {"play", "played", "cast", "les", "fewer", "more", "counter", "countered"}


def refuse_on_card(parsed: Parsed, earlier: Sequence[Parsed], static: bool, instant: bool) -> None:
    names = {name for name, _ in parsed.said}
    when_it = "_person" in names or ("_itself" in names and not parsed.uses("who_plays"))
    when_it |= "_every_turn" in names and parsed.uses("it")
    when_it &= not isinstance(parsed.sentence, t.Delayed)
    if when_it and any(_names_another_card(one.reading) for one in earlier):
        raise Mistake("text.it_after_another", words=parsed.quoted)
    stems = [word.stem for word in parsed.words[parsed.reading.start : parsed.reading.end]]
    # A "creature spell" is a creature only as it is played or paid for.
    if ("creature", "spell") in pairwise(stems) and AS_PLAYED.isdisjoint(stems):
        raise Mistake("counter.spell_in_play")
    if_for_when = not parsed.starts_line and not IF_FOR_WHEN.isdisjoint(parsed.said)
    if if_for_when and not all(_only_holds(one.sentence, instant) for one in earlier):
        raise Mistake("if.or_when", words=parsed.quoted)
    # "Даёт 1 AP. Если у вас нет карт, даёт 2 AP" may mean as well, or instead.
    if parsed.uses("elliptical") and parsed.uses("condition") and not parsed.uses("trigger"):
        before = [one.sentence for one in earlier if not isinstance(one.sentence, Keywords)]
        if before and not isinstance(parsed.sentence, Amendment | t.Activated):
            raise Mistake("advice.otherwise")
    lasts = "_during" in names or ("_unless" in names and parsed.uses("modifier"))
    if lasts and not static:
        raise Mistake("if.not_static", words=parsed.quoted)
    for word in () if static else WHILE:
        if ("_if", word) in parsed.said and parsed.uses("condition_last"):
            raise Mistake("text.while_in_effect", word=word)


def _only_holds(sentence: Sentence, instant: bool) -> bool:
    """Whether it does nothing that a later "if" could ask about."""
    if isinstance(sentence, Effect) and not instant:
        return bool(sentence.static_clauses(after_ability=False))
    return isinstance(sentence, Keywords)


def _names_another_card(sentence: Reading) -> bool:
    """Whether an "it" after it could be some card other than this one."""
    return any(one.name in ("noun", "SIZE") for one in sentence.walk())
