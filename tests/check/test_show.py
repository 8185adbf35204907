"""`wardemo show`, and a recording as a page."""

import html
import re

import pytest
from click.testing import CliRunner

from tests.check.parts import AT_BACK, OFF_FRONT, PLAIN, PUSH, STYLES, films, having, linked
from tests.check.test_meanings import INSERT_FROM_1, UNLINK
from tests.check.test_passing_nodes import PREPEND, SHOW
from wardemo import DoublyLinkedList, LinkedListStack, record
from wardemo.check.films.filming import binding_in
from wardemo.cli import main


@pytest.fixture
def show(write, tmp_path):
    def run(source, script, *flags):
        out = tmp_path / "out.html"
        arguments = ["show", str(write(source)), "--script", script, "-o", str(out), *flags]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        return (
            result.stderr if result.exit_code else " ".join(films(out.read_text("utf-8")).values())
        )

    return run


def test_a_script_runs_on_the_authors_own_lines(show):
    film = show(PLAIN, "push 10H, push Ada, pop, isEmpty")
    assert "10♥" in film and "pop()" in film and "Ada" in film and "count" in film


def test_a_script_may_use_their_names_or_ours_and_name_a_node_by_its_item(show):
    methods = [("grow(x)", AT_BACK), ("insert_nth(x, n)", INSERT_FROM_1), ("drop(node)", UNLINK)]
    film = show(linked("List", *methods), "grow A, add_last B, insert_nth C 1, insert 0 D, drop B")
    assert all(
        call in film for call in ("grow(B)", "insert_nth(C, 1)", "insert_nth(D, 1)", "drop(B)")
    )
    assert "no node holds" in show(linked("List", *methods), "grow A, drop B")


def test_the_script_or_the_class_flag_settles_which_class_is_meant(show):
    source = PLAIN + linked("Queue", ("enqueue(x)", AT_BACK), ("dequeue()", OFF_FRONT))
    assert "enqueue(1)" in show(source, "enqueue 1")
    assert "Did you mean push?" in show(PLAIN, "psuh 1")
    source = PLAIN + (STYLES / "nested_slots_stack.py").read_text("utf-8")
    assert "Choose one with --class" in show(source, "push 1")
    assert "_under" in show(source, "push 1", "--class", "LinkedStack")


def test_a_recording_saves_itself_and_shows_in_a_notebook(tmp_path):
    stack, cards = LinkedListStack(["A"]), DoublyLinkedList(["<b>", "Y"])
    with record() as recording:
        stack.push("B")
        cards.remove_last()
    recording.save(tmp_path / "run.html")
    page = (tmp_path / "run.html").read_text("utf-8")
    assert list(films(page)) == ["LinkedListStack 1", "DoublyLinkedList 2"]
    trace = recording.trace
    assert binding_in(trace, trace.operations[-1].subject).tail == "tail"
    assert html.unescape(re.search('srcdoc="([^"]*)"', recording._repr_html_())[1]) == page
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(FileExistsError):
        recording.save(tmp_path / "notes.txt")


def test_a_script_gives_a_method_the_head_that_it_takes(show):
    count = ("count(head)", "return 1 + self.count(head.next) if head else 0")
    film = show(linked("List", PUSH, count), "push 4, push 5, count")
    assert re.search(r"has finished, and returned \W*b2", film)


def test_a_head_that_the_caller_stores_is_filmed(show):
    film = show(linked("List", PREPEND, SHOW), "prepend 4, prepend 7")
    assert "head = prepend(7)" in film


def test_with_no_head_to_give_it_a_method_that_takes_one_is_no_verb(show):
    append = "self.rest = self.rest or List()\nself.rest.append(x)"
    append = f"if self.head is None:\n    self.head = x\n    return\n{append}"
    source = linked("List", ("append(x)", append), ("count(head)", "return head.next"))
    message = show(having("self.rest = None", source), "append 1, count")
    assert message.startswith("Error") and "count" in message


def test_a_walk_by_a_tuple_assignment_counts_its_hops(show):
    body = "before, at = None, self.head\nwhile at:\n"
    body += "    at.next, before, at = before, at, at.next\nself.head = before"
    film = show(linked("List", PUSH, ("reverse()", body)), "push A, push B, push C, reverse")
    assert "reverse: 4 pointer writes, 3 hops" in film
