"""Any right solution passes, and each usual fault is told as what it is."""

import pytest

from wardemo.lab.starts import starting_code
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons.lab import LabLesson

each_language = pytest.mark.parametrize("language", [PYTHON, JAVA], ids=["python", "java"])


def verdict(task, code, language=PYTHON):
    return LabLesson(TASKS[task], code).verdict(language)


@each_language
@pytest.mark.parametrize("task", TASKS)
def test_the_three_starts(task, language):
    empty, mixed, right = (
        starting_code(TASKS[task], start, language) for start in ("empty", "mixed", "right")
    )
    assert verdict(task, empty, language) is None
    assert sorted(mixed.split("\n")) == sorted(right.split("\n"))
    assert verdict(task, mixed, language).failure
    assert verdict(task, right, language).words.startswith("Right")


@each_language
@pytest.mark.parametrize("task", TASKS)
def test_every_write_of_a_solution_is_needed(task, language):
    lines = starting_code(TASKS[task], "right", language).split("\n")
    program = LabLesson(TASKS[task], start="right").target(language).program
    checked = 0
    for number, meaning in program.function.meanings.items():
        field = meaning.target.split(".")[-1]
        if meaning.kind == "raise" or field in ("next", "prev", *TASKS[task].own_fields):
            line = lines[number - 1]
            off = line.replace(line.strip(), ";" if language is JAVA else "pass")
            code = "\n".join([*lines[: number - 1], off, *lines[number:]])
            assert verdict(task, code, language).failure, code
            checked += 1
    assert checked >= 3


OTHER_SOLUTIONS = [
    ("push", PYTHON, "old, self.top = self.top, Node(item)\nself.top.next = old\nself.size += 1"),
    ("push", JAVA, "var old = top; (top = new Node<T>(item)).next = old; ++this.size;"),
    (
        "pop",
        PYTHON,
        "assert self.top, 'empty'\n"
        "x, self.top, self.size = self.top.item, self.top.next, self.size - 1\nreturn x",
    ),
    (
        "pop",
        JAVA,
        "if (size == 0) throw new java.util.EmptyStackException();\n"
        "Node old = top; top = old.next; old.next = null; size -= 1; return old.item;",
    ),
    (
        "enqueue",
        PYTHON,
        "if self.tail:\n  self.tail.next = self.tail = Node(item)\n"
        "else:\n  self.head = self.tail = Node(item)\nself.size += 1",
    ),
    (
        "enqueue",
        JAVA,
        "if (size++ == 0) head = tail = new Node<>(item);\n"
        "else tail = tail.next = new Node<>(item);",
    ),
    (
        "reverse",
        PYTHON,
        "a, b = self.head, self.tail\nfor _ in range(self.size // 2):\n"
        "  a.item, b.item = b.item, a.item\n  a, b = a.next, b.prev",
    ),
    (
        "reverse",
        PYTHON,
        "old, self.head, self.tail = self.head, None, None\nwhile old:\n  n = Node(old.item)\n"
        "  n.next = self.head\n  if self.head: self.head.prev = n\n"
        "  self.head, self.tail, old = n, self.tail or n, old.next",
    ),
    (
        "reverse",
        JAVA,
        "for (int i = 0; i < size; i++) for (int j = 0; j < size - 1 - i; j++) {\n"
        "  Node<E> a = head; for (int k = 0; k < j; k++) a = a.next;\n"
        "  E held = a.item; a.item = a.next.item; a.next.item = held;\n}",
    ),
    (
        "remove_node",
        PYTHON,
        "while node.next:\n  node.item, node = node.next.item, node.next\n"
        "self.tail = node.prev\nif self.tail: self.tail.next = None\nelse: self.head = None\n"
        "self.size -= 1",
    ),
    ("remove_node", JAVA, starting_code(TASKS["remove_node"], "right", JAVA) + "return node.item;"),
]


@pytest.mark.parametrize(("task", "language", "code"), OTHER_SOLUTIONS)
def test_other_right_solutions_pass(task, language, code):
    assert verdict(task, code, language).words.startswith("Right")


def test_a_chained_assignment_goes_the_way_of_its_language():
    """Java's idiom, word for word, moves Python's tail too soon."""
    code = (
        "if self.tail:\n  self.tail = self.tail.next = Node(item)\n"
        "else:\n  self.head = self.tail = Node(item)\nself.size += 1"
    )
    assert list(verdict("enqueue", code).failure.items) == ["A"]


def broken(task, old, new, language=PYTHON):
    right = starting_code(TASKS[task], "right", language)
    assert old in right
    return task, right.replace(old, new), language


FAULTS = [
    (broken("push", "node.next = self.top", "pass"), "A", 0, "A"),
    (broken("push", "self.top = node", "top = node"), "", 0, "the field is “self.top”"),
    (broken("push", "self.top = node", "self.top = item"), "", 3, "top"),
    (broken("push", "Node(item)", "Node(self.top)"), "", 0, "X"),
    (broken("push", "self.size += 1", "size += 1"), "", 4, "the field is “self.size”"),
    (broken("push", "self.size += 1", "self.size = node"), "", 4, "size"),
    (broken("pop", 'raise IndexError("empty")', "return None"), "", 0, "raise"),
    (broken("pop", "top == null", "false", JAVA), "", 4, "null"),
    (broken("pop", "if self", "self.size -= 1\nif self"), "", 1, "size"),
    (broken("pop", "item = self.top.item", "item = self.top"), "A", 0, "return"),
    (broken("dequeue", "tail = null;", "", JAVA), "A", 0, "tail"),
    (broken("dequeue", "size--;", "if (size > 1) size--;", JAVA), "A", 0, "Line 9 would set size"),
    (broken("remove_node", "after.prev = before", "pass"), "AB", 0, "prev"),
    (broken("insert_after", "self.tail = fresh", "pass"), "A", 0, "tail"),
    (broken("reverse", "node = after", "pass"), "A", 0, "still running"),
    (("push", "while True: Node(item)", PYTHON), "", 1, "more than 10 nodes"),
    (("push", "int n = 2; while (true) n *= n;", JAVA), "", 1, "grown past 1,000,000"),
    (("push", "item *= 1000000", PYTHON), "", 1, "arithmetic on an item"),
    (broken("add_last", "self.size += 1", "self.size += self.size < 5"), "ABCDE", 0, "size"),
]


@pytest.mark.parametrize(("case", "items", "line", "words"), FAULTS)
def test_a_fault_is_told_on_its_smallest_case(case, items, line, words):
    found = verdict(*case)
    assert "".join(found.failure.items) == items
    assert words in found.words and "Ref(" not in found.words
    assert line in (0, found.line)
