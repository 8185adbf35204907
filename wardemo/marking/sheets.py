"""What marking writes: a CSV, an index, and a page for each student."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template
from unicodedata import normalize

from wardemo.check.markup import one_line, report_html
from wardemo.check.report import FAULT_KINDS, Fault
from wardemo.explain.wording import count
from wardemo.marking.marks import Mark

CSV_START = "submission,status,"
_PAGE = Template(Path(__file__).with_name("page.html").read_text("utf-8"))


def page_names(names: Iterable[str]) -> dict[str, str]:
    """For each submission, a file name that is safe anywhere and differs from the others."""
    pages: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for name in names:
        stem = (
            re.sub(r"[\W_]+", "-", normalize("NFKC", name).casefold()).strip("-")[:60]
            or "submission"
        )
        seen[stem] += 1
        pages[name] = stem if seen[stem] == 1 else f"{stem}_{seen[stem]}"
    return pages


def tally(marks: Sequence[Mark]) -> str:
    statuses = Counter(mark.status for mark in marks)
    parts = ", ".join(f"{statuses[each]} {each}" for each in ("sound", "faulty", "unusable"))
    return f"{count(len(marks), 'submission')}: {parts}."


def table(marks: Sequence[Mark], required: Sequence[str], pages: dict[str, str]) -> str:
    rows = [["submission", "status", *required, "faults", "classes", "summary", "page"]]
    for mark in marks:
        summary = mark.faults[0].message if mark.faults else _headline(mark)
        details = [str(len(mark.faults)), " ".join(mark.classes), summary]
        page = f"students/{pages[mark.name]}.html"
        rows.append([mark.name, mark.status, *_operations(mark, required), *details, page])
    out = io.StringIO()
    csv.writer(out).writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def index(marks: Sequence[Mark], required: Sequence[str], pages: dict[str, str]) -> str:
    def link(mark: Mark) -> str:
        return f'<a href="students/{pages[mark.name]}.html">{_text(mark.name)}</a>'

    kinds: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for mark in marks:
        for fault in mark.faults:
            heading = FAULT_KINDS.get(fault.kind, fault.kind)
            kinds[heading].setdefault(mark.name, f"{link(mark)} {_fault(fault)}")
    groups = sorted(kinds.items(), key=lambda group: -len(group[1]))
    unusable = {m.name: f"{link(m)} {_text(m.text)}" for m in marks if m.status == "unusable"}
    groups += [("Could not be checked", unusable)] * bool(unusable)

    parts = [f'<p>{tally(marks)} <a href="marks.csv">marks.csv</a></p>']
    parts += ["<h2>Faults by kind</h2>"] * bool(groups)
    for heading, entries in groups:
        items = "".join(f"<li>{entry}</li>" for entry in entries.values())
        summary = f"<b>{_text(heading)}</b> · {count(len(entries), 'submission')}"
        opened = " open" * (len(entries) <= 5)
        parts.append(f"<details{opened}><summary>{summary}</summary><ul>{items}</ul></details>")
    head = "".join(f"<th>{_text(each)}</th>" for each in ("Submission", "Status", *required))
    parts.append(f'<h2>Submissions</h2><div class="wide"><table><tr>{head}<th>Classes</th></tr>')
    for mark in marks:
        results = (mark.status, *_operations(mark, required))
        cells = "".join(f'<td class="{each}">{each}</td>' for each in results)
        classes = _text(", ".join(mark.classes))
        parts.append(f"<tr><td>{link(mark)}</td>{cells}<td>{classes}</td></tr>")
    return _PAGE.substitute(title="Marks", body="\n".join([*parts, "</table></div>"]))


def student_page(mark: Mark, page: str) -> str:
    """It names no other student, so it can be handed back, with its film."""
    what = "the faults" if mark.faults else "it run"
    film = f' <a href="{page}.film.html">Watch {what}, line by line</a>' if mark.film else ""
    body = f'<p><b class="{mark.status}">{mark.status}</b>{film}</p>\n{report_html(mark.text)}'
    return _PAGE.substitute(title=_text(mark.name), body=body)


def _operations(mark: Mark, required: Sequence[str]) -> list[str]:
    return [mark.required.get(name, "untested") for name in required]


def _headline(mark: Mark) -> str:
    return mark.text.partition("\n")[0]


def _fault(fault: Fault) -> str:
    place = f"{Path(fault.file).name}, line {fault.line}"
    return f'{_text(fault.message)} <span class="quiet">{_text(place)}</span>'


def _text(text: str) -> str:
    return escape(one_line(text))


def _cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads."""
    text = one_line(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
