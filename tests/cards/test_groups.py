"""The wording of a phrase with several nouns, in both languages."""

import pytest

from kitchentable.cards.language.russian import RussianWording
from tests.cards.designer import HEROES, TRAGIC, card_of, mistakes_in, standard


@pytest.mark.parametrize(
    ("typed", "english", "russian"),
    [
        ("target closed creature or hero", "", "выбранное закрытое существо или любого героя"),
        (
            "target closed creature or closed hero",
            "",
            "выбранное закрытое существо или закрытого героя",
        ),
        (
            "each closed enemy creature and hero",
            "each closed enemy creature and enemy hero",
            "каждое закрытое вражеское существо и любого вражеского героя",
        ),
        ("each creature and open hero", "", "каждое существо и открытого героя"),
        (
            "each friendly creature and hero",
            "",
            "каждое дружественное существо и дружественного героя",
        ),
        ("target enemy equipment or event", "", "выбранное вражеское снаряжение или событие"),
        (
            "target creature or hero with strike 4",
            "target hero or creature with strike 4",
            "выбранного героя или существо с ударом 4",
        ),
    ],
)
def test_each_word_stands_by_the_nouns_that_it_describes(typed, english, russian):
    card = card_of(f"Close {typed}.", "spell")

    assert card.row()["text"] == f"Close {english or typed}."
    assert card_of(card.row()["text"], "spell").text == card.text
    assert RussianWording(HEROES).paragraphs(card.text) == [f"Закройте {russian}."]


def test_a_group_with_a_verb_of_its_own_begins_a_clause():
    assert standard("Close each hero and open creatures with Dash get +1/+0.", "spell") == (
        "Close each hero, then all open creatures with Dash get +1/+0."
    )


def test_whatever_is_saved_is_dying():
    assert standard("Save a tapped recruit or character.", "drug", TRAGIC) == (
        "Save a tapped dying recruit or dying character."
    )


@pytest.mark.parametrize(
    ("group", "fault"),
    [
        ("wounded weapon or creature", "Weapons cannot be wounded."),
        ("creature or other hero", '"other" describes every type in a list.'),
        ("closed creature and closed hero", "would pick one card or the other."),
        ("hero or open closed creature", 'Nothing is both "open" and "closed".'),
    ],
)
def test_a_word_by_the_wrong_noun_is_refused(group, fault):
    (mistake,) = mistakes_in(f"Close target {group}.", "spell")

    assert fault in mistake
