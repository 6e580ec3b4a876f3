"""If the move is to an adjacent cell, or from a cell on your half. With it, triggers for moves."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Bound, Cards, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.has import SOME, Has
from kitchentable.effects.conditions.joined import Joined
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import NEXT_TO_THIS, Placed
from kitchentable.effects.grid.cells import check_places
from kitchentable.effects.grid.field import field_of, last_stride, on_a_grid
from kitchentable.effects.state import CardState

End: TypeAlias = Literal["from", "to"]
OF_MOVES = (t.CHANGES_CELL, t.MOVES_ITSELF, t.JUMPS, t.TELEPORTS, t.DASHES)


@dataclass(frozen=True)
class Route(Condition):
    """It is about the move that set off its ability."""

    end: End
    place: Placed | None = None
    """With none, the two cells are neighbours."""

    def english(self, say: Wording) -> str:
        return f"the move is {self._english(say)}"

    def english_denied(self, say: Wording) -> str:
        return f"the move is not {self._english(say)}"

    def _english(self, say: Wording) -> str:
        if self.place is None:
            return "to an adjacent cell"
        return f"{self.end} a cell {self.place.english(say, False)}"

    def russian(self, say: RussianWording) -> str:
        if self.place is None:
            return "перемещение идёт на соседнюю клетку"
        cell = "с клетки" if self.end == "from" else "на клетку"
        return f"перемещение идёт {cell} {self.place.russian(say, False)}"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.event:
            checker.refuse(Reason("grid.no_move", words=excerpt(words)))
        check_places(checker, (self.place,) if self.place else (), words)

    def holds(self, state: CardState, context: Context) -> bool:
        event = context.event
        stride = last_stride(state, event.subject) if event and event.kind in OF_MOVES else None
        if stride is None or event is None:
            return False
        if self.place is None:
            return stride.way == "step" or field_of(state).grid.adjacent(stride.start, stride.end)
        cell = stride.start if self.end == "from" else stride.end
        return self.place.covers(state, context, cell, event.seat)

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.CHANGES_CELL,)


SHORT = Route("to")


def _all_of(game: Vocabulary, **conditions: Condition) -> Condition:
    parts = [p for one in conditions.values() for p in getattr(one, "conditions", (one,))]
    return Joined(tuple(parts), either=False) if parts[1:] else parts[0]


def _moving(
    game: Vocabulary, event: str, watched: Selector = THIS, route: Condition | None = None
) -> t.Trigger | None:
    if watched != THIS and isinstance(route, Has):
        return None
    return t.Trigger(event, watched, condition=route)


def _of_this(game: Vocabulary, span: Span, event: str, route: Condition) -> t.Trigger | None:
    return None if span.earlier("noun") else _moving(game, event, THIS, route)


def _among(game: Vocabulary, group: Selector, bound: Bound = SOME) -> Condition:
    return Has(Cards(with_filter(group, NEXT_TO_THIS, game)), bound)


def _from_beside(game: Vocabulary, span: Span) -> Condition | None:
    """Said of another card's move, the cell is one next to this card."""
    return Route("from", NEXT_TO_THIS) if span.earlier("noun") else None


INNER, EDGE = Placed("inner"), Placed("edge")
DIVES = Joined((Route("from", EDGE), Route("to", INNER)), either=False)
SURFACES = Joined((Route("from", INNER), Route("to", EDGE)), either=False)

_PUBLISHED = [
    Rule(
        "opening",
        _moving,
        ru="(при|после) <event:moving_noun> [<watched/gent>] [<route>]",
        penalty=-1,
    ),
    Rule("moving_noun", t.CHANGES_CELL, ru="перемещении"),
    Rule("moving_noun", t.MOVES_ITSELF, ru="движении|передвижении"),
    Rule("moving_noun", t.JUMPS, ru="прыжке"),
    Rule("moving_noun", t.DASHES, ru="рывке"),
    Rule("moving_verb", t.DASHES, ru="совершает рывок"),
    Rule("moving_verb", t.JUMPS, ru="совершает прыжок"),
    Rule("moving_noun", t.TELEPORTS, ru="телепортации"),
    Rule("happening", _moving, ru="<watched> <event:moving_verb> [<route>]", penalty=-1),
    Rule("happening", _of_this, ru="<event:moving_verb> <route>", with_span=True, penalty=-1),
    Rule("moving_verb", t.CHANGES_CELL, ru="перемещается"),
    Rule("moving_verb", t.MOVES_ITSELF, ru="двигается|движется|передвигается"),
    Rule("moving_verb", t.JUMPS, ru="прыгает"),
    Rule("moving_verb", t.TELEPORTS, ru="телепортируется"),
    Rule("route", ru="<leg>"),
    Rule("route", _all_of, ru="<first:leg> <second:leg>"),
    Rule("route", _among, ru="на клетку [,] рядом с которой (стоит|есть) <group> [,]"),
    Rule("route", _among, ru="на клетку рядом (с|со) <group/ablt>", penalty=-1),
    Rule(
        "route",
        lambda game, group: _among(game, group, Bound(0)),
        ru="на клетку [,] рядом с которой нет <group> [,]",
    ),
    Rule("leg", _from_beside, ru="с соседней клетки", with_span=True),
    Rule(
        "leg",
        lambda game, place: denied(Route("to", place), True),
        ru="на клетку =не <place:position>",
    ),
    Rule("leg", SHORT, ru="на соседнюю клетку"),
    Rule("leg", lambda game, place: Route("to", place), ru="(на|в) <place:area>"),
    Rule("leg", lambda game, place: Route("from", place), ru="(с|со|из) <place:area>"),
    Rule("area", ru="клетка <position>"),
    Rule("area", NEXT_TO_THIS, ru="соседняя (с|со) (<_:this>|=ним|=ней) клетка"),
    Rule("area", Placed("half", side="friendly"), ru="ваша половина [поля [боя]]"),
    Rule("area", Placed("half", side="enemy"), ru="половина [поля [боя]] =противника"),
    Rule(
        "opening",
        lambda game, route, watched=THIS: _moving(game, t.CHANGES_CELL, watched, route),
        ru="при <route:dive_noun> [<watched/gent>]",
    ),
    Rule("dive_noun", DIVES, ru="погружении [на глубину]"),
    Rule("dive_noun", SURFACES, ru="всплытии [на поверхность]"),
    Rule(
        "happening",
        lambda game, route, watched: _moving(game, t.CHANGES_CELL, watched, route),
        ru="<watched> <route:dive_verb>",
    ),
    Rule("dive_verb", DIVES, ru="погружается [на глубину]"),
    Rule("dive_verb", SURFACES, ru="всплывает [на поверхность]"),
]

_RULES = [
    Rule(
        "condition",
        lambda game, route, denies=False: denied(route, denies),
        en="the move <denies:is_not> <route:route_end>",
        ru="перемещение идёт <route:route_end>",
    ),
    Rule("route_end", SHORT, en="to a adjacent <_cell>", ru="на соседнюю клетку"),
    Rule(
        "route_end",
        Route,
        en="<end:from_or_to> a <_cell> <place:position>",
        ru="<end:from_or_to> клетку <place:position>",
    ),
    Rule("from_or_to", "from", en="from", ru="с"),
    Rule("from_or_to", "to", en="to", ru="на"),
    *(replace(rule, needs=is_published) for rule in _PUBLISHED),
]

SPEC = NodeSpec(
    node=Route,
    tag="route",
    fields={"end": End, "place": Placed | None},
    grammar=on_a_grid(_RULES),
    examples=[
        "If the move is to an adjacent cell, open this; otherwise close this.",
        "If the move is not from a cell on your half, close this.",
    ],
)
