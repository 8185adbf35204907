"""Classes that could be read in two ways, and the evidence that decides."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_FRONT,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    faulty,
    having,
    linked,
    summary,
)

TURNED = """\
class Node:
    def __init__(self, data):
        self.data, self.next, self.prev = data, None, None

class Deque:
    def __init__(self):
        self.head = self.tail = None

    def add_first(self, x):
        node = Node(x)
        if self.head:
            self.head.next, node.prev = node, self.head
        self.head, self.tail = node, self.tail or node
"""
AT_THE_TAIL = """
    def add_last(self, x):
        node = Node(x)
        if self.tail:
            self.tail.prev, node.next = node, self.tail
        self.head, self.tail = self.head or node, node
"""
CLOSES_LATE = """\
node = Node(x)
if self.head:
    self.tail.next, node.next = node, self.head
self.head, self.tail = self.head or node, node"""
ROUND = """\
at = self.head
if at:
    print(at.data)
    at = at.next
while at != self.head:
    print(at.data)
    at = at.next"""


@pytest.mark.parametrize(("more", "code"), [(AT_THE_TAIL, 0), ("", 1)])
def test_next_may_run_towards_the_head_if_two_adders_agree(check, more, code):
    assert check(TURNED + more)[0] == code


def test_a_chain_is_a_ring_if_it_closes_and_a_loop_stops_at_its_head(fault):
    source = having(
        "self.tail = None", linked("List", ("append(x)", CLOSES_LATE), ("show()", ROUND))
    )
    found = fault(source)
    assert found["method"] == "append" and "the ring is open" in found["message"]


def test_an_adder_that_gets_its_items_right_shows_that_the_chain_was_read_rightly(check):
    add_last = "at = self.head\nwhile at and at.next:\n    at = at.next\n"
    add_last += "if at:\n    at.next = Node(x)\n    at.next.prev = at"
    methods = (
        ("add_first(x)", AT_FRONT),
        ("add_last(x)", add_last),
        ("show()", WALK.format("print(node.data)")),
    )
    source = linked("DoublyList", *methods).replace(
        "self.next = next", "self.next, self.prev = next, None"
    )
    assert faulty(check(source)[1]) == {"add_first", "add_last"}


def test_a_length_that_only_an_adder_reads_is_still_a_counter(check):
    add = f"if self.length >= 50:\n    return\n{AT_FRONT}\nself.length += 1"
    source = having("self.length = 0", linked("List", ("add(x)", add), ("pop()", OFF_FRONT)))
    assert summary(check(source)[1]) == [("size", "pop")]
    assert check(source.replace("length", "count"))[0] == 0  # it may number the nodes


def test_false_will_do_for_a_length_of_nothing(check):
    length = "if not self.head:\n    return False\ncount = 0\n" + WALK.format("count += 1")
    assert check(linked("List", APPEND, ("length()", f"{length}\nreturn count")))[0] == 0


def test_a_printer_may_be_named_for_each_nodes_neighbour(check):
    body = WALK.format("print(node.next and node.next.data)")
    assert check(linked("List", APPEND, ("print_next_values()", body)))[0] == 0
    assert check(linked("List", APPEND, ("print_the_values()", body)))[0] == 1


def test_a_removal_may_be_named_for_its_queue(check):
    take = ("remove_from_queue()", "self.head = self.head.next")
    clear = ("clear()", "while self.head:\n    self.remove_from_queue()")
    report = check(linked("Queue", ("add_to_queue(x)", APPEND[1]), take, clear))[1]
    assert summary(report) == [("empty", "remove_from_queue")]


def test_a_lazy_removal_is_left_alone(check):
    mark = "at = self.head\nfor _ in range(index):\n    at = at.next\nat.gone = True"
    code, report = check(linked("List", APPEND, ("lazy_remove(index)", mark)))
    assert (code, report["not_tested"]) == (0, ["lazy_remove"])


def test_a_rotation_that_loses_an_item_is_not_taken_for_a_removal(check):
    report = check(
        linked("List", APPEND, ("rotate()", "if self.head:\n    self.head = self.head.next"))
    )[1]
    assert faulty(report) == {"rotate"}


def test_the_usual_numbering_of_a_class_outweighs_one_index_that_is_turned_down(check):
    walk = "at = self.head\nfor _ in range(index{}):\n    at = at.next\n"
    get = ("get(index)", walk.format("") + "return at.data")
    put = ("set(index, x)", walk.format("") + "at.data = x")
    cut = "if index < 1:\n    raise IndexError\n" + walk.format(" - 1") + "at.next = at.next.next"
    report = check(linked("List", APPEND, get, put, ("remove_at(index)", cut)))[1]
    [found] = report["faults"]
    assert found["operations"][-1] == "remove_at(0)" and not report["notes"]


def test_a_tail_that_is_only_walked_with_is_no_end(check):
    body = """\
if not self.head:
    self.head = self.tail = Node(x)
    return
self.tail = self.head
while self.tail.next:
    self.tail = self.tail.next
self.tail.next = Node(x)"""
    code, report = check(having("self.tail = None", linked("List", ("append(x)", body))))
    assert code == 0 and report["notes"][0].endswith("No method counts on that field.")


def test_a_placeholder_that_the_first_item_replaces_is_no_sentinel(fault):
    push = "self.head = Node(x, self.head if self.size else None)\nself.size += 1"
    pop = f"if not self.size:\n    raise IndexError\nself.size -= 1\n{OFF_FRONT}"
    source = linked("Stack", ("push(x)", push), ("pop()", pop), ("peek()", "return self.head.data"))
    found = fault(source.replace("self.head = None\n", "self.head, self.size = Node(None), 0\n", 1))
    assert found["method"] == "peek"


@pytest.mark.parametrize("name", ["delete_specific_node", "delete_nodes_with_value"])
def test_these_names_promise_to_remove_an_item(check, name):
    body = "at = self.head\nwhile at and at.next:\n    if at.next.data == value:\n"
    body += "        at.next = at.next.next\n        return\n    at = at.next"
    assert faulty(check(linked("List", APPEND, (f"{name}(value)", body)))[1]) == {name}


def test_a_removal_may_be_given_the_node_before(check):
    body = "if prev_node.next:\n    prev_node.next = prev_node.next.next"
    code, report = check(linked("List", APPEND, ("delete(prev_node)", body)))
    assert code == 0 and "delete" in report["tested"]


def test_a_ring_that_sorts_its_items_is_given_them_in_every_order(check):
    body = """\
node = Node(x)
if not self.head:
    self.head = node.next = node
    return
last = self.head
while last.next is not self.head:
    last = last.next
if x > last.data or x < self.head.data:
    last.next, node.next = node, self.head
    self.head = node if x < self.head.data else self.head"""
    assert summary(check(linked("CircularList", ("insert(x)", body)))[1]) == [("lost", "insert")]


def test_a_printer_may_show_another_number_of_each_node(check):
    body = WALK.format("print(node.data, node.id)")
    source = linked("List", APPEND, ("show()", body))
    numbered = "self.next = next\n        self.id = 101 if data == 105 else 0"
    assert check(source.replace("self.next = next", numbered))[0] == 0


@pytest.mark.parametrize(
    ("name", "kind"), [("QueueBasedStack", "stack"), ("StackWithIterator", "stack")]
)
def test_a_longer_name_still_says_what_it_is(check, name, kind):
    report = check(linked(name, ("push(x)", AT_FRONT), ("pop()", OFF_FRONT)))[1]
    assert (report["name"], report["kind"]) == (name, kind)


def test_an_insert_that_never_links_its_node_in_is_at_fault_whatever_it_is_called(check):
    body = "node = Node(x)\nnode.next = node"
    report = check(linked("List", APPEND, ("insert_middle(x, pos)", body)))[1]
    assert faulty(report) == {"insert_middle"}


def test_a_tail_that_the_only_adder_sets_only_further_in_is_still_a_tail(check):
    insert = f"if index == 0:\n    {AT_FRONT}\n    return\nat = self.head\n"
    insert += "for _ in range(index - 1):\n    at = at.next\nat.next = Node(x, at.next)\n"
    insert += "if not at.next.next:\n    self.tail = at.next"
    last = ("is_last(node)", "return node is self.tail")
    source = having("self.tail = None", linked("List", ("insert(index, x)", insert), last))
    assert faulty(check(source)[1]) == {"insert"}


def test_an_exercise_is_checked_beside_a_plain_list(check):
    solution = "\n\nclass Solution:\n    def reverse(self, head):\n        head.next = None\n"
    report = check(linked("List", APPEND) + solution + "        return head\n")[1]
    assert faulty(report) == {"reverse"}


def test_a_default_capacity_may_be_small(check):
    push = "if self.size >= self.capacity:\n    raise OverflowError\n"
    push += f"self.size += 1\n{AT_FRONT}"
    source = linked(
        "Stack",
        ("push(x)", push),
        ("pop()", OFF_FRONT.replace("first, ", "self.size -= 1\nfirst, ")),
    )
    assert check(having("self.size, self.capacity = 0, 2", source))[0] == 0


def test_a_clear_may_take_a_list_that_it_never_uses(check):
    code, report = check(linked("List", APPEND, ("delete_list(unused)", "self.head = None")))
    assert code == 0 and "delete_list" in report["tested"]


def test_a_misspelt_enqueue_still_promises_the_back(check):
    report = check(linked("Line", ("EnQeue(x)", AT_FRONT), ("dequeue()", OFF_FRONT)))[1]
    assert (report["kind"], report["ok"]) == ("queue", False)


def test_beside_pop_first_a_faulty_pop_is_for_the_back(fault):
    idle = ("pop()", WALK.format("pass"))
    found = fault(linked("List", APPEND, ("pop_first()", OFF_FRONT), idle))
    assert found["method"] == "pop" and "never sets head" not in found["message"]


def test_a_bare_delete_that_only_sets_a_field_is_to_clear(fault):
    found = fault(linked("Stack", PUSH, POP, ("delete()", "self.top = None")))
    assert found["operations"] == ["push(1)", "delete()"]


def test_an_append_at_an_index_is_an_insert(check):
    name = "append_at_loc"
    report = check(linked("List", (f"{name}(x, index)", "self.head.next = Node(x)")))[1]
    assert [f"{name}(1, 0)"] in [each["operations"] for each in report["faults"]]


def test_a_helper_that_stops_one_short_does_not_number_the_places(check):
    before = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\nreturn at"
    removes = "at = self.walk_to(index)\nat.next = at.next.next"
    report = check(linked("List", APPEND, ("walk_to(index)", before), ("remove(index)", removes)))
    assert "front needs a case" in report[1]["faults"][0]["message"]


def test_a_stack_may_encode_a_new_least_item(check):
    encodes = "if self.head and x < self.min:\n    x, self.min = 2 * x - self.min, x\n"
    push = ("push(x)", f"{encodes}elif not self.head:\n    self.min = x\n{AT_FRONT}")
    assert check(having("self.min = None", linked("Stack", push, POP)))[0] == 0


def test_a_base_may_leave_adding_to_its_heir(check):
    base = linked("LinkedList", ("add(x)", "pass"), ("remove_first()", OFF_FRONT))
    heir = f"class FrontList(LinkedList):\n    def add(self, x):\n        {AT_FRONT}\n"
    code, report = check(f"{base}\n{heir}")
    assert (code, report["name"]) == (0, "FrontList")


@pytest.mark.parametrize(("comment", "code"), [("# Constraints: 1 <= N <= 50\n", 0), ("", 1)])
def test_a_set_problem_may_rule_out_an_empty_list(check, comment, code):
    walk = "slow = fast = self.head\nwhile fast and fast.next:\n"
    walk += "    slow, fast = slow.next, fast.next.next\nreturn slow.data"
    assert check(comment + linked("List", APPEND, ("find_middle()", walk)))[0] == code


def test_duplicates_may_be_removed_with_something(fault):
    idle = ("remove_duplicates_with_a_set()", WALK.format("pass"))
    assert fault(linked("List", APPEND, idle))["operations"][:2] == ["append(1)"] * 2


def test_an_inherited_copy_is_judged_though_it_is_of_the_base(check):
    copies = "new = List()\n" + WALK.format("new.prepend(node.data)") + "\nreturn new"
    source = linked("List", ("prepend(x)", AT_FRONT), ("copy()", copies))
    report = check(f"{source}\n\nclass LongList(List):\n    pass\n", "--class", "LongList")[1]
    assert summary(report) == [("answer", "copy")]


def test_a_lone_link_that_is_misspelt_is_no_second_link(fault):
    add = "new = Node(x)\nif self.head:\n    self.last.prev = new\nelse:\n    self.head = new\n"
    methods = (
        ("enqueue(x)", f"{add}self.last = new"),
        ("dequeue()", OFF_FRONT.replace("next", "prev")),
    )
    source = having("self.last = None", linked("Queue", *methods))
    assert fault(source.replace("self.next = next", "self.pre = None"))["method"] == "dequeue"


def test_methods_with_a_head_in_place_of_self_are_functions(check):
    source = linked("Stack").split("class Stack")[0] + "class Stack:\n"
    source += "    def push(head, x):\n        return Node(x, head)\n"
    source += "    def pop(head):\n        at = head\n        return at and at.next\n"
    code, report = check(source)
    assert (code, report["tested"]) == (0, ["push", "pop"])
