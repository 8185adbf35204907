"""How captions name nodes, values, calls and finished operations."""

from collections.abc import Mapping

from wardemo.diagram.staging import Shape
from wardemo.diagram.text import code, item, printable, variable
from wardemo.trace import Call, Heap, Operation, Ref, Trace, Value, Write

# {0}, {1} are the arguments.
_SUMMARIES = {
    "push": "{0} is pushed onto {name}.",
    "pop": "{result} is popped off {name}.",
    "peek": "{result} is on top of {name}, and stays there.",
    "clear": "Nothing leads to the old nodes now, so {name} is empty.",
    "add_first": "{0} is the new head of {name}.",
    "add_last": "{0} is the new tail of {name}.",
    "insert": "{1} is linked in at index {0}.",
    "remove_first": "{result} is unlinked from the head of {name}.",
    "remove_last": "{result} is unlinked from the tail of {name}.",
    "remove_at": "{result} is unlinked from index {0}.",
    "reverse": "Every link is turned round, so {name} reads the other way.",
}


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
    """Words for things as they stand in `heap` now."""

    def __init__(
        self, trace: Trace, heap: Heap, names: Mapping[Ref, str], shapes: Mapping[Ref, Shape]
    ) -> None:
        self.heap, self.shapes, self._classes = heap, shapes, trace.classes
        self.names = {ref: printable(name) for ref, name in names.items()}
        self.item_fields = {shape.item for shape in shapes.values()}
        self.link_fields = sorted({link for shape in shapes.values() for link in shape.links})
        self._node_fields = self.item_fields.union(self.link_fields)

    def is_node(self, value: Value) -> bool:
        if type(value) is not Ref or value in self.names:
            return False
        return not self._node_fields.isdisjoint(self.heap.fields[value])

    def is_pointer(self, write: Write) -> bool:
        shape = self.shapes.get(write.target)
        return write.field in (shape.anchors if shape else self.link_fields)

    def follow(self, node: Value, link: str) -> Value:
        return self.heap.get(node, link) if type(node) is Ref else None

    def value(self, value: Value) -> str:
        if value is None or type(value) is bool:
            return code(str(value))
        if type(value) is not Ref:
            return item(str(value))
        if value in self.names:
            return self.names[value]
        for field in self.item_fields:
            if (held := self.heap.get(value, field)) is not None:
                return item(str(held))
        return "the sentinel" if self.is_node(value) else f"the {self._classes[value]}"

    def field(self, owner: Ref, name: str) -> str:
        """Such as "the stock's top", or "the top of Player 1's hand"."""
        whose = self.value(owner)
        if "'s " in whose or whose.startswith("your "):
            return f"the {name} of {whose}"
        return f"{possessive(whose)} {name}"

    def call(self, call: Call) -> str:
        values = [value for name, value in call.arguments.items() if name != "self"]
        shown = [self.value(v) for v in values if type(v) is not Ref or self.is_node(v)]
        words = f"{code(call.function.name + '(')}{', '.join(shown)}{code(')')}"
        owner = call.arguments.get("self")
        outermost = call.caller is None or call.caller.arguments.get("self") != owner
        named = type(owner) is Ref and owner in self.names
        return f"{words} on {self.value(owner)}" if named and outermost else words

    def row(self, name: str, value: Value) -> str:
        """A line of the variables pane, or "" for one that would teach nothing."""
        if self.is_node(value):
            held = self.value(value)
            return f"{variable(name)}\t{held if held == 'the sentinel' else f'node with {held}'}"
        if name == "_" or (type(value) is Ref and value not in self.names):
            return ""
        return f"{name}\t{self.value(value)}"


def summary(operation: Operation, words: Vocabulary, *, trusted: bool) -> str:
    """What a finished operation on a structure did. Only trusted code does what its name says."""
    subject = operation.subject
    assert isinstance(subject, Ref)
    if operation.error:
        name, _, message = printable(operation.error).partition(": ")
        return f"{words.call(operation.call)} ends with {code(name)}" + (
            f": {message}." if message else "."
        )
    values = list(operation.call.arguments.values())[1:]
    arguments, result = [words.value(value) for value in values], words.value(operation.result)
    if not trusted or operation.name == "is_empty":
        returned = "" if operation.result is None else f", and returned {result}"
        return f"{words.call(operation.call)} has finished{returned}."
    if operation.name in ("swap", "swap_nodes"):
        return _swapped(operation, subject, values, words)
    if operation.name == "find":
        found = "is not in the list" if operation.result is None else f"is at index {result}"
        return f"{arguments[0]} {found}."
    template = _SUMMARIES.get(operation.name, "")
    return template.format(*arguments, name=words.names[subject], result=result)


def _swapped(operation: Operation, subject: Ref, indexes: list[Value], words: Vocabulary) -> str:
    chain = words.heap.chain(words.heap.get(subject, "head"), "next")
    first, second = [words.value(chain[i]) for i in indexes if type(i) is int]
    i, j = indexes
    if i == j:
        return f"{first} swaps with itself, so it stays at index {i}."
    how = "the items moved, not the links" if operation.name == "swap" else "only links changed"
    return f"{second} at {i} and {first} at {j} have changed places: {how}."
