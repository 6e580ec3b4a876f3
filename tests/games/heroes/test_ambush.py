import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

LURKER = creature("Lurker", 3, 3, "Ambush 2 when an enemy creature attacks.", cost=5)
SNARE = spell("Ambush 1 when an enemy creature attacks. Destroy target creature.", "Snare", cost=4)


def test_keyword_ambush_is_played_for_its_own_cost_before_a_defender_is_named():
    table = position(you=[WOLF], foe=side(hand=[LURKER], coins=3))

    table.attack(WOLF)
    table.ambush(LURKER)
    table.defend(LURKER)

    assert (table.foe.open_coins, table.you.graveyard) == (1, ["Wolf"])


def test_keyword_ambush_shows_its_own_cost_on_the_card_while_it_is_offered():
    table = position(you=[WOLF], foe=side(hand=[LURKER, BEAR], coins=3))

    def costs():
        return [held["cost"] for held in table.game.view(FOE)["sides"][FOE]["hand"]]

    table.attack(WOLF)
    assert costs() == [2, BEAR.cost]
    table.no_ambush()
    assert costs() == [5, BEAR.cost]


def test_keyword_ambush_may_be_declined_and_is_offered_at_the_next_cause():
    table = position(you=[WOLF, BEAR], foe=side(hand=[SNARE], coins=1))

    table.attack(WOLF)
    table.no_ambush()
    table.attack(BEAR)
    table.ambush(SNARE, BEAR)

    assert (table.foe.hero.wounds, table.you.graveyard) == (2, ["Bear"])


def test_keyword_ambush_needs_open_coins():
    table = position(you=[WOLF], foe=side(hand=[LURKER], coins=9, open_coins=1))

    table.attack(WOLF)

    assert table.foe.hero.wounds == 2


def test_keyword_ambush_may_be_paid_with_a_coin_that_its_cause_brought():
    toll = gear("event", "Toll", "Whenever an enemy creature attacks, gain 1 coin.")
    table = position(you=[WOLF], foe=side(toll, hand=[SNARE]))

    table.attack(WOLF)
    table.ambush(SNARE, WOLF)

    assert table.you.graveyard == ["Wolf"]


@pytest.mark.parametrize("change", ["1 more", "1 less"])
def test_keyword_ambush_costs_exactly_its_number(change):
    tax = gear("event", "Tax", f"Your spells cost {change}.")
    table = position(you=[WOLF], foe=side(tax, hand=[SNARE], coins=1))

    table.attack(WOLF)
    table.ambush(SNARE, WOLF)

    assert table.foe.open_coins == 0


def test_keyword_ambush_needs_its_own_condition():
    table = position(side(WOLF, hand=[LURKER], coins=2))

    table.attack(WOLF)

    assert table.asked == (YOU, "main")


def test_keyword_ambush_works_in_its_owners_turn_too():
    heir = creature("Heir", 1, 1, "Ambush 1 when a friendly creature dies.", cost=9)
    table = position(side(WOLF, hand=[heir], coins=1), foe=[BEAR])

    table.attack(WOLF, BEAR)
    table.ambush(heir)

    assert table.you.in_play == ["Heir"]
    with refused("H19"):
        table.attack(heir)


def test_keyword_ambush_from_the_opponents_turn_may_attack_in_yours():
    table = position(you=[OX], foe=side(hand=[LURKER], coins=2))
    table.attack(OX)
    table.ambush(LURKER)
    table.allow()
    table.end_turn()

    table.attack(LURKER, YOUR_HERO)

    assert table.you.hero.wounds == 3


def test_keyword_ambush_waits_until_the_cause_and_its_triggers_have_resolved():
    riposte = spell("Ambush 0 when your opponent plays a spell. Draw a card.", "Riposte")
    lens = gear("amulet", "Lens", "Whenever you play a spell, gain 1 prayer.")

    table = cast("Deal 3 wounds to the enemy hero.", you=[lens], foe=side(hand=[riposte]))

    assert table.asked == (FOE, "ambush")
    assert (table.foe.hero.wounds, table.you.prayers) == (3, 1)


def test_keyword_ambush_is_offered_to_the_waiting_player_first():
    crow = creature("Crow", 1, 1, "Ambush 0 when a creature dies.")
    table = cast("Destroy each creature.", you=side(WOLF, hand=[crow]), foe=side(hand=[crow]))

    assert table.asked == (FOE, "ambush")
    table.no_ambush()
    assert table.asked == (YOU, "ambush")


def test_keyword_ambush_lets_several_cards_answer_one_cause():
    table = position(you=[OX], foe=side(hand=[LURKER, SNARE], coins=3))

    table.attack(OX)
    table.ambush(LURKER)
    table.ambush(SNARE, OX)

    assert (table.foe.in_play, table.you.graveyard) == (["Lurker"], ["Ox"])


def test_keyword_ambush_can_answer_an_ambush():
    riposte = spell("Ambush 0 when your opponent plays a spell. Gain 1 prayer.", "Riposte")
    table = position(side(WOLF, hand=[riposte]), foe=side(hand=[SNARE], coins=1))

    table.attack(WOLF)
    table.ambush(SNARE, WOLF)
    table.ambush(riposte)

    assert table.you.prayers == 1


def test_keyword_ambush_on_another_spell_answers_your_own():
    echo = spell("Ambush 0 when you play another spell. Gain 1 prayer.", "Echo", cost=9)
    table = cast("Draw a card.", you=side(hand=[echo]))

    table.ambush(echo)

    assert table.you.prayers == 1


def test_keyword_ambush_is_the_only_answer():
    zap = spell("Destroy target creature.")
    table = position(you=[WOLF], foe=side(hand=[zap, LURKER], coins=9))
    table.attack(WOLF)

    assert table.game.actions() == [("pass",), ("ambush", "Lurker")]


def test_keyword_ambush_needs_its_first_target():
    rust = spell("Ambush 0 when an enemy creature attacks. Destroy target weapon.")
    table = position(you=[WOLF], foe=side(hand=[rust]))

    table.attack(WOLF)

    assert table.foe.hero.wounds == 2


def test_keyword_ambush_card_may_be_played_in_the_usual_way_at_its_usual_cost():
    table = position(side(hand=[LURKER], coins=5))

    table.play(LURKER)

    assert table.you.open_coins == 0


def test_keyword_ambush_on_a_defender_comes_before_the_blows():
    trip = spell("Ambush 0 when an enemy creature defends. Target creature gets -3/-0.", "Trip")
    table = position(side(WOLF, hand=[trip]), foe=[BEAR])

    table.attack(WOLF)
    table.defend(BEAR)
    table.ambush(trip, BEAR)

    assert (table[WOLF].wounds, table[BEAR].wounds) == (0, 2)


def test_keyword_ambush_at_the_end_of_a_turn_comes_before_effects_expire():
    text = "Ambush 0 at the end of your opponent's turn. Destroy target creature with strike 5."
    foe = side(hand=[spell(text, "Topple")])
    table = cast("Target creature gets +3/+0 until end of turn.", WOLF, you=[WOLF], foe=foe)

    table.end_turn()
    table.ambush("Topple", WOLF)

    assert table.you.graveyard == ["Spell", "Wolf"]
