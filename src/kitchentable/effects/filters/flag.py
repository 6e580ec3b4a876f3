"""Each token creature; target legendary, elite or equipped one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    merged,
    runs_on,
)
from kitchentable.cards.language.parts import REFRESH_ALWAYS, REFRESH_NEVER, Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.tree import ARRIVES, DIES
from kitchentable.cards.language.vocabulary import (
    ELITE,
    LEGENDARY,
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.not_ import opposite
from kitchentable.effects.state import CardState

Flag: TypeAlias = Literal["token", "legendary", "elite", "equipped", "Battlecry", "Deathrattle"]
ADJECTIVES = {LEGENDARY: "легендарный", ELITE: "элитный"}
PHRASES = {
    "token": "из числа фишек",
    "equipped": "со снаряжением",
    "Battlecry": "с боевым кличем",
    "Deathrattle": "с предсмертным хрипом",
}
EVENTS = {"Battlecry": ARRIVES, "Deathrattle": DIES}


@dataclass(frozen=True)
class Flagged(Filter):
    flag: Flag

    def english(self, say: Wording, plural: bool) -> str:
        return self.flag

    def russian(self, say: RussianWording, plural: bool) -> str:
        return PHRASES[self.flag]

    def russian_adjective(self, say: RussianWording) -> str:
        return ADJECTIVES.get(self.flag, "")

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that cannot be so just does not fit."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        card = piece.card
        if self.flag == "token":
            return card.token and card.kind != card.vocabulary.leader
        if self.flag == "legendary":
            return card.legendary or card.kind == card.vocabulary.dialect.types.get(A_LEGEND)
        if self.flag in EVENTS:
            return EVENTS[self.flag] in card.own_triggers
        if self.flag == "elite":
            return card.elite
        return any(other.host == piece.id for other in state.pieces.values())

    @property
    def precedes(self) -> bool:
        return True

    @property
    def can_be_denied(self) -> bool:
        return True

    @property
    def needs_play(self) -> bool:
        return self.flag == "equipped"

    @property
    def refresh_level(self) -> int:
        return REFRESH_ALWAYS if self.flag == "equipped" or self.flag in EVENTS else REFRESH_NEVER


A_LEGEND = "legendary creature"
"""A game may have a type of its own for these."""
TOKEN, EQUIPPED = Flagged("token"), Flagged("equipped")


def _tokens(game: Vocabulary, noun: Selector | None = None) -> Selector:
    return merged(noun or Selector("each", (game.term("creature"),)), TOKEN)


def _is_attached_to(game: Vocabulary) -> bool:
    return bool(game.attaching)


SPEC = NodeSpec(
    node=Flagged,
    tag="flag",
    fields={"flag": Flag},
    grammar=[
        Rule("adjective", TOKEN, en="=token", needs=has_decks),
        Rule("attribute", TOKEN, ru="из числа фишек", needs=has_decks),
        Rule(
            "noun",
            _tokens,
            en=["<_:token_noun>", "<noun> <_:token_noun>"],
            ru="<_:token_noun> [<noun/gent>]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule("token_noun", en="token", ru="фишка|токен", borrowed=True),
        Rule(
            "attribute",
            lambda game: opposite(game, TOKEN),
            ru="не [-] фишка",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "adjective",
            Flagged("legendary"),
            en="legendary",
            ru="легендарный",
            needs=lambda game: game.has_legends,
        ),
        Rule(
            "adjective",
            lambda game: opposite(game, Flagged("legendary")),
            ru="нелегендарный",
            needs=lambda game: game.has_legends,
            borrowed=True,
        ),
        Rule(
            "adjective",
            Flagged("elite"),
            en="elite",
            ru="элитный",
            needs=lambda game: game.has_elites,
        ),
        Rule(
            "adjective",
            lambda game: opposite(game, Flagged("elite")),
            en="ordinary",
            ru="рядовой|неэлитный",
            needs=lambda game: game.has_elites,
            borrowed=True,
        ),
        Rule(
            "named_ability", Flagged("Battlecry"), en="battlecry", ru="боевой клич", borrowed=True
        ),
        Rule(
            "named_ability",
            Flagged("Deathrattle"),
            en="deathrattle",
            ru="предсмертный хрип",
            borrowed=True,
        ),
        Rule(
            "adjective",
            lambda game, flag, span: flag if runs_on(span) else None,
            en="<flag:named_ability>",
            with_span=True,
            penalty=1,
        ),
        Rule(
            "attribute",
            en="with [a] <named_ability>",
            ru="с <named_ability>",
            borrowed=True,
        ),
        # With nothing before it, "equipped creature" is the one that this card is attached to.
        Rule("adjective", EQUIPPED, en="equipped", needs=_is_attached_to, penalty=1),
        Rule("adjective", EQUIPPED, ru="снаряжённый", needs=_is_attached_to, penalty=1),
        Rule(
            "adjective",
            lambda game: opposite(game, EQUIPPED),
            en="unequipped",
            needs=_is_attached_to,
            borrowed=True,
        ),
        Rule(
            "attribute",
            EQUIPPED,
            ru="=со =снаряжением",
            needs=_is_attached_to,
            penalty=-1,  # There is a type of upgrade with that name too.
        ),
    ],
    examples=[
        "Close each token creature.",
        "Close each non-legendary creature.",
        "Close each non-elite creature.",
    ],
)
