"""What the bots are told about Berserk."""

from pathlib import Path

from kitchentable.ai.cards.repetition import is_looping
from kitchentable.ai.evaluator import Evaluator, Features
from kitchentable.ai.game_ai import GameAI
from kitchentable.ai.logistic import LogisticModel
from kitchentable.ai.race import RolloutSearch
from kitchentable.games.berserk.ai import evaluation, features
from kitchentable.games.berserk.ai.priors import PRIORS
from kitchentable.games.berserk.rules.moves import must_attack
from kitchentable.games.berserk.rules.state import Berserk


class BerserkEvaluator(Evaluator[Berserk]):
    def value(self, state: Berserk, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def features(self, state: Berserk, seat: int) -> Features:
        return features.features(state, seat)

    def is_quiet(self, state: Berserk) -> bool:
        return state.settled() and not must_attack(state, state.active)


class BerserkSearch(RolloutSearch):
    iterations = 120

    def skips(self, state: Berserk) -> bool:
        return is_looping(state)


AI = GameAI(
    evaluator=BerserkEvaluator,
    priors=PRIORS,
    search=BerserkSearch(),
    model=LogisticModel(Path(__file__).with_name("weights.json")),
)
