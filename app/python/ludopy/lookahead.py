"""Observations as rows of numbers, and what each move would make of them."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._rules import rules_named
from ._types import Observation, Rows

#: The agent's four places, those of its three enemies, and the die.
ROW_WIDTH = 17


def as_row(observation: Observation) -> Rows:
    """An observation of `Game` in the form that `VectorEnv` gives."""
    die, _, pieces, enemies, *_ = observation
    return np.concatenate([pieces, np.ravel(enemies), [die]]).astype(np.int32)


def afterstates(observations: ArrayLike, rules: str | None = None) -> Rows:
    """The sixteen places after each piece's move: shape (..., 17) gives (..., 4, 16).

    A piece that cannot move leaves them as they are.
    """
    shape = np.shape(observations)
    if shape[-1:] != (ROW_WIDTH,):
        raise ValueError(f"observations must have the shape (..., {ROW_WIDTH}), not {shape}")
    return _core.afterstates(rules_named(rules).number, observations).reshape(*shape[:-1], 4, 16)


def as_actions(actions: ArrayLike) -> ArrayLike:
    """Refuses what a cast would silently make into other pieces."""
    array = np.asarray(actions)
    if array.ndim != 1 or array.dtype.kind not in "iu":
        raise ValueError("actions must be a row of whole numbers, "
                         f"not {array.dtype} of shape {array.shape}")
    return array
