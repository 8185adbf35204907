"""The interpreter against the real things: the same heap, result, error and line."""

import re
import shutil
import subprocess
import textwrap
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest

from tests.java.jdk import needs_jdk
from tests.lab.programs import SCALE, generated, mangled
from wardemo.lab.heap import LabHeap
from wardemo.lab.machine import Machine
from wardemo.lab.program import read_program
from wardemo.lab.reader import CodeError
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.trace import Ref, Trace

SIZES = (1, 2, 4)
# Limits of the lab's own, which the real languages do not have.
OUR_LIMITS = "limit is"


def dump(roots, nodes, fields):
    """Values and all that they lead to. Nodes are numbered as they are met."""
    nodes = list(nodes)

    def name(value):
        if fields(value) is None:
            return str(value)
        if value not in nodes:
            nodes.append(value)
        return f"#{nodes.index(value)}"

    words = [name(root) for root in roots]
    for node in nodes:
        words += map(name, fields(node))
    return " ".join(words)


def in_the_lab(task, program, size):
    """The error, its line and the heap, or None past a limit. The given node is in the middle."""
    heap = LabHeap(task.spec, Trace())
    subject = heap.structure("ABCD"[:size])
    nodes = heap.chain(heap.get(subject, "head"), "next")
    arguments = dict(zip(task.parameters, (nodes[size // 2], "X"), strict=False))
    result = Machine(program, heap, subject, arguments).run()
    if result.ending == "endless":
        return None

    def fields(value):
        if isinstance(value, Ref):
            return [heap.get(value, field) for field in ("item", "next", "prev")]

    roots = [result.value, *(heap.get(subject, field) for field in ("head", "tail", "size"))]
    return result.error, result.line if result.error else 0, dump(roots, nodes, fields)


class Node:
    __slots__ = ("item", "next", "prev")

    def __init__(self, item):
        self.item, self.next, self.prev = item, None, None


class List:
    def __init__(self, nodes):
        self.head, self.tail, self.size = nodes[0], nodes[-1], len(nodes)
        for before, after in pairwise(nodes):
            before.next, after.prev = after, before


def in_cpython(code, size):
    names = {"Node": Node}
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        exec(f"def method(self, node, item):\n{textwrap.indent(code, ' ')}", names)
    nodes = [Node(item) for item in "ABCD"[:size]]
    subject, value, error, line = List(nodes), None, "", 0
    try:
        value = names["method"](subject, nodes[size // 2], "X")
    except Exception as raised:
        error = f"{type(raised).__name__}: {raised}"
        line = traceback.extract_tb(raised.__traceback__)[-1].lineno - 1

    def fields(value):
        return [value.item, value.next, value.prev] if isinstance(value, Node) else None

    return error, line, dump([value, subject.head, subject.tail, subject.size], nodes, fields)


def kind(outcome):
    """Messages change from version to version, so only an error's type is compared."""
    error, line, heap = outcome
    error = error.partition(":")[0]
    # CPython 3.11 joins a store to the next line's load, and then blames the store's line.
    return error, 0 if error == "UnboundLocalError" else line, heap


def test_python_runs_as_cpython_does():
    task, endings = TASKS["insert_after"], Counter()
    for code in generated(PYTHON, 600 * SCALE):
        try:
            program = read_program(task, code, PYTHON)
        except CodeError as error:
            assert OUR_LIMITS in str(error), code
            continue
        for size in SIZES:
            if ours := in_the_lab(task, program, size):
                assert kind(ours) == kind(in_cpython(code, size)), f"{size} nodes:\n{code}"
                endings[kind(ours)[0]] += 1
    print(endings)
    assert endings[""] > 400
    errors = "Attribute Type UnboundLocal ZeroDivision Value Index Assertion"
    assert {f"{name}Error" for name in errors.split()} <= set(endings)


def write_cases(folder, methods):
    """Each method starts on the first line of its own file."""
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("Subject.java"), folder)
    for number, method in methods.items():
        text = f"import java.util.*; class Case{number}<T> extends Subject<T> {{ {method}\n}}\n"
        (folder / f"Case{number}.java").write_text(text, "utf-8")


def javac(folder):
    # Without the second option, one file's type error would hide another's unset variable.
    options = ["-proc:none", "-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "1000000", "-nowarn"]
    options += ["-encoding", "UTF-8"]
    files = [path.name for path in folder.glob("*.java")]
    run = subprocess.run(["javac", *options, *files], cwd=folder, capture_output=True, text=True)
    assert run.returncode in (0, 1), run.stderr
    return {int(number) for number in re.findall(r"Case(\d+)\.java:\d+: error", run.stderr)}


@needs_jdk
@pytest.mark.parametrize("seed", range(SCALE))
def test_java_compiles_and_runs_as_on_the_jdk(tmp_path, seed):
    task, programs, accepted, refused = TASKS["remove_node"], {}, {}, {}
    for number, code in enumerate(generated(JAVA, 400, seed)):
        try:
            programs[number], accepted[number] = read_program(task, code, JAVA), code
        except CodeError as error:
            if OUR_LIMITS not in str(error):
                refused[number] = f"{code} // {error}"
    for name, bodies in (("refused", refused), ("accepted", accepted)):
        methods = {n: f"T method(Node<T> node) {{\n{code}\n}}" for n, code in bodies.items()}
        write_cases(tmp_path / name, methods)
    assert [refused[n] for n in refused.keys() - javac(tmp_path / "refused")] == []
    assert [accepted[n] for n in javac(tmp_path / "accepted")] == []

    ours = {(n, size): in_the_lab(task, programs[n], size) for n in programs for size in SIZES}
    cases = [case for case in ours if ours[case]]
    run = subprocess.run(
        ["java", "-cp", ".", "Subject"],
        input="".join(f"{number} {size}\n" for number, size in cases),
        cwd=tmp_path / "accepted",
        capture_output=True,
        text=True,
        timeout=600,
        check=True,
    )
    for (number, size), answer in zip(cases, run.stdout.splitlines(), strict=True):
        error, line, heap = answer.replace("null", "None").split("|")
        assert kind(ours[number, size]) == (error, int(line), heap), f"{size}:\n{accepted[number]}"
    endings = Counter(kind(ours[case])[0] for case in cases)
    print(endings, len(refused), "refused")
    assert len(refused) > 30 and endings[""] > 200 and endings["NullPointerException"] > 30


def listings(language, count):
    """As the code pane shows them, for the mangled solutions that the lab accepts."""
    found = set()
    for task, code in mangled(language, count, seed=1):
        with suppress(CodeError):
            program = read_program(task, code, language)
            if program.body:
                found.add("\n".join(program.function.lines.values()))
    assert len(found) > 50
    return sorted(found)


@pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")
def test_cpython_compiles_whatever_the_lab_accepts():
    for listing in listings(PYTHON, 1500 * SCALE):
        compile(listing, "lab", "exec")


@needs_jdk
def test_javac_compiles_whatever_the_lab_accepts(tmp_path):
    # The lab takes an exception's name on trust.
    methods = [
        re.sub(r"new \S*NoSuchElementException", "new NoSuchElementException", listing)
        for listing in listings(JAVA, 1000 * SCALE)
    ]
    # And it lets Node be an inner class or a generic one.
    methods = [re.sub(r"\bNode\b(?!\s*<)", "Node<T>", method) for method in methods]
    write_cases(tmp_path / "cases", dict(enumerate(methods)))
    assert [methods[number] for number in javac(tmp_path / "cases")] == []
