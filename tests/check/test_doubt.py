"""A fault stands only if no other plausible reading of the method or the field clears it."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    NODE,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    faulty,
    films,
    having,
    linked,
    summary,
)

AFTER = WALK.format(
    "if node.data == pos:\n        node.next = Node(item, node.next)\n        return"
)
AT_INDEX = """\
if key == 0:
    self.head = self.head.next
    return
node = self.head
for _ in range(key - 1):
    node = node.next
node.next = node.next.next"""
SWAP_ITEMS = WALK.format(
    "if node.data == one:\n        node.data = two\n"
    "    elif node.data == two:\n        node.data = one"
)
RECOUNT = f"self.count = 0\n{WALK.format('self.count += 1')}\nreturn self.count"
WITH_TAIL = """\
if self.head is None:
    self.head = Node(x)
else:
    last = self.tail or self.head
    last.next = self.tail = Node(x)"""
JOIN = "if self.head is None:\n    return\nself.tail.next = other.head\nself.tail = other.tail"
KEEPS_TAIL = WITH_TAIL.replace("self.head = Node", "self.head = self.tail = Node")


@pytest.mark.parametrize(
    ("signature", "body", "right", "wrong"),
    [
        ("insert_at(pos, item)", AFTER, "Node(item, node.next)", "Node(item, node.next.next)"),
        ("delete(key)", AT_INDEX, "self.head = self.head.next", "self.head = None"),
        ("deleet(key)", AT_INDEX, "self.head = self.head.next", "self.head = None"),
        (
            "add_first(item)",
            "item.next = self.head\nself.head = item",
            "item.next = self.head",
            "item.next = None",
        ),
        (
            "pop(index=0)",
            "key = index\nif not self.head:\n    return\n" + AT_INDEX,
            "key - 1",
            "key - 2",
        ),
        (
            "__str__()",
            "text = ''\n" + WALK.format("text += f'{node.data}->'") + "\nreturn text[:-2]",
            ":-2",
            ":-3",
        ),
        ("__repr__()", "return str(self.head and 1)", "return str", "print"),
        ("print_all()", WALK.format("print(node.data)"), "node = self.head", "node = None"),
        ("swap(one, two)", SWAP_ITEMS, "node.data = ", "node.next = None; node.data = "),
        ("extend(more)", "for x in more:\n    self.append(x)", "self.append(x)", "self.head = x"),
    ],
    ids=lambda value: value.split("(")[0][:12],
)
def test_behaviour_outranks_the_name_of_a_parameter(check, signature, body, right, wrong):
    name = signature.split("(")[0]
    report = check(linked("List", APPEND, (signature, body)))[1]
    assert (report["ok"], report["tested"]) == (True, ["append", name])
    assert faulty(check(linked("List", APPEND, (signature, body.replace(right, wrong))))[1]) == {
        name
    }


def test_a_method_of_any_name_that_unlinks_only_middle_nodes(check):
    body = "before = self.head\nwhile before.next is not gone:\n    before = before.next\n"
    body += "before.next = gone.next.next and gone.next or gone.next"
    assert faulty(check(linked("List", APPEND, ("zap(gone)", body)))[1]) == {"zap"}


@pytest.mark.parametrize(
    ("name", "found"), [("list_remove", set()), ("remove_last", {"remove_last"})]
)
def test_only_a_vague_name_may_clear(check, name, found):
    assert faulty(check(linked("List", APPEND, (f"{name}()", "self.head = None")))[1]) == found


def test_a_field_in_which_size_does_its_sums_is_no_counter(check):
    source = having("self.count = 0", linked("Stack", PUSH, POP, ("size()", RECOUNT)))
    assert check(source)[1]["ok"]
    forgets = source.replace("        self.count = 0\n", "")
    assert summary(check(forgets)[1]) == [("answer", "size")]


@pytest.mark.parametrize(("test", "found"), [("not self.head", set()), ("self.n < 1", {"clear"})])
def test_nor_is_one_that_nothing_reads(check, test, found):
    push = ("push(x)", f"self.n = self.n + 1\n{AT_FRONT}")
    pop = ("pop()", f"if {test}:\n    return\nself.n -= 1\n{OFF_FRONT}")
    source = linked("Stack", push, pop, ("clear()", "self.head = None"))
    assert faulty(check(having("self.n = 0", source))[1]) == found


def test_a_length_may_be_the_capacity(check):
    push = ("push(x)", f"if len(list(self)) == self.room:\n    return print('Full')\n{AT_FRONT}")
    items = ("__iter__()", WALK.format("yield node.data"))
    source = linked("Stack", push, POP, items, ("get_length()", "return self.room"))
    assert check(having("self.room = 5", source))[1]["ok"]


def test_a_tail_may_wait_for_the_second_item(check):
    source = having("self.tail = None", linked("List", ("append(x)", WITH_TAIL)))
    report = check(source)[1]
    assert report["ok"] and "tail is unset" in report["notes"][0]
    [fault] = check(source + "\n    def last(self):\n        return self.head and self.tail.data")[
        1
    ]["faults"]
    assert (fault["method"], fault["operations"]) == ("append", ["append(1)", "last()"])


def test_a_deleted_head_is_one_fault(check):
    pop = ("pop()", OFF_FRONT.replace("return", "if not self.head:\n    del self.head\nreturn"))
    source = linked("Stack", PUSH, pop, ("is_empty()", "return not self.head"))
    assert summary(check(source)[1]) == [("crash", "pop")]


def test_items_kept_in_code_are_judged_by_the_answers(check):
    push = ("push(x)", "self.head = Node(x + 1, self.head)")
    pop = ("pop()", OFF_FRONT + " - 1")
    report = check(linked("Stack", push, pop))[1]
    assert report["ok"] and "only its answers" in report["notes"][0]
    assert not check(linked("Stack", push, POP))[1]["ok"]


def test_a_list_may_be_its_own_first_node(check):
    source = """\
    class LinkedList:
        def __init__(self):
            self.data = self.next = None
        def append(self, x):
            if self.data is None:
                self.data = x
            else:
                self.next = self.next or LinkedList()
                self.next.append(x)
        def size(self):
            return (self.data is not None) + (self.next.size() if self.next else 0)
    """
    report = check(source)[1]
    assert (report["ok"], report["tested"]) == (True, ["append", "size"])
    assert faulty(check(source.replace("(self.data is not None)", "1"))[1]) == {"size"}


def test_a_constructor_may_want_both_ends(check):
    source = f"""{NODE}
class Chain:
    def __init__(self, head, tail, size):
        self.head, self.tail, self.size = head, tail, size
    def append(self, x):
        self.tail.next = self.tail = Node(x)
        self.size += 1
    def __len__(self):
        return self.size
"""
    report = check(source)[1]
    assert (report["ok"], report["tested"]) == (True, ["append", "__len__"])


def test_a_second_structure_is_given_to_a_method_that_wants_one(check, tmp_path):
    def source(join):
        return having(
            "self.tail = None", linked("List", ("append(x)", KEEPS_TAIL), ("join(other)", join))
        )

    assert check(source(JOIN))[1]["tested"] == ["append", "join"]
    report = check(source(JOIN.rpartition("\n")[0]), "--html", tmp_path / "out.html")[1]
    assert summary(report) == [("link", "join")]
    [film] = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert ">122<" in film


@pytest.mark.parametrize(("field", "found"), [("tail", set()), ("head", {"set_tail"})])
def test_a_setter_is_given_what_its_field_has(check, field, found):
    source = linked("List", ("append(x)", KEEPS_TAIL), ("set_tail(node)", f"self.{field} = node"))
    report = check(having("self.tail = None", source))[1]
    assert (faulty(report), report["not_tested"]) == (found, [])


def test_a_queue_need_not_survive_the_list_that_it_extends(check):
    source = linked("List", APPEND, ("remove_first()", OFF_FRONT))
    source += """
class Queue(List):
    waiting = 0
    def enqueue(self, x):
        self.waiting += 1
        self.append(x)
    def dequeue(self):
        if self.waiting:
            self.waiting -= 1
            return self.remove_first()
"""
    report = check(source)[1]
    assert report["ok"] and report["classes"][1]["not_tested"] == ["append", "remove_first"]


def test_a_class_called_a_list_is_not_called_a_queue(check):
    source = linked("SinglyLinkedList", ("add(x)", AT_BACK), ("remove()", OFF_FRONT))
    assert check(source)[1]["kind"] == "list"


def test_items_may_be_records_of_the_authors(check):
    task = "class Task:\n    def __init__(self, title):\n        self.title = title\n"
    push = ("push(x)", f"print(x.title)\n{AT_FRONT}")
    report = check(task + linked("Stack", push, POP))[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_an_adder_that_miscounts_hides_only_what_needs_the_count(check):
    pop = ("pop()", OFF_FRONT.replace("self.head.next", "None"))
    source = linked("Stack", PUSH, pop, ("size()", "return self.size_"))
    report = check(having("self.size_ = 0", source))[1]
    assert summary(report) == [("lost", "pop"), ("size", "push")]
    assert report["not_tested"] == ["size"]


def test_a_class_that_cannot_be_given_an_item_is_not_called_sound(check):
    add = ("insert()", f"x = int(input())\nif input() == 'front':\n    {AT_FRONT}")
    code, message = check(linked("List", add))
    assert code == 2 and "No way was found to put items into List" in message


def test_a_bare_add_to_a_ring_may_go_after_the_head(check):
    add = "node = Node(x)\nself.head = self.head or node\n"
    add += "node.next = self.head.next or node\nself.head.next = node"
    assert check(linked("Ring", ("add(x)", add)))[1]["ok"]
    assert faulty(check(linked("Ring", ("append(x)", add)))[1]) == {"append"}


def test_a_node_class_may_have_any_name(check):
    push = ("push(element)", "element.next = self.head\nself.head = element")
    report = check(linked("Stack", push, POP).replace("Node", "Element"))[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_an_empty_pop_may_exit(check):
    pop = ("pop()", OFF_FRONT.replace("raise IndexError", "exit()"))
    assert check(linked("Stack", PUSH, pop))[1]["tested"] == ["push", "pop"]


@pytest.mark.parametrize("name", ["n", "first"])
def test_what_a_constructor_puts_in_a_node_is_the_first_item(check, name):
    size = ("size()", f"count = 0\n{WALK.format('count += 1')}\nreturn count")
    source = linked("List", APPEND, size).replace("__init__(self)", f"__init__(self, {name})")
    assert check(source.replace("self.head = None", f"self.head = Node({name})"))[1]["ok"]


def test_what_a_constructor_counts_on_from_is_the_size(check):
    source = linked("List", ("add(x)", f"self.n += 1\n{AT_FRONT}"), ("size()", "return self.n"))
    assert check(having("self.n = size", source.replace("(self):", "(self, size):", 1)))[1]["ok"]


def test_a_list_may_have_to_be_created_first(check):
    add = ("append(x)", AT_BACK.replace("self.head = Node(x)", "print('There is no list')"))
    report = check(linked("List", ("create(x)", "self.head = Node(x)"), add, POP))[1]
    assert (report["ok"], report["tested"]) == (True, ["create", "append", "pop"])


def test_a_cursor_may_have_to_be_placed_first(check):
    advance = ("advance()", "self.cursor = self.cursor.next")
    start = ("start()", "self.cursor = self.head")
    find_next = ("find_next()", advance[1])
    source = linked("List", APPEND, start, advance, find_next)
    assert check(having("self.cursor = None", source))[1]["ok"]


def test_a_capacity_may_be_typed_in_under_the_main_guard(check):
    push = ("push(x)", f"if room > 0:\n    {AT_FRONT}")
    source = linked("Stack", push, POP) + "if __name__ == '__main__':\n    room = int(input())\n"
    assert check(source)[1]["ok"]


def test_a_question_must_not_use_up_the_items(check):
    body = "while self.head:\n    print(self.head.data)\n    self.head = self.head.next"
    assert summary(check(linked("List", APPEND, ("get_max()", body)))[1]) == [("lost", "get_max")]


@pytest.mark.parametrize("glue", ["", "x"])
def test_items_may_be_shown_with_no_space_round_them(check, glue):
    text = f"text = 'front'\n{WALK.format(f'text += str(node.data) + {glue!r}')}\nreturn text"
    report = check(linked("List", APPEND, ("__str__()", text)))[1]
    assert (report["ok"], report["notes"]) == (True, [])


def test_a_helper_may_leave_the_counting_to_its_caller(check):
    push = ("push(x)", "self.link_in(x)\nself.n += 1")
    source = linked("List", push, ("link_in(x)", AT_FRONT), ("size()", "return self.n"))
    report = check(having("self.n = 0", source))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["link_in"])


def test_a_faulty_method_counts_from_where_its_guard_does(check):
    body = "if index < 1:\n    raise IndexError\nreturn self.head.data + 50"
    [fault] = check(linked("List", APPEND, ("get(index)", body)))[1]["faults"]
    assert fault["operations"] == ["append(1)", "get(1)"]


def test_a_slip_in_the_empty_case_hides_no_other_crash(check):
    pop = ("pop()", OFF_FRONT.replace("IndexError", "Empty").replace("first.data", "first.date"))
    faults = check(linked("Stack", PUSH, pop))[1]["faults"]
    assert [fault["operations"] for fault in faults] == [["pop()"], ["push(1)", "pop()"]]


def test_a_method_that_returns_itself_is_not_taken_for_a_getter(check):
    source = linked("List", PUSH, ("add_to_back(value)", "last = Node(value)\nreturn self"))
    assert faulty(check(source)[1]) == {"add_to_back"}


def test_a_search_of_any_name_must_end(check):
    body = "node = self.head\nwhile node:\n    if node.data != key:\n        node = node.next"
    assert summary(check(linked("List", APPEND, ("delete_matches(key)", body)))[1]) == [
        ("endless", "delete_matches")
    ]


@pytest.mark.parametrize(
    ("name", "found"), [("delete_pupil", {"delete_pupil"}), ("delete_middle", set())]
)
def test_a_verb_and_a_noun_are_held_to_what_the_method_mostly_does(check, name, found):
    unlink = "if node.next and node.next.data == number:\n        node.next = node.next.next"
    source = linked("List", APPEND, (f"{name}(number)", WALK.format(unlink)))
    assert faulty(check(source)[1]) == found


def test_a_setter_may_seek_a_key_and_set_the_value_beside_it(check):
    put = "self.head = Node(value, self.head)\nself.head.key = key"
    change = WALK.format("if node.key == key:\n        node.data = value")
    assert (
        check(linked("List", ("insert(key, value)", put), ("set_value(key, value)", change)))[0]
        == 0
    )


def test_a_wrong_answer_that_does_not_come_again_is_no_fault(check):
    once = "if self.head is None and self.used and not hasattr(sys, 'said'):\n"
    once += "    sys.said = print(101)\n"
    push, show = f"self.used = True\n{AT_FRONT}", once + WALK.format("print(node.data)")
    source = linked("List", ("push(x)", push), POP, ("display()", show))
    assert check("import sys\n" + having("self.used = False", source))[0] == 0


def test_a_setter_may_set_another_part_of_the_record_at_an_index(check):
    put = "self.head = Node(x, self.head)\nself.head.weight = weight"
    change = "at = self.head\nfor _ in range(index):\n    at = at.next\nat.weight = weight"
    methods = ("add_first(x, weight)", put), ("update_weight(index, weight)", change)
    assert check(linked("List", *methods))[0] == 0


TURN_OVER = """\
while self.head and {}:
    self.out, self.head = Node(self.head.data, self.out), self.head.next
if self.out is None:
    raise IndexError
first, self.out = self.out, self.out.next
return first.data"""


@pytest.mark.parametrize(("when", "code"), [("was_idle", 0), ("True", 1)])
def test_a_queue_on_two_chains_is_judged_by_its_answers(check, when, code):
    take = ("dequeue()", "was_idle = self.out is None\n" + TURN_OVER.format(when))
    source = having("self.out = None", linked("Queue", ("enqueue(x)", AT_FRONT), take))
    assert check(source)[0] == code


def test_two_adders_that_agree_may_link_from_the_tail(check):
    start = "if self.head is None:\n    self.head = self.tail = Node(x)\n    return\n"
    back = ("add_last(x)", f"{start}self.tail = Node(x, self.tail)")
    front = ("add_first(x)", f"{start}self.head.next = Node(x)\nself.head = self.head.next")
    assert check(having("self.tail = None", linked("List", back, front)))[0] == 0
    assert check(having("self.tail = None", linked("List", back)))[0] == 1
