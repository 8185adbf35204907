"""Starts the real server and a real browser, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[2]
_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find_browser():
    return next(filter(None, map(shutil.which, _NAMES + _PLACES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=_QUIET)


def streamlit_run(script="streamlit_app.py", python=sys.executable):
    return [python, "-m", "streamlit", "run", str(script), "--server.address=127.0.0.1"]


def free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


def require(found, what):
    """A missing program skips a test, but not in CI."""
    import pytest  # the benchmarks do without it

    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {what}.")


@contextmanager
def serve(command=None, *, cwd=ROOT, env=None, base=""):
    """Gives the app's address and its process."""
    port = free_port()
    flags = [f"--server.port={port}", "--server.headless=true", f"--server.baseUrlPath={base}"]
    process = subprocess.Popen(
        [*(command or streamlit_run()), *flags],
        cwd=cwd,
        env=os.environ | (env or {}),
        stdout=subprocess.DEVNULL,
    )
    address = f"http://127.0.0.1:{port}/{base}".rstrip("/")
    try:
        _wait_for(address, process)
        yield address, process
    finally:
        process.kill()
        process.wait()


def _wait_for(address, process):
    direct = build_opener(ProxyHandler({}))
    for _ in range(600):
        try:
            direct.open(f"{address}/_stcore/health", timeout=2).close()
            return
        except OSError:
            if process.poll() is not None:
                break
            time.sleep(0.1)
    raise RuntimeError("The server did not start.")
