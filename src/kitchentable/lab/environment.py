"""Any of the games as a PettingZoo AEC environment. Action i is `game.actions()[i]`."""

import reprlib
from collections.abc import Iterator, Mapping
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from kitchentable.cards.files.keyword_rows import definitions_of
from kitchentable.core.chance import checked_seed
from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Question
from kitchentable.games import new_game, spec_of
from kitchentable.games.encoding import Codes, Counts, Overflow, labels, writer
from kitchentable.lab.default_encoding import default_encoding
from kitchentable.lab.match import refuse_by_hand

Observation = dict[str, NDArray[Any]]

LARGEST = float(2**24)  # Every whole number up to it is exact in 32 bits.


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        options: Mapping[str, object],
        most_actions: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"The render_mode is 'ansi' or None, not {render_mode!r}.")
        if most_actions is not None and (type(most_actions) is not int or most_actions < 1):
            raise ValueError(f"most_actions is a whole number from 1 up, not {most_actions!r}.")
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        refuse_by_hand(options)
        self._id, self._options, self._seeds = game, options, Random()
        self.game: Game = new_game(game, 0, **options)
        """The game itself, hidden cards and all. An agent should look only at its observation."""
        self._events: list[Event] = []

        spec, state = spec_of(game), state_of(self.game)
        card_set = list(spec.library.cards(options.get("cards"))) if spec.library else []
        cards = sorted(card.name for card in card_set)
        defined = sorted({one.name for card in card_set for one in definitions_of(card)})
        encoding = spec.encoding or default_encoding(game, options)
        layout = encoding.layout(state, Counts(tuple(cards), tuple(defined)))
        words = [*cards, *encoding.words(state), *_question_tags(game)]
        self._codes = Codes(words, encoding.appended)
        self._write = writer(layout, self._codes)
        self.words = self._codes.words
        """The word that each code stands for."""
        self.labels = tuple(labels(layout))
        """What each number of an observation is."""
        self.most_actions = most_actions or encoding.most_actions
        self._rows = self.most_actions, encoding.longest_action

        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.action_spaces = {a: spaces.Discrete(self.most_actions) for a in self.possible_agents}
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}

    def _space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (len(self.labels),), np.float32),
            action_mask=spaces.Box(0, 1, (self.most_actions,), np.int8),
            action_features=spaces.Box(-LARGEST, LARGEST, self._rows, np.float32),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """With a seed, the game is that of `new_game`, and later resets follow from it."""
        if seed is not None:
            self._seeds = Random(checked_seed(seed))
        chosen = self._seeds.getrandbits(64) if seed is None else seed
        self.game, self._events = new_game(self._id, chosen, **self._options), []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.game.to_move]

    def observe(self, agent: str) -> Observation:
        seat, numbers = self.possible_agents.index(agent), list[float]()
        self._write(self.game.view(seat), numbers)
        actions = self.game.actions() if seat == self.game.to_move else []
        if len(actions) > self.most_actions:
            raise Overflow(
                f"There are {len(actions)} actions, and room for {self.most_actions}. "
                "Give env a greater most_actions."
            )
        mask, features = np.zeros(self.most_actions, np.int8), np.zeros(self._rows, np.float32)
        mask[: len(actions)] = 1
        for row, action in zip(features, actions, strict=False):
            if len(action) > len(row):
                raise Overflow(f"The action {action} has more than {len(row)} parts.")
            row[:] = [*map(self._codes, action), *[-1] * (len(row) - len(action))]
        return {
            "observation": np.array(numbers, np.float32),
            "action_mask": mask,
            "action_features": features,
        }

    def step(self, action: int | None) -> None:
        """A seat that is knocked out waits for the end, when winners get 1 and the others -1."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        actions = self.game.actions()
        if (
            action is None
            or not hasattr(action, "__index__")
            or not 0 <= index(action) < len(actions)
        ):
            raise IllegalAction(
                "lab.no_such_action", last=len(actions) - 1, action=reprlib.repr(action)
            )
        self._events = []
        self.game.apply(actions[action], self._events if self.render_mode else None)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if result := self.game.result:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = (
                    (1.0 if seat in result.winners else -1.0) if result.winners else 0.0
                )
                self.terminations[agent] = True
                self.infos[agent] = {"reason": result.reason}
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[self.game.to_move]

    def render(self) -> str | None:
        """The public events of the last step, in words."""
        if self.render_mode is None:
            return None
        state = state_of(self.game)
        return "\n".join(
            state.phrasebook.say(
                {
                    "key": f"event.{e.key}",
                    "values": state.with_names(e.values, self.possible_agents),
                }
            )
            for e in self._events
            if e.seen_by(None)
        )

    def close(self) -> None:
        """It holds nothing open."""


def _question_tags(game: str, kind: type[Any] = Question) -> Iterator[str]:
    """Those of this game alone, so that its codes do not depend on what else is imported."""
    homes = [
        f"kitchentable.games.{game}.",
        *["kitchentable.effects."] * bool(spec_of(game).library),
    ]
    for question in kind.__subclasses__():
        if question.__module__.startswith(tuple(homes)) and question.tag:
            yield question.tag
        yield from _question_tags(game, question)
