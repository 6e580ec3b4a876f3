"""What a move would do, worked out from what its seat knows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from kitchentable.core.chance import Loaded
from kitchentable.core.events import Event
from kitchentable.core.game import Game, IllegalAction, state_of
from kitchentable.core.messages import Message
from kitchentable.core.saving import to_json
from kitchentable.core.state import Harm
from kitchentable.core.steps import Action

SAMPLES = 200
MOST_BRANCHES = 12
MOST_SUGGESTED = 100


class Outcome(TypedDict):
    answer: list[str | int] | None
    """The opponent's choice that leads here, or null if they have none."""
    chance: float
    """How likely this is, given that choice."""
    harm: list[Harm]
    events: list[Message]
    """The steps that lead there, in the games where their order matters."""
    winners: list[int] | None


def apply_run(game: Game, actions: Sequence[Sequence[str | int]], events: list[Event]) -> None:
    """Play several actions of one seat. On a refusal the game is left part-way."""
    seat = game.to_move
    for number, action in enumerate(actions):
        # A run that went on past a draw could be used to ask what the draw will be.
        if number and any(event.surprise for event in events):
            raise IllegalAction("A run of actions must stop once a card or a roll is revealed.")
        if not game.over and game.to_move != seat:
            raise IllegalAction("A run of actions must stop when another seat is to decide.")
        game.apply(action, events)


def preview(game: Game, actions: Sequence[Sequence[str | int]]) -> list[Outcome]:
    """The outcomes of a move, assuming that no hidden card answers it."""
    seat = game.to_move
    outcomes: dict[str, Outcome] = {}
    seen: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for seed in range(state_of(game).rolls or SAMPLES):
        world = game.resample(seat, seed)
        if state_of(game).rolls:
            state_of(world).chance = Loaded(state_of(world).chance, seed)
        rolls = state_of(world).chance.counter
        begun: list[Event] = []
        apply_run(world, actions, begun)
        if any(event.key in state_of(game).unforeseeable for event in begun):
            return []
        lucky = False
        for answer, end, events in _follow(world, seat, None, begun):
            told = [event for event in events if event.key in state_of(game).previewed]
            outcome: Outcome = {
                "answer": list(answer) if answer else None,
                "chance": 0.0,
                "harm": state_of(end).harm_since(state_of(game)),
                "events": [{"key": event.key, "values": event.values} for event in told],
                "winners": list(end.result.winners) if end.result else None,
            }
            outcomes.setdefault(to_json(outcome), outcome)
            seen[to_json(outcome)] += 1
            tried[to_json(answer)] += 1
            lucky |= state_of(end).chance.counter > rolls
        if not lucky:
            break
    for key, outcome in outcomes.items():
        outcome["chance"] = seen[key] / tried[to_json(outcome["answer"])]
    return list(outcomes.values())


def _follow(
    world: Game, seat: int, answer: Action | None, events: list[Event]
) -> Iterator[tuple[Action | None, Game, list[Event]]]:
    """Play on through foreseeable answers, branching at another seat's first real choice."""
    while not world.over:
        state = state_of(world)
        options = state.question.foreseeable(state)
        if not options or (len(options) > 1 and world.to_move == seat):
            break
        if len(options) > 1 and answer is None:
            for option in options[:MOST_BRANCHES]:
                branch, its_events = world.clone(), events.copy()
                branch.apply(option, its_events)
                yield from _follow(branch, seat, option, its_events)
            return
        world.apply(options[0], events)
    yield answer, world, events


def rehearse(game: Game, actions: Sequence[Sequence[str | int]]) -> Game:
    """The game after a run that is not yet sent, and that leaves its seat still to decide."""
    seat = game.to_move
    world = game.resample(seat, 0)
    events: list[Event] = []
    apply_run(world, actions, events)
    if any(event.surprise for event in events):
        raise IllegalAction("A rehearsal must stop before a card or a roll is revealed.")
    if world.over or world.to_move != seat:
        raise IllegalAction("A rehearsal must stop while you are still to decide.")
    return world


def suggest(game: Game) -> list[Action]:
    """The defaults that answer the present question, and its repeats, as one run."""
    seat = game.to_move
    world = game.resample(seat, 0)
    asked = state_of(world).question.tag
    run: list[Action] = []
    events: list[Event] = []
    while len(run) < MOST_SUGGESTED:
        run.append(world.default_action())
        world.apply(run[-1], events)
        if world.settled or world.to_move != seat or state_of(world).question.tag != asked:
            break
        if any(event.surprise for event in events):
            break
    return run
