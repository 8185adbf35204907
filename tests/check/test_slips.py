"""Single lines that are plainly not what was meant, and branches that run on."""

import pytest

from tests.check.parts import APPEND, AT_BACK, POP, PUSH, WALK, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

LOOP = "at = self.head\nwhile at and at.next:\n    {}"

SEEK = "at = self.head\nwhile at:\n    if at.data == key:\n"
AFTER = f"""\
{SEEK}        made = Node(x, at.next)
        if made.next:
            print("inside")
            break
        at.next = made
        break
    at = at.next"""
ALL_BUT_ONE = """\
if self.head is None:
    return
at = self.head
print(at.data)
while at.next and at.next.next:
    at = at.next
    print(at.data)
print((at.next or at).data)"""


@pytest.mark.parametrize(
    ("method", "line", "words"),
    [
        (("walk()", LOOP.format("at.next = at")), "at.next = at", "wrong way round"),
        (("walk()", LOOP.format("at == at.next")), "at == at.next", "an assignment is meant"),
        (("walk()", LOOP.format("at.data = at.data")), "while at and at.next:", "changes at."),
        (
            ("prepend(x)", "new = Node(x)\nnew = self.head\nself.head = new"),
            "new = self.head",
            "overwrites new",
        ),
        (
            ("prepend(item)", "self.head = Node(self.head, item)"),
            "self.head = Node(self.head, item)",
            "its next",
        ),
        (("__str__()", WALK.format("print(node.data)")), "def __str__(self):", "no return"),
        (("__str__()", "return str(self.head)"), "return str(self.head)", "address of a node"),
        (
            (
                "contains(key)",
                WALK.format("if node.data == key:\n        print()") + "\nreturn False",
            ),
            "if node.data == key:",
            "returns nothing",
        ),
        (("insert_after(key, x)", AFTER), "break", "With this line left out"),
        (
            ("remove(key)", f"{SEEK}        print(key)\n    else:\n        at = at.next"),
            "while at:",
            "never gets to line 26, which moves at on",
        ),
        (
            (
                "find(key)",
                "at = self.head\nif at and at.data == key:\n    return True\nreturn False",
            ),
            "if at and at.data == key:",
            "A loop is missing",
        ),
        (
            (
                "__iter__()",
                "while self.head:\n    yield self.head.data\n    self.head = self.head.next",
            ),
            "self.head = self.head.next",
            "changes the chain as it walks",
        ),
        (
            (
                "show()",
                "while self.head:\n    print(self.head.data)\n    self.head = self.head.next",
            ),
            "self.head = self.head.next",
            "changes the chain as it walks",
        ),
        (
            ("is_empty()", "return len([self.head] if self.head else []) > 0"),
            "return len([self.head] if self.head else []) > 0",
            "== 0`",
        ),
        (
            ("__iter__()", "at = self.head\nif at:\n    yield at.data\n    at = at.next"),
            "yield at.data",
            "A loop is missing",
        ),
        (
            ("add_nine()", WALK.format("if node.next is None:\n        node.next = Node(9)")),
            "node.next = Node(9)",
            "walks on to each node that this adds",
        ),
        (("show()", ALL_BUT_ONE), "print((at.next or at).data)", "has shown that item already"),
        (("__str__()", "return print(self.head)"), "return print(self.head)", "what print returns"),
        (
            ("peek()", "if self:\n    return self.head.data"),
            "if self:",
            "true though it is empty",
        ),
        (
            ("reverse()", WALK.format("if node.next: node.next.next = node")),
            "if node.next: node.next.next = node",
            "This closes a cycle",
        ),
    ],
)
def test_a_slip_is_named_at_its_line(fault, method, line, words):
    found = fault(linked("List", APPEND, method))
    assert found["source"] == line and words in found["message"]


def test_the_head_itself_is_not_an_item(fault):
    body = "if self.head == key:\n    self.head = self.head.next\nat = self.head\n"
    body += "while at and at.next:\n    if at.next.data == key:\n        at.next = at.next.next\n"
    body += "        return\n    at = at.next"
    found = fault(linked("List", APPEND, ("remove(key)", body)))
    assert found["source"] == "if self.head == key:" and "not with its item" in found["message"]


def test_a_variable_with_no_value_is_put_down_to_the_loop_that_skips_it(check):
    body = LOOP.format("before = at\n    at = at.next")
    faults = check(linked("List", APPEND, ("remove_last()", f"{body}\nbefore.next = None")))[1][
        "faults"
    ]
    [message] = [each["message"] for each in faults]
    assert (
        "has set before" in message and "also crashes on remove_last() when it holds 1" in message
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("self.data = data", "self.data = None", "never stores data"),
        ("self.next = next", "self.next = Node", "the class Node itself"),
    ],
)
def test_a_nodes_constructor_is_blamed_for_what_it_stores(fault, old, new, words):
    assert words in fault(linked("List", APPEND).replace(old, new))["message"]


def test_a_removal_that_walks_on_from_the_last_node_runs_on(check):
    body = """\
if self.head and self.head.data == key:
    self.head = self.head.next
elif self.head:
    at = self.head
    while at.next is not None:
        if at.next.data == key:
            at.next = at.next.next
        at = at.next"""
    put = "if self.head:\n    self.tail.next = self.tail = Node(x)\n"
    put += "else:\n    self.head = self.tail = Node(x)"
    source = having("self.tail = None", linked("List", ("append(x)", put), ("remove(key)", body)))
    [found] = [each for each in check(source)[1]["faults"] if each["kind"] == "crash"]
    assert found["source"] == "at.next = at.next.next" and "a return or an else" in found["message"]


def test_a_branch_that_stores_none_and_runs_on_is_blamed(fault):
    body = "if not self.head:\n    return\nif not self.head.next:\n    self.head = None\n"
    body += "self.head = self.head.next"
    found = fault(linked("List", APPEND, ("remove_first()", body)))
    assert found["source"] == "self.head = None" and "a return after" in found["message"]


def test_a_result_that_one_branch_never_sets_is_named(fault):
    body = """\
done = False
if self.head and self.head.data == key:
    self.head = self.head.next
else:
    at = self.head
    while at and at.next:
        if at.next.data == key:
            at.next = at.next.next
            done = True
        at = at.next
return done"""
    found = fault(linked("List", APPEND, ("remove(key)", body)))
    assert found["source"] == "self.head = self.head.next" and "never sets done" in found["message"]


def test_a_printer_is_not_mended_by_starting_it_elsewhere(fault):
    put = (
        "at = self.head\nif at is None:\n    self.head = Node(x)\n    self.head.next = self.head\n"
    )
    put += "    return\nwhile at.next is not self.head:\n    at = at.next\n"
    put += "at.next = Node(x, self.head)"
    show = "at = self.head\nwhile at:\n    print(at.data)\n    at = at.next\n"
    show += "    if at.next == self.head:\n        break"
    found = fault(linked("CircularList", ("append(x)", put), ("display()", show)))
    assert "`if at == self.head:`" in found["message"]


def test_a_lone_raise_is_a_stub(fault):
    assert (
        fault(linked("Stack", PUSH, ("pop()", "raise Exception('later')")))["kind"] == "unwritten"
    )


def test_an_adder_that_joins_its_item_to_a_message_is_given_text(check):
    code, report = check(linked("Stack", ("push(x)", f"{PUSH[1]}\nprint(x + ' pushed')"), POP))
    assert code == 0 and report["tested"] == ["push", "pop"]


def test_a_display_that_waits_between_items_may_go_round_for_ever(check):
    show = "import time\nwhile self.head:\n    print(self.head.data)\n    time.sleep(0)"
    assert check(linked("List", ("append(x)", AT_BACK), ("ticker()", show)))[0] == 0


def test_a_parameter_that_is_called_new_is_given_a_new_node(check):
    body = "if self.head:\n    new_node.next = self.head.next\n    self.head = new_node"
    assert check(linked("List", APPEND, ("substitute(new_node)", body)))[0] == 0


@needs_jdk
def test_a_node_that_is_cast_to_an_item_is_a_wrong_answer(fault):
    peek = "T peek() { return (T) head; }"
    source = java(ADD.replace("int x", "T x"), peek, name="Chain<T>", item="T")
    assert "itself, and not its item" in fault(source, name="Chain.java")["message"]


@needs_jdk
def test_a_java_constructor_that_drops_its_item_is_blamed(fault):
    source = """public class Chain {
        class Box { Box next; Object held;
            Box(Box next, Object held) {
                this.next = next;
            }
        }
        Box head;
        void addFirst(Object x) { head = new Box(head, x); }
    }"""
    assert "never stores held" in fault(source, name="Chain.java")["message"]


@needs_jdk
@pytest.mark.parametrize(
    "member",
    [
        "void setLink(Node one, Node other) { other.next = one.next; one.next = other; }",
        "void update(int x) { if (head != null) head.item = x; }",
    ],
)
def test_a_setter_is_not_taken_for_an_adder(judge, member):
    assert judge(java(ADD, "int size() { return size; }", member))[0] == 0


@needs_jdk
def test_a_static_adder_may_be_named_for_what_it_holds(judge):
    source = """public class Chain {
        static class Node { String item; Node next; }
        static Node head;
        static void insertNews(String x) {
            Node n = new Node(); n.item = x; n.next = head; head = n;
        }
    }"""
    code, report = judge(source)
    assert code == 0 and report["tested"] == ["insertNews"]


def test_a_getter_with_a_spare_parameter_is_blamed(fault):
    getter = "self.next = next\n\n    def get_next(self, next):\n        return self.next\n"
    source = linked("List", PUSH, ("second()", "return self.head and self.head.get_next()"))
    assert fault(source.replace("self.next = next\n", getter))["source"].startswith("def get_next")


def test_a_variable_that_only_steps_on_has_no_first_value(fault):
    body = "for _ in range(index):\n    at = at.next\nreturn at.data"
    assert (
        "gives at a first value" in fault(linked("List", APPEND, ("get(index)", body)))["message"]
    )


def test_a_branch_that_owes_its_answer_does_not_run_on(fault):
    body = """\
if self.head is None:
    return None
if self.head.next is None:
    self.head = None
else:
    item, self.head = self.head.data, self.head.next
print("done")
return item"""
    assert "runs too" not in fault(linked("Stack", PUSH, ("pop()", body)))["message"]


def test_a_node_may_keep_the_least_and_greatest_items_so_far(check):
    push = """\
node = Node(x, self.head)
node.a_max = max(x, self.head.a_max) if self.head else x
self.head = node"""
    assert check(linked("Stack", ("push(x)", push), POP))[0] == 0


def test_a_printer_may_return_its_last_node(check):
    show = "last = None\n" + WALK.format("print(node.data)\n    last = node") + "\nreturn last"
    code, report = check(linked("List", APPEND, ("display()", show)))
    assert code == 0 and "display" in report["tested"]


def test_a_return_on_the_line_of_its_test_is_a_return(fault):
    body = "if not self.head: return print('empty')\nreturn str(self.head.data)"
    found = fault(linked("List", APPEND, ("__str__()", body)))
    assert found["source"].startswith("if not self.head") and "no return" not in found["message"]


def test_a_helper_is_not_blamed_for_a_removal_that_was_not_called_for(fault):
    body = """\
if self.head is None or self.head.next is None or self.head.data == key:
    self._drop()
    return
at = self.head
while at.next and at.next.data != key:
    at = at.next
at.next = at.next and at.next.next"""
    drop = "_drop()", "self.head = self.head and self.head.next"
    found = fault(linked("List", APPEND, ("remove(key)", body), drop))
    assert found["source"].startswith("if self.head is None or")


def test_a_test_that_lacks_its_not_is_blamed_before_its_helper(fault):
    peek = "peek()", "if self._has_any():\n    raise IndexError\nreturn self.head.data"
    found = fault(linked("Stack", PUSH, POP, ("_has_any()", "return self.head is not None"), peek))
    assert "`if not self._has_any():`" in found["message"]


@needs_jdk
def test_a_branch_on_the_line_of_its_test_may_run_on(fault):
    remove = """void removeAt(int index) {
        if (index == 0) head = head.next;
        Node before = head;
        for (int i = 1; i < index; i++) before = before.next;
        before.next = before.next.next;
    }"""
    source = java(ADD.replace(" size++;", ""), remove)
    assert fault(source, name="Chain.java")["source"].startswith("if (index == 0)")


@needs_jdk
def test_an_iterator_may_leave_its_remove_to_the_interface(judge):
    walker = """class OwnIterator implements java.util.Iterator<Integer> {
        Node at = head;
        public boolean hasNext() { return at != null; }
        public Integer next() { int x = at.item; at = at.next; return x; }
        public void remove() { java.util.Iterator.super.remove(); }
    }
    java.util.Iterator<Integer> iterator() { return new OwnIterator(); }"""
    code, report = judge(java(ADD, walker))
    assert code == 0 and "iterator" in report["tested"]


def test_raise_in_place_of_return_is_no_stub(fault):
    found = fault(linked("Stack", PUSH, POP, ("is_empty()", "raise self.head")))
    assert (found["kind"], found["source"]) == ("crash", "raise self.head")


def test_a_misspelt_self_is_put_down_to_its_heading(fault):
    source = linked("Stack", PUSH, POP, ("is_empty()", "return self.head is None"))
    assert (
        fault(source.replace("is_empty(self", "is_empty(slef"))["source"] == "def is_empty(slef):"
    )


def test_a_constructor_without_its_last_underscores(fault):
    found = fault(linked("Stack", PUSH, POP).replace("__init__(self):", "__init(self):"))
    assert found["source"] == "def __init(self):" and ". __init never runs" in found["message"]


def test_an_index_of_0_is_taken_for_none_beside_another_test(fault):
    body = """\
if not self.head:
    return None
if not index or index < 0:
    index = self.size - 1
self.size -= 1
before = at = Node(None, self.head)
for _ in range(index):
    at = at.next
at.next = at.next.next
self.head = before.next"""
    add = ("append(x)", f"self.size += 1\n{AT_BACK}")
    found = fault(having("self.size = 0", linked("List", add, ("pop(index=None)", body))))
    assert "takes index 0 for no index" in found["message"]
