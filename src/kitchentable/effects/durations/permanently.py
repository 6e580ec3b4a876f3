"""Permanently. Only a drug needs to say so."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.tree import Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import bonus_of


@dataclass(frozen=True)
class Permanently(Duration):
    def english(self, say: Wording) -> str:
        return "permanently"

    def russian(self, say: RussianWording) -> str:
        return "навсегда"

    def check(self, checker: Checker, words: str) -> None:
        """Any change can last."""

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        return False

    @property
    def endless(self) -> bool:
        return True


def _from_now_on(game: Vocabulary, effect: Effect) -> Effect | None:
    """ "For the rest of the game, your creatures get +1/+1" is for those yet to come too."""
    statics = effect.static_clauses(after_ability=True)
    groups = [one for one in selectors_in(statics) if one.nouns and one.nouns != (game.leader,)]
    if not groups or {THIS, ATTACHED}.intersection(selectors_in(statics)):
        return None
    gained = bonus_of(game, HasAbility(Text(statics=statics)))
    return replace(gained, target=game.leader_of("friendly")).lasting(Permanently())


SPEC = NodeSpec(
    node=Permanently,
    tag="permanently",
    fields={},
    grammar=[
        Rule("duration", Permanently, en="<_permanently>", ru="<_permanently>"),
        Rule("duration", Permanently, en="<_for_the_game>", ru="<_for_the_game>", borrowed=True),
        Rule(
            "mode",
            _from_now_on,
            en=["<_for_the_game> , <effect:part>", "<effect:part> <_for_the_game>"],
            ru=["<_for_the_game> [,] <effect:part>", "<effect:part> <_for_the_game>"],
            needs=has_life,
            penalty=-1,
        ),
        Rule(
            "_permanently",
            en="permanently|for good|forever",
            ru="навсегда|насовсем|постоянно|перманентно",
        ),
        Rule(
            "change",
            lambda game, target, said: replace(said, target=target).lasting(Permanently()),
            en=[
                "<target:subject> <_permanently> <said:predicates>",
                "<_permanently> <_give> <target:selector> <said:bonuses>",
            ],
            ru="<target:subject> <_permanently> <said:predicates>",
            borrowed=True,
        ),
        Rule(
            "change",
            lambda game, command: command.lasting(Permanently()),
            en="<_permanently> <command>",
            borrowed=True,
        ),
    ],
    examples=["Target creature gets +1/+1 permanently."],
)
