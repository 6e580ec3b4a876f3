"""If an opponent has more creatures than you. Each opponent is compared with you alone."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.quantities import in_zone
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import (
    Cards,
    Quantity,
    Selector,
    TheirCards,
    Who,
    Zone,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.conditions.has import count_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class HasMore(Condition):
    player: Who
    quantity: Cards | None
    """What is compared, on no side. With neither this nor a resource, it is life."""
    resource: str
    fewer: bool = False
    """That player has fewer than you, and not more."""
    each: bool = False
    """All of your opponents do, and not just one."""

    def english(self, say: Wording) -> str:
        who = say.player(self.player, "each" if self.each else "an")
        if cards := self.quantity:
            what = say.group(cards.group, 2)
            what += {"play": "", "hand": " in hand"}.get(
                cards.zone, f" in their {say.term(cards.zone)}"
            )
        else:
            what = say.noun(self.resource, 2) if self.resource else "life"
        fewer = "fewer" if self.quantity or self.resource else "less"
        return f"{who} has {fewer if self.fewer else 'more'} {what} than you"

    def russian(self, say: RussianWording) -> str:
        who, what = say.player(self.player, GENITIVE), "здоровья"
        if self.player == "opponent" and say.vocabulary.dialect.each_opponent:
            who = "каждого противника" if self.each else "одного из противников"
        if cards := self.quantity:
            what = say.group(cards.group, GENITIVE, plural=True)
            what += "" if cards.zone == "play" else f" {say.zone(cards.zone)[0]}"
        elif self.resource:
            what = say.group(Selector("all", (self.resource,)), GENITIVE, plural=True)
        return f"у {who} {'меньше' if self.fewer else 'больше'} {what}, чем у вас"

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.player, words)
        if self.quantity:
            checker.quantity(self.quantity, words)

    def holds(self, state: CardState, context: Context) -> bool:
        yours = self._of(state, context, context.seat)
        leads = [self._of(state, context, s) - yours for s in seats_of(state, context, self.player)]
        found = [lead < 0 if self.fewer else lead > 0 for lead in leads]
        return all(found) if self.each else any(found)

    def _of(self, state: CardState, context: Context, seat: int) -> int:
        if self.quantity:
            return count_of(state, self.quantity, context, seat)
        return state.stock(seat, self.resource) if self.resource else state.pieces[seat].health

    def selectors(self) -> tuple[Selector, ...]:
        return (self.quantity.group,) if self.quantity else ()


def _build(
    game: Vocabulary,
    player: tuple[Who, bool],
    way: str,
    than: tuple[Who, bool],
    quantity: Quantity | TheirCards | None = None,
    zone: Zone | None = None,
) -> HasMore | None:
    (other, each), fewer = player, way == "less"
    if (other == "you") is (than[0] == "you") or not (quantity or has_life(game)):
        return None
    if other == "you":
        (other, each), fewer = than, not fewer
    cards = quantity.cards if isinstance(quantity, TheirCards) else quantity
    if isinstance(cards, Cards):
        if cards.group.side or cards.group.player:
            return None
        cards = in_zone(game, cards.group, (zone, "everyone")) if zone else cards
        if (
            cards.zone == "play"
            and cards.group.nouns == (ANY_CARD,)
            and not cards.group.has_filters
        ):
            return None  # "More cards than you" is as likely to mean those in hand.
        return HasMore(other, cards, "", fewer, each)
    return HasMore(other, None, cards.resource if cards else "", fewer, each)


def _opponents(game: Vocabulary) -> tuple[Who, bool]:
    return "opponent", game.dialect.each_opponent


SPEC = NodeSpec(
    node=HasMore,
    tag="has more",
    fields={"player": Who, "quantity": Cards | None, "resource": str, "fewer": bool, "each": bool},
    grammar=[
        Rule(
            "condition",
            _build,
            en=[
                "<player:compared> (have|control) <way:more_or_less> (<quantity>|<_health>) than "
                "<than:compared> [do|have|control]",
            ],
            ru=[
                "у <player:compared> [(в|на) <zone>] <way:more_or_less> (<quantity>|"
                "<_health>) [,] чем у "
                "<than:compared>",
                "у <player:compared> (<quantity>|<_health>) <way:more_or_less> [,] чем у "
                "<than:compared>",
                "<player:compared> контролирует <way:more_or_less> <quantity> [,] чем "
                "<than:compared>",
            ],
        ),
        Rule("compared", ("you", False), en="you", ru="вас"),
        Rule(
            "compared",
            ("opponent", False),
            en="(a|your|the) opponent",
            ru="[вашего] противника|=врага|одного из противников",
        ),
        Rule(
            "compared",
            _opponents,
            en="(each|all) opponent|(each|any) other player",
            ru="(каждого|всех) противника",
            borrowed=True,
        ),
        Rule(
            "compared",
            lambda game, player: (player, False),
            en="<player:referred_player>",
            ru="<player:referred_player>",
            borrowed=True,
        ),
    ],
    examples=["If you have more creatures than an opponent or this is open, close this."],
)
