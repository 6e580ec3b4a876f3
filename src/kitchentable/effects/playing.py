"""Playing a card from the hand, and using an ability."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import first_targeted
from kitchentable.cards.language.parts import Condition
from kitchentable.core.steps import Action, Step
from kitchentable.effects.bonuses import out_of_hand, set_lasting
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.keywords import STEALTH
from kitchentable.effects.data.knowledge import take_from_hand
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, played_mark, source_of
from kitchentable.effects.pauses import PLAYED, note_moment
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.selectors import matching, targetable
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.effects.zones import DiscardCards, arrive, new_piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def ways_to_play(state: CardState, verb: str, seat: int, card: Card) -> list[Action]:
    """One action, or one for each first target. A card that needs one and finds none has none."""
    if card.rules.only and unmet(state, card.rules.only, seat, card):
        return []
    if card.additional_costs and not can_pay_more(state, seat, card):
        return []
    if state.modified and ban_on(state, seat, card):
        return []
    if card.first_target is None:
        return [(verb, card.name)]
    name = card.name
    if state.modified:
        return [(verb, name, piece.id) for piece in first_targets(state, seat, card)]
    return [(verb, name, p.id) for p in matching(state, card.first_target, seat, NOWHERE, True)]


def first_targets(state: CardState, seat: int, card: Card) -> list[Piece]:
    """What a card could be played on. To attach one is to target with an ability."""
    lead = card.first_target
    if lead is None:
        return []
    if card.instant or not state.modified:
        own = Context(seat, card, NOWHERE, ()) if state.modified else None
        return matching(state, lead, seat, NOWHERE, True, own)
    hosts, upgrade = (
        matching(state, replace(lead, pick="each"), seat, NOWHERE),
        Piece(NOWHERE, card, seat),
    )
    able = [host for host in hosts if not source_of(state, host, "can't be equipped", upgrade)]
    return targetable(state, able, upgrade, "ability")


def ban_on(state: CardState, seat: int, card: Card) -> Context | None:
    """Whose text keeps a seat from playing a card now."""
    leader = state.pieces.get(seat)
    if leader is None or not leader.modifiers:
        return None
    return source_of(state, leader, "most to play", Piece(NOWHERE, card, seat))


def count_play(state: CardState, seat: int, card: Card) -> None:
    if state.catalogue.looks_back:
        state.pieces[seat].used += (played_mark(card.kind),)


def play(state: CardState, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    """Play a card that has been paid for."""
    side = state.sides[seat]
    if side.seen:
        take_from_hand(side, card, not is_played_face_down(card))
    else:
        side.hand.remove(card)
    if state.catalogue.looks_back:
        count_play(state, seat, card)
    if state.log is not None:
        log_play(state, seat, card, targets)
    if state.modified:
        use_up_discounts(state, seat, card)
    if card.further_costs:
        state.pending.append(TakeEffect(seat, card, targets))
        pay_more(state, seat, card)
    elif t.ANNOUNCED in state.watchers:
        take_effect(state, seat, card, targets)
    else:
        _take_effect(state, seat, card, targets, None)


def can_pay_more(state: CardState, seat: int, card: Card) -> bool:
    context = Context(seat, card, NOWHERE, card.additional_costs)
    with out_of_hand(state, seat, card):
        return all(cost.can_pay(state, context) for cost in card.additional_costs)


def pay_more(state: CardState, seat: int, card: Card) -> None:
    """Have a card's X and additional costs paid. The last of them tells `state.costs_paid`."""
    costs = card.further_costs
    steps = tuple([part for cost in costs for part in cost.children()])
    state.pending.append(Resolve(Context(seat, card, NOWHERE, (*steps, costs[-1]))))


def use_up_discounts(state: CardState, seat: int, card: Card) -> None:
    """End what changed the price of a seat's next card of this sort."""
    leader, left = state.pieces[seat], []
    waived = False
    for lasting in leader.lasting:
        effect = lasting.context.effects[0]
        is_for_one = effect.lasts_one_card and lasting.later is None
        is_needed = is_for_one and not (waived and effect.waives_price)
        if is_needed and effect.surcharge_on(state, lasting.context, card):
            waived |= effect.waives_price
        else:
            left.append(lasting)
    if len(left) < len(leader.lasting):
        set_lasting(state, leader, tuple(left))


class TakeEffect(Step["CardState"]):
    """A card that has left the hand, and waits for its further costs to be paid."""

    tag = "take effect"
    midway = True

    def __init__(
        self, seat: int, card: Card, targets: tuple[int, ...], paid: Context | None = None
    ) -> None:
        self.seat = seat
        self.card = card
        self.targets = targets
        self.paid = paid

    def run(self, state: CardState) -> None:
        take_effect(state, self.seat, self.card, self.targets, self.paid)


class Announced(TakeEffect):
    """In a game with no pile, a card that waits while an ambush or a trigger might counter it."""

    tag = "announced"
    midway = False

    def run(self, state: CardState) -> None:
        _take_effect(state, self.seat, self.card, self.targets, self.paid)


def announce(state: CardState, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    aimed = targets[0] if targets else NOWHERE
    fire(state, t.ANNOUNCED, Piece(NOWHERE, card, seat), aimed, card.cost)


def take_effect(
    state: CardState, seat: int, card: Card, targets: tuple[int, ...], paid: Context | None = None
) -> None:
    """`paid` is how its further costs ended, which its effects or its arrival may refer to."""
    if (
        t.ANNOUNCED in state.watchers
        and not card.vocabulary.has_pile
        and STEALTH not in card.keywords
    ):
        state.pending.append(Announced(seat, card, targets, paid))
        announce(state, seat, card, targets)
    else:
        _take_effect(state, seat, card, targets, paid)


def _take_effect(
    state: CardState, seat: int, card: Card, targets: tuple[int, ...], paid: Context | None
) -> None:
    heard = t.PLAYED in state.watchers
    if card.instant:
        if heard:
            aimed = targets[0] if targets else NOWHERE
            fire(state, t.PLAYED, Piece(NOWHERE, card, seat), aimed, card.cost)
        state.sides[seat].graveyard.append(card)
        if state.by_hand and card.unread:
            note_moment(state, seat, card, PLAYED)
        if not card.rules.effects:
            return
        if paid:
            context = paid.with_all(card.rules.effects, targets, paid.it)
        else:
            context = Context(seat, card, NOWHERE, card.rules.effects, targets)
        state.pending.append(Resolve(context))
        return
    piece = new_piece(state, card, seat)
    piece.hidden = STEALTH in card.keywords and is_played_face_down(card)
    if targets:
        piece.host = targets[0]
    if heard:
        fire(state, t.PLAYED, piece, piece.host)
    if piece.hidden:
        state.pieces[piece.id] = piece
    else:
        arrive(state, [piece], paid.memory.x if paid else 0)
        if targets:
            notice(state, t.IS_ATTACHED, piece)
    if paid:
        state.triggered = tuple([_knowing(one, piece, paid) for one in state.triggered])


def _knowing(trigger: Context, piece: Piece, paid: Context) -> Context:
    """A card's arrival abilities know what was paid for it."""
    event = trigger.event
    own = event and event.kind == t.ARRIVES and trigger.source == event.subject == piece.id
    return trigger.with_memory(paid.memory) if own else trigger


def is_played_face_down(card: Card) -> bool:
    """Only Heroes has that Stealth. Elsewhere the word stands for a text."""
    return STEALTH in card.keywords and STEALTH not in card.vocabulary.defined


def log_play(state: CardState, seat: int, card: Card, targets: tuple[int, ...]) -> None:
    name = card.name
    if is_played_face_down(card):
        state.emit_private(seat, "hide", card=name)
    elif targets:
        other = state.pieces[targets[0]]
        state.emit_reveal(
            "play_at", seat=seat, card=name, other=other.id, other_card=other.card.name
        )
    else:
        state.emit_reveal("play", seat=seat, card=name)


def obstacle(state: CardState, piece: Piece, power: Power) -> str:
    """Which limit or cost stops an ability from being used now, if any."""
    costs = power.ability.costs
    if piece.used and piece.used.count(power.mark) >= power.ability.times:
        return "used"
    if (
        power.ability.per_game is not None
        and uses.in_game(piece, power.number) >= power.ability.per_game
    ):
        return "used_up"
    if power.ability.only and unmet(state, power.ability.only, piece.seat, piece.card, piece.id):
        return "untimely"
    if piece.modifiers and has_rule(piece, "can't use abilities"):
        return "cant_use"
    if costs.close and piece.closed:
        return "closed"
    if state.catalogue.extended and (reason := state.against_use(piece, power)):
        return reason
    if costs.pay:
        own = state.output(piece) if costs.close and piece.card.output else 0
        if costs.pay > state.funds(piece.seat) - own:
            return "funds"
    for resource, amount in costs.spend:
        if amount > state.stock(piece.seat, resource):
            return resource
    if costs.discard and costs.discard > len(state.sides[piece.seat].hand):
        return "hand"
    return "cost" if costs.effects and not _can_pay(state, piece, power) else ""


def unmet(
    state: CardState, only: tuple[Condition, ...], seat: int, card: Card, source: int = NOWHERE
) -> Condition | None:
    """The first that does not hold, of those that limit when a card or an ability is used."""
    context = Context(seat, card.form, source, ())
    for condition in only:
        if not condition.holds(state, context):
            return condition
    return None


def _can_pay(state: CardState, piece: Piece, power: Power) -> bool:
    """Those of its costs that are effects. Its first target is not named yet, but must be there."""
    ability = power.ability
    context = Context(piece.seat, piece.card.form, piece.id, ability.steps)
    if not all(cost.can_pay(state, context) for cost in ability.costs.effects):
        return False
    aimed = first_targeted(ability.effects)
    return aimed is None or aimed.can_begin(state, context)


def ways_to_use(state: CardState, piece: Piece, power: Power) -> list[Action]:
    if power.first_target is None:
        return [("use", piece.id, power.number)]
    options = matching(state, power.first_target, piece.seat, piece.id)
    return [("use", piece.id, power.number, option.id) for option in options]


def use(
    state: CardState, piece: Piece, power: Power, targets: tuple[int, ...], closes: bool = True
) -> None:
    ability, seat = power.ability, piece.seat
    if state.log is not None:
        state.note("use", piece, 0, state.pieces[targets[0]] if targets else None)
    costs = ability.costs
    piece.used += (power.mark,)
    if ability.per_game is not None:
        uses.count_in_game(piece, power.number)
    if costs.close and closes:
        close(state, piece)
    if t.USED in state.catalogue.heard:
        notice(state, t.USED, piece)
    for resource, amount in costs.spend:
        state.gain(seat, resource, -amount)
    state.pending.append(Resolve(Context(seat, piece.card.form, piece.id, ability.steps, targets)))
    if costs.discard:
        state.pending.append(DiscardCards(seat, costs.discard))
    if costs.pay:
        state.pay(seat, costs.pay)
