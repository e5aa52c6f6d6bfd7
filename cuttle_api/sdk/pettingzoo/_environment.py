"""A `Game` behind PettingZoo's AEC interface."""

import json
import operator
import os
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from cuttle_api.sdk.game import Bot, Game, Turn
from cuttle_api.sdk.pettingzoo._cuttle import CuttleEncoding
from cuttle_api.sdk.pettingzoo._encoding import Encoding
from cuttle_api.sdk.pettingzoo._scuttle import ScuttleEncoding
from games.rules.catalogue import DEFAULT_RULESET
from games.rules.values import SPECTATOR, InvalidMove, InvalidSetup, Json

Observation = dict[str, NDArray[Any]]

_ENCODINGS: dict[str, type[Encoding]] = {"cuttle": CuttleEncoding, "scuttle": ScuttleEncoding}
_RENDER_MODES = ("ansi", "human")


class Env(AECEnv[str, Observation, SupportsIndex | None], EzPickle):
    """One table, where seat N is `player_N`. The arguments but `render_mode` are as in `Game`."""

    moves: tuple[str, ...]
    """Each action's move."""
    actions: dict[str, int]
    """Each move's action."""
    fields: dict[str, slice]
    """Where each field lies in an observation."""

    def __init__(
        self,
        ruleset: str = DEFAULT_RULESET,
        seats: int = 2,
        *,
        options: Json | None = None,
        cards: str | os.PathLike[str] | Json | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise InvalidSetup("render_mode", f"The render modes are: {', '.join(_RENDER_MODES)}.")
        example = Game(ruleset, seats, options=options, cards=cards)
        # A deck's file is read once, as the spaces must not change with it.
        definition = example._table.definition if cards else None
        self._terms: Json = {"options": options and dict(options), "cards": definition}
        EzPickle.__init__(self, ruleset, seats, **self._terms, render_mode=render_mode)

        rules = example._table.rules
        self._ruleset, self._kind = ruleset, rules.game
        self._encoding = _ENCODINGS[rules.game](rules)
        self._seeds = Random()
        self._game: Game | None = None

        self.moves = tuple(map(str, self._encoding.moves()))
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.fields, size = {}, 0
        for name, values in self._encoding.fields(example.view(0), 0).items():
            self.fields[name] = slice(size, size := size + len(values))

        self.render_mode = render_mode
        self.metadata = {
            "name": f"{ruleset.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        # Each agent has spaces of its own, since a space holds its own random generator.
        self._action_spaces = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, hidden cards included."""
        return self._dealt().copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """A `seed` deals what it deals in `Game`, and fixes the deals of later resets too."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(str(seed))
        self._game = Game(self._ruleset, len(self.possible_agents), seed, **self._terms)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._advance()

    def step(self, action: SupportsIndex | None) -> None:
        """Raises `InvalidMove` or `IllegalMove`, which says why, and then changes nothing."""
        game = self._dealt()
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            game.play(self._move_of(action))
            self._advance()

    def observe(self, agent: str) -> Observation:
        game, seat = self._dealt(), self.possible_agents.index(agent)
        return self._encode(game.view(seat), seat, game.legal_moves if game.to_act == seat else ())

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        if self.render_mode is None:
            return None
        text = json.dumps(self._dealt().view(SPECTATOR))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is a `render`."""

    def encode(self, turn: Turn) -> Observation:
        """What `observe` would give in a bot's position, whatever game this environment is in."""
        view, seats = turn.view, len(self.possible_agents)
        if (view["game"], len(view["players"])) != (self._kind, seats):
            raise ValueError(
                f"This environment is for {self._ruleset} with {seats} seats, "
                f"and the turn is from {turn.ruleset} with {len(view['players'])}."
            )
        try:
            return self._encode(view, turn.seat, turn.legal_moves)
        except KeyError as error:
            raise ValueError(
                f"This environment's deck has no {error}. Give it the match's deck as `cards`."
            ) from None

    def as_bot(self, policy: Callable[[Observation], SupportsIndex]) -> Bot:
        """A bot that plays the action which `policy` picks for each observation."""

        def choose(turn: Turn) -> str:
            return self._move_of(policy(self.encode(turn)))

        return choose

    def _dealt(self) -> Game:
        if self._game is None:
            raise RuntimeError("Call reset() first.")
        return self._game

    def _advance(self) -> None:
        game = self._dealt()
        if result := game.result:
            for seat, agent in enumerate(self.possible_agents):
                self.terminations[agent] = True
                if not result["draw"]:
                    self.rewards[agent] = 1.0 if seat in result["winners"] else -1.0
            self._accumulate_rewards()
        self.agent_selection = self.possible_agents[game.to_act or 0]
        if self.render_mode == "human":
            self.render()

    def _move_of(self, action: Any) -> str:
        try:
            if (number := operator.index(action)) >= 0:
                return self.moves[number]
        except (TypeError, IndexError):
            pass
        raise InvalidMove(
            f"An action is an integer from 0 to {len(self.moves) - 1}; this is {action!r:.60}."
        )

    def _encode(self, view: Json, seat: int, legal_moves: Iterable[str]) -> Observation:
        fields = self._encoding.fields(view, seat)
        values = np.concatenate(list(fields.values()), dtype=np.float32)
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.actions[move] for move in legal_moves]] = 1
        return {"observation": values.clip(0, 1), "action_mask": mask}


env = Env
"""The name by which PettingZoo's users make an environment."""
