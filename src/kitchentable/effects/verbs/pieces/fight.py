"""Target creature fights another, or deals it damage and takes none back.

It runs twice: first to pick who deals the damage, and then, with those as `dealers`, to pick whom.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import CHOSEN, Amount
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import FIGHT, implied
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.damage.dealing import deal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import last_known
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import in_play
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Fights(PieceVerb):
    foe: Selector | None
    """With None, two targets fight each other, or each card deals its damage to itself."""
    amount: Amount | None = None
    """With None, each deals its strike to the other."""
    dealers: tuple[int, ...] = ()
    """Once they are picked, `target` is the foe, and `foe` is how the text named them."""

    def english(self, say: Wording) -> str:
        doer, foe = self._parties()
        return f"{say.selector(doer)} {self._english_verb(say, foe, say.is_plural(doer))}"

    def english_after_may(self, say: Wording) -> str:
        return f"have {say.selector(self.target)} {self._english_verb(say, self.foe, True)}"

    def _english_verb(self, say: Wording, foe: Selector | None, plural: bool) -> str:
        s = "" if plural else "s"
        if self.amount is None:
            return f"fight{s} {say.selector(foe) if foe else 'each other'}"
        whom = say.selector(foe) if foe else "themselves" if plural else "itself"
        return f"deal{s} {say.amount(self.amount, 'wound')} to {whom}"

    def russian(self, say: RussianWording) -> str:
        doer, foe = self._parties()
        who, plural = say.owned(doer), say.is_plural(doer)
        if self.amount is not None:
            whom = say.selector(foe, DATIVE) if foe else "самим себе" if plural else "самому себе"
            verb = "наносят" if plural else "наносит"
            return f"{who} {verb} {say.amount(self.amount, 'wound')} {whom}"
        if foe is None:
            return f"{who} дерутся друг с другом"
        return (
            f"{who} {'вызывают' if plural else 'вызывает'} на бой {say.selector(foe, ACCUSATIVE)}"
        )

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        aimed = (self._aimed((0,)),)
        return {english.effects(aimed): russian.effects(aimed)} if self.foe else {}

    def _parties(self) -> tuple[Selector, Selector | None]:
        return (self.foe or IT, self.target) if self.dealers else (self.target, self.foe)

    def _aimed(self, dealers: tuple[int, ...]) -> Fights:
        """The question about the foe calls a card that has been picked "it"."""
        foe = self.foe or IT
        picked = self.target.pick in ("target", "random") and foe.nouns
        foe = foe if self.target == THIS else replace(foe, other=False)
        return replace(self, target=foe, foe=IT if picked else self.target, dealers=dealers)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.target, self.foe) if self.foe else (self.target,)

    def amounts(self) -> tuple[Amount, ...]:
        return () if self.amount is None else (self.amount,)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        if self.amount is None:
            return self
        return replace(self, amount=scaled(self.amount, state, context, times))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        living = vocabulary.living()
        return living if self.amount is not None else living - {vocabulary.leader}

    @property
    def way(self) -> str:
        return "wound"

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def finds_dead(self) -> bool:
        return self.target == IT and self.foe is not None and self.amount is not None

    @property
    def looks_back(self) -> bool:
        return self.finds_dead

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces or self._gone(state, context))

    def _gone(self, state: CardState, context: Context) -> list[Piece]:
        """A card that has died can still deal damage, but cannot fight."""
        return last_known(state, context.it) if self.finds_dead and not self.dealers else []

    def miss(self, state: CardState, context: Context) -> None:
        if gone := self._gone(state, context):
            self.affect(state, context, gone)

    @property
    def is_neutral(self) -> bool:
        return self.amount is not None

    def check(self, checker: Checker, words: str) -> None:
        target, foe = self.target, self.foe
        if foe:
            checker.selector(foe, self.fitting(checker.vocabulary), words)
        checker.target(self, words)
        crowd = any(
            one.pick in ("each", "all") or one.count not in (1, CHOSEN) for one in self.selectors()
        )
        if self.amount is None and (crowd if foe else target.count != 2):
            checker.refuse(Reason("fight.not_two", words=excerpt(words)))
        if (
            foe
            and not foe.nouns
            and (foe == target or (checker.it.this and {foe, target} == {THIS, IT}))
        ):
            checker.does_nothing(words)
        if foe and foe.nouns and target == THIS:
            checker.it = Referent(foe.kinds & checker.in_play)
        elif foe and foe.nouns:
            checker.forget_it("pronoun.either_card")

    def can_begin(self, state: CardState, context: Context) -> bool:
        if not super().can_begin(state, context):
            return False
        return bool(self.dealers) or not self.foe or self._aimed((-1,)).can_begin(state, context)

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        return [p for p in super().targets(state, context) if p.id not in self.dealers]

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        ids = tuple([piece.id for piece in pieces])
        if self.dealers:
            find = in_play if self.amount is None else last_known
            pairs = [(d, p) for d in find(state, self.dealers) for p in pieces if p is not d]
        elif self.foe is None:
            pairs = list(zip(pieces, pieces if self.amount else pieces[1:], strict=False))
        else:
            if context.effects[1:]:
                state.pending.pop()  # What follows is to follow the second run.
            it = ids if self.foe.nouns else context.it
            queue_rest(state, context.with_pieces((), it), self._aimed(ids))
            return
        for dealer, victim, amount in self._blows(state, context, pairs):
            if state.log is not None and amount > 0:
                state.note("deals", dealer, 0, victim)
            if not (amount > 0 and state.divert([victim], amount, dealer)):
                deal(state, victim, amount, FIGHT, dealer)

    def _blows(
        self, state: CardState, context: Context, pairs: list[tuple[Piece, Piece]]
    ) -> list[tuple[Piece, Piece, int]]:
        """All are worked out before any lands. In an amount, "it" is the one that deals it."""
        pairs = [(one, other) for one, other in pairs if one.card.mortal and other.card.mortal]
        if self.amount is None:
            pairs = [(a, b) for a, b in pairs if a.id >= state.players and b.id >= state.players]
            return [(a, b, strike_of(a)) for pair in pairs for a, b in (pair, pair[::-1])]
        amount = self.amount
        return [(a, b, amount.evaluate(state, context.with_pieces((), (a.id,)))) for a, b in pairs]


def strike_of(piece: Piece) -> int:
    """Of several strengths, the middle one."""
    return piece.stats[len(piece.card.vocabulary.strengths) // 2]


def _unnamed(game: Vocabulary, foe: Selector, span: Span) -> Fights | None:
    target = implied(game, span)
    return Fights(THIS if target.nouns else target, foe) if target else None


SPEC = NodeSpec(
    node=Fights,
    tag="fight",
    fields={
        "target": Selector,
        "foe": Selector | None,
        "amount": Amount | None,
        "dealers": Default(tuple[int, ...], ()),
    },
    grammar=[
        Rule(
            "action",
            Fights,
            en="<target:subject> fights <foe:selector>",
            ru="<target:subject> <_fights> <foe:recipient>",
        ),
        Rule(
            "action",
            _unnamed,
            en="fights <foe:selector>",
            ru="<_fights> <foe:recipient>",
            penalty=1,
            with_span=True,
        ),
        Rule("_fights", ru="вызывает на бой|(дерётся|сражается|бьётся|вступает в (бой|драку)) с"),
        Rule(
            "action",
            lambda game, target, amount=None: Fights(target, None, amount),
            en=[
                "[make] <target:subject> fight [each other|one another]",
                "<target:subject> deals <amount:damage_amount> to <_itself_too>",
                "<target:subject> deals <_wounds> to <_itself_too> <amount:amount_later>",
            ],
            ru=[
                "<target:subject> (дерутся|сражаются) (друг с другом|между собой)",
                "<target:subject> наносит <amount:damage_amount> самому себе",
            ],
        ),
        Rule("_itself_too", en="itself|themselves|himself|herself"),
    ],
    examples=[
        "This fights target enemy creature.",
        "Two target creatures fight each other.",
        "Target friendly creature deals 2 wounds to target enemy creature.",
        "Target creature deals 1 wound to itself.",
    ],
)
