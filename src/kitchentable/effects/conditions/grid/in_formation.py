"""If this is in formation."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import REFRESH_ON_BOARD, Condition
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import Keyword, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.grid.formed import FORMATION, is_in_formation
from kitchentable.effects.grid.field import is_about_this, own_parts
from kitchentable.effects.referents import last_known
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class InFormation(Condition):
    def english(self, say: Wording) -> str:
        return "this is in formation"

    def russian(self, say: RussianWording) -> str:
        return "эта карта стоит в строю"

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def holds(self, state: CardState, context: Context) -> bool:
        return any(is_in_formation(state, one) for one in last_known(state, (context.source,)))

    def selectors(self) -> tuple[Selector, ...]:
        return (THIS,)

    @property
    def refresh_level(self) -> int:
        return REFRESH_ON_BOARD

    @property
    def looks_back(self) -> bool:
        return True


@dataclass(frozen=True)
class Heading(InFormation):
    """While a text is being read: "Formation:", which gives its card the keyword too."""


def _with_the_keyword(text: Text, kind: str, game: Vocabulary) -> Text:
    if not game.has_grid or Heading() not in own_parts(text):
        return text
    return replace(
        text,
        keywords=tuple(dict.fromkeys((*text.keywords, Keyword(FORMATION)))),
        statics=rewritten(text.statics, _plain),
        abilities=rewritten(text.abilities, _plain),
    )


def _plain(part: object) -> InFormation | None:
    return InFormation() if part == Heading() else None


_RULES = [
    Rule(
        "condition",
        InFormation(),
        en="<_:this> (is|stands) in formation",
        ru="<_:this> [стоит|находится] в =строю",
        penalty=-1,
    ),
    Rule(
        "condition",
        lambda game, span: InFormation() if is_about_this(span) else None,
        en="in formation",
        ru="[стоит|находится] в =строю",
        with_span=True,
    ),
    Rule("heading", Heading(), en="formation", ru="=строй"),
]

SPEC = NodeSpec(
    node=InFormation,
    tag="in formation",
    fields={},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["If this is in formation, destroy this; otherwise close this."],
    revise=_with_the_keyword,
)
