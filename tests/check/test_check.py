"""Sound styles, planted faults, and what the report says of them."""

import pytest
from click.testing import CliRunner

from tests.check.parts import AT_FRONT, OFF_FRONT, PLAIN, STYLES, WALK, films, linked, summary
from tests.check.planted import PLANTED
from wardemo.cli import main

UNUSUAL = sorted(STYLES.with_name("unusual").glob("*.py"))
FAULTS = [(style, *change) for style, changes in PLANTED.items() for change in changes]
LIST = (STYLES / "head_tail_list.py").read_text("utf-8")


@pytest.mark.parametrize("style", PLANTED)
def test_a_sound_class_is_not_accused_and_gets_a_demonstration(check, style, tmp_path):
    code, report = check(STYLES / f"{style}.py", "--html", tmp_path / "out.html")
    assert (code, report["ok"], report["faults"], report["not_tested"]) == (0, True, [], [])
    [title] = films((tmp_path / "out.html").read_text("utf-8"))
    assert len(report["tested"]) >= 3 and title.endswith("is sound")


@pytest.mark.parametrize("path", UNUSUAL, ids=lambda path: path.stem)
def test_nor_is_an_unusual_one(check, path):
    code, report = check(path)
    assert (code, report["faults"], report["not_tested"]) == (0, [], [])


@pytest.mark.parametrize(
    ("style", "right", "wrong", "blamed"), FAULTS, ids=[f"{f[0]}-{n}" for n, f in enumerate(FAULTS)]
)
def test_a_planted_fault_is_caught_at_its_line(check, style, right, wrong, blamed):
    source = (STYLES / f"{style}.py").read_text("utf-8")
    assert right in source
    source = source.replace(right, wrong, 1)
    code, report = check(source)
    assert (code, report["ok"]) == (1, False)
    fault = report["faults"][0]
    assert source.splitlines()[fault["line"] - 1].strip() == blamed and fault["operations"]


def test_the_report_has_the_shortest_sequence_the_line_and_the_words(check, write):
    source = PLAIN.replace("node.next = self.top", "node.next = None")
    [fault] = check(source)[1]["faults"]
    assert (
        fault["operations"] == ["push(1)", "push(2)"] and "nothing leads to 1" in fault["message"]
    )
    assert (fault["file"], fault["kind"]) == (str(write(source).resolve()), "lost")
    text = CliRunner().invoke(main, ["check", str(write(source))]).output
    assert text.startswith("Stack, a stack, has 1 fault.") and "mine.py, line 14: node.next" in text


def test_a_missing_write_is_called_that_and_one_cause_counts_once(check):
    [fault] = check(LIST.replace("node.next.prev = node.prev", "pass"))[1]["faults"]
    assert "A write is missing: here _drop never sets node 2's prev" in fault["message"]
    assert "The same fault breaks remove too" in fault["message"]


def test_a_crash_when_empty_does_not_hide_lost_items_and_each_is_filmed(check, tmp_path):
    pop = "item = self.head.data\nself.head = None\nreturn item"
    source = linked("Stack", ("push(x)", AT_FRONT), ("pop()", pop))
    report = check(source, "--html", tmp_path / "out.html")[1]
    assert summary(report) == [("lost", "pop"), ("empty", "pop")]
    lost, crash = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert "nothing leads to 1" in lost and "Check for the empty case" in crash


def test_a_crash_in_the_very_first_call_is_filmed(check, tmp_path):
    source = linked("Stack", ("push(x)", "self.head.next = Node(x)"), ("pop()", OFF_FRONT))
    check(source, "--html", tmp_path / "out.html")
    [film] = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert "push(1) crashes" in film


@pytest.mark.parametrize(
    ("body", "is_apart"),
    [
        (WALK.format("other.push(node.data)"), True),
        ("other.head = Node(self.head.data, self.head)", False),
    ],
)
def test_a_wrong_copy_is_drawn_beside_its_original(check, tmp_path, body, is_apart):
    """One that shares the original's nodes has none of its own to draw."""
    copy = f"other = List()\nif not self.head:\n    return other\n{body}\nreturn other"
    check(linked("List", ("push(x)", AT_FRONT), ("copy()", copy)), "--html", tmp_path / "out.html")
    [film] = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert ("The copy" in film) == is_apart


def test_two_nodes_with_one_item_are_told_apart(check):
    source = LIST.replace(
        "self.tail = node\n        self.size", "self.tail = Node(item)\n        self.size"
    )
    assert "a second node 1" in check(source)[1]["faults"][0]["message"]


def test_an_end_left_on_an_empty_structure_is_a_fault_only_if_it_is_read(check):
    enqueue = "node = Node(x)\nif self.{} is None:\n    self.head = node\n"
    enqueue += "else:\n    self.tail.next = node\nself.tail = node"

    def queue(end):
        other = ("busy()", "return self.head is not None and self.head.next is not None")
        source = linked(
            "Queue", ("enqueue(x)", enqueue.format(end)), ("dequeue()", OFF_FRONT), other
        )
        return check(source.replace("self.head = None", "self.head = self.tail = None"))[1]

    assert queue("head")["ok"] and "tail is left over" in queue("head")["notes"][-1]
    assert summary(queue("tail")) == [("lost", "dequeue")]


def test_the_headline_claims_only_what_was_tested(write):
    source = linked("Bag", ("add(x)", AT_FRONT), ("merge(other_list)", "return other_list.head"))
    text = CliRunner().invoke(main, ["check", str(write(source))]).output
    assert "1 of 2 methods" in text and "is sound" not in text and "Not tested: merge." in text


def test_a_stack_needs_pop_and_a_stub_is_called_unwritten(check):
    assert summary(check(linked("Stack", ("push(x)", AT_FRONT)))[1]) == [("missing", "pop")]
    stubbed = linked("Stack", ("push(x)", AT_FRONT), ("pop()", "pass"))
    assert summary(check(stubbed)[1]) == [("unwritten", "pop")]


def test_required_operations(check):
    source = linked(
        "Stack", ("put(x)", AT_FRONT), ("pop()", OFF_FRONT), ("peek()", "return self.head.data")
    )
    code, report = check(source, "--require", "push, pop, peek, isEmpty")
    states = {"push": "sound", "pop": "sound", "peek": "faulty", "isEmpty": "missing"}
    assert (code, report["required"]) == (1, states)


def test_a_python_list_is_not_linked(check):
    source = "class S:\n def __init__(s): s.a = []\n def push(s, x): s.a.append(x)\n"
    code, report = check(source + " def pop(s): return s.a.pop()\n")
    assert code == 1 and "keeps its items in a Python list" in report["faults"][0]["message"]


@pytest.mark.parametrize("victim", ["mine.py", "other.py", "notes.txt"])
def test_a_page_replaces_no_input_and_nothing_but_a_page(check, write, victim):
    path, other = write(PLAIN), write(PLAIN, victim)
    assert check(path, "--html", other)[0] == 2 and other.read_text("utf-8") == PLAIN


def test_the_help_warns_that_the_code_is_run():
    assert "This runs its code" in CliRunner().invoke(main, ["check", "--help"]).output


def test_a_failure_of_the_checker_is_not_a_fault_of_the_class(write, monkeypatch):
    monkeypatch.setattr("wardemo.targets.check_path", lambda *_: [][0])
    result = CliRunner().invoke(main, ["check", str(write(PLAIN))])
    assert result.exit_code == 2 and "wardemo itself failed" in result.stderr
