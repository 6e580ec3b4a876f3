"""Move this up to 2 cells. Move target creature to an empty cell next to this."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, counted_noun
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.cells import FindCells, Places
from kitchentable.effects.grid.field import (
    OFF_GRID,
    OnTheGround,
    Way,
    cell_of,
    field_of,
    in_cells,
    on_a_grid,
)
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.modifiers.grid.held import ANCHORED, holder_of
from kitchentable.effects.selectors import stat_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.piece_verb import PieceVerb

Manner: TypeAlias = Literal["steps", "moves", "jump", "leap", "teleport", "dash"]
"""It walks so many steps, or as many as it has moves, or else passes over whatever is between.
The last three are ways of its own (B42)."""
OWN_WAYS: dict[Manner, tuple[Way, str, str]] = {
    "leap": ("jump", "a jump", "прыжком"),
    "teleport": ("teleport", "teleportation", "телепортацией"),
    "dash": ("dash", "a dash", "рывком"),
}


def can_be_moved(state: CardState, context: Context, piece: Piece) -> bool:
    """One that can't move can still be moved by another."""
    rooted = has_rule(piece, "can't move" if piece.id == context.source else ANCHORED)
    return cell_of(state, piece.id) != OFF_GRID and not rooted


@dataclass(frozen=True)
class Move(PieceVerb):
    manner: Manner
    steps: int = 0
    places: tuple[Placed, ...] = ()

    def english(self, say: Wording) -> str:
        if self.manner in OWN_WAYS:
            where = cells.in_english(say, self.places, "to")
            return f"move {say.selector(self.target)} by {OWN_WAYS[self.manner][1]} {where}"
        how = {
            "steps": "up to " * (self.steps > 1) + in_cells(self.steps),
            "moves": "by a full move",
            "jump": cells.in_english(say, self.places, "to"),
        }
        return f"move {say.selector(self.target)} {how[self.manner]}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, ACCUSATIVE)
        if self.manner not in ("steps", "moves"):
            target += f" {OWN_WAYS[self.manner][2]}" if self.manner in OWN_WAYS else ""
            return f"переместите {target} {cells.in_russian(say, self.places)}"
        far = f"{self.steps} {counted_noun('cell', self.steps)}"
        return f"передвиньте {target} на {far if self.manner == 'steps' else 'полный ход'}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        """B50. What cannot walk can still be put on another cell."""
        return (
            vocabulary.living() - {vocabulary.leader}
            if self.manner == "jump"
            else fighters(vocabulary)
        )

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        if self.manner == "steps" and not self.steps:
            checker.does_nothing(words)
        checker.target(self, words)
        cells.check_places(checker, self.places, words)
        own = IT if self.target.nouns else self.target
        if Placed("on", own) in self.places:
            checker.refuse(Reason("grid.already_there", words=excerpt(words)))

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        if self.manner == "steps":
            return replace(self, steps=min(self.steps * times, MOST_AMOUNT))
        return PieceVerb.multiplied(self, state, context, times)

    def narrowed(self, selector: Selector) -> Selector:
        return OnTheGround().added_to(selector) if selector.nouns else selector

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(self.cells_for(state, context, piece.id) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        state.pending.append(FindCells(context, tuple([piece.id for piece in pieces])))

    def cells_for(self, state: CardState, context: Context, id: int) -> list[int]:
        piece = state.pieces.get(id)
        if piece is None or not can_be_moved(state, context, piece):
            return []
        if self.manner in ("leap", "teleport") and holder_of(state, piece):
            return []
        if self.manner in ("steps", "moves"):
            steps = self.steps if self.manner == "steps" else stat_of(piece, "moves")
            return field_of(state).walks(piece, steps)
        about = context.with_pieces((), (id,)) if self.target.nouns else context
        return cells.empty_cells(state, about, self.places, piece.seat)

    def name_of(self, state: CardState, context: Context, id: int) -> str:
        return state.pieces[id].card.name

    def put(self, state: CardState, context: Context, id: int, cell: int) -> Context:
        way: Way = OWN_WAYS[self.manner][0] if self.manner in OWN_WAYS else "shift"
        field_of(state).relocate(state.pieces[id], cell, way)
        return context


def own_subject(span: Span) -> bool:
    """Whether a verb of motion with no subject is about this card."""
    if follows_a_trigger_for_this(span):
        return True
    before = span.sentence.words[max(span.start - 1, 0) : span.start]
    if any(word.text.casefold() == "может" for word in before):
        whole = span._replace(start=span.start - 1)
        alone = whole.follows("-") or not names_another(span)
        prompted = bool(span.earlier("costs") or span.earlier("trigger"))
        return follows_a_trigger_for_this(whole) or (prompted and alone)
    return not (span.begins_with("3per") and names_another(span))


def _mover(game: Vocabulary, subject: Selector, span: Span) -> Selector:
    """In "When this strikes, it may move", "it" is this card."""
    bare = subject == IT and not subject.kinds
    own = follows_a_trigger_for_this(span) and not span.earlier("noun")[1:]
    by_itself = own and any(one.subject == THIS for one in span.earlier("trigger"))
    return (
        THIS if bare and (by_itself or (span.follows(":") and span.earlier("costs"))) else subject
    )


def _of(game: Vocabulary, motion: Move, target: Selector) -> Move:
    """With nothing more said, an adjacent cell is one beside the creature that moves."""
    own = IT if target.nouns else target
    return replace(motion, target=target, places=cells.around(motion.places, own))


def _of_this(game: Vocabulary, motion: Move, span: Span) -> Move | None:
    return _of(game, motion, THIS) if own_subject(span) else None


def _may(game: Vocabulary, motion: Move, span: Span, target: Selector = THIS) -> May | None:
    """With no cost or trigger, it would say how the creature always moves."""
    after = [word.text.casefold() for word in span.sentence.words[span.end : span.end + 1]]
    prompted = follows_a_trigger_for_this(span) or span.follows(":") or after == ["after"]
    if span.has("mover"):
        prompted = prompted or bool(span.earlier("trigger") or span.earlier("costs"))
    own = target == THIS or target.side == "friendly"  # Otherwise the choice is not yours.
    return May(_of(game, motion, target)) if prompted and own else None


def _jump(game: Vocabulary, places: Places) -> Move:
    return Move(THIS, "jump", 0, places)


def _leap(game: Vocabulary, motion: Move) -> Move | None:
    if motion.manner != "steps":
        return motion if motion.manner == "jump" else None
    return _jump(game, (Placed("within", THIS, motion.steps),))


def _pull(game: Vocabulary, target: Selector, places: Places = (cells.ADJACENT,)) -> Move:
    return Move(target, "jump", 0, cells.around(places, THIS))


def _after_attacking(game: Vocabulary, motion: Move | None = None) -> t.Ability:
    [ability] = parse_quoted("After this attacks, cure this.", game).abilities
    return replace(ability, effects=(May(_of(game, motion or Move(THIS, "moves"), THIS)),))


def _prompted_jump(game: Vocabulary, span: Span, steps: int) -> Move | None:
    """As a sentence of its own it is a way of moving, which is a modifier."""
    if not (span.earlier("trigger") or span.earlier("costs")) or span.follows("получает"):
        return None
    return Move(THIS, "leap", 0, (Placed("within", THIS, steps),))


_PUBLISHED = [
    Rule(
        "action",
        _prompted_jump,
        ru="прыжок [,] [на] дальность <steps:NUMBER>",
        with_span=True,
        penalty=-1,
    ),
    Rule(
        "moving",
        lambda game, places=(): Move(THIS, "teleport", 0, places),
        ru="(телепортируется|телепортироваться) [<places:empty_cell>]",
        penalty=-1,
    ),
    Rule(
        "moving",
        lambda game, places: Move(THIS, "leap", 0, places),
        ru="(прыгнуть|прыгает|совершить прыжок) <places:empty_cell>",
        penalty=-1,
    ),
    Rule(
        "moving",
        lambda game, steps: Move(THIS, "leap", 0, (Placed("within", None, steps),)),
        ru="(совершить|совершает) прыжок [,] [на] дальность <steps:NUMBER>",
        penalty=-1,
    ),
]

_RULES = [
    Rule(
        "action",
        _of,
        en=[
            "(move|shift|relocate) <target:selector> <motion>",
            "<target:mover> <motion:moving>",
        ],
        ru=[
            "(передвиньте|передвигает|переместите|перемещает|сдвиньте|сдвигает|подвиньте) "
            "<target:selector> <motion>",
            "<target:mover> <motion:moving>",
        ],
    ),
    Rule(
        "action",
        lambda game, target, places: _of(game, _jump(game, places), target),
        en="(teleport|place|put) <target:selector> <places:empty_cell>",
        ru="(телепортируйте|перенесите|переносит|поставьте|переставьте) <target:selector> "
        "<places:empty_cell>",
        penalty=1,
    ),
    Rule("action", _of_this, en="<motion:moving>", ru="<motion:moving>", with_span=True, penalty=1),
    Rule(
        "mode",
        _may,
        en="[<target:mover>] <_can> [then|immediately] <motion:moving>",
        ru="<target:mover> =может <motion:moving>",
        with_span=True,
    ),
    Rule("mover", _mover, en="<subject>", ru="<subject>", with_span=True),
    Rule(
        "moving",
        en="(move|step|walk|run) <motion>",
        ru="<_walk> <motion>",
    ),
    Rule("moving", _leap, en="<_jump> <motion>", ru="<_jump> <motion>"),
    Rule(
        "_walk",
        ru="передвинуться|передвигается|переместиться|перемещается|сдвинуться|сдвигается"
        "|двигается|шагнуть|походить|перейти|переходит|отойти",
    ),
    Rule(
        "_jump",
        en="jump|leap|teleport|blink",
        ru="прыгнуть|прыгает|перепрыгнуть|телепортируется|перенестись",
    ),
    Rule(
        "motion",
        lambda game, steps: Move(THIS, "steps", steps),
        en="[by] [up to] <steps:count> [more|extra] <_cell> [in any direction]",
        ru="[ещё] (на|до|не (более|больше) чем на) <steps:count> <_cell> [в любую сторону]",
    ),
    Rule("motion", Move(THIS, "steps", 1), ru="на клетку [в любую сторону]", penalty=-1),
    Rule("motion", Move(THIS, "moves"), en="by a full move|again", ru="на полный ход|ещё раз"),
    Rule("motion", _jump, en="<places:empty_cell>", ru="<places:empty_cell>"),
    Rule(
        "moving",
        lambda game, position: _jump(game, (position,)),
        en="(move|<_jump>) <position>",
        penalty=2,
    ),
    Rule(
        "action",
        _pull,
        en=[
            "(pull|drag|hook) <target:selector> <places:empty_cell>",
            "(pull|drag|hook) <target:selector> (next to|to|beside) (<_:this>|itself|him|her)",
        ],
        ru=[
            "<_pull> <target:selector> [к себе] <places:empty_cell>",
            "<_pull> (к себе <target:selector>|<target:selector> к себе) [вплотную]",
            "<_pull> к себе <target:selector> <places:empty_cell>",
        ],
    ),
    Rule("_pull", ru="притяните|притягивает|подтяните|подтягивает"),
    Rule(
        "sentence",
        _after_attacking,
        en="[<_:this>] <_can> (move|<motion:moving>) after (attacking|it attacks)",
        ru="[<_:this>] <_can> (двигаться|ходить|<motion:moving>) после атаки",
        penalty=-2,
    ),
    Rule(
        "motion",
        lambda game, manner, places: Move(THIS, manner, 0, places),
        en="by <manner:own_way> <places:empty_cell>",
        ru="<manner:own_way> <places:empty_cell>",
    ),
    Rule("own_way", "leap", en="a jump", ru="=прыжком"),
    Rule("own_way", "dash", en="a dash", ru="=рывком"),
    Rule("own_way", "teleport", en="teleportation", ru="=телепортацией"),
    *(replace(rule, needs=is_published) for rule in _PUBLISHED),
    *cells.RULES,
]

SPEC = NodeSpec(
    node=Move,
    tag="move",
    fields={"target": Selector, "manner": Manner, "steps": Natural, "places": tuple[Placed, ...]},
    grammar=on_a_grid(_RULES),
    examples=[
        "Move this up to 2 cells.",
        "Move target creature to an empty cell on your half.",
        "Pull target enemy creature to an empty adjacent cell.",
        "Move this by a full move.",
        "Move this by a jump to an empty cell within 2 cells of this.",
        "Move this by teleportation to an empty cell.",
    ],
    steps=cells.STEPS,
)
