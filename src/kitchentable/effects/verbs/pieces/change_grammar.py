"""The ways to say that a card gets something."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language.grammar.damage import about_another, implied
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Duration, Modifier
from kitchentable.cards.language.selectors import THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.modifiers.combat.armed import Armed
from kitchentable.effects.verbs.pieces.change import (
    Change,
    Until,
    bonus_of,
    one_stat,
    stats_of,
    together,
)


def _one_more(
    game: Vocabulary, first: Change, bonus: Keyword | Modifier | tuple[int, ...]
) -> Change:
    return together(game, first, bonus_of(game, bonus))


def _can_not(game: Vocabulary, bonus: Keyword, span: Span) -> Change | None:
    """As in "This can't attack", where that is what a keyword says."""
    return bonus_of(game, bonus) if span.words[0].stem in ("can't", "cannot", "cant") else None


def _change(game: Vocabulary, target: Selector, said: Change, until: Until = False) -> Change:
    arms = game.wielded and target.nouns == (game.leader,) and said.stats[0] > 0
    if arms and Armed() not in said.modifiers:
        said = replace(said, modifiers=(*said.modifiers, Armed()))
    return replace(said, target=target).lasting(until)


def _before_its_condition(span: Span) -> Span:
    """What a condition only counts is no subject: "If you have a weapon, gets +1/+1"."""
    names = ("condition", "_during") if span.sentence.language == "ru" else ("condition",)
    for one in reversed([one for name in names for one in span.sentence.before(name, span.start)]):
        about_a_card = any(part.name == "tested" and part.value != THIS for part in one.walk())
        if span.sentence.language == "ru" and any(part.name == "alive" for part in one.walk()):
            about_a_card = not all(part.value.side for part in one.walk() if part.name == "alive")
        if span.start - one.end <= 1 and not about_a_card:
            return span._replace(start=one.start)
    return span


def _both_for_a_time(
    game: Vocabulary, target: Selector, first: Change, until: Until, second: Change, again: Until
) -> Change | None:
    """As in "gets +1/+1 until end of turn and can't block this turn"."""
    return _change(game, target, together(game, first, second), until) if until == again else None


def _of_this(game: Vocabulary, said: Change, span: Span, until: Until = False) -> Change | None:
    """As "Battlecry: Gain +1/+1" and "Has Dash" are about the card itself."""
    if follows_a_trigger_for_this(span):
        return _change(game, THIS, said, until)
    own, span = span, _before_its_condition(span)
    if span.earlier("predicate") or span.earlier("_give") or set(span.earlier("player")) - {"you"}:
        return None
    of_another = own.begins_with("3per") and span.earlier("noun")
    if of_another and own.follows("и") and not about_another(own):
        meant = implied(game, own)
        return _change(game, meant, said, until) if meant and not meant.nouns else None
    return (
        None
        if of_another and THIS not in span.earlier("subject")[:1]
        else _change(game, THIS, said, until)
    )


def _bare(game: Vocabulary, said: Change, span: Span, until: Until = False) -> Change | None:
    """As "+1 strike for each other creature" is, where nothing comes before it."""
    opens = span.words[0].starts_line or span.follows(":")
    return said.lasting(until) if opens and any(said.stats) else None


def _maximum(game: Vocabulary, whose: Who, number: int, sign: int, until: Until = False) -> Change:
    stats = (0,) * (len(game.stats) - 1) + (sign * number,)
    return Change(leader_of(game, whose), stats).lasting(until)


def _with_no_verb(
    game: Vocabulary, target: Selector, said: Change, until: Until = False
) -> Change | None:
    """As in "все твои звери +1/+1" and "+2 к атаке герою"."""
    return _change(game, target, said, until) if any(said.stats) else None


def _for_the_leader(game: Vocabulary, said: Change) -> Change | None:
    """In "+2 к атаке героя", the hero is the player's own."""
    is_a_boon = min(said.stats) >= 0 and any(said.stats)
    return _change(game, game.leader_of("friendly"), said) if is_a_boon else None


def _bare_in_russian(
    game: Vocabulary, said: Change, span: Span, until: Until = False
) -> Change | None:
    """As in "при атаке +2 к силе" and "если у вас нет карт, то +1/+1"."""
    if not any(said.stats) or span.earlier("action") or span.follows("и", "но"):
        return None
    if not follows_a_trigger_for_this(span) and (span.earlier("trigger") or span.earlier("it")):
        return None
    return _of_this(game, said, span, until)


SPEC = NodeSpec(
    node=Change,
    tag="change",
    fields={
        "target": Selector,
        "stats": Stats,
        "keywords": tuple[Keyword, ...],
        "temporary": bool,
        "modifiers": Default(tuple[Modifier, ...], ()),
        "until": Default(Duration | None, None),
    },
    grammar=[
        Rule("action", en="<change>", ru="<change>"),
        Rule(
            "change",
            _change,
            en=[
                "<target:subject> <said:predicates> [<until>]",
                "<until> , <target:subject> <said:predicates>",
                "<_give> <target:selector> <said:bonuses> [<until>]",
                "<_give> <said:bonuses> to <target:selector> [<until>]",
            ],
            ru=[
                "<target:subject> <said:predicates> [<until>]",
                "<until> [,] <target:subject> <said:predicates>",
                "<_give> <target:recipient> <said:bonuses> [<until>]",
                "<_give> <said:bonuses> <target:recipient> [<until>]",
                "<_give> <target:recipient> <until> <said:bonuses>",
                "<target:subject> <until> <said:predicates>",
            ],
        ),
        Rule(
            "change",
            lambda game, command, until=False: command.lasting(until),
            en=["<command> [<until>]", "<until> , <command>"],
            ru=["<command> [<until>]", "<until> [,] <command>"],
            borrowed=True,
        ),
        Rule(
            "change",
            _bare,
            en="<said:bonuses> [<until>]",
            ru="<said:bonuses> [<until>]",
            penalty=3,
            with_span=True,
        ),
        Rule(
            "change",
            _both_for_a_time,
            en="<target:subject> <first:predicates> <until> <_and> "
            "<second:predicates> <again:until>",
            ru="<target:subject> <first:predicates> <until> и <second:predicates> <again:until>",
            borrowed=True,
            penalty=1,
        ),
        Rule("_give", en="give|grant", ru="дайте|даёт|добавьте", borrowed=True),
        Rule(
            "change",
            _of_this,
            en="<said:predicates> [<until>]",
            ru="<said:predicates> [<until>]",
            penalty=2,
            with_span=True,
        ),
        Rule(
            "change",
            _maximum,
            en="<whose> maximum HP is <NUMBER> <sign:higher> [<until>]",
            needs=lambda game: game.has_a_maximum,
        ),
        Rule("higher", 1, en="higher"),
        Rule("higher", -1, en="lower"),
        Rule("predicates", en="<predicate>", ru="<predicate>"),
        Rule(
            "predicates",
            together,
            en="<first:predicates> (<_and>|,|[,] but) <second:predicate>",
            ru="<first:predicates> (и|,|[,] но) <second:predicate>",
        ),
        Rule("predicate", en="<_get> <bonuses>", ru="<_get> <bonuses>"),
        Rule("predicate", bonus_of, en="<bonus:modifier>", ru="<bonus:modifier>"),
        Rule("predicate", _can_not, en="<bonus:keyword>", borrowed=True, with_span=True),
        Rule("bonuses", bonus_of, en="<bonus>", ru="<bonus>"),
        Rule(
            "bonuses",
            _one_more,
            en="<first:bonuses> (,|<_and>|and <_get>|[,] but|/) <bonus>",
            ru="<first:bonuses> (,|и|[,] но|/) <bonus>",
        ),
        Rule(
            "bonus",
            en="([a] (additional|extra)|a further|another|a) <bonus:stat_bonus> [bonus]",
            ru="(дополнительно|дополнительные|ещё|=по) <bonus:stat_bonus>",
            borrowed=True,
        ),
        Rule(
            "stat_bonus",
            lambda game, bonus: bonus if type(bonus) is tuple else None,
            en="<bonus>",
            ru="<bonus>",
            borrowed=True,
        ),
        Rule("bonus", en="<keyword>", ru="<keyword>"),
        Rule("bonus", stats_of, en="<typed:CHANGES>", ru="<typed:CHANGES>"),
        Rule(
            "bonus",
            one_stat,
            en="<by:SIGNED> [to [its|their]] <name:STAT>",
            ru="<by:SIGNED> [к] <name:STAT>",
        ),
        Rule(
            "bonus",
            lambda game, by: one_stat(game, by, game.stats[-1]),
            ru="<by:SIGNED> к наибольшему здоровью",
        ),
        Rule(
            "until",
            True,
            en="until [the] end of [the|this] turn|[for] this turn",
            ru="до конца [этого] хода|(в|на) этом ходу",
        ),
        Rule("until", en="<duration>", ru="<duration>"),
        Rule(
            "change",
            _with_no_verb,
            ru=[
                "<target:subject> [-|:] <said:bonuses> [<until>]",
                "у <target:genitive> <said:bonuses> [<until>]",
                "<said:bonuses> (<target:recipient/datv>|[у|для] <target:genitive>) [<until>]",
                "<target:recipient/datv> <said:bonuses> [<until>]",
            ],
            penalty=3,
        ),
        Rule("action", ru="<elliptical>", borrowed=True),
        Rule(
            "change",
            lambda game, elliptical: elliptical if isinstance(elliptical, Change) else None,
            ru="<elliptical>",
            borrowed=True,
        ),
        Rule(
            "elliptical", _bare_in_russian, ru="<said:bonuses> [<until>]", penalty=4, with_span=True
        ),
        Rule(
            "elliptical",
            _bare_in_russian,
            ru="у (=него|=неё) <said:bonuses> [<until>]",
            penalty=2,
            with_span=True,
        ),
        Rule(
            "change",
            _for_the_leader,
            ru=["<_:LEADER> [получает] <said:bonuses>", "<said:bonuses> <_:LEADER>"],
            needs=lambda game: game.wielded,
            borrowed=True,
        ),
        Rule(
            "change",
            _change,
            ru="<_do_boost> <target:selector> на <said:bonuses> [<until>]",
            borrowed=True,
        ),
        Rule("_do_boost", ru="усильте", borrowed=True),
        Rule(
            "bonus",
            lambda game, one, other: stats_of(game, f"{one}/{other}"),
            ru="<one:SIGNED> <other:SIGNED>",
            borrowed=True,
        ),
    ],
    examples=[
        "Target creature gets +1/+1 and Dash.",
        "Until end of turn, this gets +1 strike.",
        "Give a creature +1/+1 this turn.",
        "Gain +1/+1 until your next turn.",
        'This gets +1/+1 and gains "Close: Open this".',
        "This can't be blocked.",
        "Your maximum HP is 2 higher.",
        "Your opponent's maximum HP is 2 lower.",
        "Ваш командир получает +2 к наибольшему здоровью.",
    ],
)
