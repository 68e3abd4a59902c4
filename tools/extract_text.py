#!/usr/bin/env python3
"""Usage: tools/extract_text.py OUTPUT.pot [SOURCE_FOLDER]

Writes all the English that a player reads as a gettext template: that of the sources, the page, the
shipped levels and the level keys. Fails if xgettext has a complaint, or if a call to tr does not
give each value that its sentence names.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import tomllib

SOURCES = Path(__file__).resolve().parent.parent / "src"
KEYWORDS = ["tr", "phrase", "in_context:1c,2", "plural:1,2"]
CONTENT_KEYS = {"name", "description", "banner", "numbers", "ending"}
# The help for the keys of any other table may stay in English.
COMMON_TABLES = {"Top of the file", "`[[wave]]`", "`[[turret]]`", "`[moon]`", "`[look]`"}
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


def entry(english: str, file: str, note: str = "", context: str = "") -> str:
    lines = [f"#. {note}"] if note else []
    lines.append(f"#: {file}")
    if context:
        lines.append(f"msgctxt {json.dumps(context)}")
    lines.append(f"msgid {json.dumps(english, ensure_ascii=False)}")
    return "\n".join(["", *lines, 'msgstr ""', ""])


def level_key_entries(manual: Path, file: str) -> Iterator[str]:
    """What the editor translates of each level key, as src/editor/key_words.cpp asks for it."""
    table = ""
    for line in manual.read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"#+ (.*)", line):
            table = heading[1]
        names = re.findall(r"^#+ `\[+(\w+)\]+`", line)
        if row := re.fullmatch(r"\| `(\w+)` \|[^|]*\|[^|]*\|([^|]*)\| ([^|]*) \|", line):
            names = [row[1], *re.findall(r'"(\w+)"', row[2])]
            note = "" if table in COMMON_TABLES else "optional"
            yield entry(row[3].replace("`", ""), file, note, "help for a level key")
        for name in names:
            yield entry(name.replace("_", " ").capitalize(), file, context="a level key")


def content_entries(value: object, file: str, key: str = "") -> Iterator[str]:
    """What src/profile/run_words.cpp marks as shipped."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from content_entries(inner, file, name)
    elif isinstance(value, list):
        for inner in value:
            yield from content_entries(inner, file, key)
    elif isinstance(value, str) and value and key in CONTENT_KEYS:
        yield entry(value, file, key)


def data_entries(root: Path) -> Iterator[str]:
    def found(pattern: str) -> Iterator[tuple[Path, str]]:
        return ((path, path.relative_to(root).as_posix()) for path in sorted(root.glob(pattern)))

    for path, file in found("src/**/*.html"):
        # The words of each element that words.js translates.
        for english in re.findall(r"\bdata-tr\b[^>]*>([^<]+)<", path.read_text(encoding="utf-8")):
            yield entry(english, file)
    for path, file in found("levels/**/*.toml"):
        yield from content_entries(tomllib.loads(path.read_text(encoding="utf-8")), file)
    for path, file in found("docs/level*.md"):
        yield from level_key_entries(path, file)


def main(output: str, folder: Path = SOURCES) -> int:
    sources = sorted([*folder.rglob("*.[ch]pp"), *folder.rglob("*.js")])
    # The page's scripts pass as C++, and xgettext 0.21 stumbles on newer JavaScript.
    command = ["xgettext", "--c++", "--from-code=UTF-8", "--keyword", "--output=-"]
    command += ["--add-comments=Translators:", "--add-location=file"]
    command += [f"--keyword={keyword}" for keyword in KEYWORDS]
    command += [str(source.relative_to(folder.parent)) for source in sources]
    extracted = subprocess.run(command, cwd=folder.parent, capture_output=True, check=False)
    # A string is optional only if it is so wherever it is used.
    data = sorted(data_entries(folder.parent), key=lambda text: "#. optional" in text)
    merge = ["msguniq", "--use-first", "--no-wrap", f"--output-file={output}"]
    entries = extracted.stdout + "".join(data).encode()
    merged = subprocess.run(merge, input=entries, capture_output=True, check=False)
    faults = (extracted.stderr + merged.stderr).decode().splitlines()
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
