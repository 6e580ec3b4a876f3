"""Your first Valhalla ability each turn goes off twice."""

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.recruiting.term import Term
from kitchentable.effects.verbs.pieces.change import said_of

ENGLISH = "your first Valhalla ability each turn goes off twice"
RUSSIAN = "ваша первая Вальхалла в каждом ходу срабатывает дважды"


@dataclass(frozen=True)
class Echo(Term):
    def english(self, say: Wording, plural: bool) -> str:
        return ENGLISH

    def russian(self, say: RussianWording, plural: bool) -> str:
        return RUSSIAN

    def check(self, checker: Checker, words: str) -> None:
        if said_of(checker.vocabulary, THIS, self) not in checker.whole.statics:
            checker.refuse(Reason("graves.only_printed", words=excerpt(words)))


SPEC = NodeSpec(
    node=Echo,
    tag="echo",
    fields={},
    grammar=[Rule("recruiting", Echo(), en=ENGLISH.lower(), ru=RUSSIAN.lower(), needs=has_grid)],
    examples=[f"Y{ENGLISH[1:]}."],
)
