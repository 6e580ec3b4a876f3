"""An amount that the language lacks: "When this is wounded, draw that many cards"."""

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.spec import NodeSpec, Rule


@dataclass(frozen=True)
class ThatMany(Amount):
    def english(self, say, what):
        return f"that many {what}".strip()

    def russian(self, say, what):
        return f"столько же {what}".strip()

    def check(self, checker, words):
        """It is 0 where nothing was dealt, and then its verb does nothing."""

    def evaluate(self, state, context):
        return context.event.amount if context.event else 0


SPEC = NodeSpec(
    node=ThatMany,
    tag="that many",
    fields={},
    grammar=[
        Rule("amount", '"that many"', lambda game: ThatMany()),
        Rule("bare_amount", '"that many"', lambda game: ThatMany()),
    ],
    examples=[
        "Draw that many cards.",
        "Deal that many wounds to target enemy creature for each friendly creature.",
        "Heal this for that many.",
        "Summon that many 1/1 Wolf tokens.",
    ],
)
