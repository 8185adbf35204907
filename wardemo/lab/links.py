"""Links that open the code of another lesson in the lab, with its helpers written out."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from wardemo.errors import InputError
from wardemo.lab.program import read_program
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, Function, Language
from wardemo.trace import Call, Operation, Trace


class _Recipe(NamedTuple):
    """A method's task, and the helper that it calls with these nodes."""

    task: str
    helper: str = ""
    nodes: tuple[str, ...] = ()


_RECIPES = {
    **{name: _Recipe(name) for name in ("push", "pop", "enqueue", "dequeue", "reverse")},
    "add_first": _Recipe("add_first", "_link", ("{null}", "{this}head")),
    "add_last": _Recipe("add_last", "_link", ("{this}tail", "{null}")),
    "insert": _Recipe("insert_after", "_link", ("node", "node.next")),
    "remove_first": _Recipe("remove_first", "_unlink", ("{this}head",)),
    "remove_last": _Recipe("remove_last", "_unlink", ("{this}tail",)),
    "remove_at": _Recipe("remove_node", "_unlink"),
}


def edit_links(trace: Trace) -> dict[Function, str]:
    """For each function that has a task, a link from the app's root, such as "Lab?task=push"."""
    language = trace.language
    recipes = {language.spell(name): recipe for name, recipe in _RECIPES.items()}
    calls = {step.call for step in trace.steps if step.call.caller}
    helpers = {(_receiver(call), call.function.name): call for call in calls}
    links: dict[Function, str] = {}
    for operation in trace.operations:
        if recipe := recipes.get(operation.name):
            helper = helpers.get((operation.subject, language.spell(recipe.helper)))
            shown = [call.function for call in (operation.call, helper) if call]
            if not all(function in links for function in shown):
                link = _link(recipe, operation, helper, language)
                links = dict.fromkeys(shown if link else (), link) | links
    return links


def _receiver(call: Call) -> object:
    return next(iter(call.arguments.values()), None)


def _link(recipe: _Recipe, operation: Operation, helper: Call | None, language: Language) -> str:
    query: Mapping[str, str] = {"task": recipe.task}
    if recipe.helper and not helper:  # it never ran, so the trace does not have its lines
        query = {**query, "start": "right"}
    else:
        code = "\n".join(_written_out(recipe, operation.call.function, helper, language))
        try:
            read_program(TASKS[recipe.task], code, language)
        except InputError:
            return ""  # another kind of structure, such as a stack in an array
        query = {**query, "code": code}
    return "Lab?" + urlencode({**query, "lang": language.name})


def _written_out(
    recipe: _Recipe, method: Function, helper: Call | None, language: Language
) -> list[str]:
    if helper is None:
        return list(_body(method).values())
    words = {"null": language.null, "this": "" if language is JAVA else f"{language.receiver}."}
    declaration = "Node {} = {};" if language is JAVA else "{} = {}"
    # The nodes are the helper's last arguments.
    given = reversed(list(zip(reversed(helper.arguments), reversed(recipe.nodes), strict=False)))
    opening = [declaration.format(name, node.format(**words)) for name, node in given]
    inner = list(_body(helper.function).values())
    if recipe.task == "insert_after":
        # The method's own lines only find the place, and `node` is now the one before it.
        return opening + [re.sub(r"\bnode\b", "fresh", line) for line in inner]
    lines = []
    for number, line in _body(method).items():
        uses = method.meaning(number).uses
        if helper.function.name in uses:
            lines += opening + inner
        elif language.spell("_node_at") not in uses:
            lines.append(line)
    return lines


def _body(function: Function) -> dict[int, str]:
    lines = list(function.lines.items())[1:]
    return {n: line.removeprefix("    ") for n, line in lines if function.meaning(n).kind != "end"}
