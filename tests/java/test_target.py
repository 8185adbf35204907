from pathlib import Path

import pytest

from tests.java.jdk import needs_jdk
from wardemo.check.target import At, Parameter, Request, Run
from wardemo.languages import JAVA
from wardemo.targets.java import open_java
from wardemo.trace import Heap

pytestmark = needs_jdk
SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture(scope="module")
def target():
    with open_java(sorted(SAMPLES.glob("*.java")), SAMPLES) as opened:
        yield opened


@pytest.fixture(scope="module")
def call(target):
    """Makes a request from a name and arguments."""
    members = [each for kind in target.classes for each in (*kind.constructors, *kind.methods)]

    def request(name, *arguments, **rest):
        fits = (m for m in members if (m.name, len(m.parameters)) == (name, len(arguments)))
        return Request(next(fits), arguments, **rest)

    return request


def card(call, number):
    return call("Card", number, number, label=number)


def test_classes_are_described_from_bytecode_and_source(target):
    classes = {each.name: each for each in target.classes}
    assert list(classes) == ["Awkward", "Link", "Card", "LinkedStack", "LinkedStack.Node"]
    awkward = classes["Awkward"]
    one, two = awkward.methods[:2]
    assert (one.name, one.parameters, one.line) == ("add", (Parameter("card", "Card"),), 13)
    assert (two.name, two.line, two.uses) == ("add", 18, ("add",))
    assert [m.name for m in awkward.methods if m.is_stub or m.is_private] == ["unwritten"]
    assert "List.of" in awkward.methods[-1].uses and "of" not in awkward.methods[-1].uses
    assert awkward.bases == ("Iterable",) and Parameter("head", "Link") in awkward.fields
    assert classes["LinkedStack.Node"].constructors[0].parameters == (Parameter("value", "T"),)


def test_a_snapshot_follows_the_links(target, call):
    pushes = [call("LinkedStack"), call("push", 1), call("push", "é"), call("pop")]
    [[pushed, popped]] = target.run([Run(pushes, skip=2)])
    nodes = pushed.heap.chain(pushed.heap.get(pushed.subject, "top"), "below")
    assert [pushed.heap.fields[node]["value"] for node in nodes] == ["é", 1]
    assert popped.value == "é"
    assert popped.heap.fields[popped.subject] == {"top": nodes[1], "count": 1}


@pytest.mark.parametrize(
    ("name", "arguments", "ending", "line"),
    [
        ("last", (), "null", 24),
        ("refuse", (), "refused", 41),
        ("quit", (), "refused", 38),
        ("library", (), "crashed", 42),
        ("ask", (), "input", 40),
        ("chatter", (), "endless", 35),
        ("grow", (), "endless", 36),
        ("deep", (0,), "endless", 37),
        ("halt", (), "crashed", 0),
        ("pause", (), "returned", 0),
    ],
)
def test_each_way_of_ending_is_told_apart_and_outlived(target, call, name, arguments, ending, line):
    runs = [Run([call("Awkward"), each], 1) for each in (call(name, *arguments), call("log", 1))]
    [[outcome], [next_one]] = target.run(runs)
    assert (outcome.ending, outcome.line) == (ending, line)
    assert outcome.file == (str(SAMPLES / "Awkward.java") if line else "")
    assert outcome.printed.startswith({"quit": "Underflow", "chatter": "again"}.get(name, ""))
    assert (next_one.value, next_one.printed) == (1, "")


def test_static_fields_start_again_but_only_a_fresh_run_reseeds(target, call):
    requests = [call("Awkward"), call("log", 7), call("roll")]
    runs = target.run([Run(requests, 1, fresh) for fresh in (False, True, False, True)])
    assert [(log.value, log.heap.get(log.subject, "made")) for log, _ in runs] == [(1, 1)] * 4
    _, first, second, again = (roll.value for _, roll in runs)
    assert first == again != second


def test_arguments_take_their_parameters_types(target, call):
    [[outcome]] = target.run([Run([call("types", 1, 2, 3, [4], [55])])])
    assert outcome.value == "1 B HEARTS 4.0 2"


def test_items_go_by_their_labels_and_paths_lead_to_nodes(target, call):
    requests = [call("Awkward"), call("add", card(call, 4)), call("add", card(call, 5))]
    requests += [call("getNext", on=At(0, ("head",))), call("iterator", drain=True)]
    [[below, listed]] = target.run([Run(requests, 3)])
    assert below.heap.get(below.value, "card") == 4
    assert listed.heap.fields[listed.value] == {"0": 5, "#": 1}


@pytest.fixture(scope="module")
def recorded(target, call):
    start = [call("Awkward"), call("add", 3, card(call, 4))]
    runs = {
        "stack": Run([call("LinkedStack"), call("push", "A"), call("pop"), call("pop")], 1),
        "add": Run([*start, call("add", 1, card(call, 5))], 2),
        "walk": Run([*start, call("last")], 2),
        "endless": Run([*start, call("knot"), call("last"), call("last")], 3),
        "deep": Run([start[0], call("deep", 0)], 1),
        "halt": Run([start[0], call("halt")], 1),
        "caught": Run([start[0], call("lastOrNull"), call("log", 1), call("Awkward")], 1),
    }
    return dict(zip(runs, target.record(list(runs.values()), 40), strict=True))


def outline(trace):
    return [(s.kind, s.line, *(write.field for write in s.writes)) for s in trace.steps]


def test_a_step_comes_after_its_line_with_that_lines_writes(recorded):
    trace, subject, starts = recorded["stack"]
    push = [("call", 17), ("line", 18, "value"), ("line", 19, "below"), ("line", 20, "top")]
    assert outline(trace)[:7] == [*push, ("line", 21, "count"), ("return", 22), ("done", 22)]
    assert outline(trace)[starts[2] :] == [("call", 24), ("line", 25), ("raise", 26), ("done", 26)]
    assert [(each.name, each.result, each.error) for each in trace.operations] == [
        ("push", None, None),
        ("pop", "A", None),
        ("pop", None, "NoSuchElementException: the stack is empty"),
    ]
    assert trace.steps[0].call.arguments == {"this": subject, "value": "A"}
    assert trace.language is JAVA and trace.made == {trace.steps[1].variables["fresh"]: 1}
    assert [write.first for write in trace.writes[:3]] == [True, False, False]


def test_a_setter_writes_at_the_line_that_calls_it(recorded):
    trace, subject, _ = recorded["add"]
    written = [(14, "card"), (15, "next"), (16, "head")]
    assert [(s.line, w.field) for s in trace.steps for w in s.writes] == written
    heap = Heap(trace)
    heap.apply(trace.writes)
    nodes = heap.chain(heap.get(subject, "head"), "next")
    assert [heap.get(node, "card") for node in nodes] == [5, 4, 4, 4]


def test_a_loop_on_one_line_has_a_step_for_each_turn(recorded):
    steps = recorded["walk"].trace.steps
    assert [step.line for step in steps if "at" in step.assigned] == [23, 24, 24]


@pytest.mark.parametrize("name", ["endless", "deep", "halt"])
def test_a_call_that_never_returns_is_cut_short(recorded, name):
    trace = recorded[name].trace
    assert [each.error for each in trace.operations] == ["it never finished"]
    assert 2 < len(trace.steps) < 45


def test_an_error_that_is_caught_is_raised_in_both_calls(recorded):
    trace = recorded["caught"].trace
    assert [step.line for step in trace.steps if step.kind == "raise"] == [24, 29]
    assert trace.operations[0].error is None
    assert [(w.target, w.field, w.old, w.new) for w in trace.writes] == [
        (recorded["caught"].subject, "made", 1, 2)
    ]


def test_an_else_if_is_a_step_just_when_its_test_runs(tmp_path):
    # javac gives its line to the jump out of a branch that declares a variable.
    (tmp_path / "Sign.java").write_text(
        """class Sign {
            int sign;
            void of(int x) {
                if (x == 0) {
                    int zero = 0;
                    sign = zero;
                } else if (x > 0) {
                    sign = 1;
                }
            }
        }"""
    )
    with open_java([tmp_path / "Sign.java"], tmp_path) as target:
        [kind] = target.classes
        runs = [
            Run([Request(kind.constructors[0]), Request(kind.methods[0], (x,))], 1) for x in (0, 5)
        ]
        traces = [each.trace for each in target.record(runs, 40)]
    lines = [[step.line for step in trace.steps if step.kind == "line"] for trace in traces]
    assert lines == [[4, 5, 6], [4, 7, 8]]
