"""What a parameter could be for. Its type and its use decide; its name only says what is likely."""

import re
from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from wardemo.check.calls.items import COLLECTION_TYPE, NUMBER_TYPES, Items, is_general
from wardemo.check.calls.link_names import NEXT
from wardemo.check.target import Class, Method, Parameter
from wardemo.specs.effects import REVERSE, SHOW, SIZE
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import adds, promised, removes, spelling, words

# How an argument is passed. A place in the structure goes as its "index", its "node" or the
# "member" that it holds. An "item" may go in a "new node".
# New items may come in a "collection" or a second "structure". A method may take its own "self"
# (or the holder of its ends) or "head", and a setter the "same" value that its field has. A
# parameter that is never used gets "nothing". A gap goes as the nodes to its "left" and "right". A
# new structure may be given "all" its items at once, with their "count" or a value to "stop" at.
Role: TypeAlias = Literal[
    "index",
    "node",
    "member",
    "item",
    "new node",
    "collection",
    "structure",
    "self",
    "head",
    "same",
    "nothing",
    "left",
    "right",
    "all",
    "count",
    "stop",
]
PLACES: tuple[Role, ...] = ("index", "node", "member")
NEW = ("item", "new node", "collection", "structure", "all")

_INDEX_NAME = re.compile(
    r"[ij]|ix|(in|i|n)d?x\d?|ind|.*(index|indice|pos[in]?|position|posic.*)\d?|loc.*|place"
)
_ITEM_NAME = re.compile(
    r"(?!nodeobj).*(data|val|value|item|elem|element|key|card|obj|object|target|priority)\d?|[ex]"
)
_MEMBER_NAME = re.compile("(after|before|existing)(what|data|val|item|key|elem)")
_NODE_NAME = re.compile(
    r".*nod[eo](\d?|obj|object)|p|ref|cursor|handle|head|cur.*|temp|prev.*|pred.*|succ.*"
)
_HEAD_NAME = re.compile(
    "(head|header|start|root|first|last|top|cabeza|inicio)(node|ref|reference|element)?"
)
_OTHER_NAME = re.compile(
    r".*(list|lista|arr|array|items|values|elements|nodes|iterable|other|func|fn|file|path)\w*|l+\d?"
)


def is_index_name(parameter: Parameter) -> bool:
    counts = parameter.type in ("", *NUMBER_TYPES)
    return counts and bool(_INDEX_NAME.fullmatch(spelling(parameter.name)))


def is_item_name(parameter: Parameter) -> bool:
    return bool(_ITEM_NAME.fullmatch(spelling(parameter.name)))


def takes_an_index(method: Method) -> bool:
    """By that very name: unlike a position, an index starts at 0."""
    return any(re.search("ind|idx", parameter.name) for parameter in method.parameters)


def takes_a_priority(method: Method) -> bool:
    return any("priority" in spelling(parameter.name) for parameter in method.parameters)


def takes_its_neighbours(method: Method) -> bool:
    """As `add(item, before, after)` does."""
    names = " ".join(spelling(each.name) for each in method.parameters[:3])
    is_named = re.fullmatch(r"\w+ (pre[dv]|before|left)\w* (succ|next|after|right)\w*", names)
    is_all = len(method.parameters) > 2 and not any(p.required for p in method.parameters[3:])
    return is_all and bool(is_named or "between" in spelling(method.name))


def _is_head_name(parameter: Parameter) -> bool:
    return bool(_HEAD_NAME.fullmatch(spelling(parameter.name)))


def _head_at_the_end(method: Method) -> Parameter | None:
    """As in `add(item, head)`, and unlike `merge(other, head)`."""
    *others, last = method.parameters or [Parameter("")]
    is_apart = others and all(
        p.type != last.type or is_item_name(p) or p.use in ("item", "index") for p in others
    )
    return last if is_apart and last.name in ("head", "top") else None


def passed_head(kind: Class) -> str:
    """If it keeps no chain of its own, what its methods call the one that they are given."""
    names = {name for method in (*kind.constructors, *kind.methods) for name in method.uses}
    fields = names - {method.name for method in kind.methods}
    own = kind.name.split(".")[-1]
    used = {name for method in kind.methods for name in method.uses}
    held = {field.type for field in kind.fields if field.name in used} - {own}
    firsts = (
        _head_at_the_end(method) or method.parameters[0]
        for method in kind.methods
        if (len(method.parameters) > 1 and adds(method.name))
        or _is_given_what_is_built(method, kind)
        or (_keeps_nothing(kind) and _works_on_a_chain(method))
    )
    are_functions = all(method.kind == "static" for method in kind.methods)
    given = [
        p
        for p in firsts
        if _is_head_name(p)
        or p.type.lower().endswith("node")
        or (are_functions and _is_named_as_a_node(p, names))
    ]
    if not given or given[0].type in held or any(map(_HEAD_NAME.search, fields)):
        return ""
    return given[0].name if _is_head_name(given[0]) else "head"


def _is_given_what_is_built(method: Method, kind: Class) -> bool:
    """Another method makes a whole chain, from an array or the keyboard, and returns its head."""
    builders = (m for m in kind.methods if all("[" in p.type for p in m.parameters))
    built = {m.returns for m in builders if m.kind == "static"} - {"", "void"}
    return any(p.type in built and _is_head_name(p) for p in method.parameters[:1])


def _keeps_nothing(kind: Class) -> bool:
    is_plain = all(field.type in ("Scanner", *NUMBER_TYPES) for field in kind.fields)
    return is_plain and not any(make.writes for make in kind.constructors)


def _works_on_a_chain(method: Method) -> bool:
    """Unlike one that is given a single node, and may be given any."""
    if not method.parameters:
        return False
    first, *others = method.parameters
    return _is_head_name(first) or bool(first.type and (others or method.returns == first.type))


def is_beyond_guessing(parameter: Parameter) -> bool:
    """It is named for a function, a file or a list, and nothing shows how to give it one."""
    known = parameter.type or parameter.use
    return not known and bool(_OTHER_NAME.fullmatch(spelling(parameter.name)))


def possible(
    method: Method, parameter: Parameter, items: Items, types: Sequence[str]
) -> dict[Role, bool]:
    """Each role, the likeliest first, and whether the parameter's name agrees with it.

    `types` are those that the class's items have, once known.
    """
    roles = _allowed(method, parameter, items, types)
    is_ordinal = len(method.parameters) == 1 and {"nth", "kth"} & set(words(method.name))
    if is_ordinal and "index" in roles and not is_item_name(parameter):
        return {"index": True}
    named: list[Role] = []
    if is_index_name(parameter):
        named = ["index"]
    elif _MEMBER_NAME.match(spelling(parameter.name)):
        named = ["member", "item"]
    elif is_item_name(parameter):
        named = ["item", "member"]
    named = [role for role in named if role in roles]
    # One letter says little: `push(int i)`, `remove(x)`.
    likely = named if named and len(parameter.name) > 1 else roles
    found = {role: role in likely for role in (*named, *roles)}
    # Where items are records, a number or a text may be the key of one.
    if parameter.type in ("String", *NUMBER_TYPES) and any(map(items.is_theirs, types)):
        found |= {"item": "item" in found, "member": "member" in found}
    return found


def _is_handed_itself(kind: Class | None) -> bool:
    """Its methods are written as static ones would be, as in `list.add(list, item)`."""
    if kind is None:
        return False
    name = kind.name.split(".")[-1]
    firsts = [m.parameters[0].type for m in kind.methods if m.parameters and m.name != "main"]
    is_a_node = any(field.type == name for field in kind.fields)
    adders = [m.parameters[0].type for m in kind.methods if m.parameters and adds(m.name)]
    is_usual = firsts.count(name) > max(len(firsts) / 2, 1) and name in (adders or firsts)
    return is_usual and not is_a_node


def passed_holder(kind: Class | None, items: Items) -> Class | None:
    """A class that only has the ends, and that most of these methods take, as they would in C."""
    firsts = [m.parameters[0].type for m in (kind.methods if kind else ()) if m.parameters]
    holder = items.named(max(firsts, key=firsts.count, default=""))
    if holder is None or holder == kind or items.is_node_type(holder.name):
        return None
    has_ends = any(items.is_node_type(field.type) for field in holder.fields)
    is_usual = 2 * firsts.count(holder.name.split(".")[-1]) > len(firsts)
    is_plain = not any(adds(method.name) for method in holder.methods)
    is_plain = is_plain and not re.search("(?i)iter|cursor|position", holder.name)
    return holder if has_ends and is_usual and is_plain else None


def _is_for_all(method: Method) -> bool:
    """As `printList(node)` does, unlike `printNode(node)`."""
    whole = {SHOW, SIZE} if method.parameters[1:] else {SHOW, SIZE, REVERSE}
    is_named = whole & set(promised(method.name, LIST))
    return bool(is_named) and "node" not in words(method.name)


def _is_named_as_a_node(parameter: Parameter, used: Collection[str]) -> bool:
    """As in `prepend(first_node, x)`, which only stores that and so does not show what it is.

    A list is its first node, where no more than links and items are `used`.
    """
    name = words(parameter.name)
    is_a_list = name in (["list"], ["lst"]) and any(map(NEXT.match, used))
    is_a_list = is_a_list and not (parameter.use == "collection" or "append" in used)
    return (is_a_list or "node" in name) and not (parameter.type or "new" in name)


def _allowed(
    method: Method, parameter: Parameter, items: Items, types: Sequence[str]
) -> list[Role]:
    kind = parameter.type.split(".")[-1]
    # One that first has its node unlinked moves it.
    known = items.methods
    moves = any(m.parameters and removes(m.name) and m.name in method.uses for m in known)
    nodes: list[Role] = ["node", "new node"] if items.fit_in_a_node and not moves else ["node"]
    is_own = kind == method.owner.split(".")[-1] and bool(kind)
    owner = items.named(method.owner)
    is_headless = owner and passed_head(owner)
    if is_own and method.kind in ("static", "constructor") and not is_headless:
        return ["self"]
    named = parameter == method.parameters[0] and items.named(kind)
    if named and named == passed_holder(owner, items):
        return ["self"]
    is_node = parameter.use == "node" or (
        not kind and spelling(parameter.name) in ("head", "headref")
    )
    if is_headless and method.kind == "static" and parameter == method.parameters[0]:
        is_node |= _is_head_name(parameter) and not kind
        is_node |= _is_named_as_a_node(parameter, [use for m in known for use in m.uses])
    if is_node or items.is_node_type(kind):
        is_first = parameter == method.parameters[0]
        is_head = is_first and (is_headless or _is_head_name(parameter) or _is_for_all(method))
        is_head = is_head or parameter == _head_at_the_end(method)
        if is_head and is_headless and parameter.name == "head":
            return ["head"]
        return ["head", *nodes] if is_head else nodes
    if is_own and parameter == method.parameters[0] and _is_handed_itself(items.named(kind)):
        return ["self"]
    if is_own or parameter.use == "structure" or (method.name, kind) == ("equals", "Object"):
        return ["structure"]
    if parameter.use == "collection" or (COLLECTION_TYPE.fullmatch(kind) and not items.named(kind)):
        return ["collection"]
    # It may only hand the function on, to a method that has the same name for it.
    if any(p.use == "function" and p.name == parameter.name for m in known for p in m.parameters):
        return []
    if parameter.use == "item":
        return ["item", "member"]
    if parameter.use == "index":
        return ["index"]
    if not kind:
        plain: list[Role] = ["item", "member", "index"]
        return nodes + plain if _NODE_NAME.fullmatch(spelling(parameter.name)) else plain + nodes
    if not types:
        holds = not re.search("List|Scanner", kind)
    else:
        boxed = kind in (*NUMBER_TYPES, "double", "Double", "float") and any(
            each in NUMBER_TYPES or (is_general(each) and is_item_name(parameter)) for each in types
        )
        general = is_general(kind) and any(map(is_general, types))
        holds = boxed or general or kind in (*(each.split(".")[-1] for each in types), "Object")
    is_a_switch = kind.lower() == "boolean" and len(method.parameters) == 1
    roles: list[Role] = ["item", "member"] if holds and not is_a_switch else []
    return [*roles, "index"] if kind in NUMBER_TYPES else roles
