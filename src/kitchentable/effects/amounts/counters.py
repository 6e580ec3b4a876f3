"""For each charge counter on this; the number of them."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    english_counters,
    russian_counters,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    IT,
    THIS,
    Cards,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published_grid
from kitchentable.cards.language.statics import refresh_level_of
from kitchentable.cards.language.tree import PLAIN, Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.counters import number_of
from kitchentable.effects.filters.other_than import check_reference, referred_to
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.for_each import ForEach
from kitchentable.effects.verbs.pieces.change import Change, Until


@dataclass(frozen=True)
class CounterCount(Amount):
    counter: Counter
    on: Selector

    def english(self, say: Wording, what: str) -> str:
        counters = (
            f"{english_counters(self.counter, say, 1 if what else 2)} on {say.selector(self.on)}"
        )
        return f"{what} for each {counters}" if what else f"the number of {counters}"

    def russian(self, say: RussianWording, what: str) -> str:
        counters = russian_counters(self.counter, say.vocabulary, 1 if what else None)
        counters += f" у {say.selector(self.on, GENITIVE)}"
        return f"{what} за каждый {counters}" if what else f"число {counters}"

    def check(self, checker: Checker, words: str) -> None:
        check_reference(checker, self.on, words)

    def evaluate(self, state: CardState, context: Context) -> int:
        pieces = referred_to(state, self.on, context)
        return min(sum([number_of(piece.counters, self.counter) for piece in pieces]), MOST_AMOUNT)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.on,)

    @property
    def looks_back(self) -> bool:
        return not self.on.nouns

    @property
    def refresh_level(self) -> int:
        """A change of counters counts as one of the board."""
        return refresh_level_of(Cards(self.on))


def _counted(game: Vocabulary, counter: Counter, on: Selector) -> CounterCount | None:
    return CounterCount(counter, on) if on.pick not in ("target", "random") else None


def _on_this(game: Vocabulary, counter: Counter, span: Span) -> CounterCount | None:
    """With no card named, not even "it". A bare "фишка" is a token, where there are tokens."""
    if counter == PLAIN and game.has_decks and span.words[0].stem.startswith("фиш"):
        return None
    return None if span.earlier("it") else CounterCount(counter, THIS)


def _for_each(
    game: Vocabulary, effect: Effect, times: CounterCount, until: Until = False
) -> ForEach | None:
    """In "Each creature gets +1/+1 for each counter on it", no one card is "it"."""
    if isinstance(effect, Change):
        if (times.on == IT and effect.target.nouns) or (
            until and (effect.temporary or effect.until)
        ):
            return None
        effect = effect.lasting(until)
    return ForEach(effect, times)


SPEC = NodeSpec(
    node=CounterCount,
    tag="counter count",
    fields={"counter": Counter, "on": Selector},
    grammar=[
        Rule(
            "counters_on",
            _counted,
            en=["<counter> on <on:bearer>", "<counter> <on:bearer> has"],
            ru="<counter> (у|на) <on:bearer>",
        ),
        Rule(
            "counters_on",
            _counted,
            en="<counter> (on|among) <on:selector>",
            ru="<counter> (у|на) <on:selector>",
            penalty=2,
        ),
        Rule(
            "counters_on",
            lambda game, counter: CounterCount(counter, THIS),
            ru="<counter> <_:this>",
            borrowed=True,
            needs=is_published_grid,
        ),
        Rule("counters_on", _on_this, en="<counter>", ru="<counter>", with_span=True, penalty=2),
        Rule("term", en="the number of <counters_on>", ru="(число|количество) <counters_on>"),
        Rule(
            "clause",
            _for_each,
            en=[
                "<effect:action> for each <times:counters_on>",
                "<effect:change> for each <times:counters_on> <until>",
            ],
            ru=[
                "<effect:action> за каждый <times:counters_on>",
                "<effect:change> за каждый <times:counters_on> <until>",
            ],
        ),
    ],
    examples=[
        "Heal this for 1 for each charge counter on this.",
        "Heal this for the number of counters on creatures you control.",
    ],
)
