"""Compares this package's speed with the real LUDOpy's, in CPU time, with random players.

    PYTHONPATH=build/python python3 tests/app/python/benchmark.py PATH/TO/LUDOPY

The contenders take short turns, so that a change in the machine's load touches them all alike.
"""

import argparse
import importlib
import importlib.util
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

VIDEO_MOVES = 400


def load(checkout):
    """The real LUDOpy in `checkout`, or ours for None."""
    if checkout is None:
        return importlib.import_module("ludopy")
    spec = importlib.util.spec_from_file_location("real_ludopy", checkout / "ludopy/__init__.py")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def usages():
    return [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def cpu_seconds():
    return sum(usage.ru_utime + usage.ru_stime for usage in usages())


def play(game, moves=-1):
    """The loop of LUDOpy's own example, to the first winner or for so many moves."""
    is_won = False
    while not is_won and moves != 0:
        (_, move_pieces, _, _, _, _), _ = game.get_observation()
        piece = move_pieces[np.random.randint(0, len(move_pieces))] if len(move_pieces) else -1
        _, _, _, _, _, is_won = game.answer_observation(piece)
        moves -= 1


def script(library, games):
    for _ in range(games):
        play(library.Game())
    return games


def simulate(program, games):
    subprocess.run([program, "simulate", "ludo", "--rules", "ludopy-1.5", "--jobs", "1", "--games",
                    str(games)], check=True, capture_output=True)
    return games


def batched(library):
    """Gives the work of one turn. The games run on from turn to turn, so none is left uncounted."""
    env = library.VectorEnv(4096)
    _, info = env.reset(seed=1)
    random = np.random.default_rng(1)

    def work():
        nonlocal info
        games = 0
        for _ in range(200):
            mask = info["action_mask"]
            pieces = (random.random(mask.shape, np.float32) + mask).argmax(axis=1)
            _, _, ended, _, info = env.step(pieces)
            games += np.count_nonzero(ended)
        return games

    return work


def games_a_second(work):
    start = cpu_seconds()
    games = work()
    return games / (cpu_seconds() - start)


def measure_video(checkout):
    """The seconds and the peak megabytes that a video takes, with those of ffmpeg."""
    np.random.seed(1)
    game = load(checkout).Game()
    while len(game.get_hist()["round"]) < 2 * VIDEO_MOVES:
        play(game, 1)
    with tempfile.TemporaryDirectory() as folder:
        start = cpu_seconds()
        game.save_hist_video(os.path.join(folder, "game.mp4"))
        return cpu_seconds() - start, sum(usage.ru_maxrss for usage in usages()) / 1024


def compare_games(checkout, program, rounds):
    real, ours = load(checkout), load(None)
    contenders = {"LUDOpy": lambda: script(real, 12), "script": lambda: script(ours, 120),
                  "batched": batched(ours), "simulate": lambda: simulate(program, 100_000)}
    np.random.seed(1)
    rates = [{name: games_a_second(work) for name, work in contenders.items()}
             for _ in range(rounds)]
    for name in contenders:
        low, middle, high = statistics.quantiles(each[name] / each["LUDOpy"] for each in rates)
        print(f"{name:9}{statistics.median(each[name] for each in rates):9,.0f} games/s"
              f"{middle:9,.1f} times (quartiles {low:,.1f} to {high:,.1f})")


def compare_videos(checkout):
    results = []
    for name, source in ("LUDOpy", checkout), ("ours", None):
        # A process of its own, for the sake of its peak memory.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            results.append(pool.apply(measure_video, [source]))
        print(f"video, {name:7}{results[-1][0]:6.1f} s{results[-1][1]:7,.0f} MB")
    faster, smaller = np.divide(*results)
    print(f"video {faster:.1f} times faster, in 1/{smaller:.0f} of the memory")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path, help="of LUDOpy 1.5.0, which needs OpenCV")
    parser.add_argument("--parlor", default=Path(__file__).parents[3] / "build" / "parlor")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--no-video", action="store_true", help="LUDOpy's takes over 3 GB")
    given = parser.parse_args()
    if not (given.checkout / "ludopy" / "game.py").exists():
        parser.error(f"{given.checkout} has no ludopy/game.py")
    if not given.no_video:
        compare_videos(given.checkout)
    compare_games(given.checkout, given.parlor, given.rounds)


if __name__ == "__main__":
    main()
