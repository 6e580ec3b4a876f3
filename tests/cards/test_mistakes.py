"""Each kind of mistake names the row, the card, the word and the nearest thing that would work."""

import pytest

from tests.cards.designer import HEADING, as_csv, checked, messages, mistakes_in, row_of

IN_A_SPELL = [
    ("Dael 2 wounds to target creature.", '"Dael"', 'Did you mean "deal"?'),
    ("Return target creature to its owner's hnad.", '"hnad"', 'Did you mean "hand"?'),
    ("Dеal 2 wounds to target creature.", '"Dеal"', 'Did you mean "deal"?'),
    ("Destroy stuff.", '"stuff"', '"each enemy creature"'),
    ("Deal 1.5 wounds to target creature.", '"1.5"', "whole"),
    ("Deal 2² wounds to target creature.", '"²"', '"Deal 2 wounds to target creature"'),
    ("Draw a card (not two).", '"("', "column of their own"),
    ("Вазьмите карту.", '"Вазьмите"', 'Did you mean "возьмите"?'),
    ("Summon a 1/1/1 Wolf creature.", '"1/1/1"', "strike/life"),
    ("Summon a 1/0 Wolf creature.", '"Wolf"', "1 life"),
    ("Dash. Draw a card.", '"Dash"', "Only creatures"),
    ("", "must do something", "Draw a card"),
    ("Close: Draw a card.", "takes effect once", "effect alone"),
    ("Destroy target hero.", "destroy target hero", "only for creatures"),
    ("Destroy target wounded weapon.", "cannot be wounded", "heroes and creatures"),
    ("Destroy target open closed creature.", '"open" and "closed"', "Keep one"),
    ("Destroy target friendly enemy creature.", '"friendly" and "enemy"', "Keep one"),
    ("Target creature gets Stealth.", '"Stealth"', "printed"),
    ("Target creature gets +0/+0.", "+0/+0", "1 or more"),
    ("Draw 0 cards.", "draw 0 cards", "1 or more"),
    ("Draw 1000 cards.", '"1000"', "999"),
    ("This gets +1/+1.", "never in play", "target"),
    ("Destroy it.", '"it" refers to nothing', "target"),
    ("Summon a 1/1 Rat. If you do, gain 1 prayer.", '"If you do"', "may do it"),
    ("Draw a card for each spell in your hand.", "secret", "cards in hand"),
]
IN_A_CREATURE = [
    ("Firststrike.", '"Firststrike"', 'Did you mean "First strike"?'),
    ("Ward.", '"Ward"', "The keywords are Dash, Horde"),
    ("Armour.", "needs a number", "Armour 1"),
    ("Dash 2.", "takes no number", '"Dash"'),
    ("When this awakens, draw a card.", '"awakens"', '"arrives"'),
    ("Draw a card.", "Nothing says when", "trigger"),
    ("Twice a turn.", "Twice a turn", "after its ability"),
    ("Pay 1: Draw a card. Twice a turn. Once a turn.", "one limit", "Keep one"),
    ("Ambush 1 when this dies.", '"this"', "some other card"),
]
# Each of these has a reading in the grammar, and it is not the one that was meant.
MISLEADING = [
    ("Close: Destroy your creature.", "does not say which", "target friendly creature"),
    ("Close: Deal 1 wound to target creature and hero.", "one card or the other", '"or"'),
    ("Whenever a creature dies, heal 1 wound from that hero.", "not of the type", "target"),
    ("When this arrives, you may close target creature. It gets Dash.", "either of two", "this"),
    ("When this arrives, if your hero is wounded, heal it for 2.", "either of two", "this"),
    ("Close: Destroy target creature. If it is wounded, draw a card.", "has left play", "this"),
    ("Close: Choose one: close target creature; or open it.", "refers to nothing", "this"),
    ("If you have 3 prayers, this gets +1/+1.", '"3 or more"', '"exactly 3"'),
    ("This gets Armour 1 for each friendly creature.", "does not add up", "of its own"),
    ("Close: Each player draws a card for each card in hand.", "one count", "your opponent"),
    ("Close: Return an enemy creature from your graveyard to your hand.", "your own", '"enemy"'),
]


def test_a_misspelt_word_is_reported_with_its_row_and_card(tmp_path):
    rows = [row_of("", name=f"Frog {number}") for number in range(12)]
    rows.append(row_of("When this arrives, deal 2 wonds to target creature."))

    assert [(p.line, p.message) for p in checked(tmp_path, as_csv(rows)).problems] == [
        (14, 'row 14, Bog Witch: I don\'t know "wonds". Did you mean "wounds"?')
    ]


@pytest.mark.parametrize(("text", "fault", "remedy"), IN_A_SPELL)
def test_a_mistake_in_a_spell(text, fault, remedy):
    (mistake,) = mistakes_in(text, "spell")
    assert fault in mistake
    assert remedy in mistake


@pytest.mark.parametrize(("text", "fault", "remedy"), IN_A_CREATURE + MISLEADING)
def test_a_mistake_in_a_creature(text, fault, remedy):
    (mistake,) = mistakes_in(text)
    assert fault in mistake
    assert remedy in mistake


@pytest.mark.parametrize("word", ["Use", "Exile"])
def test_a_far_fetched_guess_is_not_offered(word):
    (mistake,) = mistakes_in(f"{word} target spell.", "spell")
    assert "Did you mean" not in mistake


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Imp,creture,,1,1,1,", 'I don\'t know the type "creture". Did you mean "creature"?'),
        ("Imp,creature,forrest,1,1,1,", 'Did you mean "forest"?'),
        ("Imp,creature,fire,1,1,1,", "It can be steppes, mountains"),
        ("Imp,,,1,1,1,", "The card has no type."),
        ("Imp,creature,,1,1,,", "A creature needs a life of 1 or more."),
        ("Imp,creature,,,1,1,", "A creature needs a cost, even if it is 0."),
        ("Imp,creature,,1.5,1,1,", 'The cost "1.5" is not a whole number'),
        ("Imp,creature,,1.000,1,1,", 'The cost "1.000" is not a whole number'),
        ("Imp,creature,,-1,1,1,", 'The cost "-1" is not a whole number'),
        ("Imp,spell,,1,2,,Draw a card.", "A spell has no strike. Leave that cell empty."),
        ("Imp,creature,,1,1,1,#NAME?", "a formula with no result"),
        ("Imp,creature,,1,1,1,Dash, Horde", "put the whole text in double quotes"),
    ],
)
def test_a_mistake_in_a_cell(tmp_path, row, message):
    (problem,) = checked(tmp_path, f"{HEADING}\n{row}\n").problems
    assert problem.line == 2
    assert problem.message.startswith("row 2, Imp: ")
    assert message in problem.message


def test_all_problems_come_in_one_pass_and_sound_cards_are_kept(tmp_path):
    rows = [
        "Imp,creature,fire,x,1,0,",
        "Ebb,spell,,1,,,Drow a card. Dash. Gain 2 prayrs.",
        "Newt,creature,,1,1,1,",
        ",creature,,1,1,1,",
        "NEWT,creature,,1,1,1,",
    ]
    report = checked(tmp_path, "\n".join([HEADING, *rows]))

    assert [problem.line for problem in report.problems] == [2, 2, 2, 3, 3, 3, 5, 6]
    assert messages(report)[-1] == 'row 6, NEWT: Row 4 already has the name "NEWT".'
    assert [card.name for card in report.cards] == ["Newt"]
