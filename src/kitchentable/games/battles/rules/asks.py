"""What this game's questions share: a finite menu, and a judgement of anything else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, Value, message
from kitchentable.core.steps import Action, Question

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

DONE: Action = ("done",)


class Refused(Exception):
    """Why something may not be done."""

    def __init__(self, key: str, **values: Value) -> None:
        super().__init__(key)
        self.reason = message(f"refuse.{key}", **values)


class Ask(Question["Battles"]):
    def moot(self, state: Battles) -> bool:
        """Whether nothing is left to ask, so that play goes on without an answer."""
        return False

    def check(self, state: Battles, action: Action) -> bool:
        """Whether an unlisted action is legal. Raises `Refused` where there is a reason to give."""
        return False

    def admits(self, state: Battles, action: Action) -> bool:
        try:
            return self.check(state, action)
        except Refused:
            return False

    def refusal(self, state: Battles, action: Action) -> Message | None:
        try:
            self.check(state, action)
        except Refused as refused:
            return refused.reason
        return None

    def prompt(self, state: Battles) -> Message:
        return message(f"ask.{self.tag}")
