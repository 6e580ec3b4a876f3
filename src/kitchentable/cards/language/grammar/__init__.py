"""The rules that all the verbs share. Each node adds its own, in its `NodeSpec`.

The names that a node's rules usually have:

    action         one thing done: "destroy <selector>"
    player_action  one that a player may be named before: "draw <amount> cards"
    clause         an action, with any "for each" or the like
    mode, choice   what reaches to the end of its sentence
    amendment      what changes the effect before it: "otherwise, …"
    amount         how many, before a noun: "2", "two", "a"
    bare_amount    how many, with no noun
    condition      what follows "if"
    adjective      what describes a card before its noun: a `Filter`, or a `Selector` to merge
    attribute      what does so after one noun, and describes no other: "класса «Орк»"
    qualifier      what does so after all its nouns: "you control"
    trait          what does so after "with"
    modifier       what is said of a card for a time: "can't attack"
    command        a `Change` as an order, before its duration: "silence <selector>"
    duration       for how long
    deed           what a trigger waits for its subject to do: timing/events.toml has them
    timing         when an ability may be used, after "only"

Those that their patterns usually have are `selector` (an object), `subject`, `group`, `player`,
`quantity`, `keywords`, and the words in lexicon.py.
"""

from collections.abc import Iterator

from kitchentable.cards.language.grammar import (
    costs,
    counters,
    damage,
    deeds,
    groups,
    history,
    lexicon,
    limits,
    loose,
    moments,
    paraphrases,
    parties,
    players,
    quantities,
    references,
    russian,
    russian_paraphrases,
    selectors,
    sentences,
    triggers,
)
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary

SHARED = tuple(
    rule
    for module in (
        sentences,
        triggers,
        deeds,
        parties,
        moments,
        limits,
        costs,
        selectors,
        references,
        counters,
        groups,
        history,
        players,
        quantities,
        damage,
        russian,
        russian_paraphrases,
        lexicon,
        loose,
        paraphrases,
    )
    for rule in module.RULES
)


def rules_of(game: Vocabulary) -> Iterator[Rule]:
    specs = [spec for spec in game.nodes if game.reads(spec.tag)]
    for rule in (*(rule for spec in specs for rule in spec.grammar), *SHARED):
        if rule.needs is None or rule.needs(game):
            yield rule
    if game.published and game.published_rules:
        yield from game.published_rules()
    yield from lexicon.words_of(game)
