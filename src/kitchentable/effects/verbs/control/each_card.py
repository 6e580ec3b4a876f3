"""For each enemy creature, deal 1 wound to its controller's hero. "It" is each card in turn."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.pronouns import Fight, mentions_it
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import Loop


@dataclass(frozen=True)
class EachCard(Loop):
    group: Selector

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    def english(self, say: Wording) -> str:
        return f"for each {say.group(self.group, 1)}, {self.effect.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"для {say.selector(self.group, GENITIVE)}: {self.effect.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.group, checker.in_play, words)
        checker.it, checker.role = Referent(self.group.kinds & checker.in_play), ""
        self.check_effect(checker, words)
        checker.forget_it("pronoun.either_card")

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self

    def rounds(self, state: CardState, context: Context) -> list[Context]:
        return [context.with_pieces((), (one.id,)) for one in select(state, self.group, context)]


def _build(game: Vocabulary, group: Selector, effect: Effect) -> EachCard | None:
    """With no "it", the count multiplies the effect."""
    return EachCard(effect, group) if mentions_it(effect) else None


SPEC = NodeSpec(
    node=EachCard,
    tag="each card",
    fields={"effect": Effect, "group": Selector},
    grammar=[
        Rule(
            name,
            _build,
            en=f"for each <group> , <effect:{name}>",
            ru=f"для каждого <group> [,|:] <effect:{name}>",
            borrowed=name == "choice",
        )
        for name in ("mode", "choice")
    ],
    examples=["For each enemy creature, if it is wounded, close it."],
)
