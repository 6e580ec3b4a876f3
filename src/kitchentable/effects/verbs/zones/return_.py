"""Return target creature to its owner's hand. "This" or "it" may be in the graveyard by then."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector, on_side
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.tree import Costs
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.grammar import Some
from kitchentable.effects.piles.moving import card_at, followed
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.removal_verb import ZoneChangeVerb
from kitchentable.effects.verbs.zones import destination
from kitchentable.effects.verbs.zones.put import is_out_of_play
from kitchentable.effects.verbs.zones.take import Take, taking
from kitchentable.effects.zones import send_back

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
    def summons(self) -> bool:
        return self.to == "play"

    @property
    def commutes(self) -> bool:
        return self.to == "hand" and not self.target.nouns

    @property
    def looks_back(self) -> bool:
        return self.target == IT

    @property
    def acts_from(self) -> str:
        return "graveyard" if self.to == "play" and self.target == THIS else ""

    @property
    def way(self) -> str:
        return "revive" if self.acts_from else ""

    @property
    def is_a_cost(self) -> bool:
        return self.to != "play" and (self.target == THIS or self.target.side == "friendly")

    def check(self, checker: Checker, words: str) -> None:
        if self.target == IT and checker.it.zone:
            self._out_of_play().check(checker, words)
            return
        was_dead, kinds = is_out_of_play(checker, self.target), checker.kinds(self.target)
        super().check(checker, words)
        if self.to == "play":
            check_revival(checker, self.target, words)
        if self.to == "play" and was_dead and (self.target == IT or checker.it.this):
            checker.it = Referent(kinds & checker.in_play, this=checker.it.this)
            checker.this_is_dead &= not checker.it.this

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self._is_in_a_pile(state, context) or super().can_begin(state, context)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces) and self.to != "play"

    def run(self, state: CardState, context: Context) -> None:
        if self._is_in_a_pile(state, context):
            take = self._out_of_play()
            take.run(state, context.with_effects((take, *context.effects[1:])))
        else:
            super().run(state, context)

    def take_out(self, state: CardState, pieces: list[Piece]) -> None:
        if self.to != "play":
            super().take_out(state, pieces)

    def put_away(self, state: CardState, piece: Piece) -> None:
        state.note(f"to_{self.to}", piece)
        send_back(state, piece.owner, piece.card.printed, self.to)

    def _out_of_play(self) -> Take:
        return taking("put", Some(self.target), destination.Destination(self.to))

    def _is_in_a_pile(self, state: CardState, context: Context) -> bool:
        if self.target.nouns or not (places := followed(state, context, self.target)):
            return False
        cards = [card_at(state, place) for place in places if place.name]
        if self.to == "play" and not all(card.mortal for card in cards):
            return False
        return all(card.kind not in context.card.exempt(self) for card in cards)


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


def _as_a_cost(game: Vocabulary, target: Selector) -> Costs | None:
    """A player pays only with their own cards."""
    return Costs(effects=(Return(on_side(target, "friendly"), "hand"),)) if target.nouns else None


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
        Rule(
            "cost",
            _as_a_cost,
            en="return <target:selector> to [your|(its|their) owner <_of>] hand",
            ru="верните <target:selector> в [вашу] руку [владельца]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "action",
            lambda game, target: Return(target, "hand"),
            ru="верните <target:selector> [обратно] (=ему|владельцу|хозяину) в руку",
            needs=has_decks,
            borrowed=True,
        ),
    ],
    examples=[
        "Return target creature to its owner's hand.",
        "Return this to its owner's deck.",
        "Return a friendly creature to your hand.",
    ],
)
