"""Delayed effects and durations."""

import pytest

from kitchentable.effects.verbs.time.delay import MOST_DELAYED
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, creature, gear, position, side, spell
from tests.games.tragic import scenario as tragic
from tests.games.tragic.scenario import BRUTE, SCOUT, WALL, unit


def turn_by_turn(table, look, turns=6):
    """What is seen in this turn and in each of the next, with a save between any two."""
    seen = []
    for _ in range(turns):
        seen.append(look(table))
        table.reload()
        table.end_turn()
    return seen


@pytest.mark.parametrize(
    ("moment", "prayers"),
    [
        ("At end of turn", [0, 1, 1, 1, 1, 1]),
        ("At the start of your opponent's next turn", [0, 1, 1, 1, 1, 1]),
        ("At the end of your opponent's next turn", [0, 0, 1, 1, 1, 1]),
        ("Next turn", [0, 0, 1, 1, 1, 1]),
        ("At the end of your next turn", [0, 0, 0, 1, 1, 1]),
        ("In 2 turns", [0, 0, 0, 0, 1, 1]),
        ("For the rest of the game, at the start of your turn", [0, 0, 1, 1, 2, 2]),
        ("For 2 turns, at the end of your turn", [0, 1, 1, 2, 2, 2]),
        ("At the end of this combat", [0, 0, 0, 0, 0, 0]),
    ],
)
def test_an_effect_waits_for_its_moment(moment, prayers):
    table = cast(f"{moment}, gain 1 prayer.")

    assert turn_by_turn(table, lambda table: table.you.prayers) == prayers


@pytest.mark.parametrize(
    ("duration", "bonus"),
    [
        ("for 1 turn", [1, 1, 0, 0, 0, 0]),
        ("for 2 turns", [1, 1, 1, 1, 0, 0]),
        ("next turn", [0, 1, 0, 0, 0, 0]),
        ("during your next turn", [0, 0, 1, 0, 0, 0]),
        ("until end of combat", [1, 0, 0, 0, 0, 0]),
        ("for as long as it remains closed", [1, 0, 0, 0, 0, 0]),
        ("for the rest of the game", [1, 1, 1, 1, 1, 1]),
    ],
)
def test_a_change_to_an_enemy_lasts_its_time(duration, bonus):
    table = cast(f"Target creature gets +1/+0 {duration}.", OX, foe=[OX(closed=True)])

    assert turn_by_turn(table, lambda table: table[OX].strike - 1) == bonus


def test_a_target_is_named_at_once_and_the_wait_is_shown():
    table = cast("Destroy target creature at end of turn.", WOLF, foe=[WOLF, BEAR])
    (shown,) = table.you.hero.altered["changes"]
    assert (shown["text"], shown["source"]) == ("At the end of this turn, destroy it.", "Spell")

    table.reload()
    table.end_turn()

    assert (table.foe.in_play, table.you.hero.altered) == (["Bear"], None)


def test_a_trigger_names_its_delayed_target_at_once():
    seer = creature("Seer", 1, 1, "When this arrives, destroy target creature in 2 turns.")
    table = position(side(hand=[seer]), [WOLF])
    table.play(seer)
    table.reload()
    table.target(WOLF)

    assert turn_by_turn(table, lambda table: len(table.foe.in_play)) == [1, 1, 1, 1, 0, 0]


def test_it_is_the_card_that_was_watched_and_no_other():
    text = "Target creature gets +1/+0. When it dies this turn, gain 1 prayer."
    zaps = [spell("Destroy target creature.", "Zap")] * 2
    table = cast(text, WOLF, side(WOLF, BEAR, hand=zaps))

    table.play("Zap", BEAR)
    assert table.you.prayers == 0

    table.play("Zap", WOLF)
    assert table.you.prayers == 1


def test_the_next_time_is_once():
    table = cast("The next time an enemy creature attacks, destroy it.", foe=[WOLF, BEAR])
    table.end_turn()

    table.attack(WOLF, "Your Hero")
    table.attack(BEAR, "Your Hero")

    assert (table.foe.in_play, table.you.hero.wounds) == (["Bear"], 3)


def test_a_bonus_for_the_next_attack_is_for_no_other_blow():
    table = cast("Target creature gets +3/+0 for its next attack.", OX, [OX])
    assert table[OX].strike == 1

    table.attack(OX)

    assert (table.foe.hero.wounds, table[OX].strike) == (4, 1)


def test_a_change_ends_as_its_card_leaves_play():
    warden = creature("Warden", 1, 1, "Close: Target creature gets -2/-0 until this leaves play.")
    table = position(side(warden, hand=[spell("Destroy target creature.")]), [BEAR])
    table.use(warden, BEAR)
    table.end_turn(2)
    assert table[BEAR].strike == 1

    table.play("Spell", warden)

    assert table[BEAR].strike == 3


def test_a_card_that_lasts_3_turns_works_3_times():
    candle = gear("event", "Candle", "At the end of your turn, gain 1 prayer. Lasts 3 turns.")
    table = position([candle])

    table.end_turn(8)

    assert (table.you.prayers, table.you.graveyard) == (3, ["Candle"])


def test_the_rest_of_the_game_is_for_later_creatures_too():
    table = cast("For the rest of the game, your creatures get +1/+1.", you=side(hand=[WOLF]))

    table.play(WOLF)

    assert table[WOLF].size == (3, 3)


def test_a_price_for_next_turn_waits_for_it():
    table = cast("Enemy creatures cost 2 more next turn.", foe=side(hand=[WOLF]))

    assert turn_by_turn(table, lambda table: table.foe.costs["Wolf"], 3) == [0, 2, 0]


def test_only_so_many_effects_wait():
    omen = creature("Omen", 1, 1, "Pay 0: In 9 turns, draw a card. 999 times a turn.")
    table = position([omen])

    for _ in range(MOST_DELAYED + 1):
        table.game.apply(("use", 2, 0))

    assert len(table.you.hero.altered["changes"]) == MOST_DELAYED


def test_end_of_combat_is_after_the_blows():
    gorgon = unit("Gorgon", "0/1/9", "When this blocks a unit, destroy that unit at end of combat.")
    table = tragic.position([BRUTE], [gorgon])

    table.attack(BRUTE)
    table.block((gorgon, BRUTE))

    assert (table.you.units, table[gorgon].damage) == ([], 3)


@pytest.mark.parametrize(("concedes", "left"), [(False, 0), (True, 1)])
def test_a_waiting_effect_goes_with_its_player(concedes, left):
    text = "At the end of your opponent's next turn, destroy each unit."
    table = tragic.dose(text, None, [], [SCOUT], [WALL], players=3)

    table.end_turn()
    if concedes:
        table.concede(0)
    table.end_turn()

    assert len(table.side(1).units) == left
