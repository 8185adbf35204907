"""A program as the checker sees it: one more target, beside a Python process and a JVM."""

from collections.abc import Sequence

from wardemo.check.target import Argument, At, Class, Method, Outcome, Parameter, Recorded, Run
from wardemo.lab.heap import LabHeap
from wardemo.lab.machine import Machine, Result
from wardemo.lab.tasks import Task
from wardemo.lab.tree import Program
from wardemo.trace import Operation, Ref, Step, Trace, Value, Variables


class LabTarget:
    """A run is two requests: `make` a sound structure from a list, then call `method` on it."""

    notes: Sequence[str] = ()

    def __init__(self, task: Task, program: Program) -> None:
        self.task, self.program, self.language = task, program, program.language
        name = task.spec.name.title()
        self.make = Method(name, name, (Parameter("items"),), "constructor")
        self.method = Method(name, program.function.name, tuple(map(Parameter, task.parameters)))
        self.classes: Sequence[Class] = [Class(name, (self.make,), (self.method,))]

    def run(self, runs: Sequence[Run]) -> list[list[Outcome]]:
        return [[self._outcome(run)] for run in runs]

    def record(self, runs: Sequence[Run], most_steps: int) -> list[Recorded]:
        recordings = []
        for run in runs:
            heap = self.new_heap()
            subject, result = self.call(run, heap)
            add_call(heap.trace, result, most_steps)
            recordings.append(Recorded(heap.trace, subject, [0]))
        return recordings

    def new_heap(self) -> LabHeap:
        return LabHeap(self.task.spec, Trace(language=self.language))

    def call(self, run: Run, heap: LabHeap) -> tuple[Ref, Result]:
        make, call = run.requests
        (items,) = make.arguments
        assert isinstance(items, list)
        subject = heap.structure(list(map(str, items)))
        values = (_value(argument, heap, subject) for argument in call.arguments)
        arguments: Variables = dict(zip(self.task.parameters, values, strict=True))
        return subject, Machine(self.program, heap, subject, arguments).run()

    def _outcome(self, run: Run) -> Outcome:
        heap = self.new_heap()
        subject, (ending, value, error, line, steps) = self.call(run, heap)
        arguments = tuple(steps[0].variables.values())[1:]
        return Outcome(ending, value, heap, heap.trace.classes, subject, arguments, error, "", line)


def _value(argument: Argument, heap: LabHeap, subject: Ref) -> Value:
    if not isinstance(argument, At):
        return str(argument)
    node: Value = subject
    for field in argument.path:
        assert isinstance(node, Ref)
        node = heap.get(node, field)
    return node


def add_call(trace: Trace, result: Result, most_steps: int) -> None:
    """Add a call's first steps to a trace, then one at which it is over.

    If it ended, that last step has the net effect of any steps that were left out.
    """
    first, call = len(trace.steps), result.steps[0].call
    rest = result.steps[most_steps:] if result.ending != "endless" else []
    writes = tuple(write for step in rest for write in step.writes)
    trace.steps += result.steps[:most_steps]
    # A call that never ends keeps its variables.
    held = trace.steps[-1].variables if result.ending == "endless" else {}
    trace.steps.append(Step("done", call, result.line, writes, held, result.value))
    for index in range(first, len(trace.steps)):
        trace.made |= {write.target: index for write in trace.steps[index].writes if write.first}
    last = len(trace.steps) - 1
    trace.operations.append(Operation(call, first, last, result.value, result.error or None))
