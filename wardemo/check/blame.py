"""Finds the line to blame, in a recording of the call that went wrong."""

import re
from collections import Counter
from collections.abc import Collection

from wardemo.check.answers import prints_only_addresses
from wardemo.check.clues import Blame, asks_if_empty, at_line, with_any_early_finish
from wardemo.check.items import ABSENT, decoded
from wardemo.check.mix_ups import mix_up
from wardemo.check.replay import Replay, Walk
from wardemo.check.seeking import missed_item
from wardemo.check.target import Recorded
from wardemo.check.trial import Trial
from wardemo.check.writes import bad_write
from wardemo.languages import Place
from wardemo.specs.effects import ITEMS_BACKWARDS
from wardemo.trace import Step

_SPARE_TURNS = 3
_DENIES_OR_WALKS = re.compile(r"!|\bnot\b|\w\(|(?<!self)(?<!this)\.")
# It hands on a variable or a constant, or the item of a variable's node.
_BARE_RETURN = re.compile(
    r"\breturn\s*\(?-?\w+(\.(get_?)?(data|val|value|item|element|info|key)(\(\))?)?\)?\s*(;|#|$)",
    re.IGNORECASE,
)
# It prints nothing, or the same words every time.
_BARE_PRINT = re.compile(r"""\bprint(ln)?\s*\(\s*("[^"]*"|'[^']*')?\s*\)\s*(;|#|$)""")


def guilty(trial: Trial, recorded: Recorded, sound: Collection[str] = ()) -> Blame:
    """The trial's call is the last one in the recording. `sound` names methods with no fault."""
    replay = Replay(recorded, sound)
    if replay.steps:
        plain = mix_up(trial, replay) or missed_item(trial, replay)
        return plain or with_any_early_finish(trial, replay, _among_its_steps(trial, replay))
    if trial.outcome.ending in ("crashed", "null"):
        return Blame(None)
    # A generator runs without steps, but it has its loop.
    functions = [step.call.function for step in recorded.last_call[:1]]
    places = [Place(each, n) for each in functions for n in each.lines]
    return Blame(next((p for p in places if p.function.meaning(p.line).kind == "loop"), None))


def _among_its_steps(trial: Trial, replay: Replay) -> Blame:
    outcome, flaw, steps = trial.outcome, trial.flaw or trial.leftover, replay.steps
    if outcome.ending == "endless" and not outcome.error.startswith(("Recursion", "StackOverflow")):
        turns = Counter((step.call, step.place) for step in steps if step.meaning.kind == "loop")
        # One inside the endless loop makes more turns, but starts later.
        long = [loop for loop, count in turns.items() if count > len(trial.items) + _SPARE_TURNS]
        if long and (write := _before_a_sound_loop(trial, replay, long[0][1])):
            return Blame(
                write.place, hint=f"After this, the loop at line {long[0][1].line} never ends."
            )
        if turns:
            return Blame((long or [turns.most_common(1)[0][0]])[0][1])
    elif outcome.ending == "endless" and (test := _base_case_passed_by(replay)):
        return Blame(test.place, hint="This test never stops them.")
    if trial.is_at_its_limit and (tests := [s for s in steps if s.meaning.kind == "test"]):
        return Blame(min(tests, key=lambda test: len(list(test.call.stack()))).place)
    if outcome.line and not flaw:
        here = [s for s in steps if (s.call.function.file, s.line) == (outcome.file, outcome.line)]
        # A constructor has no steps, and a null that it follows is one that it was handed.
        if not here and outcome.ending == "null":
            raised = [step for step in steps if step.kind == "raise"][:1]
            here = [step for step in raised if not _holds(step, outcome.file, outcome.line)]
        return _stopped_at(trial, replay, replay.chooser(here[-1])) if here else Blame(None)
    if trial.kind == "answer" or not flaw or flaw.field == trial.reading.into:
        return _wrong_answer(trial, replay)
    return bad_write(trial, replay, flaw)


def _before_a_sound_loop(trial: Trial, replay: Replay, loop: Place) -> Step | None:
    """A sound method goes round for ever only on a chain that its caller has closed."""
    turn = next(step for step in replay.steps if step.place == loop)
    link, end = trial.chain and trial.chain.binding.next, replay.index(turn)
    wrote = [s for s, write in replay.writes if write.field == link and replay.index(s) < end]
    return wrote[-1] if wrote and replay.is_of_a_sound_callee(turn) else None


def _base_case_passed_by(replay: Replay) -> Step | None:
    """The first test of a number that does change from each call to the next."""
    calls = [step.call for step in replay.steps if step.kind == "call"]
    own = [call.arguments for call in calls if call.function is calls[-1].function][-2:]
    moving = {n for n, v in own[0].items() if type(v) is int and v != own[-1].get(n)} if own else ()
    tests = (s for s in replay.steps if s.meaning.kind == "test")
    tests = (s for s in tests if s.call.function is calls[-1].function)
    return next((s for s in tests if {*re.findall(r"\w+", s.meaning.condition)} & {*moving}), None)


def _holds(step: Step, file: str, line: int) -> bool:
    return step.call.function.file == file and line in step.call.function.lines


def _stopped_at(trial: Trial, replay: Replay, step: Step) -> Blame:
    """A deliberate error is the choice of the test before it, and a step too far the loop's."""
    tests = replay.before(step, "test", "loop")
    is_meant = step.meaning.kind == "raise" and trial.outcome.ending == "refused"
    if is_meant and (site := _asks_for_less_than_nothing(replay, step)):
        return Blame(site.place, hint=f"This call is turned down, at line {step.line}.")
    if is_meant and tests and step.part is None:
        loop = replay.loop_before(step) if tests[-1].meaning.kind == "test" else None
        after = f", after the loop at line {loop.line}" if loop else ""
        return Blame(tests[-1].place, hint=f"This leads to the error at line {step.line}{after}.")
    loops = [s for s in replay.before(step, "loop") if step.line in s.meaning.body]
    target, link = step.meaning.target, trial.chain and f".{trial.chain.binding.next}"
    moves_on = step.meaning.value.startswith(f"{target}.") and not target.endswith(link or ".")
    has_a_test = loops and loops[-1].meaning.condition.lower() != "true"
    if has_a_test and moves_on and trial.items and trial.outcome.ending == "null":
        return Blame(loops[-1].place, hint=f"This loop lets line {step.line} walk off the end.")
    if trial.outcome.ending == "null" and (walk := _walk_to_null(replay, step)):
        null = trial.subject.target.language.null
        return Blame(
            walk.place, hint=f"This loop leaves {walk.variable} {null} for line {step.line}."
        )
    if end := _gave_nothing(trial, replay, step):
        null, name = trial.subject.target.language.null, step.call.function.name
        blame = at_line(trial, replay, end)
        return blame._replace(remark=f"This returns {null}, which {name} then follows.")
    guarded = _past_its_guard(trial, replay, step) if trial.kind == "empty" else None
    return guarded or at_line(trial, replay, step)


def _walk_to_null(replay: Replay, step: Step) -> Walk | None:
    """One that cannot stop short: its test ignores its variable, or waits for it to be null."""
    walk = replay.walk_to(step)
    if not (walk and walk.has_moved and step.variables.get(walk.variable, "") is None):
        return None
    meaning, name = walk.place.function.meaning, walk.variable
    loop = meaning(walk.place.line)
    if loop.kind != "loop" or loop.target or loop.condition.lower() == "true":
        return None
    if step.line in loop.body:
        return None if name in re.findall(r"\w+", loop.condition) else walk
    waits = re.fullmatch(rf"{name}( ?(!= ?|is not )(None|null))?", loop.condition)
    may_leave = any(meaning(line).kind in ("break", "return", "test") for line in loop.body)
    return walk if waits and not may_leave else None


def _past_its_guard(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """It does have a test for the empty case, which is wrong or does not stop it."""
    for test in reversed(replay.before(step, "test")):
        if _was_to_catch_it(trial, replay, test):
            hint = f"This test is false though it is empty, so line {step.line} runs."
            return Blame(test.place, hint=hint)
        if asks_if_empty(trial, test.meaning.condition):
            did = "leads to" if step.line in test.meaning.body else "does not keep it from"
            return Blame(step.place, hint=f"The test at line {test.line} {did} this line.")
    return None


def _was_to_catch_it(trial: Trial, replay: Replay, test: Step) -> bool:
    """It compares the head with some constant, and its branch did not run."""
    language, condition = trial.subject.target.language, test.meaning.condition
    words = set(re.findall(r"\w+", condition)) - {language.receiver}
    binding = trial.chain and trial.chain.binding
    if not binding or binding.has_sentinel or language.written(binding.head) not in words:
        return False
    is_plain = words.isdisjoint(test.variables) and not _DENIES_OR_WALKS.search(condition)
    return is_plain and bool(re.search("==| is ", condition)) and replay.is_passed_over(test)


def _gave_nothing(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """The `return` of a method that this line asks for a node, with no argument to go wrong by."""
    ends = [s for s in replay.inside(step) if s.kind == "return" and s.call.caller is step.call]
    if not (ends and trial.items and trial.outcome.ending == "null") or ends[-1].value is not None:
        return None
    end, meanings = ends[-1], ends[-1].call.function.meanings.values()
    is_followed = f"{end.call.function.name}()." in step.text
    return end if is_followed and any(each.kind == "loop" for each in meanings) else None


def _asks_for_less_than_nothing(replay: Replay, step: Step) -> Step | None:
    """The line that handed a helper a negative index, which it is right to refuse."""
    calls = [c for c in step.call.stack() if c.caller and -1 in c.arguments.values()]
    outermost = min(calls, key=lambda call: len(list(call.stack())), default=None)
    return replay.next_in(outermost.caller, step) if outermost else None


def _wrong_answer(trial: Trial, replay: Replay) -> Blame:
    """A `return` that only hands on what a loop came to is not at fault."""
    step = _iterating(trial, replay) or replay.chooser(replay.answering())
    if trial.items != trial.expected:  # it has made the right change, so its walk was right
        return at_line(trial, replay, _read_by(replay, step) or step)
    prints = [s for s in replay.steps if "print" in s.text and not _BARE_PRINT.search(s.text)]
    if prints and prints_only_addresses(trial):
        return Blame(prints[-1].place)
    inner = [s for s in replay.inside(step) if s.meaning.kind == "loop" and replay.chooser(s) is s]
    is_passed_on = inner and {*inner[-1].call.arguments.values()} <= {*step.call.arguments.values()}
    if is_passed_on and step.meaning.kind == "return":
        return Blame(inner[-1].place, hint=f"Line {step.line} returns what this loop came to.")
    loop = replay.loop_before(step)
    if loop and _BARE_PRINT.search(step.text):
        return Blame(loop, hint=f"After this loop, the call ends at line {step.line}.")
    if loop and (source := _set_before(replay, step, loop)):
        return Blame(source.place, hint=f"Line {step.line} returns this.")
    if loop and _BARE_RETURN.search(step.text):
        return Blame(loop, hint=f"Line {step.line} returns once this loop has ended.")
    return at_line(trial, replay, step)


def _read_by(replay: Replay, step: Step) -> Step | None:
    """The line that read the item that this one returns."""
    name = step.text.strip().removeprefix("return").strip(" ;")
    last = next((s for s in reversed(replay.before(step)) if s.meaning.target == name), None)
    return last if name.isidentifier() and last and "." in last.meaning.value else None


def _set_before(replay: Replay, step: Step, loop: Place) -> Step | None:
    """The same, if the loop has no say in it."""
    last, meaning = _read_by(replay, step), loop.function.meaning
    later = (meaning(line).target for line in loop.function.lines if line >= loop.line)
    return last if last and last.meaning.target not in later else None


def _iterating(trial: Trial, replay: Replay) -> Step | None:
    """Where the iterator that it returned gives its first wrong item or, failing that, ends."""
    ends = [s for s in replay.steps if s.kind == "return" and not s.call.caller][1:]
    given = [s for s in ends if type(s.value) is not bool]
    right = [*trial.items[:: -1 if trial.reading.effect is ITEMS_BACKWARDS else 1], ABSENT]
    wrong = (s for s, item in zip(given, right, strict=False) if decoded(s.value, right) != item)
    return next(wrong, ends[-1]) if ends else None
