"""Cards and answers that the tests of piles share."""

from tests.games.heroes.scenario import creature, gear, spell
from tests.games.scenario import name_of

ELK = creature("Elk", 1, 3, cost=2)
OWL = creature("Owl", 1, 1, cost=1)
AXE = gear("weapon", "Axe", cost=3)
SPARK = spell("Gain 1 prayer.", "Spark", cost=4)


def choose(table, *cards):
    for card in cards:
        table._answer("cards", "choose", name_of(card))


def done(table):
    table._answer("cards", "done")


def sacrifice(table, *pieces):
    for id in table._ids(*pieces):
        table._answer("sacrifice", "target", id)


def activate(table, card, ability=0):
    table._answer("main", "activate", name_of(card), ability)


def offered(table):
    return [action[1] if action[1:] else action[0] for action in table.game.actions()]


def known_deck(table, owner, viewer):
    known = table.game.view(viewer)["sides"][owner]["known_deck"]
    return {one["depth"]: one["card"] for one in known}


def known_hand(table, owner, viewer):
    return table.game.view(viewer)["sides"][owner]["known_hand"]
