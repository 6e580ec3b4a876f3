"""Text in the words of Magic and Hearthstone does what it says, or is refused with the reason."""

import pytest

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.parsing.editing import completions, faults, without_name
from kitchentable.cards.language.parsing.unsupported import SIGNS
from kitchentable.core.errors import error_phrases
from tests.cards.designer import BERSERK, HEROES, TRAGIC, card_of, checked, mistakes_in, row_of

CREATURE, SPELL = ("creature", HEROES), ("spell", HEROES)
RECRUIT, DRUG, WEAPON = ("recruit", TRAGIC), ("drug", TRAGIC), ("weapon", TRAGIC)
FIGHTER = ("creature", BERSERK)

# What was typed, and the same in the language's own words.
SAME = {
    CREATURE: [
        ("Taunt (Enemies must attack this. Always.)", "Taunt."),
        ("After this attacks, draw a card.", "When this has attacked, draw a card."),
        ("When you discard, draw 1.", "Whenever you discard a card, draw a card."),
        ("Tap: Give a minion a +1/+1 counter.", "Close: Put a +1/+1 counter on target creature."),
        ("When this appears, draw a card.", "When this arrives, draw a card."),
        (
            "When this defends, destroy that creature.",
            "When this defends against a creature, destroy the other fighter.",
        ),
        ("On death - draw a card.", "When this dies, draw a card."),
        (
            "When you cast a creature spell: Heal 1 to this.",
            "When you play a creature, heal this for 1.",
        ),
        ("Battlecry: Draw a card.", "When this arrives, draw a card."),
        ("Deathrattle: Summon two 2/2 Wolves.", "When this dies, summon two 2/2 Wolf creatures."),
        ("When ~ enters the battlefield, draw a card.", "When this arrives, draw a card."),
        ("When you play CARDNAME draw a card", "When this arrives, draw a card."),
        ("When it dies, return it to your hand.", "When this dies, return it to hand."),
        ("{2}, {T}: Untap target minion.", "Pay 2, close: Open target creature."),
        ("{1}{T}: Draw a card.", "Pay 1, close: Draw a card."),
        (
            "Tap Bog Witch: Draw a card. Activate only twice each turn.",
            "Close: Draw a card. Twice a turn.",
        ),
        ("Haste\n2, T: Draw a card.", "Dash. Pay 2, close: Draw a card."),
        ("Charge (It need not wait.), vigilance", "Dash, Attack experience."),
        ("Haste (It need not wait. Ever.) Armor 1", "Dash. Armour 1."),
        (
            "At the beginning of your upkeep, you take 1 damage.",
            "At the start of your turn, deal 1 wound to your hero.",
        ),
        (
            "At the beginning of each end step, this minion heals 2.",
            "At the end of each turn, heal this for 2.",
        ),
        (
            "Whenever a player casts a spell, gain +1 Attack.",
            "Whenever each player plays a spell, this gets +1/+0.",
        ),
        (
            "Once per turn, after an enemy minion dies, draw a card.",
            "When an enemy creature dies, draw a card. Once a turn.",
        ),
        (
            "Whenever another creature enters under your control, give it +2/+2.",
            "Whenever another friendly creature arrives, it gets +2/+2.",
        ),
        (
            "When ~ dies, return ~ from your graveyard to your hand.",
            "When this dies, return this to its owner's hand.",
        ),
        (
            "Battlecry: Draw a card. Give your minions +1 Health.",
            "When this arrives, draw a card. Then your creatures get +0/+1.",
        ),
        (
            "Battlecry: Summon a 1/1 Rat\nCharge",
            "Dash. When this arrives, summon a 1/1 Rat creature.",
        ),
        (
            "Close: Draw a card\nIf you have a weapon, draw a card",
            "Close: Draw a card. If you have a weapon, draw a card.",
        ),
        (
            "Close: Open this\nEnemy creatures get -1/-0",
            "Close: Open this. Enemy creatures get -1/-0.",
        ),
        ("Has +3 Attack while damaged.", "While this is wounded, this gets +3/+0."),
        (
            "Bog Witch can't be blocked as long as you control a weapon.",
            "If you have a weapon, this gets Directed strike.",
        ),
        ("Spells you cast cost (1) less.", "Your spells cost 1 less."),
    ],
    SPELL: [
        ("Enemy hero takes 2 damage.", "Deal 2 wounds to the enemy hero."),
        ("Bog Witch deals 3 damage to any target.", "Deal 3 wounds to target creature or hero."),
        ("Deal 1 damage to all enemies.", "Deal 1 wound to all enemy creatures and heroes."),
        ("Deal 1 damage to enemy minions.", "Deal 1 wound to all enemy creatures."),
        ("Deal 2 damage to each player.", "Deal 2 wounds to each hero."),
        (
            "Deal 2 damage to a minion and 1 damage to you.",
            "Deal 2 wounds to target creature, then deal 1 wound to your hero.",
        ),
        (
            "Destroy a creature and a weapon.",
            "Destroy target creature, then destroy target weapon.",
        ),
        (
            "Each player gains 1 coin and 2 prayers.",
            "Each player gains 1 coin, then each player gains 2 prayers.",
        ),
        (
            "Restore 3 Health to a damaged character.",
            "Heal 3 wounds from target wounded creature or wounded hero.",
        ),
        (
            "Give a creature +1/+1 and haste this turn.",
            "Target creature gets +1/+1 and Dash until end of turn.",
        ),
        (
            "Kill a creature with power 2 or less an opponent controls.",
            "Destroy target enemy creature with strike 2 or less.",
        ),
        (
            "Tap one of your minions that costs 3 or more.",
            "Close target friendly creature with cost 3 or more.",
        ),
        (
            "Create three 1/1 Fire Zombies with charge.",
            "Summon three 1/1 Fire Zombie creatures with Dash.",
        ),
        ("Summon a 1/1 Dark Minion creature.", "Summon a 1/1 Dark Minion token."),
        ("Return a minion to its owner's library.", "Return target creature to its owner's deck."),
        ("Draw a card if you have no prayers.", "If you have no prayers, draw a card."),
        (
            "Choose one —\n• Draw a card.\n• Tap a minion.",
            "Choose one: draw a card; or close target creature.",
        ),
    ],
    DRUG: [
        ("Target creature gets +3/+2.", "Target unit gets +3 ST and +2 EN."),
        ("Create a 2/3 Rat creature token.", "Summon a 2/1/3 Rat critter."),
        ("Destroy target land or artifact.", "Destroy target powersource or technology."),
        ("Deal 2 damage to target opponent.", "Deal 2 damage to target enemy Commander."),
        (
            "Deal 2 damage to any target. You gain 2 life.",
            "Deal 2 damage to target unit or Commander. Heal your Commander for 2.",
        ),
        ("Put a creature card from your graveyard onto the battlefield.", "Revive a unit."),
    ],
    RECRUIT: [
        ("Haste, vigilance, defender", "Dash, Sentry, Immobile."),
        ("T: Add one mana.", "Tap: Gain 1 AP."),
        ("Bog Witch can't attack.", "This gets Immobile."),
    ],
    WEAPON: [
        (
            "Tap: Draw a card for each critter\nEquipped unit gets +1 ST",
            "Tap: Draw a card for each critter. Attached unit gets +1 ST.",
        ),
        ("Equipped creature gets +2/+0 and has haste.", "Attached unit gets +2 ST and Dash."),
    ],
    FIGHTER: [
        ("Sudden: Shot 1-1-1.", "Sudden: Shoot target enemy creature for 1."),
        ("Tap: shoot for 1-2-2, range 3.", "Shot 1-2-2, range 3."),
        ("Adjacent allies get +1 to their strike.", "Adjacent friendly creatures get +1 strike."),
        ("Allies have Armor 1.", "Other friendly creatures get Armour 1."),
        (
            "Close: An enemy flyer takes 2 damage.",
            "Close: Deal 2 wounds to target enemy creature with Flying.",
        ),
        ("Flying\nCreatures get +1 move", "Flying. All creatures get +1 move."),
    ],
}
REFUSED = [
    (DRUG, "Deal 1 damage to an opponent.", '"target opponent" or "each opponent"'),
    (RECRUIT, "When this dies, return a spell from your morgue to your hand.", '"drug" or "card"'),
    (SPELL, "Draw a card and gain 1 coin if you have a weapon.", "whole sentence, or"),
    (CREATURE, "Battlecry: Tap a minion. When it dies, draw a card.", "this card or the one"),
    (CREATURE, "When a minion arrives, this gets +1/+1 if it is wounded.", "this card or the one"),
    (SPELL, "Summon a 1/1 Rat until end of turn.", "a name and a rule"),
    (SPELL, "Summon a 1/1 Taunt Rat.", "a name and a rule"),
    (CREATURE, "Ward (Enemies must pay to target this. Always.)", "lacks that keyword"),
    (CREATURE, "Haste (only while wounded)", "Brackets"),
    (SPELL, "Poison a creature for 1 (2 if it is closed).", "Brackets"),
    (SPELL, "Draw a card. (Costs 1 less at night)", '"night"'),
    (SPELL, "Tap a minion with haste (or two without).", "Brackets"),
    (CREATURE, "Give your minions +1/+1.", "Nothing says when"),
    (CREATURE, "Creatures you play get +1/+1.", "cannot ask that"),
    (CREATURE, "{1}{G}: Draw a card.", "only symbols"),
    (CREATURE, "Close: Tap a minion, then gains Dash.", "gains Dash"),
    (SPELL, "Give a minion +1/+1 while you have a weapon.", "tests its condition once"),
    (SPELL, "Destroy each minion if it is damaged.", "before any card is picked"),
    (SPELL, "Return a minion to your hand.", "may not be you"),
    (SPELL, "Tap a minion, then return it to your hand.", "may not be you"),
    (SPELL, "Deal 1 damage to enemy minion.", '"target enemy creature"'),
    (SPELL, "Enemy creature takes 2 damage.", '"target enemy creature" or "each enemy creature"'),
    (DRUG, "Creature gets +3/+3.", '"target creature" or "each creature"'),
    (SPELL, "Destroy target creature spell.", "only as it is played"),
    (CREATURE, "Battlecry: Conjure a card.", "Try an effect"),
    (FIGHTER, "2: Cure this.", "nothing to pay with"),
    (SPELL, "Destroy a minion with helth 3.", 'Did you mean "health"'),
]


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [pytest.param(card, *pair, id=pair[0]) for card, pairs in SAME.items() for pair in pairs],
)
def test_borrowed_words_mean_what_the_languages_own_do(card, typed, meant):
    read = card_of(typed, *card)

    assert read.text == card_of(meant, *card).text
    assert card_of(read.row()["text"], *card).text == read.text
    assert faults(typed, card[1], "Bog Witch") == []


@pytest.mark.parametrize(("card", "typed", "said"), REFUSED, ids=[row[1] for row in REFUSED])
def test_what_is_ambiguous_or_would_play_otherwise_is_refused(card, typed, said):
    (mistake,) = mistakes_in(typed, *card)

    assert said in mistake


def test_all_that_cannot_be_done_is_said_in_both_languages():
    for language in ("en", "ru"):
        assert {f"unsupported.{name}" for name in SIGNS} <= error_phrases(language).keys()


@pytest.mark.parametrize(
    ("name", "typed", "nameless"),
    [
        ("Dr. Gloom", "When Dr. Gloom dies, draw a card.", "When ~ dies, draw a card."),
        ("Orla, Pit Queen", "Close: Orla gets +1/+1.", "Close: ~ gets +1/+1."),
        ("Old Orla the Red", "Orla gets Dash. Old Orla gets +1/+1.", "~ gets Dash. ~ gets +1/+1."),
        ("Hag’s Cat", "close: heal hag’s cat for 1", "close: heal ~ for 1"),
        ("Rat", "When Rat dies, summon a 1/1 Rat.", "When ~ dies, summon a 1/1 Rat."),
        (
            "Poison",
            "Poison 1. When Poison dies, draw a card.",
            "Poison 1. When ~ dies, draw a card.",
        ),
        ("Dash", "Dash.", "Dash."),
    ],
)
def test_a_card_that_names_itself_can_be_renamed(name, typed, nameless):
    card, mistakes = read_card(row_of(typed, name=name), HEROES)

    assert mistakes == []
    assert without_name(typed, HEROES, name) == nameless
    assert card_of(nameless).text == card.text
    assert read_card(card.row() | {"name": "Other"}, HEROES)[0].text == card.text


def test_a_short_name_is_not_taken_for_a_class():
    card, _ = read_card(row_of("Undead get +1/+1.", name="Undead of the Fen"), HEROES)

    assert card is None or card.text != card_of("This gets +1/+1.").text


def test_the_editor_marks_and_completes_what_was_typed_after_a_name_or_a_reminder():
    text = "Haste (It’s quick. Very.) When Mr. Hag’s Cat dies, draw a crad from its owner’s deck."

    assert [text[a:b] for a, b in faults(text, HEROES, "Mr. Hag's Cat")] == ["crad"]
    assert completions("When Bog Witch di", HEROES, "Bog Witch")[0] == (15, "dies")
    assert completions("Battlec", HEROES) == [(0, "Battlecry")]


def test_magics_types_and_columns_are_read_in_tragic(tmp_path):
    rows = ["name,type,cost,power,ag,toughness,text", "Imp,Creature,1,3,1,2,", "Dam,Land,,,,,"]
    rows += ["Zap,Instant,1,,,,Draw a card.", "Orla,Legendary Creature,1,1,1,1,"]
    cards = checked(tmp_path, "\n".join(rows), TRAGIC).cards

    assert [card.kind for card in cards] == ["recruit", "powersource", "drug", "character"]
    assert cards[0].stats == (3, 1, 2)
