"""What a name, a parameter or a stub holds a method to, and what it does not."""

import pytest

from tests.check.parts import APPEND, AT_FRONT, NODE, POP, PUSH, WALK, faulty, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

BEFORE = "before = self.head\nfor _ in range(index - 1):\n    before = before.next\n"
SIZE = ("size()", f"count = 0\n{WALK.format('count += 1')}\nreturn count")


def test_a_failure_that_is_only_a_stubs_is_told_with_the_stub(fault):
    text = ("__str__()", "return ' '.join(map(str, self))")
    found = fault(linked("List", APPEND, ("__iter__()", "pass"), text))
    assert found["message"] == "__iter__ is not written yet. The same fault breaks __str__ too."


def test_a_method_that_calls_a_stub_is_not_blamed_for_it(fault):
    last = (
        "at = self.head\nfor _ in range(self.size() - 1):\n    at = at.next\nreturn at and at.data"
    )
    found = fault(linked("List", APPEND, ("size()", "return 0"), ("get_last()", last)))
    assert found["message"] == "size is not written yet. The same fault breaks get_last too."


def test_a_stack_may_switch_off_any_method_of_its_list_but_its_own(check):
    base = linked(
        "List", PUSH, POP, SIZE, ("contains(x)", WALK.format("if node.data == x: return True"))
    )
    heir = "\nclass Stack(List):\n    def {}:\n        raise NotImplementedError\n"
    assert check(base + heir.format("contains(self, x)"))[0] == 0
    assert faulty(check(base + heir.format("pop(self)"))[1]) == {"pop"}


@pytest.mark.parametrize(
    ("said", "code"), [("Use remove_first", 0), ("Choose the other operation", 0), ("Bad index", 1)]
)
def test_a_method_may_send_its_caller_to_another_for_the_front(check, said, code):
    body = f"if index == 0:\n    return print({said!r})\n{BEFORE}before.next = before.next.next"
    first = ("remove_first()", POP[1])
    assert check(linked("List", APPEND, first, ("remove_at(index)", body)))[0] == code


def test_an_insert_whose_range_starts_at_zero_is_held_to_zero(fault):
    body = """\
if index < 0 or index > self.size():
    return print('out of range')
if index == 0:
    self.head = Node(x, self.head)
    return
before = lead = Node(None, self.head)
for _ in range(index - 1):
    before = before.next
before.next = Node(x, before.next)
self.head = lead.next"""
    found = fault(linked("List", APPEND, SIZE, ("insert(index, x)", body)))
    assert "`for _ in range(index):`" in found["message"]


@pytest.mark.parametrize(("result", "code"), [("None", 0), ("first and first.data", 1)])
def test_a_bare_remove_may_clear_unless_it_hands_back_one_item(check, result, code):
    body = f"first, self.head = self.head, None\nreturn {result}"
    assert check(linked("List", APPEND, ("remove()", body)))[0] == code


def test_a_plural_name_does_not_promise_to_remove_one_node(check):
    body = "while head and head.next:\n            head = head.next\n        return head"
    source = f"{NODE}\nclass Solution:\n    def removeNodes(self, head):\n        {body}\n"
    code, report = check(source)
    assert code == 0 and report["tested"] == ["removeNodes"]


def test_a_method_that_turns_down_the_type_that_it_is_given_is_not_tested(check):
    valid = ("_valid(p)", "if not isinstance(p, tuple):\n    raise ValueError('wrong type')")
    code, report = check(linked("List", APPEND, valid, ("delete(p)", "self._valid(p)")))
    assert code == 0 and report["not_tested"] == ["delete"]


def test_a_push_that_is_handed_the_head_does_not_make_a_stack(check):
    push = "def push(self, head_ref, x):\n        return Node(x, head_ref)"
    code, report = check(f"{NODE}\nclass Exercise:\n    {push}\n")
    assert code == 0 and report["tested"] == ["push"]


def test_a_queue_that_grows_at_its_head_may_call_that_the_first(check):
    dequeue = """\
if self.head is None:
    raise IndexError
lead = before = Node(None, self.head)
while before.next.next:
    before = before.next
last, before.next = before.next, None
self.head = lead.next
return last.data"""
    first = ("get_first()", "return self.head")
    assert check(linked("Queue", ("enqueue(x)", AT_FRONT), ("dequeue()", dequeue), first))[0] == 0


def test_pq_alone_names_a_priority_queue(check):
    assert check(linked("LinkedPQ", ("enqueue(x)", AT_FRONT), ("dequeue()", POP[1])))[0] == 0


def test_an_array_deque_beside_a_linked_queue_is_let_off(check):
    queue = linked("Queue", ("enqueue(x)", APPEND[1]), ("dequeue()", POP[1]))
    deque = "class Deque:\n    def __init__(self):\n        self.items = []\n"
    deque += "    def add_front(self, x):\n        self.items.insert(0, x)\n"
    code, report = check(f"{queue}\n{deque}")
    assert code == 0 and "Deque was left out: it is not linked, and need not be." in report["notes"]


def test_an_adder_by_order_is_tried_though_it_never_finishes(fault):
    body = "while self.head and self.head.data < x:\n    pass\n" + AT_FRONT
    assert fault(linked("List", APPEND, ("add_by_order(x)", body)))["kind"] == "endless"


def test_a_list_made_with_an_item_may_say_that_it_no_longer_exists(check):
    add = ("add_first(x)", f"if not self.head:\n    return print('no list')\n{AT_FRONT}")
    source = linked("List", add, ("remove_first()", POP[1]))
    source = having("self.head = Node(x)", source).replace("__init__(self):", "__init__(self, x):")
    assert check(source)[0] == 0


@needs_jdk
def test_a_removal_may_seek_a_record_by_its_key(check):
    pupil = "static class Pupil { String id; Pupil(String id) { this.id = id; }\n"
    pupil += "String getId() { return id; } }"
    remove = """void remove(String id) {
        if (head == null) return;
        for (Node at = head; at.next != null; at = at.next)
            if (at.next.item.getId().equals(id)) { at.next = at.next.next; }
    }"""
    add = ADD.replace("int x", "Pupil x").replace(" size++;", "")
    report = check(java(pupil, add, remove, item="Pupil"), name="Chain.java")[1]
    assert faulty(report) == {"remove"}


@pytest.mark.parametrize(
    ("adder", "result", "code"), [("append", "", 0), ("push", "", 1), ("push", ".head", 0)]
)
def test_a_copy_has_the_same_order_unless_it_is_only_a_head(check, adder, result, code):
    body = f"other = List()\n{WALK.format(f'other.{adder}(node.data)')}\nreturn other{result}"
    assert check(linked("List", APPEND, PUSH, ("clone()", body)))[0] == code


def test_rot_is_a_rotation_and_may_lose_nothing(fault):
    found = fault(linked("List", APPEND, ("rot()", "if self.head:\n    self.head.next = None")))
    assert found["kind"] == "lost"


@pytest.mark.parametrize("name", ["turned", "sort"])
def test_a_method_may_move_its_nodes_to_a_list_that_it_returns(check, name):
    add = ("add_first(x)", f"{AT_FRONT}\nself.size += 1")
    body = """\
other, at = List(), self.head
while at:
    at.next, other.head, at = other.head, at, at.next
    other.size += 1
return other"""
    source = linked("List", add, ("__len__()", "return self.size"), (f"{name}()", body))
    assert check(having("self.size = 0", source))[0] == 0


def test_a_method_that_demands_its_own_kind_of_item_is_not_tested(check):
    body = "if not isinstance(x, tuple) or index < 0:\n    raise ValueError('cannot add')\n"
    code, report = check(linked("List", APPEND, ("insert(index, x)", body + AT_FRONT)))
    assert code == 0 and report["not_tested"] == ["insert"]


def test_a_reverse_that_cuts_the_chain_by_a_helper_loses_items(fault):
    cut = ("_cut(node)", "node.next = None")
    body = "if self.head:\n    self._cut(self.head)\n    print(self.head.data)"
    assert fault(linked("List", APPEND, cut, ("reverse()", body)))["kind"] == "lost"


def test_an_item_that_is_kept_inside_a_longer_text_is_not_called_lost(check):
    push = ("push(x)", "self.head = Node(f'Name: {x}.', self.head)")
    code, message = check(linked("Stack", push, POP))
    assert code == 2 and "No way was found to put items" in message


def test_a_printer_that_shows_the_wrong_order_bears_out_the_chain(check):
    methods = (
        ("add_first(x)", APPEND[1]),
        ("delete()", POP[1]),
        ("show()", WALK.format("print(node.data)")),
    )
    assert faulty(check(linked("List", *methods))[1]) == {"add_first"}


def test_an_index_that_its_own_class_gives_as_0_counts_from_0(check):
    remove = "at = self.head\nif index == 1:\n    self.head = at.next\n    return at.data"
    front = ("remove_first()", "if self.head:\n    return self.remove_at(0)")
    report = check(linked("List", APPEND, ("remove_at(index)", remove), front))[1]
    assert "remove_at" in faulty(report) and not any("from 1" in each for each in report["notes"])


@pytest.mark.parametrize(("rest", "found"), [("None", {"delete_before"}), ("at.next", set())])
def test_a_removal_before_an_item_leaves_what_is_after_it(check, rest, found):
    body = f"""\
at = self.head
while at and at.data != key:
    at = at.next
if at:
    self.head, at.next = at, {rest}"""
    assert faulty(check(linked("List", APPEND, ("delete_before(key)", body)))[1]) == found
