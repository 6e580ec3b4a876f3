"""Learn an ability for a strong strike from your deck: show a creature, and copy that of it."""

from dataclasses import dataclass

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.uses import GAME
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.resolution import Resolve, queue_rest
from kitchentable.effects.secrets import by_name
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.graves.summon_from_deck import SearchDeck
from kitchentable.effects.verbs.pieces.change import said_of


@dataclass(frozen=True)
class Learn(Effect):
    """A card learns from each name once, and never from its own."""

    sort: Sort

    def english(self, say: Wording) -> str:
        return f"learn an ability for {attacks.in_english(self.sort, plural=False)} from your deck"

    def russian(self, say: RussianWording) -> str:
        sort = attacks.in_russian(self.sort, ACCUSATIVE, plural=False)
        return f"переймите из своей колоды особенность на {sort}"

    def check(self, checker: Checker, words: str) -> None:
        if checker.this_is_dead or checker.away:
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))

    @property
    def reads_the_deck(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def _abilities(self, card: Card) -> tuple[t.Triggered, ...]:
        own = [ability for _, ability in card.own_triggers.get(t.SUCCEEDS, ())]
        return tuple([one for one in own if one.trigger.damage == self.sort])

    def options(self, state: CardState, context: Context) -> list[Card]:
        piece = state.pieces[context.source]
        return [
            card
            for card in sorted(set(state.sides[context.seat].deck), key=by_name)
            if card.kind in card.vocabulary.summoned
            and card is not piece.card.printed
            and _mark(card) not in piece.used
            and self._abilities(card)
        ]

    def can_begin(self, state: CardState, context: Context) -> bool:
        return context.source in state.pieces and bool(state.sides[context.seat].deck)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        if self.can_begin(state, context):
            state.pending.append(SearchDeck(context.seat, context))

    def found(self, state: CardState, context: Context, card: Card) -> None:
        state.pieces[context.source].used += (_mark(card),)
        given = HasAbility(t.Text(abilities=self._abilities(card)))
        change = said_of(card.vocabulary, THIS, given)
        state.pending.append(Resolve(context.with_effects((change,))))


def _mark(card: Card) -> str:
    return f"{GAME}learnt {card.name}"


SPEC = NodeSpec(
    node=Learn,
    tag="learn",
    fields={"sort": str},
    grammar=[
        Rule(
            "action",
            Learn,
            en="learn a ability for <sort> from your deck",
            ru="переймите из своей колоды особенность на <sort>",
            needs=has_grid,
        )
    ],
    examples=["Learn an ability for a shot from your deck."],
)
