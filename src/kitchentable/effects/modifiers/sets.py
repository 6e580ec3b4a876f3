"""Set target creature's strike to 1. This has base strike and life 3/3."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import EQUAL, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import REFRESH_NEVER, Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import stat_words
from kitchentable.effects.verbs.pieces.change import Change, said_of, stats_of
from kitchentable.effects.verbs.stat_words import (
    OwnedStats,
    creatures,
    meant_by,
    stats_in_russian,
    strike_and_life,
)


@dataclass(frozen=True)
class SetsStats(Modifier):
    stats: tuple[int | None, ...]
    """None for each that it leaves alone."""
    base: bool = False
    """They stand for the printed ones, whenever it is said. In a static ability they always do."""
    over: bool = False
    """It has begun, and replaces what earlier changes had come to."""
    counted: tuple[int, ...] = ()
    """What counters added then. Any that come or go later still count."""

    @staticmethod
    def of_size(game: Vocabulary, size: str, base: bool = False) -> SetsStats:
        said = stats_of(game, "/".join(["1"] * len(size.split("/"))))
        numbers = zip(stats_of(game, size), said, strict=True)
        return SetsStats(tuple([number if named else None for number, named in numbers]), base)

    def english(self, say: Wording, plural: bool) -> str:
        named = self._named(say.vocabulary)
        names = listed([say.term(name) for name in named], "and")
        numbers = "/".join(map(str, named.values()))
        if self.base:
            return f"{'have' if plural else 'has'} base {names} {numbers}"
        return f"{'have their' if plural else 'has its'} {names} set to {numbers}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        named = self._named(say.vocabulary)
        words = f"{stats_in_russian(say, list(named))} {'/'.join(map(str, named.values()))}"
        return f"{'без учёта бонусов ' * self.base}{'имеют' if plural else 'имеет'} {words}"

    def check(self, checker: Checker, words: str) -> None:
        """Any number will do: a life of 0 kills."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    @property
    def hinders(self) -> bool:
        return all(number is None or number <= 1 for number in self.stats)

    @property
    def refresh_level(self) -> int:
        return REFRESH_NEVER

    @property
    def overrides(self) -> bool:
        return True

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        if self.stats[-1] is not None and not self.base:
            piece.wounds, state.stale = 0, True
        return replace(self, over=not self.base, counted=_from_counters(piece))

    def base_stats(self, stats: tuple[int, ...]) -> tuple[int, ...]:
        pairs = zip(stats, self.stats, strict=True)
        return stats if self.over else tuple([old if new is None else new for old, new in pairs])

    def override(self, piece: Piece) -> None:
        if self.over:
            parts = zip(piece.stats, self.stats, _from_counters(piece), self.counted, strict=True)
            piece.stats = tuple(
                [old if new is None else new + now - then for old, new, now, then in parts]
            )

    def _named(self, game: Vocabulary) -> dict[str, int]:
        pairs = zip(game.stats, self.stats, strict=True)
        named = {stat: number for stat, number in pairs if number is not None}
        if len({named.get(strength) for strength in game.strengths} - {None}) == 1 and all(
            strength in named for strength in game.strengths
        ):
            others = {stat: n for stat, n in named.items() if stat not in game.strengths}
            return {STRIKE: named[game.strengths[0]], **others}
        return named


def _from_counters(piece: Piece) -> tuple[int, ...]:
    stacks = [stack for stack in piece.counters if stack.counter.stats]
    places = range(len(piece.stats))
    return tuple([sum([one.counter.stats[n] * one.number for one in stacks]) for n in places])


def _set(
    game: Vocabulary, names: tuple[str, ...], to: str | Amount, base: bool = False
) -> SetsStats | None:
    if isinstance(to, Number):
        to = "/".join([str(to.value)] * len(names))
    if not isinstance(to, str):
        return None
    if len(to.split("/")) != len(names):
        return SetsStats.of_size(game, to, base) if names == strike_and_life(game) else None
    numbers = [stats_of(game, f"{one}/0")[0] for one in to.split("/")]  # It may be an X.
    pairs = zip(names, numbers, strict=True)
    named = {stat: number for name, number in pairs for stat in meant_by(game, name)}
    return SetsStats(tuple([named.get(stat) for stat in game.stats]), base)


def _set_owned(game: Vocabulary, owned: OwnedStats, to: str | Amount) -> Change | None:
    modifier = _set(game, owned.names, to, owned.base)
    return said_of(game, owned.target, modifier) if modifier else None


SPEC = NodeSpec(
    node=SetsStats,
    tag="sets stats",
    fields={
        "stats": tuple[int | None, ...],
        "base": bool,
        "over": bool,
        "counted": tuple[int, ...],
    },
    grammar=[
        Rule(
            "modifier",
            _set,
            en=[
                "has (its|their) <names:stat_names> set to <to:new_stats>",
                "has <base> <names:stat_names> [of] [each] <to:new_stats>",
            ],
            ru=[
                "[<base>] имеет <names:stat_names> <to:new_stats>",
                "имеет <base> <names:stat_names> <to:new_stats>",
            ],
        ),
        # It goes before a bonus of that size.
        Rule(
            "modifier",
            lambda game, names: _set(game, names, Number(EQUAL)),
            en="=has <names:stat_names> [each] <_:equal>",
            penalty=1,
        ),
        Rule("base", True, en="base", ru=["без учёта бонусов", "базовый|исходный"]),
        Rule("new_stats", en="<SIZE>|<bare_amount>", ru="<SIZE>|[равный] <bare_amount>"),
        Rule(
            "command",
            _set_owned,
            en="<_do_set> <owned:owned_stats> [to [be]|at] <to:new_stats>",
            ru="<_do_set> <owned:owned_stats> [на|в|до] <to:new_stats>",
            borrowed=True,
        ),
        Rule(
            "_do_set",
            en="set|change|make",
            ru="установите|устанавливает|сделайте|делает",
            borrowed=True,
        ),
        Rule(
            "command",
            _set_owned,
            en=[
                "<owned:owned_stats> <_do_become> <to:new_stats>",
                "<_do_lower> <owned:owned_stats> to <to:new_stats>",
            ],
            ru=[
                "<owned:owned_stats> <_do_become> <to:new_stats>",
                "<_do_lower> <owned:owned_stats> до <to:new_stats>",
            ],
            borrowed=True,
        ),
        Rule(
            "_do_become",
            en="becomes|is (set|reduced) to|drops to",
            ru="становится|станет|(падает|снижается) до",
            borrowed=True,
        ),
        Rule(
            "command",
            _set_owned,
            en="<owned:owned_stats> is [each|always] <to:new_stats>",
            ru="<owned:owned_stats> [всегда] [-] <to:new_stats>",
            borrowed=True,
        ),
        *stat_words.RULES,
    ],
    examples=[
        "Set target creature's strike to 0.",
        "This has base strike and life 7/7 until end of turn.",
    ],
)
