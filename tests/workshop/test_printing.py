import io
import json
import re

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from kitchentable.cli import app
from kitchentable.games.inputs import InputFile
from kitchentable.workshop import sets
from kitchentable.workshop.printing import overworld
from kitchentable.workshop.printing.jobs import print_out
from kitchentable.workshop.printing.typesetting import HERE, Style
from tests.workshop.test_sets import creature

POINTS_A_MM = 72 / 25.4


def pages(game, what, cards=None, **style):
    return PdfReader(io.BytesIO(print_out(game, what, Style(**style), cards, seed=1))).pages


def text_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).replace("\u200b", "").split())


def places(page):
    """Where each run of words begins, in millimetres from the foot of the page."""
    found = []

    def note(words, page_matrix, own, *_):
        x, y = (
            own[4] * page_matrix[n] + own[5] * page_matrix[2 + n] + page_matrix[4 + n]
            for n in (0, 1)
        )
        found.extend([(words.strip(), x / POINTS_A_MM, y / POINTS_A_MM)] * bool(words.strip()))

    page.extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_nine_cards_of_63_by_88_go_on_a_page(paper, size):
    first, second = pages("heroes", InputFile("", "10 Pif"), paper=paper, ink_saving=True)

    assert tuple(round(side / POINTS_A_MM) for side in first.mediabox.upper_right) == size
    names = [(x, y) for words, x, y in places(first) if words == "Pif"]
    (left, top), *_ = names
    offsets = [(round(x - left), round(top - y)) for x, y in names]
    assert offsets == [(x, y) for y in (0, 88, 176) for x in (0, 63, 126)]
    assert text_of([second]).count("Pif") == 1


def test_each_back_falls_behind_its_card():
    faces, backs = pages("tragic", InputFile("", "1 Jet"), backs=True)

    [(_, x, _)] = [place for place in places(faces) if place[0] == "Jet"]
    assert (
        x < 74
        and all(x > 136 for _, x, _ in places(backs))
        and "ARNERING" in text_of([backs]).upper()
    )


def test_a_russian_card_has_its_russian_name_and_text_and_brings_what_it_summons():
    text = text_of(pages("heroes", InputFile("", "1 Wood Ant"), language="ru"))

    assert "Когда эта карта погибает, призовите существо «Муравей» 0/1." in text
    assert text.count("Муравей") >= 4 and "Wood" not in text


def test_awkward_names_stay_text_and_the_longest_text_stays_on_its_card():
    names = ["=1+1", "<b>", '#read("x")', "*a* _b_ $c$ \\", "W" * 100]
    longest = " ".join(["Whenever another friendly creature dies, draw a card."] * 18)
    rows = [creature("Long", text=longest), *map(creature, names)]

    [page] = pages("heroes", InputFile("set", sets.write("heroes", rows, "csv").decode()))

    assert all(name.replace(" ", "") in text_of([page]).replace(" ", "") for name in names)
    lines = [(x, y) for words, x, y in places(page) if "friendly" in words]
    assert len(lines) >= 14 and all(13 < x < 70 and 204 < y < 250 for x, y in lines)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_overworld_prints_its_174_cards_its_14_monsters_and_its_map(language):
    printer = overworld.Printer(Style(language=language), 1)
    [deck], [monsters], [loot] = map(printer.part, ("deck", "monsters", "loot"))

    assert (sum(card.copies for card in deck.cards), len(monsters.cards)) == (174, 14)
    words = " ".join(
        run
        for p in (deck, monsters, loot)
        for c in p.cards
        for line in c.paragraphs
        for run, _ in line
    )
    words += " ".join(card.title for pack in (deck, monsters, loot) for card in pack.cards)
    words += text_of(pages("overworld", "map", language=language))
    assert ("Village" in words, bool(re.search("[a-z]", words))) == (language == "en",) * 2


def test_battles_prints_an_armys_own_sheets_and_the_magic_cards():
    army = text_of(pages("battles", "guard_patrol"))
    russian = text_of(pages("battles", "all", language="ru", ink_saving=True))

    assert "Falcon" in army and "Dawn Banner" in army and "Skeleton" not in army
    assert "Сокол" in russian and "Попутный ветер" in russian
    assert set(re.findall("[A-Za-z]{3,}", russian)) == {"game", "icons", "net"}


def test_both_languages_have_the_same_labels():
    english, russian = (
        json.loads((HERE / f"{name}.json").read_text("utf-8")) for name in ("en", "ru")
    )

    assert english.keys() == russian.keys()


def test_the_command_prints_a_deck_or_a_set_and_names_what_is_wrong(tmp_path):
    def run(*arguments, to=tmp_path / "out.pdf"):
        return CliRunner().invoke(app, ["print", *map(str, arguments), "-o", str(to)])

    (cards := tmp_path / "set.xlsx").write_bytes(sets.write("heroes", [creature("Imp")], "xlsx"))
    (deck := tmp_path / "deck.txt").write_text("2 Imp")

    for arguments, imps in (([cards], 1), ([deck, "--set", cards, "--paper", "letter"], 2)):
        assert run("heroes", *arguments).exit_code == 0
        assert text_of(PdfReader(tmp_path / "out.pdf").pages).count("Imp") == imps
    for result, status, words in [
        (run("heroes", deck), 1, 'no card called "Imp"'),
        (run("heroes", "nothing"), 1, "no such file"),
        (run("battles", deck), 1, "Imp"),
        (run("heroes", cards, to=tmp_path / "no" / "out.pdf"), 1, "cannot be written"),
        (run("overworld", "cheese"), 2, "deck, loot, monsters, map or all"),
        (run("heroes", cards, "--language", "fr"), 2, "ru"),
    ]:
        assert (result.exit_code, words in result.stderr) == (status, True), result.stderr


HEADING = "name,type,element,cost,strike,life,text"


def test_a_set_with_counts_is_printed_by_them():
    text = f"{HEADING},count\nYak,creature,,1,1,1,,3\nDйjа,creature,,1,1,1,,"
    printed = text_of(pages("heroes", InputFile("set", text)))
    assert (printed.count("Yak"), printed.count("Dйjа")) == (3, 1)


def test_a_card_with_letters_that_no_font_has_is_named(tmp_path):
    (file := tmp_path / "set.csv").write_text(f"{HEADING}\n水竜,creature,,1,1,1,", encoding="utf-8")
    result = CliRunner().invoke(app, ["print", "heroes", str(file), "-o", str(tmp_path / "a.pdf")])

    assert (result.exit_code, (tmp_path / "a.pdf").exists()) == (1, False)
    assert '"水竜" has letters that cannot be printed, such as 水 竜.' in result.stderr


def test_a_defined_keyword_is_explained_after_the_cards():
    rows = [
        {"name": "Grumpy N", "name_ru": "Ворчун N", "type": "keyword", "text": "Armour N."},
        creature("Boss", cost="X+1", text="Grumpy 2. When this arrives, draw X cards."),
    ]
    rows[1]["class"] = "Orc"

    cards = InputFile("", sets.write("heroes", rows, "csv").decode("utf-8-sig"))
    card, chart = pages("heroes", InputFile("", "1 Boss"), cards, language="ru")

    assert all(words in text_of([card]) for words in ("X+1", "Орк", "Ворчун 2"))
    assert text_of([chart]).endswith("Ворчун N Броня N.")
