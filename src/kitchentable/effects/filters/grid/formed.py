"""Each creature in formation with this."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import Condition, Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import THIS, Bound, Cards, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.has import SOME, Has
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.other_than import check_reference
from kitchentable.effects.grid.field import OFF_GRID, cell_of, field_of, is_about_this
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change

FORMATION = "Formation"


def are_formed(state: CardState, one: Piece, other: Piece) -> bool:
    """B41. One that has just died is where it last stood."""
    if one.seat != other.seat or one.hidden or other.hidden:
        return False
    if FORMATION not in one.keywords or FORMATION not in other.keywords:
        return False
    start, end = cell_of(state, one.id), cell_of(state, other.id)
    return OFF_GRID not in (start, end) and field_of(state).grid.distance[start][end] == 1


def is_in_formation(state: CardState, piece: Piece) -> bool:
    return any(are_formed(state, piece, other) for other in state.pieces.values())


@dataclass(frozen=True)
class Formed(Filter):
    card: Selector | None = None
    """With none, it is with any."""

    def english(self, say: Wording, plural: bool) -> str:
        return f"in formation with {say.selector(self.card)}" if self.card else "in formation"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.card is None:
            return "в строю"
        return f"в том же строю, что и {say.selector(self.card, NOMINATIVE)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if self.card and self.card != THIS:
            check_reference(checker, self.card, words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        if self.card is None:
            return is_in_formation(state, piece)
        ids = (context.source,) if self.card == THIS else meant_by(self.card, context)
        return any(are_formed(state, piece, one) for one in last_known(state, ids))

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return self.card is not None


def _with(game: Vocabulary, card: Selector) -> Formed | None:
    return None if card.nouns else Formed(card)


def _while_they_are(game: Vocabulary, group: Selector, said: Change, formed: Formed) -> Change:
    return replace(said, target=replace(with_filter(group, formed, game), pick="all"))


def _stands_with(
    game: Vocabulary, span: Span, group: Selector, bound: Bound = SOME
) -> Condition | None:
    if not span.has("this") and not is_about_this(span):
        return None
    return Has(Cards(with_filter(group, Formed(THIS), game)), bound)


_RULES = [
    Rule("formed", Formed(), en="in formation", ru="в =строю"),
    Rule(
        "formed",
        _with,
        en="in formation with <card:known>",
        ru=[
            "в том же =строю , что и <card:known>",
            "в =строю (с|со) <card:known>",
            "(с|со) <card:known> в =строю",
        ],
    ),
    Rule(
        "qualifier",
        en="[[that|which|who] (is|stands|standing|stood)] <formed>",
        ru=["<formed>", "[,] (стоящий|находящийся|который стоит) <formed> [,]"],
    ),
    Rule(
        "condition",
        _stands_with,
        en="[<_:this> (is|stands)] in formation with <bound:at_least> <group>",
        ru="[[<_:this>|он|она|оно] (стоит|находится)] в =строю (с|со) [<bound:at_least>] <group>",
        with_span=True,
    ),
    Rule(
        "mode",
        _while_they_are,
        ru="<group/plur> <said:predicates> [,] пока (=они [стоят]|=стоят) <formed>",
        penalty=-2,
    ),
]

SPEC = NodeSpec(
    node=Formed,
    tag="formed",
    fields={"card": Selector | None},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["If there are no creatures in formation with this, close this."],
)
