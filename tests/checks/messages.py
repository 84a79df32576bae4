"""Extracts the messages for translators, and checks the calls that mark them.

Usage: messages.py ROOT OUTPUT.pot
"""

import re
import string
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

# What only programmers read is not translated: the maintainers' tools, and Python's exceptions.
PROGRAMMERS_FOLDERS = (
    "app/python/", "app/tools/bench/", "app/tools/mining/", "app/tools/training/")
# Scripts read the commands, their help and the protocols, so those stay English.
ENGLISH_FOLDERS = ("app/cli/", "app/hub/", "app/protocol/", "app/tools/", "app/python/")

# A field of a lesson that a person reads, with the indented lines that continue it.
LESSON_TEXT = re.compile(r"^(?:title|step|hint|then|text):(.*(?:\n .*)*)", re.MULTILINE)

TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
      | R"(?P<delimiter>\w*)\((?P<raw>.*?)\)(?P=delimiter)"
      | "(?P<plain>(?:[^"\\\n]|\\.)*)"
      | \d[\w'.]* | '(?:[^'\\\n]|\\.)+' | \w+ | \S""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    # Empty for a string literal.
    code: str
    literal: str
    offset: int


Expression = list[Token]


def tokenize(source: str) -> list[Token]:
    tokens = []
    for match in TOKEN.finditer(source):
        literal = match["raw"] if match["plain"] is None else match["plain"]
        if match["comment"] is None:
            tokens.append(Token(match[0] if literal is None else "", literal or "", match.start()))
    return tokens


def items_in(tokens: list[Token], opening: int) -> list[Expression]:
    """Splits what the bracket at `opening` encloses at its commas."""
    items: list[Expression] = [[]]
    depth = 0
    for token in tokens[opening + 1:]:
        depth += (token.code in ("(", "[", "{")) - (token.code in (")", "]", "}"))
        if depth < 0:
            break
        if depth == 0 and token.code == ",":
            items.append([])
        else:
            items[-1].append(token)
    return [item for item in items if item]


def literal_of(expression: Expression) -> str | None:
    if any(token.code for token in expression):
        return None
    return "".join(token.literal for token in expression)


def has_outer_words(expression: Expression) -> bool:
    """Whether it has a literal with words, other than as an argument of some call."""
    depth = 0
    for token in expression:
        depth += (token.code in ("(", "[", "{")) - (token.code in (")", "]", "}"))
        if depth == 0 and re.search("[A-Za-z]{2}", re.sub(r"\{.*?\}", "", token.literal)):
            return True
    return False


def places_in(message: str) -> set[str]:
    """Raises ValueError for a stray brace, or a place that is more or less than a name."""
    places = set()
    for _, name, specification, conversion in string.Formatter().parse(message):
        if name is None:
            continue
        if not name.isidentifier() or specification or conversion:
            raise ValueError("each place must be a name alone")
        places.add(name)
    return places


def problems_in_call(function: str, arguments: list[Expression]) -> Iterator[str]:
    is_plural = function == "tr_plural"
    forms = arguments[:2 if is_plural else 1]
    given = arguments[3 if is_plural else 1:]
    for form in forms:
        message = literal_of(form)
        if message is None:
            if has_outer_words(form):
                yield f"the message of {function} must be one whole literal"
        elif function == "tr" and not given:
            if re.search(r"\{[a-z_]+\}", message):
                yield f'nothing fills the places of "{message}"'
        elif function != "tr_later" and (not given or given[0][0].code == "{"):
            pairs = items_in(given[0], 0) if given else []
            names = sorted(str(literal_of(items_in(pair, 0)[0])) for pair in pairs)
            try:
                places = sorted(places_in(message) - ({"count"} if is_plural else set()))
            except ValueError as error:
                yield f'"{message}": {error}'
                continue
            if places != names:
                yield f'"{message}" has the places {places}, but is given {names}'


def is_unmarked(message: Expression) -> bool:
    if [token.code for token in message[:5]] == ["fmt", ":", ":", "format", "("]:
        message = items_in(message, 4)[0]
    return has_outer_words(message)


def problems_in_source(source: str, error_types: set[str]) -> Iterator[tuple[int, str]]:
    """Yields lines and problems. An exception of `error_types` must have a marked message."""
    tokens = tokenize(source)
    for index, (token, following) in enumerate(zip(tokens, tokens[1:])):
        problems: list[str] = []
        if token.code in ("tr", "tr_plural", "tr_later") and following.code == "(":
            problems += problems_in_call(token.code, items_in(tokens, index + 1))
        elif token.code in error_types and following.code in ("{", "("):
            is_definition = tokens[index - 1].code in ("public", "class")
            arguments = [] if is_definition else items_in(tokens, index + 1)
            if arguments and is_unmarked(arguments[0]):
                problems.append(f"the message of this {token.code} does not go through tr")
        for problem in problems:
            yield source.count("\n", 0, token.offset) + 1, problem


def extract(root: Path, files: list[str], output: Path) -> list[str]:
    """Writes the catalog, and returns whatever xgettext warns of."""
    result = subprocess.run(
        ["xgettext", "--c++", "--from-code=UTF-8", "--keyword", "--keyword=tr",
         "--keyword=tr_in:1c,2", "--keyword=tr_later_in:1c,2",
         "--keyword=tr_later", "--keyword=tr_plural:1,2", "--package-name=Parlor", "--force-po",
         "--flag=tr:1:no-c-format", "--flag=tr_later:1:no-c-format",
         "--flag=tr_plural:1:no-c-format", "--flag=tr_plural:2:no-c-format",
         "--add-comments=Translators:", f"--output={output.resolve()}", "--files-from=-"],
        cwd=root, input="\n".join(files), stderr=subprocess.PIPE, text=True, check=False)
    return result.stderr.splitlines() or ([] if result.returncode == 0 else ["xgettext failed"])


def add_lessons(root: Path, catalog: Path) -> None:
    messages = polib.pofile(str(catalog))
    for path in sorted((root / "assets/lessons").glob("*.lessons")):
        source = path.read_text(encoding="utf-8")
        for field in LESSON_TEXT.finditer(source):
            text = " ".join(line.strip() for line in field[1].splitlines())
            if (entry := messages.find(text)) is None:
                messages.append(entry := polib.POEntry(msgid=text))
            line = source.count("\n", 0, field.start()) + 1
            entry.occurrences.append((path.relative_to(root).as_posix(), str(line)))
    messages.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    messages.encoding = "utf-8"
    messages.save()


def check(root: Path, output: Path) -> list[str]:
    sources = {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
        for layer in ("app", "engine", "render")
        for path in sorted((root / layer).rglob("*.[ch]pp"))
    }
    error_types = {"InputError"}
    for source in sources.values():
        error_types.update(re.findall(r"class (\w+)(?: final)? : public InputError", source))
    translated = [file for file in sources if not file.startswith(ENGLISH_FOLDERS)]
    problems = extract(root, translated, output)
    if not problems:
        add_lessons(root, output)
    for file, source in sources.items():
        checked_types = set() if file.startswith(PROGRAMMERS_FOLDERS) else error_types
        for line, problem in problems_in_source(source, checked_types):
            problems.append(f"{file}:{line}: {problem}")
    return problems


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit("\n".join(check(Path(sys.argv[1]), Path(sys.argv[2]))) or 0)
