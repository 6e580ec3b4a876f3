"""Each creature other than it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    ANY,
    Trait,
)
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import last_known
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class OtherThan(Filter):
    card: Selector
    """One that needs no choice. For this card, a selector has `other`."""

    def english(self, say: Wording, plural: bool) -> str:
        return f"other than {say.selector(self.card)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"помимо {say.selector(self.card, GENITIVE)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        check_reference(checker, self.card, words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return all(other.id != piece.id for other in select(state, self.card, context))

    @property
    def needs_play(self) -> bool:
        return True


def check_reference(checker: Checker, card: Selector, words: str) -> None:
    """A card that others are compared with, which may have left play."""
    if card != IT or checker.it.kinds or not checker.it.was_named:
        checker.selector(card, checker.in_play, words)


def referred_to(state: CardState, card: Selector, context: Context) -> list[Piece]:
    """As it is, or as it last was."""
    found = select(state, card, context)
    if found or card not in (THIS, IT):
        return found
    gone = last_known(state, (context.source,) if card == THIS else context.it)
    return [piece for piece in gone if not piece.hidden]


def other_than_it(game: Vocabulary, cards: Selector) -> Selector:
    """With its "other" reckoned from the card that was last picked, and not from this one."""
    return with_filter(replace(cards, other=False), OtherThan(IT), game) if cards.other else cards


def _build(game: Vocabulary, card: Selector) -> Trait | None:
    if card == THIS:
        return replace(ANY, other=True)
    return OtherThan(card) if not card.nouns or Wording(game).leader(card) else None


SPEC = NodeSpec(
    node=OtherThan,
    tag="other than",
    fields={"card": Selector},
    grammar=[
        Rule(
            "_except",
            en="other than|[,] (except [for]|but|besides|apart from|excluding)",
            ru="[,] (помимо|кроме|за исключением)",
        ),
        Rule(
            "qualifier",
            _build,
            en="<_except> (<card:known>|<card:owned>)",
            ru="<_except> (<card:known>|<card:owned_leader>) [,]",
        ),
        Rule("qualifier", replace(ANY, other=True), ru="<_except> (=этого|=этой) [,]", penalty=1),
        Rule(
            "owned_leader",
            lambda game, group: replace(group, pick="all") if group.side or group.player else None,
            ru="<group>",
            borrowed=True,
        ),
    ],
    examples=["Close target creature. Close each creature other than it."],
)
