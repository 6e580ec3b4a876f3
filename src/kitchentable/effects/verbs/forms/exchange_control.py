"""Exchange control of this and target enemy creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.modifiers.control import Controlled
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pair_verb import PairVerb, in_order, is_several


@dataclass(frozen=True)
class ExchangeControl(PairVerb):
    def english(self, say: Wording) -> str:
        return f"exchange control of {say.selector(self.first)} and {say.selector(self.second)}"

    def russian(self, say: RussianWording) -> str:
        first, second = (say.selector(one, ACCUSATIVE) for one in (self.first, self.second))
        return f"обменяйте {first} на {second}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return Controlled().fitting(vocabulary)

    def fitting_other(self, vocabulary: Vocabulary) -> frozenset[str]:
        return self.fitting(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    def check(self, checker: Checker, words: str) -> None:
        super().check(checker, words)
        if is_several(self.first):
            checker.refuse(Reason("pair.one_other_card", words=excerpt(words)))
        if any(one.pick == "random" and not (one.side or one.player) for one in self.selectors()):
            checker.refuse(Reason("control.random_side", words=excerpt(words)))

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        seats = {piece.seat for piece in self.others(state, context)}
        return [piece for piece in super().targets(state, context) if seats - {piece.seat}]

    def join(self, state: CardState, context: Context, firsts: list[Piece], second: Piece) -> None:
        first, own = firsts[0], context.with_all((self,), (), ())
        if first.seat == second.seat or min(first.id, second.id) < state.players:
            return
        none = Boost((0,) * len(first.stats))
        for piece, seat in ((first, second.seat), (second, first.seat)):
            lasting = Lasting(own, state.turn, none, (Controlled("you", seat),))
            set_lasting(state, piece, (*piece.lasting, lasting))


def _of_two(game: Vocabulary, both: Selector) -> ExchangeControl | None:
    one = replace(both, count=1)
    return ExchangeControl(one, one, False) if both.count == 2 else None


SPEC = NodeSpec(
    node=ExchangeControl,
    tag="exchange control",
    fields={"target": Selector, "other": Selector, "swapped": bool},
    grammar=[
        Rule(
            "action",
            lambda game, first, second: ExchangeControl(*in_order(first, second)),
            en="<_exchange_control> <first:selector> (and|with|for) <second:selector>",
            ru=[
                "обменяйте <first:selector> на <second:selector>",
                "<_exchange_control> <first:selector> и <second:selector>",
            ],
        ),
        Rule(
            "action",
            _of_two,
            en="<_exchange_control> <both:chosen>",
            ru="<_exchange_control> <both:chosen>",
            borrowed=True,
        ),
        Rule(
            "_exchange_control",
            en="(exchange|swap|switch|trade) control of",
            ru="(обменяйте|обменяйтесь|поменяйте|поменяйтесь) контроль над",
        ),
    ],
    examples=["Exchange control of target friendly creature and target creature."],
)
