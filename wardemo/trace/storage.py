"""A trace as JSON, so that any process, in any language, can make one.

An object is `{"ref": 3}`. Functions and calls are listed once, and named by their index.
"""

import json
from typing import Any

from wardemo.languages import LANGUAGES, Function, Line
from wardemo.trace.events import Call, Deletion, Operation, Ref, Step, Trace, Write


def to_json(trace: Trace) -> str:
    calls = {call: None for step in trace.steps for call in reversed(list(step.call.stack()))}
    call_numbers = {call: number for number, call in enumerate(calls)}
    functions = {f: n for n, f in enumerate(dict.fromkeys(call.function for call in calls))}

    def plain(value: Any) -> Any:
        if isinstance(value, Ref):
            return {"ref": value.id}
        if isinstance(value, Call):
            return call_numbers[value]
        if isinstance(value, Deletion):
            return plain([value.target, value.field, value.old])
        if isinstance(value, dict):
            return [[plain(key), plain(each)] for key, each in value.items()]
        return [plain(each) for each in value] if isinstance(value, list | tuple) else value

    data = {name: plain(value) for name, value in vars(trace).items() if name != "language"}
    data["functions"] = [plain(list(vars(function).values())) for function in functions]
    data["calls"] = [
        plain([functions[c.function], c.title, c.arguments, c.caller, c.outer]) for c in calls
    ]
    return json.dumps({"language": trace.language.name, **data}, separators=(",", ":"))


def from_json(text: str) -> Trace:
    data = json.loads(
        text, object_hook=lambda found: Ref(found["ref"]) if "ref" in found else found
    )
    functions = [
        Function(name, doc, dict(lines), {n: _line(line) for n, line in meanings}, file)
        for name, doc, lines, meanings, file in data["functions"]
    ]
    calls: list[Call] = []
    for function, title, arguments, caller, outer in data["calls"]:
        called_by = None if caller is None else calls[caller]
        calls.append(Call(functions[function], title, dict(arguments), called_by, dict(outer)))
    return Trace(
        [_step(row, calls) for row in data["steps"]],
        [Operation(calls[call], *rest) for call, *rest in data["operations"]],
        dict(data["classes"]),
        {ref: dict(fields) for ref, fields in data["initial"]},
        _writes(data["trailing"]),
        LANGUAGES[data["language"]],
        dict(data["made"]),
        dict(data["marks"]),
    )


def _step(row: list[Any], calls: list[Call]) -> Step:
    step = Step(*row)
    return step._replace(
        call=calls[row[1]],
        writes=_writes(row[3]),
        variables=dict(row[4]),
        part=step.part and _line(row[7]),
    )


def _line(parts: list[Any]) -> Line:
    return Line._make(tuple(part) if isinstance(part, list) else part for part in parts)


def _writes(rows: list[list[Any]]) -> tuple[Write, ...]:
    """A deletion has no new value."""
    return tuple(
        Write(*row) if len(row) > 3 else Deletion._make([*row, None, False]) for row in rows
    )
