"""The cases, and what is said once one is solved. Spoilers!"""

from typing import NamedTuple

from wardemo.lessons.bugs import lists, stacks


class Bug(NamedTuple):
    """The title tells of the symptom, never the cause.

    `explanation` names the fault and the fix. In it {wrong} and {right} stand for the lines at
    which the two runs part, and a `name` is code. `shared` says why a second line is accepted.
    """

    title: str
    faulty: type
    items: str
    script: str
    explanation: str
    shared: str = ""


# Links refer to these by number, so add new ones at the end.
BUGS = (
    Bug(
        "A push that loses the stack",
        stacks.MovesTopFirst,
        "A",
        "push B",
        "The order is wrong: {wrong} lets go of the old top before the new node points at it. "
        "Fix: run {right} first.",
        "That line counts too, as it runs too late.",
    ),
    Bug(
        "Gone forwards, there backwards",
        lists.StalePrev,
        "A B C",
        "remove_at 1",
        "{wrong} changes the node that is leaving, and not the one after it. Fix: {right}.",
    ),
    Bug(
        "The last item will not leave",
        lists.StaleTail,
        "A B C",
        "remove_last",
        "{wrong} keeps `tail` on the node that is leaving. Fix: {right}.",
    ),
    Bug(
        "Something before the first item",
        lists.HeadKeepsPrev,
        "A B",
        "remove_first",
        "The test {wrong} skips the new head, whose `prev` must become {null}. "
        "Fix: drop the test, and run {right} whenever a node follows.",
    ),
    Bug(
        "An emptied list stays empty",
        lists.LastNodeStays,
        "A",
        "remove_first, add_last B",
        "{wrong} keeps the old `tail` when the only node leaves. "
        "Fix: {right}, even when that is {null}.",
    ),
    Bug(
        "A size that is too small",
        lists.CountsTwice,
        "A B C",
        "remove_at 1",
        "The size is lowered twice: by {wrong} in `remove_at`, and again in `_unlink`. "
        "Fix: delete that line from `remove_at`.",
        "That line counts too, as it is the second of the pair.",
    ),
    Bug(
        "A swap that ties knots",
        lists.MissesNeighbours,
        "A B C D",
        "swap_nodes 1 2",
        "The test {wrong} looks the wrong way, so neighbours are relinked as if nodes lay "
        "between them. Fix: test {right}.",
    ),
    Bug(
        "A list with no end",
        lists.LinksBackwards,
        "A B C",
        "insert 1 X",
        "{wrong} makes the new node lead back to the one before it. Fix: {right}.",
    ),
    Bug(
        "The wrong error",
        stacks.MissesEmpty,
        "A",
        "pop, pop",
        "The test {wrong} is never true, so the second pop goes on with an empty stack. "
        "Fix: test {right}.",
    ),
    Bug(
        "Less than nothing",
        stacks.CountsBeforeChecking,
        "",
        "pop",
        "The order is wrong: {wrong} runs before the test {right}, so a pop that is refused "
        "still counts. Fix: test first.",
        "That line counts too, as it runs too late.",
    ),
)
