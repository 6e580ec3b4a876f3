"""Work in progress, as data.

A step is a slotted dataclass that is never changed once made, so clones share it. Its tag and the
names of its fields are part of the save format.
"""

from typing import ClassVar, Generic, TypeAlias, TypeVar

from kitchentable.core.messages import Message

Action: TypeAlias = tuple[str | int, ...]

S_contra = TypeVar("S_contra", contravariant=True)


class Step(Generic[S_contra]):
    """Something that the rules do unasked."""

    __slots__ = ()

    tag: ClassVar[str]
    asks: ClassVar[bool] = False
    midway: ClassVar[bool] = False
    """It continues something begun, so nothing new may cut in before it."""

    def run(self, state: S_contra) -> None:
        raise NotImplementedError


class Question(Step[S_contra]):
    """A step that waits for one seat to choose an action."""

    __slots__ = ()

    asks = True
    private: ClassVar[bool] = False
    """Answering takes knowledge that the other seats lack."""
    telling: ClassVar[bool] = False
    """How long the answer takes could tell the other seats what this one holds."""
    searched: ClassVar[bool] = True
    """If not, what it is worth shows too late for a search, and `hard` answers as `medium` does."""
    serial: ClassVar[bool] = False
    """It is asked again for piece after piece, so a search follows a few answers equally far."""
    overlooked: ClassVar[float] = 0.3
    """How often a beginner makes its `oversight`."""
    seat: int

    def actions(self, state: S_contra) -> list[Action]:
        raise NotImplementedError

    def admits(self, state: S_contra, action: Action) -> bool:
        """Whether an action is legal though it is not listed, where there are too many to list."""
        return False

    def answer(self, state: S_contra, action: Action) -> None:
        """Carry out a legal action. The question has already left the stack."""
        raise NotImplementedError

    def default(self, state: S_contra) -> Action:
        """A sensible answer that is quick to find, from what the seat can see."""
        return self.actions(state)[0]

    def candidates(self, state: S_contra) -> list[Action]:
        """The listed actions that are worth a bot's time, from what the seat can see."""
        return self.actions(state)

    def weights(self, state: S_contra) -> dict[Action, float] | None:
        """What the actions worth a thought are expected to gain, in any one unit.

        For a game of dice, where trying an action once says little. The default must be among them.
        """
        return None

    def contenders(self, state: S_contra, usual: Action) -> list[Action]:
        """In a game of dice, the actions that a search should play out beside the usual one."""
        return []

    def oversight(self, state: S_contra) -> Action | None:
        """What a beginner does who overlooks this chance, if it is one that can be overlooked."""
        return None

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

    def foreseeable(self, state: S_contra) -> list[Action]:
        """The answers that a preview should follow. With none it stops here."""
        return []
