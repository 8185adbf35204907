"""Says what one step did. Every sentence is made from the step's own events."""

from functools import cache

from wardemo.explain.costs import purpose
from wardemo.explain.markup import code, printable, variable
from wardemo.explain.wording import Vocabulary, capital, count
from wardemo.languages import Line
from wardemo.trace import Ref, Step, Trace, Value, Write
from wardemo.trace.events import Deletion

# What follows from a condition that is false, and from one that is true.
_OUTCOMES = {
    "test": ("its block is skipped", "its block runs"),
    "loop": ("the loop ends", "the loop goes on"),
}


class Captions:
    """Ask for each step in turn, once the vocabulary's heap has its writes."""

    def __init__(self, trace: Trace, words: Vocabulary) -> None:
        self._steps, self._made, self._words = trace.steps, trace.made, words
        self._starts = {operation.first for operation in trace.operations}
        self._births = {step: ref for ref, step in trace.made.items()}
        self._newborn: Ref | None = None  # the newest object of this operation
        self._purpose = cache(purpose)

    def of(self, index: int, step: Step) -> str:
        if index in self._starts:
            self._newborn = None
        if index in self._births:
            self._newborn = self._births[index]
        if step.kind == "call":
            aim = self._purpose(step.call.function)
            return f"Call {self._words.call(step.call)}" + (f": {aim}." if aim else ".")
        if step.kind == "raise":
            return self._raised(index, step)
        if not step.writes:
            return self._ran(index, step)
        sentences = [self._written(index, step, write) for write in step.writes]
        if not any(sentences):
            return self._ran(index, step)
        if step.assigned and step.meaning.kind == "assignment":
            born = [write.target for write in step.writes if self._made.get(write.target) == index]
            sentences += [
                f"{variable(name)} points at it."
                if step.variables[name] in born
                else self._assigned(index, step, name, step.meaning)
                for name in step.assigned
            ]
        return " ".join(list(filter(None, sentences))[:3])

    def _ran(self, index: int, step: Step) -> str:
        words, line = self._words, step.meaning
        if line.body or (step.part and line.kind in _OUTCOMES):
            holds = bool(step.value) if step.part else self._enters_body(index, step, line)
            if not line.target:
                outcome = _OUTCOMES[line.kind][holds]
                return f"{code(line.condition)} is {'true' if holds else 'false'}, so {outcome}."
            if not holds:
                return "The loop has nothing left to do."
        if step.kind == "return" and (line.kind == "return" or step.value is not None):
            return f"{code(step.call.function.name)} returns {words.value(step.value)}."
        if line.kind == "break":
            return "The loop is left early."
        if line.kind == "end":
            return f"{code(step.call.function.name)} has reached its end."
        if len(step.assigned) > 1:
            return " ".join(self._assigned(index, step, name, line) for name in step.assigned[:3])
        name = step.assigned[0] if step.assigned else line.target
        if name in step.variables:
            return self._assigned(index, step, name, line)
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
        ending = f": {message}." if message else "."
        return f"This line {self._words.language.raises} {code(name)}{ending}"

    def _assigned(self, index: int, step: Step, name: str, line: Line) -> str:
        words, new, before = self._words, step.variables[name], self._steps[index - 1]
        if name == "_":
            return f"Pass {new + 1} of the loop." if type(new) is int else "The loop goes round."
        old = before.variables.get(name) if before.call is step.call else None
        if words.is_node(new):
            link = words.link_read(line)
            if link and words.follow(old, link) == new:
                return f"{variable(name)} hops along {words.pointer(link)} to {words.value(new)}."
            moves = any(words.follow(old, link) == new for link in words.link_fields)
            return f"{variable(name)} {'moves on to' if moves else 'points at'} {words.value(new)}."
        if new is None and words.is_node(old):
            ran_out = any(words.follow(old, link) is None for link in words.link_fields)
            how = "steps off the end: it" if ran_out else f"lets go of {words.value(old)}: it"
            return f"{variable(name)} {how} is now {words.null}."
        if type(new) is str:
            return f"{variable(name)} now holds {words.value(new)}."
        return f"{variable(name)} is {'now ' if old is not None else ''}{words.value(new)}."

    def _written(self, index: int, step: Step, write: Write) -> str:
        words = self._words
        if type(write) is Deletion:
            return f"{self._field(write)} is deleted."
        if write.target in words.arrays:
            return self._in_array(write)
        if write.field in words.item_fields and words.is_node(write.target):
            return self._filled(index, step, write)
        if words.is_pointer(write):
            return self._pointed(index, write)
        if write.target in words.names:
            same = write.old == write.new or write.first
            was = "is" if same else f"goes from {words.value(write.old)} to"
            return f"{self._field(write)} {was} {words.value(write.new)}."
        return ""

    def _field(self, write: Write) -> str:
        words = self._words
        return capital(words.field(write.target, code(words.language.written(write.field))))

    def _in_array(self, write: Write) -> str:
        words = self._words
        if not words.is_cell(write):
            return f"A new array of {count(words.length(write.target), 'empty cell')} is made."
        cell = f"Cell {write.field}" + " of the new array" * (write.target == self._newborn)
        if write.new is None:
            return f"{cell} lets go of {words.value(write.old)} and is now {words.null}."
        return f"{cell} now holds {words.value(write.new)}."

    def _filled(self, index: int, step: Step, write: Write) -> str:
        held = self._words.value(write.new)
        if write.first and self._made.get(write.target, index) == index:
            self._newborn = write.target
            return f"A new node is made to hold {held}."
        if write.old is None and write.target == self._newborn:
            return f"The new node now holds {held}."
        name = next((n for n, value in step.variables.items() if value == write.target), None)
        node = f"The node at {variable(name)}" if name else "A node"
        if write.old == write.new:
            return f"{node} gets its own {held} back."
        return f"{node} now holds {held} in place of {self._words.value(write.old)}."

    def _pointed(self, index: int, write: Write) -> str:
        words = self._words
        fresh, field = write.target == self._newborn, words.pointer(write.field)
        if not fresh:
            subject = capital(words.field(write.target, field))
        elif self._made.get(write.target) == index:
            subject = f"Its {field}"
        else:
            subject = f"The new node's {field}"
        if write.new is not None and not isinstance(write.new, Ref):
            return f"{subject} now holds {words.value(write.new)} itself, which is not a node."
        if write.new == write.old:
            verb = "stays" if write.new is None else "still points at"
            return f"{subject} {verb} {words.value(write.new)}."
        if write.new is None:
            return f"{subject} lets go of {words.value(write.old)} and is now {words.null}."
        target = words.value(write.new)
        if write.new == write.target:
            target = "its own node"
        elif write.new == self._newborn and words.is_node(write.new):
            target = "the new node" + f", {target}" * (not target.startswith("the "))
        elif fresh and (end := self._displaced(index, write.new)):
            target += f", the old {words.pointer(end)}"
        if write.old is None:
            return f"{subject} now points at {target}."
        return f"{subject} moves from {words.value(write.old)} to {target}."

    def _displaced(self, index: int, node: Value) -> str | None:
        """The end that this call goes on to move from `node` to the new node, if any does."""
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
