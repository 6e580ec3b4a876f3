"""The priors for what an ability asks."""

from kitchentable.ai.cards.priors import CARD_PRIORS, TargetPrior
from kitchentable.ai.prior import Priors
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.games.berserk.ai import evaluation


class BerserkTargetPrior(TargetPrior):
    def worth(self, piece: Piece) -> float:
        return evaluation.worth(piece)


ABILITY_PRIORS: Priors = {**CARD_PRIORS, ChooseTarget: BerserkTargetPrior}
