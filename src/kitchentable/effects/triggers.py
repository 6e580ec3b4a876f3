"""Noticing events: the abilities that they set off, and the ambushes that they allow."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.grammar.damage import is_of
from kitchentable.cards.language.parts import Node
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.timing.events import EVENTS, event_of
from kitchentable.cards.language.timing.trigger import OTHER
from kitchentable.effects.bonuses import end_these
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import (
    AWAY,
    NOWHERE,
    AmbushWindow,
    Context,
    DeadCard,
    PastEvent,
    TriggerEvent,
)
from kitchentable.effects.data.listening import is_counted_for_the_turn
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.pauses import note_event
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.selectors import fits, on_side

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

MOST_TRIGGERS = 500
MOST_HISTORY = 1000
# An ambush is in hand, so every card in play or being played is another card.
IN_HAND = -2
WITHOUT_A_CARD = frozenset([name for name, event in EVENTS.items() if not event.befalls_a_card])
ONCE_EACH = frozenset([name for name, event in EVENTS.items() if event.once_each])


def fire(
    state: CardState,
    event: str,
    subject: Piece,
    other: int = NOWHERE,
    amount: int = 0,
    damage: str = "",
    own: bool = True,
) -> None:
    """Something befalls a piece. The start or end of a turn befalls its player's leader.

    `other`, `amount` and `damage` are as in `TriggerEvent`. Unless `own`, only others hear of it.
    """
    if own and event in subject.card.own_triggers:
        for number, ability in subject.card.own_triggers[event]:
            _queue(state, subject, number, ability, subject, other, amount, damage)
    if event not in state.watchers:
        return
    if state.by_hand:
        note_event(state, event, subject, other)
    if event in state.catalogue.recalled and len(state.history) < MOST_HISTORY:
        spell = subject.card if subject.id == NOWHERE else None
        state.history += (PastEvent(event, subject.seat, subject.id, other, amount, spell),)
    for id in state.watchers[event]:
        piece = state.pieces[id]
        for number, ability in piece.card.other_triggers[event]:
            watched = ability.trigger.subject
            if (
                subject.id == piece.host
                if watched.pick == "attached"
                else fits(state, subject, watched, piece.seat, id)
            ):
                _queue(state, piece, number, ability, subject, other, amount, damage)
    if state.modified and event in state.catalogue.awaited:
        _wake(state, subject, TriggerEvent(event, subject.seat, subject.id, other, amount, damage))
    for card, number, ability in state.catalogue.buried_triggers.get(event, ()):
        for seat, side in enumerate(state.sides):
            if card in side.graveyard and fits(state, subject, ability.trigger.subject, seat, AWAY):
                for _ in range(side.graveyard.count(card)):
                    away = Piece(AWAY, card, seat)
                    _queue(state, away, number, ability, subject, other, amount, damage)
    if event in state.catalogue.ambushes:
        for seat, card, ambush in state.catalogue.ambushes[event]:
            # Most windows are for a seat that could not pay, and is not going to.
            affordable = ambush.cost <= state.funds(seat) or state.catalogue.adds_funds
            if affordable and fits(state, subject, ambush.trigger.subject, seat, IN_HAND):
                if ambush.trigger.narrowed:
                    cause = TriggerEvent(event, subject.seat, subject.id, other, amount, damage)
                    if not _suits(state, ambush.trigger, Context(seat, card, IN_HAND, ()), cause):
                        continue
                window = AmbushWindow(seat, card, ambush.cost)
                if window not in state.ambush_windows:
                    state.ambush_windows += (window,)


def notice(
    state: CardState,
    event: str,
    subject: Piece,
    other: int = NOWHERE,
    amount: int = 0,
    damage: str = "",
) -> None:
    """`fire`, for an event that few games have any card for. None befalls a face-down card."""
    if event in state.catalogue.heard and not subject.hidden:
        fire(state, event, subject, other, amount, damage)


def poll(state: CardState) -> None:
    """Set off each "as soon as" whose condition has come true since it was last asked."""
    for piece in state.pieces.values():
        for number, ability in piece.card.own_triggers.get(t.COMES_TRUE, []):
            condition, mark = ability.trigger.condition, f"{uses.GAME}{number} holds"
            context = Context(piece.seat, piece.card.form, piece.id, (), (), (piece.id,))
            if piece.hidden or condition is None or not condition.holds(state, context):
                piece.used = tuple([one for one in piece.used if one != mark])
            elif mark not in piece.used:
                piece.used += (mark,)
                _queue(state, piece, number, ability, piece, NOWHERE, 0, "")


def close(state: CardState, piece: Piece) -> None:
    if not piece.closed:
        piece.closed = True
        if t.CLOSES in state.catalogue.heard:
            notice(state, t.CLOSES, piece)


def _queue(
    state: CardState,
    piece: Piece,
    number: int,
    ability: t.Triggered,
    subject: Piece,
    other: int,
    amount: int,
    damage: str,
) -> None:
    trigger = ability.trigger
    cause = TriggerEvent(trigger.event, subject.seat, subject.id, other, amount, damage)
    context = _set_off(state, trigger, subject, cause, piece.seat, piece.card.form, piece.id)
    context.effects = ability.effects
    if trigger.narrowed and not _suits(state, trigger, context, cause):
        return
    if len(state.triggered) >= MOST_TRIGGERS:
        return  # These will draw the game, and more could take hours to list.
    if state.triggered and _join(state, trigger, context, cause):
        return
    whole = piece.card.rules.abilities[number] if trigger.nth else None
    if isinstance(whole, t.Triggered) and is_counted_for_the_turn(whole.trigger):
        if _times_this_turn(state, trigger, context) != trigger.nth:
            return
        ability = replace(ability, trigger=replace(trigger, nth=0))
    unlimited = ability.times is None and ability.per_game is None and not trigger.nth
    if not unlimited and state.catalogue.extended and uses.limit_on(context):
        if not uses.is_spent(piece, number, ability):
            state.triggered += (context,)  # It is counted as it begins.
    elif unlimited or uses.is_due(piece, number, ability):
        state.triggered += (context,)


def _times_this_turn(state: CardState, trigger: t.Trigger, context: Context) -> int:
    """With the one in hand, whose subject may not be on the table yet."""
    times = 1
    for one in [one for one in state.history if one.kind == trigger.event][:-1]:
        cards = [Piece(one.subject, one.spell, one.seat)] if one.spell else []
        for card in cards or last_known(state, (one.subject,)):
            times += _is(state, card, trigger.subject, context)
    return times


def _set_off(
    state: CardState,
    trigger: t.Trigger,
    subject: Piece,
    cause: TriggerEvent,
    seat: int,
    card: Card,
    source: int,
) -> Context:
    """What an ability's words refer to. It has no effects yet."""
    if trigger.event in WITHOUT_A_CARD:
        return Context(seat, card, source, (), (), (), None, cause)
    it, dead = subject, None
    has_died = trigger.event in (t.DIES, t.SACRIFICED)
    if trigger.other and trigger.is_about_the_other(card.vocabulary.leader):
        if cause.other not in state.pieces:
            return Context(seat, card, source, (), (), (cause.other,), None, cause)
        it = state.pieces[cause.other]
    fallen = it if trigger.event == t.KILLS and it is not subject else subject if has_died else None
    if fallen is not None and not fallen.card.token:
        printed = fallen.card.printed
        beneath = state.sides[fallen.owner].graveyard.count(printed)
        dead = DeadCard(fallen.id, fallen.owner, printed.name, beneath)
    return Context(seat, card, source, (), (), (it.id,), dead, cause)


def _suits(state: CardState, trigger: t.Trigger, context: Context, cause: TriggerEvent) -> bool:
    """Whether an event is all that a trigger asks, apart from its subject."""
    if trigger.damage and not is_of(cause.damage, trigger.damage):
        return False
    if not on_side(state.active, trigger.during, context.seat):
        return False
    if trigger.other is not None:
        others = last_known(state, (cause.other,))
        if not others or not _is(state, others[0], trigger.other, context):
            return False
    return trigger.condition is None or trigger.condition.holds(state, context)


def _is(state: CardState, piece: Piece, party: Selector, context: Context) -> bool:
    if party.pick == "this":
        return piece.id == context.source
    if party.pick == "it":
        return piece.id in meant_by(party, context)
    if party.pick == "attached":
        return any(piece.id == one.host for one in last_known(state, (context.source,)))
    return fits(state, piece, party, context.seat, context.source, context)


def _join(state: CardState, trigger: t.Trigger, context: Context, cause: TriggerEvent) -> bool:
    """Join an event to one for which the same ability is waiting, if they count as one."""
    if not trigger.together and (
        trigger.event not in ONCE_EACH or trigger.other or OTHER in selectors_in(context.effects)
    ):
        return False
    for place, one in enumerate(state.triggered):
        if one.source == context.source and one.effects == context.effects and one.event:
            same = trigger.together or one.event.subject == cause.subject
            if same and one.event.kind == cause.kind:
                them = tuple(dict.fromkeys((*one.it, *context.it)))
                joined = one.with_pieces(one.chosen, them)
                state.triggered = (*state.triggered[:place], joined, *state.triggered[place + 1 :])
                return True
    return False


def _wake(state: CardState, subject: Piece, cause: TriggerEvent) -> None:
    """Set off the delayed effects that wait for an event, and end the changes that do."""
    for piece in list(state.pieces.values()):
        over = []
        for lasting in piece.lasting:
            context = lasting.context
            if _was_awaited(state, subject, cause, lasting.until, context, (piece.id,)):
                over.append(lasting)
            elif isinstance(delay := context.effects[0], t.Delayed):
                if delay.is_in_vain(state, context):
                    over.append(lasting)
                elif delay.is_due(state, lasting):
                    trigger = _was_awaited(state, subject, cause, delay, context, context.it)
                    if trigger and _go_off(state, piece, lasting, trigger, subject, cause):
                        over.append(lasting)
        if over:
            end_these(state, piece, over)


def _was_awaited(
    state: CardState,
    subject: Piece,
    cause: TriggerEvent,
    node: Node | None,
    context: Context,
    it: tuple[int, ...],
) -> t.Trigger | None:
    awaited: tuple[t.Trigger, ...] = node.awaited() if node else ()
    for whole in awaited:
        for trigger in whole.alternatives():
            if trigger.event == cause.kind:
                about = context.with_pieces((), it)
                if _is(state, subject, trigger.subject, about) and _suits(
                    state, trigger, about, cause
                ):
                    return trigger
    return None


def _go_off(
    state: CardState,
    leader: Piece,
    lasting: Lasting,
    trigger: t.Trigger,
    subject: Piece,
    cause: TriggerEvent,
) -> bool:
    """Says whether that was its last time."""
    own = lasting.context
    delay = own.effects[0]
    assert isinstance(delay, t.Delayed)
    if trigger.nth > 1:
        sooner = replace(delay, trigger=replace(delay.trigger, nth=trigger.nth - 1))
        counted = replace(lasting, context=own.with_effects((sooner,)))
        leader.lasting = tuple([counted if one is lasting else one for one in leader.lasting])
        return False
    # At a moment of the turn, its words still mean what they meant when it was made.
    context = own.with_effects(delay.children())
    if delay.repeats or not event_of(trigger.event).moment:
        context = _set_off(state, trigger, subject, cause, own.seat, own.card, own.source)
        context.effects = delay.children()
        context.memory = replace(own.memory, amount=None, players=())
    if len(state.triggered) < MOST_TRIGGERS and not (
        trigger.together and _join(state, trigger, context, cause)
    ):
        state.triggered += (context,)
    return not delay.repeats
