"""Judges a call by its snapshot, beside the model."""

import re
from collections.abc import Iterable, Sequence

from wardemo.check import answers
from wardemo.check.items import ABSENT, FIRST_ITEM, decoded
from wardemo.check.links import follow, reachable
from wardemo.check.readings import UNKNOWN, Action
from wardemo.check.roles import is_item_name
from wardemo.check.subject import Subject, apply
from wardemo.check.target import CELLS, Outcome, Run
from wardemo.check.wording import StudentChain, show_items
from wardemo.specs import effects
from wardemo.specs.effects import ADDS
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref

LIMIT_NAME = re.compile("cap|max|limit", re.IGNORECASE)
# Errors that no choice of arguments could explain.
_SLIPS = re.compile("NameError|UnboundLocalError|TypeError.*not callable|TypeError.*positional")
# The code wants items of another type than the ones that it was given.
_WANTS_OTHER_ITEMS = re.compile(
    r"ClassCast|NumberFormat|IllegalFormat|ArrayStore|ValueError.*(literal|convert|format)"
    r"|(TypeError|AttributeError).*\b(int|str)\b"
)
_LIBRARY_REFUSALS = ("IndexError", "ValueError", "NoSuchElement", "EmptyStack", "IndexOutOfBounds")


class Trial:
    """The last of some calls. It turns `items` into `expected`, or fails in some `kind` of way.

    `flaw` is the field to blame, if there is one. A call that is `excused` showed nothing either
    way, and the model is no guide after it. `leftover` is an end that is wrong
    with one item or none, which does no harm unless some call reads it.
    """

    def __init__(self, subject: Subject, actions: Sequence[Action], outcome: Outcome) -> None:
        self.subject, self.actions, self.outcome = subject, actions, outcome
        self.action, self.reading = actions[-1], actions[-1].reading
        self.models = subject.models(actions)
        self.items, self.expected = self.models[-2:]
        self.known = {item for model in self.models for item in model}
        self.kind, self.message, self.excused = "", "", False
        self.flaw: Flaw | None = None
        self.leftover: Flaw | None = None
        self.chain: StudentChain | None = None
        heap, shape = outcome.heap, subject.shape
        holder = follow(heap, outcome.subject, shape.binding.path if shape else ())
        if shape and isinstance(holder, Ref):
            self.chain = StudentChain(heap, holder, shape, self.known, subject.target.language)
        self._judge()

    @property
    def call(self) -> str:
        return self.action.words(self.items)

    @property
    def calls(self) -> list[str]:
        return list(map(Action.words, self.actions, self.models))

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
    def holds_right_items(self) -> bool:
        return self.kind in ("", "link", "size")

    def _fail(self, kind: str, message: str) -> None:
        self.kind, self.message = kind, f"{self.call} {message.rstrip('.')}."

    def _judge(self) -> None:
        ending, error, effect = self.outcome.ending, self.outcome.error, self.reading.effect
        if ending == "crashed" and self.is_futile and error.startswith(_LIBRARY_REFUSALS):
            ending = "refused"
        if ending not in ("returned", "refused"):
            self._broke_down()
        elif self._declined():
            self.excused = True
        elif ending == "refused" and not self.is_futile and effect not in (UNKNOWN, effects.READ):
            holds = show_items(self.items)
            self._fail("crash", f"raises {error.partition(':')[0]} when it holds {holds}")
        elif self.subject.strict and ending == "returned" and effect.needs_items and not self.items:
            self._fail(
                "empty", "should raise an error when there is nothing to remove, but returns"
            )
        else:
            self._inspect()

    def _broke_down(self) -> None:
        ending, error, reading = self.outcome.ending, self.outcome.error, self.reading
        link = self.subject.shape.binding.next if self.subject.shape else ""
        on_link = f"attribute '{link}'" in error and not {"member", "item", "index"} & set(
            reading.roles
        )
        choosy = _WANTS_OTHER_ITEMS.match(error) and not on_link and not self.subject.strict
        # Of a method with no known meaning, only a plain slip or a followed null counts.
        vague = reading.effect in (UNKNOWN, effects.READ) and ending == "crashed"
        vague = vague and not error.startswith(("AttributeError", "TypeError"))
        empty = not self.items and ending == "null"
        # Whatever it does with an item, it may be asked to on an empty structure.
        asked = empty and all(map(is_item_name, reading.method.parameters))
        vague = vague or (
            reading.is_guess and not (asked and set(reading.roles) <= {"item", "member"})
        )
        # An error from outside its code means that the JVM turned down our arguments.
        choosy = choosy or (error.startswith("IllegalArgument") and not self.outcome.line)
        self.excused = ending == "input" or bool((choosy or vague) and not _SLIPS.match(error))
        if self.excused:
            return
        if ending == "endless":
            self._fail("endless", "never finishes: it is caught in an endless loop")
        elif error.startswith(("MemoryError", "OutOfMemory")):
            self._fail("endless", "uses up all the memory that it is allowed")
        elif ending == "null":
            null = self.subject.target.language.null
            advice = ". Check for the empty case first" * empty
            words = f"crashes by following a link that is {null} ({error}){advice}"
            self._fail("empty" if empty else "crash", words)
        else:
            self._fail("crash", f"crashes with {error}")

    def _declined(self) -> bool:
        """An add may be turned down: when it is full, or at an index that is at one end."""
        outcome, size = self.outcome, len(self.items)
        if self.reading.effect not in ADDS or self.subject.strict:
            return False
        if self.chain and (self.chain.items != self.items or self.chain.check_size()):
            return False
        said_so = outcome.ending == "refused" or outcome.value is False
        if self.reading.effect is effects.INSERT and self.chain:
            index = self.action.values[0]
            if index == size or (index == 0 and (said_so or bool(outcome.printed))):
                return True
        fields = outcome.heap.fields[outcome.subject] if isinstance(outcome.subject, Ref) else {}
        limits = [value for name, value in fields.items() if LIMIT_NAME.search(name)]
        words = f"{outcome.printed} {outcome.value} {outcome.error}"
        is_full = size in limits or bool(re.search("(?i)full|overflow", words))
        return size >= 3 and (is_full or (said_so and (size >= 5 or bool(limits))))

    def _inspect(self) -> None:
        chain, free = self.chain, self.reading.effect is UNKNOWN or -1 in self.action.values
        if chain and self.subject.has_no_ends and self.reading.vague:
            # It changed the right number of items, though not where it usually does.
            moved = chain.items != self.expected and len(chain.items) == len(self.expected)
            moved = moved and (
                self.reading.effect not in ADDS or set(chain.items) == set(self.expected)
            )
            free = free or (
                moved
                and "index" not in self.reading.roles
                and self.reading.effect is not effects.REMOVE
            )
        if chain and "structure" in self.reading.roles and not set(self.items) <= set(chain.items):
            self.excused = True  # it gave its nodes away, as a split does
            return
        found: list[tuple[str, Flaw | None]] = []
        if chain:
            wrong = None if free else chain.check_items(self.expected)
            if not (chain.nodes if free else self.expected) and self._is_leftover(chain, wrong):
                wrong = None
            ring = "link" if chain.binding.circular and not wrong else "cycle"
            lost = any(item not in chain.items for item in self.expected)
            found += [(ring, chain.check_end()), ("lost" if lost else "items", wrong)]
        elif not free and self._has_fields():
            found.append(("lost", self._unreachable()))
        right = apply(self.action, self.items[:])
        if self.outcome.ending == "returned" and not free and (words := answers.wrong(self, right)):
            found.append(("answer", Flaw(words)))
        if chain and not self.leftover:
            self.leftover = self._unset_tail(chain)
            wrong = None if self.leftover else chain.check_tail()
            found += [("link", wrong or chain.check_prev()), ("size", chain.check_size())]
        elif chain and not chain.nodes:
            found += [("size", chain.check_size())]
        self.kind, self.flaw = next((each for each in found if each[1]), ("", None))
        self.leftover = None if self.kind and self.expected else self.leftover
        self.excused = free and not self.kind and self.reading.effect is not UNKNOWN
        if self.flaw and self.kind == "answer":
            self._fail("answer", self.flaw.message)
        elif self.flaw:
            self.message = f"After {self.call}, {self.flaw.message}."

    def _is_leftover(self, chain: StudentChain, wrong: Flaw | None) -> bool:
        """One end says that it is empty, and the other is as it was; or an end is gone."""
        tail, fields = chain.binding.tail, chain.heap.fields[chain.holder]
        head = chain.binding.head
        if deleted := [end for end in chain.binding.ends if end not in fields and self.items]:
            words = f"{chain.pointer(chain.holder, deleted[0])} no longer exists"
            self.leftover = Flaw(words, chain.holder, deleted[0])
        elif chain.binding.has_sentinel and self.reading.effect.changes and not chain.walk:
            words = f"{chain.pointer(chain.holder, head)} has lost its sentinel"
            self.leftover = Flaw(words, chain.holder, head)
        elif tail and not self.subject.strict and not chain.binding.has_sentinel:
            cleared = chain.heap.get(chain.holder, tail) is None
            self.leftover = (wrong if cleared else None) if wrong else chain.check_tail()
        return self.leftover is not None

    def _unset_tail(self, chain: StudentChain) -> Flaw | None:
        """Some lists get their tail with their second item."""
        unset = chain.heap.get(chain.holder, chain.binding.tail or "") is None
        return (
            chain.check_tail()
            if unset and len(chain.walk) == 1 and not self.subject.strict
            else None
        )

    def _has_fields(self) -> bool:
        """With none, it keeps its items in globals, which no snapshot has."""
        subject = self.outcome.subject
        return not isinstance(subject, Ref) or bool(self.outcome.heap.fields[subject])

    def _unreachable(self) -> Flaw | None:
        heap = self.outcome.heap
        held = [
            decoded(value, self.known)
            for ref, path in reachable(heap, self.outcome.subject).items()
            for value in heap.fields[ref].values()
            # Its own small numbers, such as a size, are not items.
            if path or CELLS in heap.fields[ref] or value not in range(FIRST_ITEM)
        ]
        # With as many numbers near the items as there are items, it may be keeping them in code.
        if sum(value in range(FIRST_ITEM, 2 * FIRST_ITEM) for value in held) >= len(self.expected):
            return None
        lost = [item for item in self.expected if item not in held]
        return Flaw(f"nothing leads to {show_items(lost)}") if lost else None


def trials(subject: Subject, sequences: Iterable[Sequence[Action]]) -> list[Trial]:
    """Each sequence is judged on its last call."""
    sequences = list(sequences)
    answered = subject.target.run([subject.run(each, len(each)) for each in sequences])
    return [Trial(subject, each, got[-1]) for each, got in zip(sequences, answered, strict=True)]
