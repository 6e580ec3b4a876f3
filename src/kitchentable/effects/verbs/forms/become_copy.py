"""This becomes a copy of target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, HarmLevel, walk
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Keyword, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.abilities import update_abilities
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import NOWHERE, Context, TriggerEvent
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.deaths import bury
from kitchentable.effects.referents import last_known
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.forms.summon_copy import Copied, Differences, copy_of
from kitchentable.effects.verbs.pair_verb import PairVerb, in_order
from kitchentable.effects.verbs.pieces.change import Change, Until
from kitchentable.effects.verbs.stat_words import creatures


@dataclass(frozen=True)
class BecomeCopy(PairVerb):
    stats: tuple[int | None, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    text: Text | None = None
    temporary: bool = False
    until: Duration | None = None
    arrives: bool = False
    """It then does what its new form does on arrival."""

    @property
    def differences(self) -> Differences:
        return Differences(self.stats, self.keywords, self.text)

    def english(self, say: Wording) -> str:
        return self._english(say, "" if say.is_plural(self.first) else "s")

    def english_after_may(self, say: Wording) -> str:
        return f"have {self._english(say, '')}"

    def russian(self, say: RussianWording) -> str:
        verb = "становятся" if say.is_plural(self.first) else "становится"
        verb = "входит в игру" if self.arrives else verb
        copy = f"копией {self.differences.russian(say, self.second)}"
        until = self._change().russian_until(say)
        return f"{say.selector(self.first, NOMINATIVE)} {verb} {copy}{until}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    def fitting_other(self, vocabulary: Vocabulary) -> frozenset[str]:
        return creatures(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def looks_back(self) -> bool:
        return not self.second.nouns

    def check(self, checker: Checker, words: str) -> None:
        if self.arrives and not (checker.event == t.ARRIVES and checker.it.this):
            checker.refuse(Reason("copy.not_arriving", words=excerpt(words)))
        super().check(checker, words)
        self.differences.check(checker, words, self.second)
        if self.until:
            self.until.check(checker, words)
        if self.second.nouns:
            checker.forget_it("pronoun.either_card")

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        options = super().targets(state, context)
        return [piece for piece in options if not self.swapped or state.admits(piece.card)]

    def others(self, state: CardState, context: Context) -> list[Piece]:
        if self.swapped or self.other not in (IT, THIS):
            return super().others(state, context)
        ids = context.it if self.other == IT else (context.source,)
        return [piece for piece in last_known(state, ids) if not piece.hidden]

    def join(self, state: CardState, context: Context, firsts: list[Piece], second: Piece) -> None:
        words, form = state.catalogue.vocabulary_of(context.card), second.card.form
        able = creatures(words)
        if second.kind not in able:
            return
        if self.differences != Differences():
            form = copy_of(form, self.differences, words)
        own, none = context.with_all((self,), (), context.it), Boost((0,) * len(form.stats))
        for piece in firsts:
            if piece.kind in able and piece.id in state.pieces and state.admits(form):
                state.note("copy", piece, 0, second)
                lasting = Lasting(own, state.turn, none, (), self.temporary, self.until, form)
                lasting = self.until.begun(lasting) if self.until else lasting
                set_lasting(state, piece, (*piece.lasting, lasting))
                update_abilities(state)
                bury(state, state.displaced_by(piece))
                if self.arrives:
                    _arrive_again(state, piece)

    def _change(self) -> Change:
        return Change(THIS, (), temporary=self.temporary, until=self.until)

    def _english(self, say: Wording, ending: str) -> str:
        verb = f"arrive{ending} as" if self.arrives else f"become{ending}"
        copy = counted(1, self.differences.english(say, "copy", self.second))
        return f"{say.selector(self.first)} {verb} {copy}{self._change().english_until(say)}"


def _arrive_again(state: CardState, piece: Piece) -> None:
    """Other cards have seen it arrive. It does not copy again, or two such could go on for ever."""
    event = TriggerEvent(t.ARRIVES, piece.seat, piece.id, NOWHERE, 0)
    for _, ability in piece.card.own_triggers.get(t.ARRIVES, ()):
        if not any(isinstance(one, BecomeCopy) for one in walk(ability.effects)):
            context = Context(piece.seat, piece.card.form, piece.id, ability.effects, event=event)
            state.triggered += (context.with_pieces((), (piece.id,)),)


def _build(
    game: Vocabulary, copied: Copied, first: Selector = THIS, until: Until = False
) -> BecomeCopy:
    duration = until if isinstance(until, Duration) else None
    stats, keywords, text = copied.differences(game)
    target, other, swapped = in_order(first, copied.original)
    return BecomeCopy(target, other, swapped, stats, keywords, text, until is True, duration)


def _of_this(game: Vocabulary, copied: Copied, span: Span, until: Until = False) -> Effect | None:
    of_another = span.begins_with("3per") and span.earlier("noun")
    return None if of_another else _build(game, copied, THIS, until)


def _arriving(game: Vocabulary, copied: Copied, event: str) -> BecomeCopy | None:
    return replace(_build(game, copied), arrives=True) if event == t.ARRIVES else None


def _on_arrival(game: Vocabulary, effect: Effect, may: bool = False) -> t.Triggered:
    return t.Triggered(t.Trigger(t.ARRIVES, THIS), (May(effect) if may else effect,))


SPEC = NodeSpec(
    node=BecomeCopy,
    tag="become copy",
    fields={
        "target": Selector,
        "other": Selector,
        "swapped": bool,
        "stats": tuple[int | None, ...],
        "keywords": tuple[Keyword, ...],
        "text": Text | None,
        "temporary": bool,
        "until": Duration | None,
        "arrives": bool,
    },
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "<first:subject> (becomes|(turns|transforms) into) [a] <copied> [<until>]",
                "<until> , <first:subject> becomes [a] <copied>",
                "<_do_transform> <first:selector> into [a] <copied> [<until>]",
            ],
            ru=[
                "<first:subject> (становится|превращается в) <copied> [<until>]",
                "<until> [,] <first:subject> становится <copied>",
                "<_do_transform> <first:selector> в <copied> [<until>]",
            ],
            penalty=-1,
        ),
        Rule(
            "action",
            _of_this,
            en="(becomes|(turns|transforms) into) a <copied> [<until>]",
            ru="(становится|станьте|превращается в) <copied> [<until>]",
            borrowed=True,
            with_span=True,
        ),
        Rule("action", en="<arrives_as>", ru="<arrives_as>", borrowed=True),
        Rule(
            "arrives_as",
            _arriving,
            en="[<_:this>] <EVENT> as a <copied> [<_in_play>]",
            ru="[<_:this>] <EVENT> [как] <copied> [<_in_play>]",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _on_arrival,
            en="[<may:_may>] <effect:arrives_as>",
            ru="[<may:_may>] <effect:arrives_as>",
            penalty=-1,
        ),
    ],
    examples=[
        "This becomes a copy of target enemy creature.",
        "Target friendly creature becomes a 3/3 copy of target enemy creature until end of turn.",
    ],
)
