"""Equip a 3/2 Axe weapon: a token, which takes the place of any weapon that its player had."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.card import token_card
from kitchentable.cards.language.checks import MOST_NAME, Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.tree import Text, Token
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.modifiers.combat.wielded import Wielded, sized
from kitchentable.effects.modifiers.combat.words import has_weapons
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.zones import arrive, new_piece

NAMELESS = "Weapon"


@dataclass(frozen=True)
class Wield(Effect):
    strike: int
    durability: int
    name: str = NAMELESS

    def english(self, say: Wording) -> str:
        name = f"{self.name} " * (self.name != NAMELESS)
        return f"equip {counted(1, f'{self.strike}/{self.durability} {name}weapon')}"

    def russian(self, say: RussianWording) -> str:
        name = f"«{self.name}» " * (self.name != NAMELESS)
        return f"возьмите в руки оружие {name}{self.strike}/{self.durability}"

    def tokens(self) -> tuple[Token, ...]:
        numbers = Change(THIS, (0, 0), modifiers=(Wielded(self.strike, self.durability),))
        return (Token(self.name, "weapon", (0, 0), (), Text(statics=(numbers,))),)

    def check(self, checker: Checker, words: str) -> None:
        if not self.durability:
            checker.does_nothing(words)
        if len(self.name) > MOST_NAME:
            checker.refuse(Reason("summon.long_name", name=excerpt(self.name), most=MOST_NAME))
        checker.forget_it("pronoun.nothing_named")

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        """A hero holds one weapon, however many it is given."""
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        card = token_card(self.tokens()[0], context.card.vocabulary)
        weapon = new_piece(state, card, context.seat)
        state.note("wield", weapon)
        arrive(state, [weapon])


def _build(game: Vocabulary, typed: str, name: str = NAMELESS) -> Wield | None:
    numbers = sized(game, typed)
    plain = name.replace(" ", "").isalpha() and name.istitle()
    return Wield(numbers.strike, numbers.durability, name) if numbers and plain else None


def _name(game: Vocabulary, word: str, earlier: str = "") -> str | None:
    """Only capitals tell it from the words that follow."""
    return f"{earlier} {word}".lstrip() if word.istitle() and word != NAMELESS else None


SPEC = NodeSpec(
    node=Wield,
    tag="wield",
    fields={"strike": Natural, "durability": Natural, "name": str},
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "(equip|summon|create) a <typed:SIZE> [<name:weapon_name>] weapon",
                "equip a <typed:SIZE> <name:weapon_name>",
            ],
            ru="(возьмите в руки|экипируйте|экипирует|снарядите) "
            "оружие [<name:QUOTED>] <typed:SIZE>",
            needs=has_weapons,
        ),
        Rule("weapon_name", _name, en="[<earlier:weapon_name>] <word:NAME>"),
    ],
    examples=["Equip a 3/2 Axe weapon."],
)
