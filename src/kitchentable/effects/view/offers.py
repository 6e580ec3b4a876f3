"""The parts of a view that say what a seat could do with its cards, or why not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.effects.resolution import AboutEffect

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


class PieceAction(TypedDict):
    """Something that a piece can do: the start of an action."""

    action: list[str | int]
    refusal: Message | None


class HeldCard(TypedDict):
    card: str
    cost: int
    refusal: Message | None


def asker(state: CardState, question: object) -> int | None:
    """The piece whose ability is asking."""
    if isinstance(question, AboutEffect) and question.context.source in state.pieces:
        return question.context.source
    return None
