"""What can befall the coins of Heroes, which are each open or closed, beyond being gained."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.amount import (
    MOST_AMOUNT,
    Amount,
)
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.sentences import AsPlayed
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Who,
)
from kitchentable.cards.language.spec import NodeSpec, Resource, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb
from kitchentable.effects.verbs.players.gain import Gain
from kitchentable.effects.verbs.time.delay import Delay

How: TypeAlias = Literal["lend", "closed", "open", "close", "lose"]
"""Lent coins can be spent in this turn only. Closed ones are gained with nothing to spend yet."""
COIN: Final = "coin"
ALL: Final = Number(10)
"""No player has more."""


@dataclass(frozen=True)
class Coins(PlayerVerb):
    how: How
    resource: str = COIN

    def english_clause(self, say: Wording) -> Clause:
        verb = "gain" if self.how in ("lend", "closed") else self.how
        coins = say.amount(self.amount, self.resource)
        coins = coins.replace(COIN, f"closed {COIN}") if self.how == "closed" else coins
        return Clause(verb, f"{verb}s", coins + " this turn only" * (self.how == "lend"))

    def russian_clause(self, say: RussianWording) -> Clause:
        coins = say.amount(self.amount, self.resource)
        return {
            "lend": Clause("получите", "получает", f"{coins} только на этот ход"),
            "closed": Clause("получите", "получает", f"{coins} в закрытом виде"),
            "open": Clause("откройте", "открывает", coins),
            "close": Clause("закройте", "закрывает", coins),
            "lose": Clause("потеряйте", "теряет", coins),
        }[self.how]

    @property
    def resource_gained(self) -> str:
        return self.resource if self.how in ("lend", "open") else ""

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return self.extent(state, seat, amount) > 0

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        owned, funds = state.stock(seat, self.resource), state.funds(seat)
        room = {"open": owned - funds, "close": funds, "lose": owned}
        return max(0, min(amount, room.get(self.how, amount)))

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        for seat in seats:
            number, funds = self.extent(state, seat, amount), state.funds(seat)
            if self.how in ("closed", "lose"):
                lent = max(0, funds - state.stock(seat, COIN))
                state.gain(seat, self.resource, number if self.how == "closed" else -number)
                # Closed coins are lost before open ones.
                kept = min(funds, state.stock(seat, COIN) + lent)
                state.pay(seat, state.funds(seat) - kept)
            elif number:
                state.pay(
                    seat, number if self.how == "close" else -min(number, MOST_AMOUNT - funds)
                )
                state.emit(f"{self.how}_coins", seat=seat, number=number)


def _this_turn(game: Vocabulary, resource: str, amount: Amount = ONE) -> Effect | None:
    """AP never last longer."""
    if resource == COIN:
        return Coins("you", amount, "lend")
    return Gain("you", amount, resource) if resource == game.resources[0] else None


def _coins(game: Vocabulary, how: How, resource: str, amount: Amount = ONE) -> Coins | None:
    return Coins("you", amount, how, resource) if resource == COIN or how == "lose" else None


def _overload(game: Vocabulary, price: Number) -> AsPlayed:
    """Some of the next turn's coins stay closed."""
    return AsPlayed(Delay(at(game, "friendly"), Coins("you", price, "close")))


def _has_coins(game: Vocabulary) -> bool:
    return COIN in game.resources


SPEC = NodeSpec(
    node=Coins,
    tag="coins",
    fields={"who": Who, "amount": Amount, "how": How, "resource": Resource},
    grammar=[
        Rule(
            "player_action",
            _this_turn,
            en=[
                "(gain|add|get) <amount> [extra] <RESOURCE> ([for] this turn [only]|until "
                "[the] end of [the] turn)",
                "(gain|add|get) <amount> temporary <RESOURCE>",
            ],
            ru=[
                "получите [<amount>] <RESOURCE> ([только] (на этот ход|в этом ходу)|до конца хода)",
                "получите [<amount>] временную <RESOURCE>",
            ],
            needs=lambda game: game.resources,
        ),
        Rule(
            "player_action",
            _coins,
            en=[
                "<how:coin_verb> <amount> [of (your|their)] <RESOURCE>",
                "gain <amount> <how:closed_coin> <RESOURCE>",
            ],
            ru=[
                "<how:coin_verb> [<amount>] [своих] <RESOURCE>",
                "получите [<amount>] (<RESOURCE> в <how:closed_coin> "
                "виде|<how:closed_coin> <RESOURCE>)",
            ],
            needs=_has_coins,
        ),
        Rule(
            "player_action",
            lambda game, how, resource: (
                _coins(game, how, resource, ALL) if resource == COIN else None
            ),
            en="<how:coin_verb> (all [of] [your|their]|your|their) <RESOURCE>",
            ru="<how:coin_verb> все [свои] <RESOURCE>",
            needs=_has_coins,
            borrowed=True,
        ),
        Rule(
            "sentence",
            _overload,
            en="overload [:] <price>",
            ru="перегрузка [:] <price>",
            needs=_has_coins,
            borrowed=True,
        ),
        Rule("coin_verb", "lose", en="lose", ru="потеряйте|теряет"),
        Rule("coin_verb", "open", en="open|refresh", ru="откройте|восполните", borrowed=True),
        Rule("coin_verb", "close", en="close|lock", ru="закройте", borrowed=True),
        Rule("closed_coin", "closed", en="=closed|empty|=tapped", ru="закрытый|пустой"),
    ],
    examples=[
        "Gain 1 coin this turn only.",
        "Gain 1 closed coin.",
        "Gain 2 coins, then lose 1 coin.",
    ],
)
