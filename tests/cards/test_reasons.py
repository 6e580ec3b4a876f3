"""The language refuses with codes and values, which are worded in both languages."""

import re

import pytest

from kitchentable.cards.language.checks import check_text
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.pronouns import ambiguous_pronouns
from kitchentable.core.errors import SLOT, error_phrases
from tests.cards.designer import BERSERK, GAMES, HEROES, TRAGIC
from tests.cards.trees import Trees
from tests.effort import rounds


def reasons(source, kind, words):
    text, found = parse_text(source, kind, words)
    return found or [*check_text(text, kind, words), *ambiguous_pronouns(text, words)]


def codes_in(value):
    if isinstance(value, dict):
        return {value["code"]}.union(*map(codes_in, value["values"].values()))
    return set().union(*map(codes_in, value)) if isinstance(value, list) else set()


def test_a_misspelt_word_has_its_code_its_values_and_its_russian():
    (reason,) = reasons("Deal 2 wonds to target creature.", "spell", HEROES)

    assert reason.as_json() == {
        "code": "text.unknown_word",
        "values": {
            "word": "wonds",
            "hints": [{"code": "word.did_you_mean", "values": {"guess": "wounds"}}],
        },
    }
    assert reason.worded("ru").startswith('Я не знаю слова "wonds".')


@pytest.mark.parametrize(
    ("words", "english", "russian"),
    [
        (HEROES, 'wounds, as in "Heal 3 wounds from your hero"', "Раны наносят"),
        (TRAGIC, 'damage, as in "Heal 3 damage from your Commander"', "Урон наносят"),
        (BERSERK, 'wounds, as in "Heal 3 wounds from each adjacent creature"', "Раны наносят"),
    ],
)
def test_each_game_gives_advice_in_its_own_terms(words, english, russian):
    (reason,) = reasons("Close: Deal 2 life", words.summoned[0], words)

    assert english in str(reason)
    assert russian in reason.worded("ru")


@pytest.mark.parametrize("words", GAMES.values(), ids=GAMES)
def test_a_games_own_wording_of_a_reason_needs_no_other_values(words):
    def slots(code):
        return {name for name, _ in SLOT.findall(error_phrases("en")[code])}

    assert all(slots(own) <= slots(common) for common, own in words.dialect.codes.items())


@pytest.mark.parametrize("words", GAMES.values(), ids=GAMES)
def test_whatever_is_wrong_with_a_text_has_known_codes_and_is_said_in_russian(words):
    trees, codes = Trees(6, words), set()
    for number in rounds(300):
        kind = trees.choice(words.printed_kinds())
        source = Wording(words).text(trees.text(kind)).split()
        if number % 2 and source:
            del source[trees.randrange(len(source))]
        for reason in reasons(" ".join(source), kind, words):
            codes |= codes_in(reason.as_json())
            assert re.search("[а-я]", reason.worded("ru")), reason

    assert len(codes) > 15
    assert codes <= error_phrases("ru").keys()
