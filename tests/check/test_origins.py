"""Faults that show at one line, and start at another."""

from tests.check.parts import APPEND, AT_BACK, NODE, POP, PUSH, WALK, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk


def test_a_count_that_is_set_to_none(fault):
    pop = "if self.size == 1:\n    self.size = None\nelif self.size:\n"
    pop += "    self.head = self.head.next\nelse:\n    return\nself.size -= 1"
    stack = linked("Stack", ("push(x)", f"{PUSH[1]}\nself.size += 1"), ("pop()", pop))
    assert fault(having("self.size = 0", stack))["source"] == "self.size = None"


def test_a_field_in_place_of_a_nodes_link(fault):
    body = "made = Node(x)\nif self.head:\n    self.tail_next = made\nelse:\n    self.head = made\n"
    queue = linked("Queue", ("enqueue(x)", f"{body}self.tail = made"), ("dequeue()", POP[1]))
    assert fault(having("self.tail = None", queue))["source"] == "self.tail_next = made"


def test_a_walk_by_the_nodes_class(fault):
    body = "at = self.head\nfor _ in range(index):\n    at = Node.next\nreturn at.data"
    source = linked("List", APPEND, ("get(index)", body)).replace(
        "Node:\n", "Node:\n    next = None\n"
    )
    assert "`at = at.next`" in fault(source)["message"]


def test_a_counter_that_starts_at_minus_one_is_mended_to_plain_zero(fault):
    body = "count = -1\n" + WALK.format("count += 1") + "\nreturn count"
    assert "`count = 0`" in fault(linked("List", APPEND, ("size()", body)))["message"]


def test_a_mend_does_not_trade_one_end_for_the_other(fault):
    add = "made = Node(x)\nif self.size:\n    self.tail.next = made\nelse:\n    self.head = made\n"
    adder = "append(x)", f"{add}self.tail = made\nself.size += 1"
    clear = "clear()", "self.tail = None\nself.size = 0"
    source = linked("List", adder, clear, ("show()", WALK.format("print(node.data)")))
    found = fault(having("self.tail = None; self.size = 0", source))
    assert "never sets head" in found["message"] and "With" not in found["message"]


def test_one_error_at_several_lines_names_each(fault):
    peek, show = "return self.head and self.head.value", WALK.format("print(node.value)")
    found = fault(linked("Stack", PUSH, POP, ("peek()", peek), ("show()", show)))
    assert "The same error stops show (line" in found["message"]


def test_a_ring_that_is_never_closed_is_one_fault(fault):
    walk = (
        "at = self.head\nwhile at and at.next != self.head:\n    at = at.next\n    print(at.data)"
    )
    found = fault(linked("CircularList", APPEND, ("show()", walk), ("visit()", walk)))
    assert "the ring is open" in found["message"] and "visit" in found["message"]


def test_a_removal_that_drops_the_blank_node_that_an_adder_fills(fault):
    push = "if self.head.data is None:\n    self.head.data = x\nelse:\n    " + PUSH[1]
    pop = "if self.head and self.head.data:\n    self.head = self.head.next"
    source = linked("Stack", ("push(x)", push), ("pop()", pop))
    found = fault(source.replace("self.head = None", "self.head = Node(None)"))
    assert (
        found["method"] == "pop" and "in a new one, it points at a blank node" in found["message"]
    )


def test_a_caller_that_no_mend_of_its_callee_changes_has_a_fault_of_its_own(check):
    size = "size()", "count = 1\n" + WALK.format("count += 1") + "\nreturn count"
    peek = "peek()", "self.size()\nreturn self.head.data"
    faults = check(linked("Stack", PUSH, POP, size, peek))[1]["faults"]
    assert {each["method"] for each in faults} == {"size", "peek"}


def test_a_tail_that_is_read_only_just_after_it_is_set_may_be_stale(check):
    cut = "if self.head and self.head.next:\n    at = self.head\n    while at.next.next:\n"
    cut += "        at = at.next\n    self.tail = at\n    self.tail.next = None\n"
    cut += "else:\n    self.head = None"
    add = "append(x)", AT_BACK.replace("last.next = Node", "self.tail = last.next = Node")
    source = linked("List", add, ("add_first(x)", PUSH[1]), ("remove_last()", cut))
    code, report = check(having("self.tail = None", source))
    assert code == 0 and "No method counts on that field." in " ".join(report["notes"])


def test_a_queue_may_link_from_its_rear_and_walk_to_its_front(fault):
    source = f"""{NODE}
class Queue:
    def __init__(self):
        self.front = self.rear = None
    def enqueue(self, x):
        self.rear = Node(x, self.rear)
        self.front = self.front or self.rear
    def dequeue(self):
        at = self.rear
        while at and at.next is not self.front:
            at = at.next
        if at:
            at.next, self.front = None, at
"""
    assert fault(source)["method"] == "dequeue"


def test_a_ring_that_is_held_by_any_node_may_turn_when_that_goes(check):
    add = "if self.head:\n    self.head.next = Node(x, self.head.next)\nelse:\n"
    add += "    self.head = Node(x)\n    self.head.next = self.head"
    remove = """\
at = self.head
while at and at.next.data != key:
    at = at.next
    if at is self.head:
        return
if at and at.next is at:
    self.head = None
elif at:
    if at.next is self.head:
        self.head = self.head.next
    at.next = at.next.next"""
    code, report = check(linked("CircularList", ("add(x)", add), ("remove(key)", remove)))
    assert code == 0 and "remove" in report["tested"]


@needs_jdk
def test_a_test_that_compares_the_head_with_itself(fault):
    remove = """void remove(int x) {
        Node at = head;
        if (at == null) return;
        if (at.item == head.item) {
            head = at.next; size--; return;
        }
        while (at.next != null && at.next.item != x) at = at.next;
        if (at.next != null) { at.next = at.next.next; size--; }
    }"""
    assert "`if (at.item == x) {`" in fault(java(ADD, remove), name="Chain.java")["message"]


@needs_jdk
def test_a_mend_is_no_loop_that_never_runs(fault):
    first = """int getFirst() {
        if (head == null) return -1;
        Node at = head;
        while (size > 0 && at.next != null) {
            at = at.next;
        }
        return at.item;
    }"""
    source = java(ADD.replace("add", "addFirst"), first)
    assert "`while" not in fault(source, name="Chain.java")["message"]


@needs_jdk
def test_a_copy_is_not_read_through_a_faulty_iterator(fault):
    iterator = """public java.util.Iterator<Integer> iterator() {
        return new java.util.Iterator<Integer>() {
            public boolean hasNext() {
                return head == null && size > 0;
            }
            public Integer next() { return head.item; }
        };
    }"""
    copy = """public Chain clone() {
        Chain copy = new Chain();
        copy.fill(head);
        return copy;
    }
    private void fill(Node at) { if (at != null) { fill(at.next); add(at.item); } }"""
    source = java(ADD, iterator, copy, name="Chain implements Iterable<Integer>")
    found = fault(source, name="Chain.java")
    assert "hasNext says no while an item is left" in found["message"]
    assert "clone" not in found["message"]


def test_a_walk_that_starts_from_a_new_node(check):
    body = "at = Node(x)\nwhile at.next:\n    at = at.next\nat.next = Node(x)"
    [found] = check(linked("List", ("add_first(x)", PUSH[1]), ("append(x)", body)))[1]["faults"]
    assert found["source"] == "at = Node(x)" and "starts from a new node" in found["message"]


def test_a_first_node_that_no_field_is_given(fault):
    source = linked("CircularList", ("insert(x)", "made = Node(x)\nmade.next = made"))
    assert "no field is set to the new node" in fault(source)["message"]


def test_the_nodes_class_in_place_of_a_node(check):
    body = "before, at = self, self.head\nwhile at and at.data != key:\n    before = Node\n"
    body += "    at = at.next\nif at is self.head:\n    self.head = at and at.next\n"
    body += "elif at:\n    before.next = at.next"
    [found] = check(linked("List", APPEND, ("remove(key)", body)))[1]["faults"]
    assert "This stores the class Node itself" in found["message"]


def test_a_test_that_crashes_is_not_called_false(fault):
    body = "if not self.head:\n    return\nif self.head.value == key:\n    self.head = None"
    assert "is false" not in fault(linked("List", APPEND, ("remove(key)", body)))["message"]


def test_a_walk_round_a_ring_that_unlinks_its_own_goal(check):
    add = "made = Node(x, self.head)\nself.tail = self.tail or made\n"
    add += "self.head = self.tail.next = made"
    remove = "at = self.head\nwhile at != self.tail:\n    if at.next.data == key:\n"
    remove += "        at.next = at.next.next\n    at = at.next"
    source = linked("CircularList", ("add_first(x)", add), ("remove(key)", remove))
    said = [each["message"] for each in check(having("self.tail = None", source))[1]["faults"]]
    assert any("This unlinks the node at tail" in each for each in said)


def test_a_mend_does_not_open_a_ring_that_has_a_sentinel(fault):
    source = """
    class Node:
        def __init__(self, data):
            self.data, self.prev, self.next = data, None, None
    class DoublyList:
        def __init__(self):
            self.head = self.tail = Node(None)
        def append(self, x):
            made = Node(x)
            made.prev = self.tail
            made.next = self.head
            self.tail.next = made
            self.head.prev = self.head.prev or made
            self.tail = made
    """
    assert fault(source)["source"] != "made.next = self.head"


def test_the_names_of_two_items_say_which_is_the_new_one(fault):
    body = "at = self.head\nwhile at and at.data != after_data:\n    at = at.next\n"
    method = "insert_after(data, after_data)", f"{body}made = Node(data, at)"
    assert fault(linked("List", APPEND, method))["operations"][-1] == "insert_after(2, 1)"


def test_an_inverted_test_for_the_empty_case_in_spanish(check):
    asks = "esta_vacia()", "return self.head is None"
    peek = "peek()", "if self.esta_vacia():\n    return self.head.data"
    faults = check(linked("List", APPEND, asks, peek))[1]["faults"]
    assert faults and not any("Check for the empty" in each["message"] for each in faults)


def test_a_count_that_is_worked_out_and_not_stored(fault):
    methods = ("push(x)", f"{PUSH[1]}\nself.n + 1"), POP, ("size()", "return self.n")
    assert fault(having("self.n = 0", linked("Stack", *methods)))["source"] == "self.n + 1"


def test_a_helper_that_ends_with_a_bare_return(fault):
    helper = "if not at or not at.next:\n    return at\nfirst = self._turn(at.next)\n"
    helper += "at.next.next, at.next = at, None\nreturn"
    methods = ("reverse()", "self.head = self._turn(self.head)"), ("_turn(at)", helper)
    assert fault(linked("List", APPEND, *methods))["source"] == "return"


def test_a_new_node_that_is_never_given_its_item(fault):
    body = "print(x)\nmade = Node(None)\nmade.next = self.head\nself.head = made"
    assert fault(linked("List", ("add_first(x)", body)))["source"] == "made = Node(None)"


def test_a_parameter_that_is_kept_in_a_field_is_no_misspelt_head(check):
    body = "self.index = index\nat = self.head\nfor _ in range(index - 1):\n    at = at.next\n"
    source = linked("List", APPEND, ("delete(index)", f"{body}at.next = at.next and at.next.next"))
    [found] = check(source)[1]["faults"]
    assert "new field" not in found["message"] and "front needs" in found["message"]


def test_a_test_inside_a_walk_is_what_stops_it_at_the_wrong_node(check):
    body = "if index == 0:\n    self.head = self.head.next\n    return\nat, n = self.head, 0\n"
    body += "while at.next:\n    if n == index // 2:\n        at.next = at.next.next\n"
    body += "        return\n    at, n = at.next, n + 1"
    [found] = check(linked("List", APPEND, ("delete(index)", body)))[1]["faults"]
    assert found["source"] == "if n == index // 2:"


def test_a_tail_that_only_a_walk_backwards_mentions(fault):
    add = "made = Node(x, self.head)\nmade.prev = None\nif self.head:\n    self.head.prev = made\n"
    back = "at = self.tail\nwhile at:\n    print(at.data)\n    at = at.prev"
    source = linked(
        "DoublyList", ("add_first(x)", f"{add}self.head = made"), ("print_back()", back)
    )
    assert "add_first never sets tail" in fault(having("self.tail = None", source))["message"]


def test_a_mend_may_leave_out_one_of_three_tests(fault):
    body = AT_BACK.replace("is None:", "is None or self.head.next is None or x is None:")
    body = body.replace("self.head = Node(x)", PUSH[1])
    message = fault(linked("List", ("add_first(x)", PUSH[1]), ("add_last(x)", body)))["message"]
    assert "`if self.head is None or x is None:`" in message
