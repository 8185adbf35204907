"""Says what each step did. Every sentence is made from the step's own events."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardemo.explain.costs import cost_line, purpose
from wardemo.explain.markup import code, item, printable, variable
from wardemo.explain.wording import Cast, Vocabulary, capital, summary
from wardemo.languages import Line
from wardemo.trace import Operation, Ref, Step, Trace, Value, Write

# What follows from a condition that is false, and from one that is true.
_OUTCOMES = {
    "test": ("its block is skipped", "its block runs"),
    "loop": ("the loop ends", "the loop goes on"),
}


@dataclass(slots=True)
class Note:
    """What the panes say at one step. A variable's row is its name, a tab and its value."""

    caption: str
    variables: list[str]
    cost: str


def narrate(trace: Trace, cast: Cast) -> list[Note]:
    """A note for every step."""
    words = Vocabulary(trace, cast)
    narrator, rows = _Narrator(trace.steps, words), _Rows(words)
    starts = {operation.first: operation for operation in trace.operations}
    operation: Operation | None = None
    notes = []
    for index, step in enumerate(trace.steps):
        if step.writes:
            words.heap.apply(step.writes)
            if any(write.field in words.item_fields for write in step.writes):
                rows.clear()  # a node goes by its item
        if index in starts and starts[index].subject in cast.specs:
            operation = starts[index]
            narrator.begin()
        caption, cost = narrator.caption(index, step), ""
        if operation:
            cost = cost_line(operation.call.function, narrator.pointer_writes, narrator.hops)
            if operation.last == index:
                caption, operation = summary(operation, words), None
        values = step.variables.values()
        pane = map(rows.__getitem__, zip(step.variables, values, map(type, values), strict=True))
        notes.append(Note(caption, list(filter(None, pane)), cost))
    return notes


class _Rows(dict[tuple[str, Value, type], str]):
    """Most steps repeat the last one's variables. The type is in the key because True == 1."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words

    def __missing__(self, key: tuple[str, Value, type]) -> str:
        row = self[key] = self._words.row(key[0], key[1])
        return row


class _Narrator:
    def __init__(self, steps: Sequence[Step], words: Vocabulary) -> None:
        self._steps, self._words = steps, words
        self.begin()

    def begin(self) -> None:
        """Start counting for a new operation."""
        self._newborn: Ref | None = None
        self.hops = self.pointer_writes = 0

    def caption(self, index: int, step: Step) -> str:
        words = self._words
        if step.kind == "call":
            aim = purpose(step.call.function)
            return f"Call {words.call(step.call)}" + (f": {aim}." if aim else ".")
        if step.kind == "raise":
            return self._raised(index, step)
        if step.writes and (sentence := self._written(index, step)):
            return sentence
        line = step.meaning
        if line.body and not line.target:
            holds = self._enters_body(index, step, line)
            outcome = _OUTCOMES[line.kind][holds]
            return f"{code(line.condition)} is {'true' if holds else 'false'}, so {outcome}."
        if line.body and not self._enters_body(index, step, line):
            return "The loop has nothing left to do."
        if step.kind == "return" and (line.kind == "return" or step.value is not None):
            return f"{code(step.call.function.name)} returns {words.value(step.value)}."
        if line.kind == "end":
            return f"{code(step.call.function.name)} has reached its end."
        name = step.assigned[0] if step.assigned else line.target
        if name in step.variables:
            before = self._steps[index - 1]
            old = (before.variables if before.call is step.call else {}).get(name)
            return self._assigned(name, old, step.variables[name], line)
        return f"{code(step.text)} has run."

    def _enters_body(self, index: int, step: Step, line: Line) -> bool:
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

    def _assigned(self, name: str, old: Value, new: Value, line: Line) -> str:
        words = self._words
        if name == "_":
            return f"Pass {new + 1} of the loop." if type(new) is int else "The loop goes round."
        if not words.is_node(new):
            if new is None and words.is_node(old):
                self.hops += 1
                return f"{variable(name)} steps off the end: it is now {words.null}."
            if type(new) is str:
                return f"{variable(name)} now holds {words.value(new)}."
            return f"{variable(name)} is {'now ' if old is not None else ''}{words.value(new)}."
        verb = "points at"
        for link in words.link_fields:
            if words.follow(old, link) == new:
                # By name, or through a getter such as getNext.
                follows = any(words.language.written(link).lower() in n.lower() for n in line.uses)
                verb = f"hops along {words.pointer(link)} to" if follows else "moves on to"
                if follows:
                    break
        self.hops += verb != "points at"
        return f"{variable(name)} {verb} {words.value(new)}."

    def _written(self, index: int, step: Step) -> str:
        sentences = []
        born = None
        for write in step.writes:
            if write.first and write.field in self._words.item_fields:
                born = self._newborn = write.target
                sentences.append(f"A new node is made to hold {self._words.value(write.new)}.")
            elif write.first and write.target not in self._words.names and write.new is None:
                continue
            elif self._words.is_pointer(write):
                self.pointer_writes += 1
                sentences.append(self._pointed(index, write, just_made=write.target == born))
            elif write.field in self._words.item_fields:
                sentences.append(self._refilled(write, step))
            elif write.target in self._words.names:
                field = capital(
                    self._words.field(write.target, code(self._words.language.written(write.field)))
                )
                was = "is" if write.old == write.new else f"goes from {write.old} to"
                sentences.append(f"{field} {printable(was)} {self._words.value(write.new)}.")
        return " ".join(sentences[:3])

    def _pointed(self, index: int, write: Write, *, just_made: bool) -> str:
        words = self._words
        fresh = write.target == self._newborn
        subject = capital(words.field(write.target, words.pointer(write.field)))
        if fresh:
            subject = ("Its " if just_made else "The new node's ") + words.pointer(write.field)
        if write.new == write.old:
            verb = "stays" if write.new is None else "still points at"
            return f"{subject} {verb} {words.value(write.new)}."
        if write.new is None:
            return f"{subject} lets go of {words.value(write.old)} and is now {words.null}."
        target = words.value(write.new)
        if write.new == write.target:
            target = "its own node"
        elif write.new == self._newborn:
            target = f"the new node, {target}"
        elif fresh and (anchor := self._displaced(index, write.new)):
            target += f", the old {words.pointer(anchor)}"
        if write.old is None:
            return f"{subject} now points at {target}."
        return f"{subject} moves from {words.value(write.old)} to {target}."

    def _displaced(self, index: int, node: Value) -> str | None:
        """The anchor that this call goes on to move from `node` to the new node, if any does."""
        call = self._steps[index].call
        for ahead in range(index, len(self._steps)):
            step = self._steps[ahead]
            for write in step.writes:
                moves = write.old == node and write.new == self._newborn
                if moves and write.target in self._words.specs:
                    return write.field
            if step.call is call and step.kind == "return":
                break
        return None

    def _refilled(self, write: Write, step: Step) -> str:
        name = next((n for n, value in step.variables.items() if value == write.target), None)
        node = f"The node {variable(name)}" if name else "A node"
        if write.old == write.new:
            return f"{node} gets its own {item(str(write.new))} back."
        return (
            f"{node} now holds {self._words.value(write.new)} in place of {item(str(write.old))}."
        )
