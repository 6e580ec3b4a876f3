"""Deflect a shot against a friendly creature to this: an attack gets another target (B34)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    HarmLevel,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, includes, kinds_of, traits_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.attacks.in_hand import (
    AIMED,
    Aiming,
    fighter_of,
    in_hand,
    put_in_hand,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import Unspoken, on_a_grid
from kitchentable.effects.modifiers.combat.words import in_english, in_russian, is_among
from kitchentable.effects.resolution import skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import ChooseTarget, PieceVerb

NO: Action = ("no",)


@dataclass(frozen=True)
class Deflect(PieceVerb):
    sort: Sort
    by: Selector | None = None
    """What the attacker must be."""
    of: Selector | None = None
    """What its target must be until then."""
    near: bool = False
    """The new target must stand next to that."""
    theirs: bool = False
    """The opponent chooses the new target, or none."""

    def english(self, say: Wording) -> str:
        words = ["let your opponent" * self.theirs, "deflect"]
        words.append(attacks.in_english(self.sort, plural=False))
        words += [f"from {in_english(say, self.by)}"] if self.by else []
        words += [f"against {in_english(say, self.of)}"] if self.of else []
        words += ["one step" * self.near, f"to {say.selector(self.target)}"]
        return " ".join(filter(None, words))

    def russian(self, say: RussianWording) -> str:
        words = ["позвольте противнику отвести" if self.theirs else "отведите"]
        words.append(attacks.in_russian(self.sort, ACCUSATIVE, plural=False))
        words += [f"со стороны {in_russian(say, self.by, GENITIVE)}"] if self.by else []
        words += [f"по {in_russian(say, self.of, DATIVE)}"] if self.of else []
        words += ["на шаг" * self.near, f"в {say.selector(self.target, ACCUSATIVE)}"]
        return " ".join(filter(None, words))

    def selectors(self) -> tuple[Selector, ...]:
        return tuple([one for one in (self.target, self.by, self.of) if one])

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def stage(self) -> str:
        return AIMED

    def check(self, checker: Checker, words: str) -> None:
        for party in self.selectors()[1:]:
            checker.selector(party, checker.in_play, words)
        checker.target(self, words)
        if checker.say.is_plural(self.target) or self.target.pick in ("each", "random"):
            checker.refuse(Reason("intercept.one_of_yours", words=excerpt(words)))
        is_too_late = checker.event not in ("", t.DECLARES, t.AIMED_AT)
        if is_too_late or traits_of(self.sort) or not kinds_of(self.sort) <= attacks.ATTACKS:
            checker.does_nothing(words)
        if self.theirs and not (checker.event and self.target.pick == "target"):
            checker.does_nothing(words)

    def can_take(self, state: CardState, context: Context, piece: Piece) -> bool:
        step = in_hand(state, Aiming)
        aim = step.aim() if step else None
        if not (aim and aim.can_turn and aim.target in state.pieces and piece.card.mortal):
            return False
        parties = ((self.by, fighter_of(state, aim.attacker)), (self.of, state.pieces[aim.target]))
        return (
            includes(self.sort, aim.sort)
            and piece.id not in (aim.attacker, aim.target)
            and (not self.near or state.adjacent(piece.id, aim.target))
            and all(is_among(state, context, one, wanted) for wanted, one in parties if wanted)
        )

    def narrowed(self, selector: Selector) -> Selector:
        return CanTake(self).added_to(selector) if selector.nouns else selector

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(self.can_take(state, context, piece) for piece in pieces)

    def run(self, state: CardState, context: Context) -> None:
        if self.theirs and not context.chosen and self.targets(state, context):
            state.pending.append(OfferDeflection(1 - context.seat, context))
        else:
            self.run_with(state, context, self)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        step = in_hand(state, Aiming)
        if step and pieces and self.can_take(state, context, pieces[0]):
            put_in_hand(state, step, step.turned_on(pieces[0].id))
            state.note("redirect_attack", pieces[0])


@dataclass(frozen=True)
class CanTake(Unspoken):
    effect: Deflect

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.effect.can_take(state, context, piece)


class OfferDeflection(ChooseTarget):
    tag = "deflect"

    def actions(self, state: CardState) -> list[Action]:
        return [NO, *super().actions(state)]

    def answer(self, state: CardState, action: Action) -> None:
        if action == NO:
            skip(state, self.context)
        else:
            super().answer(state, action)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.no") if action == NO else super().describe(state, action)


SPEC = NodeSpec(
    node=Deflect,
    tag="deflect",
    fields={
        "target": Selector,
        "sort": str,
        "by": Selector | None,
        "of": Selector | None,
        "near": bool,
        "theirs": bool,
    },
    grammar=on_a_grid(
        [
            Rule("deflected_by", True, en="let your opponent", ru="позвольте противнику"),
            Rule("one_step", True, en="one step", ru="на шаг"),
            Rule(
                "action",
                Deflect,
                en="[<theirs:deflected_by>] deflect <sort> [from <by:opposing>] "
                "[against <of:opposing>] [<near:one_step>] to <target:selector>",
                ru="[<theirs:deflected_by>] отведите <sort> [со стороны <by:opposing>] "
                "[по <of:opposing>] [<near:one_step>] в <target:selector>",
            ),
        ]
    ),
    examples=[
        "Deflect a shot from enemy creatures against friendly creatures one step to this.",
        "Deflect an attack to target friendly creature.",
    ],
    steps=[Record(OfferDeflection, seat=int, context=Context)],
)
