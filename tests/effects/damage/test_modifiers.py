"""More damage and less, shields, protection, and the keywords that are made of them."""

import pytest

from kitchentable.core.preview import preview
from kitchentable.games.heroes import SPEC
from tests.cards.designer import GAMES, mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)
from tests.games.tragic import scenario as tragic

ZAP = spell("Deal 2 wounds to target creature.", "Zap")


def zapped(text, times):
    """The wounds of a creature with some text after each of some spells for 2."""
    wall = creature("Wall", 0, 30, text)
    table, wounds = position(side(hand=[ZAP] * times), [wall]), []
    for _ in range(times):
        table.play(ZAP, wall)
        wounds.append(table[wall].wounds)
    return wounds


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("This takes 1 less damage from spells.", [1, 2, 3]),
        ("This takes 1 less damage from creatures.", [2, 4, 6]),
        ("If a source would deal damage to this, prevent 1 of that damage.", [1, 2, 3]),
        ("Prevent the next 3 damage that would be dealt to this.", [0, 1, 3]),
        ("Prevent the first 3 damage dealt to this each turn.", [0, 1, 3]),
        ("Reduce the first damage this takes each turn by 1.", [1, 3, 5]),
        ("The next time this would take 3 or more damage, prevent it.", [2, 4, 6]),
        ("This takes 1 less damage for each friendly creature and hero.", [0, 0, 0]),
        ("Divine Shield.", [0, 2, 4]),
        ("Immune.", [0, 0, 0]),
        ("Получает на 1 рану больше от заклинаний.", [3, 6, 9]),
    ],
)
def test_what_a_creature_takes(text, wounds):
    assert zapped(text, 3) == wounds


def test_what_is_counted_by_the_turn_comes_back():
    wall = creature("Wall", 0, 9, "Prevent the first 2 damage dealt to this each turn.")
    table = position(side(hand=[ZAP] * 2), [wall])
    table.play(ZAP, wall)
    table.end_turn(2)
    table.play(ZAP, wall)

    assert table[wall].wounds == 0


def test_a_divine_shield_can_be_given_again():
    squire = creature("Squire", 1, 9, "Divine Shield.")
    bless = spell("Give a creature Divine Shield.", "Bless")
    table = position(side(squire, hand=[ZAP, ZAP, ZAP, bless]))
    for card in (ZAP, bless, ZAP, ZAP):
        table.play(card, squire)

    assert table[squire].wounds == 2


def test_prevention_for_a_group_covers_those_that_arrive_later():
    text = "Prevent all damage that would be dealt to creatures you control this turn."
    table = cast(text, you=side(hand=[OX, ZAP, ZAP]))
    table.play(OX)
    table.play(ZAP, OX)
    covered = table[OX].wounds
    table.end_turn(2)
    table.play(ZAP, OX)

    assert (covered, table[OX].wounds) == (0, 2)


def test_no_combat_damage_is_no_hit():
    raider = tragic.unit("Raider", "3/1/1", "When this hits a Commander, draw a card.")
    table = tragic.dose("Prevent all combat damage this turn.", None, [raider])
    table.attack(raider)

    assert (table.hp, table.you.hand) == ([20, 20], [])


def test_spell_damage_adds_up_and_serves_only_its_players_spells():
    sage, rival = (creature(name, 1, 1, "Spell Damage +1.") for name in ("Sage", "Rival"))
    table = cast("Deal 1 wound to the enemy hero.", you=[sage, sage], foe=[rival(closed=True)])
    table.attack(table.you.creatures[0])

    assert table[FOE_HERO].wounds == 4


def test_a_bonus_against_a_group_is_for_strikes_on_it_alone():
    hunter = berserk.creature("Hunter", "+2 to strike against closed creatures.")
    closed, opened = berserk.duel(hunter, closed=True), berserk.duel(hunter)
    closed.strike(hunter, berserk.OGRE, dice=(6, 1))
    opened.strike(hunter, berserk.OGRE, dice=(6, 1))

    assert (closed[berserk.OGRE].wounds, opened[berserk.OGRE].wounds) == (6, 4)


def test_neighbours_can_be_sheltered_from_some_missiles():
    pavise = berserk.creature("Pavise", "Adjacent allies take 1 less damage from shots and throws.")
    yours = [berserk.ARCHER.at("A1"), berserk.WIZARD.at("B1")]
    table = berserk.position(yours, [berserk.OGRE.at("C4"), pavise.at("C5")])
    table.attack("shoot", berserk.ARCHER, berserk.OGRE)
    table.attack("discharge", berserk.WIZARD, berserk.OGRE)

    assert table[berserk.OGRE].wounds == 1 + 2


def test_a_condition_is_as_it_stands_when_the_blow_lands():
    duellist = creature("Duellist", 1, 5, "Takes no damage while attacking.")
    table = position([duellist], [BEAR])
    table.attack(duellist, BEAR)
    unhurt = table[duellist].wounds
    table.end_turn()
    table.attack(BEAR, duellist)

    assert (unhurt, table[duellist].wounds) == (0, 3)


def test_one_that_is_kept_from_dying_still_closes():
    idol = creature("Idol", 1, 1, "Indestructible.")
    table = position([idol], [BEAR])
    table.attack(idol, BEAR)

    assert table[idol].closed


def test_a_bot_defends_with_one_that_will_take_no_damage():
    wisp = creature("Wisp", 0, 1, "This takes no damage from strikes.")
    table = position([BEAR], [WOLF, wisp])
    table.attack(BEAR)

    assert table.asked == (1, "defend")
    assert table.game.default_action() == ("defend", table[wisp].id)


def test_a_bot_deals_each_blocker_just_enough_with_deathtouch():
    asp = tragic.unit("Asp", "2/5/9", "Deathtouch.")
    table = tragic.position([asp], [tragic.BRUTE, tragic.WALL])
    table.attack(asp)
    table.block((tragic.BRUTE, asp), (tragic.WALL, asp))

    assert table.asked == (0, "divide")
    assert table.game.default_action() == ("deal", table[tragic.BRUTE].id, 1)


def test_protection_stops_damage_targeting_and_blocking():
    saint = creature("Saint", 1, 5, "Dash, protection from darkness.")
    shade = creature("Shade", 3, 9, element="darkness")
    curse = spell("Destroy target creature.", "Curse", element="darkness")
    table = position(side(saint, hand=[curse]), [shade])
    targets = table.targets(curse)
    table.attack(saint)
    fought = position([saint], [shade])
    fought.attack(saint, shade)

    assert (targets, table.foe.hero.wounds) == (["Shade"], 1)
    assert (fought[saint].wounds, fought[shade].wounds) == (0, 1)


def test_immunity_keeps_off_effects_that_have_no_target():
    roach = tragic.unit("Roach", "1/1/1", "Immune to drugs.")
    table = tragic.dose("Destroy all units.", None, (), [roach, tragic.BRUTE])

    assert table.foe.in_play == ["Roach"]


@pytest.mark.parametrize("text", ["Immune to poison.", "Защита от яда.", "Can't be poisoned."])
def test_poison_can_be_kept_off(text):
    toad = creature("Toad", 1, 5, text)

    assert cast("Poison each creature for 2.", foe=[toad])[toad].poison == 0


def test_regenerating_works_once_and_in_this_turn():
    kill = spell("Destroy target creature.", "Kill")
    table = cast("Regenerate target creature.", BEAR, side(BEAR(wounds=2), hand=[kill, kill]))
    table.play(kill, BEAR)
    saved = table[BEAR].wounds, table[BEAR].closed
    table.play(kill, BEAR)

    assert (saved, table.you.in_play) == ((0, True), [])


def test_deathtouch_kills_what_it_wounds_and_thorns_answer_a_strike():
    asp, briar = creature("Asp", 1, 9, "Deathtouch."), creature("Briar", 0, 9, "Thorns 2.")
    table = position([asp], [briar(closed=True)])
    table.attack(asp, briar)

    assert (table.foe.in_play, table[asp].wounds) == ([], 2)


def test_lifelink_gains_only_what_was_dealt():
    priest = creature("Priest", 3, 3, "Lifelink.")
    table = position([priest], [gear("armour", "Mail", "Armour 1.")])
    table.attack(priest)

    assert table.you.hero.life == 22


def test_tragic_has_armour_against_strikes():
    tank = tragic.unit("Tank", "0/0/9", "Armour 2.")
    table = tragic.position(tragic.side(tragic.BRUTE, hand=[tragic.ZAP]), [tank])
    table.play(tragic.ZAP, tank)
    table.attack(tragic.BRUTE)
    table.block((tank, tragic.BRUTE))

    assert table[tank].damage == 2 + 1


def test_a_preview_shows_what_is_left_of_the_damage():
    wall = creature("Wall", 0, 9, "This takes 1 less damage.")
    table = position([WOLF], [wall])
    (outcome,) = preview(SPEC.previewer, table.game, [("attack", table[WOLF].id, table[wall].id)])

    assert outcome["harm"] == [{"piece": table[wall].id, "wounds": 1, "fate": "stays"}]


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("heroes", "All damage dealt by spells is doubled.", "All spells deal double damage."),
        ("heroes", "Close: Deal 2 to a minion.", "Close: Deal 2 wounds to target creature."),
        ("heroes", "Close: Heal 3 wounds.", "Close: Heal 3 wounds from your hero."),
        ("heroes", "You take 1 less damage from everything.", "Your hero takes 1 less damage."),
        ("heroes", "Весь урон по этой карте меньше на 1.", "This takes 1 less damage."),
        (
            "berserk",
            "Prevent 1 damage from each strike dealt to this.",
            "This takes 1 less damage from strikes.",
        ),
        ("tragic", "Reduce all damage dealt to this unit by 1.", "This takes 1 less damage."),
    ],
)
def test_other_wordings(game, typed, meant):
    assert standard(typed, GAMES[game].summoned[-1], GAMES[game]) == meant


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Reduce damage from shots by 1.", "this card or about all"),
        ("Prevent 1 damage to this.", "only the next"),
        ("If this would die, you may draw a card instead.", "optional"),
        ("Prevent the next 2 damage dealt to your creatures.", "each card apart"),
        ("If this would take damage, double it and draw a card.", "trigger of its own"),
    ],
)
def test_what_could_be_taken_two_ways_is_refused(text, said):
    assert said in str(mistakes_in(text)[0])
