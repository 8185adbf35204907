"""The small changes that might mend a call: one word, one number, or the order of two lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from wardemo.check.replay import Replay
from wardemo.check.target import Edit
from wardemo.check.trial import Trial
from wardemo.languages import PYTHON, Language, Place
from wardemo.trace import Heap, Ref, Step

_OPERATORS = {
    "<": ("<=", ">"),
    "<=": ("<", ">="),
    ">": (">=", "<"),
    ">=": (">", "<="),
    "==": ("!=",),
    "!=": ("==",),
    "is not": ("is",),
    "is": ("is not",),
    "&&": ("||",),
    "||": ("&&",),
    "and": ("or",),
    "or": ("and",),
    "not ": ("",),
    "!": ("",),
    "++": ("--",),
    "--": ("++",),
    "+=": ("-=", "="),
    "-=": ("+=", "="),
    "=+": ("+=",),
    "=-": ("-=",),
}
_OPERATOR = re.compile(r"[<>=!+-]=|=[+-]|\+\+|--|&&|\|\||[<>!]|\b(is not|is|and|or)\b|\bnot ")
_TWO_TESTS = re.compile(r"(?:if|while) ?\(?(.+?)( and | or | ?&& ?| ?\|\| ?)(.+?)(:|\) ?\{?)$")
_NUMBER = re.compile(r"(?<![\w.*/%])(?<![*/%] )\d+(?![\w.])")
_ONE_MORE = re.compile(r" ?[+-] ?1\b")
_SCALED = re.compile(" ?[*/%]")
_TRUTH = re.compile(r"\b([Tt]rue|[Ff]alse)\b")
_TEXT = r""""(\\.|[^"\\])*"|'(\\.|[^'\\])*'"""
_TYPE = r"\b[A-Z]\w*<[\w<>,? ]*>"
_IDLE = re.compile(r"(?<![\w.])([\w.]+) ?([=!]?=|is|is not) ?\1(?![\w.])")
_LONGEST = 160
_PLAIN = ("assignment", "call")
_IS_SET = re.compile(r"\s*([+-]?=(?!=)|\+\+|--|in\b)")


class Change(NamedTuple):
    """`words` finish "With ...", as in "this line left out"."""

    place: Place
    edit: Edit
    words: str


class _Names(NamedTuple):
    """What a line could mention: variables and ends that hold nodes, and those that count."""

    nodes: Sequence[str]
    ends: Sequence[str]
    numbers: Sequence[str]
    # Each link as it is followed there, such as ".next" or ".getNext()".
    links: Sequence[str]
    item: str
    null: str


# A span of a line, and what could stand there.
_Swaps: TypeAlias = Iterator[tuple[tuple[int, int], str]]
_Way: TypeAlias = Callable[[str, _Names], _Swaps]


def changes(trial: Trial, replay: Replay) -> list[Change]:
    """To the lines that ran, the likeliest kinds first."""
    language, ran = trial.subject.target.language, dict[Place, list[Step]]()
    for step in replay.steps:
        if step.call.function.file and step.kind != "call" and 0 < len(step.text) <= _LONGEST:
            ran.setdefault(step.place, []).append(step)
    names = {place: _names(trial, each, replay.heap) for place, each in ran.items()}

    # What a method that changes the chain prints along the way is beside the point.
    working = [
        place for place in ran if "print" not in place.text or not trial.reading.effect.changes
    ]

    def rewritten(*ways: _Way) -> Iterator[Change]:
        for way, place in product(ways, working):
            for new in _rewritten(_code(place, language), way, names[place]):
                yield Change(place, _edit(place, {place.line: new}), f"this line as `{new}`")

    returns = [each for place in ran for each in _returning(place, language)]
    if trial.kind == "empty":
        return returns  # its test is either missing, or runs on
    return [
        *rewritten(_other_spellings, _other_tests, _other_numbers),
        *returns,
        *(each for place in working for each in _moved(place, language)),
        *rewritten(_other_links, _other_nodes),
    ]


def _edit(place: Place, lines: dict[int, str]) -> Edit:
    return Edit(place.function.file, tuple(lines.items()))


def _code(place: Place, language: Language) -> str:
    """Without its comment."""
    comment = "#" if language is PYTHON else "//"
    found = re.match(rf"({_TEXT}|(?!{comment}).)*", place.text)
    return found[0].rstrip() if found else ""


def _names(trial: Trial, steps: Sequence[Step], heap: Heap) -> _Names:
    assert trial.chain
    binding, language = trial.chain.binding, trial.subject.target.language
    source, node = "\n".join(steps[0].call.function.lines.values()), trial.subject.items.node

    def own(field: str | None) -> list[str]:
        name = language.written(field or "")
        is_bare = language is not PYTHON and f"{language.receiver}.{name}" not in source
        return [name if is_bare else f"{language.receiver}.{name}"] * bool(field)

    def followed(field: str) -> str:
        getters = (m for m in node.methods if m.uses == (field,)) if node else ()
        ways = [f".{each.name}()" for each in getters if not (each.parameters or each.writes)]
        ways.append(f".{language.written(field)}")
        return next((way for way in ways if way in source), ways[0])

    declared = re.match(r"[\w<>]+ +(\w+) ?=", steps[0].text)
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
    return _Names(
        [*dict.fromkeys(nodes), *ends],
        ends,
        [*dict.fromkeys(numbers), *own(binding.size)],
        list(map(followed, binding.links)),
        followed(binding.item),
        language.null,
    )


def _rewritten(code: str, way: _Way, names: _Names) -> Iterator[str]:
    masked = re.sub(f"{_TEXT}|{_TYPE}", lambda text: "X" * len(text[0]), code)
    lines = (code[:start] + new + code[end:] for (start, end), new in way(masked, names))
    return (line for line in lines if not _IDLE.search(line))


def _other_spellings(code: str, names: _Names) -> _Swaps:
    """Python makes a new field of a misspelt one."""
    fields = [each.rpartition(".")[2] for each in (*names.nodes, *names.numbers, *names.links)]
    for found in re.finditer(r"(?<=\.)\w+\b(?!\()", code):
        if found[0] not in fields:
            yield from (
                (found.span(), each) for each in get_close_matches(found[0], fields, 1, 0.7)
            )


def _other_tests(code: str, _: _Names) -> _Swaps:
    for found in _OPERATOR.finditer(code):
        yield from ((found.span(), other) for other in _OPERATORS.get(found[0], ()))
    if both := _TWO_TESTS.search(code):
        yield from (((both.end(1), both.end(3)), ""), ((both.start(1), both.start(3)), ""))
    if only_compares := re.match(r"[\w.]+ ?(==)", code):
        yield only_compares.span(1), "="
    for found in _TRUTH.finditer(code):
        other = "false" if found[0].lower() == "true" else "true"
        yield found.span(), other.title() if found[0].istitle() else other


def _other_numbers(code: str, names: _Names) -> _Swaps:
    yield from ((found.span(), "") for found in _ONE_MORE.finditer(code))
    for found, step in product(_NUMBER.finditer(code), (1, -1)):
        if not re.search(r"[\w)] ?[+-] ?$", code[: found.start()]) or int(found[0]) + step > 0:
            yield found.span(), str(int(found[0]) + step)
    for found, sign in product(_mentions(code, names.numbers), "-+"):
        if not any(each.match(code, found.end()) for each in (_IS_SET, _ONE_MORE, _SCALED)):
            yield found.span(), f"{found[0]} {sign} 1"


def _other_links(code: str, names: _Names) -> _Swaps:
    """One node further, one node nearer, or the other way; or a node's item in its place."""
    for found in _mentions(code, names.nodes, names.links):
        root, end = found.end(1), found.end()
        is_whole = not (code[end:].startswith(".") or _IS_SET.match(code, end))
        yield from (((end, end), more) for more in (*names.links, *[names.item] * is_whole))
        for link in re.compile("|".join(map(re.escape, names.links))).finditer(code, root, end):
            yield from ((link.span(), other) for other in ("", *names.links) if other != link[0])
        if code.startswith(names.item, end):
            yield (end, end + len(names.item)), ""


def _other_nodes(code: str, names: _Names) -> _Swaps:
    for found in _mentions(code, [*names.nodes, names.null]):
        others = [other for other in names.nodes if other != found[0]]
        if _IS_SET.match(code, found.end()):  # an end for an end, and a variable for a variable
            others = [
                other for other in others if (other in names.ends) == (found[0] in names.ends)
            ]
        yield from ((found.span(), other) for other in others)
        if found[0] == names.null and re.search("[^=!]= ?$", code[: found.start()]):
            yield from ((found.span(), other + names.links[0]) for other in names.nodes)


def _mentions(code: str, names: Sequence[str], links: Sequence[str] = ()) -> list[re.Match[str]]:
    """Each name, with any links that are followed from it."""
    roots, steps = ("|".join(map(re.escape, each)) or "(?!)" for each in (names, links))
    return list(re.finditer(rf"(?<![\w.])({roots})(?!\w)((?:{steps})(?!\w))*", code))


def _statement_after(place: Place) -> int | None:
    """The next line, if this one only sets or calls something."""
    is_plain = place.function.meaning(place.line).kind in _PLAIN
    return dict(pairwise(sorted(place.function.meanings))).get(place.line) if is_plain else None


def _returning(place: Place, language: Language) -> Iterator[Change]:
    """Where a branch runs on into the code after it."""
    after, code = _statement_after(place), _code(place, language)
    branches = (each.body for each in place.function.meanings.values() if each.kind == "test")
    if after and any(place.line in branch and after not in branch for branch in branches):
        leaving = f"{code}; return" if language is PYTHON else f"{{ {code} return; }}"
        yield Change(place, _edit(place, {place.line: leaving}), "a return after this line")


def _moved(place: Place, language: Language) -> Iterator[Change]:
    """After the next statement of its block, or out altogether."""
    function, line = place
    after = _statement_after(place)
    blocks = (each.body for each in function.meanings.values())
    is_next = after and all((line in block) == (after in block) for block in blocks)
    if after and is_next and function.meaning(after).kind in _PLAIN:
        lines = {line: _code(Place(function, after), language), after: _code(place, language)}
        yield Change(place, _edit(place, lines), f"this line after line {after}")
        yield Change(Place(function, after), _edit(place, lines), f"this line before line {line}")
    if function.meaning(line).kind in _PLAIN:
        nothing = "pass" if language is PYTHON else ";"
        yield Change(place, _edit(place, {line: nothing}), "this line left out")
