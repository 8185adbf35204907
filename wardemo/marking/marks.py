"""Marks one submission."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from wardemo.check.report import Fault, Options, UnusableError
from wardemo.marking.submissions import Submission, unpack
from wardemo.targets import check_path


class Mark(NamedTuple):
    """`text` is what `wardemo check` would print, and `film` its page."""

    name: str
    status: Literal["sound", "faulty", "unusable"]
    text: str
    classes: Sequence[str] = ()
    faults: Sequence[Fault] = ()
    required: Mapping[str, str] = {}
    film: str | None = None


def mark_one(submission: Submission, options: Options) -> Mark:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        copy = Path(name).resolve()

        def local(text: str) -> str:
            return text.replace(f"{copy}{os.sep}", "").replace(str(copy), "the submission")

        try:
            unpack(submission, copy)
            found = check_path(copy, options)
        except UnusableError as error:
            return Mark(submission.name, "unusable", local(str(error)))
        return Mark(
            submission.name,
            "sound" if found.ok else "faulty",
            local(found.text()),
            [report.name for report in found.reports],
            [replace(fault, file=local(fault.file)) for fault in found.faults],
            found.required,
            found.page,
        )
