"""Ludo for AI work: the interface of LUDOpy, on Parlor's engine."""

from typing import TYPE_CHECKING, Any

from . import _core, game, player, visualizer
from ._types import Observation
from .evaluation import Evaluation, evaluate
from .game import Game
from .lookahead import afterstates, as_row
from .player import enemy_pos_at_pos, get_enemy_at_pos
from .protocol import serve
from .visualizer import make_img_of_board, save_hist_video

if TYPE_CHECKING:
    from .vector import VectorEnv

__version__ = _core.version
__all__ = [
    "Evaluation", "Game", "Observation", "VectorEnv", "afterstates", "as_row", "enemy_pos_at_pos",
    "evaluate", "game", "get_enemy_at_pos", "make_img_of_board", "player", "save_hist_video",
    "serve", "visualizer",
]


def __getattr__(name: str) -> Any:
    # Importing Gymnasium takes longer than all the rest, so it waits until it is wanted.
    if name == "VectorEnv":
        from .vector import VectorEnv
        return VectorEnv
    raise AttributeError(f"module 'ludopy' has no attribute {name!r}")
