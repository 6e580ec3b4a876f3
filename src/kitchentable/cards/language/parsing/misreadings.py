"""Wordings that the grammar takes, but not in the sense that their writer had in mind."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from kitchentable.cards.language.parsing.lexicon import Lexicon
from kitchentable.cards.language.tree import DIES
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import stem
from kitchentable.core.problems import Mistake, excerpt

ADJECTIVES = {"FRIENDLY", "ENEMY", "OTHER", "OPEN", "STATE", "ELEMENT", "ADJACENT"}
OTHER_PLAYERS = ("your opponent", "each player")
BEFORE_THE_BLOWS = ("attacks", "blocks", "defends")
BETWEEN_CLAUSES = {"then", ",", ":", ";", "-", "you may"}
OWN_NAME = "~"
"""The value of a "this" that was written as the card's name."""
TRAILING_IF = "only if"
ONGOING = ("while", "as long as")


class Reading(NamedTuple):
    """Some words, and what they were taken for."""

    terminal: str
    value: str
    written: str


def refuse_misreadings(readings: Sequence[Reading], lexicon: Lexicon) -> None:
    vocabulary = lexicon.vocabulary
    for place, reading in enumerate(readings):
        if check := CHECKS.get(reading.value):
            check(readings[:place], readings[place:], lexicon.vocabulary)
        if reading.value == "your opponent" and vocabulary.dialect.each_opponent:
            _refuse_one_opponent(readings[place : place + 2], lexicon)
        if reading.written.casefold() in ("them", "they") and _is_a_player(readings[:place]):
            leader = vocabulary.speak(f"the enemy {vocabulary.leader}")
            raise Mistake("text.them_is_a_card", words=_words([reading]), leader=leader)
        if reading.terminal != "NOUN":
            continue
        _refuse_bare_singular(readings[:place], readings[place:], vocabulary)
        if reading.written.casefold().startswith("creature spell"):
            _refuse_unless_played(readings)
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
        just_one = reading.value in {vocabulary.term("creature"), *many} and (
            not reading.written.casefold().endswith(("s", " card"))
        )
        if opening in ("your", "your opponent's") and an_object and just_one:
            group = f"{'friendly' if opening == 'your' else 'enemy'} {reading.value}"
            words = _words(readings[start : place + 1])
            raise Mistake("text.which_card", words=words, group=group)


def names_another_card(readings: Sequence[Reading]) -> bool:
    """Whether an "it" after these could be some card other than this one."""
    pairs = pairwise([Reading("", "", ""), *readings])
    return any(one.terminal in ("NOUN", "SIZE") and last.terminal != "THIS" for last, one in pairs)


def refuse_on_card(
    readings: Sequence[Reading], earlier: Sequence[Reading], static: bool, instant: bool
) -> None:
    """What misleads only beside the card's earlier sentences, or on a card of its type."""
    values = [reading.value for reading in readings]
    if values[:2] == ["when", "it"] and names_another_card(earlier):
        raise Mistake("text.it_after_another", words=_words(readings[:3]))
    if not instant and _acts_from_the_graveyard(readings):
        raise Mistake("unsupported.from_graveyard")
    for reading in readings:
        if reading.value == TRAILING_IF and reading.written.casefold() in ONGOING and not static:
            raise Mistake("text.while_in_effect", word=reading.written)


def _acts_from_the_graveyard(readings: Sequence[Reading]) -> bool:
    """A card that has not just died would be returned from play, and never from the graveyard.

    Stored cards may say that with "this", so only a name is refused.
    """
    stand_ins = (OWN_NAME, "CARDNAME")
    values = [OWN_NAME if one.written.upper() in stand_ins else one.value for one in readings]
    if (OWN_NAME, "from your graveyard to your hand") not in pairwise(values):
        return False
    dies = DIES in values and not names_another_card(readings[: values.index(DIES)])
    return not dies and "deathrattle" not in values


def _refuse_unless_played(readings: Sequence[Reading]) -> None:
    """A "creature spell" is a creature only as it is played or paid for."""
    if not {"play", "is played", "less", "more"}.intersection(one.value for one in readings):
        raise Mistake("unsupported.counter")


def _refuse_bare_singular(
    before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary
) -> None:
    """As in "Enemy minion takes 2 damage", which may be one or all.

    Stored cards have the language's own "Creature gets +1/+1" for all, so that stands.
    """
    noun = rest[0]
    opening = list(dropwhile(lambda reading: reading.terminal in ADJECTIVES, reversed(before)))
    adjectives = before[len(opening) :]
    if (opening and opening[0].value not in BETWEEN_CLAUSES) or noun.written.endswith(("s", "S")):
        return
    if noun.value == game.leader and {"ENEMY", "FRIENDLY"} & {one.terminal for one in adjectives}:
        return
    verbs = ("get", "take", "heal", "less", "more")
    verb = next((one.value for one in rest if one.value in verbs), "")
    borrowed = (
        stem(noun.written.split()[0]) != stem(noun.value) or noun.value in game.dialect.groups
    )
    if verb in ("take", "heal") or (verb == "get" and borrowed):
        words = _words([*adjectives, noun])
        raise Mistake("text.which_card", words=words, group=words.casefold())


def _after_a_fight(before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary) -> None:
    """Those triggers go off before the blows."""
    event = next((reading for reading in rest if reading.terminal == "EVENT"), None)
    if rest[0].written.casefold() == "after" and event and event.value in BEFORE_THE_BLOWS:
        raise Mistake("text.after_a_fight", words=_words(rest[: rest.index(event) + 1]))


def _name_as_a_class(before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary) -> None:
    """On Merfolk of the Deep, "Merfolk get +1/+1" is not about that card alone."""
    plural = len(rest) > 1 and rest[1].written.casefold() in ("get", "gain", "have", "take")
    if plural and not (before and before[-1].value == "you may"):
        raise Mistake("unsupported.classes")


def _condition_last(before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary) -> None:
    mode = list(takewhile(lambda reading: reading.value != ";", reversed(before)))
    if any(reading.value == "then" for reading in mode):
        raise Mistake("text.condition_of_several", words=_words(rest))
    this = any(reading.terminal == "THIS" for reading in mode)
    if rest[1].terminal in ("IT", "STATE") and this and names_another_card(before):
        raise Mistake("text.it_after_another", words=_words(rest))


def _one_of_the_opponents(
    before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary
) -> None:
    one = rest[0].written.casefold().startswith(("an ", "a ", "the "))
    dealt = [reading.value for reading in (*before[-1:], *rest[1:2])]
    if one and game.dialect.each_opponent and {"to", "take"}.intersection(dealt):
        meanings = {"one": "target opponent", "other": "each opponent"}
        raise Mistake("text.two_meanings", words=_words(rest[:1]), **meanings)


def _whose_hand(before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary) -> None:
    """An "it" that may be the enemy's goes to the enemy's hand."""
    if before[-1].value == "it" and names_another_card(before):
        raise Mistake("return.not_your_card")


def _as_they_are_played(
    before: Sequence[Reading], rest: Sequence[Reading], game: Vocabulary
) -> None:
    """Only of a cost is "creatures you play" the same as "creatures you control"."""
    played = stem(rest[0].written.rpartition(" ")[2]) in ("play", "cast")
    if played and not {"less", "more"}.intersection(reading.value for reading in rest):
        raise Mistake("unsupported.history")


CHECKS = {
    "you control": _as_they_are_played,
    "your opponent controls": _as_they_are_played,
    "when": _after_a_fight,
    OWN_NAME: _name_as_a_class,
    TRAILING_IF: _condition_last,
    "your opponent": _one_of_the_opponents,
    "to your hand": _whose_hand,
}
"""For a word of some value. Each is given the words before it, and those from it on."""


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
    return excerpt(" ".join(reading.written for reading in readings if reading.written))
