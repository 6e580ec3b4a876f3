"""Work in progress, as data.

A step is never changed once made, so clones share it. It is a plain class with its own `__init__`,
since mypyc can neither compile a dataclass's nor tell its `tag` from a field.
"""

from typing import ClassVar, Generic, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

from kitchentable.core.messages import Message

Action: TypeAlias = tuple[str | int, ...]

S_contra = TypeVar("S_contra", contravariant=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S_contra]):
    """Something that the rules do unasked."""

    tag: ClassVar[str] = ""
    """Its name in saves and views, which never changes."""
    asks: ClassVar[bool] = False
    midway: ClassVar[bool] = False
    """It continues something begun, so nothing new may cut in before it."""

    def run(self, state: S_contra) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Step[S_contra]):
    """A step that waits for one seat to choose an action."""

    asks = True
    private: ClassVar[bool] = False
    """Answering takes knowledge that the other seats lack."""
    hides_timing: ClassVar[bool] = False
    """How long the answer takes could tell the other seats what this one holds."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def actions(self, state: S_contra) -> list[Action]:
        raise NotImplementedError

    def admits(self, state: S_contra, action: Action) -> bool:
        """Whether an action is legal though it is not listed, where there are too many to list."""
        return False

    def answer(self, state: S_contra, action: Action) -> None:
        """Carry out a legal action. The question has already left the stack."""
        raise NotImplementedError

    def again(self) -> "Step[S_contra]":
        """The step that asks this afresh, for when a seat has left and the choices may differ."""
        return self

    def prompt(self, state: S_contra) -> Message:
        """What is being asked, in terms that anyone may hear."""
        raise NotImplementedError

    def describe(self, state: S_contra, action: Action) -> Message:
        raise NotImplementedError

    def refusal(self, state: S_contra, action: Action) -> Message | None:
        """Why an action is not listed, where there is more to say than what is being asked."""
        return None
