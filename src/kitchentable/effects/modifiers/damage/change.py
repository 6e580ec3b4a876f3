"""This takes 1 less damage from shots. Prevent the next 2 damage dealt to target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.grammar.damage import SPELL, Kind, is_of
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.tree import WOUNDED
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.effects.amounts.number import Number, scaled
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.combat.words import is_among
from kitchentable.effects.modifiers.damage import wording
from kitchentable.effects.modifiers.damage.replacement import Replacement
from kitchentable.effects.state import CardState

How: TypeAlias = Literal[
    "redirect",
    "unstoppable",
    "piercing",
    "more",
    "double",
    "triple",
    "half",
    "less",
    "at most",
    "none",
    "shield",
]
"""In the order in which they apply."""
INCREASES = ("unstoppable", "piercing", "more", "double", "triple")


@dataclass(frozen=True)
class DamageChange(Replacement):
    how: How = "none"
    amount: Amount | None = None
    deals: bool = False
    """It is about the damage that its card deals, and not that which it takes."""
    kinds: tuple[Kind, ...] = ()
    """With none, any."""
    other: Selector | None = None
    """What must be at the other end of the damage."""
    least: int = 0
    to: Selector | None = None
    """What takes damage that is redirected."""

    def english(self, say: Any, plural: bool) -> str:
        return wording.english(say, self, plural)

    def russian(self, say: Any, plural: bool) -> str:
        return wording.russian(say, self, plural)

    def english_alone(self, say: Any, target: Any, until: str) -> str:
        return wording.english_sentence(say, self, target, until)

    def russian_alone(self, say: Any, target: Any, until: str) -> str:
        return wording.russian_sentence(say, self, target, until)

    def selectors(self) -> tuple[Selector, ...]:
        return tuple([one for one in (self.other, self.to) if one])

    def check(self, checker: Checker, words: str) -> None:
        game, own = checker.vocabulary, checker.picked
        if self.amount:
            self.amount.check(checker, words)
        if self.other:
            checker.selector(
                self.other, game.living() if self.deals else frozenset(game.kinds), words
            )
        if self.to:
            checker.selector(self.to, game.living(), words)
        if self.deals and self.kinds == (SPELL,) and game.leader not in own:
            checker.does_nothing(words)
        if self.deals and game.instants and own >= checker.in_play - {game.leader}:
            checker.refuse(Reason("damage.of_any_card", example=game.speak("Your spells deal")))
        victims = (
            (checker.kinds(self.other) if self.other else game.living()) if self.deals else own
        )
        it = Referent(victims & game.living(), this=self.deals and self.other == THIS)
        if self.other and self.other.nouns and not self.deals:
            it = Referent(why_none="pronoun.either_card")
        self.check_then(checker, it, WOUNDED)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() if self.deals and not self.kinds else vocabulary.living()

    @property
    def hinders(self) -> bool:
        return (self.how in INCREASES) is not self.deals

    def resolved(self, state: CardState, context: Context) -> Modifier:
        return replace(self, amount=Number(self.number(state, context))) if self.amount else self

    @property
    def has_a_number(self) -> bool:
        return self.how in ("more", "less", "shield")

    def multiplied(self, state: CardState, context: Context, times: int) -> Modifier:
        if self.amount is None or not self.has_a_number:
            return self
        return replace(self, amount=scaled(self.amount, state, context, times))

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        """Shields that last until they are used add up to one."""
        if not for_good or self.then or (self.how, self.when) != ("shield", "next"):
            return self
        for old in piece.lasting:
            plain = len(old.modifiers) == 1 and not (old.temporary or old.until or self.other)
            shield = old.modifiers[0] if plain else None
            if isinstance(shield, DamageChange) and replace(shield, amount=self.amount) == self:
                set_lasting(state, piece, tuple([one for one in piece.lasting if one is not old]))
                total = shield.number(state, old.context) + self.number(state, context)
                return replace(self, amount=Number(min(total, MOST_AMOUNT)))
        return self

    def less(self, used: int) -> Replacement | None:
        left = (self.amount.fixed or 0) - used if self.amount and self.how == "shield" else 0
        return replace(self, amount=Number(left)) if left > 0 else None

    def number(self, state: CardState, context: Context) -> int:
        return max(self.amount.evaluate(state, context), 0) if self.amount else 0

    def covers(self, state: CardState, context: Context, kind: str, other: Piece | None) -> bool:
        """What is said of a hero's damage is said of its player's spells only if it names them."""
        if self.spent or (self.deals and kind == SPELL and not self.kinds):
            return False
        if self.kinds and not any(is_of(kind, wanted) for wanted in self.kinds):
            return False
        return not self.other or (other is not None and is_among(state, context, other, self.other))

    def applied(self, amount: int, number: int) -> int:
        """What it makes of some damage. `number` is its own."""
        return {
            "more": amount + number,
            "double": amount * 2,
            "triple": amount * 3,
            "half": amount // 2,
            "less": max(amount - number, 0),
            "shield": max(amount - number, 0),
            "at most": min(amount, number),
            "none": 0,
        }.get(self.how, amount)
