"""The turn (T5, T7, T14), and the end of a game that has a turn limit (T22)."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import MAIN_STARTS, OPENS, TURN_ENDS, TURN_STARTS
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.bonuses import expire
from kitchentable.effects.data.uses import kept
from kitchentable.effects.modifiers.hand_size import most_held
from kitchentable.effects.triggers import fire
from kitchentable.effects.turns import (
    MOST_TURNS,
    START_ABILITIES,
    about_to_open,
    begin_turn,
    next_to_play,
    notice_opened,
    skips_draw,
    stays_closed,
)
from kitchentable.effects.zones import DiscardCards, draw
from kitchentable.games.tragic.rules import attackers, combat, moves, phases, pile, refusals
from kitchentable.games.tragic.rules.fighters import can_attack
from kitchentable.games.tragic.rules.moves import Timing
from kitchentable.games.tragic.rules.vocabulary import UNITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

HAND = 7
TURN_LIMIT = "turn limit"

COMBAT: Action = ("combat",)
END: Action = ("end",)


class BeginTurn(Step["Tragic"]):
    tag = "begin turn"

    def run(self, state: Tragic) -> None:
        seat = next_to_play(state) if state.turn else state.seats_from(state.active)[0]
        side, limit = state.sides[seat], state.options.turn_limit
        if limit is not None and side.turns >= limit:
            state.finish(_healthiest(state), TURN_LIMIT)
            return
        if side.turns >= MOST_TURNS:
            state.finish((), ENDLESS)
            return
        begin_turn(state, seat)
        closed = about_to_open(state) if OPENS in state.catalogue.heard else None
        state.phase = phases.START
        state.moves = 0
        side.turns += 1
        side.source_played = False
        for piece in state.pieces.values():
            if piece.used:
                piece.used = kept(piece.used) if state.catalogue.counts_games else ()
            if piece.seat == seat:
                piece.closed = stays_closed(state, piece) if piece.modifiers else False
                piece.fresh = False
        if closed:
            notice_opened(state, closed)
        state.pending.append(DRAW_PHASE)
        if TURN_STARTS in state.watchers:
            state.pending.append(START_ABILITIES)


def _healthiest(state: Tragic) -> tuple[int, ...]:
    commanders = [state.pieces[seat] for seat in state.seats_from(0)]
    shares = {piece.seat: Fraction(piece.health, piece.stats[2]) for piece in commanders}
    return tuple(seat for seat, share in shares.items() if share == max(shares.values()))


class DrawPhase(Step["Tragic"]):
    tag = "draw"

    def run(self, state: Tragic) -> None:
        skipped = (state.turn == 1 and state.players == 2) or skips_draw(state, state.active)
        if skipped or draw(state, state.active, 1):
            state.phase = phases.MAIN
            if MAIN_STARTS in state.watchers:
                fire(state, MAIN_STARTS, state.pieces[state.active])
            state.pending.append(MainPhase(state.active))
        else:
            state.decks_fail([state.active])


class MainPhase(Question["Tragic"]):
    tag = "main"
    private = True

    def actions(self, state: Tragic) -> list[Action]:
        actions = [END, COMBAT] if can_fight(state) else [END]
        if state.modified and _against_ending(state):
            actions.remove(END)
        return actions + moves.list_moves(state, self.seat, Timing.MAIN)

    def answer(self, state: Tragic, action: Action) -> None:
        if action == END:
            if state.catalogue.hears_fights and state.phase == phases.MAIN:
                combat.pass_by(state)
            state.phase = phases.END
            state.fired = 0
            state.pending += (CLEAN_UP, HAND_LIMIT, pile.ANSWER_ROUND)
            if TURN_ENDS in state.watchers:
                fire(state, TURN_ENDS, state.pieces[self.seat])
        elif action == COMBAT:
            state.pending.append(SECOND_MAIN)
            combat.begin(state)
        else:
            state.pending.append(self)
            pile.make_move(state, self.seat, action)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.main" if state.phase == phases.MAIN else "ask.second_main")

    def describe(self, state: Tragic, action: Action) -> Message:
        return moves.describe(state, action)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        if action == END:
            return _against_ending(state)
        if action == COMBAT and not can_fight(state):
            return message("why.no_attackers" if state.phase == phases.MAIN else "why.fought")
        return refusals.against_move(state, self.seat, action, Timing.MAIN)


def _against_ending(state: Tragic) -> Message | None:
    return attackers.against_holding(state, combat.ready_attackers(state), are_last=False)


def can_fight(state: Tragic) -> bool:
    if state.modified:
        return state.phase in (phases.MAIN, phases.SECOND_MAIN) and bool(
            combat.ready_attackers(state)
        )
    if state.phase == phases.MAIN:
        for piece in state.pieces.values():
            if piece.kind in UNITS and piece.seat == state.active and can_attack(piece):
                return True
    return False


class SecondMain(Step["Tragic"]):
    tag = "second main"

    def run(self, state: Tragic) -> None:
        if state.catalogue.hears_fights:
            combat.notice_the_end(state)
        combat.finish(state)
        if state.catalogue.looks_back:
            state.pieces[state.active].used += (attackers.FOUGHT,)
        state.phase = phases.SECOND_MAIN
        state.pending.append(MainPhase(state.active))


class HandLimit(Step["Tragic"]):
    tag = "hand limit"

    def run(self, state: Tragic) -> None:
        most = most_held(state.pieces[state.active], HAND)
        if (surplus := len(state.sides[state.active].hand) - most) > 0:
            state.pending.append(DiscardCards(state.active, surplus))


class CleanUp(Step["Tragic"]):
    """T14, T18. Damage clears as drugs wear off. If that sets anything off, it is done again."""

    tag = "clean up"

    def run(self, state: Tragic) -> None:
        combat.finish(state)
        for side in state.sides:
            side.spare_ap = 0
        if not state.options.lasting_wounds:
            for piece in state.pieces.values():
                if piece.wounds and piece.id >= state.players:
                    piece.wounds = 0
                    state.stale = state.unsettled = True
        if expire(state) or state.unsettled:
            state.pending.append(self)
        else:
            BEGIN_TURN.run(state)


# Steps never change, so those of every turn are made once.
BEGIN_TURN = BeginTurn()
DRAW_PHASE = DrawPhase()
SECOND_MAIN = SecondMain()
HAND_LIMIT = HandLimit()
CLEAN_UP = CleanUp()
