"""Reads a method's body in Java, and refuses what `javac` would refuse."""

from wardemo.lab import tree
from wardemo.lab.java.flow import check_flow
from wardemo.lab.java.statements import StatementReader
from wardemo.lab.java.syntax import parsed
from wardemo.lab.reader import HEADER, LAST_BRACE
from wardemo.lab.tasks import Task
from wardemo.languages import JAVA, Line


def read_java(task: Task, source: str) -> tuple[tree.Block, dict[int, str]]:
    """The body, and the lines that stand round it."""
    reader = StatementReader(task)
    body = reader.block(parsed(source))
    returns_item = reader.returns == "T"
    if body and check_flow(body, returns_item):
        body += (tree.Return(LAST_BRACE, Line("end"), tree.Constant(None)),)
    item = reader.item_type or "T"
    header = task.header(JAVA, item, f"Node<{item}>" if reader.is_generic else "Node", returns_item)
    throws = f" throws {', '.join(sorted(reader.checked))}" if reader.checked else ""
    return body, {HEADER: f"{header}{throws} {{", LAST_BRACE: "}"}
