"""Python agents as engines, and the example."""

import importlib.util
import json
import re
import subprocess
import sys
from pathlib import Path

from support import ROOT, parlor

EXAMPLE = ROOT / "app" / "python" / "examples" / "q_learning.py"


def agent_command(answer):
    Path("agent.py").write_text(f"import ludopy\nludopy.serve(lambda seen: {answer})\n")
    return [sys.executable, "agent.py"]


def talk(command, *lines):
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True,
                          check=True)


def test_an_agent_sees_the_position_from_its_seat():
    engine = talk(agent_command("print([each.tolist() for each in seen[1:4]]) or 9 // seen[0]"),
                  "new ludo", "position green=4,0,0,0 blue=0,0,7,9 turn=blue", "play d3", "go",
                  "undo", "play d1", "go", "stop", "quit", "show")
    replies = engine.stdout.splitlines()
    assert replies[3].startswith("ok move=p3")
    assert replies[6:] == ["error RuntimeError: The piece given has to be among the given "
                           "move_pieces: 9 is not in [2, 3]", "ok"]
    assert "[[2, 3], [0, 0, 7, 9], [[0, 0, 0, 0], [4, 0, 0, 0], [0, 0, 0, 0]]]" in engine.stderr


def test_an_agent_takes_a_seat_in_parlor():
    seats = "random," + " ".join(agent_command("seen[1][-1]"))
    game = parlor("ludo", "--terminal", "--players", "2", "--seats", seats, "--save", "game.json",
                  "--position", "green=1,1,1,1 blue=1,1,1,1 turn=blue", "--seed", "1")
    assert (game.returncode, game.stderr) == (0, "")
    assert "Blue: agent.py" in game.stdout
    record = Path("game.json").read_text()
    assert json.loads(record)["moves"][1] == "p3" and "agent.py" not in record


def test_the_example_learns_and_then_plays():
    output = talk([sys.executable, EXAMPLE, "--steps", "150", "--test-games", "200"]).stdout
    rates = [float(rate) for rate in re.findall(r"won ([\d.]+)%", output)]
    assert rates[-1] > max(50, rates[0] + 15)
    assert Path("learning_curve.png").exists() == bool(importlib.util.find_spec("matplotlib"))
    engine = talk([sys.executable, EXAMPLE, "--serve"],
                  "position green=12,3,57,57 yellow=2,0,0,0", "play d3", "go")
    assert "ok move=p0" in engine.stdout


def test_the_example_asks_to_be_trained_before_it_plays():
    engine = subprocess.run([sys.executable, EXAMPLE, "--serve"], input="", capture_output=True,
                            text=True)
    assert engine.returncode == 2 and "train first" in engine.stderr
