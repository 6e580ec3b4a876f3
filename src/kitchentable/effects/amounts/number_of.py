"""The number of cards in your hand. It counts as "for each" does, but is a number by itself."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import (
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.quantities import in_zone
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Cards,
    Quantity,
    Selector,
    Stock,
    TheirCards,
    Who,
    owned_by,
    selectors_of,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.statics import refresh_level_of
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import count
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class NumberOf(Amount):
    quantity: Quantity

    def english(self, say: Wording, what: str) -> str:
        return f"the number of {say.each(self.quantity, 2)}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"число {say.each(self.quantity, counted=True)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.quantity(self.quantity, words)

    def evaluate(self, state: CardState, context: Context) -> int:
        return count(state, self.quantity, context)

    @property
    def refresh_level(self) -> int:
        return refresh_level_of(self.quantity)

    def selectors(self) -> tuple[Selector, ...]:
        return selectors_of(self.quantity)


def cards_in_hand(game: Vocabulary, player: Who) -> Cards:
    cards = Selector("each", (ANY_CARD,), kinds=game.kinds_of(ANY_CARD))
    return Cards(owned_by(cards, player), "hand")


def _build(
    game: Vocabulary, quantity: Quantity | TheirCards, player: Who = "everyone"
) -> NumberOf | None:
    """A pile or a resource that is said to be nobody's is yours."""
    if isinstance(quantity, TheirCards):
        cards = quantity.cards
        return NumberOf(replace(cards, group=owned_by(cards.group, "that player")))
    if isinstance(quantity, Stock):
        if player not in ("you", "opponent", "everyone"):
            return None
        side = "enemy" if player == "opponent" else quantity.side or "friendly"
        return NumberOf(Stock(quantity.resource, "enemy" if side == "enemy" else "friendly"))
    group = owned_by(quantity.group, player)
    if quantity.zone != "play" and not (group.side or group.player):
        group = owned_by(group, "you")
    return NumberOf(replace(quantity, group=group))


SPEC = NodeSpec(
    node=NumberOf,
    tag="number of",
    fields={"quantity": Quantity},
    grammar=[
        Rule(
            "term",
            _build,
            en=["the (number|amount) of [<player:whose>] <quantity>", "how many <quantity>"],
            ru="(число|количество) <quantity>",
        ),
        Rule(
            "term",
            lambda game, group, zone: NumberOf(in_zone(game, group, (zone, "everyone"))),
            en="the [total] number of <group> in (each|all|both) [player <_of>] <zone>",
            ru="(число|количество) <group> (в|на) (<zone> каждого игрока|всех <zone>)",
            borrowed=True,
        ),
        Rule(
            "term",
            lambda game, player: NumberOf(cards_in_hand(game, player)),
            en="<player:whose> hand size|the size of <player:whose> hand",
            ru="размер <player:whose> руки",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "quantity",
            lambda game, group, player, zone: in_zone(game, group, (zone, player)),
            en="<group> <player:controller> have in [your|their] <zone>",
            ru="<group> у <player:controller> (в|на) <zone>",
            borrowed=True,
        ),
        Rule(
            "as_many_as",
            _build,
            en=["<player:holder> (have|control) <quantity>", "there is <quantity>"],
            ru=["у <player:holder> [есть] <quantity>", "<quantity>"],
            borrowed=True,
        ),
    ],
    examples=["Heal this for the number of creatures you control."],
)
