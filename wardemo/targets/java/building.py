"""Compiles as much of a submission as will compile, and says what would not."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from wardemo.check.report import UnusableError
from wardemo.targets.java.jdk import run_javac
from wardemo.targets.java.sources import Source

MOST_FILES = 300
MOST_BYTES = 1_000_000
_ERROR = re.compile(r"^(\d+)[/\\].*?\.java:(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?", re.M)
# A class or a library that is not there, and not a slip such as a misspelt variable.
_MISSING = re.compile(r"cannot find symbol: \w+ [A-Z]|package .* does not exist|static import only")


class Program(NamedTuple):
    """Files compiled together. Two that declare the same class are never in one program."""

    folder: Path
    sources: list[Source]

    def source(self, package: str, file_name: str) -> Source | None:
        same = (each for each in self.sources if each.copy.name == file_name)
        return next((each for each in same if each.package == package), None)


class Problem(NamedTuple):
    source: Source
    line: int
    message: str


class Build:
    """Compiles `files` under `folder`, with any of their neighbours that they need."""

    def __init__(self, files: Sequence[Path], root: Path, folder: Path, harness: Path) -> None:
        if len(files) > MOST_FILES:
            raise UnusableError(f"It has {len(files):,} Java files; the limit is {MOST_FILES}.")
        self._root, self._folder, self._harness = root, folder, harness
        self._sources: list[Source] = []
        self._broken: dict[Source, Problem] = {}
        self._mended: dict[Source, str] = {}
        self.notes: list[str] = []
        wanted = [source for path in files for source in self._read(path, self.notes)]
        if len(wanted) == 1:
            self._read_neighbours(wanted[0])
        elif tests := [each for each in wanted if each.is_test]:
            self.notes.append(f"Tests were skipped: {', '.join(map(self._name, tests))}.")
            wanted = [each for each in wanted if not each.is_test]
        for source in wanted:
            source.left_out.update(source.needless_abstracts(wanted))
        self.programs = [self._compile(group) for group in self._groups(wanted)]
        causes = [self._told(each) for each in self._broken.values() if self._is_cause(each)]
        if all(each in self._broken for each in wanted):
            raise UnusableError(" ".join(causes[:3] or self.notes))
        self.notes += [note for each, note in self._mended.items() if each not in self._broken]
        self.notes += causes
        if others := [s for s, problem in self._broken.items() if not self._is_cause(problem)]:
            self.notes.append(f"Skipped for that reason: {', '.join(map(self._name, others))}.")

    def _read(self, path: Path, notes: list[str]) -> list[Source]:
        try:
            if path.name in ("module-info.java", "package-info.java"):
                return []
            if not path.is_file() or path.stat().st_size > MOST_BYTES:
                notes.append(f"{path.name} is not a file of at most {MOST_BYTES:,} bytes.")
                return []
            self._sources.append(Source(path, len(self._sources)))
        except OSError as error:
            notes.append(f"{path.name} cannot be read: {error.strerror}.")
            return []
        except UnusableError as error:
            notes.append(str(error))
            return []
        return self._sources[-1:]

    def _read_neighbours(self, source: Source) -> None:
        """And theirs, where a file that it needs is in another package."""
        seen, needed = {source.path.resolve()}, [source]
        for each in needed:
            for path in _neighbours(each):
                if path not in seen and len(seen) <= MOST_FILES:
                    seen.add(path)
                    self._read(path, [])
            needed += [other for other in each.needs(self._sources) if other not in needed]

    def _groups(self, wanted: list[Source]) -> list[list[Source]]:
        groups: list[list[Source]] = []
        for source in wanted:
            if any(source in group for group in groups):
                continue
            together = [source]
            for each in together:
                taken = {name for known in together for name in _classes(known)}
                free = [other for other in self._sources if taken.isdisjoint(_classes(other))]
                together += [other for other in each.needs(together + free) if other in free]
            group = next((group for group in groups if not _clash(group, together)), None)
            if group is None:
                groups.append(together)
            else:
                group += [each for each in together if each not in group]
        return groups

    def _compile(self, sources: list[Source]) -> Program:
        """Drop what is broken, and try again, until the rest compiles."""
        out = self._folder / f"classes{sources[0].copy.parent}-{len(sources)}"
        while True:
            sources = [each for each in sources if each not in self._broken]
            problems = compile_into(out, sources, self._folder, self._harness)
            if not problems:
                return Program(out, sources)
            for source in dict.fromkeys(problem.source for problem in problems):
                self._give_up([problem for problem in problems if problem.source is source])

    def _give_up(self, problems: list[Problem]) -> None:
        """On a missing library if only `main` and annotations use it; else on the file."""
        source = problems[0].source
        parts = [source.dispensable(each.line) for each in problems]
        missing = all(_MISSING.match(each.message) for each in problems)
        abstracts = {each for each in source.left_out if each.type == "abstract"}
        if abstracts and any("is not abstract" in each.message for each in problems):
            source.left_out -= abstracts  # it leaves an inherited method to its heirs
        elif missing and all(parts) and source not in self._mended:
            source.left_out.update(filter(None, parts), source.annotations)
            what = (
                "main"
                if any(p and p.type == "method_declaration" for p in parts)
                else "that import"
            )
            self._mended[source] = f"{self._told(problems[0])} It was checked without {what}."
        else:
            self._broken[source] = problems[0]

    def _is_cause(self, problem: Problem) -> bool:
        """False where it only misses a class from a file that broke before it."""
        earlier = list(self._broken)[: list(self._broken).index(problem.source)]
        missed = {name for source in earlier for name in (*source.types, source.path.stem)}
        return not (_MISSING.match(problem.message) and problem.message.split()[-1] in missed)

    def _told(self, problem: Problem) -> str:
        message = problem.message.rstrip(".")
        return f"{self._name(problem.source)}, line {problem.line}, does not compile: {message}."

    def _name(self, source: Source) -> str:
        with suppress(ValueError):
            return source.path.relative_to(self._root).as_posix()
        return source.path.name


def compile_into(
    out: Path, sources: Sequence[Source], folder: Path, harness: Path
) -> list[Problem]:
    """Their copies go into `folder`."""
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    for source in sources:
        (folder / source.copy.parent).mkdir(exist_ok=True)
        (folder / source.copy).write_bytes(source.prepared())
    flags: list[str | Path] = ["-parameters", "-Xmaxerrs", "1000", "-classpath", harness]
    said = run_javac(out, folder, *flags, *(each.copy for each in sources)) if sources else ""
    numbered = {source.number: source for source in sources}
    problems = [
        Problem(numbered[int(number)], int(line), f"{text}: {symbol}" if symbol else text)
        for number, line, text, symbol in _ERROR.findall(said)
    ]
    if said and not problems:
        raise UnusableError(f"javac failed: {' '.join(said.split())[:200]}")
    return problems


def _neighbours(source: Source) -> Iterator[Path]:
    """The files beside it and, if its folders match its package, all in the packages' tree."""
    path, package = source.path.resolve(), tuple(filter(None, source.package.split(".")))
    found = sorted(path.parent.glob("*.java"))
    if package and path.parent.parts[-len(package) :] == package:
        found += islice(path.parents[len(package)].joinpath(package[0]).rglob("*.java"), MOST_FILES)
    # The folders may stand for the whole of an imported package, or only for its last few parts.
    for name, top in product(source.imports.values(), path.parents[: max(len(package), 1) + 1]):
        parts = name.split(".")
        for start in range(max(len(parts) - name.rpartition(".")[2][:1].isupper(), 1)):
            imported = top.joinpath(*parts[start:])
            files = (imported, imported.parent)  # the second, for a class inside another
            found += [*(Path(f"{each}.java") for each in files), *sorted(imported.glob("*.java"))]
    return (each for each in dict.fromkeys(found) if each != path and each.is_file())


def _classes(source: Source) -> set[tuple[str, str]]:
    return {(source.package, name) for name in source.types}


def _clash(group: list[Source], others: list[Source]) -> bool:
    taken = {name for each in group for name in _classes(each)}
    return any(each not in group and not taken.isdisjoint(_classes(each)) for each in others)
