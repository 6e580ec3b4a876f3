"""If you win the flip; if the result is 4 or more; if X is 5 or more."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.amount import (
    X,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    IT,
    Bound,
)
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.random_number import RandomNumber
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.numbers.roll import COIN, Roll

Subject: TypeAlias = Literal["flip", "roll", "X", "kicked", "odd"]


@dataclass(frozen=True)
class Result(Condition):
    of: Subject
    least: int
    most: int | None

    def english(self, say: Wording) -> str:
        if self.of == "kicked":
            return "the additional cost was paid"
        if self.of == "odd":
            return f"the result is {'odd' if self.least else 'even'}"
        if self.of == "flip":
            return f"you {'win' if self.least else 'lose'} the flip"
        subject = "X" if self.of == "X" else "the result"
        return f"{subject} is {self._range('or more', 'or less', 'from', 'to')}"

    def russian(self, say: RussianWording) -> str:
        if self.of == "kicked":
            return "дополнительная стоимость заплачена"
        if self.of == "odd":
            return f"выпало {'не' * self.least}чётное число"
        if self.of == "flip":
            return "выпал орёл" if self.least else "выпала решка"
        subject = "X равен" if self.of == "X" else "выпало"
        return f"{subject} {self._range('или больше', 'или меньше', 'от', 'до')}"

    def check(self, checker: Checker, words: str) -> None:
        rolls = [one for one in checker.done if isinstance(one, Roll)]
        rolls = [one for one in rolls if (one.sides == COIN) is (self.of == "flip")]
        if self.of == "X":
            if not checker.x_known:
                checker.refuse(Reason("x.unknown", words=excerpt(words)))
        elif self.of == "kicked":
            optional = any(isinstance(c, Compound) and c.is_optional for c in checker.additional)
            if not (optional and (checker.instant or checker.arriving)):
                checker.refuse(Reason("cost.no_kicker", words=excerpt(words)))
        elif not rolls:
            checker.refuse(
                Reason(
                    "amount.no_flip" if self.of == "flip" else "amount.no_roll",
                    words=excerpt(words),
                )
            )
        elif self.of == "roll" and self.least > rolls[-1].sides * rolls[-1].dice:
            checker.does_nothing(words)

    def holds(self, state: CardState, context: Context) -> bool:
        results = [one.amount for one in context.memory.outcomes if one.what == self.of]
        return any(
            self.least <= result and (self.most is None or result <= self.most)
            for result in ([context.memory.x] if self.of == "X" else results)
        )

    def shares_target(self, later: Effects) -> bool:
        """As in "On 1-3, close target creature. On 4-6, open it"."""
        return any(
            isinstance(one, If)
            and isinstance(one.condition, Result)
            and one.condition.of == self.of
            and IT in selectors_in(one.children())
            for one in later
        )

    def _range(self, more: str, less: str, start: str, end: str) -> str:
        if self.most is None:
            return f"{self.least} {more}"
        if self.least == self.most:
            return str(self.most)
        return f"{start} {self.least} {end} {self.most}" if self.least else f"{self.most} {less}"


def _bounded(game: Vocabulary, bound: Bound) -> Result | None:
    least = 0 if bound.direction == "less" else bound.number
    most = None if bound.direction == "more" else bound.number
    return Result("roll", least, most) if bound.number < X else None


def _between(game: Vocabulary, between: RandomNumber) -> Result:
    return Result("roll", between.least, between.most)


def _either(game: Vocabulary, least: int, most: int, middle: int | None = None) -> Result | None:
    listed = [least, most] if middle is None else [least, middle, most]
    return Result("roll", least, most) if listed == list(range(least, most + 1)) else None


def _either_branch(game: Vocabulary, first: If, second: If) -> If | None:
    """As in "Heads: draw a card, tails: discard a card". No result may belong to both."""
    one, other = first.condition, second.condition
    assert isinstance(one, Result) and isinstance(other, Result)
    low, high = (one, other) if one.least < other.least else (other, one)
    if one.of != other.of or low.most is None or low.most >= high.least:
        return None
    return If(one, first.effect, second if one.of == "roll" else second.effect)


def _after_roll(game: Vocabulary, roll: Effect, then: Effect) -> Effect | None:
    asks = isinstance(then, If) and isinstance(then.condition, Result)
    return followed_by(roll, then) if asks and isinstance(last_of(roll), Roll) else None


SPEC = NodeSpec(
    node=Result,
    tag="result",
    fields={"of": Subject, "least": Natural, "most": int | None},
    grammar=[
        Rule(
            "condition",
            en=[
                "you <face:flip_won> [the] [coin] (flip|toss)",
                "[(it|the coin) (is|'s|comes up|lands [on])|you (get|flip)] <face>",
            ],
            ru=["[выпал|выпадет|выпадает] <face>", "вы <face:flip_won> (бросок|подбрасывание)"],
        ),
        Rule("flip_won", Result("flip", 1, 1), en="win|won", ru="выиграли|выигрываете"),
        Rule(
            "flip_won",
            Result("flip", 0, 0),
            en="lose|lost",
            ru="проиграли|проигрываете",
            borrowed=True,
        ),
        Rule("face", Result("flip", 1, 1), en="heads", ru="орёл"),
        Rule("face", Result("flip", 0, 0), en="tails", ru="решка", borrowed=True),
        Rule(
            "condition",
            en="(the (result|roll) is|you (roll|rolled)) [a] <pips>",
            ru="(выпало|выпадет|выпадает|результат [броска] [равен]) <pips>",
        ),
        Rule(
            "condition",
            lambda game, pips: replace(pips, of="X") if pips.of == "roll" else None,
            en="<_x> is <pips>",
            ru="<_x> [равен] <pips>",
            borrowed=True,
        ),
        Rule(
            "condition",
            Result("kicked", 1, 1),
            en=[
                "(the|its|this spell <_of>) (additional|extra|kicker) cost was paid",
                "[(it|this spell|<_:this>) was] kicked",
                "you paid (the|its) ((additional|extra|kicker) cost|kicker)",
            ],
            ru=[
                "дополнительная стоимость [была] (заплачена|оплачена|уплачена)",
                "(он|это заклинание|<_:this>) ([было] усилено|получило усилитель)",
            ],
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "pips", Result("odd", 1, 1), en="[a] odd [number]", ru="нечётное [число]", borrowed=True
        ),
        Rule(
            "pips", Result("odd", 0, 0), en="[a] even [number]", ru="чётное [число]", borrowed=True
        ),
        Rule("pips", _bounded, en="<bound:any_bound>", ru="<bound:any_bound>"),
        Rule(
            "pips",
            lambda game, number: Result("roll", number, None),
            en="<NUMBER> +",
            ru="<NUMBER> +",
            borrowed=True,
        ),
        Rule("pips", _between, en="[from] <between:range>", ru="<between:range>", borrowed=True),
        Rule(
            "pips",
            _either,
            en="<least:NUMBER> [, <middle:NUMBER> [,]] or [a] <most:NUMBER>",
            ru="<least:NUMBER> [, <middle:NUMBER>] или <most:NUMBER>",
            borrowed=True,
        ),
        # "On a 6, …" and "Heads: …".
        Rule(
            "branch",
            If,
            en=[
                "on [a] [(roll|result) of] (<condition:pips>|<condition:face>) [,|:|-] "
                "<effect:mode>",
                "<condition:face> [,|:|-] <effect:mode>",
            ],
            ru=[
                "(на|при) (<condition:pips>|<condition:face>) [,|:|-] <effect:mode>",
                "<condition:face> [,|:|-] <effect:mode>",
            ],
            borrowed=True,
        ),
        Rule(
            "branch",
            lambda game, between, effect: If(_between(game, between), effect),
            en="<between:range> [,|:|-] <effect:mode>",
            ru="<between:range> [,|:|-] <effect:mode>",
            penalty=1,
        ),
        Rule("mode", en="<branch>", ru="<branch>", borrowed=True),
        Rule(
            "effect",
            en="<branches_by_luck>",
            ru="<branches_by_luck>",
            borrowed=True,
        ),
        Rule(
            "branches_by_luck",
            _either_branch,
            en="<first:branch> (,|;|[,] and) (<second:branch>|<second:branches_by_luck>)",
            ru="<first:branch> (,|;|, а) (<second:branch>|<second:branches_by_luck>)",
            borrowed=True,
        ),
        Rule(
            "effect",
            _after_roll,
            en="<roll:part> (,|:|-) (<then:mode>|<then:branches_by_luck>)",
            ru="<roll:part> (,|:|-) (<then:mode>|<then:branches_by_luck>)",
            penalty=1,
        ),
    ],
    examples=[
        "Flip a coin, then heal this for 1, then if you win the flip, close this.",
        "Roll a die, then if the result is 1 or more, close this.",
    ],
)
