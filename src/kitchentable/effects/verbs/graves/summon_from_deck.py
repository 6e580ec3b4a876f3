"""Summon a creature with cost 3 or less from your deck on an empty cell next to this."""

from dataclasses import dataclass, replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import FORETOLD
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import UNIQUE
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.graves import joining
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.cells import FindCells, Places
from kitchentable.effects.piles.picking import DONE
from kitchentable.effects.resolution import AboutEffect, Resolve, queue_rest, remember
from kitchentable.effects.secrets import by_name
from kitchentable.effects.selectors import card_fits
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.grid.summon import bring, has_room


@dataclass(frozen=True)
class SummonFromDeck(Effect):
    group: Selector
    """Or this card, once a prophecy has shown it."""
    places: tuple[Placed, ...]
    closed: bool

    def english(self, say: Wording) -> str:
        card = say.one(self.group) if self.group.nouns else "this"
        where = cells.in_english(say, self.places, "on") + " closed" * self.closed
        return f"summon {card} from your deck {where}"

    def russian(self, say: RussianWording) -> str:
        worded = say.group if self.group.nouns else say.selector
        where = cells.in_russian(say, self.places) + " в закрытом виде" * self.closed
        return f"вызовите {worded(self.group, ACCUSATIVE)} из своей колоды {where}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    def check(self, checker: Checker, words: str) -> None:
        if self.group.nouns:
            checker.pile(self.group, words)
        elif checker.event != FORETOLD:
            checker.refuse(Reason("piles.this_elsewhere", words=excerpt(words)))
        cells.check_places(checker, self.places, words)
        checker.it, checker.role = Referent(checker.kinds(self.group)), ""

    @property
    def summons(self) -> bool:
        return True

    @property
    def picks_cards(self) -> bool:
        return True

    @property
    def reads_the_deck(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        more = min(times, state.most_summoned) - 1
        return Then(self, self.multiplied(state, context, more)) if more > 0 else self

    def options(self, state: CardState, context: Context) -> list[Card]:
        seat, source = context.seat, context.source
        return [
            card
            for card in sorted(set(state.sides[seat].deck), key=by_name)
            if card_fits(state, card, self.group, seat, source, context)
            and self._cells(state, context, card)
        ]

    def _cells(self, state: CardState, context: Context, card: Card) -> list[int]:
        """A flyer needs no cell, but one that the text asks for must be there."""
        seat = context.seat
        if UNIQUE in card.keywords and card in state.sides[seat].graveyard:
            return []
        if not self._has_a_place(state, context):
            return []
        return joining.cells_for(state, context, card, self.places)

    def _has_a_place(self, state: CardState, context: Context) -> bool:
        usual = self.places in ((), (Placed("next to", THIS),))
        return usual or bool(cells.empty_cells(state, context, self.places, context.seat))

    def _shown_place(self, state: CardState, context: Context) -> list[int]:
        """Where all know this card to lie, if it can come from there."""
        side, card = state.sides[context.seat], context.card.printed
        known = knowledge.known_places(side, knowledge.SPECTATORS)
        places = [place for place in known if side.deck[place] is card]
        return places[:1] if self._cells(state, context, card) else []

    def can_begin(self, state: CardState, context: Context) -> bool:
        if not self.group.nouns:
            return bool(self._shown_place(state, context))
        seat = context.seat
        return (
            bool(state.sides[seat].deck)
            and has_room(state, seat)
            and self._has_a_place(state, context)
        )

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        remember(state, context, ())
        own = context.with_pieces((), context.it)
        if not self.group.nouns:
            state.pending.append(FindCells(own, tuple(self._shown_place(state, context))))
        elif self.can_begin(state, context):
            state.pending.append(SearchDeck(context.seat, own))

    def found(self, state: CardState, context: Context, card: Card) -> None:
        side = state.sides[context.seat]
        side.deck.remove(card)
        top = len(side.deck)
        knowledge.put_in_deck(side, top, card, knowledge.everyone(state.players))
        state.pending.append(FindCells(context, (top,)))

    def cells_for(self, state: CardState, context: Context, place: int) -> list[int]:
        """All have seen the card at that place of the deck."""
        return self._cells(state, context, state.sides[context.seat].deck[place])

    def name_of(self, state: CardState, context: Context, place: int) -> str:
        return state.sides[context.seat].deck[place].name

    def put(self, state: CardState, context: Context, place: int, cell: int) -> Context:
        card, _ = knowledge.take_from_deck(state.sides[context.seat], place)
        brought = bring(state, context, card, cell, self.closed, "summon")
        if not self.group.nouns:
            _go_on_in_play(state, context, brought.chosen[-1])
        return brought


def _go_on_in_play(state: CardState, context: Context, id: int) -> None:
    """In the rest of its ability, "this" is the card where it has come to."""
    for place, step in list(enumerate(state.pending))[::-1]:
        rest = step.context if type(step) is Resolve else None
        if rest and rest.source == context.source and rest.effects == context.effects[1:]:
            rest = rest.with_effects(rest.effects)
            rest.source = id
            state.pending[place] = Resolve(rest)
            return


class SearchDeck(AboutEffect):
    """A seat is asked whatever its deck holds, and need not find anything."""

    tag = "search"
    private = True
    hides_timing = True

    def actions(self, state: CardState) -> list[Action]:
        cards = self.effect.options(state, self.context)
        found: list[Action] = [("choose", card.name) for card in cards]
        return [*found, DONE]

    def answer(self, state: CardState, action: Action) -> None:
        side = state.sides[self.seat]
        knowledge.shuffle(side, state.chance)
        state.emit("search", seat=self.seat)
        if action != DONE:
            card = state.catalogue.cards[str(action[1])]
            state.emit_reveal("show", seat=self.seat, card=card.name)
            self.effect.found(state, self.context, card)

    def prompt(self, state: CardState) -> Message:
        return message("ask.cards", card=self.context.card.name, text=self.worded(self.effect))

    def describe(self, state: CardState, action: Action) -> Message:
        return (
            message("do.choose_no_more") if action == DONE else message("do.choose", card=action[1])
        )


def _build(
    game: Vocabulary, group: Selector, places: Places | None = None, closed: bool = False
) -> SummonFromDeck | None:
    if group.side == "enemy" or any(isinstance(one, Placed) for one in group.filters):
        return None
    places = (Placed("next to", THIS),) if places is None else cells.around(places, THIS)
    return SummonFromDeck(replace(group, side=""), places, closed)


def _itself(
    game: Vocabulary, card: Selector, span: Span, places: Places = (), closed: bool = False
) -> SummonFromDeck | None:
    shown = any(one.event == FORETOLD for one in span.earlier("trigger"))
    is_this = card == THIS or (card == IT and shown)
    return SummonFromDeck(THIS, places, closed) if is_this else None


WHERE = "[<places:somewhere>] [[,] <closed:_comes_closed>]"
WHERE_RU = f"({WHERE}|<closed:_comes_closed> <places:somewhere>)"
DECK_RU = "[из [своей] колоды]"
SPEC = NodeSpec(
    node=SummonFromDeck,
    tag="summon from deck",
    fields={"group": Selector, "places": tuple[Placed, ...], "closed": bool},
    grammar=[
        Rule(
            "action",
            _build,
            en=f"summon a <group> from your deck {WHERE}",
            ru=[
                f"вызовите <group/sing> {DECK_RU} {WHERE_RU}",
                f"вызовите {DECK_RU} <places:somewhere> <group/sing> [<closed:_comes_closed>]",
            ],
            needs=has_grid,
        ),
        Rule(
            "action",
            _itself,
            en=f"summon <card:known> from your deck {WHERE}",
            ru=f"вызовите <card:known> {DECK_RU} {WHERE_RU}",
            needs=has_grid,
            with_span=True,
            borrowed=True,
        ),
    ],
    examples=["Summon a creature with cost 5 or less from your deck on your half, closed."],
    steps=[Record(SearchDeck, seat=int, context=Context)],
)
