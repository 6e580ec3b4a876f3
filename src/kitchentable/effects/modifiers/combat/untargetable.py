"""This can't be targeted by enemy spells or abilities."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias, get_args

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import SHOT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.restriction import Restriction
from kitchentable.effects.modifiers.combat.words import can
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, bonus_of

Means: TypeAlias = Literal["spell", "ability", "hero power", "shot", "throw", "discharge"]
MEANS: tuple[Means, ...] = get_args(Means)
MISSILES: tuple[Means, ...] = ("shot", "throw", "discharge")
WORDS = {
    "spell": ("spells", "заклинаний"),
    "drug": ("drugs", "препаратов"),
    "ability": ("abilities", "способностей"),
    "hero power": ("hero powers", "сил героя"),
    "shot": ("shots", "выстрелов"),
    "throw": ("throws", "метаний"),
    "discharge": ("discharges", "разрядов"),
}


@dataclass(frozen=True)
class Untargetable(RuleChange):
    means: tuple[Means, ...]
    enemy: bool = False
    """Only those of the opponents of whoever's text this is."""

    def english(self, say: Wording, plural: bool) -> str:
        means = listed([WORDS[say.term(one)][0] for one in self.means], "or")
        return f"can't be targeted by {'enemy ' * self.enemy}{means}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        means = listed([WORDS[say.term(one)][1] for one in self.means], "и")
        return f"не {can(plural)} быть целью {'вражеских ' * self.enemy}{means}"

    def check(self, checker: Checker, words: str) -> None:
        """Any card in play can be a target."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["closed"] | vocabulary.living()

    @property
    def hinders(self) -> bool:
        return False

    def says(self, rule: str) -> bool:
        return any(rule == f"can't be targeted by {one}" for one in self.means)

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        """The other card is that which is aiming."""
        return not self.enemy or (other is not None and other.seat != context.seat)


class Listed(NamedTuple):
    means: tuple[Means, ...]
    enemy: bool = False
    """It is said before the first, and so of them all."""


def _first(game: Vocabulary, one: Means, enemy: bool = False) -> Listed:
    return Listed((one,), enemy)


def _one_more(game: Vocabulary, first: Listed, one: Means, enemy: bool = False) -> Listed | None:
    if enemy and not first.enemy:
        return None
    return Listed(tuple([m for m in MEANS if m == one or m in first.means]), first.enemy)


def _by(game: Vocabulary, means: Listed, enemy: bool = False) -> Untargetable:
    return Untargetable(means.means, enemy or means.enemy)


def _nor_attacked(game: Vocabulary, means: Listed | None = None) -> Change:
    hidden = _by(game, means) if means else _by_anything(game)
    both = (Restriction(("be attacked",)), hidden)
    return replace(bonus_of(game, hidden), modifiers=both)


def _by_anything(game: Vocabulary, enemy: bool = False) -> Untargetable:
    return Untargetable((MEANS[1], *MISSILES) if game.has_grid else MEANS[:2], enemy)


SPEC = NodeSpec(
    node=Untargetable,
    tag="can't be targeted",
    fields={"means": tuple[Means, ...], "enemy": bool},
    grammar=[
        Rule(
            "modifier",
            _by,
            en="<_untargetable> (by|of|with) <means:means_listed> [<enemy:of_the_enemy>]",
            ru="<_untargetable> [для] <means:means_listed> [<enemy:of_the_enemy>]",
        ),
        Rule(
            "modifier",
            _by_anything,
            en="<_untargetable> [by <enemy:the_enemy>]",
            ru="<_untargetable> [[для] <enemy:the_enemy>]",
            borrowed=True,
        ),
        Rule(
            "predicate",
            _nor_attacked,
            en="<_cant> be (attacked or targeted [by <means:means_listed>]|targeted or attacked)",
            ru="<_cant> быть атакован (и|или) [быть|стать] [выбран] целью [<means:means_listed>]",
            borrowed=True,
        ),
        Rule(
            "modifier",
            Untargetable(("shot",)),
            en="<_cant> be shot [at]",
            needs=lambda game: SHOT in game.keywords,
            borrowed=True,
        ),
        Rule(
            "means_listed",
            Listed(MISSILES),
            en="ranged attacks|missiles",
            ru="дальних атак",
            needs=has_grid,
            borrowed=True,
        ),
        Rule(
            "means_of_aim",
            "hero power",
            en="hero (powers|abilities)",
            ru="(сил|способностей) героя",
            needs=lambda game: game.leader_is_printed,
            borrowed=True,
        ),
        Rule(
            "_untargetable",
            en="<_cant> (be targeted|(be|become) (the|a) target|be chosen as (the|a) target)",
            ru=[
                "<_cant> (быть|стать|становиться) [выбран] целью",
                "нельзя (выбрать|сделать) (целью|в качестве цели)",
            ],
        ),
        Rule(
            "means_listed",
            _first,
            en="[<enemy:enemy_owned>] <one:means_of_aim>",
            ru="[<enemy:enemy_owned>] <one:means_of_aim>",
        ),
        Rule(
            "means_listed",
            _one_more,
            en="<first:means_listed> (,|[,] (or|and)) [<enemy:enemy_owned>] <one:means_of_aim>",
            ru="<first:means_listed> (,|и|или) [<enemy:enemy_owned>] <one:means_of_aim>",
        ),
        Rule(
            "enemy_owned", True, en="enemy|opposing|[your|an] opponent <_of>", ru="вражеский|чужой"
        ),
        Rule(
            "of_the_enemy",
            True,
            en="(your|an) opponents (control|play)|you don't control",
            ru="[под контролем] (<_opponents/gent>|врага)",
            borrowed=True,
        ),
        Rule(
            "the_enemy",
            True,
            en="[your|the|an] opponents|[the] (enemy|enemies)",
            ru="<_opponents>|враг",
            borrowed=True,
        ),
        Rule(
            "means_of_aim",
            "spell",
            en="spells|drugs",
            ru="заклинание|препарат|наркотик",
            needs=has_decks,
        ),
        Rule("means_of_aim", "ability", en="ability|abilities", ru="способность"),
        Rule(
            "means_of_aim",
            "shot",
            en="shots",
            ru="выстрел",
            needs=lambda game: SHOT in game.keywords,
        ),
        Rule("means_of_aim", "throw", en="throws", ru="метание", needs=has_grid),
        # A discharge is all the magic that there is on the grid.
        Rule(
            "means_of_aim",
            "discharge",
            en="discharges|spells|magic",
            ru="разряд|заклинание|магия",
            needs=has_grid,
        ),
    ],
    examples=[
        "Target creature can't be targeted by enemy spells or abilities.",
        "Target creature can't be targeted by shots or throws.",
    ],
)
