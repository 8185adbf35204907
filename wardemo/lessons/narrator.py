"""Says what each step did. Every sentence is made from the step's own events."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from wardemo.diagram.staging import Note, Shape
from wardemo.diagram.text import code, item, pointer, printable, variable
from wardemo.lessons.wording import Vocabulary, count, summary
from wardemo.trace import Call, Function, Heap, Operation, Ref, Step, Trace, Value, Variables, Write

_BRANCH = re.compile(r"(?:if|elif|while) (.*):(?:\s*#.*)?$")


def narrate(trace: Trace, names: Mapping[Ref, str], shapes: Mapping[Ref, Shape]) -> list[Note]:
    """A note for every step. `names` are for structures, players and so on."""
    return _Narrator(trace, names, shapes).notes


class _Narrator:
    def __init__(self, trace: Trace, names: Mapping[Ref, str], shapes: Mapping[Ref, Shape]) -> None:
        self._steps, self._heap = trace.steps, Heap(trace)
        self._words = Vocabulary(trace, self._heap, names, shapes)
        self._rows: dict[tuple[str, type, Value], str] = {}
        self._newborn: Ref | None = None
        self._hops = self._pointer_writes = 0
        self.notes: list[Note] = []

        starts = {operation.first: operation for operation in trace.operations}
        operation: Operation | None = None
        before: dict[Call, Variables] = {}
        for index, step in enumerate(trace.steps):
            if step.writes:
                self._heap.apply(step.writes)
                if any(write.field in self._words.item_fields for write in step.writes):
                    self._rows.clear()  # they name nodes by their items
            if index in starts:
                operation, self._newborn = starts[index], None
                self._hops = self._pointer_writes = 0
            caption = self._caption(index, step, before.get(step.call, {}))
            before[step.call] = step.variables
            cost = (
                _cost(operation.call.function, self._pointer_writes, self._hops)
                if operation
                else ""
            )
            if operation and operation.last == index:
                caption = summary(operation, self._words) or caption
                operation = None
            self.notes.append(Note(caption, self._variables(step), cost))

    def _variables(self, step: Step) -> list[str]:
        rows, shown = self._rows, []
        for name, value in step.variables.items():
            key = (name, type(value), value)
            if key not in rows:
                rows[key] = self._words.row(name, value)
            if rows[key]:
                shown.append(rows[key])
        return shown

    def _caption(self, index: int, step: Step, before: Variables) -> str:
        words = self._words
        if step.kind == "call":
            purpose = _purpose(step.call.function)
            return f"Call {words.call(step.call)}" + (f": {purpose}." if purpose else ".")
        if step.kind == "raise":
            return self._raised(index, step)
        if step.writes and (sentence := self._written(step)):
            return sentence
        line = _read_line(step.call.function, step.line)
        if line.kind == "branch":
            holds = self._enters_body(index, step, line)
            return f"{code(line.text)} is {'true' if holds else 'false'}{line.outcomes[holds]}."
        if line.kind == "loop" and not self._enters_body(index, step, line):
            return "The loop has nothing left to do."
        if step.kind == "return" and (line.kind == "return" or step.value is not None):
            return f"{code(step.call.function.name)} returns {words.value(step.value)}."
        for name, value in step.variables.items():
            if name not in before or before[name] != value or name == line.target:
                return self._assigned(name, before.get(name), value, line)
        return f"{code(line.text)} has run."

    def _enters_body(self, index: int, step: Step, line: "_Line") -> bool:
        if step.kind == "return":
            return False
        for ahead in range(index + 1, len(self._steps)):
            if self._steps[ahead].call is step.call:
                return self._steps[ahead].line in line.body
        return True

    def _raised(self, index: int, step: Step) -> str:
        name, _, message = printable(str(step.value)).partition(": ")
        if self._steps[index - 1].kind == "raise":
            return f"{code(step.call.function.name)} does not catch {code(name)}, so it stops too."
        return f"This line raises {code(name)}" + (f": {message}." if message else ".")

    def _assigned(self, name: str, old: Value, new: Value, line: "_Line") -> str:
        words = self._words
        if name == "_":
            return f"Pass {new + 1} of the loop." if type(new) is int else "The loop goes round."
        if not words.is_node(new):
            if new is None and words.is_node(old):
                self._hops += 1
                return f"{variable(name)} steps off the end: it is now {code('None')}."
            return f"{variable(name)} is {'now ' if old is not None else ''}{words.value(new)}."
        links = [link for link in words.link_fields if words.follow(old, link) == new]
        if not links:
            return f"{variable(name)} points at {words.value(new)}."
        self._hops += 1
        for link in links:
            if link in line.text:
                return f"{variable(name)} hops along {pointer(link)} to {words.value(new)}."
        return f"{variable(name)} moves on to {words.value(new)}."

    def _written(self, step: Step) -> str:
        sentences = []
        born = None
        for write in step.writes:
            if write.first and write.field in self._words.item_fields:
                born = self._newborn = write.target
                sentences.append(f"A new node is made to hold {self._words.value(write.new)}.")
            elif write.first and write.target not in self._words.names and write.new is None:
                continue
            elif self._words.is_pointer(write):
                self._pointer_writes += 1
                sentences.append(self._pointed(write, "Its" if write.target == born else ""))
            elif write.field in self._words.item_fields:
                sentences.append(self._refilled(write, step))
            elif write.target in self._words.names:
                owner, new = self._words.owner(write.target), self._words.value(write.new)
                was = "is" if write.old == write.new else f"goes from {write.old} to"
                sentences.append(f"{owner} {code(write.field)} {printable(was)} {new}.")
        return " ".join(sentences[:3])

    def _pointed(self, write: Write, owner: str) -> str:
        words = self._words
        fresh = write.target == self._newborn
        owner = owner or ("The new node's" if fresh else words.owner(write.target))
        subject = f"{owner} {pointer(write.field)}"
        if write.new == write.old:
            verb = "stays" if write.new is None else "still points at"
            return f"{subject} {verb} {words.value(write.new)}."
        if write.new is None:
            return f"{subject} lets go of {words.value(write.old)} and is now {code('None')}."
        target = words.value(write.new)
        if write.new == write.target:
            target = "its own node"
        elif write.new == self._newborn:
            target = f"the new node, {target}"
        elif fresh and (anchor := words.anchor_at(write.new)):
            target += f", the old {pointer(anchor)}"
        if write.old is None:
            return f"{subject} now points at {target}."
        return f"{subject} moves from {words.value(write.old)} to {target}."

    def _refilled(self, write: Write, step: Step) -> str:
        name = next((n for n, value in step.variables.items() if value == write.target), None)
        node = f"The node {variable(name)}" if name else "A node"
        if write.old == write.new:
            return f"{node} gets its own {item(str(write.new))} back."
        return (
            f"{node} now holds {self._words.value(write.new)} in place of {item(str(write.old))}."
        )


class _Line(NamedTuple):
    kind: str
    text: str
    target: str = ""
    body: frozenset[int] = frozenset()
    outcomes: tuple[str, str] = ("", "")


@lru_cache(maxsize=1024)
def _read_line(function: Function, number: int) -> _Line:
    raw = function.lines.get(number, "")
    text, indent = raw.strip(), len(raw) - len(raw.lstrip())
    body = set()
    for later, line in function.lines.items():
        if later > number:
            if len(line) - len(line.lstrip()) <= indent:
                break
            body.add(later)
    if (branch := _BRANCH.match(text)) and body:
        outcomes = (", so its block is skipped", ", so its block runs")
        if text.startswith("while"):
            outcomes = (", so the loop ends", ", so the loop goes on")
        return _Line("branch", branch[1], "", frozenset(body), outcomes)
    if text.startswith("for ") and body:
        return _Line("loop", text, text.split()[1], frozenset(body))
    if text.split(" ")[0] == "return":
        return _Line("return", text)
    return _Line("plain", text, text.partition(" = ")[0])


@lru_cache(maxsize=256)
def _purpose(function: Function) -> str:
    """The docstring's first sentence."""
    sentence = re.split(r"\.\s|\.$|\n", function.doc)[0].replace("`", "")
    return printable(sentence[:1].lower() + sentence[1:]) if len(sentence) <= 70 else ""


@lru_cache(maxsize=4096)
def _cost(function: Function, writes: int, hops: int) -> str:
    order = re.search(r"O\([^)]*\)", function.doc)
    claim = f" is {printable(order[0])}" if order else ""
    return f"{function.name}{claim}: {count(writes, 'pointer write')}, {count(hops, 'hop')}"
