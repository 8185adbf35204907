"""Methods that only serve others, and fields that only some methods keep."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    OFF_FRONT,
    POP,
    WALK,
    faulty,
    having,
    linked,
    summary,
)
from tests.check.test_filling import IN_ORDER
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

COUNTED = ("size()", f"count = 0\n{WALK.format('count += 1')}\nreturn count")


def test_a_helper_that_only_keeps_the_books_is_no_adder(check):
    methods = ("add_node(x)", "self.log += [x]"), ("append(x)", f"self.add_node(x)\n{AT_BACK}")
    report = check(having("self.log = []", linked("List", *methods)))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["add_node"])


def test_a_sort_may_build_a_second_chain_through_a_helper(check):
    put = IN_ORDER.replace("self.head", "self.done")
    sort = (
        f"self.done = None\n{WALK.format('self.sorted_insert(node.data)')}\nself.head = self.done"
    )
    source = linked("List", APPEND, ("sorted_insert(x)", put), ("sort()", sort))
    report = check(having("self.done = None", source))[1]
    assert (report["ok"], report["tested"]) == (True, ["append", "sort"])


def test_a_counter_that_adders_go_by_is_checked_though_the_size_is_walked(check):
    append = AT_BACK.replace("self.head is None", "self.length == 0")
    append = append.replace("    return", "    self.length += 1\n    return") + "\nself.length += 1"
    source = linked("List", ("append(x)", append), ("prepend(x)", AT_FRONT), COUNTED)
    assert summary(check(having("self.length = 0", source))[1]) == [("size", "prepend")]


def test_an_adder_that_keeps_one_node_is_given_nodes_as_the_others_are(check):
    append = AT_BACK.replace("Node(x)", "node")
    methods = ("append(node)", append), ("prepend(node)", "self.head = node")
    [fault] = check(linked("List", *methods))[1]["faults"]
    assert fault["method"] == "prepend" and "following next from head" in fault["message"]


def test_a_new_node_may_go_before_none_in_an_empty_list(check):
    body = "if node is None or node is self.head:\n    new.next, self.head = self.head, new\n"
    body += "    return\nat = self.head\nwhile at.next is not node:\n    at = at.next\n"
    body += "new.next, at.next = node, new"
    report = check(linked("List", ("insert_before(node, new)", body)))[1]
    assert (report["ok"], report["tested"]) == (True, ["insert_before"])


def test_a_queue_that_takes_a_priority_need_not_give_the_oldest(check):
    peek = f"best = 0\n{WALK.format('best = max(best, node.data)')}\nreturn best or None"
    methods = ("enqueue(x, priority)", AT_BACK), ("peek()", peek)
    assert check(linked("Queue", *methods))[1]["faults"] == []


def test_a_double_ended_list_need_not_link_back(check):
    source = linked("DoubleEndedList", APPEND).replace("= next\n", "= next; self.prev = None\n")
    assert check(source)[0] == 0
    assert check(source.replace("DoubleEnded", "Doubly"))[0] == 1


@needs_jdk
def test_an_update_may_seek_one_part_and_set_another(check):
    add = "void add(int no, String name) { Node n = new Node(); n.item = no; n.name = name;"
    update = """void update(int no, String name) {
        for (Node at = head; at != null; at = at.next) if (at.item == no) at.name = name;
    }"""
    source = java(add + " n.next = head; head = n; }", update)
    source = source.replace("int item;", "String name; int item;")
    assert faulty(check(source, name="Chain.java")[1]) == set()


@needs_jdk
@pytest.mark.parametrize(
    "maker", ["static Sorter empty() { return new Sorter(); }", "void Sorter() { head = null; }"]
)
def test_what_only_makes_a_new_one_is_no_operation(check, maker):
    report = check(java(ADD, maker, name="Sorter"), name="Sorter.java")[1]
    assert (report["ok"], report["tested"]) == (True, ["add"])


def test_what_a_missing_base_would_have_had_is_not_held_against_its_heir(check):
    source = "from course import Base\nclass Stack(Base):\n    def push(self, x):\n"
    code, message = check(source + "        self._link(x)\n")
    assert code == 2 and "needs the module course" in message


@needs_jdk
def test_an_item_is_made_by_the_constructor_that_needs_no_abstract_part(check):
    sale = "class Sale { Sale(Shop s, int n) { s.hashCode(); } Sale(String s, int n) { } }"
    source = f"abstract class Shop {{ }} {sale}" + java(ADD.replace("int x", "Sale x"), item="Sale")
    assert check(source, name="Chain.java")[1]["tested"] == ["add"]


def test_a_plain_insert_may_go_before_its_node(check):
    body = "if node is self.head:\n    new.next, self.head = node, new\n    return\n"
    body += "at = self.head\nwhile at.next is not node:\n    at = at.next\n"
    body += "new.next, at.next = node, new"
    assert check(linked("List", ("insert(new, node)", body)))[1]["tested"] == ["insert"]


def test_a_demonstration_does_not_make_helpers_of_all_that_it_calls(check):
    calls = "append(1)", "size()", "is_empty()", "first()", "clear()", "shake()"
    methods = [
        ("is_empty()", "return not self.head"),
        ("first()", "return self.head and self.head.data"),
        ("clear()", "self.head = None"),
        ("shake()", "if self.head:\n    self.head.next = self.head"),
        ("tour()", "\n".join(f"self.{call}" for call in calls)),
    ]
    assert "shake" in faulty(check(linked("List", APPEND, COUNTED, *methods))[1])


def test_a_list_that_gets_its_tail_with_its_second_item_may_keep_an_old_one(check):
    append = """\
node = Node(x)
if self.head is None:
    self.head = node
elif self.head.next is None:
    self.head.next = self.tail = node
else:
    self.tail.next = self.tail = node"""
    take = ("remove_first()", "if self.head:\n    self.head = self.head.next")
    assert check(having("self.tail = None", linked("List", ("append(x)", append), take)))[0] == 0


@needs_jdk
def test_a_private_method_that_main_calls_is_an_operation(judge):
    pop = "private void removeFirst() { head = head.next; size--; }"
    main = "public static void main(String[] a) { new Chain().removeFirst(); }"
    assert faulty(judge(java(ADD, pop, main))[1]) == {"removeFirst"}


def test_so_is_the_only_removal_where_no_method_calls_it(check):
    report = check(linked("List", APPEND, ("_remove_first()", "self.head = self.head.next")))[1]
    assert faulty(report) == {"_remove_first"}


def test_a_method_that_returns_the_head_does_not_answer_for_the_tail(check):
    add = "made = Node(x)\nif self.tail:\n    self.tail.next = made\nelse:\n    self.head = made\n"
    turn = (
        "done = None\nwhile head:\n    head.next, done, head = done, head, head.next\nreturn done"
    )
    source = linked("List", ("append(x)", f"{add}self.tail = made"), ("reverse(head)", turn))
    code, report = check(having("self.tail = None", source))
    assert code == 0 and "reverse" in report["tested"]


def test_a_method_may_want_one_of_its_optional_arguments(check):
    body = "if label:\n    wanted = label\nelif code:\n    wanted = code\nprint(wanted)"
    assert check(linked("List", APPEND, ("describe(label=None, code=None)", body)))[0] == 0


def test_a_full_list_may_let_its_oldest_item_go(check):
    body = f"{AT_FRONT}\nat = self.head\nfor _ in range(self.capacity - 1):\n"
    body += "    at = at and at.next\nif at:\n    at.next = None"
    assert check(having("self.capacity = 5", linked("RecentList", ("add(x)", body))))[0] == 0


@needs_jdk
def test_a_field_called_prev_does_not_make_a_list_doubly_linked(judge):
    source = java("Node prev;", ADD.replace("size++", "prev = n")).replace(
        "next;", "next, prev;", 1
    )
    code, report = judge(source)
    assert code == 0 and report["kind"] == "list"


@needs_jdk
def test_mezcla_with_a_second_list_is_no_shuffle(judge):
    report = judge(java(ADD, "void mezcla(Chain other) { System.out.print(other.size); }"))[1]
    assert [each["kind"] for each in report["classes"]] == ["list"]


def test_an_adder_that_only_starts_the_list_for_another(check):
    add = f"if self.head is None:\n    self.add_first(x)\nelse:\n    {AT_FRONT}"
    methods = ("add_first(x)", "self.head = Node(x)"), ("insert_at_start(x)", add)
    code, report = check(linked("List", *methods))
    assert (code, report["not_tested"]) == (0, ["add_first"])


def test_a_method_that_only_stores_a_link_is_left_alone(check):
    code, report = check(linked("List", APPEND, ("point(p, q)", "p.next = q")))
    assert (code, report["not_tested"]) == (0, ["point"])


@pytest.mark.parametrize(("comment", "code"), [("Assumes that x is present.", 0), ("Takes x.", 1)])
def test_a_removal_may_assume_what_it_seeks(check, comment, code):
    body = f"""\
# {comment}
before, at = None, self.head
while at.data != x:
    before, at = at, at.next
if before:
    before.next = at.next
else:
    self.head = at.next"""
    assert check(linked("List", APPEND, ("remove(x)", body)))[0] == code


def test_an_error_that_is_raised_in_a_sound_method_says_where(fault):
    first = ("first()", "if self.head is None:\n    raise IndexError\nreturn self.head.data")
    found = fault(linked("List", APPEND, first, ("last()", "return List().first()")))
    assert "It stops in first, at line" in found["message"]


def test_a_method_may_name_another_for_the_front_in_any_language(check):
    body = """\
if index == 0:
    return print("Pour la tete, voyez remove_first()")
at = self.head
for _ in range(index - 1):
    at = at.next
at.next = at.next.next"""
    assert (
        check(linked("List", APPEND, ("remove_first()", OFF_FRONT), ("remove_at(index)", body)))[0]
        == 0
    )


def test_a_last_item_of_none_is_asked_for_by_the_caller(fault):
    get = ("get(index)", "at = self.head\nfor _ in range(index):\n    at = at.next\nreturn at.data")
    size = ("size()", f"n = 0\n{WALK.format('n += 1')}\nreturn n")
    last = ("get_last()", "return self.get(self.size() - 1)")
    assert fault(linked("List", APPEND, get, size, last))["source"] == last[1]


def test_the_report_says_why_a_method_was_not_tested(check):
    methods = (
        ("push(x)", "self.link(x, 0)"),
        ("link(x, count)", "self.head = Node(x, self.head) if count == 0 else self.head"),
        ("each(action)", "action(self.head)"),
    )
    report = check(linked("Stack", *methods, POP))[1]
    assert report["not_tested"] == ["link", "each"]
    assert report["notes"] == [
        "Run by other methods, but not tested on their own: link.",
        "wardemo has no way to make the arguments of: each.",
    ]
