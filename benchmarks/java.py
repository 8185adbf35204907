"""A check of one sound Java class, against javac on the same file. The aim is at most 5 times."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from wardemo.languages.java.pairing import LISTINGS
from wardemo.targets.java.jdk import tool

RUNS = 5
CLASSES = ("LinkedListStack", "LinkedQueue", "DoublyLinkedList")


def seconds(*command: object, **settings: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        list(map(str, command)), env=os.environ | settings, check=True, stdout=subprocess.DEVNULL
    )
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def javac(file: Path) -> float:
            flags = ("-encoding", "UTF-8", "-sourcepath", LISTINGS, "-d", folder)
            return seconds(tool("javac"), *flags, file)

        def check(file: Path) -> float:
            return seconds(sys.executable, "-m", "wardemo", "check", file, XDG_CACHE_HOME=folder)

        def report(name: str, runs: int, note: str = "") -> None:
            file = LISTINGS / f"{name}.java"
            pairs = [(javac(file), check(file)) for _ in range(runs)]
            compiled, checked = map(median, zip(*pairs, strict=True))
            ratio = median(second / first for first, second in pairs)
            print(f"{name}{note}: javac {compiled:.2f} s, check {checked:.2f} s, {ratio:.1f} times")

        report(CLASSES[0], 1, ", the first check ever")
        for name in CLASSES:
            report(name, RUNS)


if __name__ == "__main__":
    main()
