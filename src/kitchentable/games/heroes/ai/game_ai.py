"""What the bots are told about Heroes."""

from pathlib import Path

from kitchentable.ai.cards.repetition import is_looping
from kitchentable.ai.evaluator import Evaluator, Features
from kitchentable.ai.game_ai import GameAI
from kitchentable.ai.logistic import HEURISTIC, LogisticModel
from kitchentable.ai.turn_search import TreeAndReplySearch
from kitchentable.games.heroes.ai import evaluation
from kitchentable.games.heroes.ai.priors import PRIORS
from kitchentable.games.heroes.rules.fighters import must_attack
from kitchentable.games.heroes.rules.opening import ChooseFirst, Mulligan
from kitchentable.games.heroes.rules.state import Heroes

CROWD = 12  # With the heroes.


class HeroesEvaluator(Evaluator[Heroes]):
    def value(self, state: Heroes, seat: int) -> float:
        return evaluation.evaluate(state, seat, self.parameters)

    def features(self, state: Heroes, seat: int) -> Features:
        return {HEURISTIC: evaluation.lead(state, seat, self.parameters)}

    def is_quiet(self, state: Heroes) -> bool:
        return state.settled() and not (
            evaluation.killing_blow(state) or must_attack(state, state.active)
        )


class HeroesSearch(TreeAndReplySearch):
    iterations = 2000

    def skips(self, state: Heroes) -> bool:
        """What an opening choice is worth shows too late for a search."""
        return isinstance(state.question, ChooseFirst | Mulligan) or is_looping(state)

    def horizon(self, state: Heroes, seat: int) -> int:
        """A line is judged just before its turn ends: after that, sampled cards are turned up."""
        return 0

    def is_crowded(self, state: Heroes) -> bool:
        return sum([piece.card.mortal for piece in state.pieces.values()]) > CROWD


AI = GameAI(
    evaluator=HeroesEvaluator,
    priors=PRIORS,
    search=HeroesSearch(),
    parameters=evaluation.PARAMETERS,
    model=LogisticModel(Path(__file__).with_name("weights.json")),
)
