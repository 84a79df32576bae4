"""The names of the types that the modules share."""

import os
from typing import Any, Callable, Union

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.int64]
Image = NDArray[np.uint8]
Rows = NDArray[np.int32]
Mask = NDArray[np.bool_]
FileName = Union[str, "os.PathLike[str]"]

#: (dice, move_pieces, player_pieces, enemy_pieces, player_is_a_winner, there_is_a_winner)
Observation = tuple[int, Places, Places, Places, bool, bool]
#: Says which of `move_pieces` to move.
Agent = Callable[[Observation], Any]
