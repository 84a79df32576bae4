"""An agent as an engine, which Parlor's window and its matches can seat."""

from __future__ import annotations

import contextlib
import sys

from . import _core
from ._types import Agent, Observation
from .game import movable_piece


def serve(agent: Agent) -> None:
    """Speaks the engine protocol on standard input and output, until `quit` or the input's end.

    `agent(observation)` is as for `evaluate`. What it prints goes to standard error.
    """
    def choose(observation: Observation) -> int:
        movable = [int(piece) for piece in observation[1]]
        return movable_piece(agent(observation), movable)

    engine = _core.Engine(choose)
    for line in sys.stdin.buffer:
        command = line.strip().lower()
        # The agent has always answered by the time that "stop" is read.
        if command in (b"", b"stop"):
            continue
        with contextlib.redirect_stdout(sys.stderr):
            reply, _, traceback = engine.reply_to(line).partition("\n")
        print(reply, flush=True)
        if traceback:
            print(reply, traceback, sep="\n", file=sys.stderr)
        if command == b"quit":
            return
