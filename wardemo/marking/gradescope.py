"""A check as Gradescope's results.json."""

import json
from collections.abc import Sequence
from typing import Any

from wardemo.check.report import Findings, UnusableError


def results(found: Findings | UnusableError, required: Sequence[str]) -> str:
    """A point for each required operation that is sound, and one for having no fault at all."""
    if isinstance(found, UnusableError):
        output = f"It cannot be checked. {found}"
        tests = [_test(name, False, "It is untested.") for name in (*required, "No faults")]
    else:
        output = found.text()
        states = found.required
        tests = [_test(name, state == "sound", f"It is {state}.") for name, state in states.items()]
        tests.append(_test("No faults", found.ok, "\n".join(f.message for f in found.faults)))
    # Someone's names and messages are in these, so none may be read as HTML.
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    score = sum(test["score"] for test in tests)
    return json.dumps({"score": score, "output": output, **formats, "tests": tests}, indent=2)


def may_replace(old: bytes) -> bool:
    """Whether a file holds nothing, or only earlier results."""
    try:
        found = json.loads(old) if old.strip() else {}
    except ValueError:
        return False
    return isinstance(found, dict) and (not found or "score" in found or "tests" in found)


def _test(name: str, passed: bool, output: str) -> dict[str, Any]:
    status = "passed" if passed else "failed"
    return {"name": name, "score": int(passed), "max_score": 1, "status": status, "output": output}
