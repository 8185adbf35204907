"""Judges a call by its snapshot, beside the model."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from wardemo.check.calls import answers, excuses, leftovers
from wardemo.check.calls.items import ABSENT
from wardemo.check.calls.readings import UNKNOWN, Action
from wardemo.check.calls.subject import Subject, apply
from wardemo.check.calls.wording import StudentChain, show_items
from wardemo.check.target import Outcome, Run
from wardemo.specs import effects
from wardemo.specs.effects import ADDS
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref

_LIBRARY_REFUSALS = ("IndexError", "ValueError", "NoSuchElement", "EmptyStack", "IndexOutOfBounds")
_RAISES = "exceptions must derive from"
_OF_A_VALUE = re.compile(r'Cannot invoke "(java\.|String\.|Object\.)|not subscriptable')
# Kinds of fault, each with its flaw if there is one. The first that has one is reported.
_Found: TypeAlias = list[tuple[str, Flaw | None]]


class Trial:
    """The last of some calls. It turns `items` into `expected`, or fails in some `kind` of way.

    `flaw` is the field to blame, if there is one. A call that is `excused` showed nothing either
    way, and the model is no guide after it. `leftover` is an end that is wrong with one item or
    none, which does no harm unless some call reads it.
    """

    def __init__(self, subject: Subject, actions: Sequence[Action], outcome: Outcome) -> None:
        # Returning itself, so that calls can be chained, is no answer.
        if outcome.value == outcome.subject and not subject.is_a_node(outcome):
            outcome = outcome._replace(value=None)
        self.subject, self.actions, self.outcome = subject, actions, outcome
        self.action, self.reading = actions[-1], actions[-1].reading
        self.models = subject.models(actions)
        self.items, self.expected = self.models[-2:]
        self.known = {item for model in self.models for item in model}
        self.kind, self.message, self.excused = "", "", False
        self.flaw: Flaw | None = None
        self.leftover: Flaw | None = None
        gone = self.known - set(self.expected)
        self.chain = subject.chain(outcome.heap, outcome.subject, self.known, gone)
        self._judge()

    @cached_property
    def copy(self) -> StudentChain | None:
        """The chain of another structure of its class, if it returned one."""
        outcome = self.outcome
        own = self.subject.items.named(self.subject.make.method.owner)
        # A method that it inherits makes one of its base.
        is_a_base = (
            own and isinstance(outcome.value, Ref) and outcome.classes[outcome.value] in own.bases
        )
        is_alike = (outcome.returns_its_like or is_a_base) and not self.subject.is_a_node(outcome)
        return self.subject.chain(outcome.heap, outcome.value, self.known) if is_alike else None

    @property
    def call(self) -> str:
        return self.action.words(self.items)

    @property
    def calls(self) -> list[str]:
        return self.subject.words(self.actions)

    @property
    def run(self) -> Run:
        return self.subject.run(self.actions, len(self.actions))

    @property
    def is_futile(self) -> bool:
        """There is nothing to take, or what is sought is not there."""
        effect, values = self.reading.effect, self.action.values
        sought = ABSENT in values or -1 in values
        sought = sought or (
            effect in (effects.REMOVE, effects.FIND) and values[0] not in self.items
        )
        return sought or (not self.items and effect not in ADDS)

    @property
    def end(self) -> str | None:
        """The one at which it was to change the chain, if it was told where."""
        old, new = self.items, self.expected
        if not self.reading.is_placed or old == new:
            return None
        return "front" if old[:1] != new[:1] else "back" if old[-1] != new[-1] else None

    @property
    def has_repeats(self) -> bool:
        return len(set(self.items)) < len(self.items)

    @property
    def is_at_its_limit(self) -> bool:
        """It has little room, and nothing has been taken out."""
        return self.subject.room is not None and len(self.known) == len(self.expected)

    @property
    def advice(self) -> str:
        is_unguarded = self.kind == "empty" and self.outcome.ending == "null"
        # Sentinels are there so that there is no such case.
        has_sentinel = self.chain is not None and self.chain.binding.has_sentinel
        is_unguarded = is_unguarded and not (has_sentinel and self.reading.effect in ADDS)
        return "Check for the empty case first." * (is_unguarded and not self.is_on_a_value)

    @property
    def is_on_a_value(self) -> bool:
        """The null that it met is an item's, and not a link's."""
        return bool(_OF_A_VALUE.search(self.outcome.error))

    @property
    def holds_right_items(self) -> bool:
        return self.kind in ("", "link", "size")

    @property
    def has_its_effect(self) -> bool:
        """Whatever it answers."""
        return self.holds_right_items or self.kind == "answer"

    @property
    def starts_right(self) -> bool:
        """It was to put a new item first, and did, but lost others."""
        held = self.chain.items if self.chain and self.kind == "lost" else []
        return self.reading.effect is effects.ADD_FIRST and held[:1] == self.expected[:1]

    def fail(self, kind: str, message: str) -> None:
        is_walked = self.reading.effect is effects.ITEMS and "iter" in self.reading.name.lower()
        call = f"A walk with {self.call}" if is_walked else self.call
        if is_walked and kind == "answer":
            message = message.replace("return", "give")
        self.kind, self.message = kind, f"{call} {message.rstrip('.')}."

    def _judge(self) -> None:
        ending, error, effect = self.outcome.ending, self.outcome.error, self.reading.effect
        # `raise print(...)` gives its message and stops, as it was meant to.
        has_spoken = self.outcome.printed and _RAISES in error
        is_meant = has_spoken or error.startswith(_LIBRARY_REFUSALS)
        if ending == "crashed" and self.is_futile and is_meant:
            ending = "refused"
        if ending not in ("returned", "refused"):
            self._broke_down()
        elif excuses.is_declined(self):
            self.excused = True
        elif ending == "refused" and not self.is_futile and effect not in (UNKNOWN, effects.READ):
            holds = show_items(self.items)
            self.fail("crash", f"raises {error.partition(':')[0]} when it holds {holds}")
        elif self.subject.strict and ending == "returned" and effect.needs_items and not self.items:
            self.fail("empty", "should raise an error when there is nothing to remove, but returns")
        else:
            self._inspect()

    def _broke_down(self) -> None:
        ending, error = self.outcome.ending, self.outcome.error
        if excuses.may_be_our_crash(self):
            self.excused = True
        elif error.startswith(("RecursionError", "StackOverflow")):
            self.fail("endless", "never finishes: the calls go deeper and deeper without end")
        elif ending == "endless":
            self.fail("endless", "never finishes: it is caught in an endless loop")
        elif error.startswith(("MemoryError", "OutOfMemory")):
            self.fail("endless", "uses up all the memory that it is allowed")
        elif ending == "null":
            null, empty = self.subject.target.language.null, not self.items
            how = "on a value" if self.is_on_a_value else "by following a link"
            words = f"crashes {how} that is {null} ({error})"
            self.fail("empty" if empty else "crash", words)
        else:
            self.fail("crash", f"crashes with {error}")

    def _inspect(self) -> None:
        chain, effect, ending = self.chain, self.reading.effect, self.outcome.ending
        if chain and excuses.is_out_of_our_hands(self, chain):
            self.excused = True
            return
        # The model does not say what it should hold now.
        free = effect is UNKNOWN or -1 in self.action.values
        free = free or bool(chain and excuses.worked_elsewhere(self, chain))
        found: _Found = []
        if chain:
            found += self._of_its_items(chain, free=free)
        elif not free and (gone := excuses.surely_lost(self)):
            found.append(("lost", Flaw(f"nothing leads to {show_items(gone)}")))
        right = apply(self.action, self.items[:])
        answers_at_all = ending == "returned" and not (free or self.reading.into)
        if answers_at_all and (words := answers.wrong(self, right)):
            found.append(("answer", Flaw(words)))
        if chain:
            found += self._of_its_other_fields(chain)
        gives_all = effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        # With one item, a copy may lack its tail as the original may.
        if gives_all and len(self.items) > 1 and self.copy and (flaw := self.copy.flaw()):
            message = f"in the copy that it returns, {flaw.message}"
            own = flaw.field if flaw.owner == self.copy.holder else None
            found.append(("link", Flaw(message, None, own)))
        # What the constructor left wrong is not the doing of a call that adds nothing.
        inborn = self.subject.inborn.message if self.subject.inborn and not self.known else None
        flaws = ((kind, flaw) for kind, flaw in found if flaw and flaw.message != inborn)
        self.kind, self.flaw = next(flaws, ("", None))
        self.leftover = None if self.kind and self.expected else self.leftover
        self.excused = free and not self.kind and not (effect is UNKNOWN and ending == "returned")
        if self.flaw and self.kind == "answer":
            self.fail("answer", self.flaw.message)
        elif self.flaw:
            self.message = f"After {self.call}, {self.flaw.message}."

    def _of_its_items(self, chain: StudentChain, *, free: bool) -> _Found:
        wrong = None if free else chain.check_items(self.expected)
        if free and answers.drops_items(self, chain):
            wrong = chain.check_kept(self.items)
        elif free:
            wrong = answers.stranger(self, chain)
        if wrong and not free and (unset := self._without_its_item(chain)):
            wrong = wrong._replace(owner=unset, field=chain.binding.item)
        if not ((chain.nodes or wrong) if free else self.expected):
            self.leftover = leftovers.on_emptying(self, chain, wrong)
        elif free and not wrong:
            self.leftover = leftovers.after_an_unknown_call(self, chain)
        if self.leftover:
            return []
        is_lost = any(item not in chain.items for item in self.expected)
        end, items = chain.check_end(), ("lost" if is_lost else "items", wrong)
        return [items, ("link", end)] if chain.binding.circular else [("cycle", end), items]

    def _without_its_item(self, chain: StudentChain) -> Ref | None:
        """The links are right, and one node lacks the item that the call was to store."""
        if self.reading.effect not in (effects.SET, *ADDS) or len(chain.nodes) != len(
            self.expected
        ):
            return None
        places = zip(chain.nodes, chain.items, self.expected, strict=True)
        odd = [(node, right) for node, held, right in places if held != right]
        return odd[0][0] if len(odd) == 1 and odd[0][1] not in self.items else None

    def _of_its_other_fields(self, chain: StudentChain) -> _Found:
        if self.leftover:
            return [] if chain.nodes else [("size", chain.check_size())]
        self.leftover = leftovers.unset_tail(self, chain)
        tail = None if self.leftover else chain.check_tail()
        if chain.nodes and not self.leftover:
            lost = leftovers.lost_sentinel(self, chain)
            self.leftover = lost or leftovers.open_ring(self.subject, chain)
        ring, size = chain.check_ring() if chain.nodes else None, chain.check_size()
        if self.reading.effect is UNKNOWN:
            tail, size = chain.beside_its_nodes(tail), chain.beside_its_nodes(size)
        return [("link", ring or tail or chain.check_prev()), ("size", size)]


def trials(subject: Subject, sequences: Iterable[Sequence[Action]]) -> list[Trial]:
    """Each sequence is judged on its last call."""
    sequences = list(sequences)
    answered = subject.target.run([subject.run(each, len(each)) for each in sequences])
    return [Trial(subject, each, got[-1]) for each, got in zip(sequences, answered, strict=True)]
