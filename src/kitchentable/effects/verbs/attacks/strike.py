"""Have this exchange strikes with target adjacent creature: one that nobody declares (B34)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    HarmLevel,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.attacks.in_hand import (
    AS_IF_OPEN,
    FORCED,
    UNANSWERED,
)
from kitchentable.effects.attacks.reach import reaches_in_melee
from kitchentable.effects.batches import Batch
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import Unspoken, field_of, on_a_grid
from kitchentable.effects.resolution import remember
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.close import Close

Way: TypeAlias = Literal["deal", "declare", "exchange", "as if open"]
WORDS: Final[dict[Way, tuple[str, str]]] = {
    "deal": ("deal a simple strike to {target}", "нанести простой удар по {target}"),
    "declare": (
        "declare an unanswered strike at {target}",
        "объявить безответный удар по {target}",
    ),
    "exchange": ("exchange strikes with {target}", "вступить в сражение против {target}"),
    "as if open": (
        "exchange strikes with {target} as with an open card",
        "вступить в сражение против {target} как против открытой карты",
    ),
}
TRAITS: Final[dict[Way, tuple[str, ...]]] = {
    "deal": (FORCED, UNANSWERED),
    "declare": (UNANSWERED,),
    "exchange": (FORCED,),
    "as if open": (FORCED, AS_IF_OPEN),
}


@dataclass(frozen=True)
class Strike(PieceVerb):
    by: Selector
    """Those that strike, one after another. None of them closes."""
    manner: Way

    def english(self, say: Wording) -> str:
        deed = WORDS[self.manner][0].format(target=say.selector(self.target))
        return f"have {say.selector(self.by)} {deed}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(
            self.target, DATIVE if self.manner in ("deal", "declare") else GENITIVE
        )
        deed = WORDS[self.manner][1].format(target=target)
        return f"заставьте {say.selector(self.by, ACCUSATIVE)} {deed}"

    def english_after_may(self, say: Wording) -> str:
        return f"({self.english(say)})"

    def selectors(self) -> tuple[Selector, ...]:
        return self.by, self.target

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    @property
    def is_extended(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        if self.by.pick in ("target", "random"):
            checker.refuse(Reason("grid.choose_first", words=excerpt(words)))
        if self.by == self.target and not self.by.nouns:
            checker.refuse(Reason("grid.out_of_reach", words=excerpt(words)))
        checker.selector(self.by, frozenset(checker.vocabulary.summoned), words)
        checker.target(self, words)

    def narrowed(self, selector: Selector) -> Selector:
        is_one = selector.nouns and not self.by.nouns
        return WithinReach(self.by).added_to(selector) if is_one else selector

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        strikers = [one for one in select(state, self.by, context) if _can_strike(one)]
        strikers = [
            one
            for one in strikers
            if one.id == context.source or not state.shields(one, context, Close(self.by))
        ]
        remember(state, context, failed=True)  # Until it lands.
        for victim in pieces[::-1]:
            able = [one for one in strikers if one is not victim]
            able = [one for one in able if reaches_in_melee(state, one, victim)]
            if len(able) == 1:
                field_of(state).launch(attacks.SIMPLE, (), able[0], victim, TRAITS[self.manner])
            elif able:
                own = (Strike(IT, THIS, self.manner),)
                each = [
                    Context(context.seat, p.card.form, p.id, own, it=(victim.id,)) for p in able
                ]
                state.pending.append(Batch(tuple(each)))


def _can_strike(piece: Piece) -> bool:
    return piece.kind in piece.card.vocabulary.summoned


@dataclass(frozen=True)
class WithinReach(Unspoken):
    by: Selector

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        strikers = [one for one in select(state, self.by, context) if one is not piece]
        return piece.card.mortal and any(reaches_in_melee(state, one, piece) for one in strikers)


SPEC = NodeSpec(
    node=Strike,
    tag="strike",
    fields={"target": Selector, "by": Selector, "manner": Way},
    grammar=on_a_grid(
        Rule(
            "action",
            lambda game, target, by, way=way: Strike(target, by, way),
            en="have <by:selector> " + en.format(target="<target:selector>"),
            ru="заставьте <by:selector> " + ru.format(target="<target:recipient>"),
        )
        for way, (en, ru) in WORDS.items()
    ),
    examples=[
        "Have this deal a simple strike to target enemy creature.",
        "Have this declare an unanswered strike at target enemy creature.",
        "Have each friendly creature exchange strikes with target enemy creature.",
    ],
)
