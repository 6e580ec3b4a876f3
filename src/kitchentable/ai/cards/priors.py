"""Priors for the questions that a card's text can ask, in any of the card games."""

from abc import ABC, abstractmethod
from operator import attrgetter
from typing import Any

from kitchentable.ai.cards.pile_priors import PILE_PRIORS
from kitchentable.ai.cards.rows.counters import counter_worth
from kitchentable.ai.cards.targeting import appeal
from kitchentable.ai.prior import Prior, Priors
from kitchentable.core.steps import Action
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.may import NO
from kitchentable.effects.verbs.control.offer import Accept
from kitchentable.effects.verbs.counters.remove import ChooseCounter
from kitchentable.effects.verbs.glossary.name_x import NameX
from kitchentable.effects.verbs.numbers.any_x import ChooseNumber
from kitchentable.effects.verbs.numbers.divided import ChooseShare
from kitchentable.effects.verbs.numbers.up_to import DONE, ChooseAnother
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.players.discard import Discard
from kitchentable.effects.verbs.players.pay import Pay
from kitchentable.effects.verbs.zones.recover import ChooseFromGraveyard
from kitchentable.effects.zones import ChooseDiscard

COST = attrgetter("cost")
MOST_TRIED = 8


class TargetPrior(Prior[CardState], ABC):
    """Each game has its own, for `ChooseTarget`."""

    @abstractmethod
    def worth(self, piece: Piece) -> float: ...

    def default(self, state: CardState, question: ChooseTarget) -> Action:
        def liking(piece: Piece) -> float:
            return appeal(question.seat, question.effect, piece, self.worth)

        best = max(question.effect.targets(state, question.context), key=liking)
        if (
            isinstance(question, ChooseAnother)
            and liking(best) <= 0
            and DONE in question.actions(state)
        ):
            return DONE
        return "target", best.id


class NumberPrior(Prior[CardState]):
    """More is usually better, but life and cards may be what is paid, so some less is tried too."""

    def default(self, state: CardState, question: Any) -> Action:
        actions: list[Action] = question.actions(state)
        return actions[-1] if is_cheap(question) else actions[min(1, len(actions) - 1)]

    def candidates(self, state: CardState, question: Any) -> list[Action]:
        actions: list[Action] = question.actions(state)
        spread = actions[:MOST_TRIED] + actions[:: len(actions) // MOST_TRIED + 1] + actions[-1:]
        return list(dict.fromkeys(spread))


def is_cheap(question: Any) -> bool:
    """Whether a higher number takes nothing from its player but funds."""
    if isinstance(question, ChooseNumber) and isinstance(question.effect, NameX):
        return False
    inner = question.effect.effect if isinstance(question, ChooseNumber) else None
    return inner is None or isinstance(inner, Pay) or not inner.is_a_cost


class SharePrior(Prior[CardState]):
    """Just enough to kill, or to heal fully."""

    def default(self, state: CardState, question: ChooseShare) -> Action:
        piece, actions = state.pieces[question.piece], question.actions(state)
        enough = piece.wounds if isinstance(question.effect.effect, Heal) else piece.health
        others = [
            p for p in question.effect.targets(state, question.context) if p.seat == piece.seat
        ]
        return ("number", enough) if ("number", enough) in actions and others[1:] else actions[-1]

    def candidates(self, state: CardState, question: ChooseShare) -> list[Action]:
        actions = question.actions(state)
        return list(dict.fromkeys([self.default(state, question), actions[0], actions[-1]]))


class CounterPrior(Prior[CardState]):
    """It takes the worst from its own card, and the best from another's."""

    def default(self, state: CardState, question: ChooseCounter) -> Action:
        worths = [counter_worth(stack.counter) for stack in question.again().stacks(state)]
        own = state.pieces[question.piece].seat == question.seat
        return "mode", worths.index(min(worths) if own else max(worths))


class RecoverPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseFromGraveyard) -> Action:
        return "recover", max(question.effect.options(state, question.context), key=COST).name


class DiscardPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseDiscard) -> Action:
        return "discard", min(state.sides[question.seat].hand, key=COST).name


class AcceptPrior(Prior[CardState]):
    def default(self, state: CardState, question: Accept) -> Action:
        """Nobody pays for nothing."""
        offer = question.effect
        is_a_price = offer.effect.is_a_cost or isinstance(offer.effect, Discard)
        wasted = is_a_price and offer.otherwise is None
        return NO if wasted else question.actions(state)[0]


CARD_PRIORS: Priors = {
    Accept: AcceptPrior,
    **PILE_PRIORS,
    ChooseCounter: CounterPrior,
    ChooseNumber: NumberPrior,
    ChooseShare: SharePrior,
    ChooseFromGraveyard: RecoverPrior,
    ChooseDiscard: DiscardPrior,
}
