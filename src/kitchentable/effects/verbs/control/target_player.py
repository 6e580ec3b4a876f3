"""Target player draws a card. The player is named first, for whichever words mean them."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import TARGETED
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import AboutEffect, queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.each_player import for_each_of_them, naming

THEY = frozenset(["they", "their", "он", "него", "его", "своей", "своём", "своем"])


@dataclass(frozen=True)
class TargetPlayer(Compound):
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return TargetPlayer(children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return self.effect.scope

    @property
    def ends_with_child(self) -> bool:
        return True

    def english(self, say: Wording) -> str:
        return self.effect.english(say)

    def english_after_may(self, say: Wording) -> str:
        return self.effect.english_after_may(say)

    def russian(self, say: RussianWording) -> str:
        return self.effect.russian(say)

    def check(self, checker: Checker, words: str) -> None:
        checker.player_targeted = True
        checker.effects(self.children())
        checker.player_targeted = False

    def seats(self, state: CardState, context: Context) -> list[int]:
        opponent = "target opponent" in list(descendants(self.effect))
        return seats_of(state, context, "opponent" if opponent else "everyone")

    def can_begin(self, state: CardState, context: Context) -> bool:
        contexts = [naming(context, seat) for seat in self.seats(state, context)]
        return any(self.effect.can_begin(state, one) for one in contexts)

    def run(self, state: CardState, context: Context) -> None:
        seats = self.seats(state, context)
        if len(seats) > 1:
            state.pending.append(ChoosePlayer(context.seat, context))
        else:
            queue_rest(state, naming(context, seats[0]), self.effect)


class ChoosePlayer(AboutEffect):
    """A player is picked by their leader, whose id is their seat."""

    tag = "player"

    def actions(self, state: CardState) -> list[Action]:
        return [("target", seat) for seat in self.effect.seats(state, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        queue_rest(state, naming(self.context, int(action[1])), self.effect.effect)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.target", card=state.pieces[int(action[1])].card.name)


def _build(game: Vocabulary, clause: Effect, span: Span) -> Effect:
    theirs = any(word.text.casefold() in THEY for word in span.words[1:])
    if theirs and not getattr(clause, "is_for_each_card", False):
        clause = for_each_of_them(game, clause)
    if span.sentence.language == "en" and all(word.stem != "target" for word in span.words):
        return clause
    named = [part for part in descendants(clause) if type(part) is str and part in TARGETED]
    return TargetPlayer(clause) if named else clause


SPEC = NodeSpec(
    node=TargetPlayer,
    tag="target player",
    fields={"effect": Effect},
    grammar=[Rule("part", _build, en="<clause>", ru="<clause>", with_span=True)],
    examples=["Target player draws a card.", "Close each creature target player controls."],
    steps=[Record(ChoosePlayer, seat=int, context=Context)],
)
