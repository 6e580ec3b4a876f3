"""Double target creature's life, or swap its strike and life. Life is what it has left."""

from __future__ import annotations

from dataclasses import dataclass, replace
from operator import add

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, said_of
from kitchentable.effects.verbs.stat_words import OwnedStats, creatures, meant_by, stats_in_russian


@dataclass(frozen=True)
class Rescales(Modifier):
    stats: tuple[int, ...]
    """1 for each that it is about."""
    swaps: bool = False
    by: tuple[int, ...] = ()
    """What that added to each, as it began."""

    def english(self, say: Wording, plural: bool) -> str:
        names = listed([say.term(name) for name in self._names(say.vocabulary)], "and")
        done = "swapped" if self.swaps else "doubled"
        return f"{'have their' if plural else 'has its'} {names} {done}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        ending = "ют" if plural else "ет"
        verb = f"меня{ending} местами" if self.swaps else f"удваива{ending}"
        return f"{verb} {stats_in_russian(say, self._names(say.vocabulary))}"

    def check(self, checker: Checker, words: str) -> None:
        """Any creature has them."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    @property
    def hinders(self) -> bool:
        return self.swaps

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ()

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        now = [*piece.stats[:-1], piece.health]
        new = [max(number, 0) * (1 + named) for number, named in zip(now, self.stats, strict=True)]
        places = [place for place, named in enumerate(self.stats) if named]
        if self.swaps:
            new[places[0]], new[places[1]] = max(now[places[1]], 0), max(now[places[0]], 0)
        by = [min(new[n], MOST_AMOUNT) - now[n] if n in places else 0 for n in range(len(now))]
        return replace(self, by=tuple(by))

    def override(self, piece: Piece) -> None:
        piece.stats = tuple(map(add, piece.stats, self.by))

    def _names(self, game: Vocabulary) -> list[str]:
        names = [stat for stat, named in zip(game.stats, self.stats, strict=True) if named]
        if game.strengths and set(game.strengths) <= set(names):
            return [STRIKE, *names[len(game.strengths) :]]
        return names


def _build(game: Vocabulary, names: tuple[str, ...], swaps: bool = False) -> Rescales:
    named = [stat for name in names for stat in meant_by(game, name)]
    if swaps and len(named) != 2:
        one, other = (game.term(game.stats[place]) for place in (0, -1))
        raise Mistake("swap.two_stats", example=f"swap its {one} and {other}")
    return Rescales(tuple([int(stat in named) for stat in game.stats]), swaps)


def _of_owned(game: Vocabulary, owned: OwnedStats, swaps: bool = False) -> Change | None:
    return None if owned.base else said_of(game, owned.target, _build(game, owned.names, swaps))


SPEC = NodeSpec(
    node=Rescales,
    tag="rescales",
    fields={"stats": Stats, "swaps": bool, "by": tuple[int, ...]},
    grammar=[
        Rule(
            "modifier",
            _build,
            en="has (its|their) <names:stat_names> doubled",
            ru="удваивает <names:stat_names>",
        ),
        Rule(
            "modifier",
            lambda game, names: _build(game, names, swaps=True),
            en="has (its|their) <names:stat_names> swapped",
            ru="меняет местами <names:stat_names>",
        ),
        Rule(
            "command",
            _of_owned,
            en=["<_do_double> <owned:owned_stats>", "<owned:owned_stats> is doubled"],
            ru=["<_do_double> <owned:owned_stats>", "<owned:owned_stats> удваивается"],
            borrowed=True,
        ),
        Rule(
            "command",
            lambda game, owned: _of_owned(game, owned, swaps=True),
            en=["<_do_swap> <owned:owned_stats>", "<owned:owned_stats> is (swapped|switched)"],
            ru=[
                "<_do_swap> местами <owned:owned_stats>",
                "<_do_swap> <owned:owned_stats> местами",
                "<owned:owned_stats> меняются местами",
            ],
            borrowed=True,
        ),
        Rule("_do_double", en="double", ru="удвойте|удваивает", borrowed=True),
        Rule("_do_swap", en="swap|switch|exchange", ru="поменяйте|меняет", borrowed=True),
    ],
    examples=["Double target creature's life.", "Swap the strike and life of target creature."],
)
