"""Shows a recording of our Python as the Java that would have made it, step for step."""

import os
from dataclasses import replace

from wardemo.languages import JAVA, PYTHON, Language, Place
from wardemo.languages.java.pairing import Twin, twin_of
from wardemo.trace.events import Call, Step, Trace, Variables

SETTING = "WARDEMO_JAVA_LISTINGS"
# Any other SomethingError is a SomethingException.
_EXCEPTIONS = {"AttributeError": "NullPointerException", "IndexError": "IndexOutOfBoundsException"}


def listings_shown() -> bool:
    """Whether the host lets our Java be seen. It answers the homework."""
    return os.environ.get(SETTING, "").strip().lower() not in ("off", "false", "no", "0")


def listing_language(wanted: Language) -> Language:
    """The language in which our own code appears to someone who asks for this one."""
    return wanted if listings_shown() else PYTHON


def translate(trace: Trace, language: Language) -> Trace:
    """Only the words change: steps, writes, operations and marks keep their numbers."""
    if listing_language(language) is not JAVA or trace.language is JAVA:
        return trace
    calls: dict[Call, Call] = {}

    def java_call(call: Call) -> Call:
        if call not in calls:
            twin, caller = twin_of(call.function), call.caller
            outer = _renamed(call.outer, twin_of(caller.function)) if caller else {}
            calls[call] = Call(
                twin.function,
                _title(call, twin),
                _renamed(call.arguments, twin),
                caller and java_call(caller),
                outer,
            )
        return calls[call]

    steps = [_step(step, java_call(step.call)) for step in trace.steps]
    operations = [
        each._replace(call=java_call(each.call), error=each.error and _java_error(each.error))
        for each in trace.operations
    ]
    return replace(trace, steps=steps, operations=operations, language=JAVA)


def translate_place(place: Place, language: Language) -> Place:
    """The line that is paired with one of our Python's."""
    if listing_language(language) is not JAVA:
        return place
    twin = twin_of(place.function)
    return Place(twin.function, twin.lines[place.line])


def translate_error(error: str, language: Language) -> str:
    """For "EmptyStackError", with or without ": its message"."""
    return _java_error(error) if listing_language(language) is JAVA else error


def _java_error(error: str) -> str:
    """The messages of Python's own errors go, since they speak of Python."""
    name, colon, message = error.partition(":")
    if name in _EXCEPTIONS or not name.endswith("Error"):
        return _EXCEPTIONS.get(name, error)
    return f"{name.removesuffix('Error')}Exception{colon}{message}"


def _step(step: Step, call: Call) -> Step:
    twin = twin_of(step.call.function)
    value = _java_error(str(step.value)) if step.kind == "raise" else step.value
    line = twin.lines[step.line] if step.line else 0
    assigned = step.assigned and [twin.names.get(name, name) for name in step.assigned]
    return Step(step.kind, call, line, step.writes, _renamed(step.variables, twin), value, assigned)


def _renamed(variables: Variables, twin: Twin) -> Variables:
    names = twin.names
    return {names.get(name, name): value for name, value in variables.items()}


def _title(call: Call, twin: Twin) -> str:
    if call.function.name == "__init__":
        return f"new {twin.function.name}"
    return call.title.removesuffix(call.function.name) + twin.function.name
