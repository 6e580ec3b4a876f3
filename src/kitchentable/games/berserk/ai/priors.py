"""What a bot makes of each question before it looks ahead."""

from typing import Any

from kitchentable.ai.cards.repetition import LONGEST_TURN, without_overused
from kitchentable.ai.deadlines import is_late
from kitchentable.ai.lines import best_of
from kitchentable.ai.prior import DefaultOnly, Prior, Priors
from kitchentable.cards.card import Card
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS
from kitchentable.effects.attacks.rolls import ChooseDie
from kitchentable.effects.verbs.attacks.deflect import OfferDeflection
from kitchentable.games.berserk.ai import instants, plans, squads, tactics
from kitchentable.games.berserk.ai.ability_priors import ABILITY_PRIORS
from kitchentable.games.berserk.ai.evaluation import worth
from kitchentable.games.berserk.rules import moves
from kitchentable.games.berserk.rules.abilities import Priority
from kitchentable.games.berserk.rules.combat import (
    NameDefender,
    Sudden,
    defenders_against,
    sudden_actions,
)
from kitchentable.games.berserk.rules.refusals import ATTACKS
from kitchentable.games.berserk.rules.rolling import FULL, WEAKEN, Weaken
from kitchentable.games.berserk.rules.squads.deployment import DONE, Deploy
from kitchentable.games.berserk.rules.squads.recruiting import (
    REDEAL,
    Pick,
    Recruit,
    Redeal,
    against_done,
    against_redeal,
)
from kitchentable.games.berserk.rules.squads.scouting import Rearrange
from kitchentable.games.berserk.rules.squads.seating import ChooseHost
from kitchentable.games.berserk.rules.squads.showing import Show
from kitchentable.games.berserk.rules.state import Berserk
from kitchentable.games.berserk.rules.turn import Main

MOST_CONTENDERS = 6
MOST_REDEALS = 3  # Each leaves less to spend, so less is wasted without another.


class MainPrior(Prior[Berserk]):
    default_is_pass = True
    blunder_rate = 0.03

    def default(self, state: Berserk, question: Main) -> Action:
        if piece := moves.must_attack(state, question.seat):
            planner = plans.Planner(state, question.seat)
            return max(moves.attacks_of(state, piece), key=planner.attack_gain)
        return moves.END

    def scores(self, state: Berserk, question: Main) -> dict[Action, float]:
        if state.actions_taken >= LONGEST_TURN:
            return {self.default(state, question): 0.0}
        planner = plans.Planner(state, question.seat)
        scores = {moves.END: 0.0, **planner.scores()}
        if not state.modified:
            return scores
        # The planner knows only the usual rules of who can attack.
        return {
            action: scores[action] if action in scores else planner.attack_gain(action)
            for action in question.actions(state)
            if action in scores
            or (action[0] in ATTACKS and state.pieces[int(action[2])].seat != question.seat)
        }

    def contenders(self, state: Berserk, question: Main, usual: Action) -> list[Action]:
        scores = self.scores(state, question)
        return sorted(scores, key=lambda action: -scores[action])[:MOST_CONTENDERS]

    def blunder(self, state: Berserk, question: Main) -> Action:
        return self.default(state, question)


class DeployPrior(Prior[Berserk]):
    def default(self, state: Berserk, question: Deploy) -> Action:
        if not (waiting := question.waiting(state)):
            return DONE
        placed = dict(zip(question.cells, question.cards, strict=True))
        free = question.free_cells(state)
        card, cell = squads.next_placement(state.grid, question.seat, waiting, placed, free)
        return "deploy", card.name, cell

    def scores(self, state: Berserk, question: Deploy) -> dict[Action, float]:
        return {self.default(state, question): 0.0}


class PickPrior(Prior[Berserk]):
    def default(self, state: Berserk, question: Pick) -> Action:
        player = state.sides[question.seat]
        return "pick", squads.best_pick(player.pack, player.hand).name

    def scores(self, state: Berserk, question: Pick) -> dict[Action, float]:
        return {self.default(state, question): 0.0}


class RecruitPrior(Prior[Berserk]):
    def default(self, state: Berserk, question: Recruit) -> Action:
        if wanted := _wanted(state, question.seat):
            return "recruit", wanted[0].name
        if not against_redeal(state, question.seat):
            return REDEAL
        return question.actions(state)[0] if against_done(state, question.seat) else DONE

    def scores(self, state: Berserk, question: Recruit) -> dict[Action, float]:
        scores = {self.default(state, question): 0.0}
        hopeful = state.sides[question.seat].redeals < MOST_REDEALS
        if hopeful and not against_redeal(state, question.seat):
            left = state.purse(question.seat).after_all(_wanted(state, question.seat))
            scores[REDEAL] = squads.waste(left)
        return scores


class RedealPrior(RecruitPrior):
    def default(self, state: Berserk, question: Any) -> Action:
        hopeless = not _wanted(state, question.seat) and not against_redeal(state, question.seat)
        return REDEAL if hopeless else DONE


class ShowPrior(DefaultOnly[Berserk]):
    """It shows a card that it would recruit anyway, and binds none to another."""

    def default(self, state: Berserk, question: Show) -> Action:
        picks = [("pick", card.name) for card in _wanted(state, question.seat)]
        return next((action for action in question.actions(state) if action in picks), DONE)


def _wanted(state: Berserk, seat: int) -> list[Card]:
    player = state.sides[seat]
    return squads.still_wanted(player.hand, player.squad, state.allowance(seat))


class HostPrior(Prior[Berserk]):
    """A companion lives as long as its host, and a parasite harms most the best enemy."""

    def default(self, state: Berserk, question: ChooseHost) -> Action:
        return max(question.actions(state), key=lambda action: worth(state.pieces[int(action[2])]))


class NameDefenderPrior(Prior[Berserk]):
    def scores(self, state: Berserk, question: NameDefender) -> dict[Action, float]:
        attacker = state.pieces[question.attack.attacker]
        target = state.pieces[question.attack.target]
        fighters = [target, *defenders_against(state, question.attack)]
        losses = [tactics.strike_met_by(state, attacker, target, piece) for piece in fighters]
        actions = question.actions(state)  # They lack ALLOW where a defender must be named.
        return {a: -loss for a, loss in zip(actions, losses[-len(actions) :], strict=True)}

    def default(self, state: Berserk, question: NameDefender) -> Action:
        return best_of(self.scores(state, question))

    def blunder(self, state: Berserk, question: NameDefender) -> Action:
        return question.actions(state)[0]


class SuddenPrior(Prior[Berserk]):
    def scores(self, state: Berserk, question: Sudden) -> dict[Action, float]:
        seat, attack = question.seat, question.attack
        fight = tactics.Fight(attack.kind, attack.attacker, attack.fighter)
        uses = without_overused(state, seat, sudden_actions(state, seat), state.actions_taken)
        gains = {use: tactics.sudden_gain(state, use, fight) for use in uses if not is_late()}
        return {PASS: 0.0, **gains}

    def blunder(self, state: Berserk, question: Sudden) -> Action:
        return PASS


class WeakenPrior(Prior[Berserk]):
    def scores(self, state: Berserk, question: Weaken) -> dict[Action, float]:
        attacker = state.pieces[question.attack.attacker]
        fighter = state.pieces[question.attack.fighter]
        dealt = tactics.strike_harm(state, attacker, fighter)
        taken = tactics.strike_harm(state, fighter, attacker, answering=True)
        sign = 1 if attacker.seat == question.seat else -1
        results = {action: question.blows_of(state, action) for action in (FULL, WEAKEN)}
        return {a: sign * (dealt[deals] - taken[takes]) for a, (deals, takes) in results.items()}

    def default(self, state: Berserk, question: Weaken) -> Action:
        return best_of(self.scores(state, question))


PRIORS: Priors = {
    **ABILITY_PRIORS,
    Main: MainPrior,
    Deploy: DeployPrior,
    ChooseHost: HostPrior,
    Pick: PickPrior,
    Recruit: RecruitPrior,
    Redeal: RedealPrior,
    Show: ShowPrior,
    Rearrange: DefaultOnly,
    NameDefender: NameDefenderPrior,
    Sudden: SuddenPrior,
    Priority: instants.PriorityPrior,
    ChooseDie: instants.DiePrior,
    OfferDeflection: instants.DeflectionPrior,
    Weaken: WeakenPrior,
}
