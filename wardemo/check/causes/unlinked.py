"""The fault of a structure that keeps its items in an array or a library collection."""

from collections.abc import Sequence

from wardemo.check.inference.probing import Probe
from wardemo.check.report import Fault, fault_at
from wardemo.check.target import Class
from wardemo.specs.spec import Spec


def not_linked(kind: Class, probe: Probe, spec: Spec) -> Fault:
    target, adder = probe.subject.target, probe.adders[0].method
    box = _library_name(probe.box, target.classes)
    message = (
        f"{kind.name} is not linked: it keeps its items in a {target.language.name.title()} "
        f"{'array' if '[' in box else box}. A linked {spec.name} keeps each item in a "
        "node that points at the next."
    )
    return fault_at(adder.file, adder.line, "not-linked", adder.name, message, [f"{adder.name}(1)"])


def _library_name(box: str, classes: Sequence[Class]) -> str:
    """A collection of the author's goes by the name of the one that it extends."""
    passed_over = {"Generic", "ABC", *(each.name.split(".")[-1] for each in classes)}
    own = [each for each in classes if box in (each.name, each.name.split(".")[-1])]
    bases = (base for each in own for base in each.bases if base.lower() != "object")
    return next((base for base in bases if base not in passed_over), box)
