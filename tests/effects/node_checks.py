"""What every verb and amount must do, checked on the examples in its `NodeSpec`."""

import json
import math
import re
from dataclasses import fields
from functools import cache
from typing import NamedTuple, get_type_hints

import kitchentable as kt
from kitchentable.ai.cards import verbs as bots
from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.targeting import appeal
from kitchentable.cards.card import Card
from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.effect import Effect, OnCards, OnPieces, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.parser import Reader
from kitchentable.cards.language.parsing.text import parse_effects
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.tree import DYING, WOUNDED
from kitchentable.cards.language.words import split_words
from kitchentable.core.game import state_of
from kitchentable.core.messages import Phrasebook
from kitchentable.core.problems import Mistake
from kitchentable.effects import saving
from kitchentable.effects.context import Context, TriggerEvent
from kitchentable.effects.resolution import AboutEffect, Resolve
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.pieces.close import Close
from tests.cards.designer import GAMES, row_of
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.tragic import scenario as tragic

OPENINGS = ("Close: ", "When this is wounded, ")
AFTERWARDS = May(Close(Selector("all", ("card",), kinds=frozenset(["creature", "recruit"]))))
"""It follows each example, and its question shows that the example is done."""


class Example(NamedTuple):
    game: str
    text: str
    effects: tuple
    card: Card


def check_node(spec, manual):
    """`manual` is the text of docs/cards.md."""
    examples = examples_of(spec)
    check_grammar(spec, examples)
    check_manual(spec, manual)
    for example in examples:
        check_words(example)
        check_saving(spec, example)
        check_bots(example)
        check_running(example)


def examples_of(spec):
    """Each example, in each game whose words it is written in."""
    assert spec.examples, "it has no example"
    found = []
    for text in spec.examples:
        own = [example for game in GAMES if (example := _example(game, text))]
        assert own, f"no game takes the example {text!r}"
        assert all(nodes_in(e.effects, spec.node) for e in own), f"{text!r} does not use it"
        found += own
    return found


def _example(game, text):
    words = GAMES[game]
    text = words.speak(text)
    for opening in ("", *OPENINGS):
        if card := read_card(row_of(opening + text, words.summoned[0]), words)[0]:
            return Example(game, text, parse_effects(text, words), card)
    return None


def nodes_in(effects, kind):
    amounts = [amount for effect in walk(effects) for amount in effect.amounts()]
    return [node for node in (*walk(effects), *amounts) if type(node) is kind]


def check_grammar(spec, examples):
    used = []
    for example in examples:
        reader = Reader(split_words(example.text.removesuffix(".")), GAMES[example.game])
        rules = reader.lexicon.grammar.rules
        used += [rules.get(tree.data) for tree in reader.read().iter_subtrees()]
    unused = [rule.pattern for rule in spec.grammar if rule not in used]
    assert not unused, f"no example uses {unused}"


def check_manual(spec, manual):
    shown = _nodes_shown(manual)
    assert spec.node in shown, "docs/cards.md has no example of it"


@cache
def _nodes_shown(manual):
    shown = set()
    for text in re.findall("`([A-Z…][^`]+)`", manual):
        for words in GAMES.values():
            sentence = text.replace("… for", "Close this for").replace("…", "close this.")
            try:
                effects = parse_effects(re.sub("^When[^,]+, ", "", sentence), words)
            except Mistake:
                continue
            shown |= {type(node) for e in walk(effects) for node in (e, *e.amounts())}
            break
    return shown


def check_words(example):
    words = GAMES[example.game]
    english, russian = Wording(words), RussianWording(words)
    said = english.effects(example.effects)
    optional = f"You may {example.effects[0].english_after_may(english)}."

    assert parse_effects(said, words) == example.effects, f"{said!r} means something else"
    assert parse_effects(optional, words)[0].children() == example.effects, optional
    said = russian.effects(example.effects)
    assert re.search("[а-я]", said) and not re.search("[a-z]", said), f"{said!r} is not Russian"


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
    return kind.__origin__ if hasattr(kind, "__metadata__") else kind


def _items(value):
    return value if isinstance(value, tuple) else (value,)


def check_bots(example):
    words, state = GAMES[example.game], state_of(board(example.game))
    stats, resources = (1.0,) * len(words.stats), dict.fromkeys(words.resources, 1.0)
    prices = Prices(frozenset(words.summoned), 1.0, stats, 1.0, {}, resources)
    for effect in walk(example.effects):
        assert type(effect) in bots.ROWS, "it has no row in ai/cards/verbs.py"
        for amount in effect.amounts():
            assert type(amount) in bots.ESTIMATES, "it has no estimate in ai/cards/verbs.py"
    for effect in walk(example.effects):
        assert math.isfinite(bots.effect_worth(prices, effect))
        assert isinstance(bots.traits_of(effect), bots.Trait)
        assert bots.ROWS[type(effect)].enough(state, 0, effect, True) in (True, False)
        for piece in state.pieces.values() if isinstance(effect, OnPieces) else ():
            assert math.isfinite(appeal(0, effect, piece, lambda piece: 1.0))


def check_running(example):
    """It does something on a busy board, by default answers, with a save at each question."""
    game = board(example.game).clone()
    state, before = state_of(game), _seen(game)
    source, *_, other = (piece for piece in state.pieces.values() if piece.id >= state.players)
    if any(static.surcharge for static in example.card.statics):
        return  # It never runs. test_costs.py plays such cards.
    if any(effect.saves for effect in walk(example.effects)):
        other.marks = (DYING,)
    state.log = events = []
    event = TriggerEvent(WOUNDED, source.seat, source.id, other.id, 2)
    effects = (*example.effects, AFTERWARDS)
    context = Context(0, source.card, source.id, effects, it=(source.id,), event=event)
    assert example.effects[0].can_begin(state, context), f"{example.text!r} is never offered"
    state.pending.append(Resolve(context))
    state.advance()
    state.log, said = None, []
    while getattr(state.question, "effect", None) is not AFTERWARDS:
        assert state.question.tag != "main", "the effects after it are lost"
        if isinstance(state.question, AboutEffect):
            saved = [record.kind for record in saving.RECORDS]
            assert type(state.question) in saved, "its question is not among its spec's steps"
        said += [state.question.prompt(state)]
        said += [state.question.describe(state, action) for action in game.actions()]
        action, loaded = game.default_action(), kt.loads(kt.dumps(game))
        game.apply(action, events)
        loaded.apply(action)
        assert kt.dumps(loaded) == kt.dumps(game), "it plays on differently after a save"

    state.pending.pop()
    state.advance()
    assert _seen(game) != before, f"{example.text!r} did nothing"
    said += [{"key": f"event.{e.key}", "values": state.with_names(e.values, "AB")} for e in events]
    for language in ("en", "ru"):
        for message in said:
            assert _can_say(example.game, language, message), f"{message['key']} has no phrase"


def _seen(game):
    return [game.view(seat) for seat in range(game.players)]


def _can_say(game, language, message):
    try:
        return bool(_phrasebook(game, language).say(message))
    except KeyError:
        return False


@cache
def _phrasebook(game, language):
    files = state_of(board(game)).phrasebook.files
    return Phrasebook(*(file.with_name(f"{language}.json") for file in files), language=language)


@cache
def board(game):
    """Each side has cards in every zone, and some are wounded, poisoned or closed."""
    if game == "berserk":
        hurt = {"wounds": 3, "poison": 1}
        yours = [berserk.KNIGHT.at("B3", **hurt), berserk.PAGE.at("C3", closed=True, **hurt)]
        return berserk.position(yours, [berserk.OGRE.at("B4"), berserk.GUARD.at("C4", **hurt)]).game
    if game == "heroes":
        cards, hurt = [heroes.WOLF, heroes.BEAR, heroes.OX], {"wounds": 3, "poison": 1}
        in_play = heroes.OX(**hurt), heroes.BEAR(closed=True, **hurt), heroes.WOLF
        side = heroes.side(*in_play, hand=cards, graveyard=cards)
        return heroes.position(side, side).game
    cards = [tragic.SCOUT, tragic.BRUTE, tragic.RAT]
    in_play = tragic.WALL(damage=3), tragic.BRUTE(tapped=True, damage=3), tragic.SCOUT(damage=1)
    side = tragic.side(*in_play, hand=cards, morgue=cards)
    return tragic.position(side, side).game
