"""Life that is lost, gained and paid, the end of the game, and fights."""

import pytest

from tests.cards.designer import mistakes_in
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
)
from tests.games.tragic import scenario as tragic


def test_losing_life_is_no_damage():
    ward = gear("amulet", "Ward", "Your hero takes no damage.")
    alarm = creature("Alarm", 1, 1, "Whenever your hero is wounded, draw a card.")
    table = cast("Each opponent loses 3 life.", foe=[ward, alarm])

    assert (table.foe.hero.wounds, table.foe.hand) == (3, [])


def test_gaining_life_heals_and_then_raises_a_heros_life():
    table = cast("You gain 5 life.", you=side(hero=YOUR_HERO(wounds=2)))

    assert (table.you.hero.wounds, table.you.hero.life) == (0, 23)


def test_a_commander_gains_no_more_than_its_maximum():
    table = tragic.dose("You gain 5 HP.", None, tragic.side(hp=18))

    assert table.hp == [20, 20]


def test_draining_takes_from_each_opponent():
    text = "Each opponent loses 2 life. You gain life equal to the life lost this way."
    table = tragic.dose(text, None, tragic.side(hp=10), (), (), players=3)

    assert table.hp == [14, 18, 18]


def test_a_second_verb_has_the_subject_of_the_first():
    table = cast("Target player draws a card and loses 2 life.")
    table.game.apply(("target", 1))

    assert (len(table.foe.hand), table.foe.hero.wounds, table.you.hero.wounds) == (1, 2, 0)


def test_a_players_life_leaves_it_meaning_the_card():
    table = cast("Close target creature. You lose 2 life. Destroy it.", OX, foe=[OX, WOLF])

    assert (table.you.hero.wounds, table.foe.in_play) == (2, ["Wolf"])


def test_life_is_paid_only_if_some_is_left():
    altar = gear("amulet", "Altar", "Pay 2 life: Draw a card.")
    table = position(side(altar, hero=YOUR_HERO(wounds=17)))
    table.use(altar)
    poor = position(side(altar, hero=YOUR_HERO(wounds=18)))

    assert (table.you.hero.wounds, len(table.you.hand)) == (19, 1)
    with refused("cannot pay"):
        poor.use(altar)


def test_on_the_grid_a_creature_pays_with_its_own_life():
    zealot = berserk.creature(
        "Zealot", "Close, pay 2 life: Deal 3 wounds to target enemy creature."
    )
    table = berserk.duel(zealot)
    table.use(zealot)

    assert table.wounds(zealot, berserk.OGRE) == (2, 3)


@pytest.mark.parametrize(("wounds", "life", "after"), [(2, 5, 15), (18, 5, 15)])
def test_life_is_set_by_losing_or_gaining_it(wounds, life, after):
    table = cast(f"Set your hero's life to {life}.", you=side(hero=YOUR_HERO(wounds=wounds)))

    assert table.you.hero.wounds == after


def test_a_card_can_win_the_game_or_put_a_player_out():
    won = cast("You win the game.")
    three = tragic.dose("Target opponent loses the game.", None, (), (), (), players=3)
    three.game.apply(("target", 2))

    assert won.result.winners == (0,)
    assert not three.game.over
    assert three.game.view(0)["sides"][2]["out"]


def test_fighters_deal_their_strikes_at_once_and_stay_open():
    table = cast("Target friendly creature fights target enemy creature.", BEAR, [BEAR], [WOLF, OX])
    table.target(WOLF)

    assert (table[BEAR].wounds, table[BEAR].closed, table.foe.in_play) == (2, False, ["Ox"])


def test_a_fight_with_up_to_one_may_be_declined():
    bully = creature("Bully", 3, 3, "When this arrives, it fights up to one target enemy creature.")
    outcomes = set()
    for choice in (0, -1):
        table = position(side(hand=[bully]), [OX])
        table.play(bully)
        table.game.apply(table.game.actions()[choice])
        outcomes.add((table[bully].wounds, table[OX].wounds))

    assert outcomes == {(0, 0), (1, 3)}


def test_a_creature_cannot_be_its_own_foe():
    table = cast("Target creature fights another target creature. Draw a card.", BEAR, [BEAR], [OX])

    assert (table[BEAR].wounds, table[OX].wounds, len(table.you.hand)) == (1, 3, 1)


def test_damage_is_dealt_by_the_card_that_is_named():
    leech = creature("Leech", 4, 1, "Lifelink.")
    text = "Target friendly creature deals damage equal to its strike to each enemy creature."
    table = cast(text, leech, [leech], [OX, WOLF])

    assert (table[OX].wounds, table[leech].wounds, table.you.hero.life) == (4, 0, 28)


def test_a_card_that_has_died_deals_damage_as_it_last_was():
    bomb = creature(
        "Bomb", 2, 1, "When this dies, it deals damage equal to its strike to each hero."
    )
    table = cast("Target creature gets +3/+0. Destroy it.", bomb, [bomb])

    assert (table.you.hero.wounds, table.foe.hero.wounds) == (5, 5)


def test_a_creature_can_be_turned_on_itself():
    table = cast("Each creature deals damage to itself equal to its strike.", foe=[BEAR, OX])

    assert (table[BEAR].wounds, table[OX].wounds, table[FOE_HERO].wounds) == (3, 1, 0)


def test_on_the_grid_a_fight_is_with_medium_strikes():
    brawler = berserk.creature("Brawler", "Close: This fights target adjacent creature.")
    table = berserk.duel(brawler)
    table.use(brawler)

    assert table.wounds(brawler, berserk.OGRE) == (5, 2)


def test_a_fight_is_between_two():
    assert "between two" in str(mistakes_in("Target creature fights each creature.", "spell")[0])
