"""Real Firefox and WebKit, as the system has them, each driven over its own loopback port."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from tests.browser.harness import free_port

# No name is looked up, so only the test's own 127.0.0.1 can be reached.
_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
}


def eventually(look, seconds=90):
    """The first thing that `look` finds."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


@contextmanager
def _running(command, port, home):
    """A process group of its own, because each of these starts more processes."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=env, start_new_session=True, **quiet)

    def listening():
        assert process.poll() is None, f"{command[0]} has ended."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(listening)
        yield
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Engine:
    def press(self, key):
        strokes = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
        self.perform([{"type": "key", "id": "keys", "actions": strokes}])

    def click(self, element):
        """`element` is an expression."""
        box = self.evaluate(f"{element}.getBoundingClientRect()")
        middle = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
        moves = [{"type": "pointerMove", **middle}]
        moves += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.perform([{"type": "pointer", "id": "mouse", "actions": moves}])

    def evaluate(self, expression):
        return json.loads(self.text_of(f"JSON.stringify(({expression}) ?? null)"))


class Firefox(Engine):
    """Over WebDriver BiDi."""

    programs = ("firefox-esr",)

    @classmethod
    @contextmanager
    def start(cls, home):
        lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _OFFLINE.items()]
        (home / "user.js").write_text("".join(lines))
        port = free_port()
        flags = ["--headless", "--no-remote", f"--remote-debugging-port={port}", "--profile", home]
        with (
            _running(["firefox-esr", *flags], port, home),
            connect(
                f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=90, max_size=None
            ) as stream,
        ):
            yield cls(stream)

    def __init__(self, stream):
        self._stream = stream
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **params):
        self._stream.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._stream.recv(timeout=90))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def text_of(self, expression):
        done = self._call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=False
        )
        assert done["type"] == "success", done
        return done["result"]["value"]

    def perform(self, actions):
        self._call("input.performActions", actions=actions, **self._tab)


class WebKit(Engine):
    """WebKitGTK's MiniBrowser, over classic WebDriver. It fetches nothing of its own."""

    programs = ("WebKitWebDriver", "xvfb-run")

    @classmethod
    @contextmanager
    def start(cls, home):
        port = free_port()
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with _running(["xvfb-run", "--auto-servernum", *driver], port, home):
            yield cls(f"http://127.0.0.1:{port}/session")

    def __init__(self, address):
        self._address = address
        direct = {"alwaysMatch": {"proxy": {"proxyType": "direct"}}}
        self._address += "/" + self._call("", capabilities=direct)["sessionId"]

    def _call(self, path, **body):
        request = Request(self._address + path, json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=90) as answer:
            return json.load(answer)["value"]

    def goto(self, url):
        self._call("/url", url=url)

    def text_of(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self._call("/actions", actions=actions)


def is_installed(engine):
    return all(map(shutil.which, engine.programs))
