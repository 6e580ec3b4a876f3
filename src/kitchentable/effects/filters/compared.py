"""Each unit with lower AG than this."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.amount import EQUAL
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    check_stat,
    with_stat,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stat
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.highest import check_has_stat
from kitchentable.effects.filters.other_than import check_reference, referred_to
from kitchentable.effects.selectors import stat_seen
from kitchentable.effects.state import CardState

Relation: TypeAlias = Literal["<", "<=", "=", ">=", ">"]
ENGLISH = {
    "<": "less than",
    "<=": "less than or equal to",
    "=": "equal to",
    ">=": "greater than or equal to",
    ">": "greater than",
}
RUSSIAN = {"<": "меньше", "<=": "не больше", "=": "ровно", ">=": "не меньше", ">": "больше"}


def stands_in(relation: str, value: int, other: int) -> bool:
    return ("<" if value < other else ">" if value > other else "=") in relation


@dataclass(frozen=True)
class Compared(Filter):
    """With the same number of another card."""

    stat: Stat
    relation: Relation
    card: Selector

    def english(self, say: Wording, plural: bool) -> str:
        named = say.selector(self.card)
        other = {"this": "this card's", "it": "its"}.get(named, f"{named}'s")
        return f"with {say.term(self.stat)} {ENGLISH[self.relation]} {other}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        than = " как" if self.relation == "=" else ", чем"
        stat, other = say.words["stats"][self.stat][2], say.selector(self.card, GENITIVE)
        return f"{stat} {RUSSIAN[self.relation]}{than} у {other}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        check_has_stat(checker, group, self.stat)
        check_reference(checker, self.card, words)
        if kinds := checker.kinds(self.card):
            check_has_stat(checker, replace(self.card, kinds=kinds), self.stat)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.having(self.stat)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        own, others = stat_seen(piece, self.stat, context), referred_to(state, self.card, context)
        return any(
            stands_in(self.relation, own, stat_seen(one, self.stat, context)) for one in others
        )

    @property
    def looks_back(self) -> bool:
        return True


def _build(game: Vocabulary, stat: str, relation: Relation, card: Selector) -> Compared:
    check_stat(game, stat)
    return Compared(stat, relation, card)


def _with_a_value(game: Vocabulary, stat: str, relation: Relation) -> Selector | None:
    """It becomes "with cost X or less, where X is…"."""
    bounds = {"<=": Bound(EQUAL, "less"), "=": Bound(EQUAL), ">=": Bound(EQUAL, "more")}
    return with_stat(game, stat, bounds[relation]) if relation in bounds else None


def _than_unsaid(game: Vocabulary, stat: str, relation: Relation, span: Span) -> Compared | None:
    """It is compared with this card, unless another has been named that it might be."""
    own = [one for one in span.sentence.before("this", span.start) if one.end - one.start > 1]
    nouns = len(span.earlier("NOUN") + span.earlier("class")) - len(own)
    return None if nouns > 1 or span.earlier("it") else _build(game, stat, relation, THIS)


SPEC = NodeSpec(
    node=Compared,
    tag="compared",
    fields={"stat": Stat, "relation": Relation, "card": Selector},
    grammar=[
        Rule(
            "trait",
            _build,
            en=[
                "<STAT> <relation:comparison> (that of <card:known>|<card:whose_number>)",
                "[a] <relation:comparative> <STAT> than (<card:known>|<card:whose_number>)",
            ],
            ru=[
                "[запасом] <STAT> [,] <relation:comparison> [,] [чем|как] у <card:known>",
                "<relation:comparative> [запасом] <STAT> [,] (чем|как|что) [и] у <card:known>",
            ],
        ),
        Rule(
            "trait",
            lambda game, stat, card: _build(game, stat, "=", card),
            en="the same <STAT> as <card:known>",
            borrowed=True,
        ),
        Rule(
            "trait",
            _than_unsaid,
            en="[a] <relation:comparative> <STAT>",
            ru="<relation:comparative> <STAT>",
            with_span=True,
            penalty=1,
        ),
        Rule(
            "trait",
            _with_a_value,
            en="<STAT> <relation:comparison> <_:bare_value>",
            ru="<STAT> [,] <relation:comparison> [,] [чем] <_:bare_value>",
            penalty=2,
        ),
        Rule("whose_number", en="<known> <_of>", borrowed=True),
        Rule("whose_number", IT, en="=its", borrowed=True),
        Rule("comparison", "<", en="(less|lower|smaller) than", ru="=меньше|=ниже", borrowed=True),
        Rule(
            "comparison",
            "<=",
            en="(less|lower) than or equal to|equal to or (less|lower) than|no (more|greater) than",
            ru="не (=больше|=выше|=более)",
            borrowed=True,
        ),
        Rule("comparison", "=", en="equal to", ru="ровно|равный|такой же", borrowed=True),
        Rule(
            "comparison",
            ">=",
            en="(greater|higher|more) than or equal to|equal to or (greater|higher|more) than",
            ru="не (=меньше|=ниже|=менее)",
            borrowed=True,
        ),
        Rule("comparison", ">", en="(greater|higher|more) than", ru="=больше|=выше", borrowed=True),
        Rule(
            "comparative",
            "<",
            en="less|lower|lesser|smaller",
            ru="=меньшим|=меньшей|=меньшими",
            borrowed=True,
        ),
        Rule(
            "comparative",
            ">",
            en="more|greater|higher",
            ru="=большим|=большей|=большими",
            borrowed=True,
        ),
        Rule("comparative", "<=", en="equal or (less|lower|lesser)", borrowed=True),
        Rule("comparative", ">=", en="equal or (more|greater|higher)", borrowed=True),
        Rule("comparative", "=", ru="(такой|тот) же", borrowed=True),
    ],
    examples=[
        "Close each creature with life less than or equal to this card's.",
        "Close each creature with cost equal to that of this.",
    ],
)
