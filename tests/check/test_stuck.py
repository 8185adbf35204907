"""Work that is written, and never takes effect."""

from tests.check.parts import APPEND, NODE, POP, PUSH, faulty, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

FRONT = "if index == 0:\n    self.head = Node(x, self.head)\n    return\n"
GUARD = "if self.head is None:\n    return\n"


def test_a_counter_that_a_loop_tests_and_never_changes_is_named(fault):
    walk = "while True:\n    if place == index:\n        break\n    at = at.next\n"
    body = f"{FRONT}at = self.head\nplace = 1\n{walk}at.next = Node(x, at.next)"
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert f"changes place, which line {found['line'] + 1} goes by." in found["message"]


def test_a_node_that_an_endless_loop_never_moves_is_named(fault):
    walk = "while self.head:\n    if at.data == x:\n        return True\n    tries += 1\n"
    body = f"at = self.head\ntries = 0\n{walk}return False"
    assert "changes at," in fault(linked("List", APPEND, ("contains(x)", body)))["message"]


def test_a_step_that_only_one_branch_makes_is_named(fault):
    match = "    if at.data == x:\n        at = at.next\n        found = True\n        print(x)\n"
    body = f"at = self.head\nfound = False\nfor _ in range(self.size()):\n{match}return found"
    size = ("size()", "at, n = self.head, 0\nwhile at:\n    at, n = at.next, n + 1\nreturn n")
    source = linked("List", APPEND, size, ("contains(x)", body))
    assert "which moves at on." in fault(source)["message"]


def test_a_loop_that_relinks_need_not_move_its_variable(fault):
    drop = "while at.next:\n    at.next = at.next.next\n"
    found = fault(linked("List", APPEND, ("clear()", f"{GUARD}at = self.head\n{drop}")))
    assert "No line in this loop" not in found["message"]


def test_two_lines_that_belong_after_their_loop_are_moved_out(fault):
    front = "if index == 0:\n    self.head.data = x\n    return\n"
    walk = "for _ in range(index):\n    at = at.next\n    at.data = x\n    print(x)"
    found = fault(linked("List", APPEND, ("set(index, x)", f"{front}at = self.head\n{walk}")))
    assert found["source"] == "at.data = x" and "and the next indented less" in found["message"]


def test_pythons_own_next_is_no_node(fault):
    one = "if self.head.next == next:\n    self.head = None\n    return\n"
    walk = "at = self.head\nwhile at.next:\n    before, at = at, at.next\nbefore.next = None"
    found = fault(linked("List", APPEND, ("remove_last()", f"{GUARD}{one}{walk}")))
    assert "== next" in found["source"] and "Python's own function" in found["message"]


def test_a_misspelt_constructor_is_found_though_nothing_can_be_added(fault):
    fill = ("fill()", "self.head = Node(input())\nself.head.next = input()")
    source = linked("LinkedQueue", fill, ("dequeue()", POP[1])).replace("__init__", "_init_")
    assert "a constructor is called __init__" in fault(source)["message"]


def test_a_list_that_is_named_for_its_cursor_may_take_an_optional_node(check):
    source = linked("LinkedListIterator", APPEND)
    source = source.replace(
        "(self):\n        self.head = None", "(self, a=None):\n        self.head = a"
    )
    assert check(source)[1]["tested"] == ["append"]


def test_a_constructors_own_helper_is_not_run_again_on_a_full_list(check):
    start = ("start_afresh()", "self.head = None")
    size = ("size()", "return self.count")
    source = having("self.count = 0; self.start_afresh()", linked("List", start, size, PUSH))
    code, report = check(source.replace("self.head)\n", "self.head); self.count += 1\n"))
    assert code == 0 and report["not_tested"] == ["start_afresh"]


def test_a_dequeue_that_prints_its_item_may_return_the_new_front(check):
    body = f"{GUARD}print(self.head.data)\nself.head = self.head.next\nreturn self.head"
    assert check(linked("Queue", ("enqueue(x)", APPEND[1]), ("dequeue()", body)))[0] == 0


def test_a_function_that_hands_back_its_head_has_that_stored(check):
    push = "def push(head, x):\n    return Node(x, head)\n"
    one = "    if head and head.data == x:\n        head = head.next\n        return head\n"
    rest = "    if head and head.next:\n        head.next = None\n    return head\n"
    [found, *_] = check(f"{NODE}\n\n{push}\n\ndef remove(head, x):\n{one}{rest}")[1]["faults"]
    assert found["operations"][-1].startswith("head = remove(head")


def test_a_rotation_is_tried_though_another_method_calls_it(check):
    walk = "last = self.head\nwhile last.next:\n    last = last.next\n"
    rotate = ("rotate()", f"{GUARD}{walk}last.next = self.head\nself.head = self.head.next")
    report = check(
        linked("List", APPEND, rotate, ("turn_twice()", "self.rotate()\nself.rotate()"))
    )[1]
    assert faulty(report) == {"rotate"}


@needs_jdk
def test_a_semicolon_after_an_if_is_blamed(judge):
    walk = "for (Node at = head; at != null; at = at.next) {\nif (at.item == x);\nfound = true;\n}"
    source = java(
        ADD, f"boolean contains(int x) {{\nboolean found = false;\n{walk}\nreturn found;\n}}"
    )
    [found] = judge(source)[1]["faults"]
    assert found["source"] == "if (at.item == x);" and "semicolon" in found["message"]


@needs_jdk
def test_a_crash_that_the_method_catches_is_blamed_and_not_its_catch(judge):
    body = "int x = head.item;\nhead = head.next;\nhead.item += 0;\nreturn x;"
    pop = f"int pop() {{\ntry {{\n{body}\n}} catch (Exception e) {{\nreturn -1;\n}}\n}}"
    [found] = judge(java(ADD, pop))[1]["faults"]
    assert found["source"] == "head.item += 0;"


@needs_jdk
def test_a_setter_that_stores_nothing_is_blamed_once(judge):
    add = (
        "void addFirst(int x) {\nNode n = new Node();\nn.item = x;\nn.setNext(head);\nhead = n;\n}"
    )
    setter = "Node next;\nvoid setNext(Node next) {\nnext = next;\n} }"
    [found] = judge(java(add).replace("Node next; }", setter))[1]["faults"]
    assert "setNext never stores next." in found["message"]


@needs_jdk
def test_the_setter_of_the_other_link_is_mended(judge):
    link = "if (head != null) head.setPrev(n);\nn.setPrev(head);\nhead = n;"
    add = f"void addFirst(int x) {{\nNode n = new Node();\nn.item = x;\n{link}\n}}"
    walk = "Node at = head;\nwhile (at.next != null) at = at.next;\nat.setNext(n);\nn.setPrev(at);"
    start = "Node n = new Node();\nn.item = x;\nif (head == null) { head = n; return; }"
    setters = "\nvoid setNext(Node n) { next = n; }\nvoid setPrev(Node n) { prev = n; } }"
    source = java(add, f"void addLast(int x) {{\n{start}\n{walk}\n}}")
    [found] = judge(source.replace("Node next; }", f"Node next, prev;{setters}"))[1]["faults"]
    assert "`n.setNext(head);`" in found["message"]


@needs_jdk
def test_an_end_that_an_heir_declares_again_is_blamed(check):
    base = "class Base {\nclass Node { int item; Node next; }\nNode head, tail;\n"
    link = "if (head == null) head = n;\nelse tail.next = n;\ntail = n;"
    base += f"void add(int x) {{\nNode n = new Node();\nn.item = x;\n{link}\n}}\n}}\n"
    heir = "public class Chain extends Base {\nNode tail;\nint last() {\n"
    heir += "if (head == null) return -1;\nreturn tail.item;\n}\n}"
    faults = check(base + heir, "--class", "Chain", name="Chain.java")[1]["faults"]
    assert [each["source"] for each in faults] == ["Node tail;"]


@needs_jdk
def test_a_copy_in_the_other_order_is_put_down_to_its_add(judge):
    walk = "for (Node at = other.head; at != null; at = at.next) {\nadd(at.item);\n}"
    [found] = judge(java(ADD, "Chain() {}", f"Chain(Chain other) {{\n{walk}\n}}"))[1]["faults"]
    assert found["source"] == "add(at.item);"


def test_methods_that_are_indented_into_the_constructor_are_named(fault):
    start = "class LinkedList:\n    def __init__(self):\n        self.head = None\n"
    found = fault(f"{NODE}\n\n{start}        def push(self, x):\n            {PUSH[1]}\n")
    assert found["source"] == "def push(self, x):" and "inside __init__" in found["message"]


def test_a_sorted_ring_may_start_anywhere_but_must_go_round_in_order(check):
    first = (
        "if not self.head:\n    self.head = Node(x)\n    self.head.next = self.head\n    return\n"
    )
    walk = (
        "at = self.head\nwhile at.next is not self.head and at.next.data < x:\n    at = at.next\n"
    )
    link = "at.next = Node(x, at.next)\n"
    swap = "if x < at.data:\n    at.data, at.next.data = x, at.data"
    for ending, code in (("", 1), (swap, 0)):
        add = ("sorted_insert(x)", f"{first}{walk}{link}{ending}")
        assert check(linked("CircularList", add))[0] == code


def test_an_index_removal_that_takes_an_item_for_a_node_is_at_fault(fault):
    get = ("get(index)", "at = self.head\nfor _ in range(index):\n    at = at.next\nreturn at.data")
    front = "if index == 0:\n    self.head = self.head.next\n    return\n"
    cut = (
        "remove_at(index)",
        f"{front}before = self.get(index - 1)\nbefore.next = before.next.next",
    )
    message = fault(linked("List", APPEND, get, cut))["message"]
    assert "before is the item" in message and "With this line" not in message


def test_an_item_that_is_given_to_a_variable_is_named(fault):
    body = "at = self.head\nfor _ in range(index):\n    at = at.next\nat = x"
    found = fault(linked("List", APPEND, ("set(index, x)", body)))
    assert found["source"] == "at = x" and "not to its node" in found["message"]


def test_the_back_is_not_said_to_need_a_case_if_its_neighbour_crashes_too(check):
    front = f"{GUARD}if self.head.data == x:\n    self.head = self.head.next\n    return\n"
    walk = "at = self.head\nwhile at.next and at.next.data != x:\n    at = at.next\n"
    cut = "if at.next:\n    at.next = at.next.next\n    print(at.next.next.data)"
    report = check(linked("List", APPEND, ("remove(x)", f"{front}{walk}{cut}")))[1]
    assert faulty(report) == {"remove"} and "the back needs" not in str(report)


@needs_jdk
def test_a_new_node_with_no_constructor_gets_its_item_in_every_part(judge):
    source = java("void addFirst(Node n) { n.next = head; head = n; }")
    code, report = judge(
        source.replace("class Node { int item;", "static class Node { String name; int age;")
    )
    assert code == 0 and report["tested"] == ["addFirst"]


@needs_jdk
def test_a_text_that_walks_and_shows_nothing_is_at_fault(judge):
    walk = 'for (Node at = head; at != null; at = at.next) {\ntext += at.item;\n}\ntext = "--";'
    source = java(ADD, f'public String toString() {{\nString text = "";\n{walk}\nreturn text;\n}}')
    assert faulty(judge(source)[1]) == {"toString"}


def test_an_iterator_that_extends_its_list_is_no_structure(check):
    walker = "class Iterator(List):\n    def __init__(self, head=None):\n        self.head = head\n"
    report = check(f"{linked('List', APPEND)}\n\n{walker}")[1]
    assert report["name"] == "List"


def test_a_line_that_clears_a_variable_is_not_said_to_move_it_on(fault):
    walk = (
        "at = self.head\nwhile at:\n    if at.data == x:\n        at = None\n        return True\n"
    )
    found = fault(linked("List", APPEND, ("contains(x)", f"{walk}return False")))
    assert "No line in this loop moves at on." in found["message"]


def test_a_link_that_is_set_under_another_name_is_named_beside_the_missing_one(fault):
    walk = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\nnew = Node(x)\n"
    body = f"{FRONT}{walk}new.after = at.next\nat.next = new"
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert f"Line {found['line'] - 1} sets" in found["message"] and "after" in found["message"]


def test_a_reverse_that_takes_a_node_is_given_the_head(check):
    walk = "while at:\n    at.next, before, at = before, at, at.next\n"
    turn = f"before = None\n{walk}self.head = before"
    code, report = check(linked("List", APPEND, ("reverse(at)", turn)))
    assert code == 0 and "reverse" in report["tested"]


def test_a_name_that_only_ends_in_ring_is_no_ring(check):
    code, report = check(linked("OrderingList", APPEND))
    assert code == 0 and "ring is open" not in str(report)


@needs_jdk
def test_an_abstract_node_is_made_as_its_heir(judge):
    node = "abstract class Job {\nint id;\nJob next;\nJob(int id) { this.id = id; }\n}"
    heir = "class Print extends Job {\nPrint(int id) { super(id); }\n}"
    chain = "public class Chain {\nJob head;\nvoid addFirst(Job j) { j.next = head; head = j; }\n}"
    code, report = judge(f"{node}\n{heir}\n{chain}")
    assert code == 0 and report["tested"] == ["addFirst"]
