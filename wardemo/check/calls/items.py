"""Items are numbers to the checker, and whatever the class wants to the class."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from wardemo.check.target import Argument, Class, Method, Parameter, Request, source_of
from wardemo.trace import Heap, Ref, Value

# The search's items count up from here, so that none is mistaken for an index or a size.
FIRST_ITEM = 100
ABSENT = 99
# As a Java char, item 1 is "A".
CHAR_OFFSET = ord("A") - 1
NUMBER_TYPES = ("int", "Integer", "long", "Long", "short", "Short", "byte")
LINK_NAME = re.compile(
    "_*(next|nxt|prox|sig(uiente|$)|suiv|pre(v|d|c$|ced)|succ|link|head|tail|top|first|front).*",
    re.IGNORECASE,
)
COLLECTION_TYPE = re.compile(r".*\[\]|(Array|Linked)?List|Collection|Iterable")
_MOST_COLUMNS = 20
_SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
_RANKS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")


class Items(NamedTuple):
    """One way to pass items. `card` is for a parameter whose type says nothing."""

    classes: Sequence[Class] = ()
    as_text: bool = False
    card: Class | None = None
    node: Class | None = None
    # Whether a card's rank is "Two" rather than "2".
    spelt_out: bool = False

    @property
    def methods(self) -> list[Method]:
        """Those of all the author's classes."""
        return [method for kind in self.classes for method in kind.methods]

    def named(self, name: str) -> Class | None:
        found = (c for c in self.classes if name and name in (c.name, c.name.split(".")[-1]))
        return next((kind for kind in found if kind.constructors and not kind.is_abstract), None)

    def is_theirs(self, name: str) -> bool:
        """One of the author's classes or interfaces."""
        return bool(name) and any(name in (c.name, c.name.split(".")[-1]) for c in self.classes)

    def is_node_type(self, name: str) -> bool:
        return self.node is not None and name.split(".")[-1] in node_types(self.node)

    def has_a_twin_in_the_node(self, method: Method) -> bool:
        """Then a call by its name may be of that one."""
        theirs = self.node.methods if self.node else ()
        return any(each.name == method.name and each.owner != method.owner for each in theirs)

    def getters(self, field: str | None) -> list[str]:
        return [method.name for method in self.methods if method.is_a_getter_of(field)]

    def is_read(self, field: str | None) -> bool:
        return any(field in method.reads for method in self.methods)

    def all_uses(self, method: Method) -> list[str]:
        """What it mentions, and what the methods that it calls do."""
        methods, names = self.methods, list(method.uses)
        for name in names:
            names += {use for m in methods if m.name == name for use in m.uses} - set(names)
        return names

    def with_callees(self, method: Method) -> list[Method]:
        names = self.all_uses(method)
        return [method, *(m for m in self.methods if m.name in names)]

    def is_read_by(self, method: Method, field: str | None) -> bool:
        return any(field in each.reads for each in self.with_callees(method))

    def lines_of(self, method: Method) -> dict[int, str]:
        """From its heading to that of whatever comes next in its file."""
        members: list[Class | Method] = [*self.classes]
        members += (m for kind in self.classes for m in (*kind.constructors, *kind.methods))
        later = (m.line for m in members if m.file == method.file and m.line > method.line)
        lines = list(enumerate(source_of(method.file).split("\n"), 1))
        return dict(lines[method.line - 1 : min(later, default=len(lines) + 1) - 1])

    def item(self, item: Value, type_name: str = "") -> Argument:
        assert isinstance(item, int | str)
        if card := self._record_for(type_name):
            make = max(card.constructors, key=self._usefulness)
            number = item if isinstance(item, int) else sum(item.encode())
            unset = () if make.parameters else _set_by_setters(card)
            fields = tuple((name, number) for name in unset)
            return Request(make, tuple(self._parts(make, number)), label=item, fields=fields)
        return (
            str(item) if type_name == "String" or (self.as_text and is_general(type_name)) else item
        )

    def _record_for(self, type_name: str) -> Class | None:
        if is_general(type_name):
            return self.named(type_name) or self.card
        heirs = (self.named(each.name) for each in self.classes if type_name in each.bases)
        return next(filter(None, (self.named(type_name), *heirs)), None)

    @property
    def fit_in_a_node(self) -> bool:
        is_passed = any(make.parameters for make in self._node_makers())
        return is_passed or bool(self._node_makers() and self._settable_fields())

    def _node_makers(self) -> Sequence[Method]:
        """An abstract node is made as one of its heirs."""
        kind = self.node
        if kind and kind.is_abstract:
            kind = self._record_for(kind.name.split(".")[-1])
        return kind.constructors if kind else ()

    @property
    def are_in_parts(self) -> bool:
        return len(self._plain_fields()) > 1

    @property
    def links(self) -> list[str]:
        return [field.name for field in self._node_fields() if self._is_link(field)]

    def _plain_fields(self) -> list[Parameter]:
        return [field for field in self._node_fields() if not self._is_link(field)]

    def _settable_fields(self) -> list[Parameter]:
        """Its one field that is no link, or else all its numbers and strings."""
        plain = self._plain_fields()
        return [each for each in plain if not plain[1:] or each.type in ("String", *NUMBER_TYPES)]

    def _node_fields(self) -> Sequence[Parameter]:
        if self.node is None:
            return []
        written = sorted({name for make in self.node.constructors for name in make.writes})
        # One that was lent has no source to read.
        lent = [p for make in self.node.constructors if not make.line for p in make.parameters]
        return self.node.fields or list(map(Parameter, written)) or lent

    def _is_link(self, parameter: Parameter) -> bool:
        if parameter.type:
            return self.is_node_type(parameter.type)
        return bool(LINK_NAME.fullmatch(parameter.name))

    def in_new_node(self, item: Value) -> Request:
        """If no constructor takes the item, it is put into the node's other fields."""

        # Each part of a record gets the item, since a search may look at any of them.
        def fitness(make: Method) -> tuple[bool, int, int]:
            parts = [p for p in make.parameters if not self._is_link(p)]
            is_plain = bool(parts) and not any(map(is_node_class, self._classes_of(parts)))
            return not is_plain, -len(parts), len(make.parameters)

        make = min(self._node_makers(), key=fitness)
        given = (None if self._is_link(p) else self.item(item, p.type) for p in make.parameters)
        unset = self._settable_fields() if all(map(self._is_link, make.parameters)) else []
        fields = tuple((field.name, self.item(item, field.type)) for field in unset)
        return Request(make, tuple(given), fields=fields)

    def in_a_chain(self, items: Sequence[Value], link: str, back: str = "") -> Request:
        node = self.in_new_node(items[0])
        rest = [(link, self.in_a_chain(items[1:], link, back))] if items[1:] else []
        return node._replace(fields=(*node.fields, *rest), back=back)

    def left_null(self, type_name: str) -> set[str]:
        """The parts of such an item that are records themselves, and are not made."""
        card = self._record_for(type_name)
        return {field.name for field in (card.fields if card else ()) if self.is_theirs(field.type)}

    def is_of_a_record(self, file: str, line: int, types: Sequence[str]) -> bool:
        """Whether this line is in the class of a made-up item, which may want other parts."""
        above = [kind for kind in self.classes if kind.file == file]
        members = [(m.line, kind) for kind in above for m in (*kind.constructors, *kind.methods)]
        starts = [(start, kind) for start, kind in members if start <= line]
        home = max(starts, key=lambda each: each[0])[1] if starts else None
        return home is not None and home in map(self._record_for, types)

    def _classes_of(self, parameters: Sequence[Parameter]) -> list[Class]:
        return [kind for each in parameters if (kind := self.named(each.type))]

    def _usefulness(self, make: Method) -> tuple[bool, int]:
        return not any(self.is_theirs(p.type) for p in make.parameters), len(make.parameters)

    def _inner_record(self, make: Method, type_name: str, number: int) -> Argument:
        """It is left null, unless the constructor asks it something."""
        inner = self.named(type_name)
        if inner is None or not any(each.name in make.uses for each in inner.methods):
            return None
        its_make = max(inner.constructors, key=self._usefulness)
        return Request(its_make, tuple(self._parts(its_make, number, inner=True)))

    def _parts(self, make: Method, number: int, *, inner: bool = False) -> Iterator[Argument]:
        """Cards differ for 36 numbers in a row. Any other record has its number in each part."""
        is_card = re.search("(?i)card|suit", f"{make.owner} {make.parameters}")
        rank, suit = number % 9, number // 9 % 4
        for place, parameter in enumerate(make.parameters):
            is_suit = "suit" in (parameter.name + parameter.type).lower()
            if self.is_theirs(parameter.type):
                yield None if inner else self._inner_record(make, parameter.type, number)
            elif parameter.type in ("Object[]", "String[]"):
                yield [number] * _MOST_COLUMNS  # a row, from which it takes its parts
            elif COLLECTION_TYPE.fullmatch(parameter.type):
                yield []
            elif parameter.type.lower() == "boolean":
                yield False
            elif not is_card:
                yield number
            elif parameter.type == "String" or (not parameter.type and self.as_text):
                yield _SUITS[suit] if is_suit else _RANKS[rank] if self.spelt_out else str(rank + 2)
            elif parameter.required or place < 2:
                yield (_SUITS[suit] if not parameter.type else suit) if is_suit else rank + 2


def _set_by_setters(record: Class) -> list[str]:
    plain = {field.name for field in record.fields if field.type in ("String", *NUMBER_TYPES)}
    setters = (method for method in record.methods if method.name.startswith("set"))
    return sorted({name for method in setters for name in method.writes & plain})


def is_general(type_name: str) -> bool:
    """No type, or one that any item could have."""
    return len(type_name) <= 1 or type_name in ("Object", "Comparable", "Item", "AnyType", "Type")


def node_types(kind: Class) -> set[str]:
    """Its own name, and that of any interface that is named as a node or that its links have."""
    links = {field.type for field in kind.fields if LINK_NAME.fullmatch(field.name)}
    bases = (base for base in kind.bases if base in links or base == "Node")
    return {kind.name.split(".")[-1], *bases}


def is_node_class(kind: Class) -> bool:
    own = kind.name.split(".")[-1]
    linked = any(field.type.split(".")[-1] in node_types(kind) for field in kind.fields)
    written = " ".join(name for make in kind.constructors for name in make.writes)
    linked = linked or bool(
        re.search(r"next|(nxt|prev(ious)?|prox(imo)?|\bsig(uiente)?|suiv(ant)?)\b", written)
    )
    return bool(kind.constructors) and (linked or bool(re.search("nod[eo]$|^link$", own, re.I)))


def ways_to_pass(classes: Sequence[Class], records: Sequence[Class] = ()) -> list[Items]:
    """The likeliest first. `records` are other classes that an item might be."""
    ways = [Items(classes), Items(classes, as_text=True)]
    for card in [c for c in classes if c.constructors and re.search("(?i)card$", c.name)][:1]:
        ways += [way._replace(card=card) for way in ways]
        ways.append(Items(classes, as_text=True, card=card, spelt_out=True))
    return ways + [Items(classes, card=record) for record in records[:2]]


def decoded(value: Value, known: Collection[Value], heap: Heap | None = None) -> Value:
    """The item that a value stands for: its digits, a Java char, or an entry that wraps it."""
    if isinstance(value, Ref) and heap is not None:
        inside = (decoded(each, known) for each in heap.fields[value].values())
        return next((each for each in inside if is_item(each, known)), value)
    if isinstance(value, str) and value not in known:
        number = int(value) if re.fullmatch("[0-9]{1,9}", value) else None
        number = ord(value) - CHAR_OFFSET if number is None and len(value) == 1 else number
        return number if number in known else value
    return int(value) if isinstance(value, float) and value in known else value


def is_item(value: Value, known: Collection[Value]) -> bool:
    return type(value) is not bool and value in known
