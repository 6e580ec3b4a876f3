"""If this is wounded."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker, Kinds
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.moments import provided
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.parts import REFRESH_ALWAYS, REFRESH_ON_COUNTERS, Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE, as_said_of
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, State
from kitchentable.cards.language.tree import PLAYED, Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import befallen, last_known
from kitchentable.effects.selectors import in_state, select
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Is(Condition):
    subject: Selector
    state: str

    def english(self, say: Wording) -> str:
        return f"{english_subject(say, self.subject)} is {say.vocabulary.state(self.state)}"

    def english_denied(self, say: Wording) -> str:
        return f"{english_subject(say, self.subject)} is not {say.vocabulary.state(self.state)}"

    def russian(self, say: RussianWording) -> str:
        return f"{russian_subject(say, self.subject)} {self._russian_state(say)}"

    def russian_denied(self, say: RussianWording) -> str:
        return f"{russian_subject(say, self.subject)} не {self._russian_state(say)}"

    def _russian_state(self, say: RussianWording) -> str:
        state: str = say.words["states"][say.vocabulary.state(self.state)]
        return as_said_of(state, say.head(self.subject).gender)

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.subject, checker.vocabulary.states[self.state], words)
        # "When this arrives, if your hero is wounded, heal it" would heal the wrong card.
        if self.subject.nouns and checker.it.this:
            checker.forget_it("pronoun.either_card")

    def holds(self, state: CardState, context: Context) -> bool:
        pieces = select(state, self.subject, context)
        if len(pieces) == 1:
            return in_state(pieces[0], self.state)
        return any(in_state(piece, self.state) for piece in pieces)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def refresh_level(self) -> int:
        return REFRESH_ON_COUNTERS if self == Is(THIS, "wounded") else REFRESH_ALWAYS

    def with_fighter_named(self, fight: Fight) -> Condition:
        in_doubt = self.subject == IT and fight.foes & fight.vocabulary.states[self.state]
        return Is(fight.fighter, self.state) if in_doubt else self


def english_subject(say: Wording, subject: Selector) -> str:
    if subject.nouns and not say.leader(subject):
        return f"{say.whose(subject)} {say.group(replace(subject, side='', player=''), 1)}"
    return say.selector(subject)


def russian_subject(say: RussianWording, subject: Selector, case: int = NOMINATIVE) -> str:
    if subject.nouns and not say.leader(subject, case):
        return say.group(subject, case)
    return say.selector(subject, case)


def tested(state: CardState, subject: Selector, context: Context) -> list[Piece]:
    """The cards that a condition is about. One that has left play is as it last was."""
    if subject.pick == "this":
        return last_known(state, (context.source,))
    found = select(state, subject, context)
    if found or subject != IT:
        return found
    if context.event and context.event.kind == PLAYED and context.it == (NOWHERE,):
        return befallen(state, PLAYED, context.event.seat, NOWHERE)[-1:]
    return [piece for piece in last_known(state, context.it) if not piece.hidden]


def check_subject(checker: Checker, subject: Selector, kinds: Kinds, words: str) -> None:
    """For one that `tested` will find."""
    if subject != IT or checker.it.kinds or not checker.it.was_named:
        checker.selector(subject, kinds, words)
    if subject.nouns and checker.it.this:
        checker.forget_it("pronoun.either_card")


def _owned(game: Vocabulary, group: Selector) -> Selector | None:
    return all_of(game, group) if group.side or group.player else None


def _while_it_is(game: Vocabulary, trigger: Trigger, state: str) -> Trigger | None:
    """As in "When this is struck while open"."""
    return None if trigger.subject.nouns else provided(game, trigger, Is(trigger.subject, state))


SPEC = NodeSpec(
    node=Is,
    tag="is",
    fields={"subject": Selector, "state": State},
    grammar=[
        Rule(
            "condition",
            lambda game, subject, state, denies=False: denied(Is(subject, state), denies),
            en="<subject:tested> <denies:is_not> [already|still] <STATE>",
            ru="<subject:tested> [уже] [<denies:do_not>] (<STATE>|<state:STATE_VERB>)",
        ),
        Rule(
            "trigger",
            _while_it_is,
            en="<trigger> while <STATE>",
            ru="<trigger> [,] (будучи|пока) <STATE>",
            borrowed=True,
        ),
        Rule("tested", en="<known>|<owned>", ru="<known>"),
        Rule("tested", IT, en="he|she", penalty=1),
        Rule("tested", _owned, ru="<group>"),
    ],
    examples=["If this is open, close this.", "Если ваше существо ранено, закройте эту карту."],
)
