"""Your next spell this turn costs 2 less: a change of prices that outlasts the card that made it.

It is kept as a `Lasting` on the leader of each player whose prices it changes.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kitchentable.cards.language.amount import (
    MOST_AMOUNT,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    NOMINATIVE,
)
from kitchentable.cards.language.selectors import (
    THIS,
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import card_fits, owners_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Until
from kitchentable.effects.verbs.players.cost_change import CostChange


@dataclass(frozen=True)
class Discount(Effect):
    cards: Selector
    by: int
    only_next: bool
    temporary: bool = False
    until: Duration | None = None

    def english(self, say: Wording) -> str:
        until = f" {self.until.english(say)}" if self.until else " this turn" * self.temporary
        if not self.only_next:
            return CostChange(self.cards, self.by).english(say) + until
        card = say.group(replace(self.cards, side=""), 1)
        whose = "your" if self.cards.side == "friendly" else "your opponent's"
        return (
            f"{whose} next {card} costs {abs(self.by)} {'less' if self.by < 0 else 'more'}{until}"
        )

    def russian(self, say: RussianWording) -> str:
        until = f" {self.until.russian(say)}" if self.until else " в этом ходу" * self.temporary
        if not self.only_next:
            return CostChange(self.cards, self.by).russian(say) + until
        card = say.group(self.cards, NOMINATIVE, first="следующий")
        return f"{card} стоит на {abs(self.by)} {'меньше' if self.by < 0 else 'больше'}{until}"

    def check(self, checker: Checker, words: str) -> None:
        static, checker.static = checker.static, True
        CostChange(self.cards, self.by).check(checker, words)
        checker.static = static
        if self.until:
            self.until.check(checker, words)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,)

    @property
    def changes_prices(self) -> bool:
        return True

    @property
    def lasts_one_card(self) -> bool:
        return self.only_next

    def made_temporary(self) -> Effect:
        return self if self.until else replace(self, temporary=True)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, by=max(-MOST_AMOUNT, min(self.by * times, MOST_AMOUNT)))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        own = context.with_all((self,), (), context.it)
        nothing = Boost((0,) * len(context.card.stats))
        lasting = Lasting(own, state.turn, nothing, (), self.temporary, self.until)
        lasting = self.until.begun(lasting) if self.until else lasting
        for seat in owners_of(state, self.cards, context) if self.by else ():
            if leader := state.pieces.get(seat):
                set_lasting(state, leader, (*leader.lasting, lasting))
        state.emit("discount", card=context.card.name)

    def surcharge_on(self, state: CardState, context: Context, card: Any) -> int:
        fits = card_fits(state, card, self.cards, context.seat, context.source, context)
        return self.by if fits else 0


def _lasting(game: Vocabulary, change: CostChange, until: Until) -> Discount | None:
    if change.target == THIS or not until:
        return None
    return _until(Discount(change.target, change.by, False), until)


def _next(
    game: Vocabulary,
    group: Selector,
    by: int,
    player: Who = "everyone",
    until: Until = False,
    later: Until = False,
) -> Discount | None:
    cards = owned_by(replace(group, pick="all"), player)
    if not cards.side or cards.player or (until and later):
        return None
    return _until(Discount(cards, by, True), until or later)


def _until(discount: Discount, until: Until) -> Discount:
    if isinstance(until, Duration):
        return replace(discount, until=until)
    return replace(discount, temporary=until)


SPEC = NodeSpec(
    node=Discount,
    tag="discount",
    fields={
        "cards": Selector,
        "by": int,
        "only_next": bool,
        "temporary": bool,
        "until": Duration | None,
    },
    grammar=[
        Rule(
            "action",
            _lasting,
            en=["<change:cost_change> <until>", "<until> , <change:cost_change>"],
            ru=["<change:cost_change> <until>", "<until> [,] <change:cost_change>"],
            needs=has_decks,
        ),
        Rule(
            "action",
            lambda game, cards, by, until: _lasting(game, CostChange(cards, by), until),
            en="<cards:subject> <until> cost <by:surcharge>",
            ru="<cards:subject> <until> стоят <by:surcharge>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "action",
            _next,
            en=[
                "<player:whose> next <group> [<until>] costs <by:surcharge> [<later:until>]",
                "the next <group> [that] <player:controller> (plays|summons) [<until>] "
                "costs <by:surcharge> [<later:until>]",
            ],
            ru=[
                "[<player:whose>] следующий <group> [<until>] стоит <by:surcharge> [<later:until>]",
                "следующий <group> [,] (который <player:controller> "
                "разыгрываете|разыгранный <player:controller>) [<until>] [,] (стоит|будет "
                "стоить) <by:surcharge> [<later:until>]",
            ],
            needs=has_decks,
        ),
    ],
    examples=[
        "Your next creature costs 2 less this turn.",
        "Your creatures cost 1 less this turn.",
    ],
)
