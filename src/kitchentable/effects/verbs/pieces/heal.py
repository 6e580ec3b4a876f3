"""Heal 2 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import implied, you
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Heal(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        if say.terse:
            return f"heal {say.selector(self.target)} for {say.amount(self.amount)}"
        return f"heal {say.amount(self.amount, 'wound')} from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"излечите {say.selector(self.target, ACCUSATIVE)} на {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def changes(self, pieces: list[Piece]) -> bool:
        return any(piece.wounds for piece in pieces)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            heal(state, piece, amount)


def _unnamed(game: Vocabulary, amount: Amount, span: Span) -> Heal | None:
    target = implied(game, span)
    return Heal(target, amount) if target else None


def _oneself(game: Vocabulary, amount: Amount, span: Span) -> Heal:
    """In "вылечи себе 3 хп" that is the player, and in "лечит себе" the card."""
    return Heal(THIS if span.begins_with("3per") else you(game), amount)


def _more_healing(
    game: Vocabulary, first: Effect, target: Selector, amount: Amount
) -> Effect | None:
    """As in "Heal your hero for 2 and each friendly creature for 1"."""
    if not isinstance(last_of(first), Heal) or target.other or target.adjacent:
        return None
    return followed_by(first, Heal(target, amount))


SPEC = NodeSpec(
    node=Heal,
    tag="heal",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Heal,
            en=[
                "heal <amount> [<_wounds>|<_health>] (from|to|on) <target:recipient>",
                "[<_healer>] (restore|give back) <amount:life_amount> to <target:recipient>",
                "<_healer> heals <amount:healing> (from|to|on) <target:recipient>",
                "(remove|repair) <amount:damage_amount> (from|on) <target:selector>",
                "<target:card_or_player> (heals [for]|is healed (for|by)) <amount:healing>",
                "<target:card_or_player> <_regains> <amount:life_amount>",
            ],
            ru=[
                "[<_healer>] восстановите <amount:life_amount> [у] <target:recipient>",
                "[<_healer>] восстановите [у] <target:recipient> <amount:life_amount>",
                "(снимите|уберите|излечите) <amount:damage_amount> (с|у) <target:recipient>",
                "(снимите|уберите|излечите) (с|у) <target:recipient> <amount:damage_amount>",
                "излечите <amount:life_amount> <target:recipient>",
                "излечите <target:recipient> <amount:life_amount>",
                "<target:card_or_player> излечивается на <amount:healing>",
                "<target:card_or_player> (восстанавливает|регенерирует) <amount:life_amount>",
            ],
        ),
        Rule(
            "action",
            Heal,
            en="[<_healer>] heal <target:recipient> [for|by] <amount:healing>",
            ru=[
                "[<_healer>] излечите <target:recipient> на <amount:healing>",
                "излечите на <amount:healing> <target:recipient>",
            ],
        ),
        Rule(
            "action",
            _unnamed,
            en=["heal [for] <amount:healing>", "(regain|recover|regenerate) <amount:life_amount>"],
            ru="излечивается на <amount:healing>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, amount: Heal(any_target(game), amount),
            en="restore <amount:life_amount>",
            ru="(восстановите|излечите) <amount:life_amount>",
            penalty=1,
        ),
        Rule(
            "healing",
            en="<bare_amount> [<_wounds>|<_health>]",
            ru="<bare_amount> [<_wounds>|<_health>]",
        ),
        Rule(
            "part",
            _more_healing,
            en="<first:part> <_and> <target:recipient> for <amount:healing>",
            ru="<first:part> [,] (и|а) <target:recipient> на <amount:healing>",
            penalty=1,
        ),
        Rule("_healer", en="<this>", ru="<this/nomn>", borrowed=True),
        Rule("_regains", en="regains|recovers|restores|regenerates", borrowed=True),
        Rule(
            "action",
            _oneself,
            ru=[
                "(восстановите|излечите) =себе <amount:life_amount>",
                "(восстановите|излечите) <amount:life_amount> =себе",
            ],
            penalty=-1,
            with_span=True,
        ),
    ],
    examples=[
        "Heal 2 wounds from target creature.",
        "Heal this for 1.",
        "Restore 3 health to each creature.",
        "Remove 2 wounds from each creature.",
        "Each creature heals 2.",
    ],
)
