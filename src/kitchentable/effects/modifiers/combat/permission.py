"""This can attack creatures on the turn it arrives, or do something else that the rules forbid."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_grid
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.keywords import (
    ATTACK_EXPERIENCE,
    DASH,
    DEFENCE_EXPERIENCE,
    IMMOBILE,
    SENTRY,
)
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import (
    attacks_singly,
    blocks_together,
    can,
    fighters,
    own_keyword,
)

Leave: TypeAlias = Literal[
    "attack creatures at once",
    "attack flyers",
    "attack past Taunt",
    "attack despite Defender",
    "block flyers",
    "defend and stay open",
    "be played as an answer",
]
WORDS = {
    "attack creatures at once": (
        "attack creatures on the turn of arrival",
        "атаковать существ в ход выхода",
    ),
    "attack past Taunt": ("ignore Taunt", "игнорировать Провокацию"),
    "attack flyers": ("strike flyers", "бить по летающим"),
    "attack despite Defender": ("attack despite Defender", "атаковать вопреки Защитнику"),
    "attack despite Immobile": ("attack despite Immobile", "атаковать вопреки Неподвижности"),
    "block flyers": ("block as though with Flying", "блокировать как с Полётом"),
    "defend and stay open": ("defend without closing", "защищать, не закрываясь"),
    "be played as an answer": ("be played as an answer", "разыгрываться в ответ"),
}


@dataclass(frozen=True)
class Permission(RuleChange):
    leave: Leave

    def english(self, say: Wording, plural: bool) -> str:
        it = "they" if plural else "it"
        if self.leave == "block flyers":
            return f"can block as though {it} had Flying"
        if self.leave == "attack creatures at once":
            return f"can attack creatures on the turn {it} arrive{'s' * (not plural)}"
        return f"can {self._words(say.vocabulary)[0]}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{can(plural)} {self._words(say.vocabulary)[1]}"

    def _words(self, game: Vocabulary) -> tuple[str, str]:
        immobile = own_keyword(game, IMMOBILE)
        return WORDS[self.leave.replace("Defender", IMMOBILE) if immobile else self.leave]

    def check(self, checker: Checker, words: str) -> None:
        if self.leave == "be played as an answer" and not checker.static:
            checker.refuse(Reason("permission.not_static", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        if self.leave == "be played as an answer":
            return vocabulary.states["closed"] - vocabulary.sources
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    def says(self, rule: str) -> bool:
        return rule == f"can {self.leave}"


def _stays_open_defending(game: Vocabulary) -> Permission | Keyword | None:
    """On the grid, Defence experience is something else."""
    return (
        Permission("defend and stay open")
        if game.has_grid
        else own_keyword(game, DEFENCE_EXPERIENCE)
    )


def _stays_open_attacking(game: Vocabulary) -> Keyword | None:
    return own_keyword(game, SENTRY) or own_keyword(game, ATTACK_EXPERIENCE)


def _waits_to_attack_creatures(game: Vocabulary) -> bool:
    return game.has_decks and not blocks_together(game)


SPEC = NodeSpec(
    node=Permission,
    tag="can",
    fields={"leave": Leave},
    grammar=[
        Rule(
            "modifier",
            Permission("attack creatures at once"),
            en="<_can> attack [enemy] (creatures|minions) <_at_once>",
            ru=["<_can> атаковать существ <_at_once>", "<_can> <_at_once> атаковать существ"],
            needs=_waits_to_attack_creatures,
        ),
        Rule(
            "modifier",
            lambda game: own_keyword(game, DASH),
            en="<_can> attack <_at_once>",
            ru=[
                "(<_can>|можно) (атаковать|бить) <_at_once>",
                "(<_can>|можно) <_at_once> (атаковать|бить)",
                "(атакует|бьёт) сразу|сразу (атакует|бьёт)",
            ],
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "_at_once",
            en=[
                "[on|in|during] the [same] turn [that] (it|they|this|its) ['s|is] <_it_arrives>",
                "immediately|at once|right away|straight away",
            ],
            ru=[
                "в ход [своего] (выхода|появления|призыва|розыгрыша)",
                "сразу [же] [после (выхода|появления|призыва|розыгрыша)|[,] как (вышел|появился)]",
                "в (тот|первый) [же] ход",
            ],
        ),
        Rule(
            "_it_arrives",
            en="arrives|played|summoned|enters [play|the battlefield]|comes into play",
        ),
        Rule(
            "modifier",
            Permission("attack past Taunt"),
            en="[<_can>] (ignore|bypass) Taunt",
            ru="[<_can>] игнорировать Провокацию",
            needs=attacks_singly,
        ),
        Rule(
            "modifier",
            Permission("attack flyers"),
            en="<_can> (strike|attack|hit) (flyers|flying creatures|creatures with flying)",
            ru="<_can> (бить [по]|атаковать) (летающих [существ]|существ с полётом)",
            needs=has_grid,
        ),
        Rule(
            "modifier",
            Permission("attack despite Defender"),
            en=[
                "<_can> attack despite (Defender|Immobile)",
                "<_can> attack as (though|if) (it|they) (didn't have|did not have|had no) "
                "(Defender|Immobile)",
            ],
            ru=[
                "<_can> атаковать (вопреки|[,] несмотря на) (Защитнику|Неподвижности)",
                "<_can> атаковать [,] как (будто|если бы) у него (нет|не было) [способности] "
                "(Защитника|Неподвижности)",
            ],
        ),
        Rule(
            "modifier",
            Permission("block flyers"),
            en=[
                "<_can> <_block> as (though|if) (it|they) had Flying",
                "<_can> <_block> (flyers|fliers|flying <_foes>|<_foes> with flying)",
            ],
            ru=[
                "<_can> <_block> как с Полётом",
                "<_can> <_block> (летающих [существ|бойцов]|(существ|бойцов) с полётом)",
            ],
            needs=has_decks,
        ),
        Rule(
            "modifier",
            _stays_open_defending,
            en=[
                "<_can> (defend|block) without (closing|tapping)",
                "<_doesnt> close (when|after) [it|they] (defends|defending|blocks|blocking)",
            ],
            ru=[
                "<_can> защищать [,] не закрываясь",
                "не закрывается ((при|после) (защиты|блокирования)|[,] <_as_it_defends>)",
            ],
        ),
        Rule(
            "modifier",
            _stays_open_attacking,
            en=[
                "<_can> attack without (closing|tapping)",
                "<_doesnt> close (when|after|to) [it|they] (attacks|attacking)",
            ],
            ru="не (закрывается|поворачивается) ((при|после) атаки|[,] когда атакует)",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "modifier",
            Permission("be played as an answer"),
            en=[
                "<_can> be (played|cast) (as an answer|at any time|at instant speed)",
                "<_can> be (played|cast) [at] any time [that] you could play (an instant|a drug)",
            ],
            ru="<_can> (разыгрываться|быть разыгран) (в ответ|в любой момент|как препарат)",
            needs=blocks_together,
        ),
        Rule(
            "_as_it_defends",
            ru="когда (защищает|блокирует)|=защищая|[когда] (назначается|выступает|становится) "
            "защитником",
            borrowed=True,
        ),
    ],
    examples=[
        "Target creature can ignore Taunt.",
        "Target creature can attack creatures on the turn it arrives.",
        "Target creature can attack as though it had no Defender.",
        "Target creature can block as though it had Flying.",
        "Target creature can defend without closing and can strike flyers.",
        "This can be played as an answer.",
    ],
)
