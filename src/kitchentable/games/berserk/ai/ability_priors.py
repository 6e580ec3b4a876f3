"""The priors for what an ability asks."""

from kitchentable.ai.cards.priors import CARD_PRIORS, RecoverPrior, TargetPrior
from kitchentable.ai.prior import Prior, Priors
from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.tree import JUMPS, TELEPORTS
from kitchentable.core.steps import Action
from kitchentable.effects.data.keywords import INCARNATION
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.placed import CHOSEN_CELLS
from kitchentable.effects.graves.records import graves_of
from kitchentable.effects.grid.cells import ChooseCell
from kitchentable.effects.verbs.attacks.deflect import OfferDeflection
from kitchentable.effects.verbs.graves.add_token import ChooseGrave
from kitchentable.effects.verbs.graves.prophecy import PutUnder
from kitchentable.effects.verbs.graves.summon_from_deck import SearchDeck
from kitchentable.effects.verbs.grid.choose_cells import ChoosePlace
from kitchentable.effects.verbs.grid.move import Move
from kitchentable.effects.verbs.grid.raise_ import ChooseDead
from kitchentable.effects.verbs.life.move_wounds import ChooseTaker
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.games.berserk.ai import evaluation
from kitchentable.games.berserk.ai.ratings import is_back_line, rating
from kitchentable.games.berserk.rules.field import JUMP, WALK, WalkOrJump
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.state import Berserk


class BerserkTargetPrior(TargetPrior):
    def worth(self, piece: Piece) -> float:
        return evaluation.worth(piece)


class CellPrior(Prior[Berserk]):
    """A fighter goes towards the enemy and an archer away from it. A foe is put among strikers."""

    def default(self, state: Berserk, question: ChooseCell) -> Action:
        grid, seat = state.grid, question.seat
        moved = state.pieces[question.left[0]] if isinstance(question.effect, Move) else None
        others = [p for p in state.creatures() if p is not moved and state.cells[p.id] != OFF_GRID]
        own, foes = (
            [state.cells[p.id] for p in others if (p.seat == seat) is mine]
            for mine in (True, False)
        )

        def liking(action: Action) -> float:
            cell = int(action[1])
            friends, enemies = (
                sum([grid.adjacent(cell, one) for one in side]) for side in (own, foes)
            )
            if moved and moved.seat != seat:
                return friends - 0.5 * enemies
            steps = min([grid.distance[cell][one] for one in foes], default=0)
            keeps_away = moved and (is_back_line(moved.card) or (moved.closed and enemies > 1))
            return 0.2 * friends - 0.3 * enemies + (min(steps, 3) if keeps_away else -steps)

        return max(question.actions(state), key=liking)


class GravePrior(Prior[Berserk]):
    """A token goes to the best card that is nearest to incarnating."""

    def default(self, state: Berserk, question: ChooseGrave) -> Action:
        graves = graves_of(state.sides[question.seat])

        def gain(action: Action) -> float:
            grave = graves[int(action[2])]
            lacking = grave.card.keywords.get(INCARNATION, 0) - grave.tokens
            return rating(grave.card) / lacking if lacking > 0 else 0.0

        return max(question.actions(state), key=gain)


class BestCardPrior(Prior[Berserk]):
    def default(self, state: Berserk, question: SearchDeck | PutUnder) -> Action:
        cards = state.catalogue.cards
        return max(question.actions(state), key=lambda a: rating(cards[str(a[1])]) if a[1:] else 0)

    def candidates(self, state: Berserk, question: SearchDeck | PutUnder) -> list[Action]:
        return [self.default(state, question)]


class TakerPrior(Prior[Berserk]):
    def default(self, state: Berserk, question: ChooseTaker) -> Action:
        def gain(action: Action) -> float:
            piece = state.pieces[int(action[1])]
            given = question.takers.count(piece.id)
            harm = evaluation.worth(piece, given) - evaluation.worth(piece, given + 1)
            return -harm if piece.seat == question.seat else harm

        return max(question.actions(state), key=gain)


class PlacePrior(Prior[Berserk]):
    """Cells with enemies on them or beside them, unless the text counts allies there."""

    def default(self, state: Berserk, question: ChoosePlace) -> Action:
        context, grid = question.context, state.grid
        options = question.effect.options(state, context)
        groups = [one for one in selectors_in(context.effects) if CHOSEN_CELLS in one.filters]
        for_allies = bool(groups) and all(one.side == "friendly" for one in groups)

        def liking(action: Action) -> float:
            points = 0.0
            for piece in state.creatures():
                sign = 1 if (piece.seat == question.seat) is for_allies else -1
                at = state.cells[piece.id]
                for cell in options[int(action[1])]:
                    points += sign * (cell == at) + 0.2 * (sign > 0 and grid.adjacent(cell, at))
            return points

        return max(question.actions(state), key=liking)


class WayPrior(Prior[Berserk]):
    """It jumps if that sets off an ability of its own, and otherwise keeps its other moves."""

    def default(self, state: Berserk, question: WalkOrJump) -> Action:
        own = state.pieces[question.piece].card.own_triggers
        return JUMP if JUMPS in own or TELEPORTS in own else WALK


ABILITY_PRIORS: Priors = {
    **CARD_PRIORS,
    ChooseCell: CellPrior,
    ChoosePlace: PlacePrior,
    WalkOrJump: WayPrior,
    ChooseDead: RecoverPrior,
    ChooseGrave: GravePrior,
    ChooseTaker: TakerPrior,
    PutUnder: BestCardPrior,
    SearchDeck: BestCardPrior,
    OfferDeflection: Prior,
    ChooseTarget: BerserkTargetPrior,
}
