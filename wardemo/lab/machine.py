"""The interpreter. `execute` runs a statement and `evaluate` an expression; the rest serves them.

It is the same for both languages. Where they differ, as in the order of an assignment's two
sides, their readers have built different trees.
"""

from typing import NamedTuple

from wardemo.check.target import Ending
from wardemo.errors import quoted
from wardemo.lab import limits, tree
from wardemo.lab.heap import LabHeap
from wardemo.lab.operators import Halt, binary, compare, type_error, type_name, unary
from wardemo.lab.reader import HEADER
from wardemo.languages import JAVA
from wardemo.trace import Call, Ref, Step, Value, Variables
from wardemo.trace.events import StepKind

Jump = tree.Break | tree.Continue | tree.Return | None


class Result(NamedTuple):
    """How a call ended, at which line, and the steps that it took."""

    ending: Ending
    value: Value
    error: str
    line: int
    steps: list[Step]


class Machine:
    """One call of a program, on the structure `subject`."""

    def __init__(
        self, program: tree.Program, heap: LabHeap, subject: Ref, arguments: Variables
    ) -> None:
        self.program, self.heap, self.subject = program, heap, subject
        self.variables: Variables = {program.language.receiver: subject, **arguments}
        title = f"{heap.trace.classes[subject]}.{program.function.name}"
        self.call = Call(program.function, title, dict(self.variables), None, {})
        self.steps = [Step("call", self.call, HEADER, (), self.call.arguments)]
        self.assigned: list[str] = []
        self.current = tree.Statement(HEADER, program.function.meaning(HEADER))
        self.result: Value = None
        self.work = self.new_nodes = 0

    def run(self) -> Result:
        try:
            self.block(self.program.body)
        except Halt as halt:
            if halt.ending != "endless":
                self.step("raise", halt.error)
            return Result(halt.ending, None, halt.error, self.current.line, self.steps)
        return Result("returned", self.result, "", self.current.line, self.steps)

    def block(self, block: tree.Block) -> Jump:
        """Run statements until one of them jumps, and give that one."""
        for statement in block:
            if jump := self.execute(statement):
                return jump
        return None

    def execute(self, statement: tree.Statement) -> Jump:
        self.begin(statement)
        match statement:
            case tree.Evaluate(expression=expression):
                self.evaluate(expression)
            case tree.Assign(targets=targets, values=expressions):
                values = [self.evaluate(expression) for expression in expressions]
                for places in targets:
                    for place, value in zip(places, values, strict=True):
                        self.store(place, self.owner(place), value)
            case tree.If(test=test, body=body, otherwise=otherwise):
                return self.block(body if self.test(statement, test) else otherwise)
            case tree.While() | tree.ForRange():
                return self.loop(statement)
            case tree.Declare():
                return None
            case tree.Scope(body=body):
                jump = self.block(body)
                for name in (each.name for each in body if isinstance(each, tree.Declare)):
                    self.variables.pop(name, None)
                return jump
            case tree.Return(value=expression):
                self.result = self.evaluate(expression)
                self.step("return", self.result)
                return statement
            case tree.Raise(error=error):
                raise Halt("refused", error)
        self.step("line")
        return statement if isinstance(statement, tree.Break | tree.Continue) else None

    def evaluate(self, expression: tree.Expression) -> Value:
        self.work += 1
        match expression:
            case tree.Variable() | tree.Field():
                return self.load(expression, self.owner(expression))
            case tree.Constant(value):
                return value
            case tree.Comparison(first, rest):
                a = self.evaluate(first)
                for sign, operand in rest:
                    if not compare(sign, a, b := self.evaluate(operand)):
                        return False
                    a = b
                return True
            case tree.Binary("and", left, right):
                return self.evaluate(left) and self.evaluate(right)
            case tree.Binary("or", left, right):
                return self.evaluate(left) or self.evaluate(right)
            case tree.Binary(sign, left, right):
                return binary(sign, self.evaluate(left), self.evaluate(right))
            case tree.Unary(sign, operand):
                return unary(sign, self.evaluate(operand))
            case tree.Choice(test, then, otherwise):
                return self.evaluate(then if self.evaluate(test) else otherwise)
            case tree.Change(place, operator, operand, gives_old):
                owner = self.owner(place)
                old = self.load(place, owner) if operator else None
                new = self.evaluate(operand)
                new = binary(operator, old, new) if operator else new
                self.store(place, owner, new)
                return old if gives_old else new
            case tree.NewNode(item):
                return self.new_node(self.evaluate(item))

    def loop(self, loop: tree.While | tree.ForRange) -> Jump:
        numbers = iter(self.numbers(loop.bounds) if isinstance(loop, tree.ForRange) else ())
        while (
            self.test(loop, loop.test)
            if isinstance(loop, tree.While)
            else self.count(loop, next(numbers, None))
        ):
            jump = self.block(loop.body)
            if isinstance(jump, tree.Break | tree.Return):
                return jump if isinstance(jump, tree.Return) else None
            if isinstance(loop, tree.While):
                self.block(loop.update)
        return None

    def test(self, statement: tree.Statement, condition: tree.Expression) -> bool:
        self.begin(statement)
        holds = bool(self.evaluate(condition))
        self.step("line", holds)
        return holds

    def count(self, loop: tree.ForRange, number: int | None) -> bool:
        self.begin(loop)
        if number is not None:
            self.store(tree.Variable(loop.name), None, number)
        self.step("line", number is not None)
        return number is not None

    def numbers(self, expressions: tuple[tree.Expression, ...]) -> range:
        bounds = []
        for bound in [self.evaluate(expression) for expression in expressions]:
            if not isinstance(bound, int):
                raise type_error(f"'{type_name(bound)}' object cannot be interpreted as an integer")
            bounds.append(bound)
        if bounds[2:] == [0]:
            raise Halt("crashed", "ValueError: range() arg 3 must not be zero")
        return range(*bounds)

    def owner(self, place: tree.Place) -> Value:
        """What has the field. It may be null, which is an error only once the field is used."""
        if isinstance(place, tree.Variable):
            return None
        return self.subject if place.owner is None else self.evaluate(place.owner)

    def load(self, place: tree.Place, owner: Value) -> Value:
        if isinstance(place, tree.Field):
            return self.heap.get(self.follow(place, owner, "read"), place.name)
        if place.name not in self.variables:
            raise Halt("crashed", f"UnboundLocalError: '{place.name}' has no value yet")
        return self.variables[place.name]

    def store(self, place: tree.Place, owner: Value, value: Value) -> None:
        self.work += 1
        if isinstance(place, tree.Field):
            self.heap.set(self.follow(place, owner, "assign"), place.name, value)
        else:
            self.variables[place.name] = value
            self.assigned.append(place.name)

    def follow(self, field: tree.Field, owner: Value, verb: str) -> Ref:
        if isinstance(owner, Ref):
            return owner
        if self.program.language is JAVA:
            cause = f"Cannot {verb} field {quoted(field.name)} because {quoted(field.text)} is null"
            raise Halt("null", f"NullPointerException: {cause}")
        cause = f"'{type_name(owner)}' object has no attribute '{field.name}'"
        raise Halt("null" if owner is None else "crashed", f"AttributeError: {cause}")

    def new_node(self, item: Value) -> Ref:
        self.new_nodes += 1
        if self.new_nodes > limits.MOST_NEW_NODES:
            raise Halt("endless", f"it makes more than {limits.MOST_NEW_NODES} nodes")
        return self.heap.new_node(item)

    def begin(self, statement: tree.Statement) -> None:
        self.current = statement
        self.work += 1
        if len(self.steps) > limits.MOST_STEPS or self.work > limits.MOST_WORK:
            steps = len(self.steps) - 1
            raise Halt("endless", f"it is still running after {steps} steps, as in an endless loop")

    def step(self, kind: StepKind, value: Value = None) -> None:
        """Note what the current statement has done."""
        line, meaning = self.current.line, self.current.meaning
        writes, variables = self.heap.take_writes(), dict(self.variables)
        assigned, self.assigned = list(dict.fromkeys(self.assigned)), []
        self.steps.append(Step(kind, self.call, line, writes, variables, value, assigned, meaning))
