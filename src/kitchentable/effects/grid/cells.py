"""Saying which empty cell, and asking for one."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import ANY
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.state import CardState

Places: TypeAlias = tuple[Placed, ...]
"""All that must be true of a cell."""
ADJACENT: Final = Placed("next to")
"""While it is being parsed, and before it is known to what."""


def around(places: Places, card: Selector) -> Places:
    unsaid = [one.relation in ("next to", "within") and not one.card for one in places]
    pairs = zip(places, unsaid, strict=True)
    return tuple([replace(one, card=card) if is_unsaid else one for one, is_unsaid in pairs])


def empty_cells(state: CardState, context: Context, places: Places, seat: int) -> list[int]:
    """For a creature of some seat."""
    cells = field_of(state).empty_cells()
    for place in places:
        cells = [cell for cell in cells if place.covers(state, context, cell, seat)]
    for place in places:
        if place.relation == "nearest":
            cells = place.nearest(state, context, cells)
    return cells


def check_places(checker: Checker, places: Places, words: str) -> None:
    for place in places:
        place.check(checker, words, ANY)


def of_a_cell(say: Wording | RussianWording, place: Placed) -> str:
    """What follows the word "cell"."""
    if isinstance(say, Wording):
        return place.english(say, False).removeprefix("on a cell ")
    return place.russian(say, False).replace("на клетке с меткой", "с меткой")


def in_english(say: Wording, places: Places, to: str) -> str:
    if places and places[0].relation == "on":
        return places[0].english(say, False)
    return " ".join([f"{to} an empty cell", *(of_a_cell(say, one) for one in places)])


def in_russian(say: RussianWording, places: Places) -> str:
    if places and places[0].relation == "on":
        return places[0].russian(say, False)
    return " ".join(["на свободную клетку", *(of_a_cell(say, one) for one in places)])


class FindCells(Step["CardState"]):
    """For each of several in turn. The effect in hand has `cells_for`, `name_of` and `put`."""

    tag = "find cells"
    midway = True

    def __init__(self, context: Context, left: tuple[int, ...]) -> None:
        self.context = context
        self.left = left

    def run(self, state: CardState) -> None:
        effect: Any = self.context.effects[0]
        left = self.left
        while left and not effect.cells_for(state, self.context, left[0]):
            left = left[1:]
        if left:
            question = ChooseCell(self.context.seat, self.context, left)
            first, *others = question.actions(state)
            if others:
                state.pending.append(question)
            else:
                question.answer(state, first)


class ChooseCell(AboutEffect):
    tag = "cell"

    def __init__(self, seat: int, context: Context, left: tuple[int, ...]) -> None:
        super().__init__(seat, context)
        self.left = left

    def actions(self, state: CardState) -> list[Action]:
        return [("cell", cell) for cell in self.effect.cells_for(state, self.context, self.left[0])]

    def answer(self, state: CardState, action: Action) -> None:
        context = self.effect.put(state, self.context, self.left[0], int(action[1]))
        if self.left[1:]:
            state.pending.append(FindCells(context, self.left[1:]))

    def again(self) -> Step[CardState]:
        return FindCells(self.context, self.left)

    def prompt(self, state: CardState) -> Message:
        target = self.effect.name_of(state, self.context, self.left[0])
        return message("ask.cell", card=self.context.card.name, target=target)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.cell", place=field_of(state).grid.names[int(action[1])])


STEPS = [
    Record(FindCells, context=Context, left=tuple[int, ...]),
    Record(ChooseCell, seat=int, context=Context, left=tuple[int, ...]),
]


def _places(game: Vocabulary, **parts: Placed) -> Places:
    return tuple(parts.values())


def _on(game: Vocabulary, card: Selector = IT) -> Places:
    return (Placed("on", card),)


WHERE = "[<first:cell_place> [<second:cell_place>]]"
RULES = [
    Rule("cell_place", en="<position>", ru="<position>"),
    Rule("_empty", en="empty|free|unoccupied|vacant|open", ru="свободную|пустую|незанятую"),
    Rule("cell_adjective", ADJACENT, en="adjacent|neighbouring|neighboring", ru="соседнюю"),
    Rule(
        "cell_adjective",
        lambda game, card: Placed("next to", card),
        ru="соседнюю (с|со) <card:landmark>",
    ),
    Rule(
        "cell_adjective",
        lambda game: Placed("nearest", IT),
        en="nearest|closest",
        ru="ближайшую",
    ),
    Rule(
        "empty_cell",
        _places,
        en="(to|on|onto|in|into) [a|any|the|another|any other|target] "
        f"([<_empty>] [<near:cell_adjective>]|<near:cell_adjective> <_empty>) <_cell> {WHERE} "
        "[of your choice] [on the (field|board)]",
        ru="(на|в) [любую|выбранную] [другую] "
        f"([<_empty>] [<near:cell_adjective>]|<near:cell_adjective> <_empty>) клетку {WHERE} "
        "[=поля [=боя]]",
    ),
    Rule("empty_cell", (), en="anywhere [on the (field|board)]", ru="куда угодно"),
    Rule(
        "empty_cell",
        _on,
        en=[
            "in the place of <card:landmark>",
            "(to|on|in|into) (<card:landmarks>|the same) (<_cell>|place)",
            "[(to|on|in) the <_cell>] where <card:landmark> (died|stood|was|fell)",
        ],
        ru=[
            "на (месте|клетке) <card:landmark>",
            "(на|в) (<card:landmarks>|том же) (месте|клетке)",
        ],
        penalty=-1,
    ),
]
