"""Lines that are wrong on their face, and why a call missed an item that it holds."""

import pytest

from tests.check.parts import APPEND, WALK, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

IS_EMPTY = ("is_empty()", "return self.head is None")


@pytest.mark.parametrize("name", ["is_empty", "__is_empty"])
def test_a_method_without_its_brackets_is_named(fault, name):
    take = f"if self.{name}:\n    return None\nfirst = self.head\nself.head = first.next"
    found = fault(linked("List", APPEND, (f"{name}()", IS_EMPTY[1]), ("remove_first()", take)))
    assert found["source"] == f"if self.{name}:"
    assert f"This takes the method {name} itself, and does not call it" in found["message"]


def test_a_property_needs_no_brackets(fault):
    take = "if self.is_empty:\n    return None\nself.head = None"
    source = linked("List", APPEND, IS_EMPTY, ("remove_first()", take))
    found = fault(source.replace("    def is_empty", "    @property\n    def is_empty"))
    assert found["source"] == "self.head = None"


def test_a_list_from_outside_the_class_is_not_self(fault):
    remove = "if index == 0:\n    return mine.remove_first()\nat = self.head\n"
    remove += "for _ in range(index - 1):\n    at = at.next\nat.next = at.next.next"
    methods = (
        ("remove_first()", "self.head = self.head and self.head.next"),
        ("remove_at(index)", remove),
    )
    found = fault(linked("List", APPEND, *methods) + "\nmine = List()\n")
    assert found["source"] == "return mine.remove_first()"
    assert "This works on mine, which is made outside the class" in found["message"]


def test_a_field_that_hides_a_method_is_one_fault_at_its_own_line(fault):
    methods = ("size()", "return len([])"), ("is_empty()", "return self.size() == 0")
    found = fault(having("self.size = 0", linked("List", APPEND, *methods)))
    assert found["source"].endswith("self.size = 0")
    assert (
        "The field size hides the method of that name. The same fault breaks is_empty"
        in found["message"]
    )


@pytest.mark.parametrize(
    ("test", "line", "remark"),
    [
        ("if -node.data == key", "if -node.data == key:", "false even at"),
        ("if node.data == 0", "while node:", "never compares an item with key"),
    ],
)
def test_a_search_that_passes_its_item_by_is_blamed_for_its_comparison(fault, test, line, remark):
    search = WALK.format(f"{test}:\n        return True") + "\nreturn False"
    found = fault(linked("List", APPEND, ("contains(key)", search)))
    assert found["source"] == line and remark in found["message"]


@needs_jdk
def test_a_comparison_in_java_may_fail_at_the_right_node(fault):
    search = """int indexOf(Object sought) {
        int index = 0;
        for (Node at = head; at != null; at = at.next, index++) {
            if (sought.equals(at.item.toString())) {
                return index;
            }
        }
        return -1;
    }"""
    source = java(ADD.replace("int x", "Object x"), search, item="Object")
    assert fault(source, name="Chain.java")["source"].startswith("if (sought.equals(")


def test_a_write_that_is_never_reached_is_not_called_missing(check):
    insert = """\
at, found = self.head, False
while at.next:
    at = at.next
    if at.data == key:
        found = True
        break
if found:
    at.next = Node(x, at.next)"""
    [lost] = check(linked("List", APPEND, ("insert_after(key, x)", insert)))[1]["faults"]
    assert lost["source"] == "while at.next:"
    assert lost["message"].endswith(
        "After this loop it never gets to line 28, which sets next. "
        "The condition at line 27 keeps it from there. "
        "It also crashes when it is empty, at line 22."
    )


REMOVE = """\
if self.head and self.head.data == key:
    self.head = self.head.next
    return
before = at = self.head
while at:
    if at.data == key:
        before.next = at.next
        return
    before = at
    at = at.next"""


@pytest.mark.parametrize(
    ("right", "wrong", "remark"),
    [
        ("if at.data == key:", "if at == key:", "compares key with the node at itself"),
        ("    at = at.next", "    at.next", "This reads a link, and does not store it."),
    ],
)
def test_a_line_that_is_wrong_on_its_face_is_the_line(fault, right, wrong, remark):
    found = fault(linked("List", APPEND, ("remove(key)", REMOVE.replace(right, wrong))))
    assert found["source"] == wrong.strip() and remark in found["message"]


def test_a_misspelt_variable_is_mended_where_it_is_set(fault):
    body = REMOVE.replace("before", "last_node").replace("    last_node = at", "    lastnode = at")
    found = fault(linked("List", APPEND, ("remove(key)", body)))
    assert found["source"] == "lastnode = at"
    assert "a new variable called lastnode, and does not set last_node." in found["message"]


@pytest.mark.parametrize("name", ["_init_", "__int__"])
def test_a_misspelt_constructor_is_the_line(fault, name):
    source = linked("List", APPEND).replace("__init__(self):", f"{name}(self):")
    found = fault(source)
    assert found["source"] == f"def {name}(self):" and f"{name} never runs" in found["message"]


def test_an_init_that_is_called_is_not_said_never_to_run(fault):
    source = linked("List", APPEND, ("size()", "return self.count"))
    found = fault(source.replace("__init__(self):", "init(self):"))
    assert found["source"] == "return self.count" and "never runs" not in found["message"]


def test_a_method_whose_self_has_another_name_does_not_lack_it(fault):
    source = linked("List", APPEND, ("clear()", "self._wipe(1)"), ("_wipe()", "me.head = None"))
    assert fault(source.replace("_wipe(self)", "_wipe(me)"))["source"] == "self._wipe(1)"


def test_a_comparison_may_also_be_true_at_the_wrong_node(fault):
    search = WALK.format("if self._equals(node.data, key):\n        return node")
    methods = ("find(key)", search), ("_equals(a, b)", "return bool(a and b)")
    assert fault(linked("List", APPEND, *methods))["source"].startswith("if self._equals(")


def test_a_call_that_is_turned_down_is_the_line(fault):
    insert = """\
at = self.head
for _ in range(index - 1):
    at = at.next
if index == 0:
    self.head = Node(x, at)
elif at.next:
    at.next = Node(x, at.next)
else:
    print("too far")"""
    after = f"place = 0\n{WALK.format('place += 1')}".replace(
        "    node = node.next",
        "    if node.data == key:\n        return self.insert(place, x)\n    node = node.next",
    )
    methods = ("insert(index, x)", insert), ("insert_after(key, x)", after)
    found = fault(linked("List", APPEND, *methods))
    assert found["source"] == "return self.insert(place, x)"
    assert "This call of insert changes no link." in found["message"]


def test_a_back_link_that_is_read_and_not_stored_is_named(fault):
    source = linked("List", ("append(x)", f"{APPEND[1]}\nlast.next.prev = last"))
    body = "if self.head:\n    self.head = self.head.next\nif self.head:\n    self.head.prev"
    source += linked("List", ("remove_first()", body)).partition("self.head = None\n")[2]
    found = fault(source.replace("= next\n", "= next; self.prev = None\n"))
    assert found["source"] == "self.head.prev"
    assert "This reads a link, and does not store it." in found["message"]


def test_an_item_that_is_compared_with_the_head_is_named(check):
    body = "at = self.head\nwhile at and at.data != key:\n    before, at = at, at.next\n"
    body += "if not at:\n    return\nif at.data == self.head:\n    self.head = at.next\n"
    body += "else:\n    before.next = at.next"
    found = check(linked("List", APPEND, ("remove(key)", body)))[1]["faults"][0]
    assert found["source"] == "if at.data == self.head:"
    assert "compares an item with the node at head" in found["message"]


def test_a_slip_that_changes_nothing_is_not_the_cause(fault):
    take = "if self.head is None:\n    return None\nfirst = self.head\nfirst.data == first.data\n"
    found = fault(linked("List", APPEND, ("remove_first()", take + "self.head = None")))
    assert found["source"] == "self.head = None"


def test_a_search_that_gives_up_at_the_first_node(fault):
    look = "if node.data == x:\n        return True\n    return False"
    found = fault(linked("List", APPEND, ("contains(x)", WALK.format(look).rpartition("\n")[0])))
    assert found["source"] == "return False" and "gives up before the walk" in found["message"]


def test_a_removal_by_index_that_hands_its_index_to_the_one_by_item(fault):
    remove = """\
before, at = None, self.head
while at and at.data != item:
    before, at = at, at.next
if at and before:
    before.next = at.next
elif at:
    self.head = at.next"""
    at_index = "at = self.head\nfor _ in range(index):\n    at = at.next\nself.remove(index)"
    found = fault(linked("List", APPEND, ("remove(item)", remove), ("remove_at(index)", at_index)))
    assert found["source"] == "self.remove(index)" and "remove seeks an item" in found["message"]


@needs_jdk
def test_an_iterators_next_is_no_link(judge):
    count = """int count() {
        int n = 0;
        java.util.Iterator<Integer> it = java.util.Collections.nCopies(size, 0).iterator();
        while (it.hasNext()) {
            it.next();
            n++;
        }
        return n;
    }"""
    take = "void removeFirst() {\nif (count() == 0) return;\nhead = null;\nsize--;\n}"
    [found] = judge(java(ADD, count, take))[1]["faults"]
    assert found["source"] == "head = null;"


@pytest.mark.parametrize("test", ["not at", "at is None"])
def test_a_loop_that_runs_only_on_none_is_named(fault, test):
    walk = f"while {test}:\n    if at.data == key:\n        return True\n    at = at.next"
    found = fault(
        linked("List", APPEND, ("contains(key)", f"at = self.head\n{walk}\nreturn False"))
    )
    assert found["source"] == f"while {test}:" and "wrong way round" in found["message"]


def test_a_variable_of_its_own_is_not_taken_for_the_top_levels(fault):
    turn = "if self.head:\n    spare = List()\nself.last = spare.head"
    found = fault(linked("List", APPEND, ("is_empty()", f"{turn}\nreturn not self.head")))
    assert "outside the class" not in found["message"] and "which sets spare" in found["message"]
