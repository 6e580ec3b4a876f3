"""The moments of an attack: "при сильном ударе", "при нападении", "если атакован" (B34)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.grammar.deeds import joined
from kitchentable.cards.language.grammar.groups import FLYING, Described, group
from kitchentable.cards.language.grammar.limits import Limit, limited
from kitchentable.cards.language.grammar.parties import trigger_before
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import THIS, Bound, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, kinds_of
from kitchentable.cards.language.timing.trigger import OTHER, Trigger
from kitchentable.cards.language.timing.wording import ATTACK_GROUPS
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.attacks.sorts import ANY_ATTACK, SIMPLE_STRIKE
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.turn import Turn
from kitchentable.effects.durations.event import END_OF_COMBAT, UntilEvent
from kitchentable.effects.durations.throughout import Throughout
from kitchentable.effects.filters.attacks.rolled import JustRolled
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.graves.marked import Marked
from kitchentable.effects.modifiers.attacks.adjustment import Adjustment
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.pieces.change import Change, bonus_of
from kitchentable.effects.verbs.time.delay import Delay

PASSIVE: Final = {t.SUCCEEDS: t.SUFFERS, t.DECLARES: t.AIMED_AT}


def _on(
    event: str,
    game: Vocabulary,
    sort: Sort = ANY_ATTACK,
    by: Selector | None = None,
    other: Selector | None = None,
    nth: int = 0,
) -> Trigger | None:
    """With no attacker named it is this card, unless the attack is on this card's own side."""
    if not kinds_of(sort) <= attacks.ATTACKS:
        return None
    is_friendly = other and other.side == "friendly"
    if is_friendly and not by and event == t.SUCCEEDS and sort == SIMPLE_STRIKE:
        return None  # A card may be meant to strike its own side.
    if other and (other == THIS or (other.side == "friendly" and by != THIS)):
        passive = PASSIVE.get(event)
        return Trigger(passive, other, by, sort, nth=nth) if passive else None
    is_near_this = other and (
        other.adjacent or any(type(f) is Placed and f.card for f in other.filters)
    )
    if is_near_this and not by and kinds_of(sort) != attacks.SIMPLE_STRIKES:
        return None
    return Trigger(event, by or THIS, other, sort, nth=nth)


def _miss(game: Vocabulary, by: Selector = THIS, attacking: bool = False) -> Trigger:
    """One that meets a strike and deals no blow has missed too."""
    missed = Trigger(t.MISSES, by)
    return missed if attacking else joined(missed, Trigger(t.FAILS_TO_ANSWER, by))


def _or_miss(game: Vocabulary, first: Trigger, attacking: bool = False) -> Trigger | None:
    is_plain = first.event == t.SUCCEEDS and not (first.nth or first.other)
    return joined(first, _miss(game, first.subject, attacking)) if is_plain else None


def _attacked(
    game: Vocabulary, watched: Selector = THIS, sort: Sort = ANY_ATTACK, by: Selector | None = None
) -> Trigger:
    return Trigger(t.AIMED_AT, watched, by, sort)


def _wounded(
    game: Vocabulary, kind: str, watched: Selector = THIS, by: Selector | None = None
) -> Trigger:
    return Trigger(t.WOUNDED, watched, by, kind)


def _bloodthirst(game: Vocabulary, said: Change) -> t.Triggered:
    """B48."""
    prey = group(game, Described((Selector("each", game.summoned),), (Marked("halved"),)))
    trigger = Trigger(t.DECLARES, THIS, replace(prey, pick="all"), ANY_ATTACK)
    return t.Triggered(trigger, (said.lasting(True),), times=1)


def _to_this_attack(game: Vocabulary, span: Span, signed: str, sort: Sort) -> Change | None:
    occasions = [(one.event, one.subject) for one in span.earlier("trigger")]
    if (t.DECLARES, THIS) not in occasions or span.earlier("pick") or "X" in signed:
        return None
    more = Adjustment("plus", sort, number=int(signed), once=True)
    return bonus_of(game, more).lasting(UntilEvent(END_OF_COMBAT))


def _flyers(game: Vocabulary) -> Selector:
    return group(game, Described((Selector("each", game.summoned, keywords=(FLYING,)),)))


def _of_any_strike(game: Vocabulary, span: Span) -> None:
    """It would be taken for the simple strike alone."""
    raise Mistake("text.unread_from", words=span.quoted)


def _rage(game: Vocabulary, number: int) -> Trigger:
    low = having(game, THIS, JustRolled(Bound(number, "less")))
    return Trigger(t.ROLLS, THIS, damage=ANY_ATTACK, during="friendly", condition=low)


def _the_other(game: Vocabulary, span: Span) -> Selector | None:
    """In "при ударе по существу оно получает…", that is the creature."""
    trigger = trigger_before(span)
    is_named = trigger and trigger.subject == THIS and trigger.other and trigger.other.nouns
    return OTHER if is_named else None


def _its_next_start(game: Vocabulary, span: Span) -> Throughout | None:
    """A card opens at no other time in a turn."""
    return Throughout("its controller's") if span.follows("открывается", "открываются") else None


def _its_own_turn(game: Vocabulary, span: Span) -> str | None:
    """After a verb with a subject, the turn is that card's."""
    before = {word.text.casefold() for word in span.sentence.words[: span.start]}
    return "its controller's" if before & {"получает", "получают", "теряет", "теряют"} else None


def _blocks(
    game: Vocabulary,
    sort: Sort,
    limit: Limit,
    times: int = 1,
    may: bool = False,
    by: Selector | None = None,
) -> t.Ability:
    """`limit` says in what time the first so many are blocked, unless it is a matter of choice."""
    block = AlterBlow(THIS, "block", sort, True)
    if not may:
        limit = replace(limit, times=limit.times and times, per_game=limit.per_game and times)
    trigger = Trigger(t.THREATENED, THIS, by, sort)
    return limited(t.Triggered(trigger, (May(block) if may else block,)), limit)


def _in_a_turn_of(game: Vocabulary, turn: Turn, times: int = 1) -> Limit:
    return Limit(times, only=(turn,))


BY = "[<by:attacker>]"
AT = "[(по|на) <other:watched>]"
RULES = [
    Rule("attacker", ru="<watched/gent>", penalty=1),
    Rule("first_each_turn", ru="<nth> за ход"),
    Rule(
        "landing",
        partial(_on, t.SUCCEEDS),
        ru=[
            f"при [<nth:first_each_turn>] <sort> {BY} [по <other:watched>]",
            "при <nth> [своём] <sort> за ход",
        ],
    ),
    Rule("opening", ru="<landing>"),
    Rule("opening", _or_miss, ru="<first:landing> или промахе [<attacking:in_attack>]"),
    Rule("in_attack", True, ru="в нападении"),
    Rule(
        "opening",
        _miss,
        ru=f"при промахе [<attacking:in_attack>] [{{strike}}] {BY} [{{strike}}] "
        "[<attacking:in_attack>]",
    ),
    Rule(
        "opening",
        partial(_on, t.DECLARES),
        ru=[
            f"при [<nth:first_each_turn>] нападении [<sort>] {BY} {AT}",
            "при <nth> [своём] нападении [<sort>] за ход",
            f"при объявлении <sort> {BY} {AT}",
            "когда [<by:watched>] (=атакует|=нападает) [<sort>] [[по|на] <other:watched>]",
        ],
    ),
    Rule(
        "opening",
        partial(_on, t.COMPLETES),
        ru=f"после (нападения [<sort>]|<sort>) {BY}",
        penalty=1,
    ),
    Rule("opening", _attacked, ru="(если|когда) [<watched>] атакован [<sort> [<by:attacker>]]"),
    Rule("subject", _the_other, ru="=оно", with_span=True, penalty=-1),
    Rule("duration", _its_next_start, ru="в начале (=своего|=его) следующего хода", with_span=True),
    Rule("next_turn", _its_own_turn, ru="=своего следующего хода", with_span=True, penalty=-1),
    Rule("term", Done(), ru="(значение|величина) =этого <_:sort>"),
    Rule("how_often", _in_a_turn_of, ru="[<_at_most>] <times> (за|в) <turn:turn_of>"),
    Rule("once_in", _in_a_turn_of, ru="(за|в) <turn:turn_of>"),
    Rule("once_in", Limit(1), ru="за ход"),
    Rule("once_in", Limit(per_game=1), ru="за бой"),
    Rule(
        "sentence",
        _blocks,
        ru=f"=блокирует первый [<times:NUMBER>] <sort> {BY} по себе <limit:once_in>",
    ),
    Rule(
        "sentence",
        partial(_blocks, may=True),
        ru=r"может =блокировать <sort> по себе \( <limit:how_often> \)",
    ),
    Rule(
        "opening",
        lambda game, kind, watched=THIS, by=None: Trigger(t.DIES, watched, by, kind),
        ru=f"при гибели [<watched/gent>] от <kind:wounding> {BY}",
    ),
    Rule("sentence", _bloodthirst, ru="=кровожадность : <said:bonuses>"),
    Rule(
        "change",
        _to_this_attack,
        ru="(=получить|=получает) <SIGNED> к (=этому|=этой) <sort>",
        with_span=True,
    ),
    Rule("opening", _rage, ru="бешенство <NUMBER>", penalty=-2),
    Rule("wounding", damage.ANY_ATTACK, ru="(=атаки|=атак)"),
    *(Rule("wounding", kind, ru=f"{word} (=атаки|=атак)") for kind, word in ATTACK_GROUPS.items()),
    Rule("wounding", damage.STRIKE, ru="{strike}"),
    Rule("wounding", damage.SHOT, ru="выстрела"),
    Rule(
        "happening", _wounded, ru=f"[<watched>] =получает =раны от <kind:wounding> {BY}", penalty=-1
    ),
    Rule("damage", _of_any_strike, ru="<_wounds> от удара", with_span=True, penalty=-1),
    Rule("mode", Delay, ru="<trigger:moment_ahead> - <effect:mode>"),
    Rule("watched", lambda game: replace(_flyers(game), pick="all"), ru="=летающему", penalty=2),
    Rule("how", damage.STRIKE, ru="{strike}"),
]
