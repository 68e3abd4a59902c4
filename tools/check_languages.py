#!/usr/bin/env python3
"""Usage: tools/check_languages.py TEMPLATE.pot FONT_FOLDER CATALOGUE.po...

Fails if a catalogue lacks a string of the template, has the wrong {names} in one, or has a
character that neither the typeface nor its own font has. names.txt, beside it, must list it.
"""

import json
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FIELD = re.compile(r'^(msg[\w\[\]]+) ((?:".*"\n?)+)', re.MULTILINE)


@dataclass
class Message:
    english: list[str]  # with its plural, if it has one
    forms: list[str]
    flags: str


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def messages_in(file: Path) -> dict[tuple[str, str], Message]:
    """By context and English."""
    messages = {}
    for block in output_of("msgattrib", "--no-obsolete", "--no-wrap", file).split("\n\n"):
        fields = {
            name: "".join(map(json.loads, lines.splitlines()))
            for name, lines in FIELD.findall(block)
        }
        messages[fields.get("msgctxt", ""), fields["msgid"]] = Message(
            [text for name, text in fields.items() if name.startswith("msgid")],
            [text for name, text in fields.items() if name.startswith("msgstr")],
            "".join(re.findall(r"^#[.,] (optional|fuzzy)$", block, re.MULTILINE)),
        )
    del messages["", ""]
    return messages


def characters_of(font: Path) -> set[str]:
    if not font.exists():
        return set()
    spans = [span.split("-") for span in output_of("fc-query", "-f%{charset}", font).split()]
    return {chr(code) for span in spans for code in range(int(span[0], 16), int(span[-1], 16) + 1)}


def glyph_faults(text: str, typeface: set[str], font: Path) -> Iterator[str]:
    for letter in sorted(set(text + text.upper()) - typeface - characters_of(font)):
        if unicodedata.category(letter) not in ("Zs", "Cf") and letter != "\n":
            yield f"no font has {letter} (U+{ord(letter):04X})"


def names_in(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def string_faults(wanted: Message, given: Message | None) -> Iterator[str]:
    if given is None or given.flags == "fuzzy" or not all(given.forms):
        if wanted.flags != "optional":
            yield "is not translated"
        return
    # Where English can say "one" without the number, so may a translation.
    least, most = names_in(wanted.english[0]), names_in(" ".join(wanted.english))
    for form in given.forms:
        if not least <= names_in(form) <= most:
            yield f"must have {' '.join(sorted(most)) or 'no braces'}, unlike {form!r}"


def faults_of(file: Path, template: dict[tuple[str, str], Message], fonts: Path) -> Iterator[str]:
    compile_it: list[str | Path] = ["msgfmt", "--check", "--output-file=-", file]
    if subprocess.run(compile_it, capture_output=True, check=False).returncode:
        yield "gettext refuses it: msgfmt --check says why"
        return
    catalogue = messages_in(file)
    for key, wanted in template.items():
        for fault in string_faults(wanted, catalogue.get(key)):
            yield f"{key[1]!r} {fault}"
    typeface = characters_of(fonts / "regular.ttf") & characters_of(fonts / "bold.ttf")
    text = "".join(form for message in catalogue.values() for form in message.forms)
    yield from glyph_faults(text, typeface, fonts / f"{file.stem}.ttf")
    names = file.with_name("names.txt").read_text(encoding="utf-8-sig")
    if name := re.search(rf"^{re.escape(file.stem)}\s+(.+)", names, re.MULTILINE):
        yield from glyph_faults(name[1], typeface, fonts / "names.ttf")
    else:
        yield "names.txt does not list it"


def main(template: Path, fonts: Path, *catalogues: Path) -> int:
    wanted = messages_in(template)
    faults = [f"{file}: {fault}" for file in catalogues for fault in faults_of(file, wanted, fonts)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    sys.exit(main(*map(Path, sys.argv[1:])))
