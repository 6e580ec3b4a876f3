"""Text that is typed in haste means what its writer meant, or is refused with help."""

import pytest

from kitchentable.cards.files.sets import check_set_data
from kitchentable.cards.language.parsing.editing import MOST_OFFERS, completions, faults
from tests.cards.designer import HEROES, TRAGIC, card_of, mistakes_in

CREATURE, SPELL = ("creature", HEROES), ("spell", HEROES)
ARMOUR, DRUG, SOURCE = ("armour", TRAGIC), ("drug", TRAGIC), ("powersource", TRAGIC)

SAME = {
    CREATURE: [
        ("tap to do 1 dmg to a guy!", "Close: Deal 1 wound to target creature."),
        ("pay 2 to give it +1 atk", "Pay 2: This gets +1/+0."),
        ("u can sacrifice him to draw 2", "Sacrifice this: Draw 2 cards."),
        ("flies, when hes attacked draw 1", "Flying. When this is attacked, draw a card."),
        ("cant block, when she dies draw 1", "This can't defend. When this dies, draw a card."),
        ("gets +0/+1 every turn", "At the start of your turn, this gets +0/+1."),
        ("makes a 1/1 bat every turn", "At the start of your turn, summon a 1/1 Bat creature."),
        ("can attack twice every turn", "This can attack twice a turn."),
        ("if he dies u lose 1 hp", "When this dies, you lose 1 life."),
        ("when something dies draw 1", "Whenever a creature dies, draw a card."),
        ("when u draw a card he gets +0/+1", "Whenever you draw a card, this gets +0/+1."),
        ("gives my other guys +0/+1", "Other friendly creatures get +0/+1."),
        ("+1 attack to all your creatures", "Friendly creatures get +1/+0."),
        ("Passive: Enemies have -2 attack.", "Enemy creatures get -2/-0."),
        ("Battlecry and Deathrattle: Draw 2.", "When this arrives or dies, draw 2 cards."),
        ("Only Orcs may block this.", "This can't be blocked except by Orc creatures."),
        (
            "stuns anything it damages",
            "When this deals damage to a creature, stun the other fighter.",
        ),
        (
            "When this dies, you may pay 2 to draw a card.",
            "When this dies, you may pay 2 coins. If you do, draw a card.",
        ),
    ],
    SPELL: [
        ("discard a card to draw 3", "Discard a card; if you do, draw 3 cards."),
        ("bounce one of ur opponents guys", "Return target enemy creature to its owner's hand."),
        ("2 dmg to all creatures", "Deal 2 wounds to all creatures."),
        ("everyone draws 1 but u lose 2 hp", "Each player draws a card, then you lose 2 life."),
        ("opponent must discard 1", "Your opponent discards a card."),
        ("Tap two different creatures.", "Close two target creatures."),
        ("Scry 1. (Look at the top card. You may bury it.) Draw 1.", "Scry 1. Draw a card."),
    ],
    SOURCE: [
        ("gives 2 ap", "Tap: Gain 2 AP."),
        ("tap for 3 AP but u lose 2 hp", "Tap: Gain 3 AP, then you lose 2 HP."),
    ],
    ARMOUR: [
        ("Takes 2 less damage.", "Attached unit takes 2 less damage."),
        ("+1 EN, attacks first", "Attached unit gets +1 EN. Attached unit strikes first."),
    ],
}
REFUSED = [
    (CREATURE, "cant attack, hes too sleepy", 'If "hes too sleepy" is no rule, remove it'),
    (CREATURE, "Battlecry: Tap a minion. It takes 1 damage every turn.", "this card or the one"),
    (CREATURE, "Adjacent minions have Taunt.", "none is next to another"),
    (SPELL, "Give all Orcs in your hand +1/+1.", "A card in a hand cannot be changed"),
    (SPELL, "Draw 2 cards sideways.", 'The nearest standard wording is "Draw'),
    (SPELL, "Freeze a creature (yours too).", "Brackets"),
    (SPELL, "Tap a different creature.", "different creature"),
    (DRUG, "a unit gets +2 ST til end of turn then it dies", "at the end of this turn"),
]


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [pytest.param(card, *pair, id=pair[0]) for card, pairs in SAME.items() for pair in pairs],
)
def test_loose_words_mean_what_the_standard_ones_do(card, typed, meant):
    assert card_of(typed, *card).text == card_of(meant, *card).text
    assert faults(typed, card[1]) == []


@pytest.mark.parametrize(("card", "typed", "said"), REFUSED, ids=[row[1] for row in REFUSED])
def test_a_refusal_says_what_to_change(card, typed, said):
    (mistake,) = mistakes_in(typed, *card)

    assert said in mistake


def test_a_bare_unit_is_refused_in_a_file_and_stands_in_a_stored_text():
    stored = "name,type,cost,st,ag,en,text\nPike,weapon,1,,,,Unit gets +2 ST\n"
    (problem,) = check_set_data(stored.encode(), TRAGIC).problems
    (card,) = check_set_data(stored, TRAGIC).cards

    assert '"attached unit gets" or "each unit gets"' in problem.message
    assert card.row()["text"] == "All units get +2 ST."


def test_completion_offers_few_words_and_the_likeliest_first():
    offered = [offer.words for offer in completions("", HEROES)]

    assert offered[:3] == ["When", "Deal", "Draw"]
    assert len(offered) == MOST_OFFERS
