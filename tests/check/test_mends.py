"""A fault's line, as shown by a small change to it that makes the call work."""

import re

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    films,
    having,
    linked,
)
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

COUNT = (
    "count = 0\nnode = self.head\nwhile node:\n    count += 1\n    node = node.next\nreturn count"
)
REMOVE = """\
at, before = self.head, None
if at and at.data == key:
    self.head = at.next
    return
while at and at.data != key:
    before, at = at, at.next
if at:
    before.next = at.next"""
GET = "node = self.head\nfor _ in range(index):\n    node = node.next\nreturn node.data"


@pytest.mark.parametrize(
    ("signature", "sound", "right", "wrong"),
    [
        ("size()", COUNT, "count = 0", "count = 1"),
        ("size()", COUNT, "count += 1", "count =+ 1"),
        ("remove(key)", REMOVE, "if at and at.data == key:", "if at and at == key:"),
        ("remove(key)", REMOVE, "while at and at.data != key:", "while at and at != key:"),
        ("remove(key)", REMOVE, "self.head = at.next", "self.head == at.next"),
        ("remove(key)", REMOVE, "self.head = at.next", "self.head = at"),
        ("remove(key)", REMOVE, "before.next = at.next", "at.next = at.next"),
    ],
)
def test_the_line_to_change_is_named_with_its_change(fault, signature, sound, right, wrong):
    found = fault(linked("List", APPEND, (signature, sound.replace(right, wrong))))
    assert found["source"] == wrong
    assert f"With this line as `{right}`, the call works." in found["message"]


def test_a_test_is_not_taken_for_a_declaration(fault):
    found = fault(linked("List", APPEND, ("contains(x)", WALK.format("if node == x: return True"))))
    assert "`if node.data == x: return True`" in found["message"]


def test_a_crash_that_is_mended_at_another_line_says_where_it_stops(fault):
    body = REMOVE.replace("at.data == key", "at == key")
    found = fault(linked("List", APPEND, ("remove(key)", body)))
    assert f"The crash is at line {found['line'] + 6}." in found["message"]


def test_two_lines_may_be_in_the_wrong_order(fault):
    push = "node = Node(x)\nself.head = node\nnode.next = self.head"
    found = fault(linked("Stack", ("push(x)", push), POP))
    assert found["source"] == "node.next = self.head"
    assert (
        f"With this line moved above line {found['line'] - 1}, the call works." in found["message"]
    )


def test_a_branch_that_runs_on_is_blamed_where_its_return_belongs(fault):
    found = fault(linked("List", ("append(x)", AT_BACK.replace("    return\n", ""))))
    assert found["source"] == "self.head = Node(x)"
    assert found["message"].endswith("With a return after this line, the call works.")


def test_a_change_that_is_quoted_leaves_a_class_that_passes(check):
    source = linked("List", APPEND, ("size()", COUNT.replace("while node:", "while node.next:")))
    [found] = check(source)[1]["faults"]  # the crash on an empty list has the same cure
    [new] = re.findall("`(.*)`", found["message"])
    assert check(source.replace(found["source"], new))[0] == 0


def test_no_change_is_offered_that_only_hides_the_fault(fault):
    """It would be enough for this one call to return at once, or to skip the loop."""
    search = "at = self.head\nif not at:\n    return\nwhile at.data != key:\n    at = at.next\n"
    found = fault(linked("List", APPEND, ("search(key)", f"{search}print('found')")))
    assert found["kind"] == "crash" and "the call works" not in found["message"]


def test_no_change_is_offered_that_steers_round_a_faulty_callee(fault):
    first = (
        "remove_first()",
        "if self.head:\n    self.head.next.data\n    self.head = self.head.next",
    )
    body = """\
if index == 0:
    return self.remove_first()
before = lead = Node(None, self.head)
for _ in range(index):
    before = before.next
before.next = before.next.next
self.head = lead.next"""
    found = fault(linked("List", APPEND, first, ("remove_at(index)", body)))
    assert (
        found["method"] == "remove_first"
        and "The same fault breaks remove_at too." in found["message"]
    )


def test_a_change_to_a_helper_must_not_spoil_its_other_callers(fault):
    node_at = ("_node_at(index)", GET.removesuffix(".data"))
    insert = """\
if index == 0:
    self.head = Node(x, self.head)
else:
    before = self._node_at(index)
    before.next = Node(x, before.next)"""
    get = ("get(index)", "return self._node_at(index).data")
    found = fault(linked("List", APPEND, node_at, get, ("insert(index, x)", insert)))
    assert "`before = self._node_at(index - 1)`" in found["message"]


def test_the_film_is_of_the_authors_code_and_the_file_is_left_alone(check, write, tmp_path):
    source = linked("List", APPEND, ("size()", COUNT.replace("count = 0", "count = 1")))
    path, page = write(source), tmp_path / "run.html"
    assert check(path, "--html", page)[0] == 1
    [film] = films(page.read_text("utf-8")).values()
    assert "size() returns 1, but should return 0. With no items" in film
    assert "returns this value. With this line as" in film
    assert path.read_text("utf-8") == source


def test_text_in_quotes_is_not_changed(fault):
    body = "print('0 < 1 # at')\n" + COUNT.replace("count = 0", "count = 1 + len('#'[:0])")
    found = fault(having("self.name = ''", linked("List", APPEND, ("size()", body))))
    assert "`count = 0 + len('#'[:0])`" in found["message"]


@needs_jdk
@pytest.mark.parametrize(
    ("right", "wrong"),
    [("int seen = 0;", "int seen = 1;"), ("Node at = head;", "Node at = head.next;")],
)
def test_java_is_changed_too(check, right, wrong):
    lines = ["int length() {", "int seen = 0;", "Node at = head;", "while (at != null) {"]
    lines += ["seen++;", "at = at.next;", "}", "return seen;", "}"]
    source = java(ADD.replace(" size++;", ""), *lines).replace(right, wrong)
    [found] = check(source, name="Chain.java")[1]["faults"]
    assert found["source"] == wrong and f"`{right}`" in found["message"]


@needs_jdk
def test_a_java_change_may_rely_on_a_main_being_left_out_and_on_an_error_being_meant(fault):
    pop = """int pop() {
        if (head == null) {
            throw new IllegalStateException();
        }
        Node old = head;
        head = head.next;
        if (head == null) {
            return old.item;
        }
        old = head;
        return old.item;
    }"""
    main = "public static void main(String[] a) {\nStdOut.println(1);\n}"
    source = java(main, ADD.replace("add", "push").replace(" size++;", ""), pop, name="Stack")
    found = fault(source, name="Stack.java")
    assert found["source"] == "old = head;" and "With this line left out" in found["message"]


def test_a_misspelt_field_is_put_right(fault):
    pop = POP[1].replace("first, self.head = self.head,", "first = self.head\nself.haed =")
    found = fault(linked("Stack", PUSH, ("pop()", pop)))
    assert "`self.head = self.head.next`" in found["message"]


def test_a_misspelt_name_is_not_mended_by_leaving_its_line_out(fault):
    found = fault(linked("Stack", PUSH, ("pop()", f"retrun(0)\n{POP[1]}")))
    assert found["source"] == "retrun(0)" and "the call works" not in found["message"]


def test_a_test_for_the_empty_case_that_runs_on_is_blamed(fault):
    peek = "if not self.head:\n    print('empty')\nreturn self.head.data"
    found = fault(linked("Stack", PUSH, POP, ("peek()", peek)))
    assert found["source"] == "print('empty')" and "With a return after" in found["message"]


def test_a_write_that_a_wrong_test_skips_is_not_called_missing(fault):
    enqueue = """\
node = Node(x)
if self.tail:
    self.tail.next = node
else:
    self.head = node
self.tail = node
self.count += 1"""
    dequeue = """\
if not self.head:
    raise IndexError
if self.count == 0:
    self.tail = None
first, self.head = self.head, self.head.next
self.count -= 1
return first.data"""
    source = linked("Queue", ("enqueue(x)", enqueue), ("dequeue()", dequeue))
    found = fault(having("self.tail = None; self.count = 0", source))
    assert "`if self.count == 1:`" in found["message"] and "missing" not in found["message"]


def test_a_search_is_not_mended_by_finding_what_it_is_given(fault):
    body = "sought = Node(key)\nat = self.head\nwhile at:\n    if at.data == sought.data:\n"
    found = fault(linked("List", APPEND, ("search(key)", f"{body}        return at.data")))
    assert found["source"] == "while at:" and "the call works" not in found["message"]


def test_a_change_that_leaves_an_end_behind_is_no_mend(fault):
    append = (
        "node = Node(x)\nif self.head:\n    self.tail.next = node\nelse:\n    self.head = node\n"
    )
    take = """\
if not self.head:
    raise IndexError
elif self.head == self.tail:
    self.head = self.tail = None
else:
    self.head = self.head.next
    self.size -= 1"""
    methods = [("append(x)", f"{append}self.tail = node\nself.size += 1"), ("remove_first()", take)]
    source = linked("List", *methods, ("__len__()", "return self.size"))
    found = fault(having("self.tail = None; self.size = 0", source))
    assert "never sets size. It does so in another case, at line 27." in found["message"]
    assert "With" not in found["message"]


INSERT = """\
if index == 0:
    self.head = Node(x, self.head)
    return
at = self.head
for _ in range(index - 1):
    at = at.next
at.next = Node(x, at.next)"""


def test_a_walk_may_start_from_a_blank_node_by_mistake(fault):
    body = INSERT.replace("at = self.head", "at = Node(None)")
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert "`at = self.head`" in found["message"]


def test_an_assignment_may_be_the_wrong_way_round(fault):
    push = "node = Node(x, self.head)\nnode = self.head"
    assert "`self.head = node`" in fault(linked("List", APPEND, ("prepend(x)", push)))["message"]


def test_a_mend_may_leave_a_fault_at_the_other_end(check):
    body = INSERT.replace("index - 1", "index").replace("Node(x, self.head)", "self.head")
    get = ("get(index)", GET)
    report = check(
        linked("List", APPEND, get, ("insert(index, x)", body.replace("return", "raise OSError")))
    )[1]
    assert any("`for _ in range(index - 1):`" in each["message"] for each in report["faults"])


def test_a_mend_that_only_gets_the_items_right_says_so(check):
    add = ("add_first(x)", "self.head = Node(x, self.head)\nself.size += 1")
    take = ("remove_first()", "if self.head:\n    self.head = None")
    source = linked("List", add, take, ("__len__()", "return self.size"))
    [found] = check(having("self.size = 0", source))[1]["faults"]
    assert found["message"].endswith("`self.head = self.head.next`, the items come out right.")


def test_a_branch_is_not_mended_by_shutting_it_off(fault):
    take = (
        "if not self.head:\n    raise IndexError\nif self.head.next is None:\n    self.size = 7\n"
    )
    take += "self.head = self.head.next\nself.size -= 1"
    add = ("add_first(x)", "self.head = Node(x, self.head)\nself.size += 1")
    source = linked("List", add, ("remove_first()", take), ("__len__()", "return self.size"))
    found = fault(having("self.size = 0", source))
    assert (
        found["source"] == "self.size = 7"
        and "With `pass` in place of this line" in found["message"]
    )


def test_a_test_that_should_not_be_there_is_named_as_that(fault):
    push = "node = Node(x)\nif node.next is not None:\n    node.next = self.head\nself.head = node"
    found = fault(linked("Stack", ("push(x)", push), POP))
    assert found["message"].endswith("With this condition always true, the call works.")


def test_a_guard_that_refuses_too_much_is_mended_and_not_shut_off(fault):
    body = f"if index <= 0:\n    raise IndexError\n{GET}"
    found = fault(linked("List", APPEND, ("insert(index, x)", INSERT), ("get(index)", body)))
    assert "`if index < 0:`" in found["message"]


def test_a_change_must_not_spoil_the_items_of_a_call_that_only_miscounted(check):
    add = ("add_first(x)", "self.head = Node(x, self.head)\nself.size += 1")
    body = "if self.size < 1:\n    return\nif self.size == 1:\n    self.head = None\n    return\n"
    body += REMOVE.replace("= at.next\n    return", "= at.next\n    self.size -= 1\n    return")
    source = linked("List", add, ("remove(key)", f"{body}\n    self.size -= 1"))
    source += "\n    def __len__(self):\n        return self.size\n"
    [found] = check(having("self.size = 0", source))[1]["faults"]
    assert found["source"] == "if self.size == 1:" and "With" not in found["message"]


def test_a_removal_of_all_is_not_mended_on_cases_that_repeat_nothing(fault):
    body = """\
if not self.head:
    return
if self.head.data == key:
    self.head = self.head.next
at = self.head
while at.next:
    if at.next.data == key:
        at.next = at.next.next
    else:
        at = at.next"""
    found = fault(linked("List", APPEND, ("delete_all(key)", body)))
    rest = found["message"].replace("With two different items", "")
    assert found["source"] == "while at.next:" and "With" not in rest


def test_a_mend_may_uncover_an_end_that_no_call_reads(fault):
    append = (
        "node = Node(x)\nif self.head:\n    self.tail.next = node\nelse:\n    self.head = node\n"
    )
    take = ("remove_first()", "if self.head:\n    self.head == self.head.next")
    source = linked("List", ("append(x)", f"{append}self.tail = node"), take)
    assert "`self.head = self.head.next`" in fault(having("self.tail = None", source))["message"]


def test_a_change_that_hangs_the_process_costs_only_the_mend(fault, monkeypatch):
    monkeypatch.setattr("wardemo.targets.python._MOST_RESTARTS", 0)
    body = """\
count, node = 0, self.head
while node:
    try:
        while node:
            count, node = count + 2, node.next
    except:
        pass
return count"""
    found = fault(linked("List", APPEND, ("size()", body)))
    assert found["message"].startswith("size() returns 2, but should return 1.")


def test_a_change_to_a_helper_is_preferred_where_it_cures_more(fault):
    find = GET.replace("range(index)", "range(1, index)").removesuffix(".data")
    get = (
        "get(index)",
        "if not 0 <= index < 99:\n    raise IndexError\nreturn self._at(index).data",
    )
    put = ("set(index, x)", "self._at(index).data = x")
    source = linked("List", APPEND, ("_at(index)", find), get, put)
    source = "import collections.abc\n" + source.replace(
        "class List:", "class List(collections.abc.MutableSequence):"
    )
    source += "    __getitem__ = __setitem__ = __delitem__ = __len__ = insert = None\n"
    found = fault(source)
    assert (
        found["source"] == "for _ in range(1, index):"
        and "The same fault breaks" in found["message"]
    )


def test_no_change_is_offered_that_makes_an_index_past_the_end_crash(fault):
    body = """\
at, count = self.head, 0
if index == 0:
    self.head = at.next
    return
while at.next:
    count += 1
    if count == index:
        at.next = at.next.next
    at = at.next"""
    found = fault(linked("List", APPEND, ("remove_at(index)", body)))
    assert "With a return after this line" in found["message"]


def test_no_change_is_offered_that_shuts_off_an_else(check):
    body = "if not self.head:\n    self.head = Node(x, self.head)\n\nelse:\n    print(x, Node(x))"
    [found] = check(linked("List", APPEND, ("add_first(x)", body)))[1]["faults"]
    assert "always true" not in found["message"]


def test_a_method_that_promises_nothing_is_offered_no_change(fault):
    body = "if self.tail:\n    item, self.tail = self.tail.data, self.head\n    return item"
    add = "node = Node(x)\nif self.head:\n    self.tail.next = node\nelse:\n    self.head = node"
    methods = ("append(x)", f"{add}\nself.tail = node"), ("rewind()", body)
    assert "With " not in fault(having("self.tail = None", linked("List", *methods)))["message"]


def test_a_vague_adder_is_taken_to_work_at_the_end_at_which_its_item_went(fault):
    body = "node = Node(x)\nif self.head:\n    self.head.next = self.head\nself.head = node"
    assert "`node.next = self.head`" in fault(linked("List", ("insert(x)", body)))["message"]


def test_a_missing_return_is_found_in_a_method_that_is_known_only_by_what_it_does(fault):
    body = "if not self.head:\n    print('none')\nprint(self.head.data)\nnode = self.head.next\n"
    body += "while node:\n    print(node.data)\n    node = node.next"
    found = fault(linked("List", APPEND, ("get_elements()", body)))
    assert found["source"] == "print('none')" and "With a return" in found["message"]


@pytest.mark.parametrize(
    ("signature", "right", "slip", "wrong"),
    [
        ("print_single_linked_list()", WALK.format("print(node.data)"), "while node:", "if node:"),
        (
            "__str__()",
            f"text = ''\n{WALK.format('text += str(node.data) + chr(32)')}\nreturn text",
            "text += str(node.data) + chr(32)",
            "text = str(node.data) + chr(32)",
        ),
    ],
)
def test_a_printer_that_shows_one_item_is_no_peek(fault, signature, right, slip, wrong):
    found = fault(linked("List", APPEND, (signature, right.replace(slip, wrong))))
    assert found["source"] == wrong and f"`{slip}`" in found["message"]


def test_a_break_that_runs_on_into_an_error_should_be_a_return(fault):
    remove = """\
before, at = None, self.head
while at:
    if at.data == key:
        if before:
            before.next = at.next
        else:
            self.head = at.next
        break
    before, at = at, at.next
raise ValueError"""
    found = fault(linked("List", APPEND, ("remove(key)", remove)))
    assert found["source"] == "break" and "`return`" in found["message"]


def test_a_loop_that_never_moves_on_is_given_its_step(fault):
    body = "at, seen = self.head, False\nwhile at:\n    seen |= at.data == key\nreturn seen"
    found = fault(linked("List", APPEND, ("contains(key)", body)))
    assert "With `at = at.next` after this line, the call works." in found["message"]


def test_two_links_that_are_passed_in_the_wrong_order_are_swapped(fault):
    body = "node = Node(x, self.head, None)\n"
    body += "if self.head:\n    self.head.prev = node\nself.head = node"
    append = ("append(x)", f"{AT_BACK}\nlast.next.prev = last")
    source = linked("List", append, ("add_first(x)", body)).replace("next=", "prev=None, next=")
    found = fault(source.replace("= next\n", "= next; self.prev = prev\n"))
    assert "`node = Node(x, None, self.head)`" in found["message"]


def test_a_walk_that_is_one_short_is_not_made_up_for_in_the_return(fault):
    body = "node = self.head\nwhile node.next.next:\n    node = node.next\nreturn node.data"
    found = fault(linked("List", APPEND, ("get_last()", f"if not self.head:\n    return\n{body}")))
    assert found["source"] == "while node.next.next:"


@pytest.mark.parametrize(
    ("signature", "sound", "right", "wrong", "way"),
    [
        ("size()", COUNT, "return count", "    return count", "less"),
        ("size()", COUNT, "    node = node.next", "node = node.next", "more"),
    ],
)
def test_a_line_in_the_wrong_block_is_indented_anew(fault, signature, sound, right, wrong, way):
    found = fault(linked("List", APPEND, (signature, sound.replace(right, wrong))))
    assert found["source"] == wrong.strip()
    assert f"With this line indented {way}, the call works." in found["message"]


def test_an_index_of_zero_that_is_taken_for_none_is_named(fault):
    body = f"if not self.head:\n    return\nif not index:\n    index = self.size() - 1\n{GET}"
    found = fault(linked("List", APPEND, ("size()", COUNT), ("get(index=None)", body)))
    assert "With this line as `if index is None:`" in found["message"]


def test_a_test_of_the_size_in_place_of_the_index_is_named(fault):
    body = "size = self.size()\nif size == 0:\n    self.head = self.head.next\n    return\n"
    body += GET.replace("(index)", "(index - 1)").replace(
        "return node.data", "node.next = node.next.next"
    )
    found = fault(linked("List", APPEND, ("size()", COUNT), ("remove_at(index)", body)))
    assert "With this line as `if index == 0:`" in found["message"]


def test_a_walk_along_a_field_that_is_no_link(fault):
    count = "n, at = 0, self.head\nwhile at:\n    n += 1\n    at = at.tail\nreturn n"
    assert "`at = at.next`" in fault(linked("List", APPEND, ("size()", count)))["message"]


def test_an_else_that_goes_with_the_wrong_line(fault):
    add = """\
if self.head:
    at = self.head
    while at.next:
        at = at.next
    at.next = Node(x)
    if x is None:
        print("blank")
    else:
        self.head = Node(x)"""
    found = fault(linked("List", ("prepend(x)", AT_FRONT), ("append(x)", add)))
    assert found["source"] == "else:" and "this else indented to go with line" in found["message"]


def test_a_misspelt_counter_is_respelt(fault):
    source = having(
        "self.length = 0", linked("List", ("prepend(x)", f"{AT_FRONT}\nself.lenght += 1"))
    )
    assert "`self.length += 1`" in fault(source)["message"]


def test_a_step_that_belongs_in_an_else(fault):
    body = """\
before, at = self.head, self.head and self.head.next
while at:
    if at.data == before.data:
        before.next = at.next
    before = at
    at = at.next"""
    found = fault(linked("List", APPEND, ("remove_duplicates()", body)))
    assert found["source"] == "before = at" and "as the else of line" in found["message"]


def test_a_mend_is_found_though_no_one_adder_can_fill_the_list(check):
    first = "if self.head:\n    self.head = Node(x)\nelse:\n    self.head = Node(x)"
    last = AT_BACK.replace("self.head = Node(x)", "pass")
    take = "if self.head is None:\n    self.head = self.head.next"
    methods = ("add_first(x)", first), ("add_last(x)", last), ("remove_first()", take)
    [found] = (f for f in check(linked("List", *methods))[1]["faults"] if "remove" in f["method"])
    assert "`if self.head is not None:`" in found["message"]


def test_a_yes_or_no_that_is_compared_with_none(fault):
    add = AT_BACK.replace("self.head is None", "self.is_empty() is None")
    methods = ("prepend(x)", AT_FRONT), ("append(x)", add), ("is_empty()", "return not self.head")
    assert "`if self.is_empty():`" in fault(linked("List", *methods))["message"]


def test_a_line_is_rewritten_before_its_branch_is_emptied(fault):
    body = """\
if index >= self.size:
    index = self.size - 1
self.size += 1
if index <= 0:
    self.head = Node(x, self.head)
    return
at = self.head
for _ in range(index - 1):
    at = at.next
at.next = Node(x, at.next)"""
    found = fault(having("self.size = 0", linked("List", ("insert(index, x)", body))))
    assert "`index = self.size`" in found["message"]


def test_a_loop_where_one_test_was_meant(fault):
    found = fault(
        linked("Stack", PUSH, ("pop()", "while self.head:\n    self.head = self.head.next"))
    )
    assert "`if self.head:`" in found["message"]


def test_an_empty_test_that_waits_for_minus_one(fault):
    add = ("push(x)", f"{AT_FRONT}\nself.size += 1")
    take = ("pop()", OFF_FRONT.replace("return", "self.size -= 1\nreturn"))
    source = linked("Stack", add, take, ("is_empty()", "return self.size == -1"))
    assert "`return self.size == 0`" in fault(having("self.size = 0", source))["message"]
