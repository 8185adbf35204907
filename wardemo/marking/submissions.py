"""Finds the submissions in a folder, and copies each one's files to where it may be run."""

import io
import lzma
import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from wardemo.check.report import UnusableError
from wardemo.errors import quoted

MOST_MEGABYTES = 50
MOST_FILES = 5_000
_MOST_NESTING = 3
# Code, and the data that it may read.
_COPIED = {".py", ".java", ".zip", ".txt", ".csv", ".json"}
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "Thumbs.db"}
_CLUTTER |= {"desktop.ini", "submission_metadata.yml"}
# These sites put a whole class's files in one folder, each under a student's prefix.
_CANVAS = r"(?P<who>[^_]+(_LATE)?_\d+)_\d+_(?P<stem>.+?)(-\d+)?(?P<suffix>\.\w+)"
_BLACKBOARD = r"(?P<who>.+_attempt_\d{4}(-\d\d){5})_?(?P<stem>.*)(?P<suffix>\.\w+)"
_DAMAGED = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class Submission(NamedTuple):
    """`parts` has each file, zip or folder, by the name that its author gave it."""

    name: str
    parts: dict[str, Path]


def find_submissions(folder: Path, but: Path) -> list[Submission]:
    """In order of name."""
    students: defaultdict[str, dict[str, Path]] = defaultdict(dict)
    for child in sorted(folder.resolve().iterdir()):
        if _is_clutter(child.name) or child == but.resolve():
            continue
        named = re.fullmatch(_CANVAS, child.name) or re.fullmatch(_BLACKBOARD, child.name)
        if named and not child.is_dir():
            own = named["stem"] + named["suffix"]
            students[named["who"]][own if named["stem"] else child.name] = child
        else:
            students[child.name][child.name] = child
    found = [
        Submission(who if len(parts) > 1 else next(iter(parts.values())).name, parts)
        for who, parts in students.items()
    ]
    return sorted(found, key=lambda each: (each.name.casefold(), each.name))


def unpack(submission: Submission, into: Path) -> None:
    """A copy keeps one student's code from meeting another's, or writing beside it."""
    copier = _Copier()
    try:
        for name, part in submission.parts.items():
            for file in _files(part) if part.is_dir() else [part]:
                if file.is_file():
                    target = into / (file.relative_to(part) if part.is_dir() else name)
                    copier.copy(file.read_bytes, file.stat().st_size, target)
    except OSError as error:
        raise UnusableError(f"Its files cannot be read: {error.strerror or error}.") from None


def _files(folder: Path) -> Iterator[Path]:
    """Links are left out, since they may lead to anyone's files."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_clutter(name)]
        files = (Path(parent, name) for name in names if not _is_clutter(name))
        yield from (file for file in files if not file.is_symlink())


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


class _Copier:
    """Holds one submission to the limits, however its zips are nested."""

    def __init__(self) -> None:
        self._bytes = self._files = 0

    def copy(self, read: Callable[[], bytes], size: int, target: Path, depth: int = 0) -> None:
        if target.suffix.lower() not in _COPIED:
            return
        self._bytes, self._files = self._bytes + size, self._files + 1
        self._refuse_past_limits(self._bytes, self._files)
        if target.suffix.lower() != ".zip":
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(read())
        elif depth < _MOST_NESTING:
            try:
                self._unzip(read(), target.with_suffix("") if depth else target.parent, depth + 1)
            except _DAMAGED as error:
                cause = "it has a password" if "password" in str(error) else "it is damaged"
                raise UnusableError(f"{quoted(target.name)} cannot be unzipped: {cause}.") from None

    def _unzip(self, data: bytes, into: Path, depth: int) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            self._refuse_past_limits(sum(each.file_size for each in members), len(members))
            for member in members:
                # As Windows reads it, which takes either slash and has drives.
                path = PureWindowsPath(member.filename)
                if path.anchor or any(not p.strip(". ") or p[1:2] == ":" for p in path.parts):
                    name = quoted(member.filename)
                    raise UnusableError(f"Its zip is refused: {name} leads out of its folder.")
                if not member.is_dir() and not any(map(_is_clutter, path.parts)):
                    read = partial(_read_member, archive, member)
                    self.copy(read, member.file_size, into.joinpath(*path.parts), depth)

    @staticmethod
    def _refuse_past_limits(size: int, files: int) -> None:
        if size > MOST_MEGABYTES * 1_000_000:
            raise UnusableError(f"It is too large: the limit is {MOST_MEGABYTES} MB, unzipped.")
        if files > MOST_FILES:
            raise UnusableError(f"It has too many files: the limit is {MOST_FILES:,}.")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than it claims to hold."""
    with archive.open(member) as file:
        return file.read(member.file_size)
