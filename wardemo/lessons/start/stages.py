"""What each stage says and asks.

`Backticks` mark code, {null} is the language's word, and {line} the line that is asked about.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wardemo.inputs.settings import Query


class Ask(NamedTuple):
    """A question, put just before the `nth` time that a field or variable is set.

    With no `options` the answer is the node that it is set to. With some, it is the `right` one.
    """

    name: str
    prompt: str
    why: str
    nth: int = 0
    options: Sequence[str] = ()
    right: int = 0


class Stage(NamedTuple):
    """Part of another lesson's film, from the first call in a chapter.

    It stops wherever a `watched` field or variable is set, or a watched operation ends, and is
    over after that many `stops`.
    """

    title: str
    text: str
    lesson: str
    query: Query
    opening: str
    watched: Sequence[str]
    ask: Ask
    stops: int | None = None
    chapter: str = ""


_TWO_CARDS = {"items": "7H KS"}
_GAME = {"deck": "2H 3C KH KS"}

STAGES = (
    Stage(
        "A node",
        "A node is a small box with two parts: an item, here a card, and a cell called `next` that "
        "can point at another node. Every structure in this game is made of nodes.",
        "stack",
        {"items": "KS", "script": "push 7H"},
        "This node holds K♠. Press Next to make a second one.",
        ["node"],
        Ask(
            "node",
            "A new node for 7♥ is not linked to anything yet. What will its `next` hold?",
            "`{null}` means “no node”. The picture draws it as a slash.",
            options=["7♥", "`{null}`", "the node of K♠"],
            right=1,
        ),
        stops=1,
    ),
    Stage(
        "A reference",
        "A variable never holds a node, only a reference to one, which is drawn as an arrow. "
        "Here `top` is a reference, and the variable `node` is about to become one.",
        "stack",
        {"items": "KS", "script": "pop"},
        "`top` points at the node that holds K♠. Press Next.",
        ["node"],
        Ask(
            "node",
            "When `{line}` has run, how many nodes will there be?",
            "Assignment copies the arrow and never the node, so two names now lead to one node.",
            options=["one", "two", "three"],
        ),
        stops=1,
    ),
    Stage(
        "A chain, and {null}",
        "Nodes that point one to the next make a chain. To search it, start at `head` and follow "
        "`next`, a hop at a time. The hollow arrows, which point backwards, come in stage 7.",
        "list",
        {"items": "7H KS 2D", "script": "find AS"},
        "Is A♠ in this chain? Press Next to look.",
        ["node", "find"],
        Ask(
            "node",
            "2♦ is not the card either. After one more hop, where will `node` point?",
            "The last node's `next` is `{null}`. That is how a loop knows that the chain is over.",
            nth=-1,
        ),
    ),
    Stage(
        "Push",
        "A stack is a chain that changes only at one end, its `top`, like a pile of cards. "
        "`push` makes a node and writes two pointers, however tall the pile is.",
        "stack",
        _TWO_CARDS | {"script": "push 2D"},
        "Press Next to push 2♦.",
        ["node", "next", "top", "push"],
        Ask(
            "next",
            "2♦ is going on top. Where must its `next` point, so that no card is lost?",
            "It points at the old top, K♠, which leads on to all the rest.",
        ),
    ),
    Stage(
        "Pop",
        "`pop` takes the top card off, so the last in is the first out. No node is erased or "
        "moved: one that nothing leads to is simply gone.",
        "stack",
        {"items": "7H KS 2D", "script": "pop"},
        "Press Next to pop.",
        ["node", "top", "pop"],
        Ask(
            "top",
            "2♦ is leaving. Where must `top` point?",
            "`top` takes the `next` of the node that leaves, which is K♠.",
        ),
    ),
    Stage(
        "The order of two lines",
        "This `push` is wrong: its two pointer writes have changed places. A line reads the arrows "
        "as they are when it runs, and not as they were.",
        "bugs",
        {"bug": "1"},
        "Press Next to push B onto A, with the faulty code.",
        ["node", "next", "top"],
        Ask(
            "next",
            "Now `{line}` runs. Where will B's `next` point?",
            "`top` had already moved, so B points at itself and A is lost. Link first, then move.",
        ),
        stops=3,
    ),
    Stage(
        "Links backwards",
        "In a doubly linked list each node also has `prev`, the hollow arrow, and `tail` marks the "
        "last node. So the last card can be taken off with no walk from `head`.",
        "list",
        {"items": "7H KS 2D", "script": "remove_last"},
        "Press Next to remove the last card.",
        ["before", "next", "tail", "remove_last"],
        Ask(
            "before",
            "2♦ is leaving, and `before` must find the new last node. Where will it point?",
            "The `prev` of 2♦ leads straight to K♠. Without `prev`, that would take a whole walk.",
        ),
    ),
    Stage(
        "The walk to an index",
        "An array jumps straight to an index, but a list has to hop there from one of its ends. "
        "The longer the list, the more hops that takes.",
        "list",
        {"items": "A B C D E F G", "script": "get 4"},
        "Indexes count from 0. Press Next to fetch the item at index 4.",
        ["node", "get"],
        Ask(
            "node",
            "At which node should the walk to index 4 start, to make the fewest hops?",
            "Index 4 is two hops from `tail`, and four from `head`.",
        ),
    ),
    Stage(
        "One swap",
        "To shuffle, take each place from the last, roll for any place up to it, and swap their "
        "cards. Each swap starts with two walks, one to each node.",
        "shuffle",
        {"items": "AS 2H 3C 4D", "rolls": "1 0 0"},
        "The last place, 3, has the first turn. Press Next to roll.",
        ["j", "first", "second", "held", "item"],
        Ask(
            "item",
            "4♦ and 2♥ are about to change places. How many arrows have to change?",
            "The nodes stay where they are, and only their cards are exchanged.",
            options=["zero", "two", "four", "eight"],
        ),
        stops=6,
    ),
    Stage(
        "The deal",
        "The shuffled cards wait in a stack, the stock, and each hand is a stack too. To deal a "
        "card is to pop it from the stock and push it onto a hand.",
        "war",
        _GAME,
        "Press Next to deal two cards each.",
        ["pop", "push"],
        Ask(
            "first",
            "Player 1 was dealt 2♥, then K♥. Which will be played first?",
            "A hand is a stack, so the last card dealt is the first played.",
            options=["2♥", "K♥"],
            right=1,
        ),
        stops=9,
        chapter="deal",
    ),
    Stage(
        "A round",
        "Each player pops a card, and the higher rank wins a point. Equal ranks go by suit: ♠, ♥, "
        "♦, ♣, highest first. That is the whole game: after this round, go on and play it.",
        "war",
        _GAME,
        "Press Next to turn over a card each.",
        ["first", "second", "winner", "score"],
        Ask(
            "winner",
            "K♥ against K♠: who wins?",
            "The ranks are equal, and ♠ outranks ♥.",
            options=["Player 1", "Player 2", "a draw"],
            right=1,
        ),
        stops=4,
        chapter="play",
    ),
)
