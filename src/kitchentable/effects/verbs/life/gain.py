"""You gain 3 life: it heals, and what is left over raises the card's life."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import implied, you
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.damage.life import gain_life
from kitchentable.effects.damage.words import (
    english_clause,
    english_life,
    russian_clause,
    russian_life,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.life.lose import LoseLife
from kitchentable.effects.verbs.life_verb import LifeVerb
from kitchentable.effects.verbs.pieces.heal import Heal


@dataclass(frozen=True)
class GainLife(LifeVerb):
    def english(self, say: Wording) -> str:
        return f"{english_clause(say, self.target, 'gain')} {english_life(say, self.amount)}"

    def english_after_may(self, say: Wording) -> str:
        verb = english_clause(say, self.target, "gain", after_may=True)
        return f"{verb} {english_life(say, self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"{russian_clause(say, self.target, 'получа')} {russian_life(say, self.amount)}"

    @property
    def way(self) -> str:
        return "heal"

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def gives_life(self) -> bool:
        return True

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if piece.card.mortal:
                gain_life(state, piece, amount)


def gaining(game: Vocabulary, target: Selector, amount: Amount) -> Effect:
    """Where a player's life has a maximum that the rules set, gaining it is healing."""
    return Heal(target, amount) if game.has_a_maximum else GainLife(target, amount)


def _unnamed(game: Vocabulary, amount: Amount, span: Span) -> Effect | None:
    target = implied(game, span)
    if game.has_a_maximum and not (target and target.nouns):
        target = you(game)  # As stored cards have it.
    return gaining(game, target, amount) if target else None


def _drain(game: Vocabulary, target: Selector, amount: Amount) -> Effect:
    return Then(LoseLife(target, amount), gaining(game, you(game), Done()))


SPEC = NodeSpec(
    node=GainLife,
    tag="gain life",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            gaining,
            en="<target:card_or_player> (gains|gets|adds) <amount:life_amount> [back]",
            ru="<target:card_or_player> получает <amount:life_amount>",
        ),
        Rule(
            "action",
            _unnamed,
            en="(gain|add|get) <amount:life_amount> [back]",
            ru="получите <amount:life_amount>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "mode",
            _drain,
            en=[
                "(drain|steal|siphon) <amount:life_amount> from <target:recipient>",
                "drain <target:recipient> (for|of) <amount:bare_amount> [<_health>]",
            ],
            ru=[
                "<_drain> <amount:life_amount> (у|из) <target:recipient>",
                "<_drain> (у|из) <target:recipient> <amount:life_amount>",
            ],
            borrowed=True,
        ),
        Rule("_drain", ru="высосите|высасывает|похитите|похищает|украдите|крадёт", borrowed=True),
    ],
    examples=["Each neutral creature gains 2 life."],
)
