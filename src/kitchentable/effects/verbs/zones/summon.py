"""Summon two 1/1 Wolf creatures with Dash."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from kitchentable.cards.card import token_card
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import MOST_NAME, Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording, keyword
from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS, SIGNS
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats, TokenKind, has_decks
from kitchentable.cards.language.tree import Keyword, Token
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import singular, split_words, stem
from kitchentable.core.errors import Reason, listed
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.number import ONE, scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import stats_of
from kitchentable.effects.zones import arrive, new_piece

# A name that ran into one of these would swallow the rest of its sentence.
NEVER_IN_A_NAME = {
    *("and", "then", "with", "for", "or", "if", "when", "to", "from", "a", "an", "each", "all"),
    *("target", "random", "another", "other", "your", "friendly", "enemy", "open", "closed"),
    *("tapped", "untapped", "attacking", "blocking", "legendary", "creature", "character"),
    *("creatures", "characters", "whenever", "token", "tokens"),
}


@dataclass(frozen=True)
class Summon(Effect):
    amount: Amount
    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()

    def english(self, say: Wording) -> str:
        noun = say.noun(self.kind, self.amount.fixed)
        tokens = say.spelt_out(self.amount, f"{self._size()} {self.name} {noun}")
        if not self.keywords:
            return f"summon {tokens}"
        return f"summon {tokens} with {listed([keyword(word) for word in self.keywords], 'and')}"

    def russian(self, say: RussianWording) -> str:
        tokens = say.several(self.amount, Selector("all", (self.kind,)))
        name = say.words["summoned"].get(self.name, self.name)
        having = say.having([say.keyword(word) for word in self.keywords])
        return f"призовите {tokens} «{name}» {self._size()} {having}".strip()

    def check(self, checker: Checker, words: str) -> None:
        checker.given_keywords(self.keywords)
        name, game = excerpt(self.name), checker.vocabulary
        if self.stats[-1] == 0:
            checker.refuse(Reason("summon.no_life", name=name, stat=game.term(game.stats[-1])))
        if len(self.name) > MOST_NAME:
            checker.refuse(Reason("summon.long_name", name=name, most=MOST_NAME))
        checker.forget_it("pronoun.summoned")

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def tokens(self) -> tuple[Token, ...]:
        return (Token(self.name, self.kind, self.stats, self.keywords),)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        seat, amount = context.seat, self.amount.evaluate(state, context)
        card = token_card(self.tokens()[0], context.card.vocabulary)
        present = sum([p.seat == seat != p.id and p.card.mortal for p in state.pieces.values()])
        room = min(amount, state.most_summoned - present)
        pieces = [new_piece(state, card, seat) for _ in range(room)]
        for piece in pieces:
            state.note("summon", piece)
        if room < amount:
            state.emit("crowded", seat=seat, count=state.most_summoned)
        arrive(state, pieces)

    def _size(self) -> str:
        return "/".join([str(stat) for stat in self.stats])


def _build(
    game: Vocabulary,
    size: str,
    words: tuple[str, ...],
    amount: Amount = ONE,
    kind: str | None = None,
    keywords: tuple[Keyword, ...] = (),
) -> Summon:
    if kind is None:
        words = _name_alone(game, words, amount.fixed != 1)
    name = " ".join([word.capitalize() for word in words])
    return Summon(amount, name, kind or game.summoned[0], stats_of(game, size, 1), keywords)


def _name_word(game: Vocabulary, name: str, words: tuple[str, ...] = ()) -> object:
    is_a_type = stem(name) in game.summoned
    if name.casefold() in NEVER_IN_A_NAME or is_a_type:
        if words or is_a_type:
            return None
        raise Mistake("summon.unclear_name", name=name, type=game.summoned[0])
    return (*words, name)


def _quoted_name(game: Vocabulary, quoted: str) -> tuple[str, ...] | None:
    words = split_words(quoted)
    if not words or any(word.shape != "NAME" and word.stem != "'" for word in words):
        return None
    english = {russian: name for name, russian in dictionary()["summoned"].items()}
    return tuple(english.get(quoted, quoted).split())


def _name_alone(game: Vocabulary, words: tuple[str, ...], plural: bool) -> tuple[str, ...]:
    """With no type to end it, a name could swallow rules: "a 1/1 Wolf until end of turn"."""
    noun = game.term("creature")
    nouns = [noun, *game.dialect.synonyms.get(noun, ())]
    if len(words) > 1 and stem(words[-1]) in nouns:
        words, plural = words[:-1], False
    typed = " ".join(words)
    signs = "|".join([FOREIGN_KEYWORDS, SIGNS["copy"], *game.printed_keywords])
    in_small_letters = len(words) > 1 and not all(word[0].isupper() for word in words)
    if in_small_letters or re.search(rf"(?i)\b({signs})\b", typed):
        raise Mistake("summon.unclear_name", name=excerpt(typed), type=game.summoned[0])
    return (*words[:-1], singular(words[-1])) if plural else words


SPEC = NodeSpec(
    node=Summon,
    tag="summon",
    fields={
        "amount": Amount,
        "name": str,
        "kind": TokenKind,
        "stats": Stats,
        "keywords": tuple[Keyword, ...],
    },
    grammar=[
        Rule(
            "action",
            _build,
            en="<_summon> <amount> <SIZE> <words:token_name> <kind:SUMMONED> [with <keywords>]",
            ru="<_summon> [<amount>] <kind:SUMMONED> <words:token_name> <SIZE> "
            "[с [способностью] <keywords>]",
            needs=has_decks,
        ),
        Rule(
            "action",
            _build,
            en="<_summon> <amount> <SIZE> <words:token_name> [with <keywords>]",
            needs=has_decks,
            penalty=1,
        ),
        Rule("_summon", en="summon|create|spawn", ru="призовите"),
        Rule("token_name", _name_word, en="[<words:token_name>] <NAME>"),
        Rule(
            "token_name",
            lambda game, words: (*words[:-1], f"{words[-1]}'s"),
            en="<words:token_name> 's",
            borrowed=True,
        ),
        Rule("token_name", _quoted_name, ru="<QUOTED>"),
    ],
    examples=[
        "Summon two 1/1 Wolf tokens with Dash.",
        "Create two 2/2 Hag's Wolves.",
        "Призовите существо «Волк» 1/1.",
    ],
)
