"""This adds 2 to the strength of its shots against heroes (H34)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple, TypeAlias, get_args

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT, X
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.grammar.damage import Kind
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.delivering import Blow, StrengthChange
from kitchentable.effects.data.context import Context
from kitchentable.effects.modifiers.combat.words import in_english, in_russian, is_among
from kitchentable.effects.modifiers.damage.wording import kinds_in_english, kinds_in_russian
from kitchentable.effects.referents import befallen
from kitchentable.effects.state import CardState

How: TypeAlias = Literal["more", "less", "set", "ignored", "first"]
"""In the order in which they apply."""
HOWS: tuple[How, ...] = get_args(How)
BLOWS = (damage.STRIKE, damage.SHOT, damage.DECLARED)
WORDS: dict[How, tuple[str, str]] = {
    "more": ("add{s} {n} to the strength of {blows}", "прибавля{s} {n} к силе {blows}"),
    "less": ("subtract{s} {n} from the strength of {blows}", "вычита{s} {n} из силы {blows}"),
    "set": ("set{s} to {n} the strength of {blows}", "заменя{s} на {n} силу {blows}"),
    "ignored": (
        "ignore{s} at strength {n} or less {blows}",
        "при силе {n} или меньше не замеча{s} {blows}",
    ),
    "first": (
        "ignore{s} each turn the first of {blows}",
        "каждый ход не замеча{s} первую из {blows}",
    ),
}


@dataclass(frozen=True)
class Strength(StrengthChange):
    how: How
    number: int | None
    """None for the strike of the card at the other end."""
    kinds: tuple[Kind, ...]
    dealt: bool
    """It is about the blows that its card deals, and not those that it takes."""
    other: Selector | None = None

    def english(self, say: Wording, plural: bool) -> str:
        whose = ("their" if plural else "its") if self.dealt else "incoming"
        blows = f"{whose} {kinds_in_english(say, self.kinds)}"
        if self.other:
            blows += f" {'against' if self.dealt else 'by'} {in_english(say, self.other)}"
        number = "the foe's strike" if self.number is None else self.number
        return WORDS[self.how][0].format(s="s" * (not plural), n=number, blows=blows)

    def russian(self, say: RussianWording, plural: bool) -> str:
        blows = f"{'своих' if self.dealt else 'входящих'} {kinds_in_russian(say, self.kinds)}"
        if self.other:
            word, case = ("по", DATIVE) if self.dealt else ("от", GENITIVE)
            blows += f" {word} {in_russian(say, self.other, case)}"
        number = "удар соперника" if self.number is None else self.number
        return WORDS[self.how][1].format(s="ют" if plural else "ет", n=number, blows=blows)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.other,) if self.other else ()

    def check(self, checker: Checker, words: str) -> None:
        game = checker.vocabulary
        if self.other:
            checker.selector(self.other, game.living() if self.dealt else game.in_play(), words)
        if self.number == 0 and self.how in ("more", "less", "ignored"):
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        shoots = self.dealt and self.kinds != (damage.STRIKE,)
        return vocabulary.in_play() if shoots else vocabulary.living()

    @property
    def hinders(self) -> bool:
        return (self.how == "more") is not self.dealt

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.RECEIVES_AN_ATTACK,) if self.how == "first" else ()

    @property
    def has_a_number(self) -> bool:
        return self.how in ("more", "less") and self.number is not None

    def multiplied(self, state: CardState, context: Context, times: int) -> Modifier:
        if not self.has_a_number:
            return self
        return replace(self, number=min((self.number or 0) * times, MOST_AMOUNT))

    @property
    def order(self) -> int:
        return HOWS.index(self.how)

    def changed(self, state: CardState, context: Context, blow: Blow, dealt: bool) -> int:
        other, strength = blow.victim if dealt else blow.dealer, blow.strength
        if dealt is not self.dealt or not any(damage.is_of(blow.kind, one) for one in self.kinds):
            return strength
        if self.other and not is_among(state, context, other, self.other):
            return strength
        number = max(other.stats[0], 0) if self.number is None else self.number
        if self.how == "first":
            attacked = befallen(state, t.RECEIVES_AN_ATTACK, id=blow.victim.id)
            return strength if attacked else 0
        if self.how == "ignored":
            return strength if strength > number else 0
        return {"more": strength + number, "less": strength - number}.get(self.how, number)


class Blows(NamedTuple):
    kinds: tuple[Kind, ...]
    dealt: bool
    other: Selector | None = None


def blows_of(
    dealt: bool, game: Vocabulary, kinds: tuple[Kind, ...], other: Selector | None = None
) -> Blows | None:
    return Blows(kinds, dealt, other) if set(kinds) <= set(BLOWS) else None


def _build(how: How, game: Vocabulary, blows: Blows, number: int | None = None) -> Strength | None:
    if how == "first":
        return Strength(how, 1, *blows) if blows == Blows((damage.DECLARED,), False) else None
    return None if blows.dealt and how == "ignored" else Strength(how, number, *blows)


def _rule(how: How) -> Rule:
    en, ru = WORDS[how]
    return Rule(
        "modifier",
        partial(_build, how),
        en=en.format(s="s", n="(<number:figure>|the foe <_of> strike)", blows="<blows:some_blows>"),
        ru=ru.format(s="ет", n="(<number:figure>|удар соперника)", blows="<blows:some_blows>"),
        needs=has_glossary,
    )


SPEC = NodeSpec(
    node=Strength,
    tag="strength",
    fields={
        "how": How,
        "number": int | None,
        "kinds": tuple[Kind, ...],
        "dealt": bool,
        "other": Selector | None,
    },
    grammar=[
        *map(_rule, HOWS),
        Rule("figure", en="<NUMBER>", ru="<NUMBER>", needs=has_glossary),
        Rule("figure", X, en="<_x>", ru="<_x>", needs=has_glossary, borrowed=True),
        Rule(
            "some_blows",
            partial(blows_of, True),
            en="(its|their) <kinds:damage_kinds> [against <other:opposing>]",
            ru="своих <kinds:damage_kinds> [по <other:opposing>]",
            needs=has_glossary,
        ),
        Rule(
            "some_blows",
            partial(blows_of, False),
            en="incoming <kinds:damage_kinds> [by <other:opposing>]",
            ru="входящих <kinds:damage_kinds> [от <other:opposing>]",
            needs=has_glossary,
        ),
    ],
    examples=[
        "Target creature adds 2 to the strength of its shots against heroes.",
        "Target creature subtracts 1 from the strength of incoming strikes.",
        "Target creature sets to 1 the strength of incoming declared attacks by creatures.",
        "Target creature ignores at strength 2 or less incoming strikes and shots.",
        "Target creature ignores each turn the first of incoming declared attacks.",
    ],
)
