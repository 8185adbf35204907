"""Films anyone's class on a script of their choice."""

import re
from collections.abc import Collection, Iterator, Sequence

from wardemo.check.calls.items import NUMBER_TYPES
from wardemo.check.calls.readings import UNKNOWN, Reading, guessed
from wardemo.check.calls.roles import PLACES
from wardemo.check.calls.subject import with_keys
from wardemo.check.films.filming import reel
from wardemo.check.report import Options, UnusableError
from wardemo.check.submission import no_way_to_fill, nothing_found, structures
from wardemo.check.target import Argument, At, Request, Run, Target
from wardemo.check.verdicts.examine import Examination
from wardemo.errors import InputError, quoted
from wardemo.inputs.scripts import Command, read_script
from wardemo.player.bundle import offline_page
from wardemo.specs.effects import ADD_LAST, OPPOSITE
from wardemo.specs.spec import OperationSpec

MOST_STEPS_SHOWN = 1_000
# A script gives no word for these.
_UNWRITTEN = {"self", "head", "nothing"}


def show_page(
    targets: Sequence[Target], files: Collection[str], name: str | None, script: str
) -> str:
    options, notes = Options(name), [note for target in targets for note in target.notes]
    found = [each for target in targets for each in structures(target, files, options, notes)]
    if not found:
        raise nothing_found(targets, files, options, notes)
    refusals: list[InputError] = []
    able: list[_Script] = []
    for each in found:
        try:
            able.append(_Script(each, script))
        except InputError as error:
            refusals.append(error)
    if not able:
        raise refusals[0]
    if len(able) > 1:
        names = ", ".join(each.found.kind.name for each in able)
        raise UnusableError(f"Several classes could run that: {names}. Choose one with --class.")
    return able[0].page()


def _fits_a_script(reading: Reading) -> bool:
    return not {"collection", "structure", "all", "left"} & set(reading.roles)


class _Script:
    """A verb is one of the class's own methods, or what our lessons call the same operation."""

    def __init__(self, found: Examination, text: str) -> None:
        if not found.can_be_made:
            raise InputError(f"{found.kind.name}() fails. `wardemo check` says why.")
        if not found.can_be_filled or found.is_linked_for_it:
            raise InputError(no_way_to_fill(found))
        found.learn()
        self.found, self._subject = found, found.subject
        self._verbs = dict(self._own_verbs())
        self._ours = {
            verb: r
            for verb, r in self._our_verbs()
            if verb.replace("_", "") not in [v.replace("_", "") for v in self._verbs]
        }
        self._verbs |= self._ours
        # Several arguments are read as one item, and parted later.
        grammar = {
            verb: OperationSpec(verb, ADD_LAST if set(reading.roles) - _UNWRITTEN else UNKNOWN)
            for verb, reading in self._verbs.items()
        }
        self._requests, self._calls = [self._subject.make, *self._subject.setup], list[str]()
        for command in read_script(text, grammar):
            self._add(command)
        if not self._calls:
            raise InputError("The script has no operations.")

    def page(self) -> str:
        found, shape = self.found, self._subject.shape
        [recorded] = self._subject.target.record(
            [Run(self._requests, 1 + len(self._subject.setup))], MOST_STEPS_SHOWN
        )
        if not recorded.trace.steps:
            raise UnusableError("None of its lines ran, or a call hung. `wardemo check` says more.")
        return offline_page(
            [reel(found.kind.name, recorded, found.spec, shape and shape.binding, self._calls)]
        )

    def _own_verbs(self) -> Iterator[tuple[str, Reading]]:
        for method in reversed(self.found.methods):
            known = (r for r in self._subject.readings if r.method == method and not r.field)
            reading = next(known, None) or guessed(method, UNKNOWN, self._subject.items, ())
            if reading and _fits_a_script(reading) and self._subject.can_give(reading):
                yield method.name.lower().strip("_"), reading

    def _our_verbs(self) -> Iterator[tuple[str, Reading]]:
        spec = self.found.spec
        for operation in (*spec.operations, *spec.others):
            effect = (
                OPPOSITE.get(operation.effect, operation.effect)
                if self.found.mirrored
                else operation.effect
            )
            for reading in [
                r for r in self._subject.readings if r.effect is effect and _fits_a_script(r)
            ][:1]:
                yield operation.name, reading

    def _add(self, command: Command) -> None:
        reading = self._verbs[command.verb]
        roles = [role for role in reading.roles if role not in _UNWRITTEN]
        texts = list(map(str, command.arguments))
        texts = re.split(r"[\s,]+", texts[0], maxsplit=len(roles) - 1) if len(roles) > 1 else texts
        if (
            command.verb in self._ours
            and roles[-1:]
            and roles[-1] in PLACES
            and roles[0] not in PLACES
        ):
            texts.reverse()  # ours take the item last
        if len(texts) != len(roles):
            raise InputError(f"{reading.name} takes {len(roles)} arguments, not {len(texts)}.")
        given, base = iter(texts), reading.base * (command.verb in self._ours)
        types = [parameter.type for _, parameter in reading.parameters] + [""] * reading.typed
        values = [
            self._subject.own(role)
            if role in _UNWRITTEN
            else self._argument(role, type_name, next(given), base)
            for role, type_name in zip(reading.roles, types, strict=True)
            if role != "nothing"
        ]
        passed = zip(roles, values[len(values) - len(roles) :], texts, strict=True)
        shown = [str(value) if role == "index" else text for role, value, text in passed]
        arguments = values[: len(values) - reading.typed]
        lines = [*arguments, *shown[len(shown) - reading.typed :]]
        request = Request(reading.method, tuple(arguments), into=reading.into)
        self._requests.append(with_keys(request, lines))
        self._calls.append(reading.stored(f"{reading.name}({', '.join(shown)})"))

    def _argument(self, role: str, type_name: str, text: str, base: int) -> Argument:
        items, number = (
            self._subject.items,
            int(text) if re.fullmatch("-?[0-9]{1,9}", text) else None,
        )
        if number is None and (role == "index" or type_name in (*NUMBER_TYPES, "double", "float")):
            raise InputError(
                f"{self.found.kind.name} wants a whole number there, not {quoted(text)}."
            )
        if role == "index":
            return (number or 0) + base
        item = text if number is None else number
        if role == "node":
            return self._node(item)
        return items.in_new_node(item) if role == "new node" else items.item(item, type_name)

    def _node(self, item: int | str) -> At:
        """The node that holds this item by now."""
        subject = self._subject
        [[*_, outcome]] = subject.target.run([Run(self._requests, len(self._requests) - 1)])
        chain = subject.chain(outcome.heap, outcome.subject, {item})
        if chain and item in chain.items:
            return subject.node_at(chain.items.index(item))
        raise InputError(
            f"Operation {len(self._calls) + 1} of the script: no node holds {quoted(str(item))}."
        )
