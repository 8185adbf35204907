"""A line has the same terms in both languages."""

import pytest

from wardemo.languages import JAVA, PYTHON
from wardemo.languages.terms import NOTHING, read_term


@pytest.mark.parametrize(
    ("python", "java"),
    [
        ("elif self.head is None:  # a.b", "} else if (this.head == null) { // a.b"),
        ("while at and not at.item == x:", "while (at && !at.item.equals(x))"),
        ("return at.get_next()", "return (Node) at.get_next();"),
        ("else: return -1", "else return -1;"),
        ("at = self.head", "Node<T> at = this.head;"),
        ("print('at.next', x)", 'print("at.next", /* y */ x);'),
        ("(i < n) | (j > m)", "i < n | j > m"),
    ],
)
def test_both_languages_read_alike(python, java):
    assert read_term(python, PYTHON) == read_term(java, JAVA) != NOTHING


def test_a_floor_division_is_no_comment():
    assert read_term("half = size // parts", PYTHON).names == {"half", "size", "parts"}


def test_names_are_variables_and_own_fields_and_not_a_nodes():
    term = read_term("self.head.next = at.prev", PYTHON)
    assert (term.names, term.followed) == ({"head", "at"}, {"at"})


def test_a_print_is_a_call_and_not_a_word():
    assert read_term("footprint = 1;", JAVA).printed is None
    assert read_term("System.out.println();", JAVA).printed == []


@pytest.mark.parametrize("text", ["null != at", "at != null"])
def test_null_may_stand_on_either_side(text):
    assert read_term(text, JAVA).beside_null("!=").word == "at"


@pytest.mark.parametrize("language", [PYTHON, JAVA])
@pytest.mark.parametrize("text", ["", "}", "else", "f(a,", "'\\d", "\0"])
def test_a_fragment_prints_nothing_and_raises_nothing(language, text):
    assert read_term(text, language).printed is None
