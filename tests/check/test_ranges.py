"""No fault rests on a call, or a part of a class, that its author never meant."""

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, OFF_FRONT, WALK, having, linked, summary
from tests.java.jdk import needs_jdk

FRONT = ("add_first(x)", AT_FRONT)
MADE_WITH_A_HEAD = "(self, head):\n        self.head = head"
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


@pytest.mark.parametrize(("special", "status"), [(1, 0), (2, 1)])
def test_position_one_may_stand_for_the_end(check, special, status):
    body = f"if where == 0:\n    return self.add_first(x)\nif where == {special}:\n"
    body += f"    return self.append(x)\n{BEHIND.format('where')}"
    source = linked("LinkedList", FRONT, ("append(x)", AT_BACK), ("insert(x, where)", body))
    assert check(source)[0] == status


def test_a_function_in_a_class_may_take_a_node_in_place_of_self(check):
    source = linked("LinkedList", FRONT) + "\n    def following(p):\n        return p.next\n"
    assert check(source + "\n    def item_in(p):\n        return p.data\n")[0] == 0


def test_a_method_that_links_a_node_in_is_given_a_new_one(check):
    body = (
        "if self.head and spot == 1:\n    fresh.next = self.head.next\n    self.head.next = fresh"
    )
    source = linked("LinkedList", FRONT, ("splice(fresh, spot)", body))
    report = check(source.replace("spot", "position"))[1]
    assert (report["ok"], report["tested"]) == (True, ["add_first", "splice"])


def test_a_list_answers_for_its_methods_and_a_stack_that_extends_it_does_not(check):
    second = ("show_second()", "print(self.head.next.data)")
    source = linked("LinkedList", FRONT, ("remove_first()", OFF_FRONT), second)
    source += """
class Stack(LinkedList):
    def push(self, x):
        self.add_first(x)
    def pop(self):
        return self.remove_first()
"""
    assert [each["ok"] for each in check(source)[1]["classes"]] == [False, True]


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


def test_a_faulty_method_that_never_reaches_the_front_counts_as_its_class_does(check):
    walk = "node = self.head\nfor _ in range(pos - 1):\n    node = node.next\n"
    cut = ("delete_at(pos)", f"{walk}node.next = None")
    for start, notes in (("pos - 1", 2), ("pos", 0)):
        get = ("get(pos)", walk.replace("pos - 1", start) + "return node.data")
        assert len(check(linked("LinkedList", FRONT, get, cut))[1]["notes"]) == notes


def test_a_method_that_wants_a_position_object_is_not_tested(check):
    refuses = (
        "delete(p)",
        "if not hasattr(p, 'owner'):\n    raise TypeError('no position')\np.cut()",
    )
    report = check(linked("LinkedList", FRONT, refuses))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["delete"])


def test_a_step_that_only_counts_and_the_authors_test_are_not_called(check):
    push = ("push(x)", f"self.size_up()\n{AT_FRONT}")
    steps = ("size_up()", "self.n += 1"), ("size()", "return self.n")
    source = linked("List", push, *steps, ("print_test()", "print(self.head.next.data)"))
    report = check(having("self.n = 0", source))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["size_up", "print_test"])


def test_a_counter_that_only_a_function_reads_must_be_right(check):
    source = linked("Stack", ("push(x)", f"self.size += 1\n{AT_FRONT}"), ("pop()", OFF_FRONT))
    source = having("self.size = 0", source)
    assert check(source)[0] == 0
    assert check(source + "\ndef is_done(stack):\n    return stack.size == 0\n")[0] == 1


def test_shift_may_take_from_either_end(check):
    take = "node = self.head\nif not (node and node.next):\n    self.head = None\n    return\n"
    take += "while node.next.next:\n    node = node.next\nnode.next = None"
    assert check(linked("LinkedList", FRONT, ("shift()", take)))[0] == 0


@needs_jdk
def test_an_empty_pop_may_wait_for_another_thread(check):
    waits = STACK.replace("if (top == null) exit(1);", "while (top == null) wait();") % "*"
    waits = waits.replace("int pop()", "synchronized int pop() throws Exception")
    assert check(waits, name="Stack.java")[0] == 0


@pytest.mark.parametrize(("name", "status"), [("pos_del", 1), ("del_after_pos", 0)])
def test_a_verb_and_an_index_are_a_promise(check, name, status):
    second = (f"{name}(pos)", "if self.head.next:\n    self.head.next = self.head.next.next")
    assert check(linked("LinkedList", FRONT, second))[0] == status


def test_a_method_may_do_nothing_without_its_optional_argument(check):
    body = "if self.head and self.head.data == key:\n    self.head = self.head.next\n"
    body += WALK.format(
        "while node.next and node.next.data == key:\n        node.next = node.next.next"
    )
    body = body.replace("if self.head", "while self.head")
    assert check(linked("LinkedList", FRONT, ("delete(key=None)", body)))[0] == 0


def test_a_named_helper_may_leave_the_counting_to_every_caller(check):
    push = ("push(x)", f"self.n += 1\n{AT_FRONT}")
    pop = ("pop()", "if self.head:\n    self.remove_first()\n    self.n -= 1")
    source = linked("List", push, pop, ("remove_first()", OFF_FRONT), ("size()", "return self.n"))
    assert check(having("self.n = 0", source))[0] == 0


def test_reversed_may_reverse_in_place(check):
    body = "node, self.head = self.head, None\nwhile node:\n    self.add_first(node.data)\n"
    assert check(linked("List", FRONT, ("reversed_list()", f"{body}    node = node.next")))[0] == 0


def test_delete_list_must_delete_it_all(check):
    [fault] = check(linked("List", FRONT, ("delete_list()", OFF_FRONT)))[1]["faults"]
    assert "should give no items" in fault["message"]


def test_a_method_that_takes_a_function_is_not_given_an_item(check):
    find = ("find(quality)", WALK.format("if quality(node.data):\n        return node.data"))
    report = check(linked("List", FRONT, find, ("search(quality)", "return self.find(quality)")))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["find", "search"])


def test_a_replace_is_asked_for_an_item_that_is_not_there(check):
    body = "node = self.head\nwhile node.data != old:\n    node = node.next\nnode.data = new"
    assert check(linked("List", FRONT, ("replace(old, new)", body)))[0] == 1


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ('"""Assumes that the stack is not empty."""', 0),
        ("# pre: the stack is non-empty", 0),
        ('"""Requires a non-empty stack, or raises an error."""', 1),
        ("# Gives the top.", 1),
    ],
)
def test_a_comment_may_rule_out_the_empty_case(check, said, code):
    peek = ("peek()", f"{said}\nreturn self.head.data")
    got, report = check(linked("Stack", ("push(x)", AT_FRONT), ("pop()", OFF_FRONT), peek))
    assert got == code and any("not tried empty" in note for note in report["notes"]) != code


def test_a_method_that_takes_1_for_2_counts_from_1(check):
    walk = "node = self.head\nfor _ in range(1, pos - 1):\n    node = node.data\n"
    report = check(linked("List", FRONT, ("remove(pos)", walk + "node.next = node.next.next")))[1]
    assert "remove counts positions from 1." in report["notes"]


def test_a_swap_of_an_item_with_itself_may_be_refused(check):
    swap = "if i == j:\n    raise ValueError\nnodes = []\n" + WALK.format("nodes.append(node)")
    swap += "\nnodes[i].data, nodes[j].data = nodes[j].data, nodes[i].data"
    assert check(linked("List", FRONT, ("swap(i, j)", swap)))[0] == 0


def test_a_class_may_say_what_its_bare_remove_removes(check):
    remove = ("remove()", WALK.format("print(node.next and node.next.data == node.data)"))
    assert check(linked("RemoveDuplicatesList", FRONT, remove))[0] == 0


@pytest.mark.parametrize(("freed", "code"), [("self.used -= bool(self.head)", 0), ("pass", 1)])
def test_a_removal_must_give_room_back(check, freed, code):
    push = ("push(x)", f"if self.used < self.capacity:\n    self.used += 1\n    {AT_FRONT}")
    source = linked("Stack", push, ("pop()", f"{freed}\n{OFF_FRONT}"))
    source = having("self.used, self.capacity = 0, capacity", source)
    assert check(source.replace("__init__(self)", "__init__(self, capacity)"))[0] == code


def test_a_list_that_works_as_a_queue_answers_for_the_list_that_it_extends(check):
    base = linked("List", ("push(x)", AT_BACK), ("pop()", OFF_FRONT), ("tip()", "self.head.data"))
    source = f"{base}\n\nclass OtherList(List):\n    def push(self, x):\n        super().push(x)\n"
    assert [summary(each) for each in check(source)[1]["classes"]] == [[("empty", "tip")]] * 2


@pytest.mark.parametrize(("more", "code"), [([], 0), ([("pop()", OFF_FRONT)], 1)])
def test_a_list_that_is_made_with_a_node_and_only_grows_is_never_empty(check, more, code):
    last = "node = self.head\nwhile node.next:\n    node = node.next\nnode.next = Node(x)"
    source = linked("List", FRONT, ("add_last(x)", last), *more)
    assert check(source.replace("(self):\n        self.head = None", MADE_WITH_A_HEAD))[0] == code


def test_a_removal_may_count_from_the_end(check):
    body = """\
ahead = node = before = Node(None, self.head)
for _ in range(n):
    ahead = ahead.next
while ahead.next:
    ahead, node = ahead.next, node.next
node.next = node.next.next
self.head = before.next"""
    code, report = check(linked("List", FRONT, ("remove_nth(n)", body)))
    assert code == 0 and "remove_nth" in report["tested"]


def test_a_sum_may_be_stored_in_the_items(check):
    body = "total = 0\n" + WALK.format("node.data = total = total + node.data")
    assert check(linked("List", FRONT, ("sum_up()", body)))[0] == 0


def test_a_method_of_no_known_meaning_may_return_the_head_of_what_it_relinked(check):
    body = """\
first = self.head
if first and first.next and first.next.data % 2 == 0 and first.data % 2:
    second = first.next
    first.next, second.next = second.next, first
    return second
return first"""
    assert check(linked("List", FRONT, ("evens_first()", body)))[0] == 0


def test_a_method_that_checks_its_range_from_0_counts_from_0_as_its_class_does(check):
    get = """\
items, node = [None], self.head
while node:
    items, node = [*items, node.data], node.next
if index >= len(items) - 1:
    raise IndexError
return items[index]"""
    insert = f"if index == 0:\n    {AT_FRONT}\n    return\n{BEHIND.format('index')}"
    [fault] = check(linked("List", ("insert(index, x)", insert), ("get(index)", get)))[1]["faults"]
    assert fault["operations"][-1] == "get(0)"


@pytest.mark.parametrize(("says", "code"), [("print('It is empty')", 0), ("pass", 1)])
def test_an_insert_that_appends_may_not_drop_the_first_item_in_silence(check, says, code):
    insert = f"""\
if self.head is None:
    {says}
    return
at = before = Node(None, self.head)
for _ in range(index):
    at = at.next
at.next = Node(x, at.next)
self.head = before.next"""
    assert check(linked("List", APPEND, ("insert(index, x)", insert)))[0] == code


@pytest.mark.parametrize(
    ("comment", "code"),
    [("Pre: la lista no está vacía", 0), ("Pre: tem pelo menos um item", 0), ("Quita uno", 1)],
)
def test_a_precondition_may_be_in_spanish_or_portuguese(check, comment, code):
    body = f'"""{comment}"""\nself.head = self.head.next'
    assert check(linked("List", APPEND, ("remove_first()", body)))[0] == code


def test_a_case_of_its_own_shows_where_a_faulty_method_counts_from(check):
    body = f"if position == 1:\n    {AT_FRONT}\n    return\n{BEHIND.format('position')}"
    get = "node = self.head\nfor _ in range(index):\n    node = node.next\nreturn node.data"
    report = check(linked("List", APPEND, ("get(index)", get), ("insert(position, x)", body)))[1]
    [found] = report["faults"]
    assert found["source"] == "for _ in range(position - 1):"
    assert "insert(2, " in found["message"]


@pytest.mark.parametrize(
    ("name", "code"), [("cut_between", 0), ("cut_intermediate", 0), ("cut", 1)]
)
def test_a_method_for_the_middle_may_crash_at_an_end(check, name, code):
    body = "at = self.head\nfor _ in range(index):\n    at = at.next\nat.next.data = at.next.data"
    assert check(linked("List", APPEND, (f"{name}(index)", body)))[0] == code


def test_an_adder_for_the_empty_list_is_not_given_a_full_one(check):
    source = linked("List", FRONT, ("insert_in_empty_list(x)", "self.head = Node(x)"))
    assert check(source)[0] == 0


def test_a_search_that_says_zero_for_not_there_counts_from_one(fault):
    body = "if self.head and self.head.data == key:\n    return 1\n"
    body += "place, at = 1, self.head and self.head.next\n"
    body += "while at:\n    if at.data == key:\n        return place\n"
    body += "    place, at = place + 1, at.next\nreturn 0"
    assert fault(linked("List", APPEND, ("search(key)", body)))["source"].startswith(
        "place, at = 1"
    )


def test_a_guard_that_stops_below_the_size_counts_from_zero(check):
    cut = "if index < 1 or index >= self.size:\n    raise IndexError\nat = self.head\n"
    cut += "for _ in range(index - 1):\n    at = at.next\nat.next = at.next.next\nself.size -= 1"
    add = ("add_first(x)", "self.head = Node(x, self.head)\nself.size += 1")
    [fault] = check(having("self.size = 0", linked("List", add, ("remove_at(index)", cut))))[1][
        "faults"
    ]
    assert fault["operations"][-1] == "remove_at(0)"
