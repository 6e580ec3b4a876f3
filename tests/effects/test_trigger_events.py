"""A trigger carries what happened: whom it befell, the other party, and how much."""

import pytest

from kitchentable.cards.language import tree as t
from kitchentable.core.game import state_of
from kitchentable.effects.data.context import NOWHERE
from tests.cards.designer import GAMES
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.heroes.scenario import BEAR, FOE_HERO, WOLF, YOUR_HERO, side
from tests.games.scenario import FOE, YOU
from tests.games.tragic import scenario as tragic

SCENARIOS = []
"""Each scenario below, with what its trigger should be told."""


def carried(table):
    """What the ability that is now asking was told, after a save, with names for its pieces."""
    table.reload()
    state = state_of(table.game)
    event = state.question.context.event

    def name(id):
        if id in state.pieces:
            return state.pieces[id].card.name
        return None if id == NOWHERE else "gone"

    return event.kind, event.seat, name(event.subject), name(event.other), event.amount


def scenario(*expected):
    def add(play):
        SCENARIOS.append(pytest.param(play, expected, id=play.__name__))
        return play

    return add


def watcher(trigger, keywords=""):
    return heroes.creature("Watcher", 1, 9, f"{keywords}{trigger}, you may draw a card.")


def unit(trigger):
    return tragic.unit("Watcher", "2/5/9", f"{trigger}, you may draw a card.")


def warrior(trigger):
    return berserk.creature("Watcher", f"{trigger}, you may cure this.")


@scenario(t.ARRIVES, YOU, "Wolf", None, 0)
def a_creature_arrives():
    table = heroes.position(side(hand=[WOLF]), [watcher("Whenever an enemy creature arrives")])
    table.play(WOLF)
    return table


@scenario(t.DIES, FOE, "gone", None, 0)
def a_creature_dies():
    you = [watcher("Whenever a creature dies")]
    return heroes.cast("Destroy target creature.", WOLF, you, [WOLF])


@scenario(t.PLAYED, YOU, None, "Bear", 0)
def a_spell_is_played():
    you = [watcher("Whenever you play a spell")]
    return heroes.cast("Close target creature.", BEAR, you, [BEAR])


@scenario(t.ATTACKS, YOU, "Watcher", FOE_HERO.name, 0)
def a_creature_attacks():
    table = heroes.position([watcher("When this attacks")])
    table.attack("Watcher")
    return table


@scenario("defends", FOE, "Watcher", "Bear", 0)
def a_creature_defends():
    table = heroes.position([BEAR], [watcher("When this defends")])
    table.attack(BEAR)
    table.defend("Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Bear", 2)
def a_strike_gets_past_armour():
    table = heroes.position([BEAR], [watcher("When this is wounded", "Armour 1. ")])
    table.attack(BEAR, "Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Archer", 2)
def a_shot_wounds():
    archer = heroes.creature("Archer", 1, 1, "Shot 2.")
    table = heroes.position([archer], [watcher("When this is wounded")])
    table.shoot(archer, "Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Imp", 4)
def an_ability_wounds():
    imp = heroes.creature("Imp", 1, 1, "Close: Deal 4 wounds to target creature.")
    table = heroes.position([imp], [watcher("When this is wounded")])
    table.use(imp, "Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", None, 3)
def a_spell_wounds():
    foe = [watcher("When this is wounded")]
    return heroes.cast("Deal 3 wounds to target creature.", "Watcher", foe=foe)


@scenario("is revealed", FOE, "Watcher", None, 0)
def a_creature_is_revealed():
    table = heroes.position([], [watcher("When this is revealed", "Stealth. ")(hidden=True)])
    table.end_turn()
    table.reveal("Watcher")
    return table


@scenario(t.TURN_STARTS, FOE, FOE_HERO.name, None, 0)
def a_turn_starts():
    table = heroes.position([watcher("At the start of each turn")])
    table.end_turn()
    return table


@scenario(t.TURN_ENDS, YOU, YOUR_HERO.name, None, 0)
def a_turn_ends():
    table = heroes.position([], [watcher("At the end of each turn")])
    table.end_turn()
    return table


@scenario(t.ATTACKS, YOU, "Watcher", "Commander 2", 0)
def a_unit_attacks():
    table = tragic.position([unit("When this attacks")])
    table.attack("Watcher")
    return table


@scenario("blocks", FOE, "Watcher", "Brute", 0)
def a_unit_blocks():
    table = tragic.position([tragic.BRUTE], [unit("When this blocks")])
    table.attack(tragic.BRUTE)
    table.block(("Watcher", tragic.BRUTE))
    return table


@scenario("hits a Commander", YOU, "Watcher", "Commander 2", 2)
def a_unit_hits_a_commander():
    table = tragic.position([unit("When this hits a Commander")])
    table.attack("Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Brute", 3)
def a_unit_is_struck():
    table = tragic.position([tragic.BRUTE], [unit("When this is damaged")])
    table.attack(tragic.BRUTE)
    table.block(("Watcher", tragic.BRUTE))
    return table


@scenario(t.WOUNDED, FOE, "Guard", "Turret", 2)
def a_shield_takes_an_abilitys_damage():
    turret = tragic.technology("When this arrives, deal 2 damage to the enemy Commander.", "Turret")
    foe = [tragic.GUARD, unit("Whenever a unit is damaged")]
    table = tragic.position(tragic.side(hand=[turret]), foe)
    table.play(turret)
    return table


@scenario(t.ATTACKS, YOU, "Watcher", "Ogre", 0)
def a_warrior_attacks():
    table = berserk.duel(warrior("When this attacks"))
    table.strike("Watcher", berserk.OGRE)
    return table


@scenario("defends", FOE, "Watcher", "Knight", 0)
def a_warrior_defends():
    foes = [berserk.OGRE.at("C4"), warrior("When this defends").at("B4")]
    table = berserk.position([berserk.KNIGHT.at("C3")], foes)
    table.strike(berserk.KNIGHT, berserk.OGRE)
    table.defend("Watcher")
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Archer", 5)
def a_warrior_is_shot():
    foes = [warrior("When this is wounded").at("C6")]
    table = berserk.position([berserk.ARCHER.at("C1")], foes)
    table.attack("shoot", berserk.ARCHER, "Watcher", dice=(6, 1))
    return table


@scenario(t.WOUNDED, FOE, "Watcher", "Stinger", 1)
def a_warrior_is_stung():
    table = berserk.duel(berserk.STINGER, warrior("When this is wounded"))
    table.use(berserk.STINGER, "Watcher")
    return table


@pytest.mark.parametrize(("play", "expected"), SCENARIOS)
def test_a_trigger_is_told_what_happened(play, expected):
    assert carried(play()) == expected


def test_every_event_has_a_scenario():
    events = {event for words in GAMES.values() for event in words.events}

    assert {case.values[1][0] for case in SCENARIOS} == {
        *events,
        t.PLAYED,
        t.TURN_STARTS,
        t.TURN_ENDS,
    }


def test_it_is_kept_to_the_end_of_the_ability():
    text = "When this is wounded, close target creature. Discard a card, then you may draw a card."
    sage = heroes.creature("Sage", 1, 9, text)
    you = side(sage, WOLF, hand=[BEAR, WOLF])
    table = heroes.cast("Deal 3 wounds to target creature.", sage, you)

    table.target(WOLF)
    table.discard(BEAR)

    assert carried(table) == (t.WOUNDED, YOU, "Sage", None, 3)


def test_a_spell_has_no_event():
    assert state_of(heroes.cast("You may draw a card.").game).question.context.event is None
