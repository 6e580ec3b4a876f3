"""What a bot thinks of a question's actions before it looks ahead.

It is the second of the two things that a game may tell the bots. A prior may look only at what the
seat that is asked can see.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from kitchentable.ai.evaluator import Parameters
from kitchentable.core.state import State
from kitchentable.core.steps import Action, Question

S = TypeVar("S", bound=State)


class Prior(Generic[S]):
    """As it stands it suits any question, and prefers no action."""

    default_is_pass: ClassVar[bool] = False
    """In a quiet position the default gives up the move, so it is judged without being played."""
    blunder_rate: ClassVar[float] = 0.3

    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters

    def default(self, state: S, question: Any) -> Action:
        """A sensible action that is quick to find."""
        return state.question.actions(state)[0]

    def candidates(self, state: S, question: Any) -> list[Action]:
        """The listed actions that are worth trying."""
        return state.question.actions(state)

    def scores(self, state: S, question: Any) -> dict[Action, float] | None:
        """Where dice would make one trial misleading, what each action is expected to gain.

        They are in any one unit, and the default must be among them.
        """
        return None

    def contenders(self, state: S, question: Any, usual: Action) -> list[Action]:
        """The actions that a search by rollouts should race against the usual one."""
        return []

    def blunder(self, state: S, question: Any) -> Action | None:
        """What a beginner does who overlooks this chance. `easy` does so at `blunder_rate`."""
        return None


class DefaultOnly(Prior[S]):
    """For a question whose default is all that a bot should try."""

    def candidates(self, state: S, question: Any) -> list[Action]:
        return [self.default(state, question)]


Priors: TypeAlias = Mapping[type[Question[Any]], type[Prior[Any]]]
"""By the class of question. One that is not named takes the prior of its nearest base."""
