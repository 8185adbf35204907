"""What the nodes of a recorded call are called. Each keeps one name, whatever is done to it."""

from itertools import takewhile

from wardemo.check.calls.items import decoded
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.replay import Replay
from wardemo.trace import Heap, Ref, Value

_LONGEST_VALUE = 12
_ORDINALS = ("a second", "a third", "a fourth", "a fifth")


class Naming:
    """An old node goes by what it held before the call, and a new one by what it is given."""

    def __init__(self, trial: Trial, replay: Replay) -> None:
        self._trial, self._replay = trial, replay
        heap = Heap(replay.trace)
        for step in takewhile(lambda each: each is not replay.steps[0], replay.trace.steps):
            heap.apply(step.writes)
        self._before = trial.subject.chain(heap, replay.subject, trial.known)
        old = self._before.walk if self._before else []
        self._names = {node: self._before.name(node) for node in old if self._before}

    def held(self, value: Value) -> str:
        """What a variable or a field has, if that is a node or short enough to give."""
        language = self._replay.trace.language
        if value is None or isinstance(value, Ref):
            name = language.null if value is None else self.node(value)
            return name and f"→ {name}"
        item = decoded(value, self._trial.known)
        shown = language.literal(value) if isinstance(value, bool) else repr(item)
        return f"= {shown}" if len(shown) <= _LONGEST_VALUE and "<" not in shown else ""

    def field(self, owner: Ref, field: str) -> str:
        """One of the structure or of a node; of anything else, nothing."""
        written = self._replay.trace.language.written(field)
        if self._before and owner in (self._before.holder, self._replay.subject):
            return written
        return (name := self.node(owner)) and f"{name}'s {written}"

    def node(self, ref: Value) -> str:
        """Anything else has no name."""
        if not isinstance(ref, Ref):
            return ""
        before, fields = self._before, self._replay.heap.fields[ref]
        if before is None or ref == before.holder:
            return ""
        # An iterator may have a `next` too.
        shape, kind = self._trial.subject.shape, self._replay.trace.classes.get(ref, "")
        is_a_node = before.binding.item in fields or (shape and shape.node.endswith(kind))
        if is_a_node and ref not in self._names:
            self._names[ref] = self._unused(fields.get(before.binding.item), ref)
        return self._names.get(ref, "")

    def _unused(self, held: Value, ref: Ref) -> str:
        if self._before and ref not in self._replay.new and self._before.is_sentinel(ref):
            return self._before.name(ref)
        item = decoded(
            held, {*self._trial.known, *self._trial.action.values[-1:]}, self._replay.heap
        )
        name = f"node {item}" if type(item) is int else "a blank node"
        taken = {each.partition(" (at")[0] for each in self._names.values()}
        later = (f"{ordinal} {name.removeprefix('a ')}" for ordinal in _ORDINALS)
        return next((each for each in (name, *later) if each not in taken), "a further node")
