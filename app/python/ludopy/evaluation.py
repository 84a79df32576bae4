"""How often an agent wins."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._progress import progress_bar
from ._rules import checked_seed, opponents_named, rules_named
from ._types import Agent, Mask, Rows
from .game import movable_piece
from .lookahead import as_actions

Policy = Callable[[Rows, Mask], ArrayLike]

_GAMES_AT_A_TIME = 1024


@dataclass(frozen=True)
class Evaluation:
    wins: int
    games: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        z = 1.959964
        centre = self.wins + z * z / 2
        reach = z * math.sqrt(self.wins * (1 - self.win_rate) + z * z / 4)
        trials = self.games + z * z
        return max(0.0, (centre - reach) / trials), min(1.0, (centre + reach) / trials)

    def __str__(self) -> str:
        low, high = self.interval
        return (f"won {self.win_rate:.1%} of {self.games:,} games "
                f"(95% interval {low:.1%} to {high:.1%})")


def evaluate(agent: Callable[..., Any], games: int = 2000, opponents: str | list[str] = "random", *,
             rules: str | None = None, level: int = 10, seed: int = 0,
             batched: bool = False) -> Evaluation:
    """Plays `agent` against built-in opponents, in each seat by turns.

    `agent(observation)` gets what `Game.get_observation` would give, whenever it has a piece to
    move, and returns that piece. The games come one after another. If `batched`, it is
    `agent(observations, masks)` instead, with rows as `VectorEnv` gives, and returns a piece a row.
    """
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    seed = checked_seed(seed)
    number, names = rules_named(rules).number, opponents_named(opponents)
    size = _GAMES_AT_A_TIME if batched else 1
    wins = 0
    with progress_bar("Playing", games) as show_progress:
        for first in range(0, games, size):
            batch = _core.Batch(number, min(size, games - first), names, level, None, False, False)
            if batched:
                wins += _play_together(agent, batch, seed, first)
            else:
                wins += _play_alone(agent, batch, seed, first)
            show_progress(min(first + size, games))
    return Evaluation(wins, games)


def _play_alone(agent: Agent, batch: _core.Batch, seed: int, game: int) -> int:
    rows, masks, rewards, ended, _ = batch.reset(seed, game)
    while not ended[0]:
        row, movable = rows[0].astype(np.int64), masks[0].nonzero()[0]
        allowed = movable.tolist()
        answer = agent((int(row[16]), movable, row[:4], row[4:16].reshape(3, 4), False, False))
        rows, masks, rewards, ended, _ = batch.step([movable_piece(answer, allowed)])
    return int(rewards[0])


def _play_together(policy: Policy, batch: _core.Batch, seed: int, first_game: int) -> int:
    # Every game is played to its end: counting only the first to finish would favour short ones.
    rows, masks, rewards, ended, _ = batch.reset(seed, first_game)
    actions = np.zeros(len(rows), np.int64)
    while not ended.all():
        actions[~ended] = as_actions(policy(rows[~ended], masks[~ended]))
        rows, masks, rewards, ended, _ = batch.step(actions)
    return int(rewards.sum())
