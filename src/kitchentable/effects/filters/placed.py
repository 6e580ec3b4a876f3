"""Each enemy creature within 2 cells of this, in the front row, or next to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, OnPieces, picks_a_piece, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import ANY, Described, group
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import in_order, with_filter
from kitchentable.cards.language.parts import Condition, Filter, descendants
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import IT, THIS, Allegiance, Bound, Cards, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.has import SOME, Has
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.other_than import check_reference
from kitchentable.effects.grid.field import (
    OFF_GRID,
    cell_of,
    field_of,
    forwards,
    in_cells,
    of_cells,
    offset,
)
from kitchentable.effects.grid.positions import FROM_A_CARD, ON_THE_FIELD, RULES, WORDS, Relation
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.selectors import matching
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.pick import Pick

ROWS: Final = ("front row", "middle row", "back row")


@dataclass(frozen=True)
class Placed(Filter):
    """It describes an empty cell as well as a creature. A flyer is in no place."""

    relation: Relation
    card: Selector | None = None
    """What it is reckoned from, unless that is the field itself."""
    cells: int = 0
    side: Allegiance = ""
    """Whose row or half. With none, it is that of the creature's own player."""

    def english(self, say: Wording, plural: bool) -> str:
        own = ("their own" if plural else "its own") if self.relation == "half" else "the"
        whose = {"friendly": "your", "enemy": "the enemy", "": own}[self.side]
        card = say.selector(self.card) if self.card else ""
        if card == "it" and self.relation in ("row", "column"):
            return f"in its {self.relation}"
        return WORDS[self.relation][0].format(card=card, cells=in_cells(self.cells), whose=whose)

    def russian(self, say: RussianWording, plural: bool) -> str:
        case = NOMINATIVE if self.relation.startswith("same") else GENITIVE
        card = say.selector(self.card, case) if self.card else ""
        owners = {"friendly": "вашем ", "enemy": "вражеском ", "": ""}
        if self.relation == "half":
            owners = {"friendly": "вашей", "enemy": "вражеской", "": "своей"}
        words = WORDS[self.relation][1]
        return words.format(card=card, cells=of_cells(self.cells), whose=owners[self.side])

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if self.card and self.card.nouns:
            checker.refuse(Reason("grid.choose_first", words=excerpt(words)))
        elif self.card and self.card != THIS:
            check_reference(checker, self.card, words)
        if self.relation in ("within", "at") and not self.cells:
            checker.does_nothing(words)

    def covers(self, state: CardState, context: Context, cell: int, seat: int) -> bool:
        """Whether it is true of a cell, for a creature of some seat."""
        if cell == OFF_GRID:
            return False
        if self.card:
            return any(self._lies(state, context, id, cell) for id in self._cards(context))
        grid = field_of(state).grid
        if self.relation == "edge":
            return bool(grid.around[cell].bit_count() < 8)
        if self.relation == "centre":
            return not grid.offset(cell)
        owner = {"friendly": context.seat, "enemy": 1 - context.seat, "": seat}[self.side]
        depth: int = grid.depth(owner, cell)
        return depth >= 0 if self.relation == "half" else depth == ROWS.index(self.relation)

    def _cards(self, context: Context) -> tuple[int, ...]:
        assert self.card
        return (context.source,) if self.card == THIS else meant_by(self.card, context)

    def _lies(self, state: CardState, context: Context, id: int, cell: int) -> bool:
        start, relation = cell_of(state, id), self.relation
        if start == OFF_GRID:
            return False
        rows, columns = offset(state, start, cell)
        steps = abs(rows) + abs(columns)
        if relation in ("opposite", "behind"):
            way = forwards(next((one.seat for one in last_known(state, (id,))), context.seat))
            return (rows, columns) == (way if relation == "opposite" else -way, 0)
        if not steps:
            return relation in ("on", "row", "column")
        if relation.endswith(("row", "column")):
            return not (rows if relation.endswith("row") else columns)
        if relation in ("within", "at"):
            return steps == self.cells or (steps < self.cells and relation == "within")
        if relation == "diagonal":
            return abs(rows) == abs(columns) == 1
        return relation == "nearest" or (relation == "next to" and max(abs(rows), abs(columns)) < 2)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.covers(state, context, cell_of(state, piece.id), piece.seat)

    def admits_among(self, state: CardState, context: Context, piece: Piece, group: Any) -> bool:
        fits = self.admits(state, context, piece)
        if not fits or self.relation != "nearest":
            return fits
        rivals = _without(replace(group, pick="each"), _is_nearest)
        others = matching(state, rivals, context.seat, context.source, False, context)
        cells = [cell_of(state, one.id) for one in others if self.admits(state, context, one)]
        return cell_of(state, piece.id) in self.nearest(state, context, cells)

    def nearest(self, state: CardState, context: Context, cells: list[int]) -> list[int]:
        """Of some that it covers."""
        starts = [cell_of(state, id) for id in self._cards(context)]
        distance = field_of(state).grid.distance
        steps = [min([distance[one][cell] for one in starts if one != OFF_GRID]) for cell in cells]
        return [cell for cell, far in zip(cells, steps, strict=True) if far == min(steps)]

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        """Which way a card faced, if it has died."""
        return self.relation in ("opposite", "behind")


NEXT_TO_THIS: Final = Placed("next to", THIS)


def _is_nearest(one: Filter) -> bool:
    return isinstance(one, Placed) and one.relation == "nearest"


def _without(selector: Selector, unwanted: Any) -> Selector:
    filters = tuple([one for one in selector.filters if not unwanted(one)])
    members = tuple([_without(one, unwanted) for one in selector.members])
    return replace(selector, filters=filters, members=members)


def _is_vague(part: object) -> bool:
    """It is reckoned from a bare "it"."""
    return isinstance(part, Placed) and part.card == IT and not (part.card and part.card.kinds)


def _from_this(node: Any) -> Any:
    return rewritten(node, lambda part: replace(part, card=THIS) if _is_vague(part) else None)


def _in_effects(effects: Effects) -> Effects:
    """Until some effect picks a card, a place that is reckoned from "it" is from this one."""
    for place, effect in enumerate(effects):
        leaves = [one for one in walk((effect,)) if isinstance(one, OnPieces) or one.summons]
        aimed = [one for one in leaves if isinstance(one, OnPieces) and one.target.nouns]
        if any(not any(map(_is_vague, descendants(one.target))) for one in aimed):
            return (*_from_this(effects[:place]), *effects[place:])
        if aimed or picks_a_piece(effect) or any(one.summons for one in leaves):
            return (*_from_this(effects[: place + 1]), *effects[place + 1 :])
    return tuple(_from_this(effects))


def _chosen_first(effect: Effect) -> Effect:
    """ "Each creature next to target creature" begins with the choice of that creature."""
    chosen = [p for p in descendants(effect) if isinstance(p, Placed) and p.card and p.card.nouns]
    if len(chosen) != 1 or effect.children():
        return effect
    card, named = chosen[0].card, replace(chosen[0], card=IT)
    if card is None or card.pick != "target" or card.count != 1:
        return effect
    return Pick(card, rewritten(effect, lambda part: named if part is chosen[0] else None))


def _in_ability(ability: t.Ability) -> t.Ability:
    if isinstance(ability, t.Triggered):
        trigger = ability.trigger
        own = trigger.subject == THIS or event_of(trigger.event).moment
        whole = (
            _from_this(trigger) if own else replace(trigger, subject=_from_this(trigger.subject))
        )
        ability, own = replace(ability, trigger=whole), own and not trigger.other
    else:
        own = not any(map(picks_a_piece, ability.costs.effects))
        ability = replace(ability, only=_from_this(ability.only))
    effects = _in_effects(ability.effects) if own else ability.effects
    return replace(ability, effects=tuple([_chosen_first(effect) for effect in effects]))


def _adjacent(part: object) -> Selector | None:
    """The one way to say "next to this"."""
    if type(part) is not Selector or not part.filters:
        return None
    if NEXT_TO_THIS in part.filters:
        part = replace(_without(part, lambda one: one == NEXT_TO_THIS), adjacent=True, other=False)
    return replace(part, filters=in_order(part.filters))


def _revise(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    if not game.has_grid or not any(isinstance(part, Placed) for part in descendants(text)):
        return text
    statics = tuple([_in_effects((one,))[0] for one in text.statics])
    abilities = tuple([_in_ability(one) for one in text.abilities])
    return replace(
        text, statics=rewritten(statics, _adjacent), abilities=rewritten(abilities, _adjacent)
    )


def _the_nearest(game: Vocabulary, described: Described, card: Selector = THIS) -> Selector:
    """Its player chooses among those that tie."""
    return replace(
        with_filter(group(game, described), Placed("nearest", card), game), pick="target"
    )


def _stand(
    game: Vocabulary, position: Placed, group: Selector, bound: Bound = SOME, denies: bool = False
) -> Condition:
    return denied(Has(Cards(with_filter(group, position, game)), bound), denies)


def _is_beside(
    game: Vocabulary, span: Span, relation: Relation, group: Selector, **parts: Any
) -> Condition | None:
    """As in "while this stands opposite an enemy"."""
    if not span.has("this") and span.earlier("noun"):
        return None
    return _stand(game, Placed(relation, THIS), group, **parts)


_RULES = [
    *[
        Rule(
            "position",
            lambda game, one=one, **parts: Placed(one, **{"card": THIS, **parts}),
            en=en,
            ru=ru,
        )
        for one, en, ru in FROM_A_CARD
    ],
    *[
        Rule("position", lambda game, one=one, side="": Placed(one, side=side), en=en, ru=ru)
        for one, en, ru in ON_THE_FIELD
    ],
    Rule("position", Placed("within", THIS, 1), en="orthogonally adjacent [to <_:this>]"),
    Rule(
        "position",
        lambda game, relation: Placed(
            relation,
            replace(ANY, pick="target", nouns=game.summoned, kinds=frozenset(game.summoned)),
        ),
        en="in (a|one|any|a chosen|the chosen|target|a single) <relation:line>",
        ru="(в|на) (выбранном|любом|одном) <relation:line>",
    ),
    Rule("line", "row", en="row", ru="ряду"),
    Rule("line", "column", en="column", ru="столбце|колонке|вертикали"),
    Rule(
        "qualifier",
        en="[[that|which|who] (is|stands|standing|located)] <position>",
        ru=[
            "<position>",
            "[,] (стоящий|находящийся|расположенный|(который|кто|что) [стоит|находится]) "
            "<position> [,]",
        ],
    ),
    Rule("adjective", Placed("diagonal", THIS), en="diagonally adjacent|diagonal"),
    Rule("adjective", Placed("within", THIS, 1), en="orthogonally adjacent"),
    Rule("adjective", Placed("front row"), en="front row|front-row|frontline"),
    Rule("adjective", Placed("back row"), en="back row|back-row"),
    Rule("adjective", Placed("opposite", THIS), en="opposite", ru="стоящий напротив"),
    Rule(
        "chosen",
        _the_nearest,
        en="[the] (nearest|closest) <described/sing>",
        ru="ближайший <described/sing>",
    ),
    Rule(
        "chosen",
        lambda game, position: with_filter(
            replace(ANY, nouns=game.summoned, kinds=frozenset(game.summoned)), position, game
        ),
        en="(everyone|everybody|everything|whoever is|whatever is|anyone) <position>",
        ru="(=все|=всех|=всем) [[,] кто [стоит]] <position>",
        penalty=1,
    ),
    Rule(
        "chosen",
        lambda game, group: group if any(isinstance(f, Placed) for f in group.filters) else None,
        en="the <group/plur>",
        penalty=1,
    ),
    Rule(
        "chosen",
        lambda game, group: group if any(map(_is_one_cell, group.filters)) else None,
        en="the <group/sing>",
        penalty=1,
    ),
    Rule(
        "opposing_group",
        lambda game, group: (
            replace(group, pick="all") if any(map(_is_one_cell, group.filters)) else None
        ),
        en="the <group/sing>",
    ),
    Rule(
        "condition",
        lambda game, position, subject=THIS: having(game, subject, position),
        en=["[standing] <position>", "<subject:one_tested> (stands|is standing) <position>"],
        ru=["[<subject:one_tested>] (стоит|находится) <position>", "<position>"],
        penalty=3,
    ),
    Rule(
        "condition",
        _stand,
        en="<bound:how_many> <group> (stands|is standing) <position>",
        ru="<position> ([есть|стоит|находится] <bound:how_many>|есть|стоит|находится) <group>",
        penalty=1,
    ),
    Rule(
        "condition",
        _is_beside,
        en="(<_:this>|it|he|she) (<denies:is_not>|stands) <relation:mutual> "
        "<bound:how_many> <group>",
        ru="[<_:this>|он|она|оно] (стоит|находится) <relation:mutual> <group>",
        with_span=True,
        penalty=2,
    ),
    Rule("mutual", "next to", en="next to|beside|adjacent to", ru="рядом с|возле|около"),
    Rule("mutual", "opposite", en="opposite|facing", ru="напротив"),
    Rule("mutual", "same row", en="in the same row as", ru="в одном ряду с"),
    *RULES,
]


def _is_one_cell(one: Filter) -> bool:
    return isinstance(one, Placed) and one.relation in ("opposite", "behind")


SPEC = NodeSpec(
    node=Placed,
    tag="placed",
    fields={"relation": Relation, "card": Selector | None, "cells": Natural, "side": Allegiance},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Close each enemy creature within 2 cells of this.",
        "Close each creature in the enemy front row.",
        "Close the nearest enemy creature.",
        "Close target creature, then close each creature in the same row as it.",
    ],
    revise=_revise,
)
