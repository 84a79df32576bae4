"""Many games in one call, shaped as Gymnasium's vector environments are."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any, Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._rules import opponents_named, rules_named
from ._seeds import Seeds, SeedSource
from ._types import Mask, Rows
from .lookahead import ROW_WIDTH, as_actions

gymnasium: Any = None
_Base = object
if not TYPE_CHECKING:
    try:
        import gymnasium
        _Base = gymnasium.vector.VectorEnv
    except ImportError:
        pass

Info = dict[str, Any]


class VectorEnv(_Base):
    """`num_envs` games, in each of which the agent plays built-in opponents.

    An observation is a row of 17: the agent's places, those of enemies 1 to 3, and the die. An
    action is a piece, and `info["action_mask"]` says which can move. The reward is 1 for a win,
    and otherwise 0. The step after a game's end ignores its action, and starts the next game.

    `opponents` is a player's name for all three, or a list of one to three names; `level` is for
    "computer". The agent's `seat` rotates unless it is given. `on_illegal` is "raise", or "random"
    to move another piece instead. With Gymnasium installed, this is one of its VectorEnvs.
    """

    _np_random: np.random.Generator
    _np_random_seed: Seeds

    def __init__(self, num_envs: int, opponents: str | list[str] = "random", *,
                 rules: str | None = None, level: int = 10, seat: int | None = None,
                 on_illegal: str = "raise") -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        if seat is not None and seat < 0:
            raise ValueError(f"seat must not be negative, but is {seat}")
        if on_illegal not in ("raise", "random"):
            raise ValueError(f"on_illegal must be 'raise' or 'random', not {on_illegal!r}")
        fields = rules_named(rules)
        self.num_envs = num_envs
        self.rules = fields.name
        self.closed = False
        self._batch = _core.Batch(fields.number, num_envs, opponents_named(opponents), level, seat,
                                  on_illegal == "random", True)
        self._seeds = SeedSource(num_envs)
        self._seed_np_random(secrets.randbits(64))
        if gymnasium is not None:
            self._declare_spaces(fields.goal)

    @property
    def np_random(self) -> np.random.Generator:
        """The generator that Gymnasium promises. The games draw nothing from it."""
        return self._np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = generator, -1

    @property
    def np_random_seed(self) -> Seeds:
        """The seed of `np_random`, or -1 if that was set directly."""
        return self._np_random_seed

    def reset(self, *, seed: int | Iterable[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Rows, Info]:
        """Starts every game afresh. A seed decides these games and those of later resets.

        With a list, each game goes as it would in a `VectorEnv(1)` with that seed, or with None.
        """
        if options:
            raise ValueError(f"reset takes no options, but got {', '.join(options)}")
        if seed is None:
            seeds = self._seeds.draw()
        else:
            seeds = self._seeds.restart(seed)
            self._seed_np_random(seeds)
        observations, masks, _, _, seats = (self._batch.reset(seeds, 0) if isinstance(seeds, int)
                                            else self._batch.reset_each(seeds))
        return observations, self._info(masks, seats)

    def step(self, actions: ArrayLike) -> tuple[Rows, NDArray[np.float32], Mask, Mask, Info]:
        """Moves a piece in each game, and plays on until the agent has another to move.

        Returns (observations, rewards, terminated, truncated, info). An error changes no game.
        """
        observations, masks, rewards, ended, seats = self._batch.step(as_actions(actions))
        return observations, rewards, ended, np.zeros_like(ended), self._info(masks, seats)

    def close(self, **_: Any) -> None:
        self.closed = True

    def _seed_np_random(self, seeds: Seeds) -> None:
        self._np_random = np.random.default_rng(seeds)
        self._np_random_seed = seeds

    def _info(self, masks: Mask, seats: NDArray[np.int32]) -> Info:
        # By Gymnasium's custom, "_key" says which of the games have a value for "key".
        everyone = np.ones(self.num_envs, bool)
        return {"action_mask": masks, "_action_mask": everyone, "seat": seats, "_seat": everyone}

    def _declare_spaces(self, goal: int) -> None:
        highest = np.array([goal] * (ROW_WIDTH - 1) + [6])
        batched = gymnasium.vector.utils.batch_space
        self.single_observation_space = gymnasium.spaces.Box(0, highest, dtype=np.int32)
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = batched(self.single_observation_space, self.num_envs)
        self.action_space = batched(self.single_action_space, self.num_envs)
        self.metadata: dict[str, Any] = {"render_modes": []}
        if hasattr(gymnasium.vector, "AutoresetMode"):
            self.metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode.NEXT_STEP
