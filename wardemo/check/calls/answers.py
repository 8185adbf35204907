"""Whether a call's answer is right, allowing for the many ways in which people give one."""

from __future__ import annotations

import re
from itertools import cycle, islice
from typing import TYPE_CHECKING

from wardemo.check.calls.items import ABSENT, CHAR_OFFSET, decoded, is_item
from wardemo.check.calls.links import reachable
from wardemo.check.calls.readings import UNKNOWN, Reading
from wardemo.check.calls.roles import is_item_name
from wardemo.check.calls.wording import MOST_SHOWN, StudentChain, show_items
from wardemo.check.target import CELLS, MOST_CELLS, MOST_OBJECTS
from wardemo.specs import effects
from wardemo.specs.exercises import is_an_exercise
from wardemo.specs.invariants import Flaw
from wardemo.specs.names import adds, bare, may_take, only_moves, promised, removes, spelling, words
from wardemo.specs.queue import QUEUE
from wardemo.specs.stack import STACK
from wardemo.trace import Ref, Value

if TYPE_CHECKING:
    from wardemo.check.calls.trial import Trial


ADDRESS = re.compile("(@|0x)[0-9a-fA-F]{4,}")


def mentioned(trial: Trial, value: Value, depth: int = 2) -> list[Value]:
    """The items in a value: itself, its node, a position that wraps that, a collection or text."""
    heap, shape = trial.outcome.heap, trial.subject.shape
    if is_item(item := decoded(value, trial.known), trial.known):
        return [item]
    if type(value) is int and trial.subject.item_types == ["char"]:  # it gives the code
        return [value - CHAR_OFFSET] * (value - CHAR_OFFSET in trial.known)
    if isinstance(value, str):
        return [number for number in _numbers(value) if number in trial.known]
    if not isinstance(value, Ref) or not depth:
        return []
    if copy := trial.copy:
        return copy.items
    if CELLS in heap.fields[value] and not (shape and shape.node == trial.outcome.classes[value]):
        return [
            item for cell in _cells(trial, value) for item in mentioned(trial, cell, depth - 1)[:1]
        ]
    field = shape.binding.item if shape else ""
    paths = reachable(heap, value)
    nodes = [ref for ref in paths if len(paths[ref]) < 2 and field in heap.fields[ref]]
    item = decoded(heap.get(nodes[0], field) if nodes else value, trial.known, heap)
    return [item] if is_item(item, trial.known) else []


def _cells(trial: Trial, collection: Ref) -> list[Value]:
    return [cell for name, cell in trial.outcome.heap.fields[collection].items() if name != CELLS]


def told(trial: Trial) -> list[Value]:
    """With no item returned, the answer may have been printed. A printer may return a node too."""
    value, printed = trial.outcome.value, trial.outcome.printed
    if trial.reading.effect is effects.SHOW and is_one_object(trial):
        return mentioned(trial, printed) or mentioned(trial, value)
    return mentioned(trial, value) or mentioned(trial, printed)


def manner(trial: Trial) -> str:
    """What a search said, less the items that it spoke of."""
    outcome, value = trial.outcome, trial.outcome.value
    parts = outcome.heap.fields[value].values() if isinstance(value, Ref) else [value]
    said = repr([bool(part) if isinstance(part, Ref) else part for part in parts])
    items = re.compile(rf"\b({'|'.join(map(str, (*trial.known, ABSENT)))})\b|{ADDRESS.pattern}")
    # A bare number may be an index, whatever the items are.
    said = said if type(value) is int else items.sub("", said)
    return f"{outcome.ending} {items.sub('', outcome.printed)} {said}"


def is_a_collection(trial: Trial) -> bool:
    value = trial.outcome.value
    return isinstance(value, Ref) and CELLS in trial.outcome.heap.fields[value]


def is_one_object(trial: Trial) -> bool:
    return isinstance(trial.outcome.value, Ref) and not is_a_collection(trial)


def prints_only_addresses(trial: Trial) -> bool:
    """So does an object with no text of its own."""
    shown = trial.outcome.value if isinstance(trial.outcome.value, str) else trial.outcome.printed
    return bool(ADDRESS.search(shown)) and not told(trial)


def gives_no_text(trial: Trial) -> bool:
    is_for_text = trial.reading.name in ("__str__", "__repr__")
    return is_for_text and not isinstance(trial.outcome.value, str)


def places(trial: Trial) -> tuple[int, ...]:
    """What a search may say of an item: its index from 0, from 1 or from the back, or just yes."""
    index = trial.items.index(trial.action.values[0])
    return index, index + 1, len(trial.items) - index, 1


def is_positive(value: object) -> bool:
    return type(value) is int and value > 0


def wrong(trial: Trial, right: object) -> str | None:
    """What is wrong with the answer, as the rest of a sentence about the call."""
    reading, effect, value = trial.reading, trial.reading.effect, trial.outcome.value
    given = mentioned(trial, value)
    said = told(trial)
    if gives_no_text(trial):
        return f"returns {_shown(trial, value, given)}, but Python needs it to return text"
    if reading.name == "__len__" and value is None:
        return "returns None, but Python needs it to return a number"
    # getHead may well give the sentinel.
    is_sentinel = bool(trial.chain and trial.chain.is_sentinel(value))
    if effect.needs_items and not trial.items:
        is_stale = given and (effect.changes or not is_sentinel)
        return f"returns {given[0]}, which was removed earlier" if is_stale else None
    if effect in (effects.ITEMS, effects.SHOW) and gives_a_sentinel(trial):
        return f"gives the {trial.subject.target.language.null} of a sentinel among its items"
    if given and _is_cast_from_a_node(trial):
        return f"returns node {given[0]} itself, and not its item"
    if effect in effects.REMOVALS:
        # A message may speak of other items, and a node may be the new head.
        returns = reading.method.returns
        may_be_a_node = not returns or trial.subject.items.is_node_type(returns)
        may_be_a_node = may_be_a_node and not _is_a_way_out(reading)
        other = given and not isinstance(value, (str | Ref) if may_be_a_node else str)
        if trial.subject.strict:
            fine = value == right or (value is None and effect is effects.REMOVE_NODE)
        else:
            has_said_it = mentioned(trial, trial.outcome.printed) == [right]
            is_the_head = ("head" in reading.roles or has_said_it) and isinstance(value, Ref)
            fine = right in given or is_the_head or not (reading.returns or other)
    elif effect in (effects.FIRST, effects.LAST, effects.GET):
        fine = (right in said or is_sentinel) if reading.promised else said == [right]
    elif is_an_exercise(effect):
        is_asked = value is right if type(right) is bool else right in said
        fine = effect.changes or is_asked
    elif effect is effects.REMOVE and reading.returns and value is False and not trial.is_futile:
        return f"returns {_shown(trial, value)}, though it removed {trial.action.values[0]}"
    elif effect is effects.REMOVE and _gives_another_item(trial):
        return f"returns {value}, though it removed {trial.action.values[0]}"
    elif effect in effects.ADDS and reading.method.returns == "boolean" and value is False:
        return f"returns {_shown(trial, value)}, though it added {trial.action.values[-1]}"
    elif effect is effects.FIND:
        return _search(trial, right, given)
    elif effect is effects.SIZE:
        text = value if isinstance(value, str) else trial.outcome.printed
        spoken = isinstance(value, str | None) and (right in _numbers(text) or not right)
        fine = spoken or (value is not True and value in (right, right or -1))
        # It may count from whatever node it is given.
        fine = fine or ("head" in reading.roles and value == len(trial.items) + trial.subject.lead)
    elif effect is effects.IS_EMPTY:
        spoken = isinstance(value, str) or (value is None and bool(trial.outcome.printed))
        fine = spoken or bool(value) == right
    elif effect in (effects.ITEMS, effects.ITEMS_BACKWARDS):
        if effect is effects.ITEMS and should_go_backwards(trial) and given == right != given[::-1]:
            return f"gives {show_items(given)}, which is not backwards"
        fine = given == right or _goes_round(trial, given)
    elif effect is effects.SHOW and (
        set(said) != set(trial.items) or (reading.once and len(said) != len(trial.items))
    ):
        if prints_only_addresses(trial):
            return "shows the address of a node, and not its item"
        return f"shows {show_items(said)} when it holds {show_items(trial.items)}"
    elif (
        effect is effects.SHOW and should_go_backwards(trial) and said == trial.items != said[::-1]
    ):
        return f"shows {show_items(said)}, which is not backwards"
    else:
        fine = True
    if fine:
        return None
    may_print_it = value is None and not effect.changes and type(right) is not bool
    if may_print_it and (printed := " ".join(trial.outcome.printed.split())):
        return f'prints "{printed[:80]}", but the answer is {_shown(trial, right)}'
    if may_print_it and _only_prints(trial):
        return f"prints nothing, but the answer is {_shown(trial, right)}"
    return f"returns {_shown(trial, value, given)}, but should return {_shown(trial, right)}"


def _gives_another_item(trial: Trial) -> bool:
    value = trial.outcome.value
    return (
        type(value) is int
        and value in trial.expected
        and not (trial.is_futile or trial.has_repeats)
    )


def _is_a_way_out(reading: Reading) -> bool:
    """The pop or the dequeue of a class that calls itself a stack or a queue."""
    owner = spelling(reading.method.owner)
    is_named = any(s.operations[1].effect in promised(reading.name, s) for s in (STACK, QUEUE))
    return is_named and (STACK.name in owner or QUEUE.name in owner)


def gives_a_sentinel(trial: Trial) -> bool:
    value, chain = trial.outcome.value, trial.chain
    if not (chain and trial.items and isinstance(value, Ref) and is_a_collection(trial)):
        return False
    cells = _cells(trial, value)
    blanks = len(cells) - len(trial.items)
    return cells.count(None) == blanks and 0 < blanks <= len(chain.walk) - len(chain.nodes)


def _only_prints(trial: Trial) -> bool:
    terms = trial.subject.terms_of(trial.reading.method)
    return any(t.printed for t in terms) and not any(t.sides("return") for t in terms)


def _is_cast_from_a_node(trial: Trial) -> bool:
    """Java lets `(T) head` pass, and it is the caller that then crashes."""
    value, returns, shape = trial.outcome.value, trial.reading.method.returns, trial.subject.shape
    is_a_node = shape and isinstance(value, Ref) and trial.outcome.classes[value] == shape.node
    return bool(is_a_node) and len(returns) == 1 and not trial.subject.items.is_theirs(returns)


def _goes_round(trial: Trial, given: list[Value]) -> bool:
    """A ring's iterator may be meant to go on, as turns round a table do."""
    is_a_ring = trial.chain is not None and trial.chain.binding.circular
    round_and_round = list(islice(cycle(trial.items), MOST_CELLS))
    return is_a_ring and trial.reading.name == "iterator" and given == round_and_round


def drops_items(trial: Trial, chain: StudentChain) -> bool:
    """Whether a call that the model cannot follow loses items that it is named to keep."""
    reading, value = trial.reading, trial.outcome.value
    lost = set(trial.items) - set(chain.items)
    counted = chain.binding.size and chain.heap.get(chain.holder, chain.binding.size)
    if len(lost) > 1 and counted == len(trial.items) - 1 and not reading.roles:
        return True  # by its own count, one was to go
    only_lists = words(reading.name)[:1] == ["list"] and not removes(reading.name)
    if lost and only_lists and told(trial) == trial.items:
        return True
    # One that returns a node may leave it to its caller to mend the head, if that is all there is.
    keeps_more = only_moves(reading.name) and (chain.binding.size or chain.binding.tail)
    if isinstance(value, Ref) and not (reading.into or keeps_more):
        return False
    if reading.effect in effects.ADDS or ("item" in reading.roles and adds(reading.name)):
        return bool(lost)
    if kept := _on_its_other_side(trial, chain):
        return not lost.isdisjoint(kept)
    if given := set(reading.roles) - {"self", "head"}:
        return bool(lost) and given in ({"index"}, {"member"}) and only_moves(reading.name)
    relinks = only_moves(reading.name) and chain.binding.next in reading.method.writes
    # getWinner asks, but it is written to remove.
    uses = trial.subject.items.all_uses(reading.method)
    if may_take(reading.name) == 1 and any(map(removes, uses)):
        return False
    return len(lost) > (0 if relinks else may_take(reading.name))


def _on_its_other_side(trial: Trial, chain: StudentChain) -> list[Value]:
    """What a removal after, or before, some item or node must leave alone."""
    side = re.fullmatch("(?:remove|delete)(aft|bef)(?:er|ore)?", bare(spelling(trial.reading.name)))
    given = [(r, p) for r, p in trial.reading.parameters if r not in ("self", "head")]
    is_sure = len(given) == 1 and (given[0][0] == "node" or given[0][1].use == "item")
    is_open = chain.walk and chain.heap.get(chain.walk[-1], chain.binding.next) != chain.walk[0]
    place = trial.action.values[0] if side and is_sure and is_open else None
    if not (side and isinstance(place, int)) or chain.binding.circular:
        return []
    # With nothing on that side, it may take the item itself.
    return trial.items[:place] if side[1] == "aft" else trial.items[place + 1 :]


def stranger(trial: Trial, chain: StudentChain) -> Flaw | None:
    """A call that the model cannot follow adds one node: with null, or not with its new item."""
    heap, field, roles = chain.heap, chain.binding.item, trial.reading.roles
    new = [n for n, item in zip(chain.nodes, chain.items, strict=True) if item not in trial.items]
    may_add = trial.reading.effect is UNKNOWN and (roles or adds(trial.reading.name))
    if not may_add or len(new) != 1 or len(chain.nodes) <= len(trial.items):
        return None
    held, given = heap.get(new[0], field), trial.action.values[-1:]
    # Of several numbers, none need be an item.
    named = [p for role, p in trial.reading.parameters if role == "item"]
    is_given = len(named) == 1 and ("member" not in roles or is_item_name(named[0]))
    is_given = is_given and not trial.reading.typed
    if held is None or (is_given and type(held) is int and held not in given):
        message = f"there is a new node that holds {_shown(trial, held)}"
        return Flaw(message + f", and none with {given[0]}" if is_given else message, new[0], field)
    return None


def should_go_backwards(trial: Trial) -> bool:
    """Its name says so, and its chain starts at the front. A stack may be read from either end."""
    is_named = re.search("rev(erse|$)|backward", spelling(trial.reading.name))
    is_named = None if "stack" in spelling(trial.reading.method.owner) else is_named
    binding = trial.chain and trial.chain.binding
    return bool(
        is_named
        and binding
        and re.search("(?i)head|first|start", binding.head)
        and "next" in binding.next
    )


def _search(trial: Trial, index: object, given: list[Value]) -> str | None:
    value, sought = trial.outcome.value, trial.action.values[0]
    shown = _shown(trial, value, given)
    if not isinstance(index, int):
        # A pair may hold the node at which it stopped.
        is_one_item = given and not is_a_collection(trial) and not isinstance(value, str)
        is_other = is_one_item and sought not in given
        # Where that is also some item's place, it is this answer that is wrong.
        last = len(trial.items) - 1 + (trial.reading.numbering > 0)
        is_a_place = is_positive(value) and value == last and trial.reading.absent is not None
        found = value is True or is_other or (is_a_place and len(trial.items) > 1)
        return f"returns {shown}, though {sought} is not there" if found else None
    right = places(trial)[trial.reading.numbering]
    if value is True or (is_positive(value) and value == right > 1):
        return None  # if it says the same of what is not there, that answer is the wrong one
    if trial.chain and value in trial.chain.nodes and given == [sought]:
        return None  # so too if it gives some node for what is not there
    if isinstance(value, Ref) and trial.outcome.heap.get(value, CELLS) and not given:
        return None  # its answer is somewhere in those objects
    if value is False or manner(trial) == trial.reading.absent:
        if type(value) is int and value >= 0:
            return f"returns {value}, which is also its answer for an item that is not there"
        if isinstance(value, str | Ref) or (trial.outcome.printed and value is None):
            verb = "prints" if value is None else "returns"
            return f"{verb} the same for {sought}, which it holds, as for an item that is not there"
        return f"does not find {sought}, though it holds {show_items(trial.items)}"
    # A large number is no place: it may be the node's id.
    if sought in given or type(value) is not int or value == right or value > MOST_OBJECTS:
        return None
    return (
        f"returns {shown}, but {sought} is at {'index' if right == index else 'position'} {right}"
    )


def _numbers(text: str) -> list[int]:
    """Items have three digits, and may be printed with nothing between them."""
    plain = re.sub(rf"{ADDRESS.pattern}|\.0+\b", " ", text)
    runs = re.findall("[0-9]+", plain)
    parts = (re.findall("...", run) if re.fullmatch("(1..)+", run) else [run[:9]] for run in runs)
    return [int(part) for each in parts for part in each]


def _shown(trial: Trial, value: object, given: list[Value] | None = None) -> str:
    if value is None or isinstance(value, bool):
        return trial.subject.target.language.literal(value)
    if isinstance(value, str) and not is_item(decoded(value, trial.known), trial.known):
        return f'"{value[:80]}"'
    if not isinstance(value, Ref):
        return str(value)[:80]
    cells = trial.outcome.heap.get(value, CELLS)
    if cells == MOST_CELLS:
        return "items without end"
    if cells is not None and None in (held := _cells(trial, value)):
        shown = (_shown(trial, cell, mentioned(trial, cell)) for cell in held[:MOST_SHOWN])
        return f"[{', '.join(shown)}]"
    if cells is not None or trial.copy:
        return str(given)
    return f"node {given[0]}" if given else f"a {trial.outcome.classes[value]}"
