"""Which cards and abilities a seat can use now (T3, T6, T7, T15, T18).

refusals.py gives the reasons, and a test holds the two together.
"""

from __future__ import annotations

from dataclasses import replace
from enum import Enum
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effects, saves, walk
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.bonuses import price
from kitchentable.effects.combat.flash import has_flash
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import number_of, played_mark
from kitchentable.effects.piles.abilities import describe_activation, ways_to_activate
from kitchentable.effects.playing import ban_on, can_pay_more, first_targets, obstacle, unmet
from kitchentable.effects.secrets import may_hold
from kitchentable.effects.selectors import any_matches
from kitchentable.games.tragic.rules.power import is_ready, output
from kitchentable.games.tragic.rules.vocabulary import POWERSOURCE

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


class Timing(Enum):
    MAIN = "any card or ability"
    ANSWER = "drugs and abilities"
    RESCUE = "those that would save a dying unit"


def list_moves(state: Tragic, seat: int, timing: Timing) -> list[Action]:
    side = state.sides[seat]
    funds, able = _means(state, seat)
    main, flashers = timing is Timing.MAIN, state.catalogue.flashers[seat]
    actions: list[Action] = []
    for card in dict.fromkeys(side.hand):
        if card.kind == POWERSOURCE:
            if main and (state.modified or not side.source_played) and _can_lay(state, seat, card):
                actions.append(("play", card.name))
        elif (main or card.instant or (flashers and is_an_answer(state, seat, card))) and _can_play(
            state, seat, card, funds, timing
        ):
            actions.append(("play", card.name))
    for piece in able:
        for power in piece.card.powers:
            if _can_use(state, piece, power, funds, timing):
                actions.append(("use", piece.id, power.number))
    if main and state.catalogue.has_powers_away:
        actions += ways_to_activate(state, seat)
    return actions


def _can_lay(state: Tragic, seat: int, source: Card) -> bool:
    if source.rules.only and unmet(state, source.rules.only, seat, source):
        return False
    if state.modified and (not sources_left(state, seat) or ban_on(state, seat, source)):
        return False
    return state.admits(source)


def sources_left(state: Tragic, seat: int) -> bool:
    """T6. Whether a seat may still play one in this turn."""
    commander = state.pieces[seat]
    if not state.sides[seat].source_played:
        return True
    played = max(commander.used.count(played_mark(POWERSOURCE)), 1)
    return bool(commander.modifiers) and played < number_of(commander, "most to play sources", 1)


def is_an_answer(state: Tragic, seat: int, card: Card) -> bool:
    if card.instant:
        return True
    return card in state.catalogue.flashers[seat] and has_flash(state, seat, card)


def could_move(state: Tragic, seat: int, timing: Timing) -> bool:
    """Whether a seat might have a move out of turn, for all that the others can tell."""
    side = state.sides[seat]
    funds, able = _means(state, seat)
    if side.hand:
        for card in state.catalogue.instants[seat]:
            if card.cost > funds and not (state.surcharges or state.catalogue.prices_vary):
                break
            could = _might_play if card.additional_costs else _can_play
            if could(state, seat, card, funds, timing) and may_hold(state, seat, card):
                return True
        for card in state.catalogue.flashers[seat]:
            able_to = has_flash(state, seat, card) and _might_play(state, seat, card, funds, timing)
            if able_to and may_hold(state, seat, card):
                return True
    for piece in able:
        for power in piece.card.powers:
            costs = power.ability.costs
            if costs.effects and side.hand and _is_secret(costs.effects):
                power = replace(
                    power, ability=replace(power.ability, costs=replace(costs, effects=()))
                )
            if _can_use(state, piece, power, funds, timing):
                return True
    return False


def _might_play(state: Tragic, seat: int, card: Card, funds: int, timing: Timing) -> bool:
    if card.additional_costs and _is_secret(card.additional_costs):
        return price(state, seat, card) <= funds
    return _can_play(state, seat, card, funds, timing)


def _is_secret(costs: Effects) -> bool:
    """The others cannot tell whether they can be paid, so they are taken to be."""
    return any(cost.is_secret for cost in walk(costs))


def _means(state: Tragic, seat: int) -> tuple[int, list[Piece]]:
    """A seat's AP, and its pieces that have abilities, in one pass."""
    funds, able = state.sides[seat].spare_ap, []
    for piece in state.pieces.values():
        if piece.seat == seat:
            card = piece.card
            if card.output and not piece.closed:
                funds += output(piece) if piece.fresh or piece.modifiers else card.output
            if card.powers:
                able.append(piece)
    return funds, able


def _can_play(state: Tragic, seat: int, card: Card, funds: int, timing: Timing) -> bool:
    varies = state.surcharges or state.catalogue.prices_vary
    if (price(state, seat, card) if varies else card.cost) > funds:
        return False
    if card.additional_costs and not can_pay_more(state, seat, card):
        return False
    if card.rules.only and unmet(state, card.rules.only, seat, card):
        return False
    if (card.saves or timing is Timing.RESCUE) and not is_timely(
        state, Context(seat, card, NOWHERE, card.rules.effects), timing
    ):
        return False
    if state.modified:
        aimed = card.first_target is None or bool(first_targets(state, seat, card))
        return aimed and not ban_on(state, seat, card) and (card.instant or state.admits(card))
    return (card.first_target is None or any_matches(state, card.first_target, seat, NOWHERE)) and (
        card.instant or state.admits(card)
    )


def _can_use(state: Tragic, piece: Piece, power: Power, funds: int, timing: Timing) -> bool:
    costs = power.ability.costs
    if costs.pay > funds or (costs.close and not is_ready(piece)) or obstacle(state, piece, power):
        return False
    if (power.saves or timing is Timing.RESCUE) and not is_timely(
        state, Context(piece.seat, piece.card, piece.id, power.ability.effects), timing
    ):
        return False
    return power.first_target is None or any_matches(
        state, power.first_target, piece.seat, piece.id
    )


def is_timely(state: Tragic, context: Context, timing: Timing) -> bool:
    """T15: a death is the time to save a unit, and for nothing else."""
    if timing is not Timing.RESCUE:
        return not saves(context.effects[:1]) or context.effects[0].can_begin(state, context)
    saving = (effect for effect in walk(context.effects) if effect.saves)
    return any(effect.can_begin(state, context) for effect in saving)


def effects_of(state: Tragic, move: Action) -> Effects:
    """What a drug or an ability does. For any other card, nothing."""
    if move[0] == "play":
        return state.catalogue.cards[str(move[1])].rules.effects
    return state.pieces[int(move[1])].card.rules.abilities[int(move[2])].effects


def describe(state: Tragic, action: Action) -> Message:
    match action:
        case ("activate", _, _):
            return describe_activation(state, action)
        case ("play", name):
            return message("do.play", card=name)
        case ("use", int(id), int(number)):
            card = state.pieces[id].card
            text = Wording(card.vocabulary).ability(card.rules.abilities[number])
            return message("do.use", card=card.name, text=text)
    return message(f"do.{action[0]}")
