"""Keywords that a set defines, and the usual ones that come with each game."""

import csv
import io
import json

import pytest

import kitchentable as kt
from kitchentable.cards.files.sets import CardSet, check_set_data
from kitchentable.cards.language.russian import RussianWording
from kitchentable.core.errors import CodedError
from kitchentable.core.game import state_of
from kitchentable.effects.view.faces import face
from kitchentable.games import library_of
from kitchentable.workshop import merging, sets
from tests.cards.designer import BERSERK, GAMES, HEROES, card_of, messages, row_of

GREED = {"name": "Greed N / Avarice", "name_ru": "Жадность", "type": "keyword"}
GREED |= {"text": "When this attacks, draw N cards."}


def keyword(name, text):
    return {"name": name, "type": "keyword", "text": text}


def as_file(*rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, [*sets.all_columns(BERSERK), "strike"])
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def report_on(*rows, words=HEROES):
    return check_set_data(as_file(*rows), words)


def game_with(tmp_path, rows, mine, hand=()):
    path = tmp_path / "set.csv"
    path.write_text(as_file(*rows), encoding="utf-8")
    side = {"creatures": mine, "hand": list(hand), "coins": 5, "deck": ["Pif"] * 9}
    return kt.new_game("heroes", cards=path, position={"sides": [side, {}]})


def piece_named(game, name):
    return next(p for p in state_of(game).pieces.values() if p.card.name == name)


@pytest.mark.parametrize("words", GAMES.values(), ids=GAMES)
def test_every_usual_keyword_is_sound_and_has_a_russian_name(words):
    rules = {name: words.keywords[name] for name in words.defined}

    assert {name: list(map(str, r.mistakes())) for name, r in rules.items() if r.mistakes()} == {}
    assert [name for name, rule in rules.items() if not rule.definition.names_ru] == []
    assert words.defined.isdisjoint(words.printed_keywords)


def test_a_keyword_does_what_its_text_says_wherever_its_row_stands(tmp_path):
    game = game_with(tmp_path, [row_of("Avarice 2.", name="Miser"), GREED], ["Miser"])

    game.apply(("attack", piece_named(game, "Miser").id, 1))

    assert len(state_of(game).sides[0].hand) == 2


def test_it_can_be_given_to_a_bundled_card_and_outlives_a_save_without_its_set(tmp_path):
    gift = row_of("Target creature gets Greed 3 until end of turn.", "spell", "Gift")
    game = game_with(tmp_path, [GREED, gift], ["Puf"], ["Gift"])
    game.apply(("play", "Gift", puf := piece_named(game, "Puf").id))

    loaded = kt.loads(kt.dumps(game))
    loaded.apply(("attack", puf, 1))

    assert len(state_of(loaded).sides[0].hand) == 3
    assert json.loads(kt.dumps(game))["setup"]["keywords"] == [GREED]


def test_a_save_keeps_the_meaning_that_a_usual_keyword_had(tmp_path):
    game = game_with(tmp_path, [row_of("Rally 2.", name="Chief")], ["Chief"])
    saved = json.loads(kt.dumps(game))
    saved["setup"]["keywords"][0]["text"] = "When this attacks, draw N cards."

    loaded = kt.loads(json.dumps(saved))
    loaded.apply(("attack", piece_named(loaded, "Chief").id, 1))

    assert len(state_of(loaded).sides[0].hand) == 2


def test_an_action_is_done_to_what_it_picks_and_takes_any_amount(tmp_path):
    rows = [keyword("To scorch it N", "Deal N wounds to it. Close it.")]
    rows += [
        row_of("Scorch each friendly creature for 1. Loot 1 for each creature.", "spell", "Go")
    ]
    game = game_with(tmp_path, rows, ["Pif", "Pif"], ["Go"])

    game.apply(("play", "Go"))

    pif = piece_named(game, "Pif")
    assert (pif.wounds, pif.closed) == (1, True)
    assert [card.name for card in state_of(game).sides[0].graveyard] == ["Go", "Pif", "Pif"]


def test_it_reads_back_in_russian_and_its_face_says_what_it_stands_for():
    [card] = report_on(GREED, row_of("Жадность 2.")).cards

    assert card.row()["text"] == "Greed 2."
    assert RussianWording(card.vocabulary).paragraphs(card.text) == ["Жадность 2."]
    [meant] = face(card)["definitions"]
    assert meant == {"name": "Greed", "text": "When this attacks, draw 2 cards."}
    assert face(card)["russian"][meant["text"]] == "Когда эта карта атакует, возьмите 2 карты."


def test_berserk_takes_a_type_column_for_them():
    report = report_on(keyword("Hardy", "Armour 1."), row_of("Hardy."), words=BERSERK)

    assert (report.problems, report.cards[0].keywords) == ([], {"Hardy": 1, "Armour": 1})
    assert "type" not in report.unread


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([keyword("Dash", "Armour 1.")], "game's own keywords"),
        ([keyword("Haste", "Armour 1.")], "game's own keywords"),
        ([keyword("<b>(1", "Armour 1.")], "cannot name a keyword"),
        ([keyword("", "Armour 1.")], "cannot name a keyword"),
        ([keyword("Odd", "")], "needs a text"),
        ([keyword("Odd", "Drow a card.")], 'Did you mean "draw"'),
        ([keyword("Odd", "Close: Destroy it.")], "refers to nothing"),
        ([keyword("To odd", "When this dies, draw a card.")], "effects alone"),
        ([keyword("To odd it", "Draw a card.")], 'call that card "it"'),
        ([keyword("Odd", "Odd.")], "defined by itself"),
        ([keyword("To odd", "Draw a card, then odd.")], "defined by itself"),
        ([keyword("Odd", "Even."), keyword("Even", "Other creatures get Odd.")], "by itself"),
        ([keyword("Odd", "Dash."), keyword("odd", "Armour 1.")], "already defines"),
        ([keyword("Odd", "Drow."), row_of("Odd.")], "Mend its row"),
        ([GREED, row_of("Greed.")], "needs a number"),
        ([GREED, row_of("Greed 1. Draw a card.", "spell")], "cannot have"),
    ],
)
def test_a_faulty_row_is_reported(rows, said):
    assert said in " ".join(messages(report_on(*rows)))


def test_a_row_replaces_a_usual_keyword_on_earlier_cards_too():
    earlier = card_of("Rally 1.")
    [own] = report_on(keyword("Rally N", "Armour N."), row_of("", name="Imp")).cards

    assert CardSet([earlier, own]).find(earlier.name).keywords == {"Rally": 1, "Armour": 1}


def test_the_workshop_checks_keeps_and_completes_them():
    rows = [row_of("Greed 1."), GREED]
    verdicts, file = sets.check_rows("heroes", rows)

    assert [verdict["mistakes"] for verdict in verdicts] == [[], []]
    assert check_set_data(file, HEROES).keywords == [GREED]
    assert sets.draft("heroes", row_of("Gree"), 4, [GREED])["completions"] == [(0, "Greed")]
    assert sets.draft("heroes", GREED, 0)["marks"] == []


def test_two_sets_at_one_table_share_a_keyword_only_if_it_means_the_same():
    bundled = library_of("heroes").bundled

    def deck(name, definition):
        return name, CardSet(
            [*bundled, *report_on(definition, row_of("Greed 1.", name=name)).cards]
        )

    file, _ = merging.merge_decks("heroes", bundled, [deck("Imp", GREED), deck("Elf", GREED)])
    assert check_set_data(file, HEROES).keywords == [GREED]
    other = GREED | {"text": "Armour N."}
    with pytest.raises(CodedError, match="two meanings"):
        merging.merge_decks("heroes", bundled, [deck("Imp", GREED), deck("Elf", other)])
