"""Deal 3 wounds divided as you choose among any number of target creatures, or split at random."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from typing import TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    Amount,
    X,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import AboutEffect, Resolve, queue_rest
from kitchentable.effects.selectors import in_play, select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import (
    PutCounters,
    some_counters,
    some_russian_counters,
)
from kitchentable.effects.verbs.numbers.any_x import MOST_CHOSEN
from kitchentable.effects.verbs.numbers.up_to import ANY, any_targets
from kitchentable.effects.verbs.piece_verb import ChooseTarget, MeasuredPieceVerb
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.wound import Wound


@dataclass(frozen=True)
class Divided(Compound):
    """As its shares are named, the context's `chosen` has each piece once for each point."""

    effect: Effect
    """Its amount is the whole. With a target its player divides that, and otherwise luck does."""
    most: int = ANY
    """How many cards may share it."""

    @property
    def verb(self) -> MeasuredPieceVerb:
        assert isinstance(self.effect, MeasuredPieceVerb)
        return self.effect

    @property
    def at_random(self) -> bool:
        return self.verb.target.pick != "target"

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return Divided(children[0], self.most)

    @property
    def is_optional(self) -> bool:
        return True

    def english(self, say: Wording) -> str:
        target = self.verb.target
        verb = "heal" if isinstance(self.effect, Heal) else "deal"
        whole = f"{verb} {say.amount(self.verb.amount, 'wound')}"
        if isinstance(self.effect, PutCounters):
            whole = f"put {some_counters(self.effect.amount, self.effect.counter, say)}"
        if self.at_random:
            return f"{whole} split at random among {say.selector(target)}"
        most = f"up to {NUMBER_WORDS[self.most] if self.most <= 10 else self.most}"
        limit = "any number of" if self.most == ANY else most
        return f"{whole} divided as you choose among {limit} target {say.group(target, 2)}"

    def russian(self, say: RussianWording) -> str:
        target = self.verb.target
        verb = "излечите" if isinstance(self.effect, Heal) else "нанесите"
        whole = f"{verb} {say.amount(self.verb.amount, 'wound')}"
        if isinstance(self.effect, PutCounters):
            whole = (
                f"положите {some_russian_counters(self.effect.amount, self.effect.counter, say)}"
            )
        if self.at_random:
            return f"{whole}, случайно распределив их среди {say.selector(target, GENITIVE)}"
        limit = "любого числа" if self.most == ANY else f"максимум {self.most}"
        group = say.group(target, GENITIVE, 1, True, say.adjective("target"))
        return f"{whole}, распределив их среди {limit} {group}"

    def check(self, checker: Checker, words: str) -> None:
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self.at_random:
            context = context.with_pieces(context.chosen, ())
            self._share_out(state, context, self._by_luck(state, context))
        elif self.left(state, context) and (options := self.targets(state, context)):
            if len(options) > 1:
                state.pending.append(ChooseSharer(context.seat, context))
            else:
                self.name(state, context, options[0])
        else:
            self._share_out(state, context.with_pieces((), ()), context.chosen)

    def left(self, state: CardState, context: Context) -> int:
        return max(0, self.verb.amount.evaluate(state, context) - len(context.chosen))

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        return self.verb.targets(state, context)

    def name(self, state: CardState, context: Context, piece: Piece) -> None:
        """The last card that could have a share has all that is left."""
        left = self.left(state, context)
        last = len(set(context.chosen)) + 1 == self.most or len(self.targets(state, context)) == 1
        if last or left == 1:
            give(state, context, piece.id, left)
        else:
            state.pending.append(ChooseShare(context.seat, context, piece.id))

    def _by_luck(self, state: CardState, context: Context) -> tuple[int, ...]:
        """A point at a time, among those that are not yet dead, or not yet healed."""
        pieces = select(state, context.card.reach(self.verb), context)
        heals = isinstance(self.effect, Heal)
        room = {p.id: p.wounds if heals else p.health for p in pieces if p.card.mortal}
        points = []
        for _ in range(self.verb.amount.evaluate(state, context)):
            if ids := [id for id, left in room.items() if left > 0]:
                points.append(id := state.chance.choice(ids))
                room[id] -= 1
        if len(room) > 1:
            state.emit_reveal("luck", surprise=True, card=context.card.name)
        return tuple(points)

    def _share_out(self, state: CardState, context: Context, points: tuple[int, ...]) -> None:
        shares = Counter(points)
        pieces = in_play(state, tuple(shares))
        queue_rest(state, context.with_pieces(context.chosen, tuple(shares)))
        wounds = {piece: piece.wounds for piece in state.pieces.values()}
        for piece in pieces:
            self.verb.affect_by(state, context, [piece], shares[piece.id])
        replace(self.verb, amount=Number(len(points))).record(state, context, pieces[:1], wounds)


def give(state: CardState, context: Context, piece: int, share: int) -> None:
    chosen = context.chosen + (piece,) * share
    state.pending.append(Resolve(context.with_pieces(chosen, context.it)))


class ChooseSharer(ChooseTarget):
    tag = "sharer"

    def answer(self, state: CardState, action: Action) -> None:
        self.effect.name(state, self.context, state.pieces[int(action[1])])

    def prompt(self, state: CardState) -> Message:
        left = self.effect.left(state, self.context)
        return message("ask.sharer", card=self.context.card.name, left=left)


class ChooseShare(AboutEffect):
    tag = "share"

    def __init__(self, seat: int, context: Context, piece: int) -> None:
        super().__init__(seat, context)
        self.piece = piece

    def actions(self, state: CardState) -> list[Action]:
        left = self.effect.left(state, self.context)
        return [("number", share) for share in (*range(1, min(left, MOST_CHOSEN)), left)]

    def answer(self, state: CardState, action: Action) -> None:
        give(state, self.context, self.piece, int(action[1]))

    def prompt(self, state: CardState) -> Message:
        left, name = self.effect.left(state, self.context), state.pieces[self.piece].card.name
        card = self.context.card.name
        return message("ask.share", card=card, target=name, piece=self.piece, left=left)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.number", number=action[1])


Sharers: TypeAlias = tuple[Selector, int]
"""The cards that may have a share, and how many of them."""


def _sharers(
    game: Vocabulary,
    up_to: tuple[int, int] = (0, ANY),
    group: Selector | None = None,
    player: Who = "everyone",
) -> Sharers | None:
    cards = owned_by(group or any_targets(game, 1), player)
    return (replace(cards, pick="target"), up_to[1]) if up_to[1] not in (0, 1, X) else None


def _chosen(game: Vocabulary, amount: Amount, sharers: Sharers, heals: bool = False) -> Divided:
    return Divided((Heal if heals else Wound)(sharers[0], amount), sharers[1])


def _by_luck(
    game: Vocabulary, amount: Amount, sharers: Sharers, heals: bool = False
) -> Divided | None:
    cards = replace(sharers[0], pick="all")
    return Divided((Heal if heals else Wound)(cards, amount)) if sharers[1] == ANY else None


def _counters(
    game: Vocabulary, counter: t.Counter, sharers: Sharers, amount: Amount = ONE
) -> Divided:
    return Divided(PutCounters(sharers[0], amount, counter), sharers[1])


DEAL = "([<_:this>] deal|<heals:restore>) <amount> (<_wounds>|<_health>)"
DEAL_RU = "([<_:this>] нанесите|<heals:restore>) <amount> (<_wounds>|<_health>)"

SPEC = NodeSpec(
    node=Divided,
    tag="divided",
    fields={"effect": Effect, "most": int},
    grammar=[
        Rule(
            "action",
            _chosen,
            en=[
                f"{DEAL} [,] <_divided> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
                "<_divide> <amount> <_wounds> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
            ],
            ru=[
                f"{DEAL_RU} [,] <_divided> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
                "<_divide> <amount> <_wounds> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
            ],
        ),
        Rule(
            "action",
            _by_luck,
            en=[
                f"{DEAL} [,] (<_divided> <_at_random>|<_at_random> <_divided>) <sharers>",
                f"{DEAL} [,] <_divided> <sharers> <_at_random>",
                "(<_at_random> <_divide> <amount> <_wounds>|<_divide> <amount> <_wounds> "
                "<_at_random>) <sharers>",
            ],
            ru=[
                f"{DEAL_RU} [,] (<_at_random> <_divided>|<_divided> <_at_random>) <sharers>",
                "(<_at_random> <_divide> <amount> <_wounds>|<_divide> <amount> <_wounds> "
                "<_at_random>) <sharers>",
            ],
        ),
        Rule(
            "action",
            _counters,
            en=[
                "<_divide> <amount> <counter> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
                "put <amount> <counter> [,] <_divided> [<_as_you_choose>] <sharers>",
            ],
            ru=[
                "<_divide> <amount> <counter> [<_as_you_choose>] <sharers> [<_as_you_choose>]",
                "положите [<amount>] <counter> [,] <_divided> [<_as_you_choose>] <sharers>",
            ],
        ),
        Rule("restore", True, en="heal|restore", ru="излечите|восстановите", borrowed=True),
        Rule(
            "_divide",
            en="divide|split|distribute|spread",
            ru="распределите|распределяет|разделите",
            borrowed=True,
        ),
        Rule(
            "_divided",
            en="divided|split|distributed|spread",
            ru="(распределив|распределяя|разделив) "
            "[их|его]|распределяемый|распределённый|разделённый",
        ),
        Rule(
            "_as_you_choose",
            en="(as|however|any way) you (choose|like|wish|want)",
            ru="по вашему (выбору|усмотрению|желанию)|как угодно",
        ),
        Rule("_at_random", en="at random|randomly", ru="случайно|случайным образом|наугад"),
        Rule(
            "sharers",
            _sharers,
            en=[
                "(among|amongst|between) [<up_to>] [target|all] [<player:whose>] <group>",
                "(among|amongst|between) [<up_to>] targets",
            ],
            ru=[
                "(среди|между) [<up_to>] [выбранных|всех] <group>",
                "(среди|между) [<up_to>] целей",
            ],
        ),
        Rule(
            "sharers",
            lambda game: _sharers(game, player="opponent"),
            ru="(среди|между) [всех] (=противников|=противниками)",
            needs=lambda game: not game.dialect.each_opponent,  # One player could not share it.
            borrowed=True,
        ),
    ],
    examples=[
        "Deal 3 wounds divided as you choose among any number of target creatures.",
        "Deal 4 wounds split at random among all enemy creatures.",
        "Distribute three +1/+1 counters among any number of target friendly creatures.",
    ],
    steps=[
        Record(ChooseSharer, seat=int, context=Context),
        Record(ChooseShare, seat=int, context=Context, piece=int),
    ],
)
