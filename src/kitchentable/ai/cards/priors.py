"""Priors for the questions that a card's text can ask, in any of the card games."""

from abc import ABC, abstractmethod
from operator import attrgetter

from kitchentable.ai.cards.targeting import appeal
from kitchentable.ai.prior import Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.effects.pieces import Piece
from kitchentable.effects.reach import recoverable, targets
from kitchentable.effects.resolution import ChooseBuried, ChooseDiscard, ChooseTarget
from kitchentable.effects.state import CardState

COST = attrgetter("cost")


class TargetPrior(Prior[CardState], ABC):
    """Each game has its own, for `ChooseTarget`."""

    @abstractmethod
    def worth(self, piece: Piece) -> float: ...

    def default(self, state: CardState, question: ChooseTarget) -> Action:
        def liking(piece: Piece) -> float:
            return appeal(state, question.seat, question.effect, piece, self.worth)

        return "target", max(targets(state, question.work, question.effect), key=liking).id


class RecoverPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseBuried) -> Action:
        return "recover", max(recoverable(state, question.work, question.effect), key=COST).name


class DiscardPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseDiscard) -> Action:
        return "discard", min(state.sides[question.seat].hand, key=COST).name


CARD_PRIORS: Priors = {ChooseBuried: RecoverPrior, ChooseDiscard: DiscardPrior}
