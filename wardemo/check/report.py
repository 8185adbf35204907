"""What a check is asked for, and what it finds."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from wardemo.check.target import source_of
from wardemo.explain.wording import count

# The worst first.
FAULT_KINDS = {
    "not-linked": "Not a linked structure",
    "lost": "Items are lost",
    "cycle": "The chain never ends",
    "endless": "A call never finishes",
    "items": "Wrong items, or the wrong order",
    "crash": "A call crashes",
    "answer": "A wrong answer",
    "link": "A back link or an end pointer is wrong",
    "size": "The size is wrong",
    "empty": "The empty case is not handled",
    "unshuffled": "A shuffle changes nothing",
    "repeats": "A shuffle gives the same order every time",
    "biased": "A shuffle is biased",
    "unwritten": "A method is not written yet",
    "missing": "An operation is missing",
}


class UnusableError(Exception):
    """The file cannot be checked. The message says why."""


class Options(NamedTuple):
    """The one class to check, what to take it as, what it must have, and whether to draw it."""

    name: str | None = None
    kind: str | None = None
    require: Sequence[str] = ()
    page: bool = False


@dataclass
class Fault:
    """`operations` is the shortest sequence found that shows it, and `source` the line's text.

    `steps` tell its last call line by line.
    """

    message: str
    line: int
    operations: list[str]
    file: str
    kind: str
    method: str
    source: str = ""
    steps: list[str] = field(default_factory=list)

    @property
    def spot(self) -> tuple[str, int, str]:
        """Faults that agree in this are one. A line that crashes when empty may have another."""
        apart = {"missing": self.method, "empty": self.kind}
        return self.file, self.line, apart.get(self.kind, "")


@dataclass
class Report:
    """One class, or one shuffle. `untried` has what could not be judged of a method that ran.

    What it is `called` says more than its `kind`, if it is a ring or a deque.
    """

    name: str
    kind: str
    file: str
    faults: list[Fault] = field(default_factory=list)
    tested: list[str] = field(default_factory=list)
    not_tested: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    untried: list[str] = field(default_factory=list)
    called: str = ""

    @property
    def headline(self) -> str:
        verdict = f"has {count(len(self.faults), 'fault')}" if self.faults else "is sound"
        if not self.tested and not self.faults:
            verdict = "was not tested"
        elif self.not_tested and not self.faults:
            total = len(self.tested) + len(self.not_tested)
            verdict = f"has no fault in what was tested: {len(self.tested)} of {total} methods"
        elif self.untried and not self.faults:
            verdict = f"has no fault in what was tested, but {' and '.join(self.untried)} was not"
        return f"{self.name}, a {self.called or self.kind}, {verdict}."

    def text(self, owner: Callable[[Fault], "Report"]) -> str:
        """A fault is told in full only by its `owner`."""
        lines, shared = [self.headline], defaultdict(list)
        for fault in self.faults:
            if owner(fault) is not self:
                shared[owner(fault).name, Path(fault.file).name].append(str(fault.line))
                continue
            lines += ["", *[f"  {', '.join(fault.operations)}"] * bool(fault.operations)]
            where = f"{Path(fault.file).name}, line {fault.line}: {fault.source}"
            lines += [f"  {fault.message}", f"  {where}", *(f"  {each}" for each in fault.steps)]
        for (name, file), places in shared.items():
            told = f"It shares {count(len(places), 'fault')} with {name}"
            lines += ["", f"  {told}: {file}, line{'s' * (len(places) > 1)} {', '.join(places)}."]
        lines += ["", f"Tested: {', '.join(self.tested) or 'nothing'}."]
        if self.not_tested:
            lines.append(f"Not tested: {', '.join(self.not_tested)}.")
        return "\n".join([*lines, *self.notes])


@dataclass
class Findings:
    """A whole submission.

    Each required operation is "sound", "faulty", "missing", "unwritten" or "untested".
    """

    reports: list[Report]
    notes: list[str] = field(default_factory=list)
    required: dict[str, str] = field(default_factory=dict)
    page: str | None = None

    @property
    def faults(self) -> list[Fault]:
        """A class that is built on another shares its faults, which count once."""
        return worst_first([f for r in self.reports for f in r.faults if self._owner(f) is r])

    def _owner(self, fault: Fault) -> Report:
        """Of the classes that fail at its line, the first in that file."""
        sharing = [r for r in self.reports if any(f.spot == fault.spot for f in r.faults)]
        return next((each for each in sharing if each.file == fault.file), sharing[0])

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def footnotes(self) -> list[str]:
        """Its notes, and what a reader needs to know of the faults' words."""
        names_a_node = any(re.search(r"node \d", fault.message) for fault in self.faults)
        legend = 'A node is named by its item: "node 2" is the one that holds 2.'
        return self.notes + [legend] * names_a_node

    def text(self) -> str:
        required = ", ".join(f"{name} is {state}" for name, state in self.required.items())
        ending = "\n".join([f"Required: {required}."] * bool(required) + self.footnotes)
        return "\n\n".join(
            filter(None, [*(report.text(self._owner) for report in self.reports), ending])
        )

    def to_json(self) -> dict[str, Any]:
        def merged(name: str) -> list[str]:
            return list(dict.fromkeys(each for r in self.reports for each in getattr(r, name)))

        return {
            "ok": self.ok,
            "name": ", ".join(report.name for report in self.reports),
            "kind": ", ".join(dict.fromkeys(report.kind for report in self.reports)),
            "faults": list(map(asdict, self.faults)),
            "tested": merged("tested"),
            "not_tested": merged("not_tested"),
            "notes": self.notes + merged("notes"),
            "required": self.required,
            "classes": [{"ok": not report.faults, **asdict(report)} for report in self.reports],
        }


def severity(kind: str) -> int:
    return list(FAULT_KINDS).index(kind)


def worst_first(faults: list[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda fault: severity(fault.kind))


def plain(text: str) -> str:
    return "".join(filter(str.isprintable, re.sub(r"\x1b\[[0-9;]*m", "", text)))


def fault_at(
    file: str, line: int, kind: str, method: str, message: str, operations: Sequence[str] = ()
) -> Fault:
    source = "".join(source_of(file).split("\n")[max(line - 1, 0) : line]).strip()
    # A message may quote what the code printed, which must not steer the terminal.
    message, source = plain(message), plain(source)[:200]
    return Fault(message, max(line, 1), list(operations), file, kind, method, source)
