"""Wordings that the grammar takes, but not in the sense that their writer had in mind."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchentable.cards.language.parsing.lexicon import Lexicon
from kitchentable.core.problems import Mistake, excerpt

ADJECTIVES = {"FRIENDLY", "ENEMY", "OTHER", "OPEN", "STATE", "ELEMENT", "ADJACENT"}


class Reading(NamedTuple):
    """Some words, and what they were taken for."""

    terminal: str
    value: str
    written: str


def refuse_misreadings(readings: Sequence[Reading], lexicon: Lexicon) -> None:
    vocabulary = lexicon.vocabulary
    for place, reading in enumerate(readings):
        if reading.value == "your opponent" and vocabulary.dialect.each_opponent:
            _refuse_one_opponent(readings[place : place + 2], lexicon)
        if reading.written.casefold() in ("them", "they") and _is_a_player(readings[:place]):
            leader = vocabulary.speak(f"the enemy {vocabulary.leader}")
            raise Mistake("text.them_is_a_card", words=_words([reading]), leader=leader)
        if reading.terminal != "NOUN":
            continue
        start = place - 1
        while start > 0 and readings[start].terminal in ADJECTIVES:
            start -= 1
        if start < 0:
            continue
        opening = readings[start].value
        end = place + 2
        while end < len(readings) and readings[end].terminal in ADJECTIVES:
            end += 1
        following = [
            r.terminal for r in (*readings[place + 1 : place + 2], *readings[end : end + 1])
        ]
        if opening in ("a", "another", "target", "random") and following == ["AND", "NOUN"]:
            raise Mistake("text.and_picks_either", words=_words(readings[start : end + 1]))
        an_object = start > 0 and readings[start - 1].value in lexicon.grammar.before_an_object
        # A side may have many of these, so "your creature" does not say which.
        many = {*vocabulary.summoned, *vocabulary.hosts, *vocabulary.sources}
        just_one = reading.written.casefold() in {vocabulary.term("creature"), *many}
        if opening in ("your", "your opponent's") and an_object and just_one:
            group = f"{'friendly' if opening == 'your' else 'enemy'} {reading.value}"
            words = _words(readings[start : place + 1])
            raise Mistake("text.which_card", words=words, group=group)


def _is_a_player(before: Sequence[Reading]) -> bool:
    """Whether "them" would sound like the player of "Whenever your opponent plays a card,"."""
    terminals = [reading.terminal for reading in before]
    if terminals[2:3] != ["PLAY"] or before[1].value == "you" or "COMMA" not in terminals:
        return False
    return "NOUN" not in terminals[terminals.index("COMMA") :]


def _refuse_one_opponent(readings: Sequence[Reading], lexicon: Lexicon) -> None:
    """Where there may be several opponents, they act all alike and are counted as one."""
    which, verb = readings[0].written.casefold().partition(" ")[0], readings[-1].value
    if which in ("an", "a", "the") and verb in lexicon.grammar.player_verbs:
        raise Mistake("text.which_opponent", words=_words(readings))
    if which in ("an", "a", "each") and verb == "have":
        raise Mistake("text.opponents_counted_singly", words=_words(readings))


def _words(readings: Sequence[Reading]) -> str:
    return excerpt(" ".join(reading.written for reading in readings))
