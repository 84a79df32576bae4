"""Shows that the checks of messages, translations and headers can fail."""

from pathlib import Path

import pytest

import headers
import messages
import translations


def write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def message_problems(root: Path, source: str, file: str = "app/a.cpp") -> str:
    write(root, {file: source + "\n"})
    return "\n".join(messages.check(root, root / "out.pot"))


def test_marked_messages_pass_and_are_extracted(tmp_path: Path) -> None:
    source = r'''
        tr("One {a} " "and {b}", {{"b", f(1'000, '"')}, {"a", T{x, y}}});  // tr("{no}")
        tr_plural("a game of {c}", "{count} games of {c}", n, {{"c", "x"}});
        tr(tags.at("Event"));
        throw InputError{tr(tr_later("Later"))};'''
    assert message_problems(tmp_path, source) == ""
    catalog = (tmp_path / "out.pot").read_text(encoding="utf-8")
    for line in ('msgid "One {a} and {b}"', 'msgid_plural "{count} games of {c}"', 'msgid "Later"'):
        assert line in catalog


@pytest.mark.parametrize("source, problem", [
    ('tr("{a}", {{"b", 1}});', "app/a.cpp:1: \"{a}\" has the places ['a'], but is given ['b']"),
    ('tr("{a}", {{"a", 1}, {"b", 2}});', "is given ['a', 'b']"),
    ('tr("{a}");', "nothing fills"),
    ('tr("{}", {{"a", 1}});', "a name alone"),
    ('tr("{a:.1f}", {{"a", 1}});', "a name alone"),
    ('tr("{a} }", {{"a", 1}});', "Single '}'"),
    ('tr_plural("one", "{count} of {a}", n);', "has the places ['a']"),
    ('tr("Hello, " + name);', "one whole literal"),
    ('tr("");', "Empty msgid"),
    ('throw InputError{"bad {}", x};', "does not go through tr"),
    ('throw InputError{fmt::format("bad {}", x)};', "does not go through tr"),
    ('class Mine : public InputError {}; void f() { throw Mine{"bad"}; }', "this Mine"),
])
def test_a_wrong_call_is_rejected(tmp_path: Path, source: str, problem: str) -> None:
    assert problem in message_problems(tmp_path, source)


def test_the_maintainers_tools_need_no_marks(tmp_path: Path) -> None:
    assert message_problems(tmp_path, 'throw InputError{"bad"};', "app/tools/mining/a.cpp") == ""


def test_the_texts_of_lessons_are_extracted(tmp_path: Path) -> None:
    write(tmp_path, {"assets/lessons/a.lessons": "step: Move\n  it.\nanswer: 9-13\n"})
    assert message_problems(tmp_path, 'tr("Word");') == ""
    catalog = (tmp_path / "out.pot").read_text(encoding="utf-8")
    assert 'msgid "Move it."' in catalog and "9-13" not in catalog


SIMPLE = 'msgid "{a} won"\nmsgstr "%s"\n'
PLURAL = 'msgid "a man"\nmsgid_plural "{count} men"\nmsgstr[0] "%s"\nmsgstr[1] "%s"\n'


@pytest.mark.parametrize("simple, plural, problem", [
    (SIMPLE % "{a} gagne", PLURAL % ("un pion", "{count} pions"), None),
    ("", PLURAL % ("un", "{count}"), "is missing"),
    (SIMPLE % "", PLURAL % ("un", "{count}"), "is not translated"),
    ("#, fuzzy\n" + SIMPLE % "{a}", PLURAL % ("un", "{count}"), "is not translated"),
    (SIMPLE % "{b} gagne", PLURAL % ("un", "{count}"), "its translation has ['b']"),
    (SIMPLE % "gagne", PLURAL % ("un", "{count}"), "its translation has []"),
    (SIMPLE % "{a} }", PLURAL % ("un", "{count}"), "faulty translation"),
    (SIMPLE % "{a}", PLURAL % ("un", "des pions"), "its translation has []"),
    (SIMPLE % "{a}" + 'msgid "Old"\nmsgstr "x"\n', PLURAL % ("un", "{count}"), "no longer used"),
    (SIMPLE % '"{a}', PLURAL % ("un", "{count}"), "fr.po:"),
])
def test_a_translation_must_be_whole(tmp_path: Path, simple: str, plural: str,
                                     problem: str | None) -> None:
    header = ('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
              '"Plural-Forms: nplurals=2; plural=n > 1;\\n"\n')
    write(tmp_path, {"a.pot": SIMPLE % "" + PLURAL % ("", ""), "fr.po": header + simple + plural})
    found = "\n".join(translations.check(tmp_path / "a.pot", tmp_path / "fr.po"))
    assert problem in found if problem else found == ""


def test_only_the_headers_that_lack_an_include_are_rejected(tmp_path: Path) -> None:
    write(tmp_path, {
        "engine/base.hpp": "#include <cstdint>\nstruct Base { std::uint8_t x; };\n",
        "render/whole.hpp": '#include "engine/base.hpp"\nstruct Whole : Base {};\n',
        "app/lacks_ours.hpp": "struct Derived : Base {};\n",
        "app/lacks_standard.hpp": "inline void f() { std::uint8_t x = 0; }\n",
    })
    rejected = [failure.split()[0] for failure in headers.check(tmp_path, [])]
    assert rejected == ["app/lacks_ours.hpp", "app/lacks_standard.hpp"]
