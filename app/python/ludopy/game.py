"""A game that is played one observation at a time."""

from __future__ import annotations

import itertools
import operator
from typing import Any, Sequence

import numpy as np

from . import _core, history, visualizer
from ._rules import checked_seed, rules_named
from ._types import FileName, Image, Observation, Places, Rows
from .player import DICE_MOVE_OUT_OF_HOME, Player

_SEATS = range(4)
_PIECES: tuple[object, ...] = (0, 1, 2, 3)
_ALL_AT_HOME = bytes(4)
_ROLLS_AT_A_TIME = 128


class _FlatList(list[Any]):
    """Its items never change, so a copy shares them. Agents copy a game for each move they try."""

    def __deepcopy__(self, _: object) -> _FlatList:
        return _FlatList(self)


class Game:
    """A game for four seats, less the `ghost_players`.

    `rules` is "ludopy-1.5", "ludopy-1.3" or "danish"; by default LUDOPY_RULES, or else the first.
    The dice are those of `np.random`, unless there is a `seed`.
    """

    def __init__(self, ghost_players: Sequence[int] | None = None, *, rules: str | None = None,
                 seed: int | None = None) -> None:
        self._rules = rules_named(rules)
        self.ghost_players: Any = [] if ghost_players is None else ghost_players
        self.enemys_order = {seat: [(seat + k) % 4 for k in (1, 2, 3)] for seat in _SEATS}
        if not any(map(self._is_seated, _SEATS)):
            raise ValueError("every seat is a ghost, so nobody could play")
        self._seed = None if seed is None else checked_seed(seed)
        self._rolls: list[int] = []
        self._rolls_made = 0
        self.reset()

    def reset(self) -> None:
        """Starts a new game with an empty history. The ghosts stay, and the dice roll on."""
        self.players = [Player(self._rules.name) for _ in _SEATS]
        self.round = 1
        self.current_player = next(filter(self._is_seated, _SEATS))
        self.current_dice = -1
        self.current_move_pieces: list[int] = []
        self.current_start_attempts = 0
        self.observation_pending = False
        self.first_winner_was = -1
        self.game_winners: list[int] = []
        # Arrays are slow to make, so these two stay packed until a script asks for them.
        self._enemys: Any = []
        self._hist: Any = None
        self._log: history.Log = _FlatList()
        self._observer = self.current_player

    @property
    def rules(self) -> str:
        return self._rules.name

    @property
    def current_enemys(self) -> Any:
        """The enemies' places in the latest observation."""
        if isinstance(self._enemys, bytes):
            rows = history.unpack_board(self._enemys)
            self._enemys = [rows[seat] for seat in self.enemys_order[self._observer]]
        return self._enemys

    @current_enemys.setter
    def current_enemys(self, enemys: Any) -> None:
        self._enemys = enemys

    @property
    def hist(self) -> Any:
        """See `get_hist`."""
        if self._hist is None:
            self._hist = history.new_hist(self._rules)
            self._unpack_log()
        return self._hist

    @hist.setter
    def hist(self, hist: Any) -> None:
        self._hist = hist
        self._log.clear()

    # These two are nearly all that a script calls, so they call as little as they can.

    def get_observation(self) -> tuple[Observation, int]:
        """Rolls the die. Returns what the seat to move sees, and that seat."""
        if self.observation_pending:
            raise RuntimeError("There is already a pending observation. "
                               "Call answer_observation before asking for another.")
        self._dice_generator()
        seat, die = self.current_player, self.current_dice
        observation, self.current_move_pieces, board = _core.observe(
            self._rules.number, self.players, seat, self.enemys_order[seat], die)
        self.observation_pending = True
        self._enemys, self._observer = board, seat
        self._log += (board, die, seat, self.round)
        if self._hist is not None:
            self._unpack_log()
        return observation, seat

    def answer_observation(self, piece_to_move: Any) -> Observation:
        """Moves a piece, and returns what its seat sees then.

        With nothing to move, `piece_to_move` is ignored.
        """
        if not self.observation_pending:
            raise RuntimeError("There is no pending observation. "
                               "Call get_observation before answering.")
        seat, die, movable = self.current_player, self.current_dice, self.current_move_pieces
        moves = len(movable) > 0
        if moves:
            piece = movable_piece(piece_to_move, movable)
            observation, self.current_move_pieces, board = _core.move_and_observe(
                self._rules.number, self.players, seat, self.enemys_order[seat], die, piece,
                self._enemys if seat == self._observer else self.current_enemys)
        else:
            observation, self.current_move_pieces, board = _core.observe(
                self._rules.number, self.players, seat, self.enemys_order[seat], die)
        self.observation_pending = False
        self._enemys, self._observer = board, seat
        self._log += (board, die, seat, self.round)
        if self._hist is not None:
            self._unpack_log()

        if observation[4]:
            self._rank(seat)
        may_roll_again = not moves or die == DICE_MOVE_OUT_OF_HOME or self.round == 1
        if not (may_roll_again and self._grant_roll(board)):
            self._count_player()
        return observation

    def get_pieces(self, seen_from: int | None = None) -> tuple[Any, list[Places] | None]:
        """(every seat's places, None), or (those of `seen_from`, those of its enemies)."""
        if seen_from is None:
            return [player.get_pieces() for player in self.players], None
        if seen_from not in _SEATS:
            raise AssertionError(f"seen_from must be a seat from 0 to 3, not {seen_from!r}")
        enemies = [self.players[seat].get_pieces() for seat in self.enemys_order[seen_from]]
        return self.players[seen_from].get_pieces(), enemies

    def get_winner_of_game(self) -> int:
        """The first seat to finish, or -1."""
        return self.first_winner_was

    def get_winners_of_game(self) -> list[int]:
        """The seats that have finished, in order."""
        return self.game_winners

    def all_players_finish(self) -> bool:
        """Whether all four seats have finished; so never with a ghost."""
        return len(self.game_winners) == len(self.players)

    def get_hist(self) -> Any:
        """The live history, with a moment for each observation and one for each answer.

        It is a dict of the lists "pieces", "current_dice", "current_player" and "round". Under
        "ludopy-1.3" it is one list, with those four in each entry.
        """
        return self.hist

    def get_piece_hist(self, mode: int = 0) -> list[list[Places]]:
        """The recorded places: 0 all, 1 without repeats in a row, 2 first occurrences only."""
        boards = [row[:16].astype(np.uint8).tobytes() for row in self._rows()]
        if mode == 1:
            boards = [board for board, _ in itertools.groupby(boards)]
        elif mode == 2:
            boards = list(dict.fromkeys(boards))
        elif mode != 0:
            raise ValueError(f"mode must be 0, 1 or 2, not {mode!r}")
        return [history.unpack_board(board) for board in boards]

    def render_environment(self) -> Image:
        """An RGB picture of the latest moment, of shape (1088, 1280, 3)."""
        return visualizer.picture_of(self._history())

    def save_hist(self, file_name: FileName) -> None:
        """Writes the history as .npz or .npy, or as a .json record for Parlor's window."""
        if history.ending_of(file_name) == ".json":
            self.save_record(file_name)
        else:
            history.save_arrays(file_name, self._rows(), self._rules)

    def save_record(self, file_name: FileName, names: Sequence[str] = ()) -> None:
        """Writes a record that `parlor FILE` opens. `names` are those of seats 0 to 3."""
        history.save_record(file_name, self._history(), names)

    def save_hist_video(self, video_out: FileName, fps: float = 8,
                        frame_size: tuple[int, int] | None = None,
                        fourcc: str | None = None) -> None:
        """Writes a video with a frame for each moment. `frame_size` is (width, height)."""
        visualizer.write_video(video_out, self._history(), fps, frame_size, fourcc)

    def _dice_generator(self) -> None:
        """Sets `current_dice`. Scripts override this to rig the dice."""
        if self._seed is None:
            self.current_dice = _core.numpy_roll()
            return
        if not self._rolls:
            rolls = _core.seeded_rolls(self._seed, self._rolls_made, _ROLLS_AT_A_TIME)
            self._rolls = _FlatList(reversed(rolls))
            self._rolls_made += _ROLLS_AT_A_TIME
        self.current_dice = self._rolls.pop()

    def _is_seated(self, seat: int) -> bool:
        return seat not in self.ghost_players or (seat == 0 and self._rules.first_seat_always_plays)

    def _takes_turns(self, seat: int) -> bool:
        return self._is_seated(seat) and (self._rules.finishers_roll
                                          or seat not in self.game_winners)

    def _rank(self, finisher: int) -> None:
        if finisher not in self.game_winners:
            self.game_winners.append(finisher)
        if self.first_winner_was == -1:
            self.first_winner_was = finisher

    def _grant_roll(self, board: bytes) -> bool:
        """Whether the seat rolls again, after a six, a useless roll, or any roll in round 1."""
        rules, seat = self._rules, self.current_player
        if self.round == 1 and rules.first_round_tries:
            tries = rules.first_round_tries
        elif self.current_dice == DICE_MOVE_OUT_OF_HOME:
            # An earned roll is a single one, even with every piece at home.
            self.current_start_attempts = rules.tries - 1
            return rules.finishers_roll or seat not in self.game_winners
        else:
            tries = rules.tries
        self.current_start_attempts += 1
        return self.current_start_attempts < tries and board.startswith(_ALL_AT_HOME, 4 * seat)

    def _count_player(self) -> None:
        """Passes the turn on, by at most one lap."""
        self.current_start_attempts = 0
        seat = first = self.current_player
        while True:
            self.current_player = seat = (seat + 1) % 4
            if seat == 0:
                self.round += 1
            is_ordinary = seat not in self.ghost_players and not self.game_winners
            if is_ordinary or self._takes_turns(seat) or seat == first:
                return

    def _unpack_log(self) -> None:
        history.extend(self._hist, self._log)
        self._log.clear()

    def _rows(self) -> Rows:
        return history.rows_of_log(self._log) if self._hist is None else history.rows_of(self._hist)

    def _history(self) -> history.History:
        """With nothing recorded yet, the present stands in."""
        rows = self._rows()
        if len(rows) == 0:
            now = [self.get_pieces()[0], self.current_dice, self.current_player, self.round]
            rows = history.rows_of([now])
        ghosts = [seat for seat in _SEATS if not self._is_seated(seat)]
        return history.History(rows, self._rules, ghosts)


def movable_piece(answer: Any, movable: Sequence[int]) -> int:
    """`answer` as a plain number. Raises RuntimeError unless it is one of `movable`."""
    try:
        piece = operator.index(answer)
    except TypeError:
        # Such as 2.0, or the array that np.random.choice(move_pieces, 1) gives.
        value = np.asarray(answer).item() if np.size(answer) == 1 else None
        piece = _PIECES.index(value) if value in _PIECES else -1
    if piece not in movable:
        raise RuntimeError(f"The piece given has to be among the given move_pieces: "
                           f"{answer!r} is not in {[int(each) for each in movable]}")
    return piece
