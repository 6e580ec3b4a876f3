"""Your hero is healed for 1 more, or for twice as much."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until, said_of


@dataclass(frozen=True)
class MoreHealing(RuleChange):
    more: int = 0
    doubled: bool = False

    def english(self, say: Wording, plural: bool) -> str:
        much = "twice as much" if self.doubled else f"{self.more} more"
        return f"{'are' if plural else 'is'} healed for {much}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        much = "вдвое" if self.doubled else f"на {self.more}"
        return f"{'излечиваются' if plural else 'излечивается'} {much} больше"

    def check(self, checker: Checker, words: str) -> None:
        if not (self.more or self.doubled):
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def hinders(self) -> bool:
        return False

    @property
    def has_a_number(self) -> bool:
        return not self.doubled

    def multiplied(self, state: CardState, context: Context, times: int) -> MoreHealing:
        return replace(self, more=min(self.more * times, MOST_AMOUNT))

    def says(self, rule: str) -> bool:
        return rule == "healing"

    @property
    def adds(self) -> bool:
        """R9: doubling is counted last."""
        return self.doubled

    def counted(self, usual: int) -> int:
        return min(usual * 2 if self.doubled else usual + self.more, MOST_AMOUNT)


def _of(
    game: Vocabulary, more: MoreHealing, target: Selector | None = None, until: Until = False
) -> Change:
    return said_of(game, target or replace(any_target(game), pick="all"), more).lasting(until)


SPEC = NodeSpec(
    node=MoreHealing,
    tag="more healing",
    fields={"more": Natural, "doubled": bool},
    grammar=[
        Rule(
            "modifier",
            en="(is healed|heals) [for] <more_healing>",
            ru="излечивается <more_healing>",
        ),
        Rule(
            "more_healing",
            MoreHealing,
            en=[
                "<more:NUMBER> (more|extra|additional) [<_health>]",
                "that much [<_health>] plus <more:NUMBER>",
            ],
            ru=["на <more:NUMBER> [<_health>] больше [<_health>]"],
        ),
        Rule(
            "more_healing",
            MoreHealing(doubled=True),
            en="(twice (as|that) much|double [that [much]]) [<_health>]",
            ru="(вдвое|в два раза) больше [<_health>]",
        ),
        Rule(
            "change",
            _of,
            en=[
                "(if|when) <target:endangered> would <_be_healed> , <_heals> <more:more_healing> "
                "[instead]",
                "<_healing> [(to|on|of|received by) <target:recipient>] is <more:increased> "
                "[<until>]",
            ],
            ru=[
                "(если|когда) <target:endangered> [должен] <_be_healed> , <_heals> "
                "<more:more_healing>",
                "<_healing> [<target:recipient>] <more:increased> [<until>]",
            ],
            borrowed=True,
        ),
        Rule(
            "_be_healed",
            en="(gain|regain) <_health>|be healed|heal",
            ru="(получить|восстановить) <_health>|излечиться",
            borrowed=True,
        ),
        Rule(
            "_heals",
            en="[instead] [you|it|they] (gain|regain|heal [for]|is healed for)",
            ru="[вместо этого] [вы|он|она|оно] (получает|восстанавливает|излечивается) [вместо "
            "этого]",
            borrowed=True,
        ),
        Rule(
            "_healing",
            en="[all] healing",
            ru="[всё|любое] (лечение|исцеление|излечение)",
            borrowed=True,
        ),
        Rule(
            "increased",
            MoreHealing(doubled=True),
            en="doubled",
            ru="удваивается|удвоено",
            borrowed=True,
        ),
        Rule(
            "increased",
            MoreHealing,
            en="increased by <more:NUMBER>",
            ru="(увеличивается|увеличено) на <more:NUMBER>",
            borrowed=True,
        ),
    ],
    examples=["Target creature is healed for 1 more.", "All healing is doubled this turn."],
)
