"""Target creature becomes a Vampire in addition to its other classes."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.classes.names import class_key, in_russian
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.parts import (
    Modifier,
)
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.filters.of_class import english_class


@dataclass(frozen=True)
class GainsClass(Modifier):
    name: str
    only: bool = False
    """It loses those that it had."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.only:
            one = counted(1, english_class(self.name, say.vocabulary))
            return f"{'become' if plural else 'becomes'} {one}"
        return (
            f"{'gain' if plural else 'gains'} the class {english_class(self.name, say.vocabulary)}"
        )

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.only:
            return f"{'меняют' if plural else 'меняет'} класс на «{in_russian(self.name)}»"
        return f"{'получают' if plural else 'получает'} класс «{in_russian(self.name)}»"

    def check(self, checker: Checker, words: str) -> None:
        """A card of any type may have a class."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play()

    @property
    def hinders(self) -> bool:
        return False

    def classes(self, keys: frozenset[str]) -> frozenset[str]:
        return (frozenset() if self.only else keys) | {class_key(self.name)}

    @property
    def class_named(self) -> str:
        return self.name


SPEC = NodeSpec(
    node=GainsClass,
    tag="gains class",
    fields={"name": str, "only": bool},
    grammar=[
        Rule(
            "modifier",
            GainsClass,
            en=[
                "gains the (class|type) <name:CLASS_NAME>",
                "(becomes|is|'s) [a] <name:CLASS_NAME> <_in_addition>",
                "(is also|also becomes|also counts as|counts as) [a] <name:CLASS_NAME>",
            ],
            ru=[
                "получает (класс|=тип) <name:class_named>",
                "(становится|является) <name:CLASS_NAME> <_in_addition>",
                "(также (становится|является|считается)|считается) <name:CLASS_NAME>",
            ],
        ),
        Rule(
            "modifier",
            lambda game, name: GainsClass(name, only=True),
            en="becomes [a] <name:CLASS_NAME>",
            ru=["меняет класс на <name:class_named>", "становится <name:CLASS_NAME>"],
            penalty=2,
        ),
        Rule(
            "_in_addition",
            en="in addition [to (its|their) other [creature] (types|classes)]|too|as well",
            ru="(в дополнение|вдобавок) [к [своим|его|её] [другим|остальным] (типам|классам)]",
            borrowed=True,
        ),
    ],
    examples=["Target creature becomes a Vampire in addition to its other types."],
)
