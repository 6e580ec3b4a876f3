"""Crowded tables of cards made to trip the engine up."""

import random

from tests.games.tragic.scenario import CELL, Card, position, side, unit

UNIT_TEXTS = [
    *("", "Dash.", "Sentry, Sneak.", "Living shield.", "Living shield. Pay 1: Save this."),
    "Living shield. When this dies, deal 3 damage to each Commander.",
    *("Tap: Gain 1 AP.", "Dash. Tap: Gain 2 AP.", "While this is untapped, it gets +2 EN."),
    *("When this dies, you may revive this.", "When this dies, each player discards two cards."),
    *("This gets +1 EN for each card in your hand.", "While this is attacking, it gets +2 EN."),
    "While this is damaged, your maximum HP is 6 higher.",
    "Discard a card: Save a dying unit, then deal 2 damage to target unit.",
    "Whenever this blocks, tap target unit. When this dies, tap each enemy unit.",
    "Whenever this hits a Commander, choose one: draw two cards; or gain 2 AP.",
    "Whenever another unit dies, deal 1 damage to target unit or Commander.",
    "When this is damaged, return target unit to its owner's hand.",
    "Pay 1, tap: Destroy target upgrade or powersource.",
    "At the end of each turn, this gets -1 EN until end of turn.",
]
OTHER_TEXTS = {
    "powersource": ["Tap: Gain 2 AP.", "Tap: Heal your Commander for 1.", "Pay 1, tap: Gain 3 AP."],
    "weapon": ["Attached unit gets +3 ST.", "Attached unit gets +1 ST for each tapped unit."],
    "armour": ["Attached unit gets +3 EN and Living shield.", "Tap: Save attached unit."],
    "equipment": ["Attached unit gets -1 EN.", "When attached unit dies, revive it."],
    "technology": [
        *("All units get +1 EN.", "All tapped units get -1 EN.", "All untapped units get Dash."),
        "Your maximum HP is 2 higher for each friendly unit.",
        "While you have no cards in hand, your opponent's maximum HP is 12 lower.",
        "Your cards cost 1 less for each card in your hand.",
        "Pay 1: Save each dying unit, then deal 1 damage to each unit.",
        "At the start of each turn, each player draws a card.",
    ],
    "leadership": [
        *("All units get +1 ST and +1 EN.", "Your units cost 1 less."),
        "Whenever a unit dies, revive a unit from your morgue. Once a turn.",
        "Whenever an opponent plays a card, summon a 1/1/1 Shade recruit with Living shield.",
    ],
    "drug": [
        *("Save a dying unit.", "Save two dying units, then draw a card.", "Gain 3 AP."),
        *("Deal 3 damage to each unit and Commander.", "Deal 2 damage to two target units."),
        *("Destroy each unit.", "Revive two units from your morgue.", "Each player draws 4 cards."),
        *("Target unit gets +2 ST, -2 AG and +2 EN.", "Your maximum HP is 9 lower."),
        "Save a dying friendly unit, then destroy target unit. Return this to its owner's hand.",
        "Return target card to its owner's deck, then each opponent discards two cards.",
    ],
}


def invent(chance):
    cards = []
    for number, text in enumerate(chance.sample(UNIT_TEXTS, 9)):
        size = f"{chance.randint(0, 5)}/{chance.randint(0, 2)}/{chance.randint(1, 3)}"
        kind = chance.choice(["recruit", "recruit", "critter", "character"])
        cards.append(unit(f"Unit {number}", size, text, kind, cost=chance.randint(0, 2)))
    for kind, texts in OTHER_TEXTS.items():
        for number, text in enumerate(chance.sample(texts, (len(texts) + 1) // 2)):
            cost = 0 if kind == "powersource" else chance.randint(0, 2)
            cards.append(Card(f"{kind} {number}", kind, text, cost))
    return cards


def awkward_game(seed):
    """The seed also goes round two to six players, and each option."""
    chance = random.Random(seed)
    cards = invent(chance)
    placeable = [c for c in cards if c.type in ("recruit", "critter", "technology", "powersource")]
    upgrades = [card for card in cards if card.type in ("weapon", "armour", "equipment")]
    sides = []
    for _ in range(2 + seed % 5):
        in_play = [
            card(upgrades=chance.sample(upgrades, 1)) if card.type == "recruit" else card
            for card in chance.choices(placeable, k=6)
        ]
        piles = {"hand": 4, "deck": chance.randint(2, 14), "morgue": 2}
        piles = {pile: chance.choices(cards, k=size) for pile, size in piles.items()}
        sides.append(side(CELL, *in_play, hp=chance.randint(3, 8), **piles))
    options = {"turn_limit": (None, 3, None)[seed % 3], "lasting_wounds": bool(seed % 2)}
    return position(*sides, seed=seed, **options).game
