"""What a function's body says of it: whether it is written, and how it uses what it has."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from types import CodeType

from wardemo.check.target import Method, Use
from wardemo.languages.python import parse_function

_LINK = re.compile("_*([gs]et_?)?(next|nxt|prev|link|nref|pref).*", re.I)
_NODE = re.compile(r"^(_?([A-Z]\w*)?Node|node|\w+\._?Node)$")
_ITEM = re.compile(r"\b(?!self\.)\w+\.")
_SEEKS = re.compile(r"[\w.]+\._*(data|val|value|item|element) [=!]= (\w+)")
_END = re.compile("_*(get_?)?(head|tail|top|first|last|front|rear)(_?node)?", re.I)


def _definition(code: CodeType) -> ast.FunctionDef | None:
    try:
        return parse_function(inspect.getsource(code))
    except (OSError, SyntaxError, ValueError, StopIteration):
        return None


def described(method: Method, code: CodeType) -> Method:
    if (function := _definition(code)) is None:
        return method._replace(reads=frozenset(method.uses))
    uses = _uses(function)
    return method._replace(
        parameters=tuple(p._replace(use=uses.get(p.name, "")) for p in method.parameters),
        is_stub=all(map(_does_nothing, function.body)),
        reads=_ending(method.uses, _read(function)),
        writes=_ending(method.uses, _written(function)),
    )


def by_choice(method: Method, code: CodeType) -> list[Method]:
    """A parameter that is only ever compared with some constants picks from a menu."""
    function = _definition(code)
    nodes = list(ast.walk(function)) if function else []
    mentions = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    choices: defaultdict[str, list[int | str]] = defaultdict(list)
    for node in nodes:
        match node:
            case ast.Compare(
                ast.Name(name), [ast.Eq() | ast.NotEq()], [ast.Constant(int() | str() as value)]
            ):
                choices[name].append(value)
    for place, (name, _, required, _) in enumerate(method.parameters):
        if required and len(set(choices[name])) > 1 and len(choices[name]) == mentions[name]:
            others = tuple(each for each in method.parameters if each.name != name)
            values = dict.fromkeys(choices[name])
            return [method._replace(parameters=others, choice=(place, v)) for v in values]
    return [method]


def _ending(names: tuple[str, ...], fields: set[str]) -> frozenset[str]:
    """A private field such as __size is compiled to _Stack__size."""
    private = tuple(field for field in fields if field.startswith("__"))
    return frozenset(name for name in names if name in fields or name.endswith(private))


def _written(node: ast.AST) -> set[str]:
    fields = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
    return {each.attr for each in fields if isinstance(each.ctx, ast.Store)}


def _read(node: ast.AST) -> set[str]:
    found = {name for child in ast.iter_child_nodes(node) for name in _read(child)}
    if isinstance(node, ast.Attribute):
        found.add(node.attr)
    if not isinstance(node, ast.Assign | ast.AugAssign):
        return found
    written = _written(node)
    loads = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
    # Where two fields are set at once, the old value of one may go into the other.
    crossed = {each.attr for each in loads if isinstance(each.ctx, ast.Load) and len(written) > 1}
    return (found - written) | crossed


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant()):
            return True
        case ast.Raise(ast.Attribute(ast.Name("self"))):  # a slip for `return`
            return False
    return isinstance(statement, ast.Raise)


def _uses(function: ast.FunctionDef) -> dict[str, Use]:
    """By variable. One that is wrapped in a call, or asked its type, could come as anything."""
    found: dict[str, Use] = {}
    twins: list[tuple[str, str]] = []
    open_ended = {function.args.vararg.arg} if function.args.vararg else set()
    demands = _demands(function)
    for node in (each for each in ast.walk(function) if each not in demands):
        match node:
            case ast.Attribute(ast.Name(name), field) if _LINK.fullmatch(field):
                found[name] = "node"
            case ast.Attribute(ast.Name(name), field) if _END.fullmatch(field):
                found.setdefault(name, "structure")
            case ast.For(iter=source) | ast.comprehension(iter=source) if name := _whole(source):
                found.setdefault(name, "collection")
            case ast.Subscript(ast.Name(name), ast.Constant(0)) if function.name == "__init__":
                found.setdefault(name, "collection")
            case ast.Compare(ast.Name(one), [ast.Is() | ast.IsNot()], [ast.Name(other)]):
                twins += [(one, other), (other, one)]
            case ast.Call(ast.Name(called), [ast.Name(name), *_]) if re.search(
                "(?i)node$|^isinstance$|^type$", called
            ):
                open_ended.add(name)
            case ast.Assign([ast.Name(name)], ast.Call()):
                open_ended.add(name)
    typed = (each for each in function.args.args if each.annotation)
    nodes = (e.arg for e in typed if re.search(r"Node\W*$", ast.unparse(e.annotation or e)))
    found |= {name: "node" for name in nodes if name in _stored(function)}
    found |= {one: "node" for one, other in twins if found.get(other) == "node"}
    callees = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    found = {name: use for name, use in found.items() if name not in open_ended}
    found |= {each.id: "function" for each in callees if isinstance(each, ast.Name)}
    sought: dict[str, Use] = dict.fromkeys(_sought(function) - open_ended, "item")
    return _plain_uses(function) | sought | _indexes(function) | found


def _stored(function: ast.FunctionDef) -> set[str]:
    """The variables that go into a link or an end as they are."""
    return {
        each.value.id
        for each in ast.walk(function)
        if isinstance(each, ast.Assign) and isinstance(each.value, ast.Name)
        if any(way.fullmatch(field) for field in _written(each) for way in (_LINK, _END))
    }


def _whole(source: ast.expr) -> str:
    """The variable that a loop goes through, all of it or a slice."""
    match source:
        case ast.Name(name) | ast.Subscript(ast.Name(name), ast.Slice()):
            return name
    return ""


def _demands(function: ast.FunctionDef) -> set[ast.AST]:
    """The tests, such as `not isinstance(other, list)`, that turn all other types away."""
    return {
        each.test.operand
        for each in function.body
        if isinstance(each, ast.If) and isinstance(each.body[-1], ast.Raise)
        if isinstance(each.test, ast.UnaryOp)
    }


def _sought(function: ast.FunctionDef) -> set[str]:
    """The variables that are compared with a node's item."""
    tests = (ast.unparse(each) for each in ast.walk(function) if isinstance(each, ast.Compare))
    return {match[2] for test in tests if (match := _SEEKS.fullmatch(test))}


def _indexes(function: ast.FunctionDef) -> dict[str, Use]:
    """The variables that a loop counts up to, and that never meet a field or a new node."""
    nodes = list(ast.walk(function))
    counters = {ast.unparse(n.target) for n in nodes if isinstance(n, ast.AugAssign)}
    counted: set[str] = set()
    others: set[str] = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name("range"), bounds):
                counted |= _names(*bounds)
            case ast.Compare(left, _, [right]) if counters & _names(left, right):
                counted |= _names(left, right)
            case ast.Compare(left, _, [right]) if _ITEM.search(ast.unparse(node)):
                others |= _names(left, right)
            case ast.Call(called, arguments) if _NODE.search(ast.unparse(called)):
                others |= _names(*arguments)
    return dict.fromkeys(counted - others, "index")


def _names(*nodes: ast.AST) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def _plain_uses(function: ast.FunctionDef) -> dict[str, Use]:
    """The parameters that are never mentioned, and those that are only put in a new node."""
    nodes = list(ast.walk(function))
    mentions = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    for node in nodes:
        match node:
            case ast.Call(called, [ast.Name(name)], []) if _NODE.search(ast.unparse(called)):
                mentions[name] -= 1
    left = {each.arg: mentions.get(each.arg) for each in function.args.args}
    return {name: "nothing" if n is None else "item" for name, n in left.items() if not n}
