"""Return target creature to its owner's hand. "This" or "it" may be in the graveyard by then."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import ATTACHED, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.context import Context
from kitchentable.effects.deaths import remove
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.zones import send_back, take_from_graveyard

Destination: TypeAlias = Literal["hand", "deck", "play"]


@dataclass(frozen=True)
class Return(PieceVerb):
    to: Destination
    """Only a card in the graveyard returns to play."""

    def english(self, say: Wording) -> str:
        target = say.selector(self.target)
        if self.to == "play":
            return f"revive {target}"
        if say.is_plural(self.target):
            return f"return {target} to their owners' {self.to}s"
        return f"return {target} to its owner's {self.to}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, ACCUSATIVE)
        if self.to == "play":
            return f"воскресите {target}"
        return f"верните {target} в {'руку' if self.to == 'hand' else 'колоду'} владельца"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.RETURNS

    @property
    def commutes(self) -> bool:
        return self.to == "hand" and not self.target.nouns

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words, from_graveyard=self.to != "play")
        if self.to == "play":
            check_revival(checker, self.target, words)
        if self.target.nouns:
            checker.forget_it("pronoun.left_play")

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool((pieces and self.to != "play") or self._in_graveyard(state, context))

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.id >= state.players and self.to != "play":
                remove(state, piece)
                state.unsettled = True  # Something may have been attached to it.
                state.note("vanish" if piece.card.token else f"to_{self.to}", piece)
                if not piece.card.token:
                    send_back(state, piece.seat, piece.card, self.to)

    def miss(self, state: CardState, context: Context) -> None:
        if found := self._in_graveyard(state, context):
            take_from_graveyard(state, found[0], found[1], self.to)

    def _in_graveyard(self, state: CardState, context: Context) -> tuple[int, Card] | None:
        """The owner and card of a "this" or an "it" that lies there."""
        this, dead = self.target == THIS, context.dead
        meant = (context.source,) if this else context.it if self.target.pick == "it" else ()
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


SPEC = NodeSpec(
    node=Return,
    tag="return",
    fields={"target": Selector, "to": Destination},
    grammar=[
        Rule(
            "action",
            '"return" selector "to its owner\'s hand"',
            lambda game, target: Return(target, "hand"),
        ),
        Rule(
            "action",
            '"return" selector "to its owner\'s deck"',
            lambda game, target: Return(target, "deck"),
        ),
    ],
    examples=["Return target creature to its owner's hand.", "Return this to its owner's deck."],
    needs={"return": lambda game: game.has_decks},
    spellings={
        "to its owner's deck": ["to their owner's deck", "to their owners' decks"],
        "to its owner's hand": ["to their owner's hand", "to their owners' hands", "to hand"],
    },
)
