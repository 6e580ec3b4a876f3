"""This has protection from shots, or from Orcs. This is immune to poison."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import ABILITY, POISON, SPELL, Kind, is_of
from kitchentable.cards.language.grammar.groups import ANY, Described, Trait, group, merged
from kitchentable.cards.language.grammar.sentences import Keywords
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import (
    in_english,
    in_russian,
    is_among,
    own_keyword,
)
from kitchentable.effects.modifiers.damage.phrases import by, sources
from kitchentable.effects.modifiers.damage.wording import kinds_in_english, kinds_in_russian
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import bonus_of, said_of

AIMED = "can't be targeted by "


@dataclass(frozen=True)
class Protection(RuleChange):
    """It has kinds of damage, or else cards."""

    kinds: tuple[Kind, ...] = ()
    cards: Selector | None = None
    immune: bool = False
    """No effect of theirs touches it, even one that has no target."""

    def english(self, say: Wording, plural: bool) -> str:
        what = in_english(say, self.cards) if self.cards else kinds_in_english(say, self.kinds)
        if self.immune:
            return f"{'are' if plural else 'is'} immune to {what}"
        return f"{'gain' if plural else 'gains'} protection from {what}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        cards = self.cards
        what = in_russian(say, cards, GENITIVE) if cards else kinds_in_russian(say, self.kinds)
        verb, noun = "получают" if plural else "получает", "иммунитет" if self.immune else "защиту"
        return f"{verb} {noun} от {what}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.cards,) if self.cards else ()

    def check(self, checker: Checker, words: str) -> None:
        if self.cards:
            checker.selector(self.cards, frozenset(checker.vocabulary.kinds), words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def hinders(self) -> bool:
        return False

    def stops(self, state: CardState, context: Context, kind: str, source: Piece | None) -> bool:
        if self.cards is None:
            return any(is_of(kind, wanted) for wanted in self.kinds)
        return source is not None and is_among(state, context, source, self.cards)

    def shuts_out(self, state: CardState, context: Context, source: Piece) -> bool:
        return self.immune and self.stops(
            state, context, SPELL if source.card.instant else ABILITY, source
        )

    def says(self, rule: str) -> bool:
        if self.cards:
            return rule == "can't be blocked" or rule.startswith(AIMED)
        if rule == "can't be poisoned":
            return POISON in self.kinds
        return rule.startswith(AIMED) and rule.removeprefix(AIMED) in self.kinds

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        return self.cards is None or self.stops(state, context, "", other)


def _from_cards(game: Vocabulary, cards: Selector) -> Protection:
    source = by(game, cards)
    return Protection(source.kinds, source.by)


def _from_such(game: Vocabulary, trait: Trait) -> Protection:
    """As in "protection from darkness"."""
    cards = group(game, Described((merged(replace(ANY, nouns=(ANY_CARD,)), trait),)))
    return Protection(cards=replace(cards, pick="all"))


def _protection(game: Vocabulary, what: Protection) -> Protection | Keyword:
    """The printed game may have a keyword for it."""
    name = f"Protection from {kinds_in_english(Wording(game), what.kinds)}" if what.kinds else ""
    return own_keyword(game, name) or what


def _listed(
    game: Vocabulary, bonus: Protection | Keyword, first: Keywords | None = None
) -> Keywords | None:
    if isinstance(bonus, Keyword):
        return None
    first = first or Keywords(())
    return replace(first, statics=(*first.statics, said_of(game, THIS, bonus)))


SPEC = NodeSpec(
    node=Protection,
    tag="protection",
    fields={"kinds": tuple[Kind, ...], "cards": Selector | None, "immune": bool},
    grammar=[
        Rule("hazard", Protection, en="<kinds:damage_kinds>", ru="<kinds:damage_kinds>"),
        Rule("hazard", _from_cards, en="<cards:opposing_group>", ru="<cards:opposing_group>"),
        Rule(
            "hazard",
            lambda game, group: _from_cards(game, replace(group, pick="all")),
            en="<group/sing>",
            penalty=1,
        ),
        Rule(
            "hazard",
            lambda game, element: _from_such(game, Selector("each", element=element)),
            en="[the] <ELEMENT>",
            ru="<ELEMENT>",
            borrowed=True,
        ),
        Rule(
            "hazard",
            lambda game: Protection(cards=sources(game, "").by),
            en="everything",
            ru="=всего",
            borrowed=True,
        ),
        Rule(
            "protection",
            _protection,
            en="protection (from|against) <what:hazard>",
            ru="защита от <what:hazard>",
            penalty=1,
        ),
        Rule("bonus", en="<protection>", ru="<protection>"),
        Rule(
            "predicate",
            bonus_of,
            en="[is] <bonus:protected>",
            ru="<bonus:protected>",
            penalty=1,
        ),
        Rule(
            "protected",
            _protection,
            en="protected from <what:hazard>",
            ru="защищён от <what:hazard>",
            borrowed=True,
        ),
        Rule(
            "immunity",
            lambda game, what: replace(what, immune=True),
            en="(immune|immunity) (to|from|against) <what:hazard>|(unaffected|not affected) by "
            "<what:hazard>",
            ru="(иммунитет|невосприимчивость|невосприимчив|иммунен|неуязвим) (от|к|для) "
            "<what:hazard>",
        ),
        Rule(
            "immunity",
            lambda game, what: replace(what, immune=True),
            ru=[
                "не боится <what:hazard>",
                "на (=него|=неё|<_:this>) не (действуют|работают|влияют) <what:hazard>",
                "<what:hazard> (на (=него|=неё) не (действуют|работают)|(=ему|=ей) не страшны)",
            ],
            borrowed=True,
        ),
        Rule("modifier", en="is <immunity>", ru="<immunity>"),
        Rule("bonus", en="<immunity>", ru="<immunity>", borrowed=True),
        # Among the keywords that a card lists.
        Rule("sentence", en="<protections>", ru="<protections>", borrowed=True),
        Rule(
            "protections",
            _listed,
            en="(<bonus:protection>|<bonus:immunity>)",
            ru="(<bonus:protection>|<bonus:immunity>)",
            borrowed=True,
        ),
        Rule(
            "protections",
            lambda game, keywords, bonus: _listed(game, bonus, Keywords(keywords)),
            en="<keywords> (,|<_and>) (<bonus:protection>|<bonus:immunity>)",
            ru="<keywords> (,|и) (<bonus:protection>|<bonus:immunity>)",
            borrowed=True,
        ),
        Rule(
            "protections",
            _listed,
            en="<first:protections> (,|<_and>) (<bonus:protection>|<bonus:immunity>)",
            ru="<first:protections> (,|и) (<bonus:protection>|<bonus:immunity>)",
            borrowed=True,
        ),
        Rule(
            "protections",
            lambda game, first, keyword: replace(first, keywords=(*first.keywords, keyword)),
            en="<first:protections> (,|<_and>) <keyword>",
            ru="<first:protections> (,|и) <keyword>",
            borrowed=True,
        ),
    ],
    examples=[
        "Target creature gains protection from wounded creatures until end of turn.",
        "Target creature is immune to abilities.",
    ],
)
