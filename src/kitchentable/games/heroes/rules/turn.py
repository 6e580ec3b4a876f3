"""The turn (H13-H20)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.tree import ARRIVES, OPENS, TURN_ENDS, TURN_STARTS
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.bonuses import expire
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.uses import kept
from kitchentable.effects.filters.distinction import arrival_mark
from kitchentable.effects.referents import befallen
from kitchentable.effects.secrets import SEEN
from kitchentable.effects.triggers import fire
from kitchentable.effects.turns import (
    MOST_MOVES,
    MOST_TURNS,
    OUT_OF_CARDS,
    START_ABILITIES,
    StartAbilities,
    about_to_open,
    begin_turn,
    next_to_play,
    notice_opened,
    skips_draw,
    stays_closed,
)
from kitchentable.effects.verbs.glossary.hide import turn_up
from kitchentable.effects.verbs.glossary.suffer import SufferPoison, suffer_poison
from kitchentable.effects.zones import arrive, draw
from kitchentable.games.heroes.rules import moves, refusals
from kitchentable.games.heroes.rules.vocabulary import REGENERATION, REVEALED

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes

MOST_COINS = 10
FATAL_MISSED_DRAWS = 3

DONE: Action = ("done",)
POISON_BITES = (SufferPoison(THIS),)


class BeginTurn(Step["Heroes"]):
    tag = "begin turn"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Heroes) -> None:
        seat, player = self.seat, state.sides[self.seat]
        if ARRIVES in state.catalogue.recalled:
            _mark_arrivals(state)
        begin_turn(state, seat)
        closed = about_to_open(state) if OPENS in state.catalogue.heard else None
        state.moves = 0
        # H13. Limits and Armour count by the turn, so both players' start again.
        hidden = poisoned = False
        for piece in state.pieces.values():
            if piece.used:
                piece.used = kept(piece.used) if state.catalogue.counts_games else ()
            piece.absorbed = 0
            piece.fresh = False
            if piece.seat == seat:
                piece.closed = stays_closed(state, piece) if piece.modifiers else False
                hidden = hidden or piece.hidden
                poisoned = poisoned or piece.poison > 0
        if closed:
            notice_opened(state, closed)
        # H14
        if player.coins < MOST_COINS:
            player.coins += 1
            if state.refresh_level == REFRESH_ON_COUNTERS:
                state.stale = state.unsettled = True
        player.open_coins = player.coins
        draws = state.turn > 1 and not skips_draw(state, seat)
        if draws and player.deck:
            draw(state, seat, 1)
        elif draws:
            player.missed_draws += 1  # H15
            state.emit("missed_draw", seat=seat, count=player.missed_draws)
        if player.missed_draws >= FATAL_MISSED_DRAWS:
            state.finish((1 - seat,), OUT_OF_CARDS)
        elif state.turn > MOST_TURNS:
            state.finish((), ENDLESS)
        state.pending.append(MAIN_STAGE[seat])
        if poisoned or hidden or TURN_STARTS in state.watchers:
            state.pending.append(START_ABILITIES)
        if poisoned or hidden:
            state.pending.append(POISON_DAMAGE)
        if hidden:
            state.pending.append(Reveal(seat))


def _mark_arrivals(state: Heroes) -> None:
    """Those of the turn that has ended."""
    mark, arrived = arrival_mark(state.active), befallen(state, ARRIVES)
    for piece in state.pieces.values():
        others = tuple([one for one in piece.marks if one != mark])
        piece.marks = (*others, mark) if piece in arrived else others


class Reveal(Question["Heroes"]):
    """H14. Creatures are picked one by one, and turn up together."""

    tag = "reveal"
    private = True

    def __init__(self, seat: int, picked: tuple[int, ...] = ()) -> None:
        self.seat = seat
        self.picked = picked

    def actions(self, state: Heroes) -> list[Action]:
        hidden = [p.id for p in state.pieces.values() if p.hidden and p.seat == self.seat]
        return [*[("reveal", id) for id in hidden if id not in self.picked], DONE]

    def answer(self, state: Heroes, action: Action) -> None:
        if action != DONE:
            state.pending.append(Reveal(self.seat, (*self.picked, int(action[1]))))
            return
        pieces = [state.pieces[id] for id in sorted(self.picked)]
        for piece in pieces:
            state.emit_reveal("reveal", seat=self.seat, piece=piece.id, card=piece.card.name)
        arriving = [piece for piece in pieces if SEEN not in piece.marks]
        for piece in pieces:
            if piece not in arriving:
                turn_up(state, piece)
        arrive(state, arriving)
        for piece in pieces:
            fire(state, REVEALED, piece)

    def prompt(self, state: Heroes) -> Message:
        return message("ask.reveal")

    def describe(self, state: Heroes, action: Action) -> Message:
        if action == DONE:
            return message("do.done" if self.picked else "do.stay_hidden")
        return message("do.reveal", card=state.pieces[int(action[1])].card.name)


class PoisonDamage(Step["Heroes"]):
    tag = "poison"

    def run(self, state: Heroes) -> None:
        own = [p for p in state.pieces.values() if p.seat == state.active and not p.hidden]
        if isinstance(state.pending[-1], StartAbilities):
            state.pending.pop().run(state)
        if not state.triggered:
            suffer_poison(state, own)
            return
        for piece in own:  # H37: it takes its turn among the abilities.
            if piece.poison:
                state.triggered += (Context(piece.seat, piece.card.form, piece.id, POISON_BITES),)


class MainStage(Question["Heroes"]):
    """H16."""

    tag = "main"
    private = True

    def actions(self, state: Heroes) -> list[Action]:
        return moves.list_moves(state, self.seat)

    def answer(self, state: Heroes, action: Action) -> None:
        state.fired = 0
        state.moves += 1
        if action[0] == "end":
            _end_turn(state, self.seat)
        elif state.moves > MOST_MOVES:
            state.finish((), ENDLESS)
        else:
            state.pending.append(self)
            moves.make_move(state, self.seat, action)

    def prompt(self, state: Heroes) -> Message:
        return message("ask.main")

    def describe(self, state: Heroes, action: Action) -> Message:
        return moves.describe(state, action)

    def refusal(self, state: Heroes, action: Action) -> Message | None:
        return refusals.against_move(state, self.seat, action)


def _end_turn(state: Heroes, seat: int) -> None:
    """H20."""
    for piece in state.pieces.values():
        if (
            piece.wounds
            and piece.seat == seat
            and REGENERATION in piece.keywords
            and not piece.hidden
        ):
            heal(state, piece, piece.keywords[REGENERATION])
    if TURN_ENDS in state.watchers:
        fire(state, TURN_ENDS, state.pieces[seat])
    state.proceed(EXPIRE)


class Expire(Step["Heroes"]):
    """An expiry can kill, and a death can grant something more, so it runs until none is left."""

    tag = "expire"

    def run(self, state: Heroes) -> None:
        if expire(state):
            state.proceed(self)
        else:
            for player in state.sides if state.catalogue.adds_funds else ():
                player.open_coins = min(player.open_coins, player.coins)  # Some were only lent.
            in_order = not (state.pieces[0].marks or state.pieces[1].marks)
            BEGIN_TURN[1 - state.active if in_order else next_to_play(state)].run(state)


# Steps never change, so those of every turn are made once.
BEGIN_TURN = (BeginTurn(0), BeginTurn(1))
MAIN_STAGE = (MainStage(0), MainStage(1))
POISON_DAMAGE = PoisonDamage()
EXPIRE = Expire()
