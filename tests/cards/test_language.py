"""The sentences of Heroes, their combinations, and the spellings that make no difference."""

import re

import pytest

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.selectors import Bound, Selector, Stock
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.conditions.has import Has
from kitchentable.effects.verbs.control.for_each import ForEach
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.players.draw import Draw
from tests.cards.designer import card_of, standard

TRIGGERS = [
    "When this arrives,",
    "When this dies,",
    "When this attacks,",
    "When this defends,",
    "At the start of your turn,",
    "At the end of your turn,",
    "Whenever another friendly creature dies,",
    "Whenever you play a spell,",
]
COSTS = ["Close:", "Pay 2, close:", "Spend 3 prayers:", "Discard a card:", "Pay 1:"]
SPELLS = [
    "Deal 2 wounds to target creature or hero.",
    "Heal 3 wounds from your hero.",
    "Destroy target closed creature.",
    "Draw 2 cards, then discard a card.",
    "Your opponent discards a card.",
    "Return target creature to its owner's hand.",
    "Return a creature from your graveyard to your hand.",
    "Close target enemy creature.",
    "Open target friendly creature.",
    "Summon two 1/1 Wolf creatures.",
    "Gain 2 prayers.",
    "Target creature gets +2/+0 and First strike until end of turn.",
    "Choose one: draw 2 cards; or heal 4 wounds from your hero.",
]
EFFECTS = [*SPELLS, "This gets +1/+1."]
CREATURES = [
    "Stealth, First strike.",
    "Dash, Armour 1.",
    "Pay 1: Draw a card. Twice a turn.",
    "This gets +1/+1.",
    "Other friendly creatures get +1/+0.",
    "Your spells cost 1 less.",
    "Ambush 2 when an enemy creature attacks.",
    "If you have 3 or more prayers, this gets +1/+1 for each friendly creature.",
]
VERBS = [
    *("deal 2 wounds to {}", "heal 2 wounds from {}", "poison {} for 1", "cure {}"),
    *("close {}", "open {}", "{} gets +0/+1", "{} gets Armour 1 until end of turn"),
]
VERBS_ON_CREATURES = ["destroy {}", "return {} to its owner's hand", "{} gets +1/+1 and Dash"]
ADJECTIVES = ["friendly", "enemy", "other", "open", "closed", "wounded", "forest", "darkness"]
GROUPS = [
    *(f"{adjective} creature" for adjective in ADJECTIVES),
    "creature with cost 3 or less",
    "other wounded enemy swamps creature with strike 4 or more",
]
RESPELLINGS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "no last stop": lambda text: text.removesuffix("."),
    "curly quotes": lambda text: text.replace("'", "’"),
    "armor": lambda text: text.replace("Armour", "Armor"),
    "figures": lambda text: text.replace("two", "2").replace(" a card", " 1 card"),
    "words": lambda text: text.replace(" 2 ", " two ").replace(" 3 ", " three "),
    "singular": lambda text: re.sub(r"(wound|card|creature|prayer|spell|get)s\b", r"\1", text),
    "plural": lambda text: re.sub(r"\b(card|creature|spell|get|cost)\b", r"\1s", text),
    "odd spaces": lambda text: text.replace(" ", "\u00a0 "),
    "wrapped lines": lambda text: text.replace(" target ", " target\n"),
    "in quotes": lambda text: f"“{text}”",
}


def lowered(sentence):
    return sentence[0].lower() + sentence[1:]


@pytest.mark.parametrize("text", SPELLS)
def test_a_spell_is_its_own_standard_wording(text):
    assert standard(text, "spell") == text


@pytest.mark.parametrize("text", CREATURES)
def test_a_creature_is_its_own_standard_wording(text):
    assert standard(text) == text


@pytest.mark.parametrize("opening", TRIGGERS + COSTS)
def test_any_trigger_or_cost_goes_with_any_effect(opening):
    for effect in EFFECTS:
        text = f"{opening} {effect if opening in COSTS else lowered(effect)}"
        assert standard(text) == text
        assert card_of(f"{text} Twice a turn.").text.abilities[0].times == 2


@pytest.mark.parametrize("effect", EFFECTS)
def test_any_effect_goes_with_any_logic(effect):
    (bare,) = card_of(f"Close: {effect}").text.abilities[0].effects
    (optional,) = card_of(f"Close: You may {effect}").text.abilities[0].effects
    (conditional,) = (
        card_of(f"Close: If you have 3 or more prayers, {effect}").text.abilities[0].effects
    )
    counted = card_of(f"Close: {effect[:-1]} for each friendly creature.")

    assert optional == May(bare)
    assert conditional == If(Has(Stock("prayer"), Bound(3, "more")), bare)
    assert any(isinstance(part, ForEach) for part in counted.text.walk())


@pytest.mark.parametrize("verb", VERBS + VERBS_ON_CREATURES)
def test_any_effect_goes_with_any_fitting_selector(verb):
    selectors = {"this": "this"}
    for pick in ("target", "each", "a random"):
        selectors |= {f"{pick} {group}": pick.removeprefix("a ") for group in GROUPS}
    if verb in VERBS:
        selectors |= {"your hero": "all", "the enemy hero": "all"}
    targets = set()
    for words, pick in selectors.items():
        (effect,) = card_of(f"When this arrives, {verb.format(words)}.").text.walk()
        assert effect.target.pick == pick
        targets.add(effect.target)
    assert len(targets) == len(selectors)


@pytest.mark.parametrize("respell", RESPELLINGS.values(), ids=RESPELLINGS)
def test_spelling_makes_no_difference(respell):
    openings = [f"{opening} Draw a card." for opening in TRIGGERS + COSTS]
    for text in [*CREATURES, *openings, *(f"Close: {effect}" for effect in EFFECTS)]:
        assert card_of(respell(text)).text == card_of(text).text, text


def test_a_text_becomes_the_tree_that_it_describes():
    text = card_of(
        "Dash. Armour 1. Pay 2, close: Deal 3 wounds to target closed enemy creature with cost 3 "
        "or less, then draw a card. Twice a turn."
    ).text

    bounds = (("cost", Bound(3, "less")),)
    target = Selector("target", ("creature",), "enemy", states=("closed",), bounds=bounds)
    effect = Then(Wound(target, Number(3)), Draw("you", Number(1)))
    assert text == t.Text(
        keywords=(t.Keyword("Dash"), t.Keyword("Armour", 1)),
        abilities=(t.Activated(t.Costs(pay=2, close=True), (effect,), times=2),),
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Deal 2 damage to a creature", "Deal 2 wounds to target creature."),
        ("Poison 2 target creatures for 1", "Poison two target creatures for 1."),
        ("Destroy target creature you control", "Destroy target friendly creature."),
        ("Destroy a creature with 3 or less life", "Destroy target creature with life 3 or less."),
        ("Each opponent discards a card", "Your opponent discards a card."),
        ("Draw a card. Then discard a card", "Draw a card. Discard a card."),
        ("Draw a card\nDiscard a card", "Draw a card. Discard a card."),
        ("Summon a 1/1 wolf token", "Summon a 1/1 Wolf creature."),
        ("Target creature gets +1/0 and gains Dash", "Target creature gets +1/+0 and Dash."),
        (
            "Target creature gets Dash and poison it for 1",
            "Target creature gets Dash, then poison it for 1.",
        ),
        (
            "Until end of turn, target creature gets −1/−1",
            "Target creature gets -1/-1 until end of turn.",
        ),
        (
            "You may discard a card. If you do, draw 2 cards",
            "You may discard a card, then draw 2 cards.",
        ),
        (
            "If you have more than 3 prayers, draw a card",
            "If you have 4 or more prayers, draw a card.",
        ),
        (
            "Each player draws a card, then discards a card",
            "Each player draws a card, then each player discards a card.",
        ),
        (
            "Your opponent discards a card and draws a card",
            "Your opponent discards a card, then your opponent draws a card.",
        ),
        (
            "Your opponent discards a card and draw a card",
            "Your opponent discards a card, then draw a card.",
        ),
        (
            "Deal 1 wound to the enemy hero for each card in their hand",
            "Deal 1 wound to the enemy hero for each card in your opponent's hand.",
        ),
    ],
)
def test_other_ways_to_say_a_thing(typed, read):
    assert standard(typed, "spell") == read


@pytest.mark.parametrize(
    ("after", "stands"),
    [
        (" This gets +1/+1.", False),
        (" If this is wounded, this gets +1/+1.", False),
        (" Each friendly creature gets +1/+1.", False),
        (" Then your creatures get +1/+1.", False),
        ("\nYour creatures get +1/+1 until end of turn.", False),
        (" Your creatures get +1/+1.", True),
        (" Your spells cost 1 less.", True),
        (" While this is wounded, it gets +1/+1.", True),
        (" This has Dash.", True),
        ("\nThis gets +1/+1 for each other friendly creature.", True),
    ],
)
def test_a_sentence_after_an_ability_continues_it_or_stands_alone(after, stands):
    card = card_of(f"When this arrives, draw a card.{after}")

    assert len(card.text.statics) == stands
    assert len(card.text.abilities[0].effects) == 2 - stands
    assert card_of(card.row()["text"]).text == card.text


def test_static_abilities_may_share_a_sentence_and_its_condition():
    text = "While this is closed, your creatures get +1/+0 and your spells cost 1 less."

    assert standard(text) == (
        "If this is closed, friendly creatures get +1/+0. "
        "If this is closed, your spells cost 1 less."
    )
