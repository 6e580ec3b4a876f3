"""What every card game's turn has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import GAME_STARTS, OPENS, TURN_STARTS
from kitchentable.core.steps import Step
from kitchentable.effects.abilities import update_abilities
from kitchentable.effects.bonuses import end_lasting
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.triggers import fire, notice

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

# Only invented cards can reach these. Every game must end.
MOST_TURNS = 500
MOST_MOVES = 1000

OUT_OF_CARDS = "out of cards"


def begin_turn(state: CardState, seat: int) -> None:
    """What comes before all of a game's own rules for a new turn."""
    state.turn += 1
    state.active = seat
    if state.log is not None:
        state.emit("turn", seat=seat, turn=state.turn)
    state.history = ()
    if state.gone:
        state.gone = {}
    if state.modified and end_lasting(state, turn_ends=False):
        update_abilities(state)
    if state.turn == 1:
        fire(state, GAME_STARTS, state.pieces[seat])


def next_to_play(state: CardState) -> int:
    """Extra turns come first, and a turn that is skipped is used up."""
    order = state.seats_from(state.active)
    if len(order) > 1 and order[0] == state.active:
        for seat in order:
            if state.pieces[seat].marks:
                break
        else:
            return order[1]
    owed = [seat for seat in order if "extra turn" in state.pieces[seat].marks]
    for seat in owed:
        while _use_up(state.pieces[seat], "extra turn"):
            if not _use_up(state.pieces[seat], "skipped turn"):
                return seat
    seat = state.active
    while True:
        seat = state.seats_from((seat + 1) % state.players)[0]
        if not _use_up(state.pieces[seat], "skipped turn"):
            return seat


def skips_draw(state: CardState, seat: int) -> bool:
    """Whether it does without the draw of its turn, which is due."""
    leader = state.pieces[seat]
    if not (leader.modifiers or leader.marks):
        return False
    return has_rule(leader, "most to draw as usual") or _use_up(leader, "skipped draw")


def stays_closed(state: CardState, piece: Piece) -> bool:
    """As its player's turn begins."""
    stays = piece.closed and has_rule(piece, "doesn't open")
    if stays:
        state.note("stays_closed", piece)
    return stays


def _use_up(leader: Piece, mark: str) -> bool:
    if mark not in leader.marks:
        return False
    place = leader.marks.index(mark)
    leader.marks = leader.marks[:place] + leader.marks[place + 1 :]
    return True


def about_to_open(state: CardState) -> list[Piece]:
    return [piece for piece in state.pieces.values() if piece.closed and piece.seat == state.active]


def notice_opened(state: CardState, pieces: list[Piece]) -> None:
    for piece in pieces:
        if not piece.closed:
            notice(state, OPENS, piece)


class StartAbilities(Step["CardState"]):
    tag = "start abilities"

    def run(self, state: CardState) -> None:
        fire(state, TURN_STARTS, state.pieces[state.active])


START_ABILITIES = StartAbilities()
