"""Lines that are wrong on their face, whatever the call that ran them was to do."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import permutations

from wardemo.check.calls.items import decoded, is_item
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, is_for_the_empty_case, item_in, null_in, stops_at
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.vetting import matters
from wardemo.check.target import source_of
from wardemo.languages import PYTHON, Place
from wardemo.languages.terms import NOTHING, RECEIVER, Term
from wardemo.specs.effects import ADDS, SET
from wardemo.specs.names import removes, spelling
from wardemo.trace import Ref, Step


def mix_up(trial: Trial, replay: Replay) -> Blame | None:
    """The first that the call ran."""
    ways: list[Callable[[Trial, Replay, Step], Iterator[str]]] = [_node_for_item, _thrown_away]
    ways += [_found_node_for_item, _item_for_a_node, _only_while_null, _only_if_empty]
    if trial.reading.effect in (*ADDS, SET):
        ways += [_overwritten]
    if trial.subject.target.language is not PYTHON:
        ways += [_cut_short]
    else:
        ways += [
            _item_for_a_link,
            _misspelt,
            _not_called,
            _not_on_self,
            _zero_for_none,
            _not_its_kind,
            _empty_handed,
        ]
    lines = {step.place: step for step in reversed(replay.steps) if step.kind != "call"}
    for step in sorted(lines.values(), key=replay.index):
        for remark in (each for way in ways for each in way(trial, replay, step)):
            return Blame(step.place, f"{stops_at(trial, step.place)} {remark}", "is wrong")
    return None


def _whole(replay: Replay, step: Step) -> Term:
    """The Python function that it is in."""
    return replay.read("\n".join(step.call.function.lines.values()))


def _node_for_item(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A line that also looks inside the node is meant to take either."""
    field, test = trial.chain.binding.item if trial.chain else "", replay.test(step)
    node_class = trial.subject.items.node
    if node_class and any(method.name in ("equals", "__eq__") for method in node_class.methods):
        return
    ends = trial.chain.binding.ends if trial.chain else ()
    own = replay.heap.fields[replay.subject] if isinstance(replay.subject, Ref) else {}
    is_of_a_walk = step.meaning.kind == "loop" or replay.before(step, "loop") or step.call.caller
    for sides in (term.sides("==", "!=") for term in test.walk()):
        for end, held in permutations(sides, 2):
            is_an_end = end.own in ends and end.own not in step.variables
            if is_an_end and held.kind == "field" and held.word == field and not held.own:
                yield f"This compares an item with the node at {end.own}, and not with its item."
        for node, item in permutations([side.own for side in sides if side.own], 2):
            one, other = step.variables.get(node, own.get(node)), step.variables.get(item)
            parts = replay.heap.fields.get(one, {}) if isinstance(one, Ref) else {}
            is_sought = is_item(decoded(other, trial.known), trial.known)
            # A test of one node matters only for the item that is there.
            counts = parts.get(field) == other and not trial.holds_right_items
            counts = counts or (node not in ends and bool(is_of_a_walk))
            counts = counts and not (step.call.caller and item in _node_parameters(step))
            if field in parts and is_sought and counts and node not in test.followed:
                yield f"This compares {item} with the node {node} itself, and not with its item."


def _found_node_for_item(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `search(item) == item` does, where that gives a node."""
    for end in replay.returns_to(step):
        name, found = end.call.function.name, item_in(trial, replay, end.value)
        for sides in (term.sides("==") for term in replay.read(step.text).walk()):
            given = {decoded(step.variables.get(side.own), trial.known) for side in sides}
            is_a_node = isinstance(end.value, Ref) and found
            if is_a_node and found in given and any(side.word == name for side in sides):
                yield f"This compares the item with the node that {name} returns."


def _item_for_a_node(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """It hands an item to a method that compares it with a node."""
    for test in (each for each in replay.inside(step) if each.call.caller is step.call):
        sides = {side.own for term in replay.test(test).walk() for side in term.sides("==", "!=")}
        ends = sides.intersection(trial.chain.binding.ends if trial.chain else ())
        given = (test.call.arguments[name] for name in _node_parameters(test) & sides)
        if ends and any(is_item(decoded(each, trial.known), trial.known) for each in given):
            yield f"This gives {test.call.function.name} an item, and not its node."


def _node_parameters(step: Step) -> set[str]:
    return {name for name in step.call.arguments if spelling(name) == "node"}


def _thrown_away(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `at.getNext();` does, where `at = at.getNext();` was meant."""
    line, links = replay.read(step.text), trial.chain.binding.links if trial.chain else ()
    getters = [name for link in links for name in trial.subject.items.getters(link)]
    ways = getters if line.kind == "call" else links
    meanings = step.call.function.meanings.values()
    is_in_a_loop = any(each.kind == "loop" and step.line in each.body for each in meanings)
    is_of_a_node = len(line.parts) == 1 and line.parts[0] not in (NOTHING, RECEIVER)
    # Outside a loop, a variable may have no more to do.
    is_needed = is_of_a_node and (is_in_a_loop or line.parts[0].own not in step.variables)
    if step.meaning.kind == "call" and line.word in ways and is_needed:
        yield "This reads a link, and does not store it."
    is_bare = trial.subject.target.language is PYTHON and not step.meaning.condition
    only_compares = is_bare and line.sides("==")
    if only_compares and matters(
        trial, step.call.function.file, step.line, step.text.replace("==", "=", 1)
    ):
        yield "This compares, and stores nothing: an assignment is meant."
    if (
        line.sides("")
        and not (step.meaning.target or step.meaning.condition)
        and trial.kind == "size"
    ):
        yield "This works out a value, and does not store it."


def _only_while_null(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `while not at:` does, whose first line follows `at`."""
    loop = step.meaning
    if loop.kind == "loop" and loop.body and (name := (null_in(replay.test(step)) or NOTHING).own):
        first = Place(step.call.function, min(loop.body))
        terms = replay.read(first.text), replay.read(first.function.meaning(first.line).condition)
        if any(name in each.followed for each in terms):
            null = trial.subject.target.language.null
            yield f"This loop runs only while {name} is {null}, which is the wrong way round."


def _only_if_empty(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `if (isEmpty()) head = head.next;` does, in a method that is to take a node out."""
    chain, test = trial.chain, replay.test(step)
    if not chain or chain.binding.has_sentinel or not removes(step.call.function.name):
        return
    is_idle = chain.items == trial.items and not trial.holds_right_items
    agrees = replay.is_passed_over(step) == bool(trial.items) and not test.sides("and", "or")
    if is_idle and agrees and is_for_the_empty_case(trial, test):
        body = (replay.read(Place(step.call.function, line).text) for line in step.meaning.body)
        getters = trial.subject.items.getters
        links = {name for link in chain.binding.links for name in (link, *getters(link))}
        reads = (side for line in body for side in line.sides("=")[-1:])
        if any(side.word in links and not side.own for side in reads):
            yield "This condition is the wrong way round: it lets only an empty one follow a link."


def _cut_short(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `if (found);` is."""
    if step.meaning.condition and re.fullmatch(r"if ?\(.*\) ?;", step.text):
        is_bare = step.text.rstrip("; ").removesuffix(")").rstrip().endswith(step.meaning.condition)
        if is_bare:
            yield "The semicolon ends this if, so the next line always runs."


def _overwritten(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """As `new = head` does, where `new.next = head` was meant."""
    name = step.meaning.target
    old = next((each.variables.get(name) for each in replay.before(step)[-1:]), None)
    is_given = decoded(step.variables.get(name), trial.known) in trial.action.values[-1:]
    if trial.reading.effect is SET and isinstance(old, Ref) and is_given:
        yield f"This gives the item to the variable {name}, and not to its node."
    elif old in replay.new and step.variables.get(name) != old:
        writes = [write for each in replay.steps for write in each.writes]
        has_the_item = any(
            w.target == old and decoded(w.new, trial.known) == trial.action.values[-1]
            for w in writes
        )
        is_kept = any(w.new == old for w in writes) or old in step.variables.values()
        is_kept = is_kept or trial.kind != "lost"  # another node may have taken its place
        if has_the_item and not is_kept and step.variables.get(name) not in replay.new:
            yield f"This overwrites {name}, which is all that leads to the new node."


def _item_for_a_link(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A node's constructor takes its arguments in another order."""
    items = trial.subject.items
    if items.node and items.node.name in replay.read(step.text).words("call"):
        for write in (write for each in (*replay.inside(step), step) for write in each.writes):
            is_an_item = is_item(decoded(write.new, trial.known), trial.known)
            stays = replay.heap.get(write.target, write.field) == write.new
            if write.first and write.field in items.links and is_an_item and stays:
                yield f"This gives the item to the new node as its {write.field}."


def _misspelt(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    name, words = step.meaning.target, _whole(replay, step).words("variable")
    words += step.call.arguments
    own = step.call.arguments.get(PYTHON.receiver)
    fields = replay.heap.fields[own] if isinstance(own, Ref) else {}
    for unread in (each for each in replay.read(step.text).sides("=")[:-1] if not each.parts):
        if words.count(unread.word) == 1 and unread.word in map(PYTHON.written, fields):
            mended = re.sub(rf"(?<![\w.]){unread.word}\b", r"self.\g<0>", step.text)
            if matters(trial, step.call.function.file, step.line, mended):
                yield f"This sets a variable called {unread.word}, and not self.{unread.word}."
    if step.meaning.kind == "assignment" and len(name) > 4 and words.count(name) == 1:
        others = {each for each in words if words.count(each) > 1 and name not in each}
        for meant in get_close_matches(name, [e for e in others if e not in name], 1, 0.85):
            if matters(
                trial, step.call.function.file, step.line, step.text.replace(name, meant, 1)
            ):
                yield f"This makes a new variable called {name}, and does not set {meant}."


def _not_called(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A method that is passed on, as to `map`, or called by another name, needs no brackets."""
    methods, line = trial.subject.items.methods, replay.read(step.text)
    names = {m.name for m in methods if m.kind == "method"}
    names -= {m.name for m in methods if m.kind == "property"}
    names -= {name for each in replay.heap.fields.values() for name in each}
    names -= {name for method in methods for name in method.writes}
    names = set(map(PYTHON.written, names))
    calls = (term for term in line.walk() if term.kind == "call" and "set" not in term.word)
    names -= {part.word for call in calls for part in call.parts[1:]}
    is_called_later = step.meaning.target in _whole(replay, step).words("call")
    if (
        step.meaning.kind in ("assignment", "call", "test", "loop", "return")
        and not is_called_later
    ):
        for name in (each for each in line.words("field") if each in names):
            if matters(
                trial,
                step.call.function.file,
                step.line,
                re.sub(rf"\.{name}\b", f".{name}()", step.text),
            ):
                yield f"This takes the method {name} itself, and does not call it: () is missing."


def _not_on_self(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    file, own = step.call.function.file, trial.subject.make.method.name
    its_own = {*step.variables, *(each.target for each in step.call.function.meanings.values())}
    for name in sorted(replay.read(step.text).followed - its_own):
        if re.search(rf"(?m)^\s*{name} *= *{own}\(", source_of(file)):
            yield f"This works on {name}, which is made outside the class, and not on self."


def _zero_for_none(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    test = (*replay.test(step).sides("or"), replay.test(step))[0]
    name = (*test.sides("not"), test)[0].own
    optional = [
        p.name for role, p in trial.reading.parameters if role == "index" and not p.required
    ]
    if name in optional and step.variables.get(name) == 0 and not trial.holds_right_items:
        yield f"This takes {name} 0 for no {name} at all."


def _not_its_kind(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    size, node = trial.chain and trial.chain.binding.size, trial.subject.items.node
    if any(w.field == size and w.new is None and type(w.old) is int for w in step.writes):
        yield f"This stores None in {size}, which is a count."
    whole = _whole(replay, step)
    builtin = Term("variable", "next")
    is_set = any(builtin in term.sides("=")[:-1] for term in whole.walk())
    if builtin in replay.read(step.text).walk() and not (is_set or "next" in step.variables):
        yield "With no variable of that name, next is Python's own function."
    value, target = step.meaning.value, step.meaning.target
    is_the_class = node and value == node.name and value not in step.variables
    if is_the_class and target not in whole.words("call"):
        yield f"This stores the class {value} itself, and not a node."


def _empty_handed(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    """A helper's last line gives nothing, where its others give a value."""
    meanings, caller = step.call.function.meanings, step.call.caller
    is_bare = step.text == "return" or (step.meaning.kind == "assignment" and step.writes)
    is_last = is_bare and step.line == max(meanings, default=0)
    if caller and is_last and not (replay.guards(step) or trial.holds_right_items):
        gives = any(term.sides("return") for term in _whole(replay, step).walk())
        if gives and (site := replay.next_in(caller, step)).meaning.kind == "assignment":
            how = "This" if step.text == "return" else "After this line, it"
            yield f"{how} returns nothing, though line {site.line} stores its result."
