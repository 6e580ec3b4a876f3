"""The turn (B13), and the end of a battle in which nothing dies (B25)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.tree import (
    ABOUT_TO_HEAL,
    BEFORE_TURN,
    OPENS,
    TURN_ENDS,
    TURN_STARTS,
)
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.bonuses import expire
from kitchentable.effects.combat.fighting import against_holding
from kitchentable.effects.conditions.grid.outnumbered import OUTNUMBERED, count_squads
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context, PastEvent
from kitchentable.effects.data.keywords import REGENERATION
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.uses import kept
from kitchentable.effects.filters.grid.last_turn import LAST_TURN
from kitchentable.effects.triggers import fire
from kitchentable.effects.turns import (
    MOST_MOVES,
    about_to_open,
    begin_turn,
    notice_opened,
    stays_closed,
)
from kitchentable.effects.verbs.glossary.suffer import SufferPoison, suffer_poison
from kitchentable.effects.verbs.grid.mark_cells import burn
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.games.berserk.rules import moves, refusals
from kitchentable.games.berserk.rules.abilities import Declared
from kitchentable.games.berserk.rules.field import reveal
from kitchentable.games.berserk.rules.squads.graveyard import INCARNATIONS, stir
from kitchentable.games.berserk.rules.targets import PREPARED

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

STALEMATE = "stalemate"


class BeginTurn(Step["Berserk"]):
    tag = "begin turn"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Berserk) -> None:
        seat = self.seat
        history = state.history
        begin_turn(state, seat)
        if state.catalogue.recalled:
            _look_back(state, history)
        state.strides = ()
        closed = about_to_open(state) if OPENS in state.catalogue.heard else None
        state.actions_taken = 0
        state.moved = [0] * len(state.moved)
        hidden = []
        ailing = False
        for piece in state.pieces.values():
            # Limits and Armour count by the turn, so both players' start again.
            if piece.used:
                piece.used = kept(piece.used)
            piece.absorbed = 0
            if piece.seat == seat:
                piece.closed = stays_closed(state, piece) if piece.modifiers else False
                if piece.hidden:
                    hidden.append(piece)
                elif piece.poison or (piece.wounds and REGENERATION in piece.keywords):
                    ailing = True
        if closed:
            notice_opened(state, closed)
        state.pending.append(MAIN[seat])
        if state.catalogue.keeps_graves:
            state.pending.append(INCARNATIONS)
        if (
            ailing
            or state.catalogue.keeps_graves
            or ABOUT_TO_HEAL in state.catalogue.heard
            or hidden
            or state.unsettled
            or state.refresh_level
            or state.pieces[1 - seat].lasting
            or BEFORE_TURN in state.watchers
            or TURN_STARTS in state.watchers
        ):
            state.pending += (RECOVER, POISON_DAMAGE)
        if hidden:
            reveal(state, hidden)  # B11
        if BEFORE_TURN in state.watchers:
            fire(state, BEFORE_TURN, state.pieces[seat])


def _look_back(state: Berserk, history: tuple[PastEvent, ...]) -> None:
    """A turn has just begun, and `history` is that of the one before."""
    if LAST_TURN in state.catalogue.recalled:
        own = state.last_turns[state.active] if state.last_turns else ()
        state.last_turns = (history, own) if state.active else (own, history)
    if OUTNUMBERED in state.catalogue.recalled:
        count_squads(state)


class PoisonDamage(Step["Berserk"]):
    tag = "poison"

    def run(self, state: Berserk) -> None:
        own = [one for one in state.pieces.values() if one.poison and one.seat == state.active]
        if not (own and state.catalogue.extended and isinstance(state.pending[-1], Recover)):
            suffer_poison(state, own)
            return
        state.pending[-1] = self  # B48: it comes after the opponent's abilities, or among yours.
        _recover(state, but=own)
        cures = [
            _own_ability(piece, Heal(THIS, Number(piece.keywords[REGENERATION])))
            for piece in own
            if REGENERATION in piece.keywords
        ]
        if cures or any(one.seat == state.active for one in state.triggered):
            state.pending.remove(self)
            state.triggered += (*[_own_ability(one, SufferPoison(THIS)) for one in own], *cures)


def _own_ability(piece: Piece, effect: Effect) -> Context:
    return Context(piece.seat, piece.card.form, piece.id, (effect,))


class Recover(Step["Berserk"]):
    """Regeneration, and then the abilities for the start of a turn."""

    tag = "regenerate"

    def run(self, state: Berserk) -> None:
        _recover(state, but=[])


def _recover(state: Berserk, but: list[Piece]) -> None:
    for piece in state.pieces.values():
        regenerates = piece.seat == state.active and REGENERATION in piece.keywords
        if regenerates and not piece.hidden and piece not in but:
            heal(state, piece, piece.keywords[REGENERATION])
    fire(state, TURN_STARTS, state.pieces[state.active])
    if state.modified:
        burn(state)
    if state.catalogue.keeps_graves:
        stir(state)


class Main(Question["Berserk"]):
    tag = "main"

    def actions(self, state: Berserk) -> list[Action]:
        return moves.list_moves(state, self.seat)

    def answer(self, state: Berserk, action: Action) -> None:
        state.fired = 0
        if state.catalogue.extended and state.sudden_users[1 - self.seat]:
            state.pending.append(self)
            intended = Intended(self.seat, str(action[0]), tuple(map(int, action[1:])))
            if intended.wait(state):
                return
            state.pending.pop()
        self.carry_out(state, action)

    def carry_out(self, state: Berserk, action: Action) -> None:
        if state.catalogue.extended:
            moves.break_off(state, action)
        state.actions_taken += 1
        if action[0] == "end":
            if TURN_ENDS in state.watchers:
                fire(state, TURN_ENDS, state.pieces[self.seat])
            state.proceed(END_TURN)
        elif state.actions_taken > MOST_MOVES:
            state.finish((), ENDLESS)
        else:
            state.pending.append(self)
            if state.catalogue.keeps_graves:
                state.pending.append(INCARNATIONS)
            moves.make_move(state, action)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.main")

    def describe(self, state: Berserk, action: Action) -> Message:
        return moves.describe(state, action)

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        if action == moves.END and (piece := moves.must_attack(state, self.seat)):
            return against_holding(state, piece) or moves.against_shirking(state, piece)
        reason = refusals.against_action(state, self.seat, action)
        return reason or moves.against_other_acts(state, action)


class Intended(Declared):
    """B38. A move of the turn, likewise."""

    tag = "intended"

    def run(self, state: Berserk) -> None:
        if self.action in moves.list_moves(state, self.seat):
            state.pending.pop()
            MAIN[self.seat].carry_out(state, self.action)
        else:
            state.emit("dropped", seat=self.seat)


class EndTurn(Step["Berserk"]):
    tag = "end turn"

    def run(self, state: Berserk) -> None:
        # An expiry can kill, and a death can grant something more.
        if expire(state):
            state.proceed(self)
            return
        for piece in state.pieces.values():
            if piece.marks and PREPARED not in piece.used and piece.seat == state.active:
                piece.marks = ()  # B21
        if state.rounds_left(state.turn) > 0:
            BEGIN_TURN[1 - state.active].run(state)
            return
        costs = [state.squad_cost(seat) for seat in (0, 1)]
        state.finish(tuple(seat for seat in (0, 1) if costs[seat] > costs[1 - seat]), STALEMATE)


# Steps never change, so those of every turn are made once.
BEGIN_TURN = (BeginTurn(0), BeginTurn(1))
MAIN = (Main(0), Main(1))
POISON_DAMAGE = PoisonDamage()
RECOVER = Recover()
END_TURN = EndTurn()
