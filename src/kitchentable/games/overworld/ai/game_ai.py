"""What the bots are told about Overworld."""

from pathlib import Path

from kitchentable.ai.evaluator import Evaluator, Features
from kitchentable.ai.game_ai import GameAI
from kitchentable.ai.logistic import LogisticModel
from kitchentable.ai.race import RolloutSearch
from kitchentable.games.overworld.ai import evaluation, features
from kitchentable.games.overworld.ai.parameters import DEFAULT_PARAMETERS
from kitchentable.games.overworld.ai.priors import PRIORS
from kitchentable.games.overworld.rules.map.border import SHOWDOWN
from kitchentable.games.overworld.rules.state import Overworld


class OverworldEvaluator(Evaluator[Overworld]):
    def value(self, state: Overworld, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def features(self, state: Overworld, seat: int) -> Features:
        return features.features(state, seat, self.parameters)


class OverworldSearch(RolloutSearch):
    def horizon(self, state: Overworld, seat: int) -> int:
        """In the showdown, a move is as good as the answer to it."""
        return 1 + (state.round >= SHOWDOWN and state.active == seat)


AI = GameAI(
    evaluator=OverworldEvaluator,
    priors=PRIORS,
    search=OverworldSearch(),
    parameters=DEFAULT_PARAMETERS,
    model=LogisticModel(Path(__file__).with_name("weights.json")),
)
