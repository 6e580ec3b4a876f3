"""Paying in AP (T6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.parts import REFRESH_ALWAYS
from kitchentable.cards.language.tree import CLOSES, USED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.keywords import DASH
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.triggers import close, notice

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


def is_ready(piece: Piece) -> bool:
    """T7: whether it may tap."""
    return not piece.closed and (not piece.fresh or DASH in piece.keywords)


def output(piece: Piece) -> int:
    if piece.modifiers and has_rule(piece, "can't use abilities"):
        return 0
    return piece.card.output if is_ready(piece) else 0


def funds(state: Tragic, seat: int) -> int:
    total = state.sides[seat].spare_ap
    for piece in state.pieces.values():
        if piece.seat == seat and not piece.closed and piece.card.output and is_ready(piece):
            total += output(piece) if piece.modifiers else piece.card.output
    return total


def pay(state: Tragic, seat: int, amount: int) -> None:
    """Tap what is plainly best to tap, and ask about the rest."""
    side = state.sides[seat]
    spent = min(side.spare_ap, amount)
    side.spare_ap -= spent
    amount -= spent
    while amount > 0 and (sources := ready_sources(state, seat)):
        chosen = _exact_change(sources, amount) or _obvious(sources, amount)
        if not chosen:
            state.pending.append(Pay(seat, amount))
            return
        for source in chosen:
            _tap(state, source)
            amount -= source.card.output


def _tap(state: Tragic, source: Piece) -> None:
    if CLOSES in state.catalogue.heard:
        close(state, source)
    source.closed = True
    if source.card.own_triggers:
        notice(state, USED, source)


def ready_sources(state: Tragic, seat: int) -> list[Piece]:
    open_ = [p for p in state.pieces.values() if p.seat == seat and p.card.output and not p.closed]
    return [p for p in open_ if not (p.fresh or p.modifiers) or output(p)]


def is_plain(source: Piece) -> bool:
    """Whether it has no other use for being untapped."""
    card = source.card
    if card.mortal or card.refresh_level == REFRESH_ALWAYS:
        return False
    return not card.powers or not any(power.ability.costs.close for power in card.powers)


def _output(source: Piece) -> int:
    return source.card.output


def _exact_change(sources: list[Piece], amount: int) -> list[Piece]:
    """Plain sources that waste nothing. The largest go first, to keep the small change."""
    chosen = []
    for source in sorted(sources, key=_output, reverse=True):
        if source.card.output <= amount and is_plain(source):
            chosen.append(source)
            amount -= source.card.output
            if not amount:
                return chosen
    return []


def _obvious(sources: list[Piece], amount: int) -> list[Piece]:
    """Sources that every sensible payment taps."""
    total = sum(map(_output, sources))
    if needed := [source for source in sources if total - source.card.output < amount]:
        return needed
    least = min(map(_output, sources))
    plain = [source for source in sources if source.card.output == least and is_plain(source)]
    if plain and (amount <= least or total == least * len(sources)):
        return plain[:1]
    return sources[:1] if len(distinct_sources(sources)) == 1 else []


def distinct_sources(sources: list[Piece]) -> list[Piece]:
    """One of each sort. Every unit is a sort of its own."""
    sorts: dict[object, Piece] = {}
    for source in sources:
        sort = source if source.card.mortal else source.card
        sorts.setdefault(source.card.output if is_plain(source) else sort, source)
    return list(sorts.values())


class Pay(Step["Tragic"]):
    """The sources are looked at afresh, since tapping one can kill or hold back another."""

    tag = "pay"
    midway = True

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def run(self, state: Tragic) -> None:
        sources, amount = ready_sources(state, self.seat), self.amount
        if not sources or _exact_change(sources, amount) or _obvious(sources, amount):
            pay(state, self.seat, amount)
        else:
            state.pending.append(ChooseSource(self.seat, amount))


class ChooseSource(Question["Tragic"]):
    tag = "tap"
    midway = True

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def actions(self, state: Tragic) -> list[Action]:
        return [("tap", source.id) for source in distinct_sources(ready_sources(state, self.seat))]

    def answer(self, state: Tragic, action: Action) -> None:
        source = state.pieces[int(action[1])]
        _tap(state, source)
        if self.amount > source.card.output:
            pay(state, self.seat, self.amount - source.card.output)

    def again(self) -> Step[Tragic]:
        return Pay(self.seat, self.amount)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.tap", ap=self.amount)

    def describe(self, state: Tragic, action: Action) -> Message:
        card = state.pieces[int(action[1])].card
        return message("do.tap", card=card.name, ap=card.output)
