"""The ways to get one line slightly different: another test, number, link, node or spelling."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from wardemo.languages import PYTHON, Language, Place

_OPERATORS = {
    "<": ("<=", ">", ">="),
    "<=": ("<", ">="),
    ">": (">=", "<", "=="),
    ">=": (">", "<="),
    "==": ("!=",),
    "!=": ("==",),
    "is not": ("is",),
    "is": ("is not",),
    "&&": ("||",),
    "||": ("&&",),
    "&": ("&&",),
    "|": ("||",),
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
_OPERATOR = re.compile(r"[<>=!+-]=|=[+-]|\+\+|--|&&?|\|\|?|[<>!]|\b(is not|is|and|or)\b|\bnot ")
_CONDITION = re.compile(r"(?:if|while) ?\(?(.+?)(:|\) ?\{?)$")
_JOINT = re.compile(r" and | or | ?&&? ?| ?\|\|? ?")
_COPY = re.compile(r"([\w.]+) ?= ?([\w.]+)(?=;?$)")
_TWO_ARGUMENTS = re.compile(r"(?<=[(,])(?= ?([\w.]+) ?, ?([\w.]+) ?[,)])")
# A new node, or the node's class itself.
_NEW_NODE = re.compile(r"(new )?\b[A-Z]\w*\(\w*\)|\b\w*Node(?=\.)")
_NUMBER = re.compile(r"(?<![\w.*/%])(?<![*/%] )\d+(?![\w.])")
_ONE_MORE = re.compile(r" ?[+-] ?1\b")
_SCALED = re.compile(" ?[*/%]")
_WORDS = {"true": "false", "false": "true", "True": "False", "False": "True", "break": "return"}
_TEXT = r""""(\\.|[^"\\])*"|'(\\.|[^'\\])*'"""
_TYPE = r"\b[A-Z]\w*<[\w<>,? ]*>"
_IDLE = re.compile(r"(?<![\w.])([\w.]+) ?([=!]?=|is|is not) ?\1(?![\w.])|[+-]= ?0\b|-0\b")
_IS_SET = re.compile(r"\s*([+-]?=(?!=)|\+\+|--|in\b)")


class Names(NamedTuple):
    """What a line could mention: variables and ends that hold nodes, and those that count."""

    nodes: Sequence[str]
    ends: Sequence[str]
    numbers: Sequence[str]
    # Each link as it is followed there, such as ".next" or ".getNext()".
    links: Sequence[str]
    item: str
    null: str
    # The ends at which a walk may stop, as it must in a ring.
    stops: Sequence[str]
    # The parameters that hold items.
    given: Sequence[str]
    # Those of the structure and of its nodes.
    fields: Sequence[str]
    # The node's methods that set its links.
    setters: Sequence[str]


# A span of a line, and what could stand there.
_Swaps: TypeAlias = Iterator[tuple[tuple[int, int], str]]
Way: TypeAlias = Callable[[str, Names], _Swaps]


def code_of(place: Place, language: Language) -> str:
    """The line without its comment."""
    comment = "#" if language == PYTHON else "//"
    found = re.match(rf"({_TEXT}|(?!{comment}).)*", place.text)
    return found[0].rstrip() if found else ""


def rewritten(code: str, way: Way, names: Names) -> Iterator[str]:
    masked = re.sub(f"{_TEXT}|{_TYPE}", lambda text: "X" * len(text[0]), code)
    lines = (code[:start] + new + code[end:] for (start, end), new in way(masked, names))
    return (line for line in lines if not _IDLE.search(line))


def other_spellings(code: str, names: Names) -> _Swaps:
    """Python makes a new field of a misspelt one. A walk may follow a field that is no link."""
    fields = [each.rpartition(".")[2] for each in (*names.nodes, *names.numbers, *names.links)]
    for found in re.finditer(r"(?<=\.)\w+\b(?!\()", code):
        if found[0] not in fields:
            others = [each for each in (*fields, *names.fields) if each != found[0]]
            yield from ((found.span(), e) for e in get_close_matches(found[0], others, 1, 0.7))
    if (step := re.fullmatch(r"(\w+) ?= ?\1(\.\w+(\(\))?);?", code)) and step[2] not in names.links:
        yield step.span(2), names.links[0]


def other_tests(code: str, names: Names) -> _Swaps:
    if whole := _CONDITION.search(code):  # one of several tests is left out
        joints = [each.span() for each in _JOINT.finditer(code, *whole.span(1))]
        ends = [*(start for start, _ in joints), whole.end(1)]
        yield from ((span, "") for span in pairwise(ends))
        yield from (((whole.start(1), end), "") for _, end in joints[:1])
    for found in _OPERATOR.finditer(code):
        yield from ((found.span(), other) for other in _OPERATORS.get(found[0], ()))
    yield from ((found.span(), "<") for found in re.finditer("==(?= ?0 (or|[|]))", code))
    for found in _mentions(code, names.ends):  # a walk may be meant to stop at null
        if re.search(r"([=!]=|\bis|\bis not) ?$", code[: found.start()]):
            yield found.span(), names.null
    for found in re.finditer(r"\bnot (\w+)(?![\w.(])", code):  # 0 is false too
        yield from [(found.span(), f"{found[1]} is None")] * (found[1] in names.numbers)
    if asks := re.match(r"if ?\(? ?(?=[\w.]+\([^()]*\) ?[):])", code):
        yield (asks.end(), asks.end()), "not " if code.endswith(":") else "!"
    for found in re.finditer(r"(?<=\(\)) ?(!=|==|is not|is) ?None", code):  # a yes or no
        yield from ((found.span(), other) for other in ("", " == False"))
    if only_compares := re.match(r"[\w.]+ ?(==)", code):
        yield only_compares.span(1), "="
    if forgets := re.match(r"(\w+) ?(=)(?!=|.*\b\1\b).*\+", code):
        yield forgets.span(2), "+="
    for found in re.finditer(r"\w+", code):
        yield from [(found.span(), _WORDS[found[0]])] if found[0] in _WORDS else ()


def other_branches(code: str, _: Names) -> _Swaps:
    """A test that is to be made whatever the one before it said, or only if that was false."""
    if found := re.match(r"(}? ?)(elif|else if|if)\b", code):
        chained = "elif" if code.endswith(":") else "else if"
        yield found.span(2), chained if found[2] == "if" else "if"


def as_a_loop(code: str, names: Names) -> _Swaps:
    is_for_null = re.search(rf"(==|\bis) ?{names.null}", code)  # no walk goes on from there
    if (
        re.match(r"if\b", code)
        and not is_for_null
        and _mentions(code, [*names.nodes, *names.numbers])
    ):
        yield (0, len("if")), "while"
    if re.match(r"while\b.*[:{]$", code):
        yield (0, len("while")), "if"


def no_offsets(code: str, _: Names) -> _Swaps:
    yield from ((found.span(), "") for found in _ONE_MORE.finditer(code))


def other_numbers(code: str, names: Names) -> _Swaps:
    for found, step in product(_NUMBER.finditer(code), (1, -1)):
        if not re.search(r"[\w)] ?[+-] ?$", code[: found.start()]) or int(found[0]) + step > 0:
            yield found.span(), str(int(found[0]) + step)
    if start := re.search(r"(?<![=!<>+-])= ?(-1|[2-9]);?$|== ?(-1)\b", code):
        yield start.span(start.lastindex or 0), "0"
    for found, sign in product(_mentions(code, names.numbers), "-+"):
        if not any(each.match(code, found.end()) for each in (_IS_SET, _ONE_MORE, _SCALED)):
            yield found.span(), f"{found[0]} {sign} 1"


def other_counts(code: str, names: Names) -> _Swaps:
    """In a comparison, such as the size where the index was meant."""
    for found in _mentions(code, names.numbers):
        if re.match(r" ?([=!]=|[<>])", code[found.end() :]):
            yield from ((found.span(), other) for other in names.numbers if other != found[0])


def other_links(code: str, names: Names) -> _Swaps:
    """One node further, one node nearer, or the other way; or a node's item in its place."""
    for found in _mentions(code, names.nodes, names.links):
        root, end = found.end(1), found.end()
        is_whole = not (code[end:].startswith(".") or _IS_SET.match(code, end))
        for link in re.compile("|".join(map(re.escape, names.links))).finditer(code, root, end):
            others = (*[names.item] * (link.end() == end and is_whole), "", *names.links)
            yield from ((link.span(), other) for other in others if other != link[0])
        yield from (((end, end), more) for more in (*names.links, *[names.item] * is_whole))
        if code.startswith(names.item, end):
            yield (end, end + len(names.item)), ""
            if re.search("[=!]= ?$", code[: found.start()]):
                yield from (((found.start(), end + len(names.item)), each) for each in names.given)


def other_orders(code: str, _: Names) -> _Swaps:
    """Of two arguments, such as a new node's links."""
    for found in _TWO_ARGUMENTS.finditer(code):
        yield (found.start(1), found.end(2)), f"{found[2]}, {found[1]}"


def other_setters(code: str, names: Names) -> _Swaps:
    """Of the other link, or called on the other node."""
    call = re.match(r"([\w.()]+)\.(\w+) ?\(([\w.()]+)\)(?=;?$)", code)
    if call and call[2] in names.setters:
        yield from ((call.span(2), other) for other in names.setters if other != call[2])
        yield from [(call.span(), f"{call[3]}.{call[2]}({call[1]})")] * (call[3] != names.null)


def other_nodes(code: str, names: Names) -> _Swaps:
    if sides := _COPY.match(code):
        yield sides.span(), f"{sides[2]} = {sides[1]}"
    for made in _NEW_NODE.finditer(code):
        yield from ((made.span(), other) for other in names.nodes)
    for found in _mentions(code, [*names.nodes, names.null]):
        if _IS_SET.match(code, found.end()):  # an end for an end, and a variable for a variable
            others = [n for n in names.nodes if (n in names.ends) == (found[0] in names.ends)]
        elif found[0] != names.null:
            others = list(names.nodes)
        elif re.search("([^=!]=|[(,]) ?$", code[: found.start()]):
            others = [node + link for link in ("", names.links[0]) for node in names.nodes]
        else:
            others = list(names.stops)
        yield from ((found.span(), other) for other in others if other != found[0])


def _mentions(code: str, names: Sequence[str], links: Sequence[str] = ()) -> list[re.Match[str]]:
    """Each name, with any links that are followed from it."""
    roots, steps = ("|".join(map(re.escape, each)) or "(?!)" for each in (names, links))
    return list(re.finditer(rf"(?<![\w.])({roots})(?!\w)((?:{steps})(?!\w))*", code))
