"""The `remove` of a Java list's iterator."""

import pytest

from tests.check.parts import APPEND, films, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

pytestmark = needs_jdk

UNLINK = "if (before == null) head = last.next; else before.next = last.next;\nsize--;"


def walked(remove):
    return java(
        ADD,
        "int size() { return size; }",
        f"""public java.util.Iterator<Integer> iterator() {{
        return new java.util.Iterator<Integer>() {{
            Node before, last, at = head;
            public boolean hasNext() {{ return at != null; }}
            public Integer next() {{ before = last; last = at; at = at.next; return last.item; }}
            public void remove() {{
                {remove}
            }}
        }};
    }}""",
    )


def test_one_that_works_is_tested(judge):
    code, report = judge(walked(UNLINK))
    assert code == 0 and "iterator.remove" in report["tested"]


@pytest.mark.parametrize("body", ["", "throw new UnsupportedOperationException();"])
def test_one_that_is_not_offered_is_not_spoken_of(judge, body):
    code, report = judge(walked(body))
    assert code == 0 and "iterator.remove" not in report["tested"] + report["not_tested"]


def test_one_that_loses_items_is_blamed_and_filmed_at_its_own_line(check, tmp_path):
    source = walked(UNLINK.replace("head = last.next", "head = null"))
    [found] = check(source, "--html", tmp_path / "run.html", name="Chain.java")[1]["faults"]
    assert found["operations"] == ["add(1)", "add(2)", "iterator.remove() at index 0"]
    assert found["source"].startswith("if (before == null) head = null;")
    assert "before == null" in "".join(films((tmp_path / "run.html").read_text("utf-8")).values())


def test_a_generator_that_raises_stop_iteration_is_blamed_there(fault):
    walk = "at = self.head\nwhile at:\n    yield at.data\n    at = at.next\nraise StopIteration"
    found = fault(linked("List", APPEND, ("__iter__()", walk)))
    assert found["source"] == "raise StopIteration" and "ends by returning" in found["message"]
