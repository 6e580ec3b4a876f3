"""`By hand: …` in a card's text."""

import pytest

from kitchentable.cards.files.rows import read_card, saved_card
from kitchentable.cards.glossary import glossary
from kitchentable.cards.language.parsing.editing import completions, faults, without_name
from tests.cards.designer import GAMES, HEROES, card_of, row_of

ODD = 'Sing "la. la" (twice) — then {tap}: Bog Witch [№ 3] hops… By hand: again!'


@pytest.mark.parametrize("game", GAMES)
def test_any_words_are_kept_in_both_languages_and_in_a_save(game):
    words = GAMES[game]
    kind = words.summoned[0]
    card = card_of(
        f"Вручную:  {ODD}\nWhen this dies, deal 1 wound to each creature. by hand: Спойте",
        kind,
        words,
    )

    assert (card.enforced, card.unread) == (False, (ODD, "Спойте"))
    assert len(card.text.abilities) == 1
    assert saved_card(card.row(), words).text == card.text
    russian = glossary(card)[card.row()["text"]]
    assert russian.endswith(f".\nВручную: {ODD}\nВручную: Спойте")
    assert card_of(russian, kind, words).text == card.text


def test_a_spell_may_have_no_other_text_and_may_cost_x():
    card, mistakes = read_card(row_of("By hand: Sing.", "spell") | {"cost": "X"}, HEROES)

    assert (mistakes, card.unread) == ([], ("Sing.",))
    assert card_of("Draw a card.", "spell").enforced


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Dash. By hand:\nDraw a card.", "by_hand.no_words"),
        ('Close: Target creature gains "Dash. By hand: Sing".', "by_hand.not_own_text"),
    ],
)
def test_it_needs_words_and_cannot_be_given(text, code):
    assert code in [one.code for one in read_card(row_of(text), HEROES)[1]]


def test_other_sentences_are_still_read():
    assert read_card(row_of("By hand: Sing.\nHop about."), HEROES)[0] is None


def test_the_editor_leaves_its_words_alone():
    text = "By hand: Pif sings.\nWhen Pif dies, frobnicate."

    assert [text[start:end] for start, end in faults(text, HEROES, "Pif")] == ["frobnicate"]
    assert without_name("By hand: Pif sings.", HEROES, "Pif") == "By hand: Pif sings."
    assert completions("Dash. By hand: Dr", HEROES) == []
