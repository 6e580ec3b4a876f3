"""Your opponent must move target enemy creature 1 cell; if they can't or won't, draw a card."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Allegiance, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.resolution import Resolve, queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.offer import Offer
from kitchentable.effects.verbs.grid.move import Move
from kitchentable.effects.verbs.grid.push import Push
from kitchentable.effects.verbs.nesting import nested

OTHER_SIDE: dict[Allegiance, Allegiance] = {"friendly": "enemy", "enemy": "friendly", "": ""}


@dataclass(frozen=True)
class OpponentMoves(Compound):
    """They make each choice of the move, though its words are still its own player's."""

    move: Effect
    otherwise: Effect | None = None
    """With this, they may refuse."""

    def children(self) -> Effects:
        return (self.move, self.otherwise) if self.otherwise else (self.move,)

    def with_children(self, children: Effects) -> Effect:
        return OpponentMoves(*children)

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return Scope.BRANCHES if self.otherwise else Scope.MODE

    def english(self, say: Wording) -> str:
        rest = f"; if they can't or won't, {nested(self.otherwise, say)}" if self.otherwise else ""
        return f"your opponent must {self.move.english(say)}{rest}"

    def english_after_may(self, say: Wording) -> str:
        return f"({self.english(say)})"

    def russian(self, say: RussianWording) -> str:
        words = f"по выбору противника {self.move.russian(say)}"
        if self.otherwise is None:
            return words
        return f"{words}; если он не может или не хочет, {nested(self.otherwise, say)}"

    def check(self, checker: Checker, words: str) -> None:
        it = checker.it
        checker.effects((self.move,))
        checker.it = it
        checker.options(self.children()[1:], sure=False, keeps_it=True)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.otherwise is not None or self.move.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        move = rewritten(self.move, _from_the_other_side)
        if self.otherwise:
            queue_rest(state, context, Offer(move, None, self.otherwise, "opponent"))
            return
        queue_rest(state, context)
        theirs = context.with_all((move,), (), context.it)
        theirs.seat = 1 - context.seat
        state.pending.append(Resolve(theirs))


def _from_the_other_side(part: object) -> object:
    if isinstance(part, Selector | Placed) and part.side:
        return replace(part, side=OTHER_SIDE[part.side])
    return None


def _build(game: Vocabulary, move: Effect, otherwise: Effect | None = None) -> Effect | None:
    return OpponentMoves(move, otherwise) if isinstance(move, Move | Push) else None


SPEC = NodeSpec(
    node=OpponentMoves,
    tag="opponent moves",
    fields={"move": Effect, "otherwise": Effect | None},
    grammar=on_a_grid(
        [
            Rule(
                "mode",
                _build,
                en="your opponent must <move:action> [; if they can't or won't , <otherwise:mode>]",
                ru="по выбору =противника <move:action> "
                "[; если он не может или не хочет , <otherwise:mode>]",
            )
        ]
    ),
    examples=[
        "Your opponent must move target enemy creature to an empty cell.",
        "Your opponent must push each enemy creature 1 cell away; if they can't or won't, "
        "close this.",
    ],
)
