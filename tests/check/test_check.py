import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.check.planted import PLANTED
from tests.support import ROOT
from wardemo.cli import main

STYLES = Path(__file__).with_name("styles")
PLAIN = (STYLES / "plain_stack.py").read_text("utf-8")
UNUSUAL = sorted(STYLES.with_name("unusual").glob("*.py"))
FAULTS = [(style, *change) for style, changes in PLANTED.items() for change in changes]


@pytest.fixture
def check(tmp_path):
    def run(source, *flags, name="mine.py"):
        (tmp_path / name).write_text(source, "utf-8")
        result = CliRunner().invoke(main, ["check", str(tmp_path / name), "--json", *flags])
        return result.exit_code, result.stderr if result.exit_code == 2 else json.loads(
            result.stdout
        )

    return run


def line_of(source, fault):
    return source.splitlines()[fault["line"] - 1].strip()


@pytest.mark.parametrize("style", PLANTED)
def test_a_sound_class_is_not_accused_and_gets_a_demonstration(check, style, tmp_path):
    code, report = check(
        (STYLES / f"{style}.py").read_text("utf-8"), "--html", tmp_path / "out.html"
    )
    assert (code, report["ok"], report["faults"]) == (0, True, [])
    assert len(report["tested"]) >= 3 and (tmp_path / "out.html").exists()


@pytest.mark.parametrize(
    ("style", "right", "wrong"), FAULTS, ids=[f"{f[0]}-{n}" for n, f in enumerate(FAULTS)]
)
def test_a_planted_fault_is_caught(check, style, right, wrong):
    source = (STYLES / f"{style}.py").read_text("utf-8")
    assert right in source
    code, report = check(source.replace(right, wrong, 1))
    assert (code, report["ok"]) == (1, False)
    assert report["faults"][0]["line"] > 0 and report["faults"][0]["operations"]


@pytest.mark.parametrize("path", UNUSUAL, ids=lambda path: path.stem)
def test_nor_is_an_unusual_one(check, path):
    code, report = check(path.read_text("utf-8"))
    assert (code, report["faults"]) == (0, []) and len(report["tested"]) >= 2


def test_the_docs_give_these_counts():
    page = (ROOT / "docs" / "check.md").read_text("utf-8")
    assert (
        f"{len(FAULTS)} of {len(FAULTS)}" in page and f"0 of {len(PLANTED) + len(UNUSUAL)}" in page
    )


def test_the_report_has_the_shortest_sequence_the_line_and_the_words(check):
    source = PLAIN.replace("node.next = self.top", "node.next = None")
    [fault] = check(source)[1]["faults"]
    assert fault["operations"] == ["push(1)", "push(2)"]
    assert "nothing leads to 1" in fault["message"]
    source = PLAIN.replace(
        "self.top = self.top.next", "self.top = self.top.next and self.top.next.next"
    )
    [fault] = check(source)[1]["faults"]
    assert (len(fault["operations"]), line_of(source, fault)[:10]) == (3, "self.top =")


def test_what_was_not_tested_is_listed(check):
    report = check((STYLES / "head_tail_list.py").read_text("utf-8"))[1]
    assert {"display", "insert (not found)"} <= set(report["not_tested"])


@pytest.mark.parametrize(
    ("body", "words", "line"),
    [
        ("while True:\n            data = 1", "never finishes", "while True:"),
        (
            "__import__('queue').Queue().get()",
            "never finishes",
            "__import__('queue').Queue().get()",
        ),
        ("return self.pop()", "never finishes", "return self.pop()"),
    ],
)
def test_a_call_that_never_ends_is_a_fault_with_its_line(check, body, words, line, tmp_path):
    source = PLAIN.replace("data = self.top.data", body)
    code, report = check(source, "--html", tmp_path / "out.html")
    fault = report["faults"][0]
    assert (code, line_of(source, fault)) == (1, line) and words in fault["message"]
    assert (tmp_path / "out.html").exists() == ("queue" not in body)


@pytest.mark.skipif(not Path("/proc").exists(), reason="only Linux enforces the memory limit")
def test_memory_is_limited(check):
    report = check(PLAIN.replace("data = self.top.data", "data = bytearray(2 << 30)"))[1]
    assert "memory" in report["faults"][0]["message"]


def test_a_python_list_is_not_linked(check):
    source = "class S:\n def __init__(s): s.a = []\n def push(s, x): s.a.append(x)\n"
    source += " def pop(s): return s.a.pop()\n"
    code, report = check(source)
    assert (
        code == 1
        and "is not linked: it keeps its items in a Python list" in report["faults"][0]["message"]
    )


@pytest.mark.parametrize(
    ("source", "name", "reason"),
    [
        ("class Stack:\n  def push(self:\n", "a.py", "syntax error at line 2"),
        (
            PLAIN + "while True:\n  try: input()\n  except Exception: pass\n",
            "a.py",
            r"Line \d+ waits for input",
        ),
        ("import sys\nsys.stdin.read()", "a.py", "waits for input"),
        ("public class Stack {}", "Stack.java", "Java"),
        ("public class Stack {}", "a.py", "Java"),
        ("class Dog: pass", "a.py", "No suitable class"),
        ("import no_such_module\n" + PLAIN, "a.py", "no_such_module"),
        ("while True:\n  pass\n" + PLAIN, "a.py", "loops for ever at line 1"),
        ("import os\nos._exit(0)", "a.py", "ended the Python process"),
    ],
    ids=range(9),
)
def test_an_unusable_file_is_exit_2_with_the_reason(check, source, name, reason):
    code, message = check(source, name=name)
    assert code == 2 and re.search(reason, message)


def test_class_settles_a_doubt(check):
    source = PLAIN + (STYLES / "nested_slots_stack.py").read_text("utf-8")
    assert "Stack, LinkedStack. Choose one with --class" in check(source)[1]
    assert check(source, "--class", "LinkedStack")[1]["name"] == "LinkedStack"
    assert "no class Nope" in check(source, "--class", "Nope")[1]


def test_the_help_warns_that_the_file_is_run():
    assert "This runs FILE" in CliRunner().invoke(main, ["check", "--help"]).output
