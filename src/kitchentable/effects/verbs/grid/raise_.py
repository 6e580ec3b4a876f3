"""Revive a creature from your graveyard on an empty cell next to this."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import NEXT_TO_THIS, Placed
from kitchentable.effects.graves import joining, records
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.cells import FindCells, Places
from kitchentable.effects.resolution import AboutEffect, queue_rest, remember
from kitchentable.effects.selectors import card_fits, card_out_of_play
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.grid.summon import bring


@dataclass(frozen=True)
class Raise(Effect):
    group: Selector
    places: tuple[Placed, ...]
    closed: bool

    def english(self, say: Wording) -> str:
        where = cells.in_english(say, self.places, "on") + " closed" * self.closed
        return f"revive {say.one(self.group)} from your graveyard {where}"

    def russian(self, say: RussianWording) -> str:
        where = cells.in_russian(say, self.places) + " в закрытом виде" * self.closed
        return f"воскресите {say.group(self.group, ACCUSATIVE)} со своего кладбища {where}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.group, words)
        checker.selector(self.group, checker.vocabulary.living(), words)
        cells.check_places(checker, self.places, words)
        checker.it, checker.role = Referent(self.group.kinds), ""

    @property
    def summons(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        more = min(times, state.most_summoned) - 1
        return Then(self, self.multiplied(state, context, more)) if more > 0 else self

    def options(self, state: CardState, context: Context) -> list[Card]:
        """Its own card, if that has just died, is not among them."""
        buried = state.sides[context.seat].graveyard.copy()
        if (own := card_out_of_play(state, context)) and own in buried:
            buried.remove(own)
        seat, source = context.seat, context.source
        fit = [one for one in buried if card_fits(state, one, self.group, seat, source, context)]
        return list(dict.fromkeys([card for card in fit if self._cells(state, context, card)]))

    def _cells(self, state: CardState, context: Context, card: Card) -> list[int]:
        return joining.cells_for(state, context, card, self.places)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.options(state, context))

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        remember(state, context, ())
        if self.options(state, context):
            state.pending.append(ChooseDead(context.seat, context.with_pieces((), context.it)))

    def cells_for(self, state: CardState, context: Context, index: int) -> list[int]:
        return self._cells(state, context, state.sides[context.seat].graveyard[index])

    def name_of(self, state: CardState, context: Context, index: int) -> str:
        return state.sides[context.seat].graveyard[index].name

    def put(self, state: CardState, context: Context, index: int, cell: int) -> Context:
        card = records.take(state.sides[context.seat], index)
        return bring(state, context, card, cell, self.closed)


class ChooseDead(AboutEffect):
    tag = "dead"

    def actions(self, state: CardState) -> list[Action]:
        return [("recover", card.name) for card in self.effect.options(state, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        names = [card.name for card in state.sides[self.seat].graveyard]
        state.pending.append(FindCells(self.context, (names.index(str(action[1])),)))

    def prompt(self, state: CardState) -> Message:
        return message("ask.recover", card=self.context.card.name)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.revive", card=action[1])


def _build(
    game: Vocabulary,
    span: Span,
    group: Selector,
    places: Places = (NEXT_TO_THIS,),
    closed: bool = False,
) -> Raise | None:
    """After "return", some word must say that it is dead."""
    stands = any(isinstance(one, Placed) for one in group.filters)
    if stands or group.side == "enemy" or not any(map(span.has, ("_raise", "_dead", "_buried"))):
        return None
    return Raise(replace(group, side="", other=False), cells.around(places, THIS), closed)


END = "[<_buried>] [<_into_play>] [<places:somewhere>] [[,] <closed:_comes_closed>]"
_RULES = [
    Rule(
        "action",
        _build,
        en=f"(<_raise>|return|put) (a|one|target|another|one of your) [<_dead>] <group> {END}",
        ru=f"(<_raise>|верните) [одного|выбранное|вашего] [<_dead>] <group/sing> {END}",
        with_span=True,
    ),
    Rule("_raise", en="revive|resurrect|raise", ru="воскресите"),
    Rule("_dead", en="dead|fallen|slain|destroyed", ru="погибшее|павшее|мёртвое|убитое"),
    Rule("_buried", en="(from|in) your graveyard", ru="(с|со|из) [своего] кладбища"),
]

SPEC = NodeSpec(
    node=Raise,
    tag="raise",
    fields={"group": Selector, "places": tuple[Placed, ...], "closed": bool},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["Revive a dead ally with cost 5 or less on an empty cell next to this, closed."],
    steps=[Record(ChooseDead, seat=int, context=Context)],
)
