"""This can be in the deck of any Mage hero, whatever its element (H42)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker, a_type
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.filters.of_class import OfClass, english_class
from kitchentable.effects.verbs.zones.uncounterable import Uncounterable


@dataclass(frozen=True)
class Serves(Uncounterable):
    """Like that, it is a sentence of its own, which a rule looks for."""

    heroes: str
    """Their class."""
    only: bool = False

    def english(self, say: Wording) -> str:
        heroes = english_class(self.heroes, say.vocabulary)
        return f"this can {'only ' * self.only}be in the deck of any {heroes} hero"

    def russian(self, say: RussianWording) -> str:
        heroes = OfClass(self.heroes).russian(say, False)
        return f"эта карта может быть в колоде {'только ' * self.only}любого героя {heroes}"

    def check(self, checker: Checker, words: str) -> None:
        if self not in checker.whole.statics + checker.whole.effects:
            checker.refuse(Reason("cost.own_sentence", words=excerpt(words)))
        if checker.kind not in checker.playable:
            checker.refuse(Reason("timing.never_played", card=a_type(checker.kind)))


SPEC = NodeSpec(
    node=Serves,
    tag="serves",
    fields={"heroes": str, "only": bool},
    grammar=[
        Rule(
            "action",
            Serves,
            en="this can [<only:only_so>] be in the deck of any <heroes:CLASS_NAME> hero",
            ru="эта карта может быть в колоде [<only:only_so>] любого героя класса "
            "<heroes:class_named>",
            needs=has_glossary,
        ),
        Rule("only_so", True, en="only", ru="только", needs=has_glossary, borrowed=True),
    ],
    examples=["This can be in the deck of any Mage hero."],
)
