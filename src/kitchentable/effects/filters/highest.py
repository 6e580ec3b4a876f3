"""Target creature with the highest strike. Any that tie all fit."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker, a_stat
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    Described,
    check_stat,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import picked
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector, Who, owned_by
from kitchentable.cards.language.spec import NodeSpec, Rule, Stat
from kitchentable.cards.language.vocabulary import (
    STRIKE,
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import matching, stat_seen
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Highest(Filter):
    stat: Stat
    lowest: bool = False

    def english(self, say: Wording, plural: bool) -> str:
        return f"with the {'lowest' if self.lowest else 'highest'} {say.term(self.stat)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{say.words['stats'][self.stat][2]} {'ниже' if self.lowest else 'выше'} всех"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        check_has_stat(checker, group, self.stat)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.having(self.stat)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return piece.kind in self.fitting(piece.card.vocabulary)

    def admits_among(
        self, state: CardState, context: Context, piece: Piece, group: Selector
    ) -> bool:
        rivals = matching(state, _unranked(group), context.seat, context.source, False, context)
        values = [
            stat_seen(one, self.stat, context) for one in rivals if self.admits(state, context, one)
        ]
        best = min(values, default=0) if self.lowest else max(values, default=0)
        return self.admits(state, context, piece) and stat_seen(piece, self.stat, context) == best

    @property
    def needs_play(self) -> bool:
        return True


def _unranked(group: Selector) -> Selector:
    filters = tuple([one for one in group.filters if not isinstance(one, Highest)])
    return replace(
        group, pick="each", filters=filters, members=tuple(map(_unranked, group.members))
    )


def check_has_stat(checker: Checker, group: Selector, stat: str) -> None:
    game = checker.vocabulary
    if not group.kinds & game.having(stat):
        types, able = checker.named(group.kinds), checker.named(game.having(stat))
        term = a_stat(game.term(stat))
        checker.refuse(Reason("check.impossible_stat", types=types, stat=term, able=able))


def _build(game: Vocabulary, stat: str, lowest: bool) -> Highest:
    check_stat(game, stat)
    return Highest(stat, lowest)


def _strongest(game: Vocabulary, lowest: bool) -> Highest:
    return _build(game, STRIKE if game.strengths else game.stats[0], lowest)


def _the(
    game: Vocabulary, described: Described, span: Span, player: Who = "everyone"
) -> Selector | None:
    """Its player chooses among any that tie."""
    cards = owned_by(picked(game, span, described._replace(listed=False)), player)
    if not any(isinstance(one, Highest) for one in cards.filters):
        return None
    head = span.first("NOUN") or span.first("class")
    several = head and span.agrees_at(head, "plur") and not span.agrees_at(head, "sing")
    if several:
        return replace(cards, pick="each") if player == "everyone" else None
    return cards


SPEC = NodeSpec(
    node=Highest,
    tag="highest",
    fields={"stat": Stat, "lowest": bool},
    grammar=[
        Rule(
            "trait",
            _build,
            en="[the] <lowest:rank> <STAT>",
            ru=["[запасом] <STAT> <lowest:than_all>", "<lowest:rank> [запасом] <STAT>"],
        ),
        Rule(
            "rank",
            False,
            en="highest|most|greatest|largest|biggest",
            ru="=наибольшим|=наибольшей|=наибольшими|максимальный|самый (большой|высокий)",
        ),
        Rule(
            "rank",
            True,
            en="lowest|least|smallest|fewest",
            ru="=наименьшим|=наименьшей|=наименьшими|минимальный|самый (маленький|низкий)",
        ),
        Rule("than_all", False, ru="(=выше|=больше) =всех"),
        Rule("than_all", True, ru="(=ниже|=меньше) =всех"),
        Rule("adjective", _build, en="<lowest:rank> <STAT>", borrowed=True),
        Rule("adjective", _strongest, en="<lowest:weakest>", ru="<lowest:weakest>", borrowed=True),
        Rule("weakest", True, en="weakest", ru="самый слабый", borrowed=True),
        Rule(
            "weakest",
            False,
            en="strongest",
            ru="самый сильный",
            borrowed=True,
        ),
        Rule(
            "adjective",
            Highest("cost"),
            en="most expensive|costliest|highest-cost",
            ru="самый дорогой",
            borrowed=True,
        ),
        Rule(
            "adjective",
            Highest("cost", lowest=True),
            en="cheapest|least expensive|lowest-cost",
            ru="самый дешёвый",
            borrowed=True,
        ),
        Rule("chosen", _the, en="(the|<player:whose>) <described>", with_span=True, penalty=-1),
    ],
    examples=[
        "Close the enemy creature with the highest life.",
        "Close each creature with the lowest cost.",
        "Закройте каждое существо с наибольшей стоимостью.",
        "Закройте каждое существо с наименьшей стоимостью.",
    ],
)
