"""This can't be healed, poisoned or destroyed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid, has_life
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.effects.damage.life import add_wounds
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import can
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, bonus_of, said_of

Fate: TypeAlias = Literal["healed", "poisoned", "destroyed", "given extra lives"]
FATES: tuple[Fate, ...] = get_args(Fate)
RUSSIAN = {
    "healed": "излечиваться",
    "poisoned": "отравляться",
    "destroyed": "уничтожаться",
    "given extra lives": "получать дополнительные жизни",
}


@dataclass(frozen=True)
class Proof(RuleChange):
    fates: tuple[Fate, ...]

    def english(self, say: Wording, plural: bool) -> str:
        return f"can't be {listed(list(self.fates), 'or')}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"не {can(plural)} {listed([RUSSIAN[fate] for fate in self.fates], 'и')}"

    def check(self, checker: Checker, words: str) -> None:
        """`fitting` is all that it needs."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() if self.fates == ("destroyed",) else vocabulary.living()

    @property
    def hinders(self) -> bool:
        return {"healed", "given extra lives"}.issuperset(self.fates)

    def says(self, rule: str) -> bool:
        return any(rule == f"can't be {fate}" for fate in self.fates)

    @property
    def death_order(self) -> int:
        return 1 if "destroyed" in self.fates else 0

    def spares(self, state: CardState, context: Context, piece: Piece, destroyed: bool) -> bool:
        """R10."""
        if not destroyed or (piece.card.mortal and piece.stats[-1] <= 0):
            return False
        if piece.card.mortal and piece.health <= 0:
            add_wounds(state, piece, piece.health - 1)
        state.note("survives", piece)
        return True


def _is_so(game: Vocabulary, bonus: Keyword) -> Change | None:
    """These keywords are adjectives."""
    return bonus_of(game, bonus) if bonus.name in ("Immune", "Indestructible") else None


def _one_more(game: Vocabulary, first: Proof, more: Proof) -> Proof:
    return Proof(tuple([fate for fate in FATES if fate in first.fates or fate in more.fates]))


SPEC = NodeSpec(
    node=Proof,
    tag="proof",
    fields={"fates": tuple[Fate, ...]},
    grammar=[
        Rule("modifier", en="<proof>", ru="<proof>"),
        Rule("proof", en="<_cant> <fates>", ru=["<_cant> <fates>", "(нельзя|невозможно) <fates>"]),
        Rule("proof", Proof(("healed",)), ru="не излечивается", borrowed=True),
        Rule(
            "fate",
            Proof(("given extra lives",)),
            en="[be] given extra lives",
            ru="=получать дополнительные <_health>",
            needs=has_grid,
        ),
        Rule(
            "change",
            lambda game, player, proof, until=False: said_of(
                game, leader_of(game, player), proof
            ).lasting(until),
            en="<player> <proof> [<until>]",
            ru="<player> <proof> [<until>]",
            needs=has_life,
            borrowed=True,
        ),
        Rule(
            "predicate",
            _is_so,
            en="(is|becomes) <bonus:keyword>",
            borrowed=True,
        ),
        Rule("fates", en="<fate>", ru="<fate>"),
        Rule(
            "fates",
            _one_more,
            en="<first:fates> (,|[,] (or|nor)) <more:fate>",
            ru="<first:fates> (,|и|или) <more:fate>",
        ),
        Rule(
            "fate",
            Proof(("healed",)),
            en="[be] healed|(gain|regain|recover) <_health>|heal",
            ru="излечиваться|[быть] (излечен|вылечен|исцелён)|=лечить|=излечить|=вылечить|"
            "(получать|восстанавливать) <_health>",
        ),
        Rule(
            "fate",
            Proof(("poisoned",)),
            en="[be|become|get] poisoned",
            ru="отравляться|[быть] отравлен|=отравить",
            needs=lambda game: "poisoned" in game.states,
        ),
        Rule(
            "fate",
            Proof(("destroyed",)),
            en="[be] (destroyed|killed)|die",
            ru="уничтожаться|[быть] (уничтожен|убит)|=уничтожить|=убить|=погибнуть|=умереть",
        ),
    ],
    examples=[
        "Target creature can't be healed or poisoned.",
        "This can't be destroyed this turn.",
        "Target creature can't be given extra lives.",
    ],
)
