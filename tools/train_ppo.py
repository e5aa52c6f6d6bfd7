"""Trains sb3-contrib's MaskablePPO against random play, and scores it as an ordinary bot.

It needs the extra `rl`, and `pip install sb3-contrib`. See docs/pettingzoo.md.
"""

import argparse
import time
from random import Random
from statistics import fmean, stdev
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from cuttle_api.sdk import Bot, Game
from cuttle_api.sdk.pettingzoo import env


class AgainstRandom(gymnasium.Env):
    """One seat of a table of two, since Stable-Baselines3 trains a single agent."""

    def __init__(self, ruleset: str) -> None:
        self.table = env(ruleset)
        self.action_space = self.table.action_space("player_0")
        self.observation_space = self.table.observation_space("player_0")["observation"]

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self.table.reset(seed)
        self.agent = self.table.agents[self.np_random.integers(2)]
        return self._let_the_rival_play(), {}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        table = self.table
        table.step(action)
        observation = self._let_the_rival_play()
        return observation, table.rewards[self.agent], table.terminations[self.agent], False, {}

    def action_masks(self) -> np.ndarray:
        return self.mask

    def _let_the_rival_play(self) -> np.ndarray:
        table = self.table
        while table.agent_selection != self.agent and not table.terminations[self.agent]:
            moves = table.game.legal_moves
            table.step(table.actions[moves[self.np_random.integers(len(moves))]])
        seen = table.observe(self.agent)
        self.mask = seen["action_mask"]
        return seen["observation"]


def report(label: str, bot: Bot, ruleset: str, deals: int) -> None:
    """Each deal is played from both seats, and a draw is half a win."""
    rng = Random(0)

    def score(deal: int, seat: int) -> float:
        game = Game(ruleset, seed=f"test {deal}")
        while not (result := game.result):
            game.play(bot(game.turn()) if game.to_act == seat else rng.choice(game.legal_moves))
        return 0.5 if result["draw"] else seat in result["winners"]

    scores = [(score(deal, 0) + score(deal, 1)) / 2 for deal in range(deals)]
    margin = 196 * stdev(scores) / deals**0.5
    print(f"{label}: {fmean(scores):.1%} ± {margin:.1f} in {2 * deals} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("--steps", type=int, default=250_000)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--save", metavar="FILE")
    args = parser.parse_args()

    torch.set_num_threads(1)
    tables = make_vec_env(lambda: AgainstRandom(args.ruleset), n_envs=16)
    model = MaskablePPO(
        "MlpPolicy", tables, 1e-3, n_steps=128, batch_size=256, n_epochs=4, seed=0, device="cpu"
    )

    def policy(seen: dict[str, np.ndarray]) -> np.ndarray:
        mask = seen["action_mask"]
        return model.predict(seen["observation"], action_masks=mask, deterministic=True)[0]

    bot = env(args.ruleset).as_bot(policy)
    report("Untrained", bot, args.ruleset, args.deals)
    start = time.process_time()
    model.learn(args.steps)
    print(f"Trained for {time.process_time() - start:.0f} seconds of CPU time", flush=True)
    if args.save:
        model.save(args.save)
    report("Trained", bot, args.ruleset, args.deals)


if __name__ == "__main__":
    main()
