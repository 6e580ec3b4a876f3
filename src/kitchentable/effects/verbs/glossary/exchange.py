"""This exchanges strikes with target creature, or attacks a card at once (H36)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import in_play
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.fight import Fights


@dataclass(frozen=True)
class Exchanges(Fights):
    full: bool = False
    """It is a whole attack, which may be on a hero and may meet a defender."""

    def _english_verb(self, say: Wording, foe: Selector | None, plural: bool) -> str:
        s, whom = "" if plural else "s", say.selector(foe or IT)
        return (
            f"make{s} an extra attack on {whom}"
            if self.full
            else f"exchange{s} strikes with {whom}"
        )

    def russian(self, say: RussianWording) -> str:
        doer, foe = self._parties()
        ending = "ют" if say.is_plural(doer) else "ет"
        verb = "соверша{} дополнительную атаку на" if self.full else "атаку{} без защитника"
        return f"{say.owned(doer)} {verb.format(ending)} {say.selector(foe or IT, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living() if self.full else super().fitting(vocabulary)

    @property
    def looks_back(self) -> bool:
        return True

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if not self.dealers and len(pieces) > 1:  # They take turns, each with a foe of its own.
            if context.effects[1:]:
                state.pending.pop()
            queue_rest(state, context.with_pieces((), ()), *[self._aimed((p.id,)) for p in pieces])
        elif not self.dealers:
            super().affect(state, context, pieces)
        for attacker in in_play(state, self.dealers):
            for foe in pieces:
                if foe is not attacker and foe.card.mortal and _can_attack(state, attacker, foe):
                    if self.full:
                        state.attack_now(attacker, foe)
                    elif foe.id >= state.players:
                        state.exchange_strikes(attacker, foe)


def _can_attack(state: CardState, attacker: Piece, foe: Piece) -> bool:
    if attacker.id < state.players or not attacker.card.mortal:
        return False
    barred = source_of(state, attacker, "can't attack", foe)
    return not (barred or source_of(state, foe, "can't be attacked", attacker))


SPEC = NodeSpec(
    node=Exchanges,
    tag="exchange strikes",
    fields={
        "target": Selector,
        "foe": Selector | None,
        "amount": Amount | None,
        "dealers": tuple[int, ...],
        "full": bool,
    },
    grammar=[
        Rule(
            "action",
            Exchanges,
            en="<target:subject> exchanges strikes with <foe:selector>",
            ru="<target:subject> атакует без защитника <foe:selector>",
            needs=has_glossary,
        ),
        Rule(
            "action",
            lambda game, target, foe: Exchanges(target, foe, full=True),
            en="<target:subject> makes an extra attack on <foe:selector>",
            ru="<target:subject> совершает дополнительную атаку на <foe:selector>",
            needs=has_glossary,
        ),
    ],
    examples=[
        "This exchanges strikes with target enemy creature.",
        "This makes an extra attack on target enemy creature.",
    ],
)
