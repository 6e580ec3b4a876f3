"""This stays open after declaring shots, or bends some other rule of an attack (B37)."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, NamedTuple

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.messages import plural_class
from kitchentable.effects.data.attack_keywords import ATTACK_ARMOUR, FLYER_SHIELD, SHIELDS, STAMINA
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import DEFENCE_EXPERIENCE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import MOST_TIMES, RuleChange
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.modifiers.combat.words import in_english, in_russian, is_among
from kitchentable.effects.state import CardState

STAYS_OPEN: Final = "stays open"
DEFENDS_OPEN: Final = "defends open"
DEFENDS_ANY: Final = "defends any"
MEETS_AS_OPEN: Final = "meets as open"
ROLLS_TWICE: Final = "rolls twice"
KEEPS_STRENGTH: Final = "keeps strength"
IGNORES_ABILITIES: Final = "ignores abilities"
IGNORES: Final = "ignores"
IGNORES_LURES: Final = "ignores lures"
LURES: Final = "lures"
AIMS_NEAR: Final = "aims near"
AIMS_ONLY: Final = "aims only"
MUST_AIM: Final = "must aim"
REPEATS: Final = "repeats"
REPEATS_IN_A_ROW: Final = "repeats in a row"
REPEATS_APART: Final = "repeats apart"
SWEEPS: Final = "sweeps"
IGNORABLE: Final = frozenset([*SHIELDS, FLYER_SHIELD, STAMINA, ATTACK_ARMOUR, DEFENCE_EXPERIENCE])


class Words(NamedTuple):
    """What differs in the plural is in brackets, after the singular."""

    english: str
    russian: str
    hinders: bool = False


DECLARE = "(может|могут) объявлять {sorts}"
WORDS: Final = {
    STAYS_OPEN: Words(
        "(stays|stay) open after declaring {sorts}", "не (закрывается|закрываются), объявив {sorts}"
    ),
    DEFENDS_OPEN: Words(
        "(stays|stay) open after defending", "не (закрывается|закрываются), выступив защитником"
    ),
    DEFENDS_ANY: Words(
        "can step in for {cards} from anywhere", "(может|могут) откуда угодно прийти на помощь {to}"
    ),
    MEETS_AS_OPEN: Words(
        "(meets|meet) simple strikes as if open", "(отражает|отражают) простые удары и закрывшись"
    ),
    ROLLS_TWICE: Words(
        "(rolls|roll) twice in a fight and (keeps|keep) either die",
        "(бросает|бросают) в сражении два кубика на выбор",
    ),
    KEEPS_STRENGTH: Words(
        "never (has|have) {sorts} made weaker", "не (даёт|дают) ослаблять свои {sorts}"
    ),
    IGNORES_ABILITIES: Words(
        "(ignores|ignore) the abilities of the cards attacked",
        "(игнорирует|игнорируют) особенности атакованных карт",
    ),
    IGNORES: Words("(ignores|ignore) enemy {keyword}", "(игнорирует|игнорируют) чужое {keyword}"),
    IGNORES_LURES: Words(
        "(ignores|ignore) whatever lures {sorts}", "(игнорирует|игнорируют) то, что влечёт {sorts}"
    ),
    LURES: Words("(lures|lure) all {sorts} from {cards}", "(влечёт|влекут) все {sorts} {of}"),
    AIMS_NEAR: Words("can declare {sorts} against neighbours", DECLARE + " по соседям"),
    AIMS_ONLY: Words("can declare {sorts} only against {cards}", DECLARE + " только по {to}", True),
    MUST_AIM: Words(
        "must declare {sorts} against {cards} if possible",
        "по возможности (объявляет|объявляют) {sorts} по {to}",
        True,
    ),
    REPEATS: Words("can declare {sorts} {times} in one turn", DECLARE + " {times} в течение хода"),
    REPEATS_IN_A_ROW: Words("can declare {sorts} {times} in a row", DECLARE + " {times} подряд"),
    REPEATS_APART: Words(
        "can declare {sorts} {times} in a row against different cards",
        DECLARE + " {times} подряд по разным картам",
    ),
    SWEEPS: Words(
        "can declare {sorts} against each enemy neighbour in a row",
        DECLARE + " подряд по каждому соседу противника",
    ),
}
SLOTS: Final = {
    "sorts": "<sort>",
    **dict.fromkeys(("cards", "to", "of"), "<cards:opposing>"),
    "times": "<times>",
}


@dataclass(frozen=True)
class Tactic(RuleChange):
    rule: str
    sort: Sort = ""
    cards: Selector | None = None
    times: int = 0
    keyword: str = ""

    def english(self, say: Wording, plural: bool) -> str:
        return _in_number(WORDS[self.rule].english, plural).format(
            sorts=self.sort and attacks.in_english(self.sort, plural=True),
            cards=self.cards and in_english(say, self.cards),
            times="twice" if self.times == 2 else f"{self.times} times",
            keyword=self.keyword,
        )

    def russian(self, say: RussianWording, plural: bool) -> str:
        return _in_number(WORDS[self.rule].russian, plural).format(
            sorts=self.sort and attacks.in_russian(self.sort, ACCUSATIVE, plural=True),
            to=self.cards and in_russian(say, self.cards, DATIVE),
            of=self.cards and in_russian(say, self.cards, GENITIVE),
            times=f"{self.times} раз{'а' * (plural_class(self.times) == 'few')}",
            keyword=self.keyword and f"свойство «{say.keyword_name(self.keyword)}»",
        )

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,) if self.cards else ()

    def check(self, checker: Checker, words: str) -> None:
        if self.cards:
            checker.selector(self.cards, checker.in_play, words)
        if self.times > MOST_TIMES:
            checker.refuse(Reason("repetition.too_often", most=MOST_TIMES))
        too_few = "{times}" in WORDS[self.rule].english and self.times < 2
        is_an_attack = attacks.kinds_of(self.sort) <= attacks.ATTACKS
        if too_few or attacks.traits_of(self.sort) or not is_an_attack:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def hinders(self) -> bool:
        return WORDS[self.rule].hinders

    @property
    def is_extended(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == self.rule

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        return not self.cards or (other is not None and is_among(state, context, other, self.cards))

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return picks


def _in_number(words: str, plural: bool) -> str:
    return re.sub(r"\((\w+)\|(\w+)\)", r"\2" if plural else r"\1", words)


def tactics_of(piece: Piece, rule: str, kind: str = "") -> list[tuple[Tactic, Context]]:
    """Those that are about one kind of attack, if they name any."""
    return [
        (one, context)
        for one, context in piece.modifiers
        if isinstance(one, Tactic)
        and one.rule == rule
        and (not one.sort or kind in attacks.kinds_of(one.sort))
    ]


def _build(rule: str, game: Vocabulary, **parts: Any) -> Tactic | None:
    is_obeyed = "keyword" not in parts or parts["keyword"] in IGNORABLE
    return Tactic(rule, **parts) if is_obeyed else None


SPEC = NodeSpec(
    node=Tactic,
    tag="tactic",
    fields={
        "rule": str,
        "sort": str,
        "cards": Selector | None,
        "times": Natural,
        "keyword": str,
    },
    grammar=on_a_grid(
        Rule(
            "modifier",
            partial(_build, rule),
            en=words.english.format(**SLOTS, keyword="<KEYWORD>"),
            ru=words.russian.format(**SLOTS, keyword="свойство <keyword:keyword_name>"),
        )
        for rule, words in WORDS.items()
    ),
    examples=[
        f"Target creature {_in_number(words.english, plural=False)}.".format(
            sorts="simple strikes", cards="closed creatures", times="twice", keyword="Stamina"
        )
        for words in WORDS.values()
    ],
)
