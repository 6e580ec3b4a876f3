"""Redistribute a strike against target creature among any friendly creatures."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
)
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.attacks.in_hand import LANDING
from kitchentable.effects.attacks.landing import wounds_expected
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow, Exchanging
from kitchentable.effects.verbs.life.move_wounds import ChooseTaker, takers
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class ShareBlow(PieceVerb):
    """B55. Others take the wounds of a blow that is about to land, in place of its victim."""

    sort: Sort
    to: Selector

    def english(self, say: Wording) -> str:
        blow = f"{attacks.in_english(self.sort, plural=False)} against {say.selector(self.target)}"
        return f"redistribute {blow} among any {say.group(self.to, 2)}"

    def russian(self, say: RussianWording) -> str:
        blow = attacks.in_russian(self.sort, ACCUSATIVE, plural=False)
        among = say.group(self.to, GENITIVE, plural=True)
        return f"перераспределите {blow} по {say.selector(self.target, DATIVE)} на любые из {among}"

    @property
    def _sparing(self) -> AlterBlow:
        return AlterBlow(self.target, "at most", self.sort, True)

    def selectors(self) -> tuple[Selector, ...]:
        return self.target, self.to

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def helps(self) -> bool:
        return True

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def stage(self) -> str:
        return LANDING

    def check(self, checker: Checker, words: str) -> None:
        if self.target.pick in ("each", "all", "random") or self.target.count != 1:
            checker.refuse(Reason("pair.one_other_card", words=excerpt(words)))
        checker.selector(self.to, checker.vocabulary.living(), words)
        self._sparing.check(checker, words)

    def narrowed(self, selector: Selector) -> Selector:
        return self._sparing.narrowed(selector) if selector == self.target else selector

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(self._wounds(state, piece) for piece in pieces)

    def _wounds(self, state: CardState, piece: Piece) -> int:
        blows = Exchanging(self.sort, True).blows(state, piece)
        return sum([wounds_expected(state, blow) for blow in blows])

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for giver in pieces[:1]:
            if wounds := self._wounds(state, giver):
                ChooseTaker(context.seat, context, giver.id, wounds, ()).go_on(state)

    def takers(self, state: CardState, context: Context, giver: int) -> list[Piece]:
        return takers(state, context, self.to, giver)

    def relieve(self, state: CardState, context: Context, giver: Piece, amount: int) -> None:
        self._sparing.affect(state, context, [giver])


SPEC = NodeSpec(
    node=ShareBlow,
    tag="share a blow",
    fields={"target": Selector, "sort": str, "to": Selector},
    grammar=[
        Rule(
            "action",
            lambda game, sort, target, group: ShareBlow(target, sort, replace(group, pick="each")),
            en="redistribute <sort> against <target:selector> among any <group/plur>",
            ru="перераспределите <sort> по <target:recipient> на =любые из <group>",
            needs=has_grid,
        )
    ],
    examples=["Redistribute a shot against this among any friendly creatures."],
)
