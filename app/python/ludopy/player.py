"""One seat's pieces, and the board's constants. The spellings are LUDOpy's.

The constants and the two functions follow the rules that LUDOPY_RULES named at import.
"""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._rules import rules_named
from ._types import Places

_RULES = rules_named()
_QUARTER = 13
_RING = 4 * _QUARTER

#: Set it to False, and a pair is hit like a lone piece, except by one that enters from home.
PLAY_WITH_RULE_A = True

DICE_MOVE_OUT_OF_HOME = 6
NO_ENEMY = -1
NULL_POS = -1

HOME_INDEX = 0
START_INDEX = 1
GOAL_INDEX = _RULES.goal
TOTAL_NUMBER_OF_TAILES = GOAL_INDEX + 1
HOME_AREAL_INDEXS = list(range(_RULES.lane, GOAL_INDEX))
STAR_INDEXS = [place for place in range(_RING) if place % _QUARTER in (5, 12)]
GLOB_INDEXS = list(range(9, _RING, _QUARTER))
STAR_AT_GOAL_AREAL_INDX = max(STAR_INDEXS)

#: The enemies' starts as we count, and our start as they count.
ENEMY_1_GLOB_INDX, ENEMY_2_GLOB_INDX, ENEMY_3_GLOB_INDX = 14, 27, 40
ENEMY_1_INDX_AT_HOME, ENEMY_2_INDX_AT_HOME, ENEMY_3_INDX_AT_HOME = 40, 27, 14

TAILE_FREE, TAILE_HOME, TAILE_START, TAILE_GLOB, TAILE_GOAL_AREAL, TAILE_STAR, TAILE_GOAL = range(7)
TAILE_ENEMY_1_GLOB, TAILE_ENEMY_2_GLOB, TAILE_ENEMY_3_GLOB = LIST_TAILE_ENEMY_GLOBS = [7, 8, 9]


def _tiles() -> Places:
    kinds = {HOME_INDEX: TAILE_HOME, START_INDEX: TAILE_START, GOAL_INDEX: TAILE_GOAL}
    kinds.update(dict.fromkeys(STAR_INDEXS, TAILE_STAR))
    kinds.update(dict.fromkeys(GLOB_INDEXS, TAILE_GLOB))
    kinds.update(dict.fromkeys(HOME_AREAL_INDEXS, TAILE_GOAL_AREAL))
    kinds.update(zip(range(ENEMY_1_GLOB_INDX, _RING, _QUARTER), LIST_TAILE_ENEMY_GLOBS))
    return np.array([kinds.get(place, TAILE_FREE) for place in range(TOTAL_NUMBER_OF_TAILES)])


#: The kind of each place.
BORD_TILES = _tiles()


def _seen_by_enemy(place: int, their_start: int) -> list[int]:
    if place == HOME_INDEX or place > _RULES.lane:
        return [NULL_POS]
    theirs = place - their_start + START_INDEX
    if place < 0:
        # Counted back from our start, with no place 0 between.
        return [max(theirs + _RING + 1, NULL_POS)]
    if theirs < START_INDEX:
        theirs += _RING
    if not _RULES.lane_touches_ring:
        return [theirs if max(place, theirs) < _RULES.lane else NULL_POS]
    return [theirs, _RULES.lane] if theirs == START_INDEX else [theirs]


def enemy_pos_at_pos(pos: int) -> list[list[int]]:
    """For each of the three enemies, the places of its own that count as our `pos`."""
    place = _plain(pos)
    return [_seen_by_enemy(place, ENEMY_1_GLOB_INDX),
            _seen_by_enemy(place, ENEMY_2_GLOB_INDX),
            _seen_by_enemy(place, ENEMY_3_GLOB_INDX)]


def get_enemy_at_pos(pos: int, enemys: Sequence[Any] | Places) -> tuple[int, list[int]]:
    """The first enemy (0 to 2) on our `pos`, and its pieces there; or (NO_ENEMY, [])."""
    rows = _plain(enemys)
    for enemy, places in enumerate(enemy_pos_at_pos(pos)):
        if places != [NULL_POS]:
            row = _plain(rows[enemy])
            found = [piece for place in places if place in row
                     for piece, at in enumerate(row) if at == place]
            if found:
                return enemy, found
    return NO_ENEMY, []


def _plain(value: Any) -> Any:
    """NumPy's numbers are several times slower to compare than Python's."""
    return value.tolist() if isinstance(value, (np.ndarray, np.generic)) else value


class Player:
    """Four pieces. Scripts also use one on its own, to try a move."""

    # For a subclass that does not call __init__.
    _rules = _RULES

    def __init__(self, rules: str | None = None) -> None:
        if rules is not None:
            self._rules = rules_named(rules)
        self.number_of_pieces = 4
        self.pieces: Any = [HOME_INDEX] * self.number_of_pieces

    def get_pieces(self) -> Places:
        """A copy of the places."""
        return np.array(self.pieces)

    def set_pieces(self, pieces: ArrayLike) -> None:
        self.pieces = np.array(pieces)

    def set_all_pieces_to_home(self) -> None:
        self.pieces = [HOME_INDEX] * self.number_of_pieces

    def player_winner(self) -> bool:
        return all(place == self._rules.goal for place in _plain(self.pieces))

    def get_pieces_that_can_move(self, dice: int) -> list[int]:
        goal = self._rules.goal
        stuck = (goal,) if dice == DICE_MOVE_OUT_OF_HOME else (goal, HOME_INDEX)
        return [piece for piece, place in enumerate(_plain(self.pieces)) if place not in stuck]

    def move_piece(self, piece: int, dice: int, enemys: Any) -> Any:
        """Moves one of its pieces, if it can, and returns the enemies' places afterwards.

        The result is a shallow copy of `enemys`, so the rows of a list change too.
        """
        place, hits = _core.try_move(self._rules.number, self.pieces[piece], dice, _plain(enemys))
        after = enemys.copy()
        for enemy, victim in hits:
            after[enemy][victim] = HOME_INDEX
        self.pieces[piece] = place
        return after
