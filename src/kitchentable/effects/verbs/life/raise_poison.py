"""Raise the poison of target creature by 1, to 2 at most."""

from dataclasses import dataclass

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import poison
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class RaisePoison(MeasuredPieceVerb):
    """A creature with no poison gets none."""

    most: int | None = None

    def english(self, say: Wording) -> str:
        most = f", to {self.most} at most" * (self.most is not None)
        return f"raise the poison of {say.selector(self.target)} by {say.amount(self.amount)}{most}"

    def russian(self, say: RussianWording) -> str:
        most = f", но не выше {self.most}" * (self.most is not None)
        whose = say.selector(self.target, GENITIVE)
        return f"повысьте отравление у {whose} на {say.amount(self.amount)}{most}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["poisoned"]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.POISONS

    def changes(self, pieces: list[Piece]) -> bool:
        return any(0 < piece.poison < (self.most or MOST_AMOUNT) for piece in pieces)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if piece.poison:
                poison(state, piece, min(piece.poison + amount, self.most or MOST_AMOUNT))


def _plus(
    game: Vocabulary, target: Selector, signed: str, most: int | None = None
) -> Effect | None:
    is_more = signed[0] == "+" and signed[1:].isdigit()
    return RaisePoison(target, Number(int(signed)), most) if is_more else None


SPEC = NodeSpec(
    node=RaisePoison,
    tag="raise poison",
    fields={"target": Selector, "amount": Amount, "most": int | None},
    grammar=[
        Rule(
            "action",
            RaisePoison,
            en="(raise|increase) the poison of <target:selector> by <amount:bare_amount> "
            "[, to <most:NUMBER> at most]",
            ru="повысьте отравление у <target:selector> на <amount:bare_amount> "
            "[, но не выше <most:NUMBER>]",
            needs=lambda game: "poisoned" in game.states,
        ),
        *published(
            [
                Rule(
                    "action",
                    _plus,
                    ru=r"<target:subject> получает <SIGNED> к отравлению "
                    r"[\( максимум [до] <most:NUMBER> \)]",
                ),
                Rule("attribute", Selector("each", states=("poisoned",)), ru="с отравлением"),
            ]
        ),
    ],
    examples=["Poison each creature for 1, then raise the poison of them by 2, to 2 at most."],
)
