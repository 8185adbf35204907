"""Code that is easily taken for something else: by the check, or by its author."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    NODE,
    POP,
    PUSH,
    WALK,
    WALK_TO,
    faulty,
    having,
    linked,
)
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

FRONT = "if index == 0:\n    self.head = Node(x, self.head)\n    return\n"
LINK = "at.next = Node(x, at.next)"
TWO_WAY = "class Node:\n    def __init__(self, data, next=None):\n        self.data = data\n"
TWO_WAY += "        self.next, self.prev = next, None\n"


def test_an_iterators_nodes_are_not_compared_with_anything(check):
    step = "if not self.at:\n    raise StopIteration\n"
    step += "node, self.at = self.at, self.at.next\nreturn node"
    start = ("__iter__()", "self.at = self.head\nreturn self")
    equal = f"{NODE}\n    def __eq__(self, other):\n        return self.data == other.data\n"
    code, report = check(linked("List", APPEND, start, ("__next__()", step)).replace(NODE, equal))
    assert code == 0 and "__iter__" in report["tested"]


def test_a_decorator_that_takes_any_arguments_does_not_hide_the_methods_own(check):
    logged = "def logged(method):\n    def inner(*given):\n        return method(*given)\n"
    source = linked("List", APPEND, ("get(index)", f"{WALK_TO.format('index')}return at.data"))
    source = source.replace("    def get", "    @logged\n    def get")
    code, report = check(f"{logged}    return inner\n\n\n{source}")
    assert code == 0 and "get" in report["tested"]


@pytest.mark.parametrize(("steps", "found"), [("index - 1", set()), ("index - 2", {"insert_mid"})])
def test_an_insert_with_a_case_for_the_front_is_not_only_for_the_middle(check, steps, found):
    insert = ("insert_mid(x, index)", FRONT + WALK_TO.format(steps) + LINK)
    assert faulty(check(linked("List", APPEND, insert))[1]) == found


@pytest.mark.parametrize(
    ("others", "found"), [((), {"insert"}), ((("prepend(x)", AT_FRONT),), set())]
)
def test_an_insert_may_turn_the_front_down_only_if_another_method_has_it(check, others, found):
    body = f"if index < 1:\n    return print('No')\n{WALK_TO.format('index - 1')}{LINK}"
    assert faulty(check(linked("List", APPEND, *others, ("insert(index, x)", body)))[1]) == found


def test_a_second_adder_may_say_that_the_list_is_empty(check):
    body = f"if not self.head:\n    return print('The list is empty')\n{AT_BACK}"
    assert check(linked("List", ("prepend(x)", AT_FRONT), ("append(x)", body)))[0] == 0


@pytest.mark.parametrize(("first", "found"), [("", {"show"}), ("'Top:', ", set())])
def test_a_printer_may_give_its_first_item_twice_only_as_a_heading(check, first, found):
    start = f"if self.head:\n    print({first}self.head.data, end=', ')\n"
    show = ("show()", start + WALK.format("print(node.data, end=', ')"))
    assert faulty(check(linked("List", APPEND, show))[1]) == found


def test_a_printer_may_take_the_number_of_items_to_show(check):
    body = (
        "at = self.head\nwhile at and most:\n    print(at.data)\n    at, most = at.next, most - 1"
    )
    assert check(linked("List", APPEND, ("display(most=1)", body)))[0] == 0


def test_a_position_that_is_written_in_may_be_out_of_range(check):
    body = f"if not self.head:\n    return\n{WALK_TO.format(3)}at.next = None"
    assert check(linked("List", APPEND, ("cut_at_pos()", body)))[0] == 0


def test_a_search_of_a_ring_is_not_tried_on_a_plain_chain(check):
    body = "at = self.head\nwhile at.data != x and at.next is not self.head:\n    at = at.next\n"
    code, report = check(linked("List", APPEND, ("find_circular(x)", f"{body}return at.data == x")))
    assert code == 0 and "Meant for a ring, which this is not: find_circular." in report["notes"]


def test_a_method_that_opens_a_file_is_not_called(check):
    report = check(linked("List", APPEND, ("write_to_file()", "open('out', 'w').close()")))[1]
    assert report["notes"] == [
        "Not called, since wardemo does not know what to expect of them: write_to_file."
    ]


def test_a_counter_that_nothing_reads_may_be_forgotten_and_then_go_below_zero(check):
    pop = ("pop()", "self.size -= 1\nself.head = self.head and self.head.next")
    push = ("push(x)", f"if self.head:\n    self.size += 1\n{AT_FRONT}")
    assert check(having("self.size = 0", linked("Stack", push, pop)))[0] == 0


def test_a_node_is_given_where_its_annotation_says_so(check):
    report = check(linked("Stack", ("push(top: Node)", "self.head = top"), POP))[1]
    assert report["faults"][0]["operations"][0] == "push(a new node 1)"


def test_a_move_must_keep_its_item(fault):
    body = "if self.head and self.head.data == key:\n    self.head = self.head.next"
    assert fault(linked("List", APPEND, ("move_away(key)", body)))["kind"] == "lost"


UNCALLED = f"if index == 0:\n    return self.push\n{WALK_TO.format('index - 1')}{LINK}"
FROM_ONE = "at = self.head\nn = 1\nwhile at and at.next:\n    n += 1\n    at = at.next\nreturn n"
IN_ONE_BRANCH = """\
at = self.head
if index == 0:
    print("the front")
else:
    for _ in range(index):
        at = at.next
    return at.data"""
NOT_ZERO = (
    f"if index == 0 or not self.head:\n    return None\n{WALK_TO.format('index')}return at.data"
)


@pytest.mark.parametrize(
    ("signature", "body", "source", "words"),
    [
        ("insert(index, x)", UNCALLED, "return self.push", "() is missing"),
        ("size()", FROM_ONE, "n = 1", "With no items"),
        ("get(index)", IN_ONE_BRANCH, "return at.data", "indented less"),
        ("get(index)", NOT_ZERO, "if index == 0 or not self.head:", "wrongly leads to"),
    ],
)
def test_the_line_to_blame(fault, signature, body, source, words):
    found = fault(linked("List", PUSH, (signature, body)))
    assert found["source"] == source and words in found["message"]


def test_a_head_that_starts_as_the_nodes_class_is_one_fault(fault):
    source = linked("List", APPEND, ("show()", WALK.format("print(node.data)")))
    assert fault(source.replace("head = None", "head = Node", 1))["source"] == "self.head = Node"


def test_a_recursion_that_forgets_to_return_its_node(fault):
    step = "if not at or at.data == x:\n    return at and at.next\nat.next = self._cut(at.next, x)"
    remove = ("remove(x)", "self.head = self._cut(self.head, x)")
    found = fault(linked("List", APPEND, remove, ("_cut(at, x)", step)))
    assert "After this line, it returns nothing" in found["message"]


def test_a_link_back_that_goes_to_the_next_node(check):
    append = AT_BACK + "\nlast.next.prev = last"
    prepend = "new = Node(x, self.head)\nif self.head:\n"
    # Twice, so that no one change mends it.
    prepend += "    (self.head.next or self.head).prev = new\n" * 2 + "self.head = new"
    source = linked("List", ("append(x)", append), ("prepend(x)", prepend)).replace(NODE, TWO_WAY)
    [found] = check(source)[1]["faults"]
    assert found["source"].endswith(".prev = new") and "This writes to node" in found["message"]


@needs_jdk
def test_an_interface_may_state_the_precondition(judge):
    pile = "interface Pile {\n// Requires: not empty.\nint getFirst();\nint getLast();\n}\n"
    first = "public int getFirst() { return head.item; }"
    last = (
        "public int getLast() { Node n = head; while (n.next != null) n = n.next; return n.item; }"
    )
    assert faulty(judge(pile + java(ADD, first, last, name="Chain implements Pile"))[1]) == {
        "getLast"
    }


@needs_jdk
def test_a_stub_does_not_break_a_method_that_reads_its_namesake_field(judge):
    stub, clear = (
        "int size() { return 0; }",
        "void clear() { if (size > 1) head = null; size = 0; }",
    )
    user = "class User { Chain own; int size() { return own.size(); } }"
    assert faulty(judge(java(ADD, stub, clear) + user)[1]) == {"size", "clear"}


@needs_jdk
def test_links_of_one_letter_are_read_the_right_way_round(judge):
    source = """public class Chain {
        class Node { int item; Node p, n; }
        Node ring = new Node();
        Chain() { ring.p = ring; ring.n = ring; }
        void addFirst(int x) {
            Node it = new Node(); it.item = x; it.p = ring; it.n = ring.n;
            ring.n.p = it; ring.n = it;
        }
        java.util.List<Integer> toList() {
            java.util.List<Integer> all = new java.util.ArrayList<>();
            for (Node at = ring.n; at != ring; at = at.n) all.add(at.item);
            return all;
        }
    }"""
    assert judge(source)[0] == 0


@needs_jdk
def test_a_nodes_constructor_that_crosses_its_links(judge):
    source = """public class Chain {
        class Node {
            int item; Node next, prev;
            Node(int x, Node p, Node n) {
                item = x;
                next = p;
                prev = n;
            }
        }
        Node head;
        void addFirst(int x) {
            Node made = new Node(x, null, head);
            if (head != null) head.prev = made;
            head = made;
        }
    }"""
    assert [each["source"] for each in judge(source)[1]["faults"]] == ["next = p;"]


@needs_jdk
def test_a_search_whose_node_is_compared_with_the_item(judge):
    find = "private Node seek(T x) { Node n = head;\n"
    find += "while (n != null && n.item != x) n = n.next;\nreturn n; }"
    asks = "boolean contains(T x) {\nreturn seek(x) == x;\n}"
    report = judge(java(ADD.replace("int x", "T x"), find, asks, name="Chain<T>", item="T"))[1]
    assert "the node that seek returns" in report["faults"][0]["message"]


def test_a_faulty_adder_may_be_called_by_a_method_with_no_arguments(check):
    append = ("append(x)", f"if self.head and self.head.next:\n    return\n{AT_BACK}")
    last = ("remove_first()", "if self.head:\n    self.append(None)")
    assert faulty(check(linked("List", PUSH, append, last))[1]) >= {"append"}


def test_a_removal_that_counts_one_and_drops_all_has_lost_items(fault):
    push = ("push(x)", f"self.size += 1\n{AT_FRONT}")
    body = "if self.head:\n    first = self.head\n    self.head = None\n"
    take = ("remove_person()", f"{body}    self.size -= 1\n    return first")
    found = fault(
        having("self.size = 0", linked("List", push, take, ("count()", "return self.size")))
    )
    assert (found["kind"], found["source"]) == ("lost", "self.head = None")


def test_an_adder_is_not_blamed_again_for_the_end_that_its_helper_leaves(check):
    body = "if not self.head:\n    return self.prepend(x)\n"
    body += "self.tail.next = Node(x)\nself.tail = self.tail.next"
    source = linked("List", ("prepend(x)", AT_FRONT), ("append(x)", body))
    assert faulty(check(having("self.tail = None", source))[1]) == {"prepend"}


def test_an_insert_that_is_one_place_late_does_not_count_from_one(check):
    take = "if index == 1:\n    self.head = self.head.next\n    return\n"
    take += f"{WALK_TO.format('index - 2')}at.next = at.next.next"
    insert = ("insert(index, x)", WALK_TO.format("index") + LINK)
    notes = check(linked("List", APPEND, insert, ("remove_at(index)", take)))[1]["notes"]
    assert notes == ["remove_at counts positions from 1."]


@needs_jdk
def test_a_size_that_counts_as_it_answers_is_one_fault(judge):
    size, empty = "int size() {\nreturn size++;\n}", "boolean isEmpty() { return size() == 0; }"
    [found] = judge(java(ADD, size, empty))[1]["faults"]
    assert "changes size each time that it is read" in found["message"]


@needs_jdk
def test_a_private_adder_is_used_where_only_a_menu_calls_it(judge):
    adder = ADD.replace("void add", "private void addFirst")
    fill = "void demo() { addFirst(7); } void twice(String s) { addFirst(s.length()); }"
    code, report = judge(java(adder, fill, "int size() { return size; }"))
    assert code == 0 and "size" in report["tested"]


def test_a_method_of_no_known_meaning_is_given_items_out_of_order(fault):
    append = "new = Node(x)\nif self.tail:\n    self.tail.next = new\n"
    append += "self.head, self.tail = self.head or new, new"
    body = "a = self.head\nb = a and a.next\nif b and a.data > b.data:\n"
    body += "    a.next, b.next, self.head = b.next, a, b"
    source = having("self.tail = None", linked("List", ("append(x)", append), ("tidy()", body)))
    assert fault(source)["operations"] == ["append(2)", "append(1)", "tidy()"]


def test_a_branch_with_only_pass_is_not_written(fault):
    body = "if not (self.head and self.head.next):\n    self.head = None\nelse:\n    pass"
    assert fault(linked("List", APPEND, ("remove_last()", body)))["source"] == "pass"


def test_a_node_object_is_a_node(check):
    body = WALK.format("if node == node_object:\n        node.next = Node(x)")
    [found] = check(linked("List", APPEND, ("insert_after(node_object, x)", body)))[1]["faults"]
    assert found["operations"][-1] == "insert_after(node 1, 3)"


@needs_jdk
def test_an_array_is_shown_with_its_nulls_and_put_down_to_the_loop(judge):
    copy = "Object[] toArray() {\nObject[] all = new Object[size];\n"
    copy += "for (Node n = head; n != null; n = n.next)\nall[0] = n.item;\nreturn all;\n}"
    [found] = judge(java(ADD, copy))[1]["faults"]
    assert "returns [1, null]" in found["message"] and found["source"].startswith("for")


@needs_jdk
def test_a_package_that_the_jvm_forbids_is_named_as_the_reason(judge):
    code, message = judge(f"package java.mine;\n{java(ADD)}")
    assert code == 2 and "must not start with java" in message


def test_a_class_called_test_may_be_a_list(check):
    assert check(linked("Test", APPEND))[1]["tested"] == ["append"]


def test_a_queues_pop_must_not_give_the_new_front(fault):
    pop = ("pop()", "if self.head:\n    self.head = self.head.next\n    return self.head")
    assert fault(linked("Queue", APPEND, pop))["kind"] == "answer"


def test_an_item_that_is_compared_with_none_tells_no_twins_apart(fault):
    body = "at = self.head\nif at and at.data != None:\n"
    body += "    self.head = None if at.next and at.next.data in [at.data] else at.next"
    assert fault(linked("List", APPEND, ("remove_first()", body)))["source"].startswith("self.head")


def test_a_link_that_starts_as_the_item_and_is_then_set_is_not_blamed(fault):
    push = "new = Node(x)\nnew.next = self.head and self.head.next\nself.head = new"
    source = linked("Stack", ("push(x)", push), POP).replace("self.next = next", "self.next = data")
    assert fault(source)["source"].startswith("new.next")


def test_a_helper_named_reset_is_no_setter(fault):
    take = ("remove_first()", "if self.head:\n    self._reset(self.head)")
    found = fault(
        linked("List", APPEND, take, ("_reset(at)", "at.next = at.next and at\nprint(1)"))
    )
    assert found["source"] == "at.next = at.next and at"


def test_a_printer_that_walks_with_the_head_is_not_taken_to_clear(fault):
    push = ("push(x)", f"self.size += 1\n{AT_FRONT}")
    walk = "while self.head:\n    print(self.head.data)\n    self.head = self.head.next"
    source = linked("List", push, ("list_data()", walk), ("count()", "return self.size"))
    assert fault(having("self.size = 0", source))["kind"] == "lost"
