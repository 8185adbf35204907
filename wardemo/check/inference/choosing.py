"""Chooses what a method means, from how its readings fit. A clear name is a promise."""

import re
from collections.abc import Sequence

from wardemo.check.calls import answers
from wardemo.check.calls.items import NUMBER_TYPES
from wardemo.check.calls.readings import Reading
from wardemo.check.calls.roles import is_index_name
from wardemo.check.calls.subject import apply
from wardemo.check.calls.trial import Trial
from wardemo.check.inference.fitting import Fit
from wardemo.check.inference.indexes import reaches_the_front
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import bare, promised, spelling

_QUALIFIED = re.compile("mid|between|aft|bef|next|prev|from|than|until|upto|sort|order")
_GOES_BY_VALUES = re.compile("greater|larger|smaller|even|odd")
_SHOWS = "print|display|show|travers(e|al)"
_WHOLE = "all|in|rev|reversed?|back|backwards?|forwards?|order|deque|contents?|data|values"
_OF_LINKS = re.compile("addr|ref|point|ptr|link|next|prev|node|head|tail|mem|loc|obj|debug|ids?$")
_PRINTED_AS_GIVEN = {"", "String", "Object", "T", "E", *NUMBER_TYPES}


def choose(tried: Sequence[Fit]) -> Fit | None:
    named = max(
        (fit for fit in tried if fit.reading.promised),
        key=lambda fit: (
            fit.perfect,
            fit.share,
            *_near_misses(fit),
            not _is_taken(fit),
            _walks_to_it(fit),
        ),
        default=None,
    )
    if named and named.perfect:
        return named
    if any(map(_counts_from_the_end, tried)):
        return None
    if other := next((fit for fit in tried if fit.perfect), None):
        named = named or next(filter(_is_its_text, tried), None)
        return named if named and _breaks_promise(named, other.reading) else other
    # A name says what is done, but not how the arguments say where.
    rivals = [
        fit
        for fit in tried
        if not named or (fit.share > named.share and fit.reading.roles != named.reading.roles)
        if fit.reading.effect.changes
    ]
    if named and not any(fit.share >= 0.5 for fit in rivals) and _is_held_to(named):
        return named
    slips = (fit for fit in tried if _shows_with_a_slip(fit))
    meant = [
        fit
        for fit in rivals
        if not _GOES_BY_VALUES.search(spelling(fit.reading.name))
        if any(way(fit) for way in (_fits_or_crashes, _fits_its_verb, _never_adds, _fits_inside))
    ]
    return max(meant, key=lambda fit: fit.share, default=None) or next(slips, None)


def _is_taken(fit: Fit) -> bool:
    """Beside a `pop_first`, a bare `pop` is likelier to be for the other end."""
    own, name = fit.reading, spelling(fit.reading.name)
    methods = fit.trials[0].subject.items.methods if fit.trials and own.vague else ()
    siblings = (m.name for m in methods if m.owner == own.method.owner)
    return any(spelling(n).startswith(name) and promised(n, LIST) == [own.effect] for n in siblings)


def _walks_to_it(fit: Fit) -> bool:
    """A bare removal that goes along the chain is for the back."""
    if fit.reading.effect is not effects.REMOVE_LAST or not fit.trials:
        return False
    lines = fit.trials[0].subject.items.lines_of(fit.reading.method).values()
    return any(line.lstrip().startswith("while") for line in lines)


def _is_its_text(fit: Fit) -> bool:
    is_named = spelling(fit.reading.name) in ("str", "repr", "tostring")
    return is_named and fit.reading.effect is effects.SHOW and bool(fit.trials)


def _is_held_to(named: Fit) -> bool:
    """With no sign of fitting, a method is either quite broken or means something else."""
    reading, effect = named.reading, named.reading.effect
    outcomes = [trial.outcome for trial in named.trials]
    values = {outcome.value for outcome in outcomes}
    if effect is effects.SIZE and len(outcomes) > 2 and len(values) == 1:
        if values == {None} and reading.method.writes and not any(o.printed for o in outcomes):
            return False  # it leaves its answer in a field
        # One that never changes, and is no count of an empty structure, is a capacity.
        return not any(type(value) is int and value > 1 for value in values)
    if "index" in reading.roles or effect is effects.SET:
        # `remove(id)` may look inside the items, and `pop(n)` take n of them.
        placed = re.search("at$|index|pos|[nk]th", spelling(reading.name))
        if not placed and not any(map(is_index_name, reading.method.parameters)):
            return named.share >= 0.5
    if effect is effects.ITEMS and re.search("copy|clone", spelling(reading.name)):
        return all(trial.copy for trial in named.trials)  # it may give the new head instead
    if named.share:
        return True
    if {"head", "new node"} <= set(reading.roles):
        return False  # it may take two chains, and add up their digits
    if reading.typed > 1 or (outcomes and all(map(_wants_another_type, named.trials))):
        return False
    if outcomes and all(trial.excused for trial in named.trials):
        return False
    # That several arguments are the parts of one item is only a guess, if another adder works.
    if effect is effects.SHOW or any(
        len(t.items) > 3 and _has_other_parts(t) for t in named.trials
    ):
        return False
    if effect is effects.ITEMS and any(_is_a_cursor(trial) for trial in named.trials):
        return False
    if effect is effects.REVERSE:
        returns_the_head = "head" in reading.roles and bool(reading.method.writes)
        return not any(o.printed or (o.value and not returns_the_head) for o in outcomes)
    if effect is effects.LAST and any(
        t.subject.adder and t.subject.adder.into for t in named.trials
    ):
        return False  # a caller that stores the head may store the tail too
    if effect in (effects.FIRST, effects.LAST) and not re.search("(?i)peek|top|get", reading.name):
        # `start()` may move a cursor.
        return not outcomes or any(answers.told(t) or t.outcome.error for t in named.trials)
    return not (
        effect in (effects.REMOVE, effects.FIND) and any(map(_seeks_a_record, named.trials))
    )


def _has_other_parts(trial: Trial) -> bool:
    """It takes several, and they are not those that the working adder takes."""
    own, adder = trial.reading, trial.subject.adder
    is_alike = adder is not None and adder.method.parameters == own.method.parameters
    return own.roles.count("item") > 1 and not is_alike


def _is_a_cursor(trial: Trial) -> bool:
    """It is an iterator that we have no way to walk."""
    return answers.is_one_object(trial) and spelling(trial.reading.name).endswith("iterator")


def _seeks_a_record(trial: Trial) -> bool:
    """What it wants to be given may be the whole, or any one part."""
    items = trial.subject.items
    given = {parameter.type for parameter in trial.reading.method.parameters}
    records = [items.named(each) for each in trial.subject.item_types if items.is_theirs(each)]
    # No constructor takes a serial number.
    parts = {p.type for each in records if each for m in each.constructors for p in m.parameters}
    is_open = "Object" in given or (parts and given <= set(NUMBER_TYPES) - parts)
    is_a_record = items.card or (is_open and records)
    return bool(is_a_record) or (trial.subject.adds_in_parts and not trial.outcome.error)


def _counts_from_the_end(fit: Fit) -> bool:
    def does(trial: Trial) -> bool:
        backwards = trial.items[::-1]
        item = apply(trial.action, backwards)
        if fit.reading.effect is effects.GET:
            return answers.told(trial) == [item]
        return trial.chain is not None and trial.chain.items == backwards[::-1]

    several = [trial for trial in fit.trials if len(trial.items) > 1]
    is_by_index = fit.reading.effect in (effects.GET, effects.REMOVE_AT)
    hits = sum(map(does, several))
    crashes = sum(trial.outcome.ending == "null" for trial in several)
    is_usual = hits + crashes == len(several) or 2 * hits > len(several) > 2
    return is_by_index and hits > max(fit.share * len(several), 1) and is_usual


def _fits_or_crashes(fit: Fit) -> bool:
    """A change that is right wherever it does not follow a null shows what was meant."""
    tried = [trial for trial in fit.trials if trial.kind and not trial.is_futile]
    crashes = all(trial.outcome.ending == "null" or trial.holds_right_items for trial in tried)
    enough = fit.share >= 0.5 or (fit.share > 0 and fit.reading.effect is effects.REMOVE_NODE)
    is_in_range = "index" not in fit.reading.roles or fit.reading.effect is effects.INSERT_AFTER
    return enough and crashes and is_in_range


def _fits_its_verb(fit: Fit) -> bool:
    """`deleteStudent(id)` is a removal if it mostly acts as one, and `deleteMiddle` need not be."""
    reading = fit.reading
    verbs = ("add", "insert") if reading.effect in effects.ADDS else ("remove", "delete")
    name = spelling(reading.name)
    # One that has a case for index 0 is not only for the middle.
    has_a_front = not reading.base and reaches_the_front(fit)
    name = re.sub("mid|between", "", name) if has_a_front else name
    is_plain = name.startswith(verbs) and not _QUALIFIED.search(name)
    is_placed = reading.effect in (effects.INSERT, effects.REMOVE, effects.REMOVE_AT)
    return is_plain and is_placed and reading.likely and fit.share >= 0.5 and len(fit.trials) > 6


def _fits_inside(fit: Fit) -> bool:
    """One that is named for the middle need not work at the front, but must do no harm there."""
    wrong = [trial for trial in fit.trials if not trial.holds_right_items]
    harms = any(trial.kind == "cycle" for trial in wrong)
    is_by_index = fit.reading.effect in (effects.INSERT, effects.REMOVE_AT) and fit.reading.likely
    return is_by_index and harms and fit.share >= 0.5 and all(t.end == "front" for t in wrong)


def _never_adds(fit: Fit) -> bool:
    """Whatever its name leaves open, an insert that links nothing in, in silence, is at fault."""
    reading = fit.reading
    is_named = spelling(reading.name).startswith(("add", "insert")) and reading.likely
    is_placed = reading.effect is effects.INSERT and any(
        map(is_index_name, reading.method.parameters)
    )
    is_placed = is_placed or (
        reading.effect is effects.INSERT_AFTER and reading.roles == ("node", "item")
    )
    inside = [t for t in fit.trials if is_placed and t.action.values[0] in range(1, len(t.items))]
    return (
        is_named
        and len(inside) > 2
        and all(
            t.chain and t.chain.items == t.items and t.kind == "lost" and not t.outcome.printed
            for t in inside
        )
    )


def _shows_with_a_slip(fit: Fit) -> bool:
    """It skips or repeats an item or, against its name, shows them forwards or not at all."""
    name, outcomes = spelling(fit.reading.name), [trial.outcome for trial in fit.trials]
    if fit.reading.effect is not effects.SHOW or len(outcomes) < 4:
        return False
    slips = fit.shows_all_but_one or fit.shows_one_for_each
    if re.search(f"{_SHOWS}|^(str|repr|tostring)$", name) and slips:
        return not re.search("next|prev", name)  # it may show each node's neighbour
    if all(answers.told(trial) == trial.items for trial in fit.trials):
        return answers.should_go_backwards(fit.trials[0]) or answers.gives_a_sentinel(fit.trials[0])
    for_all = re.fullmatch(f"({_WHOLE})*({_SHOWS})({_WHOLE})*", bare(name))
    if for_all and fit.share == 1:
        return True  # it fails only on a single item
    # An item with no text of its own may be printed as anything.
    subject = fit.trials[0].subject
    is_plain = not subject.items.card and set(subject.item_types) <= _PRINTED_AS_GIVEN
    prints = any("print" in use for use in fit.reading.method.uses)
    silent = not any(o.value or o.error or re.search("[0-9]", o.printed) for o in outcomes)
    is_blank = silent and len({outcome.printed for outcome in outcomes}) == 1
    may_be_for_all = (
        for_all or _is_its_text(fit) or (re.match(_SHOWS, name) and not _OF_LINKS.search(name))
    )
    is_garbled = may_be_for_all and all(map(answers.prints_only_addresses, fit.trials))
    is_garbled = is_garbled and "id" not in fit.reading.method.uses  # it asks for an address
    # A text of fixed words will do, but not from a walk along the chain.
    is_mute = _is_its_text(fit) and _follows_a_link(fit) and not any(map(answers.told, fit.trials))
    is_mute = is_mute and not any(o.error or re.search("[0-9]", str(o.value)) for o in outcomes)
    return is_plain and bool((prints and for_all and is_blank) or is_garbled or is_mute)


def _near_misses(fit: Fit) -> tuple[int, ...]:
    """How often only its answer is wrong, only its change, and all but the new first item.

    Last, how often a new item got in at all.
    """
    only_answers = sum(trial.kind == "answer" for trial in fit.trials if fit.reading.effect.changes)
    adds = (t for t in fit.trials if fit.reading.effect in effects.ADDS and not t.is_futile)
    got_in = sum(bool(t.chain and t.action.values[-1] in t.chain.items) for t in adds)
    return only_answers, fit.hands_back, sum(t.starts_right for t in fit.trials), got_in


def _wants_another_type(trial: Trial) -> bool:
    """Such as a position, which wraps a node."""
    is_refused, roles = trial.outcome.ending == "refused", trial.reading.roles
    asks = "type" in trial.outcome.error.lower() or "isinstance" in trial.reading.method.uses
    return is_refused and ("node" in roles or asks)


def _follows_a_link(fit: Fit) -> bool:
    """Then it is meant to show more than the first item."""
    chain = fit.trials[-1].chain
    fields = set(chain.heap.fields[chain.nodes[0]]) if chain and chain.nodes else set()
    uses = fit.trials[-1].subject.items.all_uses(fit.reading.method)
    return bool(chain and (fields - {chain.binding.item}).intersection(uses))


def _breaks_promise(fit: Fit, seen: Reading) -> bool:
    """Whether doing something else with the same arguments is a fault, and not a habit."""
    named, name = fit.reading, spelling(fit.reading.name)
    if seen.effect is effects.CLEAR:
        # A bare "remove" or "delete" does not say how much, unless it hands back one item.
        is_for_one = fit.hands_back or (
            name == "remove" and "queue" in spelling(named.method.owner)
        )
        return bool(is_for_one) or not re.fullmatch("(delete|remove|empty)(all)?", bare(name))
    if seen.effect is effects.SET and named.effect in effects.ADDS:
        return True
    if seen.effect is effects.REVERSE and named.effect is effects.ITEMS_BACKWARDS:
        return named.name.endswith("__")
    if named.effect is effects.ITEMS and all(
        t.copy or answers.is_a_collection(t) for t in fit.trials
    ):
        return True
    shows_one = named.effect is effects.SHOW and seen.effect in (effects.FIRST, effects.LAST)
    takes_a_count = len(named.roles) < len(named.method.parameters)
    if shows_one and _follows_a_link(fit) and not takes_a_count:
        return True
    if not seen.effect.changes and named.effect in (effects.REVERSE, effects.ITEMS, effects.SHOW):
        return named.roles == seen.roles and any(t.items and t.kind == "crash" for t in fit.trials)
    return named.roles == seen.roles and not (name.startswith("get") and seen.effect.changes)
