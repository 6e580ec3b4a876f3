"""This adds 1 to its shots against flyers, or subtracts 2 from incoming ranged attacks (B35)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final, Literal, TypeAlias

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount, X
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.english import Wording, limit
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, sort_of
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.attacks import sorts
from kitchentable.effects.data.attack_keywords import SHIELDS, SHOT_EXPERIENCE
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE
from kitchentable.effects.filters.placed import CHOSEN_CELLS
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.modifiers.combat.words import in_english, in_russian
from kitchentable.effects.state import CardState

How: TypeAlias = Literal[
    "weak",
    "medium",
    "strong",
    "double",
    "plus",
    "at most",
    "shield",
    "directed",
    "unanswered",
    "die",
    "die is",
    "experience",
]
MADE: Final[dict[How, str]] = {
    "weak": "слабыми",
    "medium": "средними",
    "strong": "сильными",
    "directed": "направленными",
    "unanswered": "безответными",
}
EXPERIENCED: Final = {
    attacks.SIMPLE_STRIKES: ATTACK_EXPERIENCE,
    frozenset([attacks.RETURN]): DEFENCE_EXPERIENCE,
    frozenset([attacks.SHOT]): SHOT_EXPERIENCE,
}
"""The keyword that does as much against any card. The greater of the two counts."""
ANY_ROLL: Final = ""
"""In place of a sort, for a change to a die."""


@dataclass(frozen=True)
class Adjustment(Modifier):
    how: How
    sort: Sort
    incoming: bool = False
    """It is about the attacks on its card, and not those that it makes."""
    number: int = 0
    amount: Amount | None = None
    """What it adds instead, worked out for each blow. Its "it" is the card at the other end."""
    other: Selector | None = None
    """What must be at the other end."""
    size: Bound | None = None
    """Of the attacks that a shield stops."""
    once: bool = False

    def english(self, say: Wording, plural: bool) -> str:
        s, what = "" if plural else "s", self._english_attacks(say, plural)
        number = self.amount.english(say, "") if self.amount else abs(self.number)
        by = f"add{s} {number} to" if self.number >= 0 else f"subtract{s} {number} from"
        if self.how in MADE:
            return f"make{s} {what} {self.how}"
        return {
            "double": f"double{s} {what}",
            "plus": f"{by} {what}",
            "at most": f"cap{s} {what} at {number}",
            "experience": f"bring{s} experience {number} to {what}",
            "shield": f"gain{s} a shield against {what}",
            "die": f"{by} {'the die for ' * bool(self.sort)}{what}",
            "die is": f"set{s} {'the die for ' * bool(self.sort)}{what} to {number}",
        }[self.how]

    def _english_attacks(self, say: Wording, plural: bool) -> str:
        whose = ("incoming" if self.how != "shield" else "") if self.incoming else "its"
        first = f"{'their' if plural and whose == 'its' else whose}{' next' * self.once}".strip()
        if self.sort == ANY_ROLL:
            return f"{first} {'die' if self.once else 'dice'}"
        words = attacks.in_english(self.sort, not self.once, first)
        if self.size:
            words += f" of {limit(self.size)}"
        if self.other:
            words += f" {'from' if self.incoming else 'against'} {in_english(say, self.other)}"
        return words

    def russian(self, say: RussianWording, plural: bool) -> str:
        def what(case: int) -> str:
            return self._russian_attacks(say, case)

        end = "ют" if plural else "ет"
        number = self.amount.russian(say, "") if self.amount else abs(self.number)
        adds = self.number >= 0
        by = f"прибавля{end} {number} к" if adds else f"вычита{end} {number} из"
        die = ("кубику" if adds else "кубика") if self.how == "die" else "кубик"
        if self.how in MADE:
            return f"дела{end} {what(ACCUSATIVE)} {MADE[self.how]}"
        if self.how == "experience":
            return f"применя{end} опыт {number} к {what(DATIVE)}"
        if self.how == "shield":
            return f"получа{end} щит от {what(GENITIVE)}"
        if self.how in ("double", "at most"):
            verb, after = ("удваива", "") if self.how == "double" else ("ограничива", " числом")
            return f"{verb}{end} {what(ACCUSATIVE)}{after and f'{after} {number}'}"
        case = ACCUSATIVE if self.how == "die is" else DATIVE if adds else GENITIVE
        words = f"{die} {what(GENITIVE)}" if self.sort and self.how != "plus" else what(case)
        return f"заменя{end} {words} на {number}" if self.how == "die is" else f"{by} {words}"

    def _russian_attacks(self, say: RussianWording, case: int) -> str:
        whose = ("входящий" if self.how != "shield" else "") if self.incoming else "свой"
        first = [whose, "следующий" * self.once]
        if self.sort == ANY_ROLL:
            return attacks.dice_in_russian(case, not self.once, first)
        words = attacks.in_russian(self.sort, case, not self.once, first)
        if self.size:
            words += f" величиной {self.size.number}{BOUNDS[self.size.direction]}"
        if self.other and self.incoming:
            return f"{words} со стороны {in_russian(say, self.other, GENITIVE)}"
        return f"{words} по {in_russian(say, self.other, DATIVE)}" if self.other else words

    def selectors(self) -> tuple[Selector, ...]:
        return (self.other,) if self.other else ()

    def is_ongoing_for(self, group: Selector) -> bool:
        """B46."""
        return CHOSEN_CELLS in group.filters and not self.once

    def check(self, checker: Checker, words: str) -> None:
        if self.other:
            checker.selector(self.other, checker.in_play, words)
        if self.amount:
            it, done = checker.it, checker.done
            checker.it, checker.done = Referent(checker.vocabulary.living()), []
            self.amount.check(checker, words)
            checker.it, checker.done = it, done
        kinds = attacks.kinds_of(self.sort)
        only_simple = self.how in ("directed", "unanswered") and attacks.SIMPLE not in kinds
        has_no_such = self.how == "experience" and (self.incoming or kinds not in EXPERIENCED)
        if only_simple or has_no_such or self.is_nothing:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living() if self.incoming else vocabulary.in_play()

    @property
    def hinders(self) -> bool:
        lessens = self.how in ("weak", "at most", "shield") or self.number < 0
        return lessens is not self.incoming

    @property
    def has_strengths(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def has_a_number(self) -> bool:
        return self.how in ("plus", "die") and not self.amount

    @property
    def is_nothing(self) -> bool:
        return self.has_a_number and not self.number

    def multiplied(self, state: CardState, context: Context, times: int) -> Modifier:
        number = max(-MOST_AMOUNT, min(self.number * times, MOST_AMOUNT))
        return replace(self, number=number) if self.has_a_number else self

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return () if self.once else picks


def _attacks(game: Vocabulary, sort: Sort = ANY_ROLL, **parts: Any) -> Adjustment:
    return Adjustment("plus", sort, **parts)


def _by(
    game: Vocabulary, sign: int, amount: Amount, what: Adjustment, die: bool = False
) -> Adjustment | None:
    how: How = "die" if die or what.sort == ANY_ROLL else "plus"
    if amount.fixed is not None or amount == Number(X):
        number = X if amount.fixed is None else amount.fixed
        return replace(what, how=how, number=sign * number)
    return replace(what, amount=amount) if sign > 0 and how == "plus" else None


def _changed(game: Vocabulary, what: Adjustment, how: How, number: int = 0) -> Adjustment | None:
    if what.sort == ANY_ROLL and how != "die is":
        return None
    return replace(what, how=how, number=number)


def shield(game: Vocabulary, sort: Sort, **parts: Any) -> Adjustment | Keyword:
    """The commonest have keywords."""
    named = [name for name, kinds in SHIELDS.items() if sort_of(kinds) == sort and not parts]
    return Keyword(named[0]) if named else Adjustment("shield", sort, True, **parts)


WHAT = "<what:adjusted>"
_RULES = [
    Rule(
        "modifier",
        lambda game, **parts: _by(game, 1, **parts),
        en=f"adds <amount:halved> [,] to {WHAT}",
        ru=f"прибавляет <amount:halved> к {WHAT}",
        penalty=-3,
    ),
    Rule("once", True, en="next", ru="следующий"),
    Rule("incoming", True, en="incoming", ru="входящий"),
    Rule("_for_the_die", en="the die for", ru="кубик"),
    Rule(
        "adjusted",
        _attacks,
        en=[
            "(=its|their) [<once>] (<sort> [against <other:opposing>]|die|dice)",
            "<incoming> [<once>] <sort> [from <other:opposing>]",
        ],
        ru=[
            "свои [<once>] (<sort> [по <other:opposing>]|кубики)",
            "<incoming> [<once>] <sort> [со стороны <other:opposing>]",
        ],
    ),
    *(
        Rule(
            "modifier",
            lambda game, sign=sign, **parts: _by(game, sign, **parts),
            en=f"{en[0]} <amount:bare_amount> {en[1]} [<die:_for_the_die>] {WHAT}",
            ru=f"{ru[0]} <amount:bare_amount> {ru[1]} [<die:_for_the_die>] {WHAT}",
        )
        for sign, en, ru in (
            (1, ("adds", "to"), ("прибавляет", "к")),
            (-1, ("subtracts", "from"), ("вычитает", "из")),
        )
    ),
    Rule(
        "modifier",
        lambda game, amount, what: _by(game, 1, amount, what),
        en=f"adds <amount:matching_strike> to {WHAT}",
        ru=f"прибавляет <amount:matching_strike> к {WHAT}",
        penalty=-4,
    ),
    *(Rule("made", how, en=how, ru=word) for how, word in MADE.items()),
    Rule("doubles", "double", en="doubles", ru="удваивает"),
    Rule("brings", "experience", en="brings experience", ru="применяет опыт"),
    Rule("caps", "at most", en="caps", ru="ограничивает"),
    Rule("sets_die", "die is", en="sets [<_for_the_die>]", ru="заменяет [<_for_the_die>]"),
    Rule(
        "modifier",
        _changed,
        en=[
            f"makes {WHAT} <how:made>",
            f"<how:doubles> {WHAT}",
            f"<how:brings> <NUMBER> to {WHAT}",
            f"<how:caps> {WHAT} at <NUMBER>",
            f"<how:sets_die> {WHAT} to <NUMBER>",
        ],
        ru=[
            f"делает {WHAT} <how:made>",
            f"<how:doubles> {WHAT}",
            f"<how:brings> <NUMBER> к {WHAT}",
            f"<how:caps> {WHAT} числом <NUMBER>",
            f"<how:sets_die> {WHAT} на <NUMBER>",
        ],
    ),
    Rule(
        "bonus",
        shield,
        en="a shield against [<once>] <sort> [of <size:any_bound>] [from <other:opposing>]",
        ru="щит от [<once>] <sort> [величиной <size:any_bound>] [со стороны <other:opposing>]",
    ),
]

SPEC = NodeSpec(
    node=Adjustment,
    tag="adjustment",
    fields={
        "how": How,
        "sort": str,
        "incoming": bool,
        "number": int,
        "amount": Amount | None,
        "other": Selector | None,
        "size": Bound | None,
        "once": bool,
    },
    grammar=[*on_a_grid(_RULES), *sorts.RULES],
    examples=[
        "Target creature adds 1 to its shots and throws against flyers.",
        "Target creature subtracts 2 from incoming directed simple strikes.",
        "Target creature makes its simple strikes against closed creatures unanswered.",
        "Target creature caps incoming non-magical attacks at 1.",
        "Target creature doubles its next discharge.",
        "Target creature adds the matching strike of that card to its special strikes.",
        "Target creature gains a shield against melee attacks of 3 or more.",
        "Target creature subtracts 1 from the die for its ranged attacks.",
        "Target creature brings experience 2 to its simple strikes against closed creatures.",
        "Target creature sets its next die to 6.",
    ],
)
