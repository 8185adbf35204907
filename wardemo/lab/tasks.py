"""The methods that the lab asks for."""

from typing import NamedTuple

from wardemo.languages import JAVA, Language
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK


class Task(NamedTuple):
    name: str
    spec: Spec
    effect: Effect
    aim: str

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.effect.takes

    @property
    def may_return(self) -> bool:
        """It is given its node, so to return the item is allowed but not asked for."""
        return self.effect is effects.REMOVE_NODE

    @property
    def own_fields(self) -> tuple[str, ...]:
        return (*self.spec.binding.ends, str(self.spec.binding.size))

    @property
    def node_fields(self) -> tuple[str, ...]:
        return (self.spec.binding.item, *self.spec.binding.links)

    def goal(self, language: Language) -> str:
        refuse = "throw an exception" if language is JAVA else "raise an error"
        return self.aim + f" If there is none, {refuse}." * self.effect.needs_items

    def header(
        self, language: Language, item: str = "T", node: str = "Node", returns_item: bool = False
    ) -> str:
        """`item` and `node` are the names of their types, in Java."""
        name = language.spell(self.name)
        if language is not JAVA:
            return f"def {name}({', '.join((language.receiver, *self.parameters))}):"
        types = {"item": item, "node": node}
        parameters = ", ".join(f"{types[each]} {each}" for each in self.parameters)
        return f"{item if returns_item or self.effect.needs_items else 'void'} {name}({parameters})"


_TAKES = "Remove the {} and return its item."
_ALL = (
    Task("push", STACK, effects.ADD_FIRST, "Put the item on top, in a new node."),
    Task("pop", STACK, effects.REMOVE_FIRST, _TAKES.format("top node")),
    Task("enqueue", QUEUE, effects.ADD_LAST, "Add the item at the tail, in a new node."),
    Task("dequeue", QUEUE, effects.REMOVE_FIRST, _TAKES.format("head node")),
    Task("add_first", LIST, effects.ADD_FIRST, "Add the item before the head, in a new node."),
    Task("add_last", LIST, effects.ADD_LAST, "Add the item after the tail, in a new node."),
    Task("remove_first", LIST, effects.REMOVE_FIRST, _TAKES.format("head node")),
    Task("remove_last", LIST, effects.REMOVE_LAST, _TAKES.format("tail node")),
    Task("insert_after", LIST, effects.INSERT_AFTER, "Add the item just after the given node."),
    Task("remove_node", LIST, effects.REMOVE_NODE, "Take the given node out of the list."),
    Task("reverse", LIST, effects.REVERSE, "Make the list read the other way."),
)
TASKS = {task.name: task for task in _ALL}
