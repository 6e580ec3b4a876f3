"""If you went first."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import REFRESH_ON_BOARD, Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.grid import headings
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If


@dataclass(frozen=True)
class WentFirst(Condition):
    first: bool

    def english(self, say: Wording) -> str:
        return f"you went {'first' if self.first else 'second'}"

    def russian(self, say: RussianWording) -> str:
        return f"вы ходите {'первым' if self.first else 'вторым'}"

    def opposite(self) -> Condition | None:
        return WentFirst(not self.first)

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def holds(self, state: CardState, context: Context) -> bool:
        return (field_of(state).first == context.seat) is self.first

    @property
    def refresh_level(self) -> int:
        return REFRESH_ON_BOARD


def _within_an_ability(game: Vocabulary, player: WentFirst, effect: Effect) -> If | None:
    return None if effect.static_clauses(after_ability=False) else If(player, effect)


_RULES = [
    Rule(
        "condition",
        WentFirst,
        en="you (went|go|are going) <first:turn_order>",
        ru="вы (ходите|ходили) <first:turn_order>",
    ),
    Rule("turn_order", True, en="first", ru="=первым"),
    Rule("turn_order", False, en="second", ru="=вторым"),
    Rule("player_symbol", WentFirst(True), en="{first}", ru="{first}"),
    Rule("player_symbol", WentFirst(False), en="{second}", ru="{second}"),
    Rule("heading", en="<player_symbol>", ru="<player_symbol>"),
    Rule("mode", _within_an_ability, ru="<player:player_symbol> : <effect:mode>"),
    *headings.RULES,
]

SPEC = NodeSpec(
    node=WentFirst,
    tag="went first",
    fields={"first": bool},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["If you went first, close this; otherwise destroy this."],
)
