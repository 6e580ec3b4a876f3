"""What a bot makes of each question before it looks ahead."""

from kitchentable.ai.cards.priors import CARD_PRIORS, TargetPrior
from kitchentable.ai.cards.repetition import LONGEST_TURN, without_overused
from kitchentable.ai.prior import Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.glossary.foes_pick import NameCard
from kitchentable.effects.verbs.glossary.slake import ChooseVictim
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.games.heroes.ai import evaluation
from kitchentable.games.heroes.rules import moves
from kitchentable.games.heroes.rules.combat import NO_DEFENDER, NameDefender, defenders
from kitchentable.games.heroes.rules.fighters import as_attacker, attack_targets, must_attack
from kitchentable.games.heroes.rules.opening import KEEP, Mulligan
from kitchentable.games.heroes.rules.state import Heroes
from kitchentable.games.heroes.rules.turn import MainStage

DEAREST_KEPT = 3


class MainStagePrior(Prior[Heroes]):
    default_is_pass = True

    def default(self, state: Heroes, question: MainStage) -> Action:
        attacker = evaluation.killing_blow(state) if state.moves < LONGEST_TURN else None
        if attacker:
            return "attack", attacker.id, 1 - question.seat
        if attacker := must_attack(state, question.seat):
            target = evaluation.best_target(state, attacker, attack_targets(state, attacker))
            return "attack", attacker.id, target.id
        return moves.END

    def candidates(self, state: Heroes, question: MainStage) -> list[Action]:
        useful = without_overused(state, question.seat, question.actions(state), state.moves)
        if state.turn == 1:  # The evaluator does not yet see that X is worth waiting for.
            cards = state.catalogue.cards
            useful = [m for m in useful if m[0] != "play" or not cards[str(m[1])].costs_x]
        return useful or [self.default(state, question)]


class MulliganPrior(Prior[Heroes]):
    def default(self, state: Heroes, question: Mulligan) -> Action:
        dear = [card for card in state.sides[question.seat].hand if card.cost > DEAREST_KEPT]
        return ("replace", dear[0].name) if dear else KEEP


class NameDefenderPrior(Prior[Heroes]):
    def default(self, state: Heroes, question: NameDefender) -> Action:
        attacker, target = state.pieces[question.attacker], state.pieces[question.target]
        able = defenders(state, attacker, question.target)
        must = state.modified and NO_DEFENDER not in question.actions(state)
        best = evaluation.best_defender(state, as_attacker(state, attacker), target, able, must)
        return ("defend", best.id) if best else NO_DEFENDER


class HeroesTargetPrior(TargetPrior):
    def worth(self, piece: Piece) -> float:
        return evaluation.worth(piece)


class NameCardPrior(Prior[Heroes]):
    """What its opponent asks for is likely to be lost."""

    def default(self, state: Heroes, question: NameCard) -> Action:
        def loss(action: Action) -> float:
            piece = state.pieces[int(action[1])]
            return evaluation.worth(piece) * (1 if piece.seat == question.seat else -1)

        return min(question.actions(state), key=loss)


class VictimPrior(Prior[Heroes]):
    """An enemy if it may, or else whichever of its own has most life to spare."""

    def default(self, state: Heroes, question: ChooseVictim) -> Action:
        def liking(piece: Piece) -> tuple[bool, int]:
            own = piece.seat == question.seat
            return not own, piece.health if own else -piece.health

        return "target", max(question.effect.targets(state, question.context), key=liking).id


PRIORS: Priors = {
    **CARD_PRIORS,
    ChooseTarget: HeroesTargetPrior,
    ChooseVictim: VictimPrior,
    NameCard: NameCardPrior,
    MainStage: MainStagePrior,
    Mulligan: MulliganPrior,
    NameDefender: NameDefenderPrior,
}
