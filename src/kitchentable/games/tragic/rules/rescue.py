"""Deaths, and the chance to save a dying unit (T14-T16)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import DYING
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import bury
from kitchentable.games.tragic.rules import moves, refusals
from kitchentable.games.tragic.rules.moves import Timing
from kitchentable.games.tragic.rules.pile import make_move, next_to_answer

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


def doom(state: Tragic, pieces: list[Piece]) -> None:
    """Only units can be saved, but all that die together wait together."""
    doomed = [piece for piece in pieces if DYING not in piece.marks]
    for piece in doomed:
        piece.marks += (DYING,)
    if doomed:
        if state.pending[-1].asks:
            # The deaths, and what is played to prevent them, may change its answers.
            state.pending[-1] = state.pending[-1].again()
        Rescue(tuple([piece.id for piece in doomed])).run(state)


def dying(state: Tragic, ids: tuple[int, ...]) -> list[Piece]:
    pieces = state.pieces
    return [pieces[id] for id in ids if id in pieces and DYING in pieces[id].marks]


class Rescue(Step["Tragic"]):
    tag = "rescue"
    midway = True

    def __init__(self, doomed: tuple[int, ...], passes: int = 0) -> None:
        self.doomed = doomed
        self.passes = passes

    def run(self, state: Tragic) -> None:
        pieces = dying(state, self.doomed)
        if not pieces:
            return
        if state.catalogue.saves and (found := next_to_answer(state, self.passes, Timing.RESCUE)):
            state.pending.append(SaveOrLetDie(*found, self.doomed))
            return
        ids = [piece.id for piece in pieces]
        upgrades = [p for p in state.pieces.values() if p.host in ids and p.id not in ids]
        bury(state, pieces + upgrades)


class SaveOrLetDie(Question["Tragic"]):
    tag = "save"
    midway = True
    private = True
    hides_timing = True

    def __init__(self, seat: int, passes: int, doomed: tuple[int, ...]) -> None:
        self.seat = seat
        self.passes = passes
        self.doomed = doomed

    def actions(self, state: Tragic) -> list[Action]:
        return [PASS, *moves.list_moves(state, self.seat, Timing.RESCUE)]

    def answer(self, state: Tragic, action: Action) -> None:
        if action == PASS:
            Rescue(self.doomed, self.passes + 1).run(state)
        else:
            state.pending.append(Rescue(self.doomed))
            make_move(state, self.seat, action, answerable=False)

    def again(self) -> Step[Tragic]:
        return Rescue(self.doomed, self.passes)

    def prompt(self, state: Tragic) -> Message:
        pieces = dying(state, self.doomed)
        return message("ask.save", card=pieces[0].card.name, count=len(pieces))

    def describe(self, state: Tragic, action: Action) -> Message:
        return moves.describe(state, action)

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        return refusals.against_move(state, self.seat, action, Timing.RESCUE)
