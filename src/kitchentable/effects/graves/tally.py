"""What is kept count of for a card: its poison, extra lives, wounds in this turn and so on."""

from dataclasses import dataclass
from functools import partial
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import extra_life
from kitchentable.effects.data.attack_keywords import ATTACK_ARMOUR
from kitchentable.effects.data.context import Context
from kitchentable.effects.graves.records import graves_of
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.state import CardState

What: TypeAlias = Literal["poison", "armour", "extra", "taken", "tokens"]
WORDS: Final[dict[What, tuple[str, str]]] = {
    "poison": ("the poison on {}", "величина отравления {}"),
    "armour": ("the Armour left to {}", "остаток брони у {}"),
    "extra": ("the extra lives of {}", "запас дополнительных жизней у {}"),
    "taken": ("the wounds dealt this turn to {}", "число ран за этот ход у {}"),
    "tokens": ("the incarnation tokens on {}", "число жетонов инкарнации у {}"),
}


@dataclass(frozen=True)
class Tally(Amount):
    subject: Selector
    what: What

    def english(self, say: Wording, what: str) -> str:
        return WORDS[self.what][0].format(say.selector(self.subject))

    def russian(self, say: RussianWording, what: str) -> str:
        return WORDS[self.what][1].format(say.selector(self.subject, GENITIVE))

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    def check(self, checker: Checker, words: str) -> None:
        if self.what == "tokens" and (self.subject != THIS or checker.away != "graveyard"):
            checker.refuse(Reason("piles.this_elsewhere", words=excerpt(words)))
        elif self.subject != IT or not checker.it.was_named:
            checker.selector(self.subject, checker.vocabulary.living(), words)

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.WOUNDED,) * (self.what == "taken")

    def evaluate(self, state: CardState, context: Context) -> int:
        ids = (context.source,) if self.subject == THIS else meant_by(self.subject, context)
        if self.what == "poison":
            return sum([piece.poison for piece in last_known(state, ids)])
        if self.what == "armour":
            pieces = last_known(state, ids)
            return sum([max(p.keywords.get(ATTACK_ARMOUR, 0) - p.absorbed, 0) for p in pieces])
        if self.what == "extra":
            return sum(map(extra_life, last_known(state, ids)))
        if self.what == "taken":
            blows = [one for one in state.history if one.kind == t.WOUNDED and one.subject in ids]
            return min(sum([one.amount for one in blows]), MOST_AMOUNT)
        if context.event and context.event.kind == t.GETS_A_TOKEN:
            return context.event.amount
        graves = graves_of(state.sides[context.seat])
        return max([one.tokens for one in graves if one.card is context.card.printed], default=0)


def _of(what: What, game: Vocabulary, subject: Selector) -> Tally | None:
    return Tally(subject, what) if subject.pick in ("this", "it") else None


SPEC = NodeSpec(
    node=Tally,
    tag="tally",
    fields={"subject": Selector, "what": What},
    grammar=[
        *(
            Rule(
                "term",
                partial(_of, what),
                en=en.format("<subject:stat_holder>"),
                ru=ru.replace(" у ", " (у|на) ").format("<subject:stat_holder>"),
                needs=has_grid,
                borrowed=what == "tokens",
            )
            for what, (en, ru) in WORDS.items()
        ),
        *published([Rule("stat_holder", IT, ru="умершее <_:NOUN>")]),
    ],
    examples=[
        "Poison this for 2, then this gains X life, where X is the poison on this.",
        "This gains 1 extra life, then gain X life, where X is the extra lives of this.",
        "Poison this for 1, then gain X life, where X is the Armour left to this.",
        "Close this, then gain X life, where X is the wounds dealt this turn to this.",
    ],
)
