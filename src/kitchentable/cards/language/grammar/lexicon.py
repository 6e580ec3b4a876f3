"""The words that a game supplies, and the short phrases that many patterns share."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian_words import dictionary, noun
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import NEUTRAL, STRIKE, Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS

BORROWED: Mapping[str, Sequence[str]] = {
    t.ARRIVES: [
        "enters [play|the battlefield|the field]",
        "comes into play",
        "is summoned",
    ],
    t.DIES: ["is (destroyed|killed)", "is put into a graveyard from the battlefield"],
    t.WOUNDED: ["takes damage", "is damaged", "is dealt damage"],
    "blocks": ["defends"],
    "defends": ["blocks"],
    "hits a Commander": ["deals combat damage to a (Commander|player|opponent|enemy Commander)"],
    "open": ["untapped"],
    "closed": ["tapped"],
    "wounded": ["damaged", "injured", "hurt"],
    "cost": ["mana value", "[converted] mana cost", "a cost of"],
}
"""Other games' patterns for events, states and stats, for whichever games have them.

A game lists those of its own words in its dialect, and words.ru.toml the Russian ones.
"""

RULES = [
    Rule("NUMBER", en="<DIGITS>", ru="<DIGITS>"),
    *(
        Rule("NUMBER", number, en=word, ru=dictionary()["numbers"][number])
        for number, word in enumerate(NUMBER_WORDS)
    ),
    Rule("count", en="<NUMBER>", ru="<NUMBER>"),
    Rule("count", 1, en="a|any"),
    Rule("_of", en="'s|'"),
    Rule("_wounds", en="wounds|points of damage", ru="[ед|единицы|очка] раны"),
    Rule("_health", en="health|life|HP|hit points", ru="[ед|единицы] (здоровья|жизни|HP|ХП)"),
    Rule("_and", en="[,] and"),
    Rule("_then", en="[,] (then|and then|and)", ru="[,] (затем|потом|и|[и|а] (затем|потом))"),
    Rule("_then", en="[,] (and also|also)", ru="[,] (а также|также|а ещё|и ещё)", borrowed=True),
    Rule("_then", ru=", а", penalty=1, borrowed=True),
    Rule("_if", en="if|while|as long as", ru="если|пока"),
    Rule("_if", en="so long as|provided [that]", ru="до тех пор [,] пока|при условии [,] что"),
    Rule("_get", en="gets|gains|has", ru="получает|имеет"),
    Rule("_get", en="also <_get>", ru="(также|ещё|дополнительно) <_get>", borrowed=True),
    Rule("_from_your_graveyard", en="from your graveyard", ru="(с|из) [вашего] кладбища"),
    Rule(
        "_into_play",
        en="(to|into|onto) (play|the battlefield)",
        ru="в игру|на поле [боя|битвы]|на стол",
    ),
    Rule(
        "_in_play",
        en="in play|on the (battlefield|board|field)",
        ru="в игре|на поле [боя|битвы]|на столе",
    ),
    Rule("_to_your_hand", en="(to|into|in) your hand", ru="[себе|вам] [обратно] в [вашу] руку"),
]


def words_of(game: Vocabulary) -> Iterator[Rule]:
    russian = dictionary()
    for name, rule in game.keywords.items():
        if not game.reads(name):
            continue
        if defined := rule.definition:
            slot = (
                "VERB" if defined.has_an_object else "ACTION" if defined.is_an_action else "KEYWORD"
            )
            en, ru = defined.spellings("en"), defined.spellings("ru")
            yield Rule(slot, name, en=en, ru=[*ru, *en])
        else:
            slot = "MISSILE" if rule.missile else "KEYWORD"
            yield _word(game, slot, name, [name], [russian["keywords"][name]])
    for name in (*game.all_nouns(), *game.dialect.groups):
        yield _noun(game, name)
    yield _word(game, "LEADER", game.leader, [game.term(game.leader)], _russian(game, game.leader))
    for kind in game.summoned:
        en, ru = [f"{kind} [token]", f"token {kind}"], _russian(game, kind)
        if kind == game.summoned[0]:
            en += ["token", "creature [token]"]
        yield Rule("SUMMONED", kind, en=en, ru=ru)
    for stat in ("cost", *game.stats, *[STRIKE] * bool(game.strengths)):
        own = russian["stats"][stat][1].removeprefix("к ")
        yield _word(game, "STAT", stat, [game.term(stat), stat], [russian["stats"][stat][0], own])
    for element in game.elements:
        yield _word(game, "ELEMENT", element, [element], russian["elements"][element][1:])
    if game.elements:
        yield Rule("ELEMENT", NEUTRAL, en=NEUTRAL, ru=russian["adjectives"][NEUTRAL])
    for event in filter(game.reads, game.events):
        term = game.term(event)
        yield _word(game, "EVENT", event, [term], [russian["events"][term]])
    for resource in game.resources:
        yield _word(game, "RESOURCE", resource, [resource], _russian(game, resource))
    for state in game.states:
        term = game.state(state)
        yield _word(game, "STATE", state, [term, state], [russian["adjectives"][term]])
        if " " in russian["states"][term]:
            yield Rule("STATE_VERB", state, ru=russian["states"][term])
        elif term.endswith("ing"):
            verb = russian["states"][term]
            yield Rule("STATE_VERB", partial(_in_the_present, state), ru=verb, with_span=True)


def _in_the_present(state: str, game: Vocabulary, span: Span) -> str | None:
    """One that "атаковал" need not be attacking."""
    return state if span.begins_with("3per") else None


def _word(game: Vocabulary, slot: str, word: str, en: Sequence[str], ru: Sequence[str]) -> Rule:
    borrowed = [*BORROWED.get(word, ()), *game.dialect.synonyms.get(word, ())]
    others = dictionary()["borrowed"]
    russian = [pattern for one in (word, *borrowed) for pattern in others.get(one, ())]
    return Rule(slot, word, en=[*en, *borrowed], ru=[*ru, *russian])


def _noun(game: Vocabulary, name: str) -> Rule:
    """With "card" beside it too: "creature card", "карта существа"."""
    rule = _word(game, "NOUN", name, [game.term(name), game.plural(name)], _russian(game, name))
    if name in game.dialect.groups:
        return Rule("NOUN", name, en=rule.en, ru=rule.ru, borrowed=True)
    en, ru = [*rule.en, *(f"{one} card" for one in rule.en)], rule.ru
    return Rule("NOUN", name, en=en, ru=[*ru, *(f"карта {one}" for one in ru)])


def _russian(game: Vocabulary, name: str) -> list[str]:
    """Its own noun, and those of its English synonyms."""
    words = [game.term(name), *game.dialect.synonyms.get(name, ())]
    return [noun(word).forms[0] for word in words if word in dictionary()["nouns"]]
