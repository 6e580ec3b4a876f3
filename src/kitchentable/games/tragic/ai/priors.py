"""What a bot makes of each question before it looks ahead."""

from kitchentable.ai.cards.blows import force_to_kill
from kitchentable.ai.cards.priors import CARD_PRIORS, TargetPrior
from kitchentable.ai.cards.repetition import without_overused
from kitchentable.ai.prior import DefaultOnly, Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.games.tragic.ai import evaluation, heuristics, tactics
from kitchentable.games.tragic.rules import moves
from kitchentable.games.tragic.rules.attackers import foes_for
from kitchentable.games.tragic.rules.combat import Attack, Block
from kitchentable.games.tragic.rules.fighters import shields_of
from kitchentable.games.tragic.rules.moves import Timing
from kitchentable.games.tragic.rules.opening import KEEP, MULLIGAN, Bottom, Mulligan
from kitchentable.games.tragic.rules.pile import Aiming, Answer
from kitchentable.games.tragic.rules.power import (
    ChooseSource,
    distinct_sources,
    is_plain,
    ready_sources,
)
from kitchentable.games.tragic.rules.rescue import SaveOrLetDie
from kitchentable.games.tragic.rules.state import Tragic
from kitchentable.games.tragic.rules.strikes import ChooseShield, Divide
from kitchentable.games.tragic.rules.turn import COMBAT, END, MainPhase, can_fight


class DividePrior(Prior[Tragic]):
    def default(self, state: Tragic, question: Divide) -> Action:
        blockers = [state.pieces[id] for id in question.blockers]
        attacker, first = state.pieces[question.attacker], blockers[0]
        killed = first in tactics.best_kills(state, attacker, question.left, blockers)
        return "deal", first.id, force_to_kill(state, attacker, first) if killed else 0

    def candidates(self, state: Tragic, question: Divide) -> list[Action]:
        blocker = state.pieces[question.blockers[0]]
        needed = force_to_kill(state, state.pieces[question.attacker], blocker)
        shares = sorted({0, min(needed, question.left), question.left})
        return [("deal", blocker.id, share) for share in shares]


class ChooseShieldPrior(Prior[Tragic]):
    def default(self, state: Tragic, question: ChooseShield) -> Action:
        def loss(shield: Piece) -> float:
            taken = sum(blow.amount for blow in question.blows if blow.victim == shield.id)
            dies = taken < shield.health <= taken + question.blows[question.place].amount
            return evaluation.worth(shield) if dies else 0.0

        return "shield", min(shields_of(state, question.seat), key=loss).id


class SaveOrLetDiePrior(Prior[Tragic]):
    def default(self, state: Tragic, question: SaveOrLetDie) -> Action:
        return PASS

    def candidates(self, state: Tragic, question: SaveOrLetDie) -> list[Action]:
        rescues = question.actions(state)[1:]
        return [PASS, *without_overused(state, question.seat, rescues, state.moves)]

    def blunder(self, state: Tragic, question: SaveOrLetDie) -> Action:
        return PASS


class MainPhasePrior(Prior[Tragic]):
    default_is_pass = True

    def default(self, state: Tragic, question: MainPhase) -> Action:
        return COMBAT if can_fight(state) else END

    def candidates(self, state: Tragic, question: MainPhase) -> list[Action]:
        default = self.default(state, question)
        listed = moves.list_moves(state, question.seat, Timing.MAIN)
        listed = without_overused(state, question.seat, listed, state.moves)
        if default == COMBAT:
            listed = heuristics.before_combat(state, listed)
        return [default, *listed]


class MulliganPrior(DefaultOnly[Tragic]):
    def default(self, state: Tragic, question: Mulligan) -> Action:
        hand = state.sides[question.seat].hand
        return KEEP if heuristics.keeps(hand, question.taken) else MULLIGAN


class BottomPrior(DefaultOnly[Tragic]):
    def default(self, state: Tragic, question: Bottom) -> Action:
        return "bottom", heuristics.least_wanted(state.sides[question.seat].hand).name


class ChooseSourcePrior(Prior[Tragic]):
    def default(self, state: Tragic, question: ChooseSource) -> Action:
        def reluctance(source: Piece) -> tuple[bool, bool, int]:
            card = source.card
            return card.mortal, not is_plain(source), abs(card.output - question.amount)

        return "tap", min(distinct_sources(ready_sources(state, question.seat)), key=reluctance).id


class AimingPrior(Prior[Tragic]):
    def default(self, state: Tragic, question: Aiming) -> Action:
        return self.candidates(state, question)[0]

    def candidates(self, state: Tragic, question: Aiming) -> list[Action]:
        card, effects = question.card(state), question.effects(state)
        options = question.targets(state)
        best = heuristics.likely_targets(state, question.seat, card, effects, options)
        return [("target", piece.id) for piece in best]


class AnswerPrior(Prior[Tragic]):
    def default(self, state: Tragic, question: Answer) -> Action:
        return PASS

    def candidates(self, state: Tragic, question: Answer) -> list[Action]:
        answers = question.actions(state)[1:]
        return [PASS, *heuristics.worth_answering(state, question.seat, answers)]

    def blunder(self, state: Tragic, question: Answer) -> Action:
        return PASS


class AttackPrior(Prior[Tragic]):
    def default(self, state: Tragic, question: Attack) -> Action:
        unit = question.waiting[0]
        foe = tactics.whom_to_attack(state, question.waiting, foes_for(state, state.pieces[unit]))
        return self.blunder(state, question) if foe is None else ("attack", unit, foe)

    def blunder(self, state: Tragic, question: Attack) -> Action:
        """To hold back is listed first, where it is allowed."""
        return question.actions(state)[0] if state.modified else ("hold", question.waiting[0])


class BlockPrior(Prior[Tragic]):
    def default(self, state: Tragic, question: Block) -> Action:
        unit, (may_hold, best) = question.waiting[0], self._choices(state, question)
        if best and (best[0][0] > 0 or not may_hold):
            return "block", unit, best[0][1]
        return "hold", unit

    def candidates(self, state: Tragic, question: Block) -> list[Action]:
        unit, (may_hold, best) = question.waiting[0], self._choices(state, question)
        blocks: list[Action] = [("block", unit, id) for _, id in best[: tactics.MOST_BLOCKS_TRIED]]
        return [("hold", unit), *blocks] if may_hold else blocks

    def blunder(self, state: Tragic, question: Block) -> Action:
        return question.actions(state)[0]

    def _choices(self, state: Tragic, question: Block) -> tuple[bool, list[tuple[float, int]]]:
        """Whether the unit may hold back, and its legal blocks with their gains, best first."""
        best, unit = tactics.blocks_by_gain(state, question.own(state)), question.waiting[0]
        if not state.modified:
            return True, best
        legal = question.actions(state)
        return ("hold", unit) in legal, [one for one in best if ("block", unit, one[1]) in legal]


class TragicTargetPrior(TargetPrior):
    def worth(self, piece: Piece) -> float:
        return evaluation.worth(piece)


PRIORS: Priors = {
    **CARD_PRIORS,
    ChooseTarget: TragicTargetPrior,
    Divide: DividePrior,
    ChooseShield: ChooseShieldPrior,
    SaveOrLetDie: SaveOrLetDiePrior,
    MainPhase: MainPhasePrior,
    Mulligan: MulliganPrior,
    Bottom: BottomPrior,
    ChooseSource: ChooseSourcePrior,
    Aiming: AimingPrior,
    Answer: AnswerPrior,
    Attack: AttackPrior,
    Block: BlockPrior,
}
