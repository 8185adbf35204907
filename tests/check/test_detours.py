"""A fault that shows in one place, and lies in an accessor's caller, a test or an earlier line."""

from tests.check.parts import APPEND, AT_FRONT, OFF_FRONT, POP, PUSH, WALK, WALK_TO, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

TO_THE_ONE_BEFORE = WALK_TO.format("index - 1")
UNLINKS = f"{TO_THE_ONE_BEFORE}at.next = at.next.next"
TAKES_FIRST = ("remove_first()", OFF_FRONT)


def test_a_test_that_keeps_the_front_from_its_method_is_blamed(fault):
    body = f"if self.head is None and index:\n    return self.remove_first()\n{UNLINKS}"
    found = fault(linked("List", APPEND, TAKES_FIRST, ("remove_at(index)", body)))
    assert found["source"] == "if self.head is None and index:"


def test_a_call_for_the_other_end_is_not_a_missing_write(fault):
    last = "if not (self.head and self.head.next):\n    self.head = None\n    return\n"
    last += "at = self.head\nwhile at.next.next:\n    at = at.next\nat.next = None"
    body = f"if index == 0:\n    self.remove_last()\n    return\n{UNLINKS}"
    found = fault(linked("List", APPEND, ("remove_last()", last), ("remove_at(index)", body)))
    assert found["message"].endswith("This call makes its change at the wrong place.")


def test_an_index_that_is_changed_is_blamed_and_not_its_test(fault):
    clamps = "index = min(index, 0)\nif index == 0:\n    self.head = Node(x, self.head)\n    return"
    body = f"{clamps}\n{TO_THE_ONE_BEFORE}at.next = Node(x, at.next)"
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert found["source"] == "index = min(index, 0)" and "changes index to 0" in found["message"]


def test_a_function_that_always_returns_its_head_lacks_a_front_case(fault):
    source = linked("Other").split("class Other")[0]
    source += "def push(head, x):\n    return Node(x, head)\n\n\ndef remove_at(head, index):\n"
    source += "    at = head\n    for _ in range(index - 1):\n        at = at.next\n"
    found = fault(f"{source}    at.next = at.next.next\n    return head\n")
    assert found["source"] == "at.next = at.next.next" and "new head" in found["message"]


def test_a_flag_that_says_empty_is_put_down_to_its_test(fault):
    body = "if self.head is None:\n    empty = True\nelse:\n    empty = False\nreturn empty"
    source = linked("Stack", PUSH, ("is_empty()", body), ("pop()", "self.head = self.head.next"))
    source = source.replace("self.head = None", "self.head = Node(None)").replace(
        "self.head = self.head.next", "self.head = self.head.next or self.head"
    )
    found = fault(source)
    assert (
        found["source"] == "if self.head is None:" and "This condition decides" in found["message"]
    )


def test_a_generator_that_never_moves_on_says_so(fault):
    body = "node = self.head\nwhile node:\n    yield node.data\n    nod = node.next\n    break"
    found = fault(linked("List", APPEND, ("__iter__()", body)))
    assert "No line in this loop changes node." in found["message"]


def test_a_slip_in_a_node_that_does_no_harm_is_not_blamed(fault):
    source = linked("Stack", PUSH, ("pop()", "self.head = None"))
    source = source.replace("self.data = data", "self.data = data\n        self.spare = Node")
    assert fault(source)["source"] == "self.head = None"


def test_a_list_for_display_does_not_hide_a_faulty_chain(fault):
    push = ("push(x)", "self.head = Node(x)\nself.shown.append(x)")
    found = fault(having("self.shown = []", linked("Stack", push, POP)))
    assert (found["kind"], found["source"]) == ("lost", "self.head = Node(x)")


def test_a_ring_that_is_closed_only_backwards_is_open_forwards(fault):
    add = ("add(x)", "self.head = Node(x)\nself.head.prev = self.head")
    source = linked("CircularDoublyList", add)
    found = fault(source.replace("self.data = data", "self.data, self.prev = data, None"))
    assert "node 1's next is None, but should point at node 1" in found["message"]


def test_a_return_that_spares_one_case_of_a_cursor_is_no_mend(check):
    add = "if self.head:\n    self.current.next = self.current = Node(x)\n"
    add += "else:\n    self.head = self.current = Node(x)"
    update = "self.current = self.head\nwhile self.current:\n    if self.current.data == old:\n"
    update += "        self.current.data = new\n    else:\n        self.current = self.current.next"
    source = linked("List", ("append(x)", add), ("update(old, new)", update))
    [found] = check(having("self.current = None", source))[1]["faults"]
    assert found["source"] == "self.current = self.current.next"


def test_a_palindrome_that_turns_its_links_lacks_no_head(fault):
    turns = "last, at = None, self.head\nwhile at:\n    at.next, last, at = last, at, at.next\n"
    found = fault(linked("List", APPEND, ("is_palindrome()", f"{turns}return True")))
    assert "nothing puts it back" in found["message"]


def test_a_ring_printer_that_stops_short_is_caught_after_a_create(fault):
    create = ("create(x)", "self.head = Node(x)")
    shows = WALK.format("print(node.data)").replace("while node:", "while node.next:")
    source = linked(
        "List", create, ("prepend(x)", f"self.head.data\n{AT_FRONT}"), ("show()", shows)
    )
    assert fault(source)["method"] == "show"


@needs_jdk
def test_a_getter_that_looks_into_a_null_is_its_callers_choice(fault):
    seeks = """boolean contains(int x) {
        for (Node at = head; at != null; at = at.next) {
            if (at.item == x || at.getNextItem() == x) return true;
        }
        return false;
    }"""
    getter = "Node next;\nint getNextItem() { return next.item; }\n"
    source = java(ADD, seeks).replace("Node next;", getter, 1)
    assert "at.getNextItem()" in fault(source, name="Chain.java")["source"]


@needs_jdk
def test_an_iterator_that_removes_is_blamed_at_that_call(fault):
    pop = "int pop() {\nif (head == null) return 0;\nint x = head.item;\nhead = head.next;\n"
    walks = """public java.util.Iterator<Integer> iterator() {
        return new java.util.Iterator<Integer>() {
            public boolean hasNext() { return head != null; }
            public Integer next() {
                return pop();
            }
        };
    }"""
    source = java(ADD, f"{pop}size--;\nreturn x;\n}}", walks)
    found = fault(source, name="Chain.java")
    assert found["source"] == "return pop();" and "nothing puts it back" in found["message"]


@needs_jdk
def test_a_parameter_that_hides_the_size_is_blamed(fault):
    removes = """void removeAt(int size) {
        Node before = new Node();
        before.next = head;
        Node at = before;
        for (int i = 0; i < size; i++) at = at.next;
        at.next = at.next.next;
        head = before.next;
        size--;
    }"""
    source = java(ADD, removes, "int length() { return size; }")
    assert "and not this.size" in fault(source, name="Chain.java")["message"]


@needs_jdk
def test_a_tail_that_only_a_getter_of_its_item_reads_is_the_adders_fault(fault):
    reads = "Node tail;\nint getTailData() { return head == null ? 0 : tail.item; }"
    assert fault(java(ADD, reads), name="Chain.java")["method"] == "add"


def test_a_loop_that_never_runs_is_blamed_and_not_the_write_after_it(fault):
    alone = "if not (self.head and self.head.next):\n    self.head = None\n    return\n"
    body = f"{alone}at = self.head\nwhile at.data is None:\n    at = at.next\nat.next = None"
    found = fault(linked("List", APPEND, ("remove_last()", body)))
    assert found["source"] == "while at.data is None:" and "never runs" in found["message"]


def test_an_empty_test_that_is_the_wrong_way_round_is_one_fault(fault):
    pop = "if self.head:\n    raise IndexError\nself.size = 7\nself.head = self.head.next.next"
    assert fault(linked("Stack", PUSH, ("pop()", pop)))["source"] == "if self.head:"


def test_a_queue_on_one_end_of_a_list_is_blamed_and_not_the_list(fault):
    inner = linked("List", ("add_first(x)", AT_FRONT), TAKES_FIRST)
    queue = "class Queue:\n    def __init__(self):\n        self.items = List()\n"
    queue += "    def enqueue(self, x):\n        self.items.add_first(x)\n"
    queue += "    def dequeue(self):\n        return self.items.remove_first()\n"
    assert fault(f"{inner}\n{queue}")["source"] == "return self.items.remove_first()"


def test_an_end_that_is_set_to_0_is_traced_back(fault):
    add = "if self.tail is None:\n    self.head = self.tail = Node(x)\n    return\n"
    add += "self.tail.next = Node(x)\nself.tail = self.tail.next"
    take = "if self.head:\n    self.head = self.head.next\n"
    take += "    if not self.head:\n        self.tail = 0"
    source = linked("Queue", ("enqueue(x)", add), ("dequeue()", take))
    assert fault(having("self.tail = None", source))["source"] == "self.tail = 0"


def test_a_link_that_holds_the_builtin_next_is_the_nodes_fault(check):
    source = linked("List", APPEND).replace(", next=None", "")
    assert check(source)[1]["faults"][0]["source"] == "self.next = next"


def test_a_ring_that_its_constructor_leaves_open_is_one_fault(fault):
    add = "at = self.head\nwhile at.next not in (None, self.head):\n    at = at.next\n"
    walk = "at = self.head\nprint(at.data)\nwhile at.next != self.head:\n    at = at.next\n"
    methods = (
        ("append(x)", f"{add}at.next = Node(x, self.head)"),
        ("show()", f"{walk}    print(at.data)"),
    )
    source = linked("CircularList", *methods).replace("__init__(self):", "__init__(self, data):")
    found = fault(source.replace("self.head = None", "self.head = Node(data)"))
    assert found["source"] == "self.head = Node(data)" and "ring is open" in found["message"]


def test_a_lone_node_that_points_at_itself_makes_no_ring(check):
    add = "new = Node(x)\nif not self.head:\n    self.head = self.last = new\n"
    add += "self.last.next = new\nself.last = new"
    methods = ("append(x)", add), ("make_cycle()", "self.last.next = self.head")
    report = check(having("self.last = None", linked("List", *methods)))[1]
    assert [each["kind"] for each in report["faults"]] == ["cycle"]


def test_a_helper_that_gives_up_is_blamed_and_not_the_message(fault):
    helper = "if not (at and at.next):\n    return None\nfast = at\nwhile fast and fast.next:\n"
    helper += "    at, fast = at.next, fast.next.next\nreturn at"
    shows = "at = self._middle(self.head)\nprint(at.data if at else 'None found')"
    found = fault(linked("List", APPEND, ("_middle(at)", helper), ("print_middle()", shows)))
    assert found["source"] == "if not (at and at.next):"


@needs_jdk
def test_a_setter_that_returns_the_old_link_is_its_callers_choice(fault):
    setter = "Node next;\nNode setNext(Node n) {\nNode old = next;\nnext = n;\nreturn old;\n}\n"
    source = java(ADD.replace("n.next = head;", "\nn.setNext(n);\n")).replace(
        "Node next;", setter, 1
    )
    assert fault(source, name="Chain.java")["source"] == "n.setNext(n);"
