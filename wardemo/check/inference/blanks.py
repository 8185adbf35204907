"""A node that a new structure already has: a sentinel, a placeholder, or a first item."""

from collections.abc import Collection, Sequence

from wardemo.check.calls.items import ABSENT
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.wording import StudentChain
from wardemo.check.target import Outcome
from wardemo.trace import Value

# No item of a short search, and no usual value for a sentinel.
_PLAIN_NUMBERS = range(5, ABSENT)


def built_in_items(
    subject: Subject, filled: Sequence[Outcome], items: Collection[Value]
) -> list[Value]:
    """It holds a plain number, and its adders put items on both sides of it."""
    shape = subject.shape
    if shape is None or len(shape.blanks) != 1 or "sent" in shape.binding.head.lower():
        return []
    chains = [c for c in _longest(subject, filled, items) if len(c.walk) == len(c.nodes) + 1]
    is_inside = len(set(map(_has_a_lead, chains))) == 2
    return [each for each in shape.blanks if is_inside and each in _PLAIN_NUMBERS]


def believed_chain(
    subject: Subject, filled: Sequence[Outcome], items: Collection[Value]
) -> StudentChain | None:
    """Where its adders disagree, it is a sentinel in front, unless more of them replace it."""
    chains = _longest(subject, filled, items)
    keeps = sum(map(_has_a_lead, chains)) >= sum(chain.walk == chain.nodes for chain in chains)
    return max(chains, key=lambda chain: _has_a_lead(chain) == keeps, default=None)


def _longest(
    subject: Subject, filled: Sequence[Outcome], items: Collection[Value]
) -> list[StudentChain]:
    chains = [chain for o in filled if (chain := subject.chain(o.heap, o.subject, items))]
    most = max((len(chain.nodes) for chain in chains), default=0)
    return [chain for chain in chains if len(chain.nodes) == most]


def _has_a_lead(chain: StudentChain) -> bool:
    return chain.walk[:1] != chain.nodes[:1]
