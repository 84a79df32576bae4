#!/usr/bin/env python3
"""Trains a tabular Q-learning agent against random players, and plots its learning curve.

    python3 q_learning.py          trains, and writes q_table.npy and learning_curve.png
    python3 q_learning.py --serve  plays with that table as an engine, for Parlor's window

Every move is of one of ten kinds. A state is the set of kinds on offer, and an action is one of
them. The reward is the ground that the agent gains on its enemies until its next move.
"""

from __future__ import annotations

import argparse
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ludopy
from ludopy.player import GLOB_INDEXS, GOAL_INDEX, HOME_AREAL_INDEXS, START_INDEX

Array = NDArray[Any]

KINDS = 10
GAMES_AT_ONCE = 2048
LEARNING_RATE = 0.02
DISCOUNT = 0.8
EXPLORATION = 0.2
#: In squares. Without it, leaving home would look like a six wasted on one step.
WORTH_OF_BEING_OUT = 15
TABLE_FILE = "q_table.npy"
CURVE_FILE = "learning_curve.png"


def kinds_of_moves(observations: Array) -> Array:
    """The kind of each piece's move: the first of these tests that it passes."""
    after = ludopy.afterstates(observations)
    source, die = observations[:, :4], observations[:, 16:]
    target = after[:, range(4), range(4)]
    lane = HOME_AREAL_INDEXS[0]
    tests = [
        target == 0,  # is sent home
        after[:, :, 4:].sum(axis=2) < observations[:, 4:16].sum(axis=1, keepdims=True),  # hits
        source == 0,  # leaves home
        target == GOAL_INDEX,  # finishes
        source >= lane,  # shuffles about in the lane
        target >= lane,  # reaches the lane
        target > source + die,  # flies from a star
        np.isin(target, GLOB_INDEXS),  # reaches shelter
        np.isin(source, [START_INDEX, *GLOB_INDEXS]),  # leaves shelter
    ]
    return np.select(tests, list(range(KINDS - 1)), default=KINDS - 1)


def appraise(table: Array, observations: Array, masks: Array) -> tuple[Array, Array, Array]:
    """Each game's state, and the kind and value of each piece's move."""
    kinds = kinds_of_moves(observations)
    states = np.bitwise_or.reduce(masks << kinds, axis=1)
    return states, kinds, np.where(masks, table[states[:, None], kinds], -np.inf)


def best_pieces(values: Array, observations: Array) -> Array:
    """Of the moves that seem best, that of the foremost piece."""
    is_best = values == values.max(axis=1, keepdims=True)
    pieces: Array = np.where(is_best, observations[:, :4], -1).argmax(axis=1)
    return pieces


def choose(table: Array, observations: Array, masks: Array) -> Array:
    return best_pieces(appraise(table, observations, masks)[2], observations)


def lead(observations: Array) -> Array:
    worth = observations[:, :16] + WORTH_OF_BEING_OUT * (observations[:, :16] > 0)
    squares: Array = worth[:, :4].sum(axis=1) - worth[:, 4:].sum(axis=1) / 3
    return squares


def learn(table: Array, states: Array, actions: Array, targets: Array) -> None:
    """Moves each entry towards the mean of its targets, and further the more there are."""
    entries = states * KINDS + actions
    visits = np.bincount(entries, minlength=table.size)
    means = np.bincount(entries, targets, table.size) / np.maximum(visits, 1)
    rates = np.minimum(LEARNING_RATE * np.sqrt(visits), 1)
    table += (rates * (means - table.ravel())).reshape(table.shape)


def train(steps: int, test_games: int) -> tuple[Array, dict[int, ludopy.Evaluation]]:
    """The table, and how it fared after so many moves."""
    random = np.random.default_rng(1)
    table = random.normal(0, 1, (2**KINDS, KINDS))
    tests_at = set(np.geomspace(1, steps, 16).round().astype(int))
    curve = {}

    env = ludopy.VectorEnv(GAMES_AT_ONCE)
    games = np.arange(GAMES_AT_ONCE)
    observations, info = env.reset(seed=1)
    states, kinds, values = appraise(table, observations, info["action_mask"])
    ended: NDArray[np.bool_] = np.zeros(GAMES_AT_ONCE, bool)
    for step in range(1, steps + 1):
        at_random = (random.random(values.shape) * info["action_mask"]).argmax(axis=1)
        explores = random.random(GAMES_AT_ONCE) < EXPLORATION
        pieces = np.where(explores, at_random, best_pieces(values, observations))
        # A game that has ended spends this step on starting afresh, which teaches nothing.
        live = ~ended
        old_states, actions, old_lead = states[live], kinds[games, pieces][live], lead(observations)

        observations, _, ended, _, info = env.step(pieces)
        states, kinds, values = appraise(table, observations, info["action_mask"])
        targets = lead(observations) - old_lead + DISCOUNT * values.max(axis=1) * ~ended
        learn(table, old_states, actions, targets[live])

        if step in tests_at:
            result = ludopy.evaluate(lambda *seen: choose(table, *seen), test_games, batched=True)
            curve[step * GAMES_AT_ONCE] = result
            print(f"after {step * GAMES_AT_ONCE:>9,} moves it {result}")
    return table, curve


def plot(curve: dict[int, ludopy.Evaluation]) -> None:
    from matplotlib.figure import Figure

    moves, results = list(curve), curve.values()
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.fill_between(moves, *(100 * np.array([each.interval for each in results]).T), alpha=0.25)
    axes.plot(moves, [100 * each.win_rate for each in results], "o-",
              label="Q-learning, with its 95% interval")
    axes.axhline(25, color="grey", linestyle="--", label="A random player")
    axes.set(xscale="log", ylim=(0, 100), xlabel="Moves learned from", ylabel="Games won (%)",
             title="Against three random players")
    axes.legend(loc="upper left")
    figure.savefig(CURVE_FILE, dpi=110)


def serve(table: Array) -> None:
    def agent(observation: ludopy.Observation) -> int:
        mask = np.isin(range(4), observation[1])
        return int(choose(table, ludopy.as_row(observation)[None], mask[None])[0])

    ludopy.serve(agent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=1000, help="of every game; default 1000")
    parser.add_argument("--test-games", type=int, default=4000, help="a point; default 4000")
    parser.add_argument("--serve", action="store_true", help=f"play with {TABLE_FILE} as an engine")
    given = parser.parse_args()
    if given.serve:
        if not os.path.exists(TABLE_FILE):
            parser.error(f"there is no {TABLE_FILE} in this folder; train first, without --serve")
        serve(np.load(TABLE_FILE))
        return
    table, curve = train(given.steps, given.test_games)
    np.save(TABLE_FILE, table)
    try:
        plot(curve)
    except ImportError:
        print(f"wrote {TABLE_FILE}; install Matplotlib to get {CURVE_FILE} too")
    else:
        print(f"wrote {TABLE_FILE} and {CURVE_FILE}")


if __name__ == "__main__":
    main()
