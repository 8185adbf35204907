"""The class under test, and what has been learnt of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from wardemo.check.calls.items import CHAR_OFFSET, FIRST_ITEM, Items, decoded, is_general
from wardemo.check.calls.links import Shape, follow, reachable
from wardemo.check.calls.preconditions import is_a_starter
from wardemo.check.calls.readings import Action, Reading, actions_for
from wardemo.check.calls.wording import StudentChain
from wardemo.check.target import Argument, At, Method, Outcome, Request, Run, Target
from wardemo.languages.terms import Term, read_term
from wardemo.specs import effects
from wardemo.specs.invariants import Flaw
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling
from wardemo.trace import Heap, Ref, Value

T = TypeVar("T")


@dataclass
class Subject:
    """`make` and `setup` give an instance that holds `start`, and `adder` fills it.

    Models follow the chain from its head, and `lead` is the number of links from there to the
    first item. If `strict`, no habit is allowed for. A ring, or a list with a `cursor`,
    `has_no_ends`: a bare `add` or `remove` may work anywhere in it. `room` is a small capacity
    that it was made with, and `inborn` says what is wrong with the links of a new one. `unread`
    says how a tail that nothing reads goes wrong.
    """

    target: Target
    make: Request
    items: Items = field(default_factory=Items)
    setup: Sequence[Request] = ()
    start: Sequence[Value] = ()
    shape: Shape | None = None
    adder: Reading | None = None
    lead: int = 0
    readings: Sequence[Reading] = ()
    strict: bool = False
    cursor: str = ""
    has_no_ends: bool = False
    room: int | None = None
    inborn: Flaw | None = None
    unread: str | None = None

    @property
    def starter(self) -> Method | None:
        """The adder for an empty list, if it is set up with one."""
        return next((call.method for call in self.setup if is_a_starter(call.method)), None)

    @property
    def maker(self) -> Method:
        """The constructor, or the method that sets a new one up."""
        return (self.make, *self.setup)[-1].method

    @property
    def adds_in_parts(self) -> bool:
        return self.adder is not None and self.adder.roles.count("item") > 1

    @property
    def item_types(self) -> list[str]:
        if self.adder is None:
            return []
        return [parameter.type for role, parameter in self.adder.parameters if role == "item"]

    def pass_items_as_text(self) -> None:
        """Also the one that it starts with."""

        def as_text(given: Argument) -> Argument:
            if isinstance(given, Request):
                return again(given)
            if isinstance(given, list):
                return list(map(as_text, given))
            return str(given) if given in self.start else given

        def again(call: Request) -> Request:
            return call._replace(arguments=tuple(map(as_text, call.arguments)))

        self.items = self.items._replace(as_text=True)
        self.make, self.setup = again(self.make), list(map(again, self.setup))

    def filling(self, numbers: Sequence[int], adder: Reading | None = None) -> list[Action]:
        adder, actions = adder or self.adder, list[Action]()
        assert adder is not None
        for number in numbers:
            actions.append(actions_for(adder, self.models(actions)[-1], FIRST_ITEM + number)[0])
        return actions

    def models(self, actions: Sequence[Action]) -> list[list[Value]]:
        """What it should hold before each of these calls, and after the last."""
        models = [list(self.start)]
        for action in actions:
            models.append(models[-1][:])
            apply(action, models[-1])
        return models

    def run(self, actions: Sequence[Action], skip: int) -> Run:
        joins = [each.reading for each in actions if "structure" in each.reading.roles]
        twin = self._twin(joins[0].further) if joins else []
        calls = really_made(actions, list(map(self.request, actions, self.models(actions))))
        make = self.make
        # No line of the author's links such a chain, so it is there from the start.
        if actions and actions[0].reading.links:
            make = make._replace(fields=(*make.fields, (actions[0].reading.into, calls.pop(0))))
        skip = max(skip - len(actions) + len(calls), min(skip, len(calls), 1))
        return Run([make, *twin, *self.setup, *calls], skip + len(twin) + len(self.setup))

    def words(self, actions: Sequence[Action]) -> list[str]:
        return really_made(actions, list(map(Action.words, actions, self.models(actions))))

    def _twin(self, further: Sequence[int]) -> list[Request]:
        """Makes and fills a second structure, as call 1 of a run."""
        fill = self.filling(further)
        calls = (*self.setup, *really_made(fill, list(map(self.request, fill, self.models(fill)))))
        return [self.make, *(call._replace(on=At(1)) for call in calls)]

    def can_give(self, reading: Reading) -> bool:
        """Whether there is a head or a second structure to pass, if it takes one."""
        if "head" in reading.roles:
            wants_last = spelling(reading.method.parameters[0].name).startswith(("last", "tail"))
            return self.shape is not None and self.shape.binding.head_is_last == wants_last
        return "structure" not in reading.roles or self._can_have_a_twin()

    def _can_have_a_twin(self) -> bool:
        """Not if all instances share one chain, or its adder cannot make a whole one."""
        adder = self.adder
        if not self.shape or not adder or adder.into or {"self", "node"} & set(adder.roles):
            return False
        [[new, twin, *rest]] = self.target.run([Run([self.make, *self._twin(Reading.further)])])
        last, held = [twin, *rest][-1], self.models(self.filling(Reading.further))[-1]
        chain = self.chain(last.heap, twin.value, held)
        if chain is None or chain.check_items(held) or chain.flaw():
            return False
        return len(reachable(new.heap, new.subject)) == len(reachable(last.heap, last.subject))

    def terms_of(self, method: Method) -> list[Term]:
        lines = self.items.lines_of(method).values()
        return [
            term for line in lines for term in read_term(line.strip(), self.target.language).walk()
        ]

    def field_set_by(self, method: Method) -> str:
        """The field that a plain setter is named for, if it mentions no more than one."""
        if len(method.parameters) != 1 or len(method.uses) != 1 or method.kind != "method":
            return ""
        name, written = spelling(method.name), self.target.language.written
        if not name.startswith("set"):
            return ""
        [[*_, new]] = self.target.run([self.run([], 0)])
        fields = new.own_fields
        named = (each for each in fields if f"set{spelling(written(each))}" == name)
        return next(named, "") if method.uses[0] in fields else ""

    def request(self, action: Action, model: Sequence[Value]) -> Request:
        reading = action.reading
        arguments: list[Argument] = []
        values = [value for _, value in action.passed(model)]
        if reading.links:
            return self.items.in_a_chain(values[0], *reading.links)
        for (role, parameter), value in zip(reading.parameters, values, strict=False):
            if role == "structure":
                arguments.append(At(1))
            elif role in ("self", "head"):
                arguments.append(self.own(role))
            elif role == "nothing":
                arguments.append(None)
            elif role == "same":
                arguments.append(At(0, (reading.field,)))
            elif role == "collection":
                kind = next(iter(self.item_types), "")
                arguments.append([self.items.item(FIRST_ITEM + n, kind) for n in reading.further])
            elif role == "all":
                kind = parameter.type.removesuffix("[]") if "[" in parameter.type else ""
                arguments.append([self.items.item(each, kind) for each in value])
            elif role == "new node":
                arguments.append(self.items.in_new_node(value))
            elif role in ("item", "member"):
                # What may be any object is of the kind that it holds.
                is_open = is_general(parameter.type) and len(self.item_types) == 1
                kind = self.item_types[0] if is_open else parameter.type
                is_a_code = kind == "int" and self.item_types == ["char"]
                arguments.append(self.items.item(value + CHAR_OFFSET if is_a_code else value, kind))
            elif role in ("left", "right") and (not self.shape or self.lead + value < 0):
                arguments.append(None)
            else:
                assert isinstance(value, int)
                arguments.append(value if role in ("index", "count") else self.node_at(value))
        drain = reading.effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        request = Request(reading.method, tuple(arguments), drain=drain, into=reading.into)
        return with_keys(request, values)

    def chain(
        self, heap: Heap, instance: Value, known: Collection[Value], gone: Collection[Value] = ()
    ) -> StudentChain | None:
        """A node whose item is `gone` may stay on as the sentinel in front."""
        holder = self.shape and follow(heap, instance, self.shape.binding.path)
        if self.shape is None or not isinstance(holder, Ref):
            return None
        shape, binding = self.shape, self.shape.binding
        first = follow(heap, holder, (binding.head, binding.item))
        may_move = binding.has_sentinel and not binding.head_is_last
        if self.lead and may_move and decoded(first, gone) in gone:
            shape = shape._replace(blanks=shape.blanks | {first})
        keyed = [heap.get(holder, end) for end in self._sentinels_with_a_key()]
        return StudentChain(heap, holder, shape, known, self.target.language, keyed)

    def _sentinels_with_a_key(self) -> list[str]:
        """The ends in which a search stores what it seeks, so that it always finds that."""
        assert self.shape is not None
        binding = self.shape.binding
        if not binding.has_sentinel or self.lead != 1 or binding.head_is_last:
            return []
        writers = (m for m in self.items.methods if binding.item in m.writes)
        searches = [m for m in writers if effects.FIND in promised(m.name, LIST)]
        return [end for end in binding.ends if any(end in each.uses for each in searches)]

    def is_a_node(self, outcome: Outcome) -> bool:
        """Whether the instance may be one of its own nodes."""
        own = outcome.classes.get(outcome.subject) if isinstance(outcome.subject, Ref) else None
        return self.shape is None or self.shape.node == own

    def own(self, role: str) -> At:
        """Its "head", or its "self", which is any holder that it has been lent."""
        if role == "self":
            head = self.shape and self.shape.binding.head
            lent = (name for name, value in self.make.fields if isinstance(value, Request))
            return At(0, tuple(name for name in lent if name != head))
        assert self.shape is not None
        return At(0, (*self.shape.binding.path, self.shape.binding.head))

    def node_at(self, index: int) -> At:
        assert self.shape is not None
        binding = self.shape.binding
        return At(0, (*binding.path, binding.head, *[binding.next] * (self.lead + index)))


def really_made(actions: Sequence[Action], calls: list[T]) -> list[T]:
    """Of the calls that take all the items, only the last is made."""
    return calls[max(sum(action.reading.takes_all for action in actions) - 1, 0) :]


def with_keys(request: Request, values: Sequence[object]) -> Request:
    """The values that its arguments leave over are typed, and it gets any Scanner that it takes."""
    given, parameters = len(request.arguments), request.method.parameters
    scanners = [None for parameter in parameters[given:] if parameter.required]
    lines = (each for v in values[given:] for each in (v if isinstance(v, list) else [v]))
    typed = "".join(f"{line}\n" for line in lines)
    return request._replace(arguments=(*request.arguments, *scanners), typed=typed)


def apply(action: Action, model: list[Value]) -> object:
    """Do it to the model, and give the right answer."""
    effect = action.reading.effect
    if (effect.needs_items and not model) or -1 in action.values[:1]:
        return None
    return effect.model(model, *action.values)
