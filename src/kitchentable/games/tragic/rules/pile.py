"""Playing cards, and the pile of those that wait for answers (T6, T16, T18)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effects
from kitchentable.cards.language.parts import REFRESH_ALWAYS
from kitchentable.cards.language.tree import ANNOUNCED
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.knowledge import take_from_hand
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.abilities import ACTIVATE, activate
from kitchentable.effects.playing import (
    announce,
    count_play,
    first_targets,
    log_play,
    pay_more,
    play,
    take_effect,
    use,
    use_up_discounts,
)
from kitchentable.effects.refusals import against_power
from kitchentable.effects.selectors import fits, matching
from kitchentable.effects.turns import MOST_MOVES
from kitchentable.games.tragic.rules import moves, refusals
from kitchentable.games.tragic.rules.moves import Timing
from kitchentable.games.tragic.rules.vocabulary import POWERSOURCE

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


@dataclass(slots=True)
class Played:
    seat: int
    card: Card
    target: int = NOWHERE
    cost: int = 0
    """Its price while it was in hand, which is what its player agreed to."""
    paid: Context | None = None
    """How its further costs ended."""


def make_move(state: Tragic, seat: int, action: Action, answerable: bool = True) -> None:
    """Play a card, or use an ability. Nobody answers a Powersource or an ability."""
    state.fired = 0
    state.moves += 1
    if state.moves > MOST_MOVES:
        state.finish((), ENDLESS)
    elif action[0] == ACTIVATE:
        activate(state, seat, action)
    elif action[0] == "use":
        piece = state.pieces[int(action[1])]
        power = _power(piece, int(action[2]))
        if power.first_target:
            state.pending.append(AimAbility(seat, piece.id, power.number))
        else:
            use(state, piece, power, ())
    elif (card := state.catalogue.cards[str(action[1])]).kind == POWERSOURCE:
        state.sides[seat].source_played = True
        play(state, seat, card, ())
    else:
        played = Played(seat, card, NOWHERE, price(state, seat, card))
        take_from_hand(state.sides[seat], card)
        count_play(state, seat, card)
        state.pile += (played,)
        state.pending += (ResolveTop(seat), ANSWER_ROUND) if answerable else (ResolveTop(seat),)
        if card.first_target:
            state.emit_reveal("announce", seat=seat, card=card.name)
            # A bonus that counts the cards in hand may change what there is to aim at.
            entangled = state.refresh_level == REFRESH_ALWAYS
            state.pending.append(AimAgain(seat) if entangled else Aim(seat))
        else:
            _pay_for(state, played, ())


def _pay_for(state: Tragic, played: Played, targets: tuple[int, ...]) -> None:
    if state.log is not None:
        log_play(state, played.seat, played.card, targets)
    if ANNOUNCED in state.watchers:
        announce(state, played.seat, played.card, targets)
    if state.modified:
        use_up_discounts(state, played.seat, played.card)
    if played.card.further_costs:
        pay_more(state, played.seat, played.card)
    state.pay(played.seat, played.cost)


def _power(piece: Piece, number: int) -> Power:
    power = piece.card.power(number)
    assert power is not None
    return power


class Aiming(Question["Tragic"]):
    """A first target is a choice of its own, so that no menu lists every card on every unit."""

    midway = True

    def card(self, state: Tragic) -> Card:
        raise NotImplementedError

    def effects(self, state: Tragic) -> Effects:
        raise NotImplementedError

    def targets(self, state: Tragic) -> list[Piece]:
        raise NotImplementedError

    def actions(self, state: Tragic) -> list[Action]:
        return [("target", piece.id) for piece in self.targets(state)]

    def prompt(self, state: Tragic) -> Message:
        return message("ask.aim", card=self.card(state).name)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message("do.target", card=state.pieces[int(action[1])].card.name)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        return refusals.against_aim(state, self.seat, self.card(state), self.effects(state), action)


class Aim(Aiming):
    """For the card on top of the pile."""

    tag = "aim"

    def card(self, state: Tragic) -> Card:
        return state.pile[-1].card

    def effects(self, state: Tragic) -> Effects:
        return self.card(state).rules.effects

    def targets(self, state: Tragic) -> list[Piece]:
        return first_targets(state, self.seat, self.card(state))

    def answer(self, state: Tragic, action: Action) -> None:
        played = Played(self.seat, self.card(state), int(action[1]), state.pile[-1].cost)
        state.pile = (*state.pile[:-1], played)
        _pay_for(state, played, (played.target,))

    def again(self) -> Step[Tragic]:
        return AimAgain(self.seat)


class AimAbility(Aiming):
    tag = "aim ability"

    def __init__(self, seat: int, piece: int, ability: int) -> None:
        self.seat = seat
        self.piece = piece
        self.ability = ability

    def card(self, state: Tragic) -> Card:
        return state.pieces[self.piece].card

    def effects(self, state: Tragic) -> Effects:
        return self.card(state).rules.abilities[self.ability].effects

    def targets(self, state: Tragic) -> list[Piece]:
        piece = state.pieces.get(self.piece)
        power = piece.card.power(self.ability) if piece and piece.seat == self.seat else None
        lead = power and power.first_target
        return matching(state, lead, self.seat, self.piece) if lead else []

    def answer(self, state: Tragic, action: Action) -> None:
        piece = state.pieces[self.piece]
        use(state, piece, _power(piece, self.ability), (int(action[1]),))

    def again(self) -> Step[Tragic]:
        return AimAgain(self.seat, self.piece, self.ability)


class AimAgain(Step["Tragic"]):
    """With no target or no means left, an ability is not used, and a card comes to nothing."""

    tag = "aim again"
    midway = True

    def __init__(self, seat: int, piece: int = NOWHERE, ability: int = 0) -> None:
        self.seat = seat
        self.piece = piece
        self.ability = ability

    def run(self, state: Tragic) -> None:
        seat, piece = self.seat, self.piece
        question = Aim(seat) if piece == NOWHERE else AimAbility(seat, piece, self.ability)
        # An ability is paid for only once it is aimed.
        unpaid = state.pieces.get(piece)
        if question.targets(state) and not (
            unpaid and against_power(state, unpaid, _power(unpaid, self.ability))
        ):
            state.pending.append(question)


class ResolveTop(Step["Tragic"]):
    """The top card takes effect, unless its target has gone or its name has been taken (T3)."""

    tag = "unpile"
    midway = True

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Tragic) -> None:
        played, state.pile = state.pile[-1], state.pile[:-1]
        card, target = played.card, state.pieces.get(played.target)
        aimed = card.first_target is None or (
            target and fits(state, target, card.first_target, self.seat, NOWHERE)
        )
        if aimed and target and state.modified:
            aimed = target in first_targets(state, self.seat, card)
        if aimed and state.admits(card):
            if state.log is not None:
                state.emit("resolve", seat=self.seat, card=card.name)
            take_effect(state, self.seat, card, (target.id,) if target else (), played.paid)
        else:
            state.sides[self.seat].graveyard.append(card)
            state.emit("fizzle", seat=self.seat, card=card.name)


def cancel_top(state: Tragic) -> None:
    """Take the top card off the pile, with the round of answers to it."""
    pending = state.pending
    place = max(at for at, step in enumerate(pending) if isinstance(step, ResolveTop))
    answered = any(isinstance(step, AnswerRound) for step in pending[place + 1 : place + 2])
    del pending[place : place + 1 + answered]
    state.pile = state.pile[:-1]


def next_to_answer(state: Tragic, passes: int, timing: Timing) -> tuple[int, int] | None:
    """The next seat that might answer, round from the active one, and how many come before it."""
    for place in range(passes, state.players):
        seat = (state.active + place) % state.players
        if moves.could_move(state, seat, timing):
            return seat, place
    return None


class AnswerRound(Step["Tragic"]):
    """The chance to answer goes round the table."""

    tag = "round"

    def __init__(self, passes: int = 0) -> None:
        self.passes = passes

    def run(self, state: Tragic) -> None:
        if found := next_to_answer(state, self.passes, Timing.ANSWER):
            state.pending.append(Answer(*found))


ANSWER_ROUND = AnswerRound()


class Answer(Question["Tragic"]):
    tag = "answer"
    private = True
    hides_timing = True

    def __init__(self, seat: int, passes: int) -> None:
        self.seat = seat
        self.passes = passes

    def actions(self, state: Tragic) -> list[Action]:
        return [PASS, *moves.list_moves(state, self.seat, Timing.ANSWER)]

    def answer(self, state: Tragic, action: Action) -> None:
        if action == PASS:
            AnswerRound(self.passes + 1).run(state)
        else:
            # Once this has taken effect, everyone gets the chance again.
            state.pending.append(ANSWER_ROUND)
            make_move(state, self.seat, action)

    def again(self) -> Step[Tragic]:
        return AnswerRound(self.passes)

    def prompt(self, state: Tragic) -> Message:
        if state.pile:
            return message("ask.answer", card=state.pile[-1].card.name)
        return message(f"ask.answer_{state.phase}")

    def describe(self, state: Tragic, action: Action) -> Message:
        return moves.describe(state, action)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        return refusals.against_move(state, self.seat, action, Timing.ANSWER)
