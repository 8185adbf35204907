"""Marking 120 submissions against 12. Half are Python and half Java; half of each are faulty."""

import csv
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.java import seconds
from wardemo.marking.workers import cores

TESTS = Path(__file__).parents[1] / "tests"
JAVA = (TESTS / "java/samples/LinkedStack.java").read_text("utf-8")
PYTHON = (TESTS / "marking/plain_stack.py").read_text("utf-8")
SUBMISSIONS = [
    (".java", JAVA),
    (".java", JAVA.replace("count--;", "")),
    (".py", PYTHON),
    (".py", PYTHON.replace("self.count -= 1", "")),
]


def mark(number: int) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    with tempfile.TemporaryDirectory() as name:
        folder, out = Path(name, "in"), Path(name, "out")
        folder.mkdir()
        for each in range(number):
            suffix, text = SUBMISSIONS[each % len(SUBMISSIONS)]
            (folder / f"student{each}{suffix}").write_text(text, "utf-8")
        before = sum(os.times()[2:4])
        taken = seconds(sys.executable, "-m", "wardemo", "mark", folder, "-o", out)
        cpu = sum(os.times()[2:4]) - before
        rows = csv.DictReader((out / "marks.csv").read_text("utf-8").splitlines())
        statuses = Counter(row["status"] for row in rows)
        print(f"{number} submissions: {taken:.1f} s, {cpu:.1f} s of CPU, {dict(statuses)}")
        return taken, cpu


def main() -> None:
    few, many = mark(12), mark(120)
    clock, cpu = (large / small for small, large in zip(few, many, strict=True))
    print(f"10 times the work, on {cores()} cores: {clock:.1f} times as long, {cpu:.1f} of CPU")


if __name__ == "__main__":
    main()
