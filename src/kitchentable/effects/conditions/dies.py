"""Deal 2 wounds to target creature. If it dies, … Deaths and rescues come between effects."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import (
    IT,
    THIS,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.is_ import check_subject, tested
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import befallen, last_known
from kitchentable.effects.selectors import fits
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Dies(Condition):
    subject: Selector
    """With nouns, it is any such card of those that the last effect picked: "this way"."""
    survives: bool = False

    def english(self, say: Wording) -> str:
        if self.subject.nouns:
            return f"{say.one(self.subject)} dies this way"
        return f"{say.selector(self.subject)} {'survives' if self.survives else 'dies'}"

    def russian(self, say: RussianWording) -> str:
        if self.subject.nouns:
            return f"{say.group(self.subject, NOMINATIVE)} погибает от этого"
        verb = "выживает" if self.survives else "погибает"
        return f"{say.selector(self.subject, NOMINATIVE)} {verb}"

    def opposite(self) -> Condition | None:
        return None if self.subject.nouns else Dies(self.subject, not self.survives)

    def check(self, checker: Checker, words: str) -> None:
        """With no harm before it, "If this dies" was meant as a trigger."""
        subject, harmed = self.subject, set(checker.harmed)
        cards = checker.in_play - {checker.vocabulary.leader}
        if subject.nouns:
            checker.selector(subject, cards, words)
            at_risk = len(harmed) == 1 and checker.it.was_named and THIS not in harmed
        else:
            check_subject(checker, subject, cards, words)
            picked = subject == IT and any(one.nouns for one in harmed)
            at_risk = picked or subject in harmed or checker.event == t.WOUNDED
        if not at_risk:
            checker.refuse(Reason("condition.nothing_kills", words=excerpt(words)))

    def holds(self, state: CardState, context: Context) -> bool:
        subject = self.subject
        pieces = tested(state, IT if subject.nouns else subject, context)
        if self.survives:
            return any(piece.id in state.pieces for piece in pieces)
        pieces = last_known(state, context.it) if subject.nouns or subject == IT else pieces
        dead = [piece for piece in pieces if befallen(state, t.DIES, None, piece.id)]
        if not subject.nouns:
            return bool(dead)
        return any(fits(state, one, subject, context.seat, context.source, context) for one in dead)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.DIES,)


def _any(game: Vocabulary, group: Selector | None = None, other: bool = False) -> Dies:
    if group and other:
        return Dies(replace(group, other=True))
    creature = game.term("creature")
    return Dies(group or Selector("each", (creature,), kinds=game.kinds_of(creature)))


SPEC = NodeSpec(
    node=Dies,
    tag="dies",
    fields={"subject": Selector, "survives": bool},
    grammar=[
        Rule(
            "condition",
            lambda game, subject: Dies(subject) if subject in (IT, THIS) else None,
            en=[
                "<subject:known> <_has_died> [<_as_a_result>]",
                "(that|this|it|this wound|the wound) (kills|killed|destroys) <subject:it>",
            ],
            ru=[
                "[<_as_a_result>] <subject:known> [<_as_a_result>] <_has_died> [<_as_a_result>]",
                "=это (убивает|убило|уничтожает) <subject:it>",
                "=это <subject:it> (убивает|убило)",
            ],
        ),
        Rule(
            "condition",
            lambda game, subject: Dies(subject, True) if subject in (IT, THIS) else None,
            en="<subject:known> (survives|survived|lives|is still alive|<_:do_not> die)",
            ru="<subject:known> (выживает|выжило|уцелело|не <_has_died>)",
        ),
        Rule(
            "condition",
            _any,
            en=[
                "(a|any|one or more|at least one|<other:another>) <group> <_has_died> "
                "<_as_a_result>",
                "(that|this) (kills|killed|destroys) (a|any|one or more) <group>",
                "(any|any of them|one of them) <_has_died> [<_as_a_result>]",
            ],
            ru=[
                "[хотя бы одно] <group> <_has_died> <_as_a_result>",
                "<_as_a_result> <_has_died> [хотя бы одно] <group>",
            ],
        ),
        Rule(
            "_has_died",
            en="dies|died|(is|=was) (killed|destroyed)|is dead",
            ru="погибает|умирает|умерло|[было] (уничтожено|убито)",
        ),
        Rule(
            "_as_a_result",
            en="this way|from (this|that|it) [wound]|as a result",
            ru="от (этого|этих) [удара|урона]|таким образом|при этом|в результате",
        ),
    ],
    examples=[
        "Destroy target creature. If it dies, close this.",
        "Deal 1 wound to target creature. If it survives, close it.",
        "Deal 1 wound to each creature. If a creature dies this way, close this.",
    ],
)
