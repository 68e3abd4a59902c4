#!/usr/bin/env python3
"""Usage: tools/extract_text.py OUTPUT.pot [SOURCE_FOLDER]

Writes the English of the sources and of the level keys as a gettext template. Fails if xgettext has
a complaint, or if a call to tr does not give each value that its sentence names.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"
KEYWORDS = ["tr", "phrase", "in_context:1c,2", "plural:1,2"]
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'|[()]')


def calls_to_tr(code: str) -> Iterator[tuple[int, str]]:
    """The line and the arguments of each."""
    for call in re.finditer(r"\btr(?=\()", code):
        depth = 0
        for token in TOKEN.finditer(code, call.end()):
            depth += {"(": 1, ")": -1}.get(token.group(), 0)
            if depth == 0:
                yield code.count("\n", 0, call.start()) + 1, code[call.end() : token.end()]
                break


def missing_values(source: Path) -> Iterator[str]:
    for line, arguments in calls_to_tr(source.read_text(encoding="utf-8")):
        if re.search(r'"\)?,\s*\w+\)$', arguments):
            continue  # the whole list was made earlier
        given = set(re.findall(r'\{\s*"(\w+)",', arguments))
        if source.suffix == ".js":
            given = set(re.findall(r"[{,] (\w+): ", arguments))
        given |= set(re.findall(r"(?<=[{ ])\w+(?=[,}])", TOKEN.sub("", arguments)))  # made earlier
        if "plural(" in arguments:
            given.add("n")
        literals = "".join(TOKEN.findall(arguments))
        for name in sorted(set(re.findall(r"\{(\w+)\}", literals)) - given):
            yield f"{source}:{line}: no value is given for {{{name}}}"


def level_key_calls(manual: Path) -> Iterator[str]:
    """What the editor translates of each level key, as src/editor/key_words.cpp asks for it."""

    def call(context: str, english: str) -> str:
        return f"in_context({json.dumps(context)}, {json.dumps(english, ensure_ascii=False)});"

    for line in manual.read_text(encoding="utf-8").splitlines():
        names = re.findall(r"^### `\[+(\w+)\]+`", line)
        if row := re.fullmatch(r"\| `(\w+)` \|[^|]*\|[^|]*\|([^|]*)\| ([^|]*) \|", line):
            names = [row[1], *re.findall(r'"(\w+)"', row[2])]
            yield call("help for a level key", row[3].replace("`", ""))
        for name in names:
            yield call("a level key", name.replace("_", " ").capitalize())


def main(output: str, folder: Path = SOURCES) -> int:
    sources = sorted([*folder.rglob("*.[ch]pp"), *folder.rglob("*.js")])
    # The page's scripts pass as C++, and xgettext 0.21 stumbles on newer JavaScript.
    command = ["xgettext", "--c++", "--from-code=UTF-8", "--keyword", "--output=-"]
    command += [f"--keyword={keyword}" for keyword in KEYWORDS]
    command += [str(source.relative_to(folder)) for source in sources]
    manuals = (folder.parent / "docs").glob("level*.md")
    keys = "\n".join(call for manual in manuals for call in level_key_calls(manual)).encode()
    extracted = subprocess.run(
        [*command, "-"], cwd=folder, input=keys, capture_output=True, check=False
    )
    Path(output).write_bytes(extracted.stdout)
    faults = extracted.stderr.decode().splitlines()
    faults += [fault for source in sources for fault in missing_values(source)]
    if not extracted.stdout:
        faults.append(f"{folder}: no text was found")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], *map(Path, sys.argv[2:])))
