"""Slips in lines that a recording has no steps for: an accessor's, a constructor's or a heading."""

import re
from collections.abc import Iterator
from functools import partial

from wardemo.check.calls.leftovers import open_ring
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Slip, is_undefined, last_line, walks_round
from wardemo.check.causes.node_slips import in_the_node
from wardemo.check.causes.vetting import matters
from wardemo.check.inference.heads import HEAD_FIELD
from wardemo.check.target import Method, Outcome, source_of
from wardemo.specs.effects import IS_EMPTY, SIZE
from wardemo.specs.invariants import Flaw
from wardemo.specs.names import adds
from wardemo.trace import Ref

# A line that stores something other than a number, and not in a cursor.
_SETS = r"(?i)^\s*(?!\S*cur)[\w.]+( ?= ?[^\d= ]|\.set\w+\()"
_INIT = re.compile(r"(?i)(_\w+_)?_*init_*|__(int|inti)__")


def slip_behind(trial: Trial, cause: Trial) -> Slip | None:
    """One that this failure can be put down to."""
    is_null = trial.outcome.ending == "null"
    is_of_links = trial.kind in ("link", "lost", "items", "cycle") or len(trial.items) > 1
    found = [
        *(_shadowed(trial) if (is_null or is_undefined(trial.outcome)) and not trial.items else ()),
        *_never_run(trial),
        *_without_self(trial),
        *_with_a_spare_parameter(trial),
        *_without_a_slot(trial),
        *_stopped_by_hand(trial),
        *_inborn(trial),
        *(_hidden(trial) if "not callable" in trial.outcome.error else ()),
        *in_the_node(trial, is_of_links=is_of_links),
        *(_declared_twice(trial) if is_of_links or is_null else ()),
        *_counted_by_a_look(trial),
        *_uncounted(trial),
        *(_never_started(trial) if is_null and len(trial.actions) == 1 else ()),
        *(_stale(trial) if cause is trial else ()),
    ]
    return next(iter(found), None)


def inborn_flaw(subject: Subject, made: Outcome) -> Flaw | None:
    """What is wrong with the links of a new one, if it is empty or has been set up."""
    new = subject.chain(made.heap, made.subject, subject.start)
    if new is None:
        return None
    if subject.start and not subject.setup:
        return open_ring(subject, new)
    last = made.heap.get(new.holder, new.binding.tail or "")
    if subject.lead and new.walk and isinstance(last, Ref) and last not in new.walk:
        first, link = new.walk[-1], new.binding.next
        return Flaw(f"{new.pointer(first, link)} does not point at {new.name(last)}", first, link)
    never_closes = subject.shape and subject.shape.may_close
    return (
        new.check_tail() or new.check_prev() or (open_ring(subject, new) if never_closes else None)
    )


def left_by_its_maker(subject: Subject, flaw: Flaw) -> str:
    return f"{name_of_its_maker(subject)} leaves a field wrong: {flaw.message}."


def name_of_its_maker(subject: Subject) -> str:
    return subject.maker.name if subject.setup else "The constructor"


def _makers(subject: Subject) -> list[Method]:
    """The constructors of its class and of its bases, and the methods that they call."""
    own = subject.items.named(subject.make.method.owner)
    family = [c for c in subject.items.classes if own and (c == own or c.name in own.bases)]
    makers = [method for kind in family for method in kind.constructors]
    called = {name for method in makers for name in method.uses}
    return makers + [method for kind in family for method in kind.methods if method.name in called]


def _shadowed(trial: Trial) -> Iterator[Slip]:
    """The constructor sets a variable in place of a field that the call then finds null."""
    wanted, fields = trial.subject.items.all_uses(trial.reading.method), trial.outcome.own_fields
    for method in _makers(trial.subject):
        for name, line in method.variables:
            if name in wanted and fields.get(name, "") is None:
                remark = f"This declares a variable called {name}, so the field is never set."
                yield Slip(method, line, remark)
        lacks = re.search(r"object has no attribute '(\w+)'", trial.outcome.error)
        line = last_line(trial.subject, method, rf"^\s*{lacks[1]} *=") if lacks else method.line
        if lacks and line != method.line and trial.outcome.ending == "crashed":
            yield Slip(method, line, f"This sets a variable, and not self.{lacks[1]}.")


def _never_run(trial: Trial) -> Iterator[Slip]:
    """Python's constructor, under a name that is not quite its own."""
    named = re.search(r"'(\w+)' object has no attribute|(\w+)\(\) takes no", trial.outcome.error)
    subject = trial.subject
    kind = named and subject.items.named(named[1] or named[2])
    if kind and not any(make.writes for make in kind.constructors):
        called = {name for m in subject.items.methods for name in m.uses}
        called.add(subject.maker.name)
        for method in (m for m in kind.methods if _INIT.fullmatch(m.name) and m.name not in called):
            name = subject.target.language.written(method.name)
            remark = f"{name} never runs: a constructor is called __init__."
            yield Slip(method, method.line, remark)


def _without_self(trial: Trial) -> Iterator[Slip]:
    named = re.search(r"(\w+)\(\) takes \d+ positional", trial.outcome.error)
    items, outcome = trial.subject.items, trial.outcome
    for method in (m for kind in items.classes for m in kind.methods if kind.constructors):
        is_inside = method.file == outcome.file and "name 'self' is not" in outcome.error
        is_inside = is_inside and outcome.line in items.lines_of(method)
        if is_inside or (named and method.name == named[1] and "self" in method.uses):
            yield Slip(method, method.line, f"{method.name} needs self as its first parameter.")


def _with_a_spare_parameter(trial: Trial) -> Iterator[Slip]:
    named = re.search(r"(\w+)\(\) missing 1 required positional.*'(\w+)'", trial.outcome.error)
    for method in trial.subject.items.methods:
        unused = {each.name for each in method.parameters if each.use == "nothing"}
        if named and method.name == named[1] and named[2] in unused:
            yield Slip(method, method.line, f"{method.name} has no use for its {named[2]}.")


def _without_a_slot(trial: Trial) -> Iterator[Slip]:
    named = re.search(r"'(\w+)' object has no attribute '(\w+)'", trial.outcome.error)
    kind = named and trial.subject.items.named(named[1])
    if named and kind and named[2] in kind.constructors[0].writes:
        heading = kind.constructors[0]._replace(line=kind.line)
        if (line := last_line(trial.subject, heading, r"^\s*__slots__")) != kind.line:
            yield Slip(heading, line, f"{named[2]} is not among the __slots__.")


def _stopped_by_hand(trial: Trial) -> Iterator[Slip]:
    if "generator raised StopIteration" in trial.outcome.error:
        for method in trial.subject.items.methods:
            line = last_line(trial.subject, method, r"\braise StopIteration")
            yields = last_line(trial.subject, method, r"\byield\b") != method.line
            if yields and line != method.line:
                yield Slip(method, line, "A generator ends by returning, and must not raise this.")


def _hidden(trial: Trial) -> Iterator[Slip]:
    """In Python, a field takes the place of a method of the same name."""
    classes, called = trial.subject.items.classes, trial.reading.method
    methods = [method for kind in classes for method in (*kind.constructors, *kind.methods)]
    used = {called.name, *trial.subject.items.all_uses(called)} & {m.name for m in methods}
    for name in sorted(used & set(trial.outcome.own_fields)):
        for method in (each for each in methods if name in each.writes):
            line = last_line(trial.subject, method, rf"\.{name} *=")
            yield Slip(method, line, f"The field {name} hides the method of that name.")


def _inborn(trial: Trial) -> Iterator[Slip]:
    """A call counts on a link of the sentinel, or of the first node, that its maker left out."""
    subject, flaw = trial.subject, trial.subject.inborn
    if flaw is None:
        return
    is_read = partial(subject.items.is_read_by, trial.reading.method)
    is_open = trial.chain and flaw.field == trial.chain.binding.next
    is_only_named = is_open and subject.shape and subject.shape.may_close
    if is_only_named and trial.outcome.ending == "null" and not walks_round(trial):
        return  # nothing says that this null was to be a link of a ring
    if subject.start and not subject.setup and is_open:
        is_cause = trial.outcome.ending == "null" and len(trial.actions) == 1
    elif subject.start:
        is_cause = is_read(flaw.field) or bool(trial.flaw and trial.flaw.field == flaw.field)
    else:
        is_first_crash = trial.outcome.ending == "null" and len(trial.actions) == 1
        fields = (flaw.field, *(trial.chain.binding.links if trial.chain else ()))
        is_cause = any(map(is_read, fields)) and is_first_crash and subject.lead > 0
    if is_cause:
        maker = next((m for m in (subject.maker, *_makers(subject)) if m.uses), subject.maker)
        yield Slip(maker, last_line(subject, maker, _SETS), left_by_its_maker(subject, flaw))


def _never_started(trial: Trial) -> Iterator[Slip]:
    """Its adders count on a first node or a sentinel, and no method makes one."""
    subject, fields = trial.subject, trial.outcome.own_fields
    methods = [m for m in subject.items.methods if m.owner == trial.reading.method.owner]
    for head in (name for name in fields if HEAD_FIELD.fullmatch(name) and fields[name] is None):
        ends = {head, "trailer"} if head == "header" else {head}  # the usual names of sentinels
        adders = [m for m in methods if adds(m.name) and ends & m.reads]
        every = (m for m in subject.items.methods if adds(m.name))  # a base's or an heir's too
        is_set = any(head in m.writes for each in every for m in subject.items.with_callees(each))
        is_set = is_set or bool(subject.adder and subject.adder.into)
        is_read = any(subject.items.is_read_by(trial.reading.method, end) for end in ends)
        if adders[1:] and is_read and not is_set:
            null, maker = subject.target.language.null, subject.maker
            remark = (
                f"A new one's {head} is {null}, and no adder sets it. Either the adders need a "
                "case for that, or the constructor must make a first node."
            )
            yield Slip(maker, last_line(subject, maker, rf"\b{head} *="), remark)


def _counted_by_a_look(trial: Trial) -> Iterator[Slip]:
    """As by `return size++;`, which spoils every call that asks for the size."""
    subject, readings = trial.subject, [action.reading for action in trial.actions]
    called = dict.fromkeys(m for each in readings for m in subject.items.with_callees(each.method))
    for method in (each for each in called if len(each.uses) == 1 and each.writes):
        line = last_line(subject, method, r"return (this\.)?\w+(\+\+|--);")
        text = subject.items.lines_of(method).get(line, "").strip()
        mended = re.sub(r"(\+\+|--);", ";", text)
        if mended != text and matters(trial, method.file, line, mended):
            yield Slip(method, line, f"This changes {method.uses[0]} each time that it is read.")


def _uncounted(trial: Trial) -> Iterator[Slip]:
    """A new one is counted wrongly, and its size method only reads a field."""
    subject = trial.subject
    # An heir's constructor may only call its base's.
    maker = next((m for m in (subject.maker, *_makers(subject)) if m.writes), subject.maker)
    is_new = len(trial.actions) == 1 and not subject.make.fields
    effect, value = trial.reading.effect, trial.outcome.value
    says_none = (effect is SIZE and value == 0) or (effect is IS_EMPTY and value is True)
    if not (is_new and trial.kind == "answer" and len(uses := trial.reading.method.uses) == 1):
        return
    if subject.start and says_none:
        remark = f"{name_of_its_maker(subject)} makes a node, and does not count it."
        yield Slip(maker, maker.line, remark)
    elif effect is SIZE and not subject.start and trial.outcome.own_fields.get(uses[0]) == value:
        line = last_line(subject, maker, rf"\b{re.escape(uses[0])} *\+?=")
        yield Slip(maker, line, f"{name_of_its_maker(subject)} leaves {uses[0]} at {value}.")


def _stale(trial: Trial) -> Iterator[Slip]:
    """The answer is only a field's value, so the fault lies with the change before it."""
    method, fields = trial.reading.method, trial.outcome.own_fields
    changes = [each.reading for each in trial.actions[:-1] if each.reading.effect.changes]
    for field in method.uses if len(method.uses) == 1 and changes else ():
        held, value = fields.get(field), trial.outcome.value
        is_returned = type(held) in (bool, int) and type(held) is type(value) and held == value
        if trial.kind == "answer" and is_returned and not method.writes:
            last = changes[-1].method
            remark = f"It only returns {field}, which {last.name} leaves wrong."
            yield Slip(last, last.line, remark)


def _declared_twice(trial: Trial) -> Iterator[Slip]:
    """In Java, an heir's field is not the one that its base's methods use."""
    items, make = trial.subject.items, trial.subject.make.method
    own, used = items.named(make.owner), items.all_uses(trial.reading.method)
    if not (own and trial.chain):
        return
    lines = list(enumerate(source_of(own.file).split("\n"), 1))[own.line :]
    for base in (each for each in items.classes if each.name in own.bases):
        both = {field.name for field in base.fields if field.type} & {f.name for f in own.fields}
        for name in sorted(both.intersection(trial.chain.binding.ends, used)):
            declares = re.compile(rf"\s*(\w[\w<>.]* +)+(\w+, *)*{name} *[;,=]")
            for line in [n for n, text in lines if declares.match(text)][:1]:
                yield Slip(make, line, f"This {name} hides the one that {base.name}'s methods use.")
