"""What every verb and amount must do, checked on the examples in its `NodeSpec`."""

import json
import math
import re
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache
from typing import get_args, get_origin, get_type_hints

from kitchentable.ai.cards import verbs as bots
from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.targeting import appeal
from kitchentable.ai.game_ai import ai_of
from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import UNCHECKED_FOR_GONE_CARDS
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.effect import Effect, OnCards, OnPieces, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.parser import parse_sentences, split_sentences
from kitchentable.cards.language.parsing.text import parse_effects, parse_text
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import ATTACHED, IT, SIDE_OF, THIS, Selector
from kitchentable.cards.language.tree import DIES, WOUNDED
from kitchentable.core.codec import Default
from kitchentable.core.game import state_of
from kitchentable.core.messages import Phrasebook
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.selectors import matching
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow
from kitchentable.effects.verbs.attacks.alter_die import AlterDie
from kitchentable.effects.verbs.attacks.deflect import Deflect
from kitchentable.effects.verbs.attacks.restore_armour import RestoreArmour
from kitchentable.effects.verbs.combat.intercept import Intercept
from kitchentable.effects.verbs.combat.withdraw import Withdraw
from kitchentable.effects.verbs.graves.learn import Learn
from kitchentable.effects.verbs.graves.overpay import Overpay
from kitchentable.effects.verbs.life.alter_healing import AlterHealing
from kitchentable.effects.verbs.life.share_blow import ShareBlow
from kitchentable.effects.verbs.pair_verb import PairVerb
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.zones.return_ import Return
from tests.cards.designer import GAMES, mistakes_in, row_of
from tests.effects.node_trials import Example, board, run
from tests.effort import THOROUGH

OPENINGS = (
    "Close: ",
    "When this is wounded, ",
    "Закройте: ",
    "When this is about to be healed, ",
    "When this is there as the battle begins, ",
)
PICKS = (
    *("target creature", "two target creatures", "another random creature"),
    *("each friendly creature", "each enemy creature", "all cards"),
)
CLEAR = 0.01
"""A change in the evaluator's value that is too large to be a matter of taste."""


def check_node(spec, manual):
    """`manual` is the text of docs/card-language.md."""
    examples = examples_of(spec)
    check_grammar(spec, examples)
    check_manual(spec, manual)
    for example in examples:
        check_words(example)
        check_saving(spec, example)
        check_bots(example)
        check_running(example)
    firsts = {example.game: example for example in reversed(examples)}.values()
    for example in examples if THOROUGH else firsts:
        for variant in variants_of(spec, example):
            check_words(variant)
            check_running(variant)


def examples_of(spec):
    """Each example, in each game whose words it is written in."""
    assert spec.examples, "it has no example"
    found = []
    for text in spec.examples:
        own = [example for game in GAMES if (example := _example(game, text))]
        assert own, f"no game takes the example {text!r}: {mistakes_in(text, 'spell')}"
        own = [example for example in own if nodes_in(example.effects, spec.node)]
        assert own, f"{text!r} does not use it"
        found += own
    return found


def _example(game, text):
    words = GAMES[game]
    text = words.speak(text)
    if any(_card(game, opening + text) for opening in ("", *OPENINGS)):
        return Example(game, text, parse_effects(text, words))
    if _card(game, f"When this dies, {text}"):
        return Example(game, text, parse_effects(text, words), event=DIES)
    if words.attaching and _card(game, text, "upgrade"):
        return Example(game, text, parse_effects(text, words), source="upgrade")
    return None


def _card(game, text, source="creature"):
    words = GAMES[game]
    kind = "equipment" if source == "upgrade" else words.summoned[-1]
    return read_card(row_of(words.speak(text), kind), words)[0]


def variants_of(spec, example):
    """The example for each player, or with each kind of selector that its checks accept."""
    effect, words = example.effects[0], GAMES[example.game]
    if type(effect) is not spec.node:
        return
    tries = []
    if isinstance(effect, PlayerVerb):
        tries = [("Close: ", replace(effect, who=who), {}) for who in SIDE_OF]
    elif isinstance(effect, OnCards):
        tries = [
            (when, replace(effect, target=s), how) for when, s, how in _selectors(example.game)
        ]
    for opening, changed, how in tries:
        if isinstance(changed, OnCards) and not (
            isinstance(effect, OnPieces) or changed.target.nouns
        ):
            continue
        text = words.speak(opening) + changed.english(Wording(words)) + "."
        card = _card(example.game, text, how.get("source"))
        if card and not card.missiles:  # To close and shoot is a keyword.
            yield Example(example.game, text, card.text.abilities[0].effects, **how)


@cache
def _selectors(game):
    """Each with the opening of its ability, and the fields of an `Example` that suit that."""
    words = GAMES[game]
    kinds = [words.leader, words.usual_kind] if words.usual_kind else words.in_play()
    picks = [*PICKS, *(f"each {kind}" for kind in sorted(kinds))]
    named = [parse_effects(words.speak(f"Close {pick}."), words)[0].target for pick in picks]
    is_wounded = words.term(WOUNDED)
    return [
        *(("Close: ", selector, {}) for selector in dict.fromkeys([THIS, *named])),
        ("Close: ", words.leader_of("enemy"), {}),
        ("Close: ", ATTACHED, {"source": "upgrade"}),
        (f"When an enemy creature {is_wounded}, ", IT, {"it": "enemy"}),
        (f"When a creature or {words.leader} {is_wounded}, ", IT, {"it": "leader"}),
        ("When an enemy creature dies, ", IT, {"it": "enemy", "event": DIES}),
        ("When this dies, ", THIS, {"event": DIES}),
    ]


def nodes_in(effects, kind):
    return [node for node in descendants(effects) if type(node) is kind]


def check_grammar(spec, examples):
    used = []
    for example in examples:
        words = GAMES[example.game]
        said = [say(words).effects(example.effects) for say in (Wording, RussianWording)]
        for piece in split_sentences(" ".join([example.text, *said])):
            with suppress(Mistake):  # `check_words` has more to say of that.
                for parsed in parse_sentences(piece, words):
                    used += [reading.rule for reading in parsed.reading.walk()]
    # Such rules only refuse, or are other words for what another reads. test_grammar.py tries them.
    standard = [rule for rule in spec.grammar if not rule.borrowed and not rule.penalty]
    unused = [rule.en or rule.ru for rule in standard if rule not in used]
    assert not unused, f"no example uses {unused}"


def check_manual(spec, manual):
    shown = _nodes_shown(manual)
    assert spec.node in shown, "docs/card-language.md has no example of it"


@cache
def _nodes_shown(manual):
    shown = set()
    for text in re.findall("`([A-Z…{][^`]+)`", manual):
        text = text.replace("… for", "Close this for").replace("…", "close this.")
        for words in GAMES.values():
            tree, mistakes = parse_text(text, words.summoned[0], words)
            if not mistakes:
                shown |= {type(node) for node in descendants(tree)}
                break
    return shown


def check_words(example):
    words = GAMES[example.game]
    english, russian = Wording(words), RussianWording(words)
    said = english.effects(example.effects)
    optional = f"You may {example.effects[0].english_after_may(english)}."

    assert parse_effects(said, words) == example.effects, f"{said!r} means something else"
    if not example.effects[0].is_about_playing:
        assert parse_effects(optional, words)[0].children() == example.effects[:1], optional
    if isinstance(effect := example.effects[0], OnCards) and english.is_plural(effect.target):
        assert not re.search(r"\bits\b", said), f'{said!r} says "its" of several: see say.owners'
    said = russian.effects(example.effects)
    names = "«[^«»]*»"
    assert not re.search("[a-z]", re.sub(names, "", said)), f"{said!r} is not Russian"
    assert parse_effects(said, words) == example.effects, f"{said!r} means something else"


def check_saving(spec, example):
    declared = {name: _plain(kind) for name, kind in spec.fields.items()}
    assert declared == get_type_hints(spec.node), "its spec does not list its fields"
    codec = tree_codec(GAMES[example.game])
    assert codec.read(json.loads(json.dumps(codec.write(example.effects)))) == example.effects
    for effect in walk(example.effects):
        held = [one for f in fields(effect) for one in _items(getattr(effect, f.name))]
        assert [one for one in held if isinstance(one, Effect)] == list(effect.children())
        assert [one for one in held if isinstance(one, Amount)] == list(effect.amounts())
        if not isinstance(effect, OnCards):
            assert all(one in effect.selectors() for one in held if isinstance(one, Selector))


def _plain(kind):
    kind = kind.kind if isinstance(kind, Default) else kind
    if get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        return tuple[_plain(get_args(kind)[0]), ...]
    return kind.__origin__ if hasattr(kind, "__metadata__") else kind


def _items(value):
    return value if isinstance(value, tuple) else (value,)


def _prices(game):
    words = GAMES[game]
    stats, resources = (1.0,) * len(words.stats), dict.fromkeys(words.resources, 1.0)
    return Prices(frozenset(words.summoned), 1.0, stats, 1.0, {}, resources)


def check_bots(example):
    state, prices = state_of(board(example.game)), _prices(example.game)
    for effect in walk(example.effects):
        assert type(effect) in bots.ROWS, "it has no row in ai/cards/rows/"
        for amount in effect.amounts():
            assert type(amount) in bots.ESTIMATES, "it has no estimate in ai/cards/rows/"
    for effect in walk(example.effects):
        assert math.isfinite(bots.effect_worth(prices, effect))
        assert isinstance(bots.traits_of(effect), bots.Trait)
        assert bots.ROWS[type(effect)].enough(state, 0, effect, True) in (True, False)
        for piece in state.pieces.values() if isinstance(effect, OnPieces) else ():
            assert math.isfinite(appeal(0, effect, piece, lambda piece: 1.0))


def check_running(example):
    """It does something, keeps the invariants, and can be told of in each language."""
    effect = example.effects[0]
    if effect.static_clauses(after_ability=True) and not isinstance(effect, OnPieces):
        return  # It never runs. test_costs.py plays such cards.
    if effect.is_about_playing:
        return  # Nor does this, as an effect.
    outcome = run(example)
    if not _may_do_nothing(example):
        assert outcome.did_something, f"{example} is accepted, but did nothing"
        assert outcome.offered, f"{example} is never offered: see can_begin and could_affect"
    for language in ("en", "ru"):
        for message in outcome.messages:
            assert _can_say(example.game, language, message), (
                f"{message['key']} has no phrase in effects/phrases/{language}.json, "
                f"or one that wants other values than {sorted(message['values'])}"
            )
    if isinstance(effect, OnPieces):
        check_pronoun(example, outcome)
    if not effect.children() and not outcome.after.over:
        check_verdict(example, outcome)


def _may_do_nothing(example):
    """A leader may be just one of the types that "it" can be. The checks let some verbs pass."""
    effect = example.effects[0]
    if isinstance(
        effect,
        AlterBlow | AlterDie | AlterHealing | Deflect | Intercept | Withdraw | ShareBlow,
    ):
        return True  # No fight is under way on these boards. Each game's tests stage some.
    if isinstance(effect, RestoreArmour):
        return True  # So no Armour has been used.
    if isinstance(effect, Learn | Overpay):
        return True  # Nor have they a card to learn from, or crystals to spare.
    if example.it == "leader":
        return GAMES[example.game].leader not in effect.fitting(GAMES[example.game])
    tags = [spec.tag for spec in GAMES[example.game].nodes if spec.node is type(effect)]
    return example.event == DIES and tags[0] in UNCHECKED_FOR_GONE_CARDS and not effect.finds_dead


def check_pronoun(example, outcome):
    """If it takes all that it picks out of play, then no "it" may follow."""
    target, before = example.effects[0].target, state_of(outcome.before)
    if (
        target.pick == "each"
        and {p.id for p in matching(before, target, 0, NOWHERE)} <= outcome.gone
    ):
        text = example.text.removesuffix(".") + ", then open it."
        assert not _card(example.game, text), f'{text!r} is accepted, though "it" has left play'


def check_verdict(example, outcome):
    """Where the evaluator is clear that the result is good or bad, the bots' row agrees."""
    effect, value = example.effects[0], ai_of(outcome.before).value
    before = state_of(outcome.before)
    gain = value(state_of(outcome.after), 0) - value(before, 0)
    # What is done to no side in particular may come out either way.
    for_all = isinstance(effect, PlayerVerb) and effect.who == "everyone"
    if abs(gain) < CLEAR or for_all or (isinstance(effect, OnPieces) and not effect.target.side):
        return
    if isinstance(effect, PairVerb):  # It turns on how the two cards compare.
        return
    verdict = f"{example} is {'good' if gain > 0 else 'bad'} for its player, by the evaluator"
    worth = bots.effect_worth(_prices(example.game), effect)
    # Return's row takes it for a gain on either side, as it is for "return this" after a death.
    if gain > 0 or not isinstance(effect, Return):
        assert worth * gain > 0, f"{verdict}, but its row's worth is {worth}"
    if isinstance(effect, OnPieces):
        pieces = matching(before, effect.target, 0, NOWHERE)
        liking = sum(appeal(0, effect, piece, lambda piece: 1.0) for piece in pieces)
        assert liking * gain > 0, f"{verdict}, but its row's share says otherwise"


def _can_say(game, language, message):
    try:
        return bool(_phrasebook(game, language).say(message))
    except KeyError:
        return False


@cache
def _phrasebook(game, language):
    files = state_of(board(game)).phrasebook.files
    return Phrasebook(*(file.with_name(f"{language}.json") for file in files), language=language)
