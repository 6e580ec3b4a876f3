"""Every phrase is in both languages, and is used."""

import json
import re
from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.cards.language.english import capital
from kitchentable.effects.view.faces import face
from kitchentable.games import spec_of

ROOT = Path(__file__).parent.parent
SOURCES = [ROOT / "src/kitchentable", ROOT / "web/src"]
ENGLISH = sorted(file for folder in SOURCES for file in folder.rglob("*en.json"))
PLURALS = ("one", "few", "many", "other")
LATIN = re.compile("[a-z]{2,}")

each_file = pytest.mark.parametrize("file", ENGLISH, ids=lambda file: "/".join(file.parts[-4:]))


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def russian(file):
    twin = file.with_name(file.name.replace("en.json", "ru.json"))
    assert twin.exists(), (
        f"add {twin.relative_to(ROOT)}, with each phrase of {file.name} in Russian"
    )
    return read(twin)


def stem(key):
    return re.sub(f"_({'|'.join(PLURALS)})$", "", key)


def slots(phrases):
    found = {}
    for key, phrase in phrases.items():
        found.setdefault(stem(key), set()).update(re.findall(r"\{\{-? ?(\w+)", phrase))
    return found


@pytest.fixture(scope="module")
def code():
    kinds = {".py", ".ts", ".tsx", ".html", ".typ"}
    files = [f for folder in SOURCES for f in folder.rglob("*") if f.suffix in kinds]
    return "\n".join(f.read_text(encoding="utf-8") for f in files if "static" not in f.parts)


@each_file
def test_russian_has_every_phrase_and_no_other_and_asks_for_no_unknown_value(file):
    english, translated = slots(read(file)), slots(russian(file))

    assert set(translated) == set(english)
    assert [key for key in english if translated[key] - english[key] - {"count"}] == []


@each_file
def test_a_russian_plural_has_all_of_its_forms(file):
    english, phrases = read(file), russian(file)
    counted = {
        stem(key) for key in english if key.endswith("_one") and f"{stem(key)}_other" in english
    }
    counted -= set(phrases)  # One wording may suit every number.

    assert [key for key in counted if any(f"{key}_{p}" not in phrases for p in PLURALS)] == []


def test_every_key_is_spelt_in_the_code_or_fits_a_template_there(code):
    words = set(re.findall(r"""["'`]([\w.: -]+)["'`]""", code))
    hole = r"\$?\{[^{}\n]*\}"
    templates = re.findall(rf"""(?:f"|`)((?:[\w.]|{hole})+)["`]""", code)
    shapes = {
        ".+".join(map(re.escape, re.split(hole, template)))
        for template in templates
        if re.search(hole, template) and re.search("[a-z]{2}", re.sub(hole, "", template))
    }
    fits = re.compile("|".join(shapes - {r"event\..+"})).fullmatch

    def used(key):
        key = stem(key).removeprefix("event.")
        spellings = (key, key.rpartition("_")[0])  # i18next adds a context after an underscore.
        head, _, tail = key.partition(".")
        joined = tail in words and not words.isdisjoint((head, f"{head}."))
        return joined or any(each in words or fits(each) for each in spellings)

    assert not used("menu_that_is.gone")
    assert [key for file in ENGLISH for key in read(file) if not used(key)] == []


@pytest.mark.parametrize("game", kt.game_ids())
def test_the_two_rulebooks_have_the_same_numbered_rules(game):
    books = [ROOT / "docs/rules" / folder / f"{game}.md" for folder in ("", "ru")]
    for book in books:
        assert book.exists(), f"add {book.relative_to(ROOT)}, with rules such as: - **A1** …"
    one, other = (re.findall(r"\*\*([A-Z]\d+)\*\*", b.read_text(encoding="utf-8")) for b in books)

    assert one == other != []


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_all_that_a_bundled_cards_face_says_has_its_russian(game):
    for card in spec_of(game).library.bundled:
        for shown in map(face, (card, *card.tokens())):
            said = [shown["name"], *shown["paragraphs"], *shown["abilities"], *shown["keywords"]]
            assert not any(LATIN.search(shown["russian"][each]) for each in said), card.name


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_the_page_has_russian_for_every_term_that_a_problem_of_a_card_or_a_deck_names(game):
    library = spec_of(game).library
    words = library.vocabulary
    kinds = [words.term(kind) for kind in words.kinds]
    plurals = [words.term(words.plural(kind)) for kind in words.kinds]
    stats = [words.term(stat) for stat in ("cost", *words.stats)]
    columns = ["name", "name_ru", "type", "element", "rarity", "text"]
    named = {*kinds, *plurals, *map(capital, plurals), *stats, *columns, *words.elements}
    named |= set(library.formats)
    terms = read(ROOT / "src/kitchentable/workshop/glossaries/terms.ru.json")

    assert sorted(term for term in named - set(terms) if LATIN.search(term)) == []


def test_a_card_game_s_phrases_still_read_when_the_player_is_you():
    file = ROOT / "src/kitchentable/effects/phrases/en.json"
    phrases = [*read(file).values(), *russian(file).values()]
    assert [one for one in phrases if re.match(r"\{\{player\}\}('s| [а-я])", one)] == []
