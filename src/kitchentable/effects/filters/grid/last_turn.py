"""Each creature that did not move in your opponent's last turn."""

from dataclasses import dataclass
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.history import OF_CARDS
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition, Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.happened import Did
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import field_of, is_about_this, on_a_grid
from kitchentable.effects.state import CardState

LAST_TURN = "last turn"
"""It is among the events that are recalled if the history of each player's last turn is kept."""


@dataclass(frozen=True)
class LastTurn(Filter):
    event: str
    denies: bool
    yours: bool

    def english(self, say: Wording, plural: bool) -> str:
        whose = "your" if self.yours else "your opponent's"
        return f"that {OF_CARDS[self.event].english(self.denies, plural)} in {whose} last turn"

    def russian(self, say: RussianWording, plural: bool) -> str:
        turn = "ваш прошлый ход" if self.yours else "прошлый ход противника"
        return f"из тех, что {OF_CARDS[self.event].in_russian(self.denies, 'p')} в {turn}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """Any card in play has a past."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        seat, turns = context.seat if self.yours else 1 - context.seat, field_of(state).last_turns
        events = turns[seat] if turns else ()
        return any((e.kind, e.subject) == (self.event, piece.id) for e in events) is not self.denies

    @property
    def recalls(self) -> tuple[str, ...]:
        return self.event, LAST_TURN

    @property
    def needs_play(self) -> bool:
        return True


def _build(game: Vocabulary, did: Did, yours: bool) -> LastTurn | None:
    return None if did[0] == t.DIES else LastTurn(*did, yours)


def _tested(game: Vocabulary, span: Span, **parts: Any) -> Condition | None:
    subject = parts.pop("subject", THIS if is_about_this(span) else None)
    trait = _build(game, **parts)
    return having(game, subject, trait) if subject and trait else None


def _by_itself(game: Vocabulary, span: Span, denies: bool = False) -> Did | None:
    return None if span.begins_with("3per") else (t.MOVES_ITSELF, denies)


_RULES = [
    Rule(
        "qualifier",
        _build,
        en="(that|which|who) <did:card_did> (in|during|on) <yours:last_turn>",
        ru=[
            "(из тех , что|[,] который) <did:card_did> (в|на|за) <yours:last_turn>",
            "[,] <did:card_did/PRTF> (в|на|за) <yours:last_turn>",
        ],
    ),
    Rule(
        "condition",
        _tested,
        en="<subject:one_tested> <did:card_did> (in|during|on) <yours:last_turn>",
        ru="[<subject:one_tested>] <did:card_did> (в|на|за) <yours:last_turn>",
        with_span=True,
    ),
    Rule("last_turn", True, en="your last turn", ru="ваш (прошлый|предыдущий) ход"),
    Rule(
        "last_turn",
        False,
        en="your opponent <_of> last turn",
        ru="(прошлый|предыдущий) ход =противника",
    ),
    Rule(
        "card_did",
        _by_itself,
        ru="[<denies:do_not>] (двигалось|передвигалось|передвинулось|двигавшийся|передвигавшийся)",
        with_span=True,
        needs=is_published,
        penalty=-1,
    ),
    Rule(
        "opening",
        lambda game, side: at(game, side, t.BEFORE_TURN),
        en="just before <side:whose_turn> turn",
        ru="накануне <side:whose_turn>",
    ),
    Rule(
        "opening",
        lambda game, side: at(game, side, t.BEFORE_TURN),
        ru="(до начала|перед началом) <side:whose_turn>",
        needs=is_published,
        penalty=1,
    ),
]

SPEC = NodeSpec(
    node=LastTurn,
    tag="last turn",
    fields={"event": str, "denies": bool, "yours": bool},
    grammar=on_a_grid(_RULES),
    examples=[
        "Close each creature that did not move by itself in your opponent's last turn.",
        "If this did not attack in your last turn, close this.",
    ],
)
