"""If this would die, instead return it to its owner's hand. Regenerate target creature."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, NOMINATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.tree import DYING
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.damage.life import add_wounds
from kitchentable.effects.data.context import NOWHERE, Context, TriggerEvent
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.damage.commands import is_one_leader, refuse_if_optional
from kitchentable.effects.modifiers.damage.phrases import ANY, Damage, limit_of, merged
from kitchentable.effects.modifiers.damage.replacement import Replacement, When
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.life.restore import HealFully
from kitchentable.effects.verbs.pieces.change import Change, said_of
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.removal_verb import ZoneChangeVerb
from kitchentable.effects.verbs.zones.put import Put

WOULD_DIE = "would die"
REGENERATION = Then(HealFully(IT), Close(IT))
OPENINGS = {
    "": ("if", "если"),
    "next": ("the next time", "в следующий раз, когда"),
    "first": ("the first time each turn", "в первый раз за ход, когда"),
}


@dataclass(frozen=True)
class WouldDie(Replacement):
    def english(self, say: Wording, plural: bool) -> str:
        state = "used up" if self.spent else "the effect"
        return f'{"have" if plural else "has"} {state} "{self.english_alone(say, IT, "")}"'

    def russian(self, say: RussianWording, plural: bool) -> str:
        state = "истрачено" if self.spent else "под действием"
        return f"{state} «{self.russian_alone(say, IT, '')}»"

    def english_alone(self, say: Wording, target: Any, until: str) -> str:
        assert self.then
        if self == REGENERATES and until == " until end of turn":
            return f"regenerate {say.selector(target)}"
        until = " this turn" if until == " until end of turn" else until
        who = say.leader(target) or (
            say.one(target) if target.pick == "all" else say.selector(target)
        )
        return f"{OPENINGS[self.when][0]} {who} would die{until}, instead {self.then.english(say)}"

    def russian_alone(self, say: RussianWording, target: Any, until: str) -> str:
        assert self.then
        if self == REGENERATES and until == " до конца хода":
            return f"регенерируйте {say.selector(target, ACCUSATIVE)}"
        who = say.selector(target, NOMINATIVE)
        if target.pick == "all" and not say.leader(target, NOMINATIVE):
            who = say.group(target, NOMINATIVE, first=say.adjective("any"))
        dies = "погибают" if target.count != 1 else "погибает"
        return (
            f"{OPENINGS[self.when][1]} {who} {dies}{until}, вместо этого {self.then.russian(say)}"
        )

    def check(self, checker: Checker, words: str) -> None:
        self.check_then(checker, Referent(checker.picked), WOULD_DIE)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living() if self == REGENERATES else vocabulary.in_play()

    @property
    def hinders(self) -> bool:
        return isinstance(self.first, Put) and self.first.to.zone == "exile"

    @property
    def death_order(self) -> int:
        return 0 if self.spent else 2

    def _takes_it_away(self, own: bool) -> bool:
        first = self.first
        picks = ("it", "this") if own else ("it",)
        return isinstance(first, Put | ZoneChangeVerb) and first.target.pick in picks

    def spares(self, state: CardState, context: Context, piece: Piece, destroyed: bool) -> bool:
        """R11."""
        leaves = self._takes_it_away(context.source == piece.id) and piece.id >= state.players
        hopeless = not destroyed or (piece.card.mortal and piece.stats[-1] <= 0)
        if (hopeless and not leaves) or not self.left(piece, context, 1):
            return False
        killer = state.killers.get(piece.id, NOWHERE)
        event = TriggerEvent(WOULD_DIE, piece.seat, piece.id, killer, 0)
        if not (leaves or self.can_follow(state, context, event)):
            return False
        self.use(state, piece, context, 1)
        if piece.card.mortal and not leaves:
            as_saved = piece.kind in piece.card.vocabulary.states.get(DYING, ())
            add_wounds(state, piece, -piece.wounds if as_saved else min(piece.health - 1, 0))
            state.note("survives", piece)
        self.follow(state, context, event)
        return True


REGENERATES = WouldDie(when="next", then=REGENERATION)


def _build(
    game: Vocabulary,
    first: Damage,
    target: Selector,
    then: Effect,
    span: Span,
    second: Damage = ANY,
) -> Change | None:
    refuse_if_optional(then, span)
    time = merged(game, first, second)
    if time is None or (time.each_turn and time.when != "first"):
        return None
    when = limit_of(time)
    if when and target.pick == "all" and not is_one_leader(game, target):
        raise Mistake("damage.shared_limit")
    return said_of(game, target, WouldDie(when=when, then=then)).lasting(time.until)


def _regenerate(game: Vocabulary, target: Selector) -> Change:
    return said_of(game, target, REGENERATES).lasting(True)


SPEC = NodeSpec(
    node=WouldDie,
    tag="would die",
    fields={"when": When, "then": Effect | None, "spent": Natural},
    grammar=[
        Rule(
            "mode",
            _build,
            en="<first:if_or_next> <target:endangered> <_would_die> [<second:this_or_each_turn>] "
            "[,] <then:done_instead>",
            ru="<first:if_or_next> <target:endangered> <_would_die> [<second:this_or_each_turn>] "
            "[,] [то] <then:done_instead>",
            penalty=-1,
            with_span=True,
        ),
        Rule(
            "_would_die",
            en=[
                "would (die|be (destroyed|killed|defeated)|take (lethal|fatal) damage)",
                "would (be put into|go to) (a|the|your|its owner <_of>) graveyard [from (play|the "
                "battlefield)]",
                "dies|is (destroyed|killed)",
            ],
            ru=[
                "[должен [был] [бы]] (погибает|умирает|умереть) [бы]",
                "<_would_be> (уничтожен|убит)",
                "[должен] получает [бы] (смертельный|летальный) урон",
            ],
        ),
        Rule(
            "done_instead",
            en=["instead [,] <mode>", "<mode> instead"],
            ru=["вместо этого [,] <mode>", "<mode> вместо (этого|него|неё)"],
        ),
        Rule(
            "done_instead",
            lambda game, first, second: followed_by(first, second),
            en="<first:part> instead <_then> <second:mode>",
            borrowed=True,
        ),
        Rule(
            "action",
            _regenerate,
            en="regenerate <target:selector>",
            ru="регенерируйте <target:selector>",
        ),
    ],
    examples=[
        "If target creature would die this turn, instead fully heal it.",
        "Regenerate target creature.",
    ],
)
