"""You have no maximum hand size. It is said of a leader, in a game that has a limit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.pieces.change import Change, Until

How: TypeAlias = Literal["none", "is", "higher", "lower"]


@dataclass(frozen=True)
class HandSize(Modifier):
    how: How
    number: int = 0

    def english(self, say: Wording, plural: bool) -> str:
        has = "have" if plural else "has"
        if self.how == "none":
            return f"{has} no maximum hand size"
        size = f"of {self.number}" if self.how == "is" else f"{self.number} {self.how}"
        return f"{has} a maximum hand size {size}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        has = "имеют" if plural else "имеет"
        if self.how == "none":
            return f"не {has} предела карт в руке"
        sizes = {"is": "{}", "higher": "на {} больше", "lower": "на {} меньше"}
        return f"{has} предел карт в руке {sizes[self.how].format(self.number)}"

    def check(self, checker: Checker, words: str) -> None:
        if self.how in ("higher", "lower") and not self.number:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset([vocabulary.leader])

    @property
    def hinders(self) -> bool:
        return self.how == "lower" or (self.how == "is" and self.number < USUAL)


USUAL = 7


def most_held(leader: Piece, usual: int) -> int:
    """The latest size that was set, with every raising and lowering."""
    size, change = usual, 0
    for modifier, _ in leader.modifiers:
        if isinstance(modifier, HandSize):
            size = {"none": MOST_AMOUNT, "is": modifier.number}.get(modifier.how, size)
            change += {"higher": 1, "lower": -1}.get(modifier.how, 0) * modifier.number
    return max(size + change, 0)


def _of_player(
    game: Vocabulary, size: HandSize, player: Who = "you", until: Until = False
) -> Change:
    return Change(leader_of(game, player), (0,) * len(game.stats), modifiers=(size,)).lasting(until)


def _has_a_limit(game: Vocabulary) -> bool:
    return game.has_hand_limit


SPEC = NodeSpec(
    node=HandSize,
    tag="hand size",
    fields={"how": How, "number": Natural},
    grammar=[
        Rule(
            "modifier",
            en="has a <_hand_size> <hand_size>|has <no_hand_size>",
            ru="имеет <_hand_size> <hand_size>|<no_hand_size>",
            needs=_has_a_limit,
            borrowed=True,
        ),
        Rule(
            "change",
            _of_player,
            en=[
                "<player> has <size:no_hand_size> [<until>]",
                "<player:whose> <_hand_size> is <size:hand_size> [<until>]",
                "<player:each_opponents> <_hand_size> is <size:hand_size> [<until>]",
            ],
            ru=[
                "у <player> <size:no_hand_size> [<until>]",
                "<player:whose> <_hand_size> [-|равен] <size:hand_size> [<until>]",
                "<_hand_size> [у] <player> [-|равен] <size:hand_size> [<until>]",
            ],
            needs=_has_a_limit,
            borrowed=True,
        ),
        Rule("each_opponents", "opponent", en="(each|all) opponent <_of>", borrowed=True),
        Rule(
            "_hand_size",
            en="(maximum|max) hand size|hand (limit|size limit)",
            ru="(предел|лимит) (карт в руке|руки)|максимальный размер руки",
        ),
        Rule(
            "no_hand_size", HandSize("none"), en="no <_hand_size>", ru="(не имеет|нет) <_hand_size>"
        ),
        Rule(
            "hand_size",
            lambda game, number: HandSize("is", number),
            en="[of] <NUMBER>",
            ru="<NUMBER>",
        ),
        Rule(
            "hand_size",
            lambda game, number: HandSize("higher", number),
            en="<NUMBER> (higher|more|larger)|increased by <NUMBER>",
            ru="на <NUMBER> больше|(увеличен|увеличивается) на <NUMBER>",
        ),
        Rule(
            "hand_size",
            lambda game, number: HandSize("lower", number),
            en="<NUMBER> (lower|less|smaller)|(reduced|decreased) by <NUMBER>",
            ru="на <NUMBER> меньше|(уменьшен|уменьшается) на <NUMBER>",
        ),
    ],
    examples=[
        "You have no maximum hand size.",
        "Your maximum hand size is 9.",
        "Your maximum hand size is increased by 2.",
        "Your opponent's maximum hand size is reduced by 2.",
    ],
)
