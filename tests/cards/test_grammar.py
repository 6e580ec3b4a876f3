"""What holds for every rule of the grammar, in both languages."""

import json
from itertools import product
from pathlib import Path

import pytest

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import SHARED, lexicon
from kitchentable.cards.language.parsing.patterns import Choice, Slot, compiled, with_amount_later
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.parsing.trie import BUILT_IN, grammar_of
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.registry import NODES
from tests.cards.designer import GAMES, mistakes_in, row_of, standard
from tests.cards.sentences import Sentences, texts_with
from tests.effort import rounds

RELEASED = Path(__file__).parents[1] / "fixtures" / "texts-2" / "texts.json"
EACH_LANGUAGE = pytest.mark.parametrize("language", ["en", "ru"])
EACH_GAME = pytest.mark.parametrize("words", GAMES.values(), ids=GAMES)


def slots_in(pattern):
    for item in pattern:
        if isinstance(item, Slot):
            yield item.name
        elif isinstance(item, Choice):
            for option in item.options:
                yield from slots_in(option)


@EACH_LANGUAGE
def test_every_slot_has_a_rule_and_every_rule_a_slot(language):
    rules = [*SHARED, *(rule for spec in NODES for rule in spec.grammar)]
    supplied = [rule for words in GAMES.values() for rule in lexicon.words_of(words)]
    patterns = [pattern for rule in rules for pattern in rule.patterns(language)]
    used = {name for pattern in patterns for name in slots_in(compiled(pattern))}
    used |= {n for p in patterns for one in with_amount_later(compiled(p)) for n in slots_in(one)}
    named = {rule.name for rule in (*rules, *supplied) if rule.patterns(language)}

    assert used - named - BUILT_IN == set()
    assert {rule.name for rule in rules if rule.patterns(language)} <= {*used, "sentence"}


@EACH_GAME
@EACH_LANGUAGE
def test_no_rule_is_empty_or_begins_with_one_that_begins_with_it(words, language):
    grammar = grammar_of(words, language)

    assert all(not grammar.root(name).node.rules for name in grammar.rules)


@EACH_GAME
@EACH_LANGUAGE
def test_whatever_the_rules_can_say_is_refused_or_reads_back_in_both_languages(words, language):
    sentences, codec, accepted = Sentences(1, words, language), tree_codec(words), 0
    for _ in (tries := rounds(400)):
        source = sentences.text() if sentences.random() < 0.8 else sentences.example()
        kind = sentences.choice(
            [*words.summoned[-1:] * 3, *words.instants, *sorted(words.attaching)[:1]]
        )
        card, mistakes = read_card(row_of(source, kind), words)
        assert all(mistake.worded("ru") for mistake in mistakes)
        if card:
            accepted += 1
            for say in (Wording(words), RussianWording(words)):
                said = " ".join(say.paragraphs(card.text))
                assert parse_text(said, kind, words) == (card.text, []), (source, said)
            if effects := tuple(card.text.walk()):
                assert codec.read(json.loads(json.dumps(codec.write(effects)))) == effects, source

    assert accepted > len(tries) / 20


def test_the_texts_that_are_drawn_reach_every_node():
    def cards_with(spec):
        for words in GAMES.values():
            kinds = [words.summoned[-1], *sorted(words.attaching)[:1]]
            for text, kind in product(texts_with(spec, words), kinds):
                if spec in words.nodes and (card := read_card(row_of(text, kind), words)[0]):
                    yield card

    reached = set()
    for spec in NODES:
        for card in cards_with(spec):
            reached |= set(map(type, descendants(card.text)))
            if spec.node in reached:
                break

    assert [spec.tag for spec in NODES if spec.node not in reached] == []


def test_a_card_whose_standard_wording_would_mean_something_else_is_refused(monkeypatch):
    monkeypatch.setattr(Close, "english", lambda self, say: "open this")
    card, [mistake] = read_card(row_of("When this attacks, close this."), GAMES["heroes"])

    assert (card, mistake.code) == (None, "card.cannot_be_read_back")
    assert "When this attacks, open this." in str(mistake)


def test_a_text_that_an_earlier_version_accepted_means_what_it_meant():
    """The texts were drawn at random from the grammar of format 2, with what it read them as."""
    for game, kind, typed, meant in json.loads(RELEASED.read_text(encoding="utf-8")):
        assert standard(typed, kind, GAMES[game]) == standard(meant, kind, GAMES[game]) == meant


def test_the_standard_wordings_that_saves_hold_still_read_as_themselves():
    """One for each node of version 0.4.0."""
    stored = RELEASED.with_name("wordings.json").read_text(encoding="utf-8")
    for game, kind, text in json.loads(stored):
        assert standard(text, kind, GAMES[game]) == text


@pytest.mark.parametrize(
    "text",
    [
        "Deal 1 damage to a minion" + " and you" * 55,
        "open " * 200,
        "open\n" * 200,
        "you may " * 59 + "draw",
        "Choose one: draw a card" + " or draw a card and draw a card" * 14 + " or",
        "нанесите 1 рану существу " + "и существу " * 55 + "и",
    ],
    ids=lambda text: text[:20],
)
def test_a_text_made_to_be_hard_is_read_or_refused(text):
    assert len(mistakes_in(text, "spell")) <= 1
