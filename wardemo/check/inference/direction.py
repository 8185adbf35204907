"""Which end a singly linked chain starts at, where its names say one and its walks the other."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from wardemo.check.calls.links import Shape
from wardemo.check.calls.subject import Subject
from wardemo.check.target import Class, Method, Outcome


def from_the_other_end(
    subject: Subject, kind: Class, filled: Sequence[Outcome], items: Collection[int]
) -> Shape | None:
    """It starts at its `rear`, if that leads to all the items and no walk starts elsewhere."""
    shape = subject.shape
    if not (shape and shape.binding.tail) or shape.binding.prev or shape.binding.circular:
        return shape
    head, tail = shape.binding.head, shape.binding.tail
    other = replace(
        subject, shape=shape._replace(binding=shape.binding._replace(head=tail, tail=head))
    )
    chains = (other.chain(each.heap, each.subject, items) for each in filled)
    whole = [chain for chain in chains if chain and len(chain.nodes) == len(items)]
    starts = {start for method in kind.methods for start in _starts(subject, method)} & {head, tail}
    # With no walk to tell, one adder may have slipped, but two agree.
    agree = not starts and sum(not chain.check_end() for chain in whole) > 1
    return other.shape if agree or (whole and starts == {tail}) else shape


def _starts(subject: Subject, method: Method) -> Iterator[str]:
    """What its variables that move along a chain are first given."""
    copies = [sides for term in subject.terms_of(method) if (sides := term.sides("="))]
    movers = {s[0].word for s in copies if s[0].kind == "variable" and s[0].word in s[-1].followed}
    return (sides[-1].own for sides in copies if sides[0].own in movers)
