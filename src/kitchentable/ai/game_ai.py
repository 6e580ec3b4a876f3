"""All that the bots are told about one game. With nothing given, they can still play it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from kitchentable.ai.evaluator import Evaluator, Parameters
from kitchentable.ai.logistic import LogisticModel, chance_from
from kitchentable.ai.prior import Prior, Priors
from kitchentable.ai.search import Search
from kitchentable.core.game import Game, adviser_of
from kitchentable.core.state import State
from kitchentable.core.steps import Action


class GameAI:
    def __init__(
        self,
        evaluator: type[Evaluator[Any]] = Evaluator,
        priors: Priors | None = None,
        search: Search | None = None,
        parameters: Parameters | None = None,
        model: LogisticModel | None = None,
    ) -> None:
        """`parameters` are positive numbers that the evaluator and the priors depend on.

        With no `search`, `hard` uses Monte Carlo tree search. With no `model`, a position's chance
        to win is its value.
        """
        self.parameters = parameters or {}
        self.evaluator = evaluator(self.parameters)
        self.priors = priors or {}
        self.search = search
        self.model = model
        self._by_question: dict[type, Prior[Any]] = {}

    def prior(self, question: object) -> Prior[Any]:
        kind = type(question)
        prior = self._by_question.get(kind)
        if prior is None:
            known = [self.priors[base] for base in kind.__mro__ if base in self.priors]
            prior = self._by_question[kind] = (known[0] if known else Prior)(self.parameters)
        return prior

    def value(self, state: State, seat: int) -> float:
        return self.evaluator.value(state, seat)

    def default(self, state: State) -> Action:
        question = state.pending[-1]
        return self.prior(question).default(state, question)

    def win_chance(self, state: State, seat: int) -> float:
        """In a live and quiet game, for a seat that is still in it."""
        if self.model is None:
            return self.value(state, seat)
        rivals = sum(not state.is_out(other) for other in range(state.players)) - 1
        features = self.evaluator.features(state, seat)
        return chance_from(self.model.log_odds(features, state.active == seat), rivals)

    def with_parameters(self, parameters: Parameters) -> GameAI:
        return GameAI(type(self.evaluator), self.priors, self.search, parameters, self.model)

    @cached_property
    def tuned(self) -> GameAI:
        """As `hard` and the coach use it: with the parameters that its model was fitted under."""
        parameters = self.model and self.model.parameters
        return self.with_parameters(parameters) if parameters else self


ai_of = cast(Callable[[Game], GameAI], adviser_of)
"""A game's adviser is always its `GameAI`."""
