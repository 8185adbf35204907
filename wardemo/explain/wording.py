"""How captions name nodes, values, calls and finished operations."""

from collections.abc import Mapping
from typing import NamedTuple

from wardemo.explain.markup import code, item, pointer, printable, variable
from wardemo.languages import Line
from wardemo.specs.array_stack import ArraySpec
from wardemo.specs.invariants import Chain
from wardemo.specs.spec import Finished, Spec
from wardemo.trace import Call, Heap, Operation, Ref, Trace, Value, Write


class Cast(NamedTuple):
    """What to call the structures, players and so on, and what each structure is."""

    names: Mapping[Ref, str]
    specs: Mapping[Ref, Spec | ArraySpec]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def possessive(name: str) -> str:
    return "your" if name == "You" else f"{name}'s"


def capital(sentence: str) -> str:
    """Only our own opening words change case: a name stays as it was typed."""
    return (
        sentence[0].upper() + sentence[1:] if sentence.startswith(("the ", "your ")) else sentence
    )


class Vocabulary:
    """Words for things as they stand in `heap`, which its user moves along the trace."""

    def __init__(self, trace: Trace, cast: Cast) -> None:
        self.heap, self.specs, self._classes = Heap(trace), cast.specs, trace.classes
        self.language, self.null = trace.language, code(trace.language.null)
        self.names = {ref: printable(name) for ref, name in cast.names.items()}
        bindings = {ref: s.binding for ref, s in cast.specs.items() if isinstance(s, Spec)}
        self.item_fields = {binding.item for binding in bindings.values()}
        self.link_fields = sorted({link for each in bindings.values() for link in each.links})
        cells = {ref: s.cells for ref, s in cast.specs.items() if isinstance(s, ArraySpec)}
        self._ends = {ref: binding.ends for ref, binding in bindings.items()}
        self._ends |= {ref: (field,) for ref, field in cells.items()}

        # The fields that an object ever has tell what kind of thing it is.
        fields, writes = self.item_fields.union(self.link_fields), trace.writes
        self._nodes = {ref for ref, old in trace.initial.items() if not fields.isdisjoint(old)}
        self._nodes |= {write.target for write in writes if write.field in fields}
        self._nodes -= self.names.keys()
        self.arrays = {trace.initial.get(ref, {}).get(field) for ref, field in cells.items()} - {
            None
        }
        if cells:
            self.arrays |= {w.new for w in writes if cells.get(w.target) == w.field}
        self._made = trace.made
        self._has_sentinel = any(binding.has_sentinel for binding in bindings.values())
        self._readers = {
            spelling.lower(): link
            for link in self.link_fields
            for name in [trace.language.written(link)]
            for spelling in (name, f"get{name.strip('_')}", f"get_{name.strip('_')}")
        }

    def is_node(self, value: Value) -> bool:
        return value in self._nodes

    def is_pointer(self, write: Write) -> bool:
        """A new node's links start as null, which is no write of anyone's choosing."""
        if write.target in self._ends:
            return write.field in self._ends[write.target]
        return write.field in self.link_fields and not (write.first and write.new is None)

    def is_cell(self, write: Write) -> bool:
        return write.target in self.arrays and write.field.isdigit()

    def length(self, array: Ref) -> int:
        return int(str(self.heap.get(array, "length")))

    def link_read(self, line: Line) -> str | None:
        """The link that a line reads, by name or through a getter such as getNext."""
        for name in line.uses:
            if link := self._readers.get(name.lower()):
                return link
        return None

    def pointer(self, field: str) -> str:
        return pointer(self.language.written(field))

    def follow(self, node: Value, link: str) -> Value:
        return self.heap.get(node, link) if type(node) is Ref else None

    def value(self, value: Value) -> str:
        if value is None or type(value) is bool:
            return code(self.language.literal(value))
        if type(value) is not Ref:
            return item(str(value))
        if value in self.names:
            return self.names[value]
        for field in self.item_fields:
            if (held := self.heap.get(value, field)) is not None:
                return "the node that holds an object" if type(held) is Ref else item(str(held))
        if value in self.arrays:
            return f"the array of {self.length(value)}"
        if self.is_node(value):
            return (
                "the sentinel"
                if self._has_sentinel and value not in self._made
                else "the empty node"
            )
        return f"the {self._classes[value]}"

    def field(self, owner: Ref, name: str) -> str:
        """Such as "the stock's top", or "the top of Player 1's hand"."""
        whose = self.value(owner)
        if "'s " in whose or whose.startswith("your "):
            return f"the {name} of {whose}"
        return f"{possessive(whose)} {name}"

    def call(self, call: Call) -> str:
        receiver = self.language.receiver
        values = [value for name, value in call.arguments.items() if name != receiver]
        shown = [self.value(v) for v in values if type(v) is not Ref or self.is_node(v)]
        words = f"{code(call.function.name + '(')}{', '.join(shown)}{code(')')}"
        owner = call.arguments.get(receiver)
        outermost = call.caller is None or call.caller.arguments.get(receiver) != owner
        name = self.names.get(owner) if isinstance(owner, Ref) and outermost else None
        return f"{words} on {'your side' if name == 'You' else name}" if name else words

    def row(self, name: str, value: Value) -> str:
        """A line of the variables pane, or "" for one that would teach nothing."""
        if self.is_node(value):
            held = self.value(value)
            return f"{variable(name)}\t{held if held.startswith('the ') else f'node with {held}'}"
        if name == "_" or (
            type(value) is Ref and value not in self.names and value not in self.arrays
        ):
            return ""
        return f"{name}\t{self.value(value)}"


def summary(operation: Operation, words: Vocabulary) -> str:
    """What a finished operation on a structure did, in its spec's words if it has any."""
    subject = operation.subject
    assert isinstance(subject, Ref)
    if operation.error:
        name, _, message = printable(operation.error).partition(": ")
        ending = f": {message}." if message else "."
        return f"{words.call(operation.call)} ends with {code(name)}{ending}"
    spec, result = words.specs[subject], words.value(operation.result)
    named = (o for o in spec.operations if words.language.spell(o.name) == operation.name)
    closing = next((each.closing for each in named), "")
    if not closing:
        returned = "" if operation.result is None else f", and returned {result}"
        return f"{words.call(operation.call)} has finished{returned}."
    values = list(operation.call.arguments.values())[1:]
    if callable(closing):
        assert isinstance(spec, Spec)
        nodes = Chain(words.heap, subject, spec.binding).nodes
        # Braces in someone's item are not places in the template.
        items = [words.value(node).replace("{", "{{").replace("}", "}}") for node in nodes]
        closing = closing(Finished(values, operation.result, items))
    return closing.format(*map(words.value, values), name=words.names[subject], result=result)
