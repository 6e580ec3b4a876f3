"""Discard a card, by choice or at random. Costs and hand limits share its question, in zones.py."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.languages import keys_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.data.context import Context
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.referents import seats_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb
from kitchentable.effects.verbs.zones.take import Take
from kitchentable.effects.zones import DiscardCards


@dataclass(frozen=True)
class Discard(PlayerVerb):
    random: bool = False

    def english_clause(self, say: Wording) -> Clause:
        cards = say.amount(self.amount, "card") + " at random" * self.random
        return Clause("discard", "discards", cards)

    def russian_clause(self, say: RussianWording) -> Clause:
        cards = say.amount(self.amount, "card") + " наугад" * self.random
        return Clause("сбросьте", "сбрасывает", cards)

    @property
    def is_a_cost(self) -> bool:
        return self.who == "you"

    def can_pay(self, state: CardState, context: Context) -> bool:
        amount, seats = self.amount.evaluate(state, context), seats_of(state, context, self.who)
        return all(self.is_possible(state, seat, amount) for seat in seats)

    def face_up(self, vocabulary: Vocabulary) -> Effect:
        if self != Discard("you", ONE):
            return self
        return Take("you", "discard", any_card(vocabulary), ONE, False, "hand", "you", None)

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return len(state.sides[seat].hand) >= amount

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        return min(amount, len(state.sides[seat].hand))

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        state.pending += [DiscardCards(seat, amount, self.random) for seat in reversed(seats)]


def _after_drawing(game: Vocabulary, amount: Amount, span: Span) -> Discard | None:
    """As in "Draw 3 cards, then discard 1" and "Each player discards 1"."""
    drawn = any(
        word.stem == "draw" or "взять" in keys_of(word.text, word.stem, span.sentence.language)
        for word in span.sentence.words[: span.start]
    )
    by_another = span.begins_with("3per") or span.follows("must", "opponent")
    from_hand = span.sentence.language == "en" and by_another and not span.earlier("taking")
    return Discard("you", amount) if drawn or from_hand else None


SPEC = NodeSpec(
    node=Discard,
    tag="discard",
    fields={"who": Who, "amount": Amount, "random": bool},
    grammar=[
        Rule(
            "player_action",
            lambda game, amount=ONE: Discard("you", amount),
            en="discard <amount> card",
            ru="сбросьте [<amount>] [любую] карту [(из|с) [вашей] руки] [(на|по) [=свой|=своему] "
            "выбор]",
            needs=has_decks,
        ),
        Rule(
            "player_action",
            lambda game, amount=ONE: Discard("you", amount, random=True),
            en="discard <amount> (card at random|random card)",
            ru="сбросьте [<amount>] (карту наугад|случайную карту)",
            needs=has_decks,
        ),
        Rule(
            "player_action",
            _after_drawing,
            en="discard <amount:bare_amount>",
            ru="сбросьте <amount:bare_amount>",
            needs=has_decks,
            borrowed=True,
            with_span=True,
        ),
    ],
    examples=[
        "Discard a card.",
        "Each opponent discards a card at random.",
        "Discard 2 random cards.",
    ],
)
