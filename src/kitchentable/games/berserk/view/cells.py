"""What lies on the cells of the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from kitchentable.cards.language.english import Wording, counted, sentence
from kitchentable.cards.language.grammar.counters import russian_mark
from kitchentable.cards.language.russian import RussianWording

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


class BerserkCellMark(TypedDict):
    cell: int
    seat: int
    source: str
    name: str
    """An effect that waits on the cell has none."""
    text: str
    russian: str


def cell_marks(state: Berserk) -> list[BerserkCellMark]:
    marks: list[BerserkCellMark] = []
    for seat in (0, 1):
        for context in [one.context for one in state.pieces[seat].lasting]:
            if not context.memory.cells:
                continue
            effect, words = context.effects[0], state.catalogue.vocabulary_of(context.card)
            if name := effect.cell_mark:
                text, russian = f"{counted(1, name)} mark", f"метка {russian_mark(name)}"
            else:
                text, russian = (
                    effect.english(Wording(words)),
                    effect.russian(RussianWording(words)),
                )
            marks += [
                {
                    "cell": cell,
                    "seat": seat,
                    "source": context.card.name,
                    "name": name,
                    "text": sentence(text),
                    "russian": sentence(russian),
                }
                for cell in context.memory.cells
            ]
    return marks
