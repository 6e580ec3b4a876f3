"""Naming the stats of a card: "its strike and life", "the strike of target creature"."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.grammar.groups import Described, group
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import picked
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.verbs.pieces.change import Change, stats_of


class OwnedStats(NamedTuple):
    """As in "target creature's strike and life"."""

    target: Selector
    names: tuple[str, ...]
    base: bool = False


def creatures(game: Vocabulary) -> frozenset[str]:
    return game.living() - {game.leader}


def stats_in_russian(say: RussianWording, names: list[str]) -> str:
    strengths = say.vocabulary.strengths
    return listed([say.words["stats"][n][0] + " удар" * (n in strengths) for n in names], "и")


def meant_by(game: Vocabulary, name: str) -> tuple[str, ...]:
    """The stats that a word stands for."""
    return game.strengths if name == STRIKE and game.strengths else (name,)


def _names(game: Vocabulary, stat: str, names: tuple[str, ...] = ()) -> tuple[str, ...] | None:
    said = {one for name in names for one in meant_by(game, name)}
    return None if stat == "cost" or said.intersection(meant_by(game, stat)) else (*names, stat)


def strike_and_life(game: Vocabulary) -> tuple[str, ...]:
    return game.dialect.pair or (STRIKE, game.stats[-1])


def _genitive(game: Vocabulary, described: Described, span: Span, one: bool) -> Selector:
    cards = group(game, described)
    if one and not (cards.nouns == (game.leader,) and (cards.side or cards.player)):
        return picked(game, span, described)
    return replace(cards, pick="all")


def _shifted(game: Vocabulary, sign: int, owned: OwnedStats, by: Amount) -> Change | None:
    if owned.base or not isinstance(by, Number):
        return None
    named = [stat for name in owned.names for stat in meant_by(game, name)]
    return Change(owned.target, tuple([sign * by.value * (s in named) for s in game.stats]))


def _loses(game: Vocabulary, by: Amount, stat: str, span: Span) -> Change | None:
    """To lose life or health is to take wounds."""
    word = span.words[-1].text.casefold()
    if stat == game.stats[-1] and word not in ("en", "вн", "toughness", "endurance"):
        return None
    return None if stat == "cost" else _shifted(game, -1, OwnedStats(THIS, (stat,)), by)


def _to_all(game: Vocabulary, by: str) -> tuple[int, ...]:
    if game.strengths:
        raise Mistake("change.strike_and_life", numbers=by)
    return stats_of(game, "/".join([by] * len(game.stats)))


RULES = [
    Rule(
        "stat_names",
        _names,
        en="[<names:stat_names> (,|<_and>)] <STAT>",
        ru="[<names:stat_names> (,|и)] <STAT> [удар]",
    ),
    Rule("stat_names", strike_and_life, en="stats", ru="характеристики|показатели", borrowed=True),
    Rule(
        "owned_stats",
        OwnedStats,
        en=[
            "<target:selector> <_of> [<base>] <names:stat_names>",
            "<target:its_stats> [<base>] <names:stat_names>",
            "[the] [<base>] <names:stat_names> of <target:selector>",
        ],
        ru=[
            "[<base>] <names:stat_names> [у] <target:genitive>",
            "<target:its_stats> [<base>] <names:stat_names>",
        ],
        borrowed=True,
    ),
    Rule("its_stats", IT, en="=its|=his|her|their", ru="=его|=её|=их", borrowed=True),
    Rule("its_stats", THIS, ru="=свою|=своё|=свой|=свои", borrowed=True),
    # "Существа" alone is one creature here, though as an object it would be all of them.
    Rule("genitive", ru="<known>|<chosen>", borrowed=True),
    Rule(
        "genitive",
        lambda game, described, span: _genitive(game, described, span, span.agrees("sing")),
        ru="<described/gent>",
        penalty=1,
        with_span=True,
    ),
    # Other words for a change by some number.
    Rule(
        "command",
        lambda game, **parts: _shifted(game, -1, **parts),
        en="<_do_lower> <owned:owned_stats> by <by:bare_amount>",
        ru="<_do_lower> <owned:owned_stats> на <by:bare_amount>",
        borrowed=True,
    ),
    Rule(
        "command",
        lambda game, **parts: _shifted(game, 1, **parts),
        en="<_do_raise> <owned:owned_stats> by <by:bare_amount>",
        ru="<_do_raise> <owned:owned_stats> на <by:bare_amount>",
        borrowed=True,
    ),
    Rule(
        "command",
        _shifted,
        en="<owned:owned_stats> <sign:shifts> by <by:bare_amount>",
        ru="<owned:owned_stats> <sign:shifts> на <by:bare_amount>",
        borrowed=True,
    ),
    Rule(
        "_do_lower",
        en="reduce|lower|decrease",
        ru="уменьшите|уменьшает|снизьте|снижает|понизьте|понижает",
        borrowed=True,
    ),
    Rule(
        "_do_raise",
        en="increase|raise|boost",
        ru="увеличьте|увеличивает|повысьте|повышает",
        borrowed=True,
    ),
    Rule(
        "shifts",
        -1,
        en="is (reduced|lowered|decreased)|decreases|drops",
        ru="уменьшается|снижается|уменьшена|снижена",
        borrowed=True,
    ),
    Rule(
        "shifts",
        1,
        en="is (increased|raised)|increases|rises",
        ru="увеличивается|повышается|увеличена|повышена",
        borrowed=True,
    ),
    Rule(
        "predicate",
        _loses,
        en="loses <by:bare_amount> <STAT>",
        ru="теряет <by:bare_amount> [ед] <STAT>",
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "bonus",
        _to_all,
        en="<by:SIGNED> [to] (all|each) [its|their] stats",
        ru="<by:SIGNED> (к|ко) всем (характеристикам|показателям|параметрам)",
        borrowed=True,
    ),
]
