"""Marks a folder of submissions into another folder."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from wardemo.check.markup import one_line
from wardemo.check.report import Options
from wardemo.errors import InputError
from wardemo.marking import sheets
from wardemo.marking.marks import Mark
from wardemo.marking.submissions import find_submissions
from wardemo.marking.workers import mark_all


def mark_folder(
    folder: Path, out: Path, require: Sequence[str], progress: Callable[[str], object]
) -> list[Mark]:
    """In order of name. Each student's page is written as soon as it is known."""
    _guard(folder.resolve(), out.resolve())
    submissions = find_submissions(folder, but=out)
    if not submissions:
        raise InputError(f"{folder} has no submissions in it.")
    students, pages = out / "students", sheets.page_names(each.name for each in submissions)
    students.mkdir(parents=True, exist_ok=True)
    done: dict[str, Mark] = {}
    with closing(mark_all(submissions, Options(require=require, page=True))) as marked:
        for mark in marked:
            page = pages[mark.name]
            _write(students / f"{page}.html", sheets.student_page(mark, page))
            _write(students / f"{page}.film.html", mark.film)
            done[mark.name] = mark._replace(film=None)
            name = one_line(mark.name)
            progress(f"[{len(done)}/{len(submissions)}] {name}: {mark.status}")
    marks = [done[each.name] for each in submissions]
    _write(out / "index.html", sheets.index(marks, require, pages))
    _write(out / "marks.csv", sheets.table(marks, require, pages))
    return marks


def _guard(folder: Path, out: Path) -> None:
    """`out` may stand beside the submissions, but is never one of them or inside one."""
    table = out / "marks.csv"
    if table.exists() and not table.read_bytes().startswith(sheets.CSV_START.encode()):
        raise InputError(f"{table} is not a table that wardemo wrote, so it is left alone.")
    held = {each.name for each in out.iterdir() if each.name[0] != "."} if out.exists() else set()
    is_ours = not held or ("students" in held and held <= {"students", "index.html", "marks.csv"})
    beside = out.parent == folder != out and is_ours
    if (out.is_relative_to(folder) and not beside) or folder.is_relative_to(out / "students"):
        raise InputError(f"Writing to {out} would put files among the submissions.")


def _write(path: Path, text: str | None) -> None:
    """In place of what an earlier marking left, and never through a link."""
    path.unlink(missing_ok=True)
    if text is not None:
        path.write_bytes(text.encode("utf-8", "replace"))
