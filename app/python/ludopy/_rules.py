"""The rule sets, as the engine declares them, and other choices that every kind of game takes."""

from __future__ import annotations

import operator
import os
from dataclasses import dataclass

from . import _core


@dataclass(frozen=True)
class Rules:
    number: int
    name: str
    #: The place after the ring, and the last place.
    lane: int
    goal: int
    #: The rolls that a seat with every piece at home gets for a six.
    tries: int
    #: If not zero, round 1 has this many tries instead, and its sixes earn no roll.
    first_round_tries: int
    lane_touches_ring: bool
    finishers_roll: bool
    first_seat_always_plays: bool

    @property
    def lists_moments(self) -> bool:
        """Whether a history is one list of moments, as it was in that release of LUDOpy."""
        return self.name == "ludopy-1.3"

    def __deepcopy__(self, _: object) -> Rules:
        return self


_RULE_SETS = {row[0]: Rules(number, *row) for number, row in enumerate(_core.rule_books())}


def rules_named(name: str | None = None) -> Rules:
    """By default those that LUDOPY_RULES names, or else the rules of LUDOpy 1.5."""
    source = "rules"
    if name is None:
        source = "LUDOPY_RULES"
        name = os.environ.get(source) or "ludopy-1.5"
    if name not in _RULE_SETS:
        raise ValueError(f"{source} must be one of {', '.join(_RULE_SETS)}, not {name!r}")
    return _RULE_SETS[name]


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"seed must be from 0 to 2**64 - 1, not {seed}")
    return int(seed)


def opponents_named(opponents: str | list[str] | tuple[str, ...]) -> list[str]:
    """One name stands for three of that player."""
    if callable(opponents) or not all(isinstance(name, str) for name in opponents):
        raise TypeError("opponents are the names of built-in players, such as 'heuristic'; "
                        "to play agents against each other, use Game")
    return [opponents] * 3 if isinstance(opponents, str) else list(opponents)
