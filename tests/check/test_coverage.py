"""Methods and classes that are tested though they are oddly made, and habits beside them."""

import pytest

from tests.check.parts import (
    APPEND,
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
from wardemo.specs.names import spelling

BOXED = "class {}:\n    def __init__(self):\n        self.all = []\n\n"
BOXED += "    def {}(self, x):\n        self.all.append(x)\n\n"
BOXED += "    def {}(self):\n        return self.all.pop()\n\n\n"
COUNTS = ("push(x)", f"self.size += 1\n{AT_FRONT}")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("pesquisa", "find"),
        ("insertarAlinicio", "insertatfirst"),
        ("extractLast", "removelast"),
        ("getTamanio", "getsize"),
        ("isPrime", "isprime"),
        ("vacia", "empty"),
    ],
)
def test_names_are_read_in_any_form_of_their_verbs(name, meant):
    assert spelling(name) == meant


def test_a_method_with_private_fields_is_no_helper_for_being_called(check):
    drain = ("drain()", "while self.head:\n    self.pop()")
    source = linked("Stack", PUSH, ("pop()", "self.head = None"), drain)
    assert "pop" in faulty(check(source.replace("self.head", "self.__top"))[1])


def test_a_clear_answers_for_the_size_though_another_method_calls_it(check):
    methods = [COUNTS, ("__len__()", "return self.size"), ("clear()", "self.head = None")]
    source = linked("List", *methods, ("restart(x)", "self.clear()\nself.size = 0"))
    assert faulty(check(having("self.size = 0", source))[1]) == {"clear"}


def test_an_only_adder_of_no_known_name_is_still_one(fault):
    source = linked("List", ("stow(x)", "node = Node(x)\nnode.next = self.rest\nself.head = node"))
    assert fault(source)["method"] == "stow"


def test_a_queues_remove_may_not_take_every_item(fault):
    found = fault(linked("Queue", APPEND, ("remove()", "self.head = None")))
    assert found["kind"] == "lost"


def test_a_queue_may_be_left_by_a_removal_at_any_place(check):
    body = "if not index:\n    self.head = self.head.next\n    return\n"
    body += f"{WALK_TO.format('index - 1')}at.next = at.next.next"
    assert check(linked("Queue", APPEND, ("serve_customer(index)", body)))[0] == 0


def test_a_peek_at_the_end_that_is_wrongly_taken_is_no_second_fault(fault):
    peek = ("peek()", "return self.head and self.head.data")
    found = fault(linked("Queue", ("enqueue(x)", AT_FRONT), ("dequeue()", POP[1]), peek))
    assert "The same fault breaks peek too." in found["message"]


def test_a_constructor_that_indexes_its_argument_is_given_a_list(check):
    count = ("size()", f"n = 0\n{WALK.format('n += 1')}\nreturn n")
    source = linked("List", PUSH, count).replace("__init__(self)", "__init__(self, a)")
    fills = (
        "self.head = Node(a[0])\n        for n in range(1, len(a)):\n            self.push(a[n])"
    )
    code, report = check(source.replace("self.head = None", fills))
    assert code == 0 and "size" in report["tested"]


def test_a_linked_class_is_checked_though_an_array_takes_its_name(fault):
    source = linked("Stack", PUSH, ("pop()", "self.head = None"))
    assert fault(f"{source}\n\n{BOXED.format('Stack', 'push', 'pop')}")["kind"] == "lost"


def test_arrays_that_share_a_file_are_let_off_together(check):
    arrays = BOXED.format("Stack", "push", "pop") + BOXED.format("Queue", "enqueue", "dequeue")
    assert check(arrays + linked("LinkedStack", PUSH, POP))[0] == 0


def test_a_queue_may_be_handed_its_stack(check):
    queue = "class Queue:\n    def __init__(self, stack1):\n        self.cards = stack1\n\n"
    queue += "    def enqueue(self, x):\n        self.cards.push(x)\n\n"
    queue += "    def dequeue(self):\n        return self.cards.pop()\n"
    assert faulty(check(f"{linked('Stack', PUSH, POP)}\n\n{queue}")[1]) == {"dequeue"}


def test_a_search_may_answer_with_its_nodes_id(check):
    body = WALK.format("if node.data == x:\n        return id(node)")
    assert check(linked("List", APPEND, ("find(x)", body)))[0] == 0


def test_a_cursor_is_known_by_the_method_that_puts_it_at_the_head(check):
    insert = "if self.mark:\n    self.mark.next = Node(x, self.mark.next)\n"
    insert += "elif not self.head:\n    self.append(x)"
    source = linked("List", APPEND, ("rewind()", "self.mark = self.head"), ("insert(x)", insert))
    assert check(having("self.mark = None", source))[0] == 0


def test_a_typed_position_counts_from_its_case_for_the_front(check):
    body = "pos = int(input())\nif pos == 1:\n    return lost.pop()\n"
    body += f"{WALK_TO.format('pos - 1')}at.next = at.next.next"
    report = check(linked("List", APPEND, ("delete_pos()", body)))[1]
    assert "delete_pos counts positions from 1." in report["notes"]


def test_a_removal_that_goes_by_values_is_not_taken_for_one_at_an_end(fault):
    body = "at = self.head\nif not at:\n    return\nwhile at.data < at.next.data:\n"
    body += "    at = at.next\nwhile at.next:\n    if at.data < at.next.data:\n"
    body += "        at.next = at.next.next\n    else:\n        at = at.next"
    assert fault(linked("List", PUSH, ("remove_greater()", body)))["kind"] == "crash"


def test_functions_are_checked_beside_a_class_with_no_fields(check):
    source = f"{NODE}\n\nclass Solution:\n    def answer(self):\n        return 42\n\n\n"
    source += "def push(head, x):\n    return Node(x, head)\n\n\n"
    assert faulty(check(f"{source}def pop(head):\n    return head.next\n")[1]) == {"pop"}


def test_a_function_may_call_its_first_node_the_list(check):
    code, report = check(
        f"{NODE}\n\ndef add(lst, x):\n    node = Node(x)\n    node.next = lst\n    return node\n"
    )
    assert code == 0 and report["tested"] == ["add"]


@pytest.mark.parametrize("end", ["tail", "last"])
def test_functions_that_pass_both_ends_are_refused(check, end):
    source = f"{NODE}\n\ndef push(head, {end}, x):\n    node = Node(x, head)\n"
    code, message = check(f"{source}    return node, {end} or node\n")
    assert code == 2 and "A tail cannot be passed." in message


def test_a_generator_that_compares_nodes_by_value_is_told_so(fault):
    walk = "node = self.head\nwhile node:\n    yield node.data\n"
    walk += "    if node.next and node == node.next:\n"
    source = linked("List", APPEND, ("__iter__()", f"{walk}        break\n    node = node.next"))
    equal = "\n    def __eq__(self, other):\n        return self.data == other.data\n"
    found = fault(source.replace(NODE, NODE + equal))
    assert found["source"] == "if node.next and node == node.next:"
    assert found["message"].startswith("A walk with __iter__() gives [1], but should give [1, 1].")


def test_a_call_of_no_known_meaning_is_not_told_what_the_size_should_be(fault):
    source = linked(
        "List",
        COUNTS,
        ("__len__()", "return self.size"),
        ("tidy()", "self.size = 7\nprint(self.head)"),
    )
    assert (
        "size is 7, but the chain has 0 nodes." in fault(having("self.size = 0", source))["message"]
    )


@needs_jdk
@pytest.mark.parametrize(
    "member",
    [
        "Object listIterator() { throw new UnsupportedOperationException(); }",
        "void updateDistance(int i, int distance) { }",
        "void inicializar() { head = null; }",
        "Node remove(Node at) { return at.next.next == null ? at.next = null : remove(at.next); }",
    ],
)
def test_these_java_methods_promise_nothing(judge, member):
    assert judge(java(ADD, "int size() { return size; }", member))[0] == 0


@needs_jdk
def test_a_number_that_stands_for_a_char_is_its_code(judge):
    after = """void insertAfter(int key, char x) {
        for (Node at = head; at != null; at = at.next) {
            if (at.item != key) continue;
            Node n = new Node(); n.item = x; n.next = at.next; at.next = n; return;
        }
    }"""
    code, report = judge(java(ADD.replace("int x", "char x"), after, item="char"))
    assert code == 0 and "insertAfter" in report["tested"]


@needs_jdk
def test_a_record_is_not_sought_by_a_number_that_it_gives_itself(judge):
    ticket = "static class Ticket { static int made; int id = ++made; Ticket(String name) { } }"
    find = """Ticket find(int id) {
        for (Node at = head; at != null; at = at.next) if (at.item.id == id) return at.item;
        return null;
    }"""
    assert judge(java(ticket, ADD.replace("int x", "Ticket x"), find, item="Ticket"))[0] == 0


@needs_jdk
def test_an_adder_of_several_parts_is_held_to_its_name_beside_its_like(judge):
    def adder(name, link):
        made = "Node n = new Node(); n.item = id; n.name = name;"
        return f"void {name}(int id, String name) {{ {made} {link} }}"

    last = "if (head == null) { head = n; return; } Node at = head; "
    last += "while (at.next != null) at = at.next; at.next = n;"
    caller = 'void restart() { addFirst(0, ""); }'
    source = java(adder("addLast", last), adder("addFirst", "head = n;"), caller)
    assert "addFirst" in faulty(judge(source.replace("Node next;", "String name; Node next;"))[1])


@needs_jdk
def test_an_array_that_is_too_short_is_one_fault(fault):
    body = """int[] toArray() {
        int[] all = new int[size - 1]; int n = 0;
        for (Node at = head; at != null; at = at.next) all[++n] = at.item;
        return all;
    }"""
    assert "toArray" in fault(java(ADD, body), name="Chain.java")["message"]


@needs_jdk
def test_a_clone_that_only_calls_the_copy_constructor_shares_its_fault(fault):
    copy = """Chain() { }
    Chain(Chain other) {
        Node last = null;
        for (Node at = other.head; at != null; at = at.next) {
            Node n = new Node(); n.item = at.item;
            if (last == null) head = n; else last.next = n;
            last = n;
        }
    }"""
    clone = "public Chain clone() {\nreturn new Chain(this);\n}"
    found = fault(java(ADD, "int size() { return size; }", copy, clone), name="Chain.java")
    assert "The same fault breaks clone too." in found["message"]


def test_a_list_may_be_named_for_its_cursor(check):
    code, report = check(linked("ListIterator", APPEND))
    assert code == 0 and report["tested"] == ["append"]


def test_a_list_that_extends_its_node_does_not_answer_for_its_getters(check):
    source = linked("List", APPEND).replace("class List:", "class List(Node):")
    getter = "\n    def item(self):\n        return self.data\n"
    assert check(source.replace(NODE, NODE + getter))[0] == 0


def test_a_constructors_only_argument_may_be_the_head_under_any_name(check):
    source = linked("List", APPEND).replace("__init__(self)", "__init__(self, val)")
    code, report = check(source.replace("self.head = None", "self.head = val"))
    assert code == 0 and report["tested"] == ["append"]


def test_a_constructor_that_is_given_a_node_is_told_that_there_is_one(check):
    body = "self.last.next = Node(x)\nself.last = self.last.next\nself.length += 1"
    source = linked("List", ("append(x)", body), ("__len__()", "return self.length"))
    source = source.replace("__init__(self)", "__init__(self, head=None, length=0)")
    fields = "self.head = self.last = head; self.length = length"
    code, report = check(source.replace("self.head = None", fields))
    assert code == 0 and "__len__" in report["tested"]


@needs_jdk
def test_a_sort_of_records_may_go_by_a_part_that_is_the_same_in_all(judge):
    driver = "static class Driver { int id, points; Driver(int id) { this.id = id; } }"
    sort = """void sortDescending() {
        for (Node a = head; a != null; a = a.next) for (Node b = a.next; b != null; b = b.next)
            if (a.item.points < b.item.points) { Driver d = a.item; a.item = b.item; b.item = d; }
    }"""
    assert judge(java(driver, ADD.replace("int x", "Driver x"), sort, item="Driver"))[0] == 0


@needs_jdk
def test_a_wrong_format_for_an_item_of_a_declared_type_is_a_fault(judge):
    show = """void print() {
        for (Node at = head; at != null; at = at.next) System.out.print(at.item + " ");
        if (head == null) System.out.printf("%d", "none");
    }"""
    assert faulty(judge(java(ADD, show))[1]) == {"print"}
