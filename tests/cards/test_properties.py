"""What holds for any tree, any text, any file and any set."""

import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitchentable as kt
from kitchentable.cards.files.decks import read_deck
from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_effects, parse_text
from kitchentable.cards.language.russian import RussianWording
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.cards.designer import (
    GAMES,
    HEADING,
    HEROES,
    as_csv,
    bytes_of,
    checked,
    row_of,
    workbook_of,
)
from tests.cards.sentences import Sentences
from tests.cards.trees import Trees
from tests.conformance import check_game
from tests.effort import rounds
from tests.games.scenario import deck_file

EACH_GAME = pytest.mark.parametrize("words", GAMES.values(), ids=GAMES)
# The copies of each of ten cards that make a deck, and the options.
SHORT_GAMES = {
    "heroes": (2, {"format": "training"}),
    "tragic": (4, {"turn_limit": 8}),
    "berserk": (2, {"size": "mini"}),
}
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=len(rounds(150)),
    suppress_health_check=list(HealthCheck),
)


def kinds_of(words):
    """The types of a deck's cards, with those that do most coming up most."""
    others = [kind for kind in words.kinds if kind != words.leader]
    return [*others, *words.summoned, *words.summoned, *sorted(words.instants)]


def check_text(source, kind, words=HEROES):
    """It is refused with a reason, or its standard wording reads back as the same card."""
    card, mistakes = read_card(row_of(source, kind), words)
    assert (card is None) == bool(mistakes), source
    if card:
        assert parse_text(Wording(words).text(card.text), kind, words) == (card.text, []), source


def sound_row(trees, kind, name):
    """Most are drawn from the grammar, which has every node. The rest nest more deeply."""
    sentences = Sentences(trees.random(), trees.words, trees.choice(["en", "en", "ru"]))
    if trees.random() < 0.8 and (text := sentences.sound_text(kind)):
        return row_of(text, kind, name)
    for _ in range(500):
        row = row_of(Wording(trees.words).text(trees.text(kind)), kind, name)
        if read_card(row, trees.words)[0]:
            return row
    pytest.fail(f"No tree makes a sound {kind}.")


@pytest.mark.parametrize(
    ("game", "noun"), [*((g, "creature") for g in GAMES), ("heroes", "spell"), ("tragic", "spell")]
)
def test_any_tree_worded_and_parsed_is_itself(game, noun):
    words = GAMES[game]
    kind = min(words.kinds_of(words.term(noun)))
    trees = Trees(1, words)
    for _ in rounds(350):
        text = trees.text(kind)
        for joiner in (" ", "\n"):
            source = joiner.join(Wording(words).paragraphs(text))
            parsed, mistakes = parse_text(source, kind, words)
            assert mistakes == [], source
            assert parsed == text, source
        russian = RussianWording(words).paragraphs(text)
        assert len(russian) == len(Wording(words).paragraphs(text)), source
        assert parse_text(" ".join(russian), kind, words) == (text, []), russian


@EACH_GAME
def test_any_effects_saved_and_loaded_are_themselves(words):
    trees, codec = Trees(2, words), tree_codec(words)
    for _ in rounds(300):
        effects = parse_effects(Wording(words).effects((trees.sentence(), trees.static())), words)
        loaded = codec.read(json.loads(json.dumps(codec.write(effects))))
        assert loaded == effects
        # The types that a selector stands for are in no save, and in no comparison.
        assert types_picked(loaded) == types_picked(effects)


def types_picked(effects):
    return [one.kinds for s in selectors_in(effects) if s.nouns for one in (s, *s.members)]


@EACH_GAME
def test_any_slip_in_a_text_parses_or_gets_a_message(words):
    trees = Trees(3, words)
    spare = [*",;:.-\n", "and", "or", "then", "it", "that", "their", "while", "has", "gains", "0"]
    for _ in rounds(700):
        kind = trees.choice(kinds_of(words))
        source = Wording(words).text(trees.text(kind)).split() or ["Dash"]
        place = trees.randrange(len(source))
        slip = [trees.choice(trees.choice([source, spare])) for _ in range(trees.randint(0, 2))]
        source[place : place + trees.randint(0, 2)] = slip
        check_text(" ".join(source), kind, words)


@SEEDED
@given(st.text(), st.sampled_from(["", "Summon a 1/1 {} creature", "Draw {} cards"]))
def test_any_characters_parse_or_get_a_message(noise, frame):
    check_text(frame.format(noise) or noise, "spell")


@SEEDED
@given(st.dictionaries(st.sampled_from(HEADING.split(",")), st.text(max_size=8)))
def test_any_cells_make_a_card_or_get_a_message(cells):
    card, mistakes = read_card({**row_of("Dash."), **cells}, HEROES)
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
    for _ in rounds(80):
        data = bytearray(whole)
        place = chance.randrange(len(data))
        data[place : place + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
        report = checked(tmp_path, bytes(data))
        assert report.cards or report.problems
        assert read_deck(tmp_path / "set", LIBRARY.bundled).problems


def generated_game(folder, game, seed):
    words, (copies, options) = GAMES[game], SHORT_GAMES[game]
    trees, rows, decks = Trees(seed, words), [], []
    for seat in "AB":
        kinds = [trees.choice(kinds_of(words)) for _ in range(10 - 2 * len(words.sources))]
        kinds += [*words.sources] * 3
        cards = [sound_row(trees, kind, f"Card {seat}{n}") for n, kind in enumerate(kinds)]
        lines = [f"{copies} {row['name']}" for row in cards]
        if words.leader_is_printed:
            cards.append({**sound_row(trees, words.leader, f"Hero {seat}"), "life": "12"})
            lines.append(f"Hero {seat}")
        rows += cards
        decks.append(deck_file(*lines))
    assert checked(folder, as_csv(rows, words), words).problems == []
    return kt.new_game(game, seed=seed, cards=folder / "set", decks=decks, **options)


@pytest.mark.parametrize("seed", rounds(5))
@pytest.mark.parametrize("name", GAMES)
def test_any_set_that_passes_the_check_plays_and_saves_at_every_decision(tmp_path, name, seed):
    game, chance = generated_game(tmp_path, name, seed), random.Random(seed)
    while not game.over:
        loaded = kt.loads(kt.dumps(game))
        action = chance.choice(game.actions())
        game.apply(action)
        loaded.apply(action)
        assert kt.dumps(loaded) == kt.dumps(game)


@pytest.mark.parametrize("seed", [5 + n for n in rounds(5)])
@pytest.mark.parametrize("name", GAMES)
def test_any_set_that_passes_the_check_conforms(tmp_path, name, seed):
    assert check_game(generated_game(tmp_path, name, seed), seed, probe_rate=0.1) > 0


@pytest.mark.parametrize("seed", rounds(5))
def test_a_bot_of_berserk_plays_any_set_that_passes_the_check(tmp_path, seed):
    game, bot = generated_game(tmp_path, "berserk", seed), kt.bot("medium", seed)
    while not game.over:
        game.apply(bot.choose(game))

    assert game.result.reason in ("squad destroyed", "stalemate", "endless chain", "card text")


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10, 110))
@pytest.mark.parametrize("name", GAMES)
def test_many_sets_conform_at_every_decision(tmp_path, name, seed):
    assert check_game(generated_game(tmp_path, name, seed), seed) > 0
