"""Summon a 1/1 copy of target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.rows import saved_card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import HarmLevel, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.tree import Keyword, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.arrives_closed import closed_in_russian
from kitchentable.effects.modifiers.sets import SetsStats
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import token_words
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.zones import summon


class Differences(NamedTuple):
    """How a copy is unlike its original."""

    stats: tuple[int | None, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    text: Text | None = None

    def size(self, game: Vocabulary) -> str:
        numbers = tuple([number for number in self.stats if number is not None])
        return token_words.size_of(game, numbers) if numbers else ""

    def english(self, say: Wording, noun: str, original: Selector) -> str:
        words = f"{self.size(say.vocabulary)} {noun} of {say.selector(original)}".lstrip()
        more = token_words.english_abilities(say, self.keywords, self.text)
        return words + more.replace(" with", ", except it has", 1)

    def russian(self, say: RussianWording, original: Selector) -> str:
        """What follows the word for a copy."""
        words = f"{self.size(say.vocabulary)} {say.selector(original, GENITIVE)}".lstrip()
        more = token_words.russian_abilities(say, self.keywords, self.text)
        return f"{words}, но{more}" if more else words

    def check(self, checker: Checker, words: str, original: Selector) -> None:
        game = checker.vocabulary
        if original.nouns and original.kinds <= game.unique:
            checker.refuse(Reason("copy.unique", types=checker.named(original.kinds)))
        checker.given_keywords(self.keywords)
        if self.text:
            checker.quoted(self.text, words)
        if self.stats and self.stats[-1] == 0:
            life = game.term(game.stats[-1])
            checker.refuse(Reason("summon.no_life", name=excerpt(words), stat=life))


@dataclass(frozen=True)
class SummonCopy(MeasuredPieceVerb):
    stats: tuple[int | None, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    text: Text | None = None
    closed: bool = False
    who: Who = "you"

    @property
    def differences(self) -> Differences:
        return Differences(self.stats, self.keywords, self.text)

    def english(self, say: Wording) -> str:
        return f"{summon.verb_in_english(say, self.who)} {self._english_copies(say)}"

    def english_after_may(self, say: Wording) -> str:
        return f"{summon.verb_in_english(say, self.who, True)} {self._english_copies(say)}"

    def russian(self, say: RussianWording) -> str:
        copies = "копию" if self.amount.fixed == 1 else say.amount(self.amount, "copy")
        closed = f" {closed_in_russian(say)}" * self.closed
        verb = summon.verb_in_russian(say, self.who)
        return f"{verb}{closed} {copies} {self.differences.russian(say, self.target)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        kinds = vocabulary.in_play() - vocabulary.attaching
        living = vocabulary.living() if self.stats or self.keywords else kinds
        return (kinds & living) - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return True

    @property
    def finds_dead(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return not self.target.nouns

    @property
    def summons(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.who, words)
        gone = checker.it.why_none == "pronoun.left_play" and not checker.it.kinds
        if gone:  # As in "Destroy target creature. Summon a copy of it".
            checker.it = Referent(self.fitting(checker.vocabulary))
        checker.target(self, words)
        self.differences.check(checker, words, self.target)
        checker.it, checker.role = Referent(checker.picked), ""

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        return [piece for piece in super().targets(state, context) if state.admits(piece.card)]

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces or self._gone(state, context))

    def miss(self, state: CardState, context: Context) -> None:
        self.affect(state, context, self._gone(state, context))

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        words = state.catalogue.vocabulary_of(context.card)
        fitting, orders = self.fitting(words), []
        for piece in pieces:
            card = (
                copy_of(piece.card.form, self.differences, words) if piece.kind in fitting else None
            )
            # One that is played on another card would be on none.
            if card and not card.first_target and state.admits(card):
                orders.append(
                    summon.Order(card, 1 if state.is_unique(card) else amount, self.closed)
                )
        summon.summon(state, context, self.who, orders)

    def _gone(self, state: CardState, context: Context) -> list[Piece]:
        meant = meant_by(self.target, context) if self.target.pick == "it" else ()
        ids = (context.source,) if self.target == THIS else meant
        return [piece for piece in last_known(state, ids) if not piece.hidden]

    def _english_copies(self, say: Wording) -> str:
        noun = "copy" if self.amount.fixed == 1 else "copies"
        closed = f"{say.vocabulary.state('closed')} " * self.closed
        return say.spelt_out(self.amount, closed + self.differences.english(say, noun, self.target))


@lru_cache(maxsize=1024)
def copy_of(card: Card, differences: Differences, words: Vocabulary) -> Card:
    """A token with a card's name, type, cost, numbers and text."""
    stats, keywords, more = differences
    kept = tuple([one for one in card.text.abilities if not _copies_itself_on_arrival(one)])
    text = replace(card.text, abilities=kept).plus(Text(keywords)).plus(more or Text())
    row = card.row() | {"text": Wording(words).text(text)}
    row |= {stat: str(n) for stat, n in zip(words.stats, stats, strict=False) if n is not None}
    return saved_card(row, words, token=True)


def _copies_itself_on_arrival(ability: t.Ability) -> bool:
    """Its copy would do so too, and so on until the table is full."""
    if not isinstance(ability, t.Triggered) or ability.trigger != t.Trigger(t.ARRIVES, THIS):
        return False
    return any(
        isinstance(one, SummonCopy) and not one.target.nouns for one in walk(ability.effects)
    )


class Copied(NamedTuple):
    original: Selector
    size: str = ""
    abilities: Text = Text()

    def differences(self, game: Vocabulary) -> Differences:
        stats = SetsStats.of_size(game, self.size).stats if self.size else ()
        return Differences(stats, *token_words.split(self.abilities))


def _except(
    game: Vocabulary, copied: Copied, size: str = "", more: Text | None = None
) -> Copied | None:
    if size and copied.size:
        return None
    return copied._replace(
        size=copied.size or size, abilities=copied.abilities.plus(more or Text())
    )


def _build(
    game: Vocabulary,
    copied: Copied,
    span: Span,
    amount: Amount = ONE,
    closed: bool = False,
    named: Who | None = None,
    served: Who | None = None,
) -> SummonCopy | None:
    who = summon.summoner(span, named, served)
    stats, keywords, text = copied.differences(game)
    return SummonCopy(copied.original, amount, stats, keywords, text, closed, who) if who else None


SPEC = NodeSpec(
    node=SummonCopy,
    tag="summon copy",
    fields={
        "target": Selector,
        "amount": Amount,
        "stats": tuple[int | None, ...],
        "keywords": tuple[Keyword, ...],
        "text": Text | None,
        "closed": bool,
        "who": Who,
    },
    grammar=[
        # It goes before a token whose name is "Copy Of This".
        Rule(
            "action",
            _build,
            en=[
                "[<named:player>] <_summon> <amount> [<closed:_comes_closed>] <copied> [<served>]",
                "put <amount> [<closed:_comes_closed>] <copied> <_into_play> [<served>]",
            ],
            ru=[
                "[<named:player>] <_summon> [<closed:_comes_closed>] [<amount>] <copied> "
                "[<served>]",
                "<_put_token> <_into_play> [<amount>] <copied>",
            ],
            needs=has_decks,
            penalty=-1,
            with_span=True,
        ),
        Rule(
            "copied",
            Copied,
            en=[
                "[<size:SIZE>] [exact|token] (copy|copies) of <original:selector>",
                "[<size:SIZE>] [creature] token that ('s|is) [a] (copy|copies) of "
                "<original:selector>",
            ],
            ru=[
                "<_copy> [<size:SIZE>] <original:genitive>",
                "<_copy> <original:genitive> <size:SIZE>",
                "<size:SIZE> <_copy> <original:genitive>",
                "<original:its_stats> <_copy> [<size:SIZE>]",
            ],
        ),
        Rule("_copy", ru="[точную|фишку [,] [являющуюся]] копию|фишку-копию"),
        Rule(
            "copied",
            _except,
            en=[
                "<copied> [,] (except|but) [that] (it|they) has <more:token_abilities>",
                "<copied> [,] (except|but) [that] (it|they) (is|'s|'re) [a] <size:SIZE> "
                "[(and has|with) <more:token_abilities>]",
            ],
            ru="<copied> [,] но (с [способностью] <more:token_abilities>|<size:SIZE>)",
        ),
        # After a noun, "with Dash" describes the original.
        Rule(
            "copied",
            lambda game, copied, more: (
                None if copied.original.nouns else _except(game, copied, "", more)
            ),
            en="<copied> with <more:token_abilities>",
            ru="<copied> с [способностью] <more:token_abilities>",
            borrowed=True,
        ),
    ],
    examples=[
        "Summon a copy of target creature.",
        "Summon two closed 1/1 copies of this, except they have Dash.",
    ],
)
