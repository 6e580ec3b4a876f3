"""The ways to say what an effect's X is: "equal to", "as many as", "twice that much"."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, NamedTuple

from kitchentable.cards.language.amount import (
    CHOSEN,
    EQUAL,
    Amount,
    X,
    filled,
    has_variable,
)
from kitchentable.cards.language.effect import (
    Effect,
    OnPieces,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Cards,
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.arithmetic import Arithmetic, Operation
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.number_of import NumberOf, cards_in_hand
from kitchentable.effects.amounts.stat import REMAINING, WOUNDS, StatOf
from kitchentable.effects.verbs.numbers.up_to import with_limit
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.pieces.change import Change, Until, one_stat, stats_of
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.players.draw import Draw

VALUES: Final = ("equal", "formula", "bare_value", "half_life", "excess", "much")
"""The rules that read what an EQUAL stands for."""


class Valued(NamedTuple):
    """An effect that has an X, and what that is."""

    effect: Effect
    value: Amount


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


def where_x_is(
    game: Vocabulary, action: Effect, value: Amount, span: Span, place: int | None = None
) -> Valued | None:
    """`place` is the word at which the value begins, if that is not after all the rest."""
    its: Selector | None = IT
    begun = [one for one in span.parts[0][1].walk() if one.start == span.start]
    subject = next((one.value for one in begun if one.name == "subject"), None)
    target = action.target if isinstance(action, OnPieces) else None
    sets = span.has("owned_stats")
    if subject in (THIS, ATTACHED):
        its = subject
    elif subject and subject.nouns and subject != target:
        raise Mistake("x.whose", words=span.quoted)
    elif target and target.nouns and not Wording(game).leader(target):
        picked = span.first("selector") or span.first("recipient")
        if subject or place is None or (picked and picked.start < place):
            its = None
    elif target in (THIS, ATTACHED) and not span.earlier("noun") and (place is None or sets):
        its = target
    player = action.who if isinstance(action, PlayerVerb) and action.who != "you" else None
    several = player == "everyone" or (player == "opponent" and game.dialect.each_opponent)
    if several and "that player" in descendants(value):
        player = None  # The clause is done for each of them in turn.
    effect = with_limit(action, span) if has_variable(action, CHOSEN) else action
    if effect is None or (its is None and effect is not action and "its" in descendants(value)):
        return None
    return _valued(effect, _meant(value, its, player))


def _valued(effect: Effect, value: Amount) -> Valued:
    """Of an effect on this card or its host, "its own" can mean just one card."""
    if isinstance(effect, OnPieces) and effect.target in (THIS, ATTACHED):
        value = _owned_by(value, effect.target)
    return Valued(effect, value)


def _owned_by(value: Amount, card: Selector) -> Amount:
    if isinstance(value, Arithmetic):
        first, second = _owned_by(value.first, card), _owned_by(value.second, card)
        return Arithmetic(value.operation, first, second)
    own = isinstance(value, StatOf) and value.word == "its own"
    return StatOf(card, value.stat) if isinstance(value, StatOf) and own else value


def _half_life(
    game: Vocabulary, player: Who | None = None, operation: Operation = "half"
) -> Amount:
    life = game.stats[-1]
    own = StatOf(leader_of(game, player), life) if player else StatOf(IT, REMAINING, "its own")
    return Arithmetic(operation, own)


def _typed(game: Vocabulary, action: Effect, value: Amount, span: Span) -> Valued | None:
    if value == Done("paid"):
        return Valued(action, Number(X))  # That is what X is anyway.
    return where_x_is(game, action, value, span)


def _equal(
    game: Vocabulary, action: Effect, span: Span, rounded: Operation | None = None
) -> Valued | None:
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
    return where_x_is(game, filled(action, EQUAL, X), value, span, found[0].start)


def _stat_equal(game: Vocabulary, name: str, sign: int = 1) -> tuple[int, ...]:
    return one_stat(game, str(sign * EQUAL), name)


def _each_equal(game: Vocabulary, typed: str) -> tuple[int, ...] | None:
    """As in "+1/+1 equal to its cost"."""
    stats = stats_of(game, typed)
    return tuple([by * EQUAL for by in stats]) if max(map(abs, stats)) == 1 else None


def _plus(game: Vocabulary, action: Effect, operation: Operation, number: int) -> Valued | None:
    """As in "Draw that many cards plus one"."""
    if not isinstance(action, PlayerVerb | MeasuredPieceVerb) or action.amount != Done():
        return None
    return Valued(replace(action, amount=Number(X)), Arithmetic(operation, Done(), Number(number)))


def _draw_up_to(game: Vocabulary, number: int) -> Valued:
    lacking = Arithmetic("minus", Number(number), NumberOf(cards_in_hand(game, "you")))
    return Valued(Draw("you", Number(X)), lacking)


def _for_each_wound(
    game: Vocabulary, change: Change, card: Selector, span: Span, until: Until = False
) -> Valued | None:
    if max(map(abs, change.stats)) != 1 or change.keywords or change.modifiers:
        return None
    if card == IT and change.target in (THIS, ATTACHED) and span.earlier("noun"):
        return None  # It could be another card.
    scaled = replace(change, stats=tuple([by * X for by in change.stats])).lasting(until)
    return _valued(scaled, StatOf(IT, WOUNDS, "its own") if card == IT else StatOf(card, WOUNDS))


RULES: list[Rule] = [
    Rule(
        "valued",
        _plus,
        en="<action> [,] <operation:plus> <NUMBER>",
        ru="<action> <operation:plus> <NUMBER>",
        borrowed=True,
    ),
    Rule(
        "valued",
        _draw_up_to,
        en="draw [cards] until you have <NUMBER> [cards] [in [your] hand]",
        ru=[
            "возьмите карты [,] пока (у вас|в руке|у вас в руке) не (будет|станет) <NUMBER> [карт]",
            "(доберите|добирайте) [руку|карты] до <NUMBER> [карт] [в руке]",
        ],
        needs=has_decks,
        borrowed=True,
    ),
    Rule(
        "valued",
        _for_each_wound,
        en="<change> for each <_wounds> on <card:known> [<until>]",
        ru="<change> за каждую <_wounds> на <card:known> [<until>]",
        borrowed=True,
        with_span=True,
    ),
    Rule("bonus", _stat_equal, en="<_:much> <name:STAT>", ru="<_:much> [к] <name:STAT>", penalty=2),
    Rule("much", en="<that_much>", ru="<that_much>", borrowed=True),
    Rule(
        "valued",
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
    # "Equal to". parsing/patterns.py lets any verb's amount be an `amount_later`.
    Rule(
        "valued",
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
    Rule("count", EQUAL, en="<_:much>", ru="<_:much>", penalty=4),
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
        ru="<_:excess> [урон] (наносится|(переходит|проходит|идёт) [в|на|по]) <target:recipient>",
        penalty=2,
    ),
]
