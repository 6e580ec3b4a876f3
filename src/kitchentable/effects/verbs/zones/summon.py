"""Summon two 1/1 Wolf creatures with Dash."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, cast

from kitchentable.cards.card import Card, token_card
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, Effects
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats, TokenKind, has_decks
from kitchentable.cards.language.tree import Keyword, Text, Token
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.number import ONE, scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.modifiers.arrives_closed import closed_in_russian
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import token_words
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.verbs.token_words import Described, split, token_of
from kitchentable.effects.zones import arrive, new_piece


@dataclass(frozen=True)
class Summon(Effect):
    amount: Amount
    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()
    text: Text | None = None
    closed: bool = False
    who: Who = "you"
    others: Effects = ()
    """One for each other kind of token that comes with it."""

    @property
    def token(self) -> Token:
        return Token(self.name, self.kind, self.stats, self.keywords, self.text)

    def every_kind(self) -> list[Summon]:
        return [self, *[one for one in self.others if isinstance(one, Summon)]]

    def english(self, say: Wording) -> str:
        return f"{verb_in_english(say, self.who)} {self._english_tokens(say)}"

    def english_after_may(self, say: Wording) -> str:
        return f"{verb_in_english(say, self.who, after_may=True)} {self._english_tokens(say)}"

    def russian(self, say: RussianWording) -> str:
        kinds = [
            f"{say.several(one.amount, Selector('all', (one.kind,)))} "
            f"{token_words.in_russian(say, one.token)}" + f" {closed_in_russian(say)}" * one.closed
            for one in self.every_kind()
        ]
        return f"{verb_in_russian(say, self.who)} {' и '.join(kinds)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.who, words)
        for one in self.every_kind():
            token_words.check_token(checker, one.token, words)
        for one in self.every_kind()[1:]:
            one.amount.check(checker, words)
        kinds = frozenset([one.kind for one in self.every_kind()])
        checker.it, checker.role = Referent(kinds, brought=True), ""

    def children(self) -> Effects:
        return self.others

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def tokens(self) -> tuple[Token, ...]:
        return (self.token,)

    @property
    def summons(self) -> bool:
        return True

    def done_by(self, player: Who) -> Effect:
        return replace(self, who=player)

    def with_sequel(self, sequel: Effect) -> Effect | None:
        """After "It has Dash", that is the token's own, as if it had been summoned with it."""
        if not isinstance(sequel, Change) or sequel.target != IT or self.others:
            return None
        given = [one.text for one in sequel.modifiers if isinstance(one, HasAbility)]
        if any(sequel.stats) or sequel.temporary or sequel.until or sequel.modifiers[len(given) :]:
            return None
        abilities = Text(self.keywords + sequel.keywords).plus(self.text or Text())
        for one in given:
            abilities = abilities.plus(one)
        keywords, text = split(abilities)
        return replace(self, keywords=keywords, text=text)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        others = tuple([one.multiplied(state, context, times) for one in self.others])
        return replace(self, amount=scaled(self.amount, state, context, times), others=others)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        words = context.card.vocabulary
        orders = [
            Order(token_card(one.token, words), one.amount.evaluate(state, context), one.closed)
            for one in self.every_kind()
        ]
        summon(state, context, self.who, orders)

    def _english_tokens(self, say: Wording) -> str:
        kinds = []
        for one in self.every_kind():
            closed = f"{say.vocabulary.state('closed')} " * one.closed
            words = closed + token_words.in_english(say, one.token, one.amount.fixed)
            kinds.append(say.spelt_out(one.amount, words))
        return " and ".join(kinds)


class Order(NamedTuple):
    card: Card
    number: int
    closed: bool


def summon(state: CardState, context: Context, who: Who, orders: list[Order]) -> None:
    """They arrive together, and are what a later "it" means."""
    pieces = []
    for seat in seats_of(state, context, who):
        room = state.most_summoned
        for one in state.pieces.values():
            if one.seat == seat != one.id and (one.card.mortal or one.card.token):
                room -= 1
        for card, number, closed in orders:
            for _ in range(min(number, room)):
                piece = new_piece(state, card, seat)
                piece.closed = closed
                pieces.append(piece)
                state.note("summon", piece)
            room -= number
        if room < 0:
            state.emit("crowded", seat=seat, count=state.most_summoned)
    remember(state, context, tuple([piece.id for piece in pieces]))
    arrive(state, pieces)


def verb_in_english(say: Wording, who: Who, after_may: bool = False) -> str:
    if who == "you":
        return "summon"
    return f"have {say.player(who)} summon" if after_may else f"{say.player(who)} summons"


def verb_in_russian(say: RussianWording, who: Who) -> str:
    return "призовите" if who == "you" else f"{say.player(who)} призывает"


def summoner(span: Span, named: Who | None, served: Who | None) -> Who | None:
    """In "Each player draws a card, then summons a 1/1 Wolf", each player summons."""
    if named or served:
        return None if named and served and named != "you" else served or named
    if span.begins_with("3per"):
        starts = {one.start for one in span.sentence.before("player_action", span.start)}
        for player in span.sentence.before("player", span.start):
            if player.end in starts and isinstance(player.value, str):
                return cast(Who, player.value)
    return "you"


def _one_kind(game: Vocabulary, token: Described, amount: Amount = ONE) -> Summon:
    made = token_of(game, token, amount.fixed != 1)
    return Summon(amount, made.name, made.kind, made.stats, made.keywords, made.text, token.closed)


def _build(
    game: Vocabulary,
    span: Span,
    named: Who | None = None,
    served: Who | None = None,
    others: Effects = (),
    closed: bool = False,
    **parts: Any,
) -> Summon | None:
    who, first = summoner(span, named, served), _one_kind(game, **parts)
    if not who or (closed and others):
        return None
    return replace(first, who=who, others=others, closed=closed or first.closed)


def _by_name(game: Vocabulary, words: tuple[str, ...]) -> None:
    if all(word[0].isupper() for word in words):
        raise Mistake("summon.no_numbers", example=f"summon a 2/2 {excerpt(' '.join(words))}")


SPEC = NodeSpec(
    node=Summon,
    tag="summon",
    fields={
        "amount": Amount,
        "name": str,
        "kind": TokenKind,
        "stats": Stats,
        "keywords": tuple[Keyword, ...],
        "text": Default(Text | None, None),
        "closed": Default(bool, False),
        "who": Default(Who, "you"),
        "others": Default(Effects, ()),
    },
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "[<named:player>] <_summon> <amount> <token> [<others:more_tokens>] [<served>]",
                "[<named:player>] (put|add) <amount> <token> [<others:more_tokens>] <_into_play> "
                "[<closed:_comes_closed>] [<served>]",
                "give <served:player> <amount> <token> [<others:more_tokens>]",
            ],
            ru=[
                "[<named:player>] <_summon> [<amount>] <token> [<others:more_tokens>] "
                "[<_into_play>] [<served>]",
                "<_summon> (<served>|<served:player/datv>) [<amount>] <token> "
                "[<others:more_tokens>]",
                "[<named:player>] <_put_token> <_into_play> [<amount>] <token> "
                "[<others:more_tokens>] [<served>]",
                "[<named:player>] <_put_token> [<amount>] <token> [<others:more_tokens>] "
                "<_into_play> [<served>]",
            ],
            needs=has_decks,
            with_span=True,
        ),
        Rule(
            "more_tokens",
            lambda game, before=(), **parts: (*before, _one_kind(game, **parts)),
            en="[<before:more_tokens>] (,|<_and>) <amount> <token>",
            ru="[<before:more_tokens>] (,|и) [<amount>] <token>",
        ),
        Rule(
            "served",
            en=[
                "for <player>",
                "under <player:whose> control",
                "on <player:whose> side [of the (board|battlefield|field)]",
            ],
            ru=["(для|на стороне) <player>", "<player:owner>", "<player/datv>"],
            penalty=1,
        ),
        Rule(
            "action",
            _by_name,
            en="<_summon> <_:count> <words:token_name>",
            needs=has_decks,
            penalty=5,
            borrowed=True,
        ),
        Rule(
            "_summon",
            en="summon|create|spawn|make",
            ru="призовите|вызовите|вызывает|приводит [с собой]|порождает|выпускает|оставляет "
            "[после себя]|[из (него|неё)] (вылезают|вылупляются|=появляются|=появляется)",
        ),
        Rule("_put_token", ru="положите|кладёт|поместите|выставьте|выставляет", borrowed=True),
        *token_words.RULES,
    ],
    examples=[
        "Summon two 1/1 Wolf tokens with Dash.",
        "Create two 2/2 Hag's Wolves.",
        "Призовите существо «Волк» 1/1.",
        "Призовите фишку Лиса 1/1.",
        'Summon a closed 1/1 token with Dash and "Close: Heal this for 1", and a 2/2 Fox.',
        "Your opponent summons a 2/2 Fox.",
    ],
)
