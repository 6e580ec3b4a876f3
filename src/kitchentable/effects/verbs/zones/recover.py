"""Return a creature from your graveyard to your hand, or revive one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, OnCards
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import AboutEffect, queue_rest
from kitchentable.effects.selectors import card_fits, card_out_of_play
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import picking_more
from kitchentable.effects.verbs.zones.return_ import Return, check_revival
from kitchentable.effects.zones import take_from_graveyard

Destination: TypeAlias = Literal["hand", "play"]


@dataclass(frozen=True)
class Recover(OnCards):
    to: Destination = "hand"

    def english(self, say: Wording) -> str:
        cards = f"{say.in_pile(self.target)} from your {say.term('graveyard')}"
        return f"revive {cards}" if self.to == "play" else f"return {cards} to your hand"

    def russian(self, say: RussianWording) -> str:
        cards = f"{say.in_pile(self.target)} {say.zone('graveyard')[2]}"
        return f"воскресите {cards}" if self.to == "play" else f"верните {cards} в руку"

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.target, words)
        if self.target.side == "enemy":
            checker.refuse(checker.vocabulary.in_dialect(Reason("recover.enemy_card")))
        if self.to == "play":
            check_revival(checker, self.target, words)
        checker.forget_it("pronoun.in_hand" if self.to == "hand" else "pronoun.revived")

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, target=picking_more(self.target, times))

    def options(self, state: CardState, context: Context) -> list[Card]:
        wanted = context.card.reach(self)
        seat, source = context.seat, context.source
        buried = state.sides[seat].graveyard
        cards = [card for card in buried if card_fits(state, card, wanted, seat, source, context)]
        if self.target.other and card_out_of_play(state, context) in cards:
            cards.remove(context.card)
        return cards if self.to == "hand" else [card for card in cards if state.admits(card)]

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.options(state, context))

    def run(self, state: CardState, context: Context) -> None:
        cards, wanted = self.options(state, context), self.target
        if wanted.pick == "target" and len(cards) > wanted.count and len(set(cards)) > 1:
            state.pending.append(ChooseFromGraveyard(context.seat, context))
            return
        if wanted.pick == "random" and len(cards) > wanted.count:
            cards = state.chance.shuffled(cards)
            state.emit_reveal("luck", surprise=True, card=context.card.name)
        queue_rest(state, context)
        for card in cards if wanted.pick in ("each", "all") else cards[: wanted.count]:
            take_from_graveyard(state, context.seat, card, self.to)


class ChooseFromGraveyard(AboutEffect):
    tag = "recover"

    def actions(self, state: CardState) -> list[Action]:
        cards = dict.fromkeys(self.effect.options(state, self.context))
        return [("recover", card.name) for card in cards]

    def answer(self, state: CardState, action: Action) -> None:
        wanted, to = self.effect.target, self.effect.to
        more = [Recover(replace(wanted, count=wanted.count - 1), to)] if wanted.count > 1 else []
        queue_rest(state, self.context, *more)
        take_from_graveyard(state, self.seat, state.catalogue.cards[str(action[1])], to)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.recover" if self.effect.to == "hand" else "do.revive", card=action[1])


def _to_hand(game: Vocabulary, cards: Selector) -> Effect:
    return Recover(cards) if cards.nouns else Return(cards, "hand")


def _to_play(game: Vocabulary, cards: Selector) -> Effect:
    return Recover(cards, "play") if cards.nouns else Return(cards, "play")


SPEC = NodeSpec(
    node=Recover,
    tag="recover",
    fields={"target": Selector, "to": Destination},
    grammar=[
        Rule(
            "action",
            _to_hand,
            en="(return|put) <cards:selector> <_from_your_graveyard> (<_to_your_hand>|to hand)",
            ru=[
                "верните <cards:selector> <_from_your_graveyard> <_to_your_hand>",
                "верните <_to_your_hand> <cards:selector> <_from_your_graveyard>",
            ],
            needs=has_decks,
        ),
        Rule(
            "action",
            _to_play,
            en=[
                "(revive|resurrect) <cards:selector> [<_from_your_graveyard>]",
                "(return|put) <cards:selector> <_from_your_graveyard> <_into_play>",
            ],
            ru=[
                "воскресите <cards:selector> [<_from_your_graveyard>]",
                "верните <cards:selector> <_from_your_graveyard> <_into_play>",
            ],
            needs=has_decks,
        ),
    ],
    examples=[
        "Return a creature from your graveyard to your hand.",
        "Return two creatures from your graveyard to play.",
        "Put a creature card from your graveyard into your hand.",
        "Put a creature card from your graveyard onto the battlefield.",
        "Revive a random creature.",
    ],
    steps=[Record(ChooseFromGraveyard, seat=int, context=Context)],
)
