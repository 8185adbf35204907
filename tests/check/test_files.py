"""Files as they come, and the limits on running them."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.check.parts import AT_BACK, AT_FRONT, NODE, OFF_FRONT, PLAIN, POP, PUSH, linked, summary
from tests.support import ROOT

STACK = linked("Stack", ("push(x)", AT_FRONT), ("pop()", OFF_FRONT))
QUEUE = linked("Queue", ("enqueue(x)", AT_BACK), ("dequeue()", OFF_FRONT))
BARE = STACK.removeprefix(NODE)
on_linux = pytest.mark.skipif(not Path("/proc").exists(), reason="needs Linux")


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (
            STACK + "while True:\n  try: input()\n  except Exception: pass\n",
            "as at line 19, was not run",
        ),
        ("while True:\n  pass\n" + STACK, "as at line 1, was not run"),
        (
            "from course.errors import Empty\n" + STACK.replace("IndexError", "Empty"),
            "line 1 was skipped",
        ),
        (
            "from adt import StackADT\n" + STACK.replace("Stack:", "Stack(StackADT[int]):"),
            "named 'adt'",
        ),
    ],
    ids=["menu", "loop", "exceptions", "interface"],
)
def test_what_had_to_be_skipped_is_said(check, source, note):
    code, report = check(source)
    assert (code, report["tested"]) == (0, ["push", "pop"]) and note in " ".join(report["notes"])


@pytest.mark.parametrize(
    "line",
    [
        "from .node import Node",
        "from lists.node import Node",
        "from course.unit3.node import *",
        "from . import node\nNode = node.Node",
    ],
)
def test_imports_of_the_authors_own_modules_work(check, write, line):
    write(NODE + "print(input())\n", "lists/node.py")
    report = check(f"{line}\n{BARE}", name="lists/stack.py")[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_a_fault_in_another_file_names_that_file(check, write):
    write(NODE.replace("= next", "= nxet"), "node.py")
    [fault] = check(f"from node import Node\n{BARE}")[1]["faults"]
    assert (Path(fault["file"]).name, fault["line"]) == ("node.py", 4)


def test_every_structure_in_a_folder_gets_a_report_despite_a_broken_neighbour(check, write):
    write("def (:\n", "broken.py")
    write(QUEUE.replace(", self.head.next", ", None"), "queue.py")
    folder = write(STACK + "    def save(self):\n        open('saved', 'w').close()\n").parent
    before = sorted(folder.iterdir())
    code, report = check(folder)
    assert [(each["name"], each["ok"]) for each in report["classes"]] == [
        ("Stack", True),
        ("Queue", False),
    ]
    assert code == 1 and "broken.py has a syntax error at line 1" in report["notes"][0]
    assert sorted(folder.iterdir()) == before
    assert check(folder, "--class", "Stack")[1]["name"] == "Stack"
    assert "no class Nope" in check(folder, "--class", "Nope")[1]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("class Stack:\n  def push(self:\n", "syntax error at line 2"),
        (STACK + "print 'done'\n", "is Python 2"),
        ("public class Stack {}", "looks like Java"),
        ("class Dog: pass", "No suitable class"),
        ("from node import Node\n" + BARE, "needs the module node"),
        ("import os\nGONE = os._exit(0)", "ended the Python process"),
    ],
    ids=range(6),
)
def test_an_unusable_file_is_exit_2_with_the_reason(check, source, reason):
    code, message = check(source)
    assert code == 2 and re.search(reason, message)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python reads it")
def test_newer_syntax_is_named_as_that(check):
    assert "needs Python 3.12" in check(STACK.replace("class Stack:", "class Stack[T]:"))[1]


@pytest.mark.parametrize("body", ["while True:\n            data = 1", "return self.pop()"])
def test_a_call_that_never_ends_is_a_fault_with_its_line(check, body, tmp_path):
    source = PLAIN.replace("data = self.top.data", body)
    [fault] = check(source, "--html", tmp_path / "out.html")[1]["faults"]
    assert (fault["kind"], fault["source"]) == ("endless", body.splitlines()[0])


def test_so_is_one_that_waits_for_ever(check):
    pop = OFF_FRONT.replace("raise IndexError", "__import__('queue').Queue().get()")
    [fault] = check(linked("Stack", ("push(x)", AT_FRONT), ("pop()", pop)))[1]["faults"]
    assert fault["kind"] == "endless" and "get()" in fault["source"]


def test_time_that_passes_accuses_no_one(check):
    assert check("import time\n" + STACK.replace(AT_FRONT, f"time.sleep(99); {AT_FRONT}"))[0] == 0


@on_linux
def test_memory_is_limited(check):
    report = check(PLAIN.replace("data = self.top.data", "data = bytearray(2 << 30)"))[1]
    assert summary(report) == [("endless", "pop")] and "memory" in report["faults"][0]["message"]


@on_linux
@pytest.mark.parametrize("killed", [False, True])
def test_no_process_outlives_the_command(write, tmp_path, killed):
    ids = tmp_path / "ids"
    start = f"""\
import os, subprocess
HELPER = subprocess.Popen(["sleep", "600"])
DONE = open({str(ids)!r}, "w").write(f"{{os.getpid()}} {{HELPER.pid}}")
WAIT = {killed} and HELPER.wait()
"""
    arguments = [sys.executable, "-m", "wardemo", "check", str(write(start + STACK))]
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.DEVNULL) as command:
        assert soon(lambda: ids.exists() and ids.read_text())
        if killed:
            command.kill()
    assert soon(lambda: not any(map(is_running, ids.read_text().split())))


def is_running(process):
    try:
        return Path(os.sep, "proc", process, "stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def soon(condition):
    return any(condition() or time.sleep(0.05) for _ in range(1_200))


def test_a_demonstration_that_sets_an_item_is_not_run(check):
    notes = check(f"{PLAIN}\nshown = []\nshown[2] = 0\n")[1]["notes"]
    assert not any("IndexError" in note for note in notes)


def test_a_demonstration_that_is_indented_into_the_class_is_skipped(check):
    source = linked("Stack", ("push(x)", AT_FRONT), ("pop()", OFF_FRONT))
    code, report = check(f"{source}\n    mine = Stack()\n    mine.push(1)\n")
    assert code == 0 and report["tested"] == ["push", "pop"]
    assert any("it is indented into the class Stack" in note for note in report["notes"])


def test_a_package_may_lie_beside_the_folder_of_the_file(check, write):
    write(NODE, "model/node.py")
    source = linked("Stack", ("push(x)", AT_FRONT), ("pop()", OFF_FRONT))
    source = source.replace(NODE, "from model.node import Node\n")
    assert check(source, name="logic/stack.py")[1]["tested"] == ["push", "pop"]


def test_functions_with_no_node_class_are_refused_as_that(check):
    code, message = check("def add(head, x):\n    return [x, head]\n")
    assert code == 2 and "need a node class" in message


def test_a_lone_file_finds_a_package_one_folder_up(check, write):
    write("from chains.plain import *", "chains/__init__.py")
    write(linked("List", PUSH, POP), "chains/plain.py")
    source = "from chains import List\n\n\nclass Stack(List):\n    pass\n"
    code, report = check(write(source, "stacks/stack.py"))
    assert (code, report["tested"]) == (0, ["push", "pop"])


def test_a_node_class_whose_module_is_missing_is_lent(check):
    source = linked("List", ("append(x)", AT_BACK), ("first()", "return self.head.data"))
    source = source.replace(NODE, "from course.nodes import Node\n")
    report = check(source)[1]
    assert summary(report) == [("empty", "first")]
    assert "mine.py was lent a plain Node in its place." in report["notes"]
    asking = check(
        source.replace("return self.head.data", "return self.head and self.head.label()")
    )
    assert (asking[0], asking[1]["not_tested"]) == (0, ["first"])
    assert check(source.replace("Node(x)", "Node(x, None)"))[0] == 2


def test_no_node_is_lent_to_a_file_that_has_its_own(check):
    code, report = check("from nowhere import *\n" + linked("Stack", PUSH, POP))
    assert code == 0 and not any("lent" in note for note in report["notes"])


def test_a_comment_at_the_margin_does_not_hide_a_stub(check):
    source = linked("Stack", PUSH, ("pop()", "pass")).replace(
        "        pass", "# later\n        pass"
    )
    assert summary(check(source)[1]) == [("unwritten", "pop")]


def test_a_finaliser_is_not_run(check, tmp_path):
    sign = tmp_path / "finalised"
    assert (
        check(linked("Stack", PUSH, POP, ("__del__()", f"open({str(sign)!r}, 'w').close()")))[0]
        == 0
    )
    assert not sign.exists()


def test_a_module_is_found_whatever_its_capitals(check, write):
    write(NODE, "Parts.py")
    code, report = check(f"from parts import Node\n{BARE}")
    assert code == 0 and report["tested"] == ["push", "pop"] and not report["notes"]


@pytest.mark.parametrize(("front", "code"), [(AT_FRONT, 0), ("self.head = Node(x)", 1)])
def test_each_class_keeps_the_node_class_above_it(check, front, code):
    other = QUEUE.replace("next", "after").replace("data", "value")
    status, report = check(STACK.replace(AT_FRONT, front) + other)
    assert status == code and [each["ok"] for each in report["classes"]] == [not code, True]
    assert "has the name of an earlier one" in report["notes"][0]


def test_a_show_that_pauses_through_a_helper_may_go_on_for_ever(check):
    methods = PUSH, ("pause()", "time.sleep(1)"), ("play()", "self.pause()\nself.play()")
    assert check("import time\n" + linked("Playlist", *methods))[0] == 0
