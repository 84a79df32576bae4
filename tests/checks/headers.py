"""Compiles every header alone, since the unity build hides a missing include.

Usage: headers.py ROOT BUILD_FOLDER [PATTERN]

Nearly all the time would go on parsing the libraries' headers, so common sets of those are
precompiled. A header is given only a set that it includes anyway, so nothing is hidden.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

COMPILER = ["clang++-22", "-std=c++20", "-w", "-fno-caret-diagnostics"]
MOST_PRECOMPILED_SETS = 12

Includes = frozenset[str]


def library_flags(build: Path) -> list[str]:
    """The include folders of all the libraries that the build has found."""
    folders: dict[str, None] = {}
    for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        folders.update(dict.fromkeys(re.findall(r" -(?:I|isystem )(/\S+)", unit["command"])))
    return [f"-I{folder}" for folder in folders]


@cache
def library_includes(root: Path, header: Path) -> Includes:
    """Those in angle brackets, in the header or in any of ours that it includes."""
    text = header.read_text(encoding="utf-8") if header.exists() else ""
    unconditional = re.sub(r"^#if.*?^#endif", "", text, flags=re.MULTILINE | re.DOTALL)
    found = frozenset(re.findall(r"^#include <(.+?)>", unconditional, re.MULTILINE))
    for name in re.findall(r'^#include "(.+?)"', unconditional, re.MULTILINE):
        found |= library_includes(root, root / name)
    return found


def largest_subset(sets: list[Includes], includes: Includes) -> Includes:
    return max((each for each in sets if each <= includes), key=len)


def sets_to_precompile(needs: list[Includes]) -> list[Includes]:
    """Greedily picks the sets that save the most includes. The first is the empty set."""
    chosen: list[Includes] = [frozenset()]
    for _ in range(min(MOST_PRECOMPILED_SETS, len(needs))):
        covered = [(need, len(largest_subset(chosen, need))) for need in needs]
        chosen.append(max(needs, key=lambda candidate: sum(
            max(0, len(candidate) - size) for need, size in covered if candidate <= need)))
    return list(dict.fromkeys(chosen))


def errors_of(arguments: list[str], source: str) -> str:
    result = subprocess.run([*COMPILER, *arguments], input=source, stderr=subprocess.PIPE,
                            text=True, check=False)
    return "" if result.returncode == 0 else result.stderr or "the compiler failed\n"


def check(root: Path, flags: list[str], pattern: str = "") -> list[str]:
    headers = [path for layer in ("app", "engine", "render")
               for path in sorted((root / layer).rglob("*.hpp"))
               if re.search(pattern, path.relative_to(root).as_posix())
               # Only the compiler for Windows has what these include.
               and "windows" not in path.relative_to(root).parts]
    if not headers:
        return ["there is no header to compile"]
    sets = sets_to_precompile([library_includes(root, header) for header in headers])
    flags = [f"-I{root}", *flags]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        def precompile(includes: Includes) -> str:
            file = Path(scratch, f"{sets.index(includes)}.hpp")
            file.write_text("".join(f"#include <{name}>\n" for name in sorted(includes)))
            return errors_of([*flags, "-fpch-instantiate-templates", "-xc++-header", str(file),
                              "-o", f"{file}.pch"], "")

        def compile_alone(header: Path) -> str:
            number = sets.index(largest_subset(sets, library_includes(root, header)))
            errors = errors_of([*flags, "-include-pch", f"{scratch}/{number}.hpp.pch",
                                "-fsyntax-only", "-xc++", "-"], f'#include "{header}"\n')
            return errors and f"{header.relative_to(root)} does not compile alone:\n{errors}"

        failures = list(filter(None, pool.map(precompile, sets)))
        return failures or list(filter(None, pool.map(compile_alone, headers)))


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    found_flags = library_flags(Path(sys.argv[2]))
    sys.exit("\n".join(check(Path(sys.argv[1]).resolve(), found_flags, *sys.argv[3:])) or 0)
