"""Put two +1/+1 counters on target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    english_counters,
    event_of,
    label,
    russian_counters,
    russian_label,
)
from kitchentable.cards.language.grammar.damage import implied
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.parts import (
    Node,
    descendants,
)
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
)
from kitchentable.cards.language.selectors import (
    THIS,
    Bound,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published_grid
from kitchentable.cards.language.tree import GETS_A_COUNTER, PLAIN, Counter, Trigger
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.bonuses import derive
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.data import rule_changes
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.counters import changed, number_of
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import NO_LIMIT, has_rule
from kitchentable.effects.filters.with_counters import WithCounters
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.control.then import followed_by, last_of, reckoned_from
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb

RULED = frozenset(["stun", "shield", "finality", "poison", "freeze", "frozen", "loyalty"])
"""In other games these do something by themselves, as does a counter named for a keyword."""
MOST_HELD = "most counters"
FROM_OTHERS = "can't get counters from other cards"
"""This and the last are rules that a text may change."""


@dataclass(frozen=True)
class PutCounters(MeasuredPieceVerb):
    counter: Counter

    def english(self, say: Wording) -> str:
        return f"put {some_counters(self.amount, self.counter, say)} on {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        counters = some_russian_counters(self.amount, self.counter, say)
        return f"положите {counters} на {say.selector(self.target, ACCUSATIVE)}"

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        return glossary_of(self.counter, english.vocabulary)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(self.counter, vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS if self.counter.stats and not self.improves else HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return not self.counter.stats

    @property
    def improves(self) -> bool:
        return max(self.counter.stats, default=0) > 0

    def check(self, checker: Checker, words: str) -> None:
        super().check(checker, words)
        check_is_read(checker, self.counter)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            own = piece.id == context.source or self.counter.is_a_mark
            if own or not has_rule(piece, FROM_OTHERS):
                put(state, piece, self.counter, amount)


def put(state: CardState, piece: Piece, counter: Counter, number: int) -> None:
    game = piece.card.vocabulary
    if piece.modifiers and not counter.is_a_mark:
        room = rule_changes.number_of(piece, MOST_HELD, NO_LIMIT) - number_of(piece.counters, PLAIN)
        number = min(number, room)
    if number > 0 and piece.kind in able_to_bear(counter, game):
        _change(state, piece, counter, number, "counters_put")
        for event in (
            () if counter.is_a_mark else dict.fromkeys([GETS_A_COUNTER, event_of(counter, game)])
        ):
            notice(state, event, piece, amount=number)


def take(state: CardState, piece: Piece, counter: Counter, number: int) -> int:
    """Up to so many of just that kind. Gives how many there were to take."""
    taken = min(number, sum([s.number for s in piece.counters if s.counter == counter]))
    if taken > 0:
        _change(state, piece, counter, -taken, "counters_removed")
    return taken


def _change(state: CardState, piece: Piece, counter: Counter, by: int, event: str) -> None:
    piece.counters = changed(piece.counters, counter, by)
    derive(state, piece)
    state.stale = state.unsettled = True
    if state.log is not None:
        state.note(event if counter != PLAIN else f"plain_{event}", piece, abs(by))
        state.log[-1].values["counter"] = label(counter, piece.card.vocabulary)


def able_to_bear(counter: Counter, game: Vocabulary) -> frozenset[str]:
    able = game.in_play() - ({game.leader} - game.living())
    for by, stat in zip(counter.stats, game.stats, strict=False):
        able &= game.having(stat) if by else able
    return able


def check_is_read(checker: Checker, counter: Counter) -> None:
    """A named counter does only what some text says that it does."""
    keywords = {name.casefold() for name in checker.vocabulary.keywords}
    if counter.name in RULED | keywords:
        nodes = [one for one in descendants(checker.whole) if isinstance(one, Node)]
        kinds = {type(one) for one in nodes if getattr(one, "counter", None) in (counter, PLAIN)}
        if len(kinds) == 1:
            checker.refuse(Reason("counters.no_rule", name=counter.name))


def some_counters(amount: Amount, counter: Counter, say: Wording) -> str:
    return say.spelt_out(amount, english_counters(counter, say, amount.fixed))


def some_russian_counters(amount: Amount, counter: Counter, say: RussianWording) -> str:
    counters = russian_counters(counter, say.vocabulary, amount.fixed)
    return counters if amount.fixed == 1 else amount.russian(say, counters)


def glossary_of(counter: Counter, game: Vocabulary) -> dict[str, str]:
    return {label(counter, game): russian_label(counter, game)}


def bearer_implied(game: Vocabulary, span: Span) -> Selector | None:
    """With no card named, an order is about this card, and a second verb about the subject."""
    return implied(game, span) if span.begins_with("3per") and names_another(span) else THIS


def _build(game: Vocabulary, target: Selector, counter: Counter, amount: Amount = ONE) -> Effect:
    return PutCounters(target, amount, counter)


def _on_implied(
    game: Vocabulary, counter: Counter, span: Span, amount: Amount = ONE
) -> Effect | None:
    target = bearer_implied(game, span)
    in_doubt = target == THIS and span.follows("and", "и") and span.earlier("predicate")
    return (
        None
        if not target or (in_doubt and names_another(span))
        else _build(game, target, counter, amount)
    )


def _more_counters(
    game: Vocabulary,
    first: Effect,
    counter: Counter,
    span: Span,
    target: Selector,
    amount: Amount = ONE,
) -> Effect | None:
    """As in "Put a +1/+1 counter on it and a charge counter on this"."""
    last = last_of(first)
    if not isinstance(last, PutCounters):
        return None
    return followed_by(first, PutCounters(reckoned_from(game, last, target, span), amount, counter))


def _trigger(game: Vocabulary, watched: Selector, counter: Counter) -> Trigger | None:
    """A counter of one stat has no event, since its Russian needs the game's words."""
    name = label(counter, game)
    return (
        None
        if " " in name or (name == "incarnation" and game.has_grid)
        else Trigger(event_of(counter, game), watched)
    )


def _reaching(
    game: Vocabulary, counter: Counter, bound: Bound, watched: Selector
) -> Trigger | None:
    """As in "When this has 3 charge counters": it gets one, and then has so many."""
    trigger = _trigger(game, watched, counter)
    if not trigger or watched != THIS or bound.direction != "more":
        return None
    return replace(trigger, condition=having(game, THIS, WithCounters(counter, bound)))


SPEC = NodeSpec(
    node=PutCounters,
    tag="put counters",
    fields={"target": Selector, "amount": Amount, "counter": Counter},
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "(put|place|add) <amount> [<_more>] <counter> (on|onto|to) <target:recipient>",
                "(<target:subject>|<target:players_leader>) (gets|gains|receives) <amount> "
                "[<_more>] <counter>",
                "give <target:recipient> <amount> <counter>",
                "give <amount> <counter> to <target:recipient>",
            ],
            ru=[
                "<_put_on> [по] [<amount>] <counter> на <target:recipient>",
                "<_put_on> на <target:recipient> [по] [<amount>] <counter>",
                "(<target:subject>|<target:players_leader>) получает [по] [<amount>] <counter>",
                "(дайте|добавьте) <target:recipient> [по] [<amount>] <counter>",
            ],
        ),
        Rule(
            "_put_on",
            ru="(положите|кладёт|поместите|помещает|добавьте|наложите) [ещё]",
        ),
        Rule("_more", en="more|additional|extra", borrowed=True),
        Rule(
            "players_leader",
            leader_of,
            en="<player>",
            ru="<player>",
            borrowed=True,
            needs=lambda game: not is_published_grid(game),
        ),
        Rule(
            "action",
            _on_implied,
            en="(get|gain|add) <amount> [<_more>] <counter>",
            ru="(получите|накопите|добавьте) [<amount>] <counter>",
            with_span=True,
            penalty=2,
        ),
        Rule(
            "part",
            _more_counters,
            en="<first:part> <_and> <amount> <counter> on <target:recipient>",
            ru="<first:part> и [<amount>] <counter> на <target:recipient>",
            with_span=True,
            penalty=1,
        ),
        Rule(
            "happening",
            _trigger,
            en=[
                "<watched> (gets|gains) (a|one or more) <counter>",
                "(a|one or more) <counter> is (put|placed) on <watched>",
            ],
            ru=[
                "<watched> получает <counter>",
                "на <watched> (кладётся|кладут|помещается) <counter>",
            ],
            borrowed=True,
        ),
        Rule(
            "trigger",
            _reaching,
            en="<_when> <watched> (has|reaches) <bound:counter_bound> <counter> [on it]",
            ru="<_when> (на|у) <watched> [накопится|станет|будет] <bound:counter_bound> <counter>",
            penalty=2,
        ),
    ],
    examples=[
        "Put two +1/+1 counters on target creature.",
        "Put a charge counter on this.",
        "Each enemy creature gets a -1/-1 counter.",
    ],
)
