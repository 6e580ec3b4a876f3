"""Running a verb on a busy board, and what must hold afterwards whatever the verb is."""

from functools import cache
from typing import NamedTuple

import kitchentable as kt
from kitchentable.cards.card import Card
from kitchentable.cards.language.effect import saves
from kitchentable.cards.language.tree import DIES, DYING, WOUNDED, Activated, Costs, Counter, Text
from kitchentable.core.game import Game, state_of
from kitchentable.effects import saving
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.context import NOWHERE, Context, DeadCard, TriggerEvent
from kitchentable.effects.data.counters import Stack
from kitchentable.effects.deaths import bury
from kitchentable.effects.resolution import AboutEffect, Resolve
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.zones import arrive, new_piece
from tests.cards.designer import GAMES
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.tragic import scenario as tragic


@cache
def afterwards(game):
    """It follows each example, and its question shows that the example is done."""
    return May(Heal(GAMES[game].leader_of("friendly"), Number(1)))


class Example(NamedTuple):
    game: str
    text: str
    effects: tuple
    source: str = "creature"
    """Which of the first player's pieces has the text: a `creature` or an `upgrade`."""
    it: str = "creature"
    """What set it off: that same `creature`, an `enemy` one, or the `leader`."""
    event: str = WOUNDED

    def __str__(self):
        return f"{self.text!r} in {self.game}"


class Outcome(NamedTuple):
    before: Game
    after: Game
    offered: bool
    messages: list
    """All that it had the game say."""

    @property
    def did_something(self):
        return _seen(self.before) != _seen(self.after)

    @property
    def gone(self):
        """The ids of the pieces that left play."""
        return state_of(self.before).pieces.keys() - state_of(self.after).pieces.keys()


def run(example):
    """On the board of open cards, or on that of closed ones if it does nothing there."""
    outcome = _run(example, board(example.game))
    return outcome if outcome.did_something else _run(example, board(example.game, closed=True))


def _run(example, start):
    game = start.clone()
    state_of(game).catalogue = _with(state_of(game).catalogue, example)
    state_of(game).rederive()
    context = _set_off(example, state_of(game))
    before, state = game.clone(), state_of(game)
    last = afterwards(example.game)
    offered = example.effects[0].can_begin(state, context)
    state.log = events = []
    state.pending.append(Resolve(context))
    state.advance()
    state.log, said = None, []
    while not game.over and getattr(state.question, "effect", None) is not last:
        assert state.question.tag != "main", f"{example}: the effects after it are lost"
        if isinstance(state.question, AboutEffect):
            saved = [record.kind for record in saving.RECORDS]
            assert type(state.question) in saved, "its question is not among its spec's steps"
        said += [state.question.prompt(state)]
        said += [state.question.describe(state, action) for action in game.actions()]
        _apply_with_a_save(example, game, events)
    if not game.over:
        state.pending.pop()
        state.advance()
    said += [{"key": f"event.{e.key}", "values": state.with_names(e.values, "AB")} for e in events]
    _check_invariants(example, state_of(before), state)
    if not game.over:
        _apply_with_a_save(example, game.clone(), [])
    return Outcome(before, game, offered, said)


def _with(catalogue, example):
    """It knows what the example needs, as it would if some card in a deck had that text."""
    words = GAMES[example.game]
    text = Text(abilities=(Activated(Costs(close=True), example.effects),))
    card = Card(words, "Example", words.summoned[0], (1,) * len(words.stats), text)
    cards = [[*cards, card] for cards in catalogue.possible_cards]
    return Catalogue(cards, catalogue.open_lists)


def _set_off(example, state):
    words = GAMES[example.game]
    creature, enemy = (
        next(p for p in state.pieces.values() if p.seat == seat != p.id and p.card.mortal)
        for seat in (0, 1)
    )
    upgrade = next((p for p in state.pieces.values() if p.host == creature.id), None)
    pieces = {"creature": creature, "upgrade": upgrade, "enemy": enemy, "leader": state.pieces[0]}
    source, it, dead = pieces[example.source], pieces[example.it], None
    if saves(example.effects):
        for piece in state.pieces.values():
            piece.marks = (DYING,) * (piece.kind in words.states[DYING])
    if example.event == DIES:
        dead = DeadCard(it.id, it.seat, it.card.name, state.sides[it.seat].graveyard.count(it.card))
        bury(state, [it])
        state.advance()
    event = TriggerEvent(example.event, it.seat, it.id, enemy.id, 2)
    effects = (*example.effects, afterwards(example.game))
    return Context(0, source.card, source.id, effects, it=(it.id,), dead=dead, event=event)


def _check_invariants(example, before, state):
    for seat in range(state.players):
        assert seat in state.pieces, f"{example} took a leader out of play"
        side = state.sides[seat]
        piles = (*side.deck, *side.hand, *side.graveyard)
        assert not any(card.token for card in piles), f"{example} put a token into a pile"
        assert deck_list(state, seat) == deck_list(before, seat), f"{example} lost or made a card"
        # In Berserk, whose players have no life, a side with no creature has lost.
        lives = any(piece.card.mortal for piece in state.pieces.values() if piece.seat == seat)
        assert lives or state.result, f"{example} emptied a side, but the game goes on"
    for piece in state.pieces.values():
        assert piece.host in (NOWHERE, *state.pieces), f"{example} left {piece} on no host"
        alive = piece.health > 0 or not piece.card.mortal or state.result
        assert alive, f"{example} left {piece} in play with no life"
    afresh = state.clone()
    afresh.rederive()
    assert derived(state) == derived(afresh), f"{example} left bonuses or triggers out of date"


def derived(state):
    pieces = [(piece.id, piece.stats, dict(piece.keywords)) for piece in state.pieces.values()]
    return pieces, state.grants, state.surcharges, state.refresh_level, state.watchers


def _apply_with_a_save(example, game, events):
    """Take the default action, in the game and in a copy that has been saved and loaded."""
    action, loaded = game.default_action(), kt.loads(kt.dumps(game))
    game.apply(action, events)
    loaded.apply(action)
    assert kt.dumps(loaded) == kt.dumps(game), f"{example} plays on differently after a save"


def _seen(game):
    lasting = [len(piece.lasting) for piece in state_of(game).pieces.values()]
    return [*lasting, *(game.view(seat) for seat in range(game.players))]


@cache
def board(game, closed=False):
    """Each side has every type in play and in its piles, a token, a bonus and a trigger.

    All that can be is wounded, and either closed or poisoned.
    """
    words = GAMES[game]
    table = {"heroes": _heroes, "tragic": _tragic, "berserk": _berserk}[game]()
    state = state_of(table.game)
    for seat, side in enumerate(state.sides):
        tokens = [token for card in side.hand for token in card.tokens()]
        arrive(state, [new_piece(state, token, seat) for token in tokens])
    for piece in state.pieces.values():
        piece.closed = closed and piece.kind in words.states["closed"]
        piece.wounds = int(piece.card.mortal)
        piece.counters = (Stack(Counter("charge"), 1),) * (piece.card.mortal or piece.id > 1)
        piece.poison = int(not closed and piece.kind in words.states.get("poisoned", ()))
    state.rederive()
    state.advance()
    return table.game


def _heroes():
    text = "Other friendly creatures get +1/+1. Whenever an enemy creature attacks, draw a card."
    gear = [heroes.gear(kind, kind.title()) for kind in ("weapon", "armour", "amulet", "event")]
    cards = [heroes.OX, heroes.creature("Chief", 2, 6, text), *gear]
    summons = heroes.spell("Summon a 1/5 Rat creature.")
    side = heroes.side(*cards, hand=[summons, heroes.WOLF, heroes.OX], graveyard=[summons, *cards])
    return heroes.position(side, side)


def _tragic():
    return tragic.position(_tragic_side("Chief"), _tragic_side("Rival"))


def _tragic_side(character):
    text = "Whenever an enemy unit attacks, draw a card."
    upgrades = [tragic.PLATE, *(tragic.Card(k.title(), k) for k in ("weapon", "equipment"))]
    others = [
        tragic.unit(character, "2/1/6", text, type="character"),
        tragic.unit("Hound", "1/1/5", type="critter"),
        tragic.CELL,
        tragic.technology("Your units get +1 ST."),
        tragic.Card("Banner", "leadership"),
    ]
    summons = tragic.drug("Summon a 1/1/5 Mole critter.")
    return tragic.side(
        tragic.BRUTE(upgrades=tuple(upgrades)),
        *others,
        hand=[summons, tragic.SCOUT, tragic.RAT],
        deck=[tragic.FILLER] * 30,  # With fewer, the bots take a draw for a harm.
        morgue=[summons, tragic.BRUTE, tragic.MAYOR, *others, *upgrades],
    )


def _berserk():
    text = "Adjacent creatures get +1 strike. Whenever an enemy creature attacks, cure this."
    cards = {"B": berserk.KNIGHT, "C": berserk.creature("Chief", text), "D": berserk.PAGE}
    sides = [[card.at(f"{x}{y}") for x, card in cards.items()] for y in (3, 4)]
    piles = {"graveyard": [berserk.PAGE], "deck": [berserk.GUARD, berserk.OGRE] * 3}
    return berserk.Table(berserk.game_of([{"creatures": own, **piles} for own in sides]))
