"""A check of one Java class, against javac on it. The aim for a sound one is at most 5 times."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from wardemo.languages.java.pairing import LISTINGS
from wardemo.targets.java.jdk import tool

RUNS = 5
FAULT = ("head = node.next;", "head = node.next.next;")
CLASSES = ("LinkedListStack", "LinkedQueue", "DoublyLinkedList")


def seconds(*command: object, **settings: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), env=os.environ | settings, stdout=subprocess.PIPE, check=False
    )
    assert done.returncode == 0 or b"the call works" in done.stdout, done.stdout
    return time.perf_counter() - start


def with_a_fault(queue: Path, folder: Path) -> Path:
    """A copy that has to be recorded, and for which a mend is sought."""
    copy = shutil.copytree(LISTINGS, folder / "faulty") / queue.name
    copy.write_text(queue.read_text("utf-8").replace(*FAULT), "utf-8")
    return copy


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def javac(file: Path) -> float:
            flags = ("-encoding", "UTF-8", "-sourcepath", LISTINGS, "-d", folder)
            return seconds(tool("javac"), *flags, file)

        def check(file: Path) -> float:
            return seconds(sys.executable, "-m", "wardemo", "check", file, XDG_CACHE_HOME=folder)

        def report(file: Path, runs: int, note: str = "") -> None:
            pairs = [(javac(file), check(file)) for _ in range(runs)]
            compiled, checked = map(median, zip(*pairs, strict=True))
            ratio = median(second / first for first, second in pairs)
            times = f"javac {compiled:.2f} s, check {checked:.2f} s, {ratio:.1f} times"
            print(f"{file.stem}{note}: {times}")

        files = [LISTINGS / f"{name}.java" for name in CLASSES]
        report(files[0], 1, ", the first check ever")
        for file in files:
            report(file, RUNS)
        report(with_a_fault(files[1], Path(folder)), RUNS, ", with a fault")


if __name__ == "__main__":
    main()
