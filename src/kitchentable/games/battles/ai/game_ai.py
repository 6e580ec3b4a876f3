"""What the bots are told about Battles."""

from pathlib import Path

from kitchentable.ai.game_ai import GameAI
from kitchentable.ai.logistic import LogisticModel
from kitchentable.ai.sequence import SequenceSearch
from kitchentable.games.battles.ai.evaluation import BattlesEvaluator
from kitchentable.games.battles.ai.priors import PRIORS
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.state import Battles


class BattlesSearch(SequenceSearch):
    repeated = Manoeuvre

    def horizon(self, state: Battles, seat: int) -> int:
        """The evaluation foresees the shots and the melee, and dice would only blur it."""
        return 0


AI = GameAI(
    evaluator=BattlesEvaluator,
    priors=PRIORS,
    search=BattlesSearch(),
    model=LogisticModel(Path(__file__).with_name("weights.json")),
)
