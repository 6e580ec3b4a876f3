"""Sacrifice a creature. Its player chooses it, so it is no target, and nothing can save it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, OnCards
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import SACRIFICED, Costs
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import bury, unspared
from kitchentable.effects.piles.checks import left_play
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import AboutEffect, Resolve, record
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.piece_verb import picking_more
from kitchentable.effects.verbs.player_verb import Clause
from kitchentable.effects.verbs.zones.put import leaves


@dataclass(frozen=True)
class Sacrifice(OnCards):
    who: Who = "you"

    def english(self, say: Wording) -> str:
        return self._english(say).english(say, self.who)

    def english_after_may(self, say: Wording) -> str:
        return self._english(say).english_after_may(say, self.who)

    def _english(self, say: Wording) -> Clause:
        return Clause("sacrifice", "sacrifices", say.in_pile(self.target))

    def russian(self, say: RussianWording) -> str:
        cards = (
            say.in_pile(self.target) if self.target.nouns else say.selector(self.target, ACCUSATIVE)
        )
        return Clause("пожертвуйте", "жертвует", cards).russian(say, self.who)

    def check(self, checker: Checker, words: str) -> None:
        target, game = self.target, checker.vocabulary
        checker.player(self.who, words)
        checker.selector(target, checker.in_play - {game.leader}, words)
        if checker.it.dead if target == IT else checker.this_is_dead and target == THIS:
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))
        if target == THIS and self.who != "you":
            checker.refuse(Reason("sacrifice.not_theirs"))
        gone = left_play(checker, target, "graveyard")
        leaves(checker, target, gone._replace(own=self.who == "you"))

    def done_by(self, player: Who) -> Effect:
        return replace(self, who=player)

    @property
    def picks_cards(self) -> bool:
        return bool(self.target.nouns)

    @property
    def way(self) -> str:
        return "sacrifice"

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def is_a_cost(self) -> bool:
        return self.who == "you"

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, target=picking_more(self.target, times))

    def options(self, state: CardState, context: Context, seat: int) -> list[Piece]:
        cards = context.card.reach(self)
        if cards.filters:
            # "With the highest strike" is among that player's own.
            cards = replace(cards, player="that player")
            context = context.with_memory(replace(context.memory, players=(seat,)))
        pieces = select(state, cards, context)
        return [piece for piece in pieces if piece.seat == seat and piece.id >= state.players]

    def can_begin(self, state: CardState, context: Context) -> bool:
        seats = seats_of(state, context, self.who)
        if self.who == "you":
            return bool(self.options(state, context, context.seat)) and self.can_pay(state, context)
        return any(self.options(state, context, seat) for seat in seats)

    def can_pay(self, state: CardState, context: Context) -> bool:
        least = 0 if self.target.pick in ("each", "all") else self.target.count
        seats = seats_of(state, context, self.who)
        return all(len(self.options(state, context, seat)) >= least for seat in seats)

    def run(self, state: CardState, context: Context) -> None:
        self.go_on(state, context, ())

    def go_on(self, state: CardState, context: Context, picked: tuple[int, ...]) -> None:
        """The players choose in turn, and then all the cards die together."""
        pieces, target = [], self.target
        for seat in (seats := seats_of(state, context, self.who)):
            options = self.options(state, context, seat)
            if target.pick == "target" and len(options) > target.count:
                options = [piece for piece in options if piece.id in picked]
                if len(options) < target.count:
                    state.pending.append(ChooseSacrifice(seat, context, picked))
                    return
            elif target.pick == "random" and len(options) > target.count:
                options = state.chance.shuffled(options)[: target.count]
                state.emit_reveal("luck", surprise=True, card=context.card.name)
            pieces += options
        if context.effects[1:]:
            state.pending.append(Resolve(self._afterwards(context, pieces, seats)))
            record(state, context, len(pieces), sacrifice=len(pieces))
        for piece in pieces:
            state.note("sacrifice", piece)
            notice(state, SACRIFICED, piece)
        bury(state, unspared(state, pieces, destroyed=False))
        if pieces:
            state.count_losses()

    def _afterwards(self, context: Context, pieces: list[Piece], seats: list[int]) -> Context:
        places = [
            Place(
                p.id,
                p.owner,
                "" if p.card.token else "graveyard",
                0,
                p.card.printed.name,
                ("sacrifice",),
            )
            for p in pieces
        ]
        memory = replace(context.memory, cards=(*context.memory.cards, *places))
        if self.who != "you":
            memory = replace(memory, players=tuple(seats))
        it = (
            tuple([piece.id for piece in pieces])
            if self.target.nouns or not context.it
            else context.it
        )
        return context.with_memory(memory).with_all(context.effects[1:], context.chosen, it)


class ChooseSacrifice(AboutEffect):
    tag = "sacrifice"

    def __init__(self, seat: int, context: Context, picked: tuple[int, ...]) -> None:
        self.seat = seat
        self.context = context
        self.picked = picked

    def options(self, state: CardState) -> list[Piece]:
        pieces = self.effect.options(state, self.context, self.seat)
        return [piece for piece in pieces if piece.id not in self.picked]

    def actions(self, state: CardState) -> list[Action]:
        return [("target", piece.id) for piece in self.options(state)]

    def answer(self, state: CardState, action: Action) -> None:
        self.effect.go_on(state, self.context, (*self.picked, int(action[1])))

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.sacrifice", card=state.pieces[int(action[1])].card.name)


def _build(game: Vocabulary, target: Selector = THIS) -> Sacrifice:
    """A player sacrifices only their own cards, so "friendly" adds nothing."""
    if target.side == "enemy" or target.player:
        raise Mistake("sacrifice.not_theirs")
    return Sacrifice(replace(target, side="") if target.side else target)


SPEC = NodeSpec(
    node=Sacrifice,
    tag="sacrifice",
    fields={"target": Selector, "who": Who},
    grammar=[
        Rule(
            "player_action",
            _build,
            en="(sacrifice|sac) <target:selector> [they control] [of (their|your) choice]",
            ru=[
                "пожертвуйте <target:selector> [по вашему выбору|на ваш выбор]",
                "принесите (в жертву <target:selector>|<target:selector> в жертву) "
                "[по вашему выбору]",
            ],
        ),
        Rule(
            "cost",
            lambda game: Costs(effects=(Sacrifice(THIS),)),
            en="sacrifice",
            ru="пожертвуйте [=им|=ей]|жертва|принесите в жертву",
            borrowed=True,
        ),
    ],
    examples=[
        "Sacrifice another creature.",
        "Sacrifice this.",
        "Each opponent sacrifices a creature of their choice.",
    ],
    steps=[Record(ChooseSacrifice, seat=int, context=Context, picked=tuple[int, ...])],
)
