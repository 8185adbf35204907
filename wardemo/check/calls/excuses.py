"""The habits, and the mistakes of ours, that look like a fault in a single call."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from wardemo.check.calls.items import FIRST_ITEM, decoded, is_general
from wardemo.check.calls.link_names import CURSOR, TAIL
from wardemo.check.calls.links import reachable
from wardemo.check.calls.readings import UNKNOWN, Reading
from wardemo.check.calls.roles import is_index_name, is_item_name, takes_an_index
from wardemo.check.calls.wording import StudentChain
from wardemo.check.target import CELLS
from wardemo.specs import effects
from wardemo.specs.effects import ADDS
from wardemo.specs.exercises import is_an_exercise
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import adds, promised, spelling, words
from wardemo.trace import Value

if TYPE_CHECKING:
    from wardemo.check.calls.trial import Trial

LIMIT_NAME = re.compile("cap|max|limit", re.IGNORECASE)
_SEEKS = re.compile("(?!.*((?<!wi)th|index|pos|at$|mid|from))(remove|delete|search|find).*")
_JOINS = re.compile("merge|concat|append|extend|join|interleave|addall|equals$")
_SAYS_FULL = re.compile(r"(?i:\bfull\b|overflow)|Full")
# A loop with one of these in it may be meant to run until it is stopped.
_WAITS = {"sleep", "Thread.sleep", "Thread", "System.currentTimeMillis"}
# Errors that no choice of arguments could explain.
_SLIPS = re.compile("NameError|UnboundLocalError|TypeError.*not callable|TypeError.*positional")
# The code wants items of another type than the ones that it was given.
_WANTS_OTHER_ITEMS = re.compile(
    r"ClassCast|NumberFormat|IllegalFormat|ArrayStore|ValueError.*(literal|convert|format)"
    r"|(TypeError|AttributeError).*\b(int|str)\b"
)


def may_be_our_crash(trial: Trial) -> bool:
    """Whether other arguments, or a keyboard, might have done."""
    outcome, reading, shape = trial.outcome, trial.reading, trial.subject.shape
    # Of several optional arguments, it may want one.
    if (
        outcome.error.startswith("UnboundLocal")
        and not reading.roles
        and reading.method.parameters[1:]
    ):
        return True
    if outcome.ending == "input" or _SLIPS.match(outcome.error):
        return outcome.ending == "input" or _calls_a_guess(trial)
    # With none of the author's lines, it is the JVM that turned the arguments down.
    if outcome.error.startswith("IllegalArgument") and not outcome.line:
        return True
    if outcome.ending == "endless" and _WAITS & {*trial.subject.items.all_uses(reading.method)}:
        return True
    if outcome.ending == "null" and trial.chain and _copies_the_next_node(trial, trial.chain):
        return True
    if outcome.ending == "null" and trial.end and _is_for_inner_nodes(reading):
        return True
    if outcome.ending == "null" and trial.items and _looks_into_a_missing_part(trial):
        return True
    is_in_an_item = trial.subject.items.is_of_a_record(
        outcome.file, outcome.line, trial.subject.item_types
    )
    if is_in_an_item and outcome.ending == "crashed":
        return True
    on_link = shape and f"attribute '{shape.binding.next}'" in outcome.error
    # A number of ours may have been given where a node is wanted, unless its name says otherwise.
    plain = (p for role, p in reading.parameters if role in ("member", "item", "index"))
    on_link = on_link and all(reading.promised and is_index_name(each) for each in plain)
    ends = (outcome.own_fields.get(end) for end in (shape.binding.ends if shape else ()))
    on_link = on_link or any(
        end == 0 and f"'{type(end).__name__}' object" in outcome.error for end in ends
    )
    # Where the items are strings, it is not they that are the wrong kind of number.
    on_index = trial.subject.items.as_text and reading.promised
    on_index = on_index and "'int' object is not iter" in outcome.error
    # No kind of item can be added to None.
    on_none = "'NoneType' and" in outcome.error and reading.promised and not reading.is_guess
    # It was given no item, so a node that meets a number is its own doing.
    node = trial.subject.items.node
    on_node = (
        node
        and reading.promised
        and reading.roles == ("index",)
        and f"'{node.name}' and" in outcome.error
    )
    # Java has checked the type of such an item.
    on_format = "IllegalFormat" in outcome.error and not any(
        map(is_general, trial.subject.item_types)
    )
    is_theirs = on_format or on_node or on_link or on_index or on_none or trial.subject.strict
    if _WANTS_OTHER_ITEMS.match(outcome.error) and not is_theirs:
        return True
    if reading.roles == ("structure",) and _JOINS.match(spelling(reading.name)):
        return outcome.ending != "null"
    if reading.is_guess:
        return not (_is_a_fair_call(trial) and outcome.ending in ("null", "endless"))
    if reading.effect not in (UNKNOWN, effects.READ):
        return False
    # One that is named for a position, and takes none, has it written in.
    has_a_place = trial.items and spelling(reading.name).endswith(("pos", "position"))
    # A shuffle may count on a full deck, and is given one in a check of its own.
    if has_a_place or goes_on_from_a_cursor(trial) or "shuffl" in spelling(reading.name):
        return True
    # Of a method with no known meaning, only a plain slip or a followed null counts.
    return outcome.ending == "crashed" and not outcome.error.startswith(("AttributeE", "TypeE"))


def _is_for_inner_nodes(reading: Reading) -> bool:
    return "between" in words(reading.name) and "node" in reading.roles


def _calls_a_guess(trial: Trial) -> bool:
    """Its constructor wanted a function or a class, and was given an item."""
    guesses = {
        name for name, v in trial.outcome.own_fields.items() if v in (FIRST_ITEM, str(FIRST_ITEM))
    }
    uses = trial.subject.items.all_uses(trial.reading.method)
    return "not callable" in trial.outcome.error and not guesses.isdisjoint(uses)


def _looks_into_a_missing_part(trial: Trial) -> bool:
    items = trial.subject.items
    missing = {part for kind in trial.subject.item_types for part in items.left_null(kind)}
    return bool(missing & set(items.all_uses(trial.reading.method)) - set(items.links))


def _is_a_fair_call(trial: Trial) -> bool:
    """Whatever a method of no known meaning does, its arguments say that it may be given these."""
    given = [(role, p) for role, p in trial.reading.parameters if role not in ("self", "head")]
    if [role for role, _ in given] == ["index"]:
        # It is in range however it is counted, but it may be at an end.
        is_for_the_middle = {"mid", "middle", "between"} & set(words(trial.reading.name))
        return not (is_for_the_middle or goes_on_from_a_cursor(trial))
    types = set(trial.subject.item_types) - {""}
    for role, each in given:
        is_an_item = is_item_name(each) or each.use == "item"
        is_stored = role == "item" and each.type in types and len(given) == 2
        if role not in ("item", "member") or not (is_an_item or is_stored):
            return False
    members = [parameter for role, parameter in given if role == "member"]
    if not trial.items or not members:
        return True
    seeks = _SEEKS.fullmatch(spelling(trial.reading.name)) and len(given) == 1
    return len(members) == 1 and bool(seeks or members[0].use == "item")


def goes_on_from_a_cursor(trial: Trial) -> bool:
    """It counts on the cursor's having been placed, and may move it off the end."""
    uses, shape = trial.reading.method.uses, trial.subject.shape
    has_one = trial.subject.cursor in uses or any(map(CURSOR.search, uses))
    return bool(shape and shape.binding.head not in uses and has_one)


def counts_the_sentinel(trial: Trial) -> bool:
    """A size may, in a class whose indexes all take the sentinel for place 0."""
    subject, is_size = trial.subject, trial.reading.effect is effects.SIZE
    bases = {reading.base for reading in subject.readings if "index" in reading.roles}
    is_one_over = trial.kind == "answer" and trial.outcome.value == len(trial.items) + 1
    return is_size and is_one_over and subject.lead == 1 and bases == {1}


def is_declined(trial: Trial) -> bool:
    """A call may be turned down, as an add is when it is full, or a move that moves nothing."""
    outcome, chain, size = trial.outcome, trial.chain, len(trial.items)
    if trial.reading.effect in (effects.SWAP, effects.REVERSE) and outcome.ending == "refused":
        return trial.items == trial.expected
    is_untouched = chain is not None and chain.items == trial.items != trial.expected
    if is_untouched and (_names_another_way(trial) or (size and _is_at_no_cursor(trial))):
        return True
    if trial.reading.effect in (*effects.REMOVALS, effects.REMOVE):
        if chain and chain.items == trial.items and _copies_the_next_node(trial, chain):
            return True
        # One that is made with an item may keep one.
        is_idle = chain is not None and chain.items == trial.items and not chain.binding.size
        is_idle = is_idle and outcome.ending == "returned" and outcome.value is None
        return bool(trial.subject.start) and size == 1 and (outcome.ending == "refused" or is_idle)
    if trial.reading.effect not in ADDS or trial.subject.strict:
        return False
    limits = [value for name, value in trial.outcome.own_fields.items() if LIMIT_NAME.search(name)]
    is_at_a_limit = any(limit in range(3, size + 1) for limit in limits)
    if chain and is_at_a_limit and chain.items in (trial.expected[1:], trial.expected[:-1]):
        return True  # it makes room by letting its oldest go
    if chain and (chain.items != trial.items or chain.check_size() or chain.check_prev()):
        return False
    adder = trial.subject.adder
    has_a_start = trial.subject.start or (
        adder and adder.name.lower().startswith("creat") and adder.name != trial.reading.name
    )
    if not size and (trial.subject.setup or (has_a_start and outcome.printed)):
        return True  # it has to be set up again
    says_empty = "empty" in words(f"{outcome.printed} {outcome.error}")
    if not size and chain and says_empty and adder and adder.name != trial.reading.name:
        return True  # it leaves the first item to another adder
    said_so = outcome.ending == "refused" or outcome.value is False
    if size and said_so and _only_starts_it(trial):
        return True
    if trial.reading.effect is effects.INSERT and (chain or (not size and surely_lost(trial))):
        index = trial.action.values[0]
        # One that takes the last index otherwise may not keep quiet about an empty list.
        is_too_far = index == size and (size or not trial.reading.appends)
        may_spare_it = (said_so or outcome.printed) and not (size and _alone_has_the_front(trial))
        if is_too_far or (index == 0 and may_spare_it):
            return True
    says_full = bool(_SAYS_FULL.search(f"{outcome.printed} {outcome.value} {outcome.error}"))
    if size and size in limits and says_full:
        return True  # its own default may be small
    is_full = size in limits or says_full
    return size >= 3 and (is_full or (said_so and (size >= 5 or bool(limits))))


def _alone_has_the_front(trial: Trial) -> bool:
    """It takes an index, and no other method is named for adding there."""
    adder = trial.subject.adder
    known = {trial.reading.name, adder and adder.effect is effects.ADD_LAST and adder.name}
    others = (m for m in trial.subject.items.methods if m.name not in known)
    is_alone = all(effects.ADD_FIRST not in promised(m.name, LIST) for m in others)
    return takes_an_index(trial.reading.method) and is_alone and not trial.reading.base


def _is_at_no_cursor(trial: Trial) -> bool:
    """A bare `insert` or `remove` works at the cursor, and there is none."""
    subject, reading = trial.subject, trial.reading
    is_bare = subject.has_no_ends and reading.vague and not reading.is_placed
    is_unset = trial.outcome.own_fields.get(subject.cursor, "") is None
    is_read = subject.items.is_read_by(reading.method, subject.cursor)
    return is_bare and is_unset and is_read and trial.outcome.ending == "returned"


def _copies_the_next_node(trial: Trial, chain: StudentChain) -> bool:
    """A removal that does so cannot take the last node that it is given, or the only one."""
    is_last = trial.reading.effect is effects.REMOVE_NODE and trial.items[:-1] == trial.expected
    says_so = bool(trial.outcome.printed) and len(trial.items) == 1 and not trial.expected
    is_last = is_last or (says_so and trial.outcome.ending == "returned")
    return is_last and chain.binding.item in trial.reading.method.writes


def _names_another_way(trial: Trial) -> bool:
    """It leaves an end to another method, and says so."""
    said = f"{trial.outcome.printed} {trial.outcome.error}"
    others = {reading.name for reading in trial.subject.readings} - {trial.reading.name}
    advice = re.search(r"(?i)\b(use|using|call|choose)\b(.*)", said)
    ways = {*others, "method", "function", "operation"}
    is_advised = advice and not ways.isdisjoint(re.findall(r"\w+", advice[2]))
    return bool(is_advised or others.intersection(re.findall(r"(\w+)\(\)", trial.outcome.printed)))


def _only_starts_it(trial: Trial) -> bool:
    """`insertFirstNode` may be for an empty list alone, where other methods add the rest."""
    name = spelling(trial.reading.name)
    classes = trial.subject.items.classes
    others = (m for kind in classes for m in kind.methods if m.owner == trial.reading.method.owner)
    return name.endswith("firstnode") and sum(adds(method.name) for method in others) > 1


def worked_elsewhere(trial: Trial, chain: StudentChain) -> bool:
    """It added or took one item, though not where it usually does, and nothing says where."""
    reading, items = trial.reading, chain.items
    if reading.effect in ADDS[:2] and "sort" in spelling(reading.name) and items != trial.expected:
        # It may sort the items that other adders left out of order.
        has_moved = [item for item in items if item in trial.items] != trial.items
        if has_moved and items == sorted(trial.expected, key=str):
            return True
    if chain.binding.circular and reading.effect is effects.INSERT_BEFORE:
        # Before the head of a ring is also after its last node.
        return trial.action.values[0] == 0 and items == [*trial.items, trial.expected[0]]
    if reading.effect is effects.REMOVE and chain.binding.head_is_last:
        # A ring that is held by any node, and not by its tail, may turn when that one goes.
        turns = (trial.expected[n:] + trial.expected[:n] for n in range(1, len(items)))
        return not TAIL.search(chain.binding.head) and items in turns
    is_placed = "index" in reading.roles or reading.effect is effects.REMOVE
    is_free = trial.subject.has_no_ends or _has_been_turned(trial)
    may_be_anywhere = (is_free and reading.vague) or _is_beside_null(trial)
    if is_placed or not (may_be_anywhere or _orders_cards(trial) or _has_no_priority(trial)):
        return False
    kept = reading.effect not in ADDS or set(items) == set(trial.expected)
    return kept and items != trial.expected and len(items) == len(trial.expected)


def _has_been_turned(trial: Trial) -> bool:
    """A sorted list may add in the other order once it has been reversed."""
    is_sorted = "sort" in spelling(trial.reading.method.owner) and trial.reading.effect in ADDS
    return is_sorted and any(each.reading.effect is effects.REVERSE for each in trial.actions)


def _is_beside_null(trial: Trial) -> bool:
    """That may stand for either end."""
    sides = {"left", "right"} & set(trial.reading.roles)
    end = 0 if sides == {"left"} else len(trial.items)
    return len(sides) == 1 and not trial.subject.lead and trial.action.values[0] == end


def _has_no_priority(trial: Trial) -> bool:
    """Its namesake takes one, so it gives its item some priority of its own."""
    own = trial.reading.method
    namesakes = (r.method for r in trial.subject.readings if r.name == own.name and r.method != own)
    takes_one = any("prior" in spelling(p.name) for m in namesakes for p in m.parameters)
    return takes_one and trial.reading.effect in ADDS[:2]


def _orders_cards(trial: Trial) -> bool:
    """Numbers rise from call to call, so a sorted adder looks plain; cards and records need not."""
    items, reading = trial.subject.items, trial.reading
    if reading.effect not in ADDS[:2] or (reading.promised and not reading.vague):
        return False
    kinds = filter(None, [items.card, *map(items.named, trial.subject.item_types)])
    parts = {
        name
        for kind in kinds
        for m in (*kind.methods, *kind.constructors)
        for name in (m.name, *m.writes)
    }
    compares = re.search("sort|order", spelling(reading.name)) and parts
    return bool(compares or (parts - {"toString"}) & set(reading.method.uses))


def is_out_of_our_hands(trial: Trial, chain: StudentChain) -> bool:
    """A split, or a move to a new list, may spend it. A demonstration builds what it likes."""
    reading = trial.reading
    if trial.end == "back" and "between" in words(reading.name) and chain.items == trial.expected:
        return bool(chain.check_tail())
    may_be_a_demo = not reading.roles and reading.effect in (UNKNOWN, effects.READ)
    if may_be_a_demo and len(set(chain.items) - trial.known) > 2:
        return True
    is_free = reading.effect is UNKNOWN or is_an_exercise(reading.effect)
    has_moved = is_free and trial.copy and {*trial.items} <= {*trial.copy.items}
    is_spent = not set(trial.items) <= set(chain.items)
    return is_spent and bool(has_moved or "structure" in reading.roles)


def surely_lost(trial: Trial) -> list[Value]:
    """With no chain to follow: the items that it can be keeping neither in globals nor in code."""
    heap = trial.outcome.heap
    held = [
        decoded(value, trial.known)
        for ref, path in reachable(heap, trial.outcome.subject).items()
        for value in heap.fields[ref].values()
        # Its own small numbers, such as a size, are not items.
        if path or CELLS in heap.fields[ref] or value not in range(FIRST_ITEM)
    ]
    # An item may be kept inside a longer text.
    held += [
        int(n) for text in held if isinstance(text, str) for n in re.findall(r"\b\d{3}\b", text)
    ]
    near = sum(value in range(FIRST_ITEM, 2 * FIRST_ITEM) for value in held)
    if not trial.outcome.own_fields or near >= len(trial.expected):
        return []
    return [item for item in trial.expected if item not in held]
