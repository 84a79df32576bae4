"""The seeds of a vector environment's resets."""

from __future__ import annotations

import secrets
from typing import Any, Union

import numpy as np

from ._rules import checked_seed

#: One seed for all the games, or one for each.
Seeds = Union[int, tuple[int, ...]]


class SeedSource:
    """Gives each reset its seeds, so that those last given decide all the later ones."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._shared = np.random.default_rng(secrets.randbits(64))
        #: A generator for each game, after a list of seeds.
        self._own: list[np.random.Generator] = []

    def draw(self) -> Seeds:
        return tuple(map(_drawn_from, self._own)) if self._own else _drawn_from(self._shared)

    def restart(self, given: Any) -> Seeds:
        """Returns what was given, with a seed drawn for each None. An error changes nothing."""
        if not np.iterable(given) or isinstance(given, (str, bytes)):
            seed = _checked(given)
            self._shared, self._own = np.random.default_rng(seed), []
            return seed
        wanted = [None if each is None else _checked(each) for each in given]
        if len(wanted) != self._games:
            raise ValueError(f"there are {self._games} games, but {len(wanted)} seeds")
        before = self._own or self._spawned()
        self._own = [old if each is None else np.random.default_rng(each)
                     for each, old in zip(wanted, before)]
        return tuple(_drawn_from(own) if each is None else each
                     for each, own in zip(wanted, self._own))

    def _spawned(self) -> list[np.random.Generator]:
        return [np.random.default_rng(_drawn_from(self._shared)) for _ in range(self._games)]


def _drawn_from(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def _checked(seed: Any) -> int:
    try:
        return checked_seed(seed)
    except TypeError:
        raise TypeError("seed must be an integer, or a list with an integer or None for each "
                        f"game, but has {seed!r}") from None
