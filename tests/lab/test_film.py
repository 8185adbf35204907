"""The film shows exactly what was written."""

import pickle
from contextlib import suppress

import pytest
from click.testing import CliRunner

from tests.lab.programs import SCALE, generated, mangled
from tests.support import Reader
from wardemo.cli import main
from wardemo.diagram.geometry import NARROW, WIDE
from wardemo.errors import InputError
from wardemo.explain.markup import plain
from wardemo.lab.film import MOST_FILMED, MOST_FILMED_IF_ENDLESS
from wardemo.lab.reader import CodeError
from wardemo.lab.starts import starting_code
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import View
from wardemo.lessons.lab import LabLesson
from wardemo.trace import Heap


def board_of(task, code, language=PYTHON):
    return LabLesson(TASKS[task], code).storyboard(View(language))


def captions(board):
    return [plain(note.caption) for note in board.notes]


def final_items(board, lane):
    heap = Heap(board.trace)
    heap.apply(board.trace.writes)
    nodes = heap.chain(heap.get(lane.ref, lane.binding.head), "next")
    return "".join(heap.get(node, "item") for node in nodes)


def test_the_failing_case_stands_beside_the_expected_one():
    board = board_of("push", "self.top = Node(item)\nself.size += 1")
    assert board.verdict == "wrong"
    assert board.opening == board.chapters[-1].start
    pictures = [[final_items(board, lane) for lane in c.staging.lanes] for c in board.chapters]
    assert pictures == [["X", "XABC"], ["X", "XA"]]
    assert captions(board)[-1].startswith("Wrong on the stack A. After push(X)")


def test_a_right_solution_is_filmed_on_its_edges_too():
    board = LabLesson(TASKS["dequeue"], start="right").storyboard()
    assert board.verdict == "right"
    assert [final_items(board, c.staging.lanes[0]) for c in board.chapters] == ["BC", "", ""]
    assert "This line raises IndexError: empty." in captions(board)


def test_each_statement_of_a_line_has_its_own_true_caption():
    code = "if (top == null) size = 7; else size = 9; if (size > 0) {} top = top.next.next;"
    said = captions(board_of("push", code, JAVA))
    assert said[2:5] == [
        "top == null is false, so its block is skipped.",
        "The stack's size goes from 3 to 9.",
        "size > 0 is true, so its block runs.",
    ]
    assert "Cannot read field “next” because “top” is null" in said[-2]


@pytest.mark.parametrize(
    ("language", "code", "caption"),
    [
        (PYTHON, "while True:\n  if self.head: break", "break leaves the loop."),
        (PYTHON, "assert self.size", "self.size is true, so the assertion holds."),
        (PYTHON, "n = self.head\nn.next, n.prev, n = n.prev, n.next, n.next", "n moves on to B."),
        (JAVA, "return;", "return ends the call."),
    ],
)
def test_captions_that_only_typed_code_needs(language, code, caption):
    assert any(each.endswith(caption) for each in captions(board_of("reverse", code, language)))


def test_the_arguments_are_in_the_variables_pane():
    rows = board_of("insert_after", "pass").notes[1].variables
    assert [plain(row).split("\t")[0] for row in rows][-2:] == ["node", "item"]


def test_a_null_is_followed_at_its_line():
    board = board_of("pop", "pass\n\nreturn self.top.item")
    assert board.at_fault.line == 3
    assert (board.trace.steps[-2].kind, board.trace.steps[-2].line) == ("raise", 3)


def test_an_endless_loop_has_its_first_turns_filmed():
    board = board_of("reverse", "node = self.head\nwhile node:\n    node.next = node")
    steps = board.trace.steps[board.opening + 1 : -1]
    assert len(steps) == MOST_FILMED_IF_ENDLESS
    assert [step.line for step in steps[1:6]] == [1, 2, 3, 2, 3]
    assert "still running" in captions(board)[-1]


def test_a_long_run_is_cut_short_but_ends_as_it_did():
    code = "for i in range(99):\n    pass\n" + starting_code(TASKS["push"], "right", PYTHON)
    board = board_of("push", code)
    assert board.chapters[1].start == MOST_FILMED + 2
    assert final_items(board, board.chapters[0].staging.lanes[0]) == "XABC"
    assert "not filmed" in captions(board)[MOST_FILMED + 1]


def test_a_java_variable_ends_with_its_block():
    board = board_of("push", "{ Node<T> old = top; top = null; }\nsize = 0;", JAVA)
    assert ["old" in step.variables for step in board.trace.steps[2:5]] == [True, True, False]


@pytest.mark.parametrize("language", [PYTHON, JAVA], ids=["python", "java"])
def test_with_nothing_written_the_goal_is_shown(language):
    board = board_of("pop", "\n", language)
    assert board.verdict is None
    assert [final_items(board, lane) for lane in board.chapters[0].staging.lanes] == ["ABC", "BC"]


@pytest.mark.parametrize("language", [PYTHON, JAVA], ids=["python", "java"])
def test_whatever_is_accepted_can_be_filmed(language):
    task, filmed = TASKS["remove_node" if language is JAVA else "insert_after"], 0
    cases = [(task, code) for code in generated(language, 30 * SCALE, seed=2)]
    for task, code in [*cases, *mangled(language, 150 * SCALE, seed=2)]:
        with suppress(CodeError):
            film = LabLesson(task, code).film(View(language, NARROW if filmed % 2 else WIDE))
            assert not any("Ref(" in text for text in Reader(film).data["strings"]), code
            filmed += 1
    assert filmed > 30 * SCALE


def test_a_start_follows_the_language_and_other_code_is_named():
    task = TASKS["push"]
    lesson = LabLesson(task, starting_code(task, "right", PYTHON))
    assert lesson.code_in(JAVA) == starting_code(task, "right", JAVA)
    with pytest.raises(CodeError, match="line 1, this is Java"):
        LabLesson(task, "size++;").verdict(PYTHON)


def test_a_host_can_withhold_our_java_but_not_the_students(monkeypatch):
    monkeypatch.setenv("WARDEMO_JAVA_LISTINGS", "off")
    task = TASKS["push"]
    python, java = (starting_code(task, "right", each) for each in (PYTHON, JAVA))
    assert LabLesson(task).code_in(JAVA) == LabLesson(task, start="right").code_in(JAVA) == ""
    assert LabLesson(task, python).code_in(JAVA) == python
    assert board_of("push", java, JAVA).verdict == "right"


@pytest.mark.parametrize(
    "query", [{}, {"task": "addFirst", "code": " a\r\n\n"}, {"code": ""}, {"start": "right"}]
)
def test_settings_survive_a_link_and_the_trip_to_another_process(query):
    lesson = LabLesson.from_query(query)
    assert LabLesson.from_query(lesson.to_query()) == lesson == pickle.loads(pickle.dumps(lesson))


@pytest.mark.parametrize("query", [{"task": "sort"}, {"start": "x"}, {"code": "#" * 2001}])
def test_a_bad_setting_is_named(query):
    with pytest.raises(InputError, match=f"^{next(iter(query))} "):
        LabLesson.from_query(query)


def test_export(tmp_path):
    page = tmp_path / "lab.html"
    command = ["export", "lab", "--task", "pop", "--lang", "java", "-o", str(page), "--code"]
    refused = CliRunner().invoke(main, [*command, "size--;\nreturn top"])
    assert (refused.exit_code, page.exists()) == (2, False)
    assert "line 2" in refused.output
    assert CliRunner().invoke(main, [*command, "return top.item;"]).exit_code == 0
    assert "Lab: pop" in page.read_text("utf-8")
