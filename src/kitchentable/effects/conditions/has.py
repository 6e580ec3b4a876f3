"""If you have 3 or more prayers."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, limit
from kitchentable.cards.language.grammar.quantities import in_zone, one_side
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import (
    Bound,
    Cards,
    Quantity,
    Selector,
    Stock,
    TheirCards,
    Who,
    Zone,
    on_side,
    owned_by,
    selectors_of,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import refresh_level_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import count
from kitchentable.effects.state import CardState

SOME = Bound(1, "more")


@dataclass(frozen=True)
class Has(Condition):
    quantity: Quantity
    bound: Bound

    def english(self, say: Wording) -> str:
        quantity, bound, player = self.quantity, self.bound, self._player()
        having = say.having("friendly" if player == "you" else "enemy")
        if player not in ("you", "opponent"):
            having = f"{player} has"
        amount = limit(bound).replace("less", "fewer")
        if not bound.direction:
            amount = f"exactly {amount}" if bound.number else "no"
        number = 1 if bound == Bound(1) else 2
        if isinstance(quantity, Stock):
            return f"{having} {amount} {say.noun(quantity.resource, number)}"
        group = replace(quantity.group, side="", player="")
        grave = f" in {'your' if player == 'you' else 'their'} {say.term('graveyard')}"
        zone = {"play": "", "hand": " in hand", "graveyard": grave}[quantity.zone]
        if bound == SOME:
            return f"{having} {say.one(group)}{zone}"
        return f"{having} {amount} {say.group(group, number)}{zone}"

    def russian(self, say: RussianWording) -> str:
        quantity, number, direction = self.quantity, self.bound.number, self.bound.direction
        if isinstance(quantity, Stock):
            group, zone = Selector("all", (quantity.resource,)), ""
        else:
            group = replace(quantity.group, side="", player="")
            zone = "" if quantity.zone == "play" else f" {say.zone(quantity.zone)[0]}"
        has = f"у {say.player(self._player(), GENITIVE)}{zone}"
        if self.bound == SOME:
            return f"{has} есть {say.group(group, NOMINATIVE)}"
        if direction:
            return f"{has} {number}{BOUNDS[direction]} {say.group(group, GENITIVE, plural=True)}"
        if not number:
            return f"{has} нет {say.group(group, GENITIVE, plural=True)}"
        return f"{has} ровно {'1 ' * (number == 1)}{say.group(group, NOMINATIVE, number)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.quantity(self.quantity, words)

    def holds(self, state: CardState, context: Context) -> bool:
        return self.bound.admits(count(state, self.quantity, context))

    def selectors(self) -> tuple[Selector, ...]:
        return selectors_of(self.quantity)

    @property
    def refresh_level(self) -> int:
        return refresh_level_of(self.quantity)

    def _player(self) -> Who:
        owned = self.quantity if isinstance(self.quantity, Stock) else self.quantity.group
        if isinstance(owned, Selector) and owned.player:
            return owned.player
        return "you" if owned.side == "friendly" else "opponent"


def _build(
    game: Vocabulary,
    player: Who,
    quantity: Quantity | TheirCards,
    bound: Bound = SOME,
    other: bool = False,
    zone: Zone | None = None,
) -> Has | None:
    if isinstance(quantity, TheirCards):
        theirs = on_side(quantity.cards.group, "enemy" if player in ("you", "opponent") else "")
        quantity = replace(quantity.cards, group=theirs)
    if zone:
        if isinstance(quantity, Stock) or quantity.zone != "play":
            return None
        quantity = in_zone(game, quantity.group, (zone, "everyone"))
    referred = isinstance(quantity, Cards) and player not in ("you", "opponent", "everyone")
    side = "" if referred else one_side(player)
    if (quantity if isinstance(quantity, Stock) else quantity.group).side not in ("", side):
        raise Mistake("text.condition_on_both_players")
    if isinstance(quantity, Stock):
        return Has(replace(quantity, side=side), bound)
    group = replace(quantity.group, other=quantity.group.other or other)
    return Has(replace(quantity, group=owned_by(group, player)), bound)


def _vague(game: Vocabulary, number: int) -> Bound:
    """Having 4 prayers is having 3 to some readers, and not to others."""
    if number:
        raise Mistake("text.vague_number", number=str(number))
    return Bound(0)


def _one_opponent(game: Vocabulary) -> Who:
    """Where there may be several, they are counted as one."""
    if game.dialect.each_opponent:
        raise Mistake("text.opponents_counted_singly", words="an opponent has")
    return "opponent"


SPEC = NodeSpec(
    node=Has,
    tag="has",
    fields={"quantity": Quantity, "bound": Bound},
    grammar=[
        Rule(
            "condition",
            _build,
            en="<player:holder> (have|control) (<bound:how_many>|<other:another>) <quantity>",
            ru=[
                "у <player:holder> [(в|на) <zone>] [есть] <bound:how_many> <quantity>",
                "у <player:holder> [(в|на) <zone>] есть <quantity>",
                "<player:holder> контролируете [<bound:how_many>] <quantity>",
            ],
        ),
        Rule("holder", "you", en="you", ru="вас"),
        Rule("holder", "opponent", en="your opponent|(the|all) opponent", ru="<_opponents>"),
        Rule("holder", _one_opponent, en="(a|any|each) opponent", borrowed=True),
        Rule("holder", "everyone", en="<_everyone>", borrowed=True),
        Rule("holder", en="<referred_player>", ru="<referred_player>"),
        Rule("how_many", en="<bound>", ru="<bound>"),
        Rule("how_many", _vague, en="<NUMBER>", ru="<NUMBER>"),
        Rule("how_many", SOME, en="a|any"),
        Rule("how_many", Bound(0), en="no", ru="нет"),
    ],
    examples=[
        "If you have 2 or more creatures, close this.",
        "If your opponent has a creature, close this.",
        "If you have no closed creatures, close this.",
        "If an opponent controls 0 closed creatures, close this.",
        "Close target creature. If its controller has another creature, close this.",
    ],
)
