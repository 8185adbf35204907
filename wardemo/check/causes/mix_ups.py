"""Lines that are wrong on their face, whatever the call that ran them was to do."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from wardemo.check.calls.items import decoded, is_item
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, stops_at
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.rewriting import TEXT
from wardemo.check.target import source_of
from wardemo.languages import PYTHON
from wardemo.trace import Ref, Step

_COMPARED = re.compile(r"(?<![\w.])(\w+) ?(?:[=!]= ?|\.equals\()(\w+)(?![\w.(])")


def mix_up(trial: Trial, replay: Replay) -> Blame | None:
    """The first that the call ran."""
    ways: list[Callable[[Trial, Replay, Step], Iterator[str]]] = [_node_for_item, _thrown_away]
    if trial.subject.target.language is PYTHON:
        ways += [_misspelt, _not_called, _not_on_self]
    lines = {step.place: step for step in reversed(replay.steps) if step.kind != "call"}
    for step in sorted(lines.values(), key=replay.index):
        for remark in (each for way in ways for each in way(trial, replay, step)):
            return Blame(step.place, f"{stops_at(trial, step.place)} {remark}", is_certain=True)
    return None


def _code(text: str) -> str:
    return re.sub(f"{TEXT}|(#|//).*", "", text).strip()


def _node_for_item(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A line that also looks inside the node is meant to take either."""
    field, condition = trial.chain.binding.item if trial.chain else "", step.meaning.condition
    node_class = trial.subject.items.node
    if node_class and any(method.name in ("equals", "__eq__") for method in node_class.methods):
        return
    for pair in _COMPARED.findall(condition):
        for node, item in (pair, pair[::-1]):
            one, other = step.variables.get(node), step.variables.get(item)
            is_a_node = isinstance(one, Ref) and field in replay.heap.fields.get(one, ())
            is_sought = is_item(decoded(other, trial.known), trial.known)
            if is_a_node and is_sought and f"{node}." not in condition.replace(".equals", ""):
                yield f"This compares {item} with the node {node} itself, and not with its item."


def _thrown_away(trial: Trial, _: Replay, step: Step) -> Iterator[str]:
    """As `at.getNext();` does, where `at = at.getNext();` was meant."""
    link = trial.chain.binding.next if trial.chain else ""
    getters = (m.name for m in trial.subject.items.methods if m.uses == (link,) and not m.writes)
    ways = "|".join([re.escape(link), *(rf"{name}\(\)" for name in getters)])
    if link and re.fullmatch(rf"[\w.]+\.({ways});?", _code(step.text)):
        yield "This reads a link, and does not store it."


def _misspelt(_: Trial, __: Replay, step: Step) -> Iterator[str]:
    name, lines = step.meaning.target, step.call.function.lines
    words = re.findall(r"(?<![\w.])\w+", " ".join(map(_code, lines.values())))
    if step.meaning.kind == "assignment" and len(name) > 4 and words.count(name) == 1:
        others = {each for each in words if words.count(each) > 1 and name not in each}
        for meant in get_close_matches(name, [e for e in others if e not in name], 1, 0.85):
            yield f"This makes a new variable called {name}, and does not set {meant}."


def _not_called(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A method that is passed on, as to `map`, or called by another name, needs no brackets."""
    methods, code = trial.subject.items.methods, _code(step.text)
    names = {m.name for m in methods if m.kind == "method" and not m.parameters}
    names -= {m.name for m in methods if m.kind == "property"}
    names -= {name for each in replay.heap.fields.values() for name in each}
    names -= {name for method in methods for name in method.writes}
    source, target = " ".join(step.call.function.lines.values()), step.meaning.target
    is_kept = step.meaning.kind == "assignment" and f"{target}(" not in source
    if is_kept or re.match(r"(if|elif|while|return)\b", code):
        for name in (each for each in re.findall(r"\.(\w+)\b(?! *[(,])", code) if each in names):
            yield f"This takes the method {name} itself, and does not call it: () is missing."


def _not_on_self(trial: Trial, _: Replay, step: Step) -> Iterator[str]:
    file, own = step.call.function.file, trial.subject.make.method.name
    names = re.findall(r"(?<![\w.])(\w+)\.", _code(step.text))
    for name in (each for each in names if each not in step.variables):
        if re.search(rf"(?m)^\s*{name} *= *{own}\(", source_of(file)):
            yield f"This works on {name}, which is made outside the class, and not on self."
