"""Priors for the questions that a card's text can ask, in any of the card games."""

from abc import ABC, abstractmethod
from operator import attrgetter

from kitchentable.ai.cards.targeting import appeal
from kitchentable.ai.prior import Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.effects.verbs.zones.recover import ChooseFromGraveyard
from kitchentable.effects.zones import ChooseDiscard

COST = attrgetter("cost")


class TargetPrior(Prior[CardState], ABC):
    """Each game has its own, for `ChooseTarget`."""

    @abstractmethod
    def worth(self, piece: Piece) -> float: ...

    def default(self, state: CardState, question: ChooseTarget) -> Action:
        def liking(piece: Piece) -> float:
            return appeal(question.seat, question.effect, piece, self.worth)

        return "target", max(question.effect.targets(state, question.context), key=liking).id


class RecoverPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseFromGraveyard) -> Action:
        return "recover", max(question.effect.options(state, question.context), key=COST).name


class DiscardPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseDiscard) -> Action:
        return "discard", min(state.sides[question.seat].hand, key=COST).name


CARD_PRIORS: Priors = {ChooseFromGraveyard: RecoverPrior, ChooseDiscard: DiscardPrior}
