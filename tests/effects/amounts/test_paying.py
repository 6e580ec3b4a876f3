"""X costs, additional costs, prices that change, and coins."""

import pytest

import kitchentable as kt
from kitchentable.cards.files.rows import read_card
from tests.cards.designer import BERSERK, HEROES, row_of
from tests.effects.amounts import codes_of
from tests.games.heroes.scenario import (
    BEAR,
    FILLER,
    FOE_HERO,
    OX,
    WOLF,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)
from tests.games.scenario import FOE
from tests.games.tragic import scenario as tragic

BLAZE = spell("Deal X damage to target creature or hero.", "Blaze", cost="X+1")
CHEAP = spell("Gain 1 prayer.", "Chant", cost=3)


@pytest.mark.parametrize(("cell", "printed"), [("x", "X"), ("Х + 2", "X+2"), ("1+X", "X+1")])
def test_the_cost_column_takes_an_x(cell, printed):
    card, _ = read_card({**row_of("Draw X cards.", "spell"), "cost": cell}, HEROES)

    assert card.row()["cost"] == printed


@pytest.mark.parametrize(
    ("cell", "text", "words", "code"),
    [
        ("2X", "When this arrives, draw X cards.", HEROES, "cost.bad_x"),
        ("X", "Dash.", HEROES, "cost.x_unused"),
        ("X", "When this dies, draw X cards.", HEROES, "x.unknown"),
        ("X", "Stealth. When this arrives, draw X cards.", HEROES, "cost.face_down"),
        ("X", "", BERSERK, "card.bad_number"),
    ],
)
def test_an_x_that_could_not_work_is_refused(cell, text, words, code):
    _, mistakes = read_card({**row_of(text, "creature"), "cost": cell}, words)

    assert [mistake.code for mistake in mistakes] == [code]


def test_x_is_chosen_from_what_the_price_leaves():
    table = position(side(hand=[BLAZE], coins=4), [OX])
    table.play(BLAZE, OX)
    assert table.game.actions() == [("number", x) for x in range(4)]
    assert table.game.default_action() == ("number", 3)

    table.number(2)
    assert (table[OX].wounds, table.you.open_coins, table.you.graveyard) == (2, 1, ["Blaze"])


def test_a_bot_pays_enough_to_win():
    table = position(side(hand=[BLAZE], coins=6), side(hero=FOE_HERO(wounds=15)))
    bot = kt.bot("medium", seed=1)
    for _ in range(2):
        table.game.apply(bot.choose(table.game))

    assert table.game.over


def test_a_later_where_does_not_change_the_x_that_was_paid():
    text = "Gain prayers equal to the number of creatures. Deal X damage to the enemy hero."
    table = position(side(WOLF, hand=[spell(text, cost="X")], coins=3))
    table.play("Spell")
    table.number(3)

    assert (table.you.prayers, table.foe.hero.wounds) == (1, 3)


def test_a_creature_knows_its_x_only_when_it_is_paid_for():
    hydra = creature("Hydra", 1, 1, "When this arrives, this gets +X/+X.", cost="X")
    table = position(side(hand=[hydra], coins=3))
    table.play(hydra)
    table.number(3)

    assert table[hydra].size == (4, 4)
    assert cast("Revive a creature.", you=side(graveyard=[hydra]))[hydra].size == (1, 1)


def test_in_tragic_x_is_paid_before_anyone_answers():
    gas = tragic.drug("All units get -X EN.", "Gas", cost="X")
    you = tragic.side(*[tragic.CELL] * 3, hand=[gas])
    table = tragic.position(you, tragic.side(tragic.SCOUT, tragic.BRUTE, hand=[tragic.ZAP]))
    table.play(gas)
    table.number(2)

    assert table.asked == (FOE, "answer")
    assert table.view.pile[-1]["x"] == 2
    table.no_answer(FOE)
    assert table.side(FOE).in_play == ["Brute"]


def test_an_ability_s_x():
    mage = creature("Mage", 1, 1, "Spend X prayers: Close X target enemy creatures.")
    table = position(side(mage, prayers=2), [WOLF, BEAR, OX])
    table.use(mage)
    table.number(2)
    table.target(WOLF, OX)

    assert (table.you.prayers, [p.closed for p in table.foe.creatures]) == (0, [True, False, True])


def test_paying_is_offered_only_to_one_who_can():
    text = "You may pay 2. If you do, draw a card."
    assert cast(text, you=side(coins=1)).you.hand == []

    table = cast(text, you=side(coins=3))
    table.accept()
    assert (table.you.hand, table.you.open_coins) == (["Filler"], 1)


def test_a_card_cannot_be_its_own_additional_cost():
    loot = spell("As an additional cost, discard a card. Draw 2 cards.")
    with refused("additional cost"):
        position(side(hand=[loot])).play(loot)

    table = position(side(hand=[loot, WOLF]))
    table.play(loot)
    assert (table.you.hand, table.you.graveyard) == (["Filler"] * 2, ["Wolf", "Spell"])


def test_a_spell_knows_what_was_sacrificed_for_it():
    text = (
        "As an additional cost to cast this spell, sacrifice a creature. "
        "Deal damage equal to the sacrificed creature's power to target enemy creature."
    )
    table = cast(text, OX, you=[BEAR], foe=[OX])

    assert (table[OX].wounds, table.you.in_play) == (3, [])


@pytest.mark.parametrize("kicked", [True, False])
def test_a_kicker_is_known_on_arrival(kicked):
    scout = creature(
        "Scout", 1, 1, "Kicker 2. When this arrives, if it was kicked, draw a card.", 1
    )
    table = position(side(hand=[scout], coins=3))
    table.play(scout)
    table.accept() if kicked else table.decline()

    assert (len(table.you.hand), table.you.open_coins) == ((1, 0) if kicked else (0, 2))


def test_a_card_s_own_price_follows_the_table_and_leaves_it_out_of_the_hand():
    giant = creature("Giant", 8, 8, "Costs 2 less for each other card in your hand.", cost=7)
    table = position(side(hand=[giant, FILLER, WOLF], coins=5))
    assert table.you.costs["Giant"] == 3

    table.play(WOLF)
    table.play(giant)
    assert table.you.open_coins == 0


def test_the_next_card_uses_up_its_discount():
    you = side(hand=[CHEAP, CHEAP, WOLF], coins=4)
    table = cast("Your next spell costs 2 less.", you=you)
    table.play(WOLF)
    table.end_turn(2)
    assert table.you.costs["Chant"] == 1

    table.play(CHEAP)
    assert table.you.costs["Chant"] == 3


def test_a_change_of_prices_ends_when_it_says():
    table = cast("Enemy spells cost 2 more until your next turn.", foe=side(hand=[CHEAP]))
    table.end_turn()
    assert table.foe.costs["Chant"] == 5

    table.end_turn()
    assert table.foe.costs["Chant"] == 3


def test_a_discount_in_tragic_is_used_up_too():
    dear = tragic.unit("Dear", "1/1/1", cost=2)
    table = tragic.dose("Your next unit costs 2 less.", you=tragic.side(hand=[dear, dear]))
    table.play(dear)

    with refused("costs 2"):
        table.play(dear)


@pytest.mark.parametrize(
    ("text", "now", "later"),
    [
        ("Gain 3 coins this turn only.", (4, 5), 5),
        ("Gain an empty mana crystal.", (5, 2), 6),
        ("Refresh your coins.", (4, 4), 5),
        ("Overload: (2)", (4, 2), 3),
        ("Lose 3 coins.", (1, 1), 2),
        ("Lose 1 coin.", (3, 2), 4),
    ],
)
def test_coins(text, now, later):
    table = cast(text, you=side(coins=4, open_coins=2))
    assert (table.you.coins, table.you.open_coins) == now

    table.end_turn(2)
    assert table.you.open_coins == later


@pytest.mark.parametrize(
    ("text", "kind", "code"),
    [
        ("This costs 1 less.", "hero", "cost.never_paid"),
        ("Close: This costs 1 less.", "creature", "cost.own_sentence"),
        ("As an additional cost, pay 2. Draw a card.", "spell", "cost.add_to_price"),
        ("If this was kicked, draw a card.", "spell", "cost.no_kicker"),
    ],
)
def test_refusals(text, kind, code):
    assert code in codes_of(text, kind)


def test_the_first_spell_of_each_turn():
    charm = gear("amulet", "Charm", "The first spell you cast each turn costs 1 less.")
    table = position(side(charm, hand=[CHEAP, CHEAP], coins=2))
    table.play(CHEAP)
    assert table.you.costs["Chant"] == 3

    table.end_turn(2)
    assert table.you.costs["Chant"] == 2


def test_an_x_that_may_be_paid_serves_what_follows():
    text = "You may pay X. If you do, draw X cards. If you don't, gain 1 prayer."
    table = cast(text, you=side(coins=3))
    table.game.apply(("yes",))
    table.number(2)

    assert (len(table.you.hand), table.you.open_coins, table.you.prayers) == (2, 1, 0)


def test_an_x_of_none_takes_nothing():
    raise_ = spell("Return X creatures from your graveyard to your hand.", cost="X")
    table = position(side(hand=[raise_], graveyard=[WOLF, BEAR]))
    table.play(raise_)

    assert table.you.hand == []


def test_paying_life_leaves_it_as_it_was():
    text = "Whenever a friendly creature dies, you may pay 2 life. If you do, revive it."
    table = cast("Destroy a creature.", WOLF, you=[WOLF, gear("amulet", "Charm", text)])
    table.accept()

    assert (table.you.in_play, table.you.hero.wounds) == (["Wolf", "Charm"], 2)


def test_a_change_of_prices_for_the_next_turn_waits_for_it():
    table = cast("Your spells cost 2 less next turn.", you=side(hand=[CHEAP]))
    costs = []
    for _ in range(4):
        costs.append(table.you.costs["Chant"])
        table.end_turn()

    assert costs == [3, 3, 1, 3]
