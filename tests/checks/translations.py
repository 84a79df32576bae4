"""Holds each translation to the messages of the source and the lessons.

Usage: translations.py TEMPLATE.pot LANGUAGE.po...
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

from messages import places_in


def key_of(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def form_count(translation: polib.POFile) -> int:
    found = re.search(r"nplurals=(\d+)", translation.metadata.get("Plural-Forms", ""))
    return int(found[1]) if found else 0


def problems_in_entry(entry: polib.POEntry, forms: int) -> Iterator[str]:
    texts = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if entry.fuzzy or not all(texts) or len(texts) != (forms if entry.msgid_plural else 1):
        yield "is not translated"
        return
    # A message with no places is shown as it is, so its braces are ordinary characters.
    if not re.search(r"\{\w+\}", " ".join([entry.msgid, entry.msgid_plural, *texts])):
        return
    wanted = places_in(entry.msgid_plural or entry.msgid)
    # The first form of a plural may do without whatever the English singular does without.
    needed = [places_in(entry.msgid)] + [wanted] * (len(texts) - 1)
    allowed = wanted | ({"count"} if entry.msgid_plural else set())
    for text, least in zip(texts, needed):
        try:
            if not least <= (found := places_in(text)) <= allowed:
                yield f"has the places {sorted(wanted)}, but its translation has {sorted(found)}"
        except ValueError as error:
            yield f"has a faulty translation: {error}"


def check(template: Path, file: Path) -> list[str]:
    syntax = subprocess.run(["msgfmt", "--check", "--output-file=-", str(file)],
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                            check=False)
    if syntax.returncode != 0:
        return syntax.stderr.splitlines()
    translation = polib.pofile(str(file))
    entries = {key_of(entry): entry for entry in translation if not entry.obsolete}
    problems = []
    for message in polib.pofile(str(template)):
        if entry := entries.pop(key_of(message), None):
            problems += [f'{file}:{entry.linenum}: "{entry.msgid}" {problem}'
                         for problem in problems_in_entry(entry, form_count(translation))]
        else:
            problems.append(f'{file}: "{message.msgid}" is missing')
    return problems + [f'{file}:{entry.linenum}: "{entry.msgid}" is no longer used'
                       for entry in entries.values()]


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit("\n".join(problem for name in sys.argv[2:]
                       for problem in check(Path(sys.argv[1]), Path(name))) or 0)
