"""What a bot makes of each question before it looks ahead."""

from math import fsum

from kitchentable.ai.prior import Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import appraisal, habits, roaming, tactics
from kitchentable.games.overworld.rules.damage import DEFEND, PASS, Defend
from kitchentable.games.overworld.rules.exploring import ENTER, LEAVE, Place
from kitchentable.games.overworld.rules.fight import Bout, _current
from kitchentable.games.overworld.rules.grid import DEPTH
from kitchentable.games.overworld.rules.loot import Choose
from kitchentable.games.overworld.rules.movement import AimPush
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.turn import Start, Turn


class StartPrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Start) -> Action:
        state.temper = self.parameters
        return (
            "start",
            roaming.best_start(state, [int(cell) for _, cell in question.actions(state)]),
        )

    def candidates(self, state: Overworld, question: Start) -> list[Action]:
        return [self.default(state, question)]


class TurnPrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Turn) -> Action:
        state.temper = self.parameters
        return habits.best_action(state)

    def candidates(self, state: Overworld, question: Turn) -> list[Action]:
        # Much here ends in a roll, and a bot that tried each move in one imagined world would
        # pick the luckiest. The default weighs the odds instead.
        return [self.default(state, question)]

    def contenders(self, state: Overworld, question: Turn, usual: Action) -> list[Action]:
        state.temper = self.parameters
        return habits.second_thoughts(state, usual)

    def blunder(self, state: Overworld, question: Turn) -> Action:
        state.temper = self.parameters
        return habits.hasty_action(state)


class BoutPrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Bout) -> Action:
        state.temper = self.parameters
        return tactics.best_action(state, _current(state))

    def candidates(self, state: Overworld, question: Bout) -> list[Action]:
        return [self.default(state, question)]


class AimPushPrior(Prior[Overworld]):
    def default(self, state: Overworld, question: AimPush) -> Action:
        state.temper = self.parameters
        return min(question.actions(state), key=lambda action: DEPTH[int(action[1])])

    def candidates(self, state: Overworld, question: AimPush) -> list[Action]:
        return [self.default(state, question)]


class DefendPrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Defend) -> Action:
        state.temper = self.parameters
        player = state.seats[question.seat]
        return (
            DEFEND
            if player.count("defence") and tactics.defends(state, player, question.blow)
            else PASS
        )

    def candidates(self, state: Overworld, question: Defend) -> list[Action]:
        return [self.default(state, question)]

    def blunder(self, state: Overworld, question: Defend) -> Action:
        state.temper = self.parameters
        return PASS


class PlacePrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Place) -> Action:
        state.temper = self.parameters
        if tolls := question.actions(state)[2:]:
            supply = state.kit.supply
            return min(tolls, key=lambda a: fsum(appraisal.worth(supply[str(k)]) for k in a[1:]))
        return (
            ENTER if appraisal.prospect(state, question.site, question.site.monsters) > 0 else LEAVE
        )

    def candidates(self, state: Overworld, question: Place) -> list[Action]:
        return [self.default(state, question)]


class ChoosePrior(Prior[Overworld]):
    def default(self, state: Overworld, question: Choose) -> Action:
        state.temper = self.parameters
        return ("take", max(question.cards, key=lambda card: appraisal.use_of(state, card)).key)

    def candidates(self, state: Overworld, question: Choose) -> list[Action]:
        return [self.default(state, question)]


PRIORS: Priors = {
    Start: StartPrior,
    Turn: TurnPrior,
    Bout: BoutPrior,
    AimPush: AimPushPrior,
    Defend: DefendPrior,
    Place: PlacePrior,
    Choose: ChoosePrior,
}
