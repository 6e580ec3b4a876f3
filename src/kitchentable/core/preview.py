"""What a move would do, worked out from what its seat knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from typing_extensions import TypedDict

from kitchentable.core.chance import FixedChance
from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game, state_of
from kitchentable.core.messages import Message
from kitchentable.core.saving import to_json
from kitchentable.core.state import State
from kitchentable.core.steps import Action

SAMPLES = 200
MOST_BRANCHES = 12
MOST_SUGGESTED = 100


S = TypeVar("S", bound=State)


class Harm(TypedDict):
    """What a previewed move does to one piece."""

    piece: int
    wounds: int
    fate: Literal["stays", "dies", "leaves"]


class Previewer(Generic[S]):
    """What a game's previews show. As it stands, only whether a move ends the game."""

    shown: ClassVar[frozenset[str]] = frozenset()
    """The keys of the events that a preview tells. They must be public, and name no drawn card."""
    unforeseeable: ClassVar[frozenset[str]] = frozenset()
    """The keys of the events after which a preview could only guess, and so tells nothing."""
    rolls: ClassVar[int] = 0
    """If every roll is `chance.below(rolls)`, a preview tries each result, and so is exact."""

    def answers(self, state: S, world: Game) -> list[Action]:
        """The answers to the question in hand that a preview follows. With none it stops here."""
        return []

    def harm(self, before: S, after: S) -> list[Harm]:
        """What has become of the pieces that were face up."""
        return []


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
            raise IllegalAction("game.run_past_reveal")
        if not game.over and game.to_move != seat:
            raise IllegalAction("game.run_past_turn")
        game.apply(action, events)


def preview(
    previewer: Previewer[Any], game: Game, actions: Sequence[Sequence[str | int]]
) -> list[Outcome]:
    """The outcomes of a move, assuming that no hidden card answers it."""
    seat = game.to_move
    outcomes: dict[str, Outcome] = {}
    seen: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for seed in range(previewer.rolls or SAMPLES):
        world = game.resample(seat, seed)
        if previewer.rolls:
            state_of(world).chance = FixedChance(state_of(world).chance, seed)
        rolls = state_of(world).chance.counter
        begun: list[Event] = []
        apply_run(world, actions, begun)
        if any(event.key in previewer.unforeseeable for event in begun):
            return []
        lucky = False
        for answer, end, events in _follow(previewer, world, seat, None, begun):
            told = [event for event in events if event.key in previewer.shown]
            outcome: Outcome = {
                "answer": list(answer) if answer else None,
                "chance": 0.0,
                "harm": previewer.harm(state_of(game), state_of(end)),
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
    previewer: Previewer[Any], world: Game, seat: int, answer: Action | None, events: list[Event]
) -> Iterator[tuple[Action | None, Game, list[Event]]]:
    """Play on as far as can be foreseen, branching at another seat's first real choice."""
    while not world.over:
        options = previewer.answers(state_of(world), world)
        if not options or (len(options) > 1 and world.to_move == seat):
            break
        if len(options) > 1 and answer is None:
            for option in options[:MOST_BRANCHES]:
                branch, its_events = world.clone(), events.copy()
                branch.apply(option, its_events)
                yield from _follow(previewer, branch, seat, option, its_events)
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
        raise IllegalAction("game.rehearsal_past_reveal")
    if world.over or world.to_move != seat:
        raise IllegalAction("game.rehearsal_past_turn")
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
