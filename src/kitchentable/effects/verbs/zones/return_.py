"""Return target creature to its owner's hand. "This" or "it" may be in the graveyard by then."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import meant_by
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.removal_verb import ZoneChangeVerb
from kitchentable.effects.zones import send_back, take_from_graveyard

Destination: TypeAlias = Literal["hand", "deck", "play"]


@dataclass(frozen=True)
class Return(ZoneChangeVerb):
    to: Destination
    """Only a card in the graveyard returns to play."""

    def english(self, say: Wording) -> str:
        target = say.selector(self.target)
        if self.to == "play":
            return f"revive {target}"
        return f"return {target} to {say.owners(self.target, self.to)}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, ACCUSATIVE)
        if self.to == "play":
            return f"воскресите {target}"
        return f"верните {target} в {'руку' if self.to == 'hand' else 'колоду'} владельца"

    @property
    def finds_dead(self) -> bool:
        return True

    @property
    def commutes(self) -> bool:
        return self.to == "hand" and not self.target.nouns

    def check(self, checker: Checker, words: str) -> None:
        super().check(checker, words)
        if self.to == "play":
            check_revival(checker, self.target, words)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool((pieces and self.to != "play") or self._in_graveyard(state, context))

    def take_out(self, state: CardState, pieces: list[Piece]) -> None:
        if self.to != "play":
            super().take_out(state, pieces)

    def put_away(self, state: CardState, piece: Piece) -> None:
        state.note(f"to_{self.to}", piece)
        send_back(state, piece.owner, piece.card.printed, self.to)

    def miss(self, state: CardState, context: Context) -> None:
        if found := self._in_graveyard(state, context):
            take_from_graveyard(state, found[0], found[1], self.to)

    def _in_graveyard(self, state: CardState, context: Context) -> tuple[int, Card] | None:
        """The owner and card of a "this" or an "it" that lies there."""
        this, dead = self.target == THIS, context.dead
        meant = (
            (context.source,)
            if this
            else meant_by(self.target, context)
            if self.target.pick == "it"
            else ()
        )
        if dead and dead.id in meant:
            seat, card, others = dead.seat, state.catalogue.cards[dead.name], dead.beneath
        elif this and context.card.instant:
            seat, card, others = context.seat, context.card, 0
        else:
            return None
        if context.card.has_exemptions and card.kind in context.card.exempt(self):
            return None
        return (seat, card) if state.sides[seat].graveyard.count(card) > others else None


def check_revival(checker: Checker, cards: Selector, words: str) -> None:
    able, kinds = checker.vocabulary.living() & checker.playable, checker.kinds(cards)
    if cards == ATTACHED:
        checker.refuse(Reason("revive.attached", words=excerpt(words)))
    elif not kinds <= able and (cards.nouns or not kinds & able):
        checker.refuse(Reason("revive.wrong_type", words=excerpt(words), types=checker.named(able)))


def _to_your_hand(game: Vocabulary, target: Selector, span: Span) -> Return:
    """An "it" that may be the enemy's goes to the enemy's hand."""
    another = not target.kinds and (span.earlier("noun") or span.earlier("SIZE"))
    own = target == THIS or (target == IT and not another)
    if target.side != "friendly" and not own:
        raise Mistake("return.not_your_card")
    return Return(target, "hand")


SPEC = NodeSpec(
    node=Return,
    tag="return",
    fields={"target": Selector, "to": Destination},
    grammar=[
        Rule(
            "action",
            Return,
            en="return <target:selector> to <to:owners_zone>",
            ru="верните <target:selector> в <to:owners_zone>",
            needs=has_decks,
        ),
        Rule(
            "owners_zone", "hand", en="(its|their) owner <_of> hand|hand", ru="руку [его] владельца"
        ),
        Rule("owners_zone", "deck", en="(its|their) owner <_of> deck", ru="колоду [его] владельца"),
        Rule(
            "action",
            _to_your_hand,
            en="return <target:selector> to your hand",
            ru="верните <target:selector> <_to_your_hand>",
            needs=has_decks,
            borrowed=True,
            with_span=True,
        ),
    ],
    examples=[
        "Return target creature to its owner's hand.",
        "Return this to its owner's deck.",
        "Return a friendly creature to your hand.",
    ],
)
