#!/usr/bin/env python3
"""Usage: tools/check_includes.py BUILD_FOLDER JOBS [FILE...]

Compiles each source alone with clang, as plain CMake does. Built by folder, a file can lean on its
neighbours' includes. Most of the time would go on headers, so the common ones are precompiled. A
file is given only one that it includes anyway, which hides nothing.
"""

import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# A file takes the first that it includes, so the largest come first.
COMMON_HEADERS = [
    "screens/context.hpp",
    "scene/effects/effects.hpp",
    "replay/replay.hpp",
    "sim/world.hpp",
    "gfx/canvas.hpp",
    "sim/rules/level.hpp",
    "io/disk.hpp",
    "math/vec.hpp",
]


@cache
def headers_of(file: Path) -> frozenset[str]:
    """The project's own, at any depth."""
    names = re.findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    own = [name for name in names if (SOURCES / name).exists()]
    return frozenset(own).union(*(headers_of(SOURCES / name) for name in own))


def main(tree: Path, jobs: int, chosen: list[Path]) -> bool:
    entries = json.loads((tree / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): shlex.split(entry["command"]) for entry in entries}
    # The program links every folder, so its flags serve them all.
    command = commands[SOURCES / "app/main.cpp"]
    compiler = [*command[: command.index("-o")], "-fno-caret-diagnostics"]
    files = chosen or [file for file in commands if file.is_relative_to(SOURCES)]
    given = {file: next((h for h in COMMON_HEADERS if h in headers_of(file)), "") for file in files}

    def precompiled(header: str) -> Path:
        return tree / (header.replace("/", "-") + ".pch")

    def precompile(header: str) -> None:
        wrapper = precompiled(header).with_suffix("")
        wrapper.write_text(f'#include "{header}"\n', encoding="utf-8")
        options = ["-fpch-instantiate-templates", "-o", str(precompiled(header))]
        subprocess.run([*compiler, *options, str(wrapper)], check=True)

    def compiles(file: Path) -> bool:
        options = ["-include-pch", str(precompiled(given[file]))] if given[file] else []
        return subprocess.run([*compiler, *options, "-fsyntax-only", str(file)]).returncode == 0

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(precompile, set(given.values()) - {""}))
        return all(list(pool.map(compiles, files)))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    named = [Path(name).resolve() for name in sys.argv[3:]]
    sys.exit(0 if main(Path(sys.argv[1]).resolve(), int(sys.argv[2]), named) else 1)
