"""If you are holding a Dragon. A hand is secret, so the card is shown."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import (
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import Context
from kitchentable.effects.secrets import by_name
from kitchentable.effects.selectors import card_fits
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Holding(Condition):
    group: Selector

    def english(self, say: Wording) -> str:
        return f"you are holding {say.one(self.group)}"

    def english_denied(self, say: Wording) -> str:
        return f"you are not holding {say.one(self.group)}"

    def russian(self, say: RussianWording) -> str:
        return f"у вас в руке есть {say.group(self.group, NOMINATIVE)}"

    def russian_denied(self, say: RussianWording) -> str:
        return f"у вас в руке нет {say.group(self.group, GENITIVE, plural=True)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.group, words)
        if not checker.showing:
            checker.refuse(Reason("condition.shows_a_card", words=excerpt(words)))

    def held(self, state: CardState, context: Context) -> list[Card]:
        seat, source = context.seat, context.source
        hand = state.sides[seat].hand
        return [card for card in hand if card_fits(state, card, self.group, seat, source, context)]

    def holds(self, state: CardState, context: Context) -> bool:
        return bool(self.held(state, context))

    @property
    def is_secret(self) -> bool:
        return True

    def show(self, state: CardState, context: Context) -> None:
        """One at random, so that nothing follows about the rest."""
        if held := sorted(self.held(state, context), key=by_name):
            card = state.chance.choice(held)
            viewers = knowledge.everyone(state.players)
            knowledge.see_hand(state.sides[context.seat], context.seat, viewers, [card])
            state.emit_reveal("holds", surprise=True, seat=context.seat, card=card.name)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)


def _build(game: Vocabulary, group: Selector, denies: bool = False) -> Condition | None:
    """No card in hand is the one whose text this is, so all are "other" cards."""
    group = replace(group, other=False)
    if group.side or group.player or (group.nouns == (ANY_CARD,) and not group.has_filters):
        return None
    return denied(Holding(group), denies)


SPEC = NodeSpec(
    node=Holding,
    tag="holding",
    fields={"group": Selector},
    grammar=[
        Rule(
            "condition",
            _build,
            en=[
                "(you <denies:is_not>|you're|youre) holding (a|any|another) <group>",
                "you're <denies:has_not> holding (a|any) <group>",
                "you [<denies:do_not>] hold (a|any|another) <group>",
                "you [<denies:do_not>] have (a|any|another) <group> in [your] hand",
                "you have <denies:has_no> <group> in [your] hand",
            ],
            ru=[
                "(у вас в|в вашей) руке (есть|<denies:has_no>) <group>",
                "у вас (есть|<denies:has_no>) <group> в руке",
                "вы [<denies:do_not>] держите [в руке] <group>",
            ],
            needs=has_decks,
        ),
        Rule("has_not", True, en="not", borrowed=True),
    ],
    examples=["If you are holding a creature, close this."],
)
