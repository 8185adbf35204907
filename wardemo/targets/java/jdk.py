"""Finds the JDK, and starts its two programs."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from wardemo.check.report import UnusableError

Process: TypeAlias = subprocess.Popen[str]
Started: TypeAlias = AbstractContextManager[Process]

HARNESS = Path(__file__).with_name("harness")
MOST_SECONDS_TO_COMPILE = 120
INSTALL = (
    "Install a JDK, version 11 or later (Temurin, or Debian's default-jdk-headless), and put "
    "its javac on the PATH or set JAVA_HOME."
)
# Short runs start sooner with one compiler and the plainest collector.
_QUICK = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable")
_ENGLISH = ("-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8")


def find_javac() -> Path | None:
    home = os.environ.get("JAVA_HOME")
    found = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    return Path(found).resolve() if found else None


def tool(name: str) -> str:
    """`java` comes from beside `javac`, so that it can run what that compiles."""
    javac = find_javac()
    if javac is None:
        raise UnusableError(f"Java needs a JDK, and no javac was found. {INSTALL}")
    return shutil.which(name, path=javac.parent) or shutil.which(name) or str(javac)


def run_javac(out: Path, folder: Path, *arguments: str | Path) -> str:
    """Compile into `out`, from within `folder`. Gives what javac said if it failed, or else ""."""
    settings = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-g", "-XDstringConcat=inline"]
    own = [f"-J{flag}" for flag in (*_QUICK, *_ENGLISH)]
    command = [tool("javac"), *own, *settings, "-d", out, *arguments]
    with started(command, folder, subprocess.STDOUT) as javac:
        try:
            said = javac.communicate(timeout=MOST_SECONDS_TO_COMPILE)[0].strip()
        except subprocess.TimeoutExpired:
            raise UnusableError(
                f"javac took more than {MOST_SECONDS_TO_COMPILE} seconds."
            ) from None
    return (said or f"exit status {javac.returncode}") if javac.returncode else ""


def start_java(classes: Path, folder: Path, *arguments: str | Path) -> Started:
    return started([tool("java"), *_QUICK, *_ENGLISH, "-classpath", classes, *arguments], folder)


@contextmanager
def started(
    command: Sequence[str | Path], folder: Path, errors: int = subprocess.DEVNULL
) -> Iterator[Process]:
    """A process that ends with the block, as does any that it has started."""
    # Without a UTF-8 locale, Java on Linux cannot open a class whose name has an accent.
    locale = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | locale,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )
    with suppress(BrokenPipeError), process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)


def harness(spare: Path) -> Path:
    """Our own Java, compiled. That takes longer than a check, so it is kept in the user's cache.

    Where that cannot be written, it goes into `spare`.
    """
    sources, javac = sorted(HARNESS.glob("*.java")), Path(tool("javac"))
    version = f"{javac} {javac.stat().st_mtime}".encode()
    name = hashlib.sha256(b"".join([version, *map(Path.read_bytes, sources)])).hexdigest()[:16]
    try:
        home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        kept = Path(home or Path.home() / ".cache", "wardemo", f"java-{name}").absolute()
        if kept.exists():
            return kept
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = tempfile.TemporaryDirectory(dir=kept.parent)
    except (OSError, RuntimeError):
        kept, draft = spare / name, tempfile.TemporaryDirectory(dir=spare)
    with draft:
        out = Path(draft.name, name)
        out.mkdir()
        if said := run_javac(out, spare, "--release", "11", "-classpath", out, *sources):
            raise UnusableError(f"{javac} is too old or broken: {said.splitlines()[0]}. {INSTALL}")
        with suppress(OSError):  # another check has got there first
            out.rename(kept)
    return kept
