"""Target enemy creature or friendly hero: a side that describes one noun alone."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    ANY,
    Described,
    group,
    merged,
)
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Allegiance, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import on_side
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class OnSide(Filter):
    side: Allegiance

    def english(self, say: Wording, plural: bool) -> str:
        return self.side

    def russian(self, say: RussianWording, plural: bool) -> str:
        return ""

    def russian_adjective(self, say: RussianWording) -> str:
        return say.adjective(self.side)

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if group.side or group.player:
            checker.refuse(Reason("text.word_for_all_types", word=self.side))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return on_side(piece.seat, self.side, context.seat)

    @property
    def precedes(self) -> bool:
        return True

    @property
    def needs_play(self) -> bool:
        return True


def _apart(game: Vocabulary, nouns: Described) -> Described | None:
    """A noun with no side of its own has that of the one before it."""
    first, *later = nouns.nouns
    if {one.side for one in later} <= {"", first.side}:
        return None
    # Traits would put the nouns in another order, in which a side would seem to describe them all.
    if first.keywords or first.filters != first.adjectives:
        return None
    own, side = [], first.side
    for one in nouns.nouns:
        side = one.side or side
        if one.nouns[0] in game.dialect.groups:
            return None
        own.append(merged(replace(one, side=""), OnSide(side) if side else ANY))
    return nouns._replace(nouns=tuple(own), closed=True)


def _both(game: Vocabulary, one: Selector, other: Selector) -> Selector | None:
    """As in "Your hero and each creature you control". Nothing but a side may describe either."""
    parts = sorted([*one.by_noun(), *other.by_noun()], key=lambda part: bool(part.side))
    for part in parts:
        plain = Selector(part.pick, part.nouns, part.side, states=part.states)
        if replace(plain, filters=part.adjectives) != part or part.pick not in ("each", "all"):
            return None
    nouns = Described(tuple([replace(part, pick="each") for part in parts]))
    whole = group(game, _apart(game, nouns) or nouns)
    return replace(whole, pick="all" if one.pick == other.pick == "all" else "each")


SPEC = NodeSpec(
    node=OnSide,
    tag="on side",
    fields={"side": Allegiance},
    grammar=[
        Rule("described", _apart, en="<nouns>", ru="<nouns>"),
        Rule(
            "subject",
            _both,
            en="<one:all_of_a_group> and <other:all_of_a_group>",
            ru="<one:all_of_a_group> и <other:all_of_a_group>",
            penalty=2,
        ),
        Rule("all_of_a_group", en="each <group>|<owned>", ru="каждый <group>", borrowed=True),
        Rule("all_of_a_group", all_of, en="all <group>", ru="все <group>", borrowed=True),
        Rule("all_of_a_group", leader_of, en="<player>", ru="<player>", borrowed=True),
    ],
    examples=["Heal target enemy creature or friendly hero for 1."],
)
