"""What Run costs the server, at its worst, against the film of a 26-card game."""

import time
from contextlib import suppress
from functools import partial
from statistics import median

from tests.lab.programs import generated, mangled
from wardemo.errors import InputError
from wardemo.lab.limits import MOST_CHARACTERS
from wardemo.lab.starts import STARTS, starting_code
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import View, catalogue


def filled(before, piece, after=""):
    """As many pieces as the limit has room for."""
    return before + piece * ((MOST_CHARACTERS - len(before) - len(after)) // len(piece)) + after


def costly(language):
    """Bodies for insert_after, which has the most cases. Each is built to reach a limit."""
    right = starting_code(TASKS["insert_after"], "right", language)
    if language is JAVA:
        yield "an endless loop", "while (true) { node.next = node.prev; node.prev = node; }"
        yield "right, and slow", f"for (int i = 0; i < 125; i++) size += 0;\n{right}"
        yield "right, and long", filled("", "size++;size--;", right)
        yield "deep tests", filled("boolean b=true;", "b=" + "b&&" * 15 + "b;", right)
        yield "nonsense", filled("", "a<b,? (c) . if ")
        yield "nonsense", filled("", "x < ")
        yield "nonsense", filled("", "~?")
        yield "nonsense", filled("", "+:}")
        yield "nonsense", filled("", "/*;")
        yield "nonsense, late", "size++;" * 250 + "~?:~?:\n" * 32
        yield "right, and empty", filled("", ";", right)
        yield "stray elses", filled("", "else{}")
        return
    knots = "a=node;b=Node(item)\nwhile 1:\n a.next,a.prev,b.next,self.head,a,b=b,b,self.tail,a,b,a"
    nodes = "for i in range(9):\n n=Node(item);n.next=self.tail;n.prev=self.head;self.tail=n\n"
    walk = "while 1:\n n.prev,self.head,n=self.head,n,n.next or self.tail\n"
    names = "=".join("abcdefgh")
    yield "an endless loop", "while True:\n    pass"
    yield "endless knots", knots
    yield "many nodes and names", f"{nodes}{walk} {names}=n"
    yield "many writes a step", filled(f"{nodes}{walk} ", "n.prev=", "n")
    yield "right, and slow", f"for i in range(190):\n    self.size += 0\n{right}"
    yield "right, and busy", f"for i in range(60):\n    a = {'+'.join('i' * 17)}\n{right}"
    yield "right, and long", filled("", "a=node;", "\n" + right)
    yield (
        "right, in knots",
        f"for i in range(90):\n node.next,node.prev=node.prev,node.next\n{right}",
    )
    yield "nonsense", filled("", "(a," * 19 + ")" * 19 + ",", " b")
    yield "nonsense", filled("", "/def=")
    for bracket in ("(", "{", "f(a=", "[a for ", "lambda a=("):
        yield f"deep {bracket!r}", filled("", bracket)[: 190 * len(bracket)][:1990] + " a b:"


def run(task, code, language):
    """As the page does it: the verdict for its message, and then the film."""
    with suppress(InputError):
        lesson = catalogue()["lab"].from_query({"task": task, "code": code})
        lesson.verdict(language)
        lesson.film(View(language))


def game(seed):
    catalogue()["war"].from_query({"seed": str(seed), "cards": "26"}).film()


def cpu(action):
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)


def main():
    game(0)
    run("push", "pass", PYTHON)
    games, rows = [], []
    for language in (PYTHON, JAVA):
        ours = [(t.name, starting_code(t, s, language)) for t in TASKS.values() for s in STARTS]
        task = "remove_node" if language is JAVA else "insert_after"
        groups = [
            ("the 33 starts", ours),
            ("100 generated", [(task, code) for code in generated(language, 100)]),
            ("100 mangled", [(each.name, code) for each, code in mangled(language, 100)]),
            *((name, [("insert_after", code)]) for name, code in costly(language)),
        ]
        for name, cases in groups:
            # In turns, so that a busy spell hits both alike. No case is run twice, and so cached.
            games.append(cpu(partial(game, len(games) + 1)))
            rows.append((language, name, [cpu(partial(run, *case, language)) for case in cases]))
    unit = median(games)
    print(f"A 26-card game: {unit:.0f} ms of CPU, the median of {len(games)}")
    for language, name, times in rows:
        usual, worst = median(times) / unit, max(times) / unit
        print(f"{language.name:7}{name:24}median {usual:.2f}, worst {worst:.2f} of a game")


if __name__ == "__main__":
    main()
