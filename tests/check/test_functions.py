"""Python functions outside any class, which pass a head node around."""

import pytest

from tests.check.parts import NODE, films, summary

FUNCTIONS = f"""{NODE}

def push_front(head, x):
    return Node(x, head)


def remove_first(head):
    if head is None:
        return None
    return head.next


def length(head):
    count = 0
    while head:
        count += 1
        head = head.next
    return count
"""
BEHIND_A_HEADER = f"""{NODE}

def insert(head, index, x):
    for _ in range(index):
        head = head.next
    head.next = Node(x, head.next)


def append(head, x):
    while head.next:
        head = head.next
    head.next = Node(x)


def print_list(head):
    while head.next:
        head = head.next
        print(head.data)
"""


def test_they_are_checked_under_the_name_of_their_file(check):
    code, report = check(FUNCTIONS, name="my list.py")
    assert (code, report["name"]) == (0, "my_list")
    assert report["tested"] == ["push_front", "remove_first", "length"]


def test_a_fault_gets_its_line_its_mend_and_its_film(check, tmp_path):
    report = check(FUNCTIONS.replace("count = 0", "count = 1"), "--html", tmp_path / "run.html")[1]
    [fault] = report["faults"]
    assert fault["source"] == "count = 1" and "`count = 0`, the call works" in fault["message"]
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert f"Line {fault['line']}: " in film and "length(head)" in film


def test_those_that_never_return_a_head_may_work_behind_a_header(check):
    code, report = check(BEHIND_A_HEADER)
    assert (code, report["tested"]) == (0, ["insert", "append", "print_list"])


def test_beside_a_structure_they_are_left_alone(check):
    own = (
        "class Stack:\n    top = None\n    def push(self, x):\n        self.top = Node(x, self.top)"
    )
    report = check(f"{FUNCTIONS}\n{own}")[1]
    assert report["name"] == "Stack" and summary(report) == [("missing", "pop")]


@pytest.mark.parametrize("parameters", ["k, head", "first_node, k"])
def test_the_head_may_come_last_or_be_named_as_a_node(check, parameters):
    head = parameters.replace("k", "").strip(", ")
    source = f"{NODE}\n\ndef prepend({parameters}):\n    new = Node(k)\n    new.next = {head}\n"
    code, report = check(f"{source}    return new\n")
    assert (code, report["tested"]) == (0, ["prepend"])
    assert not any("Checked only" in note for note in report["notes"])
