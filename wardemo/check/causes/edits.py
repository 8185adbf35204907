"""The small changes that might mend a call: a line rewritten, moved or left out, or a return."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product, takewhile
from typing import Literal, NamedTuple

from wardemo.check.calls.trial import Trial
from wardemo.check.causes import rewriting
from wardemo.check.causes.branches import finished_early
from wardemo.check.causes.clues import is_undefined
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.rewriting import Names, code_of
from wardemo.check.target import Edit, source_of
from wardemo.languages import PYTHON, Function, Language, Place
from wardemo.languages.terms import read_term
from wardemo.specs.effects import FIND
from wardemo.trace import Heap, Ref, Step

_LONGEST = 160
_PLAIN = ("assignment", "call")
_DECLARES = re.compile(r"(?!else)[\w<>]+ +(\w+) ?=(?!=)")


class Change(NamedTuple):
    """`words` finish "With ...", as in "this line left out"."""

    place: Place
    edit: Edit
    words: str
    kind: Literal["rewrites", "decides", "shuts a branch", "drops a line"] = "rewrites"


def changes(trial: Trial, replay: Replay) -> list[Change]:
    """To the lines that ran, the likeliest kinds first."""
    language, ran = trial.subject.target.language, dict[Place, list[Step]]()
    done = finished_early(trial, replay)  # what ran before that was right
    for step in replay.steps[replay.index(done) if done else 0 :]:
        if step.call.function.file and step.kind != "call" and 0 < len(step.text) <= _LONGEST:
            ran.setdefault(step.place, []).append(step)
    names = {place: _names(trial, each, replay.heap) for place, each in ran.items()}

    # What a search, or a method that changes the chain, prints on the way is beside the point.
    shows = not (trial.reading.effect.changes or trial.reading.effect is FIND)
    working = [place for place in ran if shows or "print" not in place.text]
    if done and done.meaning.kind == "assignment":  # which is right too
        working = [place for place in working if place != done.place]

    def rewritten(*ways: rewriting.Way) -> Iterator[Change]:
        for way, place in product(ways, working):
            for new in rewriting.rewritten(code_of(place, language), way, names[place]):
                yield Change(place, _edit(place, {place.line: new}), f"this line as `{new}`")

    may_give_nothing = trial.reading.effect.changes and trial.outcome.value is not False
    may_give_nothing = may_give_nothing or trial.outcome.value is None
    # A test that is what crashes is not mended by leaving it out.
    sure = [
        p for p in working if (p.function.file, p.line) != (trial.outcome.file, trial.outcome.line)
    ]
    returns = [each for place in ran if may_give_nothing for each in _returning(place, language)]
    blocks = [
        place for place in ran if language is PYTHON and place.function.meaning(place.line).body
    ]
    indented = [each for way in (_indented, _with_another_else) for p in blocks for each in way(p)]
    if language is PYTHON and trial.kind == "answer" and trial.outcome.value is None and ran:
        indented += _out_of_its_blocks(replay.steps[0].call.function)
    if trial.outcome.error.startswith("UnboundLocal"):  # it is the path to that line that is wrong
        return [*indented, *rewritten(rewriting.other_branches)]
    if trial.kind == "empty" and trial.is_futile:
        return returns  # its condition is either missing, or runs on
    found = [
        *rewritten(rewriting.other_spellings),
        *returns,
        *indented,
        *(each for place in (sure if shows else working) for each in _moved(place, language)),
        *rewritten(rewriting.other_branches),
        *(each for place in working for each in _as_an_else(place, language)),
        *(each for place in sure for each in _decided(place, language)),
        *rewritten(rewriting.other_tests, rewriting.no_offsets, rewriting.other_numbers),
        *rewritten(rewriting.other_nodes, rewriting.other_links),
        *(each for each in rewritten(rewriting.as_a_loop) if not _is_no_loop(each.place)),
        *rewritten(rewriting.other_orders, rewriting.other_setters, rewriting.other_counts),
        *(each for place in working for each in _moving_on(place, names[place], language)),
    ]
    if is_undefined(trial.outcome):  # to leave that line out would only hide the slip
        found = [change for change in found if change.kind != "drops a line"]
    return sorted(found, key=_empties_a_branch)


def _empties_a_branch(change: Change) -> bool:
    """Its author wrote that branch to do something."""
    return _is_a_whole_body(change.place) and change.kind == "drops a line"


def _is_a_sole_use(place: Place) -> bool:
    """No other line mentions one of the parameters."""
    lines, first = place.function.lines, place.function.first_line
    given = set(re.findall(r"(\w+) *[,)]", lines[first])) - {PYTHON.receiver}
    body = (lines[line] for line in place.function.meanings if line != first)
    uses = Counter(word for line in body for word in {*re.findall(r"\w+", line)})
    return any(uses[word] == 1 for word in re.findall(r"\w+", place.text) if word in given)


def _is_a_whole_body(place: Place) -> bool:
    return any(each.body == (place.line,) for each in place.function.meanings.values())


def _edit(place: Place, lines: dict[int, str]) -> Edit:
    return Edit(place.function.file, tuple(lines.items()))


def _is_no_loop(test: Place) -> bool:
    """As a loop, it would catch a `break` that is meant for another, or always run its `else`."""
    function, body = test.function, test.function.meaning(test.line).body
    later = (text.strip() for n, text in function.lines.items() if n > max(body, default=test.line))
    has_an_else = test.text.startswith("if") and next(filter(None, later), "").startswith("else")
    return has_an_else or any(function.meaning(line).kind == "break" for line in body)


def _names(trial: Trial, steps: Sequence[Step], heap: Heap) -> Names:
    assert trial.chain
    binding, language = trial.chain.binding, trial.subject.target.language
    source, node = "\n".join(steps[0].call.function.lines.values()), trial.subject.items.node

    def own(field: str | None) -> list[str]:
        name = language.written(field or "")
        is_bare = language is not PYTHON and f"{language.receiver}.{name}" not in source
        return [name if is_bare else f"{language.receiver}.{name}"] * bool(field)

    def followed(field: str) -> str:
        getters = (m.name for m in node.methods if m.is_a_getter_of(field)) if node else ()
        ways = [*(f".{name}()" for name in getters), f".{language.written(field)}"]
        return next((way for way in ways if way in source), ways[0])

    declared = _DECLARES.match(steps[0].text)
    values = [pair for step in steps for pair in step.variables.items()]
    values = [(name, value) for name, value in values if not declared or name != declared[1]]
    nodes = [
        name
        for name, value in values
        if value is None or (isinstance(value, Ref) and binding.next in heap.fields.get(value, ()))
    ]
    items = {p.name for role, p in trial.reading.parameters if role in ("item", "member")}
    numbers = [name for name, value in values if type(value) is int and name not in items]
    ends = [name for end in binding.ends for name in own(end)]
    return Names(
        [*dict.fromkeys(nodes), *ends],
        ends,
        [*dict.fromkeys(numbers), *own(binding.size)],
        list(map(followed, binding.links)),
        followed(binding.item),
        language.null,
        ends if binding.circular or (trial.subject.shape and trial.subject.shape.may_close) else (),
        sorted(items & steps[0].variables.keys()),
        sorted({language.written(name) for each in heap.fields.values() for name in each}),
        [
            m.name
            for m in (node.methods if node else ())
            if m.parameters and m.writes & {*binding.links}
        ],
    )


def _decided(place: Place, language: Language) -> Iterator[Change]:
    """Many a change to a test does no more than this, so this is said instead."""
    function, code = place.function, code_of(place, language)
    test = function.meaning(place.line)
    if not test.condition or code.count(test.condition) != 1:
        return
    end = max(test.body, default=place.line)
    after = " ".join(code_of(Place(function, n), language) for n in function.lines if n > end)
    has_another = test.kind == "loop" or bool(re.match(r"[\s}]*(else|elif)\b", after))
    leaves = any(function.meaning(line).kind in ("return", "raise") for line in test.body)
    has_another = has_another or (leaves and bool(after.strip(" }")))
    ways = ((language.true, "always", has_another), (language.false, "never", True))
    for value, word, shuts in ways:
        # javac turns down a loop whose test is a constant.
        constant = value if language is PYTHON else f"Boolean.{value.upper()}"
        edit = _edit(place, {place.line: code.replace(test.condition, constant)})
        yield Change(
            place, edit, f"this condition {word} true", "shuts a branch" if shuts else "decides"
        )


def _statement_after(place: Place) -> int | None:
    """The next line, if this one only sets or calls something."""
    is_plain = place.function.meaning(place.line).kind in _PLAIN
    return dict(pairwise(sorted(place.function.meanings))).get(place.line) if is_plain else None


def _returning(place: Place, language: Language) -> Iterator[Change]:
    """Where a branch runs on into the code after it, or into its loop's next turn."""
    after, code = _statement_after(place), code_of(place, language)
    around = [each for each in place.function.meanings.values() if place.line in each.body]
    ends_a_branch = any(each.kind == "test" and after not in each.body for each in around)
    goes_on = after or any(each.kind == "loop" for each in around)
    if ends_a_branch and goes_on and place.function.meaning(place.line).kind in _PLAIN:
        last = code_of(Place(place.function, max(_returns(place.function), default=0)), language)
        leaving = f"{code}; return" if language is PYTHON else f"{{ {code} {last or 'return;'} }}"
        what = f"`{last}`" if language is not PYTHON and last not in ("", "return;") else "a return"
        lines = place.function.lines
        start = max((line for line in place.function.meanings if line < place.line), default=0)
        above = " ".join(lines[line] for line in lines if start <= line < place.line)
        is_bare = language is not PYTHON and _is_a_whole_body(place) and "{" not in above
        words = f"{what} after this line" + ", both inside braces" * is_bare
        yield Change(place, _edit(place, {place.line: leaving}), words)


def _returns(function: Function) -> Iterator[int]:
    """In Java, an early return must give what the last one does."""
    return (n for n, text in function.lines.items() if text.lstrip().startswith("return"))


def _moving_on(place: Place, names: Names, language: Language) -> Iterator[Change]:
    """Where a loop reads a node that it never moves along."""
    function, code = place.function, code_of(place, language)
    loops = [e for e in function.meanings.values() if e.kind == "loop" and place.line in e.body]
    if not loops or function.meaning(place.line).kind not in _PLAIN:
        return
    moved = {loops[-1].target, *(function.meaning(line).target for line in loops[-1].body)}
    for name in sorted(read_term(code, language).names & {*names.nodes} - {*names.ends} - moved):
        step = f"{name} = {name}{names.links[0]}"
        both, step = (
            (f"{code}; {step}", step)
            if language is PYTHON
            else (f"{{ {code} {step}; }}", f"{step};")
        )
        yield Change(place, _edit(place, {place.line: both}), f"`{step}` after this line")


def _indented(place: Place) -> Iterator[Change]:
    """The last line of this one's block goes out of it, or the line after that comes in."""
    function, body = place.function, place.function.meaning(place.line).body
    after = min((n for n in function.meanings if n > max(body)), default=0)
    for way, line, like in (("less", max(body), place.line), ("more", after, min(body))):
        if function.meaning(line).kind in (*_PLAIN, "return"):
            yield _indented_like(Place(function, line), like, way)
    last_two = [Place(function, line) for line in body[1:][-2:]]
    inner = {n for line in body for n in function.meaning(line).body}
    if len(last_two) == 2 and all(
        function.meaning(p.line).kind in _PLAIN and p.line not in inner for p in last_two
    ):
        first, second = (_indented_like(each, place.line, "less") for each in last_two)
        edit = _edit(place, dict(first.edit.lines + second.edit.lines))
        yield Change(first.place, edit, "this line and the next indented less")


def _out_of_its_blocks(function: Function) -> Iterator[Change]:
    """A last `return` may be meant for every branch."""
    last = Place(function, max(function.meanings, default=0))
    if last.text.startswith("return "):
        yield _indented_like(last, min(function.meanings), "less")


def _indented_like(place: Place, line: int, way: str) -> Change:
    model = source_of(place.function.file).split("\n")[line - 1]
    edit = _edit(place, {place.line: model.removesuffix(model.lstrip()) + place.text})
    return Change(place, edit, f"this line indented {way}")


def _with_another_else(place: Place) -> Iterator[Change]:
    """The next `else`, with its block, is indented to go with this test or loop."""
    function, source = place.function, source_of(place.function.file).split("\n")

    def margin(line: int) -> str:
        return source[line - 1].removesuffix(source[line - 1].lstrip())

    later = [n for n in function.lines if n > place.line and code_of(Place(function, n), PYTHON)]
    line = next((n for n in later if code_of(Place(function, n), PYTHON) == "else:"), place.line)
    old, new = margin(line), margin(place.line)
    if old != new:
        block = takewhile(lambda n: len(margin(n)) > len(old), (n for n in later if n > line))
        lines = {n: new + source[n - 1].removeprefix(old) for n in (line, *block)}
        words = f"this else indented to go with line {place.line}"
        yield Change(Place(function, line), _edit(place, lines), words)


def _as_an_else(place: Place, language: Language) -> Iterator[Change]:
    """A loop moves a variable on even after the branch that has taken its node out."""
    function, line = place
    around = [each for each in function.meanings.values() if line in each.body]
    if function.meaning(line).kind == "assignment" and [e.kind for e in around[-1:]] == ["loop"]:
        before = max((n for n in function.meanings if n < line), default=0)
        for test in (n for n in around[-1].body if before in function.meaning(n).body[-1:]):
            code = f"else{':' * (language is PYTHON)} {code_of(place, language)}"
            words = f"this line as the else of line {test}"
            yield Change(place, _edit(place, {line: code}), words)
            break


def _past_a_way_out(place: Place, language: Language) -> Iterator[Change]:
    """A loop notes the node before, and only then asks whether to stop."""
    function, test = place.function, place.function.meaning(_statement_after(place) or 0)
    if test.body and function.meaning(test.body[-1]).kind == "break":
        after = Place(function, min((n for n in function.meanings if n > test.body[-1]), default=0))
        if function.meaning(after.line).kind == "assignment":
            nothing, joint = ("pass", "; ") if language is PYTHON else (";", " ")
            both = code_of(place, language) + joint + code_of(after, language)
            edit = _edit(place, {place.line: nothing, after.line: both})
            yield Change(place, edit, f"this line moved to just above line {after.line}")


def _moved(place: Place, language: Language) -> Iterator[Change]:
    """After the next statement of its block, or out altogether."""
    function, line = place
    after = _statement_after(place)
    blocks = (each.body for each in function.meanings.values())
    is_next = after and all((line in block) == (after in block) for block in blocks)
    # To move a line past a print is to change what is printed.
    is_next = is_next and "print" not in function.lines[after or line]
    # Above its declaration, a Java variable's name stands for a field.
    declared = language is not PYTHON and _DECLARES.match(place.text)
    is_next = is_next and not (declared and declared[1] in function.lines[after or line])
    if after and is_next and function.meaning(after).kind in _PLAIN:
        lines = {line: code_of(Place(function, after), language), after: code_of(place, language)}
        yield Change(place, _edit(place, lines), f"this line moved below line {after}")
        words = f"this line moved above line {line}"
        yield Change(Place(function, after), _edit(place, lines), words)
    yield from _past_a_way_out(place, language)
    around = [each.kind for each in function.meanings.values() if line in each.body]
    is_alone = any(e.kind == "loop" and e.body == (line,) for e in function.meanings.values())
    is_bare = around[-1:] == ["loop"]
    is_early = any(each.kind == "break" and n > line for n, each in function.meanings.items())
    droppable = [*_PLAIN, *["return"] * is_bare, *["break"] * (is_bare or is_early)]
    if function.meaning(line).kind in droppable and not (is_alone or _is_a_sole_use(place)):
        nothing = "pass" if language is PYTHON else ";"
        is_all = language is PYTHON and _is_a_whole_body(place)
        words = "`pass` in place of this line" if is_all else "this line left out"
        yield Change(place, _edit(place, {line: nothing}), words, "drops a line")
