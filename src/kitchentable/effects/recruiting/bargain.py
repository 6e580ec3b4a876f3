"""When you recruit this, it is free if your squad has an Orc, or costs 1 less for each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, NOMINATIVE
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.recruiting.term import Term, is_of, plain


@dataclass(frozen=True)
class Bargain(Term):
    less: int | None
    """With None, it is free."""
    groups: tuple[Selector, ...]
    """The squad must have a card of each, apart from this one."""
    each: bool = False
    """It costs so much less for each card of its one group."""

    def english(self, say: Wording, plural: bool) -> str:
        price = "it is free" if self.less is None else f"it costs {self.less} less"
        if self.each:
            why = f"for each {say.group(self.groups[0], 1)} in your squad"
        else:
            why = f"if your squad has {' plus '.join(map(say.one, self.groups))}"
        return f"when you recruit this, {price} {why}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        price = "она бесплатна" if self.less is None else f"она стоит на {self.less} меньше"
        if self.each:
            card = say.group(self.groups[0], ACCUSATIVE, first=say.adjective("each"))
            why = f" за {card} из нанятых"
        else:
            cards = " плюс ".join([say.group(one, NOMINATIVE) for one in self.groups])
            why = f", если в вашем отряде есть {cards}"
        return f"когда вы нанимаете эту карту, {price}{why}"

    def selectors(self) -> tuple[Selector, ...]:
        return self.groups

    def price(self, cost: int, others: Sequence[Card]) -> int:
        counts = [sum([is_of(card, group) for card in others]) for group in self.groups]
        times = counts[0] if self.each else all(counts)
        return max(cost - times * (cost if self.less is None else self.less), 0)


def _if(game: Vocabulary, groups: tuple[Selector, ...], less: int | None = None) -> Bargain:
    return Bargain(less, groups)


def _for_each(game: Vocabulary, less: int, group: Selector) -> Bargain | None:
    return (
        None
        if group.side == "enemy"
        else Bargain(less, (replace(plain(group), other=False),), True)
    )


def _of_costs(game: Vocabulary, costs: tuple[int, ...]) -> tuple[Selector, ...]:
    return tuple([replace(plain(any_card(game)), bounds=(("cost", Bound(n)),)) for n in costs])


LESS_RU = "(она|<_:this>) стоит на <less:NUMBER> меньше"
SPEC = NodeSpec(
    node=Bargain,
    tag="bargain",
    fields={"less": int | None, "groups": tuple[Selector, ...], "each": bool},
    grammar=[
        Rule(
            "recruiting",
            _if,
            en="<_as_recruited> it (is free|costs <less:NUMBER> less) if your squad has "
            "<groups:needed>",
            ru=[
                f"<_as_recruited> (она бесплатна|{LESS_RU}) , если в вашем отряде есть "
                "<groups:needed>",
                "<_as_recruited> если в вашем отряде есть <groups:needed> [,|-] [вы] можете "
                "взять <_:this> в отряд бесплатно",
            ],
            needs=has_grid,
        ),
        Rule(
            "recruiting",
            _for_each,
            en="<_as_recruited> it costs <less:NUMBER> less for each <group> in your squad",
            ru=f"<_as_recruited> {LESS_RU} за каждый <group> (из нанятых|в вашем отряде)",
            needs=has_grid,
        ),
        Rule(
            "needed",
            lambda game, group, needed=(): None if group.side else (*needed, plain(group)),
            en="[<needed> plus] a <group>",
            ru="[<needed> плюс] <group/sing>",
            needs=has_grid,
        ),
        *published(
            [
                Rule("needed", _of_costs, ru="=карты стоимостью <costs:several_costs>"),
                Rule(
                    "several_costs",
                    lambda game, first, number: (first, number),
                    ru="<first:NUMBER> (,|и) <NUMBER>",
                ),
                Rule(
                    "several_costs",
                    lambda game, costs, number: (*costs, number),
                    ru="<costs:several_costs> (,|и) <NUMBER>",
                ),
            ]
        ),
    ],
    examples=[
        "When you recruit this, it is free if your squad has an Orc plus a card with cost 9.",
        "When you recruit this, it costs 1 less for each elite creature in your squad.",
    ],
)
