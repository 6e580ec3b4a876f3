"""An act is a run of small choices. One function both lists the next choice and does the act."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Mapping

from kitchentable.core.errors import IllegalAction
from kitchentable.core.messages import Message, Value, message
from kitchentable.core.steps import Action
from kitchentable.effects.state import CardState

MOST = 30


class Stop(Exception):
    """An act has been read as far as it goes. With no options, it is whole."""

    def __init__(self, asked: str = "", options: Mapping[Value, Message] | None = None) -> None:
        super().__init__(asked)
        self.asked = asked
        self.options = options or {}


class Act:
    """Its parts are read in order. Nothing may change until `begin` has returned."""

    def __init__(self, state: CardState, seat: int, parts: Action, for_real: bool) -> None:
        self.state = state
        self.seat = seat
        self.parts = parts
        self.for_real = for_real
        self.read = 0

    def choose(self, asked: str, options: Mapping[Value, Message]) -> Value:
        if self.read == len(self.parts) and options:
            raise Stop(asked, options)
        if self.read == len(self.parts) or self.parts[self.read] not in options:
            raise self.refusal()
        self.read += 1
        return self.parts[self.read - 1]

    def word(self, asked: str, words: Iterable[str]) -> str:
        """Each is worded by the phrase `by_hand.ASKED.WORD`."""
        labels: dict[Value, Message] = {
            word: message(f"by_hand.{asked}.{word.replace(' ', '_')}") for word in words
        }
        return str(self.choose(asked, labels))

    def number(self, most: int = MOST, signed: bool = False) -> int:
        numbers = [n for n in range(-most if signed else 1, most + 1) if n]
        labels: dict[Value, Message] = {n: message("do.number", number=n) for n in numbers}
        return int(self.choose("change" if signed else "number", labels))

    def begin(self) -> None:
        if self.read < len(self.parts):
            raise self.refusal()
        if not self.for_real:
            raise Stop
        self.state.emit("by_hand", seat=self.seat)

    def refusal(self) -> IllegalAction:
        return IllegalAction("by_hand.not_an_act", act=reprlib.repr(self.parts))


def in_words(english: str, russian: str) -> Message:
    return message("by_hand.words", text=english, russian=russian)
