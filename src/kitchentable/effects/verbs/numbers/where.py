"""Deal X wounds to target creature, where X is the number of cards in your hand.

"Equal to" is another way to say it, so every verb that takes a number takes both.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from typing import Final

from kitchentable.cards.language.amount import (
    CHOSEN,
    EQUAL,
    Amount,
    X,
    filled,
    has_variable,
    with_x_shown,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnPieces,
    Reach,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Bound,
    Cards,
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.arithmetic import Arithmetic, Operation
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.number_of import NumberOf
from kitchentable.effects.amounts.random_number import RandomNumber
from kitchentable.effects.amounts.stat import REMAINING, StatOf
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.numbers.up_to import with_limit
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.change import Until, one_stat, stats_of
from kitchentable.effects.verbs.pieces.fight import Fights
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.player_verb import PlayerVerb


@dataclass(frozen=True)
class Where(Compound):
    effect: Effect
    value: Amount

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return Where(children[0], self.value)

    @property
    def is_optional(self) -> bool:
        return False

    @property
    def binds(self) -> int:
        return X

    @property
    def checks_amounts(self) -> bool:
        return True

    def amounts(self) -> tuple[Amount, ...]:
        return (self.value,)

    def english(self, say: Wording) -> str:
        return f"{with_x_shown(self.effect.english(say))}, where X is {self.value.english(say, '')}"

    def english_after_may(self, say: Wording) -> str:
        effect = with_x_shown(self.effect.english_after_may(say))
        return f"{effect}, where X is {self.value.english(say, '')}"

    def russian(self, say: RussianWording) -> str:
        return f"{with_x_shown(self.effect.russian(say))}, где X — {self.value.russian(say, '')}"

    def check(self, checker: Checker, words: str) -> None:
        quoted, each = excerpt(words), self.is_for_each_card
        dealer = isinstance(self.effect, Fights)  # Its "its" can only be its subject's.
        if each and checker.it.was_named and not dealer and "its" in descendants(self.value):
            checker.refuse(Reason("x.whose", words=quoted))
        if not each and "its own" in descendants(self.value):
            checker.refuse(Reason("x.whose", words=quoted))
        if not has_variable(self.effect, X):
            checker.refuse(Reason("x.unused", words=quoted))
        if checker.static and not self._scales():
            checker.refuse(Reason("x.not_static", words=quoted))
        if each and isinstance(self.effect, PieceVerb):
            if has_variable(self.effect.target, X):
                checker.refuse(Reason("x.whose", words=quoted))
            # The value is about the card that is picked, whatever then becomes of that.
            it, done = checker.it, checker.done
            checker.target(self.effect, words)
            checker.done = []
            self.value.check(checker, words)
            checker.it, checker.done = it, done
        else:
            self.value.check(checker, words)
        checker.x_known = True
        checker.effects(self.children())
        # A later X could not know which card's number to take.
        checker.x_known = checker.x_paid or not each or not (dealer or _picks_several(self.effect))

    def static_clauses(self, after_ability: bool) -> Effects:
        return (self,) if self.effect.static_clauses(after_ability) else ()

    def as_static(self, reach: Reach) -> StaticAbility:
        return replace(filled(self.effect, X, 1).as_static(reach), times=self.value)

    def can_begin(self, state: CardState, context: Context) -> bool:
        unknown = self.is_for_each_card or RandomNumber in map(type, descendants(self.value))
        x = 1 if unknown else self.value.evaluate(state, context)
        return filled(self.effect, X, x).can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if isinstance(self.effect, Fights) and self.is_for_each_card:
            # It works out its amount for each dealer by itself.
            queue_rest(state, context, replace(self.effect, amount=self.value))
            return
        if isinstance(self.effect, PieceVerb) and self.is_for_each_card:
            self.effect.run_with(state, context, self)
            return
        x = self.value.evaluate(state, context)
        if not context.memory.x_paid:
            context = context.with_memory(replace(context.memory, x=x))
        queue_rest(state, context, filled(self.effect, X, x))

    @property
    def is_for_each_card(self) -> bool:
        """X is worked out for each card that the effect picks, once that is picked."""
        effect = self.effect
        if not isinstance(effect, PieceVerb):
            return False
        parts = [part for part in descendants(self.value) if type(part) is str]
        of_players = len(effect.target.kinds) == 1 and effect.target.kinds <= LEADERS
        its = "its" in parts and bool(effect.target.nouns)
        return its or "its own" in parts or (of_players and "that player" in parts)

    # Where it is for each card, it stands in for its effect.

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        assert isinstance(self.effect, PieceVerb)
        return self.effect.targets(state, context)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        assert isinstance(self.effect, PieceVerb)
        unnamed = context.with_memory(replace(context.memory, players=()))
        numbers = [self.value.evaluate(state, unnamed.with_pieces((), (p.id,))) for p in pieces]
        if numbers and not context.memory.x_paid:
            remember(state, context, x=numbers[0])
        for piece, x in zip(pieces, numbers, strict=True):
            filled(self.effect, X, x).affect(state, context, [piece])

    def _scales(self) -> bool:
        """Whether all that it does is X times what it does for 1, as a static ability must be."""
        if self.is_for_each_card or not self.effect.static_clauses(after_ability=False):
            return False
        none = filled(self.effect, X, 0).as_static(lambda effect: effect.target)
        rest = any(none.stats) or none.keywords or none.modifiers or none.surcharge
        return not rest and not any(
            has_variable(one, X) for one in (*self.effect.selectors(), none.group)
        )


VALUES: Final = ("equal", "formula", "bare_value", "half_life", "excess")
"""The rules that read what an EQUAL stands for."""
LEADERS: Final = frozenset(["hero", "commander"])


def _picks_several(effect: Effect) -> bool:
    return isinstance(effect, OnPieces) and (
        effect.target.count != 1 or effect.target.pick in ("each", "all")
    )


def _meant(value: Amount, its: Selector | None, player: Who | None) -> Amount:
    """With a card for each "its", and a player for each "their"."""
    if isinstance(value, Arithmetic):
        first, second = _meant(value.first, its, player), _meant(value.second, its, player)
        return Arithmetic(value.operation, first, second)
    if isinstance(value, StatOf) and value.word == "its" and its:
        return StatOf(its, value.stat)
    if isinstance(value, NumberOf) and isinstance(value.quantity, Cards) and player:
        group = value.quantity.group
        if group.player == "that player":
            group = owned_by(replace(group, player=""), player)
        return NumberOf(replace(value.quantity, group=group))
    return value


def _where(
    game: Vocabulary, action: Effect, value: Amount, span: Span, place: int | None = None
) -> Effect | None:
    """`place` is the word at which the value begins, if that is not after all the rest."""
    its: Selector | None = IT
    begun = [one for one in span.parts[0][1].walk() if one.start == span.start]
    subject = next((one.value for one in begun if one.name == "subject"), None)
    target = action.target if isinstance(action, OnPieces) else None
    if subject in (THIS, ATTACHED):
        its = subject
    elif subject and subject.nouns and subject != target:
        raise Mistake("x.whose", words=span.quoted)
    elif target and target.nouns and not Wording(game).leader(target):
        picked = span.first("selector") or span.first("recipient")
        if subject or place is None or (picked and picked.start < place):
            its = None
    elif target in (THIS, ATTACHED) and not span.earlier("noun") and place is None:
        its = target
    player = action.who if isinstance(action, PlayerVerb) and action.who != "you" else None
    several = player == "everyone" or (player == "opponent" and game.dialect.each_opponent)
    if several and "that player" in descendants(value):
        player = None  # The clause is done for each of them in turn.
    effect = with_limit(action, span) if has_variable(action, CHOSEN) else action
    if effect is None or (its is None and effect is not action and "its" in descendants(value)):
        return None
    return where(effect, _meant(value, its, player))


def where(effect: Effect, value: Amount) -> Where:
    """Of an effect on this card or its host, "its own" can mean just one card."""
    if isinstance(effect, OnPieces) and effect.target in (THIS, ATTACHED):
        value = _owned_by(value, effect.target)
    return Where(effect, value)


def _owned_by(value: Amount, card: Selector) -> Amount:
    if isinstance(value, Arithmetic):
        first, second = _owned_by(value.first, card), _owned_by(value.second, card)
        return Arithmetic(value.operation, first, second)
    own = isinstance(value, StatOf) and value.word == "its own"
    return StatOf(card, value.stat) if isinstance(value, StatOf) and own else value


def _doubled(game: Vocabulary, target: Selector, stat: str, until: Until = False) -> Effect | None:
    if stat not in game.stats:
        return None
    change = Change(target, one_stat(game, "+X", stat)).lasting(until)
    return where(change, StatOf(IT, stat, "its own"))


def _half_life(
    game: Vocabulary, player: Who | None = None, operation: Operation = "half"
) -> Amount:
    life = game.stats[-1]
    own = StatOf(leader_of(game, player), life) if player else StatOf(IT, REMAINING, "its own")
    return Arithmetic(operation, own)


def _typed(game: Vocabulary, action: Effect, value: Amount, span: Span) -> Effect | None:
    if value == Done("paid"):  # That is what X is anyway.
        return action
    return _where(game, action, value, span)


def _equal(
    game: Vocabulary, action: Effect, span: Span, rounded: Operation | None = None
) -> Effect | None:
    reading = span.parts[0][1]
    if reading.penalty < 1:  # Each way to say it has one, and most actions have none.
        return None
    found = [one for one in reading.walk() if one.name in VALUES]
    if len(found) != 1 or not has_variable(action, EQUAL) or has_variable(action, X):
        return None
    value = found[0].value
    if rounded:
        if not isinstance(value, Arithmetic) or value.operation != "half":
            return None
        value = replace(value, operation=rounded)
    return _where(game, filled(action, EQUAL, X), value, span, found[0].start)


def _for_both(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """In "Draw X cards and heal X wounds, where X is…", X is settled before the first."""
    if not isinstance(second, Where) or not has_variable(first, X):
        return None
    if Done in map(type, descendants(second.value)):
        return None
    if not span.has("_where_x_is"):
        raise Mistake("x.twice", words=span.quoted)
    head, *rest = (first.first, first.second) if isinstance(first, Then) else (first,)
    value = second.value
    if (
        isinstance(head, OnPieces)
        and head.target.nouns
        and isinstance(value, StatOf)
        and value.subject == IT
    ):
        value = replace(value, word=value.word or "its")
    return reduce(followed_by, [*rest, second.effect], Where(head, value))


def _stat_equal(game: Vocabulary, name: str, sign: int = 1) -> tuple[int, ...]:
    return one_stat(game, str(sign * EQUAL), name)


def _each_equal(game: Vocabulary, typed: str) -> tuple[int, ...] | None:
    """As in "+1/+1 equal to its cost"."""
    stats = stats_of(game, typed)
    return tuple([by * EQUAL for by in stats]) if max(map(abs, stats)) == 1 else None


SPEC = NodeSpec(
    node=Where,
    tag="where",
    fields={"effect": Effect, "value": Amount},
    grammar=[
        Rule("_x", en="=X|=Х", ru="=X|=Х|икс"),
        Rule("count", X, en="<_x>", ru="<_x>"),
        Rule("bare_amount", Number(X), en="<_x>", ru="<_x>", borrowed=True),
        Rule("any_bound", Bound(X), en="<_x>", ru="<_x>", borrowed=True),
        Rule(
            "any_bound",
            Bound(X, "less"),
            en="<_x> or (less|lower)|at most <_x>",
            ru="<_x> (или|и) (меньше|менее|ниже)|не (больше|более|выше) <_x>",
            borrowed=True,
        ),
        Rule(
            "any_bound",
            Bound(X, "more"),
            en="<_x> or (more|greater|higher)|at least <_x>",
            ru="<_x> (или|и) (больше|более|выше)|не (меньше|менее|ниже) <_x>",
            borrowed=True,
        ),
        Rule(
            "clause",
            _typed,
            en="<action> <_where_x_is> <value>",
            ru="<action> <_where_x_is> <value>",
            with_span=True,
        ),
        Rule(
            "_where_x_is",
            en="(, where|where|,) <_x> (is [equal to]|equals|=)",
            ru="(, где|где|,) <_x> (- [это]|это|равен|=)",
        ),
        Rule(
            "mode",
            _for_both,
            en="<first:part> <_then> <second:part>",
            ru="<first:part> <_then> <second:part>",
            penalty=-1,
            with_span=True,
        ),
        # "Equal to". parsing/patterns.py lets any verb's amount be an `amount_later`.
        Rule(
            "clause",
            _equal,
            en="<action> [<rounded>]",
            ru="<action> [<rounded>]",
            penalty=-1,
            with_span=True,
        ),
        Rule("amount_later", Number(EQUAL), en="<_:equal>", ru="<_:equal>", penalty=2),
        Rule(
            "_a_number_of",
            en="a (number|amount) of|as (many|much)",
            ru="столько [же]|число|количество",
            borrowed=True,
        ),
        Rule(
            "equal",
            en=["equal to <value>", "as <value:as_many_as>", "as <value>"],
            ru=[
                "[,] [в (количестве|размере) [,]] равный <value> [,]",
                "[,] сколько (<value:as_many_as>|[составляет] <value>) [,]",
                "по <value> [,]",
            ],
            borrowed=True,
        ),
        Rule("amount", Number(EQUAL), en="<_:formula>", ru="<_:formula>", penalty=2),
        Rule(
            "bare_amount",
            Number(EQUAL),
            en=[
                "[a (amount|number) [of <_wounds>|of <_health>]|<_wounds>|<_health>] <_:equal>",
                "<_:bare_value>",
            ],
            ru=["(величину|число|количество|столько) <_:equal>", "<_:bare_value>"],
            penalty=2,
        ),
        Rule("bare_value", en="<value>|<value:range>", ru="<value>|<value:range>", borrowed=True),
        Rule(
            "bonus",
            _stat_equal,
            en="[bonus|extra] <name:STAT> <_:equal>",
            ru="(бонус|прибавку) к <name:STAT> <_:equal>",
            penalty=2,
        ),
        Rule(
            "bonus",
            _each_equal,
            en="<typed:CHANGES> <_:equal>",
            ru="<typed:CHANGES> <_:equal>",
            penalty=2,
        ),
        Rule("life_amount", Number(EQUAL), en="<_:half_life>", ru="<_:half_life>", penalty=2),
        Rule(
            "half_life",
            _half_life,
            en="half [of] (<player:whose>|=its|their|=his|her) <_health> [<operation:rounded>]",
            ru="половину [своего] <_health> [<operation:rounded>]",
            borrowed=True,
        ),
        Rule(
            "excess",
            Done("excess"),
            en="[the|any] (excess|leftover)",
            ru="избыточный|лишний|излишек",
            borrowed=True,
        ),
        Rule("amount", Number(EQUAL), en="<_:excess>", ru="<_:excess>", penalty=2),
        Rule(
            "action",
            lambda game, target: Wound(target, Number(EQUAL)),
            en="<_:excess> [damage] (is dealt|goes) to <target:recipient>",
            ru="<_:excess> [урон] (наносится|переходит) <target:recipient>",
            penalty=2,
        ),
        Rule(
            "clause",
            _doubled,
            en=[
                "double <target:selector> <_of> <stat:measure> [<until>]",
                "double the <stat:measure> of <target:selector> [<until>]",
            ],
            ru="(удвойте|удваивает) <stat:measure> <target:selector> [<until>]",
            borrowed=True,
        ),
        Rule(
            "clause",
            lambda game, stat, until=False: _doubled(game, IT, stat, until),
            en="double (=its|their) <stat:measure> [<until>]",
            ru="(удвойте|удваивает) (=его|=её|=их) <stat:measure> [<until>]",
            borrowed=True,
        ),
    ],
    examples=[
        "Deal X wounds to target creature, where X is the number of creatures you control.",
        "This gets +X/+X until end of turn, where X is the number of enemy creatures.",
        "Close X target creatures, where X is the number of creatures you control.",
    ],
)
