"""Choose target creature, then… It picks the cards that "it" means in the effect after it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import CHOSEN
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, HarmLevel, OnPieces, Scope, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.pronouns import Fight, rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.tree import Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.other_than import other_than_it
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.nesting import nested
from kitchentable.effects.verbs.numbers.up_to import with_limit
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Pick(PieceVerb):
    effect: Effect | None = None
    """It holds what follows, so that whoever chooses can tell what for."""

    def children(self) -> Effects:
        return (self.effect,) if self.effect else ()

    def with_children(self, children: Effects) -> Effect:
        return Pick(self.target, children[0])

    def with_sequel(self, sequel: Effect) -> Effect | None:
        effect = self.effect.with_sequel(sequel) if self.effect else sequel
        return Pick(self.target, effect) if effect else None

    @property
    def scope(self) -> Scope:
        return max(Scope.MODE, self.effect.scope) if self.effect else Scope.CLAUSE

    def english(self, say: Wording) -> str:
        rest = f", then {self.effect.english(say)}" if self.effect else ""
        return f"choose {say.selector(self.target)}{rest}"

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CHOICE)

    def russian(self, say: RussianWording) -> str:
        rest = f", затем {self.effect.russian(say)}" if self.effect else ""
        cards = say.selector(self.target, ACCUSATIVE)
        if self.target.pick == "target" and self.target.nouns != (say.vocabulary.leader,):
            cards = say.in_pile(self.target)
        return f"выберите {cards}{rest}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        checker.effects(self.children())
        if self.effect is None:
            checker.does_nothing(words)

    def narrowed(self, selector: Selector) -> Selector:
        """It is picked for the first thing that is done to it."""
        first = next((one for one in walk(self.children()) if isinstance(one, OnPieces)), None)
        return first.narrowed(selector) if first and first.target == IT else selector

    def made_temporary(self) -> Effect:
        return Pick(self.target, self.effect.made_temporary()) if self.effect else self

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        later = context.with_all((), (), tuple([piece.id for piece in pieces]))
        if context.effects[1:]:
            rest = state.pending.pop()
            assert isinstance(rest, Resolve)
            later = rest.context
        state.pending.append(Resolve(later.with_effects(self.children() + later.effects)))

    def miss(self, state: CardState, context: Context) -> None:
        self.affect(state, context, [])


def unaimed(effect: Effect) -> tuple[Selector, Effect] | None:
    """What an effect chooses or picks at random, and the effect on "it" that is left."""
    if isinstance(effect, Pick):
        return (effect.target, effect.effect) if effect.effect else None
    if isinstance(effect, OnPieces) and effect.target.pick in ("target", "random"):
        return effect.target, replace(effect, target=IT)
    return None


def _build(game: Vocabulary, target: Selector, span: Span) -> Effect | None:
    """A "creature card" is one in a hand or a pile."""
    noun = span.first("NOUN")
    in_a_pile = noun and noun.end - noun.start > 1 and "card" in span.text_of(noun)
    if target.pick not in ("target", "random") or in_a_pile:
        return None
    return with_limit(Pick(target), span) if target.count == CHOSEN else Pick(target)


def _with_others_named(text: Text, kind: str, game: Vocabulary) -> Text:
    """In "Choose a creature. Destroy all other creatures", the chosen one is spared."""

    def spared(effect: Effect, chosen: Selector) -> Effect:
        if isinstance(effect, Then):
            return Then(spared(effect.first, chosen), effect.second)
        if isinstance(effect, OnPieces) and effect.target.kinds & chosen.kinds:
            return replace(effect, target=other_than_it(game, effect.target))
        return effect

    def change(part: object) -> Effect | None:
        if isinstance(part, Pick) and part.effect:
            return Pick(part.target, spared(part.effect, part.target))
        return None

    if not any(isinstance(effect, Pick) for effect in text.walk()):
        return text
    return replace(text, abilities=rewritten(text.abilities, change))


SPEC = NodeSpec(
    node=Pick,
    revise=_with_others_named,
    tag="pick",
    fields={"target": Selector, "effect": Effect | None},
    grammar=[
        Rule(
            "clause",
            _build,
            en="(choose|pick|select) <target:selector>",
            ru="выберите <target:selector>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "clause",
            lambda game: Pick(leader_of(game, "target opponent")),
            en="(choose|pick|select) (a|target) opponent",
            ru="выберите противника",
            needs=has_life,
            borrowed=True,
        ),
        Rule("it", IT, en="they (all|each|both)", ru="=они (все|оба)", borrowed=True),
        Rule("it", IT, en="the (target|chosen <_noun>)", ru="=цель|=цели", penalty=1),
    ],
    examples=[
        "Choose target creature, then deal 1 wound to it.",
        "Destroy target creature if it is wounded.",
    ],
)
