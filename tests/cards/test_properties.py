"""What holds for any tree, any text, any file and any set."""

import random
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitchentable as kt
from kitchentable.cards import tree as t
from kitchentable.cards.decks import read_deck
from kitchentable.cards.rows import read_card
from kitchentable.cards.text import parse_effects, parse_text
from kitchentable.cards.wording import Wording
from kitchentable.effects.deeds import scaled
from kitchentable.games.heroes.decks import LIBRARY
from kitchentable.games.heroes.vocabulary import VOCABULARY
from tests.cards.designer import HEADING, as_csv, bytes_of, checked, row_of, workbook_of
from tests.cards.trees import Trees
from tests.conformance import check_game

WORDING = Wording(VOCABULARY)
KINDS = ["creature", "creature", "creature", "spell", "spell", "weapon", "event", "amulet"]
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)


def check_text(source, kind):
    """It is refused with a reason, or its standard wording reads back as the same card."""
    card, mistakes = read_card(row_of(source, kind), VOCABULARY)
    assert (card is None) == bool(mistakes), source
    if card:
        assert parse_text(WORDING.text(card.text), kind, VOCABULARY) == (card.text, []), source


def sound_row(trees, kind, name):
    while True:
        row = row_of(WORDING.text(trees.text(kind)), kind, name)
        if read_card(row, VOCABULARY)[0]:
            return row


@pytest.mark.parametrize("kind", ["creature", "spell"])
def test_any_tree_worded_and_parsed_is_itself(kind):
    trees = Trees(1)
    for _ in range(500):
        text = trees.text(kind)
        for joiner in (" ", "\n"):
            words = joiner.join(WORDING.paragraphs(text))
            parsed, mistakes = parse_text(words, kind, VOCABULARY)
            assert mistakes == [], words
            assert parsed == text, words


def test_whatever_is_left_of_an_effect_words_and_parses_back():
    trees = Trees(2)
    for _ in range(300):
        left = list(t.walk((trees.effect(),)))
        left += [scaled(effect, times) for effect in left for times in (2, 5000)]
        for effect in list(left):
            if isinstance(effect, t.Recover) and effect.cards.count > 1:
                left.append(t.Recover(replace(effect.cards, count=effect.cards.count - 1)))
        words = WORDING.effects(tuple(left))
        assert parse_effects(words, VOCABULARY) == tuple(left), words


def test_any_slip_in_a_text_parses_or_gets_a_message():
    trees = Trees(3)
    spare = [*",;:.-\n", "and", "or", "then", "it", "that", "their", "while", "has", "gains", "0"]
    for _ in range(1200):
        kind = trees.choice(KINDS)
        words = WORDING.text(trees.text(kind)).split() or ["Dash"]
        place = trees.randrange(len(words))
        slip = [trees.choice(trees.choice([words, spare])) for _ in range(trees.randint(0, 2))]
        words[place : place + trees.randint(0, 2)] = slip
        check_text(" ".join(words), kind)


@SEEDED
@given(st.text(), st.sampled_from(["", "Summon a 1/1 {} creature", "Draw {} cards"]))
def test_any_characters_parse_or_get_a_message(noise, frame):
    check_text(frame.format(noise) or noise, "spell")


@SEEDED
@given(st.dictionaries(st.sampled_from(HEADING.split(",")), st.text(max_size=8)))
def test_any_cells_make_a_card_or_get_a_message(cells):
    card, mistakes = read_card({**row_of("Dash."), **cells}, VOCABULARY)
    assert (card is None) == bool(mistakes)


@pytest.mark.parametrize(
    "content",
    [
        as_csv([row_of("Dash, Armour 1."), row_of("Draw a card.", "spell", "Ebb")]),
        workbook_of(["Ebb", "spell", None, 1, None, None, "Draw a card."]),
    ],
    ids=["csv", "xlsx"],
)
def test_any_damage_to_a_file_gets_a_report(tmp_path, content):
    chance = random.Random(4)
    whole = bytes_of(content)
    for _ in range(80):
        data = bytearray(whole)
        place = chance.randrange(len(data))
        data[place : place + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
        report = checked(tmp_path, bytes(data))
        assert report.cards or report.problems
        assert read_deck(tmp_path / "set", LIBRARY.bundled).problems


def generated_game(folder, seed):
    trees = Trees(seed)
    rows, decks = [], []
    for seat in "AB":
        hero = sound_row(trees, "hero", f"Hero {seat}")
        cards = [sound_row(trees, trees.choice(KINDS), f"Card {seat}{n}") for n in range(10)]
        rows += [{**hero, "life": "12"}, *cards]
        decks.append(folder / f"{seat}.txt")
        decks[-1].write_text("\n".join([hero["name"], *(f"2 {row['name']}" for row in cards)]))
    assert checked(folder, as_csv(rows)).problems == []
    return kt.new_game("heroes", seed=seed, format="training", cards=folder / "set", decks=decks)


@pytest.mark.parametrize("seed", range(5))
def test_any_set_that_passes_the_check_plays_and_saves_at_every_decision(tmp_path, seed):
    game, chance = generated_game(tmp_path, seed), random.Random(seed)
    while not game.over:
        loaded = kt.loads(kt.dumps(game))
        action = chance.choice(game.actions())
        game.apply(action)
        loaded.apply(action)
        assert kt.dumps(loaded) == kt.dumps(game)


@pytest.mark.parametrize("seed", range(5, 10))
def test_any_set_that_passes_the_check_conforms(tmp_path, seed):
    assert check_game(generated_game(tmp_path, seed), seed, probe_rate=0.1) > 0


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10, 110))
def test_many_sets_conform_at_every_decision(tmp_path, seed):
    assert check_game(generated_game(tmp_path, seed), seed) > 0
