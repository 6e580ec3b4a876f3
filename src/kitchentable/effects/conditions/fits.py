"""If it is a Beast. If it has Dash. Whatever can describe a card can test one."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import ANY, Described, Trait, with_stat
from kitchentable.cards.language.grammar.groups import group as group_described
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import (
    IT,
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.conditions.is_ import (
    check_subject,
    english_subject,
    russian_subject,
    tested,
)
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import fits
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Fits(Condition):
    subject: Selector
    group: Selector

    def english(self, say: Wording) -> str:
        return self._english(say, "is", "has")

    def english_denied(self, say: Wording) -> str:
        return self._english(say, "is not", "does not have")

    def _english(self, say: Wording, is_: str, has: str) -> str:
        subject, group = english_subject(say, self.subject), say.one(self.group)
        traits = group.removeprefix("a card with ")
        if traits != group and (not self.group.filters or self._traits == 1):
            return f"{subject} {has} {traits}"
        return f"{subject} {is_} {group}"

    def russian(self, say: RussianWording) -> str:
        return self._russian(say, "", "есть способность")

    def russian_denied(self, say: RussianWording) -> str:
        return self._russian(say, "неверно, что ", "нет способности")

    def _russian(self, say: RussianWording, no: str, has: str) -> str:
        group = self.group
        if len(group.keywords) == 1 and group == replace(
            ANY, nouns=(ANY_CARD,), keywords=group.keywords
        ):
            keyword = say.keyword(t.Keyword(group.keywords[0]))
            return f"у {russian_subject(say, self.subject, GENITIVE)} {has} «{keyword}»"
        return f"{no}{russian_subject(say, self.subject)} — {say.group(group, NOMINATIVE)}"

    @property
    def _traits(self) -> int:
        return len(self.group.filters) + len(self.group.bounds) + len(self.group.keywords)

    def check(self, checker: Checker, words: str) -> None:
        kinds = checker.in_play if self.group.nouns == (ANY_CARD,) else self.group.kinds
        if self.subject == IT and checker.event == t.PLAYED and not checker.it.this:
            kinds = checker.in_play
        check_subject(checker, self.subject, kinds, words)
        checker.selector(self.group, frozenset(checker.vocabulary.kinds), words)

    def holds(self, state: CardState, context: Context) -> bool:
        # A leader is a card too, where nothing but its traits are asked about.
        group = replace(self.group, nouns=()) if self.group.nouns == (ANY_CARD,) else self.group
        return any(
            fits(state, piece, group, context.seat, context.source, context)
            for piece in tested(state, self.subject, context)
        )

    def selectors(self) -> tuple[Selector, ...]:
        return self.subject, self.group

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def recalls(self) -> tuple[str, ...]:
        """A spell is no piece, so only the history says what one was."""
        return (t.PLAYED,) if self.subject == IT else ()

    def with_fighter_named(self, fight: Fight) -> Condition:
        in_doubt = self.subject == IT and fight.foes & self.group.kinds
        return Fits(fight.fighter, self.group) if in_doubt else self


def _one(game: Vocabulary, subject: Selector, span: Span) -> Selector | None:
    """Any card that fits will do, which "all your creatures" would not mean."""
    several = span.words[0].stem in ("all", "each", "every") or not span.agrees("sing")
    return None if subject.nouns and several else subject


def _build(
    game: Vocabulary, subject: Selector, group: Selector, denies: bool = False, other: bool = False
) -> Condition:
    return denied(Fits(subject, replace(group, other=group.other or other)), denies)


def having(game: Vocabulary, subject: Selector, trait: Trait, denies: bool = False) -> Condition:
    card = Described((replace(ANY, nouns=(ANY_CARD,)),), (trait,))
    return _build(game, subject, group_described(game, card), denies)


def _controlled(
    game: Vocabulary, player: Who, subject: Selector, denies: bool = False
) -> Condition:
    return having(game, subject, owned_by(ANY, player), denies)


SPEC = NodeSpec(
    node=Fits,
    tag="fits",
    fields={"subject": Selector, "group": Selector},
    grammar=[
        Rule(
            "condition",
            _build,
            en="<subject:one_tested> <denies:was_not> (a|<other:another>) <group>",
            ru=[
                "<subject:one_tested> (-|является|был) <group>",
                "<subject:one_tested> <denies:do_not> (является|был) <group>",
            ],
        ),
        Rule(
            "condition",
            lambda game, group, subject=IT, denies=False: _build(game, subject, group, denies),
            ru=[
                "(=это|<subject:it>) [был] [<denies:do_not>] [был] <group>",
                "<subject:one_tested> - <denies:do_not> <group>",
            ],
            penalty=1,
        ),
        Rule("one_tested", _one, en="<subject:tested>", ru="<subject:tested>", with_span=True),
        Rule("was_not", en="<is_not>"),
        Rule("was_not", False, en="=was|were", borrowed=True),
        Rule("was_not", True, en="(=was|were) not|wasn't|weren't", borrowed=True),
        Rule(
            "condition",
            having,
            en=[
                "<subject:one_tested> [<denies:do_not>] (have|had) <trait:traits>",
                "<subject:one_tested> have <denies:has_no> <trait:traits>",
                "<subject:one_tested> <denies:was_not> (<trait:adjective>|<trait:qualifier>)",
            ],
            ru=[
                "(у|на) <subject:one_tested> [есть|был|<denies:has_no>] <trait>",
                "<subject:one_tested> [<denies:do_not>] (имеет|обладает) <trait>",
                "<subject:one_tested> [был] [<denies:do_not>] "
                "(<trait:adjective>|<trait:qualifier>)",
            ],
            penalty=1,
        ),
        Rule("has_no", True, en="no", ru="нет", borrowed=True),
        Rule(
            "condition",
            lambda game, subject, bound: having(game, subject, with_stat(game, "cost", bound)),
            en="<subject:one_tested> costs <bound:any_bound>",
            ru="<subject:one_tested> стоит <bound:any_bound>",
            borrowed=True,
        ),
        Rule(
            "condition",
            _controlled,
            en="<player:controller> [<denies:do_not>] (controls|controlled) <subject:it>",
            borrowed=True,
        ),
    ],
    examples=[
        "If this is a wounded creature, close this.",
        "If this has life 2 or more, close this.",
    ],
)
