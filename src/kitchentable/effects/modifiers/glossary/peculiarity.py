"""This closes each creature that it attacks. Target creature has no element."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import fighters

Name: TypeAlias = Literal["suppresses", "has no element", "turns thirst"]
WORDS: dict[Name, tuple[str, str]] = {
    "suppresses": (
        "(closes|close) the first target of each attack",
        "(закрывает|закрывают) первоначальную цель каждой атаки",
    ),
    "turns thirst": (
        "(lets|let) your creatures slake their thirst on enemy creatures",
        "(позволяет|позволяют) вашим существам утолять жажду существами противника",
    ),
    "has no element": ("(has|have) no element", "(не имеет|не имеют) стихии"),
}
"""Each begins with its verb, in the singular and the plural."""


@dataclass(frozen=True)
class Peculiarity(RuleChange):
    """A rule with nothing to say but its name."""

    name: Name

    def english(self, say: Wording, plural: bool) -> str:
        return _agreeing(WORDS[self.name][0], plural)

    def russian(self, say: RussianWording, plural: bool) -> str:
        return _agreeing(WORDS[self.name][1], plural)

    def check(self, checker: Checker, words: str) -> None:
        """Any creature can have one."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return self.name == "has no element"

    def says(self, rule: str) -> bool:
        return rule == self.name


def _agreeing(pattern: str, plural: bool) -> str:
    verbs, _, rest = pattern[1:].partition(")")
    return verbs.split("|")[plural] + rest


SPEC = NodeSpec(
    node=Peculiarity,
    tag="peculiarity",
    fields={"name": Name},
    grammar=[
        Rule("modifier", Peculiarity(name), en=en, ru=ru, needs=has_glossary)
        for name, (en, ru) in WORDS.items()
    ],
    examples=[
        "Target creature closes the first target of each attack.",
        "Target creature has no element.",
        "Target creature lets your creatures slake their thirst on enemy creatures.",
    ],
)
