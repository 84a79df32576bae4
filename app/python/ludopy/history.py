"""Histories in the forms that LUDOpy uses, and their files.

A *moment* is [pieces, die, seat, round]. Inside the package a history is an array with a row of
19 numbers for each moment: the sixteen places, and then the other three.
"""

from __future__ import annotations

import collections
import contextlib
import io
import os
import pickle
import secrets
import warnings
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Iterator, Mapping, Sequence

import numpy as np

from . import _core
from ._rules import Rules, rules_named
from ._types import FileName, Places, Rows

KEYS = ("pieces", "current_dice", "current_player", "round")

#: Moments end to end, with their places as sixteen bytes: the quickest form to add to.
Log = list[Any]

_WIDTH = 19
_RECORD = np.dtype([(KEYS[0], np.int64, (4, 4))] + [(key, np.int64) for key in KEYS[1:]])


class _NoHistory(ValueError):
    """The data has another shape."""


@dataclass(frozen=True)
class History:
    """All that a picture, a video or a record needs."""

    rows: Rows
    rules: Rules
    ghosts: list[int]

    @staticmethod
    def of(hist: Any, rules: str | None = None) -> History:
        """A seat that never rolls in a history of several rounds is taken for a ghost."""
        rows = rows_of(hist)
        has_whole_round = len(rows) > 0 and rows[0, 18] == 1 and rows[-1, 18] > 1
        ghosts = [seat for seat in range(4) if has_whole_round and seat not in rows[:, 17]]
        return History(rows, rules_named(rules), ghosts)

    def compiled(self) -> _core.History:
        return _core.History(self.rules.number, self.ghosts, self.rows)


def unpack_board(board: bytes) -> list[Places]:
    return list(np.frombuffer(board, np.uint8).astype(np.int64).reshape(4, 4))


def new_hist(rules: Rules) -> Any:
    return [] if rules.lists_moments else collections.defaultdict(list)


def extend(hist: Any, log: Log) -> None:
    for first in range(0, len(log), 4):
        moment = [unpack_board(log[first]), *log[first + 1:first + 4]]
        if isinstance(hist, list):
            hist.append(moment)
        else:
            for key, value in zip(KEYS, moment):
                hist.setdefault(key, []).append(value)


def rows_of_log(log: Log) -> Rows:
    boards = np.frombuffer(b"".join(log[::4]), np.uint8).reshape(-1, 16)
    return np.hstack([boards, np.array([log[1::4], log[2::4], log[3::4]], np.int32).T])


def rows_of(hist: Any) -> Rows:
    """`hist` is a dict of lists, a list of moments, or what np.load gives for either."""
    try:
        if len(hist) == 0:
            return np.empty((0, _WIDTH), np.int32)
        columns = [hist[key] for key in KEYS] if isinstance(hist, Mapping) else list(zip(*hist))
        pieces, dice, seats, rounds = (np.array(column, np.int32) for column in columns)
        return np.column_stack([pieces.reshape(len(dice), 16), dice, seats, rounds])
    except KeyError as error:
        raise _NoHistory(f"a history has the keys {', '.join(KEYS)}; {error} is missing") from None
    except (TypeError, ValueError) as error:
        raise _NoHistory("a history is made of moments [pieces, die, seat, round], "
                         "with 4 by 4 pieces") from error


def ending_of(file_name: FileName) -> str:
    return Path(file_name).suffix.lower()


def save_arrays(file_name: FileName, rows: Rows, rules: Rules) -> None:
    ending = ending_of(file_name)
    if ending not in (".npz", ".npy"):
        raise AssertionError(f"the name {os.fspath(file_name)!r} must end in .npz, .npy or .json")
    moments = np.ascontiguousarray(rows, np.int64).view(_RECORD).reshape(-1)
    with _replacing(file_name) as file:
        if ending == ".npz":
            columns: dict[str, Any] = {key: moments[key] for key in KEYS}
            np.savez(file, **columns)
        else:
            np.save(file, _as_objects(moments) if rules.lists_moments else moments)


def save_record(file_name: FileName, history: History, names: Sequence[str]) -> None:
    first = history.compiled().save_record([str(name) for name in names], os.fsencode(file_name))
    if first > 0:
        warnings.warn(f"{os.fspath(file_name)} starts at moment {first}, because no legal move "
                      "leads there: the game was changed by hand, or its rules are not "
                      f"{history.rules.name}", stacklevel=3)


def read(file_name: FileName, rules: str | None = None) -> History:
    """The game in a file. Unless rules are named, places past 1.5's goal show it to be of 1.3."""
    hist = load(file_name)
    try:
        game = History.of(hist, rules)
    except _NoHistory as error:
        raise ValueError(f"{os.fspath(file_name)} holds no history: {error}") from error
    is_named = rules is not None or os.environ.get("LUDOPY_RULES")
    if not is_named and (game.rows[:, :16] > game.rules.goal).any():
        return History(game.rows, rules_named("ludopy-1.3"), game.ghosts)
    return game


def load(file_name: FileName) -> Any:
    """The history in an .npz or .npy file. A pickled one may hold nothing but plain data."""
    contents = Path(file_name).read_bytes()
    file = io.BytesIO(contents)
    try:
        if contents.startswith(b"PK"):
            return dict(np.load(file))
        if not contents.startswith(np.lib.format.MAGIC_PREFIX):
            raise ValueError("it is not an .npz or .npy file")
        if np.lib.format.read_magic(file) == (1, 0):  # type: ignore[no-untyped-call]
            if np.lib.format.read_array_header_1_0(file)[2].hasobject:  # type: ignore
                objects = np.asarray(_DataUnpickler(file).load())
                # np.save(name, game.get_hist()) wraps the dict in an array of no dimensions.
                return objects if objects.ndim > 0 else objects.item()
        file.seek(0)
        return np.load(file)
    except (ValueError, EOFError, pickle.UnpicklingError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"{os.fspath(file_name)} holds no history: {error}") from error


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        is_array = module in ("numpy", "numpy.core.multiarray", "numpy._core.multiarray") and (
            name in ("ndarray", "dtype", "scalar", "_reconstruct"))
        if not (is_array or f"{module}.{name}" in ("collections.defaultdict", "builtins.list")):
            raise pickle.UnpicklingError(f"reading it would run {module}.{name}")
        return super().find_class(module, name)


def _as_objects(moments: Any) -> Any:
    """The array that LUDOpy 1.3 wrote."""
    objects = np.empty((len(moments), len(KEYS)), object)
    for row, (pieces, *rest) in zip(objects, moments.tolist()):
        row[0], row[1:] = list(pieces), rest
    return objects


@contextlib.contextmanager
def _replacing(file_name: FileName) -> Iterator[BinaryIO]:
    """Whatever happens meanwhile, the file holds all of its old contents or all of the new."""
    target = Path(file_name).resolve()
    draft = target.with_name(f".parlor-draft-{secrets.token_hex(4)}")
    try:
        with open(draft, "xb") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(file_name)) from None
    finally:
        draft.unlink(missing_ok=True)
