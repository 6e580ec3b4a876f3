"""Transform target creature into a 1/1 Sheep: it has a token's name, type, numbers and text."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.card import Card, token_card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats, TokenKind
from kitchentable.cards.language.tree import Keyword, Text, Token
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import end_changes
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.modifiers.sets import SetsStats
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import token_words
from kitchentable.effects.verbs.pieces.change import Change, bonus_of, said_of, together
from kitchentable.effects.verbs.stat_words import creatures
from kitchentable.effects.verbs.token_words import NAMELESS, Described, token_of

SMALL = 4
"""The strike and life, together, that are taken for a curse."""


@dataclass(frozen=True)
class TurnsInto(Modifier):
    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()
    text: Text | None = None

    def tokens(self) -> tuple[Token, ...]:
        return (Token(self.name, self.kind, self.stats, self.keywords, self.text),)

    def english(self, say: Wording, plural: bool) -> str:
        token = token_words.in_english(say, self.tokens()[0], 2 if plural else 1)
        return f"turn into {token}" if plural else f"turns into {counted(1, token)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        kind = say.group(Selector("all", (self.kind,)), ACCUSATIVE, plural=plural)
        verb = "превращаются" if plural else "превращается"
        return f"{verb} в {kind} {token_words.in_russian(say, self.tokens()[0])}"

    def check(self, checker: Checker, words: str) -> None:
        token_words.check_token(checker, self.tokens()[0], words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    @property
    def hinders(self) -> bool:
        return self.stats[0] + self.stats[-1] <= SMALL

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """Any other could be of the card that says it, which would then cease to say it."""
        return ("attached",)

    @property
    def endures(self) -> bool:
        return True

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        if for_good:
            end_changes(state, piece)
            piece.wounds = piece.poison = 0
        return self

    def form(self, card: Card, vocabulary: Vocabulary) -> Card:
        return token_card(self.tokens()[0], vocabulary)


def _new_form(game: Vocabulary, token: Described, article: bool = False) -> TurnsInto | None:
    return None if token.closed else TurnsInto(*token_of(game, token, plural=not article))


def _becomes(game: Vocabulary, form: TurnsInto, span: Span) -> Change:
    """With no name, as in "becomes a 3/3 with Dash", it keeps all but its numbers."""
    stems = [word.stem for word in span.words]
    if form.name != NAMELESS or {"abilitie", "без"}.intersection(stems):
        return bonus_of(game, form)
    size = span.first("token_size")
    assert size
    change = bonus_of(game, SetsStats.of_size(game, size.value, base=True))
    given: list[Keyword | Modifier] = [HasAbility(form.text)] if form.text else []
    for more in (*form.keywords, *given):
        change = together(game, change, bonus_of(game, more))
    return change


SPEC = NodeSpec(
    node=TurnsInto,
    tag="turns into",
    fields={
        "name": str,
        "kind": TokenKind,
        "stats": Stats,
        "keywords": tuple[Keyword, ...],
        "text": Text | None,
    },
    grammar=[
        Rule(
            "modifier",
            en="(turns|transforms|changes|is (turned|transformed)) into <new_form>",
            ru="(превращается|превратится|обращается) в <new_form>",
        ),
        Rule("new_form", _new_form, en="[<article>] <token>", ru="<token>"),
        Rule("article", True, en="a"),
        Rule(
            "predicate",
            _becomes,
            en="(becomes|is) <form:new_form>",
            ru="(становится|станет) <form:new_form>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "command",
            said_of,
            en="<_do_transform> <target:selector> (into|to) <modifier:new_form>",
            ru="<_do_transform> <target:selector> в <modifier:new_form>",
            borrowed=True,
        ),
        Rule(
            "_do_transform",
            en="transform|turn|change|polymorph",
            ru="превратите|превращает|обратите|обращает",
            borrowed=True,
        ),
    ],
    examples=[
        "Transform target creature into a 1/1 Sheep.",
        'This turns into a 5/5 Bear with "Close: Heal this for 1" until end of turn.',
    ],
)
