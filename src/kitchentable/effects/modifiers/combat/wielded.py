"""3 Attack, 2 Durability: a weapon that its hero attacks with."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import has_weapons
from kitchentable.effects.verbs.pieces.change import Change, bonus_of, stats_of


@dataclass(frozen=True)
class Wielded(RuleChange):
    """Its numbers become the piece's strike and life, so that effects can change them."""

    strike: int = 0
    durability: int = 0
    """With none, it never wears out."""

    def english(self, say: Wording, plural: bool) -> str:
        parts = [f"{self.strike} strike"] * self._says_strike
        parts += [f"{self.durability} durability"] * bool(self.durability)
        return f"{'serve' if plural else 'serves'} as a weapon with {' and '.join(parts)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        parts = [f"ударом {self.strike}"] * self._says_strike
        parts += [f"прочностью {self.durability}"] * bool(self.durability)
        return f"{'служат' if plural else 'служит'} оружием с {' и '.join(parts)}"

    @property
    def _says_strike(self) -> bool:
        return bool(self.strike or not self.durability)

    def check(self, checker: Checker, words: str) -> None:
        """Even with no strike, it may gain some."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.wielded

    @property
    def hinders(self) -> bool:
        return False

    def alter(self, piece: Piece) -> None:
        piece.derive_with((self.strike, self.durability), ())

    @property
    def has_a_number(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == "is wielded" or (rule == "wears out" and self.durability > 0)


def sized(game: Vocabulary, typed: str) -> Wielded | None:
    return (
        Wielded(*stats_of(game, typed))
        if typed.replace("/", "").replace(" ", "").isdigit()
        else None
    )


def _durability(
    game: Vocabulary, sign: int, number: int = 1, target: Selector = THIS
) -> Change | None:
    if target != THIS and target.kinds - game.wielded:
        return None
    return replace(bonus_of(game, (0, sign * number)), target=target)


SPEC = NodeSpec(
    node=Wielded,
    tag="wielded",
    fields={"strike": Natural, "durability": Natural},
    grammar=[
        Rule(
            "modifier",
            en="serves as a weapon with <weapon_numbers>",
            ru="служит оружием с <weapon_numbers>",
            needs=has_weapons,
        ),
        Rule(
            "sentence",
            bonus_of,
            en="<bonus:weapon_numbers>",
            ru="<bonus:weapon_numbers>",
            needs=has_weapons,
            borrowed=True,
        ),
        Rule(
            "weapon_numbers",
            Wielded,
            en=[
                "<strike:weapon_strike> [[,|and] <durability>]",
                "<durability> [[,|and] <strike:weapon_strike>]",
            ],
            ru=[
                "<strike:weapon_strike> [[,|и] <durability>]",
                "<durability> [[,|и] <strike:weapon_strike>]",
            ],
        ),
        Rule("weapon_numbers", sized, en="<typed:SIZE>", ru="<typed:SIZE>", borrowed=True),
        Rule(
            "weapon_strike",
            en="<NUMBER> (strike|attack|atk)|(strike|attack|atk) [:] <NUMBER>",
            ru="(удар|атака) [:] <NUMBER>|<NUMBER> (удара|атаки)",
        ),
        Rule(
            "durability",
            en="<NUMBER> durability|durability [:] <NUMBER>",
            ru="прочность [:] <NUMBER>|<NUMBER> прочности",
        ),
        Rule(
            "modifier",
            Wielded,
            en=[
                "(breaks|is destroyed) after <durability:NUMBER> (attacks|hits|strikes)",
                "has [<strike:weapon_strike> and] <durability>",
            ],
            ru="ломается после <durability:NUMBER> (ударов|атак)",
            needs=has_weapons,
            borrowed=True,
        ),
        Rule(
            "change",
            _durability,
            en="[<target:subject>] <sign:wears> <NUMBER> durability",
            ru="[<target:subject>] <sign:wears> [<NUMBER>] [ед] прочности",
            needs=has_weapons,
            borrowed=True,
        ),
        Rule("wears", -1, en="loses", ru="теряет|потеряйте", borrowed=True),
        Rule("wears", 1, en="gains|regains", ru="получает|восстанавливает", borrowed=True),
    ],
    examples=["Each weapon serves as a weapon with 3 strike and 2 durability."],
)
