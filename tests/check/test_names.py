"""What the name of a class or a method promises, and what it lets off."""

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
    having,
    linked,
    summary,
)
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised

GREATEST_FIRST = """\
at = before = Node(None, self.head)
while at.next and at.next.data > x:
    at = at.next
at.next = Node(x, at.next)
self.head = before.next"""


@pytest.mark.parametrize(
    ("name", "code", "kind"),
    [
        ("Triage(PriorityQueue)", 0, "list"),
        ("PQueue", 0, "list"),
        ("QueuePQ", 0, "list"),
        ("Triage", 1, "queue"),
    ],
)
def test_a_priority_queue_may_be_known_by_its_base_or_its_initials(check, name, code, kind):
    source = linked(name, ("enqueue(x)", GREATEST_FIRST), ("dequeue()", OFF_FRONT))
    status, report = check(f"class PriorityQueue:\n    pass\n{source}")
    assert (status, report["kind"]) == (code, kind)


def test_a_node_that_adds_may_have_a_number_in_its_name(check):
    methods = """
    def append(self, x):
        self.next = Node(x)
"""
    report = check((NODE + methods).replace("Node", "Node2"))[1]
    assert report["name"] == "Node2" and summary(report) == [("lost", "append")]


def test_an_index_that_mostly_counts_from_the_end_is_not_held_to_the_front(check):
    # It misses the first item, and does not crash there.
    answer = "return items[-1 - n] if n < len(items) - 1 else None"
    body = f"items = []\n{WALK.format('items.append(node.data)')}\n{answer}"
    code, report = check(linked("List", APPEND, ("get_nth(n)", body)))
    assert code == 0
    assert "Checked only for crashes and broken links: get_nth." in report["notes"]


@pytest.mark.parametrize(
    ("front", "back", "size"),
    [
        ("insertar_al_inicio", "eliminar_ultimo", "tamaño"),
        ("inserirNoComeço", "removerFim", "tamanho"),
    ],
    ids=["Spanish", "Portuguese"],
)
def test_a_name_in_another_language_is_a_promise(check, front, back, size):
    # Each would pass under a name that says nothing.
    count = "return 1 if self.head else 0"
    methods = (f"{front}(x)", AT_BACK), (f"{back}()", OFF_FRONT), (f"{size}()", count)
    report = check(linked("Lista", ("add_first(x)", AT_FRONT), *methods))[1]
    assert set(summary(report)) == {("items", front), ("lost", back), ("answer", size)}


def test_a_removal_that_is_named_for_values_is_not_given_a_node(fault):
    body = "if self.head == value:\n    self.head = self.head.next\n"
    body += WALK.format("if node.next and node.next == value:\n        node.next = value.next")
    body = body.replace("value.next", "node.next.next")
    found = fault(linked("List", APPEND, ("remove_nodes_with_value(value)", body)))
    assert found["operations"] == ["append(1)", "append(2)", "remove_nodes_with_value(2)"]


@pytest.mark.parametrize(
    "name", ["removeDoComeco", "apagar_primeiro", "supprime_debut", "atBegDel"]
)
def test_a_foreign_or_shortened_name_is_a_promise_too(check, name):
    report = check(linked("List", APPEND, (f"{name}()", "self.head = self.head or None")))[1]
    assert summary(report) == [("items", name)]


@pytest.mark.parametrize("link", ["prox", "siguiente"])
def test_a_node_of_any_name_is_known_by_its_link(check, link):
    adder = "push(celula)", "celula.next, self.head = self.head, celula"
    source = linked("Stack", adder, POP).replace("next", link).replace("Node", "Celula")
    assert check(source)[1]["tested"] == ["push", "pop"]


def test_a_double_queue_is_a_deque(check):
    assert check(linked("DoubleQueue", APPEND, POP))[1]["kind"] == "list"


def test_the_letters_of_the_in_at_head_are_no_padding(check):
    methods = ("add_first(x)", AT_FRONT), ("insert_node_at_head(x)", AT_BACK)
    assert summary(check(linked("List", *methods))[1]) == [("items", "insert_node_at_head")]


def test_a_solution_that_pushes_needs_no_pop(check):
    assert check(linked("Solution", ("push(x)", AT_FRONT)))[0] == 0


def test_serve_is_a_dequeue(check):
    report = check(linked("Queue", ("enqueue(x)", AT_BACK), ("serve()", "print(self.head)")))[1]
    assert summary(report) == [("items", "serve")]


def test_a_demonstration_with_items_of_its_own_need_not_count_them(check):
    demo = "fill_example()", "self.head = Node(5, Node(6, Node(7)))"
    source = linked(
        "List", ("add(x)", f"{AT_FRONT}\nself.n += 1"), demo, ("size()", "return self.n")
    )
    assert check(source.replace("self.head = None", "self.head, self.n = None, 0", 1))[0] == 0


def test_a_node_may_be_known_by_a_short_french_link(check):
    source = linked("List", ("prepend(c: Cell)", "c.suiv, self.head = self.head, c"))
    source = source.replace("class Node", "class Cell").replace("next", "suiv")
    code, report = check(source)
    assert (code, report["tested"]) == (0, ["prepend"])


def test_a_method_that_gives_an_array_stack_gives_no_array(check):
    source = linked("Stack", PUSH, POP, ("to_array_stack()", "return Node(0)"))
    assert check(source)[0] == 0


def test_a_deque_injects_at_its_back(check):
    assert faulty(
        check(linked("Deque", PUSH, POP, ("inject(x)", AT_FRONT), ("add_first(x)", AT_FRONT)))[1]
    ) == {"inject"}


@pytest.mark.parametrize("name", ["fila_vazia", "eh_vazio", "is_queue_empty"])
def test_a_test_for_an_empty_one_may_name_its_structure(fault, name):
    source = linked("List", APPEND, (f"{name}()", "return self.head is not None"))
    assert fault(source)["method"] == name


def test_a_chain_that_is_never_full_may_say_so_in_any_language(check):
    report = check(linked("Stack", PUSH, POP, ("cheia()", "return False")))[1]
    assert "cheia" in report["tested"] and "Not written" not in str(report["notes"])


def test_a_removal_may_name_its_queue(fault):
    take = ("remover_fila()", "return self.head.data if self.head else None")
    assert fault(linked("Lista", APPEND, take))["method"] == "remover_fila"


def test_a_counter_may_have_a_short_name(fault):
    push, pop = (PUSH[0], f"{AT_FRONT}\nself.sz += 1"), (POP[0], f"self.sz -= 1\n{OFF_FRONT}")
    source = linked("Stack", push, pop, ("is_empty()", "return self.sz == 0"))
    assert fault(having("self.sz = 0", source))["kind"] == "size"


def test_a_sorted_list_may_add_the_other_way_once_reversed(check):
    turn = "old, self.head, self.sign = self.head, None, -self.sign\nwhile old:\n"
    turn += "    self.head, old = Node(old.data, self.head), old.next"
    add = "at = lead = Node(None, self.head)\n"
    add += "while at.next and (at.next.data - x) * self.sign < 0:\n    at = at.next\n"
    add += "at.next = Node(x, at.next)\nself.head = lead.next"
    source = having("self.sign = 1", linked("SortedList", ("add(x)", add), ("reverse()", turn)))
    code, report = check(source)
    assert code == 0 and report["tested"] == ["add", "reverse"]


def test_a_repr_may_ask_for_its_own_address(check):
    assert check(linked("Stack", PUSH, POP, ("__repr__()", "return hex(id(self))")))[0] == 0


def test_a_stub_of_a_usual_exercise_is_unwritten(check):
    report = check(linked("List", APPEND, ("sort()", "pass"), ("frobnicate()", "pass")))[1]
    assert summary(report) == [("unwritten", "sort")]


def test_a_parameter_named_as_a_node_outweighs_the_methods_name(check):
    cut = "lead = at = Node(None, self.head)\nwhile at.next and at.next != old_node:\n"
    cut += "    at = at.next\nif at.next:\n    at.next = at.next.next\nself.head = lead.next"
    code, report = check(linked("List", APPEND, ("delete_by_value(old_node)", cut)))
    assert code == 0 and "delete_by_value" in report["tested"]


def test_a_setter_of_a_blank_first_node_is_no_adder(check):
    add = ("add(x)", "self.head.next = Node(x, self.head.next)")
    source = linked("List", add, ("set_data_here(x)", "self.head.data = x"))
    assert check(source.replace("self.head = None", "self.head = Node(None)"))[0] == 0


def test_the_initial_of_a_kind_of_list_says_nothing_of_the_method():
    assert promised("insertDLinkedList", LIST) == promised("insert", LIST) != []
