"""If this is wounded."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.parts import REFRESH_ALWAYS, REFRESH_ON_COUNTERS, Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, State
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import in_state, select
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Is(Condition):
    subject: Selector
    state: str

    def english(self, say: Wording) -> str:
        subject, state = self.subject, say.vocabulary.state(self.state)
        if subject.nouns and not say.leader(subject):
            owned = say.group(replace(subject, side="", player=""), 1)
            return f"{say.whose(subject)} {owned} is {state}"
        return f"{say.selector(subject)} is {state}"

    def russian(self, say: RussianWording) -> str:
        subject = self.subject
        who = say.selector(subject, NOMINATIVE)
        if subject.nouns and not say.leader(subject, NOMINATIVE):
            who = say.group(subject, NOMINATIVE)
        ending = {"m": "", "f": "а", "n": "о"}[say.head(subject).gender]
        state: str = say.words["states"][say.vocabulary.state(self.state)]
        return f"{who} {state.replace('*', ending)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.subject, checker.vocabulary.states[self.state], words)
        # "When this arrives, if your hero is wounded, heal it" would heal the wrong card.
        if self.subject.nouns and checker.it.this:
            checker.forget_it("pronoun.either_card")

    def holds(self, state: CardState, context: Context) -> bool:
        return any(in_state(piece, self.state) for piece in select(state, self.subject, context))

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def refresh_level(self) -> int:
        return REFRESH_ON_COUNTERS if self == Is(THIS, "wounded") else REFRESH_ALWAYS

    def with_fighter_named(self, fight: Fight) -> Condition:
        in_doubt = self.subject == IT and fight.foes & fight.vocabulary.states[self.state]
        return Is(fight.fighter, self.state) if in_doubt else self


def _owned(game: Vocabulary, group: Selector) -> Selector | None:
    return all_of(game, group) if group.side or group.player else None


SPEC = NodeSpec(
    node=Is,
    tag="is",
    fields={"subject": Selector, "state": State},
    grammar=[
        Rule(
            "condition",
            Is,
            en="<subject:tested> (is|'s) <STATE>",
            ru="<subject:tested> (<STATE>|<state:STATE_VERB>)",
        ),
        Rule("tested", en="<known>|<owned>", ru="<known>"),
        Rule("tested", _owned, ru="<group>"),
    ],
    examples=["If this is open, close this.", "Если ваше существо ранено, закройте эту карту."],
)
