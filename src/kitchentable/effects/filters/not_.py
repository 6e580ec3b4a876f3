"""Each non-Goblin creature without Dash."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import (
    ANY,
    Described,
    Trait,
    merged,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import REFRESH_ALWAYS, REFRESH_NEVER, Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, dictionary, noun
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    ANY_CARD,
    NEUTRAL,
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.of_class import class_noun
from kitchentable.effects.selectors import is_described
from kitchentable.effects.state import CardState

STATES = {
    **dict.fromkeys(("wounded", "poisoned", "attacking", "dying"), ()),
    "open": ("untapped",),
    "closed": ("tapped",),
    "blocking": ("defending",),
}
"""Each with the words that some games have for it."""


@dataclass(frozen=True)
class Not(Filter):
    what: Selector
    """A type; or any card, with one state, element, keyword or filter."""

    def english(self, say: Wording, plural: bool) -> str:
        what = self.what
        if what.keywords:
            return f"without {what.keywords[0]}"
        if what.filters:
            return ("non-" if self.precedes else "not ") + what.filters[0].english(say, plural)
        if what.states:
            prefix = "un" if what.states == ("wounded",) else "non-"
            return prefix + say.vocabulary.state(what.states[0])
        return f"non-{what.element or say.term(what.nouns[0])}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        what = self.what
        if what.keywords:
            return f"без способности «{say.keyword_name(what.keywords[0])}»"
        if what.filters:
            return f"не {what.filters[0].russian(say, plural)}"
        if what.element:
            return f"не из стихии {say.words['elements'][what.element][1]}"
        return f"не из числа {noun(say.term(what.nouns[0])).form(GENITIVE, plural=True)}"

    def russian_adjective(self, say: RussianWording) -> str:
        what = self.what
        if what.states:
            return f"не{say.adjective(say.vocabulary.state(what.states[0]))}"
        if what.element == NEUTRAL:
            return f"не{say.adjective(NEUTRAL)}"
        own = what.filters[0].russian_adjective(say) if what.filters else ""
        return own and f"не{own}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        what = self.what
        for one in what.filters:
            one.check(checker, words, group)
        ruled_out = what.kinds if what.nouns != (ANY_CARD,) else frozenset()
        for own in group.by_noun():
            both = {*own.states, *own.keywords, *own.filters, own.element} - {""}
            clash = both & {*what.states, *what.keywords, *what.filters, what.element}
            none_left = checker.vocabulary.kinds_of(own.nouns[0]) <= ruled_out
            if self in own.filters and (clash or none_left):
                checker.does_nothing(words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        if self.what.nouns != (ANY_CARD,):
            return piece.kind not in self.what.kinds
        return not is_described(state, piece, self.what, context)

    @property
    def precedes(self) -> bool:
        return not self.what.keywords and all(one.precedes for one in self.what.filters)

    @property
    def needs_play(self) -> bool:
        return bool(self.what.states) or any(one.needs_play for one in self.what.filters)

    @property
    def refresh_level(self) -> int:
        if self.what.states or self.what.keywords:
            return REFRESH_ALWAYS
        return max([one.refresh_level for one in self.what.filters], default=REFRESH_NEVER)


def opposite(game: Vocabulary, trait: Trait) -> Not | None:
    """Of one word. That of several, as in "except enemy Goblins", cannot be said."""
    what = trait if isinstance(trait, Selector) else merged(ANY, trait)
    said = [*what.states, *what.keywords, *what.filters, *filter(None, [what.element])]
    if what.side or what.other or what.adjacent or what.bounds or what.player:
        return None
    if len(said) != 1 or any(isinstance(one, Not) or not one.can_be_denied for one in what.filters):
        return None
    return Not(replace(what, nouns=(ANY_CARD,), kinds=game.kinds_of(ANY_CARD)))


def _not_of_type(game: Vocabulary, name: str) -> Not | None:
    if name == ANY_CARD or name in game.dialect.groups:
        return None
    return Not(Selector("each", (name,), kinds=game.kinds_of(name)))


def _without(game: Vocabulary, keyword: str, other: str = "") -> Selector:
    group = ANY
    for name in filter(None, (keyword, other)):
        group = merged(group, opposite(game, Selector("each", keywords=(name,))) or ANY)
    return group


def _except(game: Vocabulary, described: Described) -> Selector | None:
    """A word with no type of its own, such as a class, is ruled out for every type."""
    group = ANY
    for one in described.nouns:
        for trait in described.traits:
            one = merged(one, trait)
        if replace(one, nouns=()) == ANY:
            left_out = _not_of_type(game, one.nouns[0])
        else:
            usual = one.nouns[0] in (ANY_CARD, game.term("creature"))
            left_out = opposite(game, one) if usual else None
        if left_out is None:
            return None
        group = merged(group, left_out)
    return group


def _neither(game: Vocabulary, one: Trait, span: Span, other: Trait = ANY) -> Selector | None:
    """After "that isn't a Beast", an "or" is denied too."""
    after = [word.stem for word in span.sentence.words[span.end :][:1]]
    bare_class = span.has("CLASS_NAME")
    if after == ["or"] or (after == ["или"] and bare_class):
        return None
    return merged(merged(ANY, one), other)


def _as_a_noun(game: Vocabulary, described: Described) -> Selector:
    """As in "Destroy all non-Goblins"."""
    return merged(Selector("each", described.nouns[0].nouns), _except(game, described) or ANY)


def _not_in(state: str) -> object:
    return lambda game: opposite(game, Selector("each", states=(state,)))


def _russian_opposite(state: str, terms: tuple[str, ...]) -> Rule:
    """It is one word: "нераненый"."""
    words = [f"не{dictionary()['adjectives'][term]}" for term in (state, *terms)]
    return Rule(
        "adjective",
        _not_in(state),
        ru=words,
        needs=lambda game: state in game.states,
        borrowed=True,
    )


SPEC = NodeSpec(
    node=Not,
    tag="not",
    fields={"what": Selector},
    grammar=[
        Rule("_non", en="non [-]", ru="не [-]"),
        Rule(
            "adjective",
            opposite,
            en="<_non> <trait:adjective>",
            ru="<_non> <trait:adjective>",
        ),
        *(_russian_opposite(state, terms) for state, terms in STATES.items()),
        Rule(
            "adjective",
            lambda game: opposite(game, Selector("each", element=NEUTRAL)),
            ru="ненейтральный",
            needs=lambda game: game.elements,
            borrowed=True,
        ),
        Rule("adjective", _not_of_type, en="<_non> <name:NOUN>"),
        Rule(
            "adjective",
            _not_in("wounded"),
            en="unwounded|undamaged|unharmed|uninjured|unhurt",
            ru="невредимый|неповреждённый",
            borrowed=True,
        ),
        Rule(
            "attribute",
            _not_in("wounded"),
            en="(at|with) full <_health>",
            ru="с полным здоровьем|без ран",
            borrowed=True,
        ),
        Rule(
            "adjective",
            lambda game: _without(game, "Flying"),
            en="ground|grounded",
            ru="нелетающий|наземный",
            needs=lambda game: "Flying" in game.keywords,
            borrowed=True,
        ),
        Rule(
            "attribute",
            _neither,
            en="<_is_not> <one:denied> [(or|nor) <other:denied>]",
            ru=[
                "не <one:denied> [и не <other:denied>]",
                "[,] не являющийся <one:denied> [(или|и) <other:denied>] [,]",
            ],
            with_span=True,
            borrowed=True,
        ),
        Rule("_is_not", en="(that|which) (isn't|aren't|(is|'s) (not|neither))", borrowed=True),
        Rule("denied", opposite, en="[a] <trait:adjective>", ru="<trait:attribute>", borrowed=True),
        Rule(
            "denied", _not_of_type, en="[a] <name:NOUN>", ru="из числа <name:NOUN>", borrowed=True
        ),
        Rule(
            "denied",
            lambda game, element: opposite(game, Selector("each", element=element)),
            ru="[из] [стихии] <ELEMENT/gent>",
            borrowed=True,
        ),
        Rule(
            "denied",
            _except,
            en="[a] <described:one_class>",
            ru="[-] <described:one_class>",
            borrowed=True,
        ),
        Rule(
            "noun",
            lambda game, first, noun: merged(noun, first) if isinstance(first, Not) else None,
            en="<first:adjective> , <noun>",
            penalty=1,
        ),
        Rule(
            "noun",
            _as_a_noun,
            en="<_non> <described:one_class>",
            ru="не - <described:one_class>",
            borrowed=True,
        ),
        Rule(
            "one_class",
            lambda game, name: Described((class_noun(game, name),)),
            en="<name:class>",
            ru="<name:class>",
            borrowed=True,
        ),
        Rule(
            "qualifier",
            _without,
            en=[
                "without <keyword:any_keyword> [(or|and without) <other:any_keyword>]",
                "(with no|that (don't|doesn't|do not) have|lacking) <keyword:any_keyword>",
            ],
            ru=[
                "без [способности] <keyword:keyword_name> [(и [без]|или) <other:keyword_name>]",
                "[,] (не имеющий|у которых нет) <keyword:keyword_name> [,]",
            ],
        ),
        Rule("any_keyword", en="<KEYWORD>|<MISSILE>"),
        Rule("qualifier", opposite, en="not <trait:naming>", ru="не <trait:naming>", borrowed=True),
        Rule(
            "qualifier",
            _except,
            en="<_except> <described>",
            ru="<_except> <described> [,]",
            borrowed=True,
        ),
    ],
    examples=[
        "Close each non-Goblin creature.",
        "Draw a card for each non-creature card.",
        "Close each creature without Directed strike.",
        "Close each creature except Wolves.",
    ],
)
