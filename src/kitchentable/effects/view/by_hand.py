"""The part of a view that only a table with cards by hand has."""

from __future__ import annotations

from typing_extensions import TypedDict

from kitchentable.effects.by_hand.acts import may_act
from kitchentable.effects.pauses import Pause
from kitchentable.effects.state import CardState


class Moment(TypedDict):
    card: str
    moment: str
    """One of `played`, `arrived`, `died`, `fights` and `wounded`."""


class ByHand(TypedDict):
    open: bool
    """Any player may act by hand now."""
    moments: list[Moment]
    """The cards that the game has paused for."""


class WithByHand(TypedDict, total=False):
    by_hand: ByHand


def by_hand_part(state: CardState) -> WithByHand:
    if not state.by_hand:
        return {}
    question = None if state.result else state.question
    windows = question.moments if isinstance(question, Pause) else ()
    moments: list[Moment] = [{"card": one.card.name, "moment": one.moment} for one in windows]
    return {"by_hand": {"open": may_act(state), "moments": moments}}
