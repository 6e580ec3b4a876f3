"""Each creature that attacked this turn. For each spell you played this turn."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import ANY, merged
from kitchentable.cards.language.grammar.history import OF_CARDS
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class ThisTurn(Filter):
    event: str
    denies: bool = False
    by_this: bool = False
    """It is this card that dealt the damage."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.event == t.PLAYED:
            return "played this turn"
        did = OF_CARDS[self.event].english(self.denies, plural)
        return f"that {did}{' from this' * self.by_this} this turn"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.event == t.PLAYED:
            return "из разыгранных в этом ходу"
        did = OF_CARDS[self.event].in_russian(self.denies, "p")
        return f"из тех, что {did}{' от этой карты' * self.by_this} в этом ходу"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if self.counted_from and not checker.counting:
            checker.refuse(Reason("condition.only_counted", words=excerpt(words)))
        able = checker.vocabulary.events.get(self.event)
        if able and not able & group.kinds:
            types, allowed = checker.named(group.kinds), checker.named(able)
            checker.refuse(
                Reason("check.wrong_type", words=excerpt(words), types=types, allowed=allowed)
            )

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        for one in state.history:
            if (
                one.kind == self.event
                and one.subject == piece.id
                and (not self.by_this or one.other == context.source)
            ):
                return not self.denies
        return self.denies

    @property
    def recalls(self) -> tuple[str, ...]:
        return (self.event,)

    @property
    def counted_from(self) -> str:
        return self.event if self.event in (t.DIES, t.PLAYED) else ""


def _build(game: Vocabulary, did: tuple[str, bool], span: Span) -> ThisTurn | None:
    event, denies = did
    by_this = span.has("this")
    if (by_this and event != t.WOUNDED) or (denies and event == t.DIES):
        return None
    return ThisTurn(event, denies, by_this)


def _played(game: Vocabulary, player: Who = "everyone") -> Selector:
    return owned_by(merged(ANY, ThisTurn(t.PLAYED)), player)


SPEC = NodeSpec(
    node=ThisTurn,
    tag="this turn",
    fields={"event": str, "denies": bool, "by_this": bool},
    grammar=[
        Rule(
            "qualifier",
            _build,
            en="(that|which|who) [have] <did:card_did> [(from|by) <_:this>] <_this_turn>",
            ru=[
                "(из тех , что|[,] который) <did:card_did> [от <_:this>] <_this_turn>",
                "[,] который <_this_turn> <did:card_did> [от <_:this>]",
                "[,] <did:card_did/PRTF> [от <_:this>] <_this_turn>",
            ],
            with_span=True,
        ),
        Rule(
            "qualifier",
            ThisTurn(t.WOUNDED, by_this=True),
            en="(dealt damage|damaged|wounded) by <_:this> <_this_turn>",
            borrowed=True,
        ),
        Rule(
            "qualifier",
            _played,
            en="[that] [<player:has_done>|=was|were] (played|cast) <_this_turn>",
            ru=[
                "(из|[,]) разыгранных [<player:has_done>] <_this_turn>",
                "[,] который <player:has_done> разыграли <_this_turn>",
            ],
            needs=has_decks,
        ),
    ],
    examples=[
        "Close each creature that did not attack this turn.",
        "If you have no spells played this turn, close this.",
    ],
)
