"""If you have 3 or more prayers."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import PLAYER_OF, Wording, limit
from kitchentable.cards.language.grammar.groups import Trait, merged
from kitchentable.cards.language.grammar.quantities import Place, in_zone, one_side
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import Named, group_of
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
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_grid
from kitchentable.cards.language.statics import refresh_level_of
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.not_ import denied, opposite_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.selectors import count
from kitchentable.effects.state import CardState

SOME = Bound(1, "more")


@dataclass(frozen=True)
class Has(Condition):
    quantity: Quantity
    bound: Bound
    singly: bool = False
    """Some one opponent has that many, and not all of them together."""

    def english(self, say: Wording) -> str:
        quantity, bound, player = self.quantity, self.bound, self.player
        having = say.having("friendly" if player == "you" else "enemy")
        if self.singly or player not in ("you", "opponent"):
            having = f"{'an opponent' if self.singly else player} has"
        if player == "everyone":
            having = "there is" if bound in (SOME, Bound(1)) else "there are"
        amount = limit(bound).replace("less", "fewer")
        if not bound.direction:
            amount = f"exactly {amount}" if bound.number else "no"
        number = 1 if bound == Bound(1) else 2
        if isinstance(quantity, Stock):
            return f"{having} {amount} {say.noun(quantity.resource, number)}"
        group = replace(quantity.group, side="", player="")
        pile = f" in {'your' if player == 'you' else 'their'} {say.term(quantity.zone)}"
        zone = {"play": "", "hand": " in hand"}.get(quantity.zone, pile)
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
        has = f"у {say.player(self.player, GENITIVE)}{zone}"
        if self.singly or self.player == "everyone":
            has = f"у одного из противников{zone}" if self.singly else "в игре"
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
        if self.singly:
            seats = seats_of(state, context, "opponent")
            return any(self.bound.admits(count_of(state, self.quantity, context, s)) for s in seats)
        return self.bound.admits(count(state, self.quantity, context))

    def opposite(self) -> Condition | None:
        bound = opposite_of(self.bound)
        return Has(self.quantity, bound) if bound and not self.singly else None

    def own_cards(self) -> Selector | None:
        """Those of your cards in play that it asks you to have."""
        quantity = self.quantity
        if isinstance(quantity, Cards) and quantity.zone == "play" and self.player == "you":
            return quantity.group if self.bound.direction == "more" else None
        return None

    def selectors(self) -> tuple[Selector, ...]:
        return selectors_of(self.quantity)

    @property
    def refresh_level(self) -> int:
        return refresh_level_of(self.quantity)

    @property
    def player(self) -> Who:
        owned = self.quantity if isinstance(self.quantity, Stock) else self.quantity.group
        if isinstance(owned, Selector) and owned.player:
            return owned.player
        return PLAYER_OF[owned.side]


def count_of(state: CardState, quantity: Quantity, context: Context, seat: int) -> int:
    """How many one seat has, whatever side the words name."""
    if isinstance(quantity, Stock):
        return state.stock(seat, quantity.resource)
    theirs = replace(quantity, group=replace(quantity.group, side="", player="that player"))
    return count(state, theirs, context.with_memory(replace(context.memory, players=(seat,))))


def has(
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


def _lacks(game: Vocabulary, **parts: Any) -> Condition | None:
    condition = has(game, **parts)
    return denied(condition) if condition else None


def _one_has(game: Vocabulary, **parts: Any) -> Has | None:
    condition = has(game, "opponent", **parts)
    return replace(condition, singly=condition.bound != SOME) if condition else None


def _there_is(
    game: Vocabulary, quantity: Quantity | TheirCards, bound: Bound = SOME, other: bool = False
) -> Has | None:
    if not isinstance(quantity, Cards):
        return None
    group = replace(quantity.group, other=quantity.group.other or other)
    is_owned = group.side or group.player
    return (
        Has(replace(quantity, group=group), bound) if is_owned or quantity.zone == "play" else None
    )


def _in_place(game: Vocabulary, place: Place, group: Selector, bound: Bound = SOME) -> Has | None:
    return _there_is(game, in_zone(game, group, place), bound)


def _is_empty(game: Vocabulary, player: Who, zone: Zone, denies: bool = False) -> Condition | None:
    cards = Selector("each", (ANY_CARD,), kinds=game.kinds_of(ANY_CARD))
    condition = _in_place(game, (zone, player), cards, Bound(0))
    return denied(condition, denies) if condition else None


def _some_are(
    game: Vocabulary, group: Selector, trait: Trait | None = None, **parts: Any
) -> Has | None:
    """As in "an enemy creature is wounded"."""
    if trait is not None:
        if group.members:
            return None
        group = group_of(
            [Named(noun, merged(group, trait).states) for noun in group.nouns],
            merged(group, trait),
            game,
        )
    return _there_is(game, Cards(group), **parts)


def _beside(
    game: Vocabulary, span: Span, group: Selector, denies: bool = False, **parts: Any
) -> Condition | None:
    """An "it" is this card only where no other has been named."""
    if not span.has("this") and (span.earlier("noun") or not span.earlier("predicate")):
        return None
    condition = _there_is(game, Cards(replace(group, adjacent=True, other=False)), **parts)
    return denied(condition, denies) if condition else None


def _is_alone(game: Vocabulary, group: Selector, span: Span) -> Has | None:
    if not span.has("this") and (span.earlier("noun") or not span.earlier("this")):
        return None
    yours = any(word.stem in ("your", "ваше", "ваш", "ваша") for word in span.words)
    return Has(Cards(on_side(replace(group, other=True), "friendly" if yours else "")), Bound(0))


def _vague(game: Vocabulary, number: int) -> Bound:
    """Having 4 prayers is having 3 to some readers, and not to others."""
    if number:
        raise Mistake("text.vague_number", number=str(number))
    return Bound(0)


def _one_opponent(game: Vocabulary) -> Who:
    """Where there may be several, they are counted as one."""
    if game.dialect.each_opponent:
        raise Mistake("text.opponents_counted_singly", words="each opponent has")
    return "opponent"


SPEC = NodeSpec(
    node=Has,
    tag="has",
    fields={"quantity": Quantity, "bound": Bound, "singly": Default(bool, False)},
    grammar=[
        Rule(
            "condition",
            has,
            en="<player:holder> (have|control) (<bound:how_many>|<other:another>) <quantity>",
            ru=[
                "у <player:holder> [(в|на) <zone>] [есть] <bound:how_many> <quantity>",
                "у <player:holder> [(в|на) <zone>] есть <quantity>",
                "<player:holder> контролируете [<bound:how_many>] <quantity>",
            ],
        ),
        Rule(
            "condition",
            _one_has,
            en="(a|any) opponent (have|control) (<bound:how_many>|<other:another>) <quantity>",
            ru="у (одного из противников|любого противника) [(в|на) <zone>] [есть] "
            "[<bound:how_many>] <quantity>",
            needs=lambda game: game.dialect.each_opponent,
        ),
        Rule(
            "condition",
            _lacks,
            en="<player:holder> <_:do_not> (have|control) [<bound:how_many>|<other:another>] "
            "<quantity>",
            ru="<player:holder> <_:do_not> контролируете [<bound:how_many>|ни одного] <quantity>",
            borrowed=True,
        ),
        Rule(
            "condition",
            _there_is,
            en="(there (is|'s)|theres) (<bound:how_many>|<other:another>) <quantity>",
            ru="(<_in_play> [есть] <bound:how_many>|[<_in_play>] есть|<bound:none>) <quantity>",
        ),
        Rule(
            "condition",
            lambda game, **parts: has(game, other=True, **parts),
            ru="у <player:holder> есть ещё [один] <quantity>",
            borrowed=True,
        ),
        Rule(
            "condition",
            lambda game, number, way, **parts: has(game, bound=Bound(number, way), **parts),
            en="<player:holder> (have|control) <NUMBER> <quantity> or <way:more_or_less>",
            ru="у <player:holder> [(в|на) <zone>] [есть] <NUMBER> <quantity> (или|и) "
            "<way:more_or_less>",
            borrowed=True,
        ),
        Rule(
            "condition",
            lambda game, player, zone, **parts: _in_place(game, (zone, player), **parts),
            en="<player:whose> <zone> (has|contains) <bound:how_many> <group> [in it|left]",
            borrowed=True,
        ),
        Rule(
            "condition",
            _is_alone,
            en=[
                "(<_:this>|it) (is|'s) your only <group>",
                "(<_:this>|it) (is|'s) the only <group>",
            ],
            ru="(<_:this>|=это) [-] (ваше единственное|единственное) <group>",
            borrowed=True,
            with_span=True,
        ),
        Rule("none", Bound(0), ru="нет", borrowed=True),
        Rule(
            "condition",
            _in_place,
            ru="<place> ([есть|лежит] <bound:how_many>|есть|лежит) <group>",
            borrowed=True,
        ),
        Rule(
            "condition",
            lambda game, group, bound=SOME: _there_is(
                game, Cards(replace(group, adjacent=True, other=False)), bound
            ),
            ru="рядом [с <_:this>] ([есть|стоит] <bound:how_many>|есть|стоит) <group>",
            needs=has_grid,
            borrowed=True,
        ),
        Rule(
            "condition",
            _some_are,
            en="(<bound:how_many>|<other:another>) <group> is "
            "(<trait:adjective>|<trait:qualifier>|<_in_play>)",
            penalty=1,
        ),
        Rule(
            "condition",
            _beside,
            en="(<_:this>|it|he|she) <denies:is_not> (adjacent|next) to "
            "(<bound:how_many>|another) <group>",
            needs=has_grid,
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "condition",
            _is_empty,
            en="<player:whose> <zone> <denies:is_not> empty",
            ru="(<player:whose> <zone>|<zone> <player:owner>) [<denies:do_not>] (пуста|пустая)",
            needs=has_decks,
            borrowed=True,
        ),
        Rule("holder", "that player", en="=they", ru="=него", penalty=2, needs=has_decks),
        Rule("holder", "you", en="you", ru="вас"),
        Rule("holder", "opponent", en="your opponent|(the|all) opponent", ru="<_opponents>"),
        Rule("holder", _one_opponent, en="(a|any|each) opponent", borrowed=True),
        Rule("holder", "everyone", en="<_everyone>", borrowed=True),
        Rule("holder", en="<referred_player>", ru="<referred_player>"),
        Rule("how_many", en="<bound>", ru="<bound>"),
        Rule("how_many", _vague, en="<NUMBER>", ru="<NUMBER>"),
        Rule("how_many", SOME, en="a|any"),
        Rule("how_many", Bound(0), en="no", ru="нет [ни одного]"),
        Rule("how_many", SOME, ru="хотя бы один", penalty=1),
    ],
    examples=[
        "If you have 2 or more creatures, close this.",
        "If your opponent has a creature, close this.",
        "If an opponent has 2 or more creatures, close this.",
        "If there are 2 or more creatures, close this.",
        "If you have no closed creatures, close this.",
        "If an opponent controls 0 closed creatures, close this.",
        "Close target creature. If its controller has another creature, close this.",
    ],
)
