"""Move 2 wounds from target friendly creature to this, or divided among some creatures."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action, Step
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.dealing import deal, dealer_of, kind_of
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.resolution import AboutEffect, remember
from kitchentable.effects.selectors import in_play, matching, select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.pieces.wound import Wound


@dataclass(frozen=True)
class MoveWounds(MeasuredPieceVerb):
    """B55. The takers are wounded, and the giver is healed only if they took it all."""

    to: Selector
    """With "each", its player divides the wounds among those that fit."""

    def english(self, say: Wording) -> str:
        to = f"to {say.selector(self.to)}"
        if self.to.pick == "each":
            to = f"to any {say.group(self.to, 2)}"
        return f"move {say.amount(self.amount, 'wound')} from {say.selector(self.target)} {to}"

    def russian(self, say: RussianWording) -> str:
        to = say.selector(self.to, ACCUSATIVE)
        if self.to.pick == "each":
            to = f"любые из {say.group(self.to, GENITIVE, plural=True)}"
        giver = say.selector(self.target, GENITIVE)
        return f"перераспределите {say.amount(self.amount, 'wound')} с {giver} на {to}"

    def selectors(self) -> tuple[Selector, ...]:
        return self.target, self.to

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def check(self, checker: Checker, words: str) -> None:
        one = self.target.pick in ("this", "it", "target", "attached") and self.target.count == 1
        if (
            not one
            or self.to.pick in ("random", "all")
            or self.to.count != 1
            or self.to == self.target
        ):
            checker.refuse(Reason("pair.one_other_card", words=excerpt(words)))
        if self.to == THIS and checker.this_is_dead:
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))
        checker.selector(self.to, checker.vocabulary.living(), words)
        super().check(checker, words)

    def changes(self, pieces: list[Piece]) -> bool:
        return any(piece.wounds for piece in pieces)

    def takers(self, state: CardState, context: Context, giver: int) -> list[Piece]:
        return takers(state, context, self.to, giver)

    def relieve(self, state: CardState, context: Context, giver: Piece, amount: int) -> None:
        heal(state, giver, amount)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for giver in pieces[:1]:
            if giver.wounds and not has_rule(giver, "can't be healed"):
                ChooseTaker(context.seat, context, giver.id, min(amount, giver.wounds), ()).go_on(
                    state
                )


def takers(state: CardState, context: Context, to: Selector, giver: int) -> list[Piece]:
    if to.nouns:
        aimed = replace(to, pick="target")
        found = matching(state, aimed, context.seat, context.source, False, context)
    else:
        found = select(state, to, context)
    return [piece for piece in found if piece.id != giver and piece.card.mortal]


class ChooseTaker(AboutEffect):
    """Of the next wound, or of them all."""

    tag = "taker"

    def __init__(
        self, seat: int, context: Context, giver: int, amount: int, takers: tuple[int, ...]
    ) -> None:
        super().__init__(seat, context)
        self.giver = giver
        self.amount = amount
        self.takers = takers

    def go_on(self, state: CardState) -> None:
        able = self.effect.takers(state, self.context, self.giver)
        left = self.amount - len(self.takers)
        if left and len(able) > 1:
            state.pending.append(self)
        elif able:
            self._move(state, self.takers + (able[0].id,) * left)
        else:
            remember(state, self.context, failed=True)

    def _move(self, state: CardState, ids: tuple[int, ...]) -> None:
        context, taken = self.context, 0
        dealer = dealer_of(state, context)
        for piece in in_play(state, tuple(dict.fromkeys(ids))):
            if not (state.catalogue.extended and state.shields(piece, context, Wound(THIS, ONE))):
                taken += deal(state, piece, ids.count(piece.id), kind_of(dealer), dealer)
        if taken < self.amount:
            remember(state, context, failed=True)
        elif self.giver in state.pieces:
            self.effect.relieve(state, context, state.pieces[self.giver], self.amount)

    def actions(self, state: CardState) -> list[Action]:
        return [("target", one.id) for one in self.effect.takers(state, self.context, self.giver)]

    def answer(self, state: CardState, action: Action) -> None:
        more = (int(action[1]),) * (1 if self.effect.to.pick == "each" else self.amount)
        ChooseTaker(self.seat, self.context, self.giver, self.amount, self.takers + more).go_on(
            state
        )

    def again(self) -> Step[CardState]:
        return self

    def prompt(self, state: CardState) -> Message:
        left = self.amount - len(self.takers)
        return message("ask.taker", card=self.context.card.name, count=left)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.target", card=state.pieces[int(action[1])].card.name)


def _several(game: Vocabulary, group: Selector) -> Selector:
    return replace(group, pick="each")


def _one_or_more(game: Vocabulary, one: Selector, group: Selector) -> Selector | None:
    """As in "на существо или существ противника"."""
    return _several(game, group) if one == Selector("each", group.nouns) else None


SPEC = NodeSpec(
    node=MoveWounds,
    tag="move wounds",
    fields={"target": Selector, "amount": Amount, "to": Selector},
    grammar=[
        Rule(
            "action",
            MoveWounds,
            en="move <amount> wounds from <target:selector> (to|onto) <to:takers>",
            ru="перераспределите <amount> раны (с|со) <target:selector> на <to:takers>",
            needs=has_grid,
        ),
        Rule("takers", en="<known>|<chosen>", ru="<known>|<chosen>", needs=has_grid),
        Rule(
            "takers",
            _several,
            en="any <group/plur>",
            ru="=любые из <group>",
            needs=has_grid,
            penalty=-1,
        ),
        *published(
            [
                Rule(
                    "action",
                    lambda game, amount, group, to: MoveWounds(
                        replace(group, pick="target"), amount, to
                    ),
                    ru="перераспределите <amount> раны (с|со) <group/sing,gent> на <to:takers>",
                ),
                Rule("takers", ru="<one_of_a_group>", penalty=1),
                Rule("takers", _several, ru="<group/plur,accs>", penalty=1),
                Rule("takers", _one_or_more, ru="<one:noun/sing> или <group/plur>", penalty=-1),
                Rule("up_to", lambda game, most: (0, most), ru=r"<most:NUMBER> \( или менее \)"),
            ]
        ),
    ],
    examples=[
        "Deal 2 wounds to this, then move 2 wounds from this to target enemy creature.",
        "Deal 2 wounds to this, then move 2 wounds from this to any enemy creatures.",
    ],
    steps=[
        Record(
            ChooseTaker, seat=int, context=Context, giver=int, amount=int, takers=tuple[int, ...]
        )
    ],
)
