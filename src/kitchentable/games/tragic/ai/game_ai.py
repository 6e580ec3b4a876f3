"""What the bots are told about Tragic."""

from pathlib import Path

from kitchentable.ai.cards.repetition import is_looping
from kitchentable.ai.evaluator import Evaluator, Features
from kitchentable.ai.game_ai import GameAI
from kitchentable.ai.logistic import HEURISTIC, LogisticModel
from kitchentable.ai.turn_search import ReplySearch
from kitchentable.games.tragic.ai import evaluation
from kitchentable.games.tragic.ai.priors import PRIORS
from kitchentable.games.tragic.rules.state import Tragic

CROWD = 16


class TragicEvaluator(Evaluator[Tragic]):
    def value(self, state: Tragic, seat: int) -> float:
        return evaluation.evaluate(state, seat, self.parameters)

    def features(self, state: Tragic, seat: int) -> Features:
        return {HEURISTIC: evaluation.lead(state, seat, self.parameters)}


class TragicSearch(ReplySearch):
    iterations = 600

    def skips(self, state: Tragic) -> bool:
        return is_looping(state)

    def is_crowded(self, state: Tragic) -> bool:
        return sum([piece.card.mortal for piece in state.pieces.values()]) > CROWD


AI = GameAI(
    evaluator=TragicEvaluator,
    priors=PRIORS,
    search=TragicSearch(),
    parameters=evaluation.PARAMETERS,
    model=LogisticModel(Path(__file__).with_name("weights.json")),
)
