"""This turn you may play one creature with cost 2 or less for free (H40).

It is kept as a `Lasting` on its player's leader.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting
from kitchentable.effects.filters.named import Called
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.piles.moving import followed
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import card_fits
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Permit(Effect):
    cards: Selector
    """With "it", a card of that name."""
    less: int | None = None
    """None for free."""

    def english(self, say: Wording) -> str:
        card = f"one {say.group(self.cards, 1)}" if self.cards.nouns else "it"
        price = "free" if self.less is None else f"{self.less} less"
        return f"this turn you are allowed to play {card} for {price}"

    def english_after_may(self, say: Wording) -> str:
        return f"({self.english(say)})"

    def russian(self, say: RussianWording) -> str:
        card = say.group(self.cards, ACCUSATIVE) if self.cards.nouns else "ту же карту"
        price = "бесплатно" if self.less is None else f"на {self.less} дешевле"
        return f"в этом ходу разрешается разыграть {card} {price}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,)

    def check(self, checker: Checker, words: str) -> None:
        if self.cards.nouns:
            checker.pile(self.cards, words)
        elif not checker.it.zone:
            checker.refuse(Reason("pronoun.nothing_named", words=excerpt(words)))
        if self.less == 0:
            checker.does_nothing(words)

    @property
    def changes_prices(self) -> bool:
        return True

    @property
    def lasts_one_card(self) -> bool:
        return True

    @property
    def waives_price(self) -> bool:
        return self.less is None

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        leader, nothing = state.pieces[context.seat], Boost((0,) * len(context.card.stats))
        for cards in self._described(state, context):
            own = context.with_all((replace(self, cards=cards),), (), context.it)
            lasting = Lasting(own, state.turn, nothing, (), True)
            set_lasting(state, leader, (*leader.lasting, lasting))
            state.emit("discount", card=context.card.name)

    def _described(self, state: CardState, context: Context) -> list[Selector]:
        if self.cards.nouns:
            return [self.cards]
        card = any_card(context.card.vocabulary)
        names = [place.name for place in followed(state, context, IT) if place.name]
        return [replace(card, pick="each", filters=(Called(name),)) for name in names]

    def surcharge_on(self, state: CardState, context: Context, card: Any) -> int:
        if not card_fits(state, card, self.cards, context.seat, context.source, context):
            return 0
        return -(MOST_AMOUNT if self.less is None else self.less)


SPEC = NodeSpec(
    node=Permit,
    tag="permit",
    fields={"cards": Selector, "less": int | None},
    grammar=[
        Rule(
            "clause",
            Permit,
            en="this turn you are allowed to play (one <cards:group>|<cards:only_it>) "
            "for (free|<less:NUMBER> less)",
            ru="в этом ходу разрешается разыграть (<cards:group>|<cards:only_it>) "
            "(бесплатно|на <less:NUMBER> дешевле)",
            needs=has_glossary,
        ),
        Rule("only_it", IT, en="it", ru="та же карта", needs=has_glossary),
    ],
    examples=[
        "This turn you are allowed to play one creature with cost 2 or less for free.",
        "Draw a card face up. This turn you are allowed to play it for 2 less.",
    ],
)
