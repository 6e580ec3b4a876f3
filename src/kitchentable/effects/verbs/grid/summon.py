"""Summon a Rat creature with life 2, strike 1-1-2 and move 1 on an empty cell next to this."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias

from kitchentable.cards.card import Card, token_card
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats, has_grid
from kitchentable.cards.language.tree import Keyword, Missile, Text, Token
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import ONE, scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import NEXT_TO_THIS, Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.cells import FindCells, Places
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import token_words
from kitchentable.effects.verbs.token_words import NAMELESS, Described, token_of
from kitchentable.effects.zones import arrive, new_piece

Figures: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]
"""A token's numbers, by the name of each."""
ANY_SIZE: Final = "1/1"


def has_room(state: CardState, seat: int) -> bool:
    return sum([p.seat == seat != p.id for p in state.pieces.values()]) < state.most_summoned


def bring(
    state: CardState, context: Context, card: Card, cell: int, closed: bool, deed: str = "revive"
) -> Context:
    """It joins those that a later "it" means, which the context's `chosen` holds."""
    piece = new_piece(state, card, context.seat)
    piece.closed = closed
    field_of(state).put_on(piece, cell)
    state.note("summon" if card.token else deed, piece)
    brought = (*context.chosen, piece.id)
    remember(state, context, brought)
    arrive(state, [piece])
    return context.with_pieces(brought, context.it)


@dataclass(frozen=True)
class SummonOnCell(Effect):
    amount: Amount
    name: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...]
    text: Text | None
    places: tuple[Placed, ...]
    closed: bool

    @property
    def token(self) -> Token:
        return Token(self.name, "creature", self.stats, self.keywords, self.text)

    def _figures(self) -> tuple[int, str, int]:
        *strike, moves, life = self.stats
        return life, "-".join(map(str, strike)), moves

    def english(self, say: Wording) -> str:
        name = f"{self.name} " * (self.name != NAMELESS)
        figures = "with life {}, strike {} and move {}".format(*self._figures())
        abilities = token_words.english_abilities(say, self.keywords, self.text)
        noun = f"{'closed ' * self.closed}{name}{say.noun('creature', self.amount.fixed)}"
        tokens = say.spelt_out(self.amount, f"{noun} {figures}{',' * bool(abilities)}{abilities}")
        return f"summon {tokens} {cells.in_english(say, self.places, 'on')}"

    def russian(self, say: RussianWording) -> str:
        name = f" «{say.words['summoned'].get(self.name, self.name)}»" * (self.name != NAMELESS)
        figures = "со здоровьем {}, ударом {} и ходом {}".format(*self._figures())
        abilities = token_words.russian_abilities(say, self.keywords, self.text)
        tokens = say.several(self.amount, Selector("all", ("creature",)))
        where = cells.in_russian(say, self.places) + " в закрытом виде" * self.closed
        return f"призовите {tokens}{name} {figures}{',' * bool(abilities)}{abilities} {where}"

    def check(self, checker: Checker, words: str) -> None:
        given = tuple([word for word in self.keywords if not isinstance(word, Missile)])
        token_words.check_token(checker, self.token._replace(keywords=given), words)
        cells.check_places(checker, self.places, words)
        checker.it, checker.role = Referent(frozenset([self.token.kind])), ""

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def tokens(self) -> tuple[Token, ...]:
        return (self.token,)

    @property
    def summons(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.cells_for(state, context, 0))

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        remember(state, context, ())
        number = min(self.amount.evaluate(state, context), state.most_summoned)
        state.pending.append(FindCells(context.with_pieces((), context.it), (0,) * number))

    def cells_for(self, state: CardState, context: Context, id: int) -> list[int]:
        seat = context.seat
        return cells.empty_cells(state, context, self.places, seat) * has_room(state, seat)

    def name_of(self, state: CardState, context: Context, id: int) -> str:
        return self.name

    def put(self, state: CardState, context: Context, id: int, cell: int) -> Context:
        card = token_card(self.token, context.card.vocabulary)
        return bring(state, context, card, cell, self.closed)


def _figure(game: Vocabulary, stat: str, number: int = 0, figures: str = "") -> Figures | None:
    numbers = tuple([int(one) for one in re.findall("[0-9]+", figures)]) or (number,)
    if stat == STRIKE:
        numbers = numbers * len(game.strengths) if len(numbers) == 1 else numbers
        return ((stat, numbers),) if len(numbers) == len(game.strengths) else None
    return ((stat, numbers),) if stat in game.stats[-2:] and not figures else None


def _described(
    game: Vocabulary,
    before: Figures = (),
    after: Figures = (),
    words: tuple[str, ...] = (),
    kind: str | None = None,
    abilities: Text | None = None,
    closed: bool = False,
    russian: bool = False,
) -> tuple[Described, tuple[int, ...]] | None:
    """With none named, it has one move."""
    named = dict(before + after)
    if len(named) < len(before + after):
        return None
    if STRIKE not in named or "life" not in named:
        raise Mistake("grid.token_numbers")
    kind = game.summoned[0] if russian else kind
    stats = (*named[STRIKE], *named.get("moves", (1,)), *named["life"])
    return Described(ANY_SIZE, words, kind, abilities or Text(), closed), stats


def _build(
    game: Vocabulary,
    token: tuple[Described, tuple[int, ...]],
    amount: Amount = ONE,
    places: Places = (NEXT_TO_THIS,),
    closed: bool = False,
) -> SummonOnCell:
    described, stats = token
    made, places = token_of(game, described, amount.fixed != 1), cells.around(places, THIS)
    closed = closed or described.closed
    return SummonOnCell(
        amount, made.name, stats or made.stats, made.keywords, made.text, places, closed
    )


def _in_russian(game: Vocabulary, **parts: Any) -> object:
    return _described(game, russian=True, **parts)


NAME = "[<words:token_name>] [<kind:SUMMONED>] [token]"
MORE = "[(,|[,] (and|with)) <abilities:token_abilities>]"
MORE_RU = "[(,|и|[,] с [способностью]) <abilities:token_abilities>]"
SHUT = "[[,] <closed:_comes_closed>]"
_RULES = [
    Rule(
        "action",
        _build,
        en=[
            f"<_summon> <amount> <token:grid_token> [<places:somewhere>] {SHUT}",
            f"(put|place) <amount> <token:grid_token> <places:somewhere> {SHUT}",
        ],
        ru=[
            f"<_summon> [<amount>] <token:grid_token> [<places:somewhere>] {SHUT}",
            f"(<_summon>|<_put_token>|поставьте) <places:somewhere> [<amount>] "
            f"<token:grid_token> {SHUT}",
            f"(<_put_token>|поставьте) [<amount>] <token:grid_token> <places:somewhere> {SHUT}",
        ],
    ),
    Rule("somewhere", en="<empty_cell>", ru="<empty_cell>"),
    Rule(
        "somewhere", lambda game, position: (position,), en="<position>", ru="<position>", penalty=1
    ),
    Rule("grid_token", lambda game, token: (token, ()), en="<token>", ru="<token>", penalty=1),
    Rule(
        "grid_token",
        _described,
        en=[
            f"[<closed:_comes_closed>] [<before:token_figures>] {NAME} (with|that has) "
            f"<after:token_figures> {MORE}",
            rf"[<closed:_comes_closed>] {NAME} \( <after:token_figures> {MORE} \)",
            f"<before:token_figures> {NAME} [with <abilities:token_abilities>]",
        ],
    ),
    Rule(
        "grid_token",
        _in_russian,
        ru=[
            f"[<_:token_kind>] [<words:token_name>] (с|со) <after:token_figures> {MORE_RU}",
            rf"[<_:token_kind>] [<words:token_name>] \( <after:token_figures> {MORE_RU} \)",
        ],
    ),
    Rule("token_figures", en="<token_figure>", ru="<token_figure>"),
    Rule(
        "token_figures",
        lambda game, first, second: first + second,
        en="<first:token_figures> [,|;|<_and>] <second:token_figure>",
        ru="<first:token_figures> (,|;|и) <second:token_figure>",
    ),
    Rule(
        "token_figure",
        _figure,
        en=[
            "[a] (<NUMBER>|<figures:STRENGTHS>) [-] <STAT>",
            "[a] <STAT> [of|:] (<NUMBER>|<figures:STRENGTHS>)",
        ],
        ru=[
            "(<NUMBER>|<figures:STRENGTHS>) <stat:token_stat>",
            "<stat:token_stat> [:|на] (<NUMBER>|<figures:STRENGTHS>)",
        ],
    ),
    Rule(
        "token_figure",
        lambda game, figures: _figure(game, STRIKE, 0, figures),
        en="<figures:STRENGTHS>",
        ru="<figures:STRENGTHS>",
        penalty=1,
    ),
    Rule("token_stat", ru="<STAT>"),
    Rule("token_stat", "life", ru="<_health>"),
    Rule("token_stat", "moves", ru="ход|движение"),
]

SPEC = NodeSpec(
    node=SummonOnCell,
    tag="summon on a cell",
    fields={
        "amount": Amount,
        "name": str,
        "stats": Stats,
        "keywords": tuple[Keyword, ...],
        "text": Text | None,
        "places": tuple[Placed, ...],
        "closed": bool,
    },
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Summon a Rat with 2 life and strike 1-1-2 on an empty adjacent cell.",
        "Summon two closed Imps (life 1, strike 0-1-1, 2 moves, Shot 1-1-2) on your half.",
    ],
)
