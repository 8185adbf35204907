"""A fault is put down to its cause, once, in words that lead to the mend."""

from tests.check.parts import APPEND, AT_FRONT, POP, PUSH, WALK, faulty, having, linked, summary

AFTER_TAIL = """\
if self.head:
    self.tail.next = self.tail = Node(x)
else:
    self.head = self.tail = Node(x)"""


def messages(report):
    return [fault["message"] for fault in report["faults"]]


def test_a_misspelt_constructor_of_the_node_is_one_fault(check):
    source = linked("List", PUSH, APPEND).replace("__init__(self, data", "_init_(self, data")
    [message] = messages(check(source)[1])
    assert "_init_ never runs" in message and message.endswith("The same fault breaks append too.")


def test_a_write_to_a_namesake_of_the_head_is_the_adders_fault(check):
    push = ("push(x)", "self._head = Node(x, self.head)")
    [message] = messages(check(linked("Stack", push, POP))[1])
    assert "`self.head = Node(x, self.head)`" in message


def test_a_caller_is_broken_by_what_it_calls(check):
    methods = ("largest()", "return self.last()"), ("last()", "return self.head.data")
    report = check(linked("List", PUSH, *methods))[1]
    assert any(m.endswith("The same fault breaks largest too.") for m in messages(report))


def test_a_removal_is_not_blamed_for_a_tail_that_an_adder_never_sets(check):
    source = linked("List", ("append(x)", AFTER_TAIL), ("prepend(x)", AT_FRONT), POP)
    assert faulty(check(having("self.tail = None", source))[1]) == {"prepend"}


def test_an_update_that_does_nothing_should_have_set_an_item(check):
    update = ("update(index, x)", "for _ in range(index):\n    print(x)")
    [message] = messages(check(linked("List", PUSH, update))[1])
    assert message.endswith("update never sets node 1's data.")


def test_a_missing_self_is_at_its_def(check):
    source = linked("List", PUSH) + "\n    def clear():\n        while True:\n            pass\n"
    assert [fault["source"] for fault in check(source)[1]["faults"]] == ["def clear():"]


def test_an_insert_that_turns_down_an_empty_list_loses_nothing(check):
    insert = ("insert(index, x)", "if self.head:\n    self.push(x)")
    source = linked("List", PUSH, insert).replace("= Node(x", "= Missing(x")
    assert summary(check(source)[1]) == [("crash", "push")]


def test_a_call_of_no_known_meaning_does_not_read_an_end_that_is_left_over(check):
    push = ("push(x)", "self.head = Node(x, self.head if self.size else None)\nself.size += 1")
    pop = (
        "pop()",
        "if self.size:\n    self.head = self.head.next or self.head\n    self.size -= 1",
    )
    source = linked("Stack", push, pop, ("wiggle()", "self.wiggled = bool(self.size)"))
    assert check(having("self.size = 0", source))[0] == 0


def test_a_walk_to_the_last_node_leaves_the_empty_case_to_its_caller(check):
    last = ("get_last()", "node = self.head\nwhile node.next:\n    node = node.next\nreturn node")
    add = "if self.head:\n    self.get_last().next = Node(x)\nelse:\n    self.head = Node(x)"
    assert check(linked("List", last, ("append(x)", add)))[0] == 0
    assert faulty(check(linked("List", last, APPEND))[1]) == {"get_last"}


def test_a_crash_before_a_generators_loop_has_its_own_line(check):
    walk = ("__iter__()", f"self.head.data\n{WALK.format('yield node.data')}")
    [fault] = check(linked("List", PUSH, walk))[1]["faults"]
    assert fault["source"] == "self.head.data"


def test_a_search_that_always_says_yes_is_wrong_only_for_what_is_not_there(check):
    report = check(linked("List", APPEND, ("contains(x)", "return self.head is not None")))[1]
    assert messages(report) == ["contains(99) returns True, though 99 is not there."]


CUT = "for _ in range(k):\n    if self.head:\n        self.head = self.head.next"


def test_a_method_that_only_moves_items_must_keep_them(check):
    report = check(linked("List", APPEND, ("rotate(k)", CUT)))[1]
    assert summary(report) == [("lost", "rotate")]
    assert check(linked("List", APPEND, ("skip(k)", CUT)))[0] == 0


def test_a_stale_tail_may_be_a_sign_of_lost_items(check):
    trim = ("tidy()", "if self.head and self.head.next:\n    self.head.next.next = None")
    report = check(having("self.tail = None", linked("List", ("append(x)", AFTER_TAIL), trim)))[1]
    assert "If it is not meant to remove 3, then that loss is the fault." in messages(report)[0]


def test_a_counter_that_starts_as_none_is_not_our_choice_of_items(check):
    push = ("push(x)", f"{AT_FRONT}\nself.count += 1")
    assert faulty(check(having("self.count = None", linked("Stack", push, POP)))[1]) == {"push"}


def test_an_add_beside_an_absent_item_must_keep_the_others(check):
    walk = WALK.format(
        "if node.data == key:\n        node.next = Node(x, node.next)\n        return"
    )
    report = check(linked("List", APPEND, ("add_after(key, x)", f"{walk}\nself.head = Node(x)")))[1]
    assert summary(report) == [("lost", "add_after")] and "should give" not in messages(report)[0]


def test_a_line_that_crashes_for_one_method_and_is_wrongly_reached_by_another_is_two_faults(check):
    first = ("remove_first()", "self.head = self.head.next")
    last = ("remove_last()", "if self.head:\n    self.remove_first()")
    report = check(linked("List", APPEND, first, last))[1]
    assert summary(report) == [("lost", "remove_last"), ("empty", "remove_first")]


def test_a_node_class_that_cannot_be_defined_is_blamed_at_its_own_line(check):
    report = check(linked("Stack", PUSH, POP).replace("next=None", "next=null"))[1]
    [fault] = report["faults"]
    assert fault["line"] == 2 and "name 'null' is not defined" in fault["message"]


def test_a_sort_is_given_items_out_of_order(check):
    body = """\
first = self.head
if first and first.next and first.data > first.next.data:
    self.head = first.next
    first.next, self.head.next = self.head.next, first"""
    assert check(linked("List", APPEND, ("sort_front()", body)))[0] == 0
    looped = body.replace("= self.head.next, first", "= self.head, first")
    report = check(linked("List", APPEND, ("sort_front()", looped)))[1]
    assert summary(report) == [("cycle", "sort_front")]


def test_a_reversal_of_any_name_must_keep_the_items(check):
    body = """\
done, node = None, self.head
while node:
    node.next, done, node = done, node, node.next"""
    report = check(linked("List", APPEND, ("reverse_it()", body)))[1]
    assert summary(report) == [("lost", "reverse_it")]


def test_a_join_must_not_follow_a_null(check):
    body = "node = self.head\nwhile node.next:\n    node = node.next\nnode.next = other.head"
    assert summary(check(linked("List", APPEND, ("join(other)", body)))[1]) == [("empty", "join")]


def test_the_end_may_be_named_before_the_verb(check):
    assert faulty(check(linked("List", APPEND, ("end_push(x)", AT_FRONT)))[1]) == {"end_push"}


def test_a_variable_that_copies_the_head_is_not_taken_for_a_slip(check):
    body = "head = self.head\nif head and head.next:\n    self.head = head.next"
    [message] = messages(check(linked("List", APPEND, ("remove_first()", body)))[1])
    assert message.endswith("With this line as `if head:`, the call works.")
    slip = "head = self.head\nif head:\n    head = head.next"
    [fault] = check(linked("List", APPEND, ("remove_first()", slip)))[1]["faults"]
    assert fault["source"] == "head = head.next" and "a variable called head" in fault["message"]


def test_the_line_is_the_wrong_call_and_not_inside_the_sound_method_that_it_calls(check):
    source = linked("List", APPEND, ("prepend(x)", "self.append(x)"))
    [fault] = check(source)[1]["faults"]
    assert (fault["method"], fault["source"]) == ("prepend", "self.append(x)")


def test_a_tail_that_is_read_only_as_it_is_set_still_counts(check):
    last = "if self.head and self.head.next and not self.head.next.next:\n    self.head.next = None"
    source = linked("List", ("append(x)", AFTER_TAIL), ("trim()", last))
    assert summary(check(having("self.tail = None", source))[1]) == [("link", "trim")]


def test_with_no_chain_to_follow_a_wrong_answer_may_come_from_an_earlier_call(check):
    source = """\
    class LinkedList:
        def __init__(self):
            self.data, self.next, self.count = None, None, 0

        def append(self, x):
            self.count += 1
            if self.data is None:
                self.data = x
            else:
                self.next = self.next or LinkedList()
                self.next.append(x)

        def clear(self):
            self.data = self.next = None

        def size(self):
            return abs(self.count)
    """
    [message] = messages(check(source)[1])
    assert message.endswith("the cause may lie in an earlier call.")


def test_a_helper_that_gives_the_wrong_node_is_the_one_fault(check):
    walk = "node = self.head\nfor _ in range(min(index, 1)):\n    node = node.next\nreturn node"
    users = (
        ("get(index)", "return self.get_node(index).data"),
        ("set(index, x)", "self.get_node(index).data = x"),
    )
    [fault] = check(linked("List", APPEND, ("get_node(index)", walk), *users))[1]["faults"]
    assert fault["method"] == "get_node" and "The same fault breaks" in fault["message"]


def test_how_a_method_works_does_not_change_what_its_name_promises(check):
    get = "return self.head.data if index == 0 else self.get_recursive(index)"
    remove = "if self.head and self.head.data == x:\n    self.head = self.head.next"
    source = linked("List", APPEND, ("get_recursive(index)", get), ("remove_any(x)", remove))
    assert faulty(check(source)[1]) == {"get_recursive", "remove_any"}


def test_a_method_that_is_named_for_closing_a_ring_is_left_alone(check):
    code, report = check(linked("List", APPEND, ("circle_list()", "self.head.next = self.head")))
    assert code == 0 and report["not_tested"] == ["circle_list"]


def test_a_removal_of_unknown_meaning_that_takes_two_items_says_so(check):
    push = ("push(x)", f"{AT_FRONT}\nself.size += 1")
    trim = "if self.size == 3:\n    self.head.next = None"
    source = linked("List", push, ("delete_middle()", trim), ("__len__()", "return self.size"))
    [message] = messages(check(having("self.size = 0", source))[1])
    assert "It took out 2 1: if only one was meant" in message


def test_an_insert_that_loses_the_old_item_is_not_taken_for_an_update(check):
    adders = (
        ("prepend(x)", "self.head = Node(x)\nself.size += 1"),
        ("insert_at_mid(x, pos)", "self.prepend(x)"),
    )
    source = linked("List", *adders, ("__len__()", "return self.size"))
    assert summary(check(having("self.size = 0", source))[1]) == [("lost", "prepend")]


def test_a_cursor_that_starts_at_the_first_node_is_no_tail(check):
    add = "while self.at.next:\n    self.at = self.at.next\nself.at.next = Node(x)"
    made = "(self, value):\n        self.head = self.at = Node(value)"
    source = linked("List", ("append(x)", add)).replace("(self):\n        self.head = None", made)
    assert check(source)[0] == 0


def test_a_name_that_is_not_defined_is_no_missing_return(fault):
    body = "if not self.head:\n    self.head = Node(x)\nelse:\n    self.head = Node(x, self.head)"
    assert fault(linked("List", ("add_first(x)", f"{body}\ncount + 1")))["source"] == "count + 1"


def test_a_size_that_starts_at_one_is_the_constructors_fault(fault):
    methods = ("push(x)", f"{AT_FRONT}\nself.count += 1"), ("size()", "return self.count")
    found = fault(having("self.count = 1", linked("List", *methods)))
    assert found["source"].endswith("self.count = 1")


def test_two_blank_nodes_are_told_apart(check):
    wipe = "self.head.data = self.head.next = self.tail.data = None"
    methods = ("append(x)", AFTER_TAIL), ("tidy()", f"if self.head != self.tail:\n    {wipe}")
    [message] = messages(check(having("self.tail = None", linked("List", *methods)))[1])
    assert "points at another blank node" in message
