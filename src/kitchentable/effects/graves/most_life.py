"""This can't have more than 12 life: it gains no extra lives beyond that."""

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.verbs.pieces.change import said_of


@dataclass(frozen=True)
class MostLife(RuleChange):
    most: int

    def english(self, say: Wording, plural: bool) -> str:
        return f"can't have more than {self.most} life"

    def russian(self, say: RussianWording, plural: bool) -> str:
        lives = "жизни" if self.most % 10 == 1 and self.most != 11 else "жизней"
        return f"не {'могут' if plural else 'может'} иметь больше {self.most} {lives}"

    def check(self, checker: Checker, words: str) -> None:
        if not self.most:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def hinders(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == "most life"

    def counted(self, usual: int) -> int:
        return min(usual, self.most)


SPEC = NodeSpec(
    node=MostLife,
    tag="most life",
    fields={"most": Natural},
    grammar=[
        Rule(
            "modifier",
            MostLife,
            en="can't have more than <most:NUMBER> life",
            ru="не может иметь (больше|более) <most:NUMBER> <_health>",
            needs=has_grid,
        ),
        *published(
            [
                Rule(
                    "sentence",
                    lambda game, most: said_of(game, THIS, MostLife(most)),
                    ru="максимум <most:NUMBER> <_health>",
                )
            ]
        ),
    ],
    examples=["This can't have more than 12 life."],
)
