import io

import pytest
from openpyxl import load_workbook

from kitchentable.games import library_of
from kitchentable.workshop import sets

AWKWARD = ["=1+1", "<b>", '#read("x")', "+1", "@me", "'=x", "3 Pif"]


def creature(name, **more):
    return {"name": name, "type": "creature", "cost": "1", "strike": "1", "life": "1", **more}


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_the_bundled_set_comes_back_from_its_spreadsheet_unchanged(game, form):
    found = sets.read_file(game, sets.write(game, None, form))

    assert found == {
        "rows": [c.row() for c in library_of(game).bundled],
        "problems": [],
        "unread": [],
        "notes": [],
        "coded_notes": [],
    }


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_awkward_name_stays_that_text(form):
    data = sets.write("heroes", [creature(name) for name in AWKWARD], form)

    assert [row["name"] for row in sets.read_file("heroes", data)["rows"]] == AWKWARD
    if form == "csv":
        assert not any(line[:1] in b"=+@" for line in data.splitlines())
    else:
        cells = load_workbook(io.BytesIO(data)).active["A"][1:]
        assert [(cell.data_type, cell.value) for cell in cells] == [("s", name) for name in AWKWARD]


def test_a_russian_spreadsheet_reads_as_an_english_one():
    text = "Мой сет\n\nЖизни;Название;Тип;Стихия;Стоимость;Удар;Текст;Редкость;Автор\n"
    text += "2,0;Ёж;Существо;лес/Горы;3;1;Dash;редкая;Оля\n"

    found = sets.read_file("heroes", text.encode("cp1251"))

    card = creature(
        "Ёж", cost="3", life="2", element="mountains/forest", text="Dash.", rarity="rare"
    )
    assert found == {
        "rows": [card],
        "problems": [],
        "unread": ["Автор"],
        "notes": [],
        "coded_notes": [],
    }


def test_beside_an_english_heading_a_russian_one_is_only_a_note():
    text = "name,Название,type,element,cost,strike,life,text\nImp,Бес,creature,,1,1,1,"

    assert sets.read_file("heroes", text.encode())["unread"] == ["Название"]


def test_the_sums_under_a_table_of_berserk_are_not_taken_for_a_card():
    text = "name,element,cost,elite,life,moves,weak,medium,strong,text\nИтого,,7,,9,2,2,3,4,"

    [problem] = sets.read_file("berserk", text.encode())["problems"]

    assert "row of totals" in problem["message"]


def test_a_faulty_row_is_kept_and_drawn_but_left_out_of_the_set():
    rows = [creature("Imp"), creature("Ogre", text="Draw 2 crads", life="9"), creature("IMP")]

    verdicts, text = sets.check_rows("heroes", rows)

    assert [len(verdict["mistakes"]) for verdict in verdicts] == [0, 1, 1]
    (taken,) = verdicts[2]["coded_mistakes"]
    assert (taken["code"], taken["values"]) == ("workshop.name_taken", {"name": "imp"})
    assert verdicts[2]["mistakes"] == [taken["message"]]
    ogre = verdicts[1]["face"]
    assert (ogre["paragraphs"], ogre["stats"]["life"]) == (["Draw 2 crads"], 9)
    assert [row["name"] for row in sets.read_file("heroes", text.encode())["rows"]] == ["Imp"]
    assert sets.read_file("heroes", sets.write("heroes", rows, "csv"))["rows"][1] == rows[1]


def test_a_keyword_s_draft_has_its_standard_wording():
    row = {"name": "Wise N", "type": "keyword", "text": "Боевой клич: возьмите N карт"}
    face = sets.draft("heroes", row, 0)["face"]
    assert face["paragraphs"] == ["When this arrives, draw N cards."]
    assert face["russian"][face["paragraphs"][0]].endswith("возьмите N карт.")


@pytest.mark.parametrize(("text", "word"), [("", "Когда"), ("Dash. ", "When")])
def test_words_are_offered_in_the_page_s_language_until_the_text_shows_its_own(text, word):
    offers = sets.draft("heroes", {"text": text}, len(text), language="ru")["completions"]
    assert word in [offer.words for offer in offers]


@pytest.mark.parametrize("text", ["When this arrives ", "Когда эта карта входит в игру "])
def test_a_comma_is_offered_first_after_a_trigger(text):
    assert sets.draft("heroes", {"text": text}, len(text))["completions"][0].words == ","
