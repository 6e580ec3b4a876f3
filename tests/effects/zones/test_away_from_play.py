"""Abilities that work from a graveyard or a hand, and countering."""

import pytest

import kitchentable as kt
from tests.cards.designer import mistakes_in, standard
from tests.effects.zones.tables import ELK, SPARK, activate, offered
from tests.games.heroes.scenario import WOLF, cast, creature, gear, position, side, spell
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic import scenario as tragic

BONES = creature("Bones", 1, 1, "3: Return this from your graveyard to your hand.")
VETO = spell("Counter target creature. Its controller draws a card.", "Veto", cost=2)
JAM = tragic.drug("Counter target spell.", "Jam")


def test_an_ability_works_from_the_graveyard_and_not_from_play():
    table = position(side(BONES, graveyard=[BONES, BONES], coins=7))
    assert [action for action in table.game.actions() if action[0] == "use"] == []
    activate(table, BONES)
    activate(table, BONES)

    assert (table.you.hand, table.you.in_play, table.you.open_coins) == (
        ["Bones"] * 2,
        ["Bones"],
        1,
    )


def test_a_card_that_has_just_died_is_returned_as_before():
    text = "When this dies, return this from your graveyard to your hand."

    assert standard(text) == "When this dies, return this to its owner's hand."


def test_each_copy_in_the_graveyard_triggers():
    shade = creature(
        "Shade", 1, 1, "Whenever you play a spell, return this from your graveyard to play."
    )
    table = cast("Gain 1 prayer.", you=side(graveyard=[shade, shade]), foe=side(graveyard=[shade]))

    assert (table.you.in_play, table.foe.graveyard) == (["Shade"] * 2, ["Shade"])


def test_a_bonus_holds_only_while_its_card_is_in_the_graveyard():
    rage = creature("Rage", 1, 1, "While this is in your graveyard, your creatures get +1/+0.")
    hand = [spell("Destroy target creature."), spell("Exile your graveyard.", "Purge")]
    table = position(side(rage, WOLF, hand=hand))
    strikes = [table[WOLF].strike]
    for card, target in (("Spell", rage), ("Purge", None)):
        table.play(card, target)
        strikes.append(table[WOLF].strike)

    assert strikes == [2, 3, 2]


def test_an_ability_that_leaves_its_card_there_is_used_once_a_turn():
    relic = creature("Relic", 1, 1, "While this is in your graveyard, pay 1: Gain 1 prayer.")
    table = position(side(graveyard=[relic], coins=5))
    activate(table, relic)

    assert (table.you.prayers, table.game.actions()) == (1, [("end",)])


def test_a_drug_is_cycled():
    cure = tragic.drug("Heal your Commander for 4. Cycling 1.", "Cure", cost=5)
    table = tragic.position(tragic.side(tragic.CELL, hand=[cure]))
    activate(table, cure)

    assert (table.you.hand, table.you.morgue, table.you.ap) == (["Filler"], ["Cure"], 0)


def test_an_unearthed_creature_attacks_at_once_and_is_exiled():
    ghoul = creature("Ghoul", 2, 1, "Unearth 1.")
    table = position(side(graveyard=[ghoul], coins=1))
    activate(table, ghoul)
    table.attack(ghoul)
    table.end_turn()

    assert (table.foe.hero.wounds, table.you.exile, table.you.in_play) == (2, ["Ghoul"], [])


def test_a_card_knows_when_it_is_drawn_or_discarded():
    imp = creature(
        "Imp", 1, 1, "When you draw this, gain 1 prayer. When you discard this, put it into play."
    )
    table = cast("Draw a card, then discard a card.", you=side(deck=[imp]))
    table.resolve_first(imp)

    assert (table.you.prayers, table.you.in_play) == (1, ["Imp"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2, Discard this: Draw a card.", "Pay 2, discard this from your hand: Draw a card."),
        ("Tap and discard this card: Draw a card.", "Close, sacrifice this: Draw a card."),
        ("Discard this creature: Draw a card.", "Sacrifice this: Draw a card."),
        ("When this attacks, discard it.", "When this attacks, sacrifice it."),
    ],
)
def test_discarding_this_is_from_the_hand_or_a_sacrifice(typed, meant):
    assert standard(typed) == meant


def test_a_countering_spell_is_an_ambush_and_nothing_else():
    herald = creature("Herald", 1, 1, "When this arrives, gain 1 prayer.")
    table = position(side(hand=[herald, SPARK, VETO], coins=9), side(hand=[VETO], coins=2))
    with refused("waits for answers"):
        table.play(VETO)
    table.play(SPARK)
    table.play(herald)
    table.ambush(VETO)

    assert (table.you.in_play, table.you.graveyard) == ([], ["Spark", "Herald"])
    assert (table.you.prayers, table.you.hand, table.foe.open_coins) == (1, ["Veto", "Filler"], 0)


def test_a_trigger_counters_before_the_card_takes_effect():
    seal = gear(
        "event", "Seal", "Whenever your opponent plays a spell, counter it, then sacrifice this."
    )
    table = cast("Gain 1 prayer.", foe=[seal])

    assert (table.you.prayers, table.you.graveyard, table.foe.graveyard) == (0, ["Spell"], ["Seal"])


def test_a_card_that_cannot_be_countered_takes_effect():
    titan = creature("Titan", 1, 1, "This can't be countered.")
    table = position(side(hand=[titan]), side(hand=[VETO], coins=2))
    table.play(titan)
    table.ambush(VETO)

    assert table.you.in_play == ["Titan"]


def test_a_counter_can_be_countered():
    jam = tragic.drug("Counter target enemy card.", "Jam")
    table = tragic.position(tragic.side(hand=[tragic.SCOUT, jam]), tragic.side(hand=[jam]))
    table.play(tragic.SCOUT)
    table.answer(jam)
    table.answer(jam)

    assert (table.you.in_play, table.you.morgue, table.foe.morgue) == (["Scout"], ["Jam"], ["Jam"])


@pytest.mark.parametrize(("answer", "in_play"), [("yes", ["Scout", "Cell"]), ("no", ["Cell"])])
def test_its_controller_may_pay_to_keep_a_card(answer, in_play):
    toll = tragic.unit(
        "Toll", "1/1/1", "Sacrifice this: Counter target spell unless its controller pays 1."
    )
    table = tragic.position(tragic.side(tragic.CELL, hand=[tragic.SCOUT]), [], [toll])
    table.play(tragic.SCOUT)
    table.use(toll, when="answer")
    assert table.asked == (YOU, "accept")
    table._answer("accept", answer)

    assert (table.you.in_play, table.view.pile) == (in_play, [])


def test_a_bot_counters_a_strong_unit():
    giant = tragic.unit("Giant", "8/8/8")
    table = tragic.position(tragic.side(hand=[giant]), tragic.side(hand=[JAM]))
    table.play(giant)

    assert (table.asked, offered(table)) == ((FOE, "answer"), ["pass", "Jam"])
    assert kt.bot("medium", 1).choose(table.game) == ("play", "Jam")


def test_a_bot_brings_a_card_back_from_the_graveyard():
    ghoul = creature("Ghoul", 4, 4, "Pay 1: Revive this.")
    table = position(side(graveyard=[ghoul, ELK], coins=1))

    assert kt.bot("medium", 1).choose(table.game) == ("activate", "Ghoul", 0)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Close: Counter target spell.", "no card to answer"),
        ("Discard this: Draw a card.", "could mean"),
        ("Whenever a creature is discarded, draw a card.", 'only "this"'),
        ("Pay 1, exile this from your graveyard: This gets +1/+1.", "has died"),
    ],
)
def test_what_could_never_work_is_refused(text, said):
    assert said in str(mistakes_in(text)[0])
