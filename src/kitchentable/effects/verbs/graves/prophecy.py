"""Prophesy 2: show that many cards from the top of your deck, and put them under it."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import FORETOLD, PROPHESIES
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import AWAY, Context, Memory, Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.checks import SHOWN
from kitchentable.effects.piles.moving import Moving
from kitchentable.effects.resolution import AboutEffect, Resolve, record
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire, notice


@dataclass(frozen=True)
class Prophecy(Effect):
    """With an empty deck it fails, and the rest of its ability is lost."""

    amount: Amount

    def english(self, say: Wording) -> str:
        return f"prophesy {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"совершите пророчество {say.amount(self.amount)}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def check(self, checker: Checker, words: str) -> None:
        shown = Referent(why_none=SHOWN, own=True, zone="deck", held=checker.playable)
        checker.it = checker.pool = shown

    @property
    def way(self) -> str:
        return "reveal"

    @property
    def picks_cards(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def reads_the_deck(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(state.sides[context.seat].deck)

    def run(self, state: CardState, context: Context) -> None:
        side = state.sides[context.seat]
        places = range(len(side.deck))[::-1][: max(self.amount.evaluate(state, context), 0)]
        if not places:
            return
        knowledge.see_deck(side, knowledge.everyone(state.players), places)
        names = tuple([side.deck[place].name for place in places])
        for name in names:
            state.emit_reveal("prophecy", surprise=True, seat=context.seat, card=name)
        PutUnder(context.seat, context, (), names).go_on(state)


class PutUnder(AboutEffect):
    """The shown cards are put in order before any of them moves."""

    tag = "under"

    def __init__(
        self, seat: int, context: Context, order: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        super().__init__(seat, context)
        self.order = order
        self.left = left

    def go_on(self, state: CardState) -> None:
        if len(set(self.left)) > 1:
            state.pending.append(self)
        else:
            _put_under(state, self.context, self.order + self.left)

    def actions(self, state: CardState) -> list[Action]:
        return [("choose", name) for name in dict.fromkeys(self.left)]

    def answer(self, state: CardState, action: Action) -> None:
        name, left = str(action[1]), list(self.left)
        left.remove(name)
        PutUnder(self.seat, self.context, (*self.order, name), tuple(left)).go_on(state)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.choose", card=action[1])


def _put_under(state: CardState, context: Context, names: tuple[str, ...]) -> None:
    seat, deck = context.seat, state.sides[context.seat].deck
    moving, top, ids = Moving(state, context, seat), list(range(len(deck))[-len(names) :]), []
    for name in names:
        top.remove(place := next(one for one in top if deck[one].name == name))
        ids.append(moving.follow(Place(0, seat, "deck", place, name), "reveal", rest=True))
    for id in ids:
        moving.move(id, "bottom")
    later = moving.finish()
    if rest := context.effects[1:]:
        state.pending.append(Resolve(later.with_all(rest, context.chosen, tuple(ids))))
        record(state, later, len(ids), reveal=len(ids))
    waiting = len(state.triggered)
    notice(state, PROPHESIES, dealer_of(state, context), amount=len(ids))
    shown = Memory(cards=tuple([moving.places[id] for id in ids]))
    told = [one.with_memory(shown) for one in state.triggered[waiting:]]
    state.triggered = (*state.triggered[:waiting], *told)
    for name in names:
        fire(state, FORETOLD, Piece(AWAY, state.catalogue.cards[name], seat))


SPEC = NodeSpec(
    node=Prophecy,
    tag="prophecy",
    fields={"amount": Amount},
    grammar=[
        Rule(
            "action",
            Prophecy,
            en="(prophesy|prophecy) <amount:bare_amount>",
            ru="[совершите] пророчество <amount:bare_amount>",
            needs=has_grid,
        )
    ],
    examples=["Prophesy 2."],
    steps=[
        Record(PutUnder, seat=int, context=Context, order=tuple[str, ...], left=tuple[str, ...])
    ],
)
