"""Cells and the cards by them: "клетка вашего первого ряда", "его клетка получает маркер"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Cards, Selector, Who
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.has import has
from kitchentable.effects.conditions.joined import Joined
from kitchentable.effects.filters.of_class import OfClass
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.positions import Relation
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.grid.choose_cells import ChooseCells, Shape
from kitchentable.effects.verbs.grid.mark_cells import LASTS, marking
from kitchentable.effects.verbs.grid.move import Move

TERRAINS = {
    "Горы": "=горы",
    "Лес": "=лес",
    "Болото": "=болото",
    "Степь": "=степь",
    "Река": "=река",
    "Город": "=город",
    "Пустыня": "=пустыня",
    "Море": "=море",
}
"""Classes, though most are the names of elements too."""


def _in_rows(ordinal: str, row: Relation) -> list[Rule]:
    return [
        Rule("of_the_field", Placed(row, side="friendly"), ru=f"=вашего {ordinal} =ряда"),
        Rule("of_the_field", Placed(row, side="enemy"), ru=f"{ordinal} =ряда =противника"),
    ]


def _left_by_the_dead(game: Vocabulary, span: Span) -> ChooseCells | None:
    deaths = [one for one in span.earlier("trigger") if one.event == t.DIES]
    if not deaths:
        return None
    return _cell_of(game, THIS if deaths[0].subject == THIS else IT)


def _cell_of(game: Vocabulary, card: Selector) -> ChooseCells | None:
    return None if card.nouns else ChooseCells("cell", 1, (Placed("on", card),))


def _some_cell(game: Vocabulary, shape: Shape, place: Placed | None = None) -> ChooseCells | None:
    """A cell with nothing said of it may be one that was named before."""
    is_any = shape == "empty cell" or (shape == "cell" and place)
    return ChooseCells(shape, 1, (place,) if place else ()) if is_any else None


def _beside_itself(game: Vocabulary, span: Span) -> Placed | None:
    """It is said of the one that moves another card."""
    moves_another = any(word.text == "переместить" for word in span.sentence.words[: span.start])
    return Placed("next to", THIS) if moves_another and not span.earlier("pick") else None


def _from_its_own_cell(
    game: Vocabulary, span: Span, target: Selector, motion: Move
) -> Effect | None:
    """After a trigger, the "it" of "next to it" would be taken for one of the trigger's cards."""
    triggers = span.earlier("trigger")
    places = cells.around(motion.places, IT)
    is_its_own = places != motion.places or all(event_of(one.event).moment for one in triggers)
    has_pronoun = any(word.text in ("ним", "ней") for word in span.words)
    if has_pronoun and not is_its_own and target.pick == "target":
        raise Mistake("text.unread_from", words=span.quoted)  # It would be the moved card.
    if not (triggers and is_its_own and IT in descendants(places)):
        return None
    if (target.pick, target.count) != ("target", 1):
        return None
    return followed_by(Pick(target), replace(motion, target=IT, places=places))


def _terrain(game: Vocabulary, name: str) -> Selector:
    return with_filter(Selector("each", ("terrain",)), OfClass(name), game)


def _has_terrain(
    game: Vocabulary, player: Who, one: Selector, other: Selector | None = None
) -> Condition | None:
    first = has(game, player=player, quantity=Cards(one))
    second = has(game, player=player, quantity=Cards(other)) if other else None
    return Joined((first, second), either=True) if first and second else first


RULES = [
    *_in_rows("первого", "front row"),
    *_in_rows("второго", "middle row"),
    *_in_rows("третьего", "back row"),
    Rule("of_the_field", Placed("half", side="friendly"), ru="=вашей =половины [поля [боя]]"),
    Rule("of_the_field", Placed("half", side="enemy"), ru="=половины [поля [боя]] =противника"),
    Rule("cell_place", ru="<of_the_field>"),
    Rule("area", ru="клетка <of_the_field>"),
    Rule("area", Placed("next to", THIS), ru="соседняя (с|со) <_:this> <_empty> клетка"),
    Rule("position", Placed("opposite", THIS), ru="на =клетке напротив"),
    Rule("cell_place", _beside_itself, ru="рядом с =собой", with_span=True),
    Rule(
        "action",
        _from_its_own_cell,
        ru="=переместить <target:selector> <motion>",
        with_span=True,
        penalty=-1,
    ),
    Rule("marked_cells", _left_by_the_dead, ru="освободившаяся клетка", with_span=True),
    Rule("marked_cells", _cell_of, ru="клетка <card:known/gent>"),
    Rule("marked_cells", lambda game: _cell_of(game, IT), ru="(=его|=её) клетка"),
    Rule("marked_cells", _some_cell, ru="<shape> [<place:cell_place>]"),
    Rule(
        "action",
        marking,
        ru=f"<chosen:marked_cells> =получает (<mark>|<mark:mark_in_quotes>) {LASTS}",
        penalty=1,
    ),
    Rule("attached", ATTACHED, ru="носитель <_:this/gent>", penalty=-1),
    Rule("card_did", ("moves", False), ru="перемещавшийся"),
    *(
        Rule("terrain_class", lambda game, name=name: _terrain(game, name), ru=word)
        for name, word in TERRAINS.items()
    ),
    Rule(
        "condition",
        _has_terrain,
        ru="<player:squad_of> есть <one:terrain_class> [или <other:terrain_class>]",
        penalty=-2,
    ),
]
