"""The ways in which a method may give its answer."""

import pytest

from tests.check.parts import APPEND, POP, PUSH, WALK, faulty, films, having, linked

COPY = """\
other = List()
for x in self.items(){order}:
    other.head = Node(x, other.head)
    other.tail = other.tail or other.head
return other"""
ITEMS = ("items()", f"found = []\n{WALK.format('found.append(node.data)')}\nreturn found")
KEEPS_TAIL = """\
node = Node(x)
if self.head:
    self.tail.next = node
self.head, self.tail = self.head or node, node"""


def search(hit, miss):
    found = WALK.format(f"if node.data == key:\n        {hit}\n        return")
    return linked("List", APPEND, ("search(key)", f"{found}\n{miss}"))


@pytest.mark.parametrize(
    ("hit", "miss"),
    [
        ("return node", "return Node('nil')"),
        ("return {'said': 'yes', 'key': key}", "return {'said': 'no', 'key': key}"),
        ("print(key, 'occurs', 1)", "print(key, 'occurs', 0)"),
        ("return f'{key} is here'", "return f'{key} is not here'"),
    ],
)
def test_a_search_need_only_tell_found_from_not_found(check, hit, miss):
    assert check(search(hit, miss))[1]["ok"]
    assert faulty(check(search(miss, miss))[1]) == {"search"}


def test_a_wrong_answer_that_is_printed_is_quoted(check):
    peek = ("last()", "print('\\x1b[31mIt is\\a', self.head and self.head.data)")
    [fault] = check(linked("List", APPEND, peek))[1]["faults"]
    assert fault["message"] == 'last() prints "It is 1", but the answer is 2.'


def test_a_count_of_occurrences_is_no_size(check):
    table = ("count_occurrences()", WALK.format("print(node.data, 1)"))
    assert check(linked("List", APPEND, table))[1]["ok"]


@pytest.mark.parametrize(("name", "order"), [("clone", "[::-1]"), ("reversed", "")])
def test_a_copy_is_read_and_its_links_are_checked(check, name, order):
    def source(body):
        methods = ("append(x)", KEEPS_TAIL), ITEMS, (f"{name}()", body.format(order=order))
        return having("self.tail = None", linked("List", *methods))

    report = check(source(COPY))[1]
    assert (report["ok"], report["notes"]) == (True, [])
    [fault] = check(source(COPY.replace("other.tail or other.head", "self.tail")))[1]["faults"]
    assert "in the copy that it returns, tail" in fault["message"]


def test_a_method_may_return_the_list_so_that_calls_can_be_chained(check):
    length = ("length()", "print(len(self.items()))\nreturn self")
    assert check(linked("List", APPEND, ITEMS, length))[0] == 0


def test_a_removal_that_ever_says_yes_must_not_say_no(check):
    body = (
        "if self.head and self.head.data == x:\n    self.head = self.head.next\n    return True\n"
    )
    body += WALK.format("if node.next and node.next.data == x:\n        node.next = node.next.next")
    [fault] = check(linked("List", APPEND, ("remove(x)", f"{body}\nreturn False")))[1]["faults"]
    assert fault["message"].startswith("remove(2) returns False, though it removed 2.")


def test_an_iterator_must_give_every_item(check):
    first = ("__iter__()", "if self.head:\n    yield self.head.data")
    assert faulty(check(linked("List", APPEND, first))[1]) == {"__iter__"}


def test_a_display_that_walks_must_get_past_the_first_item(check):
    show = ("display()", WALK.format("print(node.data)").replace("node.next", "node.link"))
    source = linked("List", APPEND, show).replace(
        "self.next = next", "self.next = self.link = next"
    )
    assert faulty(check(source)[1]) == {"display"}


def test_items_may_be_shown_as_characters(check):
    assert (
        check(linked("List", APPEND, ("display()", WALK.format("print('%c' % node.data)"))))[0] == 0
    )


def test_a_test_for_a_palindrome_must_keep_the_items(check):
    asks = ("is_palindrome()", "if self.head:\n    self.head.next = None\nreturn True")
    assert faulty(check(linked("List", APPEND, asks))[1]) == {"is_palindrome"}


@pytest.mark.parametrize(("order", "found"), [("[::-1]", set()), ("", {"print_backward"})])
def test_what_is_named_for_showing_backwards_must(check, order, found):
    show = ("print_backward()", f"print(self.items(){order})")
    assert faulty(check(linked("List", APPEND, ITEMS, show))[1]) == found


def test_an_index_may_count_from_the_end(check):
    assert (
        check(linked("List", APPEND, ITEMS, ("get_nth(n)", "return self.items()[-1 - n]")))[0] == 0
    )


def test_a_count_may_be_left_in_a_field(check):
    count = ("count()", "self.total = len(self.items())")
    assert check(linked("List", APPEND, ITEMS, count))[0] == 0


@pytest.mark.parametrize(("same", "noted"), [("is", True), ("==", False)])
def test_a_search_for_the_very_object_gets_a_note(check, same, noted):
    contains = ("contains(x)", f"return any(each {same} x for each in self.items())")
    code, report = check(linked("List", APPEND, ITEMS, contains))
    assert (
        code == 0
        and any("In contains, only the very object" in note for note in report["notes"]) == noted
    )


@pytest.mark.parametrize(
    ("place", "code"), [("n", 0), ("n + 1", 0), ("len(found) - n", 0), ("1", 0), ("n or 1", 1)]
)
def test_a_search_keeps_to_one_way_of_counting(check, place, code):
    body = "found = self.items()\nif x not in found:\n    return -1\nn = found.index(x)\n"
    assert check(linked("List", APPEND, ITEMS, ("search(x)", f"{body}return {place}")))[0] == code


def test_printing_the_nodes_shows_only_their_addresses(check):
    [fault] = check(linked("List", APPEND, ("display()", WALK.format("print(node)"))))[1]["faults"]
    assert "shows the address of a node" in fault["message"]


def test_a_search_that_others_call_may_give_the_node_at_which_it_stopped(check):
    find = ("find(x)", WALK.format("if node.data >= x: return node"))
    contains = ("contains(x)", "return x in self.items() and bool(self.find(x))")
    assert check(linked("List", APPEND, ITEMS, find, contains))[0] == 0
    assert check(linked("List", APPEND, ITEMS, find))[0] == 1


def test_a_display_must_show_a_single_item_too(check):
    body = f"if self.head is None or self.head.next is None:\n    return\n{WALK}"
    show = ("print_all_in_order()", body.format("print(node.data)"))
    assert faulty(check(linked("List", APPEND, show))[1]) == {"print_all_in_order"}


def test_any_to_string_must_keep_the_items(check):
    drain = ("to_string_again()", "self.head = None\nreturn ''")
    assert faulty(check(linked("List", APPEND, drain))[1]) == {"to_string_again"}


def test_a_copy_that_repeats_the_first_item_is_no_look_at_the_front(check):
    body = "items = []\n" + WALK.format("items.append(self.head.data)") + "\nreturn items"
    assert faulty(check(linked("List", APPEND, ("to_list()", body)))[1]) == {"to_list"}


def test_a_display_that_takes_any_node_is_given_the_head(check):
    body = "while node and node.next:\n    print(node.data)\n    node = node.next"
    assert faulty(check(linked("List", APPEND, ("print_list(node)", body)))[1]) == {"print_list"}


def test_a_class_of_any_name_with_a_head_answers_for_its_adder(check):
    add = ("add_first(x)", "node = Node(x, self.head)\nself.head = self.head or node")
    assert faulty(check(linked("Exercise", add))[1]) == {"add_first"}


def test_a_text_must_be_given_for_an_empty_one_too(fault):
    text = "text = ''\n" + WALK.format("text += str(node.data) + ' '") + "\nreturn text or None"
    found = fault(linked("List", APPEND, ("__repr__()", text)))
    assert found["operations"] == ["__repr__()"] and "needs it to return text" in found["message"]


def test_an_address_is_put_down_to_the_print_that_gave_it(fault):
    show = "at = self.head\nwhile at and at.next:\n    print(at.data)\n    at = at.next\n"
    found = fault(linked("List", APPEND, ("display()", f"{show}if at:\n    print([at])")))
    assert found["source"] == "print([at])"


STEPPING = """\
if self.at is None or {}:
    raise StopIteration
x, self.at = self.at.data, self.at.next
return x"""


def test_an_iteration_that_stops_early_is_put_down_to_its_next(check, tmp_path):
    start = ("__iter__()", "self.at = self.head\nreturn self")
    assert check(linked("List", APPEND, start, ("__next__()", STEPPING.format(False))))[0] == 0
    source = linked("List", APPEND, start, ("__next__()", STEPPING.format("not self.at.next")))
    [found] = check(source, "--html", tmp_path / "out.html")[1]["faults"]
    assert found["source"] == "if self.at is None or not self.at.next:"
    [film] = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert "StopIteration" in film


def test_a_search_that_gives_its_last_node_for_an_absent_item_is_blamed_for_that(fault):
    seek = "at = self.head\nwhile at and at.next and at.data != x:\n    at = at.next\nreturn at"
    assert "is not there" in fault(linked("List", APPEND, ("search(x)", seek)))["message"]


def test_a_search_by_text_is_given_text(check):
    look = "if str(node.data) == x:\n        return True"
    source = linked("List", APPEND, ("contains(x)", WALK.format(look) + "\nreturn False"))
    code, report = check(source)
    assert code == 0 and "contains" in report["tested"]


def test_a_method_that_only_prints_is_not_told_to_return(fault):
    body = "if self.head and self.head.next:\n    print(self.head.data)"
    assert "prints nothing, but" in fault(linked("Stack", PUSH, POP, ("peek()", body)))["message"]


@pytest.mark.parametrize(
    ("name", "result", "code"),
    [("Stack", "self.head", 1), ("Stack", "first", 0), ("List", "self.head", 0)],
)
def test_a_stack_may_pop_its_node_but_not_the_next(check, name, result, code):
    pop = ("pop()", POP[1].replace("first.data", result))
    assert check(linked(name, PUSH, pop))[0] == code


def test_a_removal_by_value_must_not_return_another_item(fault):
    unlink = "lead = at = Node(None, self.head)\nwhile at.next and at.next.data != key:\n"
    unlink += "    at = at.next\nif at.next:\n    at.next = at.next.next\n"
    unlink += "    self.head = lead.next\n    return at.data"
    found = fault(linked("List", APPEND, ("remove(key)", unlink)))
    assert "returns 1, though it removed 2" in found["message"]


def test_a_place_for_an_absent_item_is_blamed_where_it_is_given(fault):
    count = "at, place = self.head, 0\nwhile at and at.data != key:\n"
    count += "    at, place = at.next, place + 1\nreturn place if self.head else None"
    contains = ("contains(key)", "return self.index_of(key) is not None")
    found = fault(linked("List", APPEND, ("index_of(key)", count), contains))
    assert found["source"].startswith("return place") and "contains takes" in found["message"]
