"""What every game promises at every decision, checked along one random game."""

import json
import random
from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.core.game import Game, state_of
from kitchentable.core.saving import packed, unpacked
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.state import CardState
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.berserk.rules.state import Berserk
from kitchentable.games.overworld.rules.state import Overworld

MALFORMED = [None, (), "end", ("no such action",), (7, 7), {"a": 1}, ("end", None), [["end"]]]
MOST_DECISIONS = 20_000


def views(game):
    seats = [*range(game.players), None]
    return [json.dumps(game.view(seat), sort_keys=True, allow_nan=False) for seat in seats]


def cards_owned(game):
    state = state_of(game)
    if isinstance(state, Battles):
        # In Classic a card that is in force is already back in the deck.
        cast = state.variant.cards_out_of_deck(state.spells)
        cards = [*state.deck, *cast, *(card for side in state.sides for card in side.supply)]
        return Counter(card.key for card in cards), [piece.sheet for piece in state.pieces]
    if isinstance(state, Overworld):
        worn = [c for p in state.seats for _, item in p.items() for c in (item.card, *item.books)]
        cards = [*state.deck, *state.discards, *worn, *(c for p in state.seats for c in p.hand)]
        return Counter(card.key for card in cards if not card.loot)
    if isinstance(state, Berserk) and state.options.draft:
        cards = [
            card for seat in (0, 1) for card in deck_list(state, seat) + state.sides[seat].pack
        ]
        return Counter(card.name for card in cards)
    if not isinstance(state, CardState):
        assert not state.hand(0), "say here how this game's cards are counted"
        return None
    return [Counter(card.name for card in deck_list(state, seat)) for seat in range(game.players)]


def check_each_action_applies(game, actions):
    assert actions, "a live game offers no action"
    assert len(set(actions)) == len(actions), "an action is listed twice"
    assert game.default_action() in actions
    for action in actions[:40]:
        assert all(type(part) in (str, int) for part in action)
        assert "{{" not in game.describe(action)
        game.clone().apply(list(action))


def check_asking(game):
    for seat in (game.to_move, None):
        asked = game.view(seat).get("asking")
        assert asked, 'the view needs "asking": asking(state, seat), from core/asking.py'
        assert asked["kind"], "a question needs a tag"
        assert asked["seat"] == game.to_move


def check_refusals(game, action):
    near_misses = [(*action, "extra"), (*action, -1), action[:-1], (*action[:-1], 10**6)]
    near_misses += [tuple(float(p) if type(p) is int else p for p in (*action, 0)[: len(action)])]
    legal = game.actions()
    for bad in MALFORMED + near_misses:
        if bad in legal and all(type(part) in (str, int) for part in bad):
            continue
        with pytest.raises(kt.IllegalAction, match=r"\w"):
            game.apply(bad)


def check_copies(game, saved, action):
    clone, loaded = game.clone(), kt.loads(saved)
    assert kt.dumps(loaded) == saved
    assert unpacked(packed(json.loads(saved))) == json.loads(saved), "the database would alter it"
    assert loaded.actions() == game.actions()
    assert views(loaded) == views(game), "something derived was out of date, or was not saved"
    events = []
    clone.apply(action)
    loaded.apply(action, events)
    assert kt.dumps(clone) == kt.dumps(loaded), "a clone and a loaded game play on differently"
    check_events(game, events)


def check_events(game, events):
    for event in events:
        words = {"key": f"event.{event.key}", "values": {"player": "Ada", **event.values}}
        assert "{{" not in state_of(game).phrasebook.say(words)


def check_secrets(game, seed):
    for seat in [*range(game.players), None]:
        other = game.resample(seat, seed)
        assert other.view(seat) == game.view(seat), "a view shows what its seat cannot know"
        assert other.view(None) == game.view(None)
        assert kt.dumps(other.resample(seat, 1)) == kt.dumps(game.resample(seat, 1)), (
            "resample depends on something hidden"
        )
        if seat == game.to_move:
            assert other.actions() == game.actions()
            assert other.default_action() == game.default_action()


def opened(spec, seed, options):
    """A new game, with the events before its first question, which `new_game` does not log."""
    defaults = {name: values[0] for name, values in spec.choices.items()}
    state = spec.start(Chance.from_seed(seed), **(defaults | options))
    events = state.log = []
    state.advance()
    state.log = None
    return Game(spec, state), events


def facts(game, seat):
    """A view, without the two keys that differ between seats though nothing is hidden."""
    return {key: fact for key, fact in game.view(seat).items() if key not in ("seat", "asking")}


def holds_more(own, other):
    """Whether one view, or a part of it, holds something that another does not."""
    if isinstance(own, dict) and isinstance(other, dict):
        return any(holds_more(part, other.get(key)) for key, part in own.items())
    if isinstance(own, list) and isinstance(other, list) and len(own) == len(other):
        return any(map(holds_more, own, other))
    return own not in (other, None, [], {})


def check_redeal(spec, seed, options, decisions=40):
    """What one seat is shown or told, and another is not, changes in the other's resamplings.

    `check_secrets` cannot see a `redeal` that does too little, which leaves the bots the truth.
    Some secrets can be deduced, so one change in all these decisions will do. Gives the pairs of
    a seat and one that it keeps a secret from.
    """
    game, events = opened(spec, seed, options)
    chance, seats = random.Random(seed), range(game.players)
    pairs = {(owner, other) for owner in seats for other in (*seats, None) if other != owner}
    secrets, redealt = {}, set()
    for decision in range(decisions):
        if game.over or redealt == pairs:
            break
        seen = {seat: facts(game, seat) for seat in (*seats, None)}
        for owner, other in pairs - redealt:
            for event in events:
                if event.seen_by(owner) and not event.seen_by(other) and event.tells_all:
                    secrets[owner, other] = f"the event {event.key!r}"
            # The seat that is asked may be shown aids to its choice, which are no secret.
            if owner != game.to_move and holds_more(seen[owner], seen[other]):
                secrets[owner, other] = "a part of its view"
            if (owner, other) in secrets and any(
                facts(game.resample(other, 3 * decision + n), owner) != seen[owner]
                for n in range(3)
            ):
                redealt.add((owner, other))
        events = []
        game.apply(chance.choice(game.actions()), events)
    for (owner, other), secret in secrets.items():
        assert (owner, other) in redealt, (
            f"seat {owner} keeps {secret} from seat {other}, but redeal({other}) never changes "
            f"what seat {owner} sees, so bots know it. If it is no secret, show it to every seat."
        )
    return redealt


def seats_left(game):
    return [seat for seat in range(game.players) if not state_of(game).is_out(seat)]


def check_leaving(game, seat):
    """The game goes on without a seat, or ends. With None, the clock runs out. Gives that copy."""
    twins, leaver = [game.clone(), kt.loads(kt.dumps(game))], game.to_move if seat is None else seat
    events = []
    for twin, log in zip(twins, (None, events), strict=True):
        twin.time_up(log) if seat is None else twin.concede(seat, log)
    after = twins[0]
    assert kt.dumps(after) == kt.dumps(twins[1]), "a clone and a loaded game differ on leaving"
    check_events(game, events)
    if seat is None and state_of(game).time_limit:
        assert after.over
    elif after.over:
        assert leaver not in after.result.winners
    else:
        assert after.to_move in seats_left(after)
        assert leaver not in seats_left(after)
        assert after.default_action() in after.actions()
    assert cards_owned(after) == cards_owned(game), "a card was made or lost"
    return after


def check_game(game, seed, probe_rate=1.0, leaving_rate=0.0):
    """Play a game out at random, probing that share of its decisions. Gives their number.

    Before a share `leaving_rate` of them, a seat concedes or runs out of time.
    """
    chance = random.Random(seed)
    owned = cards_owned(game)
    for decision in range(MOST_DECISIONS):
        if leaving_rate and not game.over and chance.random() < leaving_rate:
            game = check_leaving(game, chance.choice([None, *seats_left(game)]))
        if game.over:
            break
        actions = game.actions()
        action = chance.choice(actions)
        if chance.random() < probe_rate:
            saved = kt.dumps(game)
            check_each_action_applies(game, actions)
            check_asking(game)
            check_refusals(game, action)
            check_copies(game, saved, action)
            check_secrets(game, decision)
            assert all(0 <= game.evaluate(seat) <= 1 for seat in range(game.players))
            assert kt.dumps(game) == saved, "looking, copying or being refused changed the game"
        game.apply(action)
        assert cards_owned(game) == owned, "a card was made or lost"
    assert game.over, "the game does not end"
    assert game.result.reason
    assert set(game.result.winners) <= set(range(game.players))
    assert game.actions() == []
    assert views(kt.loads(kt.dumps(game))) == views(game)
    with pytest.raises(kt.IllegalAction, match="over"):
        game.apply(("end",))
    return decision
