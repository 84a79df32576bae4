"""Pictures and videos, drawn by the view of Parlor's window. No display is needed."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
from typing import Any, Iterable, Iterator, Sequence

from . import _core, history
from ._progress import progress_bar
from ._rules import rules_named
from ._types import FileName, Image

Size = tuple[int, int]

_PICTURE_SIZE = (1280, 1088)
#: The number of OpenCV's flag that swaps red and blue.
_RGB_TO_BGR = 4
_USUAL_CODECS = {".mp4": "h264", ".avi": "mjpeg"}
_FOURCC_CODECS = {
    **dict.fromkeys(("avc1", "h264", "x264"), "h264"),
    **dict.fromkeys(("mp4v", "xvid", "divx", "fmp4"), "mpeg4"),
    "mjpg": "mjpeg",
}


def make_img_of_board(pieces: Any, dice: int, players_dice: int, round_number: int, *,
                      rules: str | None = None) -> Image:
    """An RGB picture of shape (1088, 1280, 3). `players_dice` is the seat that has the die."""
    return picture_of(history.History.of([[pieces, dice, players_dice, round_number]], rules))


def draw_basic_board(draw_taile_number: bool = False) -> Image:
    """The empty board, for `draw_players` and `draw_moment` to paint on."""
    return _renderer().empty_board(rules_named().number, bool(draw_taile_number))


def draw_players(board: Image, player_pieces: Iterable[Iterable[int]]) -> None:
    """Paints any number of pieces for each seat."""
    places = [[int(place) for place in pieces] for pieces in player_pieces]
    board[...] = _renderer().with_pieces(board, rules_named().number, places)


def draw_moment(board: Image, moment: Sequence[Any]) -> None:
    """Paints the pieces, the die and the round."""
    draw_players(board, moment[0])
    board[...] = _renderer().with_panel(board, history.History.of([moment]).compiled())


def save_hist_video(filename: FileName, hist: Any, fps: float = 8, frame_size: Size | None = None,
                    fourcc: str | None = None, *, rules: str | None = None) -> None:
    """Writes a frame for each moment of `hist`, which is a list of moments or a game's dict."""
    write_video(filename, history.History.of(hist, rules), fps, frame_size, fourcc)


def make_video_from_hist_file(hist_file: FileName, video_out: FileName, fps: float = 8,
                              frame_size: Size | None = None, fourcc: str | None = None, *,
                              rules: str | None = None) -> None:
    """The same for a file that `save_hist` wrote."""
    write_video(video_out, history.read(hist_file, rules), fps, frame_size, fourcc)


def save_video(filename: FileName, ar: Iterable[Image], fps: float = 8,
               frame_size: Size | None = None, fourcc: str | None = None,
               cvt_color_flag: int | None = _RGB_TO_BGR) -> None:
    """Writes images of one size as a video. They are RGB, or BGR if `cvt_color_flag` is None."""
    if cvt_color_flag not in (_RGB_TO_BGR, None):
        raise ValueError(f"cvt_color_flag must be cv2.COLOR_RGB2BGR or None, not {cvt_color_flag}")
    images = iter(ar)
    first = next(images, None)
    if first is None:
        raise IndexError("there are no images to make a video of")
    size = _even(first.shape[1::-1])
    shown = size if frame_size is None else _even(frame_size)
    with _video(filename, size, shown, fps, fourcc) as video:
        for image in itertools.chain([first], images):
            width, height = _even(image.shape[1::-1])
            video.add(image[:height, :width, ::-1 if cvt_color_flag is None else 1])


def picture_of(game: history.History) -> Image:
    return _renderer().picture(game.compiled())


def write_video(filename: FileName, game: history.History, fps: float, frame_size: Size | None,
                fourcc: str | None) -> None:
    size = _PICTURE_SIZE if frame_size is None else _even(frame_size)
    moments = game.compiled()
    with _video(filename, size, size, fps, fourcc) as video:
        with progress_bar("Filming", len(game.rows)) as show_progress:
            _core.HistoryRenderer(*size).write_video(moments, video, show_progress)


#: Its name in version 0.1.
film = write_video


@functools.lru_cache(maxsize=None)
def _renderer() -> _core.HistoryRenderer:
    """It keeps the empty board, which is slow to draw."""
    return _core.HistoryRenderer(*_PICTURE_SIZE)


def _even(size: Sequence[int]) -> Size:
    """Encoders take pixels two by two."""
    width, height = size
    return int(width) // 2 * 2, int(height) // 2 * 2


def _codec_for(filename: FileName, fourcc: str | None) -> str:
    if fourcc is not None:
        name = "".join(fourcc).lower()
        if name not in _FOURCC_CODECS:
            raise RuntimeError(f"fourcc must be one of {', '.join(_FOURCC_CODECS)}, not {fourcc!r}")
        return _FOURCC_CODECS[name]
    if history.ending_of(filename) not in _USUAL_CODECS:
        raise RuntimeError(f"the name {os.fspath(filename)!r} must end in .mp4 or .avi")
    return _USUAL_CODECS[history.ending_of(filename)]


@contextlib.contextmanager
def _video(filename: FileName, size: Size, shown: Size, fps: float,
           fourcc: str | None) -> Iterator[_core.Video]:
    try:
        video = _core.Video(os.fsencode(filename), size, shown, fps, _codec_for(filename, fourcc))
        try:
            yield video
            video.finish()
        finally:
            video.close()
    except _core.InputError as error:
        raise RuntimeError(str(error)) from None
