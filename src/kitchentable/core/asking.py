"""The pending question, as part of a view, so that it survives a reload."""

from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.core.state import State


class Option(TypedDict):
    action: list[str | int]
    label: Message


class Asking(TypedDict):
    seat: int
    kind: str
    private: bool
    """Answering takes knowledge that the other seats lack."""
    prompt: Message
    options: list[Option]
    """The answers in words, for the seat that is asked."""


def asking(state: State, seat: int | None, labelled: bool = False) -> Asking | None:
    """`labelled` adds the options, for a table that words its buttons from the view."""
    if state.result:
        return None
    question = state.question
    actions = question.actions(state) if labelled and seat == question.seat else []
    return {
        "seat": question.seat,
        "kind": question.tag,
        "private": question.private,
        "prompt": question.prompt(state),
        "options": [{"action": list(a), "label": question.describe(state, a)} for a in actions],
    }
