"""No fault rests on a call, or a part of a class, that its author never meant."""

import pytest

from tests.check.parts import AT_BACK, AT_FRONT, OFF_FRONT, linked, summary
from tests.java.jdk import needs_jdk

FRONT = ("add_first(x)", AT_FRONT)
BEHIND = """\
node = self.head
for _ in range({} - 1):
    node = node.next
node.next = Node(x, node.next)"""
STACK = """\
import static java.lang.System.%s;
public class Stack {
    int item, limit, count;
    Stack top, next;
    Stack() {}
    Stack(int limit) { this.limit = limit; }
    void push(int x) {
        if (count == limit) return;
        Stack node = new Stack();
        node.item = x; node.next = top; top = node; count++;
    }
    int pop() {
        if (top == null) exit(1);
        int x = top.item; top = top.next; count--;
        return x;
    }
}
"""


@pytest.mark.parametrize(
    ("other", "name", "status"),
    [(FRONT, "pos", 0), (FRONT, "index", 1), (("append(x)", AT_BACK), "pos", 1)],
)
def test_an_insert_may_leave_the_front_to_another_method(check, other, name, status):
    insert = (f"insert({name}, x)", BEHIND.format(name))
    assert check(linked("LinkedList", other, insert))[0] == status


@pytest.mark.parametrize(("name", "status"), [("example", 0), ("is_empty", 1)])
def test_only_an_operation_needs_self(check, name, status):
    source = linked("LinkedList", FRONT) + f"\n    def {name}():\n        return LinkedList()\n"
    assert check(source)[0] == status


def test_a_sentinel_is_no_list(check):
    source = linked("LinkedList", FRONT) + linked("Sentinel", FRONT)
    assert [each["name"] for each in check(source)[1]["classes"]] == ["LinkedList"]


@pytest.mark.parametrize(("empty", "status"), [("self.size == 0", 0), ("not self.head", 1)])
def test_the_size_alone_may_say_that_it_is_empty(check, empty, status):
    add = f"""\
node = Node(x)
if {empty}:
    self.head = node
else:
    self.tail.next = node
self.tail = node
self.size += 1"""
    take = """\
if self.size == 0:
    raise IndexError
first = self.head
self.head = first.next or first
self.size -= 1
return first.data"""
    source = linked("Queue", ("enqueue(x)", add), ("dequeue()", take))
    source = source.replace("self.head = None", "self.head = self.tail = None; self.size = 0")
    assert check(source)[0] == status


def test_a_number_of_its_own_is_no_first_item(check):
    source = linked("Stack", ("push(x)", "pass"), ("pop()", OFF_FRONT))
    source = source.replace("self.head = None", "self.head = None; self.room = 100")
    assert "100" not in " ".join(fault["message"] for fault in check(source)[1]["faults"])


@needs_jdk
@pytest.mark.parametrize("imported", ["exit", "*"])
def test_its_own_node_with_a_capacity_and_an_imported_exit(check, imported):
    report = check(STACK % imported, name="Stack.java")[1]
    assert (summary(report), report["tested"]) == ([], ["push", "pop"])


def test_an_nth_is_not_given_an_item(check):
    body = "node = self.head\nfor _ in range(n):\n    node = node.next\nnode.next = node"
    faults = check(linked("LinkedList", FRONT, ("remove_nth_from_end(n)", body)))[1]["faults"]
    calls = {fault["operations"][-1] for fault in faults}
    assert calls and calls <= {f"remove_nth_from_end({n})" for n in range(6)}


def test_a_node_that_only_the_tail_starts_at_is_no_sentinel(check):
    add = """\
node = Node(x)
if self.head is None:
    self.head = node
else:
    self.tail.next = node
self.tail = node"""
    source = linked("Queue", ("enqueue(x)", add), ("dequeue()", OFF_FRONT), ("peek()", "pass"))
    source = source.replace("self.head = None", "self.head = None; self.tail = Node(5)")
    assert summary(check(source)[1]) == [("unwritten", "peek")]
