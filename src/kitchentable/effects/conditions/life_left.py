"""If you have 10 or less life. That is what wounds have left of it."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, limit
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import (
    IT,
    TARGETED,
    Bound,
    Selector,
    Who,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.is_ import (
    Is,
    check_subject,
    english_subject,
    russian_subject,
    tested,
)
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class LifeLeft(Condition):
    subject: Selector
    bound: Bound

    def english(self, say: Wording) -> str:
        amount = limit(self.bound) if self.bound.direction else f"exactly {self.bound.number}"
        return f"{english_subject(say, self.subject)} has {amount} life left"

    def russian(self, say: RussianWording) -> str:
        number, direction = self.bound.number, self.bound.direction
        amount = f"{number}{BOUNDS[direction]}" if direction else f"ровно {number}"
        return f"у {russian_subject(say, self.subject, GENITIVE)} осталось {amount} здоровья"

    def check(self, checker: Checker, words: str) -> None:
        check_subject(checker, self.subject, checker.vocabulary.living(), words)

    def holds(self, state: CardState, context: Context) -> bool:
        pieces = [one for one in tested(state, self.subject, context) if one.card.mortal]
        return any(self.bound.admits(max(piece.health, 0)) for piece in pieces)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def looks_back(self) -> bool:
        return not self.subject.nouns

    def with_fighter_named(self, fight: Fight) -> Condition:
        return LifeLeft(fight.fighter, self.bound) if self.subject == IT and fight.foes else self


def _build(
    game: Vocabulary, subject: Selector, bound: Bound | None = None, number: int = 0, way: str = ""
) -> LifeLeft:
    return LifeLeft(subject, bound or Bound(number, "more" if way == "more" else "less"))


def _unhurt(game: Vocabulary, subject: Selector, denies: bool = False) -> Condition:
    return denied(Is(subject, "wounded"), not denies)


def _leader(game: Vocabulary, player: Who, span: Span) -> Selector | None:
    """Of several opponents, any one will do."""
    if (
        player == "everyone"
        or player in TARGETED
        or (game.dialect.each_opponent and span.words[0].stem in EACH)
    ):
        return None
    return leader_of(game, player)


EACH = ("each", "all", "every", "каждого", "всех")

SPEC = NodeSpec(
    node=LifeLeft,
    tag="life left",
    fields={"subject": Selector, "bound": Bound},
    grammar=[
        Rule(
            "condition",
            _build,
            en=[
                "<subject:alive> (have|is at|is on|is down to) <bound> <_health> [left|remaining]",
                "<subject:alive> (have|is at|is on) <NUMBER> <_health> or "
                "<way:more_or_less> [left|remaining]",
            ],
            ru=[
                "у <subject:alive> [осталось] <bound> <_health>",
                "у <subject:alive> [осталось] <NUMBER> <_health> (или|и) <way:more_or_less>",
            ],
            penalty=-1,  # In Heroes, life is a stat too.
        ),
        Rule("alive", en="<one_tested>", ru="<one_tested>"),
        Rule(
            "alive",
            _leader,
            en="<player:controller>",
            ru="<player:controller>",
            needs=has_life,
            borrowed=True,
            with_span=True,
        ),
        Rule("more_or_less", "more", en="more|above|higher", ru="больше|более", borrowed=True),
        Rule("more_or_less", "less", en="less|below|lower", ru="меньше|менее", borrowed=True),
        Rule(
            "condition",
            _unhurt,
            en=[
                "<subject:alive> <denies:is_not> (at full <_health>|undamaged|unwounded|unhurt)",
                "<subject:alive> have full <_health>",
            ],
            ru="у <subject:alive> полное <_health>",
            borrowed=True,
        ),
    ],
    examples=["If this has 2 or more life left, close this."],
)
