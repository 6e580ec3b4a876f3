"""How an ability is built on Berserk's published cards: its symbols, its name and its limits."""

from collections.abc import Iterable
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.groups import ANY
from kitchentable.cards.language.grammar.limits import Limit, limited
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.morphology import analyses, can_be, is_in_the_dictionary, lemmas
from kitchentable.cards.language.spec import Rule, is_published_grid
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.effects.data import attack_keywords as extended
from kitchentable.effects.data.keywords import (
    ATTACK_EXPERIENCE,
    DEFENCE_EXPERIENCE,
    DIRECTED,
    REGENERATION,
)

KEYWORDS = {
    ATTACK_EXPERIENCE: ("{ova}",),
    DEFENCE_EXPERIENCE: ("{ovz}",),
    DIRECTED: ("{direct}",),
    REGENERATION: ("{regen}",),
    extended.ATTACK_ARMOUR: ("{armor}", "броня"),
    extended.BLESSING: ("благословление",),
    extended.SHOT_EXPERIENCE: ("{ovs}", "опыт в стрельбе"),
    extended.STAMINA: ("{stamina}",),
    extended.FLYER_SHIELD: ("{zoal}", "защита от [атак] летающих [существ]"),
    extended.POISON_SHIELD: ("{zoo}", "защита от отравления"),
    "Shield against discharges": ("{zor}",),
    "Shield against magic": ("{zom}", "защита от магии"),
    "Shield against shots": ("{zov}",),
    "Shield against spells": ("{zoz}",),
    "Shield against throws": ("{zot}",),
}
OF_THE_GAME = frozenset(
    ["существо", "карта", "противник", "ваш", "вы", "весь", "каждый", "другой", "хозяин", "цель"]
)
"""A name that has one of these may have run on into its effect."""
JOINING = ("PREP", "CONJ", "PRCL", "PNCT")
DESCRIBING = ("ADJF", "PRTF")


def published(rules: Iterable[Rule]) -> list[Rule]:
    return [replace(rule, needs=is_published_grid, borrowed=True) for rule in rules]


def _is_a_name(game: Vocabulary, span: Span) -> bool | None:
    """Its quotes are lost, so it must look like one: nothing that a rule says may be taken for it.

    It has one noun in the nominative and what depends on that, or else an infinitive.
    """
    words = [word.text for word in span.words]
    parts = [str(analyses(word)[0].tag.POS or "PNCT") for word in words]
    if any(OF_THE_GAME.intersection(lemmas(word)) for word in words):
        return None
    if (
        parts[0] in JOINING
        or parts[-1] in JOINING
        or (parts[-1] in DESCRIBING and not words[-1].istitle())
    ):
        return None if len(words) > 1 or not can_be(words[0], frozenset(["NOUN"])) else True
    later = [word for word, part in zip(words[1:], parts[1:], strict=True) if part not in JOINING]
    verbs = [word for word in later if analyses(word)[0].tag.POS in ("INFN", "VERB")]
    rules = [word for word in span.words[1:] if word.text in verbs and span.sentence.knows(word)]
    return None if any(is_in_the_dictionary(word.text) for word in rules) else True


def _named(game: Vocabulary, effect: Effect, span: Span) -> Effect | None:
    """A verb with no subject may have lost that to the name before it."""
    name, said = span.first("_more_of_a_name"), span.parts[-1][1]
    first = span.sentence.words[said.start].text
    has_no_subject = first != "может" and analyses(first)[0].tag.POS == "VERB"
    return None if name and has_no_subject and can_be(first, frozenset(["3per"])) else effect


def _limited(game: Vocabulary, sentence: object, limit: Limit) -> t.Ability | None:
    return limited(sentence, limit) if isinstance(sentence, t.Triggered | t.Activated) else None


RULES = published(
    [
        *(
            Rule("KEYWORD", name, en=[one for one in words if one.isascii()], ru=words)
            for name, words in KEYWORDS.items()
        ),
        Rule("STAT", STRIKE, ru="{strike}|простой удар"),
        Rule("STAT", "life", ru="{health}"),
        Rule("_health", ru="{health}"),
        *(
            Rule("STAT", name, ru=f"{word} {{strike}}")
            for name, word in (("weak", "слабый"), ("medium", "средний"), ("strong", "сильный"))
        ),
        Rule("_flavour", ru="<_:QUOTED>"),
        Rule("_flavour", _is_a_name, ru="<_:NAME> [<_more_of_a_name>]", with_span=True),
        Rule("_more_of_a_name", ru="[,] <_:NAME>", penalty=4),
        Rule("_more_of_a_name", ru="<_more_of_a_name> <_:NAME>", penalty=4),
        Rule("named_effect", _named, ru="<_flavour> [-|:] <effect:mode>", with_span=True),
        Rule("mode", ru="воздействие <named_effect>"),
        Rule("sentence", _limited, ru=r"<sentence> \( <limit:how_often> \)"),
        Rule("_at_most", ru="=до"),
        Rule("qualifier", replace(ANY, side="friendly"), ru="в вашем отряде|вашего отряда"),
        Rule("qualifier", replace(ANY, side="enemy"), ru="в отряде противника"),
    ]
)
