"""This has the Formation abilities of creatures in formation with this."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Cards, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.grid.in_formation import InFormation
from kitchentable.effects.data.context import Context
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class BorrowedFormation(Modifier):
    """B41. They are those that are printed on the others, but for any that borrows in turn."""

    group: Selector

    def english(self, say: Wording, plural: bool) -> str:
        verb = "borrow" if plural else "borrows"
        return f"{verb} the Formation abilities of {say.group(self.group, 2)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        group = say.group(self.group, GENITIVE, plural=True)
        return f"{'перенимают' if plural else 'перенимает'} бонусы строя {group}"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.static:
            checker.refuse(Reason("arrives_closed.not_static", words=excerpt(words)))
        checker.quantity(Cards(self.group), words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    @property
    def follows_the_board(self) -> bool:
        return True

    def resolved(self, state: CardState, context: Context) -> Modifier:
        text = t.Text()
        for piece in select(state, self.group, context):
            own = piece.card.form.text
            statics = tuple([one for one in own.statics if _is_lent(one)])
            abilities = tuple([one for one in own.abilities if _is_lent(one)])
            text = text.plus(t.Text(statics=statics, abilities=abilities))
        return self if text == t.Text() else HasAbility(text)


def _is_lent(part: object) -> bool:
    parts = list(descendants(part))
    return InFormation() in parts and not any(isinstance(p, BorrowedFormation) for p in parts)


SPEC = NodeSpec(
    node=BorrowedFormation,
    tag="borrowed formation",
    fields={"group": Selector},
    grammar=on_a_grid(
        [
            Rule(
                "modifier",
                lambda game, group: BorrowedFormation(replace(group, pick="each")),
                en="borrows the formation abilities of <group>",
                ru="перенимает бонусы строя <group>",
            )
        ]
    ),
    examples=["This borrows the Formation abilities of creatures in formation with this."],
)
