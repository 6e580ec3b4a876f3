"""Working through a spell or an ability, one effect at a time, and asking where it must."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.deeds import affect, raise_card, scaled, summon
from kitchentable.effects.reach import can_begin, grave_of, is_met, recoverable, tally, targets
from kitchentable.effects.selectors import in_play, select
from kitchentable.effects.work import Work
from kitchentable.effects.zones import discard, draw

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

YES: Action = ("yes",)
NO: Action = ("no",)


class Resolve(Step["CardState"]):
    tag = "resolve"
    midway = True

    def __init__(self, work: Work) -> None:
        self.work = work

    @property
    def seat(self) -> int:
        return self.work.seat

    def run(self, state: CardState) -> None:
        effect = self.work.effects[0]
        HANDLERS[type(effect)](state, self.work, effect)


def go_on(state: CardState, work: Work, *first: t.Effect) -> None:
    """Leave the effect in hand for what follows it, with any others put first."""
    if first or len(work.effects) > 1:
        state.pending.append(Resolve(work.then(first + work.effects[1:])))


def skip(state: CardState, work: Work) -> None:
    """Leave the effect in hand undone. If it would have picked a card, a later `it` means none."""
    if len(work.effects) > 1:
        parts = t.walk(work.effects[:1])
        picks = any(isinstance(part, t.OnPieces) and part.target.nouns for part in parts)
        go_on(state, replace(work, it=()) if picks else work)


def _on_pieces(state: CardState, work: Work, effect: t.OnPieces) -> None:
    selector = work.card.reach(effect) if work.card.choosy else effect.target
    chosen = work.chosen
    if selector.pick == "target":
        if len(chosen) < selector.count:
            options = targets(state, work, effect)
            if len(options) > selector.count - len(chosen):
                state.pending.append(ChooseTarget(work.seat, work))
                return
            chosen += tuple(piece.id for piece in options)
        pieces, chosen = in_play(state, chosen), ()
    else:
        pieces = select(state, selector, work.seat, work.source, work.it)
        if selector.pick == "random" and len(pieces) > selector.count:
            pieces = state.chance.shuffled(pieces)[: selector.count]
            state.emit_reveal("luck", surprise=True, card=work.card.name)
    if rest := work.effects[1:]:
        it = tuple(piece.id for piece in pieces) if selector.nouns else work.it
        left = Work(work.seat, work.card, work.source, rest, chosen, it, work.fallen)
        state.pending.append(Resolve(left))
    if pieces:
        affect(state, work, effect, pieces)
    elif isinstance(effect, t.Return) and (grave := grave_of(state, work, effect)):
        raise_card(state, *grave, effect.to)


def _on_players(state: CardState, work: Work, effect: t.OnPlayers) -> None:
    go_on(state, work)
    seats = _players(state, work, effect)
    if isinstance(effect, t.Discard):
        state.pending += [Shed(seat, effect.amount, effect.random) for seat in reversed(seats)]
        return
    if isinstance(effect, t.Gain):
        for seat in seats:
            state.gain(seat, effect.resource, effect.amount)
    elif short := [seat for seat in seats if not draw(state, seat, effect.amount)]:
        state.decks_fail(short)


def _players(state: CardState, work: Work, effect: t.OnPlayers) -> list[int]:
    if effect.who == "you":
        return [work.seat]
    seats = state.seats_from(state.active)
    return seats if effect.who == "everyone" else [seat for seat in seats if seat != work.seat]


def _summon(state: CardState, work: Work, effect: t.Summon) -> None:
    go_on(state, work)
    summon(state, work, effect)


def _recover(state: CardState, work: Work, effect: t.Recover) -> None:
    cards, wanted = recoverable(state, work, effect), effect.cards
    if wanted.pick == "target" and len(cards) > wanted.count and len(set(cards)) > 1:
        state.pending.append(ChooseBuried(work.seat, work))
        return
    if wanted.pick == "random" and len(cards) > wanted.count:
        cards = state.chance.shuffled(cards)
        state.emit_reveal("luck", surprise=True, card=work.card.name)
    go_on(state, work)
    for card in cards if wanted.pick in ("each", "all") else cards[: wanted.count]:
        raise_card(state, work.seat, card, effect.to)


def _for_each(state: CardState, work: Work, effect: t.ForEach) -> None:
    if times := tally(state, work, effect.quantity):
        go_on(state, work, scaled(effect.effect, times))
    elif t.lead_effect((effect,)):
        go_on(state, replace(work, chosen=(), it=work.chosen))
    else:
        skip(state, work)


def _then(state: CardState, work: Work, effect: t.Then) -> None:
    go_on(state, work, effect.first, effect.second)


def _if(state: CardState, work: Work, effect: t.If) -> None:
    if is_met(state, work, effect.condition):
        go_on(state, work, effect.effect)
    else:
        skip(state, work)


def _may(state: CardState, work: Work, effect: t.May) -> None:
    if can_begin(state, work, effect.effect):
        state.pending.append(Confirm(work.seat, work))
    else:
        skip(state, work)


def _choose(state: CardState, work: Work, effect: t.Choose) -> None:
    modes = [mode for mode in effect.modes if can_begin(state, work, mode)]
    if len(modes) > 1:
        state.pending.append(ChooseMode(work.seat, work))
    elif modes:
        go_on(state, work, *modes)
    else:
        skip(state, work)


HANDLERS: dict[type[t.Effect], Callable[[CardState, Work, Any], None]] = {
    **dict.fromkeys((t.Wound, t.Heal, t.Poison, t.Cure, t.Change), _on_pieces),
    **dict.fromkeys((t.Destroy, t.Close, t.Open, t.Return, t.Save), _on_pieces),
    **dict.fromkeys((t.Draw, t.Discard, t.Gain), _on_players),
    t.Summon: _summon,
    t.Recover: _recover,
    t.ForEach: _for_each,
    t.Then: _then,
    t.If: _if,
    t.May: _may,
    t.Choose: _choose,
}


class AboutEffect(Question["CardState"]):
    """A question that the first of some effects raises."""

    midway = True

    def __init__(self, seat: int, work: Work) -> None:
        self.seat = seat
        self.work = work

    @property
    def effect(self) -> Any:
        return self.work.effects[0]

    def again(self) -> Step[CardState]:
        return Resolve(self.work)

    def worded(self, effect: t.Effect) -> str:
        return Wording(self.work.card.vocabulary).effects((effect,))

    def prompt(self, state: CardState) -> Message:
        return message(f"ask.{self.tag}", card=self.work.card.name, text=self.worded(self.effect))


class ChooseTarget(AboutEffect):
    tag = "target"

    def actions(self, state: CardState) -> list[Action]:
        return [("target", piece.id) for piece in targets(state, self.work, self.effect)]

    def answer(self, state: CardState, action: Action) -> None:
        chosen = (*self.work.chosen, int(action[1]))
        state.pending.append(Resolve(replace(self.work, chosen=chosen)))

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.target", card=state.pieces[int(action[1])].card.name)


class ChooseBuried(AboutEffect):
    tag = "recover"

    def actions(self, state: CardState) -> list[Action]:
        cards = dict.fromkeys(recoverable(state, self.work, self.effect))
        return [("recover", card.name) for card in cards]

    def answer(self, state: CardState, action: Action) -> None:
        wanted, to = self.effect.cards, self.effect.to
        more = [t.Recover(replace(wanted, count=wanted.count - 1), to)] if wanted.count > 1 else []
        go_on(state, self.work, *more)
        raise_card(state, self.seat, state.catalogue.cards[str(action[1])], to)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.recover" if self.effect.to == "hand" else "do.revive", card=action[1])


class Confirm(AboutEffect):
    tag = "may"

    def actions(self, state: CardState) -> list[Action]:
        return [YES, NO]

    def answer(self, state: CardState, action: Action) -> None:
        if action == YES:
            go_on(state, self.work, self.effect.effect)
        else:
            skip(state, self.work)

    def describe(self, state: CardState, action: Action) -> Message:
        return message(f"do.{action[0]}")


class ChooseMode(AboutEffect):
    tag = "mode"

    def actions(self, state: CardState) -> list[Action]:
        modes = enumerate(self.effect.modes)
        return [("mode", number) for number, mode in modes if can_begin(state, self.work, mode)]

    def answer(self, state: CardState, action: Action) -> None:
        mode = self.effect.modes[action[1]]
        if state.log is not None:
            state.emit("mode", seat=self.seat, text=self.worded(mode))
        go_on(state, self.work, mode)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.mode", text=self.worded(self.effect.modes[action[1]]))


class Shed(Step["CardState"]):
    """A seat must discard. It is asked whenever it has cards to spare, even if they are alike."""

    tag = "shed"
    midway = True

    def __init__(self, seat: int, amount: int, random: bool = False) -> None:
        self.seat = seat
        self.amount = amount
        self.random = random

    def run(self, state: CardState) -> None:
        hand = state.sides[self.seat].hand
        if len(hand) > self.amount and not self.random:
            state.pending.append(ChooseDiscard(self.seat, self.amount))
            return
        for card in state.chance.shuffled(hand)[: self.amount]:
            discard(state, self.seat, card, surprise=True)


class ChooseDiscard(Question["CardState"]):
    tag = "discard"
    midway = True
    private = True

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def actions(self, state: CardState) -> list[Action]:
        return [("discard", card.name) for card in dict.fromkeys(state.sides[self.seat].hand)]

    def answer(self, state: CardState, action: Action) -> None:
        discard(state, self.seat, state.catalogue.cards[str(action[1])])
        if self.amount > 1:
            state.pending.append(ChooseDiscard(self.seat, self.amount - 1))

    def again(self) -> Step[CardState]:
        return Shed(self.seat, self.amount)

    def prompt(self, state: CardState) -> Message:
        return message("ask.discard", count=self.amount)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.discard", card=action[1])
