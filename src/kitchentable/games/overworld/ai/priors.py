"""What a bot makes of each question before it looks ahead.

Much here ends in a roll, and a bot that tried each action in one imagined world would pick the
luckiest. So it tries only the default, which weighs the odds.
"""

from math import fsum

from kitchentable.ai.prior import DefaultOnly, Priors
from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import evaluation, fight_policy, walking
from kitchentable.games.overworld.ai.turn_policy import TurnPolicy, alternatives
from kitchentable.games.overworld.rules.combat.damage import DEFEND, PASS, Defend
from kitchentable.games.overworld.rules.fights.fight import FightRound
from kitchentable.games.overworld.rules.map.grid import DEPTH
from kitchentable.games.overworld.rules.players.movement import AimPush
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.turns.exploring import ENTER, LEAVE, EnterPlace
from kitchentable.games.overworld.rules.turns.rewards import ChooseReward
from kitchentable.games.overworld.rules.turns.turn import Start, Turn


class StartPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: Start) -> Action:
        cells = [int(cell) for _, cell in question.actions(state)]
        return ("start", walking.best_start(state, cells, self.parameters))


class TurnPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: Turn) -> Action:
        return TurnPolicy(state, self.parameters).best_action()

    def contenders(self, state: Overworld, question: Turn, usual: Action) -> list[Action]:
        return alternatives(state, usual, self.parameters)

    def blunder(self, state: Overworld, question: Turn) -> Action:
        return TurnPolicy(state, self.parameters).beginner_action()


class FightRoundPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: FightRound) -> Action:
        return fight_policy.best_action(state, self.parameters)


class AimPushPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: AimPush) -> Action:
        return min(question.actions(state), key=lambda action: DEPTH[int(action[1])])


class DefendPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: Defend) -> Action:
        if DEFEND not in question.actions(state):
            return PASS
        player = state.seats[question.seat]
        return (
            DEFEND if fight_policy.should_defend(player, question.blow, self.parameters) else PASS
        )

    def blunder(self, state: Overworld, question: Defend) -> Action:
        return PASS


class EnterPlacePrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: EnterPlace) -> Action:
        def price(toll: Action) -> float:
            return fsum(evaluation.card_value(state.tables.supply[str(key)]) for key in toll[1:])

        if tolls := [action for action in question.actions(state) if action[0] == "pay"]:
            return min(tolls, key=price)
        site = question.site
        value = evaluation.site_value(state, state.player, site, site.monsters, self.parameters)
        return ENTER if value > 0 else LEAVE


class ChooseRewardPrior(DefaultOnly[Overworld]):
    def default(self, state: Overworld, question: ChooseReward) -> Action:
        best = max(question.cards, key=lambda card: evaluation.material_value(state, card))
        return ("take", best.key)


PRIORS: Priors = {
    Start: StartPrior,
    Turn: TurnPrior,
    FightRound: FightRoundPrior,
    AimPush: AimPushPrior,
    Defend: DefendPrior,
    EnterPlace: EnterPlacePrior,
    ChooseReward: ChooseRewardPrior,
}
