"""Each weapon attached to this."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class AttachedTo(Filter):
    host: Selector

    def english(self, say: Wording, plural: bool) -> str:
        return f"attached to {say.in_pile(self.host)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.host.pick == "target":
            return f"у {say.group(self.host, GENITIVE)}"
        return f"у {say.selector(self.host, GENITIVE)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        game, host = checker.vocabulary, self.host
        checker.selector(host, frozenset(game.hosts), words)
        if not group.kinds & (game.attaching | game.may_attach):
            checker.does_nothing(words)
        # Picking one card on any unit is the same as picking the unit first. Picking more is not.
        one = group.pick == "target" and group.count == 1 == host.count
        if host.pick == "random" or (host.pick == "target" and not one):
            checker.refuse(Reason("attach.pick_the_host", words=excerpt(words)))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return any(host.id == piece.host for host in select(state, self.host, context))

    def selectors(self) -> tuple[Selector, ...]:
        return (self.host,)


SPEC = NodeSpec(
    node=AttachedTo,
    tag="attached to",
    fields={"host": Selector},
    grammar=[
        Rule(
            "qualifier",
            AttachedTo,
            en=[
                "[that is] (attached to|equipped (to|on|by)|carried by|held by) <host:selector>",
                "on <host:known>",
            ],
            ru=[
                "у <host:genitive>",
                "[,] (прикреплённое|присоединённое) к <host:recipient>",
                "[[,] надетое] на <host:known>",
            ],
            needs=lambda game: game.attaching,
        ),
    ],
    examples=["Destroy each upgrade attached to this."],
)
