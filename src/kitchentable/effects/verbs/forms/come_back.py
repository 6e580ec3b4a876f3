"""The first time this dies, revive it with 1 life."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_grid
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.resolution import remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.counters.put import PutCounters
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.stat_words import creatures
from kitchentable.effects.verbs.zones.return_ import Return
from kitchentable.effects.zones import arrive, new_piece


@dataclass(frozen=True)
class ComeBack(PieceVerb):
    """It follows a death, and can bring back a token too."""

    life: int | None
    """What it has left, if not all."""
    once: bool
    """Not if it came into play in this way."""

    def english(self, say: Wording) -> str:
        words = f"revive {say.selector(self.target)}"
        if self.life is not None:
            words += f" with {self.life} {say.term(say.vocabulary.stats[-1])}"
        return words + ", the first time only" * self.once

    def russian(self, say: RussianWording) -> str:
        words = f"воскресите {say.selector(self.target, ACCUSATIVE)}"
        if self.life is not None:
            words += f" со здоровьем {self.life}"
        return words + ", но только в первый раз" * self.once

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def finds_dead(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def summons(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        dead = (
            checker.it.dead if self.target == IT else self.target == THIS and checker.this_is_dead
        )
        if not dead:
            checker.refuse(Reason("come_back.not_dead", words=excerpt(words)))
        if self.life == 0:
            checker.does_nothing(words)
        checker.target(self, words)
        checker.it = Referent(checker.picked)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return self._dead(state, context) is not None

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        """What is in play has not died."""

    def miss(self, state: CardState, context: Context) -> None:
        dead = self._dead(state, context)
        if dead is None:
            remember(state, context, ())
            return
        card = dead.card.printed
        if not card.token:
            state.sides[dead.owner].graveyard.remove(card)
        piece = new_piece(state, card, dead.owner)
        state.take_place(piece, dead)
        mark = context.with_all((self,), (), ())
        piece.lasting = (Lasting(mark, state.turn, Boost((0,) * len(card.stats))),) * self.once
        remember(state, context, (piece.id,))
        state.note("revive", piece)
        arrive(state, [piece])
        if self.life is not None:
            piece.wounds = max(piece.stats[-1] - self.life, 0)
        state.stale = state.unsettled = True

    def _dead(self, state: CardState, context: Context) -> Piece | None:
        piece = state.gone.get(context.event.subject) if context.event else None
        if piece is None or not piece.card.printed.mortal or not state.admits(piece.card.printed):
            return None
        if not state.has_room_for(piece):
            return None
        if self.once and any(type(one.context.effects[0]) is ComeBack for one in piece.lasting):
            return None
        buried = state.sides[piece.owner].graveyard.count(piece.card.printed)
        if piece.card.token:
            return piece if piece.owner in state.pieces else None
        return piece if context.dead and buried > context.dead.beneath else None


def _build(
    game: Vocabulary, target: Selector = IT, life: Amount | None = None, once: bool = False
) -> ComeBack | None:
    if not isinstance(life, Number | None) or not (life or once or game.has_grid):
        return None
    return ComeBack(target, life.value if life else None, once)


def _first_time(game: Vocabulary, target: Selector = IT, life: Amount | None = None) -> object:
    effect: Effect | None = _build(game, target, life, once=True)
    return effect and t.Triggered(t.Trigger(t.DIES, THIS), (effect,))


def _with_counters(
    game: Vocabulary, target: Selector, counter: Counter, amount: Amount = ONE
) -> Effect | None:
    return Then(Return(IT, "play"), PutCounters(IT, amount, counter)) if target == IT else None


SPEC = NodeSpec(
    node=ComeBack,
    tag="come back",
    fields={"target": Selector, "life": int | None, "once": bool},
    grammar=[
        Rule(
            "action",
            _build,
            en="<target:comes_back> [<life:life_left>] [<once:first_time_only>]",
            ru="<target:comes_back> [<life:life_left>] [<once:first_time_only>]",
        ),
        Rule(
            "mode",
            _with_counters,
            en="<target:comes_back> with <amount> <counter> [on it]",
            ru="<target:comes_back> с [<amount>] <counter> [на (нём|ней)]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "comes_back",
            en=[
                "(revive|resurrect|resummon) <known>",
                "return <known> (<_into_play>|to life)",
                "bring <known> back [<_into_play>|to life]",
                "<known> (comes back|returns|revives|is (revived|reborn)) [<_into_play>|to life]",
            ],
            ru=[
                "воскресите <known>",
                "верните <known> (<_into_play>|к жизни)",
                "<known> <_rises>",
            ],
        ),
        Rule(
            "comes_back",
            en="<comes_back> ((on|in|to) (the same|its|this) (<_cell>|place)|where it died)",
            ru="<comes_back> (на|в) (той же|своей|этой) (клетке|месте)",
            needs=has_grid,
            borrowed=True,
        ),
        Rule("comes_back", IT, ru="<_rises>", borrowed=True),
        Rule(
            "_rises",
            ru="воскресает|возрождается|оживает|возвращается (<_into_play>|к жизни)",
            borrowed=True,
        ),
        Rule(
            "life_left",
            en="(with|at) <bare_amount> (<_health>|EN|toughness) [left|remaining]",
            ru=["со здоровьем <bare_amount>", "с <bare_amount> (<_health>|ВН|EN)"],
        ),
        Rule("first_time_only", True, en=", the first time only", ru=", но только в первый раз"),
        Rule(
            "sentence",
            _first_time,
            en=[
                "the first time <_:this> <_dies> [,] <target:comes_back> "
                "[<life:life_left>|<_whole>]",
                "<_when> <_:this> <_dies> for the first time [,] <target:comes_back> "
                "[<life:life_left>|<_whole>]",
            ],
            ru=[
                "когда [<_:this>] <_first_time> <_dies> [,] <target:comes_back> [<life:life_left>]",
                "когда [<_:this>] <_dies> <_first_time> [,] <target:comes_back> [<life:life_left>]",
                "<_first_time> [,] когда [<_:this>] <_dies> [,] <target:comes_back> "
                "[<life:life_left>]",
                "при первой (гибели|смерти) <target:comes_back> [<life:life_left>]",
            ],
            penalty=-1,
        ),
        Rule(
            "_dies",
            lambda game, event: event == t.DIES or None,
            en="<EVENT>",
            ru="<EVENT>",
            borrowed=True,
        ),
        Rule("_whole", en="(with|at) full <_health>", borrowed=True),
        Rule("_first_time", ru="впервые|[в] первый раз", borrowed=True),
    ],
    examples=["Revive it with 1 life, the first time only."],
)
