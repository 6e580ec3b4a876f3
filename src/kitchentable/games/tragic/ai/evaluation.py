"""How a position stands, in points. A point is about one ST on a unit."""

from __future__ import annotations

from functools import lru_cache
from math import fsum, sqrt
from typing import TYPE_CHECKING

from kitchentable.ai.cards.appraisal import (
    GROWING,
    arrival_worth,
    best_spending,
    chance_of,
    granted_worth,
    life_worth,
    printed_worth,
    text_worth,
)
from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.counters import stored_worth
from kitchentable.ai.cards.rows.time import delayed_worth
from kitchentable.ai.cards.rule_changes import (
    is_barred,
    player_worth,
    share_kept,
    with_changed_rules,
)
from kitchentable.ai.cards.verbs import Trait, has_trait
from kitchentable.ai.evaluator import Parameters
from kitchentable.cards.card import Card
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.fighters import can_catch
from kitchentable.games.tragic.rules.vocabulary import (
    AP,
    COMMANDER,
    IMMOBILE,
    LIVING_SHIELD,
    POWERSOURCE,
    SENTRY,
    SNEAK,
    UNITS,
    UPGRADES,
)

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

# A unit. AG matters only to one that has ST, and only until it is faster than most.
ST = 1.0
AG = 0.45
EN = 0.8
FAST = 6

# What a Commander holds, and what the sources give.
CARD = 1.4
CARD_COST = 0.2
DRUG = 1.1  # More for a drug, so that it is kept for a kill.
SUPPORT = 0.8  # What playing technology or leadership gains, for each AP of its cost.
FIRST_AP = 4.5  # Each is worth less than the one before, as fewer cards wait for it.
LAST_AP = 0.2
ENOUGH_AP = 8
SHORT_DECK = 8

# What is likely to happen before this seat's next turn.
PLAN = 0.85  # The share of its gain that a unit has while it can still be played this turn.
RESERVE = 1.0  # For keeping AP for a drug that can change a fight.
LAST_TURNS = 4  # From this near the turn limit, a share of HP is all that matters, more and more.
SHARE = 120.0

# `medium`'s. `hard` has its own, in weights.json.
PARAMETERS = {
    "own life": 1.0,
    "foe life": 1.0,
    "foe cards": 1.0,
    "threat": 0.45,  # The share of the next blows to the Commander that counts as dealt.
    "doom": 25.0,  # If those would win.
}

PRICES = Prices(
    fighters=UNITS,
    body=1.0,
    stats=(ST, AG, EN),
    card=CARD,
    keywords={LIVING_SHIELD: 0.5, SENTRY: 0.6, SNEAK: 1.4, IMMOBILE: -1.0},
    resources={AP: 1.0},
)


def evaluate(state: Tragic, seat: int, parameters: Parameters) -> float:
    if seat not in state.pieces:
        return 0.0
    return chance_of(lead(state, seat, parameters)) if state.turn else 1 / state.players


def lead(state: Tragic, seat: int, parameters: Parameters) -> float:
    scores = [0.0] * state.players
    outputs = [0] * state.players
    armies: list[list[Piece]] = [[] for _ in scores]
    lasting = state.options.lasting_wounds
    weights = (parameters["foe cards"], parameters["foe life"]), (1.0, parameters["own life"])
    for piece in state.pieces.values():
        scores[piece.seat] += worth(piece) * weights[piece.seat == seat][piece.kind == COMMANDER]
        outputs[piece.seat] += piece.card.output
        if piece.kind in UNITS:
            armies[piece.seat].append(piece)
            scores[piece.seat] -= lasting * EN * piece.wounds
    for owner in state.seats_from(seat):
        scores[owner] += _power_worth(outputs[owner]) + _resources(state, owner)
        if state.pieces[owner].lasting:
            scores[owner] += delayed_worth(PRICES, state, state.pieces[owner], worth)
    own = scores.pop(seat) + _hand_worth(state, seat) - _danger(state, seat, armies, parameters)
    # The strongest rival matters most, and one who is out counts nothing.
    return own - 0.35 * max(scores) - 0.65 * fsum(scores) / len(scores)


def worth(piece: Piece) -> float:
    """What a card in play is worth, without its damage or what it will lose at the end of turn."""
    card, stored = piece.card, stored_worth(piece) if piece.counters else 0.0
    if not card.mortal:
        return _non_unit_worth(card) + stored
    if piece.kind == COMMANDER:
        points = life_worth(piece.health) + stored
        return points + player_worth(piece) if piece.modifiers or piece.marks else points
    st, ag, en = piece.stats
    if piece.temporary:
        more = piece.temporary.stats
        st, ag, en = st - more[0], ag - more[1], en - more[2]
    points = text_worth(PRICES, card) + EN * en + stored
    if st > 0:
        points += ST * st + AG * min(max(ag, 0), FAST)
    if piece.keywords is not card.keywords:
        points += granted_worth(PRICES, piece)
    return with_changed_rules(piece, points) if piece.modifiers else points


@lru_cache(maxsize=8192)
def _non_unit_worth(card: Card) -> float:
    """Apart from the AP and the stats that it gives, which are counted where they show."""
    held = _held_worth(card)
    if card.kind in UPGRADES:
        return held + 0.2
    if card.kind == POWERSOURCE:
        return held + 0.3 * text_worth(PRICES, card)
    return held + SUPPORT * (card.cost + 0.5)


def _held_worth(card: Card) -> float:
    return CARD + CARD_COST * card.cost + DRUG * card.instant + GROWING * card.costs_x


def _power_worth(output: int) -> float:
    useful = min(output, ENOUGH_AP)
    return FIRST_AP * useful * (1 - useful / (2 * ENOUGH_AP)) + LAST_AP * output


def _resources(state: Tragic, seat: int) -> float:
    """Public facts only, so that they are the same in every imagined world."""
    side = state.sides[seat]
    points = CARD * len(side.hand)
    if len(side.deck) < SHORT_DECK:
        # T5: near the end of a deck a draw is no gain, and only the others' HP can save the game.
        others = sum(state.pieces[foe].health for foe in state.seats_from(seat)[1:])
        points -= (SHORT_DECK - len(side.deck)) * (CARD + 0.1 * others)
    limit = state.options.turn_limit
    if limit is not None and limit - side.turns < LAST_TURNS:
        commander = state.pieces[seat]
        points += SHARE * commander.health / commander.stats[2] / (1 + limit - side.turns) ** 2
    return points


def _hand_worth(state: Tragic, seat: int) -> float:
    """What a seat knows of its own hand, beyond its size."""
    hand = state.sides[seat].hand
    points = fsum([_held_worth(card) for card in hand]) - CARD * len(hand)
    if seat == state.active and (funds := state.funds(seat)):
        priced = tuple([(card, price(state, seat, card)) for card in hand if state.admits(card)])
        points += _best_use_of_ap(priced, min(funds, sum(cost for _, cost in priced)))
    return points


@lru_cache(maxsize=4096)
def _best_use_of_ap(priced: tuple[tuple[Card, int], ...], funds: int) -> float:
    """The best use that a hand has for its AP: playing units, or keeping one drug ready."""
    units = [[(cost, PLAN * _least_gain(card))] for card, cost in priced if card.mortal]
    drugs = [(cost, RESERVE) for card, cost in priced if is_combat_trick(card)]
    return best_spending([*units, drugs], funds)


def _least_gain(card: Card) -> float:
    """The least that playing a unit should gain. A bot that hoped for more would never play it."""
    idle = AG * (card.stats[1] - min(card.stats[1], FAST) * (card.stats[0] > 0))
    points = (printed_worth(PRICES, card) - idle) * share_kept(card)
    return points + min(arrival_worth(PRICES, card), 0.0) - _held_worth(card)


@lru_cache(maxsize=8192)
def is_combat_trick(card: Card) -> bool:
    """Whether it is a drug that can change a fight."""
    return card.instant and has_trait(card.rules.effects, Trait.COMBAT_TRICK)


def _danger(state: Tragic, seat: int, armies: list[list[Piece]], parameters: Parameters) -> float:
    """What the others' next attacks may cost."""
    hp, points = state.pieces[seat].health, 0.0
    threat, doom = parameters["threat"], parameters["doom"]
    # Those who attack before this seat untaps meet only its untapped units.
    order = state.seats_from(state.active)
    if seat == state.active or state.phase != phases.MAIN:
        order.append(order.pop(0))
    untapped = [unit for unit in armies[seat] if not unit.closed or LIVING_SHIELD in unit.keywords]
    for place, foe in enumerate(order):
        if foe != seat:
            through = unstoppable(
                armies[foe], untapped if place < order.index(seat) else armies[seat]
            )
            points += threat * (life_worth(hp) - life_worth(hp - through)) + doom * (through >= hp)
    return points / sqrt(len(order) - 1) ** 3


def unstoppable(attackers: list[Piece], guards: list[Piece]) -> int:
    """The damage that reaches a Commander when each guard stops one of the hardest blows."""
    through, stoppable = 0, []
    for unit in attackers:
        if unit.stats[0] > 0 and IMMOBILE not in unit.keywords and not is_barred(unit, "attack"):
            if SNEAK in unit.keywords and not any(can_catch(guard, unit) for guard in guards):
                through += unit.stats[0]
            else:
                stoppable.append(unit.stats[0])
    stoppable.sort(reverse=True)
    return through + sum(stoppable[len(guards) :])
