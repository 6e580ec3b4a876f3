"""A game of rules and a view alone. Three players take matches, and the last one wins."""

from pathlib import Path

from typing_extensions import TypedDict

from kitchentable.core.chance import Chance
from kitchentable.core.messages import Phrasebook, message
from kitchentable.core.state import Result, State
from kitchentable.core.steps import Question
from kitchentable.games.spec import GameSpec


class Take(Question):
    tag = "take"

    def actions(self, state):
        return [("take", count) for count in (1, 2, 3) if count <= state.heap]

    def answer(self, state, action):
        state.heap -= action[1]
        state.emit("take", seat=self.seat, count=action[1])
        state.pending.append(Take((self.seat + 1) % state.players))
        if not state.heap:
            state.finish((self.seat,), "last match")

    def prompt(self, state):
        return message("ask.take", count=state.heap)

    def describe(self, state, action):
        return message("do.take", count=action[1])


class Matches(State):
    game_id = "matches"
    phrasebook = Phrasebook(Path(__file__).parent / "phrases" / "en.json")

    def __init__(self, chance, heap=14, seat=0):
        super().__init__(3, chance)
        self.heap, self.active, self.to_move = heap, seat, seat
        self.pending.append(Take(seat))

    def redeal(self, seat):
        """Nothing is hidden."""


class MatchesView(TypedDict):
    heap: int


def save(state):
    result = state.result and [list(state.result.winners), state.result.reason]
    return {"heap": state.heap, "seat": state.to_move, "result": result}


def load(setup, saved):
    state = Matches(Chance.from_seed(0), saved["heap"], saved["seat"])
    if result := saved["result"]:
        state.result = Result(tuple(result[0]), result[1])
    return state


SPEC = GameSpec(
    id="matches",
    start=Matches,
    save=save,
    load=load,
    view=lambda state, seat: {"heap": state.heap},
    view_type=MatchesView,
)
