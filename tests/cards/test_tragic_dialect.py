"""The language in Tragic's nouns."""

import re

import pytest

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.english import Wording
from tests.cards.designer import HEROES, TRAGIC, card_of, mistakes_in, row_of, standard
from tests.cards.trees import Trees
from tests.effort import rounds
from tests.games.scenario import YOU
from tests.games.tragic.scenario import CELL, SCOUT, position, side, technology

SENTENCES = [
    ("powersource", "Tap: Gain 1 AP."),
    ("drug", "Target unit gets +3 AG until end of turn."),
    ("weapon", "Attached unit gets +2 ST and -1 AG."),
    ("leadership", "Your recruits and characters get +1 EN."),
    ("technology", "All critters get +1 ST."),
    ("technology", "Your maximum HP is 5 higher."),
    ("drug", "Heal your Commander for 4."),
    ("drug", "Deal 2 damage to target unit."),
    ("drug", "Revive a unit from your morgue."),
    ("drug", "Save a dying friendly unit."),
    ("recruit", "Living shield."),
]


@pytest.mark.parametrize(("kind", "text"), SENTENCES)
def test_a_sentence_words_back_whatever_its_case_or_full_stop(kind, text):
    for typed in (text, text.upper(), text.lower(), text.rstrip("."), f"“{text}”"):
        assert standard(typed, kind, TRAGIC) == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("deal two damage to target units", "Deal 2 damage to target unit."),
        ("Destroy target armor", "Destroy target armour."),
        ("Destroy all technology", "Destroy all technologies."),
        ("Heal four damage from your commander", "Heal your Commander for 4."),
        ("Return target unit to its owner’s hand", "Return target unit to its owner's hand."),
        ("Return target unit card from your morgue to play", "Revive a unit from your morgue."),
        ("Save target unit", "Save a dying unit."),
        ("Units you control get +1/+0/−1", "Your units get +1 ST and -1 EN until end of turn."),
        ("Your opponent discards a card", "Each opponent discards a card."),
        (
            "If your opponent has no units, gain two AP",
            "If your opponents have no units, gain 2 AP.",
        ),
    ],
)
def test_other_spellings_of_a_drug_mean_the_same(typed, text):
    assert standard(typed, "drug", TRAGIC) == text


@pytest.mark.parametrize(
    ("typed", "event"),
    [
        ("this unit enters", "arrives"),
        ("this recruit enters the battlefield", "arrives"),
        ("this card takes damage", "is damaged"),
        ("this deals combat damage to a player", "hits a Commander"),
    ],
)
def test_other_spellings_of_a_trigger_mean_the_same(typed, event):
    text = standard(f"Whenever {typed}, draw a card", "recruit", TRAGIC)

    assert text == f"When this {event}, draw a card."


@pytest.mark.parametrize("opening", ["When this arrives,", "Tap:", "Pay 1, tap:"])
@pytest.mark.parametrize(
    ("effect", "outcome"),
    [
        ("heal your Commander for 2 for each powersource", (12, ["2/2/2"])),
        ("if your Commander is damaged, revive a unit from your morgue", (10, ["2/2/2"] * 2)),
        ("each unit gets +3 AG until end of turn, then your units get -1 ST", (10, ["1/5/2"])),
        ("deal 2 damage to a random unit", (10, [])),
    ],
)
def test_any_opening_plays_with_any_effect(opening, effect, outcome):
    machine = technology(f"{opening} {effect}")
    if opening.endswith(","):
        table = position(side(SCOUT, CELL, hand=[machine], morgue=[SCOUT], hp=10))
        table.play(machine)
    else:
        table = position(side(SCOUT, CELL, machine, morgue=[SCOUT], hp=10))
        table.use(machine)

    assert (table.hp[YOU], [unit.size for unit in table.you.units]) == outcome


@pytest.mark.parametrize(
    ("kind", "text", "advice"),
    [
        ("recruit", "Ward.", "The keywords are Living shield, Dash"),
        ("recruit", "Other units get +1/+1/+1/+1.", "ST/AG/EN"),
        ("recruit", "When this dies, save it.", "too late to save"),
        ("recruit", "When this hits a Commander, deal 1 damage to it.", "either of two"),
        ("recruit", "Whenever an opponent plays a unit, tap them.", "the card that was played"),
        ("critter", "Your critters get +1 ST.", "T17"),
        ("drug", "Revive a unit from your gravyard.", 'Did you mean "morgue"'),
        ("drug", "Destroy your character.", "does not say which"),
        ("drug", "An opponent discards a card.", '"target opponent" or "each opponent"'),
        ("drug", "If each opponent has 3 or more units, draw a card.", "counts them together"),
        ("drug", "Each opponent discards a card for each card in hand.", "one count for all"),
        ("drug", "Deal 1 damage to each Commander for each card in their hand.", "one count"),
        ("drug", "Heal target dying unit for 3.", 'Only "save"'),
        ("drug", "Tap target dying unit, then save it.", "Saving names its card"),
        ("drug", "Destroy each attacking blocking unit.", "Nothing is both"),
        ("drug", "Summon a 1/1/1 legendary Rat critter.", "legendary"),
        ("drug", "Summon a 1/1/1 Rat character token.", "character"),
        ("drug", "Revive a weapon from your morgue.", "are revived"),
        ("weapon", "Pay 1: Tap this unit.", 'write "attached unit"'),
        ("weapon", "When this dies, destroy attached unit.", 'nothing is "attached"'),
        ("technology", "Attached unit gets +1 ST.", "attached to nothing"),
        ("technology", "Tap: Target critter gets +1 ST.", "T17"),
        ("leadership", "Your recruits and critters get +1 ST.", "T20"),
        ("leadership", "Your recruits and critters cost 1 less.", "T20"),
    ],
)
def test_what_would_be_misread_is_refused_with_advice(kind, text, advice):
    assert advice in " ".join(mistakes_in(text, kind, TRAGIC))


def test_heroes_has_one_opponent_so_any_way_of_naming_them_will_do():
    assert card_of("An opponent discards a card for each card in their hand.", "spell").text.effects


@pytest.mark.parametrize(
    ("words", "foreign"),
    [
        (TRAGIC, "creature|graveyard|close|closed|open|wound|wounded|hero|spell|coin|life|element"),
        (HEROES, "unit|morgue|tapped|untapped|commander|drug|ap|st|hp|attached|dying|save"),
    ],
    ids=["tragic", "heroes"],
)
def test_a_mistake_is_worded_in_its_own_games_terms(words, foreign):
    trees, kinds = Trees(5, words), words.printed_kinds()
    spare = ["xyzzy", "sacrifice", "gives", "player", "any target", "deals", "restore", "+1 cost"]
    told = set()
    for _ in rounds(500):
        typed = Wording(words).text(trees.text(trees.choice(kinds))).split() or ["Dash"]
        place = trees.randrange(len(typed))
        slips = [[], [trees.choice(spare)], [trees.choice(typed)], [typed[place]]]
        typed[place : place + 1] = trees.choice([*slips, [typed[place][1:]]])
        told.update(mistakes_in(" ".join(typed), trees.choice(kinds), words))

    assert len(told) > len(rounds(300))
    assert [text for text in told if re.search(rf"(?i)\b({foreign})(e?s)?\b", text)] == []


@pytest.mark.parametrize(
    ("kind", "cells", "advice"),
    [
        ("recruit", {"en": "0"}, "needs an EN of 1 or more"),
        ("recruit", {"ag": ""}, "needs an AG, even if it is 0"),
        ("weapon", {"st": "2"}, 'write "Attached unit gets +2 ST."'),
        ("powersource", {"cost": "1"}, "has no cost"),
        ("recruit", {"type": "commander"}, "commander"),
        ("recruit", {"legendary": "very"}, 'write "yes" or nothing'),
        ("drug", {"legendary": "yes", "text": "Draw a card."}, "never in play"),
    ],
)
def test_a_cell_that_does_not_fit_its_type_is_a_mistake(kind, cells, advice):
    assert advice in " ".join(map(str, read_card({**row_of("", kind), **cells}, TRAGIC)[1]))


@pytest.mark.parametrize(
    ("cell", "legendary"),
    [("Yes", True), ("TRUE", True), ("x", True), ("да", True), ("", False), ("FALSE", False)],
)
def test_legendary_is_read_as_spreadsheets_write_it(cell, legendary):
    card, _ = read_card({**row_of("", "technology"), "legendary": cell}, TRAGIC)

    assert card.legendary is legendary
