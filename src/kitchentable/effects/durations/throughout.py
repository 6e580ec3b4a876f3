"""Throughout its controller's next turn, or its next attack. The change waits until then."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.durations.event import END_OF_COMBAT, UntilEvent
from kitchentable.effects.durations.turn import RUSSIAN, Turn, UntilNextTurn
from kitchentable.effects.state import CardState

Stretch: TypeAlias = Literal[Turn, "attack"]


@dataclass(frozen=True)
class Throughout(Duration):
    stretch: Stretch

    def english(self, say: Wording) -> str:
        if self.stretch == "attack":
            return "for its next attack"
        return f"throughout {self.stretch} next turn"

    def russian(self, say: RussianWording) -> str:
        if self.stretch == "attack":
            return "на следующую атаку"
        return f"в течение {RUSSIAN[self.stretch]}"

    def check(self, checker: Checker, words: str) -> None:
        if self.stretch == "attack" and not checker.picked & checker.vocabulary.events[t.ATTACKS]:
            checker.refuse(Reason("timing.never_attacks", words=excerpt(words)))
        only_blocking = words.removesuffix(self.english(checker.say)).endswith(
            ("'t block ", "'t defend ")
        )
        if self.stretch == "its controller's" and only_blocking:
            checker.refuse(Reason("timing.blocks_in_own_turn", words=excerpt(words)))

    def awaited(self) -> tuple[t.Trigger, ...]:
        return (t.Trigger(t.ATTACKS, IT),) if self.stretch == "attack" else ()

    def begun(self, lasting: Lasting) -> Lasting:
        if self.stretch == "attack":
            later = replace(lasting, until=UntilEvent(END_OF_COMBAT))
        else:
            later = replace(lasting, until=None, temporary=True)
        none = Boost((0,) * len(lasting.boost.stats))
        return Lasting(lasting.context, lasting.turn, none, until=self, later=later)

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        """It is the waiting that ends."""
        stretch = self.stretch
        if stretch == "attack":
            return False
        return UntilNextTurn("start", stretch).is_over(state, lasting, piece, turn_ends)


SPEC = NodeSpec(
    node=Throughout,
    tag="throughout",
    fields={"stretch": Stretch},
    grammar=[
        Rule(
            "duration",
            Throughout,
            en="throughout <stretch:next_turn>",
            ru="в течение <stretch:next_turn>",
        ),
        Rule(
            "duration",
            Throughout,
            en="(during|on|in|for) <stretch:next_turn>",
            ru="(в|на|во время) <stretch:next_turn>",
            penalty=2,
        ),
        Rule(
            "duration",
            Throughout("its controller's"),
            en="next turn",
            ru="(в|на) [=его|=её|=их|=свой|=своём] следующий ход",
            penalty=2,
        ),
        Rule(
            "duration",
            Throughout("attack"),
            en="(for|on|during) (its|their|his|her|the) next attack",
            ru="(на|в|при) [свою|его|её] следующую атаку",
        ),
    ],
    examples=[
        "Target creature gets -1/-0 throughout its controller's next turn.",
        "This gets +2/+0 for its next attack.",
    ],
)
