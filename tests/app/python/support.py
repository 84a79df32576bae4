"""What the tests share."""

import json
import os
import random
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).absolute().parents[3]
RULES = ["ludopy-1.5", "ludopy-1.3", "danish"]


def play(game, turns=None, until=lambda game: game.game_winners, seed=0):
    """Moves at random for some turns, or else to the first winner."""
    chooser = random.Random(seed)
    while turns != 0 and not until(game):
        (_, movable, *_), _ = game.get_observation()
        game.answer_observation(chooser.choice(movable) if len(movable) else -1)
        turns = turns and turns - 1
    return game


def described(value):
    """Equal only for values of the same types, shapes and contents."""
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tolist()
    if isinstance(value, (list, tuple)):
        return type(value), [described(item) for item in value]
    if isinstance(value, dict):
        return type(value), {key: described(item) for key, item in value.items()}
    return type(value), value


def foremost(observation):
    _, movable, pieces, *_ = observation
    return max(movable, key=lambda piece: pieces[piece])


def parlor(*arguments, **options):
    program = os.environ.get("PARLOR_PROGRAM", ROOT / "build" / "parlor")
    return subprocess.run([program, *arguments], capture_output=True, text=True, **options)


def video_stream(path):
    command = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", f"file:{path}"]
    return json.loads(subprocess.check_output(command))["streams"][0]


def video_frames(path, width, height):
    command = ["ffmpeg", "-v", "error", "-i", f"file:{path}", "-f", "rawvideo", "-pix_fmt", "rgb24"]
    pixels = subprocess.check_output([*command, "-"], stdin=subprocess.DEVNULL)
    return np.frombuffer(pixels, np.uint8).reshape(-1, height, width, 3)


def difference(a, b):
    return np.abs(a.astype(int) - b).mean()
