"""It can't move from its cell. Your opponent can move only 2 creatures."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.grid.field import cell_of, on_a_grid
from kitchentable.effects.modifiers.combat.words import can, fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until, said_of

Hold: TypeAlias = Literal["cell", "fast", "movers"]
ANCHORED = "can't change cell"


@dataclass(frozen=True)
class Held(RuleChange):
    hold: Hold
    number: int = 0
    """The cell, once it has begun; or how many of a player's creatures may move in a turn."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.hold == "movers":
            return f"can move only {self.number} {say.noun('creature', self.number)}"
        return "can't move from its present cell" if self.hold == "cell" else ANCHORED

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.hold == "movers":
            movers = f"{self.number} {counted_noun('creature', self.number)}"
            return f"{'можете' if plural else 'может'} передвигать только {movers}"
        deed = "уйти с нынешней клетки" if self.hold == "cell" else "менять клетку"
        return f"не {can(plural)} {deed}"

    def check(self, checker: Checker, words: str) -> None:
        if self.hold == "cell" and checker.static:
            checker.refuse(Reason("grid.not_static", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset([vocabulary.leader]) if self.of_a_player else fighters(vocabulary)

    @property
    def of_a_player(self) -> bool:
        return self.hold == "movers"

    @property
    def hinders(self) -> bool:
        return True

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return () if self.hold == "cell" else RuleChange.static_picks(self, picks)

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        return replace(self, number=cell_of(state, piece.id)) if self.hold == "cell" else self

    def says(self, rule: str) -> bool:
        return self.hold == "fast" and rule in (ANCHORED, "can't move")

    def stops(self, state: CardState, piece: Piece) -> bool:
        """Whether it keeps a piece from moving by itself now."""
        if self.hold == "cell":
            return cell_of(state, piece.id) == self.number
        moves = [one for one in state.history if one.kind == t.MOVES_ITSELF]
        movers = {one.subject for one in moves if one.seat == piece.seat}
        return self.hold == "fast" or (piece.id not in movers and len(movers) >= self.number)

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.MOVES_ITSELF,) if self.of_a_player else ()


def holder_of(state: CardState, piece: Piece) -> Context | None:
    """B43. Whose text keeps a piece from moving by itself now, if any does."""
    for one, context in piece.modifiers + state.pieces[piece.seat].modifiers:
        if isinstance(one, Held) and one.stops(state, piece):
            return context
        if isinstance(one, RuleChange) and one.says("can't move"):
            return context
    return None


def _of_the_opponent(game: Vocabulary, number: int, until: Until = False) -> Change:
    return said_of(game, game.leader_of("enemy"), Held("movers", number)).lasting(until)


_RULES = [
    Rule(
        "modifier",
        Held("cell"),
        en="<_cant> move from (its|their) present <_cell>",
        ru="<_cant> уйти с нынешней клетки",
    ),
    Rule("modifier", Held("fast"), en="<_cant> change <_cell>", ru="<_cant> менять клетку"),
    Rule("modifier", Held("fast"), ru="<_cant> =перемещаться", needs=is_published, penalty=-1),
    Rule(
        "change",
        _of_the_opponent,
        en="your opponent can move only <number:count> creatures [<until>]",
        ru="=противник может передвигать только <number:count> существа [<until>]",
    ),
]

SPEC = NodeSpec(
    node=Held,
    tag="held",
    fields={"hold": Hold, "number": int},
    grammar=on_a_grid(_RULES),
    examples=[
        "Target creature can't move from its present cell until this changes cell.",
        "Target creature can't change cell this turn.",
        "Your opponent can move only 2 creatures until your next turn.",
    ],
)
