"""What this game's questions share: one check of any action, and a finite menu that passes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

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


class BattlesQuestion(Question["Battles"]):
    """It overrides `check` and lists what passes, or lists every action and leaves `check` be."""

    settled: ClassVar[bool] = True
    """While it is asked, nothing is half done."""

    def is_skipped(self, state: Battles) -> bool:
        """Whether nothing is left to ask, so that play goes on without an answer."""
        return False

    def check(self, state: Battles, action: Action) -> bool:
        """Whether an action is legal. Raises `Refused` where there is a reason to give."""
        return action in self.actions(state)

    def check_start(self, state: Battles, start: Action) -> object:
        """Raises `Refused` if no action may begin so, whatever spot or target follows."""
        return self.check(state, start)

    def legal(self, state: Battles, actions: Iterable[Action]) -> list[Action]:
        return [action for action in actions if self.admits(state, action)]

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
