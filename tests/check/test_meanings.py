"""What a method does is worked out from its behaviour, and a clear name is a promise."""

import pytest

from tests.check.parts import AT_BACK, AT_FRONT, NODE, OFF_FRONT, WALK, linked, summary

INSERT_FROM_1 = """\
if n == 1:
    self.head = Node(x, self.head)
    return
node = self.head
for _ in range(n - 2):
    node = node.next
node.next = Node(x, node.next)"""
UNLINK = """\
if self.head is node:
    self.head = node.next
    return
before = self.head
while before.next is not node:
    before = before.next
before.next = node.next"""
SWAP = """\
a = b = self.head
for _ in range(i):
    a = a.next
for _ in range(j):
    b = b.next
a.data, b.data = b.data, a.data"""
APPEND = ("append(x)", AT_BACK)


@pytest.mark.parametrize(
    ("name", "adds", "takes", "body", "kind"),
    [
        ("Box", "put", "get", AT_BACK, "queue"),
        ("Box", "push", "pop", AT_BACK, "queue"),
        ("Box", "zet", "haal", AT_FRONT, "stack"),
        ("StackOfNode", "push", "pop", AT_FRONT, "stack"),
        ("Pila", "apilar", "desapilar", AT_FRONT, "stack"),
        ("Box", "addEndNode", "removeFirstNode", AT_BACK, "list"),
    ],
)
def test_the_kind_comes_from_behaviour(check, name, adds, takes, body, kind):
    report = check(linked(name, (f"{adds}(x)", body), (f"{takes}()", OFF_FRONT)))[1]
    assert (report["ok"], report["kind"], report["tested"]) == (True, kind, [adds, takes])


@pytest.mark.parametrize(
    ("name", "adds", "takes", "body", "flags"),
    [
        ("Line", "enqueue", "dequeue", AT_FRONT, []),
        ("Line", "enQueue", "deQueue", AT_FRONT, []),
        ("Stack", "pushToStack", "pop_value", AT_BACK, []),
        ("Stack", "push", "pop", AT_BACK, []),
        ("Box", "push", "pop", AT_BACK, ["--as", "stack"]),
    ],
)
def test_the_wrong_end_breaks_a_promise(check, name, adds, takes, body, flags):
    report = check(linked(name, (f"{adds}(x)", body), (f"{takes}()", OFF_FRONT)), *flags)[1]
    assert {method for _, method in summary(report)} == {takes}


def test_a_peek_that_removes_breaks_one_too(check):
    source = linked("Stack", ("push(x)", AT_FRONT), ("pop()", OFF_FRONT), ("peek()", OFF_FRONT))
    assert summary(check(source)[1]) == [("lost", "peek")]


@pytest.mark.parametrize(
    ("signature", "body", "right", "wrong"),
    [
        ("insert_nth(x, n)", INSERT_FROM_1, "Node(x, self.head)", "Node(x)"),
        ("remove(node)", UNLINK, "before.next = node.next", "before.next = None"),
        ("swap(i, j)", SWAP, "a.data, b.data = b.data, a.data", "a.data = b.data"),
        ("mystery()", WALK.format("node.data += 0"), "node.data += 0", "node.next = self.head"),
        ("display()", WALK.format("print(node.data)"), "while node:", "while node and node.next:"),
        (
            "total()",
            "return 0 if self.head else 1",
            "return 0 if self.head else 1",
            "return self.head.data",
        ),
    ],
    ids=lambda value: value.split("(")[0][:12],
)
def test_every_public_method_is_called(check, signature, body, right, wrong):
    name = signature.split("(")[0]
    report = check(linked("List", APPEND, (signature, body)))[1]
    assert (report["ok"], report["tested"]) == (True, ["append", name])
    report = check(linked("List", APPEND, (signature, body.replace(right, wrong))))[1]
    assert {method for _, method in summary(report)} == {name}


FOUND = WALK.format("if node.data == x:\n        {}")
HABITS = {
    "pop returns nothing": [("pop()", OFF_FRONT.replace("return first.data", ""))],
    "search prints": [("search(x)", FOUND.format("return print('found')") + "\nprint('no')")],
    "search gives a pair": [
        ("search(x)", FOUND.format("return True, node") + "\nreturn False, None")
    ],
    "search counts when it fails": [
        ("search(x)", "n = 0\n" + FOUND.format("break\n    n += 1") + "\nreturn n")
    ],
    "items must be strings": [("shout(x)", AT_FRONT.replace("(x,", "(x.upper(),"))],
    "an index by keyword": [("insert(x, *, n)", INSERT_FROM_1)],
    "a constant answer": [("is_full()", "return False")],
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_sound_habit_is_not_accused(check, habit):
    assert check(linked("List", APPEND, *HABITS[habit]))[1]["faults"] == []


def test_nor_is_a_list_for_display_or_an_unused_counter(check):
    push = ("push(x)", f"{AT_FRONT}\nself.shown.append(x)\nself.count += 1")
    source = linked("Stack", push, ("pop()", OFF_FRONT))
    source = source.replace("self.head = None", "self.head, self.shown, self.count = None, [], 0")
    assert check(source)[1]["ok"]


@pytest.mark.parametrize(
    "test", ["if not isinstance(x, str):", "if not isinstance(x, Card) or x.suit[0] not in 'SHDC':"]
)
def test_items_are_of_the_type_that_it_insists_on(check, test):
    card = "class Card:\n    def __init__(self, rank, suit):\n"
    card += "        self.rank, self.suit = rank, suit\n"
    push = ("push(x)", f"{test}\n    raise TypeError\n{AT_FRONT}")
    report = check(card + linked("Stack", push, ("pop()", OFF_FRONT)))[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_a_list_with_a_cursor_adds_where_that_stands(check):
    add = "if self.current:\n    self.current.next = Node(x, self.current.next)\n"
    add += "    self.current = self.current.next\nelse:\n    self.head = self.current = Node(x)"
    find = FOUND.format("self.current = node\n        return True") + "\nreturn False"
    source = linked(
        "List", ("add(x)", add), ("find(x)", find), ("start()", "self.current = self.head")
    )
    assert check(source.replace("self.head = None", "self.head = self.current = None"))[1]["ok"]


def test_a_class_level_counter_starts_afresh_each_time(check):
    push = ("push(x)", f"{AT_FRONT}\nStack.count += 1")
    pop = ("pop()", OFF_FRONT.replace("return", "Stack.count -= 1\nreturn"))
    source = linked("Stack", push, pop, ("size()", "return Stack.count"))
    assert check(source + "    count = 0\n\n\nStack().push(1)\n")[1]["ok"]


def test_an_item_may_be_read_from_the_keyboard(check):
    push = ("push()", f"x = int(input('Item: '))\n{AT_FRONT}")
    report = check(linked("Stack", push, ("pop()", OFF_FRONT.replace(".next", ".next.next"))))[1]
    assert report["faults"][0]["operations"] == ["push(typing 1)", "push(typing 2)", "pop()"]


def test_a_method_of_any_name_that_crashes_only_at_one_end(check):
    body = WALK.format(
        "if node.data == after:\n        node.next = Node(x, node.next.next)\n        return"
    )
    body = body.replace("Node(x, node.next.next)", "Node(x, Node(node.next.data, node.next.next))")
    assert summary(check(linked("List", APPEND, ("slip(x, after)", body)))[1]) == [
        ("crash", "slip")
    ]


def test_an_insert_may_turn_down_the_last_index_but_not_count_it(check):
    insert = "if n > self.size:\n    return\nself.size += 1\n" + INSERT_FROM_1
    parts = [("append(x)", f"self.size += 1\n{AT_BACK}"), ("length()", "return self.size")]

    def report(body):
        source = linked("List", *parts, ("insert(x, n)", body))
        return check(source.replace("self.head = None", "self.head, self.size = None, 0"))[1]

    assert report(insert)["ok"]
    miscounts = insert.replace(
        "    return\nself.size", "    self.size += 1\n    return\nself.size", 1
    )
    assert {method for _, method in summary(report(miscounts))} == {"insert"}


def test_a_hand_that_holds_two_cards_is_no_structure(check):
    assert check(linked("Hand", ("add(x)", "self.head = self.head or x")))[0] == 2


def test_a_tree_or_a_node_is_not_taken_for_a_list(check):
    assert check(NODE + linked("SearchTree", ("insert(x)", AT_FRONT)))[0] == 2


@pytest.mark.parametrize("base", ["list", "deque"])
def test_inherited_storage_is_a_library_collection(check, base):
    source = f"""\
    from collections import deque
    class Stack({base}):
        def push(self, x):
            self.append(x)
    """
    [fault] = check(source)[1]["faults"]
    assert fault["kind"] == "not-linked" and f"in a Python {base}." in fault["message"]


CLOSES_FROM_TWO = """\
if self.head is None:
    self.head = Node(x)
    return
last = self.head
while last.next not in (None, self.head):
    last = last.next
last.next = Node(x, self.head)"""


def test_a_ring_may_leave_its_lone_node_open(check):
    append = ("append(x)", CLOSES_FROM_TWO)
    prepend = ("prepend(x)", CLOSES_FROM_TWO + "\nself.head = last.next")
    assert check(linked("Chain", append, prepend))[0] == 0
    assert check(linked("CircularList", append))[0] == 0
    assert summary(check(linked("Chain", append, ("prepend(x)", AT_FRONT)))[1])[0][0] == "cycle"


@pytest.mark.parametrize(("first", "faults"), [(0, []), (1, [("answer", "search")])])
def test_a_miss_must_not_look_like_a_hit(check, first, faults):
    step = f"if node.data == x:\n        return passed + {first}\n    passed += 1"
    search = ("search(x)", f"passed = 0\n{WALK.format(step)}\nreturn passed")
    assert summary(check(linked("Chain", APPEND, search))[1]) == faults


def test_a_search_in_portuguese_is_held_to_its_name(check):
    walk = WALK.format("if node.next and node.data == x:\n        return node")
    report = check(linked("Chain", APPEND, ("encontraElemento(x)", walk)))[1]
    assert summary(report) == [("answer", "encontraElemento")]


def test_the_line_that_overwrites_an_item_is_blamed(check):
    append = ("append(x)", AT_BACK.replace("last.next = ", "last.data = "))
    [fault] = check(linked("LinkedList", append))[1]["faults"]
    assert fault["source"] == "last.data = Node(x)" and "missing" not in fault["message"]


def test_an_adder_that_is_named_sorted_must_keep_its_items(check):
    source = linked("List", ("push(x)", AT_FRONT), ("insert_ordered(x)", "self.head = Node(x)"))
    assert summary(check(source)[1]) == [("lost", "insert_ordered")]
